/* One table holds the server's own flags, and the settings' flags come from their schema. */
#include "server/options.h"

#include <stdarg.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"
#include "server/net/lan/network.h"

typedef enum { FLAG_TEXT, FLAG_NUMBER, FLAG_ALONE } FlagKind;

typedef struct {
    const char *name, *argument;
    FlagKind kind;
    size_t offset;
    int least, most;
    const char *doc;
} Flag;

#define AS_TEXT(member) FLAG_TEXT, offsetof(Options, member), 0, 0
#define AS_NUMBER(member, least, most) FLAG_NUMBER, offsetof(Options, member), least, most
#define AS_ALONE(member) "", FLAG_ALONE, offsetof(Options, member), 0, 0

static const Flag FLAGS[] = {
    {"bind", "ADDR", AS_TEXT(bind), "Listen on this address alone (default: all, IPv4 and IPv6)"},
    {"port", "N", AS_NUMBER(port, 0, 65535),
     "The port for everything (default 2424; 0: any free one)"},
    {"data", "DIR", AS_TEXT(data), "Where results are kept (default: your user data folder)"},
    {"host-key", "KEY", AS_TEXT(host_key), "Use this key for the console, not the stored one"},
    {"host-name", "NAMES", AS_TEXT(host_name),
     "Answer only to these names, with commas between, and to addresses. Pupils are shown the "
     "first. Behind a proxy, give it as a URL"},
    {"no-browser", AS_ALONE(no_browser), "Do not open the console in a browser"},
    {"auto-start", "N", AS_NUMBER(auto_start, 0, CONNECTIONS_MOST),
     "Start the match when N players have joined"},
    {"language", "TAG", AS_TEXT(language),
     "For this terminal and team names, such as es (default: the system's)"},
    {"max-players", "N", AS_NUMBER(max_players, 1, CONNECTIONS_MOST),
     "Players in a room (default 10000)"},
    {"max-connections", "N", AS_NUMBER(max_connections, 1, CONNECTIONS_MOST),
     "Past this many, only seated players and hosts get in (default 20000)"},
    {"link-timeout", "SECONDS", AS_NUMBER(link_timeout, 1, 3600),
     "Drop a link that is silent for this long (default 60; clients ping every 20)"},
    {"help", AS_ALONE(help), "Show this help"},
    {"version", AS_ALONE(version), "Show the version"},
};

enum { NAME_SIZE = 48, HELP_INDENT = 26, HELP_WIDTH = 80 };

typedef struct {
    char *const *next, *const *end;
    char name[NAME_SIZE]; /* of the flag being read, without its dashes */
    const char *attached; /* what followed its "=" */
    char *error;
} Reader;

__attribute__((format(printf, 2, 3))) static bool fail(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cli_format(reader->error, format, arguments);
    va_end(arguments);
    return false;
}

static bool fail_with(Reader *reader, const Phrase *why)
{
    char text[WORDS_TEXT_SIZE];
    return fail(reader, "%s", words_say(LANGUAGE_ENGLISH, why, text, sizeof text));
}

static const char *take_value(Reader *reader)
{
    if (reader->attached)
        return reader->attached;
    if (reader->next < reader->end && strncmp(*reader->next, "--", 2) != 0)
        return *reader->next++;
    fail(reader, "--%s needs a value", reader->name);
    return NULL;
}

static bool read_flag(Reader *reader, const Flag *flag, Options *options)
{
    void *member = (char *)options + flag->offset;
    if (flag->kind == FLAG_ALONE) {
        *(bool *)member = true;
        return !reader->attached || fail(reader, "--%s takes no value", flag->name);
    }
    const char *value = take_value(reader);
    if (!value)
        return false;
    if (flag->kind == FLAG_TEXT) {
        *(const char **)member = value;
        return value[0] != '\0' || fail(reader, "--%s needs a value", flag->name);
    }
    int64_t number;
    if (number_parse(value, strlen(value), &number) != NUMBER_OK || number < flag->least ||
        number > flag->most)
        return fail(reader, "--%s takes a whole number from %d to %d, not \"%s\"", flag->name,
                    flag->least, flag->most, value);
    *(int *)member = (int)number;
    return true;
}

static bool read_setting(Reader *reader, Configure *settings)
{
    const SettingInfo *info = settings_find(reader->name);
    const char *value;
    if (info) {
        bool has_value = reader->attached || (reader->next < reader->end && **reader->next != '-');
        value = info->kind == SETTING_SWITCH && !has_value ? "on" : take_value(reader);
    } else {
        info = strncmp(reader->name, "no-", 3) == 0 ? settings_find(reader->name + 3) : NULL;
        if (!info || info->kind != SETTING_SWITCH)
            return fail(reader, "there is no option --%s", reader->name);
        if (reader->attached)
            return fail(reader, "--%s takes no value", reader->name);
        value = "off";
    }
    Phrase why;
    return value && (settings_read(settings, info, value, &why) || fail_with(reader, &why));
}

static bool read_argument(Reader *reader, Options *options)
{
    const char *argument = *reader->next++;
    if (cli_is_help(argument))
        argument = "--help";
    if (strncmp(argument, "--", 2) != 0)
        return fail(reader, "\"%s\" is neither an option nor a command", argument);
    const char *equals = strchr(argument, '=');
    reader->attached = equals ? equals + 1 : NULL;
    snprintf(reader->name, sizeof reader->name, "%.*s", (int)strcspn(argument + 2, "="),
             argument + 2);
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++)
        if (strcmp(reader->name, FLAGS[i].name) == 0)
            return read_flag(reader, &FLAGS[i], options);
    return read_setting(reader, &options->settings);
}

