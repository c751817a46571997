/* Writes docs/messages.md from the schema, or checks that it is up to date. */
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "protocol/schema.h"

typedef ARRAY(const Schema *) SchemaList;

static const char *const kind_names[] = {
    [KIND_INT] = "integer",
    [KIND_INT_OR_0] = "integer",
    [KIND_OPT_INT] = "integer",
    [KIND_BOOL] = "boolean",
    [KIND_FLAG] = "boolean",
    [KIND_OPT_BOOL] = "boolean",
    [KIND_TEXT] = "text",
    [KIND_OPT_TEXT] = "text",
    [KIND_BYTES] = "bin",
    [KIND_INTS] = "list of integers",
    [KIND_OPT_INTS] = "list of integers",
    [KIND_TEXTS] = "list of texts",
    [KIND_OPT_TEXTS] = "list of texts",
    [KIND_LIST] = "list of ",
    [KIND_OPT_LIST] = "list of ",
    [KIND_PART] = "",
};

static const char *const sections[] = {
    [SENDER_ANYONE] = "From any client",
    [SENDER_PLAYER] = "From a player",
    [SENDER_HOST] = "From a host",
    [SENDER_SERVER] = "From the server",
};

/* A bar would end the table's cell. */
static void write_cell(FILE *out, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '|')
            fputs(", ", out);
        else
            fputc(*text, out);
    }
}

static void note_part(SchemaList *parts, const Schema *part)
{
    for (size_t i = 0; i < parts->count; i++)
        if (parts->items[i] == part)
            return;
    ARRAY_PUSH(*parts, part);
}

static void write_fields(FILE *out, const Schema *schema, SchemaList *parts)
{
    if (schema->fields[0].name != NULL)
        fputs("\n| field | type | |\n|---|---|---|\n", out);
    for (const Field *field = schema->fields; field->name != NULL; field++) {
        fprintf(out, "| `%s`%s | %s", field->name, schema_is_required(field->kind) ? "" : "?",
                kind_names[field->kind]);
        if (field->record != NULL) {
            fputs(field->record()->name, out);
            note_part(parts, field->record());
        }
        if (field->kind == KIND_INT_OR_0 || field->kind == KIND_FLAG)
            fputs(field->kind == KIND_FLAG ? " (false)" : " (0)", out);
        fputs(" | ", out);
        write_cell(out, field->doc);
        fputs(" |\n", out);
    }
}

static void write_words(FILE *out)
{
    fputs("\n## Results\n\n| `result` | |\n|---|---|\n", out);
#define RESULT(UPPER, lower, doc) fputs("| `" #lower "` | " doc " |\n", out);
#include "protocol/schema/codes.def"
    fputs("\n## Error codes\n\n| `code` | |\n|---|---|\n", out);
#define CODE(UPPER, lower, doc) fputs("| `" #lower "` | " doc " |\n", out);
#include "protocol/schema/codes.def"
}

static void write_page(FILE *out)
{
    SchemaList parts = {0};
    fputs("# Messages\n\n"
          "Every message of the [protocol](protocol.md). This page is generated from "
          "`protocol/schema/` by\n`cmake --build build --target reference`. `type` and `id` are "
          "not listed. `?` marks an optional field,\nand brackets give what its absence means.\n",
          out);
    for (size_t sender = 0; sender < COUNT_OF(sections); sender++) {
        fprintf(out, "\n## %s\n", sections[sender]);
        for (int type = MESSAGE_UNKNOWN + 1; type < MESSAGE_TYPE_COUNT; type++) {
            const MessageSchema *message = schema_of((MessageType)type);
            if (message->sender != sender)
                continue;
            fprintf(out, "\n### `%s`\n\n%s\n", message->name, message->doc);
            write_fields(out, message->record(), &parts);
        }
    }
    write_words(out);
    fputs("\n## Parts\n", out);
    for (size_t i = 0; i < parts.count; i++) {
        const Schema *part = parts.items[i];
        fprintf(out, "\n### %s\n\n%s\n", part->name, part->doc);
        write_fields(out, part, &parts);
    }
    free(parts.items);
}

static bool is_fresh(FILE *page)
{
    FILE *fresh = tmpfile();
    if (fresh == NULL)
        return false;
    write_page(fresh);
    rewind(fresh);
    int expected, found;
    do {
        expected = fgetc(fresh);
        found = fgetc(page);
    } while (expected == found && expected != EOF);
    fclose(fresh);
    return expected == found;
}

int main(int argc, char **argv)
{
    bool writing = argc == 3 && strcmp(argv[1], "--write") == 0;
    if (!writing && (argc != 3 || strcmp(argv[1], "--check") != 0)) {
        fputs("Usage: race24-reference --write|--check PAGE\n", stderr);
        return 2;
    }
    FILE *page = fopen(argv[2], writing ? "w" : "r");
    if (page == NULL) {
        perror(argv[2]);
        return 2;
    }
    if (writing)
        write_page(page);
    bool fresh = writing || is_fresh(page);
    if (!fresh)
        fprintf(stderr, "%s is stale: build the target `reference`.\n", argv[2]);
    return fclose(page) == 0 && fresh ? 0 : 1;
}
