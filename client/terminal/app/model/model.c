/* What the model does with the server's messages. Unknown ones are ignored, and an unknown result
 * or code is shown by its message. The player's intents are in intents.c. */
#include "client/terminal/app/model/model.h"

#include <inttypes.h>

#include "common/text/text.h"
#include "protocol/cards.h"

static void announce(Model *model, News news)
{
    if (model->observer)
        model->observer(model->context, &news);
}

void model_say(Model *model, Tone tone, const char *headline, const char *message)
{
    model->feedback =
        (Feedback){.tone = tone, .headline = line_of(headline), .message = line_of(message)};
    announce(model, (News){.kind = NEWS_FEEDBACK});
}

bool model_is_playing(const Model *model)
{
    return model->room.phase == VIEW_ROUND && !model->you.watching &&
           model->builder.puzzle.hand.count > 0;
}

/* A `you` can come before or after the `state` of its round. */
static bool is_you_current(const Model *model)
{
    return model->you.round == 0 || model->you.round == model->room.state.round;
}

bool model_has_solved(const Model *model)
{
    return model->you.solved && is_you_current(model);
}

bool model_holds_claim(const Model *model)
{
    const Claim *claim = model->room.state.claim;
    return claim && claim->player == model->player;
}

static bool is_between_own_hands(const Model *model)
{
    return room_view_own_pace(&model->room.state) && model->room.phase == VIEW_REVEAL;
}

bool model_has_finished(const Model *model)
{
    const State *state = &model->room.state;
    return is_between_own_hands(model) && state->rounds > 0 && state->turn >= state->rounds;
}

const EndCard *model_end_card(const Model *model)
{
    bool is_current =
        model->end_card.lines.count > 0 && model->end_card.match == model->room.state.match;
    return is_current && model->room.phase == VIEW_OVER ? &model->end_card : NULL;
}

bool model_may_practise(const Model *model)
{
    ViewPhase phase = model->room.phase;
    return !model->solo &&
           (phase == VIEW_LOBBY || phase == VIEW_OVER || model_has_finished(model) ||
            (model->you.watching && phase != VIEW_PAUSED));
}

bool model_awaits_hand(const Model *model)
{
    bool has_none = model->room.phase == VIEW_ROUND && model->working.dealt.hand.count == 0;
    return room_view_own_pace(&model->room.state) &&
           (has_none || (is_between_own_hands(model) && !model_has_finished(model)));
}

Offer model_offer(const Model *model, int64_t now, int64_t *changes_at)
{
    const OptInt waits[] = {
        [OFFER_HINT] = model->you.hint_in_ms, [OFFER_SOLUTION] = model->you.solution_in_ms};
    *changes_at = NEVER;
    if (!model_is_playing(model) || !is_you_current(model))
        return OFFER_NONE;
    for (Offer offer = OFFER_SOLUTION; offer > OFFER_NONE; offer--) {
        if (!waits[offer].set)
            continue;
        int64_t left = room_view_countdown(waits[offer].value, model->you_at, now);
        if (left == 0)
            return offer;
        *changes_at = now + left;
    }
    return OFFER_NONE;
}

void model_start_building(Model *model)
{
    Puzzle puzzle = working_puzzle(&model->working);
    builder_start(&model->builder, &puzzle);
    model->checked = model->summing = false;
    model->typing = (Typing){0};
    model->step[0] = '\0';
}

int64_t model_time_left(const Model *model, int64_t now)
{
    if (model->room.phase == VIEW_ROUND && model->you.remaining_ms.set && is_you_current(model))
        return room_view_countdown(model->you.remaining_ms.value, model->you_at, now);
    return room_view_time_left(&model->room, now);
}

static Line faces_of(const Model *model, const Hand *hand)
{
    char faces[HAND_TEXT_SIZE];
    hand_format(hand, faces);
    return line_maths(model->language, faces);
}

