/* Runs one lesson for each seed, until enough matches have been played. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/sim/sim.h"

enum {
    REPEAT_EVERY = 32,       /* such a seed is run twice */
    THOROUGH_MATCHES = 2000, /* a run of this many must reach everything that is tallied */
};

/* For the signal handler, which can be given nothing. */
static char last_words[512];

static void say_last_words(int number)
{
    (void)number;
    ssize_t written = write(STDOUT_FILENO, last_words, strlen(last_words));
    _exit(written < 0 ? 2 : 1);
}

/* A sanitizer's report ends in abort(), so that it gets a seed too. */
const char *__asan_default_options(void);
const char *__ubsan_default_options(void);

const char *__asan_default_options(void)
{
    return "abort_on_error=1";
}

const char *__ubsan_default_options(void)
{
    return "abort_on_error=1";
}

typedef struct {
    uint64_t seed, matches;
    bool tracing, light;
} Options;

static bool read_options(int argc, char **argv, Options *options)
{
    for (int i = 1; i < argc; i++) {
        uint64_t *number = strcmp(argv[i], "--seed") == 0      ? &options->seed
                           : strcmp(argv[i], "--matches") == 0 ? &options->matches
                                                               : NULL;
        bool *flag = strcmp(argv[i], "--trace") == 0   ? &options->tracing
                     : strcmp(argv[i], "--light") == 0 ? &options->light
                                                       : NULL;
        if (flag != NULL) {
            *flag = true;
            continue;
        }
        if (number == NULL || ++i == argc || argv[i][0] == '\0' ||
            argv[i][strspn(argv[i], "0123456789")] != '\0')
            return false;
        *number = strtoull(argv[i], NULL, 10);
    }
    return true;
}

static void run_seed(uint64_t seed, const Options *options, int64_t tally[TALLY_COUNT])
{
    Sim sim = {.seed = seed, .tracing = options->tracing, .light = options->light};
    Sim again = {.seed = seed, .light = options->light};
    lesson_run(&sim);
    if (seed % REPEAT_EVERY == 0) {
        lesson_run(&again);
        REQUIRE(&again, "same_seed", again.digest == sim.digest, "a second run differs");
    }
    for (int i = 0; i < TALLY_COUNT; i++)
        tally[i] += sim.tally[i];
}

/* False if a long run has missed something, which would leave its checks idle. */
static bool report(const int64_t tally[TALLY_COUNT])
{
#define TALLY_LABEL(NAME, label) label,
    static const char *const labels[] = {TALLIES(TALLY_LABEL)};
    bool thorough = true;
    for (int i = 0; i < TALLY_COUNT; i++) {
        bool missed = tally[i] == 0 && tally[TALLY_MATCHES] >= THOROUGH_MATCHES;
        const char *edition = i < TALLY_EDITIONS ? "" : edition_info(i - TALLY_EDITIONS)->name;
        printf("%10" PRId64 " %s%s%s\n", tally[i], *edition ? "rounds of " : labels[i], edition,
               missed ? ": FAILED to reach any" : "");
        thorough &= !missed;
    }
    return thorough;
}

int main(int argc, char **argv)
{
    Options options = {.seed = 1};
    if (!read_options(argc, argv, &options)) {
        fprintf(stderr,
                "usage: %s [--seed N] [--matches N] [--light] [--trace]\n"
                "Runs the lesson of one seed, and of those after it until enough matches have "
                "ended.\n--light has the real store and the other editions more rarely, for long "
                "runs.\n",
                argv[0]);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    signal(SIGABRT, say_last_words);
#ifndef RACE24_SANITIZE /* whose own handler says more */
    signal(SIGSEGV, say_last_words);
#endif
    int64_t tally[TALLY_COUNT] = {0};
    uint64_t seed = options.seed;
    do {
        snprintf(last_words, sizeof last_words,
                 "Seed %" PRIu64 " failed. To replay it: %s --seed %" PRIu64 " --trace%s\n", seed,
                 argv[0], seed, options.light ? " --light" : "");
        run_seed(seed++, &options, tally);
    } while ((uint64_t)tally[TALLY_MATCHES] < options.matches);
    signal(SIGABRT, SIG_DFL);
    printf("Seeds %" PRIu64 " to %" PRIu64 " passed.\n", options.seed, seed - 1);
    return report(tally) ? 0 : 1;
}
