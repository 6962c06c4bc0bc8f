/* All that differs between Linux (with WSL) and macOS. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

/* Makes the C library read and measure text as UTF-8, whatever locale the user has named. This
 * costs half as much again as starting baem, so it waits until some text needs it. */
void platform_use_utf8(void);

#endif
