/* A lesson in one process: the real game, codec, frame splitter and terminal model, with a made-up
 * clock, network, disk and class. Some lessons have the real store too. Every choice comes from the
 * lesson's seed.
 *
 * Outside check_restart.c, the checks know the game only by its messages and its facts. The first
 * that fails prints the seed and ends the program. */
#ifndef RACE24_TESTS_SIM_SIM_H
#define RACE24_TESTS_SIM_SIM_H

#include <inttypes.h>
#include <stdnoreturn.h>
#include <string.h>

#include "client/terminal/app/model/intents.h"
#include "common/coach/study.h"
#include "protocol/frame.h"
#include "protocol/settings.h"
#include "server/store/store.h"
#include "tests/scenario/fake_store.h"
#include "tests/sim/witness.h"

#define HOST_KEY "the-host-key"

/* Pupils type it into answers, as if history were a chat. */
#define WHISPER "psst"

typedef struct Client Client;

/* What a lesson counts, so that a run can show what it has reached. */
#define TALLIES(X)                                     \
    X(MATCHES, "matches played to their end")          \
    X(CHAMPIONS, "  with a knockout's champion")       \
    X(ROUNDS, "rounds")                                \
    X(EVERYONE, "  in mode everyone")                  \
    X(RACE, "  in mode race")                          \
    X(TABLES, "  at tables")                           \
    X(SPRINTS, "  that are sprints")                   \
    X(BANDS, "  with a hand for each band")            \
    X(LADDER, "  on a ladder")                         \
    X(BUZZER, "  under the buzzer rule")               \
    X(TEAMS, "  in teams")                             \
    X(PRACTICE, "  for practice")                      \
    X(SUDDEN_DEATHS, "  of sudden death")              \
    X(MENDS, "  whose tables were mended")             \
    X(ATTEMPTS, "attempts")                            \
    X(SOLVES, "  right")                               \
    X(CALLS, "  rightly calling a decoy")              \
    X(NEAR, "  near the target")                       \
    X(SKIPS, "  taking a sprint's solution")           \
    X(STEPS, "  at one typed step")                    \
    X(DRILLS, "practice hands solved at a level")      \
    X(LEVEL_MOVES, "levels moved by play")             \
    X(RESENDS, "resends answered")                     \
    X(RECALLS, "  from the store")                     \
    X(UNSAVED, "verdicts marked unsaved")              \
    X(ERASURES, "erasures")                            \
    X(LISTS, "class lists saved")                      \
    X(SHARED_CLASSES, "classes used in a second room") \
    X(STRAYS, "strays given to a pupil")               \
    X(MERGES, "merges")                                \
    X(MOVES, "matches moved")                          \
    X(APPEALS, "corrections of an earlier round")      \
    X(DROPS, "links cut or stalled")                   \
    X(LOST_REPLIES, "replies lost")                    \
    X(REJOINS, "joins repeated with a nonce")          \
    X(OUTAGES, "outages")                              \
    X(REPLAYS, "rounds replayed")                      \
    X(DISK_FAULTS, "commits that failed or hung")      \
    X(SLEEPS, "sleeps")                                \
    X(RESTARTS, "restarts")                            \
    X(TORN, "  with a commit under way")               \
    X(RESTORES, "restores of a backup")                \
    X(COMPARISONS, "views compared")                   \
    X(DATABASES, "lessons with the real store")        \
    X(REPORTS, "reports of a match compared")          \
    X(WITNESSED, "  with the tally too")               \
    X(MESSAGES, "messages from the server")

#define TALLY_ENUM(NAME, label) TALLY_##NAME,
typedef enum {
    TALLIES(TALLY_ENUM) TALLY_EDITIONS, /* the rounds of each edition, from here on */
    TALLY_COUNT = TALLY_EDITIONS + EDITION_COUNT
} Count;

/* How a lesson goes wrong. Each fault comes one time in so many, and 0 is never. Every lesson
 * leaves some out, since one fault can hide another. */
