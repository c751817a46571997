/* Seat files. One is named after its server and a random number, and holds three lines: the token,
 * the name that was asked for, and the name that was given. Until there is a token, the join's
 * nonce stands in its place. */
#include "client/terminal/io/seat_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#ifndef _WIN32
#include <sys/file.h>
#endif

#include "client/terminal/io/terminal.h"
#include "common/base/hash.h"
#include "common/text/text.h"
#include "program/platform.h"

#define NONCE_PREFIX "joining-"

enum { FILE_MAX_BYTES = SEAT_FILE_TOKEN_SIZE + 2 * NAME_SIZE, DAY_SECONDS = 24 * 60 * 60 };

typedef struct {
    SeatFile seat;
    uv_timespec_t used;
} Candidate;

typedef ARRAY(Candidate) Candidates;

static Line from_environment(const char *name)
{
    Line value;
    size_t size = sizeof value.text;
    return uv_os_getenv(name, value.text, &size) == 0 ? value : line_of("");
}

static bool exists(const char *path)
{
    uv_fs_t request;
    int status = uv_fs_stat(NULL, &request, path, NULL);
    uv_fs_req_cleanup(&request);
    return status == 0;
}

/* The XDG specification says to ignore a relative path, but a release may have kept seats there. */
static Line seats_folder(void)
{
    Line base = from_environment("XDG_STATE_HOME");
    Line folder = line_format("%s/race24/seats", base.text);
    if (base.text[0] && (platform_path_is_absolute(base.text) || exists(folder.text)))
        return folder;
#if defined(_WIN32)
    const char *home = "LOCALAPPDATA", *below = "Race24";
#elif defined(__APPLE__)
    const char *home = "HOME", *below = "Library/Application Support/Race24";
#else
    const char *home = "HOME", *below = ".local/state/race24";
#endif
    base = from_environment(home);
    return base.text[0] ? line_format("%s/%s/seats", base.text, below) : base;
}

void seat_file_init(SeatFile *seat, const Destination *address)
{
    Line server = line_format("%s/%s", destination_format(address).text, address->room);
    /* Hashed, without regard to case, because an address may hold what a file's name may not. */
    for (char *at = server.text; *at; at++)
        *at |= 0x20;
    *seat = (SeatFile){.folder = seats_folder(),
                       .prefix = line_format("%016" PRIx64 "-", hash_text(server.text)),
                       .file = -1};
}

/* Ends a synchronous request of libuv's. */
static int finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

static void close_file(int file)
{
    uv_fs_t request;
    finish(&request, uv_fs_close(NULL, &request, file, NULL));
}

static void delete_file(const char *path)
{
    uv_fs_t request;
    finish(&request, uv_fs_unlink(NULL, &request, path, NULL));
}

/* Opens a file unless another client holds it. Negative on failure. */
static int open_locked(const char *path, int flags)
{
    uv_fs_t request;
#ifdef _WIN32
    flags |= UV_FS_O_EXLOCK;
#endif
    int file = finish(&request, uv_fs_open(NULL, &request, path, flags | UV_FS_O_RDWR, 0600, NULL));
#ifndef _WIN32
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0) {
        close_file(file);
        return -1;
    }
#endif
    return file;
}

static bool is_free(const char *path)
{
    int file = open_locked(path, 0);
    if (file >= 0)
        close_file(file);
    return file >= 0;
}

static bool take_line(const char **text, char *out, size_t size)
{
    size_t length = strcspn(*text, "\n");
    if ((*text)[length] != '\n' || length >= size)
        return false;
    text_copy(*text, out, length + 1);
    *text += length + 1;
    return text_is_utf8(out, length);
}

/* Takes no lock, which would make a free seat look taken to a client that starts just then. */
static bool read_seat(SeatFile *seat)
{
    uv_fs_t request;
    int file =
        finish(&request, uv_fs_open(NULL, &request, seat->path.text, UV_FS_O_RDONLY, 0, NULL));
    if (file < 0)
        return false;
    char bytes[FILE_MAX_BYTES + 1] = "";
    uv_buf_t buffer = uv_buf_init(bytes, FILE_MAX_BYTES);
    finish(&request, uv_fs_read(NULL, &request, file, &buffer, 1, 0, NULL));
    close_file(file);
    const char *text = bytes;
    return take_line(&text, seat->token, sizeof seat->token) && seat->token[0] &&
           take_line(&text, seat->asked, sizeof seat->asked) &&
           take_line(&text, seat->name, sizeof seat->name);
}

