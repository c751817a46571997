#include "protocol/ranking.h"

static int higher_first(int64_t a, int64_t b)
{
    return (a < b) - (a > b);
}

static int compare_places(const Merit *a, const Merit *b)
{
    if (a->removed != b->removed)
        return a->removed ? 1 : -1;
    if (a->champion != b->champion)
        return a->champion ? -1 : 1;
    if (a->reached != b->reached)
        return higher_first(a->reached, b->reached);
    if (a->stage_score != b->stage_score)
        return higher_first(a->stage_score, b->stage_score);
    return higher_first(a->score, b->score);
}

int merit_compare(const Merit *a, const Merit *b)
{
    int order = compare_places(a, b);
    if (order == 0)
        order = higher_first(a->solves, b->solves);
    if (order == 0)
        order = higher_first(b->solving_ms, a->solving_ms);
    return order != 0 ? order : higher_first(b->player, a->player);
}

bool merit_is_level(const Merit *a, const Merit *b)
{
    return compare_places(a, b) == 0;
}

void team_sum_add(TeamSum *sum, int64_t score, int64_t head_start)
{
    sum->thousandths += 1000 * score + head_start;
    sum->players++;
}

static int64_t rounded_quotient(int64_t dividend, int64_t divisor)
{
    return divisor == 0 ? 0 : (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

int64_t team_sum_mean(const TeamSum *sum)
{
    return rounded_quotient(sum->thousandths, sum->players);
}

int64_t team_sum_tenths(const TeamSum *sum)
{
    return rounded_quotient(sum->thousandths, 100 * sum->players);
}
