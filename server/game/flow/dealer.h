/* Chooses the next round's hands, and opens the round once they have come. Nothing changes
 * between the two, so a deal that fails leaves the room as it was. */
#ifndef RACE24_SERVER_GAME_FLOW_DEALER_H
#define RACE24_SERVER_GAME_FLOW_DEALER_H

#include "server/game/state/job.h"

/* The job that finds the hands, for a new match if `anew`. `given`, unless it is NULL, may fix the
 * cards, the target or both. */
Job *dealer_job(Room *room, bool anew, const ListedHand *given);

/* Whether a finished job's hands can be played under `settings`; if not, `why`. */
bool dealer_accepts(const Settings *settings, const Job *job, Code *code, Phrase *why);

/* Closes any open round, starts a match if `anew`, and opens the next round. */
void dealer_open(Room *room, bool anew, const Job *job);

/* "3 3 8 8 cannot make 24", for the teacher. */
Phrase dealer_impossible(const Puzzle *puzzle);

/* 1 to 3 for easy, medium and hard, and otherwise 0. */
int dealer_dots(int difficulty);

#endif
