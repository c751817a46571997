-- Written by tests/e2e/record-database.js, which says what was played. Never edit it.
-- The pupils are made up. Each token is replaced by its seat's number, and the host key by 0.
PRAGMA application_id = 1382114149;
PRAGMA user_version = 1;
PRAGMA journal_mode = wal;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    host_key    TEXT NOT NULL,
    needs_scrub INTEGER NOT NULL DEFAULT 0 -- rows were erased, and their bytes may linger
);
INSERT INTO server VALUES(1,'00000000000000000000000000000000',0);
CREATE TABLE rosters (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL
);
INSERT INTO rosters VALUES(1,'5A');
INSERT INTO rosters VALUES(2,'5B');
CREATE TABLE pupils (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    roster_id  INTEGER REFERENCES rosters,
    name       TEXT NOT NULL,
    school_id  TEXT,
    group_name TEXT,
    listed     INTEGER NOT NULL, -- 0 once a newer list has left the pupil out
    rating     INTEGER NOT NULL
);
INSERT INTO pupils VALUES(1,1,'Ada Byrne','001','Red',1,1278);
INSERT INTO pupils VALUES(2,1,'Bo Eck','002','Blue',1,1111);
INSERT INTO pupils VALUES(3,1,'Cy Li','003','Red',1,988);
INSERT INTO pupils VALUES(4,1,'Di O''Dea','004','Blue',1,955);
INSERT INTO pupils VALUES(5,1,'Eli Peña','005','Red',1,974);
INSERT INTO pupils VALUES(6,1,'Fay Novak','006','Blue',1,909);
INSERT INTO pupils VALUES(7,1,'Gus Adler','007','Red',0,951);
INSERT INTO pupils VALUES(8,1,'王小明','008','Blue',1,945);
INSERT INTO pupils VALUES(9,1,'Ivy Absent','009','Red',1,1000);
INSERT INTO pupils VALUES(10,1,'Hal Young',NULL,'Red',1,987);
INSERT INTO pupils VALUES(11,2,'Jo Marsh','B1','Red',1,1020);
INSERT INTO pupils VALUES(12,2,'Kit Rao','B2','Blue',1,965);
INSERT INTO pupils VALUES(13,2,'Lea Roth','B3','Red',1,1088);
INSERT INTO pupils VALUES(14,2,'Max Udo','B4','Blue',1,1019);
INSERT INTO pupils VALUES(15,2,'Nia Voss','B5','Red',1,966);
INSERT INTO pupils VALUES(16,2,'Oz Webb','B6','Blue',1,1026);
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
INSERT INTO rooms VALUES(1,'XZWW',NULL,replace('mode=everyone\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=6 6 6 6; 1 2 3 4; 3 3 8 8\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),1,8,23,64,1,0);
INSERT INTO rooms VALUES(2,'VZTT','Library',replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=6 6 6 6; 6 6 6 6; 1 2 3 4; 1 2 3 4\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=3\nseating=group\nstage_rounds=2\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),2,9,5,8,0,0);
INSERT INTO rooms VALUES(3,'VFTW','Club',replace('mode=everyone\nrounds=1\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=10\nhand_size=3\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=2 3 4\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),NULL,NULL,1,2,0,1);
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
INSERT INTO seats VALUES(1,1,1,'Ada Byrne','00000000000000000000000000000001','retired',0,1122);
INSERT INTO seats VALUES(2,1,2,'Bo Ek','00000000000000000000000000000002','retired',0,975);
INSERT INTO seats VALUES(3,1,3,'Cy Li','00000000000000000000000000000003','retired',0,929);
INSERT INTO seats VALUES(4,1,4,'Di O''Dea','00000000000000000000000000000004','retired',0,912);
INSERT INTO seats VALUES(5,1,5,'Eli Peña','00000000000000000000000000000005','retired',0,875);
INSERT INTO seats VALUES(6,1,6,'Fay Novak','00000000000000000000000000000006','retired',0,916);
INSERT INTO seats VALUES(7,1,7,'Gus Adler','00000000000000000000000000000007','retired',0,951);
INSERT INTO seats VALUES(8,1,8,'王小明','00000000000000000000000000000008','retired',0,950);
INSERT INTO seats VALUES(9,1,NULL,'=Sam, "Jr"','00000000000000000000000000000009','retired',0,1122);
INSERT INTO seats VALUES(10,1,1,'Ada Byrne','00000000000000000000000000000010','active',0,1278);
INSERT INTO seats VALUES(11,1,2,'Bo Eck','00000000000000000000000000000011','active',0,1111);
INSERT INTO seats VALUES(12,1,3,'Cy Li','00000000000000000000000000000012','active',0,988);
INSERT INTO seats VALUES(13,1,4,'Di O''Dea','00000000000000000000000000000013','removed',0,907);
INSERT INTO seats VALUES(14,1,5,'Eli Peña','00000000000000000000000000000014','released',0,925);
INSERT INTO seats VALUES(15,1,6,'Fay Novak','00000000000000000000000000000015','active',45,909);
INSERT INTO seats VALUES(16,1,8,'王小明','00000000000000000000000000000016','active',0,945);
INSERT INTO seats VALUES(17,1,10,'Hal Young','00000000000000000000000000000017','active',0,987);
INSERT INTO seats VALUES(18,2,11,'Jo Marsh','00000000000000000000000000000018','active',0,1020);
INSERT INTO seats VALUES(19,2,12,'Kit Rao','00000000000000000000000000000019','active',0,965);
INSERT INTO seats VALUES(20,2,13,'Lea Roth','00000000000000000000000000000020','active',0,1088);
INSERT INTO seats VALUES(21,2,14,'Max Udo','00000000000000000000000000000021','active',0,1019);
INSERT INTO seats VALUES(22,2,15,'Nia Voss','00000000000000000000000000000022','active',0,966);
INSERT INTO seats VALUES(23,2,16,'Oz Webb','00000000000000000000000000000023','active',0,1026);
INSERT INTO seats VALUES(24,3,NULL,'Pat','00000000000000000000000000000024','retired',0,1024);
INSERT INTO seats VALUES(25,3,NULL,'Pat B','00000000000000000000000000000025','retired',0,961);
CREATE TABLE matches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id     INTEGER REFERENCES rooms,
    roster_id   INTEGER REFERENCES rosters,
    mode        TEXT NOT NULL, -- everyone, race, tables
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    champion_id INTEGER REFERENCES seats
);
INSERT INTO matches VALUES(1,1,1,'everyone',1798217025048,1798217040166,NULL);
INSERT INTO matches VALUES(2,1,1,'race',1798217040501,1798217045532,NULL);
INSERT INTO matches VALUES(3,1,1,'race',1798217045926,1798217048139,NULL);
INSERT INTO matches VALUES(5,1,1,'tables',1798217050438,1798217055040,10);
INSERT INTO matches VALUES(6,2,2,'tables',1798217056351,1798217058773,NULL);
INSERT INTO matches VALUES(7,3,NULL,'everyone',1798217059508,1798217060509,NULL);
INSERT INTO matches VALUES(8,1,1,'everyone',1798217061400,NULL,NULL);
INSERT INTO matches VALUES(9,2,2,'tables',1798217064307,NULL,NULL);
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
INSERT INTO entrants VALUES(1,1,1,NULL,'Red',NULL,NULL);
INSERT INTO entrants VALUES(1,2,1,NULL,'Blue',NULL,NULL);
INSERT INTO entrants VALUES(1,3,1,NULL,'Red',NULL,NULL);
INSERT INTO entrants VALUES(1,4,1,NULL,'Blue',NULL,NULL);
INSERT INTO entrants VALUES(1,5,1,NULL,'Red',NULL,NULL);
INSERT INTO entrants VALUES(1,6,1,NULL,'Blue',NULL,NULL);
INSERT INTO entrants VALUES(1,7,1,NULL,'Red',NULL,NULL);
INSERT INTO entrants VALUES(1,8,4,NULL,'Blue',NULL,NULL);
INSERT INTO entrants VALUES(1,9,4,NULL,'Red',NULL,NULL);
INSERT INTO entrants VALUES(2,1,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,2,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,3,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,4,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,5,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,6,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,8,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,9,9,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(3,1,13,NULL,'Foxes',NULL,NULL);
INSERT INTO entrants VALUES(3,2,13,NULL,'Foxes',NULL,NULL);
INSERT INTO entrants VALUES(3,3,13,NULL,'Owls',NULL,NULL);
INSERT INTO entrants VALUES(3,4,13,NULL,'Foxes',NULL,NULL);
INSERT INTO entrants VALUES(3,5,13,NULL,'Owls',NULL,NULL);
INSERT INTO entrants VALUES(3,6,13,NULL,'Owls',NULL,NULL);
INSERT INTO entrants VALUES(3,8,13,NULL,'Owls',NULL,NULL);
INSERT INTO entrants VALUES(5,10,17,1,'Red','final',1);
INSERT INTO entrants VALUES(5,11,17,1,'Blue','final',2);
INSERT INTO entrants VALUES(5,12,17,NULL,'Red',NULL,NULL);
INSERT INTO entrants VALUES(5,13,17,NULL,'Blue','semifinal',1);
INSERT INTO entrants VALUES(5,14,17,NULL,'Red','semifinal',2);
INSERT INTO entrants VALUES(5,15,17,NULL,'Blue',NULL,NULL);
INSERT INTO entrants VALUES(5,16,17,NULL,'Blue',NULL,NULL);
INSERT INTO entrants VALUES(5,17,17,NULL,'Red',NULL,NULL);
INSERT INTO entrants VALUES(6,18,1,1,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,19,1,2,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,20,1,1,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,21,1,1,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,22,1,2,NULL,NULL,NULL);
INSERT INTO entrants VALUES(6,23,1,2,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,24,1,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(7,25,1,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,10,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,11,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,12,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,13,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,14,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,15,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,16,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(8,17,22,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,18,4,2,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,19,4,1,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,20,4,2,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,21,4,1,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,22,4,2,NULL,NULL,NULL);
INSERT INTO entrants VALUES(9,23,4,1,NULL,NULL,NULL);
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
INSERT INTO rounds VALUES(1,1,1,0,1,replace('mode=everyone\nrounds=6\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217025048,600000,757,'host');
INSERT INTO rounds VALUES(1,2,1,1,0,replace('mode=everyone\nrounds=6\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217025805,600000,4694,'host');
INSERT INTO rounds VALUES(1,3,1,2,0,replace('mode=everyone\nrounds=6\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217031118,600000,193,'called');
INSERT INTO rounds VALUES(1,4,1,2,0,replace('mode=everyone\nrounds=6\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217031317,600000,1647,'host');
INSERT INTO rounds VALUES(1,5,1,3,0,replace('mode=everyone\nrounds=6\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217032964,600000,1431,'skipped');
INSERT INTO rounds VALUES(1,6,1,4,0,replace('mode=everyone\nrounds=6\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217034396,600000,2617,'solved');
INSERT INTO rounds VALUES(1,7,1,5,0,replace('mode=everyone\nrounds=6\nseconds=2\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217037985,2000,2001,'time');
INSERT INTO rounds VALUES(1,8,1,6,0,replace('mode=everyone\nrounds=6\nseconds=2\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=2000\n','\n',char(10)),24,0,NULL,0,1798217039997,2000,169,'host');
INSERT INTO rounds VALUES(1,9,2,1,0,replace('mode=race\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=off\nhints=on\npreview=off\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=on\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217040501,600000,1099,'solved');
INSERT INTO rounds VALUES(1,10,2,2,0,replace('mode=race\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=off\nhints=on\npreview=off\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=on\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217041787,600000,308,'called');
INSERT INTO rounds VALUES(1,11,2,2,0,replace('mode=race\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=off\nhints=on\npreview=off\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=on\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217042096,600000,1706,'solved');
INSERT INTO rounds VALUES(1,12,2,3,0,replace('mode=race\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=off\nhints=on\npreview=off\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=on\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217044000,600000,920,'solved');
INSERT INTO rounds VALUES(1,13,3,1,0,replace('mode=race\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=rising\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=auto\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217045926,600000,192,'solved');
INSERT INTO rounds VALUES(1,14,3,2,0,replace('mode=race\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=rising\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=auto\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217046446,600000,1024,'skipped');
INSERT INTO rounds VALUES(1,15,3,3,0,replace('mode=race\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=rising\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=auto\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217047470,600000,378,'solved');
INSERT INTO rounds VALUES(1,17,5,1,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=0\n','\n',char(10)),24,1,'qualifying',0,1798217050438,600000,1202,'solved');
INSERT INTO rounds VALUES(1,18,5,2,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=0\n','\n',char(10)),24,2,'qualifying',0,1798217051881,600000,932,'solved');
INSERT INTO rounds VALUES(1,19,5,3,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=0\n','\n',char(10)),24,3,'semifinal',0,1798217053123,600000,650,'solved');
INSERT INTO rounds VALUES(1,20,5,4,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=0\n','\n',char(10)),24,4,'final',0,1798217054139,600000,352,'host');
INSERT INTO rounds VALUES(1,21,5,5,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=0\n','\n',char(10)),24,4,'final',1,1798217054492,600000,236,'solved');
INSERT INTO rounds VALUES(2,1,6,1,0,replace('mode=tables\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=3\nseating=rating\nstage_rounds=2\nladder=on\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,1,NULL,0,1798217056351,600000,394,'solved');
INSERT INTO rounds VALUES(2,2,6,2,0,replace('mode=tables\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=3\nseating=rating\nstage_rounds=2\nladder=on\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,1,NULL,0,1798217057068,600000,791,'solved');
INSERT INTO rounds VALUES(2,3,6,3,0,replace('mode=tables\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=3\nseating=rating\nstage_rounds=2\nladder=on\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,2,NULL,0,1798217058202,600000,571,'host');
INSERT INTO rounds VALUES(3,1,7,1,0,replace('mode=everyone\nrounds=1\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=10\nhand_size=3\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),10,0,NULL,0,1798217059508,600000,1001,'host');
INSERT INTO rounds VALUES(1,22,8,1,0,replace('mode=everyone\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217061400,600000,734,'host');
INSERT INTO rounds VALUES(1,23,8,2,0,replace('mode=everyone\nrounds=3\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=2\nseating=random\nstage_rounds=1\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798217062134,600000,0,NULL);
INSERT INTO rounds VALUES(2,4,9,1,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=3\nseating=group\nstage_rounds=2\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,1,NULL,0,1798217064307,600000,574,'solved');
INSERT INTO rounds VALUES(2,5,9,2,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=3\nseating=group\nstage_rounds=2\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,1,NULL,0,1798217065088,600000,0,NULL);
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
INSERT INTO hands VALUES(1,1,1,'2 4 6 2',1,1,92,7);
INSERT INTO hands VALUES(1,2,1,'1 2 3 4',1,1,168,7);
INSERT INTO hands VALUES(1,3,1,'1 1 1 1',0,3,1000,7);
INSERT INTO hands VALUES(1,4,1,'3 7 8 8',1,1,153,9);
INSERT INTO hands VALUES(1,5,1,'3 3 8 8',1,3,998,8);
INSERT INTO hands VALUES(1,6,1,'2 3 4 6',1,1,298,8);
INSERT INTO hands VALUES(1,7,1,'1 5 5 5',1,3,986,8);
INSERT INTO hands VALUES(1,8,1,'4 4 7 7',1,3,994,8);
INSERT INTO hands VALUES(1,9,1,'1 2 3 4',1,1,168,8);
INSERT INTO hands VALUES(1,10,1,'1 1 1 2',0,2,1000,8);
INSERT INTO hands VALUES(1,11,1,'6 6 6 6',1,1,169,8);
INSERT INTO hands VALUES(1,12,1,'2 2 4 8',1,2,341,8);
INSERT INTO hands VALUES(1,13,1,'3 1 8 2',1,1,192,7);
INSERT INTO hands VALUES(1,14,1,'3 7 1 7',1,2,541,7);
INSERT INTO hands VALUES(1,15,1,'2 5 2 8',1,3,967,7);
INSERT INTO hands VALUES(1,17,1,'2 9 7 3',1,3,937,2);
INSERT INTO hands VALUES(1,17,2,'2 7 7 2',1,3,698,2);
INSERT INTO hands VALUES(1,17,3,'6 9 4 7',1,3,971,2);
INSERT INTO hands VALUES(1,17,4,'2 5 8 3',1,3,912,2);
INSERT INTO hands VALUES(1,18,1,'6 7 9 1',1,3,736,2);
INSERT INTO hands VALUES(1,18,2,'6 6 8 5',1,3,846,2);
INSERT INTO hands VALUES(1,18,3,'1 4 5 8',1,3,669,2);
INSERT INTO hands VALUES(1,18,4,'4 4 8 9',1,3,876,2);
INSERT INTO hands VALUES(1,19,1,'5 7 7 5',1,1,214,2);
INSERT INTO hands VALUES(1,19,2,'1 2 5 8',1,1,195,2);
INSERT INTO hands VALUES(1,20,1,'8 8 8 1',1,1,241,2);
INSERT INTO hands VALUES(1,21,1,'9 3 5 4',1,2,638,2);
INSERT INTO hands VALUES(1,22,1,'6 6 6 6',1,1,169,8);
INSERT INTO hands VALUES(1,23,1,'1 2 3 4',1,1,168,8);
INSERT INTO hands VALUES(2,1,1,'3 4 3 9',1,2,449,3);
INSERT INTO hands VALUES(2,1,2,'2 9 3 9',1,2,627,3);
INSERT INTO hands VALUES(2,2,1,'1 2 8 9',1,2,581,3);
INSERT INTO hands VALUES(2,2,2,'2 6 3 5',1,2,404,3);
INSERT INTO hands VALUES(2,3,1,'1 3 3 6',1,2,489,3);
INSERT INTO hands VALUES(2,3,2,'9 6 6 8',1,2,579,3);
INSERT INTO hands VALUES(2,4,1,'6 6 6 6',1,1,169,3);
INSERT INTO hands VALUES(2,4,2,'6 6 6 6',1,1,169,3);
INSERT INTO hands VALUES(2,5,1,'1 2 3 4',1,1,168,3);
INSERT INTO hands VALUES(2,5,2,'1 2 3 4',1,1,168,3);
INSERT INTO hands VALUES(3,1,1,'2 3 4',1,1,325,3);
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
INSERT INTO attempts VALUES(1,1,1,1,1,2,'submit',1,-5197412937709704950,'((2+4)*(6-2))','(2+4)*(6-2)','correct','24','That makes 24!',NULL,1612213543669435938,0,0,204,1798217025252);
INSERT INTO attempts VALUES(1,2,1,1,1,1,'submit',1,-5197412937709704950,'((2+4)*(6-2))','(2+4)*(6-2)','correct','24','That makes 24!',NULL,1612213543669435938,0,0,522,1798217025570);
INSERT INTO attempts VALUES(1,3,1,2,1,1,'submit',2,7504977892915594393,'1*2*3*4','1*2*3*4','correct','24','That makes 24!',NULL,7770909187073213930,0,130,313,1798217026118);
INSERT INTO attempts VALUES(1,4,1,2,1,1,'submit',3,6882250495578843230,'(1+2+3)*4','(1+2+3)*4','correct','24','Another method. Well done!',NULL,2324942776826991534,1,10,531,1798217026336);
INSERT INTO attempts VALUES(1,5,1,2,1,1,'submit',4,-8867637878592975863,'4*3*2*1',NULL,'already_solved',NULL,'You have found that method already. Try a different one',NULL,NULL,0,0,808,1798217026613);
INSERT INTO attempts VALUES(1,6,1,2,1,2,'submit',2,7707345455123017621,'1+2+3*4','1+2+3*4','wrong_value','15','That makes 15. Brackets would change it: think about which step comes first','brackets',NULL,0,0,1144,1798217026949);
INSERT INTO attempts VALUES(1,7,1,2,1,2,'submit',3,1969799683051574092,'4 × (3+2+1)','4*(3+2+1)','correct','24','That makes 24!',NULL,2324942776826991534,0,129,1451,1798217027256);
INSERT INTO attempts VALUES(1,8,1,2,1,3,'submit',1,7590938222043389840,'=1+',NULL,'invalid',NULL,'Write it all as one calculation, with just the result on the other side of =',NULL,NULL,0,0,1722,1798217027527);
INSERT INTO attempts VALUES(1,9,1,2,1,3,'submit',2,-8477384378250967941,'1+2+3',NULL,'wrong_cards',NULL,'You haven''t used the 4','card_missing',NULL,0,0,2064,1798217027869);
INSERT INTO attempts VALUES(1,10,1,2,1,3,'submit',3,7907786473019077603,'4/(3-2-1)','4/(3-2-1)','div_zero',NULL,'You can''t divide by zero','div_zero',NULL,0,0,2383,1798217028188);
INSERT INTO attempts VALUES(1,11,1,2,1,3,'submit',4,-5021162059318547586,'12+3*4',NULL,'wrong_cards',NULL,'You can''t join cards to make 12. You haven''t used: 1, 2','cards_joined',NULL,0,0,2659,1798217028464);
INSERT INTO attempts VALUES(1,12,1,2,1,3,'submit',5,-3204936778767915705,'1*2*3*4*4',NULL,'wrong_cards',NULL,'You used the 4 too many times','card_twice',NULL,0,0,2825,1798217028630);
INSERT INTO attempts VALUES(1,13,1,2,1,4,'hint',0,3150854399048503652,NULL,NULL,'hint',NULL,'Keep the 4 for last, and try to make 6 from the rest',NULL,NULL,0,-20,2987,1798217028792);
INSERT INTO attempts VALUES(1,14,1,2,1,4,'hint',0,7136444409453207695,NULL,NULL,'hint',NULL,'1+3 is a good start. Next, try 4+2',NULL,NULL,0,-20,3283,1798217029088);
INSERT INTO attempts VALUES(1,15,1,2,1,4,'submit',3,-3165920501343336176,'(4*(3+(1+2)))','4*(3+(1+2))','correct','24','That makes 24!',NULL,2324942776826991534,0,128,3457,1798217029262);
INSERT INTO attempts VALUES(1,16,1,2,1,7,'submit',1,-3165920501343336176,'(4*(3+(1+2)))','4*(3+(1+2))','correct','24','That makes 24!',NULL,2324942776826991534,0,127,3772,1798217029577);
INSERT INTO attempts VALUES(1,17,1,2,1,5,'give_up',0,0,NULL,NULL,'keep_trying',NULL,'It can be done. Keep trying!',NULL,NULL,0,-20,4010,1798217029815);
INSERT INTO attempts VALUES(1,18,1,2,1,5,'submit',2,7504977892915594393,'1*2*3*4',NULL,'too_late',NULL,'Too late: that round is closed',NULL,NULL,0,0,4694,1798217030829);
INSERT INTO attempts VALUES(1,19,1,3,1,3,'give_up',0,0,NULL,NULL,'unsolvable',NULL,'Well spotted: this hand can''t be solved',NULL,NULL,0,100,193,1798217031311);
INSERT INTO attempts VALUES(1,20,1,4,1,5,'submit',3,-2703865723975838372,'3+7+8+8','3+7+8+8','wrong_value','26','That makes 26. So close!','near_miss',NULL,0,0,188,1798217031505);
INSERT INTO attempts VALUES(1,21,1,4,1,1,'submit',5,1482670702379179753,'((3*8)*(8-7))','(3*8)*(8-7)','correct','24','That makes 24!',NULL,-637492288373228582,0,130,481,1798217031798);
INSERT INTO attempts VALUES(1,22,1,4,1,8,'submit',1,1482670702379179753,'((3*8)*(8-7))','(3*8)*(8-7)','correct','24','That makes 24!',NULL,-637492288373228582,0,129,816,1798217032133);
INSERT INTO attempts VALUES(1,23,1,4,1,6,'submit',1,1482670702379179753,'((3*8)*(8-7))','(3*8)*(8-7)','correct','24','That makes 24!',NULL,-637492288373228582,0,128,1128,1798217032445);
INSERT INTO attempts VALUES(1,24,1,4,1,9,'submit',1,1482670702379179753,'((3*8)*(8-7))','(3*8)*(8-7)','correct','24','That makes 24!',NULL,-637492288373228582,0,127,1299,1798217032616);
INSERT INTO attempts VALUES(1,25,1,6,1,5,'correction',0,0,NULL,NULL,'correction',NULL,NULL,NULL,NULL,0,100,337,1798217034733);
INSERT INTO attempts VALUES(1,26,1,6,1,1,'correction',0,0,NULL,NULL,'correction',NULL,NULL,NULL,NULL,0,-10,662,1798217035058);
INSERT INTO attempts VALUES(1,27,1,6,1,2,'submit',5,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,130,905,1798217035301);
INSERT INTO attempts VALUES(1,28,1,6,1,3,'submit',8,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,129,1188,1798217035584);
INSERT INTO attempts VALUES(1,29,1,6,1,4,'submit',5,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,128,1354,1798217035750);
INSERT INTO attempts VALUES(1,30,1,6,1,1,'submit',7,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,127,1705,1798217036101);
INSERT INTO attempts VALUES(1,31,1,6,1,5,'submit',5,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,126,1904,1798217036300);
INSERT INTO attempts VALUES(1,32,1,6,1,8,'submit',2,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,125,2128,1798217036524);
INSERT INTO attempts VALUES(1,33,1,6,1,9,'submit',2,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,124,2338,1798217036734);
INSERT INTO attempts VALUES(1,34,1,6,1,6,'submit',2,-7336317896873445799,'((2+4)+(3*6))','(2+4)+(3*6)','correct','24','That makes 24!',NULL,5929733412935400087,0,123,2617,1798217037013);
INSERT INTO attempts VALUES(1,35,1,7,1,2,'submit',6,-4629233653246627313,'5*5-1/5','5*5-1/5','wrong_value','124/5','That makes 124/5. Brackets would change it: think about which step comes first','brackets',NULL,0,0,317,1798217038303);
INSERT INTO attempts VALUES(1,36,1,7,1,1,'submit',8,4534957049624740094,'(5*(5-(1/5)))','5*(5-(1/5))','correct','24','That makes 24!',NULL,-3703453861985961559,0,130,611,1798217038596);
INSERT INTO attempts VALUES(2,37,1,9,1,2,'claim',0,0,'3*7',NULL,'claim_failed',NULL,'That step doesn''t make 24',NULL,NULL,0,-20,459,1798217040960);
INSERT INTO attempts VALUES(2,38,1,9,1,3,'submit',11,-2033972532960554587,'(1+3)*(2+4)','(1+3)*(2+4)','correct','24','That makes 24!',NULL,6196675562160119375,0,100,1099,1798217041600);
INSERT INTO attempts VALUES(2,39,1,10,1,4,'give_up',0,0,NULL,NULL,'unsolvable',NULL,'Well spotted: this hand can''t be solved',NULL,NULL,0,100,308,1798217042095);
INSERT INTO attempts VALUES(2,40,1,11,1,1,'submit',11,-1608920088231406428,'6+6+6+6','6+6+6+6','wrong_ending','24','That doesn''t end with the step that you named',NULL,NULL,0,-20,763,1798217042859);
INSERT INTO attempts VALUES(2,41,1,11,1,9,'submit',5,-1608920088231406428,'6+6+6+6','6+6+6+6','correct','24','That makes 24!',NULL,5376060511620610220,0,100,1706,1798217043802);
INSERT INTO attempts VALUES(2,42,1,12,1,9,'submit',8,1509068736988877120,'2*2*4+8','2*2*4+8','correct','24','That makes 24!',NULL,8531456633559568068,0,100,920,1798217044920);
INSERT INTO attempts VALUES(3,43,1,13,1,1,'submit',12,-2958838910946208100,'((3+1)*(8-2))','(3+1)*(8-2)','correct','24','That makes 24!',NULL,1397775332204647566,0,100,192,1798217046118);
INSERT INTO attempts VALUES(3,44,1,13,1,2,'submit',9,-2958838910946208100,'((3+1)*(8-2))',NULL,'too_late',NULL,'Too late: that round is closed',NULL,NULL,0,0,192,1798217046277);
INSERT INTO attempts VALUES(3,45,1,15,1,2,'hint',0,9140274550663121590,NULL,NULL,'hint',NULL,'Keep the 2 for last, and try to make 26 from the rest',NULL,NULL,0,-10,201,1798217047671);
INSERT INTO attempts VALUES(3,46,1,15,1,2,'submit',12,-4207519088063928369,'((2*(5+8))-2)','(2*(5+8))-2','correct','24','That makes 24!',NULL,-3025590290505625204,0,100,378,1798217047848);
INSERT INTO attempts VALUES(5,48,1,17,4,17,'submit',1,8016060764327602394,'2-5-8-3','2-5-8-3','wrong_value','-14','That makes -14','wrong_value',NULL,0,0,304,1798217050742);
INSERT INTO attempts VALUES(5,49,1,17,2,10,'submit',1,-5998645826194731912,'(2*(7-(2-7)))','2*(7-(2-7))','correct','24','That makes 24!',NULL,1730092410089179711,0,3,527,1798217050966);
INSERT INTO attempts VALUES(5,50,1,17,3,11,'submit',1,7721787598369791646,'((6/4)*(9+7))','(6/4)*(9+7)','correct','24','That makes 24!',NULL,-885562783478879649,0,3,735,1798217051174);
INSERT INTO attempts VALUES(5,51,1,17,4,12,'submit',1,-8140759523339438568,'((2*8)+(5+3))','(2*8)+(5+3)','correct','24','That makes 24!',NULL,8509742497001000137,0,3,1014,1798217051452);
INSERT INTO attempts VALUES(5,52,1,17,1,14,'submit',1,-4121651421231130615,'(9-(3*(2-7)))','9-(3*(2-7))','correct','24','That makes 24!',NULL,9201048905653503866,0,3,1202,1798217051640);
INSERT INTO attempts VALUES(5,53,1,18,2,10,'submit',2,5825317565256881399,'(6+(6*(8-5)))','6+(6*(8-5))','correct','24','That makes 24!',NULL,2505513128671936025,0,3,198,1798217052079);
INSERT INTO attempts VALUES(5,54,1,18,4,11,'submit',2,-7364509439416180679,'((4*9)-(4+8))','(4*9)-(4+8)','correct','24','That makes 24!',NULL,-4095053150221483684,0,3,383,1798217052264);
INSERT INTO attempts VALUES(5,55,1,18,1,13,'submit',1,-9023352026745258817,'((7+1)*(9-6))','(7+1)*(9-6)','correct','24','That makes 24!',NULL,-4741779605375335250,0,3,673,1798217052554);
INSERT INTO attempts VALUES(5,56,1,18,3,14,'submit',2,-7572803511140989696,'((1+5)*(8-4))','(1+5)*(8-4)','correct','24','That makes 24!',NULL,6009715462763983881,0,3,932,1798217052813);
INSERT INTO attempts VALUES(5,57,1,19,1,10,'submit',3,1199513471603260581,'((5+7)+(7+5))','(5+7)+(7+5)','correct','24','That makes 24!',NULL,4244529246239131548,0,1,366,1798217053490);
INSERT INTO attempts VALUES(5,58,1,19,2,11,'submit',3,2574768602253046667,'(8*(5-(1*2)))','8*(5-(1*2))','correct','24','That makes 24!',NULL,1330041816372964759,0,1,650,1798217053773);
INSERT INTO attempts VALUES(5,59,1,21,1,10,'submit',4,-3633492240993691125,'(3*(4+(9-5)))','3*(4+(9-5))','correct','24','That makes 24!',NULL,5606535769567254978,0,2,236,1798217054727);
INSERT INTO attempts VALUES(6,1,2,1,1,18,'submit',1,-8185472286480405873,'(3*(9+(3-4)))','3*(9+(3-4))','correct','24','That makes 24!',NULL,-9032308026302517155,0,2,173,1798217056524);
INSERT INTO attempts VALUES(6,2,2,1,2,21,'submit',1,-7356194569843988591,'((3*(2+9))-9)','(3*(2+9))-9','correct','24','That makes 24!',NULL,2030798908301414234,0,2,394,1798217056745);
INSERT INTO attempts VALUES(6,3,2,2,2,23,'hint',0,-233506594283486024,NULL,NULL,'hint',NULL,'Keep the 6 for last, and try to make 4 from the rest',NULL,NULL,0,-1,164,1798217057232);
INSERT INTO attempts VALUES(6,4,2,2,2,23,'submit',2,2677170870991157411,'((2*6)*(5-3))','(2*6)*(5-3)','correct','24','That makes 24!',NULL,-1504684805074789784,0,2,501,1798217057569);
INSERT INTO attempts VALUES(6,5,2,2,1,20,'submit',1,-7249972421504997634,'((8*9)/(1+2))','(8*9)/(1+2)','correct','24','That makes 24!',NULL,-2099071485031374983,0,2,791,1798217057859);
INSERT INTO attempts VALUES(6,6,2,3,1,20,'submit',2,7548853483501978013,'(3*(6-(1-3)))','3*(6-(1-3))','correct','24','That makes 24!',NULL,-940897018037105679,0,2,291,1798217058493);
INSERT INTO attempts VALUES(7,2,3,1,1,24,'submit',1,-7727385847211089285,'3*4-2','3*4-2','correct','10','That makes 10!',NULL,5580379845682486499,0,129,493,1798217060001);
INSERT INTO attempts VALUES(8,60,1,22,1,11,'submit',4,-114079006613033591,'((6+6)+(6+6))','(6+6)+(6+6)','correct','24','That makes 24!',NULL,5376060511620610220,0,130,161,1798217061561);
INSERT INTO attempts VALUES(8,61,1,22,1,10,'submit',5,-114079006613033591,'((6+6)+(6+6))','(6+6)+(6+6)','correct','24','That makes 24!',NULL,5376060511620610220,0,129,377,1798217061777);
INSERT INTO attempts VALUES(8,62,1,23,1,10,'submit',1000,7504977892915594393,'1*2*3*4','1*2*3*4','correct','24','That makes 24!',NULL,7770909187073213930,0,130,371,1798217062505);
INSERT INTO attempts VALUES(8,63,1,23,1,11,'submit',5,7706353695634560524,'1+2+3+4','1+2+3+4','wrong_value','10','That makes 10. You are just one sign away','operator',NULL,0,0,695,1798217062829);
INSERT INTO attempts VALUES(8,64,1,23,1,12,'hint',0,3150854399048503652,NULL,NULL,'hint',NULL,'Keep the 4 for last, and try to make 6 from the rest',NULL,NULL,0,-10,878,1798217063012);
INSERT INTO attempts VALUES(9,7,2,4,2,18,'submit',2,-114079006613033591,'((6+6)+(6+6))','(6+6)+(6+6)','correct','24','That makes 24!',NULL,5376060511620610220,0,1,299,1798217064606);
INSERT INTO attempts VALUES(9,8,2,4,1,19,'submit',1,-114079006613033591,'((6+6)+(6+6))','(6+6)+(6+6)','correct','24','That makes 24!',NULL,5376060511620610220,0,1,574,1798217064881);
INSERT INTO attempts VALUES(9,9,2,5,2,18,'submit',3,-3165920501343336176,'(4*(3+(1+2)))','4*(3+(1+2))','correct','24','That makes 24!',NULL,2324942776826991534,0,1,323,1798217065411);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',3);
INSERT INTO sqlite_sequence VALUES('rosters',2);
INSERT INTO sqlite_sequence VALUES('pupils',16);
INSERT INTO sqlite_sequence VALUES('seats',26);
INSERT INTO sqlite_sequence VALUES('matches',9);
CREATE INDEX seats_by_pupil ON seats (pupil_id);
CREATE INDEX entrants_by_seat ON entrants (seat_id);
CREATE INDEX rounds_by_match ON rounds (match_id, round_number);
CREATE INDEX attempts_by_seat ON attempts (match_id, seat_id, round_number);
COMMIT;
