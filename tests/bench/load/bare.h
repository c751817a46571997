/* The baseline: a libuv loop that does nothing but write. Its first connection gives it orders,
 * each a frame of one letter and some bytes. */
#ifndef RACE24_TESTS_BENCH_LOAD_BARE_H
#define RACE24_TESTS_BENCH_LOAD_BARE_H

enum {
    BARE_BROADCAST = 'B', /* write the bytes to every other connection, once */
    BARE_REPLY = 'R',     /* from now on, answer whatever they send with the bytes */
};

/* Runs until it is killed. */
int bare_main(void);

#endif
