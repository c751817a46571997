/* What a restart must keep. Nobody is sent a rating, and a kill can come while messages are held
 * back, so this check alone reads the game's memory: as each batch leaves, and again once a new
 * server has loaded that batch. */
#include "server/game/state/model.h"
#include "server/limits.h"
#include "tests/sim/sim.h"

static void note(Memo *memo, const char *what, int64_t id, int64_t value)
{
    ARRAY_PUSH(memo->items, (MemoItem){what, id, value});
}

static void note_seat(Memo *memo, const Seat *seat)
{
    note(memo, "the score of seat", seat->id, seat->entrant.score);
    note(memo, "the rating of seat", seat->id, seat->profile->rating);
    note(memo, "the extra time of seat", seat->id, seat->profile->more_seconds);
    note(memo, "the level of seat", seat->id, seat->profile->skill.standing);
    note(memo, "the solves of seat", seat->id, seat->entrant.solves);
    note(memo, "the table of seat", seat->id, seat->entrant.table);
    note(memo, "the stage reached by seat", seat->id, seat->entrant.reached);
    note(memo, "the ruling on seat", seat->id, seat->entrant.ruling);
    note(memo, "the absence of seat", seat->id, seat->entrant.away_since);
    note(memo, "the round sat out by seat", seat->id, seat->entrant.sits_out);
    note(memo, "the status of seat", seat->id, seat->status);
    note(memo, "the pupil of seat", seat->id, seat->pupil != NULL ? seat->pupil->id : 0);
}

static void note_room(Memo *memo, const Room *room, int64_t now)
{
    bool timed =
        room->round != NULL && room->round->outcome == OUTCOME_OPEN && room->round->clock.limit_ms;
    ARRAY_PUSH(
        memo->rooms,
        (MemoRoom){room->id, timed ? stopwatch_read(&room->round->clock, now) : 0, room->settings});
    note(memo, "the time limit of room", room->id, timed ? room->round->clock.limit_ms : 0);
    note(memo, "the class of room", room->id, room->roster != NULL ? room->roster->id : 0);
    note(memo, "the lock of room", room->id, room->locked);
    note(memo, "the pause of room", room->id, room->phase == PHASE_PAUSED && room->match.paused);
    note(memo, "the class of match", room->match.id, room->match.roster);
    for (size_t i = 0; i < room->seats.count; i++)
        note_seat(memo, room->seats.items[i]);
}

static void note_pupil(Memo *memo, const Pupil *pupil)
{
    note(memo, "the class of pupil", pupil->id, pupil->roster->id);
    note(memo, "the listing of pupil", pupil->id, pupil->listed);
    note(memo, "the rating of pupil", pupil->id, pupil->profile.rating);
    note(memo, "the level of pupil", pupil->id, pupil->profile.skill.standing);
    note(memo, "the extra time of pupil", pupil->id, pupil->profile.more_seconds);
}

void memo_take(const Sim *sim, const Game *game, Memo *memo)
{
    memo->items.count = memo->rooms.count = 0;
    /* The clock is not saved while the disk fails. */
    memo->clock_is_saved = !sim->server.behind;
    for (size_t i = 0; i < game->rooms.count; i++)
        note_room(memo, game->rooms.items[i], game->now);
    for (size_t i = 0; i < game->rosters.count; i++)
        for (size_t p = 0; p < game->rosters.items[i]->pupils.count; p++)
            note_pupil(memo, game->rosters.items[i]->pupils.items[p]);
}

void memo_free(Memo *memo)
{
    free(memo->items.items);
    free(memo->rooms.items);
    *memo = (Memo){0};
}

static void compare_rooms(Sim *sim, const MemoRoom *was, const MemoRoom *is, bool clock_is_saved)
{
    Arena arena = {0};
    int64_t lost_ms = was->clock_ms - is->clock_ms;
    REQUIRE(
        sim, "restart",
        word_is(settings_to_text(&was->settings, &arena), settings_to_text(&is->settings, &arena)),
        "the settings of room %" PRId64 " change", was->id);
    REQUIRE(sim, "restart", lost_ms >= 0 && (lost_ms <= CLOCK_SAVE_MS || !clock_is_saved),
            "the clock of room %" PRId64 " goes back by %" PRId64 " ms", was->id, lost_ms);
    arena_free(&arena);
}

void check_restored(Sim *sim, const Memo *before, const Game *game)
{
    Memo after = {0};
    memo_take(sim, game, &after);
    for (size_t i = 0; i < before->items.count && i < after.items.count; i++) {
        MemoItem was = before->items.items[i], is = after.items.items[i];
        REQUIRE(sim, "restart", was.what == is.what && was.id == is.id,
                "%s %" PRId64 " is missing, or out of order", was.what, was.id);
        REQUIRE(sim, "restart", was.value == is.value,
                "%s %" PRId64 " goes from %" PRId64 " to %" PRId64, was.what, was.id, was.value,
                is.value);
    }
    REQUIRE(sim, "restart", before->items.count == after.items.count,
            "a room, a seat or a pupil comes or goes");
    for (size_t i = 0; i < before->rooms.count; i++)
        compare_rooms(sim, &before->rooms.items[i], &after.rooms.items[i], before->clock_is_saved);
    memo_free(&after);
}