/* A skipped or called hand gets no time for its reveal, so a note tells how it ended. */
static void note_last_hand(Model *model, Tone last_tone)
{
    const Wall *wall = &model->room.wall;
    Hand hand;
    cards_read(wall->cards, wall->faces, &hand, NULL);
    Line cards = faces_of(model, &hand);
    Line note = wall->methods.count == 0
                    ? SAY(model->language, "term.last_impossible", cards.text)
                    : SAY(model->language, "term.last_answer", cards.text,
                          line_maths(model->language, wall->methods.items[0].expr).text);
    /* Set directly, without telling the observer, which has already shown the wall. */
    bool called_it = wall->methods.count == 0 && last_tone == TONE_GOOD;
    model->feedback = called_it ? (Feedback){TONE_GOOD, model->feedback.headline, .message = note}
                                : (Feedback){.tone = TONE_NEUTRAL, .message = note};
}

/* Buzzer rule: sends typing to the last step while the server is waiting for one. */
static void follow_claim(Model *model)
{
    if (session_waiting(&model->session, MESSAGE_CLAIM) ||
        session_waiting(&model->session, MESSAGE_LAST_STEP))
        return;
    model->naming = model_holds_claim(model) && !model->room.state.claim->named;
}

/* A watcher is shown a table too. */
static bool is_seated(const Model *model)
{
    const State *state = &model->room.state;
    for (size_t i = 0; i < state->seated.count; i++)
        if (state->seated.items[i].player == model->player)
            return true;
    return false;
}

static void hear_state(Model *model, const SessionEvent *event)
{
    RoomView *room = &model->room;
    int64_t old_round = room->state.round;
    bool was_cut_short = room->phase == VIEW_ROUND || word_is(room->state.outcome, "skipped") ||
                         word_is(room->state.outcome, "called");
    bool was_playing = model_is_playing(model);
    int64_t old_match = room->state.match, old_table = model->you.watching ? 0 : room->state.table;
    room_view_keep(room, event);
    Puzzle puzzle = room_view_puzzle(&room->state);
    if (room->state.round != old_round || !hand_same(&puzzle.hand, &model->working.dealt.hand)) {
        working_start(&model->working, &puzzle);
        model_start_building(model);
        model->naming = false;
        model->swapped_at = was_playing && !model->solo ? event->now : 0;
        /* A sprint has no reveal, so how the last hand ended is told beside the next. */
        Tone last_tone = model->feedback.tone;
        if (!room_view_own_pace(&room->state) || !model->feedback.ends_hand)
            model->feedback.tone = TONE_NONE;
        model->feedback.ends_hand = false;
        if (was_cut_short && room->wall.round == old_round && room->state.round != old_round)
            note_last_hand(model, last_tone);
        model->moved = room->state.match == old_match && old_table != 0 &&
                       room->state.table != old_table && is_seated(model);
    }
    follow_claim(model);
}

static void hear_verdict(Model *model, const Message *request, const Verdict *verdict)
{
    Result result = result_named(verdict->result);
    Line headline = {""};
    Tone tone = TONE_NEUTRAL;
    if (result == RESULT_INVALID || result == RESULT_WRONG_CARDS || result == RESULT_DIV_ZERO) {
        headline = SAY(model->language, "term.invalid");
        tone = TONE_BAD;
    } else if (result == RESULT_CORRECT || result == RESULT_WRONG_VALUE ||
               result == RESULT_WRONG_ENDING || result == RESULT_CLAIM_FAILED ||
               result == RESULT_WRONG_RULE || result == RESULT_NEAR) {
        tone = result == RESULT_CORRECT || result == RESULT_NEAR ? TONE_GOOD : TONE_BAD;
        if (request->type == MESSAGE_SUBMIT || request->type == MESSAGE_LAST_STEP)
            text_truncate(request->submit.expr, 200, "…", headline.text, 400);
        line_add(&headline, " = ", line_value(model->language, headline.text, verdict->value).text);
        line_add(&headline, " ", result == RESULT_NEAR ? NULL : tone == TONE_GOOD ? "✅" : "❌");
    } else if (result == RESULT_UNSOLVABLE) {
        tone = TONE_GOOD;
    }
    if (verdict->points != 0)
        line_add(&headline, " ", line_format("%+" PRId64, verdict->points).text);
    Line message = line_of(verdict->message);
    if (verdict->saved.set && !verdict->saved.value)
        line_add(&message, " ", SAY(model->language, "term.not_saved").text);
    model_say(model, tone, headline.text, message.text);
    model->feedback.ends_hand = result == RESULT_CORRECT;
}

