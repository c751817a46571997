#include "server/game/rules/outage.h"

#include "server/game/people/seat.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/match.h"
#include "server/game/rules/round.h"
#include "server/game/state/journal.h"

/* Those who went in the last OUTAGE_MS, and are not back. */
typedef struct {
    int dropped;
    int vanished; /* of those: fell silent, as they do when the Wi-Fi fails. A closed tab says so */
    int cut_off;  /* of those: were still working on this round */
    int64_t last_vanished_at;
} Absence;

void outage_note_drop(Seat *seat, int64_t silent_ms)
{
    const Deal *deal = deal_of(seat);
    Play *play = &seat->play;
    seat->vanished = silent_ms > 0;
    /* Silence is noticed late, so the round may have run out meanwhile. */
    play->cut_off =
        deal != NULL && play->faced && !play->solved && (seat->vanished || deal_is_in_play(deal));
    play->lost_network |= play->cut_off && seat->vanished;
}

static Absence count_absent(const Room *room)
{
    Absence absent = {0};
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        if (seat->links != NULL || seat->status != SEAT_ACTIVE ||
            room->game->now - seat->offline_since >= OUTAGE_MS)
            continue;
        absent.dropped++;
        absent.vanished += seat->vanished;
        absent.cut_off += seat->play.cut_off;
        if (seat->vanished)
            absent.last_vanished_at = most_of(absent.last_vanished_at, seat->offline_since);
    }
    return absent;
}

void outage_review(Room *room)
{
    if (!match_is_running(room))
        return;
    Round *round = room->round;
    Absence absent = count_absent(room);
    if (absent.cut_off == 0 || absent.dropped <= room->online)
        return;
    if (room->online == 0 || absent.vanished > room->online)
        round->regroup_ms = round_elapsed(room) + OUTAGE_MS;
    if (absent.dropped > round->dropped_at_once) {
        round->dropped_at_once = absent.dropped;
        room->stale |= STALE_CONSOLE;
    }
}

int64_t outage_wait_until(const Room *room)
{
    if (room->online == 0)
        return GAME_NEVER;
    Absence absent = count_absent(room);
    return absent.vanished > room->online ? absent.last_vanished_at + OUTAGE_MS : 0;
}

bool outage_offers_replay(const Round *round)
{
    return round->dropped_at_once > 0 && round->turn > 0 && !round->mode->own_pace;
}

static void void_play(Seat *seat)
{
    if (seat->play.rating_change != 0) {
        seat->profile->rating = (int)most_of(0, seat->profile->rating - seat->play.rating_change);
        seat_save_profile(seat);
    }
    if (seat->links != NULL)
        deal_tally(seat, -1);
    seat->play = (Play){.table = seat->play.table};
    seat->entrant.feats = seat->entrant.feats_before_round;
    if (seat->links != NULL)
        deal_tally(seat, +1);
}

void outage_void_round(Room *room)
{
    Round *round = room->round;
    attempt_void_round(round);
    for (size_t i = 0; i < room->seats.count; i++)
        void_play(room->seats.items[i]);
    for (size_t i = 0; i < round->deals.count; i++) {
        Deal *deal = &round->deals.items[i];
        deal->solved = 0;
        deal->finds.count = 0;
        deal->winner = NULL;
        deal->outcome = OUTCOME_OPEN;
    }
    round->solved = round->dropped_at_once = 0;
    round->outcome = OUTCOME_REPLAYED;
    round_give_turn_back(room);
    journal_round(room);
    journal_room(room, false);
    journal_change(room->game,
                   (Fact){FACT_VOID, .voided = {round->match, round->number, room->last_seq}});
}
