/* race24 solve: one solution for each hand, or one for each of its distinct methods. Solutions are
 * printed as they are found, so a JSON line is opened by the first, or else at the end. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "client/cli/commands.h"
#include "client/cli/hands.h"
#include "client/cli/solve_range.h"
#include "client/cli/solve_watch.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/coach/countdown.h"
#include "common/solver/write.h"
#include "program/cli.h"
#include "program/platform.h"

static const char COMMAND[] = "race24 solve";

typedef struct {
    SolverRule rule;
    SolveLimits limits;
    bool all, steps;
} Options;

/* The answer for one hand, while it is being printed. */
typedef struct {
    const Options *options;
    const HandsItem *hand;
    bool json;
    char target_text[NUMBER_TEXT_SIZE];
    size_t solutions;
    int64_t nearest; /* to an impossible target, if `nearest_text` is not NULL */
    const char *nearest_text;
    const char *limit; /* NULL, or what cut the search short: "time", "memory" or "methods" */
    char message[SOLVE_MESSAGE_SIZE];
} Answer;

static void open_json(const Answer *answer, const char *solvable)
{
    hands_open_json(answer->hand);
    fputs(",\"target\":", stdout);
    fputs(answer->target_text, stdout);
    fputs(solvable, stdout);
}

/* A hand from standard input is answered on one line, so that answers keep in step with lines. */
static void print_solution(Answer *answer, const char *expression)
{
    bool first = answer->solutions++ == 0;
    if (answer->json) {
        if (first)
            open_json(answer, ",\"solvable\":true,\"solutions\":[\"");
        else
            fputs("\",\"", stdout);
        fputs(expression, stdout);
        return;
    }
    if (!first)
        fputs(answer->hand->line ? "; " : "\n", stdout);
    fputs(expression, stdout);
    fputs(" = ", stdout);
    fputs(answer->target_text, stdout);
}

static void close_json(const Answer *answer)
{
    if (answer->solutions == 0)
        open_json(answer, answer->limit ? ",\"solvable\":null,\"solutions\":["
                                        : ",\"solvable\":false,\"solutions\":[");
    else
        putchar('"');
    if (answer->limit)
        printf("],\"limit\":\"%s\",\"message\":\"%s\"}\n", answer->limit, answer->message);
    else if (answer->nearest_text)
        printf("],\"nearest\":{\"value\":%" PRId64 ",\"expr\":\"%s\"}}\n", answer->nearest,
               answer->nearest_text);
    else
        puts("]}");
}

static void close_text(const Answer *answer)
{
    if (answer->limit && answer->hand->line)
        printf("%s%s\n", answer->solutions ? "; " : "", answer->message);
    else if (answer->solutions > 0)
        putchar('\n');
    else if (answer->nearest_text)
        printf("No solution exists! The nearest is %s = %" PRId64 "\n", answer->nearest_text,
               answer->nearest);
    else if (!answer->limit)
        puts("No solution exists!");
}

static int close_answer(const Answer *answer)
{
    if (answer->json)
        close_json(answer);
    else
        close_text(answer);
    if (!answer->limit)
        return answer->solutions > 0 ? CLI_YES : CLI_NO;
    fflush(stdout);
    if (answer->hand->line)
        fprintf(stderr, "race24 solve: line %lu: %s\n", (unsigned long)answer->hand->line,
                answer->message);
    else
        fprintf(stderr, "race24 solve: %s\n", answer->message);
    return CLI_LIMIT;
}

static void print_step(void *context, const char *text)
{
    const Answer *answer = context;
    fputs(text, stdout);
    fputs(answer->hand->line ? "; " : "\n", stdout);
}

static void find_one(Answer *answer, const SolverProblem *problem)
{
    const Options *options = answer->options;
    SolverStep *steps = memory_new(problem->count, sizeof *steps);
    SolverResult result = solve_watched(problem, options->limits, steps);
    if (result == SOLVER_SOLVED) {
        if (options->steps && problem->count > 1)
            write_steps(problem, steps, print_step, answer);
        char *expression = write_expression(problem, steps);
        print_solution(answer, expression);
        free(expression);
    } else if (result != SOLVER_IMPOSSIBLE) {
        answer->limit = result == SOLVER_STOPPED ? "time" : "memory";
        solve_explain_limit(result, options->limits, answer->message);
    }
    free(steps);
}

