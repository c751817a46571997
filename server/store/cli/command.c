#include "server/store/cli/command.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"

int command_fail(const char *command, const char *text, const char *detail)
{
    char clean_text[WORDS_TEXT_SIZE], clean_detail[WORDS_TEXT_SIZE];
    text_clean(text, clean_text, sizeof clean_text);
    text_clean(detail, clean_detail, sizeof clean_detail);
    fprintf(stderr, "race24-server %s: %s%s%s\n", command, clean_text,
            *clean_detail != '\0' ? ": " : "", clean_detail);
    return EXIT_BAD_INPUT;
}

int command_refuse(const char *command, Phrase why)
{
    char text[WORDS_TEXT_SIZE];
    return command_fail(command, words_say(LANGUAGE_ENGLISH, &why, text, sizeof text), "");
}

int command_finish(const char *command)
{
    return fflush(stdout) == 0 && !ferror(stdout)
               ? EXIT_DONE
               : command_fail(command, "cannot write the output", "");
}

static CommandOption *find_option(CommandOption *options, size_t count, const char *argument)
{
    bool is_option = argument[0] == '-' && argument[1] != '\0';
    size_t length = strcspn(argument, "=");
    for (CommandOption *option = options; option < options + count; option++) {
        if (option->name == NULL
                ? !is_option && option->value == NULL
                : strlen(option->name) == length && strncmp(option->name, argument, length) == 0)
            return option;
    }
    return NULL;
}

int command_read_options(int argc, char **argv, CommandOption *options, size_t count,
                         const char *help)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(help, stdout);
            return command_finish(argv[0]);
        }
        CommandOption *option = find_option(options, count, argv[i]);
        const char *equals = strchr(argv[i], '=');
        if (option == NULL || (option->is_switch && equals != NULL))
            return command_fail(argv[0], "unexpected argument (see --help)", argv[i]);
        bool takes_value = option->name != NULL && !option->is_switch;
        if (takes_value && equals == NULL && ++i == argc)
            return command_fail(argv[0], "this option needs a value", option->name);
        option->value = takes_value && equals != NULL ? equals + 1 : argv[i];
    }
    return KEEP_GOING;
}
