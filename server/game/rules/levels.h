/* Levels in a room: which hands a class needs, and learning from how they went. */
#ifndef RACE24_SERVER_GAME_RULES_LEVELS_H
#define RACE24_SERVER_GAME_RULES_LEVELS_H

#include "server/game/state/model.h"

/* A band is BAND_LEVELS levels, and is dealt the easiest of them. Bands count from 1. */
enum { BAND_LEVELS = 2, BAND_COUNT = (LEVEL_MOST + BAND_LEVELS - 1) / BAND_LEVELS };

int levels_of_seat(const Seat *seat);
int levels_band_of(const Seat *seat);

typedef bool SeatTest(const Seat *seat);

/* Sets of levels, as a Job takes them: one for each band; those of everyone who is connected; and
 * the one that suits them best as a class, or `only` some of them. None is empty. */
unsigned levels_of_bands(void);
unsigned levels_present(const Room *room);
unsigned levels_for_class(const Room *room, SeatTest *only);

/* Learns from a seat's hand, and stores the result. */
void levels_learn(Seat *seat, const Performance *performance);

#endif
