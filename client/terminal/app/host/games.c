#include "client/terminal/app/host/games.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "protocol/print/figures.h"

static const struct {
    const char *name, *settings;
} games[] = {
#define USUAL(settings)
#define GAME(name, settings) {#name, settings},
#include "protocol/schema/games.def"
#undef USUAL
#undef GAME
};

static const char usual[] =
#define USUAL(settings) settings
#define GAME(name, settings)
#include "protocol/schema/games.def"
#undef USUAL
#undef GAME
    ;

const char *games_name(size_t index)
{
    return index < COUNT_OF(games) ? games[index].name : NULL;
}

size_t games_find(const char *name)
{
    size_t index = 0;
    while (index < COUNT_OF(games) && !word_is(line_after(name, games[index].name), ""))
        index++;
    return index;
}

static void lay_over(Configure *change, char *pairs)
{
    while (*pairs) {
        char *name = pairs, *value = strchr(name, '=') + 1;
        pairs = value + strcspn(value, " ");
        value[-1] = '\0';
        if (*pairs)
            *pairs++ = '\0';
        Phrase why;
        bool known = settings_read(change, settings_find(name), value, &why);
        assert(known);
        (void)known;
    }
}

Configure games_settings(size_t index, Arena *arena)
{
    Configure change = {0};
    lay_over(&change, arena_copy_text(arena, usual));
    lay_over(&change, arena_copy_text(arena, games[index].settings));
    return change;
}

Line games_value(const Configure *settings, const SettingInfo *info)
{
    const void *field = (const char *)settings + info->change_offset;
    const OptInt *number = field;
    const OptBool *truth = field;
    if (info->kind == SETTING_NUMBER)
        return number->set ? line_format("%" PRId64, number->value) : line_of("");
    if (info->kind == SETTING_SWITCH)
        return line_of(!truth->set ? "" : truth->value ? "on" : "off");
    return line_of(*(const char *const *)field);
}

bool games_is_chosen(size_t index, const Configure *settings)
{
    Arena arena = {0};
    Configure game = games_settings(index, &arena);
    bool same = settings != NULL;
    const SettingInfo *info;
    for (size_t i = 0; same && (info = settings_info(i)); i++) {
        Line wanted = games_value(&game, info);
        same = !wanted.text[0] || word_is(wanted.text, games_value(settings, info).text);
    }
    arena_free(&arena);
    return same;
}

Line games_describe(Language language, const Configure *settings)
{
    const Mode *mode = mode_of(mode_named(settings->mode));
    int64_t rounds = settings->rounds.value, seconds = settings->seconds.value;
    Line line = {""};
    if (rounds > 0)
        line = SAY(language, mode->own_pace ? "host.hands_each" : "host.rounds", rounds);
    else if (!mode->own_pace || seconds == 0)
        line = SAY(language, "host.endless");
    line_add(&line, " · ",
             (seconds == 0                          ? SAY(language, "host.untimed")
              : mode->own_pace && seconds % 60 == 0 ? SAY(language, "host.minutes", seconds / 60)
                                                    : SAY(language, "host.seconds", seconds))
                 .text);
    bool own_level = mode->own_pace || (settings->levels.value && !mode->contest);
    line_add(&line, " · ",
             own_level ? words_get(language, "host.own_level")
                       : figure_word(language, "host.set.difficulty", settings->difficulty).text);
    return line;
}
