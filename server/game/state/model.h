/* What the game knows. The Game owns its rooms, links and rosters; a room owns its seats and
 * rounds; a round owns its deals and attempts. Every other pointer is borrowed.
 *
 * There is one game, not one for each mode: a round is a list of deals, one for each table, and
 * where the room shares a hand, everyone sits at table 1. */
#ifndef RACE24_SERVER_GAME_STATE_MODEL_H
#define RACE24_SERVER_GAME_STATE_MODEL_H

#include "common/base/bounds.h"
#include "common/base/rng.h"
#include "common/coach/practice.h"
#include "common/coach/skill.h"
#include "common/maths/expr.h"
#include "common/text/qr.h"
#include "protocol/settings.h"
#include "server/game/state/index.h"
#include "server/game/state/outbox.h"
#include "server/game/state/shares.h"
#include "server/limits.h"

typedef struct Game Game;
typedef struct Link Link;
typedef struct Room Room;
typedef struct Round Round;
typedef struct Seat Seat;
typedef struct Request Request;
typedef ARRAY(Link *) LinkList;
typedef ARRAY(Seat *) SeatList;

enum { RATING_START = 1000 };
enum { TOKEN_BYTES = 16, TOKEN_SIZE = 2 * TOKEN_BYTES + 1, ROOM_CODE_SIZE = 5 };

/* An allowance that fills with time. All zeros is full. */
typedef struct {
    int64_t full_at;
} Allowance;

/* Counts the time of play, so it stands still in a pause. */
typedef struct {
    int64_t limit_ms; /* 0: untimed */
    int64_t banked_ms;
    int64_t running_since; /* GAME_NEVER while it is stopped */
} Stopwatch;

/* The hand that a link is practising at a seat's level. */
typedef struct {
    char token[TOKEN_SIZE]; /* the seat's, which may go meanwhile */
    Study study;
    int level, misses, hints;
    int64_t dealt_at, dealt_ms; /* the date, and the game's clock */
} Drill;

struct Link {
    LinkId id;
    uint64_t peer;
    bool remote, heartbeat, pieces, gets_pass;
    char *name, *site; /* owned; as in EVENT_OPENED */
    Role role;
    Language language;
    Language team_language; /* the same, or the server's if `hello` named none */
    Room *room;
    size_t place; /* in the room's list of its role */
    Seat *seat;
    Link *older; /* the seat's next link */
    bool gone, shows_faces;
    int64_t silent_ms; /* if it was given up for its silence */
    Drill *drill;      /* owned; NULL if there is none */
    Allowance requests;
    int refusals;
    Request *first_waiting, *last_waiting; /* the first waits for a job, the rest for the first */
    size_t waiting_bytes;
    Practice practice;
};

/* What follows a pupil from lesson to lesson. A seat that is no pupil's has one of its own. */
typedef struct {
    int rating, more_seconds;
    Skill skill;
    Keepsakes keepsakes;
} Profile;

typedef struct {
    int64_t id;
    struct Roster *roster;
    char *name, *school_id, *group;
    char *shown_as;   /* the teacher's choice of a short name, or NULL */
    char *short_name; /* NULL unless the class has short names */
    uint64_t name_key, loose_key, short_key;
    bool listed;
    Profile profile;
    SeatList seats; /* in every room; all but one at most are released */
} Pupil;

typedef struct Roster {
    int64_t id;
    char *title;
    uint64_t title_key;
    bool archived, short_names;
    char *last_game; /* settings_to_text, or NULL */
    ARRAY(Pupil *) pupils;
} Roster;

typedef struct {
    char *title, *settings;
    uint64_t title_key;
} SavedGame;

typedef struct {
    AttemptFact fact; /* its texts live in the round's arena */
    Result result;
    Seat *seat;
    const Round *round; /* that keeps it */
    int64_t number;     /* `round` on the wire: that of the deal that it is about */
} Attempt;

typedef enum {
    ENDING_NONE,
    ENDING_SOLVED,
    ENDING_CALLED,
    ENDING_TAKEN,
    ENDING_SKIPPED,
    ENDING_MISSED
} Ending;

