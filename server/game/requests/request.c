#include "server/game/requests/request.h"

#include "common/text/name.h"
#include "protocol/cards.h"
#include "server/game/flow/presence.h"
#include "server/game/people/link.h"
#include "server/game/people/roster.h"
#include "server/game/rules/attempt.h"
#include "server/game/state/job.h"

typedef struct Asked {
    Query query; /* first, so that a Query * leads back here */
    LinkId link;
} Asked;

void request_ok_with(Request *request, Ok ok)
{
    link_send(request->game, request->link, &(Message){MESSAGE_OK, request->message.id, .ok = ok});
}

void request_ok(Request *request)
{
    request_ok_with(request, (Ok){0});
}

Ok request_hands(Request *request, DealtHand *hands)
{
    const Job *job = request->job;
    const Puzzle *first = &job->studies.items[0].puzzle;
    char *operators = arena_new(&request->arena, OPERATORS_TEXT_SIZE, 1);
    for (size_t i = 0; i < job->studies.count; i++) {
        const Puzzle *puzzle = &job->studies.items[i].puzzle;
        hands[i].cards = cards_to_wire(&puzzle->hand, &request->arena);
        hands[i].faces = cards_faces_to_wire(&puzzle->hand, &request->arena);
        hands[i].target = SOME_INT(puzzle->target);
    }
    return (Ok){.hands = {hands, job->studies.count},
                .level = job_level_of(job, 0),
                .target = SOME_INT(first->target),
                .edition = edition_info(first->edition)->name,
                .operators = operators_format(first->rules.banned, operators)};
}

void request_verdict(Request *request, Verdict verdict)
{
    link_send(request->game, request->link,
              &(Message){MESSAGE_VERDICT, request->message.id, .verdict = verdict});
}

void request_refuse(Request *request, Code code, Phrase why)
{
    link_send_error(request->game, request->link, request->message.id, code, &why);
    if (request->link->role == ROLE_STRANGER)
        presence_close(request->game, request->link);
}

void request_await(Request *request, Job *job)
{
    job->asker = request->link;
    request->awaiting = true;
    job_start(request->game, job);
}

const char *request_say(Request *request, Phrase phrase)
{
    char text[WORDS_TEXT_SIZE];
    words_say(request->link->language, &phrase, text, sizeof text);
    return arena_copy_text(&request->arena, text);
}

void request_remark(Request *request, Result result, Phrase message)
{
    request_verdict(request, (Verdict){.result = result_name(result),
                                       .message = request_say(request, message)});
}

/* NULL once the request has been refused. */
static Query *ask(Request *request)
{
    Game *game = request->game;
    if (game->queries.count >= QUERIES_MAX) {
        request_refuse(request, CODE_SLOW_DOWN, PHRASE("error.slow_down"));
        return NULL;
    }
    Asked *asked = memory_new(1, sizeof *asked);
    asked->link = request->link->id;
    asked->query = (Query){
        .request = request->message,
        .language = request->link->language,
        .room = request->room->id,
        .arena = request->arena,
    };
    request->arena = (Arena){0};
    ARRAY_PUSH(game->queries, asked);
    outbox_query(&game->outbox, &asked->query);
    return &asked->query;
}

void request_ask_store(Request *request)
{
    ask(request);
}

void request_ok_when_wiped(Request *request)
{
    request->message.type = MESSAGE_ERASE; /* which the store only acknowledges, after the scrub */
    if (request->game->queries.count < QUERIES_MAX && !request->game->outbox.failing)
        ask(request);
    else
        request_ok(request);
}

void request_recall(Request *request, int64_t round, uint64_t digest)
{
    Query *query = ask(request);
    if (query == NULL)
        return;
    query->player = request->seat->id;
    query->round = round;
    query->digest = digest;
}

static void asked_free(Asked *asked)
{
    packet_release(asked->query.reply);
    arena_free(&asked->query.arena);
    free(asked);
}

