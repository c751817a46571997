/* race24 solo: the player's screen with no server. */
#include "client/cli/cli.h"
#include "client/terminal/commands.h"
#include "client/terminal/play.h"
#include "protocol/settings.h"

static int read_difficulty(const char *word, SoloRules *rules)
{
    static const char *const levels[] = {"mixed", "easy", "medium", "hard"};
    for (rules->dots = 0; rules->dots < (int)COUNT_OF(levels); rules->dots++)
        if (word_is(word, levels[rules->dots]))
            return CLI_YES;
    return cli_fail("solo", "--difficulty is easy, medium, hard or mixed.");
}

static int read_cards(const char *text, Hand *hand)
{
    bool good = hand_parse(text, hand) == HAND_OK;
    for (int i = 0; good && i < hand->count; i++)
        good = hand->cards[i] >= 0 && hand->cards[i] <= CARD_MAX;
    if (good)
        return CLI_YES;
    return cli_fail("solo", "give %d to %d cards of 0 to %d, as in --cards \"3 3 8 8\".",
                    HAND_MIN_CARDS, HAND_MAX_CARDS, CARD_MAX);
}

static int read_arguments(int argc, char **argv, SoloRules *rules, bool *plain)
{
    const char *difficulty = "mixed", *cards = NULL;
    const CliOption options[] = {
        {"--solvable", .flag = &rules->solvable},
        {"--difficulty", .text = &difficulty},
        {"--cards", .text = &cards},
        {"--target", .number = &rules->target},
        {"--plain", .flag = plain},
    };
    int operands = cli_options(argc, argv, options, COUNT_OF(options));
    if (operands < 0 || read_difficulty(difficulty, rules) != CLI_YES)
        return CLI_BAD_INPUT;
    Line hand = line_of(cards);
    for (int i = 1; i <= operands; i++)
        line_add(&hand, " ", argv[i]);
    return cards || operands > 0 ? read_cards(hand.text, &rules->first) : CLI_YES;
}

int solo_main(int argc, char **argv)
{
    SoloRules rules = {.target = 24};
    Play play = {0};
    if (read_arguments(argc, argv, &rules, &play.plain) != CLI_YES ||
        !(play.terminal = terminal_open("solo")))
        return CLI_BAD_INPUT;
    play.plain |= !play.terminal->can_draw;
    play.solo = solo_new(&rules, play.terminal->language, terminal_seed());
    if (play.solo)
        play_run(&play);
    terminal_close(play.terminal);
    if (!play.solo)
        return cli_fail("solo", "no four cards of 1 to 9 turned up that make this target.");
    solo_free(play.solo);
    return CLI_YES;
}
