/* race24 check: judges answers, exactly as the server does. */
#include <stdio.h>
#include <string.h>

#include "client/cli/commands.h"
#include "client/cli/hands.h"
#include "common/base/memory.h"
#include "common/maths/judge.h"
#include "common/text/json.h"
#include "program/cli.h"
#include "program/platform.h"

static const char COMMAND[] = "race24 check";

typedef struct {
    int64_t target;
    Language language;
} Check;

static void print_json(const Judgement *judgement, const char *message)
{
    printf("{\"result\":\"%s\"", judge_result_name(judgement->result));
    if (judgement->has_value) {
        char value[FRACTION_TEXT_SIZE];
        fraction_format(judgement->value, value);
        printf(",\"value\":\"%s\"", value);
    }
    char *quoted = json_quote(message);
    fputs(",\"message\":", stdout);
    fputs(quoted, stdout);
    free(quoted);
    if (judgement->slip != SLIP_NONE)
        printf(",\"slip\":\"%s\"", slip_name(judgement->slip));
    puts("}");
}

static int answer(const HandsCommand *command, const HandsItem *item)
{
    const Check *check = command->context;
    Judgement judgement = judge_cards(item->cards, (int)item->count, check->target,
                                      (PuzzleRules){0}, item->expression);
    char message[WORDS_TEXT_SIZE];
    words_say(check->language, &judgement.phrase, message, sizeof message);
    if (command->json)
        print_json(&judgement, message);
    else
        printf("%s: %s\n", judge_result_name(judgement.result), message);

    if (judgement.result == JUDGE_TOO_LARGE)
        return CLI_LIMIT;
    return judgement.result == JUDGE_CORRECT ? CLI_YES : CLI_NO;
}

/* An unquoted expression arrives in pieces. The caller frees the result. */
static char *join(int count, char *const *words)
{
    size_t size = 0;
    for (int i = 0; i < count; i++)
        size += strlen(words[i]) + 1;
    char *text = memory_new(size, 1);
    size_t length = 0;
    for (int i = 0; i < count; i++)
        length += (size_t)snprintf(text + length, size - length, i > 0 ? " %s" : "%s", words[i]);
    return text;
}

static int check_main(int argc, char **argv)
{
    Check check = {.target = 24, .language = platform_language()};
    HandsCommand command = {
        .name = COMMAND,
        .fewest_cards = 1,
        .most_cards = EXPR_MAX_NUMBERS,
        .has_expression = true,
        .answer = answer,
        .context = &check,
    };
    const char *cards = NULL;
    const CliOption options[] = {
        {"--cards", .text = &cards},
        {"--target", .number = &check.target},
        {"--json", .flag = &command.json},
    };
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands < 0)
        return CLI_BAD_INPUT;
    if (!cards && operands == 0)
        return hands_from_input(&command);
    if (!cards || operands == 0)
        return cli_fail(COMMAND,
                        "the %s missing. Try: race24 check --cards \"3 3 8 8\" \"8/(3-8/3)\"",
                        cards ? "expression is" : "cards are");

    char *expression = join(operands, argv + 1);
    int status = hands_from_arguments(&command, 1, &cards, expression);
    free(expression);
    return status;
}

const CliCommand check_command = {
    .name = COMMAND,
    .arguments = "[--target T] [--json] [--cards \"3 3 8 8\" EXPRESSION]",
    .summary = "Judge an answer",
    .help =
        "Given no cards, it reads lines from standard input: the cards, a tab, the expression.\n"
        "\n"
        "Options:\n"
        "  --cards CARDS   The dealt cards\n"
        "  --target T      The number to make (default 24)\n"
        "  --json          Print each verdict as one line of JSON\n"
        "\n"
        "Examples:\n"
        "  race24 check --cards \"3 3 8 8\" \"8/(3-8/3)\"\n"
        "  race24 check --json < attempts.tsv\n",
    .run = check_main,
};
