#include "testing.h"

#include "base/random.h"
#include "show/territory.h"

enum { MOST_BOXES = 40 };

static struct box random_run(struct random *random) {
    baem_cell corner;
    corner.row = random_between(random, -30, 30);
    corner.column = random_between(random, -30, 30);
    baem_heading heading = (baem_heading)random_between(random, 0, HEADING_COUNT - 1);
    return box_between(corner, moved(corner, heading, random_between(random, 0, 20)));
}

TEST(agrees_with_trying_every_box) {
    struct random random = {1};
    struct box boxes[MOST_BOXES];
    int meetings = 0;
    for (size_t round = 0; round < 2000; round++) {
        size_t count = 1 + round % MOST_BOXES;
        struct box visitor = random_run(&random);
        bool meets = false;
        for (size_t i = 0; i < count; i++) {
            boxes[i] = random_run(&random);
            meets |= box_distance(boxes[i], visitor) == 0;
        }
        struct territory territory = territory_of(boxes, count);
        assert_int_equal(territory_meets(&territory, visitor), meets);
        territory_free(&territory);
        meetings += meets;
    }
    assert_in_range(meetings, 200, 1800);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_trying_every_box)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
