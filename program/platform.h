/* The few things that differ between systems and that libuv leaves to us. */
#ifndef RACE24_PROGRAM_PLATFORM_H
#define RACE24_PROGRAM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

#include "common/text/words.h"

/* What to put back at the end. */
typedef struct {
    unsigned long input_mode, output_mode;
    unsigned code_page;
} Platform;

/* Makes a Windows console show UTF-8, until platform_leave. */
Platform platform_enter(void);
void platform_leave(const Platform *platform);

/* Or a socket or the database would take the number of a closed standard stream. */
void platform_fill_closed_streams(void);

/* Keeps Windows from adding a CR to each LF on standard output. */
void platform_write_bytes(void);

/* Keeps a closed peer, a background job's terminal or a click in the window from stopping us. */
void platform_keep_running(void);

/* Has large blocks given back to the system when they are freed. glibc would keep as much as the
 * largest that it has seen, for each thread. */
void platform_keep_memory_small(void);

/* Whether we were started to outlive the terminal, as by nohup. */
bool platform_ignores_hangup(void);

/* Raises the limit on open descriptors towards `wanted`, and returns what it now is. */
int platform_raise_descriptors(int wanted);

/* The bytes that this process may allocate, as by `ulimit -v` or `-d`; UINT64_MAX for no limit. */
uint64_t platform_memory_limit(void);

bool platform_path_is_absolute(const char *path);

/* From LC_ALL, LC_MESSAGES or LANG, or else from Windows' own setting. */
Language platform_language(void);

/* `without_locale` is the answer when no locale is set at all. */
bool platform_shows_utf8(bool without_locale);

#endif