static bool print_method(const Expr *method, uint64_t key, void *answer)
{
    (void)key;
    char text[EXPR_TEXT_SIZE];
    expr_print(method, text, sizeof text);
    print_solution(answer, text);
    return true;
}

static void note_cut_list(Answer *answer, MethodsStatus status)
{
    if (status == METHODS_MEMORY) {
        answer->limit = "memory";
        snprintf(answer->message, sizeof answer->message,
                 "The list stopped at its memory limit of %" PRId64
                 " MiB. There may be more methods.",
                 answer->options->limits.mebibytes);
        return;
    }
    answer->limit = "methods";
    snprintf(answer->message, sizeof answer->message,
             "The list stopped at its limit on %s. There may be %s.",
             status == METHODS_OVERFLOW ? "the size of values" : "cards, methods and steps",
             answer->solutions > 0 ? "more methods" : "a solution");
}

static void find_all(Answer *answer, const SolverProblem *problem)
{
    MethodsStatus status =
        methods_list(problem, solve_most_bytes(answer->options->limits), print_method, answer);
    if (status == METHODS_COMPLETE)
        return;
    /* The solver reaches further than the list does, and may yet prove that it is empty. */
    if (answer->solutions == 0)
        find_one(answer, problem);
    if (answer->solutions > 0)
        note_cut_list(answer, status);
}

/* For whole cards under the classic rules, however many. */
static int answer_classic(Answer *answer)
{
    const HandsItem *hand = answer->hand;
    Fraction *numbers = memory_new(hand->count, sizeof *numbers);
    for (size_t i = 0; i < hand->count; i++)
        numbers[i] = hand->cards[i].value;
    SolverProblem problem = {numbers, hand->count, hand->target, answer->options->rule};
    if (answer->options->all)
        find_all(answer, &problem);
    else
        find_one(answer, &problem);
    free(numbers);
    return close_answer(answer);
}

/* Prints a method of a puzzle, and returns whether more are wanted. */
static bool take_method(const Expr *method, uint64_t key, void *context)
{
    Answer *answer = context;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    int count = answer->options->steps ? expr_steps(method, steps) : 0;
    for (int i = 0; i < count; i++) {
        char text[EXPR_STEP_SIZE];
        expr_print_step(&steps[i], text, sizeof text);
        print_step(answer, text);
    }
    print_method(method, key, answer);
    return answer->options->all;
}

static int answer_spare_cards(Answer *answer, const Puzzle *puzzle)
{
    countdown_methods(puzzle, take_method, answer);
    char text[EXPR_TEXT_SIZE];
    if (answer->solutions == 0) {
        Expr nearest;
        answer->nearest = countdown_nearest(puzzle, &nearest);
        expr_print(&nearest, text, sizeof text);
        answer->nearest_text = text;
    }
    int status = close_answer(answer);
    answer->nearest_text = NULL;
    return status;
}

static int answer_puzzle(Answer *answer, const Puzzle *puzzle)
{
    SolutionGraph graph;
    graph_of_puzzle(&graph, puzzle);
    Catalogue catalogue;
    catalogue_make(&catalogue, &graph);
    catalogue_visit(&catalogue, take_method, answer);
    if (catalogue.status != METHODS_COMPLETE && (answer->options->all || answer->solutions == 0))
        note_cut_list(answer, catalogue.status);
    catalogue_free(&catalogue);
    graph_free(&graph);
    return close_answer(answer);
}

static bool is_classic(PuzzleRules rules, const HandsItem *hand)
{
    for (size_t i = 0; rules.typing != TYPING_PLAIN && i < hand->count; i++)
        if (!fraction_is_whole(hand->cards[i].value))
            return false;
    return !rules.banned && rules.steps == STEPS_ANY && !rules.spare_cards;
}

static int answer_hand(const HandsCommand *command, const HandsItem *hand)
{
    Answer answer = {.options = command->context, .hand = hand, .json = command->options.json};
    number_format(hand->target, answer.target_text);
    if (is_classic(command->rules, hand))
        return answer_classic(&answer);
    if (answer.options->rule & SOLVER_CHAIN)
        return hands_refuse(command, hand, "a chain needs whole cards and the classic rules");
    Puzzle puzzle;
    if (!hands_puzzle(command, hand, &puzzle))
        return CLI_BAD_INPUT;
    if (answer.options->rule & SOLVER_WHOLE)
        puzzle.rules.steps |= STEPS_WHOLE;
    return puzzle.rules.spare_cards ? answer_spare_cards(&answer, &puzzle)
                                    : answer_puzzle(&answer, &puzzle);
}

