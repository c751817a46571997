#include "server/net/http/http.h"

#include <stdio.h>
#include <string.h>

#include "server/limits.h"
#include "server/net/http/page_words.h"
#include "server/net/http/site.h"
#include "server/net/shell/input.h"
#include "tests/test.h"

#define HOST " HTTP/1.1\r\nHost: class.local:2424\r\n"
#define UPGRADE "GET /ws" HOST "Connection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\n"
#define KEY "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
#define HANDSHAKE UPGRADE KEY "Sec-WebSocket-Version: 13\r\n"

static const EmbeddedFile FILES[] = {
    {"host/index.html", (const unsigned char *)"console", 7, NULL, 0},
    {"play.html", (const unsigned char *)"play", 4, NULL, 0},
    {"play/main.js", (const unsigned char *)"code", 4, (const unsigned char *)"zip", 3},
};

typedef struct {
    Response response;
    char body[16];
} Exchange;

/* Feeds the text in a byte at a time. `names` is as for --host-name, or NULL. */
static Exchange ask_as(const char *text, const char *names, bool from_here)
{
    HostList list = {0};
    assert_true(names == NULL || hosts_read_list(names, &list));
    Site *site = site_new(FILES, COUNT_OF(FILES), &list);
    HttpReader reader = {0};
    HttpRequest request;
    HttpStatus status = HTTP_INCOMPLETE;
    for (; *text && status == HTTP_INCOMPLETE; text++)
        status = http_read(&reader, &(Bytes){(const uint8_t *)text, 1}, &request);
    Exchange exchange = {0};
    Occasion occasion = {784111777000,
                         from_here && status == HTTP_OK && hosts_is_forwarded(&request, 2424)};
    if (status == HTTP_OK)
        site_answer(site, &request, occasion, &exchange.response);
    else if (status != HTTP_INCOMPLETE)
        site_refuse(&reader, status, occasion, &exchange.response);
    Bytes body = exchange.response.body;
    if (body.count > 0)
        snprintf(exchange.body, sizeof exchange.body, "%.*s", (int)body.count, body.items);
    http_reader_free(&reader);
    site_free(site);
    return exchange;
}

static Exchange ask(const char *text)
{
    return ask_as(text, NULL, false);
}

static bool says(Exchange exchange, const char *text)
{
    return strstr(exchange.response.head, text) != NULL;
}