typedef struct {
    int latency_ms, lag_ms, disk_ms, job_ms;                   /* at most */
    int split, duplicate, cut, stall;                          /* of writes */
    int lose_reply;                                            /* of replies and welcomes */
    int disk_fails, disk_hangs;                                /* of commits */
    int crash, shutdown, sleep, outage;                        /* of the server's turns */
    int reload, wander, meddle, tear_down, restyle, paperwork; /* of what people do */
} Weather;

/* The latest outage. */
typedef struct {
    int64_t until;
    int spared; /* the number of a client on a cable, or -1 */
    bool total; /* the teacher and the projector are cut off too */
} Blackout;

/* Bits of the rooms that have a player. */
typedef struct {
    uint64_t at_rest, rooms; /* when the server was last at rest; and perhaps, since then */
    bool pushed;             /* the teacher has moved a match on since then */
} Attendance;

/* One direction of a connection. */
typedef struct {
    ARRAY(uint8_t) bytes; /* on their way */
    int64_t due;          /* when some arrive, or else the end; NEVER if there is neither */
    bool ended;
    FrameReader reader;
} Pipe;

/* A request that the game has been given and has not answered. */
typedef struct {
    uint64_t id;
    MessageType type;
    int64_t round;
    uint64_t digest;
    bool right; /* for the cards that its link was shown; of a step, as a sum */
    bool early; /* for a round that its link has not heard of */
} Pending;

/* What the checks remember of one link. */
typedef struct {
    bool welcomed, host;
    int64_t room, player;
    char code[8];
    int64_t round; /* these come from the last `state` */
    Puzzle puzzle;
    bool open, own_hands;
    Puzzle drill; /* the last that was dealt for practice, until it is solved */
    int64_t hello_at;
    uint64_t nonce; /* a hash, or 0 */
    ARRAY(Pending) pending;
} Tap;

typedef struct {
    LinkId link;
    Client *client;      /* NULL once it has let go */
    bool opened, served; /* the game has heard of it; the server has not let go */
    int64_t silent_ms;   /* for which the server hears nothing before it gives up; or 0 */
    Pipe up, down;
    Tap tap;
} Wire;

typedef enum { CLIENT_PUPIL, CLIENT_TEACHER, CLIENT_SCREEN } ClientKind;

typedef struct {
    int64_t player;
    Packet *packet; /* a `seats` of just this row */
} GridRow;

struct Client {
    ClientKind kind;
    int number;
    Wire *wire;
    int64_t act_at, wake_at;
    Session *session; /* these two point into the model, or at the members below */
    RoomView *view;

    Model *model;       /* a pupil's */
    Packet *old_answer; /* to be sent again much later */

    Session own_session;
    RoomView own_view;
    Console console;
    Arena console_arena;
    ARRAY(GridRow) grid;
};

typedef struct {
    int64_t due;
    Job *job; /* or a query; or with neither, a scrub */
    Query *query;
} Errand;

typedef struct {
    const char *what;
    int64_t id, value;
} MemoItem;

typedef struct {
    int64_t id, clock_ms;
    Settings settings;
} MemoRoom;

/* What a game had at one moment, of all that a restart must keep. */
typedef struct {
    ARRAY(MemoItem) items;
    ARRAY(MemoRoom) rooms;
    bool clock_is_saved;
} Memo;

typedef struct {
    int64_t match, player;
} BackedUp;

/* What the latest backup held, and the tallies of that moment. */
typedef struct {
    const char *name; /* NULL if there is none */
    Memo memo;
    ARRAY(BackedUp) attempts;
    int64_t erasures, replays;
} Backup;

/* What stands in for server/net and the store's thread. */
typedef struct {
    Game *game; /* NULL while it is down */
    int64_t deadline, idle_at;
    int64_t fell_asleep_at, slept_ms; /* the game's clock leaves sleep out */
    bool slept, stopping;
    ARRAY(Errand) errands;

    const Batch *batch; /* being committed */
    int64_t batch_since, batch_due;
    bool retrying, landed; /* it has failed before; and is stored all the same */
    Memo offered;          /* as of its first offer */
    bool failing;          /* a commit has failed or hung, and none has succeeded since */
    bool behind;           /* messages have gone out ahead of facts that are still not stored */
} Server;

