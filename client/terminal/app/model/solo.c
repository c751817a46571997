/* Turns the rules of practice into a match's messages. The score is the number of hands solved. */
#include "client/terminal/app/model/solo.h"

#include "common/coach/hint.h"
#include "protocol/cards.h"

struct Solo {
    Model *model;
    DealRules rules;
    Rng rng;
    Study study;
    Practice practice;
    int64_t round, seq, score, hints, now;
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
                   .hints = true,
                   .preview = true};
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
    if (!deal_hands(&solo->rules, &solo->rng, practice->dealt.items, practice->dealt.count, &study,
                    1, NULL))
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
    draw_hand(solo);
    open_round(solo);
    send_snapshot(solo);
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
    send_verdict(solo, request->id, result, judgement.phrase, value);
    record(solo, result, expr, value);
    send_snapshot(solo);
}

static void give_up(Solo *solo, RequestId id)
{
    bool solvable = solo->study.solvable;
    send_verdict(solo, id, solvable ? RESULT_KEEP_TRYING : RESULT_UNSOLVABLE,
                 practice_give_up(solvable), NULL);
    if (solvable)
        return;
    record(solo, RESULT_UNSOLVABLE, NULL, NULL);
    deal_next(solo);
}

static void give_hint(Solo *solo, const Message *request)
{
    int level = practice_hint_level(++solo->hints);
    Phrase hint = hint_give(&solo->study.puzzle, request->hint.expr, level);
    Line message = line_say(solo->model->language, hint);
    HintText text = {.message = message.text, .level = level};
    send_message(solo, (Message){.type = MESSAGE_OK, .id = request->id, .ok = {.hint = &text}});
}

static void answer(Solo *solo, const Message *request)
{
    switch (request->type) {
    case MESSAGE_HELLO:
        send_message(solo, (Message){.type = MESSAGE_WELCOME,
                                     .welcome = {.version = PROTOCOL_VERSION, .room = ""}});
        send_snapshot(solo);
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
        if (request->type == MESSAGE_SKIP)
            deal_next(solo);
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
    solo->rules = practice_rules(rules->topic, rules->target, rules->solvable, rules->dots);
    rng_seed_number(&solo->rng, seed);
    if (rules->first.hand.count > 0) {
        Puzzle first = deal_own_hand(rules->topic, &rules->first, rules->target);
        study_puzzle(&first, &solo->study);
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

void solo_free(Solo *solo)
{
    if (!solo)
        return;
    model_free(solo->model);
    practice_free(&solo->practice);
    free(solo);
}

Model *solo_model(Solo *solo)
{
    return solo->model;
}
