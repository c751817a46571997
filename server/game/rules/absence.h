/* Who has left a match at tables, as against whose Wi-Fi is only slow. It is stored, so a restart
 * neither begins an absence nor ends one. */
#ifndef RACE24_SERVER_GAME_RULES_ABSENCE_H
#define RACE24_SERVER_GAME_RULES_ABSENCE_H

#include "server/game/state/model.h"

/* Notes who is offline as a round is dealt. */
void absence_note_deal(Room *room);
void absence_end(Seat *seat);

/* It takes a missed deal as well as time, or a break with the laptops shut would empty the field.
 */
bool absence_is_long(const Seat *seat);

#endif
