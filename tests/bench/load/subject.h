/* A server under measurement, in a process of its own: race24-server with its store, or the bare
 * loop. Any failure ends the benchmark. */
#ifndef RACE24_TESTS_BENCH_LOAD_SUBJECT_H
#define RACE24_TESTS_BENCH_LOAD_SUBJECT_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#define BENCH_HOST_KEY "benchmark"

typedef struct {
    pid_t pid;
    int port, output;
    char folder[256]; /* empty for the bare loop */
} Subject;

/* A data folder with so many matches in it, until subject_clear_away. */
Subject subject_prepare(int matches);
void subject_clear_away(const Subject *subject);

/* With `heartbeats` false, links may be silent for an hour. */
Subject subject_start_server(Subject prepared, bool heartbeats);
Subject subject_start_bare(void);
void subject_stop(const Subject *subject);

/* Over all of its threads. */
double subject_cpu_seconds(const Subject *subject);
int64_t subject_wakeups(const Subject *subject);

/* A figure of /proc/PID/status, such as "VmRSS:", in bytes. */
double subject_memory(const Subject *subject, const char *name);

/* The seconds that each of `count` one-row commits takes, on the disk that the server uses. */
void bench_time_commits(double *seconds, int count);

double bench_now(void); /* seconds */
void bench_require(bool holds, const char *what);

#endif
