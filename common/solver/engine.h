/* The parts of the complete search, private to this folder. search.c explains the method.
 *
 * A leaf is a number of the problem, or its target. A group is a choice of leaves. Its index is a
 * mixed-radix number with a digit for each different leaf, which counts the copies chosen, and the
 * target is the top digit. So adding two indexes joins their groups, and subtracting splits one.
 *
 * A group without the target holds the values that its numbers can make. A group with it holds
 * goals: the values from which its numbers can go on to make the target. */
#ifndef RACE24_COMMON_SOLVER_ENGINE_H
#define RACE24_COMMON_SOLVER_ENGINE_H

#include <stdatomic.h>

#include "common/solver/problem.h"
#include "common/solver/ratio.h"

/* Half of 2^52, which leaves room for the rounding in search_height(). */
#define NARROW_HEIGHT 0x1p51

enum { ENGINE_MAX_NUMBERS = 63, ENGINE_MAX_GROUPS = 1 << 14, ENGINE_LOCAL_BYTES = 24 << 10 };

/* Ways to combine x and y. A chain has only the first four, which match Operator. */
typedef enum { MOVE_ADD, MOVE_SUB, MOVE_MUL, MOVE_DIV, MOVE_SUB_FROM, MOVE_DIV_INTO } Move;
enum { MOVE_COUNT = 6 };

/* The last two moves apply their operator to y and x, in that order. */
static inline Operator move_operator(Move move)
{
    return move == MOVE_SUB_FROM   ? OPERATOR_SUB
           : move == MOVE_DIV_INTO ? OPERATOR_DIV
                                   : (Operator)move;
}

typedef union {
    struct {
        double num, den; /* narrow.c: integers, exactly; den > 0 */
    };
    struct {
        uint32_t residue, inverse; /* wide.c */
    };
} Value;

/* How a value arose: `move` on entry x of group `left` and entry y of the rest of its group. */
typedef struct {
    uint32_t x, y;
    uint16_t left;
    uint8_t move;
} Origin;

typedef struct {
    Value value;
    uint32_t hash; /* of the magnitude, so that one probe serves both signs */
    Origin origin;
} Entry;

typedef struct {
    Entry *entries; /* all different */
    uint32_t count;
    uint32_t size;   /* in leaves */
    uint64_t leaves; /* a bit for each, taking the first of equal ones */
} Group;

/* A batch of pairs: entries `from` up to `to` of one group, with every entry of another. If either
 * holds goals, it is `left`. */
typedef struct {
    uint32_t left, right;
    uint32_t from, to;
} Pairs;

/* A solution: the rest of the leaves, combined as in `origin`, equal this entry of this group. */
typedef struct {
    uint32_t group, entry;
    Origin origin;
} Meeting;

typedef struct Search Search;

/* One thread's scratch space: a hash table of one group, which is being built or being met. */
typedef struct {
    Search *search;
    uint32_t group;
    Entry *entries; /* `building`, or else the group's own */
    uint32_t count, capacity;
    double most_height; /* while goals are built: that of the numbers which must make them */
    uint32_t *slots;    /* entry + 1, or 0; at most half full; probed linearly */
    uint32_t slot_mask;
    uint8_t *filter; /* or NULL; 0 at (hash >> filter_shift) rules a value out */
    unsigned filter_shift;
    struct Buffer {
        void *bytes;
        size_t size;
    } building, slot_room, filter_room, parts;
    Ratio *ratios; /* wide.c's stack, made when first needed */
    size_t ratio_count;
    int64_t unreported; /* effort not yet subtracted from the search's */
    Meeting meeting;
    bool previewing;
} Worker;

/* The two ways of holding values. */
typedef struct {
    /* Fills in the value and hash of a leaf. This and `build` return false on a halt. */
    bool (*leaf)(Search *search, Fraction number, Entry *entry);
    /* Adds what the pairs make to the worker's table, but for what a filter rules out. */
    bool (*build)(Worker *worker, Pairs pairs);
    /* Whether the pairs make something in the worker's table. If so, sets its meeting. */
    bool (*meet)(Worker *worker, Pairs pairs);
    /* The effort that a pair takes, in units of a few nanoseconds. */
    int build_cost, meet_cost;
    /* Marks in the filter all that the pairs make. NULL if that costs as much as building. */
    void (*preview)(Worker *worker, Pairs pairs);
} Arithmetic;

extern const Arithmetic narrow_arithmetic, wide_arithmetic;

typedef enum { HALT_NONE, HALT_STOPPED, HALT_MEMORY, HALT_UNLUCKY_PRIME } Halt;

typedef struct {
    Fraction number;
    uint32_t operand; /* its place in the problem */
    uint32_t group;   /* the group of it alone */
    Entry entry;      /* the only one of that group */
} Leaf;

struct Search {
    const Arithmetic *arithmetic;
    const SolverControl *control;
    SolverRule rule;
    uint32_t prime;

    Leaf leaves[ENGINE_MAX_NUMBERS + 1]; /* equal numbers together, and the target last */
    uint32_t leaf_count;
    Group *groups;
    uint32_t group_count;
    uint32_t target; /* the target's own group. It and all above it hold goals. */

    /* The stage under way: building the groups of `size` leaves, or meeting them. */
    uint32_t size;
    bool meeting, threaded;
    int cost; /* of a pair */
    atomic_uint next_group;

    atomic_int halt;
    atomic_size_t bytes;
    _Atomic int64_t effort;
    atomic_flag solution_lock;
    atomic_bool solved;
    Meeting solution;

    /* Small searches never call malloc. */
    size_t local_used;
    _Alignas(Entry) unsigned char local[ENGINE_LOCAL_BYTES];
};

/* Uninitialised memory that counts against the search's limit. NULL has halted the search. */
void *engine_allocate(Search *search, size_t size);
void engine_release(Search *search, void *bytes, size_t size);

/* Builds and meets ever larger groups, until a solution, a halt or the last stage. */
void engine_run(Search *search);

/* Doubles the room of a table that is being built. Failure has halted the search. */
bool table_grow(Worker *worker);

/* The first slot to probe. The hash's top bits are the best mixed, so they are folded in. */
static inline uint32_t table_slot(const Worker *worker, uint32_t hash)
{
    return (hash ^ hash >> 16) & worker->slot_mask;
}

/* Stores an entry at the empty slot where its probe ended. */
static inline bool table_add(Worker *worker, uint32_t slot, Entry entry)
{
    worker->entries[worker->count++] = entry;
    worker->slots[slot] = worker->count;
    return worker->count < worker->capacity || table_grow(worker);
}

/* The moves that are allowed on x and y, a bit for each. Nothing is divided by zero, and a goal is
 * not multiplied by it, since undoing that would divide by it. */
static inline unsigned engine_moves(const Search *search, bool x_is_goal, bool x_is_zero,
                                    bool y_is_zero)
{
    unsigned moves =
        search->rule & SOLVER_CHAIN ? (1U << OPERATOR_COUNT) - 1 : (1U << MOVE_COUNT) - 1;
    if (x_is_zero)
        moves &= ~(1U << MOVE_DIV_INTO);
    if (y_is_zero)
        moves &= x_is_goal ? ~(1U << MOVE_MUL | 1U << MOVE_DIV | 1U << MOVE_DIV_INTO)
                           : ~(1U << MOVE_DIV);
    return moves;
}

#endif
