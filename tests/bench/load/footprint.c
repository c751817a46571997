/* The figures of memory and of rest. Memory is the process's resident size, libraries included;
 * the kernel's socket buffers are not. */
#include <inttypes.h>
#include <stdio.h>

#include "tests/bench/load/figures.h"
#include "tests/bench/load/lesson.h"

static double resident(const Lesson *lesson)
{
    return subject_memory(&lesson->server, "VmRSS:");
}

void figure_memory(const Scale *scale)
{
    Lesson lesson = lesson_start(scale->many + 1, false);
    lesson_admit(&lesson, CLASS_SIZE, OVER_WEBSOCKET, NULL);
    for (int round = 0; round < 10; round++)
        lesson_play_round(&lesson, 0.05);
    lesson_settle(&lesson);
    printf("memory   a class of %d, at its peak in ten rounds: %.1f MB\n", CLASS_SIZE,
           subject_memory(&lesson.server, "VmHWM:") / 1e6);

    double before = resident(&lesson);
    int more = scale->many - CLASS_SIZE;
    lesson_admit(&lesson, more, OVER_WEBSOCKET, NULL);
    lesson_settle(&lesson);
    printf("memory   each of %d more idle players: %.0f bytes\n", more,
           (resident(&lesson) - before) / more);
    lesson_stop(&lesson);
}

void figure_rooms(const Scale *scale)
{
    Lesson lesson = lesson_start(scale->rooms * (CLASS_SIZE + 1), false);
    Crowd *crowd = &lesson.crowd;
    lesson_admit(&lesson, CLASS_SIZE, OVER_TCP, NULL);
    for (int room = 1; room < scale->rooms; room++) {
        crowd_request(crowd, crowd->clients, (Message){.type = MESSAGE_OPEN_ROOM});
        crowd_await(crowd, &crowd->replies, room);
        crowd_add_host(crowd, lesson.server.port, crowd->room);
        lesson_admit(&lesson, CLASS_SIZE, room % 2 ? OVER_WEBSOCKET : OVER_TCP, crowd->room);
    }
    int every = (scale->room_rounds + 7) / 8;
    for (int round = 1; round <= scale->room_rounds; round++) {
        double start = bench_now();
        lesson_play_round(&lesson, 0);
        crowd_read_until(crowd, start + 0.2); /* a player may ask five times a second */
        if (round % every == 0)
            printf("rooms    %d of %d players, after round %3d: %.1f MB\n", scale->rooms,
                   CLASS_SIZE, round, resident(&lesson) / 1e6);
    }
    lesson_stop(&lesson);
}

void figure_idle(const Scale *scale)
{
    Lesson lesson = lesson_start(CLASS_SIZE + 1, true);
    lesson_admit(&lesson, CLASS_SIZE, OVER_WEBSOCKET, NULL);
    lesson_play_round(&lesson, 0);
    crowd_settle(&lesson.crowd, scale->idle_seconds / 10.0);
    int64_t before = subject_wakeups(&lesson.server);
    crowd_read_until(&lesson.crowd, bench_now() + scale->idle_seconds);
    printf("idle     a silent class between rounds: %" PRId64 " wake-ups in %d s\n",
           subject_wakeups(&lesson.server) - before, scale->idle_seconds);
    lesson_stop(&lesson);
}
