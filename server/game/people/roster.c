#include "server/game/people/roster.h"

#include "common/text/name.h"

uint64_t roster_name_key(const char *name)
{
    char *folded = name_key(name);
    uint64_t key = hash_text(folded);
    free(folded);
    return key;
}

Roster *roster_add(Game *game, int64_t id, const char *title)
{
    Roster *roster = memory_new(1, sizeof *roster);
    roster->id = id;
    roster->title = memory_copy_text(title);
    ARRAY_PUSH(game->rosters, roster);
    return roster;
}

Pupil *roster_add_pupil(Roster *roster, int64_t id)
{
    Pupil *pupil = memory_new(1, sizeof *pupil);
    *pupil = (Pupil){.id = id, .roster = roster, .rating = RATING_START};
    ARRAY_PUSH(roster->pupils, pupil);
    return pupil;
}

static void free_texts(Pupil *pupil)
{
    free(pupil->name);
    free(pupil->school_id);
    free(pupil->group);
}

void roster_describe_pupil(Pupil *pupil, const char *name, const char *school_id, const char *group)
{
    free_texts(pupil);
    pupil->name = memory_copy_text(name);
    pupil->name_key = roster_name_key(name);
    pupil->school_id = memory_copy_text(school_id);
    pupil->group = memory_copy_text(group);
}

Roster *roster_with_id(const Game *game, int64_t id)
{
    for (size_t i = 0; i < game->rosters.count; i++)
        if (game->rosters.items[i]->id == id)
            return game->rosters.items[i];
    return NULL;
}

Pupil *roster_pupil_with_id(const Game *game, int64_t id)
{
    for (size_t i = 0; id != 0 && i < game->rosters.count; i++) {
        const Roster *roster = game->rosters.items[i];
        for (size_t p = 0; p < roster->pupils.count; p++)
            if (roster->pupils.items[p]->id == id)
                return roster->pupils.items[p];
    }
    return NULL;
}

Pupil *roster_pupil_named(const Roster *roster, uint64_t name_key)
{
    for (size_t i = 0; roster != NULL && i < roster->pupils.count; i++)
        if (roster->pupils.items[i]->listed && roster->pupils.items[i]->name_key == name_key)
            return roster->pupils.items[i];
    return NULL;
}

void roster_remove_pupil(Pupil *pupil)
{
    ARRAY_REMOVE(pupil->roster->pupils, pupil);
    free_texts(pupil);
    free(pupil);
}

void roster_remove(Game *game, Roster *roster)
{
    while (roster->pupils.count > 0)
        roster_remove_pupil(roster->pupils.items[roster->pupils.count - 1]);
    ARRAY_REMOVE(game->rosters, roster);
    free(roster->pupils.items);
    free(roster->title);
    free(roster);
}
