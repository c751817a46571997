#include "server/printer.h"

#include <stdbool.h>
#include <string.h>

#include <uv.h>

#include "common/base/memory.h"
#include "server/limits.h"

enum { STANDARD_OUTPUT = 1, RETRY_MS = 50, EXIT_WAIT_NS = 1000 * 1000 * 1000 };

typedef ARRAY(char) Text;

struct Printer {
    uv_thread_t thread;
    uv_cond_t changed;
    uv_mutex_t lock; /* guards the rest */
    Text waiting;
    bool stopping, stopped;
};

/* Not through stdio, whose lock and buffer would make exit wait for a blocked write. */
static void write_all(char *text, size_t size)
{
    while (size > 0) {
        uv_fs_t request;
        uv_buf_t buffer = uv_buf_init(text, (unsigned)size);
        int written = uv_fs_write(NULL, &request, STANDARD_OUTPUT, &buffer, 1, -1, NULL);
        uv_fs_req_cleanup(&request);
        if (written == UV_EAGAIN) {
            uv_sleep(RETRY_MS);
            continue;
        }
        if (written <= 0)
            return;
        text += written;
        size -= (size_t)written;
    }
}

static void work(void *context)
{
    Printer *printer = context;
    uv_mutex_lock(&printer->lock);
    while (printer->waiting.count > 0 || !printer->stopping) {
        if (printer->waiting.count == 0) {
            uv_cond_wait(&printer->changed, &printer->lock);
            continue;
        }
        Text taken = printer->waiting;
        printer->waiting = (Text){0};
        uv_mutex_unlock(&printer->lock);
        write_all(taken.items, taken.count);
        free(taken.items);
        uv_mutex_lock(&printer->lock);
    }
    printer->stopped = true;
    uv_cond_broadcast(&printer->changed);
    uv_mutex_unlock(&printer->lock);
}

Printer *printer_new(void)
{
    Printer *printer = memory_new(1, sizeof *printer);
    if (uv_mutex_init(&printer->lock) == 0 && uv_cond_init(&printer->changed) == 0 &&
        uv_thread_create(&printer->thread, work, printer) == 0)
        return printer;
    free(printer);
    return NULL;
}

void printer_line(Printer *printer, const char *line)
{
    uv_mutex_lock(&printer->lock);
    if (printer->waiting.count + strlen(line) < PRINT_BACKLOG_MAX_BYTES) {
        for (; *line; line++)
            ARRAY_PUSH(printer->waiting, *line);
        ARRAY_PUSH(printer->waiting, '\n');
    }
    uv_mutex_unlock(&printer->lock);
    uv_cond_broadcast(&printer->changed);
}

void printer_free(Printer *printer)
{
    uv_mutex_lock(&printer->lock);
    printer->stopping = true;
    uv_cond_broadcast(&printer->changed);
    while (!printer->stopped &&
           uv_cond_timedwait(&printer->changed, &printer->lock, EXIT_WAIT_NS) == 0)
        continue;
    bool stopped = printer->stopped;
    uv_mutex_unlock(&printer->lock);
    if (!stopped)
        return;
    uv_thread_join(&printer->thread);
    uv_cond_destroy(&printer->changed);
    uv_mutex_destroy(&printer->lock);
    free(printer);
}