/* A seat's part in its deal. */
typedef struct {
    int table;                 /* its deal's place in the round, from 1; 0: it has none */
    bool faced;                /* has been connected while the deal was open */
    int64_t from_ms, until_ms; /* these four as in PlayFact */
    Ending ending;
    int rating_change;
    bool solved, gave_up, voted;
    bool cut_off;      /* went offline while working on it */
    bool lost_network; /* and not by reloading, so its time says nothing of the pupil */
    bool overdue;      /* in a sprint: it has had the hand for longer than its level takes */
    int attempts, misses, hints;
    int method_count;
    uint64_t methods[PLAYER_METHODS_MAX];
    const Attempt *hints_given[PLAYER_HINTS_MAX];
    int64_t solved_ms, may_claim_ms;
    const Attempt *last_answer;
    const Attempt *nearest;        /* the first of its `near` answers that came this close: */
    int64_t distance, near_points; /* and what they have earned together */
} Play;

typedef enum { KNOCKOUT_NONE, KNOCKOUT_QUALIFYING, KNOCKOUT_SEMIFINAL, KNOCKOUT_FINAL } Knockout;

/* What a seat has done well in the current match, outside its practice round. */
typedef struct {
    int streak, best_streak;
    int solved_turn;                  /* of the latest solve */
    int64_t hinted_hand, missed_hand; /* the numbers of the latest such deals */
    int unaided, comebacks, calls;    /* solves with no hint, after a miss, and by a call */
    int own_methods, further_methods, right_steps, tries;
    bool came_near;
} Feats;

/* What overrides a seat's scores in a knockout's current stage. */
typedef enum { RULING_NONE, RULING_FORFEIT, RULING_THROUGH } Ruling;

/* A seat's part in the current match. */
typedef struct {
    int64_t first_round; /* 0: takes no part */
    int64_t score, stage_score, semifinal_score;
    int solves;
    int64_t solving_ms, head_start;
    int table, semifinal_table, team; /* from 1 */
    int64_t away_since, sits_out;     /* as in EntrantFact */
    Ruling ruling;
    Knockout reached;                /* none, or the semi-final or the final */
    Feats feats, feats_before_round; /* which a replay goes back to */
} Entrant;

typedef enum { SEAT_ACTIVE, SEAT_RELEASED, SEAT_REMOVED, SEAT_RETIRED, SEAT_DISCARDED } SeatStatus;

struct Seat {
    int64_t id;
    Room *room;
    Pupil *pupil;
    char *name;
    uint64_t name_key;
    int namesakes; /* how many suffixes this name has given out */
    char token[TOKEN_SIZE];
    char *nonce; /* that it was joined with, until the token is first used; or NULL */
    SeatStatus status;
    Profile *profile, own_profile; /* the pupil's, or else `own_profile` */
    Link *links;                   /* the newest; NULL while offline */
    int64_t offline_since, left_in_round;
    uint64_t peer;    /* of its latest link; 0 if it has had none since a restart */
    OptInt joined_at; /* not stored either */
    bool remote;
    bool vanished; /* its last link was not closed, but fell silent */
    bool you_stale, row_stale, name_stale;
    uint64_t history_mark; /* the last sending in which the seat had an entry of its own */
    Entrant entrant;
    Play play;
};

/* A method that players found. */
typedef struct {
    uint64_t key;
    const char *expr;
    int players;
    int64_t finder; /* the first of them */
} Find;

typedef struct {
    Seat *seat; /* NULL: the card is free */
    bool named;
    ExprStep step, other_step; /* two readings of what was named, which may be the same */
    int64_t due_ms;            /* on the deal's clock */
} Hold;

typedef enum {
    OUTCOME_OPEN,
    OUTCOME_SOLVED,
    OUTCOME_TIME,
    OUTCOME_SKIPPED,
    OUTCOME_CALLED,
    OUTCOME_HOST,
    OUTCOME_REPLAYED, /* it counts for nobody, and uses up no turn */
} Outcome;

/* One puzzle before one group of seats. All that a player does, they do to their own deal. */
typedef struct {
    Round *round;
    int64_t number;                /* `round` on the wire */
    Stopwatch *clock;              /* its round's, so that a pause stops them all */
    int64_t opened_ms;             /* on that clock */
    int table;                     /* from 1, as in HandFact */
    int level;                     /* 0 if it is not from the ladder */
    int turn;                      /* in a sprint: how many hands its seat has been dealt, ... */
    uint64_t recent[RECENT_HANDS]; /* ... and the keys of the latest */
    Study study;
    int dots;       /* as shown: a decoy has some too */
    SeatList seats; /* unless the whole room shares it */
    int solved;
    int present, unsolved, votes, unsolved_votes; /* among those connected */
    Hold hold;
    Outcome outcome; /* set if its players ended it: taken, called or skipped */
    Seat *winner;
    const char *winner_value; /* if they won by being nearest */
    bool recorded;            /* that its seats have finished with it */
    ARRAY(Find) finds;
    bool stale; /* with STALE_DEALS */
} Deal;

