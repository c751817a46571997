/* Turns the rules of practice into a match's messages. The score is the number of hands solved. */
#include "client/terminal/app/model/solo.h"

#include <string.h>

#include "common/coach/hint.h"
#include "common/coach/ladder.h"
#include "protocol/cards.h"

struct Solo {
    Model *model;
    DealRules rules;
    int level;
    Rng rng;
    Study study;
    Practice practice;
    int64_t round, seq, score, hints, now;
    int64_t called; /* the last round with a Give Up, which is listed once */
    bool sums;
    bool daily; /* this is the hand of the day, which can be solved */
    bool given; /* the user chose these cards, so they may be impossible */

    Model *seat;       /* NULL: there is no server */
    bool counts;       /* the server dealt this hand */
    bool awaits_hand;  /* from the server */
    RequestId skip_id; /* of a request that is answered when that comes */
};

static void send_message(Solo *solo, Message message)
{
    Packet *packet = codec_encode(&message);
    session_receive(&solo->model->session, (Bytes){packet->bytes, packet->size}, solo->now);
    packet_release(packet);
}

static void send_snapshot(Solo *solo)
{
    const Study *study = &solo->study;
    Arena arena = {0};
    char operators[OPERATORS_TEXT_SIZE];
    bool solved = solo->practice.found.count > 0;
    State state = {.phase = "round",
                   .round = solo->round,
                   .turn = solo->round,
                   .cards = cards_to_wire(&study->puzzle.hand, &arena),
                   .faces = cards_faces_to_wire(&study->puzzle.hand, &arena),
                   .edition = edition_info(study->puzzle.edition)->name,
                   .operators = operators_format(study->puzzle.rules.banned, operators),
                   .target = study->puzzle.target,
                   .players = 1,
                   .solved = solved,
                   .dots = practice_dots(&solo->rules, study),
                   .decoys = (solo->rules.unchecked && !solo->daily) || solo->given,
                   .hints = true,
                   .preview = !solo->sums,
                   .sums = solo->sums,
                   .own_hands = solo->level > 0};
    int64_t unfound = study->method_count - (int64_t)solo->practice.found.count;
    You you = {.score = solo->score,
               .solved = solved,
               .round = solo->round,
               .bonuses_left = solved && unfound > 0 ? unfound : 0};
    send_message(solo, (Message){.type = MESSAGE_STATE, .state = state});
    send_message(solo, (Message){.type = MESSAGE_YOU, .you = you});
    arena_free(&arena);
}

/* Keeps the old hand if no other turns up. */
static bool draw_hand(Solo *solo)
{
    const Practice *practice = &solo->practice;
    Study study;
    const uint64_t *avoid = practice->dealt.items;
    size_t count = practice->dealt.count;
    if (solo->level > 0
            ? !ladder_deal(&solo->rules, solo->level, &solo->rng, avoid, count, &study, 1)
            : !deal_hands(&solo->rules, &solo->rng, avoid, count, &study, 1, NULL))
        return false;
    solo->study = study;
    return true;
}

static void open_round(Solo *solo)
{
    practice_note_deal(&solo->practice, &solo->study.puzzle.hand);
    solo->round++;
    solo->practice.found.count = 0;
    solo->hints = 0;
}

static void show_new_hand(Solo *solo)
{
    open_round(solo);
    solo->given = solo->daily = false;
    if (solo->skip_id.set)
        send_message(solo, (Message){.type = MESSAGE_OK, .id = solo->skip_id});
    solo->skip_id.set = false;
    send_snapshot(solo);
}

static bool ask_server(const Solo *solo, Message request)
{
    return solo->seat && solo->seat->session.status == SESSION_ONLINE &&
           session_request(&solo->seat->session, request);
}

static bool ask_for_hand(Solo *solo)
{
    if (!solo->seat)
        return false;
    const State *room = &solo->seat->room.state;
    SoloDeal deal = {true, .edition = room->edition, .operators = room->operators,
                     .at_level = true};
    solo->awaits_hand = ask_server(solo, (Message){.type = MESSAGE_SOLO_DEAL, .solo_deal = deal});
    return solo->awaits_hand;
}

