/* From a frame to its handler: decoding, rates, rights and phases, and the order of a link's
 * requests. Whatever a frame holds, it costs no other link anything. */
#ifndef RACE24_SERVER_GAME_REQUESTS_COMMANDS_H
#define RACE24_SERVER_GAME_REQUESTS_COMMANDS_H

#include "server/game/state/job.h"

void commands_receive(Game *game, Link *link, Bytes frame);

/* Goes on with the requests that waited for a job, which is then freed. */
void commands_resume(Job *job);

/* Replies with the store's answer, or goes on with the request that asked. The query is freed. */
void commands_take_answer(Game *game, Query *query);

/* Frees a link's waiting requests without a reply. */
void commands_abandon(Link *link);

#endif
