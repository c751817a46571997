/* Loaded with LD_PRELOAD, so that a test need not wait for time to pass. Each SIGUSR2 puts the
 * program's steady clock and its date forward by CLOCK_JUMP_SECONDS. */
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static long jump_seconds;
static atomic_long seconds_ahead;

static void jump(int number)
{
    (void)number;
    seconds_ahead += jump_seconds;
}

__attribute__((constructor)) static void start(void)
{
    const char *seconds = getenv("CLOCK_JUMP_SECONDS");
    jump_seconds = seconds ? strtol(seconds, NULL, 10) : 0;
    signal(SIGUSR2, jump);
}

int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    if (syscall(SYS_clock_gettime, clock_id, tp) != 0)
        return -1;
    tp->tv_sec += seconds_ahead;
    return 0;
}

int gettimeofday(struct timeval *restrict tv, void *restrict tz)
{
    if (syscall(SYS_gettimeofday, tv, tz) != 0)
        return -1;
    tv->tv_sec += seconds_ahead;
    return 0;
}
