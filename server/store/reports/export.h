/* The CSV tables. Their headings are English in every language, for the programs that read
 * them. Times are whole milliseconds, because no decimal mark suits every spreadsheet. */
#ifndef RACE24_SERVER_STORE_REPORTS_EXPORT_H
#define RACE24_SERVER_STORE_REPORTS_EXPORT_H

#include "common/text/words.h"
#include "protocol/message.h"
#include "server/store/database.h"
#include "server/store/reports/csv.h"

bool export_has_table(const char *table);

/* Adds the headings of a table that there is, then its rows until the file is longer than
 * `most_bytes`. Or refuses the request: only then does it set `code` and `why`, and return false.
 */
bool export_table(Database *database, const Export *request, size_t most_bytes, Csv *csv,
                  Code *code, Phrase *why);

#endif
