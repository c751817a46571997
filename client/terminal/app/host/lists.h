/* What the teacher's client prints when asked. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_LISTS_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_LISTS_H

#include "client/terminal/app/host/state.h"
#include "protocol/settings.h"

/* The room's code, where to join, who is there or missing, and any warnings. */
void report_room(const Host *host, const Printer *printer);
void report_players(const Host *host);
void report_rooms(const Host *host);
void report_rosters(const Host *host);
void report_addresses(const Host *host);

/* Who is on the class list and has not come. */
Line report_missing(const Host *host);

/* What a level deals, where that can be said; and who in this room or class is at it. */
Line report_level_help(const Host *host, int64_t level);
Line report_names_at_level(const Host *host, int64_t level);

/* One setting with its range and meaning, or for NULL the values of all. */
void report_settings(const Host *host, const SettingInfo *only);

/* "Round 3 of 10 · 0:42 · 5 of 12 solved" */
Line host_summary(const Host *host, int64_t now);

void report_warning(const Host *host, const char *text);

/* Says why a command failed, and remembers that one did. */
void report_refusal(Host *host, Line why);

bool report_is_present(const SeatRow *row);
Line report_status(Language language, const SeatRow *row);
Style report_style(const SeatRow *row);

/* The last attempt, then the level, table, team, hints and extra time. */
Line report_details(Language language, const SeatRow *row);

#endif
