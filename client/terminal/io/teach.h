/* The teacher's loop, in one room. On a terminal the news scrolls above a prompt that shows the
 * round; otherwise commands are read a line at a time, each after the one before has been done. */
#ifndef RACE24_CLIENT_TERMINAL_IO_TEACH_H
#define RACE24_CLIENT_TERMINAL_IO_TEACH_H

#include "client/terminal/app/model/destination.h"
#include "client/terminal/io/display.h"

typedef struct {
    Terminal *terminal;
    Display *display; /* NULL: line by line */
    Destination address;
    const char *key;
    bool refused; /* some command has failed */
    Line why;     /* after TEACH_FAILED */
} Lesson;

typedef enum {
    TEACH_QUIT,
    TEACH_FAILED,
    TEACH_MOVED, /* to the room now in `address` */
} TeachEnd;

TeachEnd teach_run(Lesson *lesson);

#endif
