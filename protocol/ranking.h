/* The one order of players and the one score of a team, for the live game and the reports alike.
 * docs/rules.md explains both. */
#ifndef RACE24_PROTOCOL_RANKING_H
#define RACE24_PROTOCOL_RANKING_H

#include <stdbool.h>
#include <stdint.h>

/* What a player's place depends on, the weightiest first. */
typedef struct {
    bool removed, champion;
    int reached;         /* in a knockout: higher for a later stage */
    int64_t stage_score; /* in the semi-final or the final, whichever they reached */
    int64_t score;
    int64_t solves, solving_ms; /* of hands solved or rightly called, outside practice */
    int64_t player;
} Merit;

/* Negative if `a` is listed above `b`. Only a player compared with themself gives 0. */
int merit_compare(const Merit *a, const Merit *b);

/* Whether they share a place: only the tie-breaks after `score` set them apart. */
bool merit_is_level(const Merit *a, const Merit *b);

/* All zeros is a team with no players. */
typedef struct {
    int64_t thousandths, players;
} TeamSum;

/* `head_start` is what team_sum_mean was when a late arrival joined, and otherwise 0. */
void team_sum_add(TeamSum *sum, int64_t score, int64_t head_start);

/* The mean, in thousandths of a point and in tenths; rounded, and 0 for no players. */
int64_t team_sum_mean(const TeamSum *sum);
int64_t team_sum_tenths(const TeamSum *sum);

#endif
