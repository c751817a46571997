#include "server/store/reports/ledger.h"

#include <string.h>

#include "protocol/settings.h"
#include "server/store/reports/lists.h"
#include "server/store/reports/order.h"
#include "server/store/rows.h"

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int compare_players(const void *key, const void *item)
{
    return order_by(*(const int64_t *)key, ((const Player *)item)->entry.player);
}

static int compare_turns(const void *key, const void *item)
{
    return compare_players(key, ((const Turn *)item)->player);
}

static int compare_hands(const void *key, const void *item)
{
    const HandFact *a = key, *b = &((const Dealt *)item)->hand;
    return order_then(order_by(a->round, b->round), order_by(a->table, b->table));
}

static Dealt *find_hand(const Ledger *ledger, int64_t round, int64_t table)
{
    HandFact key = {.round = round, .table = table};
    return SEARCH(&key, ledger->hands, compare_hands);
}

static int compare_rounds(const void *key, const void *item)
{
    return order_by(*(const int64_t *)key, ((const Dealt *)item)->hand.round);
}

static void read_players(Database *database, Arena *arena, Ledger *ledger)
{
    Params match = PARAMS(ledger->about.match);
    Rows rows = rows_select(database, FACT_ENTRANT, "WHERE match_id = ?1 ORDER BY seat_id", match);
    while (rows_next(&rows))
        ARRAY_PUSH(ledger->players, (Player){.entry = rows_keep(&rows, arena).entrant, .name = ""});

    sqlite3_stmt *names = database_select(
        database,
        "SELECT seats.name, pupil_id, school_id, group_name FROM entrants"
        " LEFT JOIN seats ON seats.id = seat_id LEFT JOIN pupils ON pupils.id = pupil_id"
        " WHERE match_id = ?1 ORDER BY seat_id",
        match);
    for (size_t i = 0; database_next(database, names); i++) {
        if (i >= ledger->players.count)
            continue;
        Player *player = &ledger->players.items[i];
        player->name = database_text(names, 0, arena);
        player->pupil = sqlite3_column_int64(names, 1);
        player->school_id = database_optional_text(names, 2, arena);
        player->group = database_optional_text(names, 3, arena);
    }
}

/* A row that cannot be read gives a classic puzzle with no cards. */
static Puzzle puzzle_of(const HandFact *fact, Topic topic)
{
    Hand hand;
    if (!edition_parse(fact->edition, &topic.edition, NULL) ||
        hand_parse(fact->cards, &hand) != HAND_OK)
        return (Puzzle){.target = fact->target};
    return puzzle_of_topic(topic, &hand, fact->target);
}

static void read_hands(Database *database, Arena *arena, Ledger *ledger)
{
    Params match = PARAMS(ledger->about.match);
    Rows hands = rows_select(database, FACT_HAND,
                             "WHERE (room_id, round_number) IN"
                             " (SELECT room_id, round_number FROM rounds WHERE match_id = ?1)"
                             " ORDER BY round_number, table_number",
                             match);
    bool more = rows_next(&hands);
    Rows rounds =
        rows_select(database, FACT_ROUND, "WHERE match_id = ?1 ORDER BY round_number", match);
    while (rows_next(&rounds)) {
        Settings settings = settings_from_text(rounds.fact.round.settings);
        Dealt dealt = {.mode = mode_of(settings.mode),
                       .banded = settings.levels,
                       .turn = rounds.fact.round.turn,
                       .counts = !rounds.fact.round.practice};
        rounds.fact.round.settings = NULL;
        dealt.round = rows_keep(&rounds, arena).round;
        for (; more && hands.fact.hand.round <= dealt.round.number; more = rows_next(&hands)) {
            dealt.hand = rows_keep(&hands, arena).hand;
            dealt.puzzle = puzzle_of(&dealt.hand, settings_topic(&settings));
            ARRAY_PUSH(ledger->hands, dealt);
        }
    }
    while (more)
        more = rows_next(&hands);
}

