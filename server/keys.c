#include "server/keys.h"

#include <math.h>
#include <nettle/base16.h>
#include <nettle/hmac.h>
#include <string.h>
#include <uv.h>

enum { KEY_BYTES = KEY_TEXT_SIZE / 2, STRONG_BITS = 64, STRONG_DIFFERENT = 6 };

/* A generous count, as if each character were drawn at random from the kinds that the key has. */
bool keys_is_weak(const char *key)
{
    bool seen[UINT8_MAX + 1] = {0}, digit = false, lower = false, upper = false, other = false;
    int different = 0;
    for (const char *at = key; *at != '\0'; at++) {
        different += !seen[(uint8_t)*at];
        seen[(uint8_t)*at] = true;
        if (*at >= '0' && *at <= '9')
            digit = true;
        else if (*at >= 'a' && *at <= 'z')
            lower = true;
        else if (*at >= 'A' && *at <= 'Z')
            upper = true;
        else
            other = true;
    }
    int alphabet = 10 * digit + 26 * lower + 26 * upper + 33 * other;
    return different < STRONG_DIFFERENT || (double)strlen(key) * log2(alphabet) < STRONG_BITS;
}

static void write_key(const uint8_t bytes[KEY_BYTES], char text[KEY_TEXT_SIZE])
{
    base16_encode_update(text, KEY_BYTES, bytes);
    text[KEY_TEXT_SIZE - 1] = '\0';
}

int keys_make_ticket(char ticket[KEY_TEXT_SIZE])
{
    uint8_t bytes[KEY_BYTES] = {0};
    int error = uv_random(NULL, NULL, bytes, sizeof bytes, 0, NULL);
    write_key(bytes, ticket);
    return error;
}

void keys_make_pass(const char *stored_key, const char *host_key, char pass[KEY_TEXT_SIZE])
{
    struct hmac_sha256_ctx hmac;
    uint8_t bytes[KEY_BYTES];
    hmac_sha256_set_key(&hmac, strlen(stored_key), (const uint8_t *)stored_key);
    hmac_sha256_update(&hmac, strlen(host_key), (const uint8_t *)host_key);
    hmac_sha256_digest(&hmac, sizeof bytes, bytes);
    write_key(bytes, pass);
}
