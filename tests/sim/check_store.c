/* Checks on the facts as they are committed. These hold whatever has gone wrong. */
#include <stdio.h>

#include "tests/sim/sim.h"

int64_t *ledger_number(Ledger *ledger, Index *index, uint64_t key)
{
    int64_t *number = index_get(index, key);
    if (number == NULL) {
        number = arena_new(&ledger->arena, 1, sizeof *number);
        index_put(index, key, number);
    }
    return number;
}

uint64_t ledger_answer_key(int64_t player, int64_t round, uint64_t request, uint64_t digest)
{
    return hash_pair(hash_pair(hash_pair((uint64_t)player, (uint64_t)round), request), digest);
}

RoundFact *ledger_round(const Ledger *ledger, int64_t room, int64_t number)
{
    return index_get(&ledger->rounds, hash_pair((uint64_t)room, (uint64_t)number));
}

bool ledger_is_replayed(const Ledger *ledger, int64_t room, int64_t number)
{
    const RoundFact *round = ledger_round(ledger, room, number);
    return round != NULL && word_is(round->outcome, "replayed");
}

void ledger_forget_unsaved(Ledger *ledger)
{
    ledger->forgot = true;
    index_free(&ledger->told_round);
    index_free(&ledger->verdicts);
    index_free(&ledger->joins);
    ledger->told_round = ledger->verdicts = ledger->joins = (Index){0};
}

void ledger_clear_away(Ledger *ledger)
{
    Index *indexes[] = {&ledger->attempts_by_seq, &ledger->answers,      &ledger->rounds,
                        &ledger->ended_matches,   &ledger->stored_round, &ledger->told_round,
                        &ledger->verdicts,        &ledger->reported,     &ledger->noted,
                        &ledger->own_hands,       &ledger->joins,        &ledger->lapsed_at,
                        &ledger->owed_turns,      &ledger->unsung};
    for (size_t i = 0; i < COUNT_OF(indexes); i++)
        index_free(indexes[i]);
    arena_free(&ledger->arena);
}

static bool is_on(const RoundFact *round, const char *line)
{
    return strstr(round->settings, line) != NULL;
}

static void count_round(Sim *sim, const RoundFact *round)
{
    static const Count by_mode[] = {[MODE_EVERYONE] = TALLY_EVERYONE,
                                    [MODE_RACE] = TALLY_RACE,
                                    [MODE_TABLES] = TALLY_TABLES,
                                    [MODE_SPRINT] = TALLY_SPRINTS};
    Settings rules = settings_from_text(round->settings);
    sim->tally[TALLY_ROUNDS]++;
    sim->tally[by_mode[rules.mode]]++;
    sim->tally[TALLY_BANDS] += rules.levels;
    sim->tally[TALLY_LADDER] += rules.mode == MODE_TABLES && rules.ladder;
    sim->tally[TALLY_BUZZER] += rules.buzzer;
    sim->tally[TALLY_TEAMS] += rules.teams != TEAMS_OFF;
    sim->tally[TALLY_EDITIONS + rules.edition]++;
    sim->tally[TALLY_PRACTICE] += round->practice;
    sim->tally[TALLY_SUDDEN_DEATHS] += round->sudden_death;
}

static void check_round(Sim *sim, const RoundFact *round)
{
    Ledger *ledger = &sim->ledger;
    uint64_t key = hash_pair((uint64_t)round->room, (uint64_t)round->number);
    RoundFact *known = index_get(&ledger->rounds, key);
    if (known != NULL) {
        REQUIRE(sim, "round_numbers",
                known->match == round->match && known->opened_at == round->opened_at,
                "round %" PRId64 " is dealt twice", round->number);
        if (known->outcome == NULL && round->outcome != NULL)
            known->outcome = "closed";
        return;
    }
    int64_t *last = ledger_number(ledger, &ledger->stored_round, (uint64_t)round->room);
    REQUIRE(sim, "round_numbers", round->number > *last, "round %" PRId64 " follows %" PRId64,
            round->number, *last);
    *last = round->number;
    known = arena_new(&ledger->arena, 1, sizeof *known);
    *known = (RoundFact){.match = round->match,
                         .turn = round->turn,
                         .opened_at = round->opened_at,
                         .practice = round->practice,
                         .settings = is_on(round, "mode=everyone") ? "everyone"
                                     : is_on(round, "mode=sprint") ? "sprint"
                                                                   : "contest"};
    index_put(&ledger->rounds, key, known);
    check_new_round(sim, round);
    count_round(sim, round);
}

