/* The few things that differ between systems and that libuv leaves to us. */
#ifndef RACE24_SERVER_PLATFORM_H
#define RACE24_SERVER_PLATFORM_H

#include <stdbool.h>

/* What to put back at the end. */
typedef struct {
    unsigned long input_mode, output_mode;
    unsigned code_page;
} Platform;

/* Makes the standard streams safe to use and UTF-8. */
Platform platform_enter(void);
void platform_leave(const Platform *platform);

/* Keeps a closed peer, a background job's terminal or a click in the window from stopping us. */
void platform_keep_running(void);

/* Whether we were started to outlive the terminal, as by nohup. */
bool platform_ignores_hangup(void);

/* Raises the limit on open descriptors towards `wanted`, and returns what it now is. */
int platform_raise_descriptors(int wanted);

/* The user's locale, such as "es_MX.UTF-8"; perhaps empty. Returns `out`. */
enum { LOCALE_SIZE = 96 };
const char *platform_locale(char out[LOCALE_SIZE]);

bool platform_shows_utf8(void);

#endif
