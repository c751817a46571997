/* race24-trials FILE: sets simulated adults the hands of a file of timed trials, and prints how
 * they did beside how the people did. Its columns are person,cards,solved,seconds. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/coach/grade.h"
#include "common/coach/study.h"
#include "tests/pupils/mind.h"

enum { TARGET = 24, COPIES = 200, LINE_SIZE = 128 };
static const int limits[] = {30, 60, 120, 180}; /* seconds */

typedef struct {
    int person, dots;
    Hand hand;
    double seconds; /* infinite if it was not solved */
} Trial;

typedef ARRAY(Trial) Trials;

static bool read_trial(char *line, Trial *trial)
{
    char *end;
    trial->person = (int)strtol(line, &end, 10);
    if (*end != ',')
        return false;
    char *cards = end + 1;
    for (end = cards; *end != ',' && *end != '\0';)
        end++;
    if (*end != ',')
        return false;
    *end = '\0';
    bool solved = strtol(end + 1, &end, 10) == 1;
    if (*end != ',' || hand_parse(cards, &trial->hand) != HAND_OK)
        return false;
    trial->seconds = solved ? strtod(end + 1, NULL) : INFINITY;
    Study study;
    study_puzzle(&(Puzzle){trial->hand, .target = TARGET}, &study);
    trial->dots = study.dots;
    return true;
}

static Trials simulate(const Trials *real)
{
    Trials copies = {0};
    Rng rng;
    Mind mind;
    rng_seed_number(&rng, 1);
    for (size_t n = 0; n < COPIES * real->count; n++) {
        size_t i = n % real->count;
        Trial trial = real->items[i];
        if (i == 0 || trial.person != real->items[i - 1].person)
            mind = mind_draw(KIND_ADULT, &rng);
        Effort effort = mind_try(&mind, &trial.hand, TARGET, &rng);
        trial.seconds =
            effort.found_ms <= effort.give_up_ms ? (double)effort.found_ms / 1000 : INFINITY;
        ARRAY_PUSH(copies, trial);
    }
    return copies;
}

/* `dots` may be 0, for all hands. */
static double solved_within(const Trials *trials, int seconds, int dots)
{
    int count = 0, solved = 0;
    for (size_t i = 0; i < trials->count; i++) {
        bool counts = dots == 0 || trials->items[i].dots == dots;
        count += counts;
        solved += counts && trials->items[i].seconds <= seconds;
    }
    return 100.0 * solved / count;
}

/* The standard deviation, between people, of the percentage solved. */
static double spread_within(const Trials *trials, int seconds)
{
    double people = 0, sum = 0, squares = 0;
    for (size_t from = 0, to = 0; from < trials->count; from = to) {
        people++;
        while (to < trials->count && trials->items[to].person == trials->items[from].person)
            to++;
        double share = solved_within(&(Trials){trials->items + from, to - from}, seconds, 0);
        sum += share;
        squares += share * share;
    }
    return sqrt(squares / people - pow(sum / people, 2));
}

static void print_rows(const char *who, const Trials *trials)
{
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        printf("%-9s within %3d s: %2.0f%%; by dots", who, limits[i],
               solved_within(trials, limits[i], 0));
        for (int dots = 1; dots <= GRADE_MAX_DOTS; dots++)
            printf(" %2.0f%%", solved_within(trials, limits[i], dots));
        printf("; spread between people %2.0f\n", spread_within(trials, limits[i]));
    }
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    Trials real = {0};
    char line[LINE_SIZE];
    while (file != NULL && fgets(line, sizeof line, file) != NULL) {
        Trial trial;
        if (read_trial(line, &trial))
            ARRAY_PUSH(real, trial);
    }
    if (file != NULL)
        fclose(file);
    if (real.count == 0) {
        fputs("Usage: race24-trials FILE, whose rows are person,cards,solved,seconds\n", stderr);
        return 2;
    }
    Trials copies = simulate(&real);
    print_rows("people", &real);
    print_rows("simulated", &copies);
    free(real.items);
    free(copies.items);
    return 0;
}