/* A right step joins its numbers, and the one that makes the target sends the whole answer. */
static void hear_step(Model *model, const Sum *sum, const Verdict *verdict)
{
    bool right = result_named(verdict->result) == RESULT_CORRECT;
    ExprStep step;
    Line headline = line_format("%s = %s %s", line_maths(model->language, sum->expr).text,
                                sum->value, right ? "✅" : "❌");
    if (sum->round != model->room.state.round)
        return;
    if (result_named(verdict->result) == RESULT_TOO_LATE)
        headline = line_of("");
    if (right && working_read(&model->working, sum->expr, &step) &&
        working_take(&model->working, &step))
        model_start_building(model);
    model_say(model, right ? TONE_GOOD : TONE_BAD, headline.text, verdict->message);
    Line answer = working_answer(&model->working);
    if (right && working_is_done(&model->working))
        session_request(&model->session,
                        (Message){.type = MESSAGE_SUBMIT, .submit = {sum->round, answer.text}});
    else if (right)
        announce(model, (News){.kind = NEWS_STEP});
}

static void hear_solution(Model *model, const Ok *ok)
{
    Line steps = {""};
    for (size_t i = 0; ok->method && i < ok->method->steps.count; i++)
        line_add(&steps, "; ", ok->method->steps.items[i]);
    Line headline =
        SAY(model->language, "term.last_answer", faces_of(model, &model->working.dealt.hand).text,
            line_maths(model->language, ok->solution).text);
    model_say(model, TONE_NEUTRAL, headline.text, line_maths(model->language, steps.text).text);
    model->feedback.ends_hand = true;
}

static void hear_hint(Model *model, const HintText *hint)
{
    Line headline = SAY(model->language, "term.hint");
    if (hint->points != 0)
        line_add(&headline, " ", line_format("(%+" PRId64 ")", hint->points).text);
    model_say(model, TONE_HINT, headline.text, hint->message);
}

static void hear_reply(Model *model, const Message *request, const Message *reply)
{
    announce(model, (News){.kind = NEWS_REPLY, .request = request, .reply = reply});
    if (reply->type == MESSAGE_VERDICT && request->type == MESSAGE_STEP)
        hear_step(model, &request->step, &reply->verdict);
    else if (reply->type == MESSAGE_VERDICT)
        hear_verdict(model, request, &reply->verdict);
    else if (reply->type == MESSAGE_ERROR)
        model_say(model, TONE_NEUTRAL, NULL, reply->error.message);
    else if (reply->type == MESSAGE_OK && reply->ok.hint)
        hear_hint(model, reply->ok.hint);
    else if (reply->type == MESSAGE_OK && reply->ok.solution)
        hear_solution(model, &reply->ok);
    else if (request->type == MESSAGE_SKIP && request->skip.round == model->room.state.round &&
             model->room.wall.round != request->skip.round && !model->solo)
        model_say(model, TONE_NEUTRAL, NULL, SAY(model->language, "term.voted").text);

    if ((request->type == MESSAGE_CLAIM || request->type == MESSAGE_LAST_STEP) &&
        reply->type != MESSAGE_OK)
        follow_claim(model);
}

