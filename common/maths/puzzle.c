/* The table of editions. */
#include "common/maths/puzzle.h"

static const PuzzleRules editions[EDITION_COUNT] = {
    [EDITION_CLASSIC] = {.steps = STEPS_ANY},
};

Puzzle puzzle_make(Edition edition, const Hand *hand, int64_t target)
{
    return (Puzzle){*hand, target, editions[edition]};
}
