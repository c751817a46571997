/* The store's reports as text, for `race24 host` and `race24-server report` alike. */
#ifndef RACE24_PROTOCOL_PRINT_PRINT_H
#define RACE24_PROTOCOL_PRINT_PRINT_H

#include "protocol/message.h"
#include "protocol/print/sheet.h"

void print_match(const Sheet *sheet, const MatchReport *report);
void print_pupil(const Sheet *sheet, const PupilReport *report);
void print_progress(const Sheet *sheet, const ProgressReport *report);

/* Each prints its part of `records`. */
void print_matches(const Sheet *sheet, const Records *records);
void print_pupils(const Sheet *sheet, const Records *records);
void print_attempts(const Sheet *sheet, const Records *records);

/* The reply to `deck`: a worksheet, and its answers. */
void print_deck(const Sheet *sheet, const Ok *deck);
void print_deck_key(const Sheet *sheet, const Ok *deck);

/* How the lists name a pupil, "p12", or else a seat that is no pupil's, "#7". */
Line print_number_of(int64_t pupil, int64_t player);

#endif
