/* The figures that are times, each beside its baseline from the same run. */
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol/frame.h"
#include "tests/bench/load/bare.h"
#include "tests/bench/load/figures.h"
#include "tests/bench/load/lesson.h"

static const char *const TRANSPORTS[] = {"TCP", "WebSocket"};

typedef struct {
    double seconds, cpu;
} Sample;

/* The same shape as a lesson: the first client gives the orders. */
static Lesson start_bare(int players, Transport transport)
{
    Lesson bare = {subject_start_bare(), crowd_new(players + 1), players};
    for (int i = 0; i <= players; i++)
        crowd_connect(&bare.crowd, bare.server.port, transport, i > 0);
    crowd_settle(&bare.crowd, 0.3);
    return bare;
}

static void stop_bare(Lesson *bare)
{
    subject_stop(&bare->server);
    crowd_free(&bare->crowd);
}

static void order(Lesson *bare, uint8_t letter, const Buffer *bytes)
{
    uint8_t start[FRAME_HEADER_BYTES + 1] = {[FRAME_HEADER_BYTES] = letter};
    frame_write_header(start, bytes->count + 1);
    Buffer frame = {0};
    buffer_add(&frame, start, sizeof start);
    buffer_add(&frame, bytes->items, bytes->count);
    crowd_write(bare->crowd.clients, frame.items, frame.count);
    free(frame.items);
}

/* From just before the order until the kernel hands the last player its cards. The players sleep
 * meanwhile: waking them, which real ones on other machines do not cost, would slow both sides
 * alike and flatter the ratio. */
static Sample time_deal(Lesson *lesson, const Buffer *bare_bytes)
{
    Crowd *crowd = &lesson->crowd;
    double cpu = subject_cpu_seconds(&lesson->server), start = bench_now();
    if (bare_bytes)
        order(lesson, BARE_BROADCAST, bare_bytes);
    else
        crowd_request(crowd, crowd->clients, (Message){.type = MESSAGE_DEAL});
    usleep(30000 + 30 * (useconds_t)lesson->players);
    crowd_await(crowd, &crowd->dealt, lesson->players);
    crowd->witness = NULL;
    crowd_settle(crowd, 0.02);
    return (Sample){crowd->dealt_at - start, subject_cpu_seconds(&lesson->server) - cpu};
}

static void reveal(Lesson *lesson)
{
    crowd_request(&lesson->crowd, lesson->crowd.clients, (Message){.type = MESSAGE_REVEAL});
    crowd_await(&lesson->crowd, &lesson->crowd.dealt, 0);
    crowd_settle(&lesson->crowd, 0.05);
}

static void take_cards_back(Crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++)
        crowd->clients[i].dealt = false;
    crowd->dealt = 0;
}

/* A second process holds the bare loop's clients, since one may not have enough descriptors for
 * both. It deals whenever it is sent a byte. */
static void serve_bare_deals(Lesson *real, Transport transport, int channel)
{
    Buffer bytes = real->crowd.witnessed;
    real->crowd.witnessed = (Buffer){0};
    crowd_free(&real->crowd);
    Lesson bare = start_bare(real->players, transport);
    for (char byte; read(channel, &byte, 1) == 1;) {
        order(&bare, BARE_BROADCAST, &bytes); /* warms the caches, as the server's reveal does */
        crowd_await(&bare.crowd, &bare.crowd.dealt, bare.players);
        crowd_settle(&bare.crowd, 0.05);
        take_cards_back(&bare.crowd);
        Sample sample = time_deal(&bare, &bytes);
        take_cards_back(&bare.crowd);
        bench_require(write(channel, &sample, sizeof sample) == sizeof sample, "reporting");
    }
    stop_bare(&bare);
    _exit(EXIT_SUCCESS);
}

static Sample ask_for_bare_deal(int channel)
{
    Sample sample = {0};
    bench_require(write(channel, "", 1) == 1 &&
                      read(channel, &sample, sizeof sample) == sizeof sample,
                  "a bare deal");
    return sample;
}