static bool parse_rule(const char *name, SolverRule *rule)
{
    static const struct {
        const char *name;
        SolverRule rule;
    } rules[] = {
        {"any", SOLVER_ANY},
        {"whole", SOLVER_WHOLE},
        {"chain", SOLVER_CHAIN},
        {"whole-chain", SOLVER_WHOLE | SOLVER_CHAIN},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (strcmp(name, rules[i].name) == 0) {
            *rule = rules[i].rule;
            return true;
        }
    }
    return false;
}

/* Digits, with at most one decimal point. */
static bool parse_seconds(const char *text, double *seconds)
{
    char *end;
    *seconds = strtod(text, &end);
    return text[strspn(text, "0123456789.")] == '\0' && end != text && *end == '\0' &&
           isfinite(*seconds);
}

static int solve_main(int argc, char **argv)
{
    Options options = {.limits = {SOLVE_DEFAULT_SECONDS, SOLVE_DEFAULT_MEBIBYTES}};
    HandsCommand command = {
        .name = COMMAND,
        .fewest_cards = 1,
        .most_cards = SOLVER_MAX_CARDS,
        .answer = answer_hand,
        .context = &options,
    };
    const char *rule = "any", *timeout = NULL, *range = NULL;
    const CliOption known[] = {
        HANDS_OPTIONS(command.options),
        {"--targets", .text = &range},
        {"--rule", .text = &rule},
        {"--timeout", .text = &timeout},
        {"--memory", .number = &options.limits.mebibytes},
        {"--all", .flag = &options.all},
        {"--steps", .flag = &options.steps},
    };
    int operands = cli_options(COMMAND, argc, argv, known, COUNT_OF(known));
    if (operands < 0 || !hands_prepare(&command))
        return CLI_BAD_INPUT;
    if (!parse_rule(rule, &options.rule))
        return cli_fail(COMMAND, "--rule takes any, whole, chain or whole-chain, not \"%.40s\"",
                        rule);
    if (timeout && !parse_seconds(timeout, &options.limits.seconds))
        return cli_fail(COMMAND, "--timeout takes seconds, such as 60 or 0.5, not \"%.40s\"",
                        timeout);
    if (options.limits.mebibytes < 1)
        return cli_fail(COMMAND, "--memory takes a number of mebibytes, from 1 up");
    /* Under a limit of the system's, the other half is for the program and its threads. */
    int64_t allowed = (int64_t)(platform_memory_limit() / 2 >> 20);
    if (options.limits.mebibytes > allowed)
        options.limits.mebibytes = allowed;
    if (options.steps && (options.all || command.options.json))
        return cli_fail(COMMAND, "--steps cannot be used with --all or --json");
    if (!range)
        return hands_answer(&command, operands, argv + 1);
    if (command.options.has_target || options.all || options.steps || options.rule != SOLVER_ANY)
        return cli_fail(COMMAND,
                        "--targets cannot be used with --target, --all, --steps or --rule");
    return solve_range(command, range, operands, argv + 1);
}

const CliCommand solve_command = {
    .name = COMMAND,
    .arguments = "[--target T] [--all] [--json] [OPTIONS] [CARD...]",
    .summary = "Solve a hand of any size",
    .help = "Given no cards, it reads one hand a line from standard input.\n" HANDS_TARGET_HELP "\n"
            "Options:\n" HANDS_HELP
            "  --targets LOW-HIGH  Count the targets that can be made, and list the others\n"
            "  --all               List one solution for each distinct method\n"
            "  --rule RULE         any (default); whole: no fractions; chain: each step takes the\n"
            "                      result so far, then a card; whole-chain: both\n"
            "  --steps             Print each step before the expression\n"
            "  --timeout SECONDS   Stop searching a hand after this long (default 30; 0: never)\n"
            "  --memory MIB        The most memory that a search may take (default 900)\n"
            "\n"
            "Examples:\n"
            "  race24 solve 3 3 8 8\n"
            "  race24 solve --target 100 --all 1 2 3 4 5\n"
            "  race24 solve --edition fractions 1/2 3 4 5\n"
            "  race24 solve --edition countdown --targets 100-999 25 50 75 100 3 6\n"
            "  race24 solve --json < hands.txt\n",
    .run = solve_main,
};
