/* Seats remembered between runs: one small file for each, readable by its owner alone. A running
 * client holds a lock on its file, which the system lifts however the process ends, so two clients
 * under one account never take the same seat. Where no file can be kept, play goes on without. */
#ifndef RACE24_CLIENT_TERMINAL_IO_SEAT_FILE_H
#define RACE24_CLIENT_TERMINAL_IO_SEAT_FILE_H

#include "client/terminal/app/model/destination.h"
#include "common/text/name.h"

enum { SEAT_FILE_KEEP_DAYS = 30, SEAT_FILE_TOKEN_SIZE = 128 };

typedef struct {
    char token[SEAT_FILE_TOKEN_SIZE]; /* empty: there is no seat yet */
    char nonce[SEAT_FILE_TOKEN_SIZE]; /* of a join that has had no answer, or empty */
    char asked[NAME_SIZE];            /* the name that the player gave */
    char name[NAME_SIZE];             /* and the one that the server gave */

    Line folder, prefix, path;
    int file; /* negative: none is held */
} SeatFile;

/* Starts with no seat. The room is as the player gave it, or empty. */
void seat_file_init(SeatFile *seat, const Destination *address);

/* Takes the free seat on this server that goes by `name`, or for NULL the one used last. */
bool seat_file_take(SeatFile *seat, const char *name);

/* Copies the names of up to `most` free seats on this server, and returns how many. */
size_t seat_file_list(const SeatFile *seat, char (*names)[NAME_SIZE], size_t most);

/* Remembers a seat, unless the file already says the same. */
void seat_file_save(SeatFile *seat, const char *token, const char *name);

/* Remembers a new nonce for joining as `asked`, so that the next run repeats the same join if this
 * one never hears the answer. */
void seat_file_begin_join(SeatFile *seat);

/* Lets go of the seat, and with `forget`, deletes it. */
void seat_file_release(SeatFile *seat, bool forget);

#endif
