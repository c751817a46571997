/* race24 check: judges answers, exactly as the server does. */
#include <stdio.h>

#include "client/cli/commands.h"
#include "client/cli/hands.h"
#include "common/base/memory.h"
#include "common/maths/judge.h"
#include "common/text/json.h"
#include "program/cli.h"
#include "program/platform.h"

static const char COMMAND[] = "race24 check";

/* Prints text that needs no escaping, after the JSON that leads up to it. */
static void print_field(const char *lead, const char *text)
{
    fputs(lead, stdout);
    fputs(text, stdout);
    putchar('"');
}

static void print_json(const Judgement *judgement, const char *message)
{
    print_field("{\"result\":\"", judge_result_name(judgement->result));
    if (judgement->has_value) {
        char value[FRACTION_TEXT_SIZE];
        fraction_format(judgement->value, value);
        print_field(",\"value\":\"", value);
    }
    char *quoted = json_quote(message);
    fputs(",\"message\":", stdout);
    fputs(quoted, stdout);
    free(quoted);
    if (judgement->slip != SLIP_NONE)
        print_field(",\"slip\":\"", slip_name(judgement->slip));
    puts("}");
}

static int answer(const HandsCommand *command, const HandsItem *item)
{
    const Language *language = command->context;
    Judgement judgement =
        judge_cards(item->cards, (int)item->count, item->target, command->rules, item->expression);
    char message[WORDS_TEXT_SIZE];
    words_say(*language, &judgement.phrase, message, sizeof message);
    if (command->options.json) {
        print_json(&judgement, message);
    } else {
        fputs(judge_result_name(judgement.result), stdout);
        fputs(": ", stdout);
        puts(message);
    }

    if (judgement.result == JUDGE_TOO_LARGE)
        return CLI_LIMIT;
    return judgement.result == JUDGE_CORRECT ? CLI_YES : CLI_NO;
}

static int check_main(int argc, char **argv)
{
    Language language = platform_language();
    HandsCommand command = {
        .name = COMMAND,
        .fewest_cards = 1,
        .most_cards = EXPR_MAX_NUMBERS,
        .has_expression = true,
        .answer = answer,
        .context = &language,
    };
    const char *cards = NULL;
    const CliOption options[] = {HANDS_OPTIONS(command.options), {"--cards", .text = &cards}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands < 0 || !hands_prepare(&command))
        return CLI_BAD_INPUT;
    if (!cards && operands == 0)
        return hands_from_input(&command);
    if (!cards || operands == 0)
        return cli_fail(COMMAND,
                        "the %s missing. Try: race24 check --cards \"3 3 8 8\" \"8/(3-8/3)\"",
                        cards ? "expression is" : "cards are");

    /* An unquoted expression arrives in pieces. */
    char *expression = hands_join(operands, argv + 1);
    int status = hands_from_text(&command, cards, expression);
    free(expression);
    return status;
}

const CliCommand check_command = {
    .name = COMMAND,
    .arguments = "[--target T] [--json] [OPTIONS] [--cards \"3 3 8 8\" EXPRESSION]",
    .summary = "Judge an answer",
    .help =
        "Given no cards, it reads lines from standard input: the cards, a tab, the expression.\n"
        "With --edition or --operators, a target and a tab may come before the expression.\n"
        "\n"
        "Options:\n"
        "  --cards CARDS       The dealt cards\n" HANDS_HELP "\n"
        "Examples:\n"
        "  race24 check --cards \"3 3 8 8\" \"8/(3-8/3)\"\n"
        "  race24 check --edition fractions --cards \"1/2 3 4 1\" \"3*4*1/(1/2)\"\n"
        "  race24 check --json < attempts.tsv\n",
    .run = check_main,
};