static void hear_server(void *owner, const SessionEvent *event)
{
    Solo *solo = owner;
    if (event->request->type != MESSAGE_SOLO_DEAL || !solo->awaits_hand ||
        session_waiting(&solo->seat->session, MESSAGE_SOLO_DEAL))
        return;
    const Ok *ok =
        event->message && event->message->type == MESSAGE_OK ? &event->message->ok : NULL;
    const DealtHand *dealt = ok && ok->hands.count > 0 ? ok->hands.items : NULL;
    Hand hand;
    solo->awaits_hand = false;
    solo->counts = dealt && cards_read(dealt->cards, dealt->faces, &hand, NULL) &&
                   puzzle_check_hand(solo->rules.topic.edition, &hand, NULL);
    if (solo->counts) {
        Puzzle puzzle = puzzle_of_topic(solo->rules.topic, &hand,
                                        ok->target.set ? ok->target.value : PRACTICE_TARGET);
        study_puzzle(&puzzle, &solo->study);
    } else {
        draw_hand(solo);
    }
    show_new_hand(solo);
}

/* The server judges by the same rules, so its reply is not waited for. */
static void report_work(const Solo *solo, MessageType type, const char *expr)
{
    const State *state = &solo->model->room.state;
    SoloWork work = {.expr = expr,
                     .faces = state->faces,
                     .target = SOME_INT(state->target),
                     .edition = state->edition,
                     .operators = state->operators};
    if (solo->counts)
        ask_server(solo, (Message){.type = type, .solo_submit = work});
}

static void deal_next(Solo *solo)
{
    const Study *study = &solo->study;
    Arena arena = {0};
    Method easiest = {.expr = study->methods[0].text};
    Wall wall = {.round = solo->round,
                 .cards = cards_to_wire(&study->puzzle.hand, &arena),
                 .faces = cards_faces_to_wire(&study->puzzle.hand, &arena),
                 .methods = {&easiest, study->listed > 0}};
    if (solo->practice.found.count == 0)
        send_message(solo, (Message){.type = MESSAGE_WALL, .wall = wall});
    arena_free(&arena);
    solo->counts = false;
    if (ask_for_hand(solo))
        return;
    draw_hand(solo);
    show_new_hand(solo);
}

static void record(Solo *solo, Result result, const char *expr, const char *value)
{
    Entry entry = {.seq = ++solo->seq,
                   .round = solo->round,
                   .result = result_name(result),
                   .expr = expr,
                   .value = value,
                   .mine = true};
    send_message(solo, (Message){.type = MESSAGE_HISTORY, .history = {{&entry, 1}}});
}

static void send_verdict(Solo *solo, RequestId id, Result result, Phrase phrase, const char *value)
{
    Line message = line_say(solo->model->language, phrase);
    Verdict verdict = {.result = result_name(result), .message = message.text, .value = value};
    send_message(solo, (Message){.type = MESSAGE_VERDICT, .id = id, .verdict = verdict});
}

static void judge(Solo *solo, const Message *request)
{
    const char *expr = request->submit.expr;
    bool was_solved = solo->practice.found.count > 0;
    Judgement judgement = practice_judge(&solo->practice, &solo->study.puzzle, expr);
    Result result = result_named(judge_result_name(judgement.result));
    solo->score += result == RESULT_CORRECT && !was_solved;
    char text[FRACTION_TEXT_SIZE];
    const char *value = judgement.has_value ? text : NULL;
    if (value)
        fraction_format(judgement.value, text);
    report_work(solo, MESSAGE_SOLO_SUBMIT, expr);
    send_verdict(solo, request->id, result, judgement.phrase, value);
    record(solo, result, expr, value);
    send_snapshot(solo);
}

static void judge_step(Solo *solo, const Message *request)
{
    const Sum *sum = &request->step;
    ExprStep step;
    Card said;
    if (!judge_read_step(&solo->study.puzzle, sum->expr, &step) ||
        hand_parse_face(sum->value, strlen(sum->value), &said) != HAND_OK)
        send_verdict(solo, request->id, RESULT_INVALID, PHRASE("game.not_a_value"), NULL);
    else if (fraction_equal(said.value, step.result))
        send_verdict(solo, request->id, RESULT_CORRECT, PHRASE("game.step_right"), NULL);
    else
        send_verdict(solo, request->id, RESULT_WRONG_VALUE, PHRASE("game.step_wrong"), NULL);
}

static void give_up(Solo *solo, RequestId id)
{
    bool solvable = solo->study.solvable;
    if (practice_has_solved(&solo->practice, &solo->study.puzzle)) {
        send_verdict(solo, id, RESULT_ALREADY_SOLVED, PHRASE("game.already_solved"), NULL);
        return;
    }
    Result result = solvable ? RESULT_KEEP_TRYING : RESULT_UNSOLVABLE;
    send_verdict(solo, id, result, practice_give_up(solvable), NULL);
    if (solo->called != solo->round)
        record(solo, result, NULL, NULL);
    solo->called = solo->round;
    if (!solvable)
        deal_next(solo);
}

