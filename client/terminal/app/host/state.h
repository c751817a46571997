/* What the teacher's client knows. Requests go out through `session`, and lines through the
 * printers. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_STATE_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_STATE_H

#include "client/terminal/app/view/grid.h"
#include "client/terminal/app/view/printer.h"

typedef ARRAY(char *) Texts; /* it owns them */

/* Files and the calendar, which pure code cannot reach. Reading and writing give NULL, or the cause
 * of their failure. */
typedef struct {
    const char *(*read_file)(const char *path, size_t most, Output *bytes); /* appends */
    const char *(*write_file)(const char *path, const Output *bytes);
    bool (*has_file)(const char *path);
    void (*list_files)(const char *start,
                       Texts *paths); /* those in the folder that `start` is in */
    Line (*format_date)(int64_t ms);
    bool (*parse_date)(const char *text, int64_t *ms);
} Outside;

typedef struct Call Call;

typedef struct {
    Session session;
    Printer printer; /* for the answers to commands */
    Printer news;    /* for what happens by itself */
    const Outside *outside;
    int width; /* of the answers; set by the owner */
    Language language;
    RoomView room;
    Console console;
    ARRAY(SeatRow) seats; /* by `player`; the rows own their texts */
    bool refused;         /* some command has failed */
    char next_room[32];   /* after HOST_SWITCH */

    Call *call;        /* the latest command */
    Call *aside;       /* a control of the match that did not wait for it */
    Records directory; /* the store's pupils or matches, when a command has needed them */
    MessageType directory_type;
    Told told;
    bool greeted;
    bool draws_room;     /* its owner does, so the room is not told of in lines */
    int64_t wait_round;  /* after "wait": lines are held until this round has closed */
    int64_t progress_at; /* when a long transfer is next told of */
    Arena console_arena, directory_arena;
} Host;

#endif
