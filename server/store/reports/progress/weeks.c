#include "server/store/reports/progress/weeks.h"

#include "common/coach/ladder.h"
#include "protocol/mode.h"
#include "protocol/settings.h"
#include "server/store/reports/order.h"

int64_t weeks_mean(int64_t part, int64_t whole)
{
    return whole > 0 ? (2 * part + (part < 0 ? -whole : whole)) / (2 * whole) : 0;
}

/* The stint of a row that begins with a time, an edition, and a level or NULL, once that level has
 * been added to it. NULL if the row is from before the first week. */
static Stint *stint_of(const Survey *survey, Stints *stints, sqlite3_stmt *row)
{
    Stint key = {.week = survey_week_of(survey, sqlite3_column_int64(row, 0))};
    if (key.week < 0 ||
        !edition_parse((const char *)sqlite3_column_text(row, 1), &key.edition, NULL))
        return NULL;
    /* Rows come roughly in order of time, so the match is near the end. */
    size_t at = stints->count;
    while (at > 0 &&
           (stints->items[at - 1].week != key.week || stints->items[at - 1].edition != key.edition))
        at--;
    if (at == 0) {
        ARRAY_PUSH(*stints, key);
        at = stints->count;
    }
    Stint *stint = &stints->items[at - 1];
    stint->at_level += sqlite3_column_type(row, 2) != SQLITE_NULL;
    stint->level_sum += sqlite3_column_int64(row, 2);
    return stint;
}

/* Where everyone can solve a hand and it has ended, this is the ledger's rule for `faced`.
 * Whole ledgers would mean reading every classmate's answers too. */
static void read_plays(const Survey *survey, const Person *person, Stints *stints)
{
    sqlite3_stmt *rows = database_select(
        survey->database,
        "SELECT opened_at + opened_ms, edition, iif(h.level NOT NULL, p.level, NULL),"
        " ending = 'solved', substr(settings, 1, instr(settings, char(10)))"
        " FROM entrants e CROSS JOIN matches m ON m.id = e.match_id"
        " CROSS JOIN rounds r ON r.match_id = m.id"
        " CROSS JOIN plays p"
        " ON (p.match_id, p.round_number, p.seat_id) = (m.id, r.round_number, e.seat_id)"
        " CROSS JOIN hands h ON (h.room_id, h.round_number, h.table_number)"
        " = (r.room_id, r.round_number, p.table_number)"
        " WHERE e.seat_id IN " PERSON_SEATS " AND coalesce(ended_at, ?3) >= ?3"
        " AND NOT r.practice AND solvable AND ending <> 'taken'",
        PARAMS(person->pupil, person->player, survey->weeks.items[0].start));
    while (database_next(survey->database, rows)) {
        /* The first line of a round's settings has its mode. */
        const Mode *mode =
            mode_of(settings_from_text((const char *)sqlite3_column_text(rows, 4)).mode);
        Stint *stint = mode->contest ? NULL : stint_of(survey, stints, rows);
        if (stint != NULL) {
            stint->figures.faced++;
            stint->figures.solved += sqlite3_column_int(rows, 3);
        }
    }
}

static void read_practice(const Survey *survey, const Person *person, Stints *stints)
{
    sqlite3_stmt *rows =
        database_select(survey->database,
                        "SELECT dealt_at, edition, level, solved, min(elapsed_ms, 60000 * ?3)"
                        " FROM practice WHERE seat_id IN " PERSON_SEATS,
                        PARAMS(person->pupil, person->player, PRACTICE_HAND_MINUTES));
    while (database_next(survey->database, rows)) {
        Stint *stint = stint_of(survey, stints, rows);
        if (stint != NULL) {
            stint->figures.practised++;
            stint->figures.practice_solved += sqlite3_column_int(rows, 3);
            stint->figures.practice_ms += sqlite3_column_int64(rows, 4);
        }
    }
}

