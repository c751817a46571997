/* Every limit of the server, as docs/limits.md lists them. Those that clients rely on are in
 * protocol/limits.h. */
#ifndef RACE24_SERVER_LIMITS_H
#define RACE24_SERVER_LIMITS_H

#include "protocol/limits.h"

/* The game. */
enum {
    ROOMS_MAX = 1000,
    ROOM_PLAYERS_DEFAULT = 10000,
    SEAT_LINKS_MAX = 16, /* one more replaces the oldest */
    ROSTERS_MAX = 500,
    ROSTER_PUPILS_MAX = 2000,
    SAVED_GAMES_MAX = 50,
    TEAMS_MAX = 16,
    DECK_HANDS_MAX = 200,
    DECKS_WAITING_MAX = 64, /* they are dealt one at a time */
    DEAL_HANDS_MAX = 256,   /* different ones in a round; further tables share them */
    MORE_SECONDS_MAX = 3600,
    CORRECTION_MAX = 1000000,

    RECENT_HANDS = 12,          /* of a player's in a sprint, which are not dealt to them again */
    SPRINT_HANDS_MAX = 1000000, /* in all */

    /* In one round; for a player in a sprint, on one hand. */
    PLAYER_ATTEMPTS_MAX = 1000,
    ROUND_ATTEMPTS_MAX = 200000,
    PLAYER_HINTS_MAX = 20,
    PLAYER_METHODS_MAX = 12,
    BONUSES_MAX = 3, /* further methods that score */
    DEAL_METHODS_MAX = 64,
    TYPED_MAX_BYTES = 120, /* kept of an answer; all of it is judged */

    /* A link that floods is closed after this many `slow_down`s without a rest. */
    REFUSALS_MAX = 2000,
    WAITING_MAX_BYTES = 4 * 1024 * 1024, /* of a link's requests that wait behind a slow one */
    QUERIES_MAX = 2048,
    LONG_SOLO_JOBS_MAX = 2, /* of five or six cards, so that practice never holds up a deal */
    KEY_GUESS_BURST = 20,   /* from one address */
    KEY_GUESS_EVERY_MS = 2000,
    TICKET_MS = 10 * 60 * 1000, /* how long the link that opens the console can wait to be used */

    /* A resend to a round that has been dropped from memory is looked up in the store. */
    KEPT_ROUNDS_MAX = 20,
    KEPT_ATTEMPTS_MAX = 100, /* in rounds before the last two */

    /* What a snapshot shows, whatever the size of the room. */
    LEADERS_SHOWN = 5,
    TIED_SHOWN = 7, /* more, who share the last of those places */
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
    TALLY_MS_A_PLAYER = 250, /* between a sprint's progress reports to its players, up to: */
    TALLY_EVERY_MAX_MS = 5000,

    OUTAGE_MS = 60 * 1000, /* how long the rest wait when most of a class has lost the network */

    CLOCK_SAVE_MS = 3000, /* the most that a crash takes off a round's clock */

    /* A failing disk. */
    SAVE_SLOW_MS = 5000,
    SAVE_RETRY_MS = 1000,
    SCRUB_RETRY_MS = 2000, /* doubling each time, up to: */
    SCRUB_RETRY_MAX_MS = 5 * 60 * 1000,
    BACKLOG_FACTS_MAX = 500000,
};

/* The network. */
enum {
    /* Connections. Past the usual number only a token or the key gets in, up to twice as many:
     * after a Wi-Fi drop, everyone returns before their dead links are noticed. */
    CONNECTIONS_USUAL = 20000,
    CONNECTIONS_MOST = 1000000,
    CONNECTIONS_SPARE = 256, /* more still, for pages and for saying `full` */
    DESCRIPTORS_OF_OWN = 48, /* the database, the loop, the terminal */
    LISTEN_BACKLOG = 4096,

    /* Time. Heartbeats, and the wait for a hello, a request's head or the peer's own close, each
     * take this part of the time for which a link may be silent. */
    BEATS_IN_SILENCE = 6,
    HEARTBEAT_SILENCE_MS = 12000, /* the limit for a client that has promised a heartbeat */
    LAST_WORDS_MS = 3000,         /* for replies to reach a peer that has stopped sending */
    GOODBYE_MS = 500,             /* for `shutdown` to reach the clients */
    SLEEP_GAP_MS = 3000,          /* a longer gap in time means that the machine slept */
    SLEEP_WATCH_MS = 1000,        /* how often to look for one while a game's clock runs */

