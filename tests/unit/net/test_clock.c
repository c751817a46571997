#include "server/net/shell/driver.h"

#include "tests/test.h"

enum { HOUR = 3600 * 1000, DATE = 5 * HOUR };

static Clock waiting_a_second(void)
{
    Clock clock = clock_start(0, DATE);
    clock.due = 1000;
    return clock;
}

TEST(a_late_timer_or_a_long_planned_wait_is_no_sleep)
{
    Clock clock = waiting_a_second();
    assert_false(clock_advance(&clock, 3500, DATE + 3500));
    clock.due = 13500;
    assert_false(clock_advance(&clock, 13500, DATE + 13500));
    assert_int_equal(clock.now, 13500);
}

TEST(sleep_shows_in_the_date_where_the_steady_clock_stops)
{
    Clock clock = waiting_a_second();
    assert_true(clock_advance(&clock, 400, DATE + HOUR));
    assert_false(clock_advance(&clock, 500, DATE + HOUR + 100));
    assert_int_equal(clock.now, 500);
}

TEST(sleep_shows_in_an_overdue_timer_and_takes_no_game_time)
{
    Clock clock = waiting_a_second();
    assert_true(clock_advance(&clock, HOUR, DATE + HOUR));
    assert_false(clock_advance(&clock, HOUR + 100, DATE + HOUR + 100));
    assert_int_equal(clock.now, 100);
}

TEST(a_date_that_is_set_back_changes_nothing)
{
    Clock clock = waiting_a_second();
    assert_false(clock_advance(&clock, 400, DATE - HOUR));
    assert_int_equal(clock.now, 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_timer_or_a_long_planned_wait_is_no_sleep),
        cmocka_unit_test(sleep_shows_in_the_date_where_the_steady_clock_stops),
        cmocka_unit_test(sleep_shows_in_an_overdue_timer_and_takes_no_game_time),
        cmocka_unit_test(a_date_that_is_set_back_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
