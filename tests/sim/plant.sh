#!/bin/sh
# Shows that the simulation's checks can fail. It plants one bug at a time in a copy of the
# sources, and expects the named check to catch it within the first 500 seeds.
# Usage: plant.sh [CHECK], to plant only the bugs for one check.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cd "$root"
for entry in *; do
    case $entry in
    build* | dist | node_modules) ;;
    *) cp -R "$entry" "$copy" ;;
    esac
done
cd "$copy"
cmake -B build -DCMAKE_BUILD_TYPE=None >/dev/null # builds take longer than runs
only=${1:-}
missed=0

# Prints the first seed that fails the check $1. Another check may notice the bug sooner.
catch() {
    seed=1
    while [ "${seed:-501}" -le 500 ]; do
        build/tests/sim/simulate --seed "$seed" --matches 4000 >run.log 2>&1 || true
        seed=$(sed -n 's/^Seed \([0-9]*\) failed.*/\1/p' run.log)
        grep -q "^FAILED $1:" run.log && echo "$seed" && return
        seed=${seed:+$((seed + 1))}
    done
    return 1
}

# plant CHECK BUG FILE SED_SCRIPT
plant() {
    [ "${only:-$1}" = "$1" ] || return 0
    cp "$3" original
    sed "$4" original >"$3"
    if cmp -s original "$3"; then
        outcome="MISSED: $3 has changed, so the bug could not be planted"
    elif ! cmake --build build --parallel 2 --target simulate >build.log 2>&1; then
        outcome="MISSED: it does not compile"
    else
        outcome="caught at seed $(catch "$1")" || outcome=MISSED
    fi
    case $outcome in MISSED*) missed=$((missed + 1)) ;; esac
    printf '%-14s %-58s %s\n' "$1" "$2" "$outcome"
    cp original "$3"
}

game=server/game
store=server/store
plant scored_twice "a resend is judged again" \
    $game/rules/attempt.c 's/attempt = index_get(&round->resends, key);/attempt = NULL;/'
plant scored_twice "a method earns its bonus again" \
    $game/requests/answer.c 's/if (play->methods\[i\] == method)/if (false)/'
plant scored_twice "a wrong call is charged again" \
    $game/rules/attempt.c 's/play->gave_up = true;//'
plant saved_points "verdicts leave before their commit" \
    $game/state/outbox.c 's/outbox->failing || !outbox->saving/true/'
plant saved_points "a failing disk's verdicts do not say so" \
    $game/state/outbox.c 's/saved = SOME_BOOL(false)/saved = SOME_BOOL(true)/'
plant saved_points "attempts after a restart overwrite earlier ones" \
    $game/people/room.c 's/room->last_seq = fact->last_seq;//'
plant saved_points "corrections are not stored" \
    $game/rules/attempt.c 's/ journal_attempt(/ if (strcmp(fact.kind, "correction"))&/'
plant restart "a restart forgets the teams" \
    $game/flow/restore.c 's/if (fact->team != NULL)/if (false)/'
plant seen_early "history shows expressions in an open round" \
    $game/views/view.c 's/entry.expr = secret ? NULL :/entry.expr =/'
plant seen_early "a taken card shows its solution while others play" \
    $game/views/view.c 's/return !deal_is_secret(deal) &&/return (deal->winner || !deal_is_secret(deal)) \&\&/'
plant seen_early "the end of a round is not stored" \
    $game/rules/round.c '/^void round_close/,/^}/s/journal_round(room);//'
plant privacy "wrong attempts bear a name" \
    $game/views/view.c 's/view_names_author(attempt) ? view_name/true ? view_name/'
plant privacy "typed text reaches the class" \
    $game/views/view.c 's/NULL : attempt->fact.expr;/NULL : entry.expr;/'
plant one_winner "a taken card can be taken again" \
    $game/requests/answer.c 's/if (deal->outcome != OUTCOME_OPEN)/if (deal->winner == seat)/'
plant verdicts "everyone is shown the first table's cards" \
    $game/views/view.c 's/>faces = cards_faces_to_wire(&deal->/&round->deals.items->/'
plant one_reply "a repeated claim gets no reply" \
    $game/requests/answer.c '/deal->hold.seat == seat) {/{n;d;}'
plant one_reply "a hint that waited for its job is answered twice" \
    $game/requests/answer.c 's/give_hint(request);/give_hint(request), request_ok(request);/'
plant round_numbers "a new match counts rounds from 1" \
    $game/flow/dealer.c 's/number = room->last_round + 1/number = anew ? 1 : room->last_round + 1/'
plant restart "a restart in the lobby counts rounds from 0" \
    $game/people/room.c 's/room->last_round = fact->last_round;//'
plant rounds_end "the clock has no timer while nobody holds a claim" \
    $game/rules/round.c 's/time_up ? hold_ms : least_of(close_ms, hold_ms)/hold_ms/'
plant rounds_end "a restart in a reveal never moves on" \
    $game/flow/restore.c 's/room->waits_for_players = .*//'
plant converge "a rename is not sent to its player" \
    $game/people/seat.c '/^static void note_change/,/^}/s/seat_touch(seat);//'
plant converge "the terminal keeps an entry that is sent again" \
    client/terminal/app/model/room_view.c '/entry_free(&attempts->items\[place\]);/{N;d;}'
