/* Runs the complete search, a stage at a time. Each group of the stage's size is a job, which one
 * thread does alone in a hash table of its own, reading only groups that earlier stages finished.
 * A table that passes the memory limit, or that the machine has no room for, halts the search. */
#include "common/solver/engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILTER_SPARSENESS_BITS = 6, /* a filter has 64 bytes a slot, so under 1% of it is set */
    FILTER_MOST_BITS = 19,      /* past this it is made denser, to stay in the processor's cache */
    MOST_ENTRIES = 1 << 26,
    FIRST_CAPACITY = 1 << 10, /* at most; a table grows from there */
    BATCH_PAIRS = 1 << 13,
    REPORT_EFFORT = 1 << 14,  /* between looks at the limits */
    THREADED_EFFORT = 1 << 18 /* a stage that has taken this much is worth more threads */
};

void *engine_allocate(Search *search, size_t size)
{
    size_t rounded = (size + sizeof(Entry) - 1) / sizeof(Entry) * sizeof(Entry);
    if (!search->threaded && rounded < ENGINE_LOCAL_BYTES - search->local_used) {
        search->local_used += rounded;
        return search->local + search->local_used - rounded;
    }
    size_t most = search->control->most_bytes;
    size_t total = atomic_fetch_add(&search->bytes, size) + size;
    void *bytes = most == 0 || total <= most ? malloc(size) : NULL;
    if (!bytes)
        search->halt = HALT_MEMORY;
    return bytes;
}

void engine_release(Search *search, void *bytes, size_t size)
{
    if (bytes && (uintptr_t)bytes - (uintptr_t)search->local >= ENGINE_LOCAL_BYTES) {
        search->bytes -= size;
        free(bytes);
    }
}

/* Makes a buffer hold at least `size` bytes. Its contents are lost. */
static bool reserve(Search *search, struct Buffer *buffer, size_t size)
{
    if (buffer->bytes && size <= buffer->size)
        return true;
    engine_release(search, buffer->bytes, buffer->size);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it takes search->local to have been freed. */
    buffer->bytes = engine_allocate(search, size);
    buffer->size = buffer->bytes ? size : 0;
    return buffer->bytes != NULL;
}

/* The bits of the smallest power of two that is at least 2 * count. */
static unsigned slot_bits(size_t count)
{
    return 64 - (unsigned)__builtin_clzll(2 * count - 1);
}

/* Makes slots for `capacity` entries, and enters those that there are. */
static bool make_slots(Worker *worker, size_t capacity)
{
    size_t count = (size_t)1 << slot_bits(capacity);
    if (!reserve(worker->search, &worker->slot_room, count * sizeof *worker->slots))
        return false;
    worker->slots = memset(worker->slot_room.bytes, 0, count * sizeof *worker->slots);
    worker->slot_mask = (uint32_t)count - 1;
    worker->capacity = (uint32_t)count / 2;
    for (uint32_t i = 0; i < worker->count; i++) {
        uint32_t slot = table_slot(worker, worker->entries[i].hash);
        while (worker->slots[slot])
            slot = (slot + 1) & worker->slot_mask;
        worker->slots[slot] = i + 1;
    }
    return true;
}

/* Starts an empty table for the worker's group, with room for `capacity` entries at first. */
static bool table_begin(Worker *worker, size_t capacity)
{
    worker->count = 0;
    if (!make_slots(worker, capacity) ||
        !reserve(worker->search, &worker->building, worker->capacity * sizeof(Entry)))
        return false;
    worker->entries = worker->building.bytes;
    return true;
}

bool table_grow(Worker *worker)
{
    size_t capacity = 2 * (size_t)worker->capacity;
    if (capacity > MOST_ENTRIES) {
        worker->search->halt = HALT_MEMORY;
        return false;
    }
    if (capacity * sizeof(Entry) > worker->building.size) {
        struct Buffer larger = {0};
        if (!reserve(worker->search, &larger, capacity * sizeof(Entry)))
            return false;
        worker->entries = memcpy(larger.bytes, worker->entries, worker->count * sizeof(Entry));
        engine_release(worker->search, worker->building.bytes, worker->building.size);
        worker->building = larger;
    }
    return make_slots(worker, capacity);
}

/* Hands the entries over to the group. */
static bool table_finish(Worker *worker)
{
    if (worker->count == 0)
        return true;
    Group *group = &worker->search->groups[worker->group];
    group->entries = engine_allocate(worker->search, worker->count * sizeof(Entry));
    if (!group->entries)
        return false;
    memcpy(group->entries, worker->entries, worker->count * sizeof(Entry));
    group->count = worker->count;
    return true;
}

static void mark_filter(const Worker *worker, uint8_t mark)
{
    uint8_t *filter = worker->filter;
    unsigned shift = worker->filter_shift;
    for (const Entry *entry = worker->entries, *end = entry + worker->count; entry < end; entry++)
        filter[entry->hash >> shift] = mark;
}

/* Gives the worker a filter with nothing marked, which is how each use must leave it. */
static bool filter_begin(Worker *worker, unsigned bits)
{
    size_t clear = worker->filter_room.size, size = (size_t)1 << bits;
    if (!reserve(worker->search, &worker->filter_room, size))
        return false;
    worker->filter =
        size > clear ? memset(worker->filter_room.bytes, 0, size) : worker->filter_room.bytes;
    worker->filter_shift = 32 - bits;
    return true;
}

