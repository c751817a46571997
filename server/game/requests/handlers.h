/* Each file of handlers ends in a table of its requests. The schema says who may send them. */
#ifndef RACE24_SERVER_GAME_REQUESTS_HANDLERS_H
#define RACE24_SERVER_GAME_REQUESTS_HANDLERS_H

#include "server/game/requests/request.h"

/* The phases in which a request is taken. */
enum {
    ALWAYS = 0xff,
    IN_MATCH = ALWAYS & ~(1 << PHASE_LOBBY),
    RUNNING = IN_MATCH & ~(1 << PHASE_OVER),
};

typedef struct {
    MessageType type;
    void (*handler)(Request *request); /* NULL ends a table */
    unsigned phases;
} Command;

extern const Command answer_commands[], hello_commands[], practice_commands[], match_commands[],
    seat_commands[], room_commands[], roster_commands[], record_commands[], deck_commands[],
    trouble_commands[], table_commands[], pupil_commands[], game_commands[];

void handle_configure(Request *request);

#endif
