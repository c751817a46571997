/* race24-agreement METHODS.TSV: compares the distinct methods with a published list for the
 * target 24. Each line holds a hand, then one expression for each method, with tabs between.
 * It prints the hands that differ, and exits 1 if under 99% have the same count. */
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/coach/methods.h"
#include "common/maths/hand.h"

typedef ARRAY(uint64_t) Keys;

static bool collect(const Expr *method, uint64_t key, void *context)
{
    (void)method;
    ARRAY_PUSH(*(Keys *)context, key);
    return true;
}

/* Crosses off the key of `text`, and returns whether it was there. */
static bool cross_off(Keys *keys, const char *text)
{
    Expr expr;
    if (expr_parse(text, &expr, NULL) != EXPR_OK)
        return false;
    uint64_t key = method_key(&expr);
    for (size_t i = 0; i < keys->count; i++) {
        if (keys->items[i] == key) {
            keys->items[i] = 0;
            return true;
        }
    }
    return false;
}

typedef struct {
    int hands, same_count, same_methods;
} Score;

static bool compare_line(char *line, Score *score)
{
    const char *cards = strtok(line, "\t\r\n");
    if (!cards)
        return true;
    Hand hand;
    if (hand_parse(cards, &hand) != HAND_OK)
        return false;
    Keys keys = {0};
    Fraction numbers[HAND_MAX_CARDS];
    SolverProblem problem = graph_problem(&(Puzzle){hand, .target = 24}, numbers);
    methods_list(&problem, SIZE_MAX, collect, &keys);
    size_t listed = 0;
    size_t matched = 0;
    for (const char *text; (text = strtok(NULL, "\t\r\n")) != NULL; listed++)
        matched += cross_off(&keys, text);
    score->hands++;
    score->same_count += listed == keys.count;
    if (listed == keys.count && matched == listed)
        score->same_methods++;
    else
        printf("%s: %zu listed, %zu found, %zu in common\n", cards, listed, keys.count, matched);
    free(keys.items);
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: race24-agreement METHODS.TSV\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "r");
    if (!file) {
        perror(argv[1]);
        return 2;
    }
    Score score = {0};
    char line[1 << 16];
    int bad_line = 0;
    for (int number = 1; !bad_line && fgets(line, sizeof line, file); number++)
        if (!compare_line(line, &score))
            bad_line = number;
    fclose(file);
    if (bad_line || score.hands == 0) {
        fprintf(stderr, "%s:%d: expected a hand\n", argv[1], bad_line ? bad_line : 1);
        return 2;
    }
    printf("%d hands: %d with the same count, %d with the same methods\n", score.hands,
           score.same_count, score.same_methods);
    return 100 * score.same_count >= 99 * score.hands ? 0 : 1;
}
