#include "server/game/people/short_names.h"

#include <stdio.h>
#include <string.h>

#include "common/text/name.h"
#include "common/text/text.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"

/* A name taken apart. A list holds whole names, so the given name is taken to be the first word. */
typedef struct {
    const char *given, *family;
    const char *number; /* the suffix that tells equal names apart, or "" */
    size_t shown;       /* bytes of `family` */
    uint64_t whole_key; /* of all but the number */
    bool clashes;
} Parts;

static bool begins_with_han_or_hangul(const char *name)
{
    int32_t code;
    text_decode(name, strlen(name), &code);
    return (code >= 0x3400 && code <= 0x9FFF) || (code >= 0xAC00 && code <= 0xD7A3) ||
           (code >= 0x20000 && code <= 0x3FFFF);
}

/* These put the family name first, often with no space, and one character would be all of it. So
 * it is left out, unless it is needed to tell two pupils apart. */
static void split_family_first(char *name, Parts *parts, Arena *arena)
{
    char *given = strchr(name, ' ');
    if (given == NULL) {
        size_t characters = 0;
        for (const char *at = name; *at != '\0'; at += text_character_length(at))
            characters++;
        given = name;
        for (size_t skipped = characters > 3 ? 2 : characters > 1; skipped > 0; skipped--)
            given += text_character_length(given);
    }
    parts->given = arena_copy_text(arena, given + (*given == ' '));
    *given = '\0';
    parts->family = name;
}

/* Passes over the likes of "van der" and "de la". */
static const char *first_capital(const char *words)
{
    for (const char *word = words; word != NULL; word = strchr(word, ' ')) {
        word += *word == ' ';
        if (*word < 'a' || *word > 'z')
            return word;
    }
    return words;
}

static void split_given_first(char *name, Parts *parts)
{
    char *comma = strstr(name, ", "), *space = strchr(name, ' ');
    if (comma != NULL) {
        *comma = '\0';
        parts->given = comma + 2;
        parts->family = first_capital(name);
    } else if (space != NULL) {
        *space = '\0';
        parts->family = first_capital(space + 1);
    }
    parts->shown = text_character_length(parts->family);
}

static Parts parts_of(const Pupil *pupil, Arena *arena)
{
    char *name = arena_copy_text(arena, pupil->shown_as != NULL ? pupil->shown_as : pupil->name);
    char *last = strrchr(name, ' ');
    Parts parts = {.given = name, .family = "", .number = ""};
    if (last != NULL && last[1 + strspn(last + 1, "0123456789")] == '\0') {
        parts.number = arena_copy_text(arena, last);
        *last = '\0';
    }
    parts.whole_key = roster_loose_key(name);
    if (pupil->shown_as == NULL && begins_with_han_or_hangul(name))
        split_family_first(name, &parts, arena);
    else if (pupil->shown_as == NULL)
        split_given_first(name, &parts);
    return parts;
}

static void join(const Parts *parts, const char *number, char out[NAME_SIZE])
{
    char text[2 * NAME_SIZE];
    int shown = (int)parts->shown;
    if (shown > 0 && begins_with_han_or_hangul(parts->family))
        snprintf(text, sizeof text, "%.*s%s%s", shown, parts->family, parts->given, number);
    else
        snprintf(text, sizeof text, "%s%s%.*s%s%s", parts->given, shown > 0 ? " " : "", shown,
                 parts->family, shown > 0 && parts->family[shown] != '\0' ? "." : "", number);
    text_copy(text, out, NAME_SIZE);
}

static bool lengthen(Parts *parts)
{
    size_t before = parts->shown;
    parts->shown += strspn(parts->family + parts->shown, " -'");
    parts->shown += text_character_length(parts->family + parts->shown);
    return parts->shown > before;
}

/* Gives a further letter to all who look like someone of another name. False if none got one. */
static bool lengthen_clashes(const Roster *roster, Parts *all, Arena *arena)
{
    size_t count = roster->pupils.count;
    Parts **firsts = arena_new(arena, count, sizeof(Parts *));
    Index seen = {0};
    for (size_t i = 0; i < count; i++) {
        char name[NAME_SIZE];
        all[i].clashes = false;
        if (!roster->pupils.items[i]->listed)
            continue;
        join(&all[i], "", name);
        uint64_t key = roster_loose_key(name);
        if (index_get(&seen, key) == NULL)
            index_put(&seen, key, &all[i]);
        firsts[i] = index_get(&seen, key);
        firsts[i]->clashes |= firsts[i]->whole_key != all[i].whole_key;
    }
    index_free(&seen);
    bool lengthened = false;
    for (size_t i = 0; i < count; i++)
        if (firsts[i] != NULL && firsts[i]->clashes)
            lengthened |= lengthen(&all[i]);
    return lengthened;
}

static void set_short_name(Pupil *pupil, const char *name)
{
    if (name == pupil->short_name ||
        (name != NULL && pupil->short_name != NULL && strcmp(name, pupil->short_name) == 0))
        return;
    free(pupil->short_name);
    pupil->short_name = memory_copy_text(name);
    pupil->short_key = name != NULL ? roster_loose_key(name) : 0;
    for (size_t i = 0; i < pupil->seats.count; i++) {
        seat_touch(pupil->seats.items[i]);
        pupil->seats.items[i]->room->stale |= STALE_STATE;
    }
}

void short_names_assign(Roster *roster)
{
    size_t count = roster->pupils.count;
    if (!roster->short_names) {
        for (size_t i = 0; i < count; i++)
            set_short_name(roster->pupils.items[i], NULL);
        return;
    }
    Arena arena = {0};
    Parts *all = arena_new(&arena, count, sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = parts_of(roster->pupils.items[i], &arena);
    while (lengthen_clashes(roster, all, &arena))
        continue;
    Index taken = {0};
    for (size_t i = 0; i < count; i++) {
        Pupil *pupil = roster->pupils.items[i];
        char plain[NAME_SIZE], name[NAME_SIZE];
        join(&all[i], all[i].number, plain);
        text_copy(plain, name, sizeof name);
        for (int suffix = 2; pupil->listed && index_get(&taken, roster_loose_key(name)); suffix++)
            name_with_suffix(plain, suffix, name);
        set_short_name(pupil, name);
        if (pupil->listed)
            index_put(&taken, pupil->short_key, pupil);
    }
    index_free(&taken);
    arena_free(&arena);
}

Pupil *short_names_find(const Roster *roster, const char *name)
{
    if (roster == NULL || !roster->short_names)
        return NULL;
    uint64_t key = roster_loose_key(name);
    for (size_t i = 0; i < roster->pupils.count; i++)
        if (roster->pupils.items[i]->listed && roster->pupils.items[i]->short_key == key)
            return roster->pupils.items[i];
    return NULL;
}

const char *pupil_public_name(const Pupil *pupil)
{
    return pupil->short_name != NULL ? pupil->short_name : pupil->name;
}

/* Even if the seat has another name, since that may well be the whole one with a suffix. */
const char *seat_public_name(const Seat *seat)
{
    return seat->pupil != NULL && seat->pupil->short_name != NULL ? seat->pupil->short_name
                                                                  : seat->name;
}
