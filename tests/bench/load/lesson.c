#include "tests/bench/load/lesson.h"

#include "common/coach/study.h"

Lesson lesson_start(int capacity, bool heartbeats)
{
    return lesson_open(subject_start_server(subject_prepare(0), heartbeats), capacity);
}

Lesson lesson_open(Subject server, int capacity)
{
    Lesson lesson = {server, crowd_new(capacity), 0};
    crowd_add_host(&lesson.crowd, lesson.server.port, NULL);
    return lesson;
}

void lesson_stop(Lesson *lesson)
{
    crowd_free(&lesson->crowd);
    subject_stop(&lesson->server);
    subject_clear_away(&lesson->server);
}

void lesson_admit(Lesson *lesson, int count, Transport transport, const char *room)
{
    enum { AT_ONCE = 100 };
    for (int i = 1; i <= count; i++) {
        crowd_add_player(&lesson->crowd, lesson->server.port, transport, room);
        lesson->players++;
        if (i % AT_ONCE == 0 || i == count)
            crowd_await(&lesson->crowd, &lesson->crowd.entered, lesson->players);
    }
}

void lesson_settle(Lesson *lesson)
{
    crowd_settle(&lesson->crowd, lesson->players < 1000 ? 0.1 : 1.1);
}

Message lesson_known_deal(void)
{
    static const int64_t cards[] = {1, 2, 3, 4};
    return (Message){MESSAGE_DEAL, .deal = {.cards = {cards, COUNT_OF(cards)}}};
}

void lesson_answer(Crowd *crowd, double seconds)
{
    static const char *const answers[] = {"1*2*3*4", "(1+2+3)*4", "(1+3)*(2+4)", "4*3*2/1"};
    double start = bench_now();
    int expected = crowd->verdicts;
    for (int i = 0; i < crowd->count; i++) {
        Client *client = &crowd->clients[i];
        if (!client->is_player)
            continue;
        crowd_read_until(crowd, start + seconds * i / crowd->count);
        Answer answer = {client->round, answers[i % COUNT_OF(answers)]};
        crowd_request(crowd, client, (Message){MESSAGE_SUBMIT, .submit = answer});
        expected++;
    }
    crowd_await(crowd, &crowd->verdicts, expected);
}

void lesson_start_sprint(Lesson *lesson)
{
    Crowd *crowd = &lesson->crowd;
    crowd_request(crowd, crowd->clients, (Message){MESSAGE_CONFIGURE, .configure.mode = "sprint"});
    crowd_request(crowd, crowd->clients, (Message){.type = MESSAGE_START});
    crowd_await(crowd, &crowd->dealt, lesson->players);
}

void lesson_answer_own_hands(Crowd *crowd, double seconds)
{
    double start = bench_now();
    int expected = crowd->verdicts;
    for (int i = 1; i < crowd->count; i++, expected++) {
        Client *client = &crowd->clients[i];
        Study study;
        crowd_read_until(crowd, start + seconds * i / crowd->count);
        study_puzzle(&(Puzzle){.hand = client->hand, .target = client->target}, &study);
        Answer answer = {client->round, study.methods[0].text};
        crowd_request(crowd, client, (Message){MESSAGE_SUBMIT, .submit = answer});
    }
    crowd_await(crowd, &crowd->verdicts, expected);
}

void lesson_play_round(Lesson *lesson, double seconds)
{
    Crowd *crowd = &lesson->crowd;
    for (int i = 0; i < crowd->count; i++)
        if (!crowd->clients[i].is_player)
            crowd_request(crowd, &crowd->clients[i], lesson_known_deal());
    crowd_await(crowd, &crowd->dealt, lesson->players);
    lesson_answer(crowd, seconds);
    crowd_await(crowd, &crowd->dealt, 0);
}

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double percentile(double *values, int count, double part)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    int place = (int)(count * part);
    return values[place < count ? place : count - 1];
}
