BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'big-six','001_playoff','2027-01-01 01:02:56.808960+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'big-six','002_screens','2027-01-01 01:02:56.810487+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'big-six','003_paper','2027-01-01 01:02:56.811350+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'big-six','004_rosters','2027-01-01 01:02:56.811774+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'big-six','005_practice','2027-01-01 01:02:56.812531+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'big-six','006_survival','2027-01-01 01:02:56.813696+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'big-six','007_members','2027-01-01 01:02:56.817070+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'big-six','008_weeks','2027-01-01 01:02:56.818903+00:00');
INSERT INTO "_sqlite_migrations" VALUES(9,'big-six','009_passes','2027-01-01 01:02:56.822786+00:00');
INSERT INTO "_sqlite_migrations" VALUES(10,'big-six','010_money','2027-01-01 01:02:56.826384+00:00');
INSERT INTO "_sqlite_migrations" VALUES(11,'big-six','011_lobby','2027-01-01 01:02:56.832024+00:00');
INSERT INTO "_sqlite_migrations" VALUES(12,'big-six','012_dealer','2027-01-01 01:02:56.833871+00:00');
INSERT INTO "_sqlite_migrations" VALUES(13,'big-six','013_chat','2027-01-01 01:02:56.836180+00:00');
INSERT INTO "_sqlite_migrations" VALUES(14,'big-six','014_https','2027-01-01 01:02:56.837340+00:00');
INSERT INTO "_sqlite_migrations" VALUES(15,'big-six','015_staff','2027-01-01 01:02:56.840191+00:00');
INSERT INTO "_sqlite_migrations" VALUES(16,'big-six','016_time','2027-01-01 01:02:56.844646+00:00');
INSERT INTO "_sqlite_migrations" VALUES(17,'big-six','017_log','2027-01-01 01:02:56.851292+00:00');
INSERT INTO "_sqlite_migrations" VALUES(18,'big-six','018_ledger','2027-01-01 01:02:56.865475+00:00');
INSERT INTO "_sqlite_migrations" VALUES(19,'big-six','019_rulings','2027-01-01 01:02:56.868204+00:00');
INSERT INTO "_sqlite_migrations" VALUES(20,'big-six','020_desk','2027-01-01 01:02:56.869445+00:00');
INSERT INTO "_sqlite_migrations" VALUES(21,'big-six','021_joins','2027-01-01 01:02:56.871348+00:00');
INSERT INTO "_sqlite_migrations" VALUES(22,'big-six','022_passes','2027-01-01 01:02:56.872445+00:00');
INSERT INTO "_sqlite_migrations" VALUES(23,'big-six','023_seasons','2027-01-01 01:02:56.872871+00:00');
INSERT INTO "_sqlite_migrations" VALUES(24,'big-six','024_scoring','2027-01-01 01:02:56.875475+00:00');
INSERT INTO "_sqlite_migrations" VALUES(25,'big-six','025_stages','2027-01-01 01:02:56.882925+00:00');
INSERT INTO "_sqlite_migrations" VALUES(26,'big-six','026_times','2027-01-01 01:02:56.884542+00:00');
INSERT INTO "_sqlite_migrations" VALUES(27,'big-six','027_floor','2027-01-01 01:02:56.885651+00:00');
INSERT INTO "_sqlite_migrations" VALUES(28,'big-six','028_desk_and_money','2027-01-01 01:02:56.900007+00:00');
INSERT INTO "_sqlite_migrations" VALUES(29,'big-six','029_ticker','2027-01-01 01:02:56.901457+00:00');
INSERT INTO "_sqlite_migrations" VALUES(30,'big-six','030_rounds','2027-01-01 01:02:56.903055+00:00');
INSERT INTO "_sqlite_migrations" VALUES(31,'big-six','031_voice','2027-01-01 01:02:56.904141+00:00');
INSERT INTO "_sqlite_migrations" VALUES(32,'big-six','032_pairs','2027-01-01 01:02:56.906407+00:00');
INSERT INTO "_sqlite_migrations" VALUES(33,'big-six','033_other_games','2027-01-01 01:02:56.908347+00:00');
CREATE TABLE access_payments (
    id TEXT PRIMARY KEY,
    member_id TEXT NOT NULL REFERENCES members,
    term TEXT NOT NULL,
    cents INTEGER NOT NULL,
    method TEXT NOT NULL, -- cash, card or other
    time_zone TEXT NOT NULL, -- the league's at the time, in which its term is measured
    asked_at REAL, -- when the request that it answered was made
    paid_at REAL NOT NULL,
    paid_to TEXT REFERENCES staff,
    starts_at REAL,
    ends_at REAL,
    taken_back_at REAL,
    taken_back_by TEXT REFERENCES staff
);
INSERT INTO "access_payments" VALUES('e001cccfef74fed3','e8f906e57e0ddfba','year',1000,'cash','America/Los_Angeles',NULL,1800000000.0,'aafd52359f5293c6',NULL,NULL,1800000000.0,'aafd52359f5293c6');
INSERT INTO "access_payments" VALUES('c972cb76fb373c33','e8f906e57e0ddfba','month',1550,'card','America/Los_Angeles',NULL,1800000000.0,'aafd52359f5293c6',1800000000.0,1802678400.0,NULL,NULL);
CREATE TABLE access_requests (
    id TEXT PRIMARY KEY,
    member_id TEXT NOT NULL REFERENCES members,
    term TEXT NOT NULL, -- week, month or year
    asked_at REAL NOT NULL
);
INSERT INTO "access_requests" VALUES('592846554df35150','09f34c67244936b7','week',1800000000.0);
CREATE TABLE announcements (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events,
    text TEXT NOT NULL,
    urgent INTEGER NOT NULL,
    expires_at REAL,
    cleared_at REAL
);
INSERT INTO "announcements" VALUES('2fda11ee1038c28b','9283d86231e26914','Lunch is at one',0,NULL,NULL);
CREATE TABLE call_responses (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    staff_id TEXT REFERENCES staff, -- who is coming
    for_director INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "call_responses" VALUES('57d94e70978c87c2','639073d0804f2e42',0);
CREATE TABLE cash_counts (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    counted INTEGER NOT NULL,
    started_with INTEGER NOT NULL, -- the change that was in the box
    taken INTEGER NOT NULL, -- the fees in cash, by the ledger at the time
    at REAL NOT NULL,
    staff_id TEXT REFERENCES staff
);
INSERT INTO "cash_counts" VALUES('4084895ae358d716','dacf8303db812d55',6900,5000,2000,1800000000.0,'aafd52359f5293c6');
CREATE TABLE chat_context (
    report_id TEXT NOT NULL REFERENCES chat_reports ON DELETE CASCADE,
    message_id TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members,
    text TEXT NOT NULL,
    at REAL NOT NULL
);
INSERT INTO "chat_context" VALUES('d6499ced303b239c','0bc527ca4cae9e32','9567e270271d1884','That was pure luck',1800000000.0);
CREATE TABLE chat_messages (
    id TEXT PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    member_id TEXT NOT NULL REFERENCES members,
    text TEXT NOT NULL,
    at REAL NOT NULL
);
INSERT INTO "chat_messages" VALUES('0bc527ca4cae9e32','b4eeb307a918a83c','9567e270271d1884','That was pure luck',1800000000.0);
CREATE TABLE chat_mutes (
    member_id TEXT NOT NULL REFERENCES members,
    muted_id TEXT NOT NULL REFERENCES members,
    PRIMARY KEY (member_id, muted_id) ON CONFLICT IGNORE
) WITHOUT ROWID;
INSERT INTO "chat_mutes" VALUES('6fbcc7d8388d2b3f','9567e270271d1884');
CREATE TABLE chat_reports (
    id TEXT PRIMARY KEY,
    message_id TEXT NOT NULL,
    game_id TEXT REFERENCES games ON DELETE SET NULL,
    event_id TEXT REFERENCES events ON DELETE SET NULL,
    sender_id TEXT NOT NULL REFERENCES members,
    reporter_id TEXT NOT NULL REFERENCES members,
    at REAL NOT NULL,
    step TEXT, -- warning, stop or dismissal; null while it waits for an official
    stopped_until REAL,
    staff_id TEXT REFERENCES staff,
    settled_at REAL,
    heeded_at REAL -- when the sender read the warning
, spoken INTEGER NOT NULL DEFAULT 0);
INSERT INTO "chat_reports" VALUES('d6499ced303b239c','0bc527ca4cae9e32','b4eeb307a918a83c',NULL,'9567e270271d1884','6fbcc7d8388d2b3f',1800000000.0,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE dealt_tables (
    id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    state TEXT NOT NULL, -- JSON: the phase, its deadline, and who is away
    deal TEXT, -- JSON: the tiles of the hand in play. Secret.
    wake_at REAL, -- when the dealer next has something to do
    deserted_at REAL, -- since when all its players have been away
    run TEXT NOT NULL -- the run of the server that last saw it
) WITHOUT ROWID;
INSERT INTO "dealt_tables" VALUES('3dd7402f00a275ab','{"id": "3dd7402f00a275ab", "in_event": false, "run": "df7e4f87c773435e", "saved_at": 1800000000.0, "take": 0, "lineup": ["f00ad2ffb80f1191", "75c842573f60f0b2"], "phase": "over", "deadline": null, "seconds": null, "shuffles": 1, "turn_version": 1, "misses": [0, 0, 0, 0], "ready": [], "forced": null, "shown": null, "tie_draw": [], "deserted_at": null, "restored_at": null, "redealt": false}',NULL,NULL,NULL,'df7e4f87c773435e');
INSERT INTO "dealt_tables" VALUES('c30d048196f2814e','{"id": "c30d048196f2814e", "in_event": false, "run": "df7e4f87c773435e", "saved_at": 1800000000.0, "take": 0, "lineup": ["f00ad2ffb80f1191", "75c842573f60f0b2"], "phase": "over", "deadline": null, "seconds": null, "shuffles": 1, "turn_version": 1, "misses": [0, 0, 0, 0], "ready": [], "forced": null, "shown": null, "tie_draw": [], "deserted_at": null, "restored_at": null, "redealt": false}',NULL,NULL,NULL,'df7e4f87c773435e');
INSERT INTO "dealt_tables" VALUES('f229043401364b7d','{"id": "f229043401364b7d", "in_event": false, "run": "df7e4f87c773435e", "saved_at": 1800000000.0, "take": 0, "lineup": ["503e1ab533e2fcda", "69b0ca257235c349"], "phase": "playing", "deadline": 1800000015.0, "seconds": 15, "shuffles": 2, "turn_version": 21, "misses": [0, 0, 0, 0], "ready": [], "forced": null, "shown": null, "tie_draw": [], "deserted_at": null, "restored_at": null, "redealt": false}','{"top": 6, "size": 7, "order": [11, 27, 25, 26, 4, 3, 0, 24, 20, 15, 18, 17, 23, 6, 21, 5, 2, 7, 13, 16, 22, 8, 14, 1, 10, 12, 19, 9], "seats": [1, 2], "taken": [[4, 5, 17, 1, 13, 18, 20], [12, 25, 14, 21, 24, 22, 7]], "opener": null}',1800000015.0,NULL,'df7e4f87c773435e');
CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    staff_id TEXT NOT NULL REFERENCES staff,
    label TEXT NOT NULL,
    signed_in_at REAL NOT NULL,
    last_write_at REAL,
    signed_out_at REAL
, laptop_only INTEGER NOT NULL DEFAULT 0, earlier_staff TEXT NOT NULL DEFAULT '[]', lent_by TEXT);
INSERT INTO "devices" VALUES('b98f85986afe68af','3c86633d4db3f2eb1d8cd255882dbe01fe9d0f89f8c5119c5823e327b08e35fb','aafd52359f5293c6','a test',1800000000.0,1800000000.0,NULL,0,'[]',NULL);
INSERT INTO "devices" VALUES('3b42c554adaafe8c','8f5e89304f4818a21e46abd1b60b1309da96f6c2a162898dd5a118f04171aedd','639073d0804f2e42','a test',1800000000.0,1800000000.0,NULL,0,'[]',NULL);
CREATE TABLE entries (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL,
    take INTEGER NOT NULL,
    text TEXT NOT NULL, -- in canonical form, one entry a line; empty where a take begins
    typed TEXT, -- as it was sent, where that differs: comments are not public
    note TEXT,
    key TEXT,
    staff_id TEXT REFERENCES staff,
    at REAL NOT NULL,
    PRIMARY KEY (game_id, version),
    UNIQUE (game_id, key)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('3dd7402f00a275ab',1,0,'out 2',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('57d94e70978c87c2',1,0,'card 150 90 60 30',NULL,NULL,NULL,'aafd52359f5293c6',1800000000.0);
INSERT INTO "entries" VALUES('5ac92d491b8ec8a4',1,0,'hand 1
6-6
6-3
K
undo','hand 1
6-6 # a comment
6-3
K
undo',NULL,'opening','aafd52359f5293c6',1800000000.0);
INSERT INTO "entries" VALUES('5ac92d491b8ec8a4',2,2,'',NULL,'Voided: A misdeal',NULL,'aafd52359f5293c6',1800000000.0);
INSERT INTO "entries" VALUES('5ac92d491b8ec8a4',3,2,'card 150 90 60 30',NULL,NULL,NULL,'aafd52359f5293c6',1800000000.0);
INSERT INTO "entries" VALUES('71b2e978c7f785f8',1,0,'card 150 90 60 30',NULL,NULL,NULL,'aafd52359f5293c6',1800000000.0);
INSERT INTO "entries" VALUES('b4eeb307a918a83c',1,0,'hand 1
5-5
card 150 60',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('c30d048196f2814e',1,0,'out 2',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('e4012eb131d702bd',1,0,'hand 1
6-6',NULL,NULL,NULL,'aafd52359f5293c6',1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',1,0,'hand 1',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',2,0,'6-6',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',3,0,'6-4',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',4,0,'4-1',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',5,0,'1-1',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',6,0,'6-3',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',7,0,'5-3',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',8,0,'5-2',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',9,0,'4-2',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',10,0,'4-3',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',11,0,'6-5',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',12,0,'5-4',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',13,0,'4-4',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',14,0,'D',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',15,0,'D',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',16,0,'4-0',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',17,0,'0-0',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',18,0,'domino 2 7',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',19,0,'deal 1 6-6 2-0 6-3 4-3 5-4 5-2 4-1 + 5-0 4-0
deal 2 6-5 4-2 0-0 4-4 5-3 1-1 6-4',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',20,0,'hand 2',NULL,NULL,NULL,NULL,1800000000.0);
INSERT INTO "entries" VALUES('f229043401364b7d',21,0,'3-2',NULL,NULL,NULL,NULL,1800000000.0);
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    settings TEXT NOT NULL, -- JSON
    tables INTEGER NOT NULL,
    seating TEXT NOT NULL,
    confirm_results INTEGER NOT NULL,
    held INTEGER NOT NULL DEFAULT 0,
    no_show_minutes INTEGER NOT NULL DEFAULT 10,
    penalty_schedule TEXT, -- JSON; null for the house defaults
    last_number INTEGER NOT NULL DEFAULT 0, -- a removed player's number is not given out again
    seed TEXT,
    drawn_at REAL,
    created_at REAL NOT NULL
, practice INTEGER NOT NULL DEFAULT 0, first_table INTEGER NOT NULL DEFAULT 1, cash INTEGER NOT NULL DEFAULT 0, on_screen INTEGER NOT NULL DEFAULT 0, closed_at REAL, abandoned INTEGER NOT NULL DEFAULT 0, replaced_draw TEXT, scoring TEXT NOT NULL DEFAULT 'officials', show_hometowns INTEGER NOT NULL DEFAULT 0, fee INTEGER NOT NULL DEFAULT 0, pot_added INTEGER NOT NULL DEFAULT 0, pot_kept INTEGER NOT NULL DEFAULT 0, show_prizes INTEGER NOT NULL DEFAULT 0, collect_at TEXT NOT NULL DEFAULT '', payments_in_doubt INTEGER NOT NULL DEFAULT 0, game_name TEXT NOT NULL DEFAULT '', rules_text TEXT NOT NULL DEFAULT '');
INSERT INTO "events" VALUES('70609afc6e09d8e2','On the floor','open','America/Los_Angeles','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',130,'auto',0,1,10,NULL,4,'seed',1800000000.0,1800000000.0,0,1,0,0,NULL,0,NULL,'officials',0,0,0,0,0,'',0,'','');
INSERT INTO "events" VALUES('dacf8303db812d55','The Purse','open','America/Los_Angeles','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',1,'auto',0,1,10,NULL,4,'seed',1800000000.0,1800000000.0,0,1,0,0,1800000000.0,0,NULL,'officials',0,2000,0,0,0,'',0,'','');
INSERT INTO "events" VALUES('57282ab462ba56af','Playoff by pass','ndt','America/Los_Angeles','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',1,'auto',0,0,10,NULL,2,NULL,NULL,1800000000.0,0,1,0,0,NULL,0,NULL,'officials',0,0,0,0,0,'',0,'','');
INSERT INTO "events" VALUES('a2ec1b7dab78b848','Side tables','open','America/Los_Angeles','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',120,'auto',0,0,10,NULL,0,NULL,NULL,1800000000.0,0,1,0,0,NULL,0,NULL,'officials',0,0,0,0,0,'',0,'','');
INSERT INTO "events" VALUES('2deb51f5f045b1da','Two flights','open','America/Los_Angeles','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',2,'auto',0,0,10,NULL,8,NULL,NULL,1800000000.0,0,1,0,0,NULL,0,NULL,'officials',0,0,0,0,0,'',0,'','');
INSERT INTO "events" VALUES('0e7a050541f68fc4','Story drill','weekly','America/Los_Angeles','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',1,'auto',0,0,2,NULL,0,NULL,NULL,1800000000.0,1,15001,0,1,NULL,0,NULL,'officials',0,0,0,0,0,'',0,'','');
INSERT INTO "events" VALUES('9283d86231e26914','Peña''s Open','open','America/Los_Angeles','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',2,'auto',0,1,10,NULL,12,'format',1800000000.0,1800000000.0,0,1,0,0,NULL,0,NULL,'officials',0,0,0,0,0,'',0,'','');
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "facts" VALUES('id','ef1c1893');
INSERT INTO "facts" VALUES('check code','A3DB408A');
INSERT INTO "facts" VALUES('changes','162');
INSERT INTO "facts" VALUES('league-zone','America/Los_Angeles');
INSERT INTO "facts" VALUES('lobby-stakes','{"two_players": 500, "four_players": 1000, "daily_limit": 5000}');
INSERT INTO "facts" VALUES('access-prices','{"week": 500, "month": 1550, "year": null}');
INSERT INTO "facts" VALUES('jackpot','{"cents": 2500, "at": null}');
INSERT INTO "facts" VALUES('jackpot-next','');
INSERT INTO "facts" VALUES('season','{"name": "First season", "first_day": "2027-01-01", "last_day": null}');
INSERT INTO "facts" VALUES('wifi','{"name": "Hall", "password": "dominoes", "hidden": false, "wpa3_only": false}');
INSERT INTO "facts" VALUES('epoch','ce02ade1484843bf');
INSERT INTO "facts" VALUES('restore','{"snapshot_at": 1800000000.0, "restored_at": 1800000000.0, "held": ["9283d86231e26914", "dacf8303db812d55", "70609afc6e09d8e2"], "resumed": false, "paused": [], "report": {}}');
CREATE TABLE fixtures (
    id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    event_id TEXT NOT NULL REFERENCES events,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    stage TEXT NOT NULL,
    unconfirmed INTEGER NOT NULL DEFAULT 0,
    reported_by TEXT REFERENCES staff,
    summoned_at REAL, -- when its table called for an official
    voided TEXT, -- JSON: what voiding the game set aside, so that it can be put back
    overruled TEXT, disputed_at REAL, stage_id TEXT REFERENCES stages, stage_round INTEGER, level INTEGER, decides TEXT, sits_out TEXT REFERENCES players ON DELETE SET NULL, -- JSON: the outcome that the director chose not to act on
    UNIQUE (event_id, number)
);
INSERT INTO "fixtures" VALUES('57d94e70978c87c2','70609afc6e09d8e2',1,1,'final',0,NULL,1800000000.0,NULL,NULL,NULL,'2671d819e758ab1a',1,1,'title',NULL);
INSERT INTO "fixtures" VALUES('71b2e978c7f785f8','dacf8303db812d55',1,1,'final',0,NULL,NULL,NULL,NULL,NULL,'596dd1fedbf9a852',1,1,'title',NULL);
INSERT INTO "fixtures" VALUES('5ac92d491b8ec8a4','9283d86231e26914',1,1,'play-in',0,NULL,NULL,'{"left": [], "penalties": [], "entries": ["hand 1", "6-6", "6-3"], "players": ["66633ce09ab94b22", "c0cb9a286145f138", "41d498907db7ddbb", "028b6354dfd7a7aa"], "playing": ["66633ce09ab94b22", "c0cb9a286145f138", "41d498907db7ddbb", "028b6354dfd7a7aa"], "vacant": [false, false, false, false], "clock": {"started_at": 1800000000.0, "deadline": 1800001800.0, "paused_left": null}, "played_at": 1800000000.0, "ended_at": null, "table": 1, "tiles_lost": false, "overruled": null, "unconfirmed": false, "onward": {}}',NULL,NULL,'edafadfdcfd2721a',1,1,NULL,NULL);
INSERT INTO "fixtures" VALUES('e4012eb131d702bd','9283d86231e26914',2,1,'play-in',0,NULL,NULL,NULL,NULL,NULL,'edafadfdcfd2721a',1,1,NULL,NULL);
INSERT INTO "fixtures" VALUES('32320fb50aedaf8b','9283d86231e26914',3,2,'semi-final',0,NULL,NULL,NULL,NULL,NULL,'edafadfdcfd2721a',2,2,NULL,NULL);
INSERT INTO "fixtures" VALUES('adde3ea045c85307','9283d86231e26914',4,2,'semi-final',0,NULL,NULL,NULL,NULL,NULL,'edafadfdcfd2721a',2,2,NULL,NULL);
INSERT INTO "fixtures" VALUES('7f3785e87747394d','9283d86231e26914',5,3,'final',0,NULL,NULL,NULL,NULL,NULL,'edafadfdcfd2721a',3,3,'title',NULL);
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    settings TEXT NOT NULL, -- JSON
    advance INTEGER NOT NULL,
    places TEXT NOT NULL, -- JSON
    take INTEGER NOT NULL DEFAULT 0, -- a game that is voided starts a new take
    version INTEGER NOT NULL DEFAULT 0,
    summary TEXT NOT NULL DEFAULT '{}', -- JSON; rebuilt from the entries at each change
    has_play INTEGER NOT NULL DEFAULT 0, -- likewise
    table_number INTEGER REFERENCES tables,
    at_table INTEGER NOT NULL DEFAULT 0, -- a finished game keeps the number, but not the table
    called_at REAL,
    started_at REAL,
    deadline REAL,
    paused_left REAL,
    played_at REAL,
    ended_at REAL,
    pad TEXT, -- the browser that is scoring it
    pad_staff TEXT REFERENCES staff
, dealt INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('f229043401364b7d','{"rules": "fives-up", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 0, "on-board-counts": false, "opening": "highest", "tie": "none", "round-minutes": null, "play-seconds": 15, "draw-seconds": 10}',1,'[1]',0,21,'{"hands":[{"leader":1,"counts":[12,16,13,14,5,7,4,6,5,10,9,13,5,5],"end":"domino","award":{"seat":2,"points":5}},{"leader":2,"counts":[5],"end":null,"award":null}],"cards":[15,25],"houses":["yellow","yellow"],"state":"playing","advancing":[],"ranking":[2,1],"places":[2,1],"out":[],"tied":[],"horn":false,"turn":1,"next_leader":null}',1,NULL,0,1800000000.0,1800000000.0,NULL,NULL,1800000000.0,NULL,NULL,NULL,1);
INSERT INTO "games" VALUES('57d94e70978c87c2','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',1,'[1, 2, 3]',0,1,'{"hands":[],"cards":[150,90,60,30],"houses":["yellow","yellow","yellow","yellow"],"state":"over","advancing":[1],"ranking":[1,2,3,4],"places":[1,2,3,4],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',1,1,0,1800000000.0,NULL,NULL,NULL,NULL,1800000000.0,NULL,NULL,0);
INSERT INTO "games" VALUES('3dd7402f00a275ab','{"rules": "block", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 0, "on-board-counts": false, "opening": "highest", "tie": "none", "round-minutes": null, "play-seconds": 15, "draw-seconds": 10}',1,'[1]',0,1,'{"hands":[],"cards":[0,0],"houses":["yellow","yellow"],"state":"over","advancing":[1],"ranking":[1,2],"places":[1,2],"out":[2],"tied":[],"horn":false,"turn":null,"next_leader":null}',0,NULL,0,1800000000.0,1800000000.0,NULL,NULL,NULL,1800000000.0,NULL,NULL,1);
INSERT INTO "games" VALUES('c30d048196f2814e','{"rules": "block", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 0, "on-board-counts": false, "opening": "highest", "tie": "none", "round-minutes": null, "play-seconds": 15, "draw-seconds": 10}',1,'[1]',0,1,'{"hands":[],"cards":[0,0],"houses":["yellow","yellow"],"state":"over","advancing":[1],"ranking":[1,2],"places":[1,2],"out":[2],"tied":[],"horn":false,"turn":null,"next_leader":null}',0,NULL,0,1800000000.0,1800000000.0,NULL,NULL,NULL,1800000000.0,NULL,NULL,1);
INSERT INTO "games" VALUES('daf823a48a23da80','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',1,'[1]',0,0,'{"hands":[],"cards":[0,0,0,0],"houses":["grey","grey","grey","grey"],"state":"playing","advancing":[],"ranking":[1,2,3,4],"places":[1,1,1,1],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('71b2e978c7f785f8','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',1,'[1, 2, 3]',0,1,'{"hands":[],"cards":[150,90,60,30],"houses":["yellow","yellow","yellow","yellow"],"state":"over","advancing":[1],"ranking":[1,2,3,4],"places":[1,2,3,4],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',1,1,0,1800000000.0,NULL,NULL,NULL,NULL,1800000000.0,NULL,NULL,0);
INSERT INTO "games" VALUES('b4eeb307a918a83c','{"rules": "fives-up", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 0, "on-board-counts": false, "opening": "highest", "tie": "none", "round-minutes": null, "play-seconds": null, "draw-seconds": null}',1,'[1]',0,1,'{"hands":[{"leader":1,"counts":[10],"end":null,"award":null}],"cards":[150,60],"houses":["yellow","yellow"],"state":"over","advancing":[1],"ranking":[1,2],"places":[1,2],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',1,120,0,1800000000.0,1800000000.0,NULL,NULL,1800000000.0,1800000000.0,'a phone',NULL,0);
INSERT INTO "games" VALUES('5ac92d491b8ec8a4','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',2,'[2]',2,3,'{"hands":[],"cards":[150,90,60,30],"houses":["yellow","yellow","yellow","yellow"],"state":"over","advancing":[1,2],"ranking":[1,2,3,4],"places":[1,2,3,4],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',1,1,0,1800000000.0,NULL,NULL,NULL,NULL,1800000000.0,NULL,NULL,0);
INSERT INTO "games" VALUES('e4012eb131d702bd','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',2,'[2]',0,1,'{"hands":[{"leader":1,"counts":[12],"end":null,"award":null}],"cards":[0,0,0,0],"houses":["grey","grey","grey","grey"],"state":"playing","advancing":[],"ranking":[1,2,3,4],"places":[1,1,1,1],"out":[],"tied":[],"horn":false,"turn":2,"next_leader":null}',1,2,1,1800000000.0,1800000000.0,1800001800.0,NULL,1800000000.0,NULL,'pad','aafd52359f5293c6',0);
INSERT INTO "games" VALUES('32320fb50aedaf8b','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',2,'[2, 3]',0,0,'{"hands":[],"cards":[0,0,0,0],"houses":["grey","grey","grey","grey"],"state":"playing","advancing":[],"ranking":[1,2,3,4],"places":[1,1,1,1],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('adde3ea045c85307','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',2,'[2, 3]',0,0,'{"hands":[],"cards":[0,0,0,0],"houses":["grey","grey","grey","grey"],"state":"playing","advancing":[],"ranking":[1,2,3,4],"places":[1,1,1,1],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('7f3785e87747394d','{"rules": "dcs", "set": 6, "tiles": 7, "target": 150, "spinner": true, "on-board": 10, "on-board-counts": false, "opening": "highest", "tie": "hand", "round-minutes": 30, "play-seconds": 15, "draw-seconds": 10}',1,'[1, 2, 3]',0,0,'{"hands":[],"cards":[0,0,0,0],"houses":["grey","grey","grey","grey"],"state":"playing","advancing":[],"ranking":[1,2,3,4],"places":[1,1,1,1],"out":[],"tied":[],"horn":false,"turn":null,"next_leader":null}',0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE holds (event_id TEXT NOT NULL REFERENCES events, since REAL NOT NULL, until REAL);
INSERT INTO "holds" VALUES('9283d86231e26914',1800000000.0,NULL);
INSERT INTO "holds" VALUES('dacf8303db812d55',1800000000.0,NULL);
INSERT INTO "holds" VALUES('70609afc6e09d8e2',1800000000.0,NULL);
CREATE TABLE incidents (
    id TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players,
    game_id TEXT,
    offence TEXT NOT NULL,
    note TEXT NOT NULL,
    step TEXT NOT NULL,
    points INTEGER NOT NULL,
    entry TEXT, -- what it added to the game's record, if anything
    departure_before TEXT, -- a no-show or withdrawal that it replaced
    staff_id TEXT NOT NULL REFERENCES staff,
    at REAL NOT NULL,
    withdrawn_at REAL
, withdrawn_by TEXT REFERENCES staff, proof TEXT, from_paper INTEGER NOT NULL DEFAULT 0);
INSERT INTO "incidents" VALUES('f1f3c4364a377b37','29cf8a8e3c691ae7','e4012eb131d702bd','Talking','','warning',0,NULL,NULL,'aafd52359f5293c6',1800000000.0,NULL,NULL,NULL,0);
CREATE TABLE invites (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL,
    staff_id TEXT REFERENCES staff, -- set when it signs in someone who is staff already
    game_id TEXT,
    impartial INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    used_at REAL
, made_by TEXT, request_hash TEXT, device_id TEXT);
INSERT INTO "invites" VALUES('223e428ac3cd97a3','XATDXM3HFKTJ','scorer',NULL,'5ac92d491b8ec8a4',0,1800259200.0,NULL,'aafd52359f5293c6',NULL,NULL);
INSERT INTO "invites" VALUES('27df298056e59d01','4PK9DHXJ7KRC','scorer',NULL,'e4012eb131d702bd',0,1800259200.0,NULL,'aafd52359f5293c6',NULL,NULL);
CREATE TABLE jackpot_drawings (
    id TEXT PRIMARY KEY,
    day TEXT NOT NULL, -- YYYY-MM-DD in time_zone
    attempt INTEGER NOT NULL,
    time_zone TEXT NOT NULL,
    drawn_at REAL NOT NULL,
    drawn_by TEXT REFERENCES staff, -- null when the server drew it at the set time
    reason TEXT, -- for a second attempt, or one after a restore
    after_restore INTEGER NOT NULL,
    entrants INTEGER NOT NULL,
    ticket INTEGER NOT NULL, -- the winner's
    cents INTEGER NOT NULL,
    shown_at REAL, -- when its latest reveal began
    paid_at REAL, day_ends_at REAL,
    UNIQUE (day, attempt)
);
INSERT INTO "jackpot_drawings" VALUES('944cb02ae6cca97b','2027-01-15',1,'America/Los_Angeles',1800000000.0,'aafd52359f5293c6',NULL,0,3,3,2500,NULL,NULL,1800086400.0);
INSERT INTO "jackpot_drawings" VALUES('92351fd8e240c34d','2027-01-15',2,'America/Los_Angeles',1800000000.0,'aafd52359f5293c6','A payment was missed',0,2,1,2500,1800000000.0,1800000000.0,1800086400.0);
CREATE TABLE jackpot_tickets (
    drawing_id TEXT NOT NULL REFERENCES jackpot_drawings,
    ticket INTEGER NOT NULL,
    member_id TEXT REFERENCES members, -- null if a restore lost the member
    PRIMARY KEY (drawing_id, ticket)
) WITHOUT ROWID;
INSERT INTO "jackpot_tickets" VALUES('92351fd8e240c34d',1,'75c842573f60f0b2');
INSERT INTO "jackpot_tickets" VALUES('944cb02ae6cca97b',1,'75c842573f60f0b2');
INSERT INTO "jackpot_tickets" VALUES('92351fd8e240c34d',2,'e8f906e57e0ddfba');
INSERT INTO "jackpot_tickets" VALUES('944cb02ae6cca97b',2,'e8f906e57e0ddfba');
INSERT INTO "jackpot_tickets" VALUES('944cb02ae6cca97b',3,'f00ad2ffb80f1191');
CREATE TABLE joins (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,  -- guest, sign-up or merge
    member_id TEXT REFERENCES members ON DELETE SET NULL,
    other_id TEXT NOT NULL,  -- The guest, whose row is gone, or the duplicate account.
    other_name TEXT,
    player_id TEXT REFERENCES players ON DELETE SET NULL,  -- The check-in that it was made for.
    entered INTEGER NOT NULL DEFAULT 0,  -- Whether that check-in also registered the member.
    staff_id TEXT REFERENCES staff,
    at REAL NOT NULL,
    undone_at REAL,
    changes TEXT  -- The rows that it changed, as JSON. Undoing and erasing empty this and the name.
);
INSERT INTO "joins" VALUES('556f3503fb763b80','merge','0a173eb08e2842e9','edf0c85c0b4adf74','Iris Vory (“Ivory2”)',NULL,0,'aafd52359f5293c6',1800000000.0,NULL,'[{"table": "member_aliases", "key": {"member_id": "0a173eb08e2842e9", "field": "email", "value": "Ivory2@example.com"}, "before": null, "after": {}}, {"table": "member_aliases", "key": {"member_id": "0a173eb08e2842e9", "field": "screen_name", "value": "Ivory2"}, "before": null, "after": {}}, {"table": "people", "key": {"id": "edf0c85c0b4adf74"}, "before": {"name": "Iris Vory", "screen_name": "Ivory2", "email": "Ivory2@example.com", "searchable": "iris vory ivory2"}, "after": {"name": "Former member", "screen_name": "Former member", "email": null, "searchable": "former member former member"}}, {"table": "members", "key": {"id": "edf0c85c0b4adf74"}, "before": {"email_key": "ivory2@example.com", "screen_key": "ivory2", "link_hash": "a7525bbad085010883f980627d7f9105cc23700917cf7f7b498c3ff303159f3c", "erased_at": null}, "after": {"email_key": null, "screen_key": null, "link_hash": null, "erased_at": 1800000000.0}}, {"table": "members", "key": {"id": "edf0c85c0b4adf74"}, "before": {"merged_into": null}, "after": {"merged_into": "0a173eb08e2842e9"}}]');
CREATE TABLE kiosk_groups (
    event_id TEXT NOT NULL REFERENCES events,
    name TEXT NOT NULL,
    playlist TEXT NOT NULL, -- JSON
    PRIMARY KEY (event_id, name)
) WITHOUT ROWID;
INSERT INTO "kiosk_groups" VALUES('9283d86231e26914','Hall','[{"scene": "bracket", "seconds": 20, "letters": null, "table": null, "picture": null}]');
CREATE TABLE kiosks (
    id TEXT PRIMARY KEY,
    name TEXT,
    event_id TEXT REFERENCES events,
    group_name TEXT,
    language TEXT,
    playlist TEXT, -- JSON; null to follow its group, or else the event
    flash_until REAL,
    reloaded_at REAL
);
INSERT INTO "kiosks" VALUES('0123456789abcdef','Door','9283d86231e26914','Hall',NULL,NULL,NULL,NULL);
CREATE TABLE last_calls (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    at REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "last_calls" VALUES('e374d2275387c228','57d94e70978c87c2',1800000000.0);
CREATE TABLE lobby_prizes (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES lobby_tables ON DELETE CASCADE,
    member_id TEXT NOT NULL REFERENCES members,
    owed INTEGER NOT NULL);
INSERT INTO "lobby_prizes" VALUES('47357015a3755900','c30d048196f2814e','f00ad2ffb80f1191',500);
CREATE TABLE lobby_seats (
    member_id TEXT PRIMARY KEY REFERENCES members,
    table_id TEXT NOT NULL REFERENCES lobby_tables ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "lobby_seats" VALUES('f00ad2ffb80f1191','daf823a48a23da80');
INSERT INTO "lobby_seats" VALUES('503e1ab533e2fcda','f229043401364b7d');
INSERT INTO "lobby_seats" VALUES('69b0ca257235c349','f229043401364b7d');
CREATE TABLE lobby_tables (
    id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tier TEXT NOT NULL, -- social, rated or prize
    rules TEXT NOT NULL, -- dcs, fives-up or block
    room INTEGER NOT NULL,
    number INTEGER NOT NULL, -- in its room; it is given out again once the game has ended
    on_screen INTEGER NOT NULL, -- 0 for a side game, with real tiles
    status TEXT NOT NULL, -- open, playing, finished or closed
    opened_at REAL NOT NULL,
    stirred_at REAL NOT NULL, -- when somebody last sat down
    stopped_at REAL, -- when it first finished, or was closed
    closed_for TEXT, -- why it was closed without a result
    verdict TEXT, -- on a Rated or Prize result: unconfirmed, counted or struck
    prize INTEGER NOT NULL DEFAULT 0, -- cents, as offered when it opened
    rematch TEXT REFERENCES lobby_tables ON DELETE SET NULL -- where its players play again
);
INSERT INTO "lobby_tables" VALUES('f229043401364b7d','social','fives-up',1,1,1,'playing',1800000000.0,1800000000.0,NULL,NULL,NULL,0,NULL);
INSERT INTO "lobby_tables" VALUES('3dd7402f00a275ab','rated','block',1,1,1,'finished',1800000000.0,1800000000.0,1800000000.0,NULL,'counted',0,NULL);
INSERT INTO "lobby_tables" VALUES('c30d048196f2814e','prize','block',1,1,1,'finished',1800000000.0,1800000000.0,1800000000.0,NULL,'counted',500,NULL);
INSERT INTO "lobby_tables" VALUES('daf823a48a23da80','social','dcs',1,1,1,'open',1800000000.0,1800000000.0,NULL,NULL,NULL,0,NULL);
INSERT INTO "lobby_tables" VALUES('b4eeb307a918a83c','social','fives-up',1,2,0,'finished',1800000000.0,1800000000.0,1800000000.0,NULL,NULL,0,NULL);
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    staff_id TEXT REFERENCES staff,
    event_id TEXT,
    game_id TEXT,
    details TEXT NOT NULL,
    searchable TEXT NOT NULL -- the text and its author, without case or accents
, kind TEXT NOT NULL DEFAULT '%s');
INSERT INTO "log" VALUES(1,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"a test"}]','director signed in as director on a test','Signed in as director on %s');
INSERT INTO "log" VALUES(2,1800000000.0,NULL,NULL,NULL,'[{"person":"503e1ab533e2fcda","name":"Dealt Ana","after":""}]','signed up the member dealt ana','Signed up the member %s');
INSERT INTO "log" VALUES(3,1800000000.0,NULL,NULL,NULL,'[{"person":"69b0ca257235c349","name":"Dealt Ben","after":""}]','signed up the member dealt ben','Signed up the member %s');
INSERT INTO "log" VALUES(4,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"typed":"On the floor"}]','director created the event on the floor','Created the event %s');
INSERT INTO "log" VALUES(5,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"7c60a2d3829df93e","name":"Player 1","after":" #1"}]','director registered player 1 #1','Registered %s');
INSERT INTO "log" VALUES(6,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"7c60a2d3829df93e","name":"Player 1","after":" #1"}]','director checked in player 1 #1','Checked in %s');
INSERT INTO "log" VALUES(7,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"95f80611f8bf0009","name":"Player 2","after":" #2"}]','director registered player 2 #2','Registered %s');
INSERT INTO "log" VALUES(8,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"95f80611f8bf0009","name":"Player 2","after":" #2"}]','director checked in player 2 #2','Checked in %s');
INSERT INTO "log" VALUES(9,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"1670e2500fd5e1d6","name":"Player 3","after":" #3"}]','director registered player 3 #3','Registered %s');
INSERT INTO "log" VALUES(10,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"1670e2500fd5e1d6","name":"Player 3","after":" #3"}]','director checked in player 3 #3','Checked in %s');
INSERT INTO "log" VALUES(11,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"ea54bde6ad326867","name":"Player 4","after":" #4"}]','director registered player 4 #4','Registered %s');
INSERT INTO "log" VALUES(12,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"person":"ea54bde6ad326867","name":"Player 4","after":" #4"}]','director checked in player 4 #4','Checked in %s');
INSERT INTO "log" VALUES(13,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'["4",{"typed":"seed"}]','director drew 4 players with the lucky word seed','Drew %s players with the lucky word %s');
INSERT INTO "log" VALUES(14,1800000000.0,'639073d0804f2e42',NULL,NULL,'[{"typed":"a test"}]','olga signed in as official on a test','Signed in as official on %s');
INSERT INTO "log" VALUES(15,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2',NULL,'[{"typed":"Olga"}]','director gave olga 1 of the tables','Gave %s 1 of the tables');
INSERT INTO "log" VALUES(16,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2','57d94e70978c87c2','[{"typed":"Director"},"game 1 at table 1"]','director director called an official to game 1 at table 1','%s called an official to %s');
INSERT INTO "log" VALUES(17,1800000000.0,'639073d0804f2e42','70609afc6e09d8e2','57d94e70978c87c2','["game 1 at table 1"]','olga took the call from game 1 at table 1','Took the call from %s');
INSERT INTO "log" VALUES(18,1800000000.0,'639073d0804f2e42','70609afc6e09d8e2','57d94e70978c87c2','[{"person":"7c60a2d3829df93e","name":"Player 1","after":" #1"},"game 1 at table 1"]','olga made a last call for player 1 #1 to game 1 at table 1','Made a last call for %s to %s');
INSERT INTO "log" VALUES(19,1800000000.0,'aafd52359f5293c6','70609afc6e09d8e2','57d94e70978c87c2','["game 1 at table 1",{"typed":"card 150 90 60 30"}]','director finished game 1 at table 1: card 150 90 60 30','Finished %s: %s');
INSERT INTO "log" VALUES(20,1800000000.0,NULL,NULL,NULL,'[{"person":"f00ad2ffb80f1191","name":"Lobby Lou","after":""}]','signed up the member lobby lou','Signed up the member %s');
INSERT INTO "log" VALUES(21,1800000000.0,NULL,NULL,NULL,'[{"person":"75c842573f60f0b2","name":"Lobby Lea","after":""}]','signed up the member lobby lea','Signed up the member %s');
INSERT INTO "log" VALUES(22,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"$5 for two players and $10 for four"},{"typed":"$50"}]','director set the lobby''s prizes to $5 for two players and $10 for four, up to $50 a day','Set the lobby''s prizes to %s, up to %s a day');
INSERT INTO "log" VALUES(23,1800000000.0,NULL,NULL,'3dd7402f00a275ab','["Rated Block, room 1, table 1",{"typed":"0, 0"}]','finished rated block, room 1, table 1: 0, 0','Finished %s: %s');
INSERT INTO "log" VALUES(24,1800000000.0,NULL,NULL,'c30d048196f2814e','["Prize Block, room 1, table 1",{"typed":"0, 0"}]','finished prize block, room 1, table 1: 0, 0','Finished %s: %s');
INSERT INTO "log" VALUES(25,1800000000.0,'aafd52359f5293c6',NULL,'c30d048196f2814e','["Prize Block, room 1, table 1"]','director confirmed the result of prize block, room 1, table 1','Confirmed the result of %s');
INSERT INTO "log" VALUES(26,1800000000.0,NULL,NULL,NULL,'[{"person":"0a173eb08e2842e9","name":"Ivory","after":""}]','signed up the member ivory','Signed up the member %s');
INSERT INTO "log" VALUES(27,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"edf0c85c0b4adf74","name":"Ivory2","after":""}]','director signed up the member ivory2','Signed up the member %s');
INSERT INTO "log" VALUES(28,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"edf0c85c0b4adf74","name":"Ivory2","after":""}]','director made a password link for the member ivory2','Made a password link for the member %s');
INSERT INTO "log" VALUES(29,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"83e63c3dd39bf84b","name":"Ivory3","after":""}]','director signed up the member ivory3','Signed up the member %s');
INSERT INTO "log" VALUES(30,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"83e63c3dd39bf84b","name":"Ivory3","after":""}]','director made a password link for the member ivory3','Made a password link for the member %s');
INSERT INTO "log" VALUES(31,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"d127203b4c5e5e64","name":"Former member","after":""}]','director signed up the member former member','Signed up the member %s');
INSERT INTO "log" VALUES(32,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"d127203b4c5e5e64","name":"Former member","after":""}]','director made a password link for the member former member','Made a password link for the member %s');
INSERT INTO "log" VALUES(33,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"0a173eb08e2842e9","name":"Ivory","after":""},{"typed":", who is now Ivory One"}]','director changed the screen name of the member ivory, who is now ivory one','Changed the screen name of the member %s%s');
INSERT INTO "log" VALUES(34,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"edf0c85c0b4adf74","name":"Ivory2","after":""},{"person":"0a173eb08e2842e9","name":"Ivory One","after":""}]','director merged the member ivory2 into ivory one','Merged the member %s into %s');
INSERT INTO "log" VALUES(35,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"0a173eb08e2842e9","name":"Ivory One","after":""},{"person":"83e63c3dd39bf84b","name":"Ivory3","after":""}]','director noted that the members ivory one and ivory3 are two people','Noted that the members %s and %s are two people');
INSERT INTO "log" VALUES(36,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[]','director erased a member','Erased a member');
INSERT INTO "log" VALUES(37,1800000000.0,NULL,NULL,NULL,'[{"person":"e8f906e57e0ddfba","name":"Big Spender","after":""}]','signed up the member big spender','Signed up the member %s');
INSERT INTO "log" VALUES(38,1800000000.0,NULL,NULL,NULL,'[{"person":"09f34c67244936b7","name":"Window Shopper","after":""}]','signed up the member window shopper','Signed up the member %s');
INSERT INTO "log" VALUES(39,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"$15.50"}]','director set a month of all access to $15.50','Set a month of All Access to %s');
INSERT INTO "log" VALUES(40,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"$5"}]','director set a week of all access to $5','Set a week of All Access to %s');
INSERT INTO "log" VALUES(41,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"$10 (cash) for a year of All Access"},{"person":"e8f906e57e0ddfba","name":"Big Spender","after":""}]','director took $10 (cash) for a year of all access from big spender','Took %s from %s');
INSERT INTO "log" VALUES(42,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"person":"e8f906e57e0ddfba","name":"Big Spender","after":""},{"typed":"$10 (cash) for a year of All Access"}]','director took back the payment by big spender of $10 (cash) for a year of all access','Took back the payment by %s of %s');
INSERT INTO "log" VALUES(43,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"$15.50 (card) for a month of All Access"},{"person":"e8f906e57e0ddfba","name":"Big Spender","after":""}]','director took $15.50 (card) for a month of all access from big spender','Took %s from %s');
INSERT INTO "log" VALUES(44,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"$25"},{"typed":"by the director"}]','director set the jackpot to $25, drawn by the director','Set the jackpot to %s, drawn %s');
INSERT INTO "log" VALUES(45,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"Drew the jackpot of 2027-01-15: Lobby Lou won with ticket 3 of 3"}]','director drew the jackpot of 2027-01-15: lobby lou won with ticket 3 of 3','%s');
INSERT INTO "log" VALUES(46,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"Drew the jackpot of 2027-01-15 AGAIN, setting aside Lobby Lou: Lobby Lea won with ticket 1 of 2. Reason: A payment was missed"}]','director drew the jackpot of 2027-01-15 again, setting aside lobby lou: lobby lea won with ticket 1 of 2. reason: a payment was missed','%s');
INSERT INTO "log" VALUES(47,1800000000.0,'aafd52359f5293c6',NULL,NULL,'["the jackpot of 2027-01-15"]','director revealed the jackpot of 2027-01-15 on the kiosks','Revealed %s on the kiosks');
INSERT INTO "log" VALUES(48,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"Lobby Lea"}]','director recorded the jackpot of 2027-01-15, $25, as paid to lobby lea','Recorded the jackpot of 2027-01-15, $25, as paid to %s');
INSERT INTO "log" VALUES(49,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"typed":"The Purse"}]','director created the event the purse','Created the event %s');
INSERT INTO "log" VALUES(50,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"5b3a80eb035d7c6a","name":"Player 1","after":" #1"}]','director registered player 1 #1','Registered %s');
INSERT INTO "log" VALUES(51,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"5b3a80eb035d7c6a","name":"Player 1","after":" #1"}]','director checked in player 1 #1','Checked in %s');
INSERT INTO "log" VALUES(52,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"619d174285dd1bd4","name":"Player 2","after":" #2"}]','director registered player 2 #2','Registered %s');
INSERT INTO "log" VALUES(53,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"619d174285dd1bd4","name":"Player 2","after":" #2"}]','director checked in player 2 #2','Checked in %s');
INSERT INTO "log" VALUES(54,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"46a6036dc8c7a04f","name":"Player 3","after":" #3"}]','director registered player 3 #3','Registered %s');
INSERT INTO "log" VALUES(55,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"46a6036dc8c7a04f","name":"Player 3","after":" #3"}]','director checked in player 3 #3','Checked in %s');
INSERT INTO "log" VALUES(56,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"58b6b1f800fe1b1e","name":"Player 4","after":" #4"}]','director registered player 4 #4','Registered %s');
INSERT INTO "log" VALUES(57,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"58b6b1f800fe1b1e","name":"Player 4","after":" #4"}]','director checked in player 4 #4','Checked in %s');
INSERT INTO "log" VALUES(58,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'["4",{"typed":"seed"}]','director drew 4 players with the lucky word seed','Drew %s players with the lucky word %s');
INSERT INTO "log" VALUES(59,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"typed":"$100, $33.33"}]','director set the prizes to $100, $33.33','Set the prizes to %s');
INSERT INTO "log" VALUES(60,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"typed":"$20"}]','director set the entry fee to $20','Set the entry fee to %s');
INSERT INTO "log" VALUES(61,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"5b3a80eb035d7c6a","name":"Player 1","after":" #1"}]','director recorded $20 (cash) as the entry fee of player 1 #1','Recorded $20 (cash) as the entry fee of %s');
INSERT INTO "log" VALUES(62,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"5b3a80eb035d7c6a","name":"Player 1","after":" #1"}]','director changed the notes on player 1 #1','Changed the notes on %s');
INSERT INTO "log" VALUES(63,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"typed":"$69"},{"typed":"$70"}]','director counted $69 at the desk, which should have $70','Counted %s at the desk, which should have %s');
INSERT INTO "log" VALUES(64,1800000000.0,'aafd52359f5293c6','dacf8303db812d55','71b2e978c7f785f8','["game 1 at table 1",{"typed":"card 150 90 60 30"}]','director finished game 1 at table 1: card 150 90 60 30','Finished %s: %s');
INSERT INTO "log" VALUES(65,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[]','director closed the event','Closed the event');
INSERT INTO "log" VALUES(66,1800000000.0,'aafd52359f5293c6','dacf8303db812d55',NULL,'[{"person":"58b6b1f800fe1b1e","name":"Player 4","after":" #4"}]','director recorded $100 in prize money paid to player 4 #4','Recorded $100 in prize money paid to %s');
INSERT INTO "log" VALUES(67,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"First season"},{"typed":"from 2027-01-01 to the latest"}]','director set the season first season, from 2027-01-01 to the latest','Set the season %s, %s');
INSERT INTO "log" VALUES(68,1800000000.0,NULL,NULL,NULL,'[{"person":"3a09c0607d02a1c8","name":"Pass Giver","after":""}]','signed up the member pass giver','Signed up the member %s');
INSERT INTO "log" VALUES(69,1800000000.0,NULL,NULL,NULL,'[{"person":"ee26439e2f68ce21","name":"Pass Friend","after":""}]','signed up the member pass friend','Signed up the member %s');
INSERT INTO "log" VALUES(70,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[]','director imported 1 passes, of 1 weeks','Imported 1 passes, of 1 weeks');
INSERT INTO "log" VALUES(71,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[]','director imported 1 passes, of 1 weeks','Imported 1 passes, of 1 weeks');
INSERT INTO "log" VALUES(72,1800000000.0,NULL,NULL,NULL,'[{"person":"3a09c0607d02a1c8","name":"Pass Giver","after":""},{"person":"ee26439e2f68ce21","name":"Pass Friend","after":""}]','pass giver gave a pass to pass friend','%s gave a pass to %s');
INSERT INTO "log" VALUES(73,1800000000.0,'aafd52359f5293c6','57282ab462ba56af',NULL,'[{"typed":"Playoff by pass"}]','director created the event playoff by pass','Created the event %s');
INSERT INTO "log" VALUES(74,1800000000.0,'aafd52359f5293c6','57282ab462ba56af',NULL,'[{"person":"ee26439e2f68ce21","name":"Pass Friend","after":" #1"}]','director registered pass friend #1','Registered %s');
INSERT INTO "log" VALUES(75,1800000000.0,'aafd52359f5293c6','57282ab462ba56af',NULL,'[{"person":"ee26439e2f68ce21","name":"Pass Friend","after":" #1"}]','director checked in pass friend #1','Checked in %s');
INSERT INTO "log" VALUES(76,1800000000.0,'aafd52359f5293c6','57282ab462ba56af',NULL,'[{"person":"3a09c0607d02a1c8","name":"Pass Giver","after":" #2"}]','director registered pass giver #2','Registered %s');
INSERT INTO "log" VALUES(77,1800000000.0,'aafd52359f5293c6','57282ab462ba56af',NULL,'[{"person":"3a09c0607d02a1c8","name":"Pass Giver","after":" #2"}]','director checked in pass giver #2','Checked in %s');
INSERT INTO "log" VALUES(78,1800000000.0,'aafd52359f5293c6','57282ab462ba56af',NULL,'[{"person":"3a09c0607d02a1c8","name":"Pass Giver","after":" #2"},{"typed":"Last year''s champion"}]','director admitted pass giver #2 without a pass: last year''s champion','Admitted %s without a pass: %s');
INSERT INTO "log" VALUES(79,1800000000.0,NULL,NULL,NULL,'[{"person":"6fbcc7d8388d2b3f","name":"Side Ana","after":""}]','signed up the member side ana','Signed up the member %s');
INSERT INTO "log" VALUES(80,1800000000.0,NULL,NULL,NULL,'[{"person":"9567e270271d1884","name":"Side Ben","after":""}]','signed up the member side ben','Signed up the member %s');
INSERT INTO "log" VALUES(81,1800000000.0,'aafd52359f5293c6','a2ec1b7dab78b848',NULL,'[{"typed":"Side tables"}]','director created the event side tables','Created the event %s');
INSERT INTO "log" VALUES(82,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"typed":"Two flights"}]','director created the event two flights','Created the event %s');
INSERT INTO "log" VALUES(83,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"c28dfd2c0959f0d5","name":"Player 1","after":" #1"}]','director registered player 1 #1','Registered %s');
INSERT INTO "log" VALUES(84,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"c28dfd2c0959f0d5","name":"Player 1","after":" #1"}]','director checked in player 1 #1','Checked in %s');
INSERT INTO "log" VALUES(85,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"88aa7014082e1cd9","name":"Player 2","after":" #2"}]','director registered player 2 #2','Registered %s');
INSERT INTO "log" VALUES(86,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"88aa7014082e1cd9","name":"Player 2","after":" #2"}]','director checked in player 2 #2','Checked in %s');
INSERT INTO "log" VALUES(87,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"d319452b30d66c44","name":"Player 3","after":" #3"}]','director registered player 3 #3','Registered %s');
INSERT INTO "log" VALUES(88,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"d319452b30d66c44","name":"Player 3","after":" #3"}]','director checked in player 3 #3','Checked in %s');
INSERT INTO "log" VALUES(89,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"ef399e44b7eb9c22","name":"Player 4","after":" #4"}]','director registered player 4 #4','Registered %s');
INSERT INTO "log" VALUES(90,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"ef399e44b7eb9c22","name":"Player 4","after":" #4"}]','director checked in player 4 #4','Checked in %s');
INSERT INTO "log" VALUES(91,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"4e18be5bc77f05c2","name":"Player 5","after":" #5"}]','director registered player 5 #5','Registered %s');
INSERT INTO "log" VALUES(92,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"4e18be5bc77f05c2","name":"Player 5","after":" #5"}]','director checked in player 5 #5','Checked in %s');
INSERT INTO "log" VALUES(93,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"efff6006d46ad60c","name":"Player 6","after":" #6"}]','director registered player 6 #6','Registered %s');
INSERT INTO "log" VALUES(94,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"efff6006d46ad60c","name":"Player 6","after":" #6"}]','director checked in player 6 #6','Checked in %s');
INSERT INTO "log" VALUES(95,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"d844e4d3b280e689","name":"Player 7","after":" #7"}]','director registered player 7 #7','Registered %s');
INSERT INTO "log" VALUES(96,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"d844e4d3b280e689","name":"Player 7","after":" #7"}]','director checked in player 7 #7','Checked in %s');
INSERT INTO "log" VALUES(97,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"36c1765b067e4bb8","name":"Player 8","after":" #8"}]','director registered player 8 #8','Registered %s');
INSERT INTO "log" VALUES(98,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"36c1765b067e4bb8","name":"Player 8","after":" #8"}]','director checked in player 8 #8','Checked in %s');
INSERT INTO "log" VALUES(99,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"typed":"Flight A, Flight B, Finals, Second chance A, Second chance B"}]','director set the stages: flight a, flight b, finals, second chance a, second chance b','Set the stages: %s');
INSERT INTO "log" VALUES(100,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'[{"person":"c28dfd2c0959f0d5","name":"Player 1","after":" #1"}]','director changed the rank and group of player 1 #1','Changed the rank and group of %s');
INSERT INTO "log" VALUES(101,1800000000.0,'aafd52359f5293c6','2deb51f5f045b1da',NULL,'["8"]','director drew 8 players in private','Drew %s players in private');
INSERT INTO "log" VALUES(102,1800000000.0,'aafd52359f5293c6',NULL,NULL,'["2",{"typed":"Story Saturdays"},"2040-01-07"]','director scheduled 2 weeks of story saturdays from 2040-01-07','Scheduled %s weeks of %s from %s');
INSERT INTO "log" VALUES(103,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"Story Saturdays, Jan 7, 2040"}]','director cancelled story saturdays, jan 7, 2040','Cancelled %s');
INSERT INTO "log" VALUES(104,1800000000.0,'aafd52359f5293c6','0e7a050541f68fc4',NULL,'[{"typed":"Story drill"}]','director created the event story drill','Created the event %s');
INSERT INTO "log" VALUES(105,1800000000.0,'aafd52359f5293c6','0e7a050541f68fc4',NULL,'[{"typed":"Story drill"}]','director scheduled story drill','Scheduled %s');
INSERT INTO "log" VALUES(106,1800000000.0,'aafd52359f5293c6','0e7a050541f68fc4',NULL,'[{"person":"1830f44f7cf50915","name":"Practice 1 bhpwbl","after":""}]','director signed up the member practice 1 bhpwbl','Signed up the member %s');
INSERT INTO "log" VALUES(107,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"Peña''s Open"}]','director created the event pena''s open','Created the event %s');
INSERT INTO "log" VALUES(108,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"27c03f56f80687dc","name":"Zoë O''Neil 0","after":" #1"}]','director registered zoe o''neil 0 #1','Registered %s');
INSERT INTO "log" VALUES(109,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"07afcb99e6bb6dde","name":"Zoë O''Neil 1","after":" #2"}]','director registered zoe o''neil 1 #2','Registered %s');
INSERT INTO "log" VALUES(110,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"15a390c916d5b342","name":"Zoë O''Neil 2","after":" #3"}]','director registered zoe o''neil 2 #3','Registered %s');
INSERT INTO "log" VALUES(111,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"553ce3bd6913fba2","name":"Zoë O''Neil 3","after":" #4"}]','director registered zoe o''neil 3 #4','Registered %s');
INSERT INTO "log" VALUES(112,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"8c69cfb492eef9e7","name":"Zoë O''Neil 4","after":" #5"}]','director registered zoe o''neil 4 #5','Registered %s');
INSERT INTO "log" VALUES(113,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"03d0a827179abba4","name":"Zoë O''Neil 5","after":" #6"}]','director registered zoe o''neil 5 #6','Registered %s');
INSERT INTO "log" VALUES(114,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"d8645e22347f0cc0","name":"Zoë O''Neil 6","after":" #7"}]','director registered zoe o''neil 6 #7','Registered %s');
INSERT INTO "log" VALUES(115,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"58f501d9e88b0214","name":"Zoë O''Neil 7","after":" #8"}]','director registered zoe o''neil 7 #8','Registered %s');
INSERT INTO "log" VALUES(116,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"6b0cfcf238ac5ef9","name":"Zoë O''Neil 8","after":" #9"}]','director registered zoe o''neil 8 #9','Registered %s');
INSERT INTO "log" VALUES(117,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"613929b51766f33e","name":"Zoë O''Neil 9","after":" #10"}]','director registered zoe o''neil 9 #10','Registered %s');
INSERT INTO "log" VALUES(118,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"887d9d87f3352d06","name":"Zoë O''Neil 10","after":" #11"}]','director registered zoe o''neil 10 #11','Registered %s');
INSERT INTO "log" VALUES(119,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"c0919f01587f912a","name":"Zoë O''Neil 11","after":" #12"}]','director registered zoe o''neil 11 #12','Registered %s');
INSERT INTO "log" VALUES(120,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[]','director imported a roster of 12: 12 new','Imported a roster of 12: 12 new');
INSERT INTO "log" VALUES(121,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"27c03f56f80687dc","name":"Zoë O''Neil 0","after":" #1"}]','director checked in zoe o''neil 0 #1','Checked in %s');
INSERT INTO "log" VALUES(122,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"07afcb99e6bb6dde","name":"Zoë O''Neil 1","after":" #2"}]','director checked in zoe o''neil 1 #2','Checked in %s');
INSERT INTO "log" VALUES(123,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"15a390c916d5b342","name":"Zoë O''Neil 2","after":" #3"}]','director checked in zoe o''neil 2 #3','Checked in %s');
INSERT INTO "log" VALUES(124,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"553ce3bd6913fba2","name":"Zoë O''Neil 3","after":" #4"}]','director checked in zoe o''neil 3 #4','Checked in %s');
INSERT INTO "log" VALUES(125,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"8c69cfb492eef9e7","name":"Zoë O''Neil 4","after":" #5"}]','director checked in zoe o''neil 4 #5','Checked in %s');
INSERT INTO "log" VALUES(126,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"03d0a827179abba4","name":"Zoë O''Neil 5","after":" #6"}]','director checked in zoe o''neil 5 #6','Checked in %s');
INSERT INTO "log" VALUES(127,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"d8645e22347f0cc0","name":"Zoë O''Neil 6","after":" #7"}]','director checked in zoe o''neil 6 #7','Checked in %s');
INSERT INTO "log" VALUES(128,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"58f501d9e88b0214","name":"Zoë O''Neil 7","after":" #8"}]','director checked in zoe o''neil 7 #8','Checked in %s');
INSERT INTO "log" VALUES(129,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"6b0cfcf238ac5ef9","name":"Zoë O''Neil 8","after":" #9"}]','director checked in zoe o''neil 8 #9','Checked in %s');
INSERT INTO "log" VALUES(130,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"613929b51766f33e","name":"Zoë O''Neil 9","after":" #10"}]','director checked in zoe o''neil 9 #10','Checked in %s');
INSERT INTO "log" VALUES(131,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"887d9d87f3352d06","name":"Zoë O''Neil 10","after":" #11"}]','director checked in zoe o''neil 10 #11','Checked in %s');
INSERT INTO "log" VALUES(132,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"person":"c0919f01587f912a","name":"Zoë O''Neil 11","after":" #12"}]','director checked in zoe o''neil 11 #12','Checked in %s');
INSERT INTO "log" VALUES(133,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'["12",{"typed":"format"}]','director drew 12 players with the lucky word format','Drew %s players with the lucky word %s');
INSERT INTO "log" VALUES(134,1800000000.0,'aafd52359f5293c6',NULL,'5ac92d491b8ec8a4','[]','director made a sign-in code for the role of scorer','Made a sign-in code for the role of scorer');
INSERT INTO "log" VALUES(135,1800000000.0,'aafd52359f5293c6',NULL,'e4012eb131d702bd','[]','director made a sign-in code for the role of scorer','Made a sign-in code for the role of scorer');
INSERT INTO "log" VALUES(136,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"slips"},{"typed":"http://localhost"}]','director printed slips for http://localhost','Printed %s for %s');
INSERT INTO "log" VALUES(137,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"table cards"},{"typed":"http://localhost"}]','director printed table cards for http://localhost','Printed %s for %s');
INSERT INTO "log" VALUES(138,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"Logo"}]','director added the sponsor picture logo','Added the sponsor picture %s');
INSERT INTO "log" VALUES(139,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"#ffd23f"}]','director set the accent colour to #ffd23f','Set the accent colour to %s');
INSERT INTO "log" VALUES(140,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"Lunch is at one"}]','director announced: lunch is at one','Announced: %s');
INSERT INTO "log" VALUES(141,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"Hall"},{"typed":"bracket"}]','director changed the kiosk group hall''s playlist to bracket','Changed the kiosk group %s''s playlist to %s');
INSERT INTO "log" VALUES(142,1800000000.0,'aafd52359f5293c6','9283d86231e26914',NULL,'[{"typed":"Changed the kiosk Bravo 632''s name to Door, group to Hall, event to Peña''s Open"}]','director changed the kiosk bravo 632''s name to door, group to hall, event to pena''s open','%s');
INSERT INTO "log" VALUES(143,1800000000.0,'aafd52359f5293c6',NULL,NULL,'[{"typed":"Hall"}]','director set the wi-fi to hall','Set the Wi-Fi to %s');
INSERT INTO "log" VALUES(144,1800000000.0,'aafd52359f5293c6','9283d86231e26914','5ac92d491b8ec8a4','["game 1 at table 1",{"typed":"hand 1, 6-6 # a comment, 6-3, K, undo"}]','director entered in game 1 at table 1: hand 1, 6-6 # a comment, 6-3, k, undo','Entered in %s: %s');
INSERT INTO "log" VALUES(145,1800000000.0,'aafd52359f5293c6','9283d86231e26914','5ac92d491b8ec8a4','["game 1 at table 1",{"typed":"A misdeal"}]','director voided game 1 at table 1: a misdeal','Voided %s: %s');
INSERT INTO "log" VALUES(146,1800000000.0,'aafd52359f5293c6','9283d86231e26914','5ac92d491b8ec8a4','["game 1 at table 1",{"typed":"card 150 90 60 30"}]','director finished game 1 at table 1: card 150 90 60 30','Finished %s: %s');
INSERT INTO "log" VALUES(147,1800000000.0,'aafd52359f5293c6','9283d86231e26914','e4012eb131d702bd','[{"person":"03d0a827179abba4","name":"Zoë O''Neil 5","after":" #6"},"game 2 at table 2"]','director seated zoe o''neil 5 #6 for game 2 at table 2','Seated %s for %s');
INSERT INTO "log" VALUES(148,1800000000.0,'aafd52359f5293c6','9283d86231e26914','e4012eb131d702bd','["game 2 at table 2",{"typed":"hand 1, 6-6"}]','director entered in game 2 at table 2: hand 1, 6-6','Entered in %s: %s');
INSERT INTO "log" VALUES(149,1800000000.0,'aafd52359f5293c6','9283d86231e26914','e4012eb131d702bd','[{"person":"03d0a827179abba4","name":"Zoë O''Neil 5","after":" #6"},{"typed":"Talking"},{"typed":"warning"}]','director incident for zoe o''neil 5 #6: talking; warning','Incident for %s: %s; %s');
INSERT INTO "log" VALUES(150,1800000000.0,NULL,'9283d86231e26914',NULL,'[]','held table calls','Held table calls');
INSERT INTO "log" VALUES(151,1800000000.0,NULL,'dacf8303db812d55',NULL,'[]','held table calls','Held table calls');
INSERT INTO "log" VALUES(152,1800000000.0,NULL,'70609afc6e09d8e2',NULL,'[]','held table calls','Held table calls');
INSERT INTO "log" VALUES(153,1800000000.0,NULL,NULL,NULL,'[]','restored the snapshot of 2027-01-15 00:00:00 pst','Restored the snapshot of 2027-01-15 00:00:00 PST');
INSERT INTO "log" VALUES(154,1800000000.0,'aafd52359f5293c6','9283d86231e26914','e4012eb131d702bd','[{"typed":"Sent a pad''s copy of game 2 to the director. The server has other entries in this game than the pad."}]','director sent a pad''s copy of game 2 to the director. the server has other entries in this game than the pad.','%s');
CREATE TABLE member_aliases (
    member_id TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    field TEXT NOT NULL, -- name, screen_name, email or phone
    value TEXT NOT NULL,
    PRIMARY KEY (member_id, field, value)
) WITHOUT ROWID;
INSERT INTO "member_aliases" VALUES('0a173eb08e2842e9','email','Ivory2@example.com');
INSERT INTO "member_aliases" VALUES('0a173eb08e2842e9','email','ivory@example.com');
INSERT INTO "member_aliases" VALUES('0a173eb08e2842e9','name','Iris Vory');
INSERT INTO "member_aliases" VALUES('0a173eb08e2842e9','screen_name','Ivory');
INSERT INTO "member_aliases" VALUES('0a173eb08e2842e9','screen_name','Ivory2');
CREATE TABLE member_sessions (
    token_hash TEXT PRIMARY KEY,
    member_id TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    signed_in_at REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "member_sessions" VALUES('0c0761b3d13fbfba291c85d748526fc3d66d3f38d7fe60230f248ceac1c77762','9567e270271d1884',1800000000.0);
INSERT INTO "member_sessions" VALUES('147878ad0b5c12982b427c159a76395538d7e8fba2bc3281b97bed5ceef36045','75c842573f60f0b2',1800000000.0);
INSERT INTO "member_sessions" VALUES('1b42559b53c0ccf658814cf0db88e12db568af1e7ed8f1611c2b2e9904d467b7','3a09c0607d02a1c8',1800000000.0);
INSERT INTO "member_sessions" VALUES('32647f06cb2b89a2670c0662757dd346330e0648c4bd37d19cc2a4a23b5a1346','f00ad2ffb80f1191',1800000000.0);
INSERT INTO "member_sessions" VALUES('7edf6d3e756731abcfc484b75ebf98a1aea12dedb5f8dc074e95277739720363','1830f44f7cf50915',1800000000.0);
INSERT INTO "member_sessions" VALUES('906995a8b3b2832c6afdb2b3083b678230322ae8f052a07d2061690d02838da6','503e1ab533e2fcda',1800000000.0);
INSERT INTO "member_sessions" VALUES('9162876ad7d0710929f3e022bd1ce6ddf6192df67001190d5577245156ba73cf','6fbcc7d8388d2b3f',1800000000.0);
INSERT INTO "member_sessions" VALUES('98bd3b8d6fa0157891672743c4ec456eadd14fa6051e47813063448672fbaae2','69b0ca257235c349',1800000000.0);
INSERT INTO "member_sessions" VALUES('9ae7b855623c3e5ff7f551d627f431dd089897af8c8e7f329fa7905cb331c6ee','09f34c67244936b7',1800000000.0);
INSERT INTO "member_sessions" VALUES('9f1a8c9c06ece27714f72562e4934344317c25f106e6d09d7eea80aece79172f','0a173eb08e2842e9',1800000000.0);
INSERT INTO "member_sessions" VALUES('ee673441c69ec71b25378fa963e5871881c4f14640accb6f2d2d509ca9ab6c6f','e8f906e57e0ddfba',1800000000.0);
INSERT INTO "member_sessions" VALUES('f2e7460c0cf81b529404f6338b561cf934f344e5feaf96076b60ce8abef58aef','ee26439e2f68ce21',1800000000.0);
CREATE TABLE members (
    id TEXT PRIMARY KEY REFERENCES people,
    email_key TEXT UNIQUE, -- this and the next are without case, so that each is taken once
    screen_key TEXT UNIQUE,
    password TEXT, -- salted hash; null until they set one
    link_hash TEXT UNIQUE, -- of the one-time code that sets their password
    link_expires_at REAL,
    link_used INTEGER NOT NULL DEFAULT 0,
    joined_at REAL NOT NULL,
    access_until REAL, -- when their All Access ends
    erased_at REAL, -- also set for a duplicate that was merged away
    merged_into TEXT REFERENCES members ON DELETE SET NULL
, link_made_by TEXT);
INSERT INTO "members" VALUES('503e1ab533e2fcda','dealt.ana@example.com','dealt ana',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('69b0ca257235c349','dealt.ben@example.com','dealt ben',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('f00ad2ffb80f1191','lobby.lou@example.com','lobby lou',NULL,NULL,NULL,0,1800000000.0,1800604800.0,NULL,NULL,NULL);
INSERT INTO "members" VALUES('75c842573f60f0b2','lobby.lea@example.com','lobby lea',NULL,NULL,NULL,0,1800000000.0,1800604800.0,NULL,NULL,NULL);
INSERT INTO "members" VALUES('0a173eb08e2842e9','ivory@example.com','ivory one','scrypt:32768:8:1$YiovGAHdpdlcJ0N3$6f8a52c417577a7be7f391a1fc33b4ac227874380e05ba068a482ba8b59e131950aaffa24110d4f0277fabe58eb4963087b12b287516d36576051a1edf11c1b5',NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('edf0c85c0b4adf74',NULL,NULL,NULL,NULL,1800086400.0,0,1800000000.0,NULL,1800000000.0,'0a173eb08e2842e9','aafd52359f5293c6');
INSERT INTO "members" VALUES('83e63c3dd39bf84b','ivory3@example.com','ivory3',NULL,'31ece0a9c132cc2fd09e46f074e8c7c26764b52c71b3ef6d361fb7c865e9a158',1800086400.0,0,1800000000.0,NULL,NULL,NULL,'aafd52359f5293c6');
INSERT INTO "members" VALUES('d127203b4c5e5e64',NULL,NULL,NULL,NULL,1800086400.0,0,1800000000.0,NULL,1800000000.0,NULL,'aafd52359f5293c6');
INSERT INTO "members" VALUES('e8f906e57e0ddfba','big.spender@example.com','big spender',NULL,NULL,NULL,0,1800000000.0,1802678400.0,NULL,NULL,NULL);
INSERT INTO "members" VALUES('09f34c67244936b7','window.shopper@example.com','window shopper',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('3a09c0607d02a1c8','pass.giver@example.com','pass giver',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('ee26439e2f68ce21','pass.friend@example.com','pass friend',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('6fbcc7d8388d2b3f','side.ana@example.com','side ana',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('9567e270271d1884','side.ben@example.com','side ben',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('1830f44f7cf50915','06ffc85ce85f5733@practice.invalid','practice 1 bhpwbl',NULL,NULL,NULL,0,1800000000.0,NULL,NULL,NULL,NULL);
CREATE TABLE namesakes (
    member_id TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    other_id TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    PRIMARY KEY (member_id, other_id)
) WITHOUT ROWID;
INSERT INTO "namesakes" VALUES('0a173eb08e2842e9','83e63c3dd39bf84b');
CREATE TABLE officials_tables (
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    staff_id TEXT NOT NULL REFERENCES staff,
    numbers TEXT NOT NULL, -- JSON
    PRIMARY KEY (event_id, staff_id)
) WITHOUT ROWID;
INSERT INTO "officials_tables" VALUES('70609afc6e09d8e2','639073d0804f2e42','[1]');
CREATE TABLE pad_copies (
    id TEXT PRIMARY KEY,
    game_id TEXT NOT NULL, -- the snapshot may not have this game
    pad TEXT NOT NULL,
    staff_id TEXT REFERENCES staff,
    member_id TEXT REFERENCES members ON DELETE CASCADE,
    copy TEXT NOT NULL, -- JSON
    outcome TEXT NOT NULL, -- stored, waiting, referred, used or dismissed
    why TEXT,
    added INTEGER NOT NULL, -- how many entries the server lacked, and now has
    at REAL NOT NULL,
    UNIQUE (game_id, pad),
    CHECK ((staff_id IS NULL) != (member_id IS NULL))
);
INSERT INTO "pad_copies" VALUES('eadf27864ef76f91','e4012eb131d702bd','pad','aafd52359f5293c6',NULL,'{"game": "e4012eb131d702bd", "number": 2, "table": null, "take": 0, "seats": [{"player": "29cf8a8e3c691ae7", "name": "Zo\u00eb O''Neil 5", "number": 6}, {"player": "0a8f6c52d8a3a1b7", "name": "Zo\u00eb O''Neil 3", "number": 4}, {"player": "9301a21fc87d7a6f", "name": "Zo\u00eb O''Neil 1", "number": 2}, {"player": "dd1f595b43845279", "name": "Zo\u00eb O''Neil 10", "number": 11}], "entries": ["hand 2", "6-6"], "keys": {}, "started_at": null, "played_at": null, "authors": [], "options": null}','referred','The server has other entries in this game than the pad.',0,1800000000.0);
CREATE TABLE pass_steps (
    id INTEGER PRIMARY KEY,
    pass_id TEXT NOT NULL REFERENCES passes,
    at REAL NOT NULL,
    what TEXT NOT NULL,
    person_id TEXT NOT NULL REFERENCES people, -- who held it afterwards
    from_id TEXT REFERENCES people, -- who held it before, if that was somebody else
    event_id TEXT REFERENCES events ON DELETE SET NULL,
    staff_id TEXT REFERENCES staff,
    reason TEXT,
    old_code TEXT UNIQUE -- the code that stopped working here
);
INSERT INTO "pass_steps" VALUES(1,'97dcd244fa74bd83',1800000000.0,'imported','3a09c0607d02a1c8',NULL,NULL,'aafd52359f5293c6',NULL,NULL);
INSERT INTO "pass_steps" VALUES(2,'48eb2f34b669eda7',1800000000.0,'imported','ee26439e2f68ce21',NULL,NULL,'aafd52359f5293c6',NULL,NULL);
INSERT INTO "pass_steps" VALUES(3,'97dcd244fa74bd83',1800000000.0,'given','ee26439e2f68ce21','3a09c0607d02a1c8',NULL,NULL,NULL,'HH4P9R6N');
INSERT INTO "pass_steps" VALUES(4,'97dcd244fa74bd83',1800000000.0,'used','ee26439e2f68ce21',NULL,'57282ab462ba56af','aafd52359f5293c6',NULL,NULL);
CREATE TABLE passes (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE, -- it changes whenever the pass changes hands
    source TEXT NOT NULL, -- the weekly challenge's name, or what a spreadsheet called the week
    week TEXT, -- its Saturday, as 2026-03-07; null for a pass that nobody won
    event_id TEXT REFERENCES events ON DELETE SET NULL, -- null unless it was won here
    issued_at REAL NOT NULL,
    winner_id TEXT NOT NULL REFERENCES people,
    holder_id TEXT NOT NULL REFERENCES people,
    player_id TEXT UNIQUE REFERENCES players ON DELETE SET NULL, -- whom it has admitted
    voided TEXT, -- by a correction, or by the director
    doubt TEXT, second_stands INTEGER NOT NULL DEFAULT 0, -- flagged or kept: its winner is no longer in the Elite Six
    CHECK (voided IS NULL OR player_id IS NULL)
);
INSERT INTO "passes" VALUES('97dcd244fa74bd83','RE3TAH66','Weekly challenge','2026-03-07',NULL,1800000000.0,'3a09c0607d02a1c8','ee26439e2f68ce21','501d1e7a00d33873',NULL,NULL,0);
INSERT INTO "passes" VALUES('48eb2f34b669eda7','DH7ER4EP','Weekly challenge','2026-03-14',NULL,1800000000.0,'ee26439e2f68ce21','ee26439e2f68ce21',NULL,NULL,NULL,0);
CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    screen_name TEXT,
    email TEXT,
    phone TEXT,
    searchable TEXT NOT NULL -- both names, without case or accents
);
INSERT INTO "people" VALUES('503e1ab533e2fcda','Dealt Ana','Dealt Ana','Dealt.Ana@example.com',NULL,'dealt ana dealt ana');
INSERT INTO "people" VALUES('69b0ca257235c349','Dealt Ben','Dealt Ben','Dealt.Ben@example.com',NULL,'dealt ben dealt ben');
INSERT INTO "people" VALUES('7c60a2d3829df93e','Player 1',NULL,NULL,NULL,'player 1');
INSERT INTO "people" VALUES('95f80611f8bf0009','Player 2',NULL,NULL,NULL,'player 2');
INSERT INTO "people" VALUES('1670e2500fd5e1d6','Player 3',NULL,NULL,NULL,'player 3');
INSERT INTO "people" VALUES('ea54bde6ad326867','Player 4',NULL,NULL,NULL,'player 4');
INSERT INTO "people" VALUES('f00ad2ffb80f1191','Lobby Lou','Lobby Lou','Lobby.Lou@example.com',NULL,'lobby lou lobby lou');
INSERT INTO "people" VALUES('75c842573f60f0b2','Lobby Lea','Lobby Lea','Lobby.Lea@example.com',NULL,'lobby lea lobby lea');
INSERT INTO "people" VALUES('0a173eb08e2842e9','Iris Vory','Ivory One','ivory@example.com',NULL,'iris vory ivory one');
INSERT INTO "people" VALUES('edf0c85c0b4adf74','Former member','Former member',NULL,NULL,'former member former member');
INSERT INTO "people" VALUES('83e63c3dd39bf84b','Iris Vory','Ivory3','Ivory3@example.com',NULL,'iris vory ivory3');
INSERT INTO "people" VALUES('d127203b4c5e5e64','Former member','Former member',NULL,NULL,'former member former member');
INSERT INTO "people" VALUES('e8f906e57e0ddfba','Big Spender','Big Spender','Big.Spender@example.com',NULL,'big spender big spender');
INSERT INTO "people" VALUES('09f34c67244936b7','Window Shopper','Window Shopper','Window.Shopper@example.com',NULL,'window shopper window shopper');
INSERT INTO "people" VALUES('5b3a80eb035d7c6a','Player 1',NULL,NULL,NULL,'player 1');
INSERT INTO "people" VALUES('619d174285dd1bd4','Player 2',NULL,NULL,NULL,'player 2');
INSERT INTO "people" VALUES('46a6036dc8c7a04f','Player 3',NULL,NULL,NULL,'player 3');
INSERT INTO "people" VALUES('58b6b1f800fe1b1e','Player 4',NULL,NULL,NULL,'player 4');
INSERT INTO "people" VALUES('3a09c0607d02a1c8','Pass Giver','Pass Giver','Pass.Giver@example.com',NULL,'pass giver pass giver');
INSERT INTO "people" VALUES('ee26439e2f68ce21','Pass Friend','Pass Friend','Pass.Friend@example.com',NULL,'pass friend pass friend');
INSERT INTO "people" VALUES('6fbcc7d8388d2b3f','Side Ana','Side Ana','Side.Ana@example.com',NULL,'side ana side ana');
INSERT INTO "people" VALUES('9567e270271d1884','Side Ben','Side Ben','Side.Ben@example.com',NULL,'side ben side ben');
INSERT INTO "people" VALUES('c28dfd2c0959f0d5','Player 1',NULL,NULL,NULL,'player 1');
INSERT INTO "people" VALUES('88aa7014082e1cd9','Player 2',NULL,NULL,NULL,'player 2');
INSERT INTO "people" VALUES('d319452b30d66c44','Player 3',NULL,NULL,NULL,'player 3');
INSERT INTO "people" VALUES('ef399e44b7eb9c22','Player 4',NULL,NULL,NULL,'player 4');
INSERT INTO "people" VALUES('4e18be5bc77f05c2','Player 5',NULL,NULL,NULL,'player 5');
INSERT INTO "people" VALUES('efff6006d46ad60c','Player 6',NULL,NULL,NULL,'player 6');
INSERT INTO "people" VALUES('d844e4d3b280e689','Player 7',NULL,NULL,NULL,'player 7');
INSERT INTO "people" VALUES('36c1765b067e4bb8','Player 8',NULL,NULL,NULL,'player 8');
INSERT INTO "people" VALUES('1830f44f7cf50915','Practice 1 bhpwbl','Practice 1 bhpwbl','06ffc85ce85f5733@practice.invalid',NULL,'practice 1 bhpwbl practice 1 bhpwbl');
INSERT INTO "people" VALUES('27c03f56f80687dc','Zoë O''Neil 0',NULL,'zoe0@example.com',NULL,'zoe o''neil 0');
INSERT INTO "people" VALUES('07afcb99e6bb6dde','Zoë O''Neil 1',NULL,'zoe1@example.com',NULL,'zoe o''neil 1');
INSERT INTO "people" VALUES('15a390c916d5b342','Zoë O''Neil 2',NULL,'zoe2@example.com',NULL,'zoe o''neil 2');
INSERT INTO "people" VALUES('553ce3bd6913fba2','Zoë O''Neil 3',NULL,'zoe3@example.com',NULL,'zoe o''neil 3');
INSERT INTO "people" VALUES('8c69cfb492eef9e7','Zoë O''Neil 4',NULL,'zoe4@example.com',NULL,'zoe o''neil 4');
INSERT INTO "people" VALUES('03d0a827179abba4','Zoë O''Neil 5',NULL,'zoe5@example.com',NULL,'zoe o''neil 5');
INSERT INTO "people" VALUES('d8645e22347f0cc0','Zoë O''Neil 6',NULL,'zoe6@example.com',NULL,'zoe o''neil 6');
INSERT INTO "people" VALUES('58f501d9e88b0214','Zoë O''Neil 7',NULL,'zoe7@example.com',NULL,'zoe o''neil 7');
INSERT INTO "people" VALUES('6b0cfcf238ac5ef9','Zoë O''Neil 8',NULL,'zoe8@example.com',NULL,'zoe o''neil 8');
INSERT INTO "people" VALUES('613929b51766f33e','Zoë O''Neil 9',NULL,'zoe9@example.com',NULL,'zoe o''neil 9');
INSERT INTO "people" VALUES('887d9d87f3352d06','Zoë O''Neil 10',NULL,'zoe10@example.com',NULL,'zoe o''neil 10');
INSERT INTO "people" VALUES('c0919f01587f912a','Zoë O''Neil 11',NULL,'zoe11@example.com',NULL,'zoe o''neil 11');
CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events,
    name TEXT NOT NULL,
    use TEXT NOT NULL, -- logo or sponsor
    media_type TEXT NOT NULL,
    content BLOB NOT NULL
);
INSERT INTO "pictures" VALUES('393c2e567e9f24b3','9283d86231e26914','Logo','sponsor','image/png',X'89504E470D0A1A0A0000000D4948445200000004000000040802000000269309290000001249444154789C6364686080032606066238001A04008863344C4B0000000049454E44AE426082');
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events,
    person_id TEXT NOT NULL REFERENCES people,
    number INTEGER NOT NULL,
    code TEXT NOT NULL UNIQUE,
    checked_in_at REAL,
    departure TEXT, -- no-show, withdrawn, ejected or disqualified
    notice TEXT, -- gained or lost: what a correction did to their seat
    notice_game TEXT, replaced_codes TEXT NOT NULL DEFAULT '', pin TEXT, rank INTEGER, group_name TEXT, flight TEXT, roll_call TEXT, notes TEXT NOT NULL DEFAULT '{}', barcode TEXT, barcode_key TEXT, hometown TEXT, pair TEXT, replaced_by TEXT,
    UNIQUE (event_id, number)
);
INSERT INTO "players" VALUES('e374d2275387c228','70609afc6e09d8e2','7c60a2d3829df93e',1,'9Y9NFE',1800000000.0,NULL,NULL,NULL,'','626974',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('8015081b2bffff0f','70609afc6e09d8e2','95f80611f8bf0009',2,'YYX6RA',1800000000.0,NULL,NULL,NULL,'','310404',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('2042f1d29dd80d65','70609afc6e09d8e2','1670e2500fd5e1d6',3,'XYE7H3',1800000000.0,NULL,NULL,NULL,'','749664',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('ffaf8510f8d159c3','70609afc6e09d8e2','ea54bde6ad326867',4,'NRPPXD',1800000000.0,NULL,NULL,NULL,'','398327',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('8755596dc54faf69','dacf8303db812d55','5b3a80eb035d7c6a',1,'N74Y69',1800000000.0,NULL,NULL,NULL,'','267042',NULL,NULL,NULL,NULL,'{"Waiver": true}','770012','770012','Reno',NULL,NULL);
INSERT INTO "players" VALUES('9bb8980fccf2934e','dacf8303db812d55','619d174285dd1bd4',2,'F777DN',1800000000.0,NULL,NULL,NULL,'','783118',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('fe33638c3e347cd0','dacf8303db812d55','46a6036dc8c7a04f',3,'XYJHPP',1800000000.0,NULL,NULL,NULL,'','799732',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('fd18579a838579b0','dacf8303db812d55','58b6b1f800fe1b1e',4,'3RT3AD',1800000000.0,NULL,NULL,NULL,'','291498',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('501d1e7a00d33873','57282ab462ba56af','ee26439e2f68ce21',1,'T3RD69',1800000000.0,NULL,NULL,NULL,'','826000',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('23fc0ddce0793800','57282ab462ba56af','3a09c0607d02a1c8',2,'KA3M7H',1800000000.0,NULL,NULL,NULL,'','546341',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('4e4bebecb12f5c21','2deb51f5f045b1da','c28dfd2c0959f0d5',1,'4TRMMY',1800000000.0,NULL,NULL,NULL,'','255980',1,'The Ortegas',NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('4bbf2450e769e972','2deb51f5f045b1da','88aa7014082e1cd9',2,'FER374',1800000000.0,NULL,NULL,NULL,'','178602',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('a501649e848d7129','2deb51f5f045b1da','d319452b30d66c44',3,'CDJDDT',1800000000.0,NULL,NULL,NULL,'','893663',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('cbc0b2511b473508','2deb51f5f045b1da','ef399e44b7eb9c22',4,'NHPTC7',1800000000.0,NULL,NULL,NULL,'','741057',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('b0671fb89e258018','2deb51f5f045b1da','4e18be5bc77f05c2',5,'XKDWWX',1800000000.0,NULL,NULL,NULL,'','911032',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('0996bfce57d199fc','2deb51f5f045b1da','efff6006d46ad60c',6,'C7KJNY',1800000000.0,NULL,NULL,NULL,'','172941',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('dbe9825f11167254','2deb51f5f045b1da','d844e4d3b280e689',7,'PAYCNH',1800000000.0,NULL,NULL,NULL,'','973751',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('3767daf9650af687','2deb51f5f045b1da','36c1765b067e4bb8',8,'FKJXNK',1800000000.0,NULL,NULL,NULL,'','880903',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('028b6354dfd7a7aa','9283d86231e26914','27c03f56f80687dc',1,'XACWRC',1800000000.0,NULL,NULL,NULL,'','185231',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('9301a21fc87d7a6f','9283d86231e26914','07afcb99e6bb6dde',2,'97KAF9',1800000000.0,NULL,NULL,NULL,'','242618',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('66633ce09ab94b22','9283d86231e26914','15a390c916d5b342',3,'H7NHPX',1800000000.0,NULL,NULL,NULL,'','176059',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('0a8f6c52d8a3a1b7','9283d86231e26914','553ce3bd6913fba2',4,'MMH9XT',1800000000.0,NULL,NULL,NULL,'','395129',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('32d2629362ea90f5','9283d86231e26914','8c69cfb492eef9e7',5,'XCFEFN',1800000000.0,NULL,NULL,NULL,'','178284',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('29cf8a8e3c691ae7','9283d86231e26914','03d0a827179abba4',6,'ET74KN',1800000000.0,NULL,NULL,NULL,'','693124',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('c0cb9a286145f138','9283d86231e26914','d8645e22347f0cc0',7,'TCWPX3',1800000000.0,NULL,NULL,NULL,'','634889',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('41d498907db7ddbb','9283d86231e26914','58f501d9e88b0214',8,'WF7PCA',1800000000.0,NULL,NULL,NULL,'','756165',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('13ab936adf83586b','9283d86231e26914','6b0cfcf238ac5ef9',9,'C4T7DW',1800000000.0,NULL,NULL,NULL,'','540189',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('668d7fd39b13b58e','9283d86231e26914','613929b51766f33e',10,'M3R9FT',1800000000.0,NULL,NULL,NULL,'','258945',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('dd1f595b43845279','9283d86231e26914','887d9d87f3352d06',11,'97PXPM',1800000000.0,NULL,NULL,NULL,'','251481',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('2398ce27d7b166a9','9283d86231e26914','c0919f01587f912a',12,'XJ47F3',1800000000.0,NULL,NULL,NULL,'','507374',NULL,NULL,NULL,NULL,'{}',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE printings (
    event_id TEXT NOT NULL, -- empty for table cards, which belong to the venue
    paper TEXT NOT NULL,
    url TEXT NOT NULL,
    PRIMARY KEY (event_id, paper, url)
) WITHOUT ROWID;
INSERT INTO "printings" VALUES('','table-cards','http://localhost');
INSERT INTO "printings" VALUES('9283d86231e26914','slips','http://localhost');
CREATE TABLE private_draws (
    event_id TEXT PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    seed TEXT NOT NULL,
    entrants TEXT NOT NULL -- JSON: each player's rank, group and flight, as they then were
);
INSERT INTO "private_draws" VALUES('2deb51f5f045b1da','private','{"stage": "8541b5adca33839f", "field": [["4e4bebecb12f5c21", 1, "ef3255d77038", null], ["4bbf2450e769e972", null, null, null], ["a501649e848d7129", null, null, null], ["cbc0b2511b473508", null, null, null], ["b0671fb89e258018", null, null, null], ["0996bfce57d199fc", null, null, null], ["dbe9825f11167254", null, null, null], ["3767daf9650af687", null, null, null]]}');
CREATE TABLE "prize_payments" (
    id TEXT PRIMARY KEY,
    event_id TEXT REFERENCES events ON DELETE CASCADE,
    player_id TEXT REFERENCES players ON DELETE CASCADE,
    cents INTEGER NOT NULL, -- below 0 for money that was handed back after a correction
    paid_at REAL NOT NULL,
    paid_by TEXT REFERENCES staff,
    undone_at REAL,
    lobby_prize_id TEXT REFERENCES lobby_prizes ON DELETE CASCADE, purpose TEXT NOT NULL DEFAULT 'prize', method TEXT, reference TEXT,
    CHECK ((player_id IS NULL) != (lobby_prize_id IS NULL))
);
INSERT INTO "prize_payments" VALUES('e621d3b60fa7b3a4','dacf8303db812d55','8755596dc54faf69',2000,1800000000.0,'aafd52359f5293c6',NULL,NULL,'fee','cash',NULL);
INSERT INTO "prize_payments" VALUES('43bcba0758e82819','dacf8303db812d55','fd18579a838579b0',10000,1800000000.0,'aafd52359f5293c6',NULL,NULL,'prize',NULL,NULL);
CREATE TABLE prizes (
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    place INTEGER NOT NULL,
    cents INTEGER NOT NULL, share INTEGER,
    PRIMARY KEY (event_id, place)
) WITHOUT ROWID;
INSERT INTO "prizes" VALUES('dacf8303db812d55',1,10000,NULL);
INSERT INTO "prizes" VALUES('dacf8303db812d55',2,3333,NULL);
CREATE TABLE rated_places (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES lobby_tables ON DELETE CASCADE,
    member_id TEXT NOT NULL REFERENCES members,
    rules TEXT NOT NULL,
    at REAL NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    mu_before REAL,
    mu REAL, -- openskill's estimate of their skill after this game, and its doubt
    sigma REAL,
    UNIQUE (table_id, member_id)
);
INSERT INTO "rated_places" VALUES(1,'3dd7402f00a275ab','f00ad2ffb80f1191','block',1800000000.0,1,1,25.0,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "rated_places" VALUES(2,'3dd7402f00a275ab','75c842573f60f0b2','block',1800000000.0,2,0,25.0,2.23646105068595026912e+01,8.06590141354368);
CREATE TABLE ratings (
    member_id TEXT NOT NULL REFERENCES members,
    rules TEXT NOT NULL,
    mu REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (member_id, rules)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES('75c842573f60f0b2','block',2.23646105068595026912e+01,1,0);
INSERT INTO "ratings" VALUES('f00ad2ffb80f1191','block',2.76353894931404973087e+01,1,1);
CREATE TABLE roster_rows (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    email TEXT,
    phone TEXT
) WITHOUT ROWID;
INSERT INTO "roster_rows" VALUES('028b6354dfd7a7aa','Zoë O''Neil 0','zoe0@example.com',NULL);
INSERT INTO "roster_rows" VALUES('0a8f6c52d8a3a1b7','Zoë O''Neil 3','zoe3@example.com',NULL);
INSERT INTO "roster_rows" VALUES('13ab936adf83586b','Zoë O''Neil 8','zoe8@example.com',NULL);
INSERT INTO "roster_rows" VALUES('2398ce27d7b166a9','Zoë O''Neil 11','zoe11@example.com',NULL);
INSERT INTO "roster_rows" VALUES('29cf8a8e3c691ae7','Zoë O''Neil 5','zoe5@example.com',NULL);
INSERT INTO "roster_rows" VALUES('32d2629362ea90f5','Zoë O''Neil 4','zoe4@example.com',NULL);
INSERT INTO "roster_rows" VALUES('41d498907db7ddbb','Zoë O''Neil 7','zoe7@example.com',NULL);
INSERT INTO "roster_rows" VALUES('66633ce09ab94b22','Zoë O''Neil 2','zoe2@example.com',NULL);
INSERT INTO "roster_rows" VALUES('668d7fd39b13b58e','Zoë O''Neil 9','zoe9@example.com',NULL);
INSERT INTO "roster_rows" VALUES('9301a21fc87d7a6f','Zoë O''Neil 1','zoe1@example.com',NULL);
INSERT INTO "roster_rows" VALUES('c0cb9a286145f138','Zoë O''Neil 6','zoe6@example.com',NULL);
INSERT INTO "roster_rows" VALUES('dd1f595b43845279','Zoë O''Neil 10','zoe10@example.com',NULL);
CREATE TABLE round_holds (
    id TEXT PRIMARY KEY,
    stage_id TEXT NOT NULL REFERENCES stages ON DELETE CASCADE,
    round INTEGER NOT NULL, -- counted within the stage
    until REAL, -- null if it is released by hand
    roll_call INTEGER NOT NULL DEFAULT 0,
    roll_call_open INTEGER NOT NULL DEFAULT 0,
    UNIQUE (stage_id, round)
);
INSERT INTO "round_holds" VALUES('6232fd67fde1c8f9','5b8c0f25be67d7fb',1,4000000000.0,0,0);
CREATE TABLE seats (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player_id TEXT,
    pending INTEGER NOT NULL, -- waits for the result of source_game
    vacant INTEGER NOT NULL, -- its player has left, and may yet be brought back
    seated_at REAL,
    source_game TEXT,
    source_place INTEGER,
    stands_in_for TEXT, -- the drawn player whom this alternate replaced
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('32320fb50aedaf8b',1,'66633ce09ab94b22',0,0,NULL,'5ac92d491b8ec8a4',1,NULL);
INSERT INTO "seats" VALUES('32320fb50aedaf8b',2,NULL,1,0,NULL,'e4012eb131d702bd',1,NULL);
INSERT INTO "seats" VALUES('32320fb50aedaf8b',3,'32d2629362ea90f5',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('32320fb50aedaf8b',4,'2398ce27d7b166a9',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('3dd7402f00a275ab',1,'f00ad2ffb80f1191',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('3dd7402f00a275ab',2,'75c842573f60f0b2',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('57d94e70978c87c2',1,'e374d2275387c228',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('57d94e70978c87c2',2,'ffaf8510f8d159c3',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('57d94e70978c87c2',3,'8015081b2bffff0f',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('57d94e70978c87c2',4,'2042f1d29dd80d65',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5ac92d491b8ec8a4',1,'66633ce09ab94b22',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5ac92d491b8ec8a4',2,'c0cb9a286145f138',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5ac92d491b8ec8a4',3,'41d498907db7ddbb',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5ac92d491b8ec8a4',4,'028b6354dfd7a7aa',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('71b2e978c7f785f8',1,'fd18579a838579b0',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('71b2e978c7f785f8',2,'9bb8980fccf2934e',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('71b2e978c7f785f8',3,'8755596dc54faf69',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('71b2e978c7f785f8',4,'fe33638c3e347cd0',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7f3785e87747394d',1,NULL,1,0,NULL,'32320fb50aedaf8b',1,NULL);
INSERT INTO "seats" VALUES('7f3785e87747394d',2,NULL,1,0,NULL,'adde3ea045c85307',1,NULL);
INSERT INTO "seats" VALUES('7f3785e87747394d',3,NULL,1,0,NULL,'32320fb50aedaf8b',2,NULL);
INSERT INTO "seats" VALUES('7f3785e87747394d',4,NULL,1,0,NULL,'adde3ea045c85307',2,NULL);
INSERT INTO "seats" VALUES('adde3ea045c85307',1,'c0cb9a286145f138',0,0,NULL,'5ac92d491b8ec8a4',2,NULL);
INSERT INTO "seats" VALUES('adde3ea045c85307',2,NULL,1,0,NULL,'e4012eb131d702bd',2,NULL);
INSERT INTO "seats" VALUES('adde3ea045c85307',3,'668d7fd39b13b58e',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('adde3ea045c85307',4,'13ab936adf83586b',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('b4eeb307a918a83c',1,'6fbcc7d8388d2b3f',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('b4eeb307a918a83c',2,'9567e270271d1884',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('c30d048196f2814e',1,'f00ad2ffb80f1191',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('c30d048196f2814e',2,'75c842573f60f0b2',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('daf823a48a23da80',1,'f00ad2ffb80f1191',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('daf823a48a23da80',2,NULL,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('daf823a48a23da80',3,NULL,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('daf823a48a23da80',4,NULL,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('e4012eb131d702bd',1,'29cf8a8e3c691ae7',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('e4012eb131d702bd',2,'0a8f6c52d8a3a1b7',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('e4012eb131d702bd',3,'9301a21fc87d7a6f',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('e4012eb131d702bd',4,'dd1f595b43845279',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f229043401364b7d',1,'503e1ab533e2fcda',0,0,1800000000.0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f229043401364b7d',2,'69b0ca257235c349',0,0,1800000000.0,NULL,NULL,NULL);
CREATE TABLE series (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    weekday INTEGER NOT NULL, -- Monday is 0
    opens TEXT NOT NULL, -- this and the next are times of day, such as 11:30
    starts TEXT NOT NULL,
    time_zone TEXT NOT NULL
);
INSERT INTO "series" VALUES('d9c1f3eb4f6430db','Story Saturdays',5,'11:30','12:00','America/Los_Angeles');
CREATE TABLE shows (
    id TEXT PRIMARY KEY REFERENCES events,
    accent TEXT,
    conduct TEXT -- JSON; null for the standard rules
, ticker_paused_until REAL);
INSERT INTO "shows" VALUES('9283d86231e26914','#ffd23f',NULL,NULL);
CREATE TABLE side_scorers (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    member_id TEXT NOT NULL REFERENCES members
) WITHOUT ROWID;
INSERT INTO "side_scorers" VALUES('b4eeb307a918a83c','6fbcc7d8388d2b3f');
CREATE TABLE slips (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    invite_id TEXT NOT NULL REFERENCES invites ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "slips" VALUES('5ac92d491b8ec8a4','223e428ac3cd97a3');
INSERT INTO "slips" VALUES('e4012eb131d702bd','27df298056e59d01');
CREATE TABLE staff (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    may_correct INTEGER NOT NULL,
    game_id TEXT, -- a scorer's one game
    impartial INTEGER NOT NULL, -- 0 for a scorer who may be playing in it
    pin TEXT, -- salted hash
    scanned_table INTEGER, -- a scan in progress, shared by all their tabs
    scanned_at REAL
, plays_as TEXT NOT NULL DEFAULT '[]', invited_by TEXT, is_player INTEGER NOT NULL DEFAULT 0, table_number INTEGER, may_pay INTEGER NOT NULL DEFAULT 0);
INSERT INTO "staff" VALUES('aafd52359f5293c6','Director','director',1,NULL,1,NULL,NULL,NULL,'[]',NULL,0,NULL,1);
INSERT INTO "staff" VALUES('639073d0804f2e42','Olga','official',1,NULL,1,NULL,NULL,NULL,'[]',NULL,0,NULL,0);
CREATE TABLE stages (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    position INTEGER NOT NULL,
    role TEXT NOT NULL, -- main, flight, finals or second-chance
    flight TEXT, -- the letter of a flight, or of the one whose second chance this is
    format TEXT NOT NULL, -- JSON
    sends INTEGER, -- how many go on from a flight
    starts_at REAL,
    tables INTEGER, -- the most that it holds at once
    round_minutes INTEGER, -- in place of the event's
    draw INTEGER, -- which of the event's draws made its games, counted from 1
    seed TEXT
);
INSERT INTO "stages" VALUES('2671d819e758ab1a','70609afc6e09d8e2',1,'main',NULL,'{"kind": "knockout"}',NULL,NULL,NULL,NULL,1,'seed');
INSERT INTO "stages" VALUES('596dd1fedbf9a852','dacf8303db812d55',1,'main',NULL,'{"kind": "knockout"}',NULL,NULL,NULL,NULL,1,'seed');
INSERT INTO "stages" VALUES('a0a4b67d68f1275e','57282ab462ba56af',1,'main',NULL,'{"kind": "knockout"}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('f0603252499a4461','a2ec1b7dab78b848',1,'main',NULL,'{"kind": "knockout"}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('8541b5adca33839f','2deb51f5f045b1da',1,'flight','A','{"kind": "knockout"}',2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('5b8c0f25be67d7fb','2deb51f5f045b1da',2,'flight','B','{"kind": "knockout"}',2,4000000000.0,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('7422042cc17074b6','2deb51f5f045b1da',3,'finals',NULL,'{"kind": "knockout"}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('9ee9f2e7618cf395','2deb51f5f045b1da',4,'second-chance','A','{"kind": "knockout"}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('9a0d2919dc8d34dd','2deb51f5f045b1da',5,'second-chance','B','{"kind": "knockout"}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('5510d89df84f62d4','0e7a050541f68fc4',1,'main',NULL,'{"kind": "knockout"}',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "stages" VALUES('edafadfdcfd2721a','9283d86231e26914',1,'main',NULL,'{"kind": "knockout"}',NULL,NULL,NULL,NULL,1,'format');
CREATE TABLE stand_ins (
    member_id TEXT PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "stand_ins" VALUES('1830f44f7cf50915','0e7a050541f68fc4');
CREATE TABLE tables (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    in_use INTEGER NOT NULL DEFAULT 1,
    for_final INTEGER NOT NULL DEFAULT 0,
    for_player TEXT REFERENCES players ON DELETE SET NULL
, name TEXT, zone TEXT, for_stream INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(1,'36T7T',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(2,'PT6XK',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(3,'W3FM6',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(4,'4KJTF',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(5,'DNT3R',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(6,'EEMEW',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(7,'6METD',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(8,'36T7F',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(9,'JA4PD',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(10,'K3MPP',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(11,'37EEY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(12,'N3FHD',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(13,'6ETDJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(14,'KEE4A',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(15,'RRXPT',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(16,'7KHDC',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(17,'TEXAW',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(18,'4T4DT',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(19,'RK66J',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(20,'3NT43',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(21,'C367X',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(22,'TCD6J',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(23,'KM6W6',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(24,'NMWPW',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(25,'MRXXX',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(26,'EK9WC',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(27,'FPXYD',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(28,'P977C',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(29,'9T4N6',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(30,'D4F7E',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(31,'TE9TH',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(32,'N7X6W',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(33,'CY7W4',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(34,'EXHE7',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(35,'RXETY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(36,'YPY9N',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(37,'AREXD',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(38,'4D7XE',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(39,'FECT9',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(40,'ME34Y',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(41,'TRK7N',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(42,'ANXTY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(43,'XTNY7',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(44,'AC76R',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(45,'A97TP',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(46,'4YMT9',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(47,'6J7PJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(48,'FR3A4',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(49,'JPTHA',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(50,'DJ9YK',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(51,'X4NMC',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(52,'EMTDE',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(53,'KXTNT',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(54,'KJ33W',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(55,'WRDDK',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(56,'R4JXA',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(57,'37D77',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(58,'FWRET',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(59,'6Y46A',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(60,'E9CD4',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(61,'JT9NM',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(62,'FMNHA',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(63,'TP37Y',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(64,'WWXXC',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(65,'EMYDF',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(66,'F4NTX',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(67,'REHJA',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(68,'PDMYP',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(69,'XWH3C',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(70,'D7XD9',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(71,'9ARRX',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(72,'7PCDJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(73,'HCT46',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(74,'99K6D',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(75,'WXAT9',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(76,'4PTCF',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(77,'J76DP',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(78,'97WPJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(79,'9NRXT',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(80,'E6EA6',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(81,'REKMR',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(82,'3HPFX',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(83,'HY6TJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(84,'PFDJP',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(85,'TTYTN',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(86,'CDCHJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(87,'RKRCJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(88,'Y6NAM',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(89,'WKJPY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(90,'TKDTT',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(91,'A4P9H',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(92,'XE99J',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(93,'JXYK7',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(94,'ACCHP',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(95,'NTA4D',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(96,'4EE93',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(97,'9FFDM',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(98,'JKJXY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(99,'AWPJY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(100,'F3XPN',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(101,'JJ4DH',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(102,'7Y3AH',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(103,'KYY9M',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(104,'WNM7E',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(105,'PPT4X',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(106,'43KRE',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(107,'ADNWM',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(108,'6FDK3',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(109,'AW4A7',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(110,'MMMMA',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(111,'T979T',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(112,'936YH',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(113,'KDWND',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(114,'AFEYW',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(115,'H7JCC',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(116,'KA99F',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(117,'HKF4E',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(118,'44EC9',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(119,'7AJ4F',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(120,'RX9TR',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(121,'NMX43',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(122,'ENEAE',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(123,'DPDJ6',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(124,'999WX',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(125,'DNWYY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(126,'N9TP9',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(127,'WT7KP',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(128,'7KPPY',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(129,'MMPJC',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(130,'J6TPJ',1,0,NULL,NULL,NULL,0);
INSERT INTO "tables" VALUES(15001,'7CY46',1,0,NULL,NULL,NULL,0);
CREATE TABLE waivers (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    reason TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "waivers" VALUES('23fc0ddce0793800','Last year''s champion');
CREATE TABLE weeks (
    id TEXT PRIMARY KEY,
    series_id TEXT REFERENCES series,
    event_id TEXT UNIQUE REFERENCES events ON DELETE CASCADE,
    name TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    opens_at REAL NOT NULL,
    starts_at REAL NOT NULL,
    draws_at REAL NOT NULL, -- later than the start, if sign-in opened late or there were too few
    state TEXT NOT NULL, -- scheduled, open, waiting, drawn, closed, cancelled or missed
    practice INTEGER NOT NULL,
    options TEXT NOT NULL -- JSON
);
INSERT INTO "weeks" VALUES('f319c254404dfc2c','d9c1f3eb4f6430db',NULL,'Story Saturdays, Jan 7, 2040','America/Los_Angeles',2209577400.0,2209579200.0,2209579200.0,'cancelled',0,'{"on_screen": false, "cash": false, "tables": 16, "no_show_minutes": 10, "auto_draw": true, "auto_close": false, "settings": {}, "format": {"kind": "knockout"}}');
INSERT INTO "weeks" VALUES('dab4abb11b1f0a80','d9c1f3eb4f6430db',NULL,'Story Saturdays, Jan 14, 2040','America/Los_Angeles',2210182200.0,2210184000.0,2210184000.0,'scheduled',0,'{"on_screen": false, "cash": false, "tables": 16, "no_show_minutes": 10, "auto_draw": true, "auto_close": false, "settings": {}, "format": {"kind": "knockout"}}');
INSERT INTO "weeks" VALUES('19e5018fb6c44fc7',NULL,'0e7a050541f68fc4','Story drill','America/Los_Angeles',1800000000.0,1801000000.0,1801000000.0,'open',1,'{"on_screen": true, "cash": false, "tables": 16, "no_show_minutes": 2, "auto_draw": true, "auto_close": true, "settings": {}, "format": {"kind": "knockout"}}');
CREATE TABLE writes (
    path TEXT NOT NULL,
    key TEXT NOT NULL,
    reply TEXT NOT NULL, -- JSON
    PRIMARY KEY (path, key)
) WITHOUT ROWID;
INSERT INTO "writes" VALUES('/api/v1/events/9283d86231e26914/roster/aafd52359f5293c6','roster','{"added": 12, "already": 0}');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX players_by_person ON players (person_id);
CREATE UNIQUE INDEX one_game_to_a_table ON games (table_number) WHERE at_table;
CREATE INDEX seats_by_player ON seats (player_id);
CREATE INDEX seats_by_source ON seats (source_game);
CREATE INDEX incidents_by_player ON incidents (player_id);
CREATE INDEX log_by_game ON log (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX sessions_by_member ON member_sessions (member_id);
CREATE INDEX weeks_by_state ON weeks (state, opens_at);
CREATE INDEX passes_by_holder ON passes (holder_id);
CREATE INDEX passes_by_winner ON passes (winner_id);
CREATE INDEX passes_by_event ON passes (event_id);
CREATE INDEX passes_by_week ON passes (week);
CREATE INDEX steps_by_pass ON pass_steps (pass_id);
CREATE INDEX steps_by_person ON pass_steps (person_id);
CREATE INDEX steps_by_giver ON pass_steps (from_id);
CREATE INDEX access_requests_by_member ON access_requests (member_id);
CREATE INDEX access_payments_by_member ON access_payments (member_id);
CREATE INDEX access_payments_by_time ON access_payments (paid_at);
CREATE INDEX members_by_access ON members (access_until);
CREATE INDEX jackpot_tickets_by_member ON jackpot_tickets (member_id);
CREATE UNIQUE INDEX lobby_rooms ON lobby_tables (tier, rules, room, number) WHERE stopped_at IS NULL;
CREATE INDEX lobby_results ON lobby_tables (tier, stopped_at);
CREATE INDEX lobby_unconfirmed ON lobby_tables (stopped_at) WHERE verdict = 'unconfirmed';
CREATE INDEX lobby_seats_by_table ON lobby_seats (table_id);
CREATE INDEX rated_in_order ON rated_places (rules, at);
CREATE INDEX rated_by_member ON rated_places (member_id, rules, at);
CREATE INDEX lobby_prizes_by_table ON lobby_prizes (table_id);
CREATE INDEX lobby_prizes_by_member ON lobby_prizes (member_id);
CREATE INDEX dealt_tables_awake ON dealt_tables (wake_at, run) WHERE wake_at NOT NULL;
CREATE INDEX dealt_tables_deserted ON dealt_tables (deserted_at) WHERE deserted_at NOT NULL;
CREATE INDEX chat_by_game ON chat_messages (game_id);
CREATE INDEX chat_by_member ON chat_messages (member_id, at);
CREATE INDEX reports_by_sender ON chat_reports (sender_id);
CREATE INDEX reports_by_reporter ON chat_reports (reporter_id, at);
CREATE INDEX reports_by_message ON chat_reports (message_id);
CREATE INDEX context_by_report ON chat_context (report_id);
CREATE INDEX prize_payments_by_event ON prize_payments (event_id);
CREATE INDEX prize_payments_by_player ON prize_payments (player_id);
CREATE INDEX prize_payments_by_lobby_prize ON prize_payments (lobby_prize_id);
CREATE INDEX incidents_by_game ON incidents (game_id);
CREATE INDEX games_without_a_table ON games (id) WHERE ended_at IS NULL AND NOT at_table;
CREATE INDEX joins_by_member ON joins (member_id);
CREATE INDEX joins_by_player ON joins (player_id);
CREATE INDEX calling_an_official ON fixtures (summoned_at) WHERE summoned_at NOT NULL;
CREATE INDEX ended_at_a_table ON games (table_number, ended_at) WHERE ended_at NOT NULL;
CREATE INDEX staff_who_rule ON staff (id) WHERE role != 'scorer';
CREATE INDEX stages_by_event ON stages (event_id);
CREATE INDEX deciders ON fixtures (event_id) WHERE decides NOT NULL;
CREATE INDEX fixtures_by_stage ON fixtures (stage_id, stage_round);
CREATE INDEX last_calls_by_game ON last_calls (game_id);
CREATE UNIQUE INDEX players_by_barcode ON players (barcode_key, event_id) WHERE barcode_key NOT NULL;
CREATE INDEX cash_counts_by_event ON cash_counts (event_id);
CREATE INDEX sitting_out ON fixtures (sits_out) WHERE sits_out NOT NULL;
CREATE INDEX stages_of_rounds ON stages (event_id) WHERE json_extract(format, '$.rounds') NOT NULL;
CREATE INDEX open_for_points ON games (id) WHERE advance = 0 AND (ended_at IS NULL OR at_table);
CREATE INDEX players_by_pair ON players (pair) WHERE pair NOT NULL;
COMMIT;