    /* Input. A link that has used up its second is not read until the next. */
    READ_BYTES = 16 * 1024,
    READ_BYTES_PER_SECOND = 128 * 1024,
    HOST_READ_BYTES_PER_SECOND = 8 * 1024 * 1024,
    HTTP_HEAD_MAX_BYTES = 16 * 1024,
    STRANGERS_MANY = 1024,   /* past this, an unfinished head may hold only FRAME_MAX_BYTES */
    HTTP_REQUESTS_MAX = 200, /* on one connection */
    DISCOVERY_REPLIES_PER_SECOND = 500,

    /* Output. A link whose backlog would pass its limit is dropped. */
    WRITES_A_TURN = 16,               /* of the loop, besides replies, unless more than ... */
    DELIVERIES_A_CONNECTION_MAX = 16, /* ... this many messages wait, on average */
    WRITE_BYTES = 64 * 1024,
    PIECE_BYTES = 16 * 1024, /* of a long message, for a client that takes pieces */
    KERNEL_SEND_BYTES = 64 * 1024,
    BACKLOG_MAX_BYTES = 1024 * 1024,
    HOST_BACKLOG_MAX_BYTES = SERVER_FRAME_MAX_BYTES + 16 * 1024 * 1024,
    ALL_BACKLOGS_BYTES = 32 * 1024 * 1024, /* past this, hosts aside, the limit shrinks to: */
    TIGHT_BACKLOG_MAX_BYTES = 4 * 1024,
    PRINT_BACKLOG_MAX_BYTES = 64 * 1024, /* for the terminal; further lines are left out */

    ADDRESSES_MAX = 16, /* offered to the teacher */
    HOST_KEY_MAX_BYTES = 256,
    HOST_NAMES_MAX = 8,   /* in --host-name; and without it, remembered */
    HOST_NAME_SIZE = 160, /* so that a room's URL fits a QR code */
};

/* The store. */
enum {
    /* A class list's file. */
    ROSTER_MAX_MIB = 8,
    ROSTER_MAX_BYTES = ROSTER_MAX_MIB * 1024 * 1024,
    ROSTER_ROWS_MAX = 20000,      /* that are not empty */
    ROSTER_COLUMNS_MAX = 256,     /* further cells are dropped */
    ROSTER_SKIPPED_MAX = 200,     /* that are listed */
    ROSTER_CELL_MAX_BYTES = 1024, /* the rest is dropped */
    ROSTER_NAME_PARTS_MAX = 5,
    WORKBOOK_MAX_MIB = 32, /* of the parts that are read, unpacked, and of their cells */
    WORKBOOK_MAX_BYTES = WORKBOOK_MAX_MIB * 1024 * 1024,
    WORKBOOK_DEPTH_MAX = 64,
    WORKBOOK_SHEETS_MAX = 200,

    /* Backups. */
    BACKUP_EVERY_MS = 60 * 60 * 1000, /* today's is taken afresh, if anything has changed */
    BACKUPS_KEPT = 3,                 /* daily ones; and of what restores replaced, ... */
    REPLACED_KEPT_DAYS = 30,          /* ... besides all that are this recent */
    BACKUP_PIECE_BYTES = 512 * 1024,
    BACKUP_MAX_GIB = 8,
    RESTORE_WAIT_MS = 20 * 1000, /* for a running server to take up a file */

    /* One answer to the console. */
    LIST_MATCHES_MAX = 500,
    LIST_PUPILS_MAX = 20000,
    LIST_ATTEMPTS_MAX = 2000,
    REPORT_PLAYERS_MAX = 10000,
    REPORT_HANDS_MAX = 1000,
    REPORT_MATCHES_MAX = 200, /* a pupil's latest */
    PROGRESS_WEEKS_MAX = 530,
    EXPORT_PIECE_BYTES = 256 * 1024, /* it ends with the match that passes this */
    EXPORT_MAX_MIB = 48,
    EXPORT_MAX_BYTES = EXPORT_MAX_MIB * 1024 * 1024,
};

#endif
