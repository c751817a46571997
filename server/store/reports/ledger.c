#include "server/store/reports/ledger.h"

#include <string.h>

#include "protocol/settings.h"
#include "server/store/reports/lists.h"
#include "server/store/reports/order.h"
#include "server/store/rows.h"

/* A hand that nobody touched still counts if it was open this long before the teacher closed it. */
enum { FAIR_CHANCE_MS = 30000 };

static int compare_players(const void *key, const void *item)
{
    return order_by(*(const int64_t *)key, ((const Player *)item)->entry.player);
}

static int compare_turns(const void *key, const void *item)
{
    return compare_players(key, ((const Turn *)item)->player);
}

static int order_turns(const void *a, const void *b)
{
    return compare_turns(&((const Turn *)a)->player->entry.player, b);
}

static int compare_hands(const void *key, const void *item)
{
    const AttemptFact *attempt = key;
    const HandFact *hand = &((const Dealt *)item)->hand;
    return order_then(order_by(attempt->round, hand->round), order_by(attempt->table, hand->table));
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
        "SELECT seats.name, pupil_id, school_id, group_name, status = 'removed' FROM entrants"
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
        player->removed = sqlite3_column_int64(names, 4) != 0;
    }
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
        Dealt dealt = {.mode = mode_of(settings_from_text(rounds.fact.round.settings).mode)};
        rounds.fact.round.settings = NULL;
        dealt.round = rows_keep(&rounds, arena).round;
        for (; more && hands.fact.hand.round <= dealt.round.number; more = rows_next(&hands)) {
            dealt.hand = rows_keep(&hands, arena).hand;
            ARRAY_PUSH(ledger->hands, dealt);
        }
    }
    while (more)
        more = rows_next(&hands);
}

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

/* Wrong answers do not count on an impossible hand, or once the player has solved it. */
static void add_wrong_answer(Dealt *dealt, Turn *turn, const AttemptFact *attempt, Arena *arena)
{
    if (turn->solved || !dealt->hand.solvable)
        return;
    turn->tries++;
    Work work = {
        .player = turn->player, .seq = attempt->seq, .slip = slip_from_name(attempt->slip)};
    work.expr = arena_copy_text(arena, attempt->typed != NULL ? attempt->typed : attempt->expr);
    if (work.slip != SLIP_NONE)
        ARRAY_PUSH(dealt->works, work);
}

/* Rounds come in order, so only a player's latest turn can still grow. */
static Turn *turn_for(Dealt *dealt, Player *player)
{
    if (player->latest_turn >= dealt->turns.count ||
        dealt->turns.items[player->latest_turn].player != player) {
        player->latest_turn = dealt->turns.count;
        ARRAY_PUSH(dealt->turns, (Turn){.player = player});
    }
    return &dealt->turns.items[player->latest_turn];
}

static void add_attempt(Dealt *dealt, Player *player, const AttemptFact *attempt, Arena *arena)
{
    Result result = result_named(attempt->result);
    if (result == RESULT_CORRECTION || result == RESULT_TOO_LATE)
        return;
    Turn *turn = turn_for(dealt, player);
    player->last_active = attempt->round;
    if (result == RESULT_CORRECT) {
        add_right_answer(dealt, turn, attempt, arena);
    } else if (result == RESULT_WRONG_CARDS || result == RESULT_DIV_ZERO ||
               result == RESULT_WRONG_VALUE) {
        add_wrong_answer(dealt, turn, attempt, arena);
    } else if (result == RESULT_UNSOLVABLE && !turn->called) {
        turn->called = true;
        turn->seq = attempt->seq;
        turn->elapsed_ms = attempt->elapsed_ms;
    } else if (result == RESULT_HINT) {
        turn->hints++;
    }
}

static void read_attempts(Database *database, Arena *arena, Ledger *ledger)
{
    Rows rows = rows_select(database, FACT_ATTEMPT, "WHERE match_id = ?1 ORDER BY seq",
                            PARAMS(ledger->about.match));
    while (rows_next(&rows)) {
        const AttemptFact *attempt = &rows.fact.attempt;
        Player *player = SEARCH(&attempt->player, ledger->players, compare_players);
        Dealt *dealt = SEARCH(attempt, ledger->hands, compare_hands);
        if (player != NULL && attempt->points != 0)
            add_points(ledger, player, attempt);
        if (player != NULL && dealt != NULL)
            add_attempt(dealt, player, attempt, arena);
    }
}

static void sum_up(const Ledger *ledger, Dealt *dealt)
{
    SORT(dealt->turns, order_turns);
    /* The count of players is written when the round closes. */
    if (dealt->hand.players < (int64_t)dealt->turns.count)
        dealt->hand.players = (int64_t)dealt->turns.count;
    bool ran_its_course =
        dealt->round.outcome != NULL &&
        (!same_text(dealt->round.outcome, "host") || dealt->round.elapsed_ms >= FAIR_CHANCE_MS);
    dealt->counts = !dealt->round.practice && dealt->hand.players > 0 &&
                    (ran_its_course || dealt->turns.count > 0);
    for (size_t i = 0; i < dealt->turns.count; i++) {
        const Turn *turn = &dealt->turns.items[i];
        if ((turn->solved || turn->called) &&
            (dealt->first == NULL || turn->seq < dealt->first->seq))
            dealt->first = turn;
    }
    int64_t entered = 0;
    for (size_t i = 0; i < ledger->players.count && !dealt->mode->at_tables; i++)
        entered += ledger->players.items[i].entry.first_round <= dealt->round.number;
    dealt->some_away = dealt->hand.players < entered;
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
    read_attempts(database, arena, ledger);
    for (size_t i = 0; i < ledger->hands.count; i++)
        sum_up(ledger, &ledger->hands.items[i]);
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

const Turn *ledger_turn(const Dealt *dealt, const Player *player)
{
    return SEARCH(&player->entry.player, dealt->turns, compare_turns);
}

bool ledger_faced(const Dealt *dealt, const Player *player, const Turn *turn)
{
    if (!dealt->hand.solvable || (dealt->mode->contest && dealt->first != NULL))
        return turn != NULL && turn->solved;
    if (turn != NULL)
        return true;
    /* Only the number connected is stored. If some were away, they are taken to be the players
     * who did nothing in this round or any later one. */
    bool had_left = dealt->some_away && player->last_active < dealt->round.number;
    return !dealt->mode->at_tables && player->entry.first_round <= dealt->round.number && !had_left;
}
