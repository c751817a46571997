#include "program/platform.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* The first that is set of LC_ALL, `category` and LANG; or "". */
static const char *locale_variable(const char *category)
{
    const char *names[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < 3; i++) {
        const char *value = getenv(names[i]);
        if (value && value[0] != '\0')
            return value;
    }
    return "";
}

void platform_keep_memory_small(void)
{
#ifdef __GLIBC__
    enum { LARGE_BYTES = 512 * 1024 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, LARGE_BYTES);
#endif
}

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

Platform platform_enter(void)
{
    Platform platform = {.code_page = GetConsoleOutputCP()};
    GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &platform.input_mode);
    GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &platform.output_mode);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE),
                   platform.output_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    return platform;
}

void platform_leave(const Platform *platform)
{
    SetConsoleOutputCP(platform->code_page);
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), platform->input_mode);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), platform->output_mode);
}

void platform_fill_closed_streams(void)
{
}

void platform_write_bytes(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
}

void platform_keep_running(void)
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode;
    if (GetConsoleMode(input, &mode))
        SetConsoleMode(input, (mode | ENABLE_EXTENDED_FLAGS) & ~(DWORD)ENABLE_QUICK_EDIT_MODE);
}

bool platform_ignores_hangup(void)
{
    return false;
}

int platform_raise_descriptors(int wanted)
{
    return wanted; /* sockets are handles, which have no such limit */
}

uint64_t platform_memory_limit(void)
{
    return UINT64_MAX;
}

bool platform_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] != '\0' && path[1] == ':');
}

Language platform_language(void)
{
    const char *locale = locale_variable("LC_MESSAGES");
    char tag[16];
    if (locale[0] == '\0' &&
        GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, tag, sizeof tag))
        locale = tag;
    return words_language(locale);
}

bool platform_shows_utf8(bool without_locale)
{
    (void)without_locale;
    return true;
}

#else

#include <fcntl.h>
#include <signal.h>
#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>

Platform platform_enter(void)
{
    return (Platform){0};
}

void platform_leave(const Platform *platform)
{
    (void)platform;
}

void platform_fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) != stream)
            break;
}

void platform_write_bytes(void)
{
}

void platform_keep_running(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTIN, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failing disk like any other */
}

bool platform_ignores_hangup(void)
{
    struct sigaction action;
    return sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

int platform_raise_descriptors(int wanted)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return wanted;
    /* macOS refuses numbers that its own stated maximum allows, so come down in steps. */
    rlim_t most = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    for (rlim_t tried = most; tried > limit.rlim_cur; tried -= tried / 8 + 1)
        if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){tried, limit.rlim_max}) == 0)
            return (int)tried;
    return limit.rlim_cur < (rlim_t)wanted ? (int)limit.rlim_cur : wanted;
}

uint64_t platform_memory_limit(void)
{
    struct rlimit space, data;
    if (getrlimit(RLIMIT_AS, &space) != 0 || getrlimit(RLIMIT_DATA, &data) != 0)
        return UINT64_MAX;
    rlim_t least = space.rlim_cur < data.rlim_cur ? space.rlim_cur : data.rlim_cur;
    return least == RLIM_INFINITY ? UINT64_MAX : (uint64_t)least;
}

bool platform_path_is_absolute(const char *path)
{
    return path[0] == '/';
}

Language platform_language(void)
{
    return words_language(locale_variable("LC_MESSAGES"));
}

bool platform_shows_utf8(bool without_locale)
{
    const char *locale = locale_variable("LC_CTYPE");
    for (const char *at = locale; *at != '\0'; at++)
        if (strncasecmp(at, "utf-8", 5) == 0 || strncasecmp(at, "utf8", 4) == 0)
            return true;
    return locale[0] == '\0' && without_locale;
}

#endif
