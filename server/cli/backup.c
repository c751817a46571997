/* `race24-server backup` and `restore`. */
#include "program/platform.h"
#include "server/cli/commands.h"
#include "server/store/outside.h"

static const char BACKUP[] = "race24-server backup", RESTORE[] = "race24-server restore";

typedef bool Work(const Folder *folder, const char *path, Phrase *news);

static void say(Phrase phrase)
{
    char line[WORDS_TEXT_SIZE];
    puts(words_say(platform_language(), &phrase, line, sizeof line));
}

static int run(const char *command, Work *work, int argc, char **argv)
{
    const char *data = NULL;
    const CliOption options[] = {{"--data", .text = &data}};
    int operands = cli_options(command, argc, argv, options, COUNT_OF(options));
    if (operands < 0)
        return CLI_BAD_INPUT;
    if (operands > 1)
        return cli_one_too_many(command, argv[2]);
    if (operands == 0 || argv[1][0] == '\0')
        return cli_fail(command, "name the backup's file, such as race24-backup.db");
    Arena arena = {0};
    Folder folder;
    Phrase news;
    bool done = folder_find(data, &arena, &folder, &news) && work(&folder, argv[1], &news);
    arena_free(&arena);
    if (!done)
        return cli_refuse(command, platform_language(), &news);
    say(news);
    return CLI_YES;
}

static bool back_up(const Folder *folder, const char *path, Phrase *news)
{
    *news = PHRASE("backup.written", path);
    return outside_back_up(folder, path, news);
}

static bool restore(const Folder *folder, const char *path, Phrase *news)
{
    BackupContents held;
    if (!outside_restore(folder, path, &held, news))
        return false;
    say(PHRASE("backup.contents", held.rosters, held.pupils, held.matches));
    return true;
}

static int backup_main(int argc, char **argv)
{
    return run(BACKUP, back_up, argc, argv);
}

static int restore_main(int argc, char **argv)
{
    return run(RESTORE, restore, argc, argv);
}

const CliCommand backup_command = {
    .name = BACKUP,
    .arguments = "FILE [--data DIR]",
    .summary = "Write every class, result and saved game to one file",
    .help = "It works while the server runs. It writes over an earlier backup, and over no other "
            "file.\n"
            "The file holds pupils' names and the host key, so keep it safe.\n"
            "\n"
            "Options:\n"
            "  --data DIR   The server's data folder (default: your user data folder)\n"
            "\n"
            "Examples:\n"
            "  race24-server backup /media/stick/race24-backup.db\n",
    .run = backup_main,
};

const CliCommand restore_command = {
    .name = RESTORE,
    .arguments = "FILE [--data DIR]",
    .summary = "Replace the classes, results and saved games with a backup's",
    .help =
        "The file is checked first: an older version's is taken, and a damaged or newer one is\n"
        "refused. What it replaces is kept in the data folder. A running server stops any match,\n"
        "and starts again by itself.\n"
        "\n"
        "Options:\n"
        "  --data DIR   The server's data folder (default: your user data folder)\n"
        "\n"
        "Examples:\n"
        "  race24-server restore /media/stick/race24-backup.db\n",
    .run = restore_main,
};
