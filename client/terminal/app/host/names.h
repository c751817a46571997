/* Finding whom or what a teacher means. Names match in any case, and failing that whatever their
 * accents and spacing, and failing that by their first word. "#7" is always a seat, and "p12" a
 * pupil. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_NAMES_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_NAMES_H

#include "client/terminal/app/host/state.h"

typedef struct {
    int count;        /* of those that fit equally well; the rest is the first of them */
    int64_t number;   /* of the seat, the pupil or the class */
    bool is_seat;     /* a pupil was asked for, and it is a seat that is no pupil's */
    const char *name; /* NULL if only the number is known */
} Named;

/* A seat of this room, by name or else by number. */
Named names_find_player(const Host *host, const char *text);

/* A pupil of the class in use, a seat of this room, or anyone in the host's directory. */
Named names_find_pupil(const Host *host, const char *text);

/* Whether the name also fits someone else in the host's directory. */
bool names_fits_another(const Host *host, const char *text, Named one);

/* By number or else by name. 0 is none. */
Named names_find_class(const Host *host, const char *text);

#endif
