/* The HTTP reader. The input is what a connection sends. */
#include "server/net/http/hosts.h"
#include "server/net/http/websocket.h"
#include "tests/fuzz/fuzz.h"

static void note_request(const HttpRequest *request, Transcript *transcript)
{
    const char *texts[] = {request->path,          request->query,
                           request->host,          request->origin,
                           request->languages,     request->known_tags,
                           request->websocket_key, request->websocket_version,
                           request->forwarded_for};
    const bool flags[] = {request->head_only, request->last, request->upgrade, request->takes_gzip,
                          hosts_is_same_origin(request, hosts_is_forwarded(request, 2424))};
    char accept[WEBSOCKET_ACCEPT_SIZE];
    transcript_add(transcript, HTTP_OK, flags, sizeof flags);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (const char *at = texts[i]; at != NULL && *at != '\0'; at++)
            assert(*at == '\t' || ((uint8_t)*at >= ' ' && *at != 0x7f));
        transcript_add(transcript, (int)i, texts[i], texts[i] != NULL ? strlen(texts[i]) + 1 : 0);
    }
    assert(request->path[0] == '/');
    assert(request->host == NULL || strpbrk(request->host, " \t;'\"/<>,") == NULL);
    if (request->websocket_key != NULL && websocket_accept(request->websocket_key, accept))
        assert(strlen(accept) == WEBSOCKET_ACCEPT_SIZE - 1);
}

static void read_requests(Bytes input, size_t piece, Transcript *transcript)
{
    HttpReader reader = {0};
    HttpRequest request;
    HttpStatus status = HTTP_INCOMPLETE;
    while (input.count > 0 && status == HTTP_INCOMPLETE) {
        Bytes arrived = fuzz_take(&input, piece);
        while ((status = http_read(&reader, &arrived, &request)) == HTTP_OK)
            note_request(&request, transcript);
    }
    transcript_add(transcript, status, NULL, 0);
    http_reader_free(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_any_split_reads_the_same(read_requests, (Bytes){data, size});
    return 0;
}
