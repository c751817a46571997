/* What the projector shows during a match and after it. */
#ifndef RACE24_CLIENT_TERMINAL_APP_PROJECTOR_SCENES_H
#define RACE24_CLIENT_TERMINAL_APP_PROJECTOR_SCENES_H

#include "client/terminal/app/projector/stage.h"

void scenes_round(const Stage *stage, Rect area);
void scenes_reveal(const Stage *stage, Rect area);
void scenes_bands(const Stage *stage, Rect area); /* a reveal, with a hand for each band */
void scenes_tables(const Stage *stage, Rect area);
void scenes_sprint(const Stage *stage, Rect area);
void scenes_paused(const Stage *stage, Rect area);
void scenes_over(const Stage *stage, Rect area);

#endif