static void print_ratio(const char *what, double *real, double *bare, int count, double part)
{
    double ours = percentile(real, count, part), theirs = percentile(bare, count, part);
    printf("deal       %-8s %.2f times: %.2f ms, bare %.2f ms\n", what, ours / theirs, 1e3 * ours,
           1e3 * theirs);
}

static void compare_deals(const Scale *scale, int players, Transport transport)
{
    Lesson lesson = lesson_start(players + 1, false);
    lesson_admit(&lesson, players, transport, NULL);
    lesson_play_round(&lesson, scale->answer_seconds); /* so that there are scores and leaders */
    lesson_settle(&lesson);
    lesson.crowd.witness = &lesson.crowd.clients[players];
    time_deal(&lesson, NULL);

    int channel[2];
    bench_require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel) == 0, "a channel");
    pid_t helper = fork();
    close(channel[helper == 0 ? 0 : 1]);
    if (helper == 0)
        serve_bare_deals(&lesson, transport, channel[1]);
    ask_for_bare_deal(channel[0]);

    double real[SAMPLES_MAX], bare[SAMPLES_MAX], cpus[SAMPLES_MAX];
    int count = scale->deals;
    for (int i = 0; i < count; i++) {
        reveal(&lesson);
        Sample ours = time_deal(&lesson, NULL), theirs = ask_for_bare_deal(channel[0]);
        real[i] = ours.seconds;
        bare[i] = theirs.seconds;
        cpus[i] = ours.cpu / theirs.cpu;
    }
    printf("deal     %d players, %s, %zu bytes each\n", players, TRANSPORTS[transport],
           lesson.crowd.witnessed.count);
    print_ratio("median", real, bare, count, 0.5);
    print_ratio("fastest", real, bare, count, 0);
    printf("deal       CPU      %.2f times, the median of the pairs\n",
           percentile(cpus, count, 0.5));
    close(channel[0]);
    waitpid(helper, NULL, 0);
    lesson_stop(&lesson);
}

void figure_deal(const Scale *scale)
{
    compare_deals(scale, scale->few, OVER_TCP);
    compare_deals(scale, scale->few, OVER_WEBSOCKET);
}

void figure_big_deal(const Scale *scale)
{
    compare_deals(scale, scale->many, OVER_TCP);
    compare_deals(scale, scale->many, OVER_WEBSOCKET);
}

static Lesson start_mixed(int players)
{
    Lesson lesson = lesson_start(players + 1, false);
    lesson_admit(&lesson, players / 2, OVER_TCP, NULL);
    lesson_admit(&lesson, players - players / 2, OVER_WEBSOCKET, NULL);
    lesson_settle(&lesson);
    return lesson;
}

typedef struct {
    double cpu, bytes;
} RoundCost;

static RoundCost cost_of_round(const Scale *scale, int players)
{
    Lesson lesson = start_mixed(players);
    double cpus[SAMPLES_MAX], bytes[SAMPLES_MAX];
    for (int i = 0; i < scale->rounds; i++) {
        double cpu = subject_cpu_seconds(&lesson.server);
        lesson.crowd.bytes = 0;
        lesson_play_round(&lesson, scale->answer_seconds);
        lesson_settle(&lesson);
        cpus[i] = subject_cpu_seconds(&lesson.server) - cpu;
        bytes[i] = (double)lesson.crowd.bytes / players;
    }
    lesson_stop(&lesson);
    RoundCost cost = {percentile(cpus, scale->rounds, 0.5), percentile(bytes, scale->rounds, 0.5)};
    printf("round    %5d players: %.0f ms of CPU, %.0f bytes to each\n", players, 1e3 * cost.cpu,
           cost.bytes);
    return cost;
}