static int compare_stints(const void *left, const void *right)
{
    const Stint *a = left, *b = right;
    return order_then(order_by(a->week, b->week), order_by(a->edition, b->edition));
}

Stints weeks_read(const Survey *survey, const Person *person)
{
    Stints stints = {0};
    read_plays(survey, person, &stints);
    read_practice(survey, person, &stints);
    SORT(stints, compare_stints);
    for (size_t i = 0; i < stints.count; i++) {
        Stint *stint = &stints.items[i];
        stint->figures.start = survey->weeks.items[stint->week].start;
        stint->figures.level_tenths = weeks_mean(10 * stint->level_sum, stint->at_level);
        stint->figures.too_few = stint->figures.faced < WEEK_HANDS_LEAST;
    }
    return stints;
}

void weeks_add(ProgressWeek *sum, const ProgressWeek *week, int64_t enough)
{
    sum->start = week->start;
    sum->level_tenths = week->level_tenths != 0 ? week->level_tenths : sum->level_tenths;
    sum->faced += week->faced;
    sum->solved += week->solved;
    sum->too_few = sum->faced < enough;
    sum->practised += week->practised;
    sum->practice_solved += week->practice_solved;
    sum->practice_ms += week->practice_ms;
}

/* `levels` are those of the weeks with enough hands, in tenths. The first is never compared: in a
 * newcomer's first week, the level climbs only because the ladder is finding their place. */
static void judge_trend(const int64_t *levels, size_t count, PupilProgress *report)
{
    report->trend = report->fixed ? "fixed" : "unknown";
    if (report->fixed || count < TREND_WEEKS_LEAST)
        return;
    size_t half = (count - 1) / 2 < TREND_HALF_MOST ? (count - 1) / 2 : TREND_HALF_MOST;
    int64_t later = 0, earlier = 0;
    for (size_t i = 1; i <= half; i++) {
        later += levels[count - i];
        earlier += levels[count - half - i];
    }
    int64_t gain = weeks_mean(later - earlier, (int64_t)half);
    report->gain_tenths = SOME_INT(gain);
    if (gain >= TREND_RISING_TENTHS)
        report->trend = "rising";
    else if (weeks_mean(later, 10 * (int64_t)half) >= LEVEL_MOST)
        report->trend = "top";
    else
        report->trend = gain > 0 ? "steady" : "stalled";
}

PupilProgress weeks_report(const Survey *survey, const Person *person, const Stints *stints,
                           Arena *arena)
{
    ProgressWeek *weeks = arena_new(arena, stints->count, sizeof *weeks);
    ProgressWeek *total = arena_new(arena, 1, sizeof *total);
    int64_t *levels = arena_new(arena, stints->count, sizeof *levels);
    size_t count = 0, telling = 0;
    total->too_few = true;
    for (size_t i = 0; i < stints->count;) {
        Stint sum = {.week = stints->items[i].week};
        for (; i < stints->count && stints->items[i].week == sum.week; i++) {
            const Stint *stint = &stints->items[i];
            if (!survey_takes(survey, stint->edition))
                continue;
            weeks_add(&sum.figures, &stint->figures, WEEK_HANDS_LEAST);
            sum.at_level += stint->at_level;
            sum.level_sum += stint->level_sum;
        }
        if (sum.figures.faced + sum.figures.practised == 0)
            continue;
        sum.figures.level_tenths = weeks_mean(10 * sum.level_sum, sum.at_level);
        weeks[count++] = sum.figures;
        weeks_add(total, &sum.figures, WEEK_HANDS_LEAST);
        if (sum.at_level >= WEEK_HANDS_LEAST)
            levels[telling++] = sum.figures.level_tenths;
    }
    PupilProgress report = {.pupil = person->pupil,
                            .player = person->player,
                            .name = arena_copy_text(arena, person->name),
                            .level = person->level,
                            .fixed = person->fixed,
                            .weeks = {weeks, count},
                            .total = total};
    judge_trend(levels, telling, &report);
    return report;
}
