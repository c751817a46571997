/* What is made of a request's path and headers: its Host and Origin, its languages, its cached
 * copies. The input is a request. Nothing in it can add a line to the response's head. */
#include "server/net/http/site.h"
#include "tests/fuzz/fuzz.h"

static void check_host(const char *text)
{
    Host host, again;
    char url[HOST_URL_SIZE];
    if (!hosts_read(text, &host))
        return;
    assert(fuzz_is_safe(hosts_url(&host, 2424, url)));
    assert(hosts_read(url, &again) && strcmp(host.name, again.name) == 0);
}

static void check_head(const Response *response)
{
    const char *head = response->head;
    size_t size = response->head_size;
    assert(size < RESPONSE_HEAD_SIZE && memcmp(head + size - 4, "\r\n\r\n", 4) == 0);
    for (size_t i = 0; i + 4 < size; i++) {
        assert((head[i] == '\r') == (head[i + 1] == '\n'));
        assert(memcmp(head + i, "\r\n\r\n", 4) != 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const unsigned char page[] = "<!doctype html>";
    static const EmbeddedFile files[] = {{"play.html", page, sizeof page - 1, page, 4},
                                         {"play/main.js", page, sizeof page - 1, page, 4}};
    static const HostList names[] = {{0}, {1, {{"https", "race24.example", 0}}}};
    Site *site = site_new(files, COUNT_OF(files), &names[size % 2]);
    Bytes input = {data, size};
    HttpReader reader = {0};
    HttpRequest request;
    Response response;
    HttpStatus status = http_read(&reader, &input, &request);
    if (status == HTTP_OK) {
        check_host(request.host);
        check_host(request.origin);
        site_answer(site, &request, (Occasion){0, hosts_is_forwarded(&request, 2424)}, &response);
    } else {
        site_refuse(&reader, status == HTTP_INCOMPLETE ? HTTP_TIMEOUT : status, (Occasion){0},
                    &response);
    }
    check_head(&response);
    http_reader_free(&reader);
    site_free(site);
    return 0;
}