bool request_take_answer(Game *game, Query *query, Request *request)
{
    Asked *asked = (Asked *)query;
    Link *link = link_find(game, asked->link);
    ARRAY_REMOVE(game->queries, asked);
    *request = (Request){game, link, .message = query->request, .arena = query->arena,
                         .idle = query->idle};
    query->arena = (Arena){0};
    if (link != NULL && query->reply != NULL)
        outbox_send(&game->outbox, asked->link, query->reply);
    else if (link != NULL && query->recalled != NULL)
        request_verdict(request, attempt_verdict(query->recalled));
    else
        request->not_stored = link != NULL;
    asked_free(asked);
    return request->not_stored;
}

void request_free_queries(Game *game)
{
    for (size_t i = 0; i < game->queries.count; i++)
        asked_free(game->queries.items[i]);
    free(game->queries.items);
}

bool request_check_range(Request *request, const char *field, int64_t value, int least, int most)
{
    if (value >= least && value <= most)
        return true;
    request_refuse(request, CODE_BAD_MESSAGE, PHRASE("error.range", field, least, most));
    return false;
}

bool request_read_hand(Request *request, Edition edition, GivenHand given, ListedHand *out)
{
    Phrase why;
    *out = (ListedHand){.has_target = given.target.set, .target = given.target.value};
    if (cards_read(given.cards, given.faces, &out->hand, &why) &&
        puzzle_check_hand(edition, &out->hand, &why) &&
        (!out->has_target || puzzle_check_target(edition, out->target, &why)))
        return true;
    request_refuse(request, CODE_BAD_MESSAGE, why);
    return false;
}

bool request_read_difficulty(Request *request, const char *word, int *difficulty)
{
    const SettingInfo *info = settings_find("difficulty");
    *difficulty = word == NULL ? DIFFICULTY_MIXED : settings_choice(info, word);
    if (*difficulty < 0)
        request_refuse(request, CODE_BAD_MESSAGE,
                       PHRASE("error.choice", info->name, info->choices));
    return *difficulty >= 0;
}

const char *request_read_name(Request *request, const char *raw)
{
    char name[NAME_SIZE];
    NameStatus status = name_clean(raw, name);
    if (status == NAME_OK)
        return arena_copy_text(&request->arena, name);
    request_refuse(request, CODE_BAD_NAME, name_refusal(status));
    return NULL;
}

bool request_read_label(Request *request, const char *raw, const char **label)
{
    char text[NAME_SIZE];
    bool empty = name_clean(raw, text) == NAME_EMPTY;
    if (raw != NULL)
        *label = empty ? NULL : request_read_name(request, raw);
    return empty || *label != NULL;
}

AttemptFact request_judged(Request *request, const Puzzle *puzzle, const Judgement *judgement,
                           bool diagnose)
{
    char text[EXPR_TEXT_SIZE];
    AttemptFact fact = {
        .result = judge_result_name(judgement->result),
        .message = request_say(request, diagnose ? judgement->phrase : judgement->plain),
        .slip = judgement->slip != SLIP_NONE ? slip_name(judgement->slip) : NULL,
    };
    if (judgement->result >= JUDGE_DIV_ZERO) {
        expr_print_grouped(&judgement->expr, text, sizeof text);
        fact.expr = arena_copy_text(&request->arena, text);
    }
    if (judgement->has_value) {
        fraction_format(judgement->value, text);
        fact.value = arena_copy_text(&request->arena, text);
    }
    if (judgement->result == JUDGE_CORRECT)
        fact.method = study_method_key(puzzle, &judgement->expr);
    return fact;
}

Roster *request_need_roster(Request *request, int64_t id)
{
    Roster *roster = roster_with_id(request->game, id);
    if (roster == NULL)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_roster"));
    return roster;
}

bool request_find_roster(Request *request, int64_t id, Roster **roster)
{
    *roster = id != 0 ? request_need_roster(request, id) : NULL;
    return id == 0 || *roster != NULL;
}