/* Who shares a deal. With bands and in a sprint, nobody but the teacher may learn another's hand.
 */
typedef enum { SHARED_BY_ROOM, SHARED_BY_TABLE, SHARED_BY_BAND, SHARED_BY_NONE } Sharing;

typedef struct {
    Study study;
    int uses;
} StockedHand;

/* One level's hands that wait to be dealt in a sprint. */
typedef struct {
    ARRAY(StockedHand) hands;
    const Job *coming; /* more, or NULL */
    bool dry;          /* no more can be found */
} Stock;

/* Deals that run on one clock, and whose answers are shown together. In a sprint there is one for
 * each seat, which the seat's next replaces. */
struct Round {
    Room *room;
    Round *older;
    const Mode *mode;
    Sharing sharing;
    int64_t number, match, opened_at, target;
    int turn; /* 0: practice */
    bool sudden_death;
    Outcome outcome;
    int solved; /* at all its deals */
    Stopwatch clock;
    int64_t regroup_ms;  /* after a pause or an outage: until when the absent are waited for */
    int dropped_at_once; /* how many, if an outage has spoilt the round */
    int64_t review_ms;   /* when something may next run out */
    ARRAY(Deal) deals;   /* by table; only the current round keeps them */
    ARRAY(const Attempt *) attempts;
    Index resends;
    Stock *stocks; /* in a sprint, by level; otherwise NULL */
    Arena arena;
};

typedef struct {
    char *name;
    int members;
    int64_t rating; /* their sum */
} Team;

typedef struct {
    int64_t id; /* 0 in the lobby */
    int64_t roster, started_at, ended_at, first_round;
    int mode;
    bool paused; /* by the teacher, so a restart keeps it so */
    Knockout knockout;
    int turn, stage;
    int stage_turns, sudden_deaths; /* in this stage */
    Seat *champion;
    Team teams[TEAMS_MAX];
    int team_count;
    ARRAY(uint64_t)
    dealt; /* the hand_key of its hands; of each round's first, also paired with its target */
} Match;

/* What is worked out from all scores, again only after one has changed. */
typedef struct {
    bool fresh;
    const Seat *leaders[LEADERS_SHOWN + TIED_SHOWN]; /* the further ones are level with the last */
    int ranks[LEADERS_SHOWN + TIED_SHOWN];           /* shared by those who are level */
    int leader_count, more_tied;
    int64_t total, solves;
    int entrants, finished; /* with all their hands, in a sprint */
    TeamScore teams[TEAMS_MAX];
    int team_count;
} Standings;

typedef enum { PHASE_LOBBY, PHASE_ROUND, PHASE_REVEAL, PHASE_PAUSED, PHASE_OVER } Phase;

/* What has changed since it was last sent. */
enum {
    STALE_STATE = 1 << 0,    /* to go out at once */
    STALE_PROGRESS = 1 << 1, /* the same snapshot, but a crowd can wait for it */
    STALE_HISTORY = 1 << 2,
    STALE_GRID = 1 << 3,
    STALE_CONSOLE = 1 << 4,
    STALE_DOOR = 1 << 5,
    STALE_DEALS = 1 << 6, /* some deals' own snapshots, at once */
    STALE_END_CARDS = 1 << 7,
    STALE_ALL_ROWS = 1 << 8, /* with STALE_GRID: some have gone */
    STALE_NAMES = 1 << 9,    /* some seats' names in history */
    STALE_TALLY = 1 << 10, /* in a sprint: progress that the onlookers have, and players not yet */
};

struct Room {
    Game *game;
    int64_t id;
    char code[ROOM_CODE_SIZE];
    char *title;
    bool locked;
    Roster *roster;
    Settings settings, rules; /* for the next deal, and in force now */

    SeatList seats;
    Index seats_by_name;
    Shares shares; /* of seats */
    int online;
    LinkList links[ROLE_COUNT];

    Phase phase;
    Match match;
    Round *round; /* the latest; NULL in the lobby */
    int64_t last_round, last_seq;
    Standings standings;

