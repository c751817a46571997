/* Practice alone, by the rules of common/coach/practice.h. Only hands dealt at a seat's level are
 * recorded, and nothing is said of a hand that a match is playing. */

#include "server/game/flow/dealer.h"
#include "server/game/people/seat.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/drill.h"
#include "server/game/rules/levels.h"
#include "server/game/rules/round.h"
#include "server/game/state/job.h"
#include "server/game/views/view.h"

/* Adds the key of every hand in an open round to those that the job avoids. */
static void avoid_live_hands(const Game *game, Job *job)
{
    for (size_t i = 0; i < game->rooms.count; i++) {
        const Room *room = game->rooms.items[i];
        for (size_t t = 0; round_is_open(room) && t < room->round->deals.count; t++)
            ARRAY_PUSH(job->avoid, hand_key(&room->round->deals.items[t].study.puzzle.hand));
    }
}

static bool is_live(const Game *game, const Hand *hand)
{
    for (size_t i = 0; i < game->rooms.count; i++) {
        const Room *room = game->rooms.items[i];
        for (size_t t = 0; round_is_open(room) && t < room->round->deals.count; t++)
            if (hand_same(hand, &room->round->deals.items[t].study.puzzle.hand))
                return true;
    }
    return false;
}

/* These two return false once the request has been refused. */
static bool read_topic(Request *request, const char *edition, const char *operators,
                       const char *times_tables, Topic *topic)
{
    Phrase why;
    if (topic_parse(edition, operators, times_tables, topic, &why))
        return true;
    request_refuse(request, CODE_BAD_MESSAGE, why);
    return false;
}

static bool read_puzzle(Request *request, Puzzle *puzzle)
{
    const SoloWork *work = &request->message.solo_submit;
    Topic topic;
    ListedHand given;
    if (!read_topic(request, work->edition, work->operators, NULL, &topic) ||
        !request_read_hand(request, topic.edition,
                           (GivenHand){work->cards, work->faces, work->target}, &given))
        return false;
    *puzzle =
        puzzle_of_topic(topic, &given.hand, given.has_target ? given.target : PRACTICE_TARGET);
    if (!is_live(request->game, &given.hand))
        return true;
    request_refuse(request, CODE_LIVE_HAND, PHRASE("error.live_hand"));
    return false;
}

/* A large hand can take long, and so can a narrow topic that leaves few hands. */
static bool may_be_long(const Job *job)
{
    if (job->kind == JOB_DEAL || job->kind == JOB_LADDER)
        return job->rules.topic.banned != 0 || job->rules.topic.tables != 0;
    const Puzzle *puzzle = &job->puzzles.items[0];
    return puzzle->hand.count > PRACTICE_CARDS && !edition_deals_target(puzzle->edition);
}

static void await_solo(Request *request, Job *job)
{
    const Game *game = request->game;
    int long_jobs = 0;
    job->long_solo = may_be_long(job);
    for (size_t i = 0; job->long_solo && i < game->jobs.count; i++)
        long_jobs += game->jobs.items[i]->long_solo;
    if (long_jobs < LONG_SOLO_JOBS_MAX) {
        request_await(request, job);
    } else {
        job_free(job);
        request_refuse(request, CODE_SLOW_DOWN, PHRASE("error.slow_down"));
    }
}

/* The seat at whose level a hand is asked for; or NULL, after refusing the request. */
static Seat *seat_to_drill(Request *request)
{
    const char *token = request->message.solo_deal.token;
    Seat *seat = token != NULL ? seat_with_token(request->game, token) : request->seat;
    if (seat == NULL || seat->status != SEAT_ACTIVE)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.bad_token"));
    else if (round_is_open(seat->room) && seat->links != NULL)
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.practise_later"));
    else
        return seat;
    return NULL;
}

static void send_hand(Request *request, const Seat *seat)
{
    const Job *job = request->job;
    if (job->studies.count == 0) {
        request_refuse(request, CODE_NO_HAND, job->problem);
        return;
    }
    const Study *study = &job->studies.items[0];
    practice_note_deal(&request->link->practice, &study->puzzle.hand);
    if (seat != NULL)
        drill_begin(request->link, seat, study, job_level_of(job, 0));
    DealtHand hand = {.dots = practice_dots(&job->rules, study)};
    Ok ok = request_hands(request, &hand);
    ok.name = seat != NULL ? seat->name : NULL;
    request_ok_with(request, ok);
}

/* `level` is 0 for a hand that is not from the ladder. */
static Job *job_for_deal(Request *request, DealRules rules, int level)
{
    const Practice *practice = &request->link->practice;
    Job *job = job_new(request->game, level != 0 ? JOB_LADDER : JOB_DEAL);
    job->rules = rules;
    job->levels = level != 0 ? 1u << level : 0;
    job->wanted = 1;
    for (size_t i = 0; i < practice->dealt.count; i++)
        ARRAY_PUSH(job->avoid, practice->dealt.items[i]);
    avoid_live_hands(request->game, job);
    return job;
}

