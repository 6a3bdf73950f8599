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
INSERT INTO "attempts" VALUES('708382b28d93c66a',1,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888125418716120717e+09,1.7988812543769218922e+09);
INSERT INTO "attempts" VALUES('f4686d1e2c27a7be',2,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888125448826313021e+09,1.79888125464410114293e+09);
INSERT INTO "attempts" VALUES('9abe28411ec5f372',3,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888125449820280082e+09,1.79888125457781744001e+09);
INSERT INTO "attempts" VALUES('64b85cd7bcb2c53e',4,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888125933513879769e+09,1.79888126159911274906e+09);
INSERT INTO "attempts" VALUES('86c83f0d84e93009',5,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126780152654646e+09,1.79888126835011529923e+09);
INSERT INTO "attempts" VALUES('8c5cee48a4f83610',6,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126787722730636e+09,1.79888126835241556164e+09);
INSERT INTO "attempts" VALUES('d1b18bb639377723',7,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126847392392157e+09,1.7988812686315839291e+09);
INSERT INTO "attempts" VALUES('36a80e539feb9513',9,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126849399495122e+09,1.79888126865220570561e+09);
INSERT INTO "attempts" VALUES('5ae36b0c4804642c',8,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126860117149351e+09,1.79888126875921559337e+09);
INSERT INTO "attempts" VALUES('9695ac00148ec093',10,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126860766601566e+09,1.79888126875410890581e+09);
INSERT INTO "attempts" VALUES('a4ec58bd545176e3',12,'local','~/.cache/seatrial',1,'collected',0,NULL,1.798881268782848835e+09,1798881269.14896);
INSERT INTO "attempts" VALUES('8b989dd69a9dd0cc',11,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126878874063494e+09,1.79888126889629673958e+09);
INSERT INTO "attempts" VALUES('395e4d6145d9ec27',13,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126920940637589e+09,1.79888126935445475575e+09);
INSERT INTO "attempts" VALUES('bbbf4d6aae684420',14,'local','~/.cache/seatrial',1,'collected',0,NULL,1.798881269394603014e+09,1.79888126954340195652e+09);
INSERT INTO "attempts" VALUES('55a41488ad7ca39e',15,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888126957417798044e+09,1.7988812697304010391e+09);
INSERT INTO "attempts" VALUES('31e060fda10ff68f',17,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888127022497177126e+09,1.79888127073754978176e+09);
INSERT INTO "attempts" VALUES('39362e0e11ad183e',16,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888127023200106624e+09,1.79888127031423020359e+09);
INSERT INTO "attempts" VALUES('cd6303f0631394f4',18,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888128131910228729e+09,1.79888128163965153698e+09);
INSERT INTO "attempts" VALUES('8fa4619b54a17f76',19,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888128133234262463e+09,1.798881281629989624e+09);
INSERT INTO "attempts" VALUES('be4720e0c02ac2d9',20,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988812815623376369e+09,1.7988812818469545841e+09);
INSERT INTO "attempts" VALUES('203e9b02c8f08b1d',21,'local','~/.cache/seatrial',1,'collected',0,NULL,1798881281.57926,1.79888128187375664706e+09);
INSERT INTO "attempts" VALUES('8377d32bfa86f168',22,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888128194913744922e+09,1.79888128225366353989e+09);
INSERT INTO "attempts" VALUES('23acbf57c296c227',23,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888128198457145686e+09,1.7988812828905775547e+09);
INSERT INTO "attempts" VALUES('cbe35b4fe2338598',24,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129302200341225e+09,1.79888129391717410091e+09);
INSERT INTO "attempts" VALUES('9f589103a0f3ce87',25,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129319718551631e+09,1.7988812939269649983e+09);
INSERT INTO "attempts" VALUES('ed54836003bf8cac',26,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129397383403776e+09,1.79888129416569304461e+09);
INSERT INTO "attempts" VALUES('e8f5a688fc7b6d10',28,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129427379965781e+09,1.79888129458817243571e+09);
INSERT INTO "attempts" VALUES('a8dfed57e3eb05b5',29,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129435970449444e+09,1.79888129467570161818e+09);
INSERT INTO "attempts" VALUES('762394c1b49170d1',30,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129456080579759e+09,1.79888129481977558131e+09);
INSERT INTO "attempts" VALUES('f57b1266cf9b2b8c',27,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129461839652066e+09,1.79888129489564061163e+09);
INSERT INTO "attempts" VALUES('d6a7009ce992438f',32,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129496861433982e+09,1.7988812956214935779e+09);
INSERT INTO "attempts" VALUES('bfee1cfe0323be7b',31,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129500769066815e+09,1.79888129521418452258e+09);
INSERT INTO "attempts" VALUES('3fa5d9a5be2918ed',33,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129566174674034e+09,1.7988812960325577259e+09);
INSERT INTO "attempts" VALUES('30fbbccbbb000f61',34,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129569336986538e+09,1.79888129596466898917e+09);
INSERT INTO "attempts" VALUES('e5185b58af17b937',36,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129611763501174e+09,1.79888129682629036897e+09);
INSERT INTO "attempts" VALUES('9455db4903d01c1e',35,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129616609191894e+09,1.79888129639732360842e+09);
INSERT INTO "attempts" VALUES('3f275678aeaca6df',37,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129690068387985e+09,1.79888129707975625995e+09);
INSERT INTO "attempts" VALUES('e9068d67c568bedb',38,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129710913014414e+09,1.79888129727170205116e+09);
INSERT INTO "attempts" VALUES('8fd69701c1e61c70',39,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129730842876441e+09,1.79888129741048908238e+09);
INSERT INTO "attempts" VALUES('2fa1a4339be9910a',41,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129745669317241e+09,1.79888129767505431178e+09);
INSERT INTO "attempts" VALUES('bda33d93edef9c7d',40,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129746820640561e+09,1.79888129765044689177e+09);
INSERT INTO "attempts" VALUES('054092d694f4f1d7',42,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129775347399715e+09,1.79888129793708872799e+09);
INSERT INTO "attempts" VALUES('8b6035f1911476f7',43,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129776006555561e+09,1.79888129799746847151e+09);
INSERT INTO "attempts" VALUES('8357ffe7c0de37cb',45,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129856921458247e+09,1.79888129916629242897e+09);
INSERT INTO "attempts" VALUES('e5d9f45f870a8814',44,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888129857057595248e+09,1.798881298766037941e+09);
INSERT INTO "attempts" VALUES('81b0417b9b655135',46,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131621901750569e+09,1.79888131737439799307e+09);
INSERT INTO "attempts" VALUES('df8e7be156e8d69b',47,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131748767900468e+09,1.79888131770404481883e+09);
INSERT INTO "attempts" VALUES('5e047d176f08b162',48,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131793632364274e+09,1.7988813183489966393e+09);
INSERT INTO "attempts" VALUES('6340d0ee8ff51097',50,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131795525693895e+09,1.7988813182795722485e+09);
INSERT INTO "attempts" VALUES('d0ba52847279f522',49,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131820233058933e+09,1.79888131854603576659e+09);
INSERT INTO "attempts" VALUES('d42db1eea9bef5d6',51,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131826407575604e+09,1.79888131861646962165e+09);
INSERT INTO "attempts" VALUES('1c1c61415bd40f01',52,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131866595101359e+09,1.79888131888051223754e+09);
INSERT INTO "attempts" VALUES('86f79ec4f6959557',53,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131873177695273e+09,1.79888131965003752708e+09);
INSERT INTO "attempts" VALUES('973652c172342a1b',55,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131977594089511e+09,1.79888131997350811958e+09);
INSERT INTO "attempts" VALUES('17f466b9cd61fa16',54,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888131981154322626e+09,1.79888132007551360125e+09);
INSERT INTO "attempts" VALUES('29e74ae629bb132a',56,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888132020488381379e+09,1.7988813204536414146e+09);
INSERT INTO "attempts" VALUES('8fe00158a3a370f9',57,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888132023021841045e+09,1.79888132049630880353e+09);
INSERT INTO "attempts" VALUES('de76f2fa8a8bde32',58,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988813325581049919e+09,1.79888133355019259451e+09);
INSERT INTO "attempts" VALUES('d45aa758e440c4f6',59,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888133256525301929e+09,1.79888133349707818025e+09);
INSERT INTO "attempts" VALUES('7fb77fdc2043079d',60,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888134692894124987e+09,1.79888134726953363411e+09);
INSERT INTO "attempts" VALUES('1071339b6276f46c',61,'local','~/.cache/seatrial',1,'collected',0,NULL,1798881347.02111,1.79888134756251192097e+09);
INSERT INTO "attempts" VALUES('371632a00ebfb999',62,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888134788771438593e+09,1.7988813481771345139e+09);
INSERT INTO "attempts" VALUES('b99f76bc1c76ad61',63,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888134789356493948e+09,1.79888134812512660029e+09);
INSERT INTO "attempts" VALUES('a2f71d76d184c2f1',64,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888134829092502598e+09,1.79888134850223803517e+09);
INSERT INTO "attempts" VALUES('057cc8aa2d912f5a',65,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888134833196401598e+09,1.79888134912196612355e+09);
INSERT INTO "attempts" VALUES('565484868f4aa7dc',67,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988813577445216179e+09,1.79888135880198693277e+09);
INSERT INTO "attempts" VALUES('df1d635779af961c',66,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988813577944467067e+09,1.79888135881395888333e+09);
INSERT INTO "attempts" VALUES('a56055e642f05d3b',68,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79888135799141716955e+09,1.79888135882088780401e+09);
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
INSERT INTO "confirmations" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1191092326,20,0,'ba4fc120','better',9.0,0.0,9.0,9.0,20,NULL,'92bf55ca3b2113d797516b38','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1440687860,20,0,'4d60519d','better',6.0,0.0,6.0,6.0,20,NULL,'478e88bcb4d01ad5bb756859','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',2131790502,20,0,'ba46fd85','not-shown',1.0,5.77350269189625731058e-01,-1.48413771175033071259e+00,3.48413771175033071259e+00,20,NULL,'0b5c83408363d878a8833bc4','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1209978119,20,0,'5b129a69','not-shown',4.00000000000000088817e+00,5.77350269189625842081e-01,-1.71283412201333327118e+01,2.51283412201333327122e+01,20,NULL,'dd5eb3825d32f2d9642b7b8d','9a6be130ce0d0997547c35a4',0,NULL);
CREATE TABLE entries (
    run TEXT NOT NULL REFERENCES runs,
    path TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (run, path)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('4d60519d','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7');
INSERT INTO "entries" VALUES('4d60519d','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('4d60519d','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('5158faa4','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('5158faa4','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('5b129a69','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('5b129a69','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('89b1fe46','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('ba46fd85','.seatrial/search/round-2/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3');
INSERT INTO "entries" VALUES('ba4fc120','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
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
INSERT INTO "flow_runs" VALUES('b01889a9-dbd2-475a-b512-17c4cef4c578','d66a6e0a','process-30f8df73e9826833',1);
INSERT INTO "flow_runs" VALUES('d5710006-53b0-4840-8517-e24d7d0e5587','2203b569','process-2291b898ec5744a8',1);
INSERT INTO "flow_runs" VALUES('50875dd9-d5f9-41dc-bafb-ff70b25bd688','ba4fc120','process-9c9b98492b945b12',1);
INSERT INTO "flow_runs" VALUES('ae5eb926-2263-4a6a-b1e8-ec6b8273eda0','89b1fe46','process-02e2ab282a00d9ed',1);
INSERT INTO "flow_runs" VALUES('8fe83aa0-b763-4f9a-9fd2-2a3d7f80c21f','182b1339','process-6fb8dc14459e8dde',1);
INSERT INTO "flow_runs" VALUES('0d92cf42-5e6f-45a7-8cd9-015972082efe','4d60519d','process-6fb8dc14459e8dde',1);
INSERT INTO "flow_runs" VALUES('e8b0e455-34a1-4202-bece-90e515479915','663d8c1b','process-5fc413391eef456a',1);
INSERT INTO "flow_runs" VALUES('fcbab330-00bb-4ac9-aa2d-60807ce6e9e7','ba46fd85','process-5fc413391eef456a',1);
INSERT INTO "flow_runs" VALUES('ce7a54bc-085f-44b0-9739-3d0c9a0ff3d3','65b68d08','process-6aa1053ceb3aebc7',1);
INSERT INTO "flow_runs" VALUES('89c36aa0-43b7-4ce3-9736-c6c91c0edc5d','5b129a69','process-9e7950a98ca4f10e',1);
INSERT INTO "flow_runs" VALUES('da8c8804-bc2e-4500-8b96-a659ba3a50a3','5158faa4','process-2408884deaf0b840',1);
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
INSERT INTO "gates" VALUES(1,'2203b569','flat','library','a0a9fe1ccf9d26de030fb684',NULL,'[]','[]','pass','{"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/64b85cd7bcb2c53e", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}',1.79888126159292149539e+09);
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
INSERT INTO "imported" VALUES('e7d57267b826c4504356c895','old',1.5,0.2,400,'past.csv',1.79888123155051541323e+09);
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
INSERT INTO "items" VALUES('d66a6e0a',1,'a','9a35091a8c78056bac2604b8','done',2,0,'local',1.19953381001323577947e-01,NULL,'jobs/2/f4686d1e2c27a7be/0');
INSERT INTO "items" VALUES('d66a6e0a',2,'b','9a35091a8c78056bac2604b8','done',3,0,'local',6.23516649993689497932e-02,NULL,'jobs/3/9abe28411ec5f372/0');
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
INSERT INTO "jobs" VALUES(1,'d66a6e0a','builds/a470dfc81f0e6526ca9a8a48 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(2,'d66a6e0a','9a35091a8c78056bac2604b8','echo a','[[[], 1, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(3,'d66a6e0a','9a35091a8c78056bac2604b8','echo b','[[[], 2, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(4,'2203b569','gate 1','flat, node 1','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(5,'ba4fc120','980555278624bf39f64b5889 1','families 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(6,'ba4fc120','980555278624bf39f64b5889 1','families 2 of 2','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(7,'ba4fc120','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(8,'ba4fc120','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092331, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(9,'ba4fc120','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092336, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(10,'ba4fc120','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(11,'ba4fc120','5221eb1528e13fc50786bb78 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(12,'ba4fc120','5221eb1528e13fc50786bb78 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092329, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092335, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(13,'ba4fc120','bcdd977be9b392e74197d0a0 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(14,'ba4fc120','11fc2d4fc19c8eaaffdb4cf3 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(15,'ba4fc120','a044dba1b1e7564686a06aba 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(16,'ba4fc120','c6f710501322c083b8f189cc 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(17,'ba4fc120','c6f710501322c083b8f189cc 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092328, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092330, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092334, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092336, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092340, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092342, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(18,'89b1fe46','8e5817be380007d1c7be7cde 2022829707','proof 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(19,'89b1fe46','8e5817be380007d1c7be7cde 2022829707','proof 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829692, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(20,'89b1fe46','8e5817be380007d1c7be7cde 2022829707','proof 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829697, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(21,'89b1fe46','8e5817be380007d1c7be7cde 2022829707','proof 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(22,'89b1fe46','a09a9525e1d3cb5c05122a03 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829706, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(23,'89b1fe46','a09a9525e1d3cb5c05122a03 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829690, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829693, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829696, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829699, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829705, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(24,'4d60519d','980555278624bf39f64b5889 1','families 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(25,'4d60519d','980555278624bf39f64b5889 1','families 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(26,'4d60519d','69b946415ef1e666db194704 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(27,'4d60519d','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(28,'4d60519d','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(29,'4d60519d','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 3 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 2], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(30,'4d60519d','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(31,'4d60519d','d308535d9bae53a834bef7d3 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(32,'4d60519d','d308535d9bae53a834bef7d3 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870913, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(33,'4d60519d','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(34,'4d60519d','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 2 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687870, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(35,'4d60519d','e27b11f9870ce09722bb8f3d 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687879, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(36,'4d60519d','e27b11f9870ce09722bb8f3d 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687863, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687869, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687875, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(37,'4d60519d','29fd9011f48a45ed74a6a4b4 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(38,'4d60519d','3179d0f3c856d0b8a775a899 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(39,'4d60519d','b37a1460a9ecaae4cc87363c 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(40,'4d60519d','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(41,'4d60519d','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(42,'4d60519d','791574fa6fc8d39744f3bc81 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(43,'4d60519d','791574fa6fc8d39744f3bc81 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870913, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(44,'4d60519d','21f1ec8fe693c8d0cf2c88cc 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(45,'4d60519d','21f1ec8fe693c8d0cf2c88cc 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687862, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687864, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687868, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687870, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687874, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687876, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(46,'ba46fd85','980555278624bf39f64b5889 1','families 1 of 1','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(47,'ba46fd85','a3409ed3885ffcea1bcbea71 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(48,'ba46fd85','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 1 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(49,'ba46fd85','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 2 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790507, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(50,'ba46fd85','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 3 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790512, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(51,'ba46fd85','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 4 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(52,'ba46fd85','89d3adfbd8169bdea800ab25 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790520, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(53,'ba46fd85','89d3adfbd8169bdea800ab25 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790505, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790508, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790511, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790514, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(54,'ba46fd85','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(55,'ba46fd85','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(56,'ba46fd85','6b7556ae63de5dc6a7df959b 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(57,'ba46fd85','6b7556ae63de5dc6a7df959b 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(58,'65b68d08','train','trainer','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(59,'65b68d08','train','rollout worker 1','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(60,'5b129a69','f8c7fe2293bb809440d830e5 536870916','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(61,'5b129a69','f8c7fe2293bb809440d830e5 536870916','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(62,'5b129a69','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(63,'5b129a69','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978129, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(64,'5b129a69','3b1ce0ab21c34e969c8c9580 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978138, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(65,'5b129a69','3b1ce0ab21c34e969c8c9580 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978122, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978125, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978128, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978131, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978134, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978137, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(66,'5158faa4','8023e6035c478a64cce8fd50 1','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(67,'5158faa4','8023e6035c478a64cce8fd50 1','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(68,'5158faa4','8023e6035c478a64cce8fd50 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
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
INSERT INTO "promotions" VALUES('2eda788e','rolled-back','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','92bf55ca3b2113d797516b38','main','3b6ef85c8f49825e3f5a13589e410d4508fbe457','5324132d1a6666d37fdefebac0501615836efc5e','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +9 (95% interval +9 to +9), or +857.1%, standard error 0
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
Measured at: 3b6ef85c8f49825e3f5a13589e410d4508fbe457',1.7988812697897846698e+09,'Tester <tester@localhost>',1.79888127661513829227e+09,NULL,'[]',NULL,NULL,NULL);
INSERT INTO "promotions" VALUES('4ae66b93','rejected','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','478e88bcb4d01ad5bb756859','main','b4fb868daf9a8377cea6c65bf7eab92067d6de27','745be047578be50d270506e002a208430b187a71','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0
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
Measured at: b4fb868daf9a8377cea6c65bf7eab92067d6de27',1.79888129813942098614e+09,'Tester <tester@localhost>',1.79888130689044380182e+09,NULL,'[]',NULL,NULL,NULL);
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
INSERT INTO "results" VALUES('d66a6e0a','{"run": "d66a6e0a", "commit": "3b6ef85c8f49825e3f5a13589e410d4508fbe457", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": null, "named_job": {"name": "echo", "run": "d66a6e0a", "folder": ".seatrial/out/echo/d66a6e0a", "items": [{"item": "a", "state": "done", "job": 2, "host": "local", "error": null, "out": ".seatrial/out/echo/d66a6e0a/1-a", "log": ".seatrial/jobs/2/f4686d1e2c27a7be/0"}, {"item": "b", "state": "done", "job": 3, "host": "local", "error": null, "out": ".seatrial/out/echo/d66a6e0a/2-b", "log": ".seatrial/jobs/3/9abe28411ec5f372/0"}], "candidates": []}, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('2203b569','{"run": "2203b569", "commit": "", "jobs": {"done": 1, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": {"workloads": {"flat": {"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/64b85cd7bcb2c53e", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}}, "history": {"flat": []}, "skipped": []}, "incumbent": null, "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('ba4fc120','{"run": "ba4fc120", "commit": "3b6ef85c8f49825e3f5a13589e410d4508fbe457", "jobs": {"done": 13, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"nine": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "nine", "confirmation": {"id": "92bf55ca3b2113d797516b38", "attempt": 1, "seeds": {"$range": [1191092326, 1191092346, 1]}, "run": "ba4fc120", "answer": {"effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 857.1428571428571, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "92bf55ca3b2113d797516b38"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [10.05, 1.05], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 1 question, 0.93% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 1, "bound": 0.009754383539804163, "left": 0.009254383539804163}}, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": "nine", "effect": 9.0, "low": 9.0, "high": 9.0, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": true}');
INSERT INTO "results" VALUES('89b1fe46','{"run": "89b1fe46", "commit": "3b6ef85c8f49825e3f5a13589e410d4508fbe457", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('4d60519d','{"run": "4d60519d", "commit": "b4fb868daf9a8377cea6c65bf7eab92067d6de27", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-1/six": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": ".seatrial/search/round-1/six", "confirmation": {"id": "478e88bcb4d01ad5bb756859", "attempt": 1, "seeds": {"$range": [1440687860, 1440687880, 1]}, "run": "4d60519d", "answer": {"effect": 6.0, "stderr": 0.0, "low": 6.0, "high": 6.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 600.0, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "478e88bcb4d01ad5bb756859"}, "evaluations": 52, "rounds": [{"seeds": 4, "means": {".seatrial/search/round-1/six": 7.25, "candidates/five": 5.0, "candidates/one": 2.0}, "kept": [".seatrial/search/round-1/six"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [7.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 2, "bound": 0.009754383539804163, "left": 0.008803133539804163}}, "promotion": "4ae66b93", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": ".seatrial/search/round-1/six", "effect": 2.25, "low": 0.7265198191711872, "high": 3.7734801808288125, "count": 4, "unit": "seed", "stage": "screening", "contenders": 3, "runner_up": "candidates/five"}, {"leader": ".seatrial/search/round-1/six", "effect": 6.0, "low": 6.0, "high": 6.0, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('182b1339','{"run": "182b1339", "commit": "", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "4ae66b93", "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 105, "seconds": 12.721791355001187, "stopped_by": "rounds", "promotions": [{"id": "4ae66b93", "state": "prepared", "candidate": ".seatrial/search/round-1/six", "file": "06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "confirmation": "478e88bcb4d01ad5bb756859", "ref": "main", "base": "b4fb868daf9a8377cea6c65bf7eab92067d6de27", "commit_id": "745be047578be50d270506e002a208430b187a71", "watched": ["policy.txt"], "terms": {"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}, "evidence": "Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0\nConfirmed on 20 fresh paired seeds from 1440687860\nCensus: halving, attempt 1, alpha 0.000451, 52 evaluations\nScreened (candidates on seeds): 3 on 4\nThe scores recur with a period of 3, and each place in it is one observation.\nAll questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left.\nIts rules are not those of seatrial.toml. Overridden: project.ref\n\nEffect by group:\n  g0: +6 on 10\n  g1: +6 on 10\n\nChange in metrics:\n  steps: +0 on 20\n\nFamilies:\n  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal\n\nCandidate: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7\nIncumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa\nMeasured at: b4fb868daf9a8377cea6c65bf7eab92067d6de27", "prepared_at": 1798881298.139421, "decided_by": null, "decided_at": null, "note": null, "gate": [], "override": null, "merges": null, "landed_as": null, "claimed": 6.0, "verdict": "better", "margin": null, "proof": null, "rollback": null}]}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('ba46fd85','{"run": "ba46fd85", "commit": "b4fb868daf9a8377cea6c65bf7eab92067d6de27", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-2/two": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "not-shown", "finalist": ".seatrial/search/round-2/two", "confirmation": {"id": "0b5c83408363d878a8833bc4", "attempt": 1, "seeds": {"$range": [2131790502, 2131790522, 1]}, "run": "ba46fd85", "answer": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -1.4841377117503307, "high": 3.4841377117503307, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 105.26315789473685, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "0b5c83408363d878a8833bc4"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [2.0, 0.95], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 3 questions, 0.84% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 3, "bound": 0.009754383539804163, "left": 0.008393836487649967}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": ".seatrial/search/round-2/two", "effect": 1.0, "low": -1.4841377117503307, "high": 3.4841377117503307, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('663d8c1b','{"run": "663d8c1b", "commit": "", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 65, "seconds": 7.883771317001447, "stopped_by": "rounds", "promotions": []}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
INSERT INTO "results" VALUES('5b129a69','{"run": "5b129a69", "commit": "b4fb868daf9a8377cea6c65bf7eab92067d6de27", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": {"method": "halving", "verdict": "not-shown", "finalist": "candidates/five", "confirmation": {"id": "dd5eb3825d32f2d9642b7b8d", "attempt": 1, "seeds": {"$range": [1209978119, 1209978139, 1]}, "run": "5b129a69", "answer": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -17.128341220133333, "high": 25.128341220133333, "seeds": 20, "blocks": null, "confidence": 0.9992541322314049, "percent": 400.0000000000001, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "dd5eb3825d32f2d9642b7b8d"}, "evaluations": 48, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 4 questions, 0.8% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 4, "bound": 0.009754383539804163, "left": 0.008020902603352446}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": "candidates/five", "effect": 3.0, "low": 1.7007717363748889, "high": 4.299228263625111, "count": 4, "unit": "seed", "stage": "screening", "contenders": 2, "runner_up": "candidates/one"}, {"leader": "candidates/five", "effect": 4.000000000000001, "low": 1.5158622882496697, "high": 6.484137711750332, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": true}');
INSERT INTO "results" VALUES('5158faa4','{"run": "5158faa4", "commit": "b4fb868daf9a8377cea6c65bf7eab92067d6de27", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": null, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false}');
CREATE TABLE rollbacks (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    commit_id TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    decided_at REAL NOT NULL,
    note TEXT
);
INSERT INTO "rollbacks" VALUES('2eda788e','b4fb868daf9a8377cea6c65bf7eab92067d6de27','Tester <tester@localhost>',1.79888128703732013704e+09,NULL);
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
INSERT INTO "rounds" VALUES(1,'182b1339','main','b4fb868daf9a8377cea6c65bf7eab92067d6de27','done',3,'4d60519d',105,'4ae66b93');
INSERT INTO "rounds" VALUES(2,'663d8c1b','main','b4fb868daf9a8377cea6c65bf7eab92067d6de27','done',1,'ba46fd85',65,NULL);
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
INSERT INTO "runs" VALUES('d66a6e0a','run','7905294aaec3a53735f90b8f','3b6ef85c8f49825e3f5a13589e410d4508fbe457','done',9525,1.79888125360095191005e+09,1.7988812546960203648e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 0, "stage": "job echo", "step": "echo: 0 of 2", "summary": "0% done (echo: 0 of 2)."}}','seatrial run echo a b',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('2203b569','gate','2368e9806f09213e471c3d8a','','done',16024,1.79888125892869329448e+09,1.79888126217597675319e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 95, "stage": "gate flat", "step": "flat phases: 4 of 4", "summary": "95% done (flat phases: 4 of 4)."}}','seatrial gate run',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('ba4fc120','trial','818398bec2be3e7de3d5bba1','3b6ef85c8f49825e3f5a13589e410d4508fbe457','done',17524,1.79888126742031073572e+09,1.79888127086353731155e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": "nine", "effect": 9.0, "low": 9.0, "high": 9.0, "count": 20, "against": "incumbent", "eta_s": 2, "percent": 96, "stage": "census", "step": "replay: 1 of 11", "summary": "96% done, about 2 s left in census (replay: 1 of 11). So far, not a verdict: nine is at +9 (+9 to +9) against the incumbent on 20 seeds."}}','seatrial trial /scratch/project/nine',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('89b1fe46','proof','a3a749b92748f450b0fb9f8a','3b6ef85c8f49825e3f5a13589e410d4508fbe457','done',24473,1.7988812805923233032e+09,1.79888128292949867241e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 2 of 16", "summary": "95% done, about 1 s left in census (replay: 2 of 16)."}}','seatrial approve 2eda788e',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('182b1339','search','f0d9e5f71a7c8bcaa615e836','','done',31779,1.79888129079466485972e+09,1.79888130337647557258e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('4d60519d','round','4b5d25f3e357d6e21559e794','b4fb868daf9a8377cea6c65bf7eab92067d6de27','done',31779,1.79888129238833713533e+09,1.7988812993686380386e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": ".seatrial/search/round-1/six", "effect": 6.0, "low": 6.0, "high": 6.0, "count": 20, "against": "incumbent", "eta_s": 4, "percent": 96, "stage": "census", "step": "replay: 1 of 10", "summary": "96% done, about 4 s left in census (replay: 1 of 10). So far, not a verdict: six is at +6 (+6 to +6) against the incumbent on 20 seeds."}}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('663d8c1b','search','f0d9e5f71a7c8bcaa615e836','','done',9182,1.79888131394103622431e+09,1.79888132179321646696e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('ba46fd85','round','05dcaa31861122132835dcc8','b4fb868daf9a8377cea6c65bf7eab92067d6de27','done',9182,1.79888131562984466549e+09,1.79888132067615842818e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": ".seatrial/search/round-2/two", "effect": 1.0, "low": -1.4841377117503307, "high": 3.4841377117503307, "count": 20, "against": "incumbent", "eta_s": 2, "percent": 95, "stage": "census", "step": "replay: 5 of 5", "summary": "95% done, about 2 s left in census (replay: 5 of 5). So far, not a verdict: two is at +1 (-1.48 to +3.48) against the incumbent on 20 seeds."}}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('65b68d08','train','c2dac156ee34764741db8c28','b4fb868daf9a8377cea6c65bf7eab92067d6de27','failed',15548,1.798881331413025856e+09,1.79888133359524464609e+09,'The trainer on local raised an exception:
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
INSERT INTO "runs" VALUES('5b129a69','census','cb947739f841828852e90d70','b4fb868daf9a8377cea6c65bf7eab92067d6de27','done',23481,1.79888134614843511584e+09,1.79888134920016765595e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": "candidates/five", "effect": 4.000000000000001, "low": 1.5158622882496697, "high": 6.484137711750332, "count": 20, "against": "incumbent", "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 2 of 16", "summary": "95% done, about 1 s left in census (replay: 2 of 16). So far, not a verdict: five is at +4 (+1.52 to +6.48) against the incumbent on 20 seeds."}}','seatrial census',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('5158faa4','families','715cefd8aeee5f74f707cba6','b4fb868daf9a8377cea6c65bf7eab92067d6de27','done',29199,1.79888135687216329573e+09,1.79888135894705271725e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 95, "stage": "families", "step": "replay: 3 of 3", "summary": "95% done (replay: 3 of 3)."}}','seatrial families',NULL,0,NULL,NULL);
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
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687862,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687864,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687868,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687870,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687874,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687876,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('21f1ec8fe693c8d0cf2c88cc','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',44,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',64,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('3b1ce0ab21c34e969c8c9580','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',64,NULL);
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
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('5221eb1528e13fc50786bb78','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',11,NULL);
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
INSERT INTO "scores" VALUES('6b7556ae63de5dc6a7df959b','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('6b7556ae63de5dc6a7df959b','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('6b7556ae63de5dc6a7df959b','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('6b7556ae63de5dc6a7df959b','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',56,NULL);
INSERT INTO "scores" VALUES('791574fa6fc8d39744f3bc81','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('791574fa6fc8d39744f3bc81','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('791574fa6fc8d39744f3bc81','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('791574fa6fc8d39744f3bc81','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('89d3adfbd8169bdea800ab25','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',52,NULL);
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
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('a09a9525e1d3cb5c05122a03','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('c6f710501322c083b8f189cc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('d308535d9bae53a834bef7d3','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',32,NULL);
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
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687863,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687869,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687875,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687879,6.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687860,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687863,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687866,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687869,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687872,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687875,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687878,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('e27b11f9870ce09722bb8f3d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687879,0.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('f8c7fe2293bb809440d830e5','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',60,NULL);
CREATE TABLE search_times (search TEXT PRIMARY KEY REFERENCES runs, seconds REAL NOT NULL);
INSERT INTO "search_times" VALUES('182b1339',1.22694032990002597214e+01);
INSERT INTO "search_times" VALUES('663d8c1b',7.18005739500040363054e+00);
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
INSERT INTO "shares" VALUES('11fc2d4fc19c8eaaffdb4cf3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',14);
INSERT INTO "shares" VALUES('29fd9011f48a45ed74a6a4b4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',37);
INSERT INTO "shares" VALUES('3179d0f3c856d0b8a775a899','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',38);
INSERT INTO "shares" VALUES('69b946415ef1e666db194704','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',26);
INSERT INTO "shares" VALUES('8023e6035c478a64cce8fd50','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',67);
INSERT INTO "shares" VALUES('8023e6035c478a64cce8fd50','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',68);
INSERT INTO "shares" VALUES('8023e6035c478a64cce8fd50','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',66);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',24);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',6);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',46);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',5);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('a044dba1b1e7564686a06aba','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',15);
INSERT INTO "shares" VALUES('a3409ed3885ffcea1bcbea71','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',47);
INSERT INTO "shares" VALUES('b37a1460a9ecaae4cc87363c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',39);
INSERT INTO "shares" VALUES('bcdd977be9b392e74197d0a0','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',13);
CREATE TABLE training_steps (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    dispatched_s REAL NOT NULL,
    staleness INTEGER NOT NULL,
    worker_use REAL NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
INSERT INTO "training_steps" VALUES('5412dd47',1,3.45219996233936399221e-05,0,1.0,'{"reward": 1.0}');
INSERT INTO "training_steps" VALUES('5412dd47',2,3.45219996233936399221e-05,1,4.63757282009299220959e-01,'{"reward": 6.0}');
CREATE TABLE trainings (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- the hash of the settings that shape its result
    steps INTEGER NOT NULL,
    build TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    checkpoint INTEGER NOT NULL DEFAULT 0 -- steps trained
, settings TEXT);
INSERT INTO "trainings" VALUES('5412dd47','bb698552e65a3175fc547474',4,'a470dfc81f0e6526ca9a8a48','65b68d08',2,'{"the incumbent": "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa", "train.trainer": "13dc432cad91", "train.rollout": "c0570bbd483b", "train.python": "1d8fc6ceb1f9", "train.batch_size": "038966de9f6b", "train.request_size": "a8f2ecf6c811", "train.max_staleness": "038966de9f6b", "train.reproducible": "1c28f2eb0958"}');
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
