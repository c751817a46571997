/* The figures of the speed table. Each measures, and prints its lines. */
#ifndef RACE24_TESTS_BENCH_LOAD_FIGURES_H
#define RACE24_TESTS_BENCH_LOAD_FIGURES_H

typedef struct {
    int few, many;     /* players in one room */
    int deals, rounds; /* samples */
    double answer_seconds;
    int rooms, room_rounds;
    int idle_seconds;
    int year_matches;
} Scale;

enum { CLASS_SIZE = 30, SAMPLES_MAX = 64 };

void figure_deal(const Scale *scale);
void figure_big_deal(const Scale *scale);
void figure_round(const Scale *scale);
void figure_sprint(const Scale *scale);
void figure_verdict(const Scale *scale);
void figure_memory(const Scale *scale);
void figure_rooms(const Scale *scale);
void figure_idle(const Scale *scale);
void figure_erase(const Scale *scale);
void figure_start(const Scale *scale);
void figure_export(const Scale *scale);

#endif
