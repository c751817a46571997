#include "common/coach/practice.h"

#include <string.h>

#include "common/coach/hint.h"

void practice_free(Practice *practice)
{
    free(practice->dealt.items);
    free(practice->found.items);
}

DealRules practice_rules(Topic topic, int64_t target, bool solvable, int dots)
{
    return (DealRules){.size = PRACTICE_CARDS,
                       .lowest = 1,
                       .highest = 9,
                       .target = target,
                       .dots = dots,
                       .unchecked = !solvable && dots == 0 && topic_is_plain(topic),
                       .topic = topic};
}

/* A whole class shares it, so it is an easy one. */
DealRules practice_daily(int64_t day, Rng *rng)
{
    rng_seed_number(rng, (uint64_t)day);
    return practice_rules((Topic){0}, PRACTICE_TARGET, true, 1);
}

void practice_note_deal(Practice *practice, const Hand *hand)
{
    uint64_t *keys = practice->dealt.items;
    if (practice->dealt.count == PRACTICE_MEMORY)
        memmove(keys, keys + 1, --practice->dealt.count * sizeof *keys);
    ARRAY_PUSH(practice->dealt, hand_key(hand));
}

int practice_dots(const DealRules *rules, const Study *study)
{
    return rules->unchecked ? 0 : study->dots;
}

/* Remembers a right answer's method, and returns what to say of it. */
static Phrase note_method(Practice *practice, const Judgement *judgement)
{
    uint64_t key = study_method_key(&practice->puzzle, &judgement->expr);
    for (size_t i = 0; i < practice->found.count; i++)
        if (practice->found.items[i] == key)
            return PHRASE("game.same_method");
    if (practice->found.count < PRACTICE_MEMORY)
        ARRAY_PUSH(practice->found, key);
    return practice->found.count > 1 ? PHRASE("game.new_method") : judgement->phrase;
}

bool practice_has_solved(const Practice *practice, const Puzzle *puzzle)
{
    const Puzzle *last = &practice->puzzle;
    return practice->found.count > 0 && hand_same(&last->hand, &puzzle->hand) &&
           last->target == puzzle->target && last->edition == puzzle->edition;
}

Judgement practice_judge(Practice *practice, const Puzzle *puzzle, const char *text)
{
    if (!practice_has_solved(practice, puzzle))
        practice->found.count = 0;
    practice->puzzle = *puzzle;
    Judgement judgement = judge_answer(puzzle, text != NULL ? text : "");
    if (judgement.result == JUDGE_CORRECT)
        judgement.phrase = note_method(practice, &judgement);
    return judgement;
}

Phrase practice_give_up(bool solvable)
{
    return solvable ? PHRASE("game.keep_trying") : PHRASE("game.called");
}

int practice_hint_level(int64_t times_asked)
{
    return times_asked > 1 ? HINT_LEVELS : 1;
}
