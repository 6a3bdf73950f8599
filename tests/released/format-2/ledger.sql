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
INSERT INTO "attempts" VALUES('9b870e3e1598263f',1,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828079210710358622e+09,1.79828079216361808772e+09);
INSERT INTO "attempts" VALUES('8a8ea097392dc31e',3,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828079226714968681e+09,1.79828079230984783174e+09);
INSERT INTO "attempts" VALUES('e10217e89e21b5a1',2,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828079227258539199e+09,1.79828079231835412984e+09);
INSERT INTO "attempts" VALUES('b4a39f76b6b0ab8b',4,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828079499748206141e+09,1.79828079661847496035e+09);
INSERT INTO "attempts" VALUES('2f28b26aebabfb46',6,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080153062295912e+09,1.79828080176573538778e+09);
INSERT INTO "attempts" VALUES('2c3e1473b76a356e',5,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080153165388108e+09,1.79828080176445245742e+09);
INSERT INTO "attempts" VALUES('a3efed110193720e',7,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080181063032147e+09,1.79828080188824796677e+09);
INSERT INTO "attempts" VALUES('5568c4703fa8a682',9,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080182184028628e+09,1.79828080191428613665e+09);
INSERT INTO "attempts" VALUES('2f5178e7d0cc19f9',10,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080186798787117e+09,1.79828080194492816927e+09);
INSERT INTO "attempts" VALUES('16ba63bdb7d09606',8,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080190202927585e+09,1.79828080196282076835e+09);
INSERT INTO "attempts" VALUES('55f57716ce537b47',11,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080198089337348e+09,1.7982808020331628322e+09);
INSERT INTO "attempts" VALUES('b606b7f69f5b660f',12,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080198367214201e+09,1.79828080215158677096e+09);
INSERT INTO "attempts" VALUES('df833a59ae4de8ab',13,'local','~/.cache/seatrial',1,'collected',0,NULL,1798280806.11458,1.79828080619053435329e+09);
INSERT INTO "attempts" VALUES('254c16f7f5e3c9b5',14,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080611568355559e+09,1.79828080620433163648e+09);
INSERT INTO "attempts" VALUES('a2cc07fd308f6cda',15,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080616421103476e+09,1.79828080625216555591e+09);
INSERT INTO "attempts" VALUES('d5423eae7f285cdf',16,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080617040681841e+09,1.79828080628043842316e+09);
INSERT INTO "attempts" VALUES('fb8dbb32925c7638',18,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080630227065089e+09,1.79828080649124145504e+09);
INSERT INTO "attempts" VALUES('cd7f045b25506c41',17,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828080630505847932e+09,1.79828080636823606488e+09);
INSERT INTO "attempts" VALUES('af3b73ce53decb86',19,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081108107018471e+09,1.79828081128380250935e+09);
INSERT INTO "attempts" VALUES('cbbd162e72ec97fc',20,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081131146216399e+09,1.79828081140036678308e+09);
INSERT INTO "attempts" VALUES('b53ac2945c72dcb1',21,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081131811451905e+09,1.79828081139552569387e+09);
INSERT INTO "attempts" VALUES('e0777afb95b97419',22,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081137402510641e+09,1.79828081145224404338e+09);
INSERT INTO "attempts" VALUES('8b5f8aaf106a4ad5',23,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7982808113779790402e+09,1.7982808114426510334e+09);
INSERT INTO "attempts" VALUES('8c5868d81d3f8e9f',24,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081146635293963e+09,1.79828081154094934464e+09);
INSERT INTO "attempts" VALUES('c1b85db8efcd29cd',25,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7982808114745717048e+09,1.798280811646576643e+09);
INSERT INTO "attempts" VALUES('e44daf8d2d29bcee',27,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081167707562451e+09,1.79828081172096109385e+09);
INSERT INTO "attempts" VALUES('819aec178b282aa3',26,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081168036961554e+09,1.79828081172889161108e+09);
INSERT INTO "attempts" VALUES('5516e74819ea7a67',28,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081174186229706e+09,1.79828081179014563563e+09);
INSERT INTO "attempts" VALUES('0ae94bf090d62f8e',29,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081174293375019e+09,1.79828081178469300271e+09);
INSERT INTO "attempts" VALUES('3fd00cfef7cc6e6b',31,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081180850481981e+09,1.79828081187615537641e+09);
INSERT INTO "attempts" VALUES('965fd9279d1c10b7',30,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081181138396257e+09,1.79828081185589981074e+09);
INSERT INTO "attempts" VALUES('d3b47aad6557a0f8',32,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081621540331836e+09,1.7982808163827121258e+09);
INSERT INTO "attempts" VALUES('d0ac7bc5506c8716',33,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081621688723565e+09,1.79828081636978602412e+09);
INSERT INTO "attempts" VALUES('0d783a113949e51a',34,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081992624950408e+09,1.79828081996997451779e+09);
INSERT INTO "attempts" VALUES('1ebd69d1011dbe7a',37,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081994336128231e+09,1.79828081998998761175e+09);
INSERT INTO "attempts" VALUES('6f98fdeec5fcebd6',36,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828081995885801316e+09,1.79828082001970338821e+09);
INSERT INTO "attempts" VALUES('6f4f2e0afbf92842',35,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7982808199755501747e+09,1.79828082002551245684e+09);
INSERT INTO "attempts" VALUES('3ede725b2ac0a5ca',39,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828082003969931599e+09,1.79828082012501072888e+09);
INSERT INTO "attempts" VALUES('37f986f1d23cdfd5',38,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828082004261827469e+09,1.79828082008219075202e+09);
INSERT INTO "attempts" VALUES('385b1fc6496ae51a',41,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828082014153504365e+09,1.79828082019450640675e+09);
INSERT INTO "attempts" VALUES('8e3b63a675c4a18f',40,'local','~/.cache/seatrial',1,'collected',0,NULL,1798280820.14431,1.7982808202118766308e+09);
INSERT INTO "attempts" VALUES('04b1b3e74a9d742b',42,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828082035168170926e+09,1.79828082039969158172e+09);
INSERT INTO "attempts" VALUES('0a077d79f3907b2a',43,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828082036289620395e+09,1.79828082051091027266e+09);
INSERT INTO "attempts" VALUES('77874cc6b21e5f5d',44,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828082313723659519e+09,1.7982808233605618477e+09);
INSERT INTO "attempts" VALUES('c505301d7d6d78ab',45,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79828082314809012407e+09,1.79828082336642479897e+09);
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
INSERT INTO "confirmations" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1191092326,20,0,'5da1f25c','better',9.0,0.0,9.0,9.0,20,NULL,'92bf55ca3b2113d797516b38','9a6be130ce0d0997547c35a4',0);
INSERT INTO "confirmations" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',2131790502,20,0,'ec626c18','better',1.05,1.84604841129427182933e-01,6.63617626955884443162e-01,1.43638237304411564565e+00,20,NULL,'0b5c83408363d878a8833bc4','9a6be130ce0d0997547c35a4',0);
INSERT INTO "confirmations" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1209978119,20,0,'8a179af1','better',4.0,1.9194297398747864336e-01,3.59825873836953880058e+00,4.4017412616304616435e+00,20,NULL,'dd5eb3825d32f2d9642b7b8d','9a6be130ce0d0997547c35a4',0);
CREATE TABLE entries (
    run TEXT NOT NULL REFERENCES runs,
    path TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (run, path)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('4506079c','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('5da1f25c','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('81edd8f4','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('81edd8f4','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('8a179af1','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('8a179af1','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('ec626c18','.seatrial/search/round-1/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3');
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
INSERT INTO "findings" VALUES(1,'.seatrial/search/round-1/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','7395c28efbb15b81c03ad90a','better',2.0,1.05,1.84604841129427182933e-01,20);
CREATE TABLE flow_runs (
    id TEXT PRIMARY KEY,
    run TEXT REFERENCES runs,
    process TEXT NOT NULL, -- names the lock that its process holds
    cleared INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "flow_runs" VALUES('39c47f36-45db-4013-b7bb-2de56df2e030','34be0587','process-ef87056e67a40e1b',1);
INSERT INTO "flow_runs" VALUES('d652539e-d0bf-4992-95f8-95704f1c4641','2c5a72f5','process-2b684ca1f6c1122d',1);
INSERT INTO "flow_runs" VALUES('4696cca5-8688-4e73-bab0-d7f435585e8e','5da1f25c','process-b723905956928776',1);
INSERT INTO "flow_runs" VALUES('e4425b96-374b-4642-8d97-7038bc332886','4506079c','process-353386432430ae8b',1);
INSERT INTO "flow_runs" VALUES('7669bc28-9c07-44b8-b0f8-2d17f991af28','2e1c0e5b','process-8d9d5bbe9ae2743c',1);
INSERT INTO "flow_runs" VALUES('6a4fc1c3-f850-44b2-813a-893e88235d86','ec626c18','process-8d9d5bbe9ae2743c',1);
INSERT INTO "flow_runs" VALUES('8f6ae890-0935-4279-8cd8-dbf41e620e9c','d740c1e8','process-ebc80e64166b980c',1);
INSERT INTO "flow_runs" VALUES('51f6b547-16e0-4476-9988-d21b70a99fa0','8a179af1','process-b4a71fa8feeaa799',1);
INSERT INTO "flow_runs" VALUES('dd91ae15-7af3-4fdd-856d-65435be3d509','81edd8f4','process-b3e536fa186b9680',1);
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
INSERT INTO "gates" VALUES(1,'2c5a72f5','flat','library','bd372a9e19578960b5ae9918',NULL,'[]','[]','pass','{"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass"}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/b4a39f76b6b0ab8b"}',1.79828079661727428437e+09);
CREATE TABLE imported (
    id TEXT PRIMARY KEY, -- the hash of the row's values, so that it is imported once
    candidate TEXT NOT NULL,
    effect REAL NOT NULL,
    stderr REAL NOT NULL,
    seeds INTEGER NOT NULL,
    source TEXT NOT NULL, -- the name of the file that it came from
    imported_at REAL NOT NULL
);
INSERT INTO "imported" VALUES('e7d57267b826c4504356c895','old',1.5,0.2,400,'past.csv',1.79828077505549716952e+09);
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
INSERT INTO "items" VALUES('34be0587',1,'a','9a35091a8c78056bac2604b8','done',2,0,'local',2.86348669997096294537e-02,NULL,'jobs/2/e10217e89e21b5a1/0');
INSERT INTO "items" VALUES('34be0587',2,'b','9a35091a8c78056bac2604b8','done',3,0,'local',3.0150243999742087908e-02,NULL,'jobs/3/8a8ea097392dc31e/0');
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
INSERT INTO "jobs" VALUES(1,'34be0587','builds/a470dfc81f0e6526ca9a8a48 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(2,'34be0587','9a35091a8c78056bac2604b8','echo a','[[[], 1, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(3,'34be0587','9a35091a8c78056bac2604b8','echo b','[[[], 2, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(4,'2c5a72f5','gate 1','flat, node 1','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(5,'5da1f25c','980555278624bf39f64b5889 1','families 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(6,'5da1f25c','980555278624bf39f64b5889 1','families 2 of 2','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(7,'5da1f25c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(8,'5da1f25c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092331, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(9,'5da1f25c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092336, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(10,'5da1f25c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(11,'5da1f25c','ce8c7087af78e1746f91d076 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(12,'5da1f25c','ce8c7087af78e1746f91d076 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092329, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092335, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(13,'4506079c','8e5817be380007d1c7be7cde 2022829707','proof 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(14,'4506079c','8e5817be380007d1c7be7cde 2022829707','proof 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829692, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(15,'4506079c','8e5817be380007d1c7be7cde 2022829707','proof 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829697, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(16,'4506079c','8e5817be380007d1c7be7cde 2022829707','proof 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(17,'4506079c','bed74f132b48f807c5314a46 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829706, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(18,'4506079c','bed74f132b48f807c5314a46 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829690, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829693, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829696, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829699, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829705, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(19,'ec626c18','980555278624bf39f64b5889 1','families 1 of 1','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(20,'ec626c18','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 1 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(21,'ec626c18','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 2 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790507, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(22,'ec626c18','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 3 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790512, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(23,'ec626c18','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 4 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(24,'ec626c18','8069f07c4d41cf5f79c71da4 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790520, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(25,'ec626c18','8069f07c4d41cf5f79c71da4 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790505, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790508, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790511, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790514, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(26,'ec626c18','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(27,'ec626c18','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(28,'ec626c18','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(29,'ec626c18','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(30,'ec626c18','7d92024b8dbe11e7f1a2d992 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(31,'ec626c18','7d92024b8dbe11e7f1a2d992 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870913, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(32,'d740c1e8','train','trainer','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(33,'d740c1e8','train','rollout worker 1','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(34,'8a179af1','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(35,'8a179af1','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(36,'8a179af1','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 3 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(37,'8a179af1','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(38,'8a179af1','d935235e83cdc8b171cf4e94 536870916','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(39,'8a179af1','d935235e83cdc8b171cf4e94 536870916','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(40,'8a179af1','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(41,'8a179af1','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978129, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(42,'8a179af1','33ffdc1e2f68cf5cda539e2c 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978138, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(43,'8a179af1','33ffdc1e2f68cf5cda539e2c 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978122, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978125, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978128, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978131, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978134, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978137, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(44,'81edd8f4','980555278624bf39f64b5889 1','families 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(45,'81edd8f4','980555278624bf39f64b5889 1','families 2 of 2','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
CREATE TABLE leases (id TEXT PRIMARY KEY, flow_run TEXT NOT NULL REFERENCES flow_runs);
CREATE TABLE odd_hosts (
    command TEXT NOT NULL,
    host TEXT NOT NULL,
    finding TEXT NOT NULL,
    PRIMARY KEY (command, host)
) WITHOUT ROWID;
CREATE TABLE paused_hosts (name TEXT PRIMARY KEY);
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
);
INSERT INTO "promotions" VALUES('2eda788e','rolled-back','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','92bf55ca3b2113d797516b38','main','6479c22684bb2e115a2636ce2870d6a590b7d572','2d6a4a961e12e05ca734e6eb67f610dc3959c5f9','["policy.txt"]','{"evidence": "9eb0e066711b1260f26aaa7a", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92"}','Effect: +9 (95% interval +9 to +9), standard error 0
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
Measured at: 6479c22684bb2e115a2636ce2870d6a590b7d572',1.79828080218596839901e+09,'Tester <tester@localhost>',1.79828080421223258974e+09,NULL,'[]',NULL);
INSERT INTO "promotions" VALUES('3db07d48','rejected','.seatrial/search/round-1/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','0b5c83408363d878a8833bc4','main','64ba5a8d71e264c6c597f8121d03a21e166111a9','c62e887f84f5f041e1d7b8ee98a8eb5d8110b98f','["policy.txt"]','{"evidence": "9eb0e066711b1260f26aaa7a", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92"}','Effect: +1.05 (95% interval +0.6636 to +1.436), standard error 0.185
Confirmed on 20 fresh paired seeds from 2131790502
Census: halving, attempt 1, alpha 0.0005, 40 evaluations
Scores repeat when they are replayed, so the unit is the seed: 20 seeds.
20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that.

Effect by group:
  g0: +1.1 (+0.4736 to +1.726) on 10
  g1: +1 (+0.4159 to +1.584) on 10

Change in metrics:
  steps: +0 (+0 to +0) on 20

Families:
  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal

Candidate: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3
Incumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa
Measured at: 64ba5a8d71e264c6c597f8121d03a21e166111a9',1.79828081190328073501e+09,'Tester <tester@localhost>',1.79828081344757533073e+09,NULL,'[]',NULL);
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
CREATE TABLE replays (command TEXT PRIMARY KEY, mismatch TEXT);
INSERT INTO "replays" VALUES('9a6be130ce0d0997547c35a4',NULL);
CREATE TABLE results (run TEXT PRIMARY KEY REFERENCES runs, result TEXT NOT NULL);
INSERT INTO "results" VALUES('34be0587','{"run": "34be0587", "commit": "6479c22684bb2e115a2636ce2870d6a590b7d572", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": null, "named_job": {"name": "echo", "run": "34be0587", "folder": ".seatrial/out/echo/34be0587", "items": [{"item": "a", "state": "done", "job": 2, "host": "local", "error": null, "out": ".seatrial/out/echo/34be0587/1-a", "log": ".seatrial/jobs/2/e10217e89e21b5a1/0"}, {"item": "b", "state": "done", "job": 3, "host": "local", "error": null, "out": ".seatrial/out/echo/34be0587/2-b", "log": ".seatrial/jobs/3/8a8ea097392dc31e/0"}], "candidates": []}}');
INSERT INTO "results" VALUES('2c5a72f5','{"run": "2c5a72f5", "commit": "", "jobs": {"done": 1, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": {"workloads": {"flat": {"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass"}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/b4a39f76b6b0ab8b"}}, "history": {"flat": []}}, "incumbent": null, "comparison": null, "search": null, "named_job": null}');
INSERT INTO "results" VALUES('5da1f25c','{"run": "5da1f25c", "commit": "6479c22684bb2e115a2636ce2870d6a590b7d572", "jobs": {"done": 8, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"nine": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "nine", "confirmation": {"id": "92bf55ca3b2113d797516b38", "attempt": 1, "seeds": {"$range": [1191092326, 1191092346, 1]}, "run": "5da1f25c", "answer": {"verdict": "better", "effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null}, "used_before": 0, "key": "92bf55ca3b2113d797516b38"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"seeds": 10, "mean": 9.0, "low": 9.0, "high": 9.0, "margin": null, "vetoes": false}, "g1": {"seeds": 10, "mean": 9.0, "low": 9.0, "high": 9.0, "margin": null, "vetoes": false}}, "metrics": {"steps": {"seeds": 20, "mean": 0.0, "low": 0.0, "high": 0.0, "margin": null, "vetoes": false}}, "vetoes": []}, "means": [10.05, 1.05], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}}, "seeds": 20, "blocks": null, "disagreement": {}}, "notes": ["Scores repeat when they are replayed, so the unit is the seed: 20 seeds.", "20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that."], "vetoed": {}}, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null}');
INSERT INTO "results" VALUES('4506079c','{"run": "4506079c", "commit": "6479c22684bb2e115a2636ce2870d6a590b7d572", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null}');
INSERT INTO "results" VALUES('ec626c18','{"run": "ec626c18", "commit": "64ba5a8d71e264c6c597f8121d03a21e166111a9", "jobs": {"done": 13, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-1/two": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": ".seatrial/search/round-1/two", "confirmation": {"id": "0b5c83408363d878a8833bc4", "attempt": 1, "seeds": {"$range": [2131790502, 2131790522, 1]}, "run": "ec626c18", "answer": {"verdict": "better", "effect": 1.05, "stderr": 0.18460484112942718, "low": 0.6636176269558844, "high": 1.4363823730441156, "seeds": 20, "blocks": null}, "used_before": 0, "key": "0b5c83408363d878a8833bc4"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"seeds": 10, "mean": 1.1, "low": 0.4736370443276461, "high": 1.726362955672354, "margin": null, "vetoes": false}, "g1": {"seeds": 10, "mean": 1.0, "low": 0.4159135321319154, "high": 1.5840864678680846, "margin": null, "vetoes": false}}, "metrics": {"steps": {"seeds": 20, "mean": 0.0, "low": 0.0, "high": 0.0, "margin": null, "vetoes": false}}, "vetoes": []}, "means": [2.0, 0.95], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}}, "seeds": 20, "blocks": null, "disagreement": {}}, "notes": ["Scores repeat when they are replayed, so the unit is the seed: 20 seeds.", "20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that."], "vetoed": {}}, "promotion": "3db07d48", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null}');
INSERT INTO "results" VALUES('2e1c0e5b','{"run": "2e1c0e5b", "commit": "", "jobs": {"done": 13, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "3db07d48", "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 67, "seconds": 2.2795076259999405, "stopped_by": "rounds", "promotions": [{"id": "3db07d48", "state": "prepared", "candidate": ".seatrial/search/round-1/two", "file": "53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "confirmation": "0b5c83408363d878a8833bc4", "ref": "main", "base": "64ba5a8d71e264c6c597f8121d03a21e166111a9", "commit_id": "c62e887f84f5f041e1d7b8ee98a8eb5d8110b98f", "watched": ["policy.txt"], "terms": {"evidence": "9eb0e066711b1260f26aaa7a", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92"}, "evidence": "Effect: +1.05 (95% interval +0.6636 to +1.436), standard error 0.185\nConfirmed on 20 fresh paired seeds from 2131790502\nCensus: halving, attempt 1, alpha 0.0005, 40 evaluations\nScores repeat when they are replayed, so the unit is the seed: 20 seeds.\n20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that.\n\nEffect by group:\n  g0: +1.1 (+0.4736 to +1.726) on 10\n  g1: +1 (+0.4159 to +1.584) on 10\n\nChange in metrics:\n  steps: +0 (+0 to +0) on 20\n\nFamilies:\n  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal\n\nCandidate: 53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3\nIncumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa\nMeasured at: 64ba5a8d71e264c6c597f8121d03a21e166111a9", "prepared_at": 1798280811.9032807, "decided_by": null, "decided_at": null, "note": null, "gate": [], "override": null, "claimed": 1.05, "proof": null, "rollback": null}]}, "named_job": null}');
INSERT INTO "results" VALUES('8a179af1','{"run": "8a179af1", "commit": "64ba5a8d71e264c6c597f8121d03a21e166111a9", "jobs": {"done": 10, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": {"method": "halving", "verdict": "better", "finalist": "candidates/five", "confirmation": {"id": "dd5eb3825d32f2d9642b7b8d", "attempt": 1, "seeds": {"$range": [1209978119, 1209978139, 1]}, "run": "8a179af1", "answer": {"verdict": "better", "effect": 4.0, "stderr": 0.19194297398747864, "low": 3.598258738369539, "high": 4.401741261630462, "seeds": 20, "blocks": null}, "used_before": 0, "key": "dd5eb3825d32f2d9642b7b8d"}, "evaluations": 48, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"seeds": 10, "mean": 4.1, "low": 3.4736370443276456, "high": 4.726362955672354, "margin": null, "vetoes": false}, "g1": {"seeds": 10, "mean": 3.9000000000000004, "low": 3.2736370443276464, "high": 4.526362955672354, "margin": null, "vetoes": false}}, "metrics": {"steps": {"seeds": 20, "mean": 0.0, "low": 0.0, "high": 0.0, "margin": null, "vetoes": false}}, "vetoes": []}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}}, "seeds": 20, "blocks": null, "disagreement": {}}, "notes": ["Scores repeat when they are replayed, so the unit is the seed: 20 seeds.", "20 seeds could have missed a large loss on up to 13.9% of seeds. Set census.score_range to test for that."], "vetoed": {}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null}');
INSERT INTO "results" VALUES('81edd8f4','{"run": "81edd8f4", "commit": "64ba5a8d71e264c6c597f8121d03a21e166111a9", "jobs": {"done": 2, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": null, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null}');
CREATE TABLE rollbacks (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    commit_id TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    decided_at REAL NOT NULL,
    note TEXT
);
INSERT INTO "rollbacks" VALUES('2eda788e','64ba5a8d71e264c6c597f8121d03a21e166111a9','Tester <tester@localhost>',1.79828080818688440327e+09,NULL);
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
INSERT INTO "rounds" VALUES(1,'2e1c0e5b','main','64ba5a8d71e264c6c597f8121d03a21e166111a9','done',1,'ec626c18',67,'3db07d48');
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
);
INSERT INTO "runs" VALUES('34be0587','run','7905294aaec3a53735f90b8f','6479c22684bb2e115a2636ce2870d6a590b7d572','done',29452,1.79828079186609768869e+09,1.7982807923308627606e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": ["a free lane on local"]}');
INSERT INTO "runs" VALUES('2c5a72f5','gate','98ea6fadb35eca6b14f5349f','','done',29643,1.79828079477656936646e+09,1.79828079866480541231e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}');
INSERT INTO "runs" VALUES('5da1f25c','trial','11365d773ea7847aabd2b97a','6479c22684bb2e115a2636ce2870d6a590b7d572','done',29883,1.79828080122233080863e+09,1.79828080225034761434e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}');
INSERT INTO "runs" VALUES('4506079c','proof','49e7572114a0e11a45f56fe9','6479c22684bb2e115a2636ce2870d6a590b7d572','done',30366,1.79828080576201272005e+09,1.79828080669046926499e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}');
INSERT INTO "runs" VALUES('2e1c0e5b','search','f0d9e5f71a7c8bcaa615e836','','done',30811,1.79828081046225714679e+09,1.79828081273399281499e+09,NULL,0,'{}');
INSERT INTO "runs" VALUES('ec626c18','round','05dcaa31861122132835dcc8','64ba5a8d71e264c6c597f8121d03a21e166111a9','done',30811,1.79828081082063627243e+09,1.79828081198334550861e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}');
INSERT INTO "runs" VALUES('d740c1e8','train','c2dac156ee34764741db8c28','64ba5a8d71e264c6c597f8121d03a21e166111a9','failed',31487,1.79828081589651131628e+09,1.79828081638982224463e+09,'The trainer on local raised an exception:
Traceback (most recent call last):
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/fa8e930f8c1ff480ce49b74b/tree/seatrial/rl/worker.py", line 171, in main
    answer = getattr(role, frame.kind)(frame)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/fa8e930f8c1ff480ce49b74b/tree/seatrial/rl/worker.py", line 100, in update
    for name, value in (self._user.update(list(frame.blobs)) or {}).items():
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/builds/a470dfc81f0e6526ca9a8a48/tree/learner.py", line 27, in update
    raise RuntimeError("as asked")
RuntimeError: as asked',0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}');
INSERT INTO "runs" VALUES('8a179af1','census','cb947739f841828852e90d70','64ba5a8d71e264c6c597f8121d03a21e166111a9','done',31637,1.79828081963222861285e+09,1.79828082053021693232e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}');
INSERT INTO "runs" VALUES('81edd8f4','families','715cefd8aeee5f74f707cba6','64ba5a8d71e264c6c597f8121d03a21e166111a9','done',32170,1.79828082283043050771e+09,1.79828082338029623032e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}');
CREATE TABLE scores (
    measure TEXT NOT NULL,
    file TEXT NOT NULL,
    seed INTEGER NOT NULL,
    score REAL NOT NULL,
    group_name TEXT,
    metrics TEXT, -- the line's other numbers, as JSON
    host TEXT NOT NULL,
    job INTEGER NOT NULL REFERENCES jobs,
    PRIMARY KEY (measure, file, seed)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790503,2.0,'g1','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790504,2.0,'g0','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790506,2.0,'g0','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790507,2.0,'g1','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790509,2.0,'g1','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790510,2.0,'g0','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790512,2.0,'g0','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790513,2.0,'g1','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790515,2.0,'g1','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790516,2.0,'g0','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790518,2.0,'g0','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790519,2.0,'g1','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790521,2.0,'g1','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790503,1.0,'g1','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790504,2.0,'g0','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790506,1.0,'g0','{"steps": 7.0}','local',20);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790507,2.0,'g1','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790509,1.0,'g1','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790510,2.0,'g0','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',21);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790512,1.0,'g0','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790513,2.0,'g1','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790515,1.0,'g1','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790516,2.0,'g0','{"steps": 7.0}','local',22);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790518,1.0,'g0','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790519,2.0,'g1','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790521,1.0,'g1','{"steps": 7.0}','local',23);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',42);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',43);
INSERT INTO "scores" VALUES('33ffdc1e2f68cf5cda539e2c','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',42);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',34);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',34);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',35);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',35);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870912,2.0,'g0','{"steps": 7.0}','local',26);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870913,2.0,'g1','{"steps": 7.0}','local',26);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870914,2.0,'g0','{"steps": 7.0}','local',27);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870915,2.0,'g1','{"steps": 7.0}','local',27);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',28);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',28);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',29);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',29);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',36);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',36);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',37);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',37);
INSERT INTO "scores" VALUES('7d92024b8dbe11e7f1a2d992','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',31);
INSERT INTO "scores" VALUES('7d92024b8dbe11e7f1a2d992','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',31);
INSERT INTO "scores" VALUES('7d92024b8dbe11e7f1a2d992','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',31);
INSERT INTO "scores" VALUES('7d92024b8dbe11e7f1a2d992','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',30);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',24);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',25);
INSERT INTO "scores" VALUES('8069f07c4d41cf5f79c71da4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',24);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829688,11.0,'g0','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829689,9.0,'g1','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829691,11.0,'g1','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829692,9.0,'g0','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829694,11.0,'g0','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829695,9.0,'g1','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829697,11.0,'g1','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829698,9.0,'g0','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829700,11.0,'g0','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829701,9.0,'g1','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829703,11.0,'g1','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829704,9.0,'g0','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829688,2.0,'g0','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829689,0.0,'g1','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829691,2.0,'g1','{"steps": 7.0}','local',13);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829692,0.0,'g0','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829694,2.0,'g0','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829695,0.0,'g1','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',14);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829697,2.0,'g1','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829698,0.0,'g0','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829700,2.0,'g0','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829701,0.0,'g1','{"steps": 7.0}','local',15);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829703,2.0,'g1','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829704,0.0,'g0','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',16);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092327,11.0,'g1','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092331,9.0,'g1','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092333,11.0,'g1','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092337,9.0,'g1','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092339,11.0,'g1','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092343,9.0,'g1','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092327,2.0,'g1','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092328,0.0,'g0','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092330,2.0,'g0','{"steps": 7.0}','local',7);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092331,0.0,'g1','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092333,2.0,'g1','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092334,0.0,'g0','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',8);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092336,2.0,'g0','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092337,0.0,'g1','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092339,2.0,'g1','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092340,0.0,'g0','{"steps": 7.0}','local',9);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092342,2.0,'g0','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092343,0.0,'g1','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',10);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',17);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',18);
INSERT INTO "scores" VALUES('bed74f132b48f807c5314a46','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',17);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',11);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',12);
INSERT INTO "scores" VALUES('ce8c7087af78e1746f91d076','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',11);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',39);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',39);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',39);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',39);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',39);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',39);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',39);
INSERT INTO "scores" VALUES('d935235e83cdc8b171cf4e94','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',38);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978120,0.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978121,1.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978123,0.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978124,1.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978126,0.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978127,1.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978129,0.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978130,1.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978132,0.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978133,1.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978135,0.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978136,1.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978120,5.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978121,5.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978123,5.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978124,5.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978126,5.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978127,5.0,'g1','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',40);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978129,5.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978130,5.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978132,5.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978133,5.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978135,5.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978136,5.0,'g0','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',41);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',41);
CREATE TABLE search_times (search TEXT PRIMARY KEY REFERENCES runs, seconds REAL NOT NULL);
INSERT INTO "search_times" VALUES('2e1c0e5b',2.00599342700024863006e+00);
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
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',45);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',19);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',5);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',44);
CREATE TABLE training_steps (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    dispatched_s REAL NOT NULL,
    staleness INTEGER NOT NULL,
    worker_use REAL NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
INSERT INTO "training_steps" VALUES('8f1e170b',1,5.46799947187537327408e-06,0,8.86696409877912872232e-01,'{"reward": 1.0}');
INSERT INTO "training_steps" VALUES('8f1e170b',2,5.46799947187537327408e-06,1,5.97166869511018605365e-01,'{"reward": 6.0}');
CREATE TABLE trainings (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- the hash of the settings that shape its result
    steps INTEGER NOT NULL,
    build TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    checkpoint INTEGER NOT NULL DEFAULT 0 -- steps trained
);
INSERT INTO "trainings" VALUES('8f1e170b','bb698552e65a3175fc547474',4,'a470dfc81f0e6526ca9a8a48','d740c1e8',2);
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
COMMIT;
PRAGMA user_version = 2;
