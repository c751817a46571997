#include "server/store/reports/standings.h"

#include "server/limits.h"
#include "server/store/reports/order.h"
#include "server/store/reports/tally.h"

enum { TEAMS_LISTED = 64, SEMIFINALS_LISTED = 64 };

static Merit merit_of(const Ledger *ledger, const Player *player)
{
    bool semifinal = same_text(player->entry.reached, "semifinal");
    bool final = same_text(player->entry.reached, "final");
    return (Merit){
        .removed = player->entry.removed,
        .champion = player->entry.player == ledger->champion,
        .reached = semifinal + 2 * final,
        .stage_score = final       ? player->final_points
                       : semifinal ? player->semifinal_points
                                   : 0,
        .score = player->score,
        .solves = player->solves,
        .solving_ms = player->solving_ms,
        .player = player->entry.player,
    };
}

static int compare_places(const void *a, const void *b)
{
    return merit_compare(&((const Place *)a)->merit, &((const Place *)b)->merit);
}

/* One for each of the ledger's players, in their order. */
static Counter *count_players(const Ledger *ledger, Arena *arena)
{
    Counter *counters = arena_new(arena, ledger->players.count, sizeof *counters);
    for (size_t i = 0; i < ledger->hands.count; i++) {
        const Dealt *dealt = &ledger->hands.items[i];
        for (size_t k = 0; dealt->counts && k < dealt->turns.count; k++) {
            const Turn *turn = &dealt->turns.items[k];
            tally_add_turn(&counters[turn->player - ledger->players.items], turn);
        }
    }
    return counters;
}

static ResultRow result_of(const Ledger *ledger, const Player *player, const Tally *tally)
{
    return (ResultRow){
        .player = player->entry.player,
        .pupil = player->pupil,
        .name = player->name,
        .group = player->group,
        .team = player->entry.team,
        .table = mode_of(mode_named(ledger->about.mode))->at_tables ? player->entry.table : 0,
        .reached = player->entry.player == ledger->champion ? "champion" : player->entry.reached,
        .score = player->score,
        .corrected = player->corrected,
        .removed = player->entry.removed,
        .tally = tally,
        .first_level = player->first_level,
        .level = player->level,
    };
}

const Place *standings_places(const Ledger *ledger, Arena *arena)
{
    size_t count = ledger->players.count;
    Place *places = arena_new(arena, count, sizeof *places);
    Counter *counters = count_players(ledger, arena);
    for (size_t i = 0; i < count; i++) {
        const Player *player = &ledger->players.items[i];
        const Tally *tally = tally_finish(&counters[i], NULL, 0, arena);
        places[i] = (Place){player, merit_of(ledger, player), result_of(ledger, player, tally)};
    }
    qsort(places, count, sizeof *places, compare_places);
    for (size_t i = 0; i < count && !places[i].row.removed; i++) {
        bool tied = i > 0 && merit_is_level(&places[i].merit, &places[i - 1].merit);
        places[i].row.rank = tied ? places[i - 1].row.rank : (int64_t)i + 1;
    }
    return places;
}

static int compare_teams(const void *left, const void *right)
{
    const TeamScore *a = left, *b = right;
    return order_then(order_by(b->mean_tenths, a->mean_tenths), strcmp(a->name, b->name));
}

static void report_teams(const Ledger *ledger, Language language, Arena *arena, MatchReport *report)
{
    TeamScore *teams = arena_new(arena, TEAMS_LISTED, sizeof *teams);
    TeamSum sums[TEAMS_LISTED] = {{0}};
    size_t count = 0;
    for (size_t i = 0; i < ledger->players.count; i++) {
        const Player *player = &ledger->players.items[i];
        size_t at = 0;
        while (at < count && !same_text(player->entry.team, teams[at].name))
            at++;
        if (player->entry.team == NULL || player->entry.removed || at == TEAMS_LISTED)
            continue;
        count += at == count;
        teams[at].name = player->entry.team;
        team_sum_add(&sums[at], player->score, player->entry.head_start);
    }
    for (size_t i = 0; i < count; i++)
        teams[i] = (TeamScore){teams[i].name, team_sum_tenths(&sums[i]), sums[i].players};
    qsort(teams, count, sizeof *teams, compare_teams);
    for (size_t i = 0; i < count; i++)
        teams[i].name = words_team(language, teams[i].name);
    report->teams.items = count > 0 ? teams : NULL;
    report->teams.count = count;
}

static int compare_seated(const void *left, const void *right)
{
    const Standing *a = left, *b = right;
    return order_then(order_then(order_by(b->advanced, a->advanced), order_by(b->score, a->score)),
                      order_by(a->player, b->player));
}

/* A semi-final by its table, or for 0 the final. */
static TableView bracket_table(const Ledger *ledger, int64_t semifinal, Arena *arena)
{
    ARRAY(Standing) seated = {0};
    for (size_t i = 0; i < ledger->players.count; i++) {
        const Player *player = &ledger->players.items[i];
        int64_t id = player->entry.player;
        bool finalist = same_text(player->entry.reached, "final");
        if (semifinal == 0 && finalist)
            ARRAY_PUSH(seated, (Standing){player->name, player->final_points, id,
                                          .advanced = id == ledger->champion});
        if (semifinal != 0 && player->entry.semifinal == semifinal)
            ARRAY_PUSH(seated, (Standing){player->name, player->semifinal_points, id,
                                          .advanced = finalist});
    }
    SORT(seated, compare_seated);
    Standing *kept = arena_new(arena, seated.count, sizeof *kept);
    for (size_t i = 0; i < seated.count; i++)
        kept[i] = seated.items[i];
    free(seated.items);
    return (TableView){.table = semifinal != 0 ? semifinal : 1,
                       .stage = semifinal != 0 ? "semifinal" : "final",
                       .seated = {kept, seated.count}};
}

static void report_bracket(const Ledger *ledger, Arena *arena, MatchReport *report)
{
    TableView *tables = arena_new(arena, SEMIFINALS_LISTED + 1, sizeof *tables);
    size_t count = 0;
    for (int64_t table = 1; table <= SEMIFINALS_LISTED + 1; table++) {
        tables[count] = bracket_table(ledger, table <= SEMIFINALS_LISTED ? table : 0, arena);
        count += tables[count].seated.count > 0;
    }
    report->bracket.items = count > 0 ? tables : NULL;
    report->bracket.count = count;
}

void standings_report(const Ledger *ledger, Language language, Arena *arena, MatchReport *report)
{
    const Place *places = standings_places(ledger, arena);
    size_t count =
        ledger->players.count < REPORT_PLAYERS_MAX ? ledger->players.count : REPORT_PLAYERS_MAX;
    ResultRow *rows = arena_new(arena, count, sizeof *rows);
    for (size_t i = 0; i < count; i++) {
        rows[i] = places[i].row;
        rows[i].team = words_team(language, rows[i].team);
    }
    report->standings.items = rows;
    report->standings.count = count;
    report_teams(ledger, language, arena, report);
    report_bracket(ledger, arena, report);
}