static void hear_entry(Model *model, const Entry *entry)
{
    if (!attempts_merge(&model->room.attempts, entry))
        return;
    announce(model, (News){.kind = NEWS_ATTEMPT, .entry = entry});
    /* A claim that runs out answers no request, so it has no verdict. */
    if (entry->mine && !entry->expr && entry->round == model->room.state.round &&
        result_named(entry->result) == RESULT_CLAIM_FAILED)
        model_say(model, TONE_BAD, "❌", SAY(model->language, "term.claim.expired").text);
}

/* A hint that was paid for is shown even if its reply was lost, or went to another window. */
static void hear_you(Model *model, const SessionEvent *event)
{
    const You *you = &event->message->you;
    size_t known = model->you.round == you->round ? model->you.hints.count : 0;
    const HintText *latest =
        you->hints.count > known ? &you->hints.items[you->hints.count - 1] : NULL;
    if (latest && !you->solved && you->round == model->room.state.round &&
        model->room.phase == VIEW_ROUND &&
        !word_is(model->feedback.message.text, latest->message) &&
        !session_waiting(&model->session, MESSAGE_HINT))
        hear_hint(model, latest);
    model->you = *you;
    model->you_at = event->now;
    session_keep(event, &model->you_arena);
    if (model->you.name)
        text_clean(model->you.name, model->name, sizeof model->name);
}

static void hear_message(Model *model, const SessionEvent *event)
{
    const Message *message = event->message;
    switch (message->type) {
    case MESSAGE_WELCOME:
        model->player = message->welcome.player;
        text_clean(line_of(message->welcome.name).text, model->name, sizeof model->name);
        announce(model, (News){.kind = NEWS_WELCOME});
        return;
    case MESSAGE_HISTORY:
        for (size_t i = 0; i < message->history.entries.count; i++)
            hear_entry(model, &message->history.entries.items[i]);
        return;
    case MESSAGE_ERROR:
        model_say(model, TONE_NEUTRAL, NULL, message->error.message);
        return;
    case MESSAGE_STATE:
        hear_state(model, event);
        break;
    case MESSAGE_YOU:
        hear_you(model, event);
        break;
    case MESSAGE_END_CARD:
        model->end_card = message->end_card;
        session_keep(event, &model->end_card_arena);
        break;
    case MESSAGE_WALL:
    case MESSAGE_BOARD:
        room_view_keep(&model->room, event);
        break;
    default:
        return;
    }
    announce(model, (News){.kind = NEWS_SNAPSHOT});
}

static bool is_practice(const Message *request)
{
    return request && (request->type == MESSAGE_SOLO_DEAL || request->type == MESSAGE_SOLO_SUBMIT ||
                       request->type == MESSAGE_SOLO_HINT);
}

static void hear(void *owner, const SessionEvent *event)
{
    Model *model = owner;
    /* The server may answer `leave` by closing the link, which counts as a yes. */
    bool refused = event->message && event->message->type == MESSAGE_ERROR;
    if (event->request && event->request->type == MESSAGE_LEAVE && !refused) {
        model->left = true;
    } else if (is_practice(event->request)) {
        if (model->practice_listener)
            model->practice_listener(model->practice, event);
    } else if (event->message && event->request) {
        hear_reply(model, event->request, event->message);
    } else if (event->message) {
        hear_message(model, event);
    } else if (event->request) {
        model->naming = false;
        model_say(model, TONE_NEUTRAL, NULL, SAY(model->language, "term.lost").text);
    } else if (!model->left) {
        announce(model, (News){.kind = NEWS_OFFLINE});
    }
}

Model *model_new(const Hello *hello, uint64_t seed)
{
    Model *model = memory_new(1, sizeof *model);
    rng_seed_number(&model->rng, seed);
    session_init(&model->session, hello, rng_next(&model->rng), hear, model);
    model->language = words_language(hello->language);
    return model;
}

void model_free(Model *model)
{
    session_free(&model->session);
    room_view_free(&model->room);
    arena_free(&model->you_arena);
    arena_free(&model->end_card_arena);
    free(model);
}
