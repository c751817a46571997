/* The progress of a class is the sum of its pupils', and one pupil is a class of one. */
#include "common/text/say.h"
#include "server/store/reports/progress/number_facts.h"
#include "server/store/reports/progress/progress.h"
#include "server/store/reports/progress/weeks.h"

typedef struct {
    ProgressWeek figures;
    int64_t placed, level_sum; /* pupils who had a level by then, and their sum in tenths */
} ClassWeek;

/* A pupil keeps their level through a week away, or the mean would leap with every absence. */
static void add_pupil(const Survey *survey, const PupilProgress *pupil, ClassWeek *weeks)
{
    int64_t level = 0;
    size_t next = 0;
    for (size_t i = 0; i < survey->weeks.count; i++) {
        const ProgressWeek *own = next < pupil->weeks.count ? &pupil->weeks.items[next] : NULL;
        if (own != NULL && own->start == survey->weeks.items[i].start) {
            weeks_add(&weeks[i].figures, own, 0);
            level = own->level_tenths != 0 ? own->level_tenths : level;
            next++;
        }
        weeks[i].placed += level != 0;
        weeks[i].level_sum += level;
    }
}

static void report_weeks(const Survey *survey, const ClassWeek *sums, Arena *arena,
                         ProgressReport *report)
{
    int64_t enough = survey->asked.roster != 0 ? WEEK_CLASS_HANDS_LEAST : WEEK_HANDS_LEAST;
    ProgressWeek *weeks = arena_new(arena, survey->weeks.count, sizeof *weeks);
    ProgressWeek *total = arena_new(arena, 1, sizeof *total);
    total->too_few = true;
    for (size_t i = 0, count = 0; i < survey->weeks.count; i++) {
        ProgressWeek week = sums[i].figures;
        bool played = week.faced + week.practised > 0;
        week.start = survey->weeks.items[i].start;
        week.too_few = week.faced < enough;
        if (week.level_tenths != 0)
            week.level_tenths = weeks_mean(sums[i].level_sum, sums[i].placed);
        if (played || count > 0)
            weeks[count++] = week;
        if (played) {
            weeks_add(total, &week, enough);
            report->weeks.count = count;
        }
    }
    report->weeks.items = weeks;
    report->total = total;
}

static TextList name_editions(const bool played[EDITION_COUNT], Arena *arena)
{
    const char **names = arena_new(arena, EDITION_COUNT, sizeof(char *));
    size_t count = 0;
    for (Edition edition = 0; edition < EDITION_COUNT; edition++)
        if (played[edition])
            names[count++] = edition_info(edition)->name;
    return (TextList){names, count};
}

static void report_pupils(const Survey *survey, FactGrid *pool, Arena *arena,
                          ProgressReport *report)
{
    PupilProgress *pupils = arena_new(arena, survey->people.count, sizeof *pupils);
    ClassWeek *weeks = arena_new(arena, survey->weeks.count, sizeof *weeks);
    bool played[EDITION_COUNT] = {0};
    for (size_t i = 0; i < survey->people.count; i++) {
        const Person *person = &survey->people.items[i];
        Arena scratch = {0};
        Stints stints = weeks_read(survey, person);
        NumberFacts weakest =
            number_facts_weakest(number_facts_read(survey, person, pool, &scratch), arena);
        pupils[i] = weeks_report(survey, person, &stints, arena);
        pupils[i].weakest.items = weakest.items;
        pupils[i].weakest.count = weakest.count;
        add_pupil(survey, &pupils[i], weeks);
        for (size_t k = 0; k < stints.count; k++)
            played[stints.items[k].edition] = true;
        free(stints.items);
        arena_free(&scratch);
    }
    report->pupils.items = pupils;
    report->pupils.count = survey->people.count;
    report->editions = name_editions(played, arena);
    report_weeks(survey, weeks, arena, report);
}

const ProgressReport *progress_report(const Survey *survey, Language language, Arena *arena)
{
    bool of_class = survey->asked.roster != 0;
    int64_t hands = of_class ? WEEK_CLASS_HANDS_LEAST : WEEK_HANDS_LEAST;
    int64_t tries = of_class ? FACT_CLASS_TRIES_LEAST : FACT_TRIES_LEAST;
    ProgressReport *report = arena_new(arena, 1, sizeof *report);
    report->roster = of_class ? survey->asked.roster : survey->people.items[0].roster;
    report->title =
        arena_copy_text(arena, of_class ? survey->title : survey->people.items[0].title);

    FactGrid *pool = memory_new(1, sizeof *pool);
    report_pupils(survey, pool, arena, report);
    NumberFacts facts = number_facts_finish(pool, tries, arena);
    NumberFacts weakest = number_facts_weakest(facts, arena);
    free(pool);
    report->facts.items = facts.items;
    report->facts.count = facts.count;
    report->weakest.items = weakest.items;
    report->weakest.count = weakest.count;
    report->game = number_facts_game(weakest, arena);

    Phrase trend = PHRASE("progress.trend_rule", WEEK_HANDS_LEAST, TREND_WEEKS_LEAST,
                          TREND_HALF_MOST, TREND_RISING_TENTHS);
    report->week_rule = say(arena, language, PHRASE("progress.week_rule", hands));
    report->trend_rule = say(arena, language, trend);
    report->fact_rule =
        say(arena, language,
            PHRASE("progress.fact_rule", FACT_LATEST, FACT_SURE_PERCENT, FACT_SLOW_SECONDS, tries));
    return report;
}
