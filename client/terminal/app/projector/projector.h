/* The projector's client, with no I/O. It only listens, as the role `screen`, which a server sends
 * nothing secret. Others may read its fields. */
#ifndef RACE24_CLIENT_TERMINAL_APP_PROJECTOR_PROJECTOR_H
#define RACE24_CLIENT_TERMINAL_APP_PROJECTOR_PROJECTOR_H

#include "client/terminal/app/view/printer.h"

enum { PROJECTOR_MAX_WALLS = 24, PROJECTOR_NOTE_MS = 6000 };

typedef struct {
    Session session;
    Language language;
    RoomView room; /* but for its wall, unless the projector prints */

    /* Of the latest round that had any: one, or one for each band's hand. */
    Wall walls[PROJECTOR_MAX_WALLS];
    Arena wall_arenas[PROJECTOR_MAX_WALLS];
    size_t wall_count;

    Line note; /* what the scene no longer shows, such as that a claim failed */
    int64_t note_until;

    const Printer *printer;
    Told told;
    bool invited;
} Projector;

/* `room` may be NULL. Given a printer, which must outlive it, it tells what happens in lines. */
Projector *projector_new(const char *room, Language language, const Printer *printer,
                         uint64_t seed);
void projector_free(Projector *projector);

#endif