TEST(gives_each_request_its_status)
{
    static const struct {
        const char *text;
        int status;
    } cases[] = {
        {"GET /" HOST, HTTP_INCOMPLETE},
        {"GET /" HOST "\r\n", 200},
        {"\r\nGET / HTTP/1.0\n\n", 200},
        {"GET http://class.local/host?x" HOST "\r\n", 200},
        {"GET /" HOST "Content-Length: 0\r\nCookie: \xc3\xa9\r\n\r\n", 200},
        {"GET /play/../play.html" HOST "\r\n", 404},
        {"GET /../../etc/passwd" HOST "\r\n", 404},
        {"GET /hosts" HOST "\r\n", 404},
        {"POST /" HOST "\r\n", 405},
        {"PRI * HTTP/2.0\r\n\r\n", 505},
        {"GET / HTTP/1.1\r\n\r\n", 400},
        {"GET /\r\n\r\n", 400},
        {"GET  /" HOST "\r\n", 400},
        {"GET play.html" HOST "\r\n", 400},
        {"GET /" HOST "Host: twice\r\n\r\n", 400},
        {"GET / HTTP/1.1\r\nHost: a; script-src *\r\n\r\n", 400},
        {"GET /" HOST "Name : value\r\n\r\n", 400},
        {"GET /" HOST "A: b\r\n folded\r\n\r\n", 400},
        {"GET /" HOST "A: b\rc", 400},
        {"GET /\x1b", 400},
        {"GET /" HOST "Content-Length: 5\r\n\r\n", 400},
        {"GET /" HOST "Transfer-Encoding: chunked\r\n\r\n", 400},
        {HANDSHAKE "\r\n", 101},
        {HANDSHAKE "Origin: http://CLASS.local:2424\r\n\r\n", 101},
        {HANDSHAKE "Origin: https://class.local:2424\r\n\r\n", 101},
        {HANDSHAKE "Origin: http://class.local:2425\r\n\r\n", 403},
        {HANDSHAKE "Origin: http://class.local:2424.example\r\n\r\n", 403},
        {HANDSHAKE "Origin: null\r\n\r\n", 403},
        {UPGRADE KEY "Sec-WebSocket-Version: 8\r\n\r\n", 426},
        {UPGRADE "Sec-WebSocket-Version: 13\r\n\r\n", 400},
        {"GET /ws" HOST "\r\n", 426},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if ((int)ask(cases[i].text).response.status != cases[i].status)
            fail_msg("%s gave %d", cases[i].text, ask(cases[i].text).response.status);
}

TEST(refuses_a_head_that_never_ends)
{
    char *text = memset(memory_new(HTTP_HEAD_MAX_BYTES + 1, 1), 'a', HTTP_HEAD_MAX_BYTES);
    assert_int_equal(ask(text).response.status, 431);
    free(text);
}

TEST(has_room_for_the_longest_host)
{
    char text[400];
    snprintf(text, sizeof text, "GET / HTTP/1.0\r\nHost: %0261d\r\n\r\n", 0);
    assert_int_equal(ask(text).response.status, 200);
    snprintf(text, sizeof text, "GET / HTTP/1.0\r\nHost: %0262d\r\n\r\n", 0);
    assert_int_equal(ask(text).response.status, 400);
}

TEST(serves_pages_by_their_short_names)
{
    assert_string_equal(ask("GET /?room=ABCD" HOST "\r\n").body, "play");
    assert_string_equal(ask("GET /Host/" HOST "\r\n").body, "console");
    Exchange script = ask("GET /play/main.js" HOST "\r\n");
    assert_string_equal(script.body, "code");
    assert_true(says(script, "Content-Type: text/javascript"));
    assert_true(says(ask("GET /" HOST "\r\n"),
                     "connect-src 'self' ws://class.local:2424 wss://class.local:2424\r\n"));
    assert_false(script.response.last);
    assert_true(ask("GET /" HOST "Connection: close\r\n\r\n").response.last);
}

TEST(gives_head_the_length_but_no_body)
{
    Exchange exchange = ask("HEAD /" HOST "\r\n");
    assert_true(says(exchange, "Content-Length: 4\r\n"));
    assert_string_equal(exchange.body, "");
}

TEST(dates_every_answer_and_gives_no_head_a_body)
{
    static const char *const rests[] = {" /" HOST "\r\n",
                                        " /none" HOST "\r\n",
                                        " /ws" HOST "\r\n",
                                        " / HTTP/1.1\r\n\r\n",
                                        " / HTTP/3\r\n\r\n",
                                        " /\x1b",
                                        " /" HOST "Content-Length: 5\r\n\r\n"};
    for (size_t i = 0; i < 2 * COUNT_OF(rests); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s%s", i % 2 ? "HEAD" : "GET", rests[i / 2]);
        Exchange exchange = ask(text);
        assert_true(says(exchange, "\r\nDate: Sun, 06 Nov 1994 08:49:37 GMT\r\n\r\n"));
        assert_int_equal(exchange.response.body.count == 0, i % 2);
    }
}

TEST(compresses_only_for_a_weight_above_zero)
{
    static const char *const cases[][2] = {
        {"gzip", "zip"},           {"br, GZIP;q=0.5", "zip"}, {"gzip ; q=0.001, br", "zip"},
        {"gzip;q=1.0", "zip"},     {"gzip ;q=0", "code"},     {"gzip; Q=0.000, br;q=1", "code"},
        {"x-gzipped, br", "code"}, {"br;q=0, gzip", "zip"},   {"", "code"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "GET /play/main.js" HOST "Accept-Encoding: %s\r\n\r\n",
                 cases[i][0]);
        assert_string_equal(ask(text).body, cases[i][1]);
    }
}

TEST(with_names_given_it_answers_to_those_and_to_addresses)
{
    static const struct {
        const char *host;
        int status;
    } cases[] = {{"maths.example", 200}, {"MATHS.example.:8443", 200}, {"room5:2424", 200},
                 {"10.0.0.5:2424", 200}, {"[fd00::5]:2424", 200},      {"localhost", 200},
                 {"other.example", 421}, {"maths.example.other", 421}, {"10.0.0.5.other", 421},
                 {"room5:port", 421}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "GET / HTTP/1.1\r\nHost: %s\r\n\r\n", cases[i].host);
        assert_int_equal(ask_as(text, "https://Maths.example:8443/, room5", false).response.status,
                         cases[i].status);
        assert_int_equal(ask(text).response.status, 200);
    }
}

