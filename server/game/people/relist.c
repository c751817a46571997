#include "server/game/people/relist.h"

#include <string.h>

#include "common/text/name.h"
#include "server/game/people/roster.h"

/* A row or a pupil, as they are compared. */
typedef struct {
    const char *school_id, *group;
    uint64_t key, loose_key;
    uint64_t stem_key; /* of a pupil's name without the suffix that a namesake gets */
    bool paired;
    size_t candidates, last_candidate;
} Side;

typedef struct {
    const Roster *roster;
    ListedRow *rows;
    size_t count;
    Side *row_sides, *pupil_sides;
} Pairing;

typedef bool Likeness(const Side *row, const Side *pupil);

static bool both_are(const char *a, const char *b)
{
    return a != NULL && b != NULL && strcmp(a, b) == 0;
}

static bool same_id(const Side *row, const Side *pupil)
{
    return both_are(row->school_id, pupil->school_id);
}

/* Two different ids are two pupils. */
static bool ids_allow(const Side *row, const Side *pupil)
{
    return row->school_id == NULL || pupil->school_id == NULL || same_id(row, pupil);
}

static bool same_name(const Side *row, const Side *pupil)
{
    return (row->key == pupil->key || row->key == pupil->stem_key) && ids_allow(row, pupil);
}

static bool same_name_and_group(const Side *row, const Side *pupil)
{
    return same_name(row, pupil) && both_are(row->group, pupil->group);
}

static bool like_name(const Side *row, const Side *pupil)
{
    return same_name(row, pupil) || (row->loose_key == pupil->loose_key && ids_allow(row, pupil));
}

static uint64_t stem_key(const Pupil *pupil, Arena *arena)
{
    char *stem = arena_copy_text(arena, pupil->name), *space = strrchr(stem, ' ');
    if (space != NULL && space[1 + strspn(space + 1, "0123456789")] == '\0')
        *space = '\0';
    return roster_name_key(stem);
}

static void pair(Pairing *pairing, size_t row, size_t pupil)
{
    pairing->rows[row].pupil = pairing->roster->pupils.items[pupil];
    pairing->row_sides[row].paired = pairing->pupil_sides[pupil].paired = true;
}

static bool is_open_to(const Pairing *pairing, size_t pupil, bool listed)
{
    return !pairing->pupil_sides[pupil].paired &&
           pairing->roster->pupils.items[pupil]->listed == listed;
}

/* Pairs each row and pupil who are alike, and like nobody else. */
static void pair_the_clear(Pairing *pairing, Likeness *alike, bool listed)
{
    size_t pupils = pairing->roster->pupils.count;
    for (size_t p = 0; p < pupils; p++)
        pairing->pupil_sides[p].candidates = 0;
    for (size_t r = 0; r < pairing->count; r++) {
        Side *row = &pairing->row_sides[r];
        row->candidates = 0;
        for (size_t p = 0; !row->paired && p < pupils; p++) {
            if (is_open_to(pairing, p, listed) && alike(row, &pairing->pupil_sides[p])) {
                row->candidates++;
                row->last_candidate = p;
                pairing->pupil_sides[p].candidates++;
            }
        }
    }
    for (size_t r = 0; r < pairing->count; r++) {
        const Side *row = &pairing->row_sides[r];
        if (row->candidates == 1 && pairing->pupil_sides[row->last_candidate].candidates == 1)
            pair(pairing, r, row->last_candidate);
    }
}

/* Call it straight after pair_the_clear with like_name, which has counted the candidates. */
static void pair_in_order(Pairing *pairing, bool listed)
{
    for (size_t r = 0; r < pairing->count; r++) {
        Side *row = &pairing->row_sides[r];
        pairing->rows[r].unsure |= !row->paired && row->candidates > 0;
        for (size_t p = 0; !row->paired && p < pairing->roster->pupils.count; p++)
            if (is_open_to(pairing, p, listed) && like_name(row, &pairing->pupil_sides[p]))
                pair(pairing, r, p);
    }
}

static void pair_as_told(Pairing *pairing)
{
    for (size_t r = 0; r < pairing->count; r++) {
        const PupilRow *given = &pairing->rows[r].given;
        pairing->row_sides[r].paired = given->joins;
        for (size_t p = 0; !pairing->row_sides[r].paired && p < pairing->roster->pupils.count; p++)
            if (pairing->roster->pupils.items[p]->id == given->pupil &&
                !pairing->pupil_sides[p].paired)
                pair(pairing, r, p);
    }
}

static void pair_all(const Roster *roster, ListedRow *rows, size_t count, Arena *arena)
{
    Pairing pairing = {roster, rows, count, arena_new(arena, count, sizeof(Side)),
                       arena_new(arena, roster->pupils.count, sizeof(Side))};
    for (size_t r = 0; r < count; r++) {
        const PupilRow *row = &rows[r].given;
        pairing.row_sides[r] = (Side){row->school_id, row->group, roster_name_key(row->name),
                                      .loose_key = roster_loose_key(row->name)};
    }
    for (size_t p = 0; p < roster->pupils.count; p++) {
        const Pupil *pupil = roster->pupils.items[p];
        pairing.pupil_sides[p] = (Side){pupil->school_id, pupil->group, pupil->name_key,
                                        pupil->loose_key, .stem_key = stem_key(pupil, arena)};
    }
    pair_as_told(&pairing);
    pair_the_clear(&pairing, same_id, true);
    pair_the_clear(&pairing, same_id, false);
    /* Those on the list until now come before those who left it earlier. */
    for (int listed = 1; listed >= 0; listed--) {
        pair_the_clear(&pairing, same_name_and_group, listed);
        pair_the_clear(&pairing, same_name, listed);
        pair_the_clear(&pairing, like_name, listed);
        pair_in_order(&pairing, listed);
    }
}

/* `taken` holds, for each name so far, how many have wanted it. */
static const char *take_name(Index *taken, const char *name, Arena *arena)
{
    int *count = index_get(taken, roster_name_key(name));
    char other[NAME_SIZE];
    if (count != NULL) {
        do
            name_with_suffix(name, ++*count, other);
        while (index_get(taken, roster_name_key(other)) != NULL);
        name = other;
    }
    count = arena_new(arena, 1, sizeof *count);
    *count = 1;
    index_put(taken, roster_name_key(name), count);
    return arena_copy_text(arena, name);
}

/* Namesakes who stay keep the names that they tap, and the newcomer gets the suffix. */
static void name_all(ListedRow *rows, size_t count, Arena *arena)
{
    Index taken = {0};
    for (ListedRow *row = rows; row < rows + count; row++)
        if (row->pupil != NULL && row->pupil->name_key == roster_name_key(row->given.name))
            row->name = take_name(&taken, row->given.name, arena);
    for (ListedRow *row = rows; row < rows + count; row++) {
        if (row->name != NULL || row->pupil == NULL)
            continue;
        uint64_t key = roster_name_key(row->given.name);
        bool keeps = index_get(&taken, key) != NULL && stem_key(row->pupil, arena) == key;
        row->name = take_name(&taken, keeps ? row->pupil->name : row->given.name, arena);
    }
    for (ListedRow *row = rows; row < rows + count; row++)
        if (row->name == NULL)
            row->name = take_name(&taken, row->given.name, arena);
    index_free(&taken);
}

void relist_pair(const Roster *roster, ListedRow *rows, size_t count, Arena *arena)
{
    if (roster != NULL)
        pair_all(roster, rows, count, arena);
    name_all(rows, count, arena);
}
