-- Version 4: saved games, archived classes, short names and restores.

ALTER TABLE rosters ADD archived INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rosters ADD short_names INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rosters ADD last_game TEXT; -- the settings that its latest match began with
ALTER TABLE pupils ADD shown_as TEXT;   -- the teacher's choice of a short name

CREATE INDEX matches_by_roster ON matches (roster_id);
UPDATE rosters SET last_game = (
    SELECT settings FROM rounds
    WHERE match_id = (SELECT max(id) FROM matches WHERE roster_id = rosters.id)
    ORDER BY round_number LIMIT 1);

CREATE TABLE games (
    title    TEXT PRIMARY KEY,
    settings TEXT NOT NULL
);

-- While a scrub is due: results from before this date have been deleted.
ALTER TABLE server ADD erased_before INTEGER NOT NULL DEFAULT 0;

-- A row for the database's beginning, and one for each restore, with the highest numbers in use
-- then. After a restore the same numbers go to new rows, so a number means the same in two files
-- only up to the first branch that one of them lacks.
CREATE TABLE branches (
    mark        TEXT NOT NULL UNIQUE, -- random; in the first row, the first host key
    last_roster INTEGER NOT NULL DEFAULT 0,
    last_pupil  INTEGER NOT NULL DEFAULT 0,
    last_seat   INTEGER NOT NULL DEFAULT 0,
    last_match  INTEGER NOT NULL DEFAULT 0
);
