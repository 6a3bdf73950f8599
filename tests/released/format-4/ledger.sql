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
INSERT INTO "attempts" VALUES('dedb89a899ea5a34',1,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888180964324402803e+09,1.79888180976772189137e+09);
INSERT INTO "attempts" VALUES('c7694fb21bd4e1b4',2,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888180990399956706e+09,1.79888181000580716132e+09);
INSERT INTO "attempts" VALUES('18a47f7f8e166a31',3,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888180991923737526e+09,1.79888180998625326159e+09);
INSERT INTO "attempts" VALUES('9ba2759aa4a44efb',4,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888181352540349965e+09,1.7988818153600640297e+09);
INSERT INTO "attempts" VALUES('869c59bae6ec959d',5,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182041131401058e+09,1.79888182076102828982e+09);
INSERT INTO "attempts" VALUES('13ca9a0ff869b9f7',6,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182046699428556e+09,1.79888182076709461209e+09);
INSERT INTO "attempts" VALUES('c958109075dde12c',8,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182082037186623e+09,1.79888182093820762639e+09);
INSERT INTO "attempts" VALUES('6769bedb6df91c95',9,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182083802700044e+09,1.79888182099812936787e+09);
INSERT INTO "attempts" VALUES('a0883ca4c068a394',10,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182092385697364e+09,1.79888182103559875484e+09);
INSERT INTO "attempts" VALUES('6f381352237ce6a8',7,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182097753977772e+09,1.79888182109652423855e+09);
INSERT INTO "attempts" VALUES('8c4a18e2165fb327',11,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182111547422405e+09,1.79888182121545338633e+09);
INSERT INTO "attempts" VALUES('54631c2052293512',12,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182112678170201e+09,1.79888182150180721283e+09);
INSERT INTO "attempts" VALUES('c376c5790bcdeb74',13,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988818215491411686e+09,1.79888182163684773448e+09);
INSERT INTO "attempts" VALUES('1919f5ea54958e62',14,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182165576744077e+09,1.7988818217271108627e+09);
INSERT INTO "attempts" VALUES('628a59f909f919a9',15,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182174825239176e+09,1.79888182181877398493e+09);
INSERT INTO "attempts" VALUES('516bd12fbd354ffd',16,'local','~/.cache/seatrial',1,'collected',0,NULL,1.798881822100440979e+09,1.79888182219702577593e+09);
INSERT INTO "attempts" VALUES('6c3ea07e1aeca9bf',17,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182210302519795e+09,1.79888182241188430781e+09);
INSERT INTO "attempts" VALUES('9779b737af0de3f6',18,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182708335924147e+09,1.79888182722009897234e+09);
INSERT INTO "attempts" VALUES('a2a86b1a50ab62c1',19,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182708977150923e+09,1.79888182726177954669e+09);
INSERT INTO "attempts" VALUES('0ac3fad125b76c0d',21,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182719080805781e+09,1.79888182734809803963e+09);
INSERT INTO "attempts" VALUES('dcf86aa487d6a9d3',20,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182723644590374e+09,1.79888182735839366908e+09);
INSERT INTO "attempts" VALUES('d83696500e232a39',23,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182739314579964e+09,1.79888182783453726772e+09);
INSERT INTO "attempts" VALUES('dc2cdcceefbcf67a',22,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888182741591572764e+09,1.79888182754483246807e+09);
INSERT INTO "attempts" VALUES('64bce44327abb52c',25,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183630132198333e+09,1.79888183661506724357e+09);
INSERT INTO "attempts" VALUES('94ad0e4398020513',24,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183632986450193e+09,1.79888183661234688764e+09);
INSERT INTO "attempts" VALUES('e9ab71e9f40e967c',26,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183663321948053e+09,1.79888183670381689074e+09);
INSERT INTO "attempts" VALUES('efa891413d7f811a',28,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183673843288419e+09,1.79888183684910964968e+09);
INSERT INTO "attempts" VALUES('9a2f559fb3a9fb85',29,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183676140666006e+09,1.79888183686039209363e+09);
INSERT INTO "attempts" VALUES('21269ca30cdd7772',27,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183683209252356e+09,1.79888183691092157362e+09);
INSERT INTO "attempts" VALUES('d7fea2f05948776b',30,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183684355020515e+09,1.79888183691507720944e+09);
INSERT INTO "attempts" VALUES('f0d5cc350b9d8242',31,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183693655419347e+09,1.79888183700034832955e+09);
INSERT INTO "attempts" VALUES('3befc379d9874133',32,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183694561409951e+09,1.79888183720744371414e+09);
INSERT INTO "attempts" VALUES('fd777fadd32bc13d',34,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988818372376093864e+09,1.79888183734706711769e+09);
INSERT INTO "attempts" VALUES('16be716dc4ec7929',33,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183725261735913e+09,1.79888183733737325661e+09);
INSERT INTO "attempts" VALUES('2961220ee10c44ac',36,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183737566685681e+09,1.79888183771964263913e+09);
INSERT INTO "attempts" VALUES('23971459e2bafd51',35,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183737952184679e+09,1.79888183746380114552e+09);
INSERT INTO "attempts" VALUES('eef46f0f0e3f6e9e',37,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183775156188012e+09,1.79888183781416916839e+09);
INSERT INTO "attempts" VALUES('42b0b93a68ad2a7c',38,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183783359479903e+09,1.79888183791267800329e+09);
INSERT INTO "attempts" VALUES('08c7e65f3242dc1f',39,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183792955613131e+09,1.79888183803055620195e+09);
INSERT INTO "attempts" VALUES('d20190b77b74e2e4',40,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988818380686838627e+09,1.79888183819250845911e+09);
INSERT INTO "attempts" VALUES('c0791772b4ed574e',41,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183808514976499e+09,1.79888183820938301086e+09);
INSERT INTO "attempts" VALUES('b3df4f66d175ab61',43,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183822591280931e+09,1.79888183837047863e+09);
INSERT INTO "attempts" VALUES('84981559de3a7bd9',42,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183824853253368e+09,1.79888183832336640355e+09);
INSERT INTO "attempts" VALUES('7409fb6381ad23f1',44,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183867161703111e+09,1.79888183876659941669e+09);
INSERT INTO "attempts" VALUES('3d24304b9cde97e7',45,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888183867519044871e+09,1.79888183888078188898e+09);
INSERT INTO "attempts" VALUES('95537e8bffcfdd46',46,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988818488480670452e+09,1.79888184921019268032e+09);
INSERT INTO "attempts" VALUES('793e437d5dd0cb77',47,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888184922226142888e+09,1.79888184930107545853e+09);
INSERT INTO "attempts" VALUES('2b2e5f30b1762979',48,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888184936819696423e+09,1.7988818495020601749e+09);
INSERT INTO "attempts" VALUES('b6f6f95f8bb3d643',49,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888184937954711912e+09,1.7988818495249154568e+09);
INSERT INTO "attempts" VALUES('51db15439a6bc120',51,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888184947913932804e+09,1.79888184961445927621e+09);
INSERT INTO "attempts" VALUES('2abd80526bedeaa3',50,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888184949208474157e+09,1.79888184959264779087e+09);
INSERT INTO "attempts" VALUES('7c2133c24f8d7c56',52,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888184965006160741e+09,1.79888184976093292236e+09);
INSERT INTO "attempts" VALUES('34803ca50e1600d2',53,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888184965583539012e+09,1.7988818500518596172e+09);
INSERT INTO "attempts" VALUES('322c3271e7826443',55,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888185011162376409e+09,1.79888185023422145841e+09);
INSERT INTO "attempts" VALUES('05bcd4b5390a0b9f',54,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888185013107800482e+09,1.7988818502211749553e+09);
INSERT INTO "attempts" VALUES('917101af1f7331de',56,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888185026110506052e+09,1.79888185033817887305e+09);
INSERT INTO "attempts" VALUES('83b3da539cecdb8e',57,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888185026783800125e+09,1.79888185036222267147e+09);
INSERT INTO "attempts" VALUES('a1f7f6ebfa981803',58,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888185389161038398e+09,1.79888185430790948867e+09);
INSERT INTO "attempts" VALUES('af9e8415665ecb69',59,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888185391148591046e+09,1.79888185431668686867e+09);
INSERT INTO "attempts" VALUES('bed1d374081dba44',60,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186008322548863e+09,1.7988818601734845638e+09);
INSERT INTO "attempts" VALUES('cc498ae99cac2d56',61,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186010939764977e+09,1.79888186030200791353e+09);
INSERT INTO "attempts" VALUES('31e4eee598f1f4a1',63,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186062959909436e+09,1.7988818607791013718e+09);
INSERT INTO "attempts" VALUES('adaec7c419275a09',62,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186064381742478e+09,1.79888186076964402197e+09);
INSERT INTO "attempts" VALUES('d51a87a59bb5862b',65,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186080823755269e+09,1.79888186129553413394e+09);
INSERT INTO "attempts" VALUES('bb2cc368e0c1d233',64,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186081845331191e+09,1.79888186095606851574e+09);
INSERT INTO "attempts" VALUES('7fe2a26e6a0b4197',66,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186448677015304e+09,1.79888186484700584406e+09);
INSERT INTO "attempts" VALUES('514b9ea0fdc8c224',67,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186451832032203e+09,1.79888186484315776821e+09);
INSERT INTO "attempts" VALUES('93bcdd6fe12d294c',68,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888186459022855756e+09,1.79888186485086941715e+09);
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
INSERT INTO "confirmations" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1191092326,20,0,'2244d14c','better',9.0,0.0,9.0,9.0,20,NULL,'92bf55ca3b2113d797516b38','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1440687860,20,0,'ff4efcdf','better',6.0,0.0,6.0,6.0,20,NULL,'478e88bcb4d01ad5bb756859','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',2131790502,20,0,'0ed21430','not-shown',1.0,5.77350269189625731058e-01,-1.48413771175033071259e+00,3.48413771175033071259e+00,20,NULL,'0b5c83408363d878a8833bc4','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1209978119,20,0,'bc00f10e','not-shown',4.00000000000000088817e+00,5.77350269189625842081e-01,-1.71283412201333327118e+01,2.51283412201333327122e+01,20,NULL,'dd5eb3825d32f2d9642b7b8d','9a6be130ce0d0997547c35a4',0,NULL);
CREATE TABLE entries (
    run TEXT NOT NULL REFERENCES runs,
    path TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (run, path)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('0ed21430','.seatrial/search/round-2/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3');
INSERT INTO "entries" VALUES('16d59808','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('16d59808','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('2244d14c','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('7ad3957b','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('bc00f10e','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('bc00f10e','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('ff4efcdf','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7');
INSERT INTO "entries" VALUES('ff4efcdf','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('ff4efcdf','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    subject TEXT NOT NULL,
    occurred REAL NOT NULL,
    payload TEXT NOT NULL
);
CREATE TABLE failed_calls (
    measure TEXT NOT NULL,
    file TEXT NOT NULL,
    seed INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    run TEXT NOT NULL,
    PRIMARY KEY (measure, file, seed, attempt)
) WITHOUT ROWID;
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
INSERT INTO "findings" VALUES(2,'.seatrial/search/round-2/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','7395c28efbb15b81c03ad90a','not-shown',2.0,1.0,5.77350269189625731058e-01,20);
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
INSERT INTO "flow_runs" VALUES('7cb69648-63ff-4cd1-8720-9132d4a21a0b','437f58d9','process-36068b890e9e3e1c',1);
INSERT INTO "flow_runs" VALUES('460010df-5491-4f49-933c-43ec85b32535','a4c925fe','process-7d5057c27dd1109a',1);
INSERT INTO "flow_runs" VALUES('ff7d17c1-fbc7-4809-93ec-8648f9c7ae36','2244d14c','process-1d6f3073197f928a',1);
INSERT INTO "flow_runs" VALUES('ab1c86b5-dd59-4ca9-a36f-5dff3ce89530','7ad3957b','process-56650877cb07f58c',1);
INSERT INTO "flow_runs" VALUES('7cc5d1c6-4e41-4c50-b7a0-fa7d659441b7','fc417760','process-7fdc55a7df9b246c',1);
INSERT INTO "flow_runs" VALUES('2d186f84-384a-4480-8970-3ecdbc23a5e5','ff4efcdf','process-7fdc55a7df9b246c',1);
INSERT INTO "flow_runs" VALUES('9adc84c6-e294-4ab1-96b3-8c24b93474fe','b29a364c','process-5d20e0049538c5ee',1);
INSERT INTO "flow_runs" VALUES('76885eb5-5adf-431a-bc63-e91133431e87','0ed21430','process-5d20e0049538c5ee',1);
INSERT INTO "flow_runs" VALUES('bdc18038-0e1a-417b-a75a-801c4c931493','7b3eaa47','process-1ddf436f1601b533',1);
INSERT INTO "flow_runs" VALUES('f1cf72da-2121-43d5-b15f-d406bb552021','bc00f10e','process-03bc2acbe7e0fb04',1);
INSERT INTO "flow_runs" VALUES('f0cb2bbd-59e7-4568-972b-657231cb3125','16d59808','process-c949f07168cddd0a',1);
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
INSERT INTO "gates" VALUES(1,'a4c925fe','flat','library','a0a9fe1ccf9d26de030fb684',NULL,'[]','[]','pass','{"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/9ba2759aa4a44efb", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}',1.79888181535580277438e+09);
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
INSERT INTO "imported" VALUES('e7d57267b826c4504356c895','old',1.5,0.2,400,'past.csv',1.79888179670320296288e+09);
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
INSERT INTO "items" VALUES('437f58d9',1,'a','9a35091a8c78056bac2604b8','done',2,0,'local',8.1363056000554934144e-02,NULL,'jobs/2/c7694fb21bd4e1b4/0');
INSERT INTO "items" VALUES('437f58d9',2,'b','9a35091a8c78056bac2604b8','done',3,0,'local',5.36782180006412090733e-02,NULL,'jobs/3/18a47f7f8e166a31/0');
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
INSERT INTO "jobs" VALUES(1,'437f58d9','builds/a470dfc81f0e6526ca9a8a48 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(2,'437f58d9','9a35091a8c78056bac2604b8','echo a','[[[], 1, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(3,'437f58d9','9a35091a8c78056bac2604b8','echo b','[[[], 2, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(4,'a4c925fe','gate 1','flat, node 1','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(5,'2244d14c','980555278624bf39f64b5889 1','families 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(6,'2244d14c','980555278624bf39f64b5889 1','families 2 of 2','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(7,'2244d14c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(8,'2244d14c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092331, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(9,'2244d14c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092336, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(10,'2244d14c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(11,'2244d14c','f92e797b5a5e6da34c27b50e 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(12,'2244d14c','f92e797b5a5e6da34c27b50e 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092329, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092335, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(13,'2244d14c','ec19e59752aaf1357c4b03f7 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(14,'2244d14c','f1a6e318793d5cced922b918 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(15,'2244d14c','b5bc5ce0575be73c9b95fb16 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(16,'2244d14c','d562b18749f43e30a0d0febd 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(17,'2244d14c','d562b18749f43e30a0d0febd 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092328, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092330, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092334, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092336, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092340, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092342, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(18,'7ad3957b','8e5817be380007d1c7be7cde 2022829707','proof 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(19,'7ad3957b','8e5817be380007d1c7be7cde 2022829707','proof 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829692, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(20,'7ad3957b','8e5817be380007d1c7be7cde 2022829707','proof 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829697, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(21,'7ad3957b','8e5817be380007d1c7be7cde 2022829707','proof 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(22,'7ad3957b','8e15639496a97c716e8539b7 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829706, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(23,'7ad3957b','8e15639496a97c716e8539b7 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829690, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829693, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829696, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829699, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829705, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(24,'ff4efcdf','980555278624bf39f64b5889 1','families 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(25,'ff4efcdf','980555278624bf39f64b5889 1','families 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(26,'ff4efcdf','fb58194834d555598ec465d8 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(27,'ff4efcdf','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(28,'ff4efcdf','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(29,'ff4efcdf','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 3 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 2], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(30,'ff4efcdf','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(31,'ff4efcdf','51fda384a92abf3c89d0bfc4 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(32,'ff4efcdf','51fda384a92abf3c89d0bfc4 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870913, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(33,'ff4efcdf','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(34,'ff4efcdf','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 2 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687870, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(35,'ff4efcdf','8b38917fa646863360cea4e5 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687879, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(36,'ff4efcdf','8b38917fa646863360cea4e5 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687863, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687869, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687875, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(37,'ff4efcdf','205744f71be1dbb3b1c62429 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(38,'ff4efcdf','58a30850c1e65b59eddd4baa 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(39,'ff4efcdf','ef1412c53f0ad08ce27dae91 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(40,'ff4efcdf','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(41,'ff4efcdf','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(42,'ff4efcdf','1869fbc4b3b99bb1d21cc87a 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(43,'ff4efcdf','1869fbc4b3b99bb1d21cc87a 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870913, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(44,'ff4efcdf','23ae3d9654c7169aa5fe90d4 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(45,'ff4efcdf','23ae3d9654c7169aa5fe90d4 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687862, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687864, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687868, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687870, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687874, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687876, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(46,'0ed21430','980555278624bf39f64b5889 1','families 1 of 1','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(47,'0ed21430','2cb72f7e1d7b9f4a1ce27e9c 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(48,'0ed21430','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 1 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(49,'0ed21430','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 2 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790507, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(50,'0ed21430','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 3 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790512, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(51,'0ed21430','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 4 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(52,'0ed21430','996a97055072d1fb6cf72922 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790520, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(53,'0ed21430','996a97055072d1fb6cf72922 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790505, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790508, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790511, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790514, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(54,'0ed21430','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(55,'0ed21430','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(56,'0ed21430','92626924c218da5c1a924856 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(57,'0ed21430','92626924c218da5c1a924856 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(58,'7b3eaa47','train','trainer','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(59,'7b3eaa47','train','rollout worker 1','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(60,'bc00f10e','6c3b3ba770ed199689370833 536870916','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(61,'bc00f10e','6c3b3ba770ed199689370833 536870916','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(62,'bc00f10e','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(63,'bc00f10e','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978129, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(64,'bc00f10e','43f83a3ed6a58a7371e81c73 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978138, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(65,'bc00f10e','43f83a3ed6a58a7371e81c73 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978122, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978125, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978128, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978131, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978134, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978137, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(66,'16d59808','e31f94e475ebd149ec45574b 1','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(67,'16d59808','e31f94e475ebd149ec45574b 1','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(68,'16d59808','e31f94e475ebd149ec45574b 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
CREATE TABLE leases (id TEXT PRIMARY KEY, flow_run TEXT NOT NULL REFERENCES flow_runs);
CREATE TABLE load_times (command TEXT PRIMARY KEY, load_s REAL NOT NULL, item_s REAL NOT NULL);
CREATE TABLE odd_hosts (
    command TEXT NOT NULL,
    host TEXT NOT NULL,
    finding TEXT NOT NULL,
    PRIMARY KEY (command, host)
) WITHOUT ROWID;
CREATE TABLE pages (
    flow_run TEXT PRIMARY KEY,
    promotion TEXT NOT NULL REFERENCES promotions,
    shown TEXT NOT NULL
);
INSERT INTO "pages" VALUES('ff7d17c1-fbc7-4809-93ec-8648f9c7ae36','2eda788e','rolled-back92bf55ca3b2113d797516b3836ca465232f6619655cb92800b1c125b085a6eb41');
INSERT INTO "pages" VALUES('ab1c86b5-dd59-4ca9-a36f-5dff3ce89530','2eda788e','rolled-back92bf55ca3b2113d797516b3836ca465232f6619655cb92800b1c125b085a6eb41');
INSERT INTO "pages" VALUES('2d186f84-384a-4480-8970-3ecdbc23a5e5','4ae66b93','rejected478e88bcb4d01ad5bb756859a22fca5b96cd81a2aa831829f213a048af53cf590');
INSERT INTO "pages" VALUES('7cc5d1c6-4e41-4c50-b7a0-fa7d659441b7','4ae66b93','rejected478e88bcb4d01ad5bb756859a22fca5b96cd81a2aa831829f213a048af53cf590');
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
INSERT INTO "promotions" VALUES('2eda788e','rolled-back','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','92bf55ca3b2113d797516b38','main','b6d9aa075e00e6017950d7092ced9a41b59c0da8','36ca465232f6619655cb92800b1c125b085a6eb4','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +9 (95% interval +9 to +9), or +857.1%, standard error 0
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
Measured at: b6d9aa075e00e6017950d7092ced9a41b59c0da8',1.79888182185450506206e+09,'Tester <tester@localhost>',1.798881825000395298e+09,NULL,'[]',NULL,NULL,NULL);
INSERT INTO "promotions" VALUES('4ae66b93','rejected','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','478e88bcb4d01ad5bb756859','main','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','a22fca5b96cd81a2aa831829f213a048af53cf59','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0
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
Measured at: 87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07',1798881838.40844,'Tester <tester@localhost>',1.79888184278183388712e+09,NULL,'[]',NULL,NULL,NULL);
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
CREATE TABLE races (question TEXT PRIMARY KEY, is_raced INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE replays (command TEXT PRIMARY KEY, mismatch TEXT);
INSERT INTO "replays" VALUES('9a6be130ce0d0997547c35a4',NULL);
CREATE TABLE requests (
    id TEXT PRIMARY KEY REFERENCES runs,
    request TEXT NOT NULL, -- as JSON: the flow, its parameters and all that was pinned
    flow_run TEXT,
    starts INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE results (run TEXT PRIMARY KEY REFERENCES runs, result TEXT NOT NULL);
INSERT INTO "results" VALUES('437f58d9','{"run": "437f58d9", "commit": "b6d9aa075e00e6017950d7092ced9a41b59c0da8", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": null, "named_job": {"name": "echo", "run": "437f58d9", "folder": ".seatrial/out/echo/437f58d9", "items": [{"item": "a", "state": "done", "job": 2, "host": "local", "error": null, "out": ".seatrial/out/echo/437f58d9/1-a", "log": ".seatrial/jobs/2/c7694fb21bd4e1b4/0"}, {"item": "b", "state": "done", "job": 3, "host": "local", "error": null, "out": ".seatrial/out/echo/437f58d9/2-b", "log": ".seatrial/jobs/3/18a47f7f8e166a31/0"}], "candidates": []}, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('a4c925fe','{"run": "a4c925fe", "commit": "", "jobs": {"done": 1, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": {"workloads": {"flat": {"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/9ba2759aa4a44efb", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}}, "history": {"flat": []}, "skipped": []}, "incumbent": null, "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('2244d14c','{"run": "2244d14c", "commit": "b6d9aa075e00e6017950d7092ced9a41b59c0da8", "jobs": {"done": 13, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"nine": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "nine", "confirmation": {"id": "92bf55ca3b2113d797516b38", "attempt": 1, "seeds": {"$range": [1191092326, 1191092346, 1]}, "run": "2244d14c", "answer": {"effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 857.1428571428571, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "92bf55ca3b2113d797516b38"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [10.05, 1.05], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 1 question, 0.93% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 1, "bound": 0.009754383539804163, "left": 0.009254383539804163}}, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": "nine", "effect": 9.0, "low": 9.0, "high": 9.0, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": true}');
INSERT INTO "results" VALUES('7ad3957b','{"run": "7ad3957b", "commit": "b6d9aa075e00e6017950d7092ced9a41b59c0da8", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('ff4efcdf','{"run": "ff4efcdf", "commit": "87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-1/six": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": ".seatrial/search/round-1/six", "confirmation": {"id": "478e88bcb4d01ad5bb756859", "attempt": 1, "seeds": {"$range": [1440687860, 1440687880, 1]}, "run": "ff4efcdf", "answer": {"effect": 6.0, "stderr": 0.0, "low": 6.0, "high": 6.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 600.0, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "478e88bcb4d01ad5bb756859"}, "evaluations": 52, "rounds": [{"seeds": 4, "means": {".seatrial/search/round-1/six": 7.25, "candidates/five": 5.0, "candidates/one": 2.0}, "kept": [".seatrial/search/round-1/six"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [7.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 2, "bound": 0.009754383539804163, "left": 0.008803133539804163}}, "promotion": "4ae66b93", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": ".seatrial/search/round-1/six", "effect": 2.25, "low": 0.7265198191711872, "high": 3.7734801808288125, "count": 4, "unit": "seed", "stage": "screening", "contenders": 3, "runner_up": "candidates/five"}, {"leader": ".seatrial/search/round-1/six", "effect": 6.0, "low": 6.0, "high": 6.0, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('fc417760','{"run": "fc417760", "commit": "", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "4ae66b93", "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 105, "seconds": 5.5859570850007, "stopped_by": "rounds", "promotions": [{"id": "4ae66b93", "state": "prepared", "candidate": ".seatrial/search/round-1/six", "file": "06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "confirmation": "478e88bcb4d01ad5bb756859", "ref": "main", "base": "87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07", "commit_id": "a22fca5b96cd81a2aa831829f213a048af53cf59", "watched": ["policy.txt"], "terms": {"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}, "evidence": "Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0\nConfirmed on 20 fresh paired seeds from 1440687860\nCensus: halving, attempt 1, alpha 0.000451, 52 evaluations\nScreened (candidates on seeds): 3 on 4\nThe scores recur with a period of 3, and each place in it is one observation.\nAll questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left.\nIts rules are not those of seatrial.toml. Overridden: project.ref\n\nEffect by group:\n  g0: +6 on 10\n  g1: +6 on 10\n\nChange in metrics:\n  steps: +0 on 20\n\nFamilies:\n  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal\n\nCandidate: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7\nIncumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa\nMeasured at: 87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07", "prepared_at": 1798881838.40844, "decided_by": null, "decided_at": null, "note": null, "gate": [], "override": null, "merges": null, "landed_as": null, "claimed": 6.0, "verdict": "better", "margin": null, "proof": null, "rollback": null}]}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('0ed21430','{"run": "0ed21430", "commit": "87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-2/two": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "not-shown", "finalist": ".seatrial/search/round-2/two", "confirmation": {"id": "0b5c83408363d878a8833bc4", "attempt": 1, "seeds": {"$range": [2131790502, 2131790522, 1]}, "run": "0ed21430", "answer": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -1.4841377117503307, "high": 3.4841377117503307, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 105.26315789473685, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "0b5c83408363d878a8833bc4"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [2.0, 0.95], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 3 questions, 0.84% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 3, "bound": 0.009754383539804163, "left": 0.008393836487649967}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": ".seatrial/search/round-2/two", "effect": 1.0, "low": -1.4841377117503307, "high": 3.4841377117503307, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('b29a364c','{"run": "b29a364c", "commit": "", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 65, "seconds": 3.1428689360000135, "stopped_by": "rounds", "promotions": []}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('bc00f10e','{"run": "bc00f10e", "commit": "87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": {"method": "halving", "verdict": "not-shown", "finalist": "candidates/five", "confirmation": {"id": "dd5eb3825d32f2d9642b7b8d", "attempt": 1, "seeds": {"$range": [1209978119, 1209978139, 1]}, "run": "bc00f10e", "answer": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -17.128341220133333, "high": 25.128341220133333, "seeds": 20, "blocks": null, "confidence": 0.9992541322314049, "percent": 400.0000000000001, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "dd5eb3825d32f2d9642b7b8d"}, "evaluations": 48, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 4 questions, 0.8% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 4, "bound": 0.009754383539804163, "left": 0.008020902603352446}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": "candidates/five", "effect": 3.0, "low": 1.7007717363748889, "high": 4.299228263625111, "count": 4, "unit": "seed", "stage": "screening", "contenders": 2, "runner_up": "candidates/one"}, {"leader": "candidates/five", "effect": 4.000000000000001, "low": 1.5158622882496697, "high": 6.484137711750332, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": true}');
INSERT INTO "results" VALUES('16d59808','{"run": "16d59808", "commit": "87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": null, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
CREATE TABLE rollbacks (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    commit_id TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    decided_at REAL NOT NULL,
    note TEXT
);
INSERT INTO "rollbacks" VALUES('2eda788e','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','Tester <tester@localhost>',1.79888183012740588188e+09,NULL);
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
INSERT INTO "rounds" VALUES(1,'fc417760','main','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','done',3,'ff4efcdf',105,'4ae66b93');
INSERT INTO "rounds" VALUES(2,'b29a364c','main','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','done',1,'0ed21430',65,NULL);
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
INSERT INTO "runs" VALUES('437f58d9','run','7905294aaec3a53735f90b8f','b6d9aa075e00e6017950d7092ced9a41b59c0da8','done',8445,1.79888180921257352824e+09,1.79888181002063536639e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": ["a free lane on local"], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 0, "stage": "", "step": "", "summary": "0% done."}}','seatrial run echo a b',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('a4c925fe','gate','2368e9806f09213e471c3d8a','','done',10206,1.79888181324625539775e+09,1.79888181580625581743e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 95, "stage": "gate flat", "step": "flat phases: 4 of 4", "summary": "95% done (flat phases: 4 of 4)."}}','seatrial gate run',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('2244d14c','trial','818398bec2be3e7de3d5bba1','b6d9aa075e00e6017950d7092ced9a41b59c0da8','done',10805,1.79888181998643851278e+09,1.79888182253584957121e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": "nine", "effect": 9.0, "low": 9.0, "high": 9.0, "count": 20, "against": "incumbent", "eta_s": 2, "percent": 96, "stage": "census", "step": "replay: 1 of 11", "summary": "96% done, about 2 s left in census (replay: 1 of 11). So far, not a verdict: nine is at +9 (+9 to +9) against the incumbent on 20 seeds."}}','seatrial trial /scratch/project/nine',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('7ad3957b','proof','a3a749b92748f450b0fb9f8a','b6d9aa075e00e6017950d7092ced9a41b59c0da8','done',12814,1.79888182681199645992e+09,1.79888182785785341261e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 2 of 16", "summary": "95% done, about 1 s left in census (replay: 2 of 16)."}}','seatrial approve 2eda788e',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('fc417760','search','f0d9e5f71a7c8bcaa615e836','','done',15213,1.79888183509934663768e+09,1.79888184066611838338e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('ff4efcdf','round','4b5d25f3e357d6e21559e794','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','done',15213,1.79888183594479727743e+09,1.79888183898981523513e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": ".seatrial/search/round-1/six", "effect": 6.0, "low": 6.0, "high": 6.0, "count": 20, "against": "incumbent", "eta_s": 2, "percent": 96, "stage": "census", "step": "replay: 1 of 10", "summary": "96% done, about 2 s left in census (replay: 1 of 10). So far, not a verdict: six is at +6 (+6 to +6) against the incumbent on 20 seeds."}}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('b29a364c','search','f0d9e5f71a7c8bcaa615e836','','done',19590,1.79888184776068496702e+09,1.79888185089110183719e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('0ed21430','round','05dcaa31861122132835dcc8','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','done',19590,1.7988818485079245568e+09,1.79888185040177798275e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": ".seatrial/search/round-2/two", "effect": 1.0, "low": -1.4841377117503307, "high": 3.4841377117503307, "count": 20, "against": "incumbent", "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 0 of 5", "summary": "95% done, about 1 s left in census (replay: 0 of 5). So far, not a verdict: two is at +1 (-1.48 to +3.48) against the incumbent on 20 seeds."}}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('7b3eaa47','train','c2dac156ee34764741db8c28','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','failed',20219,1.79888185342664694787e+09,1.79888185433277797702e+09,'The trainer on local raised an exception:
Traceback (most recent call last):
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/35a19183954a22ccb9373f5e/tree/seatrial/rl/worker.py", line 50, in answer
    answer = (method or getattr(self, frame.kind))(frame)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/35a19183954a22ccb9373f5e/tree/seatrial/rl/worker.py", line 96, in update
    for name, value in (self._user.update(list(frame.blobs)) or {}).items():
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/builds/a470dfc81f0e6526ca9a8a48/tree/learner.py", line 27, in update
    raise RuntimeError("as asked")
RuntimeError: as asked',0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": 1, "percent": 47, "stage": "training", "step": "train: 2 of 4", "summary": "47% done, about 1 s left in training (train: 2 of 4)."}}','seatrial train',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('bc00f10e','census','cb947739f841828852e90d70','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','done',21421,1.79888185963658142089e+09,1.79888186132237768172e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": "candidates/five", "effect": 4.000000000000001, "low": 1.5158622882496697, "high": 6.484137711750332, "count": 20, "against": "incumbent", "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 2 of 16", "summary": "95% done, about 1 s left in census (replay: 2 of 16). So far, not a verdict: five is at +4 (+1.52 to +6.48) against the incumbent on 20 seeds."}}','seatrial census',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('16d59808','families','715cefd8aeee5f74f707cba6','87b5b305e6ff2e7bc02b6a05fea1d06d51d51d07','done',22998,1.7988818640446543693e+09,1.79888186487060904505e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 0, "stage": "families", "step": "replay: 0 of 3", "summary": "0% done (replay: 0 of 3)."}}','seatrial families',NULL,0,NULL,NULL);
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
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790503,2.0,'g1','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790504,2.0,'g0','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790506,2.0,'g0','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790507,2.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790509,2.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790510,2.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790512,2.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790513,2.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790515,2.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790516,2.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790518,2.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790519,2.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790521,2.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790503,1.0,'g1','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790504,2.0,'g0','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790506,1.0,'g0','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790507,2.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790509,1.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790510,2.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790512,1.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790513,2.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790515,1.0,'g1','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790516,2.0,'g0','{"steps": 7.0}','local',50,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790518,1.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790519,2.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790521,1.0,'g1','{"steps": 7.0}','local',51,NULL);
INSERT INTO "scores" VALUES('1869fbc4b3b99bb1d21cc87a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('1869fbc4b3b99bb1d21cc87a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('1869fbc4b3b99bb1d21cc87a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('1869fbc4b3b99bb1d21cc87a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687862,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687864,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687868,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687870,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687874,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687876,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('23ae3d9654c7169aa5fe90d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',44,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',64,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('43f83a3ed6a58a7371e81c73','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',64,NULL);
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
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('51fda384a92abf3c89d0bfc4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',28,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870912,2.0,'g0','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870913,2.0,'g1','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870914,2.0,'g0','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870915,2.0,'g1','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',41,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',41,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',29,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',30,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('6c3b3ba770ed199689370833','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',60,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687863,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687869,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687875,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687879,6.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687860,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687863,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687866,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687869,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687872,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687875,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687878,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('8b38917fa646863360cea4e5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687879,0.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e15639496a97c716e8539b7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',22,NULL);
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
INSERT INTO "scores" VALUES('92626924c218da5c1a924856','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('92626924c218da5c1a924856','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('92626924c218da5c1a924856','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('92626924c218da5c1a924856','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',56,NULL);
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
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('996a97055072d1fb6cf72922','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('d562b18749f43e30a0d0febd','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978120,0.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978121,1.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978123,0.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978124,1.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978126,0.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978127,1.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978129,0.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978130,1.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978132,0.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978133,1.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978135,0.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978136,1.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978120,5.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978121,5.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978123,5.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978124,5.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978126,5.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978127,5.0,'g1','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',62,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978129,5.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978130,5.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978132,5.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978133,5.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978135,5.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978136,5.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',63,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('f92e797b5a5e6da34c27b50e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',11,NULL);
CREATE TABLE search_times (search TEXT PRIMARY KEY REFERENCES runs, seconds REAL NOT NULL);
INSERT INTO "search_times" VALUES('fc417760',5.0538407770000048913e+00);
INSERT INTO "search_times" VALUES('b29a364c',3.03190329400058544706e+00);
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
INSERT INTO "shares" VALUES('205744f71be1dbb3b1c62429','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',37);
INSERT INTO "shares" VALUES('2cb72f7e1d7b9f4a1ce27e9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',47);
INSERT INTO "shares" VALUES('58a30850c1e65b59eddd4baa','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',38);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',24);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',6);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',46);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',5);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('b5bc5ce0575be73c9b95fb16','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',15);
INSERT INTO "shares" VALUES('e31f94e475ebd149ec45574b','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',67);
INSERT INTO "shares" VALUES('e31f94e475ebd149ec45574b','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',68);
INSERT INTO "shares" VALUES('e31f94e475ebd149ec45574b','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',66);
INSERT INTO "shares" VALUES('ec19e59752aaf1357c4b03f7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',13);
INSERT INTO "shares" VALUES('ef1412c53f0ad08ce27dae91','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',39);
INSERT INTO "shares" VALUES('f1a6e318793d5cced922b918','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',14);
INSERT INTO "shares" VALUES('fb58194834d555598ec465d8','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',26);
CREATE TABLE training_steps (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    dispatched_s REAL NOT NULL,
    staleness INTEGER NOT NULL,
    worker_use REAL NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
INSERT INTO "training_steps" VALUES('8a2c3440',1,2.94740002573234960436e-05,0,1.0,'{"reward": 1.0}');
INSERT INTO "training_steps" VALUES('8a2c3440',2,2.94740002573234960436e-05,1,1.0,'{"reward": 6.0}');
CREATE TABLE trainings (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- the hash of the settings that shape its result
    steps INTEGER NOT NULL,
    build TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    checkpoint INTEGER NOT NULL DEFAULT 0 -- steps trained
, settings TEXT);
INSERT INTO "trainings" VALUES('8a2c3440','bb698552e65a3175fc547474',4,'a470dfc81f0e6526ca9a8a48','7b3eaa47',2,'{"the incumbent": "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa", "train.trainer": "13dc432cad91", "train.rollout": "c0570bbd483b", "train.python": "1d8fc6ceb1f9", "train.batch_size": "038966de9f6b", "train.request_size": "a8f2ecf6c811", "train.max_staleness": "038966de9f6b", "train.reproducible": "1c28f2eb0958"}');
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
