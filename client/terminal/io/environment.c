/* Reading the locale, TERM and NO_COLOR, and asking Windows the same. */
#include "client/terminal/io/environment.h"

#include <string.h>
#include <uv.h>

#include "client/terminal/app/view/printer.h"
#include "program/platform.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

/* Accents can be left off, but another script cannot be spelled in ASCII. */
Language environment_language(Look look)
{
    Language language = platform_language();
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
    /* With no locale at all, a terminal may be anything, while a pipe takes any bytes. */
    return (Look){.colour = can_draw && !variable("NO_COLOR"),
                  .utf8 = platform_shows_utf8(!is_tty)};
}
