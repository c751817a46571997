/* What the game asks its shell to do, and the names that the two share. */
#ifndef RACE24_SERVER_GAME_STATE_EFFECTS_H
#define RACE24_SERVER_GAME_STATE_EFFECTS_H

#include "server/game/state/facts.h"

/* A link is what the game knows of a connection that speaks messages. The shell counts them up
 * from 1 and reuses none. */
typedef uint64_t LinkId;

/* A link is a stranger until its `hello` is accepted. */
typedef enum { ROLE_STRANGER, ROLE_GUEST, ROLE_SCREEN, ROLE_PLAYER, ROLE_HOST, ROLE_COUNT } Role;

/* What the shell needs to know of a link. */
typedef struct {
    Role role;
    uint32_t frame_limit;   /* how long its next frame may be */
    bool heartbeat, pieces; /* as in its `hello` */
} LinkTraits;

/* Solving that may take long. job_run touches nothing else, so any thread may call it. */
typedef struct Job Job;
void job_run(Job *job);

#define GAME_NEVER INT64_MAX

/* Facts that are not on the disk. */
typedef struct {
    int64_t answers, others;
} Unsaved;

typedef enum {
    EFFECT_SEND,   /* link, packet; the link may be gone by now */
    EFFECT_CLOSE,  /* link: once what was sent to it is written */
    EFFECT_SAVE,   /* batch: answer with EVENT_SAVED or EVENT_SAVE_FAILED; one at a time */
    EFFECT_QUERY,  /* query: give it back in EVENT_ANSWERED */
    EFFECT_SCRUB,  /* at_rest: answer with EVENT_SCRUBBED, before any later query */
    EFFECT_JOB,    /* job: run it, and give it back in EVENT_JOB_DONE */
    EFFECT_NOTICE, /* notice: a line that is safe to print in the server's terminal */
} EffectKind;

typedef struct {
    EffectKind kind;
    LinkId link;
    union {
        Packet *packet; /* packet_retain it to keep it past the next call */
        const Batch *batch;
        Query *query;
        Job *job;
        char *notice;
        bool at_rest; /* nobody is playing, so commits may be held up */
    };
} Effect;

typedef struct {
    /* Valid until the next game_flush. The shell may call game_step while it walks them, and
     * then flushes again. */
    const Effect *items;
    size_t count;
    int64_t deadline; /* when EVENT_TICK is due, or GAME_NEVER */
} Effects;

#endif
