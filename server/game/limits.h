/* The game's own limits. docs/limits.md lists them beside those of the wire and the network. */
#ifndef RACE24_SERVER_GAME_LIMITS_H
#define RACE24_SERVER_GAME_LIMITS_H

enum {
    ROOMS_MAX = 1000,
    ROOM_PLAYERS_DEFAULT = 10000,
    SEAT_LINKS_MAX = 16, /* one more replaces the oldest */
    ROSTERS_MAX = 500,
    ROSTER_PUPILS_MAX = 2000,
    TEAMS_MAX = 16,
    DECK_HANDS_MAX = 200,
    DEAL_HANDS_MAX = 256, /* different ones in a round; further tables share them */
    MORE_SECONDS_MAX = 3600,
    CORRECTION_MAX = 1000000,

    /* In one round. */
    PLAYER_ATTEMPTS_MAX = 1000,
    ROUND_ATTEMPTS_MAX = 200000,
    PLAYER_HINTS_MAX = 20,
    PLAYER_METHODS_MAX = 12,
    TABLE_METHODS_MAX = 64,
    TYPED_MAX_BYTES = 120, /* kept of an answer; all of it is judged */

    /* A link that floods is closed after this many `slow_down`s without a rest. */
    REFUSALS_MAX = 2000,
    WAITING_MAX_BYTES = 4 * 1024 * 1024, /* of a link's requests that wait behind a slow one */
    QUERIES_MAX = 2048,
    LONG_SOLO_JOBS_MAX = 2, /* of five or six cards, so that practice never holds up a deal */
    KEY_GUESS_BURST = 20,   /* from one address */
    KEY_GUESS_EVERY_MS = 2000,

    /* A resend to a round that has been dropped from memory is looked up in the store. */
    KEPT_ROUNDS_MAX = 20,
    KEPT_ATTEMPTS_MAX = 100, /* in rounds before the last two */

    /* What a snapshot shows, whatever the size of the room. */
    LEADERS_SHOWN = 5,
    SEATED_SHOWN = 8,
    METHODS_SHOWN = 12,
    NAMES_SHOWN = 120,
    TABLES_SHOWN = 64,
    HISTORY_SHOWN = 100,
    CLASS_HISTORY_SHOWN = 400, /* in a room that is no crowd */
    HOST_ROWS_A_MESSAGE = 500,

    /* Above this many players, progress goes out at intervals: a millisecond for each player,
     * up to a second. Deals and verdicts never wait. */
    CROWD = 64,
    PROGRESS_EVERY_MAX_MS = 1000,

    /* A failing disk. */
    SAVE_SLOW_MS = 5000,
    SAVE_RETRY_MS = 1000,
    BACKLOG_FACTS_MAX = 500000,
};

#endif
