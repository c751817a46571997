/* Raw keys and the full screen, on a terminal that can draw. While a Display is open, the terminal
 * is put back as it was however the process ends, short of SIGKILL. */
#ifndef RACE24_CLIENT_TERMINAL_IO_DISPLAY_H
#define RACE24_CLIENT_TERMINAL_IO_DISPLAY_H

#include "client/terminal/app/view/grid.h"
#include "client/terminal/io/terminal.h"

typedef struct Display Display;

/* Turns raw keys on, and leaves the screen as it is. */
Display *display_open(Terminal *terminal);
void display_close(Display *display); /* NULL is allowed */

/* Switches between the full screen, with the mouse, and the ordinary scrolling one. */
void display_set_full(Display *display, bool full);

/* Does what Ctrl-Z does outside raw mode, and returns once the shell has woken the process. */
void display_suspend(Display *display);

/* A blank grid of the terminal's size to draw on, until display_show. */
Grid *display_begin(Display *display);
void display_show(Display *display);

/* What is on the screen now. */
const Grid *display_shown(const Display *display);

/* Makes the next display_show draw everything. */
void display_forget(Display *display);

#endif