plant same_seed "the game's randomness depends on an address" \
    $game/game.c 's/rng_seed(&game->rng, options->seed);/rng_seed_number(\&game->rng, (uintptr_t)malloc(1));/'
plant store "a seat names a pupil who does not exist" \
    $game/state/journal.c 's/seat->pupil->id : 0/seat->pupil->id : 999/'
plant store "the attempts of a deleted match stay" \
    $store/erase.c '/DELETE FROM attempts/s/ " OR " NO_MATCH//'
plant restart "a rating is not stored with its round" \
    $game/rules/rating.c 's/seat_save_profile(seat);//'
plant restart "a restart ends the teacher's pause" \
    $game/flow/restore.c 's/.paused = fact->paused,//'
plant restart "the clock is not stored in mid-round" \
    $game/flow/pace.c '/^void pace_expire/,/^}/s/journal_round(room);//'
plant restart "a change of settings is not stored" \
    $game/requests/host_match.c 's/journal_room(room, false);//'
plant restart "a choice of class is not stored" \
    $game/people/room.c '/^void room_use_roster/,/^}/s/journal_room(room, false);//'
plant own_figures "deleting a winner makes the others miss that hand" \
    $store/erase.c "s/\"DELETE FROM plays/\"UPDATE plays SET ending = 'missed' WHERE ending = 'taken';\" &/"
plant tally "a hand that was never tried is not faced" \
    $game/rules/deal.c '/^void deal_end_play/,/^}/s/!play->faced/play->attempts == 0/'
plant tally "a removal does not reach the report" \
    $game/state/journal.c 's/.removed = seat->status == SEAT_REMOVED,//'
plant reports_agree "the CSV gives tries for hands faced" \
    $store/reports/export.c 's/row->tally->faced/row->tally->tries/'
plant reports_agree "the report breaks ties in its own way" \
    $store/reports/standings.c 's/.solving_ms = player->solving_ms,//'
plant reports_agree "the live team mean leaves out head starts" \
    $game/rules/teams.c 's/entrant->score, entrant->head_start/entrant->score, 0/'
plant one_seat "a merged pupil keeps both seats" \
    $game/flow/presence.c 's/other != NULL && other != seat/false/'
plant match_class "a match follows its room's class" \
    $game/people/room.c '/^void room_use_roster/,/^}/s/room->roster = roster;/& room->match.roster = roster ? roster->id : 0;/'
plant match_class "saving a list always switches the room to it" \
    $game/requests/host_rosters.c 's/(!save->use.set || save->use.value) && //'
plant levels "a fixed level moves all the same" \
    common/coach/skill.c 's/if (!skill->fixed)/if (true)/'
plant practice "a solved practice hand is not stored" \
    $game/rules/drill.c 's/journal_drill(seat, drill, solved);//'
plant table_size "whoever comes back sits at a full table" \
    $game/rules/chairs.c 's/return taken < floor->size ||/return true ||/'
plant few_moves "the room is seated afresh for each deal" \
    $game/rules/seating.c 's/bool shuffles = afresh ||/bool shuffles = true ||/'
plant restart "a replayed hand stays in a streak" \
    $game/rules/outage.c '/feats_before_round/d'
plant outage "hands are dealt to an empty room" \
    $game/flow/pace.c 's/if (until <= room->game->now)/if (true)/; s/match_is_running(room) && room->online == 0/false/'
plant replay "a replayed hand uses up its turn" \
    $game/rules/outage.c '/round_give_turn_back(room);/d'
plant one_seat "a repeated join gets a second seat" \
    $game/requests/hello.c 's/seat_set_nonce(seat, nonce);/(void)nonce;/'
plant verdicts "every edition is shown as the classic one" \
    $game/views/view.c 's/edition_info((Edition)rules->edition)/edition_info(EDITION_CLASSIC)/'
plant restart "a sprint's later hands are not stored" \
    $game/rules/sprint.c 's/journal_hand(deal);/if (deal->turn == 1) &/'
plant round_numbers "a sprint's hands share a number" \
    $game/rules/sprint.c 's/room->last_round = most_of(room->last_round, deal->number);//'
plant match_class "a running match that is moved moves back" \
    $game/requests/host_records.c 's/game->rooms.items\[i\]->match.roster = move.roster;/continue;/'
plant store "a merged pupil's seats are not refiled" \
    $store/store.c 's/refile_seats(database, &fact->merge);/return;/'
plant goes_through "a semi-final's loser goes through" \
    $game/rules/knockout.c 's/return standings_compare(first, second);/return standings_compare(second, first);/'
plant sudden_death "a clear winner plays a sudden death alone" \
    $game/rules/knockout.c 's/tied |= leads\[table\].level > 1;/tied |= leads[table].level > 0;/'
plant forfeit "someone who has forfeited plays a sudden death" \
    $game/rules/knockout.c 's/return !has_forfeited(seat) && !is_put_through(leader)/return !is_put_through(leader)/'
plant champion "a knockout that is stopped early has a champion" \
    $game/rules/knockout.c '/^void knockout_crown/,/^}/s/match->knockout != KNOCKOUT_FINAL/false/'
plant restore "deletions do not reach the backups" \
    $store/scrub.c 's/follow_deletions(&database, folder, rewrites);//'
[ "$missed" -eq 0 ]
