/* Runs a fuzz target on its corpus without libFuzzer, so any compiler will do.
 *
 *     replay_NAME CORPUS          runs each input, whole and cut short
 *     replay_NAME CORPUS FOLDER   writes each input to a file there, as seeds for libFuzzer
 *
 * A corpus is text with one input a line. \xHH, \n, \r, \t and \\ stand for bytes, and a line that
 * starts with # is a comment. */
#include <stdio.h>

#include "tests/fuzz/fuzz.h"

enum { LINE_SIZE = 16384, CUTS = 16 };

static size_t unescape(const char *line, uint8_t *out)
{
    size_t size = 0;
    for (; *line != '\n' && *line != '\0'; line++) {
        if (*line != '\\') {
            out[size++] = (uint8_t)*line;
        } else if (*++line == 'x') {
            assert(strspn(line + 1, "0123456789abcdef") >= 2);
            out[size++] = (uint8_t)strtoul((char[]){line[1], line[2], '\0'}, NULL, 16);
            line += 2;
        } else {
            assert(*line != '\0' && strchr("nrt\\", *line) != NULL);
            out[size++] = *line == 'n' ? '\n' : *line == 'r' ? '\r' : *line == 't' ? '\t' : '\\';
        }
    }
    return size;
}

/* Each cut gets memory of just its size, so that reading past it is noticed. */
static void replay(const uint8_t *input, size_t size)
{
    for (size_t cut = 1; cut <= CUTS; cut++) {
        size_t length = size * cut / CUTS;
        uint8_t *copy = memcpy(memory_new(length, 1), input, length);
        LLVMFuzzerTestOneInput(copy, length);
        free(copy);
    }
}

static bool write_seed(const char *folder, int number, const uint8_t *input, size_t size)
{
    char path[LINE_SIZE];
    snprintf(path, sizeof path, "%s/seed-%d", folder, number);
    FILE *file = fopen(path, "wb");
    bool written = file != NULL && fwrite(input, 1, size, file) == size;
    if (file != NULL && fclose(file) == 0 && written)
        return true;
    perror(path);
    return false;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        fprintf(stderr, "usage: %s CORPUS [FOLDER]\n", argv[0]);
        return 2;
    }
    FILE *corpus = fopen(argv[1], "rb");
    if (corpus == NULL) {
        perror(argv[1]);
        return 2;
    }
    char line[LINE_SIZE];
    uint8_t input[LINE_SIZE];
    int count = 0;
    bool good = true;
    while (good && fgets(line, sizeof line, corpus) != NULL) {
        assert(strchr(line, '\n') != NULL);
        if (line[0] == '#')
            continue;
        size_t size = unescape(line, input);
        count++;
        if (argc == 3)
            good = write_seed(argv[2], count, input, size);
        else
            replay(input, size);
    }
    fclose(corpus);
    printf("%d inputs\n", count);
    return good && count > 0 ? 0 : 1;
}
