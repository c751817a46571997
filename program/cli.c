#include "program/cli.h"

#include <errno.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"
#include "program/platform.h"

void cli_format(char out[CLI_MESSAGE_SIZE], const char *format, va_list args)
{
    char raw[CLI_MESSAGE_SIZE];
    vsnprintf(raw, sizeof raw, format, args);
    text_clean_to_show(raw, out, CLI_MESSAGE_SIZE);
}

int cli_fail(const char *command, const char *format, ...)
{
    char message[CLI_MESSAGE_SIZE];
    va_list args;
    va_start(args, format);
    cli_format(message, format, args);
    va_end(args);
    fprintf(stderr, "%s: %s\n", command, message);
    return CLI_BAD_INPUT;
}

int cli_refuse(const char *command, Language language, const Phrase *why)
{
    char text[WORDS_TEXT_SIZE];
    return cli_fail(command, "%s", words_say(language, why, text, sizeof text));
}

int cli_one_too_many(const char *command, const char *operand)
{
    return cli_fail(command, "\"%.80s\" is one word too many. Try \"%s --help\".", operand,
                    command);
}

static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] == '-' &&
           ((word[2] >= 'a' && word[2] <= 'z') || (word[2] >= 'A' && word[2] <= 'Z'));
}

static const CliOption *find_option(const char *word, const CliOption *options, size_t count)
{
    size_t length = strcspn(word, "=");
    for (size_t i = 0; i < count; i++)
        if (strncmp(word, options[i].name, length) == 0 && options[i].name[length] == '\0')
            return &options[i];
    return NULL;
}

/* `value` is NULL if there is none. Returns an exit status. */
static int set_option(const char *command, const CliOption *option, const char *value)
{
    if (option->flag) {
        *option->flag = true;
        return value ? cli_fail(command, "%s takes no value", option->name) : CLI_YES;
    }
    if (!value)
        return cli_fail(command, "%s needs a value", option->name);
    if (option->text) {
        *option->text = value;
        return CLI_YES;
    }
    NumberStatus status = number_parse(value, strlen(value), option->number);
    if (status == NUMBER_TOO_LARGE)
        return cli_fail(command, "%s: %.40s does not fit in 64 bits", option->name, value);
    if (status == NUMBER_MALFORMED)
        return cli_fail(command, "%s needs a whole number, not \"%.40s\"", option->name, value);
    return CLI_YES;
}

int cli_options(const char *command, int argc, char **argv, const CliOption *options, size_t count)
{
    int operands = 0;
    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (!options_ended && strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        if (options_ended || !is_option(word)) {
            argv[++operands] = word;
            continue;
        }
        const CliOption *option = find_option(word, options, count);
        if (!option) {
            cli_fail(command, "unknown option %.40s. Try \"%s --help\".", word, command);
            return -1;
        }
        const char *value = strchr(word, '=');
        if (value)
            value++;
        else if (!option->flag && i + 1 < argc)
            value = argv[++i];
        if (set_option(command, option, value) != CLI_YES)
            return -1;
        if (option->given)
            *option->given = true;
    }
    return operands;
}

bool cli_is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static const char *last_word(const CliCommand *command)
{
    return strrchr(command->name, ' ') + 1;
}

const CliCommand *cli_find(const CliCommand *const *commands, const char *word)
{
    while (*commands && strcmp(word, last_word(*commands)) != 0)
        commands++;
    return *commands;
}

void cli_list(FILE *out, const CliCommand *const *commands)
{
    fputs("Commands:\n", out);
    for (; *commands; commands++)
        fprintf(out, "  %-8s %s\n", last_word(*commands), (*commands)->summary);
}

int cli_help(const CliCommand *command)
{
    printf("Usage: %s %s\n\n%s.\n%s", command->name, command->arguments, command->summary,
           command->help);
    return CLI_YES;
}

int cli_run(const CliCommand *command, int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (cli_is_help(argv[i]))
            return cli_help(command);
    return command->run(argc, argv);
}

int cli_main(const char *program, int (*run)(int argc, char **argv), int argc, char **argv)
{
    Platform platform = platform_enter();
    int status = run(argc, argv);
    /* Answers that were lost to a full disk must not look like success. */
    if (fflush(stdout) != 0 || ferror(stdout))
        status = cli_fail(program, "cannot write the output: %s", strerror(errno));
    platform_leave(&platform);
    return status;
}
