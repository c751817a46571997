/* The player's loop, on the full screen or line by line, with a server or alone. */
#ifndef RACE24_CLIENT_TERMINAL_IO_PLAY_H
#define RACE24_CLIENT_TERMINAL_IO_PLAY_H

#include "client/terminal/app/model/solo.h"
#include "client/terminal/io/seat_file.h"
#include "client/terminal/io/uplink.h"

typedef struct {
    Terminal *terminal;
    bool plain;
    /* In a match: */
    Model *model;
    Uplink *link;
    SeatFile *seat;
    /* Or alone: */
    Solo *solo;
} Play;

typedef enum {
    PLAY_QUIT,
    PLAY_FAILED, /* the link has */
    PLAY_LEFT,   /* the player gave up the seat */
} PlayEnd;

PlayEnd play_run(const Play *play);

#endif