static void add_play(Dealt *dealt, Player *player, const PlayFact *play)
{
    ARRAY_PUSH(dealt->turns, (Turn){player, .ended = play->ending != NULL,
                                    .taken = same_text(play->ending, "taken")});
    if (dealt->mode->own_pace)
        dealt->turn = ++player->hands;
    if (dealt->hand.level == 0)
        return;
    player->level = play->level;
    /* Any other hand has the level of a band or of the class. */
    if (player->first_level == 0 && dealt->mode->own_pace)
        player->first_level = dealt->hand.level;
}

static void read_plays(Database *database, Ledger *ledger)
{
    Rows rows = rows_select(database, FACT_PLAY,
                            "WHERE match_id = ?1 ORDER BY round_number, seat_id, table_number",
                            PARAMS(ledger->about.match));
    while (rows_next(&rows)) {
        const PlayFact *play = &rows.fact.play;
        Player *player = SEARCH(&play->player, ledger->players, compare_players);
        Dealt *dealt = find_hand(ledger, play->round, play->table);
        if (player != NULL && dealt != NULL)
            add_play(dealt, player, play);
    }
}

/* As in the live game, a correction goes to the stage in which it was made. */
static void add_points(const Ledger *ledger, Player *player, const AttemptFact *attempt)
{
    player->score += attempt->points;
    if (result_named(attempt->result) == RESULT_CORRECTION)
        player->corrected += attempt->points;
    const Dealt *dealt = SEARCH(&attempt->round, ledger->hands, compare_rounds);
    const char *stage = dealt != NULL ? dealt->round.knockout : NULL;
    if (same_text(stage, "semifinal"))
        player->semifinal_points += attempt->points;
    if (same_text(stage, "final"))
        player->final_points += attempt->points;
}

static void add_right_answer(Dealt *dealt, Turn *turn, const AttemptFact *attempt, Arena *arena)
{
    const char *expr = arena_copy_text(arena, attempt->expr != NULL ? attempt->expr : "");
    ARRAY_PUSH(dealt->works, (Work){turn->player, attempt->seq, expr, attempt->method, SLIP_NONE});
    if (turn->solved) {
        turn->bonuses++;
        return;
    }
    turn->solved = true;
    turn->tries++;
    turn->seq = attempt->seq;
    turn->elapsed_ms = attempt->elapsed_ms;
    turn->expr = expr;
}

/* Wrong answers do not count on an impossible hand, or once the player has solved it. A near
 * one is a try, but no mistake. */
static void add_wrong_answer(Dealt *dealt, Turn *turn, const AttemptFact *attempt, Arena *arena)
{
    if (turn->solved || !dealt->hand.solvable)
        return;
    turn->tries++;
    Result result = result_named(attempt->result);
    turn->wrong_values += result == RESULT_WRONG_VALUE;
    turn->came_near |= result == RESULT_NEAR;
    Work work = {
        .player = turn->player, .seq = attempt->seq, .slip = slip_from_name(attempt->slip)};
    work.expr = arena_copy_text(arena, attempt->typed != NULL ? attempt->typed : attempt->expr);
    if (work.slip != SLIP_NONE && result != RESULT_NEAR)
        ARRAY_PUSH(dealt->works, work);
}

static void add_attempt(Dealt *dealt, const AttemptFact *attempt, Arena *arena)
{
    Result result = result_named(attempt->result);
    Turn *turn = SEARCH(&attempt->player, dealt->turns, compare_turns);
    if (turn == NULL || result == RESULT_CORRECTION || result == RESULT_TOO_LATE)
        return;
    turn->touched = true;
    if (result == RESULT_CORRECT) {
        add_right_answer(dealt, turn, attempt, arena);
    } else if (result == RESULT_WRONG_CARDS || result == RESULT_DIV_ZERO ||
               result == RESULT_WRONG_RULE || result == RESULT_WRONG_VALUE ||
               result == RESULT_NEAR) {
        add_wrong_answer(dealt, turn, attempt, arena);
    } else if (result == RESULT_UNSOLVABLE && !turn->called) {
        turn->called = true;
        turn->seq = attempt->seq;
        turn->elapsed_ms = attempt->elapsed_ms;
    } else if (result == RESULT_HINT) {
        turn->hints++;
    } else if (result == RESULT_SKIPPED) {
        turn->skipped = true;
    } else if (result == RESULT_STEP_RIGHT || result == RESULT_STEP_WRONG) {
        turn->steps++;
        turn->steps_right += result == RESULT_STEP_RIGHT;
    }
}

