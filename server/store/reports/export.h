/* The two CSV tables. Their headings are English in every language, for the programs that read
 * them. Times are whole milliseconds, because no decimal mark suits every spreadsheet. */
#ifndef RACE24_SERVER_STORE_REPORTS_EXPORT_H
#define RACE24_SERVER_STORE_REPORTS_EXPORT_H

#include "server/store/database.h"
#include "server/store/reports/csv.h"

/* Each adds the headings, then the rows of one match or for 0 of all. It stops adding rows once
 * the file is longer than `most_bytes`. */
void export_results(Database *database, int64_t match, size_t most_bytes, Csv *csv);
void export_attempts(Database *database, int64_t match, size_t most_bytes, Csv *csv);

#endif
