#include "tests/bench/load/subject.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <sqlite3.h>

#include "server/store/store.h"
#include "tests/bench/school.h"

enum { PATH_SIZE = 1024, PIPE_BYTES = 1024 * 1024 };

void bench_require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "race24-load: failed: %s (last system error: %s)\n", what, strerror(errno));
    exit(EXIT_FAILURE);
}

static double seconds_on(clockid_t clock)
{
    struct timespec time;
    bench_require(clock_gettime(clock, &time) == 0, "reading a clock");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double bench_now(void)
{
    return seconds_on(CLOCK_REALTIME); /* the clock of the kernel's stamps on packets */
}

static void make_folder(char *folder, size_t size)
{
    const char *parent = getenv("TMPDIR"); /* /tmp is often in memory, where commits are free */
    snprintf(folder, size, "%s/race24-load-XXXXXX", parent ? parent : "/var/tmp");
    bench_require(mkdtemp(folder) != NULL, "making a data folder");
}

static void remove_folder(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
    rmdir(folder);
}

/* Runs a program that stands beside this one, and waits until it listens. */
static void launch(Subject *subject, char *const *arguments)
{
    char self[PATH_SIZE] = "", path[2 * PATH_SIZE];
    bench_require(readlink("/proc/self/exe", self, sizeof self - 1) > 0, "finding the programs");
    snprintf(path, sizeof path, "%.*s/%s", (int)(strrchr(self, '/') - self), self, arguments[0]);
    int ends[2];
    bench_require(pipe2(ends, O_CLOEXEC) == 0, "making a pipe");
    fcntl(ends[0], F_SETPIPE_SZ, PIPE_BYTES); /* holds all that it prints */
    subject->pid = fork();
    bench_require(subject->pid >= 0, "starting a process");
    if (subject->pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        close(STDIN_FILENO);
        execv(path, arguments);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    subject->output = ends[0];
    static const char ready[] = "Listening on 127.0.0.1:";
    char line[256] = "";
    bench_require(read(ends[0], line, sizeof line - 1) > 0 && strstr(line, ready), path);
    subject->port = (int)strtol(strstr(line, ready) + strlen(ready), NULL, 10);
}

Subject subject_prepare(int matches)
{
    Subject subject = {0};
    Phrase why = {.key = ""};
    make_folder(subject.folder, sizeof subject.folder);
    if (matches == 0)
        return subject;
    school_store(subject.folder, matches);
    Store *store = store_open(subject.folder, &why);
    bench_require(store != NULL && store_back_up(store, &why), why.key);
    store_close(store);
    return subject;
}

void subject_clear_away(const Subject *subject)
{
    remove_folder(subject->folder);
}

Subject subject_start_server(Subject prepared, bool heartbeats)
{
    Subject subject = prepared;
    launch(&subject, (char *[]){"race24-server", "--bind=127.0.0.1", "--port=0", "--no-browser",
                                "--host-key", BENCH_HOST_KEY, "--data", subject.folder,
                                "--link-timeout", heartbeats ? "60" : "3600", "--rounds=0",
                                "--seconds=600", "--no-auto-next", NULL});
    return subject;
}

Subject subject_start_bare(void)
{
    Subject subject = {0};
    launch(&subject, (char *[]){"race24-load", "--bare", NULL});
    return subject;
}

void subject_stop(const Subject *subject)
{
    int status;
    kill(subject->pid, SIGTERM);
    waitpid(subject->pid, &status, 0);
    close(subject->output);
    bench_require(subject->folder[0] == '\0' || status == 0, "a clean stop of the server");
}

double subject_cpu_seconds(const Subject *subject)
{
    clockid_t clock;
    bench_require(clock_getcpuclockid(subject->pid, &clock) == 0, "finding a CPU clock");
    return seconds_on(clock);
}

static int64_t read_status(const char *path, const char *name)
{
    char line[256];
    int64_t value = -1;
    FILE *file = fopen(path, "r");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, name, strlen(name)) == 0)
            value = strtoll(line + strlen(name), NULL, 10);
    if (file)
        fclose(file);
    bench_require(value >= 0, path);
    return value;
}

double subject_memory(const Subject *subject, const char *name)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "/proc/%d/status", (int)subject->pid);
    return 1024 * (double)read_status(path, name);
}

int64_t subject_wakeups(const Subject *subject)
{
    char threads[64], path[PATH_SIZE];
    snprintf(threads, sizeof threads, "/proc/%d/task", (int)subject->pid);
    DIR *listing = opendir(threads);
    bench_require(listing != NULL, threads);
    int64_t wakeups = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        snprintf(path, sizeof path, "%s/%s/status", threads, entry->d_name);
        if (entry->d_name[0] != '.')
            wakeups += read_status(path, "voluntary_ctxt_switches:");
    }
    closedir(listing);
    return wakeups;
}

void bench_time_commits(double *seconds, int count)
{
    char folder[256], path[PATH_SIZE];
    make_folder(folder, sizeof folder);
    snprintf(path, sizeof path, "%s/commits.db", folder);
    sqlite3 *database;
    bench_require(sqlite3_open(path, &database) == SQLITE_OK, path);
    const char *sql = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (x)";
    for (int i = -1; i < count; i++, sql = "INSERT INTO t VALUES (zeroblob(100))") {
        double start = bench_now();
        bench_require(sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK, sql);
        if (i >= 0)
            seconds[i] = bench_now() - start;
    }
    sqlite3_close(database);
    remove_folder(folder);
}
