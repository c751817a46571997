/* What the game asks the store to remember, and is rebuilt from after a restart. A fact is a
 * whole row: a later one with the same key replaces it. Numbers that name things start at 1, and
 * 0 means none. Times are milliseconds since 1970. A text marked ? may be NULL. */
#ifndef RACE24_SERVER_GAME_STATE_FACTS_H
#define RACE24_SERVER_GAME_STATE_FACTS_H

#include "common/base/memory.h"
#include "common/text/words.h"
#include "protocol/codec.h"

typedef struct {
    int64_t id; /* key */
    const char *title;
    bool archived, short_names;
    const char *last_game; /* ? settings_to_text */
} RosterFact;

typedef struct {
    const char *title;    /* key */
    const char *settings; /* ? settings_to_text; NULL deletes it */
} GameFact;

/* A Skill of common/coach/skill.h. All zeros: nothing is known yet. */
typedef struct {
    int64_t standing, best, owed_ms, hands;
    bool fixed;
} SkillFact;

/* What a pupil keeps from match to match for their own pleasure. No report counts it. */
typedef struct {
    int64_t avatar;      /* as in protocol/avatar.h */
    int64_t most_solved; /* hands in one match */
    int64_t best_match;  /* in which that beat an earlier best */
} Keepsakes;

typedef struct {
    int64_t id; /* key */
    int64_t roster;
    const char *name;
    const char *school_id, *group; /* ? */
    bool listed;                   /* false once a newer list has left the pupil out */
    int64_t more_seconds, rating;
    SkillFact skill;
    Keepsakes keepsakes;
    const char *shown_as; /* ? */
} PupilFact;

typedef struct {
    int64_t id; /* key */
    const char *code;
    const char *title;    /* ? */
    const char *settings; /* settings_to_text */
    int64_t roster;
    int64_t match;                /* the one on show, running or over */
    int64_t last_round, last_seq; /* outlive the rows that they counted */
    bool locked, closed;
} RoomFact;

typedef struct {
    int64_t id; /* key; `player` elsewhere */
    int64_t room, pupil;
    const char *name, *token;
    const char *status; /* active, released, removed or retired. Or discarded, which is stored as
                         * retired, once the seat has been taken out of the room's match if it has
                         * no attempt there. */
    int64_t more_seconds, rating;
    SkillFact skill;
    const char *nonce; /* ? */
    Keepsakes keepsakes;
} SeatFact;

typedef struct {
    int64_t id; /* key */
    int64_t room, roster;
    const char *mode;
    int64_t started_at, ended_at;
    int64_t champion; /* a player */
    bool paused;      /* by the teacher */
} MatchFact;

/* A player's part in a match. Their score is the sum of their attempts' points. */
typedef struct {
    int64_t match, player; /* key */
    int64_t first_round;
    int64_t table;       /* where they sit, or will when they are back */
    const char *team;    /* ? */
    const char *reached; /* ? In a knockout: semifinal, final */
    int64_t semifinal;   /* their table there */
    int64_t head_start;  /* a late arrival's, in their team: see team_sum_add */
    bool removed;        /* by the teacher, while this match was on show */
    int64_t away_since;  /* when they went, if they have missed a deal at tables and are not back */
    int64_t sits_out;    /* a round that they only watch, though they have a table */
    const char *ruling;  /* ? In a knockout's current stage: forfeit, or through by the teacher */
} EntrantFact;

typedef struct {
    int64_t room, number; /* key */
    int64_t match;
    int64_t turn; /* its place in the match; a called decoy shares it with the next round */
    bool practice;
    const char *settings; /* those in force */
    int64_t target;
    int64_t stage;        /* counts seatings at tables */
    const char *knockout; /* ? qualifying, semifinal, final */
    bool sudden_death;
    int64_t opened_at;
    int64_t limit_ms, elapsed_ms; /* 0: untimed; and the clock when this was written */
    const char *outcome;          /* ? As in `state`; NULL while the round is open */
} RoundFact;

/* The hand of one table or one band of levels; where the room shares a hand, it is table 1. A
 * sprint is one round, whose hands are numbered as tables in the order of dealing. On the wire,
 * such a hand's `round` is the sum of the two numbers. */
typedef struct {
    int64_t room, round, table; /* key */
    const char *cards;          /* "3 3 8 8" */
    int64_t target;
    const char *edition;
    bool solvable;
    int64_t dots, difficulty; /* 1 to 3, as shown; 0 to 1000 */
    /* Only for hands from version 1 of the database: the number of players that it gave, less the
     * plays, and whether they count as having missed the hand. */
    int64_t unnamed;
    bool unnamed_missed;
    int64_t level;             /* that it was dealt for; 0 if it did not come from the ladder */
    int64_t player, opened_ms; /* in a sprint: whose it is, and when it came on the round's clock */
} HandFact;

/* A seat had a hand: it was connected while the hand was in play. This is stored at once, and again
 * as it changes. Nothing that happens to another seat later alters it. */
