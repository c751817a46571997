/* A real server with one room, its host and its players, and the moves of a match. */
#ifndef RACE24_TESTS_BENCH_LOAD_LESSON_H
#define RACE24_TESTS_BENCH_LOAD_LESSON_H

#include "tests/bench/load/crowd.h"
#include "tests/bench/load/subject.h"

typedef struct {
    Subject server;
    Crowd crowd; /* the host, then the players */
    int players;
} Lesson;

/* With room for `capacity` clients, the host included. */
Lesson lesson_start(int capacity, bool heartbeats);
Lesson lesson_open(Subject server, int capacity);
void lesson_stop(Lesson *lesson);

/* Adds players to `room`, which may be NULL, and waits until they are in. */
void lesson_admit(Lesson *lesson, int count, Transport transport, const char *room);

/* Waits out what a crowded room sends late. */
void lesson_settle(Lesson *lesson);

/* A deal of the hand that lesson_answer solves. */
Message lesson_known_deal(void);

/* Every player answers rightly, evenly spread over `seconds`. Waits for the verdicts. */
void lesson_answer(Crowd *crowd, double seconds);

/* The same in a sprint, where each has a hand of their own. */
void lesson_start_sprint(Lesson *lesson);
void lesson_answer_own_hands(Crowd *crowd, double seconds);

/* Deals, answers, and waits for the reveal. */
void lesson_play_round(Lesson *lesson, double seconds);

/* Sorts `values`, and returns the one that the given part of them do not exceed. */
double percentile(double *values, int count, double part);

#endif
