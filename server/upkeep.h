/* What a running server does for its data folder: checking it, the daily backup, and stopping for a
 * file that `race24-server restore` has left there. */
#ifndef RACE24_SERVER_UPKEEP_H
#define RACE24_SERVER_UPKEEP_H

#include "server/terminal.h"

typedef struct {
    Terminal *terminal;
    Store *store;
    uv_timer_t timer;
    uv_fs_event_t watcher;
    uv_work_t work, check;
    bool backing_up, backed_up, damaged;
    Phrase why;
} Upkeep;

/* Neither handle keeps the loop alive, but a check or a backup that is under way does. */
void upkeep_open(Upkeep *upkeep, uv_loop_t *loop, Terminal *terminal, Store *store);

/* For each shell, once it has started. */
void upkeep_begin(Upkeep *upkeep);

/* With `backs_up`, the day's last lessons get their backup. The loop must then run once more. */
void upkeep_close(Upkeep *upkeep, bool backs_up);

#endif