static bool is_language(const char *tag)
{
    return words_language(tag) != LANGUAGE_ENGLISH || strncmp(tag, "en", 2) == 0;
}

static bool check(Reader *reader, Options *options)
{
    Endpoint endpoint;
    if (options->bind && !network_parse(options->bind, 0, &endpoint))
        return fail(reader, "--bind takes an address such as 192.168.1.20 or ::1, not \"%s\"",
                    options->bind);
    if (options->host_name && !hosts_read_list(options->host_name, &options->names))
        return fail(reader,
                    "--host-name takes up to %d names such as race24.example or "
                    "https://race24.example:8443, with no path, not \"%s\"",
                    HOST_NAMES_MAX, options->host_name);
    const char *key = options->host_key;
    if (key && (strlen(key) > HOST_KEY_MAX_BYTES || !text_is_utf8(key, strlen(key))))
        return fail(reader, "--host-key takes up to %d bytes of UTF-8", HOST_KEY_MAX_BYTES);
    if (options->language && !is_language(options->language))
        return fail(reader, "there are no words for --language \"%s\"", options->language);
    Settings settings = settings_default();
    Phrase why;
    return settings_apply(&settings, &options->settings, &why) || fail_with(reader, &why);
}

bool options_read(int argc, char *const *argv, Options *options, char error[WORDS_TEXT_SIZE])
{
    *options = (Options){.program = argv[0],
                         .port = PROTOCOL_DEFAULT_PORT,
                         .max_connections = CONNECTIONS_USUAL,
                         .link_timeout = SILENCE_MAX_MS / 1000};
    Reader reader = {.next = argv + 1, .end = argv + argc, .error = error};
    while (reader.next < reader.end)
        if (!read_argument(&reader, options))
            return false;
    return check(&reader, options);
}

static void print_option(FILE *out, const char *name, const char *argument, const char *doc)
{
    int column = fprintf(out, "  --");
    for (; *name; name++, column++)
        fputc(*name == '_' ? '-' : *name, out);
    column += fprintf(out, " %s ", argument);
    while (*doc) {
        int length = (int)strcspn(doc, " ");
        if (column + 1 + length > HELP_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        int gap = column < HELP_INDENT ? HELP_INDENT - column : 1;
        column += fprintf(out, "%*s%.*s", gap, "", length, doc);
        doc += length + (doc[length] == ' ');
    }
    fputc('\n', out);
}

static void print_setting(FILE *out, const SettingInfo *info)
{
    static const char *const arguments[] = {[SETTING_NUMBER] = "N",
                                            [SETTING_SWITCH] = "",
                                            [SETTING_CHOICE] = "WORD",
                                            [SETTING_SUBSET] = "LIST",
                                            [SETTING_HANDS] = "HANDS"};
    char doc[WORDS_TEXT_SIZE];
    if (info->kind == SETTING_NUMBER)
        snprintf(doc, sizeof doc, "%s (%d to %d; default %d)", info->doc, info->least, info->most,
                 info->usual);
    else if (info->kind == SETTING_SWITCH)
        snprintf(doc, sizeof doc, "%s (default %s)", info->doc, info->usual ? "on" : "off");
    else if (info->kind == SETTING_CHOICE)
        snprintf(doc, sizeof doc, "%s (%s; default %.*s)", info->doc, info->choices,
                 (int)strcspn(info->choices, "|"), info->choices);
    else if (info->kind == SETTING_SUBSET && *info->choices != '\0')
        snprintf(doc, sizeof doc, "%s (default %s)", info->doc, info->choices);
    else
        snprintf(doc, sizeof doc, "%s", info->doc);
    print_option(out, info->name, arguments[info->kind], doc);
}

void options_print_help(FILE *out, const CliCommand *const *commands)
{
    fputs("Usage: race24-server [OPTIONS] [SETTINGS]\n"
          "       race24-server COMMAND [ARGUMENTS]\n\n"
          "Runs the 24 game for a class. Pupils join from a browser or with race24 join.\n"
          "Press Enter to start a match and to move it on, and Ctrl-C to stop.\n"
          "A setting that is on or off is written --hints, --no-hints or --hints=off.\n\n",
          out);
    cli_list(out, commands);
    fputs("\nOptions:\n", out);
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++)
        print_option(out, FLAGS[i].name, FLAGS[i].argument, FLAGS[i].doc);
    fputs("\nSettings:\n", out);
    for (size_t i = 0; settings_info(i); i++)
        print_setting(out, settings_info(i));
    fputs("\nExamples:\n"
          "  race24-server\n"
          "  race24-server --mode race --rounds 5 --seconds 30 --no-hints\n"
          "  race24-server --no-browser --auto-start 2 --hands \"3 3 8 8; 1 5 5 5\"\n"
          "  race24-server export > results.csv\n\n"
          "Exit status:\n"
          "  0 after a clean stop, 1 if results could not be saved, and 2 for bad usage or if\n"
          "  the server cannot start.\n",
          out);
}
