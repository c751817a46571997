/* Distinct methods: the definition by example, and the list against plain recursion. */
#include "tests/test.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/coach/methods.h"

typedef ARRAY(uint64_t) Keys;

typedef struct {
    int64_t cards[METHODS_MAX_CARDS + 1];
    size_t count;
    int64_t target;
    SolverRule rule;
} Case;

static uint64_t key_of(const char *text)
{
    Expr expr;
    assert_int_equal(expr_parse(text, &expr, NULL), EXPR_OK);
    return method_key(&expr);
}

static int compare_keys(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static void sort_and_thin(Keys *keys)
{
    if (keys->count == 0)
        return;
    qsort(keys->items, keys->count, sizeof *keys->items, compare_keys);
    size_t kept = 1;
    for (size_t i = 1; i < keys->count; i++)
        if (keys->items[i] != keys->items[kept - 1])
            keys->items[kept++] = keys->items[i];
    keys->count = kept;
}

static bool obeys(const Expr *expr, SolverRule rule)
{
    Fraction values[EXPR_MAX_NODES];
    expr_evaluate_nodes(expr, values);
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        if (!node->is_number && (((rule & SOLVER_WHOLE) && values[i].den != 1) ||
                                 ((rule & SOLVER_NO_NEGATIVES) && values[i].num < 0) ||
                                 ((rule & SOLVER_CHAIN) && !expr->nodes[node->right].is_number)))
            return false;
    }
    return true;
}

/* Plain recursion: joins any two parts by any operator until one part is left. */
typedef struct {
    const Case *puzzle;
    bool any_value;
    Expr expr;
    Fraction values[EXPR_MAX_NODES];
    Keys keys;
} Plain;

static void recurse(Plain *plain, const int *parts, int count)
{
    if (count == 1 &&
        (plain->any_value ||
         fraction_equal(plain->values[parts[0]], fraction_whole(plain->puzzle->target))) &&
        obeys(&plain->expr, plain->puzzle->rule))
        ARRAY_PUSH(plain->keys, method_key(&plain->expr));
    for (int choice = 0; choice < count * count * OPERATOR_COUNT; choice++) {
        int left = choice % count;
        int right = choice / count % count;
        Operator op = (Operator)(choice / count / count);
        if (left == right ||
            fraction_apply(op, plain->values[parts[left]], plain->values[parts[right]],
                           &plain->values[plain->expr.count]) != FRACTION_OK)
            continue;
        int rest[METHODS_MAX_CARDS] = {0};
        int size = 0;
        for (int i = 0; i < count; i++)
            if (i != left && i != right)
                rest[size++] = parts[i];
        rest[size++] = expr_add_operation(&plain->expr, op, parts[left], parts[right]);
        recurse(plain, rest, size);
        plain->expr.count--;
    }
}

static Keys plain_keys(const Case *puzzle, bool any_value)
{
    Plain plain = {.puzzle = puzzle, .any_value = any_value};
    int parts[METHODS_MAX_CARDS] = {0};
    for (size_t i = 0; i < puzzle->count; i++) {
        parts[i] = expr_add_number(&plain.expr, puzzle->cards[i]);
        plain.values[i] = fraction_whole(puzzle->cards[i]);
    }
    recurse(&plain, parts, (int)puzzle->count);
    sort_and_thin(&plain.keys);
    return plain.keys;
}

typedef struct {
    const Case *puzzle;
    Keys keys;
    MethodsStatus status;
} Listing;

/* Checks a method as a reader would: from its printed text. */
static bool check_method(const Expr *method, uint64_t key, void *context)
{
    Listing *listing = context;
    const Case *puzzle = listing->puzzle;
    assert_true(obeys(method, puzzle->rule));
    char text[EXPR_TEXT_SIZE];
    expr_print(method, text, sizeof text);
    Expr read;
    Fraction value;
    assert_int_equal(expr_parse(text, &read, NULL), EXPR_OK);
    assert_int_equal(expr_evaluate(&read, &value), FRACTION_OK);
    assert_true(fraction_equal(value, fraction_whole(puzzle->target)));
    assert_int_equal(method_key(&read), key);

    int64_t used[EXPR_MAX_NUMBERS];
    Card cards[EXPR_MAX_NUMBERS];
    Case sorted = *puzzle;
    assert_int_equal(expr_numbers(&read, cards), puzzle->count);
    for (size_t i = 0; i < puzzle->count; i++)
        used[i] = cards[i].value.num;
    qsort(used, puzzle->count, sizeof *used, compare_keys);
    qsort(sorted.cards, puzzle->count, sizeof *used, compare_keys);
    assert_memory_equal(used, sorted.cards, puzzle->count * sizeof *used);
    ARRAY_PUSH(listing->keys, key);
    return true;
}

