/* When the store is asked to wipe what has been deleted: as soon as the deletion is saved, again
 * after a failure, and once more when play has stopped if the first could not finish during it. */
#ifndef RACE24_SERVER_GAME_FLOW_SCRUBS_H
#define RACE24_SERVER_GAME_FLOW_SCRUBS_H

#include "server/game/state/model.h"

/* Call it before the batch's messages and queries are let go, so that those come after the scrub.
 */
void scrubs_note_saved(Game *game, const Batch *batch);

/* As in EVENT_SCRUBBED. */
void scrubs_note_done(Game *game, const char *cause, bool put_off);

/* Starts one if it is due, and returns when the next will be, or GAME_NEVER. */
int64_t scrubs_review(Game *game);

#endif
