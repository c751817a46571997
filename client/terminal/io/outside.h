/* The teacher's own files, and the calendar. A path may start with "~/". */
#ifndef RACE24_CLIENT_TERMINAL_IO_OUTSIDE_H
#define RACE24_CLIENT_TERMINAL_IO_OUTSIDE_H

#include "client/terminal/app/host/state.h"

extern const Outside outside_world;

#endif
