/* Practice that counts: a link works on hands at a seat's level, between that seat's rounds. Each
 * call does nothing unless the link has such a hand, and where it takes a puzzle, unless it is that
 * one. */
#ifndef RACE24_SERVER_GAME_RULES_DRILL_H
#define RACE24_SERVER_GAME_RULES_DRILL_H

#include "server/game/state/model.h"

/* Ends any earlier hand as drill_abandon does. */
void drill_begin(Link *link, const Seat *seat, const Study *study, int level);

void drill_note_answer(Link *link, const Puzzle *puzzle, JudgeResult result);
void drill_note_hint(Link *link, const Puzzle *puzzle);

/* The pupil has been shown the solution, so the hand is missed, whatever they answer now. */
void drill_note_shown(Link *link, const Puzzle *puzzle);

/* A hand that was tried counts as missed. One that was only looked at counts for nothing. */
void drill_abandon(Link *link);

#endif