/* What the store has ever taken, also where it has been erased since. */
typedef struct {
    Index attempts_by_seq, answers, rounds, ended_matches;
    Index own_hands;                /* by room and number: whose a sprint's hand is */
    Index stored_round, told_round; /* by room: the highest so far */
    Index verdicts, reported, noted;
    Index joins,
        lapsed_at;    /* by nonce; and by the seat that was freed or the token that was used */
    Index owed_turns; /* by match: the one that is to be replayed */
    Index unsung;     /* by player: practice that is stored as solved, and has had no verdict */
    bool forgot;      /* a crash has lost facts that the clients had heard of */
    Arena arena;
} Ledger;

typedef struct {
    uint64_t seed, random, digest;
    bool tracing;
    bool light; /* what costs most comes more rarely: the real store, and the other editions */
    int64_t now;
    int64_t calm_since; /* from then on nothing goes wrong; NEVER before */
    Weather weather;
    Blackout blackout;
    bool crowd;
    Server server;
    FakeStore store;
    Store *database; /* the real store, or NULL */
    char folder[64];
    Memo stored; /* the game as of the last batch that landed */
    Backup backup;
    Ledger ledger;
    Witness witness;
    bool class_asked_for, level_asked_for; /* by the teacher, since the server was last at rest */
    Attendance attendance;
    LinkId last_link;
    ARRAY(Wire *) wires;
    ARRAY(Client *) clients;
    Index studies;
    int64_t tally[TALLY_COUNT];
} Sim;

/* lesson.c */
void lesson_run(Sim *sim); /* from `seed`, `tracing` and `light`; it leaves `digest` and `tally` */

