/* Fills in a command's request from what was typed, by its usage and the schema.
 *
 * A word in capitals in the usage stands for the field of that name, and brackets make it optional.
 * PLAYER, OTHER, PUPIL, INTO and CLASS take a name, DATE takes 2026-03-09, and FILE goes to the
 * call. A MATCH or CLASS that is left out but that the request needs is the latest, or the one in
 * use. Names and the last text may have spaces, and anything may stand in quotes.
 *
 * Every other field is an option: "--round 3", "--fixed" or "--no-use". The start of a field's name
 * will do. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_ARGUMENTS_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_ARGUMENTS_H

#include "client/terminal/app/host/call.h"
#include "protocol/schema.h"

/* The call is settled if they are wrong. Its status is HOST_LATER if the store had to be asked for
 * names, so that the line must come again. */
void arguments_read(Call *call);

/* The options of a command, one for each index; NULL past the last. */
const Field *arguments_option(const Command *command, size_t index);

/* "--id-column" */
Line arguments_option_name(const Field *field);

#endif
