/* The stand-alone dealer and judge. Its score is the number of hands solved. */
#include "client/terminal/app/model/solo.h"

#include "common/coach/deal.h"
#include "common/coach/hint.h"
#include "common/coach/methods.h"
#include "common/maths/judge.h"
#include "protocol/cards.h"

enum { SOLO_CARDS = 4, SOLO_LOWEST = 1, SOLO_HIGHEST = 9 };

struct Solo {
    Model *model;
    SoloRules rules;
    Rng rng;
    Study study;
    ARRAY(uint64_t) dealt; /* the hand_key of each hand so far */
    ARRAY(uint64_t) found; /* the method_key of each right answer to this hand */
    int64_t round, seq, score, now;
    int hints;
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
    bool solved = solo->found.count > 0;
    /* Dots would tell that the hand is solvable, and take the point out of Give Up. */
    bool show_dots = solo->rules.solvable || solo->rules.dots > 0 || solved;
    State state = {.phase = "round",
                   .round = solo->round,
                   .turn = solo->round,
                   .cards = cards_to_wire(&study->puzzle.hand, &arena),
                   .target = study->puzzle.target,
                   .players = 1,
                   .solved = solved,
                   .dots = show_dots ? study->dots : 0,
                   .hints = true,
                   .preview = true};
    int64_t unfound = study->method_count - (int64_t)solo->found.count;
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
    const SoloRules *wanted = &solo->rules;
    DealRules rules = {.size = SOLO_CARDS,
                       .lowest = SOLO_LOWEST,
                       .highest = SOLO_HIGHEST,
                       .target = wanted->target,
                       .dots = wanted->dots,
                       .fractions = wanted->dots == 0 || wanted->dots == 3,
                       .unchecked = !wanted->solvable && wanted->dots == 0};
    Study study;
    bool repeats = false;
    if (!deal_hands(&rules, &solo->rng, solo->dealt.items, solo->dealt.count, &study, 1, &repeats))
        return false;
    if (repeats)
        solo->dealt.count = 0;
    solo->study = study;
    return true;
}

static void open_round(Solo *solo)
{
    ARRAY_PUSH(solo->dealt, hand_key(&solo->study.puzzle.hand));
    solo->round++;
    solo->found.count = 0;
    solo->hints = 0;
}

static void deal_next(Solo *solo)
{
    const Study *study = &solo->study;
    Arena arena = {0};
    Method easiest = {.expr = study->methods[0].text};
    Wall wall = {.round = solo->round,
                 .cards = cards_to_wire(&study->puzzle.hand, &arena),
                 .methods = {&easiest, study->listed > 0}};
    if (solo->found.count == 0)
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

/* Counts a right answer, and returns what to say of it. */
static Phrase count_method(Solo *solo, const Judgement *judgement)
{
    uint64_t key = method_key(&judgement->expr);
    for (size_t i = 0; i < solo->found.count; i++)
        if (solo->found.items[i] == key)
            return PHRASE("term.solo.same_method");
    ARRAY_PUSH(solo->found, key);
    if (solo->found.count > 1)
        return PHRASE("term.solo.new_method");
    solo->score++;
    return judgement->phrase;
}

static void judge(Solo *solo, const Message *request)
{

    const char *expr = request->submit.expr;
    Judgement judgement = judge_answer(&solo->study.puzzle, expr);
    Result result = judgement.result == JUDGE_TOO_LARGE
                        ? RESULT_INVALID
                        : result_named(judge_result_name(judgement.result));
    char text[FRACTION_TEXT_SIZE];
    const char *value = judgement.has_value ? text : NULL;
    if (value)
        fraction_format(judgement.value, text);
    Phrase phrase = result == RESULT_CORRECT ? count_method(solo, &judgement) : judgement.phrase;
    send_verdict(solo, request->id, result, phrase, value);
    record(solo, result, expr, value);
    send_snapshot(solo);
}

static void give_up(Solo *solo, RequestId id)
{
    if (solo->study.solvable) {
        send_verdict(solo, id, RESULT_KEEP_TRYING, PHRASE("term.solo.keep_trying"), NULL);
        return;
    }
    send_verdict(solo, id, RESULT_UNSOLVABLE, PHRASE("term.solo.unsolvable"), NULL);
    record(solo, RESULT_UNSOLVABLE, NULL, NULL);
    deal_next(solo);
}

static void give_hint(Solo *solo, const Message *request)
{
    solo->hints += solo->hints < HINT_LEVELS;
    Phrase hint = hint_give(&solo->study.puzzle, request->hint.expr, solo->hints);
    Line message = line_say(solo->model->language, hint);
    HintText text = {.message = message.text, .level = solo->hints};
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

Solo *solo_new(const SoloRules *rules, Language language, uint64_t seed)
{
    Solo *solo = memory_new(1, sizeof *solo);
    solo->rules = *rules;
    rng_seed_number(&solo->rng, seed);
    if (rules->first.count > 0) {
        Puzzle first = puzzle_make(EDITION_CLASSIC, &rules->first, rules->target);
        study_puzzle(&first, &solo->study);
    } else if (!draw_hand(solo)) {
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
    free(solo->dealt.items);
    free(solo->found.items);
    free(solo);
}

Model *solo_model(Solo *solo)
{
    return solo->model;
}
