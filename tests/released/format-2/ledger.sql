BEGIN TRANSACTION;
CREATE TABLE absences (
    id INTEGER PRIMARY KEY,
    run TEXT NOT NULL REFERENCES runs,
    host TEXT NOT NULL,
    since REAL NOT NULL,
    until REAL NOT NULL,
    reason TEXT NOT NULL
);
CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    job INTEGER NOT NULL REFERENCES jobs,
    host TEXT NOT NULL,
    work_dir TEXT NOT NULL,
    parallel INTEGER NOT NULL,
    state TEXT NOT NULL,
    on_host INTEGER NOT NULL DEFAULT 1, -- until its processes and its folder are known to be gone
    note TEXT,
    started_at REAL NOT NULL,
    ended_at REAL
);
INSERT INTO "attempts" VALUES('26f751466ccd472e',1,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852329805895352369e+09,1.79852329833165216444e+09);
INSERT INTO "attempts" VALUES('4be9c6684beb00dd',2,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7985232984960980415e+09,1.7985232988502414227e+09);
INSERT INTO "attempts" VALUES('a19f13a7c8c1f846',3,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852329851185297965e+09,1.79852329865753698349e+09);
INSERT INTO "attempts" VALUES('e9e9b26611be9653',4,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852330935709643364e+09,1.79852331297525548929e+09);
INSERT INTO "attempts" VALUES('6bab2c51fd67c7b0',5,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852332621075749401e+09,1.79852332680368161201e+09);
INSERT INTO "attempts" VALUES('6f8bfcd05f8c02ff',6,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852332623912072179e+09,1.79852332680785918228e+09);
INSERT INTO "attempts" VALUES('5c7a11b9d2447475',7,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852332697228097912e+09,1.79852332713083052631e+09);
INSERT INTO "attempts" VALUES('c8beb51080fba635',8,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7985233269841156006e+09,1.79852332725476026539e+09);
INSERT INTO "attempts" VALUES('391262286bd2d26e',9,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852332708595204352e+09,1.79852332737098813061e+09);
INSERT INTO "attempts" VALUES('72572d91a2fd4e6e',10,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852332722030496597e+09,1.79852332740694880481e+09);
INSERT INTO "attempts" VALUES('fa8dcdff2b75d7f8',12,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852332749428820606e+09,1.79852332805306625368e+09);
INSERT INTO "attempts" VALUES('dad8099f97eee7f1',11,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852332752019715314e+09,1.79852332775427913667e+09);
INSERT INTO "attempts" VALUES('da2851a5b539bfa8',13,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852334037798809998e+09,1.79852334073939323423e+09);
INSERT INTO "attempts" VALUES('8bd87768934b4a06',14,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852334038389682774e+09,1.79852334066202235217e+09);
INSERT INTO "attempts" VALUES('2282d456e1297598',15,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852334061077570918e+09,1.79852334094068169595e+09);
INSERT INTO "attempts" VALUES('5ea5a77649b7cf21',16,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852334063431477549e+09,1.7985233409970986843e+09);
INSERT INTO "attempts" VALUES('f7915f9c3c603ee5',17,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852334109870219238e+09,1.79852334139672708508e+09);
INSERT INTO "attempts" VALUES('b280c2b9f08b5c7f',18,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7985233411171469689e+09,1.79852334185087442399e+09);
INSERT INTO "attempts" VALUES('50a73c352b475501',20,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336363354444502e+09,1.79852336416010975838e+09);
INSERT INTO "attempts" VALUES('437f02349b7b28fb',19,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336367668557163e+09,1.79852336415607428547e+09);
INSERT INTO "attempts" VALUES('8d87038e439004e3',21,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336424148797995e+09,1.79852336443805646895e+09);
INSERT INTO "attempts" VALUES('fc85cfdb8b6a089c',24,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336426202106473e+09,1.79852336446873188016e+09);
INSERT INTO "attempts" VALUES('14d02ea6ff96e6a5',23,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336437425851817e+09,1.79852336458326315885e+09);
INSERT INTO "attempts" VALUES('5017f245c749106b',22,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336439623475077e+09,1.79852336457797241215e+09);
INSERT INTO "attempts" VALUES('a698a2b27a2cf082',25,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336468060660366e+09,1.79852336489488911627e+09);
INSERT INTO "attempts" VALUES('bcb770fe1a69cb3c',26,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336468780183787e+09,1.7985233650987067222e+09);
INSERT INTO "attempts" VALUES('af727977acb0fdb6',28,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336513848304745e+09,1.79852336524708151816e+09);
INSERT INTO "attempts" VALUES('13ee8baada1cfa5f',27,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336514288949965e+09,1.79852336529172706605e+09);
INSERT INTO "attempts" VALUES('212bbb65b7784c6a',29,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7985233653725361824e+09,1.79852336551633167267e+09);
INSERT INTO "attempts" VALUES('20f04780f85f035a',30,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336538046383854e+09,1.79852336576615905758e+09);
INSERT INTO "attempts" VALUES('c5cded576ed7c536',31,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336581517934801e+09,1.79852336598252749442e+09);
INSERT INTO "attempts" VALUES('a78f8cb96ec47422',32,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336582677602766e+09,1.79852336596902227404e+09);
INSERT INTO "attempts" VALUES('380b802e40f120ee',33,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852336603240013125e+09,1.79852336623628854747e+09);
INSERT INTO "attempts" VALUES('71bccb57015000f7',34,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7985233660545392036e+09,1.79852336629156637189e+09);
INSERT INTO "attempts" VALUES('7ab07432b4abc632',35,'local','~/.cache/seatrial',1,'collected',0,NULL,1798523376.66801,1.79852337735940885545e+09);
INSERT INTO "attempts" VALUES('a90bd74d6ba86ea0',36,'local','~/.cache/seatrial',1,'collected',0,NULL,1798523376.66958,1.79852337740328073502e+09);
INSERT INTO "attempts" VALUES('fe583347fe62e169',37,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852338694955801961e+09,1.79852338721355032918e+09);
INSERT INTO "attempts" VALUES('e0d2f8178e150732',38,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7985233869599714279e+09,1.79852338715138483052e+09);
INSERT INTO "attempts" VALUES('7f8a6300bb5d4f52',39,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852338712154746053e+09,1.79852338740839791299e+09);
INSERT INTO "attempts" VALUES('ffc54b03c55e2195',40,'local','~/.cache/seatrial',1,'collected',0,NULL,1798523387.17658,1.79852338751812362675e+09);
INSERT INTO "attempts" VALUES('0e7ab9e8288c4882',41,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852338789268231386e+09,1.79852338806478667266e+09);
INSERT INTO "attempts" VALUES('e52c41f5d3bdacd0',42,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79852338790911555287e+09,1.79852338834634900089e+09);
CREATE TABLE confirmations (
    id TEXT PRIMARY KEY,
    finalist TEXT NOT NULL,
    incumbent TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    terms TEXT NOT NULL, -- the hash of the measure and the decision rule
    first_seed INTEGER NOT NULL,
    seed_count INTEGER NOT NULL,
    used_before INTEGER NOT NULL, -- by other confirmations and proofs, as only the items of a finite set can be
    run TEXT NOT NULL REFERENCES runs,
    verdict TEXT,
    effect REAL,
    stderr REAL,
    low REAL,
    high REAL,
    seeds INTEGER, blocks INTEGER, measure TEXT, command TEXT, set_aside INTEGER NOT NULL DEFAULT 0,
    UNIQUE (finalist, incumbent, attempt)
);
INSERT INTO "confirmations" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1191092326,20,0,'78b8c716','better',9.0,0.0,9.0,9.0,20,NULL,'92bf55ca3b2113d797516b38','9a6be130ce0d0997547c35a4',0);
INSERT INTO "confirmations" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1209978119,20,0,'9450fffa','better',4.0,1.9194297398747864336e-01,3.59825873836953880058e+00,4.4017412616304616435e+00,20,NULL,'dd5eb3825d32f2d9642b7b8d','9a6be130ce0d0997547c35a4',0);
INSERT INTO "confirmations" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2,'b9644a61b2f5c49038e26895',2056947866,20,0,'2e28489b','better',4.0,1.9194297398747864336e-01,3.59825873836953880058e+00,4.4017412616304616435e+00,20,NULL,'5702e3c43ae0226f8895b19a','9a6be130ce0d0997547c35a4',0);
CREATE TABLE entries (
    run TEXT NOT NULL REFERENCES runs,
    path TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (run, path)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('24a4c50e','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('24a4c50e','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('26b98b03','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('2e28489b','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('2e28489b','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('78b8c716','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('9450fffa','.seatrial/search/round-1/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3');
INSERT INTO "entries" VALUES('9450fffa','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('9450fffa','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    subject TEXT NOT NULL,
    occurred REAL NOT NULL,
    payload TEXT NOT NULL
);
CREATE TABLE faults (
    measure TEXT NOT NULL,
    file TEXT NOT NULL,
    first_seed INTEGER NOT NULL,
    seed_count INTEGER NOT NULL,
    message TEXT NOT NULL,
    job INTEGER NOT NULL REFERENCES jobs,
    log TEXT,
    PRIMARY KEY (measure, file, first_seed)
) WITHOUT ROWID;
CREATE TABLE findings (
    round INTEGER NOT NULL REFERENCES rounds,
    candidate TEXT NOT NULL,
    file TEXT NOT NULL,
    incumbent TEXT NOT NULL,
    terms TEXT NOT NULL, -- the hash of the build, the incumbent and the methods
    verdict TEXT NOT NULL,
    mean REAL,
    effect REAL,
    stderr REAL,
    seeds INTEGER,
    PRIMARY KEY (round, file)
) WITHOUT ROWID;
INSERT INTO "findings" VALUES(1,'candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','7395c28efbb15b81c03ad90a','screened-out',2.0,0.75,4.78713553878169051358e-01,4);
INSERT INTO "findings" VALUES(1,'.seatrial/search/round-1/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','7395c28efbb15b81c03ad90a','screened-out',2.0,0.75,4.78713553878169051358e-01,4);
INSERT INTO "findings" VALUES(1,'candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','7395c28efbb15b81c03ad90a','better',5.0,4.0,1.9194297398747864336e-01,20);
CREATE TABLE flow_runs (
    id TEXT PRIMARY KEY,
    run TEXT REFERENCES runs,
    process TEXT NOT NULL, -- names the lock that its process holds
    cleared INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "flow_runs" VALUES('b0c1ae71-bbcf-4467-b9be-b5362acf5200','c554fe76','process-7c91d272c06f02c8',1);
INSERT INTO "flow_runs" VALUES('78e074a8-84bb-43a8-a991-5a514dcf4082','f4a0592d','process-6bcbb5f8b60eb41b',1);
INSERT INTO "flow_runs" VALUES('d8dfe40d-3875-49fd-a95d-46143677e31f','78b8c716','process-fe08afc4b8bb4e35',1);
INSERT INTO "flow_runs" VALUES('866f0cfd-23a4-4bd4-918f-b05d81c6bab8','26b98b03','process-da1b4e97dff86f94',1);
INSERT INTO "flow_runs" VALUES('cd2e06ef-eea9-4184-b2bf-0614df5a8948','a6d04531','process-bf5d14fb037f289c',1);
INSERT INTO "flow_runs" VALUES('f90036a7-80ab-47f7-89a1-e7882250a4fa','9450fffa','process-bf5d14fb037f289c',1);
INSERT INTO "flow_runs" VALUES('22686de3-5c5a-4136-a94e-2e141efbe66b','5d92abb2','process-01a9993baef72939',1);
INSERT INTO "flow_runs" VALUES('2dbbc37d-0c39-4764-acf2-8da67c0ee7bd','2e28489b','process-82abe7a0964e3465',1);
INSERT INTO "flow_runs" VALUES('4c877556-77d2-4a61-9504-89907de7b5db','24a4c50e','process-1f5317ae36a4b8de',1);
CREATE TABLE forms (flow_run TEXT PRIMARY KEY, promotion TEXT NOT NULL REFERENCES promotions, asked INTEGER NOT NULL);
CREATE TABLE gates (
    id INTEGER PRIMARY KEY,
    run TEXT NOT NULL REFERENCES runs,
    workload TEXT NOT NULL,
    purpose TEXT NOT NULL,
    terms TEXT NOT NULL,
    confirmation TEXT REFERENCES confirmations,
    losses TEXT NOT NULL DEFAULT '[]',
    excluded TEXT NOT NULL DEFAULT '[]',
    verdict TEXT,
    outcome TEXT,
    ended_at REAL
);
INSERT INTO "gates" VALUES(1,'f4a0592d','flat','library','bd372a9e19578960b5ae9918',NULL,'[]','[]','pass','{"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": false, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that.", "A higher value is assumed to be better. If it is not, set lower_is_better."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 1.0, "logs": "/scratch/project/.seatrial/jobs/4/e9e9b26611be9653", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}',1.79852331297190022466e+09);
CREATE TABLE held_out_scores (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    score REAL NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
CREATE TABLE imported (
    id TEXT PRIMARY KEY, -- the hash of the row's values, so that it is imported once
    candidate TEXT NOT NULL,
    effect REAL NOT NULL,
    stderr REAL NOT NULL,
    seeds INTEGER NOT NULL,
    source TEXT NOT NULL, -- the name of the file that it came from
    imported_at REAL NOT NULL
);
INSERT INTO "imported" VALUES('e7d57267b826c4504356c895','old',1.5,0.2,400,'past.csv',1.79852325569582056994e+09);
CREATE TABLE item_sets (hash TEXT PRIMARY KEY, ids TEXT NOT NULL);
CREATE TABLE items (
    run TEXT NOT NULL REFERENCES runs,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    command TEXT NOT NULL, -- the hash of the job's name, command and env
    state TEXT NOT NULL,
    job INTEGER REFERENCES jobs,
    moves INTEGER NOT NULL DEFAULT 0, -- the times that it failed, and was given another try
    host TEXT,
    lane_s REAL,
    error TEXT,
    log TEXT,
    UNIQUE (run, number)
);
INSERT INTO "items" VALUES('c554fe76',1,'a','9a35091a8c78056bac2604b8','done',2,0,'local',3.14212660000066534848e-01,NULL,'jobs/2/4be9c6684beb00dd/0');
INSERT INTO "items" VALUES('c554fe76',2,'b','9a35091a8c78056bac2604b8','done',3,0,'local',1.08879416000036144396e-01,NULL,'jobs/3/a19f13a7c8c1f846/0');
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    run TEXT NOT NULL REFERENCES runs,
    step TEXT NOT NULL,
    name TEXT NOT NULL,
    pieces TEXT NOT NULL,
    state TEXT NOT NULL,
    losses INTEGER NOT NULL DEFAULT 0,
    requeues INTEGER NOT NULL DEFAULT 0,
    error TEXT
);
INSERT INTO "jobs" VALUES(1,'c554fe76','builds/a470dfc81f0e6526ca9a8a48 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(2,'c554fe76','9a35091a8c78056bac2604b8','echo a','[[[], 1, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(3,'c554fe76','9a35091a8c78056bac2604b8','echo b','[[[], 2, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(4,'f4a0592d','gate 1','flat, node 1','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(5,'78b8c716','980555278624bf39f64b5889 1','families 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(6,'78b8c716','980555278624bf39f64b5889 1','families 2 of 2','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(7,'78b8c716','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(8,'78b8c716','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092331, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(9,'78b8c716','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092336, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(10,'78b8c716','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(11,'78b8c716','978102997b4cfcf555c50c27 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(12,'78b8c716','978102997b4cfcf555c50c27 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092329, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092335, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(13,'26b98b03','8e5817be380007d1c7be7cde 2022829707','proof 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(14,'26b98b03','8e5817be380007d1c7be7cde 2022829707','proof 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829692, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(15,'26b98b03','8e5817be380007d1c7be7cde 2022829707','proof 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829697, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(16,'26b98b03','8e5817be380007d1c7be7cde 2022829707','proof 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(17,'26b98b03','e0aaea531117f2fdb4bf6c8d 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829706, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(18,'26b98b03','e0aaea531117f2fdb4bf6c8d 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829690, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829693, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829696, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829699, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829705, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(19,'9450fffa','980555278624bf39f64b5889 1','families 1 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(20,'9450fffa','980555278624bf39f64b5889 1','families 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(21,'9450fffa','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(22,'9450fffa','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(23,'9450fffa','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 3 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870914, 2], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(24,'9450fffa','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(25,'9450fffa','cd5d1db025fd04829c0a2ed0 536870916','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(26,'9450fffa','cd5d1db025fd04829c0a2ed0 536870916','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870912, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870913, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870914, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(27,'9450fffa','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(28,'9450fffa','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978129, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(29,'9450fffa','a6cf36682352d6b7ee98aae4 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978138, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(30,'9450fffa','a6cf36682352d6b7ee98aae4 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978122, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978125, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978128, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978131, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978134, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978137, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(31,'9450fffa','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(32,'9450fffa','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(33,'9450fffa','ac9226d73e7f89fb115711b3 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(34,'9450fffa','ac9226d73e7f89fb115711b3 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870913, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(35,'5d92abb2','train','trainer','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(36,'5d92abb2','train','rollout worker 1','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(37,'2e28489b','5702e3c43ae0226f8895b19a 2056947886','confirm at 20 seeds 1 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947866, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(38,'2e28489b','5702e3c43ae0226f8895b19a 2056947886','confirm at 20 seeds 2 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947871, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(39,'2e28489b','5702e3c43ae0226f8895b19a 2056947886','confirm at 20 seeds 3 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947876, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(40,'2e28489b','5702e3c43ae0226f8895b19a 2056947886','confirm at 20 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947881, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(41,'2e28489b','e127a8d83c0d6d50e92bbffe 2056947886','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947885, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(42,'2e28489b','e127a8d83c0d6d50e92bbffe 2056947886','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947866, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947869, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947872, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947875, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947878, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947881, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2056947884, 1]]','done',0,0,NULL);
CREATE TABLE leases (id TEXT PRIMARY KEY, flow_run TEXT NOT NULL REFERENCES flow_runs);
CREATE TABLE load_times (command TEXT PRIMARY KEY, load_s REAL NOT NULL, item_s REAL NOT NULL);
CREATE TABLE odd_hosts (
    command TEXT NOT NULL,
    host TEXT NOT NULL,
    finding TEXT NOT NULL,
    PRIMARY KEY (command, host)
) WITHOUT ROWID;
CREATE TABLE paused_hosts (name TEXT PRIMARY KEY);
CREATE TABLE place (folder BLOB NOT NULL);
CREATE TABLE promotions (
    id TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    candidate TEXT NOT NULL,
    file TEXT NOT NULL,
    confirmation TEXT NOT NULL REFERENCES confirmations,
    ref TEXT NOT NULL,
    base TEXT NOT NULL,
    commit_id TEXT NOT NULL,
    watched TEXT NOT NULL, -- the paths whose change makes it stale
    terms TEXT NOT NULL, -- hashes of the settings that it was earned under
    evidence TEXT NOT NULL,
    prepared_at REAL NOT NULL,
    decided_by TEXT,
    decided_at REAL,
    note TEXT,
    gate TEXT NOT NULL, -- the workloads that must pass
    override TEXT
, merges TEXT, landed_as TEXT);
INSERT INTO "promotions" VALUES('2eda788e','rolled-back','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','92bf55ca3b2113d797516b38','main','a262eb9549ca4418335ea820eb116f924365a466','f742005231bba5a901af3f2d12df9bd38674aafe','["policy.txt"]','{"evidence": "9eb0e066711b1260f26aaa7a", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92"}','Effect: +9 (95% interval +9 to +9), standard error 0
Confirmed on 20 fresh paired seeds from 1191092326
Census: halving, attempt 1, alpha 0.0005, 40 evaluations
Scores repeat when they are replayed, so the unit is the seed: 20 seeds.
20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that.

Effect by group:
  g0: +9 (+9 to +9) on 10
  g1: +9 (+9 to +9) on 10

Change in metrics:
  steps: +0 (+0 to +0) on 20

Families:
  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal

Candidate: 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a
Incumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
Measured at: a262eb9549ca4418335ea820eb116f924365a466',1.7985233281524682045e+09,'Tester <tester@localhost>',1.79852333362524843211e+09,NULL,'[]',NULL,NULL,NULL);
INSERT INTO "promotions" VALUES('f2027093','rejected','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','dd5eb3825d32f2d9642b7b8d','main','cc3e9d81a629d843bc6be191d3beea118e024226','671984bc36f4f2dc9d0c26f8a8d777f254a41bad','["policy.txt"]','{"evidence": "9eb0e066711b1260f26aaa7a", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92"}','Effect: +4 (95% interval +3.598 to +4.402), standard error 0.192
Confirmed on 20 fresh paired seeds from 1209978119
Census: halving, attempt 1, alpha 0.0005, 52 evaluations
Screened (candidates on seeds): 3 on 4
Scores repeat when they are replayed, so the unit is the seed: 20 seeds.
20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that.

Effect by group:
  g0: +4.1 (+3.474 to +4.726) on 10
  g1: +3.9 (+3.274 to +4.526) on 10

Change in metrics:
  steps: +0 (+0 to +0) on 20

Families:
  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal

Candidate: f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06
Incumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
Measured at: cc3e9d81a629d843bc6be191d3beea118e024226',1.79852336634911823274e+09,'Tester <tester@localhost>',1.79852337094835019112e+09,NULL,'[]',NULL,NULL,NULL);
CREATE TABLE proofs (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    first_seed INTEGER NOT NULL,
    seed_count INTEGER NOT NULL,
    used_before INTEGER NOT NULL,
    answer TEXT, -- the figures, as JSON
    error TEXT,
    crashed INTEGER NOT NULL -- the promoted file failed where the old one did not
);
INSERT INTO "proofs" VALUES('2eda788e',2022829687,20,0,'{"verdict": "better", "effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null}',NULL,0);
CREATE TABLE queued_runs (
    id TEXT PRIMARY KEY,
    request TEXT NOT NULL, -- as JSON: the flow, its parameters and all that was pinned
    queued_at REAL NOT NULL,
    run TEXT,
    flow_run TEXT,
    starts INTEGER NOT NULL DEFAULT 0,
    cancel_requested INTEGER NOT NULL DEFAULT 0,
    ended_at REAL,
    state TEXT, -- how it ended
    error TEXT,
    exit_code INTEGER -- of the error
);
CREATE TABLE replays (command TEXT PRIMARY KEY, mismatch TEXT);
INSERT INTO "replays" VALUES('9a6be130ce0d0997547c35a4',NULL);
CREATE TABLE results (run TEXT PRIMARY KEY REFERENCES runs, result TEXT NOT NULL);
INSERT INTO "results" VALUES('c554fe76','{"run": "c554fe76", "commit": "a262eb9549ca4418335ea820eb116f924365a466", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": null, "named_job": {"name": "echo", "run": "c554fe76", "folder": ".seatrial/out/echo/c554fe76", "items": [{"item": "a", "state": "done", "job": 2, "host": "local", "error": null, "out": ".seatrial/out/echo/c554fe76/1-a", "log": ".seatrial/jobs/2/4be9c6684beb00dd/0"}, {"item": "b", "state": "done", "job": 3, "host": "local", "error": null, "out": ".seatrial/out/echo/c554fe76/2-b", "log": ".seatrial/jobs/3/a19f13a7c8c1f846/0"}], "candidates": []}, "left_out": {}, "branches": {}}');
INSERT INTO "results" VALUES('f4a0592d','{"run": "f4a0592d", "commit": "", "jobs": {"done": 1, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": {"workloads": {"flat": {"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": false, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that.", "A higher value is assumed to be better. If it is not, set lower_is_better."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 1.0, "logs": "/scratch/project/.seatrial/jobs/4/e9e9b26611be9653", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}}, "history": {"flat": []}, "skipped": []}, "incumbent": null, "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}}');
INSERT INTO "results" VALUES('78b8c716','{"run": "78b8c716", "commit": "a262eb9549ca4418335ea820eb116f924365a466", "jobs": {"done": 8, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"nine": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "nine", "confirmation": {"id": "92bf55ca3b2113d797516b38", "attempt": 1, "seeds": {"$range": [1191092326, 1191092346, 1]}, "run": "78b8c716", "answer": {"verdict": "better", "effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null}, "used_before": 0, "key": "92bf55ca3b2113d797516b38"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"seeds": 10, "mean": 9.0, "low": 9.0, "high": 9.0, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"seeds": 10, "mean": 9.0, "low": 9.0, "high": 9.0, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"seeds": 20, "mean": 0.0, "low": 0.0, "high": 0.0, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": []}, "means": [10.05, 1.05], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed"}, "notes": ["Scores repeat when they are replayed, so the unit is the seed: 20 seeds.", "20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that."], "vetoed": {}, "whole_set": null}, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}}');
INSERT INTO "results" VALUES('26b98b03','{"run": "26b98b03", "commit": "a262eb9549ca4418335ea820eb116f924365a466", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}}');
INSERT INTO "results" VALUES('9450fffa','{"run": "9450fffa", "commit": "cc3e9d81a629d843bc6be191d3beea118e024226", "jobs": {"done": 16, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-1/two": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "candidates/five", "confirmation": {"id": "dd5eb3825d32f2d9642b7b8d", "attempt": 1, "seeds": {"$range": [1209978119, 1209978139, 1]}, "run": "9450fffa", "answer": {"verdict": "better", "effect": 4.0, "stderr": 0.19194297398747864, "low": 3.598258738369539, "high": 4.401741261630462, "seeds": 20, "blocks": null}, "used_before": 0, "key": "dd5eb3825d32f2d9642b7b8d"}, "evaluations": 52, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0, ".seatrial/search/round-1/two": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"seeds": 10, "mean": 4.1, "low": 3.4736370443276456, "high": 4.726362955672354, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"seeds": 10, "mean": 3.9000000000000004, "low": 3.2736370443276464, "high": 4.526362955672354, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"seeds": 20, "mean": 0.0, "low": 0.0, "high": 0.0, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": []}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed"}, "notes": ["Scores repeat when they are replayed, so the unit is the seed: 20 seeds.", "20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that."], "vetoed": {}, "whole_set": null}, "promotion": "f2027093", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}}');
INSERT INTO "results" VALUES('a6d04531','{"run": "a6d04531", "commit": "", "jobs": {"done": 16, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "f2027093", "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 91, "seconds": 6.413937897999858, "stopped_by": "rounds", "promotions": [{"id": "f2027093", "state": "prepared", "candidate": "candidates/five", "file": "f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "confirmation": "dd5eb3825d32f2d9642b7b8d", "ref": "main", "base": "cc3e9d81a629d843bc6be191d3beea118e024226", "commit_id": "671984bc36f4f2dc9d0c26f8a8d777f254a41bad", "watched": ["policy.txt"], "terms": {"evidence": "9eb0e066711b1260f26aaa7a", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92"}, "evidence": "Effect: +4 (95% interval +3.598 to +4.402), standard error 0.192\nConfirmed on 20 fresh paired seeds from 1209978119\nCensus: halving, attempt 1, alpha 0.0005, 52 evaluations\nScreened (candidates on seeds): 3 on 4\nScores repeat when they are replayed, so the unit is the seed: 20 seeds.\n20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that.\n\nEffect by group:\n  g0: +4.1 (+3.474 to +4.726) on 10\n  g1: +3.9 (+3.274 to +4.526) on 10\n\nChange in metrics:\n  steps: +0 (+0 to +0) on 20\n\nFamilies:\n  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal\n\nCandidate: f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06\nIncumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa\nMeasured at: cc3e9d81a629d843bc6be191d3beea118e024226", "prepared_at": 1798523366.3491182, "decided_by": null, "decided_at": null, "note": null, "gate": [], "override": null, "merges": null, "landed_as": null, "claimed": 4.0, "proof": null, "rollback": null}]}, "named_job": null, "left_out": {}, "branches": {}}');
INSERT INTO "results" VALUES('2e28489b','{"run": "2e28489b", "commit": "cc3e9d81a629d843bc6be191d3beea118e024226", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": {"method": "halving", "verdict": "better", "finalist": "candidates/five", "confirmation": {"id": "5702e3c43ae0226f8895b19a", "attempt": 2, "seeds": {"$range": [2056947866, 2056947886, 1]}, "run": "2e28489b", "answer": {"verdict": "better", "effect": 4.0, "stderr": 0.19194297398747864, "low": 3.598258738369539, "high": 4.401741261630462, "seeds": 20, "blocks": null}, "used_before": 0, "key": "5702e3c43ae0226f8895b19a"}, "evaluations": 48, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"seeds": 20, "mean": 4.0, "low": 3.598258738369539, "high": 4.401741261630462, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"seeds": 20, "mean": 4.0, "low": 3.598258738369539, "high": 4.401741261630462, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"seeds": 40, "mean": 0.0, "low": 0.0, "high": 0.0, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": []}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed"}, "notes": ["Scores repeat when they are replayed, so the unit is the seed: 20 seeds.", "20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that."], "vetoed": {}, "whole_set": null}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}}');
INSERT INTO "results" VALUES('24a4c50e','{"run": "24a4c50e", "commit": "cc3e9d81a629d843bc6be191d3beea118e024226", "jobs": {"done": 0, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": null, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}}');
CREATE TABLE rollbacks (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    commit_id TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    decided_at REAL NOT NULL,
    note TEXT
);
INSERT INTO "rollbacks" VALUES('2eda788e','cc3e9d81a629d843bc6be191d3beea118e024226','Tester <tester@localhost>',1.79852335146588706974e+09,NULL);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    search TEXT NOT NULL REFERENCES runs,
    ref TEXT NOT NULL,
    commit_id TEXT NOT NULL,
    state TEXT NOT NULL,
    fresh INTEGER NOT NULL DEFAULT 0, -- candidates that had not been measured
    run TEXT REFERENCES runs,
    evaluations INTEGER NOT NULL DEFAULT 0,
    promotion TEXT REFERENCES promotions
);
INSERT INTO "rounds" VALUES(1,'a6d04531','main','cc3e9d81a629d843bc6be191d3beea118e024226','done',3,'9450fffa',91,'f2027093');
CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    question TEXT NOT NULL,
    commit_id TEXT NOT NULL,
    state TEXT NOT NULL,
    pid INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL,
    error TEXT,
    cancel_requested INTEGER NOT NULL DEFAULT 0,
    snapshot TEXT NOT NULL DEFAULT '{}'
, command TEXT);
INSERT INTO "runs" VALUES('c554fe76','run','7905294aaec3a53735f90b8f','a262eb9549ca4418335ea820eb116f924365a466','done',6405,1.7985232969124472141e+09,1.79852329889982080462e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial run echo a b');
INSERT INTO "runs" VALUES('f4a0592d','gate','98ea6fadb35eca6b14f5349f','','done',8542,1.7985233085342137813e+09,1.79852331352337956428e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial gate run');
INSERT INTO "runs" VALUES('78b8c716','trial','11365d773ea7847aabd2b97a','a262eb9549ca4418335ea820eb116f924365a466','done',9023,1.79852332578125858305e+09,1.79852332831675028801e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial trial /scratch/project/nine');
INSERT INTO "runs" VALUES('26b98b03','proof','49e7572114a0e11a45f56fe9','a262eb9549ca4418335ea820eb116f924365a466','done',10998,1.79852333963045930864e+09,1.79852334275744152065e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial approve 2eda788e');
INSERT INTO "runs" VALUES('a6d04531','search','f0d9e5f71a7c8bcaa615e836','','done',14437,1.79852336246143531799e+09,1.79852336885561108585e+09,NULL,0,'{}','seatrial search --rounds 1');
INSERT INTO "runs" VALUES('9450fffa','round','5469636f08ce6a81e099affc','cc3e9d81a629d843bc6be191d3beea118e024226','done',14437,1.79852336327122783662e+09,1.79852336650664710996e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial search --rounds 1');
INSERT INTO "runs" VALUES('5d92abb2','train','c2dac156ee34764741db8c28','cc3e9d81a629d843bc6be191d3beea118e024226','failed',17641,1.79852337615420246122e+09,1.79852337741544938088e+09,'The trainer on local raised an exception:
Traceback (most recent call last):
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/4fca49bb8653d48f91b0af75/tree/seatrial/rl/worker.py", line 49, in answer
    answer = (method or getattr(self, frame.kind))(frame)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/4fca49bb8653d48f91b0af75/tree/seatrial/rl/worker.py", line 95, in update
    for name, value in (self._user.update(list(frame.blobs)) or {}).items():
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/builds/a470dfc81f0e6526ca9a8a48/tree/learner.py", line 27, in update
    raise RuntimeError("as asked")
RuntimeError: as asked',0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial train');
INSERT INTO "runs" VALUES('2e28489b','census','cb947739f841828852e90d70','cc3e9d81a629d843bc6be191d3beea118e024226','done',18811,1.798523386517980814e+09,1.79852338839335775377e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial census');
INSERT INTO "runs" VALUES('24a4c50e','families','715cefd8aeee5f74f707cba6','cc3e9d81a629d843bc6be191d3beea118e024226','done',20396,1.79852339533603715901e+09,1.79852339601698827742e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial families');
CREATE TABLE scores (
    measure TEXT NOT NULL,
    file TEXT NOT NULL,
    seed INTEGER NOT NULL,
    score REAL NOT NULL,
    group_name TEXT,
    metrics TEXT, -- the line's other numbers, as JSON
    host TEXT NOT NULL,
    job INTEGER NOT NULL REFERENCES jobs, item TEXT,
    PRIMARY KEY (measure, file, seed)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870912,2.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870913,2.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870914,2.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870915,2.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947866,2.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947867,0.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947868,1.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947869,2.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947870,0.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947871,1.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947872,2.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947873,0.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947874,1.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947875,2.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947876,0.0,'g0','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947877,1.0,'g1','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947878,2.0,'g0','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947879,0.0,'g1','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947880,1.0,'g0','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947881,2.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947882,0.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947883,1.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947884,2.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947885,0.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947866,5.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947867,5.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947868,5.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947869,5.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947870,5.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947871,5.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947872,5.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947873,5.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947874,5.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947875,5.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947876,5.0,'g0','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947877,5.0,'g1','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947878,5.0,'g0','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947879,5.0,'g1','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947880,5.0,'g0','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947881,5.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947882,5.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947883,5.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947884,5.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('5702e3c43ae0226f8895b19a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947885,5.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829688,11.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829689,9.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829691,11.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829692,9.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829694,11.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829695,9.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829697,11.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829698,9.0,'g0','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829700,11.0,'g0','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829701,9.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829703,11.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829704,9.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829688,2.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829689,0.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829691,2.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829692,0.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829694,2.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829695,0.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829697,2.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829698,0.0,'g0','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829700,2.0,'g0','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829701,0.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829703,2.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829704,0.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092327,11.0,'g1','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092331,9.0,'g1','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092333,11.0,'g1','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092337,9.0,'g1','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092339,11.0,'g1','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092343,9.0,'g1','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092327,2.0,'g1','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092328,0.0,'g0','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092330,2.0,'g0','{"steps": 7.0}','local',7,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092331,0.0,'g1','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092333,2.0,'g1','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092334,0.0,'g0','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',8,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092336,2.0,'g0','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092337,0.0,'g1','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092339,2.0,'g1','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092340,0.0,'g0','{"steps": 7.0}','local',9,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092342,2.0,'g0','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092343,0.0,'g1','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',10,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('978102997b4cfcf555c50c27','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('a6cf36682352d6b7ee98aae4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('ac9226d73e7f89fb115711b3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('ac9226d73e7f89fb115711b3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('ac9226d73e7f89fb115711b3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('ac9226d73e7f89fb115711b3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870912,2.0,'g0','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870913,2.0,'g1','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870914,2.0,'g0','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870915,2.0,'g1','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('cd5d1db025fd04829c0a2ed0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978120,0.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978121,1.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978123,0.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978124,1.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978126,0.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978127,1.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978129,0.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978130,1.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978132,0.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978133,1.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978135,0.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978136,1.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978120,5.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978121,5.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978123,5.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978124,5.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978126,5.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978127,5.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978129,5.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978130,5.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978132,5.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978133,5.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978135,5.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978136,5.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('e0aaea531117f2fdb4bf6c8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947866,2.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947869,2.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947872,2.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947875,2.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947878,2.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947881,2.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947884,2.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2056947885,0.0,'g1','{"steps": 7.0}','local',41,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947866,5.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947869,5.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947872,5.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947875,5.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947878,5.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947881,5.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947884,5.0,'g0','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('e127a8d83c0d6d50e92bbffe','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',2056947885,5.0,'g1','{"steps": 7.0}','local',41,NULL);
CREATE TABLE search_times (search TEXT PRIMARY KEY REFERENCES runs, seconds REAL NOT NULL);
INSERT INTO "search_times" VALUES('a6d04531',6.04665937899972050217e+00);
CREATE TABLE set_tests (
    item_set TEXT NOT NULL REFERENCES item_sets,
    outcome TEXT NOT NULL,
    candidate TEXT NOT NULL,
    incumbent TEXT NOT NULL,
    question INTEGER NOT NULL,
    divisor INTEGER NOT NULL,
    losses TEXT NOT NULL, -- the negative differences by item, as JSON
    PRIMARY KEY (item_set, outcome)
) WITHOUT ROWID;
CREATE TABLE shares (
    measure TEXT NOT NULL,
    file TEXT NOT NULL,
    family TEXT NOT NULL,
    held INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    low REAL NOT NULL,
    high REAL NOT NULL,
    host TEXT NOT NULL,
    job INTEGER NOT NULL REFERENCES jobs,
    PRIMARY KEY (measure, file, family)
) WITHOUT ROWID;
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',6);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',20);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',19);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',5);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',20);
CREATE TABLE training_steps (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    dispatched_s REAL NOT NULL,
    staleness INTEGER NOT NULL,
    worker_use REAL NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
INSERT INTO "training_steps" VALUES('7b9750f2',1,4.58459999208571389317e-05,0,8.54567280675931351119e-01,'{"reward": 1.0}');
INSERT INTO "training_steps" VALUES('7b9750f2',2,4.58459999208571389317e-05,1,5.77967169741833819429e-01,'{"reward": 6.0}');
CREATE TABLE trainings (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- the hash of the settings that shape its result
    steps INTEGER NOT NULL,
    build TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    checkpoint INTEGER NOT NULL DEFAULT 0 -- steps trained
, settings TEXT);
INSERT INTO "trainings" VALUES('7b9750f2','bb698552e65a3175fc547474',4,'a470dfc81f0e6526ca9a8a48','5d92abb2',2,'{"the incumbent": "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa", "train.trainer": "13dc432cad91", "train.rollout": "c0570bbd483b", "train.python": "1d8fc6ceb1f9", "train.batch_size": "038966de9f6b", "train.request_size": "a8f2ecf6c811", "train.max_staleness": "038966de9f6b", "train.reproducible": "1c28f2eb0958"}');
CREATE INDEX runs_by_state ON runs (state);
CREATE INDEX flow_runs_uncleared ON flow_runs (process) WHERE NOT cleared;
CREATE INDEX jobs_by_step ON jobs (run, step);
CREATE INDEX attempts_by_job ON attempts (job);
CREATE INDEX attempts_on_host ON attempts (host) WHERE on_host;
CREATE INDEX items_by_job ON items (run, job, number);
CREATE INDEX items_timed ON items (command, host) WHERE lane_s IS NOT NULL;
CREATE INDEX rounds_by_search ON rounds (search);
CREATE INDEX findings_by_terms ON findings (terms);
CREATE INDEX absences_by_run ON absences (run);
CREATE INDEX queued_runs_unended ON queued_runs (queued_at) WHERE ended_at IS NULL;
COMMIT;
PRAGMA user_version = 2;
