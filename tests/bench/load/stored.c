/* The figures of a server with much stored. Its folder also holds a backup, and the copy from
 * before its upgrade. */
#include <stdio.h>

#include "tests/bench/load/figures.h"
#include "tests/bench/load/lesson.h"

/* In which everyone answers once. A player may ask five times a second. */
#define PASS_SECONDS 0.25

static double slowest_verdict_of_a_pass(Lesson *lesson)
{
    Crowd *crowd = &lesson->crowd;
    double slowest = 0;
    lesson_answer_own_hands(crowd, PASS_SECONDS);
    crowd_await(crowd, &crowd->dealt, lesson->players);
    for (int i = 1; i < crowd->count; i++)
        slowest = crowd->clients[i].waited > slowest ? crowd->clients[i].waited : slowest;
    return slowest;
}

static double time_request(Crowd *crowd, Message request)
{
    double start = bench_now();
    crowd_request(crowd, crowd->clients, request);
    crowd_await(crowd, &crowd->replies, crowd->replies + 1);
    return bench_now() - start;
}

void figure_erase(const Scale *scale)
{
    Lesson lesson = lesson_open(subject_start_server(subject_prepare(scale->year_matches), false),
                                CLASS_SIZE + 1);
    Crowd *crowd = &lesson.crowd;
    time_request(crowd, (Message){.type = MESSAGE_LIST_MATCHES}); /* it waits for the first check */
    lesson_admit(&lesson, CLASS_SIZE, OVER_WEBSOCKET, NULL);
    lesson_start_sprint(&lesson);
    lesson_settle(&lesson);

    double during = 0, after = 0, start = bench_now();
    int passes = 0;
    crowd_request(crowd, crowd->clients, (Message){MESSAGE_ERASE, .erase = {.pupil = 1}});
    for (int replies = crowd->replies; crowd->replies == replies; passes++) {
        double slowest = slowest_verdict_of_a_pass(&lesson);
        during = slowest > during ? slowest : during;
    }
    double seconds = bench_now() - start;
    for (int i = 0; i < passes; i++) {
        double slowest = slowest_verdict_of_a_pass(&lesson);
        after = slowest > after ? slowest : after;
    }
    printf("erase    %d matches stored: %.1f s; the slowest of %d verdicts %.1f ms, and of as many "
           "afterwards %.1f ms\n",
           scale->year_matches, seconds, passes * CLASS_SIZE, 1e3 * during, 1e3 * after);
    time_request(crowd, (Message){.type = MESSAGE_END});
    printf("erase    its last part, after the match: %.1f s\n",
           time_request(crowd, (Message){.type = MESSAGE_LIST_MATCHES}));
    lesson_stop(&lesson);
}

/* The memory is that of the peak, by when the server has checked every page. */
static void time_start(const Subject *prepared, double *seconds, double *bytes)
{
    double start = bench_now();
    Subject server = subject_start_server(*prepared, false);
    *seconds = bench_now() - start;
    Lesson lesson = lesson_open(server, 1);
    crowd_settle(&lesson.crowd, 0.05);
    time_request(&lesson.crowd, (Message){.type = MESSAGE_LIST_BACKUPS});
    *bytes = subject_memory(&server, "VmHWM:");
    crowd_free(&lesson.crowd);
    subject_stop(&server);
}

void figure_start(const Scale *scale)
{
    enum { SIZES = 2 };
    const int matches[SIZES] = {scale->year_matches / 10, scale->year_matches};
    Subject folders[SIZES] = {subject_prepare(matches[0]), subject_prepare(matches[1])};
    double times[SIZES][SAMPLES_MAX], peaks[SIZES][SAMPLES_MAX], seconds[SIZES], bytes[SIZES];
    for (int i = 0; i < scale->deals; i++)
        for (int size = 0; size < SIZES; size++)
            time_start(&folders[size], &times[size][i], &peaks[size][i]);
    for (int size = 0; size < SIZES; size++) {
        seconds[size] = percentile(times[size], scale->deals, 0.5);
        bytes[size] = percentile(peaks[size], scale->deals, 0.5);
        printf("start    %5d matches stored: %.1f ms, %.1f MB\n", matches[size],
               1e3 * seconds[size], bytes[size] / 1e6);
        subject_clear_away(&folders[size]);
    }
    printf("start    time %.2f times, memory %.2f times\n", seconds[1] / seconds[0],
           bytes[1] / bytes[0]);
}

static void export_repeatedly(const Scale *scale, bool in_pieces)
{
    Lesson lesson =
        lesson_open(subject_start_server(subject_prepare(scale->year_matches / 5), false), 1);
    Crowd *crowd = &lesson.crowd;
    time_request(crowd, (Message){.type = MESSAGE_LIST_BACKUPS});
    double before = subject_memory(&lesson.server, "VmRSS:");
    for (int i = 0; i < 2 * scale->rounds; i++) {
        do
            time_request(crowd,
                         (Message){MESSAGE_EXPORT,
                                   .export = {"attempts", .after = {in_pieces, crowd->file_next}}});
        while (crowd->file_next != 0);
    }
    lesson_settle(&lesson);
    printf("export   %d of %.1f MB, %s: %.1f MB more at the peak, and %.1f MB afterwards\n",
           2 * scale->rounds, (double)crowd->file_bytes / 2e6 / scale->rounds,
           in_pieces ? "in pieces" : "whole",
           (subject_memory(&lesson.server, "VmHWM:") - before) / 1e6,
           (subject_memory(&lesson.server, "VmRSS:") - before) / 1e6);
    lesson_stop(&lesson);
}

void figure_export(const Scale *scale)
{
    export_repeatedly(scale, true);
    export_repeatedly(scale, false);
}