TEST(only_a_proxy_on_this_machine_may_leave_its_port_out_of_host)
{
#define PROXIED(origin)                                                                            \
    "GET /ws HTTP/1.1\r\nHost: maths.example\r\nConnection: upgrade\r\nUpgrade: websocket\r\n" KEY \
    "Sec-WebSocket-Version: 13\r\nOrigin: " origin "\r\n\r\n"
    assert_int_equal(ask_as(PROXIED("http://maths.example:8080"), NULL, true).response.status, 101);
    assert_int_equal(ask_as(PROXIED("http://other.example:8080"), NULL, true).response.status, 403);
    assert_int_equal(ask(PROXIED("http://maths.example:8080")).response.status, 403);
}

TEST(sends_nothing_that_the_browser_already_has)
{
    Exchange first = ask("GET /" HOST "\r\n");
    const char *tag = strstr(first.response.head, "ETag: ") + strlen("ETag: ");
    char text[200];
    snprintf(text, sizeof text, "GET /" HOST "If-None-Match: W/%.18s\r\n\r\n", tag);
    assert_int_equal(ask(text).response.status, 304);
    assert_string_equal(ask(text).body, "");
    snprintf(text, sizeof text, "GET /host" HOST "If-None-Match: %.18s\r\n\r\n", tag);
    assert_int_equal(ask(text).response.status, 200);
}

TEST(picks_the_most_wanted_language_that_it_has)
{
    static const char *const cases[][3] = {
        {"", NULL, "en"},
        {"", "es-MX,es;q=0.9,en;q=0.8", "es"},
        {"", "tlh, ZH-cn;q=0.7, en;q=0.65", "zh"},
        {"", "en;q=0.5, es; q=0.55", "es"},
        {"", "es;q=0, est", "en"},
        {"", ",;,q=,", "en"},
        {"a=1&language=zh-TW", "es", "zh"},
        {"language=tlh", "es", "en"},
        {"mylanguage=zh", "es", "es"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(words_language_tag(page_words_language(cases[i][0], cases[i][1])),
                            cases[i][2]);
}

TEST(tells_what_a_connection_speaks)
{
    assert_int_equal(input_transport((const uint8_t *)"\0", 1), TRANSPORT_FRAMES);
    assert_int_equal(input_transport((const uint8_t *)"GET", 3), TRANSPORT_UNKNOWN);
    assert_int_equal(input_transport((const uint8_t *)"GET ", 4), TRANSPORT_HTTP);
    assert_int_equal(input_transport((const uint8_t *)"GETS", 4), TRANSPORT_FRAMES);
    assert_int_equal(input_transport((const uint8_t *)"\x16\x03", 2), TRANSPORT_TLS);
    assert_int_equal(input_transport((const uint8_t *)"\x16\x00", 2), TRANSPORT_FRAMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_each_request_its_status),
        cmocka_unit_test(refuses_a_head_that_never_ends),
        cmocka_unit_test(has_room_for_the_longest_host),
        cmocka_unit_test(serves_pages_by_their_short_names),
        cmocka_unit_test(gives_head_the_length_but_no_body),
        cmocka_unit_test(dates_every_answer_and_gives_no_head_a_body),
        cmocka_unit_test(compresses_only_for_a_weight_above_zero),
        cmocka_unit_test(with_names_given_it_answers_to_those_and_to_addresses),
        cmocka_unit_test(only_a_proxy_on_this_machine_may_leave_its_port_out_of_host),
        cmocka_unit_test(sends_nothing_that_the_browser_already_has),
        cmocka_unit_test(picks_the_most_wanted_language_that_it_has),
        cmocka_unit_test(tells_what_a_connection_speaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
