/* The bookkeeping of a solution under construction. */
#include "common/solver/draft.h"

#include <string.h>

int draft_compare(const void *a, const void *b)
{
    const Item *first = a, *second = b;
    uint64_t x = magnitude_of(first->value), y = magnitude_of(second->value);
    if (x != y)
        return x < y ? -1 : 1;
    /* A total order, so that every qsort gives the same solution. */
    if (first->value != second->value)
        return first->value < second->value ? -1 : 1;
    return (first->operand > second->operand) - (first->operand < second->operand);
}

size_t draft_find(const Draft *draft, uint64_t magnitude)
{
    size_t low = 0, high = draft->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (draft_magnitude(draft, middle) < magnitude)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Item draft_take(Draft *draft, size_t index)
{
    Item *place = &draft->items[index], item = *place;
    draft->count--;
    memmove(place, place + 1, (draft->count - index) * sizeof *place);
    return item;
}

void draft_put(Draft *draft, Item item)
{
    size_t index = draft_find(draft, magnitude_of(item.value));
    Item *place = &draft->items[index];
    memmove(place + 1, place, (draft->count - index) * sizeof *place);
    *place = item;
    draft->count++;
}

uint32_t draft_step(Draft *draft, uint32_t left, Operator op, uint32_t right)
{
    draft->steps[draft->step_count] = (SolverStep){left, right, op};
    return (uint32_t)(draft->problem->count + draft->step_count++);
}

void draft_last_step(Draft *draft, int64_t goal, Operator op, uint32_t operand)
{
    draft->last_steps[draft->last_count++] = (SolverStep){.right = operand, .op = op};
    draft->goal = goal;
}

Item draft_cancel(Draft *draft, size_t smaller, size_t larger)
{
    Item a = draft_take(draft, larger), b = draft_take(draft, smaller);
    if ((a.value < 0) == (b.value < 0))
        return (Item){a.value - b.value, draft_step(draft, a.operand, OPERATOR_SUB, b.operand)};
    return (Item){a.value + b.value, draft_step(draft, a.operand, OPERATOR_ADD, b.operand)};
}

void draft_absorb(Draft *draft, Item item)
{
    draft->zero = draft_step(draft, draft->zero, OPERATOR_MUL, item.operand);
}