static void read_attempts(Database *database, Arena *arena, Ledger *ledger)
{
    Rows rows = rows_select(database, FACT_ATTEMPT, "WHERE match_id = ?1 ORDER BY seq",
                            PARAMS(ledger->about.match));
    while (rows_next(&rows)) {
        const AttemptFact *attempt = &rows.fact.attempt;
        Player *player = SEARCH(&attempt->player, ledger->players, compare_players);
        Dealt *dealt = find_hand(ledger, attempt->round, attempt->table);
        if (player != NULL && attempt->points != 0)
            add_points(ledger, player, attempt);
        if (dealt != NULL)
            add_attempt(dealt, attempt, arena);
    }
}

/* The one rule for a player's solve rate. It looks at nothing that another player's deletion could
 * take away. */
static bool is_faced(const Dealt *dealt, const Turn *turn)
{
    if (!dealt->hand.solvable || turn->taken)
        return false;
    return turn->touched || (turn->ended && !dealt->mode->at_tables);
}

/* Where only one can solve a hand, all face it together, once. */
static bool is_faced_together(const Dealt *dealt)
{
    bool faced = dealt->hand.unnamed_missed && dealt->hand.unnamed > 0;
    for (size_t i = 0; i < dealt->turns.count; i++) {
        const Turn *turn = &dealt->turns.items[i];
        faced |= !turn->taken && (turn->touched || turn->ended);
    }
    return faced;
}

static void sum_up(Dealt *dealt)
{
    int64_t touched = 0, faced = dealt->hand.unnamed_missed ? dealt->hand.unnamed : 0;
    for (size_t i = 0; i < dealt->turns.count; i++) {
        Turn *turn = &dealt->turns.items[i];
        turn->faced = is_faced(dealt, turn);
        turn->unfinished = dealt->mode->own_pace && turn->faced && !turn->solved && !turn->skipped;
        faced += turn->faced;
        touched += turn->touched;
        if (!turn->solved && !turn->called)
            continue;
        if (dealt->first == NULL || turn->seq < dealt->first->seq)
            dealt->first = turn;
        if (dealt->counts) {
            turn->player->solves++;
            turn->player->solving_ms += turn->elapsed_ms;
        }
    }
    /* Version 1 of the database may have counted fewer than it took to be there. */
    dealt->players = larger(touched, (int64_t)dealt->turns.count + dealt->hand.unnamed);
    if (dealt->hand.solvable)
        dealt->faced = dealt->mode->contest ? is_faced_together(dealt) : larger(touched, faced);
}

bool ledger_is_cut_short(const Dealt *dealt)
{
    enum { TIME_TO_THINK_MS = 30000 };
    for (size_t i = 0; i < dealt->turns.count; i++)
        if (dealt->turns.items[i].touched)
            return false;
    return same_text(dealt->round.outcome, "host") && dealt->round.elapsed_ms < TIME_TO_THINK_MS;
}

bool ledger_read(Database *database, int64_t match, Arena *arena, Ledger *ledger)
{
    *ledger = (Ledger){0};
    if (!lists_one_match(database, match, arena, &ledger->about))
        return false;
    ledger->champion =
        database_run(database, "SELECT champion_id FROM matches WHERE id = ?1", PARAMS(match));
    read_players(database, arena, ledger);
    read_hands(database, arena, ledger);
    read_plays(database, ledger);
    read_attempts(database, arena, ledger);
    for (size_t i = 0; i < ledger->hands.count; i++)
        sum_up(&ledger->hands.items[i]);
    return true;
}

void ledger_free(Ledger *ledger)
{
    for (size_t i = 0; i < ledger->hands.count; i++) {
        free(ledger->hands.items[i].turns.items);
        free(ledger->hands.items[i].works.items);
    }
    free(ledger->hands.items);
    free(ledger->players.items);
}