/* sim.c */
int64_t sim_below(Sim *sim, int64_t bound);
bool sim_chance(Sim *sim, int one_in);
const char *sim_pick(Sim *sim, const char *choices, Arena *arena); /* one of "a|b|c" */
const Fact *sim_any_row(Sim *sim, FactKind kind);                  /* NULL if there is none */
const RoomFact *sim_room(const Sim *sim, const char *code);        /* the same */
void sim_trace(const Sim *sim, const char *format, ...) __attribute__((format(printf, 2, 3)));
void sim_show(const Sim *sim, const char *label, LinkId link, Bytes message);
noreturn void sim_fail(const Sim *sim, const char *check, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define PICK(sim, array) ((array)[sim_below(sim, (int64_t)COUNT_OF(array))])
#define REQUIRE(sim, check, truth, ...) ((truth) ? (void)0 : sim_fail(sim, check, __VA_ARGS__))

static inline int64_t earlier_of(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline Bytes bytes_of(const Packet *packet)
{
    return (Bytes){packet->bytes, packet->size};
}

/* wire.c */
Wire *wire_new(Sim *sim, Client *client);
Wire *wire_find(const Sim *sim, LinkId link);
void wire_write(Sim *sim, Wire *wire, Pipe *pipe, const Packet *packet);
void wire_cut(Sim *sim, Wire *wire);
void wire_sweep(Sim *sim); /* frees those that both ends have let go */
void pipe_end(Sim *sim, Pipe *pipe);

/* Passes on the frames that arrive now. False once the stream has ended. */
typedef void FrameTaker(Sim *sim, Wire *wire, Bytes frame);
bool pipe_deliver(Sim *sim, Wire *wire, Pipe *pipe, FrameTaker *take);

/* outage.c */
void outage_begin(Sim *sim);
bool outage_cuts_off(const Sim *sim, const Client *client);

/* server.c */
Game *server_load(Sim *sim, const GameOptions *options);
int64_t server_now(const Sim *sim); /* on the game's clock */
int64_t server_due(const Sim *sim);
void server_turn(Sim *sim);
bool server_is_at_rest(const Sim *sim);
void server_stop(Sim *sim);

/* real_store.c */
void real_store_open(Sim *sim);
void real_store_load(Sim *sim, Game *game);
Ok real_store_request(Sim *sim, Message request, Arena *arena);
size_t real_store_count_attempts(Sim *sim);
size_t real_store_count_rows(Sim *sim); /* of attempts, with any that no report would find */
const Records *real_store_ask(Sim *sim, Message request, Arena *arena);
void real_store_delete(const Sim *sim); /* its files, if there is one */

/* client.c */
Client *client_new(Sim *sim, ClientKind kind);
void client_restart(Sim *sim, Client *client, Hello hello); /* as a new process */
int64_t client_due(const Client *client);
void client_turn(Sim *sim, Client *client);
bool client_is_up_to_date(const Client *client); /* online, with nothing on its way to it */
void client_free(Client *client);

/* pupil.c and teacher.c */
enum { PUPIL_NAMES = 14 };
const char *pupil_name(int number);
void pupil_act(Sim *sim, Client *client);
void teacher_act(Sim *sim, Client *client);
const RoomFact *teacher_unfinished_room(const Sim *sim);

/* check_store.c: commits a batch, and checks each fact against those before it. */
void check_commit(Sim *sim, const Batch *batch);
uint64_t ledger_answer_key(int64_t player, int64_t round, uint64_t request, uint64_t digest);
int64_t *ledger_number(Ledger *ledger, Index *index, uint64_t key);          /* 0 at first */
RoundFact *ledger_round(const Ledger *ledger, int64_t room, int64_t number); /* or NULL */
bool ledger_is_replayed(const Ledger *ledger, int64_t room, int64_t number);
void ledger_forget_unsaved(Ledger *ledger);
void ledger_clear_away(Ledger *ledger);

/* check_backups.c: with the real store, while the server is at rest. Either may stop it. */
void backup_take(Sim *sim);
void check_backup(Sim *sim); /* last of all */

/* check_classes.c */
bool may_change_class(const Message *request);
void check_class_kept(Sim *sim, const Fact *fact); /* before it is stored */
void check_one_seat_each(Sim *sim);

/* check_outages.c */
void note_push(Sim *sim);        /* the teacher may be dealing to an empty room */
void check_attendance(Sim *sim); /* while the server is at rest */
void check_new_round(Sim *sim, const RoundFact *round);
void note_void(Sim *sim, const VoidFact *voided);
void note_lapse(Sim *sim, uint64_t player_or_token); /* of a nonce */
void note_hello(Sim *sim, Tap *tap, const Hello *hello);
void check_greeting(Sim *sim, const Tap *tap, const Message *reply);

/* check_levels.c */
bool may_change_level(const Message *request);
void check_level_kept(Sim *sim, const Fact *fact); /* before it is stored */
void note_drill(Tap *tap, const Ok *ok);
bool solves_drill(const Tap *tap, const SoloWork *work);
void check_drill_solved(Sim *sim, int64_t player, bool is_stored);
void check_progress(Sim *sim,
                    int64_t player); /* with the real store, once all matches have ended */

/* check_restart.c */
void memo_take(const Sim *sim, const Game *game, Memo *memo);
void memo_free(Memo *memo);
void check_restored(Sim *sim, const Memo *before, const Game *game);

/* check_tables.c: around each event. The second frees what the first took. */
typedef struct TablePlan TablePlan;
typedef ARRAY(TablePlan) TablePlans;
void plans_take(const Game *game, TablePlans *plans);
void check_tables(Sim *sim, TablePlans *plans, const Game *game);

/* check_reports.c: while the server is at rest, in a lesson with the real store. */
void check_reports(Sim *sim, const MatchFact *match);
void note_ended_matches(Sim *sim); /* their figures, for later reports to keep to */
void check_log(Sim *sim);

/* check_wire.c: each message as it enters and leaves the game. */
void check_request(Sim *sim, Wire *wire, Bytes frame);
void check_sent(Sim *sim, Wire *wire, const Message *message);

/* check_views.c: while the server is at rest. */
void check_all_answered(Sim *sim);
void check_view(Sim *sim, Client *client);
State check_screen(Sim *sim, const char *room, Arena *arena); /* what a projector would be sent */

#endif
