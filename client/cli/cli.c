/* Options, errors and JSON for the commands of race24. */
#include "client/cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/number.h"
#include "common/text.h"

void cli_format(char out[CLI_MESSAGE_SIZE], const char *format, va_list args)
{
    char raw[CLI_MESSAGE_SIZE];
    vsnprintf(raw, sizeof raw, format, args);
    text_clean(raw, out, CLI_MESSAGE_SIZE);
}

int cli_fail(const char *command, const char *format, ...)
{
    char message[CLI_MESSAGE_SIZE];
    va_list args;
    va_start(args, format);
    cli_format(message, format, args);
    va_end(args);
    fprintf(stderr, "race24%s%s: %s\n", command[0] != '\0' ? " " : "", command, message);
    return CLI_BAD_INPUT;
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

int cli_options(int argc, char **argv, const CliOption *options, size_t count)
{
    const char *command = argv[0];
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
            cli_fail(command, "unknown option %.40s. Try \"race24 %s --help\".", word, command);
            return -1;
        }
        const char *value = strchr(word, '=');
        if (value)
            value++;
        else if (!option->flag && i + 1 < argc)
            value = argv[++i];
        if (set_option(command, option, value) != CLI_YES)
            return -1;
    }
    return operands;
}

Language cli_language(void)
{
    static const char variables[][12] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && locale[0] != '\0')
            return words_language(locale);
    }
    return LANGUAGE_ENGLISH;
}

void cli_print_json_string(const char *text)
{
    const char *end = text + strlen(text);
    const char *unwritten = text;
    putchar('"');
    while (text < end) {
        int32_t code = (unsigned char)*text;
        size_t size = code < 0x80 ? 1 : text_decode(text, (size_t)(end - text), &code);
        bool control = code < ' ' || (code >= 0x7F && code <= 0x9F) || (code | 1) == 0x2029;
        if (control || code == '"' || code == '\\') {
            fwrite(unwritten, 1, (size_t)(text - unwritten), stdout);
            if (control)
                printf("\\u%04x", code == TEXT_BAD_BYTE ? 0xFFFDU : (unsigned)code);
            else
                printf("\\%c", code);
            unwritten = text + size;
        }
        text += size;
    }
    fwrite(unwritten, 1, (size_t)(end - unwritten), stdout);
    putchar('"');
}

void cli_print_json_cards(const int64_t *cards, size_t count)
{
    char text[256] = "[";
    size_t length = 1;
    for (size_t i = 0; i < count; i++) {
        if (length + 1 + NUMBER_TEXT_SIZE > sizeof text) {
            fwrite(text, 1, length, stdout);
            length = 0;
        }
        if (i > 0)
            text[length++] = ',';
        length += number_format(cards[i], text + length);
    }
    text[length++] = ']';
    fwrite(text, 1, length, stdout);
}
