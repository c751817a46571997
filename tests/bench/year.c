/* race24-year FOLDER: stores a school year in an empty folder, as version 1 of the database did,
 * and times its migration and its reports. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "server/store/store.h"
#include "tests/bench/school.h"

enum {
    MATCHES = SCHOOL_YEAR_MATCHES,
    PUPILS = 150,
    PUPILS_TIMED = 15,
    YEAR_WEEKS = 53,
    REPEATS = 5
};

static void require(bool holds, const char *cause)
{
    if (holds)
        return;
    fprintf(stderr, "race24-year: %s\n", cause);
    exit(2);
}

/* Processor time, which other work on the machine does not lengthen. */
static double ms_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* From the request to the encoded reply. */
static double time_request(Store *store, Message request)
{
    Query query = {.request = request};
    query.request.id = (RequestId){true, 1};
    clock_t start = clock();
    store_answer(store, &query);
    double ms = ms_since(start);
    Message reply;
    codec_decode(query.reply->bytes, query.reply->size, &query.arena, &reply);
    require(reply.type == MESSAGE_OK, "a request was refused");
    packet_release(query.reply);
    arena_free(&query.arena);
    return ms;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *what, double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
    printf("%s: median %.1f ms, slowest of %zu %.1f ms\n", what, times[count / 2], count,
           times[count - 1]);
}

static void time_progress(Store *store)
{
    int64_t starts[YEAR_WEEKS];
    for (int i = 0; i < YEAR_WEEKS; i++)
        starts[i] = (time(NULL) - (YEAR_WEEKS - i) * INT64_C(604800)) * 1000;
    IntList weeks = {starts, YEAR_WEEKS};
    const struct {
        const char *what;
        Message request;
    } cases[] = {
        {"a sprint's report", {MESSAGE_MATCH_REPORT, .match_report = {MATCHES + 1}}},
        {"a sprinter's report", {MESSAGE_PUPIL_REPORT, .pupil_report = {1}}},
        {"a class's progress, 12 weeks", {MESSAGE_PROGRESS_REPORT, .progress_report = {1}}},
        {"a class's progress, a year",
         {MESSAGE_PROGRESS_REPORT, .progress_report = {1, .weeks = weeks}}},
        {"a pupil's progress, a year",
         {MESSAGE_PROGRESS_REPORT, .progress_report = {.pupil = 1, .weeks = weeks}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double times[REPEATS];
        for (int k = 0; k < REPEATS; k++)
            times[k] = time_request(store, cases[i].request);
        print_times(cases[i].what, times, REPEATS);
    }
}

int main(int argc, char **argv)
{
    require(argc == 2, "give an empty folder");
    printf("%d matches, %d attempts\n", MATCHES, school_store(argv[1], MATCHES));
    Phrase why = {.key = ""};
    clock_t start = clock();
    Store *store = store_open(argv[1], &why);
    require(store != NULL, why.key);
    printf("opening and migrating: %.0f ms\n", ms_since(start));

    double times[MATCHES];
    for (int i = 0; i < MATCHES; i++)
        times[i] = time_request(store, (Message){MESSAGE_MATCH_REPORT, .match_report = {i + 1}});
    print_times("a match's report", times, MATCHES);
    for (int i = 0; i < PUPILS_TIMED; i++) {
        OnPupil whom = {.pupil = 1 + i * (PUPILS / PUPILS_TIMED)};
        times[i] = time_request(store, (Message){MESSAGE_PUPIL_REPORT, .pupil_report = whom});
    }
    print_times("a pupil's report", times, PUPILS_TIMED);
    printf("the list of matches: %.1f ms\n",
           time_request(store, (Message){.type = MESSAGE_LIST_MATCHES}));
    school_add_sprints(argv[1]);
    time_progress(store);
    store_close(store);
    return 0;
}
