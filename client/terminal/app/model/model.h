/* A player's client with no I/O: messages, intents and time go in, and messages come out through
 * `session`, which its driver runs as session.h describes. It judges nothing: it keeps what the
 * server sent and what the player is building. Others may read its fields. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_MODEL_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_MODEL_H

#include "client/terminal/app/model/room_view.h"
#include "client/terminal/app/model/working.h"
#include "common/maths/builder.h"
#include "common/text/name.h"

enum { MODEL_ANSWER_MAX_BYTES = 3900, MODEL_STEP_SIZE = 32 };

typedef enum { TONE_NONE, TONE_NEUTRAL, TONE_GOOD, TONE_BAD, TONE_HINT } Tone;

/* The latest thing said to the player: "1+2+3*4 = 15 ❌", then "Brackets would change it". */
typedef struct {
    Tone tone;
    Line headline, message;
    bool lingers;   /* typing does not remove it */
    bool ends_hand; /* it is a right answer's, or shows the solution */
} Feedback;

/* What has been typed that the expression does not show. */
typedef struct {
    int64_t number;    /* the latest run of digits, cards or not */
    bool after_equals; /* what follows is the result, and no part of the expression */
} Typing;

typedef enum {
    NEWS_WELCOME,
    NEWS_OFFLINE,
    NEWS_SNAPSHOT, /* `state`, `you`, `wall`, `board` or `end_card` */
    NEWS_ATTEMPT,  /* `entry` is new */
    NEWS_REPLY,    /* `reply` answers `request` */
    NEWS_FEEDBACK,
    NEWS_STEP, /* a step has been taken, and there is more to do */
} NewsKind;

typedef struct {
    NewsKind kind;
    const Entry *entry;
    const Message *request, *reply;
} News;

/* It must not call the model. */
typedef void ModelObserver(void *context, const News *news);

typedef struct {
    Session session;
    RoomView room;
    You you;
    EndCard end_card; /* of the match that it names */
    int64_t player;
    char name[NAME_SIZE];
    Language language;
    bool solo;  /* its peer is a Solo */
    bool moved; /* to another table, with this hand */
    bool left;  /* the player has given up the seat */

    Working working; /* the hand as dealt and, with `sums` on, the steps taken */
    Builder builder; /* on the numbers that those have left */
    bool checked; /* the expression has been sent: a sign or Undo goes on, a card starts afresh */
    bool naming;  /* buzzer rule: typing goes to `step` */
    bool summing; /* typing goes to `step` too, as the result of `sum` */
    char step[MODEL_STEP_SIZE], sum[EXPR_STEP_SIZE];
    Feedback feedback;

    int64_t acted_at;        /* set by the owner before each intent */
    ModelObserver *observer; /* optional, and set by the owner */
    void *context;
    SessionListener *practice_listener; /* optional: it hears what became of `solo_*` requests */
    void *practice;

    Typing typing;
    int64_t you_at;
    int64_t swapped_at; /* when a new hand last took an open one's place */
    Arena you_arena, end_card_arena;
    Rng rng;
} Model;

/* `hello` gives the name, room, token and language. */
Model *model_new(const Hello *hello, uint64_t seed);
void model_free(Model *model);

/* Whether the player has cards to work on. */
bool model_is_playing(const Model *model);
bool model_has_solved(const Model *model);
bool model_holds_claim(const Model *model);

/* What can be said in the player's praise, once the match is over; or NULL. */
const EndCard *model_end_card(const Model *model);

/* Whether the match leaves the player free to practise. */
bool model_may_practise(const Model *model);

/* In a sprint: whether the player has had all their hands, or is waiting for the next. */
bool model_has_finished(const Model *model);
bool model_awaits_hand(const Model *model);

/* What a player who is stuck in a sprint is offered by now, and when that next changes. */
typedef enum { OFFER_NONE, OFFER_HINT, OFFER_SOLUTION } Offer;
Offer model_offer(const Model *model, int64_t now, int64_t *changes_at);

/* Starts a new expression on the numbers that the steps have left. */
void model_start_building(Model *model);

/* As room_view_time_left, but with this player's own extra time. */
int64_t model_time_left(const Model *model, int64_t now);

void model_say(Model *model, Tone tone, const char *headline, const char *message);

#endif
