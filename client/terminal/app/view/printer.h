/* Where lines of text go, for the clients that print rather than draw. This is their only way out,
 * so it is here that a server's text loses its control characters. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PRINTER_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PRINTER_H

#include "client/terminal/app/model/room_view.h"
#include "client/terminal/app/view/style.h"

typedef struct {
    void (*write)(void *context, Style style, const char *text); /* safe, with no line break */
    void *context;
    Look look;
    Language language;
} Printer;

/* Prints one line, unless it is empty. */
void printer_line(const Printer *printer, Style style, Line line);

/* Makes any text safe, and ASCII if need be. */
Line printer_safe(Look look, const char *text);

/* What a narrator has told of a room so far. All zeros is nothing. */
typedef struct {
    ViewPhase phase;
    int64_t round, wall_round, wall_part, claimer;
    Hand hand;
    bool winner, waiting, replayed;
} Told;

/* Tells whatever is new in the room: deals, pauses, claims, the wall, standings. Returns whether
 * the phase or the round was. */
bool printer_room(const Printer *printer, const RoomView *room, Told *told);

void printer_deal(const Printer *printer, const State *state);
void printer_standings(const Printer *printer, const State *state);
void printer_attempt(const Printer *printer, const Entry *entry);
void printer_history(const Printer *printer, const Attempts *attempts, size_t most);
void printer_tables(const Printer *printer, const RoomView *room);

#endif
