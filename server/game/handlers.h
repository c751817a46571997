/* The handler of each request, by file. commands.c says who may call which, and when. */
#ifndef RACE24_SERVER_GAME_HANDLERS_H
#define RACE24_SERVER_GAME_HANDLERS_H

#include "server/game/request.h"

/* door.c */
Handler handle_hello, handle_leave;

/* answer.c */
Handler handle_submit, handle_give_up, handle_hint, handle_skip, handle_claim, handle_last_step;

/* solo.c */
Handler handle_solo_deal, handle_solo_submit, handle_solo_give_up, handle_solo_hint;

/* host_match.c */
Handler handle_configure, handle_start, handle_deal, handle_next, handle_reveal, handle_end,
    handle_pause, handle_resume, handle_add_time, handle_deck;

/* host_seats.c */
Handler handle_rename, handle_remove, handle_readmit, handle_release, handle_correct,
    handle_more_time;

/* host_rooms.c */
Handler handle_lock, handle_new_lesson, handle_open_room, handle_close_room, handle_use_address;

/* host_rosters.c */
Handler handle_save_roster, handle_use_roster;

/* erase.c */
Handler handle_erase;

#endif