/* A sprint's hand has a number that no round and no other hand has. */
static void check_own_hand(Sim *sim, const HandFact *hand)
{
    Ledger *ledger = &sim->ledger;
    int64_t number = hand->round + hand->table;
    int64_t *last = ledger_number(ledger, &ledger->stored_round, (uint64_t)hand->room);
    int64_t *owner = ledger_number(ledger, &ledger->own_hands,
                                   hash_pair((uint64_t)hand->room, (uint64_t)number));
    REQUIRE(sim, "round_numbers", *owner == hand->player || (*owner == 0 && number > *last),
            "hand %" PRId64 " follows %" PRId64, number, *last);
    *last = number > *last ? number : *last;
    *owner = hand->player;
}

static bool takes_card(const AttemptFact *attempt)
{
    return word_is(attempt->result, "unsolvable") || word_is(attempt->result, "nearest") ||
           (word_is(attempt->result, "correct") && !attempt->bonus);
}

static bool is_call(const AttemptFact *attempt)
{
    return word_is(attempt->kind, "give_up") && !word_is(attempt->result, "too_late");
}

/* Against the round's stored attempts. A card whose winner is erased may be won again. */
static void check_scoring(Sim *sim, const AttemptFact *attempt, const RoundFact *round)
{
    const FactRows *rows = &sim->store.rows[FACT_ATTEMPT];
    bool one_winner = word_is(round->settings, "contest") || is_call(attempt);
    for (size_t i = 0; i < rows->count; i++) {
        const AttemptFact *other = &rows->items[i]->attempt;
        if (other->room != attempt->room || other->round != attempt->round ||
            (word_is(round->settings, "sprint") && other->table != attempt->table))
            continue;
        bool both_won = takes_card(other) && takes_card(attempt);
        bool same_method = attempt->bonus && other->method == attempt->method;
        bool both_gave_up = is_call(other) && is_call(attempt);
        if (other->player == attempt->player)
            REQUIRE(sim, "scored_twice", !both_won && !same_method && !both_gave_up,
                    "attempts %" PRId64 " and %" PRId64 " both count", other->seq, attempt->seq);
        else if (one_winner && other->table == attempt->table)
            REQUIRE(sim, "one_winner", !both_won,
                    "attempts %" PRId64 " and %" PRId64 " took one card", other->seq, attempt->seq);
    }
}

static void check_attempt(Sim *sim, const AttemptFact *attempt)
{
    Ledger *ledger = &sim->ledger;
    uint64_t key = hash_pair((uint64_t)attempt->room, (uint64_t)attempt->seq);
    AttemptFact *kept = index_get(&ledger->attempts_by_seq, key);
    if (kept != NULL) {
        REQUIRE(sim, "saved_points",
                kept->player == attempt->player && kept->at == attempt->at &&
                    kept->points == attempt->points && word_is(kept->result, attempt->result),
                "attempt %" PRId64 " is overwritten", attempt->seq);
        return;
    }
    kept = arena_new(&ledger->arena, 1, sizeof *kept);
    *kept = (AttemptFact){.seq = attempt->seq,
                          .player = attempt->player,
                          .result = result_name(result_named(attempt->result)),
                          .points = attempt->points,
                          .at = attempt->at};
    index_put(&ledger->attempts_by_seq, key, kept);
    const RoundFact *round = ledger_round(ledger, attempt->room, attempt->round);
    REQUIRE(sim, "store", round != NULL, "attempt %" PRId64 " has no round", attempt->seq);
    bool submit = word_is(attempt->kind, "submit");
    if (submit || word_is(attempt->kind, "give_up") || word_is(attempt->kind, "step")) {
        int64_t own = word_is(round->settings, "sprint") ? attempt->table : 0;
        int64_t meant = attempt->earlier != 0 ? attempt->earlier : attempt->round + own;
        key = ledger_answer_key(attempt->player, meant, attempt->request,
                                submit ? attempt->digest : 0);
        if (index_get(&ledger->answers, key) == NULL)
            index_put(&ledger->answers, key, kept);
        else
            REQUIRE(sim, "scored_twice", ledger_is_replayed(ledger, attempt->room, meant),
                    "request %" PRIu64 " is judged twice", attempt->request);
    }

    bool counts = takes_card(attempt) || attempt->bonus || is_call(attempt);
    REQUIRE(sim, "seen_early", !counts || round->outcome == NULL,
            "attempt %" PRId64 " counts after the reveal", attempt->seq);
    if (counts)
        check_scoring(sim, attempt, round);
    sim->tally[TALLY_ATTEMPTS]++;
    sim->tally[TALLY_SOLVES] += word_is(attempt->result, "correct");
    sim->tally[TALLY_APPEALS] += word_is(attempt->kind, "correction") && attempt->earlier != 0;
    sim->tally[TALLY_SKIPS] += word_is(attempt->kind, "skip");
    sim->tally[TALLY_STEPS] += word_is(attempt->kind, "step");
    sim->tally[TALLY_NEAR] += word_is(attempt->result, "near");
    sim->tally[TALLY_CALLS] += word_is(attempt->result, "unsolvable");
}

