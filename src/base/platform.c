#include "base/platform.h"

#include <locale.h>
#include <stdbool.h>

#ifdef __APPLE__
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

void platform_use_utf8(void) {
    static bool done;
    if (!done)
        setlocale(LC_CTYPE, UTF8_LOCALE);
    done = true;
}
