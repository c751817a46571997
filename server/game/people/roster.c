#include "server/game/people/roster.h"

#include <string.h>

#include "common/text/name.h"

static uint64_t key_of(char *folded)
{
    uint64_t key = hash_text(folded);
    free(folded);
    return key;
}

uint64_t roster_name_key(const char *name)
{
    return key_of(name_key(name));
}

uint64_t roster_group_key(const Pupil *pupil)
{
    return pupil != NULL && pupil->group != NULL ? roster_name_key(pupil->group) : 0;
}

int roster_compare_groups(const Pupil *a, const Pupil *b)
{
    char *first = name_key(a != NULL && a->group != NULL ? a->group : "");
    char *second = name_key(b != NULL && b->group != NULL ? b->group : "");
    int order = strcmp(first, second);
    free(first);
    free(second);
    return order;
}

uint64_t roster_loose_key(const char *name)
{
    return key_of(name_loose_key(name));
}

void roster_set_title(Roster *roster, const char *title)
{
    free(roster->title);
    roster->title = memory_copy_text(title);
    roster->title_key = roster_name_key(title);
}

Roster *roster_add(Game *game, int64_t id, const char *title)
{
    Roster *roster = memory_new(1, sizeof *roster);
    roster->id = id;
    roster_set_title(roster, title);
    ARRAY_PUSH(game->rosters, roster);
    return roster;
}

Pupil *roster_add_pupil(Roster *roster, int64_t id)
{
    Pupil *pupil = memory_new(1, sizeof *pupil);
    *pupil = (Pupil){.id = id, .roster = roster, .profile = profile_new()};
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
    Pupil before = *pupil; /* the arguments may be its own texts */
    pupil->name = memory_copy_text(name);
    pupil->name_key = roster_name_key(name);
    pupil->loose_key = roster_loose_key(name);
    pupil->school_id = memory_copy_text(school_id);
    pupil->group = memory_copy_text(group);
    free_texts(&before);
}

void roster_show_pupil_as(Pupil *pupil, const char *shown_as)
{
    char *before = pupil->shown_as;
    pupil->shown_as = memory_copy_text(shown_as);
    free(before);
}

static int by_id(const void *a, const void *b)
{
    return order_of((*(Pupil *const *)a)->id, (*(Pupil *const *)b)->id);
}

/* A class stands in the order of its pupils' numbers, as it does after a restart. */
void roster_move_pupil(Pupil *pupil, Roster *to)
{
    if (pupil->roster == to)
        return;
    ARRAY_REMOVE(pupil->roster->pupils, pupil);
    ARRAY_PUSH(to->pupils, pupil);
    pupil->roster = to;
    if (to->pupils.count > 1 && to->pupils.items[to->pupils.count - 2]->id > pupil->id)
        qsort(to->pupils.items, to->pupils.count, sizeof(Pupil *), by_id);
}

size_t roster_count_listed(const Roster *roster)
{
    size_t count = 0;
    for (size_t i = 0; i < roster->pupils.count; i++)
        count += roster->pupils.items[i]->listed;
    return count;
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

Pupil *roster_pupil_meant(const Roster *roster, const char *name)
{
    Pupil *exact = roster_pupil_named(roster, roster_name_key(name)), *unseated = NULL,
          *seated = NULL;
    if (roster == NULL || exact != NULL)
        return exact;
    uint64_t key = roster_loose_key(name);
    for (size_t i = 0; i < roster->pupils.count; i++) {
        Pupil *pupil = roster->pupils.items[i];
        if (!pupil->listed || pupil->loose_key != key)
            continue;
        if (roster_held_seat(pupil) != NULL)
            seated = pupil;
        else if (unseated == NULL)
            unseated = pupil;
        else
            return NULL;
    }
    return unseated != NULL ? unseated : seated;
}

Seat *roster_held_seat(const Pupil *pupil)
{
    Seat *held = NULL;
    for (size_t i = 0; i < pupil->seats.count; i++) {
        Seat *seat = pupil->seats.items[i];
        if (seat->status == SEAT_ACTIVE || (seat->status == SEAT_REMOVED && held == NULL))
            held = seat;
    }
    return held;
}

Seat *roster_seat_in(const Pupil *pupil, const Room *room)
{
    Seat *found = roster_held_seat(pupil);
    if (found != NULL)
        return found->room == room ? found : NULL;
    for (size_t i = 0; i < pupil->seats.count; i++) {
        Seat *seat = pupil->seats.items[i];
        if (seat->room == room && (found == NULL || seat->id > found->id))
            found = seat;
    }
    return found;
}

void roster_remove_pupil(Pupil *pupil)
{
    ARRAY_REMOVE(pupil->roster->pupils, pupil);
    free_texts(pupil);
    free(pupil->shown_as);
    free(pupil->short_name);
    free(pupil->seats.items);
    free(pupil);
}

void roster_remove(Game *game, Roster *roster)
{
    while (roster->pupils.count > 0)
        roster_remove_pupil(roster->pupils.items[roster->pupils.count - 1]);
    ARRAY_REMOVE(game->rosters, roster);
    free(roster->pupils.items);
    free(roster->title);
    free(roster->last_game);
    free(roster);
}
