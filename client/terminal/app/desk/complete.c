#include "client/terminal/app/desk/complete.h"

#include <string.h>

#include "client/terminal/app/host/arguments.h"
#include "client/terminal/app/host/commands.h"
#include "client/terminal/app/host/games.h"
#include "common/text/text.h"

static void offer(Texts *pool, const char *text)
{
    for (size_t i = 0; i < pool->count; i++)
        if (strcmp(pool->items[i], text) == 0)
            return;
    ARRAY_PUSH(*pool, memory_copy_text(text));
}

static void offer_commands(Texts *pool)
{
    const Command *command;
    for (size_t i = 0; (command = host_command_at(i)); i++)
        offer(pool, command->name);
}

static void offer_settings(Texts *pool, const char *arguments)
{
    const SettingInfo *info;
    if (!strchr(arguments, ' ')) {
        for (size_t i = 0; (info = settings_info(i)); i++)
            offer(pool, info->name);
        return;
    }
    info = settings_find(line_format("%.*s", (int)strcspn(arguments, " "), arguments).text);
    const char *choices = !info                          ? ""
                          : info->kind == SETTING_SWITCH ? "on|off"
                          : info->kind == SETTING_CHOICE ? info->choices
                                                         : "";
    for (size_t length; (length = strcspn(choices, "|")) > 0;
         choices += length + (choices[length] != 0))
        offer(pool, line_format("%.*s", (int)length, choices).text);
}

static void offer_games(Texts *pool, const Host *host, bool built_in)
{
    for (size_t i = 0; built_in && games_name(i); i++)
        offer(pool, games_name(i));
    for (size_t i = 0; i < host->console.games.count; i++)
        offer(pool, host->console.games.items[i].title);
}

static void offer_by_usage(Texts *pool, const Host *host, const Command *command, const char *word)
{
    const Console *console = &host->console;
    const char *usage = command->usage;
    const Field *field;
    if (word[0] == '-')
        for (size_t i = 0; (field = arguments_option(command, i)); i++)
            offer(pool, arguments_option_name(field).text);
    for (size_t i = 0; (strstr(usage, "PLAYER") || strstr(usage, "PUPIL")) && i < host->seats.count;
         i++)
        offer(pool, host->seats.items[i].name);
    for (size_t i = 0; strstr(usage, "PUPIL") && i < console->pupils.count; i++)
        offer(pool, console->pupils.items[i].name);
    for (size_t i = 0; strstr(usage, "CLASS") && word[0] && i < console->rosters.count; i++)
        offer(pool, console->rosters.items[i].title);
    if (strstr(usage, "FILE"))
        host->outside->list_files(word, pool);
}

static void offer_arguments(Texts *pool, const Host *host, const Command *command,
                            const char *arguments)
{
    const char *space = strrchr(arguments, ' ');
    if (word_is(command->name, "help"))
        offer_commands(pool);
    else if (word_is(command->name, "set"))
        offer_settings(pool, arguments);
    else if (strstr(command->name, "game"))
        offer_games(pool, host, word_is(command->name, "game"));
    else
        offer_by_usage(pool, host, command, space ? space + 1 : arguments);
}

static char lower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? (char)(byte - 'A' + 'a') : byte;
}

/* In whole characters, and whatever the case of ASCII letters. */
static size_t shared_length(const char *a, const char *b)
{
    size_t shared = 0;
    for (size_t length; (length = text_character_length(a + shared)) > 0; shared += length)
        for (size_t i = shared; i < shared + length; i++)
            if (lower(a[i]) != lower(b[i]))
                return shared;
    return shared;
}

/* Completes from `start`, which lies in the line. False if nothing in the pool begins that way. */
static bool complete_from(const Texts *pool, Line *line, const char *start, Line *choices)
{
    const char *first = NULL;
    size_t typed = strlen(start), sure = 0, count = 0;
    for (size_t i = 0; i < pool->count; i++) {
        const char *text = pool->items[i];
        if (shared_length(start, text) < typed)
            continue;
        first = first ? first : text;
        size_t shared = shared_length(first, text);
        sure = count++ == 0 || shared < sure ? shared : sure;
        line_add(choices, " · ", text);
    }
    if (count == 0)
        return false;
    bool is_whole = count == 1 && sure > 0 && first[sure - 1] != '/';
    *line = line_format("%.*s%.*s%s", (int)(start - line->text), line->text, (int)sure, first,
                        is_whole ? " " : "");
    if (count == 1)
        *choices = line_of("");
    return true;
}

static void empty(Texts *pool)
{
    while (pool->count > 0)
        free(pool->items[--pool->count]);
}

Line complete_command(const Host *host, Line *line)
{
    Texts pool = {0};
    Line choices = {""};
    const char *start = NULL;
    const Command *command = host_find_command(line->text, &start);
    /* "delete p" may yet become a command, but after "export " a file is likelier than "pupil". */
    offer_commands(&pool);
    bool has_space = command && start > line->text && start[-1] == ' ';
    bool is_done = !(has_space && !start[0]) && complete_from(&pool, line, line->text, &choices);
    empty(&pool);
    if (!is_done && has_space)
        offer_arguments(&pool, host, command, start);
    /* A name may have spaces, so the longest end of the line that fits one counts. */
    while (pool.count > 0 && start && !complete_from(&pool, line, start, &choices)) {
        start = strchr(start, ' ');
        start = start ? start + 1 : NULL;
    }
    empty(&pool);
    free(pool.items);
    return choices;
}
