#include "baem.h"

const char *baem_version(void) {
    return "1.0.0";
}
