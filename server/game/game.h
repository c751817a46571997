/* The whole game as a pure state machine: events in, effects out. It reads no clock, socket or
 * file, and never calls its shell, so the same seed and events always give the same effects.
 *
 * The shell calls game_step for each event and game_flush once a loop turn, and then carries
 * out the effects. A message comes out only when the facts behind it are committed, or the disk
 * has failed. */
#ifndef RACE24_SERVER_GAME_GAME_H
#define RACE24_SERVER_GAME_GAME_H

#include "protocol/settings.h"
#include "server/game/state/effects.h"

typedef struct Game Game;

typedef struct {
    uint8_t seed[32]; /* from the OS: hands and tokens come from it */
    const char *host_key;
    bool key_is_weak;
    const char *pass;   /* NULL, or unguessable, and as good as the key: for a console to keep */
    const char *ticket; /* NULL, or the same, but once only: for the link that opens the console */
    Language language;  /* of notices and team names */
    Configure settings; /* laid over the first room's, and over each new room's defaults */
    int auto_start;     /* start the first room's match when this many are present; 0: don't */
    int max_players;    /* in a room; 0: the default */
    int max_links;      /* beyond these, only a token or the key gets in; 0: no limit */
} GameOptions;

typedef enum {
    EVENT_TICK,      /* the deadline has come */
    EVENT_OPENED,    /* link, peer, remote; and its page's name, and its site if that is a proxy */
    EVENT_FRAME,     /* link, frame */
    EVENT_BAD_FRAME, /* link: a frame was too long, or was WebSocket text */
    EVENT_CLOSED,    /* link, silent_ms; harmless if the game closed it first */
    EVENT_JOB_DONE,  /* job */
    EVENT_ANSWERED,  /* query */
    EVENT_SAVED,     /* the batch is on disk */
    EVENT_SAVE_FAILED, /* cause */
    EVENT_SCRUBBED,    /* cause if it failed; or put_off, if it must be finished at rest */
    EVENT_DAMAGED,     /* some of what was stored earlier cannot be read */
    EVENT_NETWORK,     /* addresses, port, site, site_is_sure: at the start, and on a change */
    EVENT_NAMED,       /* name: someone has asked for a page by it */
    EVENT_REACHED,     /* another device has connected, if only for a page */
    EVENT_TURNED_AWAY, /* the shell refused a connection at its own limit */
    EVENT_SLEPT,       /* the machine slept; send it before any other event after the gap */
    EVENT_ENTER,       /* Enter in the server's terminal: start, resume, reveal or go on */
    EVENT_WIND_DOWN,   /* pause open rounds, and from now on never give up on the disk */
    EVENT_SHUTDOWN,    /* pause open rounds, tell the clients, close every link */
} EventKind;

/* The game copies what it keeps. */
typedef struct {
    EventKind kind;
    int64_t now;  /* milliseconds on a clock that never goes back, and leaves out sleep */
    int64_t date; /* milliseconds since 1970 */
    LinkId link;
    uint64_t peer; /* a hash of the peer's address, for fair shares, and to slow down guessing */
    bool remote;   /* the peer is another device */
    int64_t silent_ms; /* if the link was given up for its silence: how long that was */
    Bytes frame;
    Job *job;
    Query *query;
    const char *cause;
    bool put_off;
    TextList addresses; /* for pupils, the likeliest first; IPv6 without brackets */
    int port;
    const char *name, *site; /* a host name, and a URL with no path; either may be NULL */
    bool site_is_sure;       /* its scheme was given, and is no guess */
} Event;

/* Copies the options, but for the texts of their settings, which must last until game_open. */
Game *game_new(const GameOptions *options);

/* Gives back a stored fact. Between game_new and game_open, the store gives, in this order:
 * the last ids; rosters; pupils; saved games; rooms that are not closed, by id; their seats that
 * are not retired, by id; and for each such room with a `match`, that match, its entrants, and each
 * of its rounds by number, followed by the round's hands by table, its plays, and its attempts by
 * seq.
 */
void game_restore(Game *game, const Fact *fact);

/* Begins play, with a first room if none was restored. False if the options' settings are
 * refused or no hand turns up under them; `why` then says so. */
bool game_open(Game *game, int64_t now, int64_t date, Phrase *why);

void game_step(Game *game, const Event *event);
Effects game_flush(Game *game);

/* Frees the latest effects before the next flush would, which may be long in coming. */
void game_drop_effects(Game *game);

/* Those of a stranger also for a link that has gone. */
LinkTraits game_link_traits(const Game *game, LinkId link);

/* Whether a batch, a query, a scrub or a job is still out, or waits to go out. A failing disk's
 * batches do not count once it has been tried after EVENT_SHUTDOWN, unless EVENT_WIND_DOWN came
 * first. */
bool game_is_busy(const Game *game);

/* Whether a host has restored a backup, which needs a new game. */
bool game_must_stop(const Game *game);

bool game_disk_is_failing(const Game *game);
Unsaved game_unsaved(const Game *game);

/* Also frees batches, queries and jobs that are out, so no thread may still be using them. */
void game_free(Game *game);

#endif
