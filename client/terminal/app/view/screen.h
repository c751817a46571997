/* The player's full screen, with no I/O: it draws a model onto a grid, and turns keys and clicks
 * into the model's intents. It is laid out for 80x24, and gives up parts as the terminal shrinks.
 */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_SCREEN_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_SCREEN_H

#include "client/terminal/app/model/intents.h"
#include "client/terminal/app/view/grid.h"
#include "client/terminal/app/view/keys.h"

typedef struct {
    Model *model;
    bool practising; /* `model` is practice on the side of a match */
    int scroll;      /* how many items the phase's long list is scrolled by */
    bool side_asked; /* on a small terminal, scores and history have taken the screen */
    int64_t last_round;
    ViewPhase last_phase;
    int32_t last_letter;
} Screen;

/* What a key asks of the program rather than of the model. */
typedef enum { WISH_NONE, WISH_QUIT, WISH_PRACTISE, WISH_REDRAW } Wish;

/* Draws on a blank grid. */
void screen_draw(Screen *screen, Grid *grid, int64_t now);

/* When a clock on the screen next changes. */
int64_t screen_deadline(const Screen *screen, int64_t now);

/* `shown` is what the player was looking at. */
Wish screen_key(Screen *screen, const Grid *shown, Key key);

#endif
