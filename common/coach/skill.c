#include "common/coach/skill.h"

enum { ONE_LEVEL = 1000 };

static int within_ladder(int standing)
{
    int least = LEVEL_LEAST * ONE_LEVEL, most = LEVEL_MOST * ONE_LEVEL;
    return standing < least ? least : standing > most ? most : standing;
}

Skill skill_guess(int rating)
{
    int standing = within_ladder(2 * ONE_LEVEL + 10 * (rating - 1000));
    return (Skill){standing, .best = standing};
}

int skill_level(const Skill *skill)
{
    return within_ladder(skill->standing + ONE_LEVEL / 2) / ONE_LEVEL;
}

void skill_set(Skill *skill, int level, bool fixed)
{
    *skill = (Skill){level * ONE_LEVEL, level * ONE_LEVEL, skill->hands, fixed};
}

void skill_learn(Skill *skill, const Performance *performance)
{
    skill->hands++;
    if (!skill->fixed)
        skill->standing = within_ladder(skill->standing + (performance->solved ? 250 : -750));
    skill->best = skill->standing > skill->best ? skill->standing : skill->best;
}

int64_t skill_points(const Skill *skill, int level)
{
    return level + 2 < skill->best / ONE_LEVEL ? SKILL_USUAL_POINTS / 2 : SKILL_USUAL_POINTS;
}

int64_t skill_patience_ms(int level)
{
    return 25000 + 2000 * (int64_t)level;
}
