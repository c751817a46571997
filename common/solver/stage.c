/* One stage of the complete search. Each group of the stage's size is a job, which one thread does
 * alone, reading only groups that earlier stages finished. So threads share little but a counter.
 */
#include "common/solver/engine.h"

enum {
    BATCH_PAIRS = 1 << 13,
    REPORT_EFFORT = 1 << 14,   /* between looks at the limits */
    THREADED_EFFORT = 1 << 18, /* a stage that has taken this much is worth more threads */
    FIRST_CAPACITY = 1 << 10   /* at most; a table grows from there */
};

/* Settles the effort spent since last time, and returns whether to go on. */
static bool report(Worker *worker)
{
    Search *search = worker->search;
    const SolverControl *control = search->control;
    SolverProgress progress = {
        .stage = 2 * (int)search->size + search->meeting - 3,
        .stages = 2 * (int)(search->leaf_count / 2) - 2,
        .percent = (int)(100 * worker->group / search->group_count),
    };
    if (atomic_fetch_sub(&search->effort, worker->unreported) <= worker->unreported ||
        (control->proceed && !control->proceed(control->context, progress)))
        search->halt = HALT_STOPPED;
    worker->unreported = 0;
    return search->halt == HALT_NONE;
}

/* Several threads may find solutions. The lowest group wins, as it would with one thread. */
static void record_solution(Worker *worker)
{
    Search *search = worker->search;
    while (atomic_flag_test_and_set(&search->solution_lock))
        continue;
    if (!search->solved || worker->group < search->solution.group)
        search->solution = worker->meeting;
    search->solved = true;
    atomic_flag_clear(&search->solution_lock);
}

/* Builds or meets with every pair from two groups. Returns whether the job goes on. */
static bool try_pairs(Worker *worker, uint32_t left, uint32_t right)
{
    const Search *search = worker->search;
    uint32_t rows = search->groups[left].count, columns = search->groups[right].count;
    uint32_t batch = (uint64_t)rows * columns <= BATCH_PAIRS ? rows : BATCH_PAIRS / columns + 16;
    for (Pairs pairs = {left, right, 0, 0}; pairs.to < rows; pairs.from = pairs.to) {
        pairs.to = rows - pairs.from > batch ? pairs.from + batch : rows;
        if (!search->meeting) {
            if (!search->arithmetic->build(worker, pairs))
                return false;
        } else if (search->arithmetic->meet(worker, pairs)) {
            record_solution(worker);
            return false;
        }
        worker->unreported += (int64_t)(pairs.to - pairs.from) * columns * search->cost;
        if (worker->unreported >= REPORT_EFFORT && !report(worker))
            return false;
    }
    return true;
}

/* Lists the groups that may be the right side of a split of `whole`, and returns how many. */
static size_t list_parts(const Search *search, uint32_t whole, uint16_t *parts)
{
    /* The target never goes to the right. */
    uint64_t leaves =
        search->groups[whole < search->target ? whole : whole - search->target].leaves;
    bool chain = search->rule & SOLVER_CHAIN;
    size_t count = 1, block = 0;
    parts[0] = 0;
    for (uint32_t previous = 0; leaves; leaves &= leaves - 1) {
        uint32_t leaf = search->leaves[__builtin_ctzll(leaves)].group;
        if (chain) {
            if (leaf != previous)
                parts[count++] = (uint16_t)leaf;
        } else {
            /* A new number extends every part so far, and a repeat only those that its twin made.
             */
            block = leaf != previous ? count : block;
            for (size_t end = count + block; count < end; count++)
                parts[count] = (uint16_t)(parts[count - block] + leaf);
        }
        previous = leaf;
    }
    return count;
}

/* Orders groups by size and then by name. */
static bool exceeds(const Search *search, uint32_t a, uint32_t b)
{
    return search->groups[a].size != search->groups[b].size
               ? search->groups[a].size > search->groups[b].size
               : a > b;
}

/* Tries each way to split `whole` in two, once. Of the three groups that meet, the largest is the
 * one in the table. Returns false if a solution or a halt cut it short. */
static bool try_splits(Worker *worker, uint32_t whole)
{
    const Search *search = worker->search;
    bool chain = search->rule & SOLVER_CHAIN;
    const uint16_t *parts = worker->parts.bytes;
    size_t count = list_parts(search, whole, worker->parts.bytes);
    for (size_t i = 1; i < count; i++) {
        uint32_t right = parts[i], left = whole - right;
        if (!chain && whole < search->target && exceeds(search, right, left))
            continue;
        if (search->meeting && (exceeds(search, left, worker->group) ||
                                (!chain && exceeds(search, right, worker->group))))
            continue;
        /* Many groups meet nothing, as others of their size rank higher, so the table waits. */
        if (search->meeting && !worker->filter && !table_index(worker))
            return false;
        if (!try_pairs(worker, left, right))
            return false;
    }
    return true;
}

static void do_job(Worker *worker, uint32_t group)
{
    const Search *search = worker->search;
    worker->group = group;
    if (!search->meeting) {
        size_t capacity = search->size < 5 ? (size_t)1 << (3 * search->size - 3) : FIRST_CAPACITY;
        if (table_begin(worker, capacity) && try_splits(worker, group))
            table_finish(worker);
    } else if (search->groups[group].count > 0) {
        try_splits(worker, search->group_count - 1 - group);
        if (worker->filter)
            table_unindex(worker);
    }
}

/* Takes jobs until none are left, or the search's effort falls below `floor`. Returns whether any
 * are left. */
static bool do_jobs(Worker *worker, int64_t floor)
{
    Search *search = worker->search;
    /* Two halves of the leaves meet only once, with the table on the side without the target. */
    uint32_t end = 2 * search->size == search->leaf_count ? search->target : search->group_count;
    if (!table_reserve(search, &worker->parts, search->target * sizeof(uint16_t)))
        return false;
    while (search->halt == HALT_NONE && !search->solved) {
        if (search->effort < floor)
            return true;
        unsigned next = search->next_group, group = next;
        while (group < end && search->groups[group].size != search->size)
            group++;
        if (group >= end)
            break;
        if (atomic_compare_exchange_strong(&search->next_group, &next, group + 1))
            do_job(worker, group);
    }
    return false;
}

static void run_thread(void *search)
{
    Worker worker = {.search = search};
    do_jobs(&worker, INT64_MIN);
    worker.search->effort -= worker.unreported;
    table_free(&worker);
}

void stage_run(Search *search, Worker *worker)
{
    const SolverControl *control = search->control;
    search->next_group = 0;
    search->cost = search->meeting ? search->arithmetic->meet_cost : search->arithmetic->build_cost;
    if (!control->parallel) {
        do_jobs(worker, INT64_MIN);
    } else if (do_jobs(worker, search->effort - THREADED_EFFORT)) {
        search->threaded = true;
        control->parallel(control->context, run_thread, search);
        search->threaded = false;
    }
}
