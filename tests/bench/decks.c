/* Deals from an edition's deck. decks.sh counts its instructions, a deal at a time.
 *
 *     race24-decks EDITION DEALS [DOTS [OPERATORS [TIMES_TABLES]]]
 *
 * Each line is a deal: its dots, its difficulty, the puzzle and its easiest method. DOTS is 0 for
 * any, "decoy" for impossible hands, and "L7" for those of level 7. */
#include <stdio.h>
#include <string.h>

#include "common/coach/ladder.h"
#include "common/coach/practice.h"

static int complain(Phrase why)
{
    char words[WORDS_TEXT_SIZE];
    fprintf(stderr, "%s\n", words_say(LANGUAGE_ENGLISH, &why, words, sizeof words));
    return 1;
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: race24-decks EDITION DEALS [DOTS [OPERATORS [TIMES_TABLES]]]\n", stderr);
        return 2;
    }
    Topic topic;
    Phrase why;
    if (!topic_parse(argv[1], argc > 4 ? argv[4] : NULL, argc > 5 ? argv[5] : NULL, &topic, &why))
        return complain(why);
    const char *dots = argc > 3 ? argv[3] : "0";
    DealRules rules = practice_rules(topic, PRACTICE_TARGET, true, (int)strtol(dots, NULL, 10));
    rules.impossible = strcmp(dots, "decoy") == 0;
    int level = dots[0] == 'L' ? (int)strtol(dots + 1, NULL, 10) : 0;
    if (dots[0] == 'L' && (level < LEVEL_LEAST || level > LEVEL_MOST)) {
        fprintf(stderr, "Levels run from %d to %d.\n", LEVEL_LEAST, LEVEL_MOST);
        return 2;
    }
    Rng rng;
    rng_seed_number(&rng, 24);
    for (long deals = strtol(argv[2], NULL, 10); deals > 0; deals--) {
        Study study;
        int found = level != 0 ? ladder_deal(&rules, level, &rng, NULL, 0, &study, 1)
                               : deal_hands(&rules, &rng, NULL, 0, &study, 1, NULL);
        if (found == 0)
            return complain(deal_explain(&rules));
        char cards[HAND_TEXT_SIZE];
        hand_format(&study.puzzle.hand, cards);
        printf("%d %4d  %s = %d  %s\n", study.dots, study.difficulty, cards,
               (int)study.puzzle.target, study.methods[0].text);
    }
    return 0;
}
