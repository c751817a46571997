/* `race24-server key`: prints the stored host key. */
#include "server/cli/commands.h"
#include "server/store/store.h"

static const char COMMAND[] = "race24-server key";

static int key_main(int argc, char **argv)
{
    const char *data = NULL;
    const CliOption options[] = {{"--data", .text = &data}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands != 0)
        return operands < 0 ? CLI_BAD_INPUT : cli_one_too_many(COMMAND, argv[1]);
    char key[STORE_HOST_KEY_SIZE];
    Phrase why;
    if (!store_read_host_key(data, key, &why))
        return cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
    puts(key);
    return CLI_YES;
}

const CliCommand key_command = {
    .name = COMMAND,
    .arguments = "[--data DIR]",
    .summary = "Print the host key, which the console asks for",
    .help =
        "Whoever has it controls the lesson and sees the results, so keep it off the projector.\n"
        "\n"
        "Options:\n"
        "  --data DIR   The server's data folder (default: your user data folder)\n"
        "\n"
        "Examples:\n"
        "  race24-server key --data /var/lib/race24\n",
    .run = key_main,
};
