/* A request on its way to its one reply. Every handler ends in exactly one of the calls below. */
#ifndef RACE24_SERVER_GAME_REQUESTS_REQUEST_H
#define RACE24_SERVER_GAME_REQUESTS_REQUEST_H

#include "common/maths/judge.h"
#include "server/game/state/job.h"

struct Request {
    Game *game;
    Link *link;
    Room *room;
    Seat *seat; /* a player's */
    Message message;
    Arena arena;     /* the message's; handlers may use it for the reply */
    Job *job;        /* NULL; or, when the handler is called again, the finished job */
    bool not_stored; /* the handler is called again, as the store left the reply to it */
    Idle idle;       /* the store's answer to an `erase_old` */
    bool awaiting;
    size_t size;
    Request *next;
};

void request_ok(Request *request);
void request_ok_with(Request *request, Ok ok);
void request_verdict(Request *request, Verdict verdict);
void request_refuse(Request *request, Code code, Phrase why);

/* A reply with the hands that the request's job found. The caller has filled in the rest of each.
 */
Ok request_hands(Request *request, DealtHand *hands);

/* Runs the job, and then the handler again from the top: the room may have changed meanwhile.
 * The link's later requests wait, so they keep their order. */
void request_await(Request *request, Job *job);

/* Leaves the reply to the store. */
void request_ask_store(Request *request);

/* Says `ok` once the store has wiped what the request has deleted, or as much of it as it can now.
 */
void request_ok_when_wiped(Request *request);

/* Has the store look for an answer that this one repeats, and gives its verdict again. */
void request_recall(Request *request, int64_t round, uint64_t digest);

/* Gives back the request that asked, whose arena the caller frees. True if it is still to be
 * answered. */
bool request_take_answer(Game *game, Query *query, Request *request);
void request_free_queries(Game *game);

/* A phrase in the asker's language, which lasts as long as the request. */
const char *request_say(Request *request, Phrase phrase);

/* The judge's findings as an attempt with no points, whose texts last as long as the request.
 * With `diagnose`, the message names the kind of slip. */
AttemptFact request_judged(Request *request, const Puzzle *puzzle, const Judgement *judgement,
                           bool diagnose);

/* A verdict that is recorded nowhere. */
void request_remark(Request *request, Result result, Phrase message);

typedef struct {
    IntList cards;
    TextList faces;
    OptInt target;
} GivenHand;

/* These check a field. If it is bad they refuse the request, and return false or NULL. */
bool request_check_range(Request *request, const char *field, int64_t value, int least, int most);
bool request_read_hand(Request *request, Edition edition, GivenHand given, ListedHand *out);
bool request_read_difficulty(Request *request, const char *word, int *difficulty);
bool request_find_roster(Request *request, int64_t id, Roster **roster); /* 0 finds NULL */
Roster *request_need_roster(Request *request, int64_t id);
const char *request_read_name(Request *request, const char *raw);

/* An id or a group, cleaned as a name is. For NULL it leaves `*label`, and for "" makes it NULL. */
bool request_read_label(Request *request, const char *raw, const char **label);

#endif
