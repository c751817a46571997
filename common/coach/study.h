/* All that a round needs to know of its hand. Studying takes microseconds for four cards and
 * milliseconds for six, and may run on any thread. */
#ifndef RACE24_COMMON_COACH_STUDY_H
#define RACE24_COMMON_COACH_STUDY_H

#include <stdbool.h>
#include <stdint.h>

#include "common/coach/grade.h"
#include "common/coach/methods.h"

#define STUDY_METHODS 16
#define STUDY_TEXT_SIZE 64
#define STUDY_HARDEST 1000

typedef struct {
    uint64_t key;               /* its study_method_key */
    char text[STUDY_TEXT_SIZE]; /* with minimal brackets */
} StudyMethod;

/* A plain value that owns no memory. */
typedef struct {
    Puzzle puzzle;
    bool solvable;
    bool needs_fractions; /* every solution passes through a fraction */
    int difficulty;       /* 0 to STUDY_HARDEST, which an impossible hand gets */
    int dots;             /* 1 to 3; 0 if impossible */
    int method_count;     /* all of them, or a lower bound if the listing stopped at its limit */
    int listed;
    StudyMethod methods[STUDY_METHODS]; /* easiest first */
    /* Of an impossible hand where near answers count: the nearest value, and a way to make it. */
    int64_t nearest;
    char nearest_text[STUDY_TEXT_SIZE];
} Study;

/* Exact for cards from -999 to 999 and any target. With larger cards, a solution that passes 64
 * bits is not found, and one too long for its text is counted but not listed. */
void study_puzzle(const Puzzle *puzzle, Study *out);

/* Rates any puzzle, and visits all of its methods, easiest first. `visit` may be NULL. */
Grade study_methods(const Puzzle *puzzle, MethodVisitor *visit, void *context);

/* The key of the method of a right answer to any puzzle. */
uint64_t study_method_key(const Puzzle *puzzle, const Expr *answer);

/* Only whether it can be solved, which is far quicker to find out. */
bool study_is_solvable(const Puzzle *puzzle);

/* The same, and adds to `work` the operations that it tried, if it had to build a graph. */
bool study_decide(const Puzzle *puzzle, uint64_t *work);

#endif
