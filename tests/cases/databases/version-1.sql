-- A database of schema version 1, which every later version must open whole. Never edit it: a new
-- version adds a file of its own.
--
-- It is the sqlite3 shell's .dump after scripted players played a server that was then killed, with
-- the host key and the tokens replaced by plain numbers. The pupils are made up.
--   match 1  everyone: practice, teams, slips, a hint, a bonus, a called decoy, a correction
--   match 2  a race under the buzzer rule
--   match 3  after a new lesson: a knockout at tables, with teams
--   match 4  in a second room, since closed
--   match 5  still running, with a removed seat, a released seat and a locked room
PRAGMA application_id = 1382114149;
PRAGMA user_version = 1;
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
INSERT INTO rosters VALUES(1,'5B');
CREATE TABLE pupils (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    roster_id  INTEGER REFERENCES rosters,
    name       TEXT NOT NULL,
    school_id  TEXT,
    group_name TEXT,
    listed     INTEGER NOT NULL, -- 0 once a newer list has left the pupil out
    rating     INTEGER NOT NULL
);
INSERT INTO pupils VALUES(1,1,'Zoë Müller','001','Red',1,1168);
INSERT INTO pupils VALUES(2,1,'Bo Li','002','Blue',1,1002);
INSERT INTO pupils VALUES(3,1,'Siobhán O''Neil','003','Red',1,1058);
INSERT INTO pupils VALUES(4,1,'李波','004','Blue',1,954);
INSERT INTO pupils VALUES(5,1,'Ana Ruiz','005','Red',1,960);
INSERT INTO pupils VALUES(6,1,'Old Entry',NULL,NULL,0,1000);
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
INSERT INTO rooms VALUES(1,'CJMX',NULL,replace('mode=everyone\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=2\nseating=rating\nstage_rounds=1\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),1,5,10,42,1,0);
INSERT INTO rooms VALUES(2,'HXZR','Library',replace('mode=everyone\nrounds=10\nseconds=60\nauto_next=on\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),NULL,NULL,1,1,0,1);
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
INSERT INTO seats VALUES(1,1,1,'Zoë Müller','00000000000000000000000000000001','retired',0,1002);
INSERT INTO seats VALUES(2,1,2,'Bo Li','00000000000000000000000000000002','retired',0,1066);
INSERT INTO seats VALUES(3,1,3,'Siobhán O''Neil','00000000000000000000000000000003','retired',0,942);
INSERT INTO seats VALUES(4,1,4,'李波','00000000000000000000000000000004','retired',0,942);
INSERT INTO seats VALUES(5,1,5,'Ana Ruiz','00000000000000000000000000000005','retired',0,942);
INSERT INTO seats VALUES(6,1,NULL,'=1+1','00000000000000000000000000000006','retired',0,942);
INSERT INTO seats VALUES(7,1,1,'Zoë Müller','00000000000000000000000000000007','active',0,1168);
INSERT INTO seats VALUES(8,1,2,'Bo Li','00000000000000000000000000000008','active',0,1002);
INSERT INTO seats VALUES(9,1,3,'Siobhán O''Neil','00000000000000000000000000000009','active',0,1058);
INSERT INTO seats VALUES(10,1,4,'李波','00000000000000000000000000000010','active',30,954);
INSERT INTO seats VALUES(11,1,5,'Ana Ruiz','00000000000000000000000000000011','released',0,960);
INSERT INTO seats VALUES(12,1,NULL,'=1+1','00000000000000000000000000000012','removed',0,942);
INSERT INTO seats VALUES(13,2,NULL,'Visitor','00000000000000000000000000000013','retired',0,1062);
CREATE TABLE matches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id     INTEGER REFERENCES rooms,
    roster_id   INTEGER REFERENCES rosters,
    mode        TEXT NOT NULL, -- everyone, race, tables
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    champion_id INTEGER REFERENCES seats
);
INSERT INTO matches VALUES(1,1,1,'everyone',1798187662258,1798187662513,NULL);
INSERT INTO matches VALUES(2,1,1,'race',1798187662759,1798187662809,NULL);
INSERT INTO matches VALUES(3,1,1,'tables',1798187663157,1798187663465,7);
INSERT INTO matches VALUES(4,2,NULL,'everyone',1798187663703,1798187663920,NULL);
INSERT INTO matches VALUES(5,1,1,'everyone',1798187663949,NULL,NULL);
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
INSERT INTO entrants VALUES(2,1,5,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,2,5,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,3,5,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,4,5,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,5,5,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(2,6,5,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(3,7,6,1,'Owls','final',1);
INSERT INTO entrants VALUES(3,8,6,NULL,'Foxes',NULL,NULL);
INSERT INTO entrants VALUES(3,9,6,1,'Foxes','final',2);
INSERT INTO entrants VALUES(3,10,6,NULL,'Owls','semifinal',2);
INSERT INTO entrants VALUES(3,11,6,NULL,'Foxes','semifinal',1);
INSERT INTO entrants VALUES(3,12,6,NULL,'Owls',NULL,NULL);
INSERT INTO entrants VALUES(4,13,1,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(5,7,10,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(5,8,10,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(5,9,10,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(5,10,10,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(5,11,10,NULL,NULL,NULL,NULL);
INSERT INTO entrants VALUES(5,12,10,NULL,NULL,NULL,NULL);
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
INSERT INTO rounds VALUES(1,1,1,0,1,replace('mode=everyone\nrounds=10\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=500\n','\n',char(10)),24,0,NULL,0,1798187662258,600000,48,'host');
INSERT INTO rounds VALUES(1,2,1,1,0,replace('mode=everyone\nrounds=10\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=500\n','\n',char(10)),24,0,NULL,0,1798187662307,600000,112,'host');
INSERT INTO rounds VALUES(1,3,1,2,0,replace('mode=everyone\nrounds=10\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=500\n','\n',char(10)),24,0,NULL,0,1798187662447,600000,27,'called');
INSERT INTO rounds VALUES(1,4,1,2,0,replace('mode=everyone\nrounds=10\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=on\nhands=\npractice=on\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=groups\nteam_count=2\ngoal=500\n','\n',char(10)),24,0,NULL,0,1798187662487,600000,26,'host');
INSERT INTO rounds VALUES(1,5,2,1,0,replace('mode=race\nrounds=10\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=off\nbonus=off\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=on\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798187662759,600000,35,'solved');
INSERT INTO rounds VALUES(1,6,3,1,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=rating\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=auto\nteam_count=2\ngoal=0\n','\n',char(10)),24,1,'qualifying',0,1798187663157,600000,39,'solved');
INSERT INTO rounds VALUES(1,7,3,2,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=rating\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=auto\nteam_count=2\ngoal=0\n','\n',char(10)),24,2,'qualifying',0,1798187663236,600000,54,'solved');
INSERT INTO rounds VALUES(1,8,3,3,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=rating\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=auto\nteam_count=2\ngoal=0\n','\n',char(10)),24,3,'semifinal',0,1798187663356,600000,39,'solved');
INSERT INTO rounds VALUES(1,9,3,4,0,replace('mode=tables\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=off\nleaderboard=on\ntable_size=2\nseating=rating\nstage_rounds=1\nladder=off\nknockout=on\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=auto\nteam_count=2\ngoal=0\n','\n',char(10)),24,4,'final',0,1798187663424,600000,14,'solved');
INSERT INTO rounds VALUES(2,1,4,1,0,replace('mode=everyone\nrounds=10\nseconds=60\nauto_next=on\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=4\nseating=random\nstage_rounds=5\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798187663703,60000,4,'solved');
INSERT INTO rounds VALUES(1,10,5,1,0,replace('mode=everyone\nrounds=2\nseconds=600\nauto_next=off\nreveal_seconds=8\ntarget=24\nhand_size=4\ncard_min=1\ncard_max=9\ndifficulty=mixed\nfractions=off\ndecoys=off\nhands=\npractice=off\nhints=on\npreview=on\nbonus=on\nleaderboard=on\ntable_size=2\nseating=rating\nstage_rounds=1\nladder=off\nknockout=off\nbuzzer=off\nclaim_seconds=3\nfinish_seconds=15\nteams=off\nteam_count=2\ngoal=0\n','\n',char(10)),24,0,NULL,0,1798187663949,600000,0,NULL);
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
INSERT INTO hands VALUES(1,1,1,'1 9 3 8',1,1,305,6);
INSERT INTO hands VALUES(1,2,1,'1 2 3 4',1,1,168,6);
INSERT INTO hands VALUES(1,3,1,'1 1 1 1',0,1,1000,6);
INSERT INTO hands VALUES(1,4,1,'6 3 9 9',1,1,264,6);
INSERT INTO hands VALUES(1,5,1,'2 3 4 4',1,2,436,6);
INSERT INTO hands VALUES(1,6,1,'4 6 3 3',1,1,107,2);
INSERT INTO hands VALUES(1,6,2,'8 8 1 8',1,1,241,2);
INSERT INTO hands VALUES(1,6,3,'3 2 6 2',1,1,325,2);
INSERT INTO hands VALUES(1,7,1,'6 6 4 6',1,1,43,2);
INSERT INTO hands VALUES(1,7,2,'4 8 4 5',1,1,324,2);
INSERT INTO hands VALUES(1,7,3,'1 9 9 6',1,1,249,2);
INSERT INTO hands VALUES(1,8,1,'9 2 2 2',1,3,893,2);
INSERT INTO hands VALUES(1,8,2,'5 5 8 6',1,3,736,2);
INSERT INTO hands VALUES(1,9,1,'9 1 9 7',1,2,372,2);
INSERT INTO hands VALUES(1,10,1,'3 3 8 8',1,3,998,6);
INSERT INTO hands VALUES(2,1,1,'3 3 8 8',1,3,998,1);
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
INSERT INTO attempts VALUES(1,1,1,1,1,1,'submit',1,-238186355430027459,'((1*9)/(3/8))','(1*9)/(3/8)','correct','24','That makes 24!',NULL,-2439995418683084940,0,0,26,1798187662284);
INSERT INTO attempts VALUES(1,2,1,2,1,2,'submit',1,7707345455123017621,'1+2+3*4','1+2+3*4','wrong_value','15','That makes 15. Brackets would change it: think about which step comes first','brackets',NULL,0,0,22,1798187662329);
INSERT INTO attempts VALUES(1,3,1,2,1,3,'submit',1,7707345455123017621,'1+2+3*4','1+2+3*4','wrong_value','15','That makes 15. Brackets would change it: think about which step comes first','brackets',NULL,0,0,36,1798187662342);
INSERT INTO attempts VALUES(1,4,1,2,1,1,'submit',2,6202403450025738727,'1×2×3×4','1*2*3*4','correct','24','That makes 24!',NULL,7770909187073213930,0,130,41,1798187662348);
INSERT INTO attempts VALUES(1,5,1,2,1,1,'submit',3,8624875025079249948,'(1+2+3)4','(1+2+3)*4','correct','24','Another method. Well done!',NULL,2324942776826991534,1,10,50,1798187662356);
INSERT INTO attempts VALUES(1,6,1,2,1,1,'submit',4,-8867637878592975863,'4*3*2*1',NULL,'already_solved',NULL,'You have found that method already. Try a different one',NULL,NULL,0,0,67,1798187662373);
INSERT INTO attempts VALUES(1,7,1,2,1,2,'submit',2,-8867637878592975863,'4*3*2*1','4*3*2*1','correct','24','That makes 24!',NULL,7770909187073213930,0,129,76,1798187662383);
INSERT INTO attempts VALUES(1,8,1,2,1,6,'submit',1,-6615550055289275125,'hello',NULL,'invalid',NULL,'You can''t use "h". Use your cards, + - * / and brackets',NULL,NULL,0,0,80,1798187662387);
INSERT INTO attempts VALUES(1,9,1,2,1,6,'submit',2,2258174717725522262,'12*2',NULL,'wrong_cards',NULL,'12 isn''t one of your cards, and you haven''t used: 1, 3, 4','card_extra',NULL,0,0,92,1798187662399);
INSERT INTO attempts VALUES(1,10,1,2,1,4,'hint',0,3150854399048503652,NULL,NULL,'hint',NULL,'Keep the 4 for last, and try to make 6 from the rest',NULL,NULL,0,-20,101,1798187662407);
INSERT INTO attempts VALUES(1,11,1,2,1,5,'give_up',0,0,NULL,NULL,'keep_trying',NULL,'It can be done. Keep trying!',NULL,NULL,0,-20,110,1798187662417);
INSERT INTO attempts VALUES(1,12,1,2,1,3,'submit',2,7504977892915594393,'1*2*3*4',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,112,1798187662435);
INSERT INTO attempts VALUES(1,13,1,3,1,5,'submit',2,25497832957831523,'1/(1-1)+1','1/(1-1)+1','div_zero',NULL,'You can''t divide by zero','div_zero',NULL,0,0,20,1798187662468);
INSERT INTO attempts VALUES(1,14,1,3,1,3,'give_up',0,0,NULL,NULL,'unsolvable',NULL,'Well spotted: this hand can''t be solved',NULL,NULL,0,100,27,1798187662475);
INSERT INTO attempts VALUES(1,15,1,4,1,6,'correction',0,0,NULL,NULL,'correction',NULL,NULL,NULL,NULL,0,-7,0,1798187662487);
INSERT INTO attempts VALUES(2,16,1,5,1,1,'claim',0,0,'5*5',NULL,'claim_failed',NULL,'That step doesn''t make 24',NULL,NULL,0,-20,20,1798187662778);
INSERT INTO attempts VALUES(2,17,1,5,1,2,'submit',6,-7291151727640893318,'(4*4/2)*3','(4*4/2)*3','correct','24','That makes 24!',NULL,7615520250208973915,0,100,35,1798187662793);
INSERT INTO attempts VALUES(3,18,1,6,1,7,'submit',1,1567941195155870164,'((4*6)+(3-3))','(4*6)+(3-3)','correct','24','That makes 24!',NULL,-2049084469166411821,0,1,23,1798187663180);
INSERT INTO attempts VALUES(3,19,1,6,1,8,'submit',1,1567941195155870164,'((4*6)+(3-3))',NULL,'too_late',NULL,'Someone else got there first',NULL,NULL,0,0,30,1798187663187);
INSERT INTO attempts VALUES(3,20,1,6,2,9,'submit',1,-7492011311782423249,'((8+8)+(1*8))','(8+8)+(1*8)','correct','24','That makes 24!',NULL,-8838300301933316270,0,1,31,1798187663188);
INSERT INTO attempts VALUES(3,21,1,6,3,10,'submit',1,-3868471486068222898,'((3*2)*(6-2))','(3*2)*(6-2)','correct','24','That makes 24!',NULL,1484993450234023865,0,1,39,1798187663195);
INSERT INTO attempts VALUES(3,22,1,6,3,11,'submit',1,-3868471486068222898,'((3*2)*(6-2))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,39,1798187663200);
INSERT INTO attempts VALUES(3,23,1,6,2,12,'submit',1,-7492011311782423249,'((8+8)+(1*8))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,39,1798187663219);
INSERT INTO attempts VALUES(3,24,1,7,1,7,'submit',2,99734419047752194,'((6+6)*(6-4))','(6+6)*(6-4)','correct','24','That makes 24!',NULL,-569570102932956041,0,1,14,1798187663250);
INSERT INTO attempts VALUES(3,25,1,7,1,8,'submit',2,99734419047752194,'((6+6)*(6-4))',NULL,'too_late',NULL,'Someone else got there first',NULL,NULL,0,0,18,1798187663254);
INSERT INTO attempts VALUES(3,26,1,7,2,9,'submit',2,2482543418918324815,'((4*5)-(4-8))','(4*5)-(4-8)','correct','24','That makes 24!',NULL,-774863769973676363,0,1,22,1798187663258);
INSERT INTO attempts VALUES(3,27,1,7,2,10,'submit',2,2482543418918324815,'((4*5)-(4-8))',NULL,'too_late',NULL,'Someone else got there first',NULL,NULL,0,0,35,1798187663272);
INSERT INTO attempts VALUES(3,28,1,7,3,11,'submit',2,7435161336104197931,'((1-9)*(6-9))','(1-9)*(6-9)','correct','24','That makes 24!',NULL,2694038395145777219,0,1,54,1798187663290);
INSERT INTO attempts VALUES(3,29,1,7,3,12,'submit',2,7435161336104197931,'((1-9)*(6-9))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,54,1798187663315);
INSERT INTO attempts VALUES(3,30,1,8,1,7,'submit',3,3518835810372062647,'(2+(2*(9+2)))','2+(2*(9+2))','correct','24','That makes 24!',NULL,-6434969111992222372,0,3,19,1798187663374);
INSERT INTO attempts VALUES(3,31,1,8,2,9,'submit',3,-5597916261473715437,'((5+5)+(8+6))','(5+5)+(8+6)','correct','24','That makes 24!',NULL,-7049569643307669915,0,3,39,1798187663394);
INSERT INTO attempts VALUES(3,32,1,8,2,10,'submit',3,-5597916261473715437,'((5+5)+(8+6))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,39,1798187663403);
INSERT INTO attempts VALUES(3,33,1,8,1,11,'submit',3,3518835810372062647,'(2+(2*(9+2)))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,39,1798187663407);
INSERT INTO attempts VALUES(3,34,1,8,0,12,'submit',3,3518835810372062647,'(2+(2*(9+2)))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,39,1798187663414);
INSERT INTO attempts VALUES(3,35,1,9,1,7,'submit',4,7804046937976118217,'((9-1)+(9+7))','(9-1)+(9+7)','correct','24','That makes 24!',NULL,-7860975314009021635,0,2,14,1798187663438);
INSERT INTO attempts VALUES(3,36,1,9,0,8,'submit',4,7804046937976118217,'((9-1)+(9+7))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,14,1798187663447);
INSERT INTO attempts VALUES(3,37,1,9,1,9,'submit',4,7804046937976118217,'((9-1)+(9+7))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,14,1798187663448);
INSERT INTO attempts VALUES(3,38,1,9,0,10,'submit',4,7804046937976118217,'((9-1)+(9+7))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,14,1798187663450);
INSERT INTO attempts VALUES(3,39,1,9,0,11,'submit',4,7804046937976118217,'((9-1)+(9+7))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,14,1798187663455);
INSERT INTO attempts VALUES(3,40,1,9,0,12,'submit',4,7804046937976118217,'((9-1)+(9+7))',NULL,'too_late',NULL,'Too late: that round is over',NULL,NULL,0,0,14,1798187663462);
INSERT INTO attempts VALUES(4,1,2,1,1,13,'submit',1,-6841224413509070603,'8/(3-8/3)','8/(3-8/3)','correct','24','That makes 24!',NULL,-4864440672023798961,0,130,4,1798187663707);
INSERT INTO attempts VALUES(5,41,1,10,1,7,'submit',4242,-6841224413509070603,'8/(3-8/3)','8/(3-8/3)','correct','24','That makes 24!',NULL,-4864440672023798961,0,130,13,1798187663962);
INSERT INTO attempts VALUES(5,42,1,10,1,8,'submit',6,5899280219474360872,'8/3+8+3','8/3+8+3','wrong_value','41/3','That makes 41/3','wrong_value',NULL,0,0,22,1798187663971);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',2);
INSERT INTO sqlite_sequence VALUES('rosters',1);
INSERT INTO sqlite_sequence VALUES('pupils',6);
INSERT INTO sqlite_sequence VALUES('seats',13);
INSERT INTO sqlite_sequence VALUES('matches',5);
CREATE INDEX seats_by_pupil ON seats (pupil_id);
CREATE INDEX entrants_by_seat ON entrants (seat_id);
CREATE INDEX rounds_by_match ON rounds (match_id, round_number);
CREATE INDEX attempts_by_seat ON attempts (match_id, seat_id, round_number);
COMMIT;
