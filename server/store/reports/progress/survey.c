#include "server/store/reports/progress/survey.h"

#include "common/coach/skill.h"
#include "server/limits.h"

enum { MINUTE_MS = 60 * 1000, HALF_DAY_MINUTES = 12 * 60, UTC_MINUTES_MAX = 15 * 60 };
#define LAST_DATE INT64_C(253370764800000) /* the year 9999 */

static bool refuse(Survey *survey, Code code, Phrase why)
{
    survey->code = code;
    survey->refusal = why;
    return false;
}

/* A week is not always 168 hours long, so each Monday is found on the local calendar. */
static void add_local_weeks(Survey *survey, int count)
{
    sqlite3_stmt *rows = database_select(
        survey->database,
        "WITH RECURSIVE back(n) AS (SELECT ?1 - 1 UNION ALL SELECT n - 1 FROM back WHERE n > 0)"
        " SELECT 1000 * strftime('%s', day, 'utc'), day FROM (SELECT n,"
        " date('now', 'localtime', '-6 days', 'weekday 1', (-7 * n) || ' days') AS day FROM back)"
        " ORDER BY n DESC",
        PARAMS(count));
    while (database_next(survey->database, rows))
        ARRAY_PUSH(survey->weeks,
                   (Week){sqlite3_column_int64(rows, 0), database_text(rows, 1, &survey->texts)});
}

/* The date is read at noon, so that it holds on either side of a change to summer time. */
static bool add_given_weeks(Survey *survey)
{
    IntList starts = survey->asked.weeks;
    int64_t minutes = survey->asked.utc_minutes;
    if (starts.count > PROGRESS_WEEKS_MAX || minutes < -UTC_MINUTES_MAX ||
        minutes > UTC_MINUTES_MAX)
        return false;
    for (size_t i = 0; i < starts.count; i++) {
        int64_t start = starts.items[i];
        if (start < 0 || start > LAST_DATE || (i > 0 && start <= starts.items[i - 1]))
            return false;
        sqlite3_stmt *rows =
            database_select(survey->database, "SELECT date(?1 / 1000, 'unixepoch')",
                            PARAMS(start + (minutes + HALF_DAY_MINUTES) * MINUTE_MS));
        while (database_next(survey->database, rows))
            ARRAY_PUSH(survey->weeks, (Week){start, database_text(rows, 0, &survey->texts)});
    }
    return true;
}

static void add_people(Survey *survey)
{
    const OnProgress *asked = &survey->asked;
    bool everyone = asked->roster == 0 && asked->pupil == 0 && asked->player == 0;
    sqlite3_stmt *rows = database_select(
        survey->database,
        "SELECT p.id, 0, roster_id, name, title, school_id, standing, level_fixed"
        " FROM pupils p LEFT JOIN rosters ON rosters.id = roster_id"
        " WHERE ?4 OR (roster_id = ?1 AND listed)"
        " OR p.id IN (?2, (SELECT pupil_id FROM seats WHERE id = ?3))"
        " UNION ALL SELECT 0, id, NULL, name, NULL, NULL, standing, level_fixed FROM seats"
        " WHERE pupil_id IS NULL AND (?4 OR id = ?3) ORDER BY 2, 3, 1",
        PARAMS(asked->roster, asked->pupil, asked->player, everyone));
    while (database_next(survey->database, rows)) {
        Skill skill = {.standing = sqlite3_column_int(rows, 6)};
        Person person = {
            .pupil = sqlite3_column_int64(rows, 0),
            .player = sqlite3_column_int64(rows, 1),
            .roster = sqlite3_column_int64(rows, 2),
            .name = database_text(rows, 3, &survey->texts),
            .title = database_optional_text(rows, 4, &survey->texts),
            .school_id = database_optional_text(rows, 5, &survey->texts),
            .level = skill.standing != 0 ? skill_level(&skill) : 0,
            .fixed = sqlite3_column_int(rows, 7) != 0,
        };
        ARRAY_PUSH(survey->people, person);
    }
}

static void find_title(Survey *survey)
{
    sqlite3_stmt *rows = database_select(
        survey->database, "SELECT title FROM rosters WHERE id = ?1", PARAMS(survey->asked.roster));
    while (database_next(survey->database, rows))
        survey->title = database_text(rows, 0, &survey->texts);
}

bool survey_open(Survey *survey, Database *database, const OnProgress *asked, int usual_weeks)
{
    *survey = (Survey){.database = database, .asked = *asked};
    Phrase why;
    if ((asked->roster != 0) + (asked->pupil != 0) + (asked->player != 0) > 1)
        return refuse(survey, CODE_BAD_MESSAGE, PHRASE("progress.name_one"));
    if (asked->edition != NULL && !edition_parse(asked->edition, &survey->edition, &why))
        return refuse(survey, CODE_BAD_MESSAGE, why);
    if (asked->weeks.count == 0)
        add_local_weeks(survey, usual_weeks);
    if (!add_given_weeks(survey) || survey->weeks.count == 0)
        return refuse(survey, CODE_BAD_MESSAGE, PHRASE("progress.bad_weeks", PROGRESS_WEEKS_MAX));
    find_title(survey);
    add_people(survey);
    if (asked->roster != 0 && survey->title == NULL)
        return refuse(survey, CODE_NOT_FOUND, PHRASE("progress.no_class"));
    if ((asked->pupil != 0 || asked->player != 0) && survey->people.count == 0)
        return refuse(survey, CODE_NOT_FOUND, PHRASE("store.no_pupil"));
    return true;
}

void survey_free(Survey *survey)
{
    free(survey->weeks.items);
    free(survey->people.items);
    arena_free(&survey->texts);
}

int survey_week_of(const Survey *survey, int64_t at)
{
    int week = (int)survey->weeks.count - 1;
    while (week >= 0 && survey->weeks.items[week].start > at)
        week--;
    return week;
}

bool survey_takes(const Survey *survey, Edition edition)
{
    return survey->asked.edition == NULL || edition == survey->edition;
}