/* Makes a table and a filter of the worker's finished group, until table_unindex. */
static bool table_index(Worker *worker)
{
    worker->entries = worker->search->groups[worker->group].entries;
    worker->count = worker->search->groups[worker->group].count;
    unsigned bits = slot_bits(worker->count) + FILTER_SPARSENESS_BITS;
    if (bits > FILTER_MOST_BITS)
        bits = bits - 3 > FILTER_MOST_BITS ? bits - 3 : FILTER_MOST_BITS;
    if (!make_slots(worker, worker->count) || !filter_begin(worker, bits))
        return false;
    mark_filter(worker, 1);
    return true;
}

/* The filter is so sparse that this is quicker than clearing all of it. */
static void table_unindex(Worker *worker)
{
    mark_filter(worker, 0);
    worker->filter = NULL;
}

/* Settles the worker's effort, and frees what it holds. */
static void worker_finish(Worker *worker)
{
    worker->search->effort -= worker->unreported;
    ratio_free(worker->ratios, worker->ratio_count);
    engine_release(worker->search, worker->building.bytes, worker->building.size);
    engine_release(worker->search, worker->slot_room.bytes, worker->slot_room.size);
    engine_release(worker->search, worker->filter_room.bytes, worker->filter_room.size);
    engine_release(worker->search, worker->parts.bytes, worker->parts.size);
}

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
        if (worker->previewing) {
            search->arithmetic->preview(worker, pairs);
            continue;
        }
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
            /* A new number joins every part so far, a repeat only those its last copy made. */
            block = leaf != previous ? count : block;
            for (size_t end = count + block; count < end; count++)
                parts[count] = (uint16_t)(parts[count - block] + leaf);
        }
        previous = leaf;
    }
    return count;
}

/* Orders groups by size and then by index. */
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
        /* The table is made only now, as many groups are never the largest of three. */
        if (search->meeting && !worker->filter && !table_index(worker))
            return false;
        if (!try_pairs(worker, left, right))
            return false;
    }
    return true;
}

/* As search_height, of the numbers that a group of goals leaves. Other groups have no such
 * bound, and those of two leaves are too small to gain by it. */
static double height_left(const Search *search, uint32_t group)
{
    if (group < search->target || search->size < 3)
        return INFINITY;
    double height = 1;
    for (uint64_t left = search->groups[search->group_count - 1 - group].leaves; left;
         left &= left - 1) {
        Fraction number = search->leaves[__builtin_ctzll(left)].number;
        height *= fabs((double)number.num) + (double)number.den;
    }
    return height;
}

static void build_group(Worker *worker)
{
    uint32_t size = worker->search->size;
    size_t capacity = size < 5 ? (size_t)1 << (3 * size - 3) : FIRST_CAPACITY;
    worker->most_height = height_left(worker->search, worker->group);
    if (table_begin(worker, capacity) && try_splits(worker, worker->group))
        table_finish(worker);
}

/* A group of half the leaves is only ever met by the other half. To see first what that makes
 * costs far less than to store all the values that it cannot meet. */
static void build_half(Worker *worker)
{
    const Search *search = worker->search;
    unsigned bits = 4 * search->size - 3;
    if (!filter_begin(worker, bits))
        return;
    worker->previewing = true;
    try_splits(worker, search->group_count - 1 - worker->group);
    worker->previewing = false;
    build_group(worker);
    memset(worker->filter, 0, (size_t)1 << bits);
    worker->filter = NULL;
}

/* Smaller groups and those of a chain are soon built. Larger ones end in time only if most of their
 * numbers are equal, and then they have few values too. */
static bool is_worth_a_preview(const Search *search)
{
    return 2 * search->size == search->leaf_count && search->size >= 4 && search->size <= 6 &&
           !(search->rule & SOLVER_CHAIN) && search->arithmetic->preview;
}

static void do_job(Worker *worker, uint32_t group)
{
    const Search *search = worker->search;
    worker->group = group;
    if (!search->meeting) {
        (is_worth_a_preview(search) ? build_half : build_group)(worker);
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
    /* A split into equal halves would be met from both. Skip the half with the target. */
    uint32_t end = 2 * search->size == search->leaf_count ? search->target : search->group_count;
    if (!reserve(search, &worker->parts, search->target * sizeof(uint16_t)))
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
    worker_finish(&worker);
}

/* Runs the stage that `search` names, on more threads too if it proves long. */
static void run_stage(Search *search, Worker *worker)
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

/* Small groups meet before larger ones are built, so an easy problem ends early. */
void engine_run(Search *search)
{
    Worker worker = {.search = search};
    uint32_t half = search->leaf_count / 2;
    uint32_t first_meeting = search->rule & SOLVER_CHAIN ? half : (search->leaf_count + 2) / 3;
    for (search->size = 1; search->size <= half && !search->solved; search->size++) {
        search->meeting = false;
        if (search->size > 1)
            run_stage(search, &worker);
        search->meeting = true;
        if (search->size >= first_meeting)
            run_stage(search, &worker);
    }
    worker_finish(&worker);
}
