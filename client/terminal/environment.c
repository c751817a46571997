/* Reading the locale, TERM and NO_COLOR, and asking Windows the same. */
#include "client/terminal/environment.h"

#include <ctype.h>
#include <string.h>
#include <uv.h>

#include "client/cli/cli.h"
#include "client/terminal/view/printer.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

/* With no locale at all, a terminal may be anything, while a pipe takes any bytes. */
static bool speaks_utf8(bool is_tty)
{
#ifdef _WIN32
    (void)is_tty;
    return true;
#else
    const char *locale = variable("LC_ALL")     ? variable("LC_ALL")
                         : variable("LC_CTYPE") ? variable("LC_CTYPE")
                                                : variable("LANG");
    if (!locale)
        return !is_tty;
    Line lower = line_of(locale);
    for (char *letter = lower.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return strstr(lower.text, "utf-8") || strstr(lower.text, "utf8");
#endif
}

/* Accents can be left off, but another script cannot be spelled in ASCII. */
Language environment_language(Look look)
{
    Language language = cli_language();
#ifdef _WIN32
    char tag[16];
    if (!variable("LC_ALL") && !variable("LC_MESSAGES") && !variable("LANG") &&
        GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, tag, sizeof tag))
        language = words_language(tag);
#endif
    bool readable = !strchr(printer_safe(look, words_get(language, "term.check")).text, '?');
    return readable ? language : LANGUAGE_ENGLISH;
}

bool environment_knows_sequences(void)
{
#ifdef _WIN32
    /* Some consoles take the mode for escape sequences and then print them, moving the cursor. */
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO before, after;
    DWORD written;
    if (!GetConsoleScreenBufferInfo(console, &before) ||
        !WriteConsoleA(console, "\x1b[m", 3, &written, NULL) ||
        !GetConsoleScreenBufferInfo(console, &after))
        return false;
    if (after.dwCursorPosition.X == before.dwCursorPosition.X)
        return true;
    FillConsoleOutputCharacterA(console, ' ', 3, before.dwCursorPosition, &written);
    SetConsoleCursorPosition(console, before.dwCursorPosition);
    return false;
#else
    return !word_is(variable("TERM"), "dumb");
#endif
}

Look environment_look(bool is_tty, bool can_draw)
{
    return (Look){.colour = can_draw && !variable("NO_COLOR"), .utf8 = speaks_utf8(is_tty)};
}
