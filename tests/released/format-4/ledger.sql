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
INSERT INTO "attempts" VALUES('ded50783114f29d7',1,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921245187926296e+09,1.79887921248659682273e+09);
INSERT INTO "attempts" VALUES('6a2d84840482ba6d',3,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921253866171831e+09,1.79887921258608317375e+09);
INSERT INTO "attempts" VALUES('86c22cd52db1eca0',2,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921254102683063e+09,1.798879212571349144e+09);
INSERT INTO "attempts" VALUES('54a53d85e866d917',4,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921387963438035e+09,1.79887921498015189167e+09);
INSERT INTO "attempts" VALUES('2687c02b093b8c3b',5,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921877831459052e+09,1.79887921896465539928e+09);
INSERT INTO "attempts" VALUES('956c7a402e2b2931',6,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988792187945179939e+09,1.79887921896551179886e+09);
INSERT INTO "attempts" VALUES('e8d44826d332799c',8,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921898618412014e+09,1.79887921903749346732e+09);
INSERT INTO "attempts" VALUES('a57491456f0eb9a1',7,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921899332618716e+09,1798879219.07307);
INSERT INTO "attempts" VALUES('d3ad28b7e6eaa269',9,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921902721810343e+09,1.79887921909259867669e+09);
INSERT INTO "attempts" VALUES('3dfac587c732b525',10,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921906164836884e+09,1798879219.11217);
INSERT INTO "attempts" VALUES('a5c32236d7ac3de8',11,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921912074470517e+09,1.7988792191664190293e+09);
INSERT INTO "attempts" VALUES('d149b168dc7df09d',12,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921912564539904e+09,1.79887921927221179014e+09);
INSERT INTO "attempts" VALUES('6c49d9c9de0dfc5e',13,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921928657698632e+09,1.79887921931634354585e+09);
INSERT INTO "attempts" VALUES('68878ff886236344',14,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921932507753369e+09,1.79887921934953618052e+09);
INSERT INTO "attempts" VALUES('9cfe3293bf4e9313',15,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921935658121105e+09,1.79887921938402605055e+09);
INSERT INTO "attempts" VALUES('a3a199944cc60548',17,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921948094844817e+09,1.79887921957865118977e+09);
INSERT INTO "attempts" VALUES('030fc3228af023f7',16,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887921948164725303e+09,1798879219.51791);
INSERT INTO "attempts" VALUES('8917bd9b54ee80d4',20,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922187000584605e+09,1.79887922192540788655e+09);
INSERT INTO "attempts" VALUES('b2c7f1a285a670f2',19,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922187118887897e+09,1.79887922194132685656e+09);
INSERT INTO "attempts" VALUES('7a11b18794adad30',21,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922191295838349e+09,1.79887922197762084013e+09);
INSERT INTO "attempts" VALUES('cef105b9e35dad3d',18,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922193048620223e+09,1.79887922198886299131e+09);
INSERT INTO "attempts" VALUES('98b29f53c1d6ddf8',22,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922199769473077e+09,1.79887922203552675249e+09);
INSERT INTO "attempts" VALUES('c5c4924b787cca94',23,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988792220027801991e+09,1.79887922212171459199e+09);
INSERT INTO "attempts" VALUES('8d7f5347d390ca30',25,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922434315919873e+09,1.7988792244571595192e+09);
INSERT INTO "attempts" VALUES('393edd136bb4e74a',24,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922435255432134e+09,1798879224.45607);
INSERT INTO "attempts" VALUES('ad0104c0ae27ca96',26,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922446783018112e+09,1.79887922448931598658e+09);
INSERT INTO "attempts" VALUES('4b8ba5d64bb29038',28,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922450711870191e+09,1.79887922454754877093e+09);
INSERT INTO "attempts" VALUES('ccfadd3d7c0172be',27,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922450797867776e+09,1.79887922453637957571e+09);
INSERT INTO "attempts" VALUES('10d80adfd3c94ee3',30,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922452718949321e+09,1.79887922456823682779e+09);
INSERT INTO "attempts" VALUES('e8d4e9e27b61b712',29,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922453952193262e+09,1.79887922458555603029e+09);
INSERT INTO "attempts" VALUES('0fce13d7e1058552',31,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988792245931241512e+09,1.79887922461774563791e+09);
INSERT INTO "attempts" VALUES('cf0e7caae4cffacc',32,'local','~/.cache/seatrial',1,'collected',0,NULL,1.798879224594000578e+09,1.79887922467960309977e+09);
INSERT INTO "attempts" VALUES('6b1026bbce444ba7',33,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922469087457658e+09,1.79887922472496366503e+09);
INSERT INTO "attempts" VALUES('2d765c665745b644',34,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922469218945503e+09,1.79887922472619867322e+09);
INSERT INTO "attempts" VALUES('0d5ccbeb8917956d',35,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922473800849912e+09,1.79887922476930642128e+09);
INSERT INTO "attempts" VALUES('8a848a7c27c0f001',36,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922473889327046e+09,1.79887922484203791615e+09);
INSERT INTO "attempts" VALUES('40f24dd1f08346eb',37,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922485207962992e+09,1.79887922487315630917e+09);
INSERT INTO "attempts" VALUES('021b508870d95b52',38,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922488038587572e+09,1.7988792249004116058e+09);
INSERT INTO "attempts" VALUES('4d32e667e850213c',39,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922490603637698e+09,1.79887922492626237871e+09);
INSERT INTO "attempts" VALUES('3a579081b1a71220',40,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988792249393582344e+09,1.79887922496813750265e+09);
INSERT INTO "attempts" VALUES('3564e3d44b099acf',41,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922494144988057e+09,1.79887922496403789519e+09);
INSERT INTO "attempts" VALUES('aea1da772b379557',42,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922497368478772e+09,1.79887922500541543955e+09);
INSERT INTO "attempts" VALUES('8ea972531c9cc97d',43,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922497570919991e+09,1.7988792250227413177e+09);
INSERT INTO "attempts" VALUES('af10d3b4b67ad0ae',44,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922510756325723e+09,1.79887922513498520853e+09);
INSERT INTO "attempts" VALUES('c4fcf6aa1b37bdb6',45,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922510857200617e+09,1.79887922519048452374e+09);
INSERT INTO "attempts" VALUES('53b8b7c5c20b76a3',46,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922747329354281e+09,1.79887922755952930453e+09);
INSERT INTO "attempts" VALUES('b434fb5b38c9034a',47,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922747439837458e+09,1.79887922756056833264e+09);
INSERT INTO "attempts" VALUES('569b12aa011939c6',49,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922919051384922e+09,1.79887922924468040466e+09);
INSERT INTO "attempts" VALUES('2bd2de966c5767d8',48,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922919251394267e+09,1.79887922921992301941e+09);
INSERT INTO "attempts" VALUES('a315f15d46f4703d',51,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922925919556621e+09,1.79887922929659605031e+09);
INSERT INTO "attempts" VALUES('b55ef7abc3fbdf02',50,'local','~/.cache/seatrial',1,'collected',0,NULL,1798879229.26067,1.79887922929438948626e+09);
INSERT INTO "attempts" VALUES('ab7ca6b8f4995034',53,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922938801193229e+09,1.79887922950198769571e+09);
INSERT INTO "attempts" VALUES('26b5ee3cda6469db',52,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887922939545965195e+09,1.79887922943684816362e+09);
INSERT INTO "attempts" VALUES('73c8a58ba2a30aa8',54,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887923093079543116e+09,1.7988792310529954433e+09);
INSERT INTO "attempts" VALUES('65b6ff91edd865b2',55,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887923093652701378e+09,1.79887923105379176139e+09);
INSERT INTO "attempts" VALUES('bc7d6efe44349296',56,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887923095602631569e+09,1.79887923105487751961e+09);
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
    seeds INTEGER, blocks INTEGER, measure TEXT, command TEXT, set_aside INTEGER NOT NULL DEFAULT 0, margin REAL,
    UNIQUE (finalist, incumbent, attempt)
);
INSERT INTO "confirmations" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1191092326,20,0,'9dfc3210','better',9.0,0.0,9.0,9.0,20,NULL,'92bf55ca3b2113d797516b38','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1440687860,20,0,'f856f354','better',6.0,0.0,6.0,6.0,20,NULL,'478e88bcb4d01ad5bb756859','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1209978119,20,0,'53e5e8a5','not-shown',4.00000000000000088817e+00,5.77350269189625842081e-01,-1.61668610425764960325e+01,2.41668610425764960334e+01,20,NULL,'dd5eb3825d32f2d9642b7b8d','9a6be130ce0d0997547c35a4',0,NULL);
CREATE TABLE entries (
    run TEXT NOT NULL REFERENCES runs,
    path TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (run, path)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('53e5e8a5','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('53e5e8a5','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('6bd411d7','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('7bcde79e','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('7bcde79e','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('9dfc3210','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('f856f354','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7');
INSERT INTO "entries" VALUES('f856f354','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('f856f354','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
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
INSERT INTO "findings" VALUES(1,'.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','af59edc93e2e112105be3461','better',7.25,6.0,0.0,20);
INSERT INTO "findings" VALUES(1,'candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','af59edc93e2e112105be3461','screened-out',2.0,0.75,4.78713553878169051358e-01,4);
INSERT INTO "findings" VALUES(1,'candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','af59edc93e2e112105be3461','screened-out',5.0,3.75000000000000044408e+00,4.78713553878169051358e-01,4);
CREATE TABLE floor_tries (
    command TEXT NOT NULL,
    file TEXT NOT NULL,
    family TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    PRIMARY KEY (command, file, family, run)
) WITHOUT ROWID;
CREATE TABLE flow_runs (
    id TEXT PRIMARY KEY,
    run TEXT REFERENCES runs,
    process TEXT NOT NULL, -- names the lock that its process holds
    cleared INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "flow_runs" VALUES('bbc1cb9f-f8b6-40fb-98cc-3c4331ab5d15','b32b7c29','process-8961268a2c5075f0',1);
INSERT INTO "flow_runs" VALUES('55871368-0e19-4589-9aa2-2aecc4139f91','0f429b9c','process-580a2e50ee648588',1);
INSERT INTO "flow_runs" VALUES('86d774fc-23b7-43d1-9528-515455282278','9dfc3210','process-4e0c5deb628d2157',1);
INSERT INTO "flow_runs" VALUES('60b3fe79-266c-42cf-8431-d94b6ac8b868','6bd411d7','process-539f8103401a88bf',1);
INSERT INTO "flow_runs" VALUES('0d7f717b-03bf-4089-8da3-b1b142843cbe','c9fefd59','process-025b332653d0d7d2',1);
INSERT INTO "flow_runs" VALUES('4dad708e-d18c-4738-ae91-caca051cecfa','f856f354','process-025b332653d0d7d2',1);
INSERT INTO "flow_runs" VALUES('59815739-d968-4ec4-be08-19f9d728a709','35bcf705','process-3cd895be6c800b5b',1);
INSERT INTO "flow_runs" VALUES('e23dc613-7a3a-4eb7-bb78-12e0026f4654','53e5e8a5','process-2a7ec23f3e19a261',1);
INSERT INTO "flow_runs" VALUES('22c9bdfc-a966-4f22-9fda-fe7c945cc045','7bcde79e','process-fb0ea8bb0a4a3077',1);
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
INSERT INTO "gates" VALUES(1,'0f429b9c','flat','library','a0a9fe1ccf9d26de030fb684',NULL,'[]','[]','pass','{"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/54a53d85e866d917", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}',1.79887921497956871988e+09);
CREATE TABLE generations (
    command TEXT NOT NULL,
    generation INTEGER NOT NULL,
    mismatch TEXT NOT NULL,
    PRIMARY KEY (command, generation)
) WITHOUT ROWID;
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
INSERT INTO "imported" VALUES('e7d57267b826c4504356c895','old',1.5,0.2,400,'past.csv',1.79887920520540285111e+09);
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
INSERT INTO "items" VALUES('b32b7c29',1,'a','9a35091a8c78056bac2604b8','done',2,0,'local',2.41493819994502700865e-02,NULL,'jobs/2/86c22cd52db1eca0/0');
INSERT INTO "items" VALUES('b32b7c29',2,'b','9a35091a8c78056bac2604b8','done',3,0,'local',4.14053699987562140449e-02,NULL,'jobs/3/6a2d84840482ba6d/0');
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
INSERT INTO "jobs" VALUES(1,'b32b7c29','builds/a470dfc81f0e6526ca9a8a48 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(2,'b32b7c29','9a35091a8c78056bac2604b8','echo a','[[[], 1, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(3,'b32b7c29','9a35091a8c78056bac2604b8','echo b','[[[], 2, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(4,'0f429b9c','gate 1','flat, node 1','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(5,'9dfc3210','980555278624bf39f64b5889 1','families 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(6,'9dfc3210','980555278624bf39f64b5889 1','families 2 of 2','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(7,'9dfc3210','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(8,'9dfc3210','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092331, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(9,'9dfc3210','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092336, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(10,'9dfc3210','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(11,'9dfc3210','2d318552c8d0a21034636d00 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(12,'9dfc3210','2d318552c8d0a21034636d00 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092329, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092335, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(13,'9dfc3210','cf506823ae1faa65d52db531 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(14,'9dfc3210','36c580b51155ed6efed5fe58 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(15,'9dfc3210','94a9167123f10882327df72f 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(16,'9dfc3210','4d8c3d5c3b63507c36785130 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(17,'9dfc3210','4d8c3d5c3b63507c36785130 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092328, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092330, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092334, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092336, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092340, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092342, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(18,'6bd411d7','8e5817be380007d1c7be7cde 2022829707','proof 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(19,'6bd411d7','8e5817be380007d1c7be7cde 2022829707','proof 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829692, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(20,'6bd411d7','8e5817be380007d1c7be7cde 2022829707','proof 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829697, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(21,'6bd411d7','8e5817be380007d1c7be7cde 2022829707','proof 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(22,'6bd411d7','8fdef89b4b397ec39e5d47b0 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829706, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(23,'6bd411d7','8fdef89b4b397ec39e5d47b0 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829690, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829693, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829696, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829699, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829705, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(24,'f856f354','980555278624bf39f64b5889 1','families 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(25,'f856f354','980555278624bf39f64b5889 1','families 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(26,'f856f354','aafe62f9c62a48bfed57878c 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(27,'f856f354','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(28,'f856f354','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(29,'f856f354','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 3 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 2], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(30,'f856f354','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(31,'f856f354','1f74567d4cc3a6aa7ecffb04 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(32,'f856f354','1f74567d4cc3a6aa7ecffb04 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870913, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(33,'f856f354','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(34,'f856f354','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 2 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687870, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(35,'f856f354','6db61f657c8a5cb1082f35dc 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687879, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(36,'f856f354','6db61f657c8a5cb1082f35dc 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687863, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687869, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687875, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(37,'f856f354','413fe974cf511909626df9af 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(38,'f856f354','e025dcc4bf748766bceca845 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(39,'f856f354','da50207f3fbbee73b999d065 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(40,'f856f354','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(41,'f856f354','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(42,'f856f354','90c8c226542b8ea442626bb4 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(43,'f856f354','90c8c226542b8ea442626bb4 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870913, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(44,'f856f354','edb9b2241ddf615e3c935b2f 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(45,'f856f354','edb9b2241ddf615e3c935b2f 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687862, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687864, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687868, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687870, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687874, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687876, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(46,'35bcf705','train','trainer','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(47,'35bcf705','train','rollout worker 1','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(48,'53e5e8a5','515fe04b0e36bedd6df00f8c 536870916','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(49,'53e5e8a5','515fe04b0e36bedd6df00f8c 536870916','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(50,'53e5e8a5','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(51,'53e5e8a5','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978129, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(52,'53e5e8a5','850d6015d63ecd301a7eab1a 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978138, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(53,'53e5e8a5','850d6015d63ecd301a7eab1a 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978122, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978125, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978128, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978131, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978134, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978137, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(54,'7bcde79e','2b57a7b8b5572d1bb9db4b29 1','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(55,'7bcde79e','2b57a7b8b5572d1bb9db4b29 1','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(56,'7bcde79e','2b57a7b8b5572d1bb9db4b29 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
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
INSERT INTO "promotions" VALUES('2eda788e','rolled-back','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','92bf55ca3b2113d797516b38','main','b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a','945838f2fb60e3dfcddf73a8b4f607217641b779','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +9 (95% interval +9 to +9), or +857.1%, standard error 0
Confirmed on 20 fresh paired seeds from 1191092326
Census: halving, attempt 1, alpha 0.0005, 40 evaluations
The scores recur with a period of 3, and each place in it is one observation.
All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 1 question, 0.93% is left.
Its rules are not those of seatrial.toml. Overridden: SEATRIAL_ variables

Effect by group:
  g0: +9 on 10
  g1: +9 on 10

Change in metrics:
  steps: +0 on 20

Families:
  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal

Candidate: 2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a
Incumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
Measured at: b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a',1.7988792193966128826e+09,'Tester <tester@localhost>',1.79887922083957767487e+09,NULL,'[]',NULL,NULL,NULL);
INSERT INTO "promotions" VALUES('4ae66b93','rejected','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','478e88bcb4d01ad5bb756859','main','c3179799ed84a430d3069cafea40bb88bdb8bb0a','db764516ef3a0baaf9264a07a7cd4e112bc9401e','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0
Confirmed on 20 fresh paired seeds from 1440687860
Census: halving, attempt 1, alpha 0.000451, 52 evaluations
Screened (candidates on seeds): 3 on 4
The scores recur with a period of 3, and each place in it is one observation.
All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left.
Its rules are not those of seatrial.toml. Overridden: project.ref

Effect by group:
  g0: +6 on 10
  g1: +6 on 10

Change in metrics:
  steps: +0 on 20

Families:
  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal

Candidate: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7
Incumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
Measured at: c3179799ed84a430d3069cafea40bb88bdb8bb0a',1.79887922503712606426e+09,'Tester <tester@localhost>',1.79887922612632775304e+09,NULL,'[]',NULL,NULL,NULL);
CREATE TABLE proofs (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    first_seed INTEGER NOT NULL,
    seed_count INTEGER NOT NULL,
    used_before INTEGER NOT NULL,
    answer TEXT, -- the figures, as JSON
    error TEXT,
    crashed INTEGER NOT NULL -- the promoted file failed where the old one did not
);
INSERT INTO "proofs" VALUES('2eda788e',2022829687,20,0,'{"effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 857.1428571428571, "margin": null}',NULL,0);
CREATE TABLE replays (command TEXT PRIMARY KEY, mismatch TEXT);
INSERT INTO "replays" VALUES('9a6be130ce0d0997547c35a4',NULL);
CREATE TABLE requests (
    id TEXT PRIMARY KEY REFERENCES runs,
    request TEXT NOT NULL, -- as JSON: the flow, its parameters and all that was pinned
    flow_run TEXT,
    starts INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE results (run TEXT PRIMARY KEY REFERENCES runs, result TEXT NOT NULL);
INSERT INTO "results" VALUES('b32b7c29','{"run": "b32b7c29", "commit": "b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": null, "named_job": {"name": "echo", "run": "b32b7c29", "folder": ".seatrial/out/echo/b32b7c29", "items": [{"item": "a", "state": "done", "job": 2, "host": "local", "error": null, "out": ".seatrial/out/echo/b32b7c29/1-a", "log": ".seatrial/jobs/2/86c22cd52db1eca0/0"}, {"item": "b", "state": "done", "job": 3, "host": "local", "error": null, "out": ".seatrial/out/echo/b32b7c29/2-b", "log": ".seatrial/jobs/3/6a2d84840482ba6d/0"}], "candidates": []}, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('0f429b9c','{"run": "0f429b9c", "commit": "", "jobs": {"done": 1, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": {"workloads": {"flat": {"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/54a53d85e866d917", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}}, "history": {"flat": []}, "skipped": []}, "incumbent": null, "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('9dfc3210','{"run": "9dfc3210", "commit": "b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a", "jobs": {"done": 13, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"nine": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "nine", "confirmation": {"id": "92bf55ca3b2113d797516b38", "attempt": 1, "seeds": {"$range": [1191092326, 1191092346, 1]}, "run": "9dfc3210", "answer": {"effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 857.1428571428571, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "92bf55ca3b2113d797516b38"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [10.05, 1.05], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 1 question, 0.93% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 1, "bound": 0.009754383539804163, "left": 0.009254383539804163}}, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('6bd411d7','{"run": "6bd411d7", "commit": "b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('f856f354','{"run": "f856f354", "commit": "c3179799ed84a430d3069cafea40bb88bdb8bb0a", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-1/six": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": ".seatrial/search/round-1/six", "confirmation": {"id": "478e88bcb4d01ad5bb756859", "attempt": 1, "seeds": {"$range": [1440687860, 1440687880, 1]}, "run": "f856f354", "answer": {"effect": 6.0, "stderr": 0.0, "low": 6.0, "high": 6.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 600.0, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "478e88bcb4d01ad5bb756859"}, "evaluations": 52, "rounds": [{"seeds": 4, "means": {".seatrial/search/round-1/six": 7.25, "candidates/five": 5.0, "candidates/one": 2.0}, "kept": [".seatrial/search/round-1/six"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [7.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 2, "bound": 0.009754383539804163, "left": 0.008803133539804163}}, "promotion": "4ae66b93", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('c9fefd59','{"run": "c9fefd59", "commit": "", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "4ae66b93", "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 105, "seconds": 1.7494179040004383, "stopped_by": "rounds", "promotions": [{"id": "4ae66b93", "state": "prepared", "candidate": ".seatrial/search/round-1/six", "file": "06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "confirmation": "478e88bcb4d01ad5bb756859", "ref": "main", "base": "c3179799ed84a430d3069cafea40bb88bdb8bb0a", "commit_id": "db764516ef3a0baaf9264a07a7cd4e112bc9401e", "watched": ["policy.txt"], "terms": {"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}, "evidence": "Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0\nConfirmed on 20 fresh paired seeds from 1440687860\nCensus: halving, attempt 1, alpha 0.000451, 52 evaluations\nScreened (candidates on seeds): 3 on 4\nThe scores recur with a period of 3, and each place in it is one observation.\nAll questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left.\nIts rules are not those of seatrial.toml. Overridden: project.ref\n\nEffect by group:\n  g0: +6 on 10\n  g1: +6 on 10\n\nChange in metrics:\n  steps: +0 on 20\n\nFamilies:\n  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal\n\nCandidate: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7\nIncumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa\nMeasured at: c3179799ed84a430d3069cafea40bb88bdb8bb0a", "prepared_at": 1798879225.037126, "decided_by": null, "decided_at": null, "note": null, "gate": [], "override": null, "merges": null, "landed_as": null, "claimed": 6.0, "verdict": "better", "margin": null, "proof": null, "rollback": null}]}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('53e5e8a5','{"run": "53e5e8a5", "commit": "c3179799ed84a430d3069cafea40bb88bdb8bb0a", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": {"method": "halving", "verdict": "not-shown", "finalist": "candidates/five", "confirmation": {"id": "dd5eb3825d32f2d9642b7b8d", "attempt": 1, "seeds": {"$range": [1209978119, 1209978139, 1]}, "run": "53e5e8a5", "answer": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -16.166861042576496, "high": 24.166861042576496, "seeds": 20, "blocks": null, "confidence": 0.9991814058956916, "percent": 400.0000000000001, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "dd5eb3825d32f2d9642b7b8d"}, "evaluations": 48, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 3 questions, 0.84% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 3, "bound": 0.009754383539804163, "left": 0.008393836487649967}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('7bcde79e','{"run": "7bcde79e", "commit": "c3179799ed84a430d3069cafea40bb88bdb8bb0a", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": null, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
CREATE TABLE rollbacks (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    commit_id TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    decided_at REAL NOT NULL,
    note TEXT
);
INSERT INTO "rollbacks" VALUES('2eda788e','c3179799ed84a430d3069cafea40bb88bdb8bb0a','Tester <tester@localhost>',1.79887922287939429279e+09,NULL);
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
INSERT INTO "rounds" VALUES(1,'c9fefd59','main','c3179799ed84a430d3069cafea40bb88bdb8bb0a','done',3,'f856f354',105,'4ae66b93');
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
, command TEXT, queued_at REAL, in_queue INTEGER NOT NULL DEFAULT 0, continues TEXT REFERENCES runs, exit_code INTEGER);
INSERT INTO "runs" VALUES('b32b7c29','run','7905294aaec3a53735f90b8f','b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a','done',9023,1.79887921228070139885e+09,1.79887921259227871891e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial run echo a b',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('0f429b9c','gate','2368e9806f09213e471c3d8a','','done',9290,1.79887921377291870117e+09,1.79887921553050613406e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial gate run',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('9dfc3210','trial','818398bec2be3e7de3d5bba1','b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a','done',9716,1.79887921849184370041e+09,1.79887921965844845778e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial trial /scratch/project/nine',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('6bd411d7','proof','a3a749b92748f450b0fb9f8a','b3be15ef43312c67fa7ba7dcb9c8ab3f2e41835a','done',10500,1.79887922159215688702e+09,1.79887922213026523595e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial approve 2eda788e',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('c9fefd59','search','f0d9e5f71a7c8bcaa615e836','','done',10980,1.79887922390495634083e+09,1798879225.6508,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('f856f354','round','4b5d25f3e357d6e21559e794','c3179799ed84a430d3069cafea40bb88bdb8bb0a','done',10980,1.7988792241054067612e+09,1.79887922521868371967e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('35bcf705','train','c2dac156ee34764741db8c28','c3179799ed84a430d3069cafea40bb88bdb8bb0a','failed',12133,1.79887922720655369758e+09,1.79887922756432819368e+09,'The trainer on local raised an exception:
Traceback (most recent call last):
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/35a19183954a22ccb9373f5e/tree/seatrial/rl/worker.py", line 50, in answer
    answer = (method or getattr(self, frame.kind))(frame)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/35a19183954a22ccb9373f5e/tree/seatrial/rl/worker.py", line 96, in update
    for name, value in (self._user.update(list(frame.blobs)) or {}).items():
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/builds/a470dfc81f0e6526ca9a8a48/tree/learner.py", line 27, in update
    raise RuntimeError("as asked")
RuntimeError: as asked',0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial train',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('53e5e8a5','census','cb947739f841828852e90d70','c3179799ed84a430d3069cafea40bb88bdb8bb0a','done',12281,1.79887922893844604487e+09,1.79887922950950622557e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial census',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('7bcde79e','families','715cefd8aeee5f74f707cba6','c3179799ed84a430d3069cafea40bb88bdb8bb0a','done',12682,1.79887923066275310516e+09,1.798879231066781044e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": ["a free lane on local"]}','seatrial families',NULL,0,NULL,NULL);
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
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('1f74567d4cc3a6aa7ecffb04','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('2d318552c8d0a21034636d00','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687861,6.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687862,7.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687863,8.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687864,6.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687865,7.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687867,6.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687868,7.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687869,8.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687870,6.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687871,7.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687873,6.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687874,7.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687875,8.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687876,6.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687877,7.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687879,6.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687860,2.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687861,0.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687862,1.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687863,2.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687864,0.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687865,1.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687866,2.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687867,0.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687868,1.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687869,2.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687870,0.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687871,1.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687872,2.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687873,0.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687874,1.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687875,2.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687876,0.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687877,1.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687878,2.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687879,0.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('4d8c3d5c3b63507c36785130','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('515fe04b0e36bedd6df00f8c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',41,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',41,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687863,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687869,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687875,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687879,6.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687860,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687863,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687866,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687869,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687872,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687875,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687878,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('6db61f657c8a5cb1082f35dc','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687879,0.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('850d6015d63ecd301a7eab1a','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829688,11.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829689,9.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829691,11.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829692,9.0,'g0','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829694,11.0,'g0','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829695,9.0,'g1','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829697,11.0,'g1','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829698,9.0,'g0','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829700,11.0,'g0','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829701,9.0,'g1','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829703,11.0,'g1','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829704,9.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829688,2.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829689,0.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829691,2.0,'g1','{"steps": 7.0}','local',18,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829692,0.0,'g0','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829694,2.0,'g0','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829695,0.0,'g1','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',19,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829697,2.0,'g1','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829698,0.0,'g0','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829700,2.0,'g0','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829701,0.0,'g1','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829703,2.0,'g1','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829704,0.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8fdef89b4b397ec39e5d47b0','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('90c8c226542b8ea442626bb4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('90c8c226542b8ea442626bb4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('90c8c226542b8ea442626bb4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('90c8c226542b8ea442626bb4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',42,NULL);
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
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978120,0.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978121,1.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978123,0.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978124,1.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978126,0.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978127,1.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978129,0.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978130,1.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978132,0.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978133,1.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978135,0.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978136,1.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978120,5.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978121,5.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978123,5.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978124,5.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978126,5.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978127,5.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978129,5.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978130,5.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978132,5.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978133,5.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978135,5.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978136,5.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687862,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687864,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687868,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687870,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687874,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687876,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('edb9b2241ddf615e3c935b2f','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',44,NULL);
CREATE TABLE search_times (search TEXT PRIMARY KEY REFERENCES runs, seconds REAL NOT NULL);
INSERT INTO "search_times" VALUES('c9fefd59',1.01076411299982282798e+00);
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
INSERT INTO "shares" VALUES('2b57a7b8b5572d1bb9db4b29','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',55);
INSERT INTO "shares" VALUES('2b57a7b8b5572d1bb9db4b29','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',56);
INSERT INTO "shares" VALUES('2b57a7b8b5572d1bb9db4b29','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',54);
INSERT INTO "shares" VALUES('36c580b51155ed6efed5fe58','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',14);
INSERT INTO "shares" VALUES('413fe974cf511909626df9af','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',37);
INSERT INTO "shares" VALUES('94a9167123f10882327df72f','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',15);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',24);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',6);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',5);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('aafe62f9c62a48bfed57878c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',26);
INSERT INTO "shares" VALUES('cf506823ae1faa65d52db531','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',13);
INSERT INTO "shares" VALUES('da50207f3fbbee73b999d065','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',39);
INSERT INTO "shares" VALUES('e025dcc4bf748766bceca845','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',38);
CREATE TABLE training_steps (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    dispatched_s REAL NOT NULL,
    staleness INTEGER NOT NULL,
    worker_use REAL NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
INSERT INTO "training_steps" VALUES('05cf7eb5',1,2.23329989239573478698e-05,0,1.0,'{"reward": 1.0}');
INSERT INTO "training_steps" VALUES('05cf7eb5',2,2.23329989239573478698e-05,1,1.0,'{"reward": 6.0}');
CREATE TABLE trainings (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- the hash of the settings that shape its result
    steps INTEGER NOT NULL,
    build TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    checkpoint INTEGER NOT NULL DEFAULT 0 -- steps trained
, settings TEXT);
INSERT INTO "trainings" VALUES('05cf7eb5','bb698552e65a3175fc547474',4,'a470dfc81f0e6526ca9a8a48','35bcf705',2,'{"the incumbent": "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa", "train.trainer": "13dc432cad91", "train.rollout": "c0570bbd483b", "train.python": "1d8fc6ceb1f9", "train.batch_size": "038966de9f6b", "train.request_size": "a8f2ecf6c811", "train.max_staleness": "038966de9f6b", "train.reproducible": "1c28f2eb0958"}');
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
CREATE INDEX runs_in_queue ON runs (queued_at) WHERE in_queue;
COMMIT;
PRAGMA user_version = 4;
