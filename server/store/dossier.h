/* All that is held on one pupil, as a school must hand it over when a parent asks. */
#ifndef RACE24_SERVER_STORE_DOSSIER_H
#define RACE24_SERVER_STORE_DOSSIER_H

#include "server/store/database.h"
#include "server/store/reports/csv.h"

/* Adds one table after another, each under its name and headings. For a seat that is no pupil's,
 * `pupil` is 0. It names nobody else, and leaves out the secrets that would take their seats. */
void dossier_write(Database *database, int64_t pupil, int64_t player, Csv *csv);

#endif
