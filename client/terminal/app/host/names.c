#include "client/terminal/app/host/names.h"

#include <string.h>

#include "common/base/number.h"
#include "common/text/name.h"

typedef struct {
    char *key, *loose_key;
    Named exact, loose, by_first_word;
} Search;

static Search search_start(const char *text)
{
    char name[NAME_SIZE];
    name_clean(text, name);
    return (Search){.key = name_key(name), .loose_key = name_loose_key(name)};
}

static void count_if(Named *found, char *key, const char *wanted, Named one)
{
    bool is_again =
        found->count > 0 && found->number == one.number && found->is_seat == one.is_seat;
    if (wanted[0] && word_is(key, wanted) && !is_again) {
        one.count = found->count;
        *found = found->count == 0 ? one : *found;
        found->count++;
    }
    free(key);
}

static void search_try(Search *search, const char *raw, int64_t number, bool is_seat)
{
    char name[NAME_SIZE];
    Named one = {0, number, is_seat, raw};
    name_clean(raw, name);
    count_if(&search->exact, name_key(name), search->key, one);
    count_if(&search->loose, name_loose_key(name), search->loose_key, one);
    name[strcspn(name, " ")] = '\0';
    count_if(&search->by_first_word, name_loose_key(name), search->loose_key, one);
}

static Named search_end(Search *search)
{
    free(search->key);
    free(search->loose_key);
    return search->exact.count > 0   ? search->exact
           : search->loose.count > 0 ? search->loose
                                     : search->by_first_word;
}

/* The number after `prefix`, or 0. */
static int64_t number_after(const char *text, const char *prefix)
{
    int64_t number = 0;
    size_t skip = strlen(prefix);
    if (strncmp(text, prefix, skip) == 0)
        number_parse(text + skip, strlen(text + skip), &number);
    return number > 0 ? number : 0;
}

static const SeatRow *seat_numbered(const Host *host, int64_t player)
{
    for (size_t i = 0; i < host->seats.count; i++)
        if (host->seats.items[i].player == player)
            return &host->seats.items[i];
    return NULL;
}

Named names_find_player(const Host *host, const char *text)
{
    int64_t forced = number_after(text, "#"), number = forced ? forced : number_after(text, "");
    const SeatRow *row = seat_numbered(host, number);
    Search search = search_start(text);
    for (size_t i = 0; i < host->seats.count; i++)
        search_try(&search, host->seats.items[i].name, host->seats.items[i].player, true);
    Named named = search_end(&search);
    if (forced || (row && named.count == 0))
        return (Named){1, number, true, row ? row->name : NULL};
    return named;
}

static Named in_this_room(const Host *host, const char *text)
{
    Search search = search_start(text);
    for (size_t i = 0; i < host->console.pupils.count; i++)
        search_try(&search, host->console.pupils.items[i].name, host->console.pupils.items[i].pupil,
                   false);
    for (size_t i = 0; i < host->seats.count; i++) {
        const SeatRow *row = &host->seats.items[i];
        search_try(&search, row->name, row->pupil ? row->pupil : row->player, row->pupil == 0);
    }
    search.by_first_word.count = 0; /* someone elsewhere may have just that name */
    return search_end(&search);
}

static Named in_directory(const Host *host, const char *text, Named numbered)
{
    Search search = search_start(text);
    for (size_t i = 0; i < host->directory.pupils.count; i++) {
        const PupilSummary *row = &host->directory.pupils.items[i];
        int64_t number = row->pupil ? row->pupil : row->player;
        search_try(&search, row->name, number, row->pupil == 0);
        if (number == numbered.number && numbered.is_seat == (row->pupil == 0))
            numbered.name = row->name;
    }
    Named named = search_end(&search);
    return numbered.number ? numbered : named;
}

Named names_find_pupil(const Host *host, const char *text)
{
    int64_t pupil = number_after(text, "p"), player = number_after(text, "#");
    const SeatRow *row = seat_numbered(host, player);
    if (row)
        return (Named){1, row->pupil ? row->pupil : player, row->pupil == 0, row->name};
    Named named = pupil || player ? (Named){0} : in_this_room(host, text);
    return named.count > 0
               ? named
               : in_directory(host, text, (Named){1, pupil ? pupil : player, pupil == 0, NULL});
}

bool names_fits_another(const Host *host, const char *text, Named one)
{
    Named stored = in_directory(host, text, (Named){0});
    return stored.count > 1 ||
           (stored.count == 1 && (stored.number != one.number || stored.is_seat != one.is_seat));
}

Named names_find_class(const Host *host, const char *text)
{
    int64_t number = number_after(text, "");
    Named numbered = {.count = word_is(text, "0"),
                      .name = words_get(host->language, "term.host.no_roster")};
    Search search = search_start(text);
    for (size_t i = 0; i < host->console.rosters.count; i++) {
        const RosterRow *row = &host->console.rosters.items[i];
        search_try(&search, row->title, row->roster, false);
        if (row->roster == number)
            numbered = (Named){1, number, false, row->title};
    }
    Named named = search_end(&search);
    return numbered.count > 0 ? numbered : named;
}
