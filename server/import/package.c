#include "server/import/package.h"

#include <expat.h>
#include <minizip/unzip.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/limits.h"

enum { IGNORE_CASE = 2 };

struct Package {
    Bytes file;
    size_t position;
    unzFile zip;
    uint64_t spent;
    Phrase fault;

    XML_Parser parser; /* while a part is being read */
    const PartHandlers *handlers;
    void *context;
    int depth;
};

/* minizip reads a file through the next five functions, which give it the bytes in memory. */
static void *file_open(void *package, const char *name, int mode)
{
    (void)name, (void)mode;
    return package;
}

static uLong file_read(void *context, void *stream, void *out, uLong size)
{
    Package *package = context;
    size_t left = package->file.count - package->position, count = size < left ? size : left;
    (void)stream;
    memcpy(out, package->file.items + package->position, count);
    package->position += count;
    return (uLong)count;
}

static long file_tell(void *context, void *stream)
{
    (void)stream;
    return (long)((Package *)context)->position;
}

static long file_seek(void *context, void *stream, uLong offset, int origin)
{
    Package *package = context;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_END   ? package->file.count
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? package->position
                                                     : 0;
    (void)stream;
    if (offset > package->file.count - from)
        return -1;
    package->position = from + offset;
    return 0;
}

static int file_succeed(void *context, void *stream)
{
    (void)context, (void)stream;
    return 0;
}

Package *package_open(Bytes file)
{
    Package *package = memory_new(1, sizeof *package);
    package->file = file;
    package->zip =
        unzOpen2("", &(zlib_filefunc_def){file_open, file_read, NULL, file_tell, file_seek,
                                          file_succeed, file_succeed, package});
    return package;
}

bool package_close(Package *package, Phrase *why)
{
    *why = package->fault;
    unzClose(package->zip);
    free(package);
    return why->key == NULL;
}

bool package_has(Package *package, const char *path)
{
    return unzGoToFirstFile(package->zip) == UNZ_OK &&
           unzLocateFile(package->zip, path, IGNORE_CASE) == UNZ_OK;
}

void package_fail(Package *package, Phrase why)
{
    if (package->fault.key != NULL)
        return;
    package->fault = why;
    if (package->parser != NULL)
        XML_StopParser(package->parser, XML_FALSE);
}

bool package_spend(Package *package, uint64_t bytes)
{
    if ((package->spent += bytes) > WORKBOOK_MAX_BYTES)
        package_fail(package, PHRASE("roster.unpacks_too_big", WORKBOOK_MAX_MIB));
    return package->fault.key == NULL;
}

static const char *local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

const char *package_attribute(const char **attributes, const char *name)
{
    for (; attributes[0] != NULL; attributes += 2)
        if (strcmp(local_name(attributes[0]), name) == 0)
            return attributes[1];
    return "";
}

static void on_open(void *context, const char *name, const char **attributes)
{
    Package *package = context;
    if (++package->depth > WORKBOOK_DEPTH_MAX)
        package_fail(package, PHRASE("roster.too_deep", WORKBOOK_DEPTH_MAX));
    else
        package->handlers->open(package->context, local_name(name), attributes);
}

static void on_close(void *context, const char *name)
{
    Package *package = context;
    package->depth--;
    package->handlers->close(package->context, local_name(name));
}

static void on_text(void *context, const char *text, int length)
{
    Package *package = context;
    package->handlers->text(package->context, text, length);
}

/* No workbook has one, and its entities could unfold without bound. */
static void on_doctype(void *context, const char *name, const char *system, const char *id, int own)
{
    (void)name, (void)system, (void)id, (void)own;
    package_fail(context, PHRASE("roster.bad_workbook"));
}

/* In one piece: expat would scan a long tag again for each further one. */
static bool parse_part(Package *package, int size)
{
    XML_Parser parser = package->parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, package);
    XML_SetElementHandler(parser, on_open, on_close);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    void *buffer = XML_GetBuffer(parser, size);
    bool sound = buffer != NULL && unzOpenCurrentFile(package->zip) == UNZ_OK &&
                 unzReadCurrentFile(package->zip, buffer, (unsigned)size) == size &&
                 unzCloseCurrentFile(package->zip) == UNZ_OK && /* which checks the sum */
                 XML_ParseBuffer(parser, size, XML_TRUE) == XML_STATUS_OK;
    XML_ParserFree(parser);
    package->parser = NULL;
    return sound;
}

void package_read(Package *package, const char *path, const PartHandlers *handlers, void *context)
{
    unz_file_info part;
    package->handlers = handlers;
    package->context = context;
    /* No more is unpacked than the archive declares, so a bomb is refused before it is opened. */
    if (package->fault.key != NULL || !package_has(package, path) ||
        unzGetCurrentFileInfo(package->zip, &part, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK ||
        !package_spend(package, part.uncompressed_size) ||
        !parse_part(package, (int)part.uncompressed_size))
        package_fail(package, PHRASE("roster.bad_workbook"));
}
