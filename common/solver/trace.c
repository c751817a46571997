/* Turns the meeting that a search found into steps, by following each value back to its origin. */
#include "common/solver/engine.h"

typedef struct {
    const Search *search;
    SolverStep *steps;
    uint32_t count;
    uint64_t used; /* leaves */
} Trace;

/* Each of these returns the operand that stands for its result. */

static uint32_t add_step(Trace *trace, uint32_t left, Operator op, uint32_t right)
{
    trace->steps[trace->count] = (SolverStep){left, right, op};
    return trace->search->leaf_count - 1 + trace->count++;
}

static uint32_t trace_origin(Trace *trace, uint32_t group, Origin origin);

static uint32_t trace_value(Trace *trace, uint32_t group, uint32_t entry)
{
    const Group *members = &trace->search->groups[group];
    if (members->size > 1)
        return trace_origin(trace, group, members->entries[entry].origin);
    int leaf = __builtin_ctzll(members->leaves);
    while (trace->used >> leaf & 1)
        leaf++;
    trace->used |= UINT64_C(1) << leaf;
    return trace->search->leaves[leaf].operand;
}

static uint32_t trace_origin(Trace *trace, uint32_t group, Origin origin)
{
    uint32_t x = trace_value(trace, origin.left, origin.x);
    uint32_t y = trace_value(trace, group - origin.left, origin.y);
    if (origin.move < MOVE_SUB_FROM)
        return add_step(trace, x, (Operator)origin.move, y);
    return add_step(trace, y, origin.move == MOVE_SUB_FROM ? OPERATOR_SUB : OPERATOR_DIV, x);
}

/* `operand` has reached the goal that `origin` made. Undoes the moves back to the target. */
static void trace_goal(Trace *trace, uint32_t operand, uint32_t group, Origin origin)
{
    static const Operator undo[MOVE_COUNT] = {OPERATOR_SUB, OPERATOR_ADD, OPERATOR_DIV,
                                              OPERATOR_MUL, OPERATOR_SUB, OPERATOR_DIV};
    while (group != trace->search->target) {
        uint32_t y = trace_value(trace, group - origin.left, origin.y);
        operand = origin.move < MOVE_SUB_FROM ? add_step(trace, operand, undo[origin.move], y)
                                              : add_step(trace, y, undo[origin.move], operand);
        group = origin.left;
        origin = trace->search->groups[group].entries[origin.x].origin;
    }
}

void trace_solution(const Search *search, SolverStep *steps)
{
    Trace trace = {.search = search, .steps = steps};
    Meeting meeting = search->solution;
    uint32_t rest = search->group_count - 1 - meeting.group;
    if (meeting.group < search->target)
        trace_goal(&trace, trace_value(&trace, meeting.group, meeting.entry), rest, meeting.origin);
    else
        trace_goal(&trace, trace_origin(&trace, rest, meeting.origin), meeting.group,
                   search->groups[meeting.group].entries[meeting.entry].origin);
}
