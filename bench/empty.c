/* The yardstick for start-up: no program can be quicker and still be dynamically linked. */
int main(void) {
    return 0;
}
