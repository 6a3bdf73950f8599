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
INSERT INTO "attempts" VALUES('2d4f191753bcee79',1,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887980299908971783e+09,1.79887980314484190939e+09);
INSERT INTO "attempts" VALUES('ff94778902689380',3,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887980323582625389e+09,1.79887980338266110415e+09);
INSERT INTO "attempts" VALUES('c61c2196d7f5d04b',2,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887980324310731887e+09,1.7988798033441588879e+09);
INSERT INTO "attempts" VALUES('5dfc5421170863f6',4,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887980761597800257e+09,1.79887980931898808483e+09);
INSERT INTO "attempts" VALUES('a13941e76b86da72',5,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981515726304054e+09,1.79887981564640903478e+09);
INSERT INTO "attempts" VALUES('1055af004c5763cd',6,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981520303130147e+09,1.79887981565090775484e+09);
INSERT INTO "attempts" VALUES('e055e201759a5ea3',10,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981574594545369e+09,1.79887981600047111509e+09);
INSERT INTO "attempts" VALUES('6c17d6ef87991231',8,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981577095770833e+09,1.79887981592793321609e+09);
INSERT INTO "attempts" VALUES('dc58f8c59c632de0',9,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981589550876616e+09,1.79887981612947893145e+09);
INSERT INTO "attempts" VALUES('4e27b35f6af51afe',7,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981597207570073e+09,1.79887981616729307173e+09);
INSERT INTO "attempts" VALUES('d85b3fa3d64c1efa',12,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981623444080355e+09,1.79887981674759340287e+09);
INSERT INTO "attempts" VALUES('564efd58bf01b0ae',11,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981624338364602e+09,1798879816.44411);
INSERT INTO "attempts" VALUES('3c47ec502d32fdd3',13,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981680080485339e+09,1.79887981692390012738e+09);
INSERT INTO "attempts" VALUES('11f698161fcf612c',14,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981696570849413e+09,1.79887981709000515937e+09);
INSERT INTO "attempts" VALUES('d4b8c5838b65e921',15,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981714864301683e+09,1.79887981724763107299e+09);
INSERT INTO "attempts" VALUES('ea171891fecadb7e',17,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887981758979058266e+09,1.79887981799339604378e+09);
INSERT INTO "attempts" VALUES('bf4e7b4fcff2c735',16,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988798175944845677e+09,1.798879817730748415e+09);
INSERT INTO "attempts" VALUES('39af0b84c0282dff',18,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887982650308704372e+09,1.7988798268388960361e+09);
INSERT INTO "attempts" VALUES('94ebebd8c121e9a0',21,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887982652730345723e+09,1.79887982674258399009e+09);
INSERT INTO "attempts" VALUES('428e8ba60fad4f6d',19,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887982670322489741e+09,1.79887982692445492745e+09);
INSERT INTO "attempts" VALUES('ea10228c6b5c6325',20,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887982677495265005e+09,1.79887982698396515848e+09);
INSERT INTO "attempts" VALUES('44a5589cd3e6794d',22,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887982704814052576e+09,1.798879827220710516e+09);
INSERT INTO "attempts" VALUES('eca3a6851a77ffee',23,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887982706983852389e+09,1.79887982765849018095e+09);
INSERT INTO "attempts" VALUES('9869bd0bf208e47f',25,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983564438176152e+09,1.79887983623133468629e+09);
INSERT INTO "attempts" VALUES('27221ebb7a6762d6',24,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983569512796403e+09,1.79887983622726726528e+09);
INSERT INTO "attempts" VALUES('e6bf4ad317c0e020',26,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983628566098213e+09,1.7988798363644871712e+09);
INSERT INTO "attempts" VALUES('757e1f90542eea50',28,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988798364586577415e+09,1.79887983667956352241e+09);
INSERT INTO "attempts" VALUES('4ea3204feeaad190',27,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983647103428834e+09,1.79887983660389971733e+09);
INSERT INTO "attempts" VALUES('95fc1a77337b0d7b',30,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983658232855797e+09,1.79887983677316713338e+09);
INSERT INTO "attempts" VALUES('f95df75a9486f722',29,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983664335274688e+09,1.79887983684950470927e+09);
INSERT INTO "attempts" VALUES('8d248038ffe2ca01',32,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983691933798788e+09,1.79887983737424039841e+09);
INSERT INTO "attempts" VALUES('92d11586458077b3',31,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983693816900249e+09,1.79887983710501837735e+09);
INSERT INTO "attempts" VALUES('4c98d0578522a196',34,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983743455767628e+09,1.79887983765747404103e+09);
INSERT INTO "attempts" VALUES('b76b154becc9ab89',33,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983745322704311e+09,1.79887983762531185154e+09);
INSERT INTO "attempts" VALUES('4ec9a295d4f1cff6',36,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983771673083308e+09,1.79887983825148534775e+09);
INSERT INTO "attempts" VALUES('acd1ffc164634218',35,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988798377288537025e+09,1.79887983789979028696e+09);
INSERT INTO "attempts" VALUES('a4906fa18db9b230',37,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983830851435661e+09,1.79887983840144157409e+09);
INSERT INTO "attempts" VALUES('a9b81052d3ad1d03',38,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983843289327623e+09,1.79887983853802537912e+09);
INSERT INTO "attempts" VALUES('b88ba4c6e9640a7a',39,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983856802129742e+09,1.79887983866795444489e+09);
INSERT INTO "attempts" VALUES('577e48471cd04baa',40,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983871711587902e+09,1.79887983884928369521e+09);
INSERT INTO "attempts" VALUES('aa145fa9600829f7',41,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983874648690225e+09,1.79887983886689615253e+09);
INSERT INTO "attempts" VALUES('b41f90d7b770c121',42,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983890547752379e+09,1.79887983903632926938e+09);
INSERT INTO "attempts" VALUES('97461654f421c1f9',43,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983894598722451e+09,1.79887983914286160472e+09);
INSERT INTO "attempts" VALUES('3205999d78b97f9a',44,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983960321044926e+09,1.79887983971844673159e+09);
INSERT INTO "attempts" VALUES('90bf926fe732411a',45,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887983960760760304e+09,1.79887983994574904441e+09);
INSERT INTO "attempts" VALUES('338f3d4235328ae0',46,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887984983031320573e+09,1.79887985033396291729e+09);
INSERT INTO "attempts" VALUES('28eac42108efc862',47,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985037457156177e+09,1.79887985050680398934e+09);
INSERT INTO "attempts" VALUES('16f9bf2d40be2a4a',48,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985067583823202e+09,1.79887985091429448121e+09);
INSERT INTO "attempts" VALUES('32636fdaae509d0a',50,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985070646882058e+09,1.79887985093573832514e+09);
INSERT INTO "attempts" VALUES('39ee3fab944c827f',49,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985086007809636e+09,1.79887985110592532158e+09);
INSERT INTO "attempts" VALUES('137a38fffdbffdc7',51,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988798508875586987e+09,1.79887985108926558492e+09);
INSERT INTO "attempts" VALUES('b36cfc47ebda810e',52,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985116003322602e+09,1.79887985132482886314e+09);
INSERT INTO "attempts" VALUES('3c14240bde8a9518',53,'local','~/.cache/seatrial',1,'collected',0,NULL,1.798879851179321289e+09,1.79887985173028969762e+09);
INSERT INTO "attempts" VALUES('661a3af9b1045ddb',55,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985184746670725e+09,1.79887985199574947352e+09);
INSERT INTO "attempts" VALUES('b75214e2bfedaf3c',54,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985187301778795e+09,1.79887985202478861809e+09);
INSERT INTO "attempts" VALUES('9ff8fa391579cfa5',56,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985207140684127e+09,1.79887985230039834975e+09);
INSERT INTO "attempts" VALUES('1c263fc205b042d6',57,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985207681894302e+09,1.79887985220974302297e+09);
INSERT INTO "attempts" VALUES('5c4a2162582bbac2',58,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985825144505495e+09,1.79887985860074186327e+09);
INSERT INTO "attempts" VALUES('f282c46479c2792b',59,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887985825984239576e+09,1.79887985860706734655e+09);
INSERT INTO "attempts" VALUES('be42195c0e8fd329',60,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988798636047325135e+09,1.79887986372928118704e+09);
INSERT INTO "attempts" VALUES('ad28a09ac06bb62a',61,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887986364447784422e+09,1.79887986394616937639e+09);
INSERT INTO "attempts" VALUES('d95ad407ef947fb4',63,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887986409292054178e+09,1.79887986426887297626e+09);
INSERT INTO "attempts" VALUES('2baeb2c16f80b0b8',62,'local','~/.cache/seatrial',1,'collected',0,NULL,1.798879864095553875e+09,1.79887986430410814282e+09);
INSERT INTO "attempts" VALUES('7d2c9a3cdc4444d5',65,'local','~/.cache/seatrial',1,'collected',0,NULL,1798879864.35006,1.79887986487340831753e+09);
INSERT INTO "attempts" VALUES('6314840b98284d34',64,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887986436441826821e+09,1.79887986448659563062e+09);
INSERT INTO "attempts" VALUES('2612510dd27ff53d',66,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887986970133781439e+09,1.79887987018138813971e+09);
INSERT INTO "attempts" VALUES('27b9adb62773ae23',67,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887986973714160921e+09,1.79887987017941617965e+09);
INSERT INTO "attempts" VALUES('79f663992baa8bb6',68,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79887986979951357844e+09,1.79887987018267464641e+09);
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
INSERT INTO "confirmations" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1191092326,20,0,'1ae8477c','better',9.0,0.0,9.0,9.0,20,NULL,'92bf55ca3b2113d797516b38','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1440687860,20,0,'53a621b6','better',6.0,0.0,6.0,6.0,20,NULL,'478e88bcb4d01ad5bb756859','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',2131790502,20,0,'9d91e7c8','not-shown',1.0,5.77350269189625731058e-01,-1.48413771175033071259e+00,3.48413771175033071259e+00,20,NULL,'0b5c83408363d878a8833bc4','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1209978119,20,0,'f5fa35a2','not-shown',4.00000000000000088817e+00,5.77350269189625842081e-01,-1.71283412201333327118e+01,2.51283412201333327122e+01,20,NULL,'dd5eb3825d32f2d9642b7b8d','9a6be130ce0d0997547c35a4',0,NULL);
CREATE TABLE entries (
    run TEXT NOT NULL REFERENCES runs,
    path TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (run, path)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('14b20c5a','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('14b20c5a','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('1ae8477c','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('53a621b6','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7');
INSERT INTO "entries" VALUES('53a621b6','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('53a621b6','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('9d91e7c8','.seatrial/search/round-2/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3');
INSERT INTO "entries" VALUES('a18a7bdc','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('f5fa35a2','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('f5fa35a2','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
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
INSERT INTO "flow_runs" VALUES('2c2aa2f2-d4e6-477e-a5a6-49e95e5f5315','12d7917a','process-0aba58b95a275797',1);
INSERT INTO "flow_runs" VALUES('aa54979d-4b57-4a1d-9f1b-ff4623d11e90','8b983cb8','process-b864b0d0863c71f0',1);
INSERT INTO "flow_runs" VALUES('2d75c4f8-78b5-4eba-961d-ddefbb85c08b','1ae8477c','process-d0e601fed872ef2c',1);
INSERT INTO "flow_runs" VALUES('ffaf9e9d-ca60-490a-bddc-99a947652841','a18a7bdc','process-987c5d75cfe86942',1);
INSERT INTO "flow_runs" VALUES('85211f55-c2c3-43a2-9acd-2369449b68cd','fa00ec8c','process-cb1eb35e2d76320f',1);
INSERT INTO "flow_runs" VALUES('303b3559-22e0-43a4-a0c5-57aa6092bd3b','53a621b6','process-cb1eb35e2d76320f',1);
INSERT INTO "flow_runs" VALUES('e44acac0-ca5d-4b27-8024-40cd4c3bc264','2998b6a2','process-d5c46f96338820ac',1);
INSERT INTO "flow_runs" VALUES('67e29d2d-3b13-4426-b9a2-cec0b8ebcdc2','9d91e7c8','process-d5c46f96338820ac',1);
INSERT INTO "flow_runs" VALUES('0e912f47-7429-4a06-84be-291a9fc19a02','26bc88e4','process-9d1ba94f557dea45',1);
INSERT INTO "flow_runs" VALUES('182e9dc8-fe35-4b61-958d-75d07f38fbb7','f5fa35a2','process-bdf687b8b706c87b',1);
INSERT INTO "flow_runs" VALUES('103012ce-5184-47b1-a34a-995f46518109','14b20c5a','process-99175896a5c93a06',1);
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
INSERT INTO "gates" VALUES(1,'8b983cb8','flat','library','a0a9fe1ccf9d26de030fb684',NULL,'[]','[]','pass','{"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/5dfc5421170863f6", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}',1.79887980931565380094e+09);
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
INSERT INTO "imported" VALUES('e7d57267b826c4504356c895','old',1.5,0.2,400,'past.csv',1.79887978466710090632e+09);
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
INSERT INTO "items" VALUES('12d7917a',1,'a','9a35091a8c78056bac2604b8','done',2,0,'local',8.80734909987950231879e-02,NULL,'jobs/2/c61c2196d7f5d04b/0');
INSERT INTO "items" VALUES('12d7917a',2,'b','9a35091a8c78056bac2604b8','done',3,0,'local',1.25902558998859603889e-01,NULL,'jobs/3/ff94778902689380/0');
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
INSERT INTO "jobs" VALUES(1,'12d7917a','builds/a470dfc81f0e6526ca9a8a48 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(2,'12d7917a','9a35091a8c78056bac2604b8','echo a','[[[], 1, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(3,'12d7917a','9a35091a8c78056bac2604b8','echo b','[[[], 2, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(4,'8b983cb8','gate 1','flat, node 1','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(5,'1ae8477c','980555278624bf39f64b5889 1','families 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(6,'1ae8477c','980555278624bf39f64b5889 1','families 2 of 2','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(7,'1ae8477c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(8,'1ae8477c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092331, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(9,'1ae8477c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092336, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(10,'1ae8477c','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(11,'1ae8477c','79d30106265288f60be63a3e 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(12,'1ae8477c','79d30106265288f60be63a3e 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092329, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092335, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(13,'1ae8477c','5c0366a98ebcd545f9d11a85 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(14,'1ae8477c','9015a84c9098dd2493e5b2ad 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(15,'1ae8477c','a861f57ee72828edd0e1f274 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(16,'1ae8477c','be16922fde8b7a7759664fa3 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(17,'1ae8477c','be16922fde8b7a7759664fa3 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092328, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092330, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092334, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092336, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092340, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092342, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(18,'a18a7bdc','8e5817be380007d1c7be7cde 2022829707','proof 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(19,'a18a7bdc','8e5817be380007d1c7be7cde 2022829707','proof 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829692, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(20,'a18a7bdc','8e5817be380007d1c7be7cde 2022829707','proof 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829697, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(21,'a18a7bdc','8e5817be380007d1c7be7cde 2022829707','proof 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(22,'a18a7bdc','4dd973f70a9bce875db4bae3 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829706, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(23,'a18a7bdc','4dd973f70a9bce875db4bae3 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829690, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829693, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829696, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829699, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829705, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(24,'53a621b6','980555278624bf39f64b5889 1','families 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(25,'53a621b6','980555278624bf39f64b5889 1','families 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(26,'53a621b6','0cceee69a52a5ae48fa8d22e 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(27,'53a621b6','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(28,'53a621b6','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(29,'53a621b6','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 3 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 2], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(30,'53a621b6','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(31,'53a621b6','41e4354606321e5585a41ee0 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(32,'53a621b6','41e4354606321e5585a41ee0 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870913, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(33,'53a621b6','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(34,'53a621b6','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 2 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687870, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(35,'53a621b6','88e0169f59b19ccd49237f9c 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687879, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(36,'53a621b6','88e0169f59b19ccd49237f9c 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687863, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687869, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687875, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(37,'53a621b6','e4ba484497fa9d293a2c4425 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(38,'53a621b6','3414cbdb1c2f398dc5a23656 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(39,'53a621b6','e7f80c09f78106a926302674 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(40,'53a621b6','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(41,'53a621b6','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(42,'53a621b6','a4b281340b23977d7548f6fb 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(43,'53a621b6','a4b281340b23977d7548f6fb 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870913, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(44,'53a621b6','ceccfc65646ee752089115d4 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(45,'53a621b6','ceccfc65646ee752089115d4 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687862, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687864, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687868, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687870, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687874, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687876, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(46,'9d91e7c8','980555278624bf39f64b5889 1','families 1 of 1','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(47,'9d91e7c8','bec7e630802d8903939b6e28 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(48,'9d91e7c8','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 1 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(49,'9d91e7c8','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 2 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790507, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(50,'9d91e7c8','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 3 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790512, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(51,'9d91e7c8','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 4 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(52,'9d91e7c8','3b486620a0dea2e8e5724286 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790520, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(53,'9d91e7c8','3b486620a0dea2e8e5724286 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790505, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790508, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790511, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790514, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(54,'9d91e7c8','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(55,'9d91e7c8','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(56,'9d91e7c8','87753f03c3c3e9a0d73e678a 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(57,'9d91e7c8','87753f03c3c3e9a0d73e678a 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(58,'26bc88e4','train','trainer','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(59,'26bc88e4','train','rollout worker 1','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(60,'f5fa35a2','a61864cc493b8d021488e7b2 536870916','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(61,'f5fa35a2','a61864cc493b8d021488e7b2 536870916','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(62,'f5fa35a2','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(63,'f5fa35a2','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978129, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(64,'f5fa35a2','b89c81af46678b45103c6295 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978138, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(65,'f5fa35a2','b89c81af46678b45103c6295 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978122, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978125, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978128, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978131, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978134, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978137, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(66,'14b20c5a','e2734ec3459ce5c06639a633 1','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(67,'14b20c5a','e2734ec3459ce5c06639a633 1','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(68,'14b20c5a','e2734ec3459ce5c06639a633 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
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
INSERT INTO "promotions" VALUES('2eda788e','rolled-back','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','92bf55ca3b2113d797516b38','main','2142fde8780064bd06e53b0579b19115bceadfbc','017dbe813a60114f8d9643c2ae5472745168ad51','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +9 (95% interval +9 to +9), or +857.1%, standard error 0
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
Measured at: 2142fde8780064bd06e53b0579b19115bceadfbc',1.79887981728756690029e+09,'Tester <tester@localhost>',1.79887982309894967078e+09,NULL,'[]',NULL,NULL,NULL);
INSERT INTO "promotions" VALUES('4ae66b93','rejected','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','478e88bcb4d01ad5bb756859','main','d41c920f90f5685b6d0c474f81de0a24088227c5','dfae14cc85c0e133d125891f33569aa672fc8434','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0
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
Measured at: d41c920f90f5685b6d0c474f81de0a24088227c5',1.79887983919841074943e+09,'Tester <tester@localhost>',1.798879844432436943e+09,NULL,'[]',NULL,NULL,NULL);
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
INSERT INTO "results" VALUES('12d7917a','{"run": "12d7917a", "commit": "2142fde8780064bd06e53b0579b19115bceadfbc", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": null, "named_job": {"name": "echo", "run": "12d7917a", "folder": ".seatrial/out/echo/12d7917a", "items": [{"item": "a", "state": "done", "job": 2, "host": "local", "error": null, "out": ".seatrial/out/echo/12d7917a/1-a", "log": ".seatrial/jobs/2/c61c2196d7f5d04b/0"}, {"item": "b", "state": "done", "job": 3, "host": "local", "error": null, "out": ".seatrial/out/echo/12d7917a/2-b", "log": ".seatrial/jobs/3/ff94778902689380/0"}], "candidates": []}, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('8b983cb8','{"run": "8b983cb8", "commit": "", "jobs": {"done": 1, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": {"workloads": {"flat": {"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/5dfc5421170863f6", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}}}, "history": {"flat": []}, "skipped": []}, "incumbent": null, "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('1ae8477c','{"run": "1ae8477c", "commit": "2142fde8780064bd06e53b0579b19115bceadfbc", "jobs": {"done": 13, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"nine": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "nine", "confirmation": {"id": "92bf55ca3b2113d797516b38", "attempt": 1, "seeds": {"$range": [1191092326, 1191092346, 1]}, "run": "1ae8477c", "answer": {"effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 857.1428571428571, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "92bf55ca3b2113d797516b38"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [10.05, 1.05], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 1 question, 0.93% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 1, "bound": 0.009754383539804163, "left": 0.009254383539804163}}, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('a18a7bdc','{"run": "a18a7bdc", "commit": "2142fde8780064bd06e53b0579b19115bceadfbc", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('53a621b6','{"run": "53a621b6", "commit": "d41c920f90f5685b6d0c474f81de0a24088227c5", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-1/six": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": ".seatrial/search/round-1/six", "confirmation": {"id": "478e88bcb4d01ad5bb756859", "attempt": 1, "seeds": {"$range": [1440687860, 1440687880, 1]}, "run": "53a621b6", "answer": {"effect": 6.0, "stderr": 0.0, "low": 6.0, "high": 6.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 600.0, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "478e88bcb4d01ad5bb756859"}, "evaluations": 52, "rounds": [{"seeds": 4, "means": {".seatrial/search/round-1/six": 7.25, "candidates/five": 5.0, "candidates/one": 2.0}, "kept": [".seatrial/search/round-1/six"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [7.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 2, "bound": 0.009754383539804163, "left": 0.008803133539804163}}, "promotion": "4ae66b93", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('fa00ec8c','{"run": "fa00ec8c", "commit": "", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "4ae66b93", "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 105, "seconds": 8.260487211000509, "stopped_by": "rounds", "promotions": [{"id": "4ae66b93", "state": "prepared", "candidate": ".seatrial/search/round-1/six", "file": "06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "confirmation": "478e88bcb4d01ad5bb756859", "ref": "main", "base": "d41c920f90f5685b6d0c474f81de0a24088227c5", "commit_id": "dfae14cc85c0e133d125891f33569aa672fc8434", "watched": ["policy.txt"], "terms": {"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}, "evidence": "Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0\nConfirmed on 20 fresh paired seeds from 1440687860\nCensus: halving, attempt 1, alpha 0.000451, 52 evaluations\nScreened (candidates on seeds): 3 on 4\nThe scores recur with a period of 3, and each place in it is one observation.\nAll questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left.\nIts rules are not those of seatrial.toml. Overridden: project.ref\n\nEffect by group:\n  g0: +6 on 10\n  g1: +6 on 10\n\nChange in metrics:\n  steps: +0 on 20\n\nFamilies:\n  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal\n\nCandidate: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7\nIncumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa\nMeasured at: d41c920f90f5685b6d0c474f81de0a24088227c5", "prepared_at": 1798879839.1984107, "decided_by": null, "decided_at": null, "note": null, "gate": [], "override": null, "merges": null, "landed_as": null, "claimed": 6.0, "verdict": "better", "margin": null, "proof": null, "rollback": null}]}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('9d91e7c8','{"run": "9d91e7c8", "commit": "d41c920f90f5685b6d0c474f81de0a24088227c5", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-2/two": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "not-shown", "finalist": ".seatrial/search/round-2/two", "confirmation": {"id": "0b5c83408363d878a8833bc4", "attempt": 1, "seeds": {"$range": [2131790502, 2131790522, 1]}, "run": "9d91e7c8", "answer": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -1.4841377117503307, "high": 3.4841377117503307, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 105.26315789473685, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "0b5c83408363d878a8833bc4"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [2.0, 0.95], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 3 questions, 0.84% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 3, "bound": 0.009754383539804163, "left": 0.008393836487649967}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('2998b6a2','{"run": "2998b6a2", "commit": "", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 65, "seconds": 5.1424467429988, "stopped_by": "rounds", "promotions": []}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('f5fa35a2','{"run": "f5fa35a2", "commit": "d41c920f90f5685b6d0c474f81de0a24088227c5", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": {"method": "halving", "verdict": "not-shown", "finalist": "candidates/five", "confirmation": {"id": "dd5eb3825d32f2d9642b7b8d", "attempt": 1, "seeds": {"$range": [1209978119, 1209978139, 1]}, "run": "f5fa35a2", "answer": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -17.128341220133333, "high": 25.128341220133333, "seeds": 20, "blocks": null, "confidence": 0.9992541322314049, "percent": 400.0000000000001, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "dd5eb3825d32f2d9642b7b8d"}, "evaluations": 48, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 4 questions, 0.8% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 4, "bound": 0.009754383539804163, "left": 0.008020902603352446}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
INSERT INTO "results" VALUES('14b20c5a','{"run": "14b20c5a", "commit": "d41c920f90f5685b6d0c474f81de0a24088227c5", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": null, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false}');
CREATE TABLE rollbacks (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    commit_id TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    decided_at REAL NOT NULL,
    note TEXT
);
INSERT INTO "rollbacks" VALUES('2eda788e','d41c920f90f5685b6d0c474f81de0a24088227c5','Tester <tester@localhost>',1.79887983057277679437e+09,NULL);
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
INSERT INTO "rounds" VALUES(1,'fa00ec8c','main','d41c920f90f5685b6d0c474f81de0a24088227c5','done',3,'53a621b6',105,'4ae66b93');
INSERT INTO "rounds" VALUES(2,'2998b6a2','main','d41c920f90f5685b6d0c474f81de0a24088227c5','done',1,'9d91e7c8',65,NULL);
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
INSERT INTO "runs" VALUES('12d7917a','run','7905294aaec3a53735f90b8f','2142fde8780064bd06e53b0579b19115bceadfbc','done',24581,1.79887980253841853143e+09,1.79887980340530681611e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial run echo a b',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('8b983cb8','gate','2368e9806f09213e471c3d8a','','done',29101,1.7988798072234067917e+09,1798879809.91733,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial gate run',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('1ae8477c','trial','818398bec2be3e7de3d5bba1','2142fde8780064bd06e53b0579b19115bceadfbc','done',30918,1.79887981466354560846e+09,1.79887981813521623608e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial trial /scratch/project/nine',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('a18a7bdc','proof','a3a749b92748f450b0fb9f8a','2142fde8780064bd06e53b0579b19115bceadfbc','done',2143,1.79887982606502842908e+09,1.79887982768026518818e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial approve 2eda788e',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('fa00ec8c','search','f0d9e5f71a7c8bcaa615e836','','done',6030,1.7988798340907492637e+09,1.79887984238357448579e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('53a621b6','round','4b5d25f3e357d6e21559e794','d41c920f90f5685b6d0c474f81de0a24088227c5','done',6030,1.79887983520398139951e+09,1.79887984007553410528e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('2998b6a2','search','f0d9e5f71a7c8bcaa615e836','','done',11267,1.798879848312171936e+09,1.79887985344745850559e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('9d91e7c8','round','05dcaa31861122132835dcc8','d41c920f90f5685b6d0c474f81de0a24088227c5','done',11267,1.79887984935450196267e+09,1.79887985250717687604e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('26bc88e4','train','c2dac156ee34764741db8c28','d41c920f90f5685b6d0c474f81de0a24088227c5','failed',13868,1.79887985776851868626e+09,1.79887985861508727068e+09,'The trainer on local raised an exception:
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
INSERT INTO "runs" VALUES('f5fa35a2','census','cb947739f841828852e90d70','d41c920f90f5685b6d0c474f81de0a24088227c5','done',14957,1.79887986304796624183e+09,1.79887986490294647214e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial census',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('14b20c5a','families','715cefd8aeee5f74f707cba6','d41c920f90f5685b6d0c474f81de0a24088227c5','done',17225,1.79887986913423442844e+09,1.79887987020321345327e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": []}','seatrial families',NULL,0,NULL,NULL);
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
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('3b486620a0dea2e8e5724286','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('41e4354606321e5585a41ee0','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',32,NULL);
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
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('4dd973f70a9bce875db4bae3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',22,NULL);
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
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('79d30106265288f60be63a3e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('87753f03c3c3e9a0d73e678a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('87753f03c3c3e9a0d73e678a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('87753f03c3c3e9a0d73e678a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('87753f03c3c3e9a0d73e678a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687863,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687869,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687875,8.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687879,6.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687860,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687863,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687866,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687869,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687872,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687875,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687878,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('88e0169f59b19ccd49237f9c','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687879,0.0,'g1','{"steps": 7.0}','local',35,NULL);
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
INSERT INTO "scores" VALUES('a4b281340b23977d7548f6fb','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('a4b281340b23977d7548f6fb','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('a4b281340b23977d7548f6fb','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',43,NULL);
INSERT INTO "scores" VALUES('a4b281340b23977d7548f6fb','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',42,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('a61864cc493b8d021488e7b2','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',60,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',64,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('b89c81af46678b45103c6295','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',64,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',17,NULL);
INSERT INTO "scores" VALUES('be16922fde8b7a7759664fa3','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687862,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687864,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687868,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687870,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687874,7.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687876,6.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('ceccfc65646ee752089115d4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',44,NULL);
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
CREATE TABLE search_times (search TEXT PRIMARY KEY REFERENCES runs, seconds REAL NOT NULL);
INSERT INTO "search_times" VALUES('fa00ec8c',8.11172675200032244902e+00);
INSERT INTO "search_times" VALUES('2998b6a2',4.08867126999939500819e+00);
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
INSERT INTO "shares" VALUES('0cceee69a52a5ae48fa8d22e','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',26);
INSERT INTO "shares" VALUES('3414cbdb1c2f398dc5a23656','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',38);
INSERT INTO "shares" VALUES('5c0366a98ebcd545f9d11a85','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',13);
INSERT INTO "shares" VALUES('9015a84c9098dd2493e5b2ad','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',14);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',24);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',6);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',46);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',5);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',25);
INSERT INTO "shares" VALUES('a861f57ee72828edd0e1f274','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',15);
INSERT INTO "shares" VALUES('bec7e630802d8903939b6e28','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',47);
INSERT INTO "shares" VALUES('e2734ec3459ce5c06639a633','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',67);
INSERT INTO "shares" VALUES('e2734ec3459ce5c06639a633','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',68);
INSERT INTO "shares" VALUES('e2734ec3459ce5c06639a633','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',66);
INSERT INTO "shares" VALUES('e4ba484497fa9d293a2c4425','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',37);
INSERT INTO "shares" VALUES('e7f80c09f78106a926302674','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',39);
CREATE TABLE training_steps (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    dispatched_s REAL NOT NULL,
    staleness INTEGER NOT NULL,
    worker_use REAL NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
INSERT INTO "training_steps" VALUES('7f8d69d7',1,1.52630000229692086577e-05,0,5.21213975437544219104e-01,'{"reward": 1.0}');
INSERT INTO "training_steps" VALUES('7f8d69d7',2,1.52630000229692086577e-05,1,7.78440534869047406907e-01,'{"reward": 6.0}');
CREATE TABLE trainings (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- the hash of the settings that shape its result
    steps INTEGER NOT NULL,
    build TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    checkpoint INTEGER NOT NULL DEFAULT 0 -- steps trained
, settings TEXT);
INSERT INTO "trainings" VALUES('7f8d69d7','bb698552e65a3175fc547474',4,'a470dfc81f0e6526ca9a8a48','26bc88e4',2,'{"the incumbent": "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa", "train.trainer": "13dc432cad91", "train.rollout": "c0570bbd483b", "train.python": "1d8fc6ceb1f9", "train.batch_size": "038966de9f6b", "train.request_size": "a8f2ecf6c811", "train.max_staleness": "038966de9f6b", "train.reproducible": "1c28f2eb0958"}');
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
