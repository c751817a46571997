/* Holds messages back until the facts behind them are on disk.
 *
 * One batch is out at a time, and the next gathers meanwhile, so commits come in groups. When a
 * commit fails or hangs, play goes on: messages leave at once, verdicts say `saved: false`, and
 * the batch is offered again until it is taken. */
#ifndef RACE24_SERVER_GAME_STATE_OUTBOX_H
#define RACE24_SERVER_GAME_STATE_OUTBOX_H

#include "server/game/state/effects.h"

typedef ARRAY(Effect) EffectList;

/* All zeros is empty. */
typedef struct {
    EffectList held, ready, given;
    size_t held_for_flight; /* the first of `held`, which need no later batch */
    Batch gathering, flight;
    Arena dropped; /* the texts of facts that a full backlog will drop */
    bool saving;   /* `flight` is with the store */
    bool failing;
    Unsaved dropped_facts;   /* as the disk failed for too long */
    int lent;                /* queries that are out with the texts of unsaved facts, ... */
    ARRAY(Arena) lent_texts; /* ... which are kept here if their batch is saved meanwhile */
    int64_t due;             /* when a commit counts as hung, or a failed one is tried again */
} Outbox;

/* These wait their turn. A send takes a reference of its own. */
void outbox_send(Outbox *outbox, LinkId link, Packet *packet);
void outbox_close(Outbox *outbox, LinkId link);
void outbox_query(Outbox *outbox, Query *query);

/* These go out with the next flush. The notice is copied. */
void outbox_job(Outbox *outbox, Job *job);
void outbox_scrub(Outbox *outbox, bool at_rest);
void outbox_notice(Outbox *outbox, const char *notice);

/* Adds a fact, whose texts are static or live in outbox_texts. */
void outbox_fact(Outbox *outbox, Fact fact);
Arena *outbox_texts(Outbox *outbox);

void outbox_saved(Outbox *outbox);
void outbox_save_failed(Outbox *outbox, int64_t now);

/* Whether the commit that is out has just now taken too long, which counts as failing. */
bool outbox_notice_hang(Outbox *outbox, int64_t now);

/* A query has come back. */
void outbox_answered(Outbox *outbox, const Query *query);

bool outbox_has_unsaved(const Outbox *outbox);

/* With those that were dropped. */
Unsaved outbox_count_unsaved(const Outbox *outbox);
Effects outbox_flush(Outbox *outbox, int64_t now);
void outbox_drop_given(Outbox *outbox);
void outbox_free(Outbox *outbox);

#endif
