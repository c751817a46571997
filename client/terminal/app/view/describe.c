/* Sentences about a room. A word that this version does not know is shown as it came. */
#include "client/terminal/app/view/describe.h"

#include <inttypes.h>

static Line describe_stage(Language language, const char *stage)
{
    if (word_is(stage, "qualifying"))
        return SAY(language, "term.qualifying");
    if (word_is(stage, "semifinal"))
        return SAY(language, "term.semifinal");
    return word_is(stage, "final") ? SAY(language, "term.final") : line_of(stage);
}

Line describe_progress(Language language, const State *state)
{
    if (room_view_own_pace(state))
        return SAY(language, "term.sprint.class_solved", state->hands_solved);
    /* One who solves and leaves is still a solver, but no longer a player. */
    int64_t all = state->players > state->solved ? state->players : state->solved;
    return SAY(language, "term.progress", state->solved, all);
}

static Line describe_sprint(Language language, const State *state)
{
    Line line = SAY(language, "term.sprint");
    if (state->turn > 0)
        line_add(&line, " · ",
                 SAY(language, state->rounds > 0 ? "term.sprint.hand_of" : "term.sprint.hand",
                     state->turn, state->rounds)
                     .text);
    return line;
}

Line describe_round(Language language, const State *state)
{
    if (room_view_own_pace(state))
        return describe_sprint(language, state);
    int64_t turn = state->stage_turn ? state->stage_turn : state->turn ? state->turn : state->round;
    int64_t rounds = state->stage_turn ? state->stage_rounds : state->rounds;
    Line line = describe_stage(language, state->stage);
    Line round = state->practice       ? SAY(language, "term.practice_round")
                 : state->sudden_death ? SAY(language, "term.sudden_death")
                 : rounds >= turn      ? SAY(language, "term.round_of", turn, rounds)
                                       : SAY(language, "term.round", turn);
    line_add(&line, " · ", round.text);
    if (state->table > 0)
        line_add(&line, " · ", SAY(language, "term.table", state->table).text);
    return line;
}

Line describe_cards(Language language, IntList cards, TextList faces)
{
    return figure_hand(language, cards, faces, (OptInt){0});
}

bool describe_target_changes(const State *state)
{
    return state->own_hands || state->target_varies ||
           edition_deals_target(room_view_topic(state).edition);
}

Line describe_task(Language language, const State *state, IntList cards, TextList faces,
                   OptInt target)
{
    target.set &= describe_target_changes(state);
    return figure_hand(language, cards, faces, target);
}

int64_t describe_dots(const State *state)
{
    return state->own_hands ? 0 : state->dots;
}

Line describe_rules(Language language, const State *state)
{
    Puzzle puzzle = room_view_puzzle(state);
    bool usual = puzzle.rules.banned == 0 && puzzle.rules.steps == STEPS_ANY;
    return usual && puzzle.edition == EDITION_CLASSIC ? line_of("")
                                                      : line_say(language, puzzle_rules(&puzzle));
}

int64_t describe_place(const State *state, size_t leader)
{
    return state->leaders.items[leader].rank > 0 ? state->leaders.items[leader].rank
                                                 : (int64_t)leader + 1;
}

Line describe_tied(Language language, const State *state)
{
    Line names = {""};
    for (size_t i = 0; i < state->tied.count; i++)
        line_add(&names, ", ", state->tied.items[i].name);
    if (state->more_tied > 0)
        line_add(&names, ", ", SAY(language, "term.more_tied", state->more_tied).text);
    return state->tied.count > 0 ? SAY(language, "term.tied", state->tied.items[0].rank, names.text)
                                 : names;
}

Line describe_seat_score(const State *state, const Standing *seat)
{
    return state->scores_hidden ? line_of("") : line_format("%" PRId64, seat->score);
}

Line describe_nearest(Language language, const Wall *wall)
{
    return wall->nearest ? SAY(language, "term.nearest", wall->nearest->expr,
                               describe_steps(language, wall->nearest).text)
                         : line_of("");
}

int64_t describe_seconds(int64_t ms)
{
    return ms / 1000 + (ms % 1000 > 0);
}

