/* A file that the build has put inside the program: see cmake/Embed.cmake. */
#ifndef RACE24_COMMON_BASE_EMBEDDED_H
#define RACE24_COMMON_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *path;           /* relative, with forward slashes */
    const unsigned char *bytes; /* followed by a zero that `size` does not count */
    size_t size;
    const unsigned char *gzip; /* the same, compressed */
    size_t gzip_size;
} EmbeddedFile;

#endif
