/* The clock, threads and terminal that the solver does without. If a thread cannot be started,
 * the others do its share. */
#include "client/cli/solve_watch.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <uv.h>

enum { MOST_THREADS = 16, QUIET_MS = 1000, REDRAW_MS = 200, PROGRESS_COLUMNS = 60 };

typedef struct {
    double seconds;
    uint64_t start;
    _Atomic uint64_t next_draw_ms;
    atomic_bool drawn;
} Watch;

static void draw(Watch *watch, SolverProgress progress, uint64_t ms)
{
    if (uv_guess_handle(2) != UV_TTY)
        return;
    char text[PROGRESS_COLUMNS + 1];
    if (progress.stages > 0)
        snprintf(text, sizeof text, "Searching: stage %d of %d, %d%% (%" PRIu64 " s)",
                 progress.stage, progress.stages, progress.percent, ms / 1000);
    else
        snprintf(text, sizeof text, "Searching: trying to build a solution (%" PRIu64 " s)",
                 ms / 1000);
    fprintf(stderr, "\r%-*s", PROGRESS_COLUMNS, text);
    watch->drawn = true;
}

static bool proceed(void *context, SolverProgress progress)
{
    Watch *watch = context;
    uint64_t elapsed = uv_hrtime() - watch->start, ms = elapsed / 1000000,
             due = watch->next_draw_ms;
    if (ms >= due && atomic_compare_exchange_strong(&watch->next_draw_ms, &due, ms + REDRAW_MS))
        draw(watch, progress, ms);
    return watch->seconds == 0 || (double)elapsed < watch->seconds * 1e9;
}

static unsigned count_cores(void)
{
#if UV_VERSION_HEX >= 0x012c00
    return uv_available_parallelism();
#else
    return 2;
#endif
}

static void parallel(void *context, void (*work)(void *), void *argument)
{
    (void)context;
    uv_thread_t threads[MOST_THREADS - 1];
    unsigned started = 0, cores = count_cores();
    while (started + 1 < cores && started + 1 < MOST_THREADS &&
           uv_thread_create(&threads[started], work, argument) == 0)
        started++;
    work(argument);
    while (started > 0)
        uv_thread_join(&threads[--started]);
}

size_t solve_most_bytes(SolveLimits limits)
{
    bool fits = (uint64_t)limits.mebibytes <= SIZE_MAX >> 20;
    return fits ? (size_t)limits.mebibytes << 20 : SIZE_MAX;
}

SolverResult solve_watched(const SolverProblem *problem, SolveLimits limits, SolverStep *steps)
{
    Watch watch = {.seconds = limits.seconds, .start = uv_hrtime(), .next_draw_ms = QUIET_MS};
    SolverControl control = {proceed, parallel, &watch, solve_most_bytes(limits)};
    SolverResult result = solver_solve(problem, &control, steps);
    if (watch.drawn)
        fprintf(stderr, "\r%*s\r", PROGRESS_COLUMNS, "");
    return result;
}

void solve_explain_limit(SolverResult result, SolveLimits limits, char out[SOLVE_MESSAGE_SIZE])
{
    if (result == SOLVER_STOPPED)
        snprintf(out, SOLVE_MESSAGE_SIZE,
                 "Search stopped at its time limit of %g s. There may still be a solution.",
                 limits.seconds);
    else
        snprintf(out, SOLVE_MESSAGE_SIZE,
                 "Search stopped at its memory limit of %" PRId64
                 " MiB. There may still be a solution.",
                 limits.mebibytes);
}