static void give_hint(Solo *solo, const Message *request)
{
    int level = practice_hint_level(++solo->hints);
    Phrase hint = hint_give(&solo->study.puzzle, request->hint.expr, level).phrase;
    Line message = line_say(solo->model->language, hint);
    report_work(solo, MESSAGE_SOLO_HINT, request->hint.expr);
    HintText text = {.message = message.text, .level = level};
    send_message(solo, (Message){.type = MESSAGE_OK, .id = request->id, .ok = {.hint = &text}});
}

static void answer(Solo *solo, const Message *request)
{
    switch (request->type) {
    case MESSAGE_HELLO:
        send_message(solo, (Message){.type = MESSAGE_WELCOME,
                                     .welcome = {.version = PROTOCOL_VERSION, .room = ""}});
        if (!solo->awaits_hand)
            send_snapshot(solo);
        break;
    case MESSAGE_STEP:
        judge_step(solo, request);
        break;
    case MESSAGE_SKIP:
        solo->skip_id = request->id;
        deal_next(solo);
        break;
    case MESSAGE_SUBMIT:
        judge(solo, request);
        break;
    case MESSAGE_GIVE_UP:
        give_up(solo, request->id);
        break;
    case MESSAGE_HINT:
        give_hint(solo, request);
        break;
    default:
        send_message(solo, (Message){.type = MESSAGE_OK, .id = request->id});
    }
}

void solo_serve(Solo *solo, int64_t now)
{
    Session *session = &solo->model->session;
    solo->now = now;
    Packet *packet = NULL;
    for (SessionOrder order; (order = session_next(session, now, &packet)) != SESSION_WAIT;) {
        if (order == SESSION_OPEN)
            session_connected(session, now);
        if (order != SESSION_SEND)
            continue;
        Arena arena = {0};
        Message request;
        codec_decode(packet->bytes, packet->size, &arena, &request);
        answer(solo, &request);
        arena_free(&arena);
        packet_release(packet);
    }
}

Solo *solo_new(const SoloRules *rules, Language language, uint64_t seed, Phrase *why)
{
    Solo *solo = memory_new(1, sizeof *solo);
    solo->rules = practice_rules(rules->topic, rules->target, rules->solvable || rules->level != 0,
                                 rules->dots);
    solo->sums = rules->sums;
    solo->level = rules->level;
    rng_seed_number(&solo->rng, seed);
    if (rules->day != 0) {
        Rng rng;
        DealRules daily = practice_daily(rules->day, &rng);
        deal_hands(&daily, &rng, NULL, 0, &solo->study, 1, NULL);
        solo->daily = true;
    } else if (rules->first.hand.count > 0) {
        Puzzle first = deal_own_hand(rules->topic, &rules->first, rules->target);
        study_puzzle(&first, &solo->study);
        solo->given = true;
    } else if (!draw_hand(solo)) {
        if (why)
            *why = deal_explain(&solo->rules);
        free(solo);
        return NULL;
    }
    open_round(solo);
    Hello hello = {.language = words_language_tag(language)};
    solo->model = model_new(&hello, rng_next(&solo->rng));
    solo->model->solo = true;
    session_lift_limit(&solo->model->session);
    return solo;
}

Solo *solo_for_seat(Model *seat, uint64_t seed)
{
    const State *state = &seat->room.state;
    bool has_level = seat->you.level >= LEVEL_LEAST && seat->you.level <= LEVEL_MOST;
    SoloRules rules = {.target = PRACTICE_TARGET,
                       .solvable = true,
                       .topic = room_view_topic(state),
                       .sums = state->sums,
                       .level = has_level ? (int)seat->you.level : 0};
    Solo *solo = solo_new(&rules, seat->language, seed, NULL);
    if (!solo)
        return NULL;
    solo->seat = seat;
    seat->practice_listener = hear_server;
    seat->practice = solo;
    solo->round -= ask_for_hand(solo); /* its hand will be the first */
    return solo;
}

void solo_free(Solo *solo)
{
    if (!solo)
        return;
    if (solo->seat)
        solo->seat->practice_listener = NULL;
    model_free(solo->model);
    practice_free(&solo->practice);
    free(solo);
}

Model *solo_model(Solo *solo)
{
    return solo->model;
}