    int64_t move_on_at; /* when the match goes on by itself */
    int64_t settle_at;  /* when those who have just dropped stop holding up the round */
    int64_t save_clock_at;
    bool waits_for_players;
    bool cancelled;     /* the running match was deleted, and no other has begun */
    bool interrupted;   /* the pause is not the teacher's, but comes from a restart or a sleep */
    const Job *dealing; /* for moving on; any other that comes back is out of date */
    bool dealing_unasked;
    Phrase problem;

    unsigned stale;
    SeatList stale_yous, stale_rows;
    int64_t progress_at, tally_at;
    uint64_t history_sendings;
    Qr *qr;
    uint64_t qr_of;                     /* a hash of the URL */
    int64_t seq_told_own, seq_told_all; /* how far authors and hosts, and all others, have heard */
};

typedef struct {
    ARRAY(char *) addresses;
    char *chosen;
    int port;
    bool reached;
} Network;

enum { KEY_GUESSERS = 1021 };

typedef struct {
    char *name;
    bool known;
} HostName;

typedef struct {
    char *key, *pass, *ticket; /* as in GameOptions */
    bool key_is_weak;
    int64_t ticket_until;
    Allowance guesses[KEY_GUESSERS];
    ARRAY(HostName) names;
    char *site; /* a URL with no path, or NULL */
    bool site_is_sure;
} Gate;

typedef struct {
    LinkId link;
    RequestId id;
    Job *job;
} DeckOrder;

/* The store's wiping of what has been deleted. */
typedef struct {
    int out;         /* how many it has been asked for, and has not finished */
    int64_t due;     /* when to ask again, or GAME_NEVER */
    int64_t wait_ms; /* since the latest failure; 0 after a success */
    bool put_off;    /* until nobody plays */
} Scrubs;

struct Game {
    int64_t now, date, deadline;
    Rng rng;
    Gate gate;
    Language language;
    uint64_t other_languages; /* a bit for each other one that a link has asked for */
    Settings new_settings;    /* for new rooms */
    Configure overrides;      /* until game_open */
    int auto_start, max_players, max_links;
    bool auto_started, stopping, gave_up_saving;
    bool restores;       /* a backup is to take this game's place */
    bool waits_for_disk; /* to stop with nothing unsaved */

    ARRAY(Room *) rooms;
    ARRAY(Roster *) rosters;
    ARRAY(SavedGame) saved_games;
    Index links, seats_by_token, seats_by_nonce;
    int welcomed;
    Shares shares; /* of those links */
    LinkList departed;
    LastIdsFact last_ids;

    ARRAY(Job *) jobs;
    ARRAY(DeckOrder) decks; /* only the first one's job has been started */
    ARRAY(struct Asked *) queries;
    Outbox outbox;
    Scrubs scrubs;

    Network network;
    Phrase disk_warning, scrub_warning, damage_warning, refusal_warning;
};

/* The words for the enums above, on the wire and in the store. NULL stands for OUTCOME_OPEN,
 * ENDING_NONE, KNOCKOUT_NONE and RULING_NONE. */
const char *phase_name(Phase phase);
const char *outcome_name(Outcome outcome);
Outcome outcome_named(const char *name);
const char *ending_name(Ending ending);
Ending ending_named(const char *name);
const char *knockout_name(Knockout knockout);
Knockout knockout_named(const char *name);
const char *ruling_name(Ruling ruling);
Ruling ruling_named(const char *name);
const char *seat_status_name(SeatStatus status);
SeatStatus seat_status_named(const char *name);

int64_t stopwatch_read(const Stopwatch *clock, int64_t now);
void stopwatch_stop(Stopwatch *clock, int64_t now);

/* Spends one of `burst`, of which one comes back every `every_ms`. False if none is left. */
bool allowance_spend(Allowance *allowance, int64_t now, int burst, int64_t every_ms);

/* The profile of a newcomer; and a stored one. */
Profile profile_new(void);
Profile profile_restore(int64_t rating, int64_t more_seconds, SkillFact skill, Keepsakes keepsakes);

static inline bool round_hides_hands(const Round *round)
{
    return round->sharing >= SHARED_BY_BAND;
}

/* Sorts with a comparison of two `Seat *const *`. */
void seat_list_sort(SeatList *list, int (*compare)(const void *, const void *));

#endif