static void deal_daily(Request *request)
{
    if (request->job != NULL) {
        send_hand(request, NULL);
        return;
    }
    Job *job = job_new(request->game, JOB_DEAL);
    job->rules = practice_daily(request->message.solo_deal.day, &job->rng);
    job->wanted = 1;
    drill_abandon(request->link);
    await_solo(request, job);
}

static void handle_solo_deal(Request *request)
{
    const SoloDeal *deal = &request->message.solo_deal;
    int difficulty;
    Topic topic;
    if (deal->day != 0) {
        deal_daily(request);
        return;
    }
    if (deal->level < 0 || deal->level > LEVEL_MOST) {
        request_refuse(request, CODE_BAD_MESSAGE,
                       PHRASE("error.range", "level", LEVEL_LEAST, LEVEL_MOST));
        return;
    }
    if (!request_read_difficulty(request, deal->difficulty, &difficulty) ||
        !read_topic(request, deal->edition, deal->operators, deal->times_tables, &topic))
        return;
    const Seat *seat = deal->at_level ? seat_to_drill(request) : NULL;
    if (deal->at_level && seat == NULL)
        return;
    if (request->job != NULL) {
        send_hand(request, seat);
        return;
    }
    drill_abandon(request->link);
    int level = seat != NULL ? levels_of_seat(seat) : (int)deal->level;
    DealRules rules = practice_rules(topic, PRACTICE_TARGET, deal->solvable || level != 0,
                                     dealer_dots(difficulty));
    await_solo(request, job_for_deal(request, rules, level));
}

static void handle_solo_submit(Request *request)
{
    const char *expr = request->message.solo_submit.expr;
    Puzzle puzzle;
    if (!read_puzzle(request, &puzzle))
        return;
    Judgement judgement = practice_judge(&request->link->practice, &puzzle, expr);
    drill_note_answer(request->link, &puzzle, judgement.result);
    AttemptFact fact = request_judged(request, &puzzle, &judgement, true);
    request_verdict(request, attempt_verdict(&fact));
}

static void handle_solo_give_up(Request *request)
{
    Puzzle puzzle;
    if (!read_puzzle(request, &puzzle))
        return;
    if (practice_has_solved(&request->link->practice, &puzzle)) {
        request_remark(request, RESULT_ALREADY_SOLVED, PHRASE("game.already_solved"));
    } else if (request->job == NULL) {
        Job *job = job_new(request->game, JOB_CHECK);
        ARRAY_PUSH(job->puzzles, puzzle);
        await_solo(request, job);
    } else {
        bool solvable = request->job->impossible == NULL;
        request_remark(request, solvable ? RESULT_KEEP_TRYING : RESULT_UNSOLVABLE,
                       practice_give_up(solvable));
    }
}

static void handle_solo_hint(Request *request)
{
    const SoloWork *work = &request->message.solo_hint;
    const Job *job = request->job;
    Puzzle puzzle;
    if (!read_puzzle(request, &puzzle))
        return;
    if (job == NULL) {
        int level = practice_hint_level(work->level);
        await_solo(request, job_for_hint(request->game, &puzzle, work->expr, level));
    } else {
        if (!job->hint.needless)
            drill_note_hint(request->link, &puzzle);
        HintText hint = {request_say(request, job->hint.phrase), job->level, 0,
                         hint_cue(&job->hint)};
        request_ok_with(request, (Ok){.hint = &hint});
    }
}

static void handle_solo_show(Request *request)
{
    Puzzle puzzle;
    if (!read_puzzle(request, &puzzle))
        return;
    if (request->job == NULL) {
        Job *job = job_new(request->game, JOB_STUDY);
        ARRAY_PUSH(job->puzzles, puzzle);
        await_solo(request, job);
        return;
    }
    const Study *study = &request->job->studies.items[0];
    const char *solution = study->listed > 0 ? study->methods[0].text : study->nearest_text;
    if (*solution == '\0') {
        request_remark(request, study->solvable ? RESULT_KEEP_TRYING : RESULT_UNSOLVABLE,
                       practice_give_up(study->solvable));
        return;
    }
    drill_note_shown(request->link, &puzzle);
    Method method = view_method(&puzzle, solution, 0, &request->arena);
    request_ok_with(request, (Ok){.method = &method, .solution = solution});
}

const Command practice_commands[] = {
    {MESSAGE_SOLO_DEAL, handle_solo_deal, ALWAYS},
    {MESSAGE_SOLO_SUBMIT, handle_solo_submit, ALWAYS},
    {MESSAGE_SOLO_GIVE_UP, handle_solo_give_up, ALWAYS},
    {MESSAGE_SOLO_HINT, handle_solo_hint, ALWAYS},
    {MESSAGE_SOLO_SHOW, handle_solo_show, ALWAYS},
    {0},
};