static Listing list(const Case *puzzle)
{
    Listing listing = {.puzzle = puzzle};
    Fraction cards[COUNT_OF(puzzle->cards)];
    for (size_t i = 0; i < COUNT_OF(cards); i++)
        cards[i] = fraction_whole(puzzle->cards[i]);
    listing.status =
        methods_list(&(SolverProblem){cards, puzzle->count, puzzle->target, puzzle->rule}, SIZE_MAX,
                     check_method, &listing);
    size_t listed = listing.keys.count;
    sort_and_thin(&listing.keys);
    assert_int_equal(listing.keys.count, listed);
    return listing;
}

/* Returns how many methods there are. */
static size_t expect_complete(const Case *puzzle)
{
    Listing listing = list(puzzle);
    Keys expected = plain_keys(puzzle, false);
    assert_int_equal(listing.status, METHODS_COMPLETE);
    assert_int_equal(listing.keys.count, expected.count);
    for (size_t i = 0; i < expected.count && i < listing.keys.count; i++)
        assert_int_equal(listing.keys.items[i], expected.items[i]);
    free(listing.keys.items);
    free(expected.items);
    return expected.count;
}

TEST(rewritings_are_one_method)
{
    static const char *const pairs[][2] = {
        {"(3+2+1)*4", "4*(1+(2+3))"},
        {"13-(2-12)+1", "1+12+13-2"},
        {"12/(3/6)", "6*12/3"},
        {"(1-5)*(1-7)", "(5-1)*(7-1)"},
        {"12-(1-4)*4", "12+4*(4-1)"},
        {"4*3*2*1", "4*3*2/1"},
        {"(10-4*1)*4", "(10-4)*4/1"},
        {"6*4+5-5", "6*4*5/5"},
        {"(6+5-5)*4", "6/(5/5)*4"},
        {"12*2+1-1", "12*2*1*1"},
        {"(13+11)*(5-4)", "13+11/(5-4)"},
        {"(11+(3-2)*1)*2", "(11+3-2)*2*1"},
        {"6*4+0*(7+9)", "6*4-0/7/9"},
        {"6*4+(7-7)*9", "6*(4+0)"},
        {"23+(3-2)*5/5", "23+(3-2)*(5/5)"},
        {"2+3-5", "5-3-2"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (key_of(pairs[i][0]) != key_of(pairs[i][1]))
            fail_msg("%s differs from %s", pairs[i][0], pairs[i][1]);
}

TEST(different_ideas_are_two_methods)
{
    static const char *const pairs[][2] = {
        {"(3+2+1)*4", "(4+2)*(3+1)"}, {"(2+2)*3*2", "2*2*3*2"},   {"(4-2)*12*1", "4/2*12*1"},
        {"(7+5)*(7-5)", "7*7-5*5"},   {"13+10+7/7", "13+10+8-7"}, {"(6+6)*2", "6*2+6*2"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (key_of(pairs[i][0]) == key_of(pairs[i][1]))
            fail_msg("%s is the same as %s", pairs[i][0], pairs[i][1]);
}

TEST(stored_keys_keep_their_values)
{
    assert_int_equal(key_of("8/(3-8/3)"), UINT64_C(0xBC7E08FB510F1B4F));
    assert_int_equal(key_of("(11+(3-2)*1)*2"), UINT64_C(0xB77D6B6B89E281A0));
    assert_int_equal(key_of("0*5"), 1);
    assert_int_not_equal(key_of("5/0"), 0);
    assert_int_not_equal(key_of("9223372036854775807*7/7"), 0);
}

/* With no coincidences among the cards, methods are the inequivalent expressions of algebra. */
TEST(unrelated_cards_have_as_many_forms_as_algebra)
{
    static const size_t expressions[] = {0, 1, 6, 68, 1170};
    for (size_t count = 1; count < COUNT_OF(expressions); count++) {
        Keys keys = plain_keys(&(Case){{101, 1009, 10007, 30011}, .count = count}, true);
        assert_int_equal(keys.count, expressions[count]);
        free(keys.items);
    }
}

TEST(hands_that_pruning_loses_are_found)
{
    assert_int_equal(expect_complete(&(Case){{1, 1, 1, 11, 13}, 5, 24, SOLVER_ANY}), 1);
    assert_int_equal(expect_complete(&(Case){{3, 3, 8, 8}, 4, 24, SOLVER_ANY}), 1);
    assert_int_equal(expect_complete(&(Case){{3, 3, 8, 8}, 4, 24, SOLVER_WHOLE}), 0);
    assert_true(expect_complete(&(Case){{0, 7, 9, 4, 6}, 5, 24, SOLVER_ANY}) > 0);
}

/* RACE24_LONG=1 tries many more hands, and hands of five. */
TEST(random_hands_match_plain_recursion)
{
    bool long_run = getenv("RACE24_LONG") != NULL;
    Rng rng;
    rng_seed_number(&rng, 3);
    size_t methods = 0;
    for (int trial = 0; trial < (long_run ? 5000 : 1500); trial++) {
        Case puzzle = {.count = 1 + rng_below(&rng, long_run ? 5 : 4)};
        int64_t scale = puzzle.count <= 3 && trial % 3 == 0 ? 100003 : 1;
        for (size_t i = 0; i < puzzle.count; i++)
            puzzle.cards[i] = ((int64_t)rng_below(&rng, 10) - 3) * scale;
        puzzle.target = ((int64_t)rng_below(&rng, 12) - 3) * scale;
        puzzle.rule = trial % 2 ? SOLVER_ANY : (SolverRule)rng_below(&rng, 8);
        methods += expect_complete(&puzzle);
    }
    assert_true(methods > 500);
}

TEST(hands_of_1_to_13_have_the_published_totals)
{
    size_t solvable = 0;
    size_t methods = 0;
    for (int a = 1; a <= 13; a++)
        for (int b = a; b <= 13; b++)
            for (int c = b; c <= 13; c++)
                for (int d = c; d <= 13; d++) {
                    Listing listing = list(&(Case){{a, b, c, d}, 4, 24, SOLVER_ANY});
                    solvable += listing.keys.count > 0;
                    methods += listing.keys.count;
                    free(listing.keys.items);
                }
    assert_int_equal(solvable, 1362);
    assert_int_equal(methods, 3017);
}

static void expect_status(const Case *puzzle, MethodsStatus status, bool solved)
{
    Listing listing = list(puzzle);
    assert_int_equal(listing.status, status);
    assert_int_equal(listing.keys.count > 0, solved);
    free(listing.keys.items);
}

TEST(larger_hands_and_limits)
{
    expect_status(&(Case){{1, 2, 3, 4, 5, 6}, 6, 283, SOLVER_ANY}, METHODS_COMPLETE, true);
    expect_status(&(Case){{1, 2, 3, 4, 5, 6}, 6, 284, SOLVER_ANY}, METHODS_COMPLETE, false);
    expect_status(&(Case){{1, 2, 3, 4, 5, 6, 7}, 7, 1412, SOLVER_ANY}, METHODS_COMPLETE, true);
    expect_status(&(Case){{1, 2, 3, 4, 5, 6, 7}, 7, 1413, SOLVER_ANY}, METHODS_COMPLETE, false);
    expect_status(&(Case){{24}, METHODS_MAX_CARDS + 1, 24, SOLVER_ANY}, METHODS_LIMIT, false);
}

TEST(overflow_is_reported_only_where_it_can_hide_a_method)
{
    const int64_t huge = INT64_MAX;
    expect_status(&(Case){{huge, 1}, 2, huge, SOLVER_ANY}, METHODS_COMPLETE, true);
    expect_status(&(Case){{INT64_MIN, 1}, 2, INT64_MIN, SOLVER_ANY}, METHODS_COMPLETE, true);
    expect_status(&(Case){{2, 3, 4, 5}, 4, huge, SOLVER_ANY}, METHODS_COMPLETE, false);
    expect_status(&(Case){{huge, huge, 4, 6}, 4, 24, SOLVER_ANY}, METHODS_OVERFLOW, true);
}

static bool stop_at_once(const Expr *method, uint64_t key, void *context)
{
    (void)method;
    (void)key;
    ++*(int *)context;
    return false;
}

TEST(a_visitor_can_end_the_list)
{
    int visits = 0;
    const Fraction cards[] = {{1, 1}, {2, 1}, {3, 1}, {4, 1}};
    methods_list(&(SolverProblem){cards, 4, 24, SOLVER_ANY}, SIZE_MAX, stop_at_once, &visits);
    assert_int_equal(visits, 1);
}

TEST(a_list_keeps_within_its_memory_and_says_so)
{
    const Fraction cards[] = {{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}, {7, 1}, {8, 1}};
    for (size_t most = 1 << 20; most <= 8 << 20; most *= 8) {
        SolutionGraph graph;
        Catalogue catalogue;
        graph_build(&graph, &(SolverProblem){cards, COUNT_OF(cards), 24, SOLVER_ANY}, most);
        catalogue_make(&catalogue, &graph);
        assert_int_equal(catalogue.status, METHODS_MEMORY);
        assert_in_range(graph.nodes.capacity * sizeof(GraphNode) +
                            graph.steps.capacity * sizeof(GraphStep) +
                            catalogue.ways.capacity * sizeof(Way),
                        most / 8, most);
        catalogue_free(&catalogue);
        graph_free(&graph);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewritings_are_one_method),
        cmocka_unit_test(different_ideas_are_two_methods),
        cmocka_unit_test(stored_keys_keep_their_values),
        cmocka_unit_test(unrelated_cards_have_as_many_forms_as_algebra),
        cmocka_unit_test(hands_that_pruning_loses_are_found),
        cmocka_unit_test(random_hands_match_plain_recursion),
        cmocka_unit_test(hands_of_1_to_13_have_the_published_totals),
        cmocka_unit_test(larger_hands_and_limits),
        cmocka_unit_test(overflow_is_reported_only_where_it_can_hide_a_method),
        cmocka_unit_test(a_visitor_can_end_the_list),
        cmocka_unit_test(a_list_keeps_within_its_memory_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
