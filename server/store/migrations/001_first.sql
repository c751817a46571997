-- Version 1. A released migration is never edited: a change is a further file in this folder.
--
-- Columns that end in _at are milliseconds since 1970, and those in _ms are durations. NULL means
-- none. References are declared for the reader and for PRAGMA foreign_key_check, but are not
-- enforced: one stray row must not keep a lesson's results off the disk. AUTOINCREMENT keeps the
-- numbers of erased rows from being used again.

CREATE TABLE server (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    host_key    TEXT NOT NULL,
    needs_scrub INTEGER NOT NULL DEFAULT 0 -- rows were erased, and their bytes may linger
);

CREATE TABLE rosters (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL
);

CREATE TABLE pupils (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    roster_id  INTEGER REFERENCES rosters,
    name       TEXT NOT NULL,
    school_id  TEXT,
    group_name TEXT,
    listed     INTEGER NOT NULL, -- 0 once a newer list has left the pupil out
    rating     INTEGER NOT NULL
);

CREATE TABLE rooms (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    code       TEXT NOT NULL,
    title      TEXT,
    settings   TEXT NOT NULL, -- lines of name=value
    roster_id  INTEGER REFERENCES rosters,
    match_id   INTEGER REFERENCES matches, -- the one on show
    last_round INTEGER NOT NULL,
    last_seq   INTEGER NOT NULL,
    locked     INTEGER NOT NULL,
    closed     INTEGER NOT NULL
);

CREATE TABLE seats (
    id           INTEGER PRIMARY KEY AUTOINCREMENT, -- `player` on the wire
    room_id      INTEGER REFERENCES rooms,
    pupil_id     INTEGER REFERENCES pupils,
    name         TEXT NOT NULL,
    token        TEXT NOT NULL,
    status       TEXT NOT NULL, -- active, released, removed, retired
    more_seconds INTEGER NOT NULL,
    rating       INTEGER NOT NULL
);
CREATE INDEX seats_by_pupil ON seats (pupil_id);

CREATE TABLE matches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id     INTEGER REFERENCES rooms,
    roster_id   INTEGER REFERENCES rosters,
    mode        TEXT NOT NULL, -- everyone, race, tables
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    champion_id INTEGER REFERENCES seats
);

-- A seat's part in a match. Its score is the sum of its attempts' points.
CREATE TABLE entrants (
    match_id        INTEGER NOT NULL REFERENCES matches,
    seat_id         INTEGER NOT NULL REFERENCES seats,
    first_round     INTEGER NOT NULL,
    table_number    INTEGER, -- the latest
    team            TEXT,
    reached         TEXT,    -- a knockout's stage: semifinal, final
    semifinal_table INTEGER,
    PRIMARY KEY (match_id, seat_id)
) WITHOUT ROWID;
CREATE INDEX entrants_by_seat ON entrants (seat_id);

CREATE TABLE rounds (
    room_id      INTEGER NOT NULL REFERENCES rooms,
    round_number INTEGER NOT NULL,
    match_id     INTEGER REFERENCES matches,
    turn         INTEGER NOT NULL, -- its place in the match
    practice     INTEGER NOT NULL,
    settings     TEXT NOT NULL,    -- those in force
    target       INTEGER NOT NULL,
    seating      INTEGER NOT NULL, -- counts seatings at tables
    stage        TEXT,             -- of a knockout: qualifying, semifinal, final
    sudden_death INTEGER NOT NULL,
    opened_at    INTEGER NOT NULL,
    limit_ms     INTEGER,
    elapsed_ms   INTEGER NOT NULL,
    outcome      TEXT,             -- solved, time, skipped, called, host; NULL while open
    PRIMARY KEY (room_id, round_number)
);
CREATE INDEX rounds_by_match ON rounds (match_id, round_number);

-- Outside mode tables, the whole room is table 1.
CREATE TABLE hands (
    room_id      INTEGER NOT NULL,
    round_number INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    cards        TEXT NOT NULL,    -- such as '3 3 8 8'
    solvable     INTEGER NOT NULL,
    dots         INTEGER NOT NULL, -- 1 to 3
    difficulty   INTEGER NOT NULL, -- 0 to 1000
    players      INTEGER NOT NULL, -- how many faced it
    PRIMARY KEY (room_id, round_number, table_number),
    FOREIGN KEY (room_id, round_number) REFERENCES rounds
) WITHOUT ROWID;

-- The key keeps each match's attempts together on disk, in the order in which they were made.
CREATE TABLE attempts (
    match_id     INTEGER NOT NULL REFERENCES matches,
    seq          INTEGER NOT NULL, -- grows within a room
    room_id      INTEGER NOT NULL REFERENCES rooms,
    round_number INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    seat_id      INTEGER REFERENCES seats,
    kind         TEXT NOT NULL,    -- submit, give_up, hint, claim, correction
    request_id   INTEGER NOT NULL, -- with a hash of the request's text, to know a resend
    digest       INTEGER NOT NULL,
    typed        TEXT,
    expr         TEXT,             -- printed afresh, if it is made of the dealt cards
    result       TEXT NOT NULL,    -- as in a verdict, or hint or correction
    value        TEXT,
    message      TEXT,             -- what the player was told
    slip         TEXT,
    method       INTEGER,          -- equal for right answers that are the same method
    bonus        INTEGER NOT NULL,
    points       INTEGER NOT NULL,
    elapsed_ms   INTEGER NOT NULL,
    made_at      INTEGER NOT NULL,
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
CREATE INDEX attempts_by_seat ON attempts (match_id, seat_id, round_number);
