/* A solution as text. Nothing here recurses, since a chain may be a million steps deep. */
#include "common/solver/write.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/solver/ratio.h"

/* The value of an operand, which the caller frees: each is used by one step only. */
static Ratio *take_value(const SolverProblem *problem, Ratio **results, uint32_t operand)
{
    if (operand >= problem->count)
        return results[operand - problem->count];
    Ratio *value = ratio_new(1);
    ratio_set(value, problem->numbers[operand]);
    return value;
}

/* The values of the numbers and then of the steps, or NULL if any passes 64 bits. The caller frees
 * them. */
static Fraction *evaluate_small(const SolverProblem *problem, const SolverStep *steps)
{
    size_t count = problem->count;
    Fraction *values = memory_new(2 * count - 1, sizeof *values);
    memcpy(values, problem->numbers, count * sizeof *values);
    for (size_t i = 0; i + 1 < count; i++) {
        if (fraction_apply(steps[i].op, values[steps[i].left], values[steps[i].right],
                           &values[count + i]) != FRACTION_OK) {
            free(values);
            return NULL;
        }
    }
    return values;
}

typedef struct {
    char left[RATIO_TEXT_SIZE], right[RATIO_TEXT_SIZE], result[RATIO_TEXT_SIZE];
} StepTexts;

/* Works out step `i` in big numbers. */
static void print_big(const SolverProblem *problem, const SolverStep *steps, size_t i,
                      Ratio **results, StepTexts *texts)
{
    Ratio *a = take_value(problem, results, steps[i].left);
    Ratio *b = take_value(problem, results, steps[i].right);
    ratio_print(a, texts->left);
    ratio_print(b, texts->right);
    results[i] = ratio_new(1);
    ratio_apply(results[i], a, steps[i].op, b);
    ratio_reduce(results[i], a);
    ratio_free(a, 1);
    ratio_free(b, 1);
    ratio_print(results[i], texts->result);
    if (i + 2 == problem->count)
        ratio_free(results[i], 1);
}

static void print_operand(const char *bare, char text[RATIO_TEXT_SIZE + 2])
{
    snprintf(text, RATIO_TEXT_SIZE + 2, strchr(bare, '/') ? "(%s)" : "%s", bare);
}

void write_steps(const SolverProblem *problem, const SolverStep *steps,
                 void (*line)(void *context, const char *text), void *context)
{
    StepTexts texts;
    char left[RATIO_TEXT_SIZE + 2], right[RATIO_TEXT_SIZE + 2];
    char text[sizeof left + sizeof right + sizeof texts.result + sizeof " +  = "];
    if (problem->count == 1) {
        number_format(problem->target, texts.result);
        snprintf(text, sizeof text, "%s = %s", texts.result, texts.result);
        line(context, text);
        return;
    }
    Fraction *small = evaluate_small(problem, steps);
    Ratio **results = small ? NULL : memory_new(problem->count - 1, sizeof(Ratio *));
    for (size_t i = 0; i + 1 < problem->count; i++) {
        if (small) {
            fraction_format(small[steps[i].left], texts.left);
            fraction_format(small[steps[i].right], texts.right);
            fraction_format(small[problem->count + i], texts.result);
        } else {
            print_big(problem, steps, i, results, &texts);
        }
        print_operand(texts.left, left);
        print_operand(texts.right, right);
        snprintf(text, sizeof text, "%s %c %s = %s", left, operator_symbol(steps[i].op), right,
                 texts.result);
        line(context, text);
    }
    free(small);
    free(results);
}

/* Where an operand's text goes, brackets and all. */
typedef struct {
    size_t start, length;
    bool bracketed;
} Span;

static void bracket(Span *span)
{
    span->bracketed = true;
    span->length += 2;
}

static void measure(const SolverProblem *problem, const SolverStep *steps, Span *spans)
{
    size_t count = problem->count;
    for (size_t i = 0; i < count; i++) {
        char digits[NUMBER_TEXT_SIZE];
        spans[i].length = number_format(problem->numbers[i].num, digits);
        if (problem->numbers[i].num < 0)
            bracket(&spans[i]);
    }
    for (size_t i = 0; i + 1 < count; i++) {
        SolverStep step = steps[i];
        bool tight = operator_is_tight(step.op);
        if (step.left >= count && tight && !operator_is_tight(steps[step.left - count].op))
            bracket(&spans[step.left]);
        if (step.right >= count &&
            (operator_is_tight(steps[step.right - count].op) ? step.op == OPERATOR_DIV
                                                             : step.op != OPERATOR_ADD))
            bracket(&spans[step.right]);
        spans[count + i].length = spans[step.left].length + 1 + spans[step.right].length;
    }
}

/* One pass, from the cards up, measures each operand. A second, from the last step down, places it.
 */
char *write_expression(const SolverProblem *problem, const SolverStep *steps)
{
    size_t count = problem->count, operands = 2 * count - 1;
    Span *spans = memory_new(operands, sizeof *spans);
    measure(problem, steps, spans);
    char *text = memory_new(spans[operands - 1].length + 1, 1);
    for (size_t i = operands; i-- > 0;) {
        size_t start = spans[i].start;
        if (spans[i].bracketed) {
            text[start + spans[i].length - 1] = ')';
            text[start++] = '(';
        }
        if (i < count) {
            char digits[NUMBER_TEXT_SIZE];
            memcpy(text + start, digits, number_format(problem->numbers[i].num, digits));
        } else {
            SolverStep step = steps[i - count];
            spans[step.left].start = start;
            text[start + spans[step.left].length] = operator_symbol(step.op);
            spans[step.right].start = start + spans[step.left].length + 1;
        }
    }
    free(spans);
    return text;
}