int64_t describe_next_second(int64_t ms, int64_t now)
{
    return ms > 0 ? now + (ms - 1) % 1000 + 1 : NEVER;
}

Line describe_clock(int64_t ms)
{
    int64_t seconds = describe_seconds(ms);
    return line_format("%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
}

Line describe_attempt(Language language, const Entry *entry)
{
    Line line = line_maths(language, entry->expr);
    line_add(&line, " = ", line_value(language, entry->expr, entry->value).text);
    const char *key = "term.attempt.wrong";
    const char *mark = "❌";
    switch (result_named(entry->result)) {
    case RESULT_CORRECT:
        key = "term.attempt.solved";
        mark = "✅";
        break;
    case RESULT_UNSOLVABLE:
        key = "term.attempt.impossible";
        mark = "✅";
        break;
    case RESULT_NEAR:
    case RESULT_NEAREST:
        line_add(&line, " ",
                 words_get(language, result_named(entry->result) == RESULT_NEAR
                                         ? "term.attempt.near"
                                         : "term.attempt.nearest"));
        return line;
    case RESULT_KEEP_TRYING:
        key = "term.give_up";
        break;
    case RESULT_CLAIM_FAILED:
        key = "term.attempt.claim_failed";
        break;
    case RESULT_SKIPPED:
        return SAY(language, "ui.history.skipped");
    case RESULT_HINT:
        return SAY(language, "term.hint");
    case RESULT_CORRECTION:
        return SAY(language, "term.attempt.correction");
    case RESULT_TOO_LATE:
        line_add(&line, " · ", words_get(language, "host.result.too_late"));
        return line;
    case RESULT_ALREADY_SOLVED:
        line_add(&line, " · ", words_get(language, "host.result.already_solved"));
        return line;
    case RESULT_UNKNOWN:
        line_add(&line, " ", line_format("(%s)", entry->result).text);
        return line;
    default:
        break;
    }
    if (!line.text[0])
        line = SAY(language, key);
    line_add(&line, " ", mark);
    return line;
}

Line describe_outcome(Language language, const State *state)
{
    if (word_is(state->outcome, "replayed"))
        return SAY(language, "ui.replayed");
    if (word_is(state->outcome, "called"))
        return SAY(language, "term.outcome.called");
    if (state->winner && state->winner_value)
        return SAY(language, "term.outcome.nearest", state->winner, state->winner_value);
    if (state->winner)
        return SAY(language, "term.outcome.winner", state->winner);
    if (word_is(state->outcome, "solved"))
        return SAY(language, "term.outcome.solved");
    if (word_is(state->outcome, "time"))
        return SAY(language, "term.outcome.time");
    if (word_is(state->outcome, "skipped"))
        return SAY(language, "term.outcome.skipped");
    return SAY(language, "term.outcome.closed");
}

Line describe_offer(Language language, Offer offer, bool plain)
{
    static const char *const keys[][2] = {
        [OFFER_HINT] = {"term.sprint.offer_hint", "term.plain.offer_hint"},
        [OFFER_SOLUTION] = {"term.sprint.offer_solution", "term.plain.offer_solution"},
    };
    return offer == OFFER_NONE ? line_of("") : SAY(language, keys[offer][plain]);
}

Line describe_finders(Language language, const Method *method)
{
    return method->found > 0 ? SAY(language, "term.found", method->found)
                             : SAY(language, "term.unfound");
}

Line describe_steps(Language language, const Method *method)
{
    Line line = {""};
    for (size_t i = 0; i < method->steps.count; i++)
        line_add(&line, "; ", method->steps.items[i]);
    return line_maths(language, line.text);
}

Line describe_total(Language language, const State *state)
{
    if (state->goal <= 0)
        return state->total != 0 ? SAY(language, "term.total", state->total) : line_of("");
    return SAY(language, state->total >= state->goal ? "term.goal_reached" : "term.goal",
               state->total, state->goal);
}

Line describe_table(Language language, const TableView *table)
{
    Line line = describe_stage(language, table->stage);
    if (!word_is(table->stage, "final"))
        line_add(&line, " · ", SAY(language, "term.table", table->table).text);
    return line;
}