void figure_round(const Scale *scale)
{
    RoundCost few = cost_of_round(scale, scale->few), many = cost_of_round(scale, scale->many);
    printf("round    %d against %d: CPU %.1f times, bytes %.2f times\n", scale->many, scale->few,
           many.cpu / few.cpu, many.bytes / few.bytes);
}

/* Of one answer from everyone, with the dealing that it causes: the mean, as hands come in batches.
 */
static RoundCost cost_of_sprint(const Scale *scale, int players)
{
    Lesson lesson = start_mixed(players);
    Crowd *crowd = &lesson.crowd;
    lesson_start_sprint(&lesson);
    double cpu = subject_cpu_seconds(&lesson.server);
    crowd->bytes = 0;
    for (int i = 0; i < scale->rounds; i++) {
        lesson_answer_own_hands(crowd, scale->answer_seconds);
        lesson_settle(&lesson);
        crowd_await(crowd, &crowd->dealt, players);
    }
    RoundCost cost = {(subject_cpu_seconds(&lesson.server) - cpu) / scale->rounds,
                      (double)crowd->bytes / players / scale->rounds};
    lesson_stop(&lesson);
    printf("sprint   %5d players: %.0f ms of CPU, %.0f bytes to each\n", players, 1e3 * cost.cpu,
           cost.bytes);
    return cost;
}

void figure_sprint(const Scale *scale)
{
    RoundCost shared = cost_of_round(scale, scale->few), own = cost_of_sprint(scale, scale->few);
    RoundCost small = cost_of_sprint(scale, CLASS_SIZE);
    printf("sprint   CPU %.2f times a shared round's; bytes %.2f times those in a class of %d\n",
           own.cpu / shared.cpu, own.bytes / small.bytes, CLASS_SIZE);
}

static Buffer verdict_frame(void)
{
    Verdict verdict = {"correct", "That makes 24!", 100, .value = "24"};
    Packet *packet = codec_encode(&(Message){MESSAGE_VERDICT, {true, 1}, .verdict = verdict});
    uint8_t header[FRAME_HEADER_BYTES];
    frame_write_header(header, packet->size);
    Buffer frame = {0};
    buffer_add(&frame, header, sizeof header);
    buffer_add(&frame, packet->bytes, packet->size);
    packet_release(packet);
    return frame;
}

static void print_waits(const char *what, double *seconds, int count)
{
    printf("verdict  %-42s median %6.2f ms, 99th percentile %6.2f ms\n", what,
           1e3 * percentile(seconds, count, 0.5), 1e3 * percentile(seconds, count, 0.99));
}

void figure_verdict(const Scale *scale)
{
    int players = scale->few, count = players * scale->rounds;
    double *real = memory_new(4 * (size_t)count, sizeof *real);
    double *trips = real + count, *commits = trips + count, *sums = commits + count;
    Lesson lesson = start_mixed(players), bare = start_bare(players, OVER_TCP);
    Buffer reply = verdict_frame();
    order(&bare, BARE_REPLY, &reply);
    for (int at = 0; at < count; at += players) {
        lesson_play_round(&lesson, scale->answer_seconds);
        lesson_settle(&lesson);
        lesson_answer(&bare.crowd, scale->answer_seconds);
        bench_time_commits(commits + at, players);
        for (int i = 0; i < players; i++) {
            real[at + i] = lesson.crowd.clients[1 + i].waited;
            trips[at + i] = bare.crowd.clients[1 + i].waited;
            sums[at + i] = trips[at + i] + commits[at + i];
        }
    }
    printf("verdict  %d players answer within %g s\n", players, scale->answer_seconds);
    print_waits("answer to durable verdict", real, count);
    print_waits("bare round trip plus one commit", sums, count);
    print_waits("  the round trip", trips, count);
    print_waits("  the commit", commits, count);
    printf("verdict  99th percentile %.1f times\n",
           percentile(real, count, 0.99) / percentile(sums, count, 0.99));
    stop_bare(&bare);
    lesson_stop(&lesson);
    free(reply.items);
    free(real);
}