typedef struct {
    int64_t match, round, table, player; /* key */
    int64_t from_ms;                     /* on the deal's clock: when the seat first had the hand */
    /* When it solved it, went offline or the hand ended; 0 while it still has it. */
    int64_t until_ms;
    /* ? solved, called, taken (by another), skipped or missed; NULL while in play. */
    const char *ending;
    int64_t rating_change; /* a rating is RATING_START plus these */
    int64_t level;         /* the seat's own, once the hand had ended */
} PlayFact;

/* A hand that a seat practised at its level, outside any match. It is stored once it has been
 * tried, and again as it goes on. */
typedef struct {
    int64_t player, at; /* key; `at` is when it was dealt */
    const char *edition, *cards;
    int64_t target, dots, hand_level;
    int64_t tries, hints, elapsed_ms;
    bool solved;
    int64_t level; /* the seat's own, afterwards */
} PracticeFact;

typedef struct {
    int64_t room, seq; /* key */
    int64_t match, round, table, player;
    int64_t earlier;  /* a late answer or a correction may be about this round, and not `round` */
    const char *kind; /* submit, give_up, skip, step, hint, claim, correction */
    uint64_t request,
        digest;          /* a submit's or give_up's id and a hash of its text, to know a resend */
    const char *typed;   /* ? Cleaned, and cut to a limit */
    const char *expr;    /* ? Printed afresh; only if it is made of the dealt cards */
    const char *result;  /* as in schema/codes.def */
    const char *value;   /* ? */
    const char *message; /* ? What the player was told */
    const char *slip;    /* ? slip_name */
    uint64_t method;     /* method_key of a right answer */
    bool bonus;          /* a further method, after the player's first right answer */
    int64_t points;
    int64_t elapsed_ms, at;
    const char *cue; /* ? A hint's */
    int64_t step_ms; /* how long a step took, by the client's own clock; 0 if it did not say */
} AttemptFact;

/* Deletes for good; one field is set. A pupil takes their seats along, a seat its entrants, plays
 * and attempts, a match its entrants, rounds, hands, plays and attempts, a roster its pupils and
 * matches. */
typedef struct {
    int64_t pupil, player, match, roster;
    int64_t before; /* a date: every match that started, and all practice, before it */
} EraseFact;

/* Who has no results since a date: pupils who are off the lists or in archived classes; archived
 * classes with no other pupils; and seats that are no pupil's. */
typedef struct {
    IntList pupils, rosters, players;
} Idle;

/* Files a match under a roster, or none. */
typedef struct {
    int64_t match, roster;
} MoveFact;

/* Gives the seats of `pupil`, who is then deleted, or else the one seat `player`, to the pupil
 * `into`. */
typedef struct {
    int64_t pupil, player, into;
} MergeFact;

/* Deletes the plays of a round that is replayed, and its attempts up to `last_seq`, but for
 * corrections and late answers to other rounds. */
typedef struct {
    int64_t match, round, last_seq;
} VoidFact;

/* Only for loading: the highest ids in the store, counting rows that are not loaded. */
typedef struct {
    int64_t room, player, match, roster, pupil;
} LastIdsFact;

typedef enum {
    FACT_LAST_IDS,
    FACT_ROSTER,
    FACT_PUPIL,
    FACT_ROOM,
    FACT_SEAT,
    FACT_MATCH,
    FACT_ENTRANT,
    FACT_ROUND,
    FACT_HAND,
    FACT_PLAY,
    FACT_ATTEMPT,
    FACT_PRACTICE,
    FACT_GAME,
    /* These are no rows, but change many. */
    FACT_ERASE,
    FACT_MOVE,
    FACT_MERGE,
    FACT_VOID,
} FactKind;

typedef struct {
    FactKind kind;
    union {
        LastIdsFact last_ids;
        RosterFact roster;
        PupilFact pupil;
        RoomFact room;
        SeatFact seat;
        MatchFact match;
        EntrantFact entrant;
        RoundFact round;
        HandFact hand;
        PlayFact play;
        AttemptFact attempt;
        PracticeFact practice;
        GameFact game;
        EraseFact erase;
        MoveFact move;
        MergeFact merge;
        VoidFact voided;
    };
} Fact;

/* Facts to commit in order, all or none. Within a batch a fact may come before one that it
 * names. A batch that failed is offered again, so committing it twice must do no harm. */
typedef struct {
    ARRAY(Fact) facts;
    Arena texts;
} Batch;

/* A question for the store, which fills in the answer. The game owns it. */
typedef struct {
    /* One of schema/records.def, answered by `reply`. Or a `move_match` that has been committed,
     * whose reply says whether there was such a match. Or an answer to a round that the game no
     * longer holds, which gets `recalled` if it is a resend. Or an `erase_old`, which gets `idle`.
     * Or an `erase`, whose `ok` only waits its turn.
     */
    Message request;
    Language language;
    int64_t room;
    /* Of an answer, and otherwise 0: the attempt to look for has these, and the request's id. */
    int64_t player, round;
    uint64_t digest;

    LIST_OF(Fact) unsaved; /* while the disk fails: what it has not taken yet */

    Packet *reply;               /* `ok` or `error`, with the request's id */
    const AttemptFact *recalled; /* in `arena`, or NULL */
    Idle idle;                   /* in `arena` */
    bool restores;               /* a backup waits for the game to stop */
    Arena arena;
} Query;

#endif