static void count_match(Sim *sim, const MatchFact *match)
{
    Ledger *ledger = &sim->ledger;
    uint64_t key = hash_pair((uint64_t)match->id, (uint64_t)match->started_at);
    if (match->ended_at != 0 && (*ledger_number(ledger, &ledger->ended_matches, key))++ == 0) {
        sim->tally[TALLY_MATCHES]++;
        sim->tally[TALLY_CHAMPIONS] += match->champion != 0;
    }
}

static void require_row(Sim *sim, FactKind kind, int64_t id)
{
    REQUIRE(sim, "store", id == 0 || fake_store_row(&sim->store, kind, id, 0) != NULL,
            "a fact names row %" PRId64 " of kind %d, which is gone", id, (int)kind);
}

static void check_references(Sim *sim, const Fact *fact)
{
    if (fact->kind == FACT_PUPIL) {
        require_row(sim, FACT_ROSTER, fact->pupil.roster);
    } else if (fact->kind == FACT_ROOM) {
        require_row(sim, FACT_ROSTER, fact->room.roster);
        require_row(sim, FACT_MATCH, fact->room.match);
    } else if (fact->kind == FACT_SEAT) {
        require_row(sim, FACT_PUPIL, fact->seat.pupil);
    } else if (fact->kind == FACT_MATCH) {
        require_row(sim, FACT_ROSTER, fact->match.roster);
        require_row(sim, FACT_SEAT, fact->match.champion);
    } else if (fact->kind == FACT_ENTRANT) {
        require_row(sim, FACT_MATCH, fact->entrant.match);
        require_row(sim, FACT_SEAT, fact->entrant.player);
    } else if (fact->kind == FACT_ROUND) {
        require_row(sim, FACT_MATCH, fact->round.match);
    } else if (fact->kind == FACT_HAND) {
        require_row(sim, FACT_SEAT, fact->hand.player);
    } else if (fact->kind == FACT_PRACTICE) {
        require_row(sim, FACT_SEAT, fact->practice.player);
    } else if (fact->kind == FACT_PLAY) {
        require_row(sim, FACT_MATCH, fact->play.match);
        require_row(sim, FACT_SEAT, fact->play.player);
    } else if (fact->kind == FACT_ATTEMPT) {
        require_row(sim, FACT_MATCH, fact->attempt.match);
        require_row(sim, FACT_SEAT, fact->attempt.player);
    }
}

static void trace_fact(const Sim *sim, const Fact *fact)
{
    const AttemptFact *attempt = &fact->attempt;
    if (fact->kind == FACT_ATTEMPT)
        sim_trace(sim, "stored: attempt %" PRId64 " of player %" PRId64 ", %s, %" PRId64 " points",
                  attempt->seq, attempt->player, attempt->result, attempt->points);
    else if (fact->kind == FACT_ROUND)
        sim_trace(sim, "stored: round %" PRId64 " of room %" PRId64 ", %s", fact->round.number,
                  fact->round.room, fact->round.outcome != NULL ? fact->round.outcome : "open");
}

void check_commit(Sim *sim, const Batch *batch)
{
    size_t after_erasing = 0;
    for (size_t i = 0; i < batch->facts.count; i++) {
        Fact *fact = &batch->facts.items[i];
        trace_fact(sim, fact);
        check_class_kept(sim, fact);
        check_level_kept(sim, fact);
        if (fact->kind == FACT_ROUND)
            check_round(sim, &fact->round);
        else if (fact->kind == FACT_HAND && fact->hand.player != 0)
            check_own_hand(sim, &fact->hand);
        else if (fact->kind == FACT_ATTEMPT)
            check_attempt(sim, &fact->attempt);
        else if (fact->kind == FACT_MATCH)
            count_match(sim, &fact->match);
        else if (fact->kind == FACT_SEAT && !word_is(fact->seat.status, "active"))
            note_lapse(sim, (uint64_t)fact->seat.id);
        else if (fact->kind == FACT_VOID)
            note_void(sim, &fact->voided);
        else if (fact->kind == FACT_ERASE || fact->kind == FACT_MERGE)
            after_erasing = i + 1;
        sim->tally[TALLY_ERASURES] += fact->kind == FACT_ERASE;
        fake_store_commit(&sim->store, &(Batch){.facts = {fact, 1, 1}});
    }
    for (size_t i = after_erasing; i < batch->facts.count; i++)
        check_references(sim, &batch->facts.items[i]);
    check_one_seat_each(sim);
}
