/* What to teach next, in plain sentences, from a report's own figures. The thresholds are rules
 * of thumb, and each sentence gives the figure that it rests on. */
#ifndef RACE24_SERVER_STORE_REPORTS_ADVICE_H
#define RACE24_SERVER_STORE_REPORTS_ADVICE_H

#include "server/store/reports/tally.h"

/* Each gives from one to five sentences, in `arena`, for a report that is otherwise complete. */
TextList advice_for_class(const Ledger *ledger, const MatchReport *report, const Evidence *evidence,
                          Language language, Arena *arena);
TextList advice_for_pupil(const PupilReport *report, const Evidence *evidence, Language language,
                          Arena *arena);

#endif