static int by_recency(const void *left, const void *right)
{
    const uv_timespec_t *a = &((const Candidate *)left)->used,
                        *b = &((const Candidate *)right)->used;
    if (a->tv_sec != b->tv_sec)
        return a->tv_sec > b->tv_sec ? -1 : 1;
    return (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

/* This server's seats, the last used first. On the way it deletes any server's that are old. */
static Candidates find_seats(const SeatFile *seat)
{
    Candidates found = {0};
    uv_fs_t folder, request;
    uv_dirent_t entry;
    bool listed = uv_fs_scandir(NULL, &folder, seat->folder.text, 0, NULL) >= 0;
    while (listed && uv_fs_scandir_next(&folder, &entry) == 0) {
        Candidate candidate = {.seat = *seat};
        const char *path = candidate.seat.path.text;
        candidate.seat.path = line_format("%s/%s", seat->folder.text, entry.name);
        if (!word_is(strrchr(entry.name, '.'), ".seat") ||
            finish(&request, uv_fs_stat(NULL, &request, path, NULL)) != 0)
            continue;
        candidate.used = request.statbuf.st_mtim;
        if (time(NULL) - candidate.used.tv_sec > SEAT_FILE_KEEP_DAYS * DAY_SECONDS && is_free(path))
            delete_file(path);
        else if (strstr(entry.name, seat->prefix.text) == entry.name && read_seat(&candidate.seat))
            ARRAY_PUSH(found, candidate);
    }
    uv_fs_req_cleanup(&folder);
    if (found.count > 1)
        qsort(found.items, found.count, sizeof *found.items, by_recency);
    return found;
}

static bool is_same_name(const char *a, const char *b)
{
    char *key_a = name_key(a), *key_b = name_key(b);
    bool same = strcmp(key_a, key_b) == 0;
    free(key_a);
    free(key_b);
    return same;
}

static void take_if(SeatFile *seat, const SeatFile *other, bool wanted)
{
    int file = wanted && seat->file < 0 ? open_locked(other->path.text, 0) : -1;
    if (file >= 0) {
        *seat = *other;
        seat->file = file;
    }
}

bool seat_file_take(SeatFile *seat, const char *name)
{
    Candidates found = find_seats(seat);
    /* "Ana" is first the seat called Ana, and failing that the one that became "Ana 2". */
    for (size_t i = 0; i < found.count; i++)
        take_if(seat, &found.items[i].seat, !name || is_same_name(name, found.items[i].seat.name));
    for (size_t i = 0; name && i < found.count; i++)
        take_if(seat, &found.items[i].seat, is_same_name(name, found.items[i].seat.asked));
    free(found.items);
    if (seat->file < 0)
        return false;
    if (strncmp(seat->token, NONCE_PREFIX, strlen(NONCE_PREFIX)) == 0) {
        text_copy(seat->token, seat->nonce, sizeof seat->nonce);
        seat->token[0] = '\0';
    }
    uv_fs_t request;
    double now = (double)time(NULL);
    finish(&request, uv_fs_futime(NULL, &request, seat->file, now, now, NULL));
    return true;
}

size_t seat_file_list(const SeatFile *seat, char (*names)[NAME_SIZE], size_t most)
{
    Candidates found = find_seats(seat);
    size_t count = 0;
    for (size_t i = 0; i < found.count && count < most; i++)
        if (is_free(found.items[i].seat.path.text))
            text_copy(found.items[i].seat.name, names[count++], NAME_SIZE);
    free(found.items);
    return count;
}

static void create_file(SeatFile *seat)
{
    Line path = line_format("%s/", seat->folder.text);
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        uv_fs_t request;
        *slash = '\0';
        finish(&request, uv_fs_mkdir(NULL, &request, path.text, 0700, NULL));
        *slash = '/';
    }
    seat->path =
        line_format("%s%s%016" PRIx64 ".seat", path.text, seat->prefix.text, terminal_seed());
    seat->file = open_locked(seat->path.text, UV_FS_O_CREAT | UV_FS_O_EXCL);
}

static void write_seat(SeatFile *seat, const char *secret)
{
    if (seat->file < 0 && seat->folder.text[0])
        create_file(seat);
    if (seat->file < 0)
        return;
    /* Whatever an older, longer text leaves after the third line is never read. */
    Line text = line_format("%s\n%s\n%s\n", secret, seat->asked, seat->name);
    uv_buf_t buffer = uv_buf_init(text.text, (unsigned)strlen(text.text));
    uv_fs_t request;
    finish(&request, uv_fs_write(NULL, &request, seat->file, &buffer, 1, 0, NULL));
}

void seat_file_save(SeatFile *seat, const char *token, const char *name)
{
    if (strlen(token) >= sizeof seat->token ||
        (word_is(token, seat->token) && word_is(name, seat->name)))
        return;
    text_copy(token, seat->token, sizeof seat->token);
    text_copy(name, seat->name, sizeof seat->name);
    seat->nonce[0] = '\0';
    write_seat(seat, seat->token);
}

void seat_file_begin_join(SeatFile *seat)
{
    snprintf(seat->nonce, sizeof seat->nonce, NONCE_PREFIX "%016" PRIx64 "%016" PRIx64,
             terminal_seed(), terminal_seed());
    text_copy(seat->asked, seat->name, sizeof seat->name);
    write_seat(seat, seat->nonce);
}

void seat_file_release(SeatFile *seat, bool forget)
{
    if (seat->file >= 0) {
        close_file(seat->file);
        if (forget)
            delete_file(seat->path.text);
    }
    seat->file = -1;
    seat->token[0] = seat->nonce[0] = seat->name[0] = '\0';
}
