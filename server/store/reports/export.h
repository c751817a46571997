/* The CSV tables. Their headings are English in every language, for the programs that read
 * them. Times are whole milliseconds, because no decimal mark suits every spreadsheet. */
#ifndef RACE24_SERVER_STORE_REPORTS_EXPORT_H
#define RACE24_SERVER_STORE_REPORTS_EXPORT_H

#include "common/text/words.h"
#include "protocol/message.h"
#include "server/store/database.h"
#include "server/store/reports/csv.h"

bool export_has_table(const char *table);

typedef struct {
    size_t piece_bytes; /* a table of matches stops after the match that passes this */
    size_t most_bytes;  /* any other stops soon after this */
    Csv csv;            /* the caller frees its bytes */
    int64_t next;       /* the `after` that goes on from here, or 0 at the end */
    Code code;
    Phrase why;
} Exporting;

/* Makes a piece of a table that there is, or refuses the request: only then does it set `code` and
 * `why`, and return false. Each match's rows are in one piece. */
bool export_table(Database *database, const Export *request, char separator, Exporting *out);

#endif
