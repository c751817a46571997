/* Sentences about a room, shared by the full screen, the line mode and the teacher's client. Each
 * is empty when there is nothing to say. They may hold a server's text as it came. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_DESCRIBE_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_DESCRIBE_H

#include "client/terminal/app/model/model.h"
#include "protocol/print/figures.h"

/* "Final · Round 3 of 5 · Table 1" */
Line describe_round(Language language, const State *state);

/* "3 of 20 solved", or in a sprint how many hands the class has. */
Line describe_progress(Language language, const State *state);

/* "3 3 8 8". A released server sends no `faces`. */
Line describe_cards(Language language, IntList cards, TextList faces);

/* Whether each hand has a target of its own; and a hand, with "= 14" if so. */
bool describe_target_changes(const State *state);
Line describe_task(Language language, const State *state, IntList cards, TextList faces,
                   OptInt target);

/* 0 where players have their own hands, so that nobody can tell who is on easy ones. */
int64_t describe_dots(const State *state);

/* Empty in the classic game with all of its signs. */
Line describe_rules(Language language, const State *state);

/* A leader's place, which may be shared; and those who share the last place shown. */
int64_t describe_place(const State *state, size_t leader);
Line describe_tied(Language language, const State *state);

/* A score at a table or in the bracket; empty while the leaderboard is off. */
Line describe_seat_score(const State *state, const Standing *seat);

/* How near one can get to a target that cannot be made. */
Line describe_nearest(Language language, const Wall *wall);

/* "0:42", rounded up. */
Line describe_clock(int64_t ms);
int64_t describe_seconds(int64_t ms);

/* When those next change for a clock with `ms` left; NEVER once it has run out. */
int64_t describe_next_second(int64_t ms, int64_t now);

/* "3+8+8+5 = 24 ✅", or as much of that as the entry tells, without the name. */
Line describe_attempt(Language language, const Entry *entry);

/* Why the round closed, or who took the card. */
Line describe_outcome(Language language, const State *state);

/* What to press or type when stuck; `plain` for the line mode. */
Line describe_offer(Language language, Offer offer, bool plain);

/* "3 found it" */
Line describe_finders(Language language, const Method *method);

/* "1 + 2 = 3; 3 + 3 = 6; 6 * 4 = 24" */
Line describe_steps(Language language, const Method *method);

/* "Class total: 420 of 1000" */
Line describe_total(Language language, const State *state);

/* "Semi-final · Table 2" */
Line describe_table(Language language, const TableView *table);

#endif
