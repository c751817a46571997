/* race24-load: plays real matches against the race24-server beside it, on loopback, and prints
 * the speed table. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "common/base/memory.h"
#include "tests/bench/load/bare.h"
#include "tests/bench/load/figures.h"
#include "tests/bench/load/subject.h"
#include "tests/bench/school.h"

static const Scale FULL = {1000, 10000, 31, 5, 1, 300, 200, 30, SCHOOL_YEAR_MATCHES};
static const Scale SMALL = {4, 40, 1, 1, 0.01, 2, 2, 1, 10};

static const struct {
    const char *name;
    void (*measure)(const Scale *scale);
} FIGURES[] = {
    {"deal", figure_deal},     {"big-deal", figure_big_deal}, {"round", figure_round},
    {"sprint", figure_sprint}, {"verdict", figure_verdict},   {"memory", figure_memory},
    {"rooms", figure_rooms},   {"idle", figure_idle},         {"erase", figure_erase},
    {"start", figure_start},   {"export", figure_export},
};

static void raise_descriptors(const Scale *scale)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    bench_require(limit.rlim_cur > (rlim_t)scale->many * 5 / 4, "enough descriptors (ulimit -Hn)");
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--bare") == 0)
        return bare_main();
    const Scale *scale = &FULL;
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        size_t figure = 0;
        while (figure < COUNT_OF(FIGURES) && strcmp(argv[i], FIGURES[figure].name) != 0)
            figure++;
        if (figure < COUNT_OF(FIGURES)) {
            chosen |= 1U << figure;
        } else if (strcmp(argv[i], "--small") == 0) {
            scale = &SMALL;
        } else {
            fputs(
                "Usage: race24-load [--small] [FIGURE...]\n"
                "Figures: deal big-deal round sprint verdict memory rooms idle erase start export\n"
                "Measures the figures named, or all. --small only shows that it runs.\n"
                "The data goes to $TMPDIR or /var/tmp, which should be on a real disk.\n",
                stderr);
            return 2;
        }
    }
    raise_descriptors(scale);
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < COUNT_OF(FIGURES); i++)
        if (chosen == 0 || chosen >> i & 1)
            FIGURES[i].measure(scale);
    return 0;
}
