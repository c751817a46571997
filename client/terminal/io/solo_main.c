/* race24 solo: the player's screen with no server. */
#include <time.h>

#include "client/terminal/io/commands.h"
#include "client/terminal/io/play.h"
#include "common/coach/ladder.h"
#include "program/cli.h"
#include "protocol/settings.h"

static const char COMMAND[] = "race24 solo";

static int read_difficulty(const char *word, SoloRules *rules)
{
    static const char *const levels[] = {"mixed", "easy", "medium", "hard"};
    for (rules->dots = 0; rules->dots < (int)COUNT_OF(levels); rules->dots++)
        if (word_is(word, levels[rules->dots]))
            return CLI_YES;
    return cli_fail(COMMAND, "--difficulty is easy, medium, hard or mixed.");
}

static int read_cards(const char *text, SoloRules *rules, bool target_given)
{
    Phrase why;
    if (hand_list_read_one(text, rules->topic.edition, &rules->first, &why)) {
        if (target_given && !rules->first.has_target)
            rules->first = (ListedHand){rules->first.hand, true, rules->target};
        return CLI_YES;
    }
    if (rules->topic.edition != EDITION_CLASSIC)
        return cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
    return cli_fail(COMMAND, "give %d to %d cards of 0 to %d, as in --cards \"3 3 8 8\".",
                    HAND_MIN_CARDS, HAND_MAX_CARDS, CARD_MAX);
}

static int64_t today(void)
{
    time_t now = time(NULL);
    const struct tm *date = localtime(&now);
    return (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
}

static int read_arguments(int argc, char **argv, SoloRules *rules, bool *plain)
{
    const char *difficulty = "mixed", *cards = NULL, *edition = NULL, *operators = NULL,
               *tables = NULL;
    bool target_given = false, level_given = false, daily = false;
    int64_t level = 0;
    Phrase why;
    const CliOption options[] = {
        {"--solvable", .flag = &rules->solvable},
        {"--difficulty", .text = &difficulty},
        {"--cards", .text = &cards},
        {"--target", .number = &rules->target, .given = &target_given},
        {"--edition", .text = &edition},
        {"--operators", .text = &operators},
        {"--times-tables", .text = &tables},
        {"--sums", .flag = &rules->sums},
        {"--level", .number = &level, .given = &level_given},
        {"--daily", .flag = &daily},
        {"--plain", .flag = plain},
    };
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands < 0 || read_difficulty(difficulty, rules) != CLI_YES)
        return CLI_BAD_INPUT;
    if (level_given && (level < LEVEL_LEAST || level > LEVEL_MOST))
        return cli_fail(COMMAND, "--level is from %d to %d.", LEVEL_LEAST, LEVEL_MOST);
    if (daily && (cards || operands > 0))
        return cli_fail(COMMAND, "--daily chooses the first hand, so it takes no cards.");
    rules->level = (int)level;
    rules->day = daily ? today() : 0;
    if (!topic_parse(edition, operators, tables, &rules->topic, &why))
        return cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
    Line hand = line_of(cards);
    for (int i = 1; i <= operands; i++)
        line_add(&hand, " ", argv[i]);
    return cards || operands > 0 ? read_cards(hand.text, rules, target_given) : CLI_YES;
}

static int solo_main(int argc, char **argv)
{
    SoloRules rules = {.target = PRACTICE_TARGET};
    Play play = {0};
    Phrase why;
    if (read_arguments(argc, argv, &rules, &play.plain) != CLI_YES ||
        !(play.terminal = terminal_open(COMMAND)))
        return CLI_BAD_INPUT;
    play.plain |= !play.terminal->can_draw;
    play.solo = solo_new(&rules, play.terminal->language, terminal_seed(), &why);
    if (play.solo)
        play_run(&play);
    terminal_close(play.terminal);
    if (!play.solo && !topic_is_plain(rules.topic))
        return cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
    if (!play.solo)
        return cli_fail(COMMAND, "no four cards of 1 to 9 turned up that make this target.");
    solo_free(play.solo);
    return CLI_YES;
}

const CliCommand solo_command = {
    .name = COMMAND,
    .arguments = "[--solvable] [--difficulty LEVEL] [--cards \"3 3 8 8\"] [OPTIONS]",
    .summary = "Practise alone, with no server",
    .help =
        "It deals any four cards of 1 to 9. Some hands are impossible: call them with Give Up.\n"
        "\n"
        "Options:\n"
        "  --solvable           Deal only hands that have a solution\n"
        "  --difficulty LEVEL   easy, medium or hard, which imply --solvable; or mixed (default)\n"
        "  --cards CARDS        Start with this hand\n"
        "  --daily              Start with today's hand, which is the same everywhere\n"
        "  --level N            Deal from this level of the ladder, where 1 is the easiest\n"
        "  --target T           The number to make (default 24)\n"
        "  --edition NAME       Another deck and its rules, as in race24 solve --help\n"
        "  --operators SIGNS    Allow only these signs, such as +-\n"
        "  --times-tables LIST  Deal only hands that use one of these tables, such as \"6 7 8\"\n"
        "  --sums               Work nothing out: type the result of each step\n"
        "  --plain              Work line by line, for scripts and screen readers\n"
        "\n"
        "Examples:\n"
        "  race24 solo --difficulty easy\n"
        "  echo \"8/(3-8/3)\" | race24 solo --cards \"3 3 8 8\"\n",
    .run = solo_main,
};
