#include "tests/scenario/fake_store.h"

#include <string.h>

#include "server/game/state/journal.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is declared here. */
#define EACH(name, store, kind)                                        \
    for (const Fact *name, *const *at_##name = first_row(store, kind); \
         (name = row_at(store, kind, at_##name)) != NULL; at_##name++)
/* NOLINTEND(bugprone-macro-parentheses) */

static const Fact *const *first_row(const FakeStore *store, FactKind kind)
{
    return (const Fact *const *)store->rows[kind].items;
}

/* NULL past the last. */
static const Fact *row_at(const FakeStore *store, FactKind kind, const Fact *const *at)
{
    return at != NULL && at < first_row(store, kind) + store->rows[kind].count ? *at : NULL;
}

static uint64_t key_from(const Fact *fact, int64_t a, int64_t b, int64_t c)
{
    return hash_pair(hash_pair(hash_pair(fact->kind, (uint64_t)a), (uint64_t)b), (uint64_t)c);
}

/* A fact's key, and where its texts are. */
typedef struct {
    int64_t key[3];
    const char **texts[4];
} Shape;

static Shape shape_of(Fact *f)
{
    switch (f->kind) {
    case FACT_ROSTER:
        return (Shape){{f->roster.id}, {&f->roster.title, &f->roster.last_game}};
    case FACT_GAME:
        return (Shape){{(int64_t)hash_text(f->game.title)}, {&f->game.title, &f->game.settings}};
    case FACT_PUPIL:
        return (Shape){{f->pupil.id},
                       {&f->pupil.name, &f->pupil.school_id, &f->pupil.group, &f->pupil.shown_as}};
    case FACT_ROOM:
        return (Shape){{f->room.id}, {&f->room.code, &f->room.title, &f->room.settings}};
    case FACT_SEAT:
        return (Shape){{f->seat.id},
                       {&f->seat.name, &f->seat.token, &f->seat.status, &f->seat.nonce}};
    case FACT_MATCH:
        return (Shape){{f->match.id}, {&f->match.mode}};
    case FACT_ENTRANT:
        return (Shape){{f->entrant.match, f->entrant.player},
                       {&f->entrant.team, &f->entrant.reached, &f->entrant.ruling}};
    case FACT_ROUND:
        return (Shape){{f->round.room, f->round.number},
                       {&f->round.settings, &f->round.knockout, &f->round.outcome}};
    case FACT_HAND:
        return (Shape){{f->hand.room, f->hand.round, f->hand.table}, {&f->hand.cards}};
    case FACT_PLAY:
        return (Shape){
            {f->play.match, f->play.round * (SPRINT_HANDS_MAX + 1) + f->play.table, f->play.player},
            {&f->play.ending}};
    case FACT_PRACTICE:
        return (Shape){{f->practice.player, f->practice.at},
                       {&f->practice.edition, &f->practice.cards}};
    default:
        return (Shape){{f->attempt.room, f->attempt.seq}, {NULL}};
    }
}

/* Gives the fact texts of its own, and returns its key. */
static uint64_t adopt(Fact *fact, Arena *arena)
{
    Shape shape = shape_of(fact);
    if (fact->kind == FACT_ATTEMPT)
        fact->attempt = journal_copy_attempt(&fact->attempt, arena);
    for (size_t i = 0; i < COUNT_OF(shape.texts) && shape.texts[i] != NULL; i++)
        *shape.texts[i] = arena_copy_text(arena, *shape.texts[i]);
    return key_from(fact, shape.key[0], shape.key[1], shape.key[2]);
}

const Fact *fake_store_row(const FakeStore *store, FactKind kind, int64_t first, int64_t second)
{
    return index_get(&store->by_key, key_from(&(Fact){.kind = kind}, first, second, 0));
}

/* Whether a row goes, directly or with what it belongs to. */
static bool is_erased(const FakeStore *store, const Fact *fact, const EraseFact *erase)
{
    if (fact == NULL)
        return false;
    switch (fact->kind) {
    case FACT_ROSTER:
        return fact->roster.id == erase->roster;
    case FACT_PUPIL:
        return fact->pupil.id == erase->pupil || fact->pupil.roster == erase->roster;
    case FACT_SEAT:
        return fact->seat.id == erase->player ||
               is_erased(store, fake_store_row(store, FACT_PUPIL, fact->seat.pupil, 0), erase);
    case FACT_MATCH:
        return fact->match.id == erase->match || fact->match.started_at < erase->before ||
               (erase->roster && fact->match.roster == erase->roster);
    case FACT_ENTRANT:
        return is_erased(store, fake_store_row(store, FACT_MATCH, fact->entrant.match, 0), erase) ||
               is_erased(store, fake_store_row(store, FACT_SEAT, fact->entrant.player, 0), erase);
    case FACT_ROUND:
        return is_erased(store, fake_store_row(store, FACT_MATCH, fact->round.match, 0), erase);
    case FACT_HAND:
        return is_erased(store,
                         fake_store_row(store, FACT_ROUND, fact->hand.room, fact->hand.round),
                         erase) ||
               is_erased(store, fake_store_row(store, FACT_SEAT, fact->hand.player, 0), erase);
    case FACT_PLAY:
        return is_erased(store, fake_store_row(store, FACT_MATCH, fact->play.match, 0), erase) ||
               is_erased(store, fake_store_row(store, FACT_SEAT, fact->play.player, 0), erase);
    case FACT_PRACTICE:
        return is_erased(store, fake_store_row(store, FACT_SEAT, fact->practice.player, 0), erase);
    case FACT_ATTEMPT:
        return is_erased(store, fake_store_row(store, FACT_MATCH, fact->attempt.match, 0), erase) ||
               is_erased(store, fake_store_row(store, FACT_SEAT, fact->attempt.player, 0), erase);
    default:
        return false;
    }
}

/* Later kinds belong to earlier ones, so they go first. */
static void erase_rows(FakeStore *store, const EraseFact *erase)
{
    for (int kind = FACT_ERASE - 1; kind >= 0; kind--) {
        FactRows *rows = &store->rows[kind];
        size_t kept = 0;
        for (size_t i = 0; i < rows->count; i++) {
            if (is_erased(store, rows->items[i], erase))
                index_remove(&store->by_key, adopt(rows->items[i], &store->arena));
            else
                rows->items[kept++] = rows->items[i];
        }
        rows->count = kept;
    }
}

static bool is_voided(const Fact *fact, const VoidFact *voided)
{
    if (fact->kind == FACT_PLAY)
        return fact->play.match == voided->match && fact->play.round == voided->round;
    const AttemptFact *attempt = &fact->attempt;
    return attempt->match == voided->match && attempt->round == voided->round &&
           attempt->earlier == 0 && strcmp(attempt->kind, "correction") != 0;
}

static void void_round(FakeStore *store, const VoidFact *voided)
{
    for (int kind = FACT_PLAY; kind <= FACT_ATTEMPT; kind++) {
        FactRows *rows = &store->rows[kind];
        size_t kept = 0;
        for (size_t i = 0; i < rows->count; i++) {
            if (is_voided(rows->items[i], voided))
                index_remove(&store->by_key, adopt(rows->items[i], &store->arena));
            else
                rows->items[kept++] = rows->items[i];
        }
        rows->count = kept;
    }
}

static void move_match(FakeStore *store, const MoveFact *move)
{
    Fact *match =
        index_get(&store->by_key, key_from(&(Fact){.kind = FACT_MATCH}, move->match, 0, 0));
    if (match != NULL)
        match->match.roster = move->roster;
}

static void merge_seats(FakeStore *store, const MergeFact *merge)
{
    for (size_t i = 0; i < store->rows[FACT_SEAT].count; i++) {
        SeatFact *seat = &store->rows[FACT_SEAT].items[i]->seat;
        if (merge->pupil != 0 ? seat->pupil == merge->pupil : seat->id == merge->player)
            seat->pupil = merge->into;
    }
    if (merge->pupil != 0)
        erase_rows(store, &(EraseFact){.pupil = merge->pupil});
}

void fake_store_commit(FakeStore *store, const Batch *batch)
{
    for (size_t i = 0; i < batch->facts.count; i++) {
        Fact fact = batch->facts.items[i];
        if (fact.kind == FACT_ERASE)
            erase_rows(store, &fact.erase);
        else if (fact.kind == FACT_MOVE)
            move_match(store, &fact.move);
        else if (fact.kind == FACT_VOID)
            void_round(store, &fact.voided);
        else if (fact.kind == FACT_MERGE)
            merge_seats(store, &fact.merge);
        if (fact.kind >= FACT_ERASE)
            continue;
        uint64_t key = adopt(&fact, &store->arena);
        Fact *row = index_get(&store->by_key, key);
        if (row == NULL) {
            row = arena_new(&store->arena, 1, sizeof *row);
            index_put(&store->by_key, key, row);
            ARRAY_PUSH(store->rows[fact.kind], row);
        }
        *row = fact;
        /* Every fact that has an id has it first. */
        if (fact.kind < FACT_ENTRANT && fact.roster.id > store->last_ids[fact.kind])
            store->last_ids[fact.kind] = fact.roster.id;
    }
}

static void load_match(const FakeStore *store, const Fact *match, Game *game)
{
    game_restore(game, match);
    EACH (entrant, store, FACT_ENTRANT)
        if (entrant->entrant.match == match->match.id)
            game_restore(game, entrant);
    EACH (round, store, FACT_ROUND) {
        if (round->round.match != match->match.id)
            continue;
        game_restore(game, round);
        EACH (hand, store, FACT_HAND)
            if (hand->hand.room == round->round.room && hand->hand.round == round->round.number)
                game_restore(game, hand);
        EACH (play, store, FACT_PLAY)
            if (play->play.match == match->match.id && play->play.round == round->round.number)
                game_restore(game, play);
        EACH (attempt, store, FACT_ATTEMPT)
            if (attempt->attempt.match == match->match.id &&
                attempt->attempt.round == round->round.number)
                game_restore(game, attempt);
    }
}

void fake_store_load(const FakeStore *store, Game *game)
{
    const int64_t *ids = store->last_ids;
    LastIdsFact last = {ids[FACT_ROOM], ids[FACT_SEAT], ids[FACT_MATCH], ids[FACT_ROSTER],
                        ids[FACT_PUPIL]};
    game_restore(game, &(Fact){FACT_LAST_IDS, .last_ids = last});
    EACH (roster, store, FACT_ROSTER)
        game_restore(game, roster);
    EACH (pupil, store, FACT_PUPIL)
        game_restore(game, pupil);
    EACH (saved, store, FACT_GAME)
        if (saved->game.settings != NULL)
            game_restore(game, saved);
    EACH (room, store, FACT_ROOM)
        if (!room->room.closed)
            game_restore(game, room);
    EACH (seat, store, FACT_SEAT)
        if (strcmp(seat->seat.status, "retired") != 0 &&
            strcmp(seat->seat.status, "discarded") != 0)
            game_restore(game, seat);
    EACH (room, store, FACT_ROOM) {
        const Fact *match = fake_store_row(store, FACT_MATCH, room->room.match, 0);
        if (!room->room.closed && match != NULL)
            load_match(store, match, game);
    }
}

/* The `round` that the attempt named on the wire. */
static int64_t number_of(const FakeStore *store, const AttemptFact *attempt)
{
    if (attempt->earlier != 0)
        return attempt->earlier;
    EACH (row, store, FACT_HAND)
        if (row->hand.player == attempt->player && row->hand.round == attempt->round)
            return attempt->round + attempt->table;
    return attempt->round;
}

void fake_store_answer(const FakeStore *store, Query *query)
{
    if (query->request.type == MESSAGE_ERASE_OLD)
        return;
    if (query->player == 0) {
        query->reply = codec_encode(&(Message){.type = MESSAGE_OK, .id = query->request.id});
        return;
    }
    EACH (row, store, FACT_ATTEMPT) {
        const AttemptFact *attempt = &row->attempt;
        if (attempt->player == query->player && number_of(store, attempt) == query->round &&
            attempt->request == query->request.id.value && attempt->digest == query->digest) {
            AttemptFact *copy = arena_new(&query->arena, 1, sizeof *copy);
            *copy = journal_copy_attempt(attempt, &query->arena);
            query->recalled = copy;
            return;
        }
    }
}

int64_t fake_store_score(const FakeStore *store, int64_t match, int64_t player)
{
    int64_t score = 0;
    EACH (row, store, FACT_ATTEMPT)
        if (row->attempt.match == match && row->attempt.player == player)
            score += row->attempt.points;
    return score;
}

void fake_store_free(FakeStore *store)
{
    for (size_t kind = 0; kind < COUNT_OF(store->rows); kind++)
        free(store->rows[kind].items);
    index_free(&store->by_key);
    arena_free(&store->arena);
    *store = (FakeStore){0};
}
