#include "server/game/state/job.h"

enum { GRADES = 3 };

Job *job_new(Game *game, JobKind kind)
{
    Job *job = memory_new(1, sizeof *job);
    uint8_t seed[RNG_SEED_BYTES];
    rng_bytes(&game->rng, seed, sizeof seed);
    rng_seed(&job->rng, seed);
    job->kind = kind;

    return job;
}

Job *job_for_hint(Game *game, const Puzzle *puzzle, const char *work, int level)
{
    Job *job = job_new(game, JOB_HINT);
    ARRAY_PUSH(job->puzzles, *puzzle);
    job->work = memory_copy_text(work);
    job->level = (int)most_of(1, least_of(level, HINT_LEVELS));
    return job;
}

Job *job_under(Game *game, JobKind kind, const Settings *settings)
{
    Job *job = job_new(game, kind);
    job->rules = (DealRules){
        .size = settings->hand_size,
        .lowest = settings->card_min,
        .highest = settings->card_max,
        .target = settings->target,
        .fractions = settings->fractions,
        .topic = settings_topic(settings),
    };
    return job;
}

Job *job_for_own_hands(Game *game, const Settings *settings)
{
    Job *job = job_under(game, JOB_CHECK, settings);
    for (int i = 0; i < settings->hands.count; i++)
        ARRAY_PUSH(job->own, hand_list_unpack(&settings->hands.items[i]));
    return job;
}

int job_level_of(const Job *job, size_t index)
{
    return index < job->study_levels.count ? job->study_levels.items[index] : 0;
}

void job_start(Game *game, Job *job)
{
    ARRAY_PUSH(game->jobs, job);
    outbox_job(&game->outbox, job);
}

void job_finish(Game *game, const Job *job)
{
    ARRAY_REMOVE(game->jobs, job);
}

void job_free(Job *job)
{
    if (job == NULL)
        return;
    free(job->avoid.items);
    free(job->own.items);
    free(job->puzzles.items);
    free(job->work);
    free(job->studies.items);
    free(job->study_levels.items);
    free(job);
}

/* Adds up to `wanted` hands to the job's studies, and returns how many. */
static int deal_more(Job *job, const DealRules *rules, int wanted)
{
    size_t before = job->studies.count;
    job->studies.items = memory_grow(job->studies.items, &job->studies.capacity,
                                     before + (size_t)wanted, sizeof(Study));
    int found = deal_hands(rules, &job->rng, job->avoid.items, job->avoid.count,
                           job->studies.items + before, wanted, &job->repeats);
    job->studies.count += (size_t)found;
    return found;
}

/* Some settings have no impossible hands, or none that is new: those deal a real one. */
static void run_deal(Job *job)
{
    deal_more(job, &job->rules, job->wanted);
    if (job->rules.impossible && (job->studies.count == 0 || job->repeats)) {
        job->rules.impossible = false;
        job->studies.count = 0;
        deal_more(job, &job->rules, job->wanted);
    }
}

static int by_difficulty(const void *a, const void *b)
{
    const Study *first = a, *second = b;
    return order_of(first->difficulty, second->difficulty);
}

/* A grade that runs out is made up from the nearest, but no hand comes twice. */
static void run_deck(Job *job)
{
    DealRules rules = job->rules;
    for (int pass = 1; pass <= 2 * GRADES && (int)job->studies.count < job->wanted; pass++) {
        size_t before = job->studies.count;
        int missing = job->wanted - (int)before;
        if (job->rules.dots == 0)
            rules.dots = (int)least_of(pass, GRADES);
        int shares = job->rules.dots == 0 ? GRADES + 1 - rules.dots : 1;
        if (deal_more(job, &rules, (missing + shares - 1) / shares) == 0 || job->repeats) {
            job->studies.count = before;
            break;
        }
        for (size_t i = before; i < job->studies.count; i++)
            ARRAY_PUSH(job->avoid, hand_key(&job->studies.items[i].puzzle.hand));
    }
    if (job->studies.count > 1)
        qsort(job->studies.items, job->studies.count, sizeof(Study), by_difficulty);
}

static void run_ladder(Job *job)
{
    for (int level = LEVEL_LEAST; level <= LEVEL_MOST; level++) {
        if ((job->levels >> level & 1) == 0)
            continue;
        size_t before = job->studies.count;
        job->studies.items = memory_grow(job->studies.items, &job->studies.capacity,
                                         before + (size_t)job->wanted, sizeof(Study));
        int found = ladder_deal(&job->rules, level, &job->rng, job->avoid.items, job->avoid.count,
                                job->studies.items + before, job->wanted);
        if (found == 0)
            return;
        for (job->studies.count += (size_t)found; found > 0; found--)
            ARRAY_PUSH(job->study_levels, level);
    }
}

static void run_check(Job *job)
{
    for (size_t i = 0; i < job->puzzles.count && job->impossible == NULL; i++)
        if (!study_is_solvable(&job->puzzles.items[i]))
            job->impossible = &job->puzzles.items[i];
}

void job_run(Job *job)
{
    for (size_t i = 0; i < job->own.count; i++)
        ARRAY_PUSH(job->puzzles,
                   deal_own_hand(job->rules.topic, &job->own.items[i], job->rules.target));
    switch (job->kind) {
    case JOB_DEAL:
        run_deal(job);
        break;
    case JOB_DECK:
        run_deck(job);
        break;
    case JOB_LADDER:
        run_ladder(job);
        break;
    case JOB_STUDY:
        ARRAY_PUSH(job->studies, (Study){0});
        study_puzzle(&job->puzzles.items[0], &job->studies.items[0]);
        break;
    case JOB_CHECK:
        run_check(job);
        break;
    case JOB_HINT:
        job->hint = hint_give(&job->puzzles.items[0], job->work, job->level);
        break;
    }
    if (job->wanted > 0 && job->studies.count == 0)
        job->problem = deal_explain(&job->rules);
}
