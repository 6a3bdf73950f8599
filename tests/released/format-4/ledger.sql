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
INSERT INTO "attempts" VALUES('78581b223bd1ab51',1,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889294623734641073e+09,1.79889294636979603769e+09);
INSERT INTO "attempts" VALUES('0b281f9e38d7471d',2,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889294642376899716e+09,1.79889294653381729121e+09);
INSERT INTO "attempts" VALUES('af1ab002df4375b2',3,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889294642988538741e+09,1.79889294651661825179e+09);
INSERT INTO "attempts" VALUES('ebca24388c325e00',4,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889294999255371096e+09,1.79889295163783550267e+09);
INSERT INTO "attempts" VALUES('09759d8aea9da615',5,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889295615505218507e+09,1.79889295630120778085e+09);
INSERT INTO "attempts" VALUES('1e1e5e20ede02e74',6,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889295647432065012e+09,1.79889295656028223033e+09);
INSERT INTO "attempts" VALUES('cc8ebd3abbff9082',7,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889295661695981028e+09,1.79889295689616680144e+09);
INSERT INTO "attempts" VALUES('641f64491c806ce4',8,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889295693186330796e+09,1.79889295735188341142e+09);
INSERT INTO "attempts" VALUES('deb2541b94d118bb',10,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296224853396412e+09,1.79889296255433917045e+09);
INSERT INTO "attempts" VALUES('83458717fa9a0bec',9,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296225602483749e+09,1.79889296255779218679e+09);
INSERT INTO "attempts" VALUES('571e78aeb0ddce97',12,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296266597199444e+09,1.79889296286422777177e+09);
INSERT INTO "attempts" VALUES('5f9e3d513e3ca87c',11,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296268383145336e+09,1.7988929628659291268e+09);
INSERT INTO "attempts" VALUES('03732bb3abff7d48',14,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296282088446618e+09,1.79889296294012832641e+09);
INSERT INTO "attempts" VALUES('4eb8097227eb8e24',13,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296284280443194e+09,1.79889296297974276544e+09);
INSERT INTO "attempts" VALUES('3cddfdb2f04b9d02',16,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296300777339933e+09,1.79889296343864965436e+09);
INSERT INTO "attempts" VALUES('88416cbfcc521381',15,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296302157950403e+09,1.79889296310631966588e+09);
INSERT INTO "attempts" VALUES('4c25547985711714',17,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296349758934972e+09,1.79889296358458089823e+09);
INSERT INTO "attempts" VALUES('12b8ec3dc5cd2a2b',18,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296360819387439e+09,1.79889296370444893842e+09);
INSERT INTO "attempts" VALUES('04f935db288f6c8c',19,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988929637301244736e+09,1.79889296380253148081e+09);
INSERT INTO "attempts" VALUES('6f560098df72e957',21,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889296405282235143e+09,1.79889296433460474009e+09);
INSERT INTO "attempts" VALUES('c6f04a0f21735b79',20,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988929640535449982e+09,1798892964.11927);
INSERT INTO "attempts" VALUES('3505d864fb7ab313',22,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889297083539295195e+09,1.79889297102966666227e+09);
INSERT INTO "attempts" VALUES('60c7323121ec0223',24,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889297083796668051e+09,1.79889297101345539088e+09);
INSERT INTO "attempts" VALUES('a74b3dcc2f8b0446',23,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889297095840358731e+09,1.79889297117477893828e+09);
INSERT INTO "attempts" VALUES('bbe4735ede5dac54',25,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889297098511815068e+09,1.79889297116047120091e+09);
INSERT INTO "attempts" VALUES('9f96e070e657b88f',26,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889297122852206229e+09,1.79889297135251331324e+09);
INSERT INTO "attempts" VALUES('fce9b674fe09b405',27,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889297125275540354e+09,1.79889297166221141808e+09);
INSERT INTO "attempts" VALUES('0c814bbce2eff673',28,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298209140920635e+09,1.79889298219581341741e+09);
INSERT INTO "attempts" VALUES('0c6023e323f41d91',29,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298215482616423e+09,1.79889298230983519554e+09);
INSERT INTO "attempts" VALUES('e56f2bddb88406ca',30,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298233965396877e+09,1.79889298244837427141e+09);
INSERT INTO "attempts" VALUES('0ffe8c6a6f3684b8',33,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298250264763833e+09,1.79889298268656015397e+09);
INSERT INTO "attempts" VALUES('221a45e370961b13',32,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298251182293891e+09,1.79889298265642118453e+09);
INSERT INTO "attempts" VALUES('bb6d43cff9eb9f3a',31,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298261898660661e+09,1.79889298274124455456e+09);
INSERT INTO "attempts" VALUES('ea1df0a175d79693',34,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298263415384291e+09,1.79889298278428554534e+09);
INSERT INTO "attempts" VALUES('d742414b5e389d4c',35,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298281297016143e+09,1.79889298293216872218e+09);
INSERT INTO "attempts" VALUES('1e7565968c86a62e',36,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298284542059895e+09,1.79889298318300986292e+09);
INSERT INTO "attempts" VALUES('43b2082846bf593a',37,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988929832253530025e+09,1.79889298339225983617e+09);
INSERT INTO "attempts" VALUES('d9af67f5eeff2808',38,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298324708175663e+09,1.79889298342465591426e+09);
INSERT INTO "attempts" VALUES('4b3018ac4c75d778',40,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298344891810418e+09,1.79889298380377411845e+09);
INSERT INTO "attempts" VALUES('d560fe68156f1f52',39,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298346867728232e+09,1.79889298360325050355e+09);
INSERT INTO "attempts" VALUES('b3cc2e8e46e51927',41,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298384921288492e+09,1.7988929839336109161e+09);
INSERT INTO "attempts" VALUES('c73385d23ed3a3d9',42,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298396029567719e+09,1.79889298402754926678e+09);
INSERT INTO "attempts" VALUES('1035e7ac7077798a',43,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298404591870309e+09,1.7988929840974793434e+09);
INSERT INTO "attempts" VALUES('1184ee31efd56538',44,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298415563631062e+09,1.79889298426459598541e+09);
INSERT INTO "attempts" VALUES('75d9d872ccccb22e',45,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298418664073941e+09,1.79889298426956653598e+09);
INSERT INTO "attempts" VALUES('998b0cad2fc8e368',46,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298429732656476e+09,1.79889298442143106462e+09);
INSERT INTO "attempts" VALUES('587a52ff8bc98cd8',47,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298431173443796e+09,1.79889298446450304983e+09);
INSERT INTO "attempts" VALUES('a81e28bf99f40e8c',49,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298479323744774e+09,1.79889298502195453641e+09);
INSERT INTO "attempts" VALUES('dfecd6be20b03694',48,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889298479500341415e+09,1.79889298487030434604e+09);
INSERT INTO "attempts" VALUES('34880272d273ef6e',50,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299075780248644e+09,1.79889299079277729985e+09);
INSERT INTO "attempts" VALUES('a50c7e43ce09d1b5',51,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299080360507959e+09,1.79889299083064770697e+09);
INSERT INTO "attempts" VALUES('4f5541ef287448c9',52,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299085352897646e+09,1.79889299091643929478e+09);
INSERT INTO "attempts" VALUES('904aac31c2bcfc5a',53,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299086729502683e+09,1.79889299094808745383e+09);
INSERT INTO "attempts" VALUES('895b985915067ac5',54,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299090519905093e+09,1.79889299097600150107e+09);
INSERT INTO "attempts" VALUES('c297c32742f975fb',55,'local','~/.cache/seatrial',1,'collected',0,NULL,1.7988929909369258881e+09,1.79889299099790596963e+09);
INSERT INTO "attempts" VALUES('d9193a7290df5db5',57,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299101011371608e+09,1.79889299114469146728e+09);
INSERT INTO "attempts" VALUES('89dd94fce44071dc',56,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299101746916774e+09,1.79889299106489372256e+09);
INSERT INTO "attempts" VALUES('407397228db5ea3f',58,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299116743516925e+09,1.79889299120759654044e+09);
INSERT INTO "attempts" VALUES('a192f786db9ed3fa',59,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299117455101015e+09,1.7988929912209386825e+09);
INSERT INTO "attempts" VALUES('49938146b8a718ff',60,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299123021960263e+09,1.79889299128280162817e+09);
INSERT INTO "attempts" VALUES('9acbcde027e1e4ec',61,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299123950338358e+09,1798892991.26965);
INSERT INTO "attempts" VALUES('415c5e92870ce86b',62,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299383806848531e+09,1.79889299422761130336e+09);
INSERT INTO "attempts" VALUES('61150b7103ff87a8',63,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299384074616435e+09,1.79889299420171785352e+09);
INSERT INTO "attempts" VALUES('431b1de827367d8b',65,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299825298380848e+09,1.79889299840548539158e+09);
INSERT INTO "attempts" VALUES('42a9dce2551abe70',64,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299825999021535e+09,1.79889299832442402836e+09);
INSERT INTO "attempts" VALUES('e1ece910be2f471b',67,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299863791918753e+09,1.79889299875661754606e+09);
INSERT INTO "attempts" VALUES('a0d31628bd61a187',66,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299866058325772e+09,1.79889299879104375837e+09);
INSERT INTO "attempts" VALUES('b4bab0fd90e9b4eb',68,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299881412959101e+09,1.79889299894468903543e+09);
INSERT INTO "attempts" VALUES('21630318f31dbbef',69,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889299882465362543e+09,1.79889299922557330127e+09);
INSERT INTO "attempts" VALUES('a51438e4610bea08',70,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889300242655467989e+09,1.79889300274868130678e+09);
INSERT INTO "attempts" VALUES('aa0b6c85f736525d',72,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889300243571710591e+09,1.79889300273931074139e+09);
INSERT INTO "attempts" VALUES('9b76b6c459ba6889',71,'local','~/.cache/seatrial',1,'collected',0,NULL,1.79889300256581974031e+09,1.79889300274293947217e+09);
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
INSERT INTO "confirmations" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1191092326,20,0,'3c9e2315','better',9.0,0.0,9.0,9.0,20,NULL,'92bf55ca3b2113d797516b38','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'fd3a9b062ce80622886e1a23',1440687860,20,0,'dfac03c0','better',6.0,0.0,6.0,6.0,20,NULL,'478e88bcb4d01ad5bb756859','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',2131790502,20,0,'be30a288','not-shown',1.0,5.77350269189625731058e-01,-1.48413771175033071259e+00,3.48413771175033071259e+00,20,NULL,'0b5c83408363d878a8833bc4','9a6be130ce0d0997547c35a4',0,NULL);
INSERT INTO "confirmations" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1,'b9644a61b2f5c49038e26895',1209978119,20,0,'65952809','not-shown',4.00000000000000088817e+00,5.77350269189625842081e-01,-1.71283412201333327118e+01,2.51283412201333327122e+01,20,NULL,'dd5eb3825d32f2d9642b7b8d','9a6be130ce0d0997547c35a4',0,NULL);
CREATE TABLE entries (
    run TEXT NOT NULL REFERENCES runs,
    path TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (run, path)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('240f8984','HEAD~','37a112a339cb59537787ac1f');
INSERT INTO "entries" VALUES('277352f7','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('277352f7','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('3c9e2315','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('65952809','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('65952809','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
INSERT INTO "entries" VALUES('8eadeca0','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a');
INSERT INTO "entries" VALUES('be30a288','.seatrial/search/round-2/two','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3');
INSERT INTO "entries" VALUES('dfac03c0','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7');
INSERT INTO "entries" VALUES('dfac03c0','candidates/five','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06');
INSERT INTO "entries" VALUES('dfac03c0','candidates/one','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865');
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
INSERT INTO "flow_runs" VALUES('e7fa48a9-3f9b-4b7f-bd13-be0563916334','ea8e81d9','process-3ae1c758b21e6b6e',1);
INSERT INTO "flow_runs" VALUES('ab3f744c-7c48-4e54-b15c-84ed6d84401f','30c3e0f3','process-2b2d171ff780cd18',1);
INSERT INTO "flow_runs" VALUES('8d40010b-f69a-4ddb-b91a-20dc7f58257f','240f8984','process-5f94dc2fa136dfb0',1);
INSERT INTO "flow_runs" VALUES('40de306b-90a5-4efa-972d-095729caa117','3c9e2315','process-bf0e2f7f3587c654',1);
INSERT INTO "flow_runs" VALUES('3c8e5a30-f724-4be3-adc9-ee97672782e4','8eadeca0','process-7b16b85b05506ed0',1);
INSERT INTO "flow_runs" VALUES('08670e87-54d2-4b3e-ac73-44f9f260328b','903be091','process-d1fe091f4440a29e',1);
INSERT INTO "flow_runs" VALUES('914aca43-2c48-4ed5-b509-e42d45aa10a9','dfac03c0','process-d1fe091f4440a29e',1);
INSERT INTO "flow_runs" VALUES('8f44b467-aeaa-4719-a8b7-2dbcc17659cf','0ed3b9b0','process-3a040c965c232c51',1);
INSERT INTO "flow_runs" VALUES('4b41cfbe-7af2-435c-a714-078a2f4a4a25','be30a288','process-3a040c965c232c51',1);
INSERT INTO "flow_runs" VALUES('5c60292f-cf1a-41e8-8f6f-fd41e50a4e09','4acc9bd3','process-c3a6ce027d345fcd',1);
INSERT INTO "flow_runs" VALUES('5b7ae6e6-157e-4c70-a9bc-aa8c6f56adfb','65952809','process-5b82a673a9610e7e',1);
INSERT INTO "flow_runs" VALUES('2b13fc8a-6eb1-456a-826f-77d1672649fe','277352f7','process-60650be26a95ae14',1);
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
INSERT INTO "gates" VALUES(1,'30c3e0f3','flat','library','a8275a39b52a0bba8a4d0ac0',NULL,'[]','[]','pass','{"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2, "is_secondary": false, "variance": 0.0}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/ebca24388c325e00", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}, "runs": 1, "values": [{"p": [5.0]}, {"p": [5.0]}, {"p": [5.0]}, {"p": [5.0]}], "settings_key": "b8e4bc0dcba3b1ab1f0be6de", "builds_key": "a201753d4c71070fb946eb4b"}',1.79889295163605093959e+09);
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
INSERT INTO "imported" VALUES('e7d57267b826c4504356c895','old',1.5,0.2,400,'past.csv',1.79889292915601634982e+09);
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
INSERT INTO "items" VALUES('ea8e81d9',1,'a','9a35091a8c78056bac2604b8','done',2,0,'local',7.72163729998283088207e-02,NULL,'jobs/2/0b281f9e38d7471d/0');
INSERT INTO "items" VALUES('ea8e81d9',2,'b','9a35091a8c78056bac2604b8','done',3,0,'local',7.00522810002439655363e-02,NULL,'jobs/3/af1ab002df4375b2/0');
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
INSERT INTO "jobs" VALUES(1,'ea8e81d9','builds/a470dfc81f0e6526ca9a8a48 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(2,'ea8e81d9','9a35091a8c78056bac2604b8','echo a','[[[], 1, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(3,'ea8e81d9','9a35091a8c78056bac2604b8','echo b','[[[], 2, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(4,'30c3e0f3','gate 1','flat, node 1','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(5,'240f8984','builds/60930901f181ce8d0b336857 local','build on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(6,'240f8984','builds/95191d81987808e14d7cdb26 local','build HEAD~ on local','[]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(7,'240f8984','3ac6c24ae4c71ab018b3e8e4 2','HEAD~ to 2 runs 1 of 1','[[["37a112a339cb59537787ac1f"], 0, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(8,'240f8984','3ac6c24ae4c71ab018b3e8e4 8','HEAD~ to 8 runs 1 of 1','[[["37a112a339cb59537787ac1f"], 2, 6]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(9,'3c9e2315','980555278624bf39f64b5889 1','families 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(10,'3c9e2315','980555278624bf39f64b5889 1','families 2 of 2','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(11,'3c9e2315','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(12,'3c9e2315','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092331, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(13,'3c9e2315','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092336, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(14,'3c9e2315','92bf55ca3b2113d797516b38 1191092346','confirm at 20 seeds 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(15,'3c9e2315','0bdeba26e0fbc52402429158 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(16,'3c9e2315','0bdeba26e0fbc52402429158 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092329, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092335, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092341, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(17,'3c9e2315','a1eb77cc14311ee30d2e430d 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(18,'3c9e2315','20881e3151977d313c193ac7 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(19,'3c9e2315','1a6d58fa94b851b46c1a31a1 1','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(20,'3c9e2315','97f9ac52f7a50edbf648b3fc 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092345, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(21,'3c9e2315','97f9ac52f7a50edbf648b3fc 1191092346','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092326, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092328, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092330, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092332, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092334, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092336, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092338, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092340, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092342, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a"], 1191092344, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(22,'8eadeca0','8e5817be380007d1c7be7cde 2022829707','proof 1 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(23,'8eadeca0','8e5817be380007d1c7be7cde 2022829707','proof 2 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829692, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(24,'8eadeca0','8e5817be380007d1c7be7cde 2022829707','proof 3 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829697, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(25,'8eadeca0','8e5817be380007d1c7be7cde 2022829707','proof 4 of 4','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(26,'8eadeca0','ffe4f9aaddcf03953454e729 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829706, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(27,'8eadeca0','ffe4f9aaddcf03953454e729 2022829707','replay','[[["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829687, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829690, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829693, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829696, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829699, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829702, 1], [["2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2022829705, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(28,'dfac03c0','980555278624bf39f64b5889 1','families 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(29,'dfac03c0','980555278624bf39f64b5889 1','families 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(30,'dfac03c0','6fce8754524884d84d947f13 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(31,'dfac03c0','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(32,'dfac03c0','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 4','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(33,'dfac03c0','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 3 of 4','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 2], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(34,'dfac03c0','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 4 of 4','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 3]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(35,'dfac03c0','c69cb38861d527639d50d903 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(36,'dfac03c0','c69cb38861d527639d50d903 536870916','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870912, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870913, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870913, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870914, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(37,'dfac03c0','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 1 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(38,'dfac03c0','478e88bcb4d01ad5bb756859 1440687880','confirm at 20 seeds 2 of 2','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687870, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(39,'dfac03c0','687eb97e5960730c89a78ba5 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687879, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(40,'dfac03c0','687eb97e5960730c89a78ba5 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687863, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687869, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687875, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(41,'dfac03c0','9f9467ca5b7de7d4098ecd51 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(42,'dfac03c0','d653c6f9b04ed5e368046322 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(43,'dfac03c0','416b57ed3450b5a41f3d40de 1','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(44,'dfac03c0','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(45,'dfac03c0','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(46,'dfac03c0','ebce840ea56912d2cf25764d 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(47,'dfac03c0','ebce840ea56912d2cf25764d 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870913, 1], [["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870914, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(48,'dfac03c0','3928a15985b4d2621c1e107b 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687878, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(49,'dfac03c0','3928a15985b4d2621c1e107b 1440687880','replay','[[["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687860, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687862, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687864, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687866, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687868, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687870, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687872, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687874, 1], [["06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7"], 1440687876, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(50,'be30a288','980555278624bf39f64b5889 1','families 1 of 1','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(51,'be30a288','7fbe52a98115c00bbc030085 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(52,'be30a288','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 1 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(53,'be30a288','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 2 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790507, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(54,'be30a288','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 3 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790512, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(55,'be30a288','0b5c83408363d878a8833bc4 2131790522','confirm at 20 seeds 4 of 4','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 5]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(56,'be30a288','895d313ebb6f746f377b2ade 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790520, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(57,'be30a288','895d313ebb6f746f377b2ade 2131790522','replay','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790502, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790505, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790508, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790511, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790514, 1], [["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 2131790517, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(58,'be30a288','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 1 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870912, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(59,'be30a288','536eaa00c00e64dee903eac4 536870916','screen to 4 seeds 2 of 2','[[["53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3"], 536870914, 2]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(60,'be30a288','829e8491057b48c43180274d 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(61,'be30a288','829e8491057b48c43180274d 536870916','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(62,'4acc9bd3','train','trainer','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(63,'4acc9bd3','train','rollout worker 1','[]','cancelled',0,0,NULL);
INSERT INTO "jobs" VALUES(64,'65952809','6a179ea8cdfa769cc19b3893 536870916','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870915, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(65,'65952809','6a179ea8cdfa769cc19b3893 536870916','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870912, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870913, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870914, 1], [["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 536870915, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 536870912, 4]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(66,'65952809','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 1 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(67,'65952809','dd5eb3825d32f2d9642b7b8d 1209978139','confirm at 20 seeds 2 of 2','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978129, 10]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(68,'65952809','12dfedd794055c2e268df640 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978138, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(69,'65952809','12dfedd794055c2e268df640 1209978139','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978119, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978122, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978125, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978128, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978131, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978134, 1], [["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06", "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 1209978137, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(70,'277352f7','af78331156a0bdd5b63103fa 1','replay','[[["f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(71,'277352f7','af78331156a0bdd5b63103fa 1','replay','[[["4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865"], 0, 1]]','done',0,0,NULL);
INSERT INTO "jobs" VALUES(72,'277352f7','af78331156a0bdd5b63103fa 1','replay','[[["9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa"], 0, 1]]','done',0,0,NULL);
CREATE TABLE leases (id TEXT PRIMARY KEY, flow_run TEXT NOT NULL REFERENCES flow_runs);
CREATE TABLE lists (id TEXT PRIMARY KEY, content TEXT NOT NULL);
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
INSERT INTO "pages" VALUES('40de306b-90a5-4efa-972d-095729caa117','2eda788e','rolled-back92bf55ca3b2113d797516b38ec5000775b97a6654c02e085f4e48f0471b97b0c1');
INSERT INTO "pages" VALUES('3c8e5a30-f724-4be3-adc9-ee97672782e4','2eda788e','rolled-back92bf55ca3b2113d797516b38ec5000775b97a6654c02e085f4e48f0471b97b0c1');
INSERT INTO "pages" VALUES('914aca43-2c48-4ed5-b509-e42d45aa10a9','4ae66b93','rejected478e88bcb4d01ad5bb756859f92c4887de1b972bcd754a3600c61c91c2be24950');
INSERT INTO "pages" VALUES('08670e87-54d2-4b3e-ac73-44f9f260328b','4ae66b93','rejected478e88bcb4d01ad5bb756859f92c4887de1b972bcd754a3600c61c91c2be24950');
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
INSERT INTO "promotions" VALUES('2eda788e','rolled-back','nine','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','92bf55ca3b2113d797516b38','main','2649478f954c7ac4868add6b1303e9279c0e9af9','ec5000775b97a6654c02e085f4e48f0471b97b0c','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +9 (95% interval +9 to +9), or +857.1%, standard error 0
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
Measured at: 2649478f954c7ac4868add6b1303e9279c0e9af9',1.79889296384565949438e+09,'Tester <tester@localhost>',1798892967.85898,NULL,'[]',NULL,NULL,NULL);
INSERT INTO "promotions" VALUES('4ae66b93','rejected','.seatrial/search/round-1/six','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','478e88bcb4d01ad5bb756859','main','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','f92c4887de1b972bcd754a3600c61c91c2be2495','["policy.txt"]','{"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}','Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0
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
Measured at: e1574a1a38900699fa9ef5a4f139f0ba7d82f84b',1.7988929845240135193e+09,'Tester <tester@localhost>',1.79889298714373230929e+09,NULL,'[]',NULL,NULL,NULL);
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
, lists TEXT REFERENCES lists);
CREATE TABLE results (run TEXT PRIMARY KEY REFERENCES runs, result TEXT NOT NULL);
INSERT INTO "results" VALUES('ea8e81d9','{"run": "ea8e81d9", "commit": "2649478f954c7ac4868add6b1303e9279c0e9af9", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": null, "named_job": {"name": "echo", "run": "ea8e81d9", "folder": ".seatrial/out/echo/ea8e81d9", "items": [{"item": "a", "state": "done", "job": 2, "host": "local", "error": null, "out": ".seatrial/out/echo/ea8e81d9/1-a", "log": ".seatrial/jobs/2/0b281f9e38d7471d/0"}, {"item": "b", "state": "done", "job": 3, "host": "local", "error": null, "out": ".seatrial/out/echo/ea8e81d9/2-b", "log": ".seatrial/jobs/3/af1ab002df4375b2/0"}], "candidates": []}, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false, "time": null}');
INSERT INTO "results" VALUES('30c3e0f3','{"run": "30c3e0f3", "commit": "", "jobs": {"done": 1, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": {"workloads": {"flat": {"verdict": "pass", "method": "abba", "phases": 4, "points": {"p": {"baseline": 4.999999999999999, "candidate": 4.999999999999999, "effect": 0.0, "low": 0.0, "high": 0.0, "verdict": "pass", "lower_is_better": null, "stderr": 0.0, "freedom": 2, "is_secondary": false, "variance": 0.0}}, "problems": [], "notes": ["The swap was not proved: prove_swap = false waives that."], "swap_proved": false, "versions": {}, "nodes": ["local"], "phase_s": 0.0, "logs": "/scratch/project/.seatrial/jobs/4/ebca24388c325e00", "blame": null, "slurm_job": null, "last_lines": [], "drift": {}, "runs": 1, "values": [{"p": [5.0]}, {"p": [5.0]}, {"p": [5.0]}, {"p": [5.0]}], "settings_key": "b8e4bc0dcba3b1ab1f0be6de", "builds_key": "a201753d4c71070fb946eb4b"}}, "history": {"flat": []}, "skipped": []}, "incumbent": null, "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false, "time": null}');
INSERT INTO "results" VALUES('240f8984','{"run": "240f8984", "commit": "2649478f954c7ac4868add6b1303e9279c0e9af9", "jobs": {"done": 4, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": "main", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {"HEAD~": {"name": "HEAD~", "tip": "5b17d875ca3b7322bcb3c1116e9ea99831ba398a", "tree": "722d6d30469dc4b52737625472b3fc8211a9efcf", "change": "faef9882dcf191b7dd7033dc", "scoring_changes": ["play.sh"], "file": null, "file_hash": null, "only_by_folder": []}}, "has_margin": false, "looks": [], "asked_for_verdict": false, "time": {"HEAD~": {"commands": {"echo 1": {"verdict": "not-shown", "effect": -2.5915732790023776, "low": -37.46429180815914, "high": 32.28114525015439, "runs": 8, "wall_s": [0.0024433353750000007, 0.00027398887500000016], "cpu_s": [0.00125, 0.00125], "notes": ["It has reached its limit. To measure longer, add --time-s 8."]}}}}}');
INSERT INTO "results" VALUES('3c9e2315','{"run": "3c9e2315", "commit": "2649478f954c7ac4868add6b1303e9279c0e9af9", "jobs": {"done": 13, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"nine": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": "nine", "confirmation": {"id": "92bf55ca3b2113d797516b38", "attempt": 1, "seeds": {"$range": [1191092326, 1191092346, 1]}, "run": "3c9e2315", "answer": {"effect": 9.0, "stderr": 0.0, "low": 9.0, "high": 9.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 857.1428571428571, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "92bf55ca3b2113d797516b38"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 9.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [10.05, 1.05], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 1 question, 0.93% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 1, "bound": 0.009754383539804163, "left": 0.009254383539804163}}, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": "nine", "effect": 9.0, "low": 9.0, "high": 9.0, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": true, "time": null}');
INSERT INTO "results" VALUES('8eadeca0','{"run": "8eadeca0", "commit": "2649478f954c7ac4868add6b1303e9279c0e9af9", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "2eda788e", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false, "time": null}');
INSERT INTO "results" VALUES('dfac03c0','{"run": "dfac03c0", "commit": "e1574a1a38900699fa9ef5a4f139f0ba7d82f84b", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-1/six": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "better", "finalist": ".seatrial/search/round-1/six", "confirmation": {"id": "478e88bcb4d01ad5bb756859", "attempt": 1, "seeds": {"$range": [1440687860, 1440687880, 1]}, "run": "dfac03c0", "answer": {"effect": 6.0, "stderr": 0.0, "low": 6.0, "high": 6.0, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 600.0, "margin": null, "verdict": "better", "doubt": null}, "used_before": 0, "key": "478e88bcb4d01ad5bb756859"}, "evaluations": 52, "rounds": [{"seeds": 4, "means": {".seatrial/search/round-1/six": 7.25, "candidates/five": 5.0, "candidates/one": 2.0}, "kept": [".seatrial/search/round-1/six"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 6.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [7.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 2, "bound": 0.009754383539804163, "left": 0.008803133539804163}}, "promotion": "4ae66b93", "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": ".seatrial/search/round-1/six", "effect": 2.25, "low": 0.7265198191711872, "high": 3.7734801808288125, "count": 4, "unit": "seed", "stage": "screening", "contenders": 3, "runner_up": "candidates/five"}, {"leader": ".seatrial/search/round-1/six", "effect": 6.0, "low": 6.0, "high": 6.0, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": false, "time": null}');
INSERT INTO "results" VALUES('903be091','{"run": "903be091", "commit": "", "jobs": {"done": 22, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": "4ae66b93", "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 105, "seconds": 5.199746801998117, "stopped_by": "rounds", "promotions": [{"id": "4ae66b93", "state": "prepared", "candidate": ".seatrial/search/round-1/six", "file": "06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7", "confirmation": "478e88bcb4d01ad5bb756859", "ref": "main", "base": "e1574a1a38900699fa9ef5a4f139f0ba7d82f84b", "commit_id": "f92c4887de1b972bcd754a3600c61c91c2be2495", "watched": ["policy.txt"], "terms": {"evidence": "164f1d658239aeec00aea74b", "preparation": "e10808d43975dc4007310533", "written": "a5c635e401b5ba57a363bd92", "read_back": true}, "evidence": "Effect: +6 (95% interval +6 to +6), or +600.0%, standard error 0\nConfirmed on 20 fresh paired seeds from 1440687860\nCensus: halving, attempt 1, alpha 0.000451, 52 evaluations\nScreened (candidates on seeds): 3 on 4\nThe scores recur with a period of 3, and each place in it is one observation.\nAll questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 2 questions, 0.88% is left.\nIts rules are not those of seatrial.toml. Overridden: project.ref\n\nEffect by group:\n  g0: +6 on 10\n  g1: +6 on 10\n\nChange in metrics:\n  steps: +0 on 20\n\nFamilies:\n  duel: 9/10 = 90% (55.5% to 99.7%), floor 75%, incumbent 90%, marginal\n\nCandidate: 06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7\nIncumbent: 9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa\nMeasured at: e1574a1a38900699fa9ef5a4f139f0ba7d82f84b", "prepared_at": 1798892984.5240135, "decided_by": null, "decided_at": null, "note": null, "gate": [], "override": null, "merges": null, "landed_as": null, "claimed": 6.0, "verdict": "better", "margin": null, "proof": null, "rollback": null}], "tuning": null}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false, "time": null}');
INSERT INTO "results" VALUES('be30a288','{"run": "be30a288", "commit": "e1574a1a38900699fa9ef5a4f139f0ba7d82f84b", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {".seatrial/search/round-2/two": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": {"method": "halving", "verdict": "not-shown", "finalist": ".seatrial/search/round-2/two", "confirmation": {"id": "0b5c83408363d878a8833bc4", "attempt": 1, "seeds": {"$range": [2131790502, 2131790522, 1]}, "run": "be30a288", "answer": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -1.4841377117503307, "high": 3.4841377117503307, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": 105.26315789473685, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "0b5c83408363d878a8833bc4"}, "evaluations": 40, "rounds": [], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 1.0, "stderr": 0.5773502691896257, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [2.0, 0.95], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 3 questions, 0.84% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 3, "bound": 0.009754383539804163, "left": 0.008393836487649967}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": ".seatrial/search/round-2/two", "effect": 1.0, "low": -1.4841377117503307, "high": 3.4841377117503307, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": false, "time": null}');
INSERT INTO "results" VALUES('0ed3b9b0','{"run": "0ed3b9b0", "commit": "", "jobs": {"done": 12, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": null, "promotion": null, "gate": null, "incumbent": null, "comparison": null, "search": {"rounds": 1, "evaluations": 65, "seconds": 1.5505894909983908, "stopped_by": "rounds", "promotions": [], "tuning": null}, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false, "time": null}');
INSERT INTO "results" VALUES('65952809','{"run": "65952809", "commit": "e1574a1a38900699fa9ef5a4f139f0ba7d82f84b", "jobs": {"done": 6, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": null, "census": {"method": "halving", "verdict": "not-shown", "finalist": "candidates/five", "confirmation": {"id": "dd5eb3825d32f2d9642b7b8d", "attempt": 1, "seeds": {"$range": [1209978119, 1209978139, 1]}, "run": "65952809", "answer": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -17.128341220133333, "high": 25.128341220133333, "seeds": 20, "blocks": null, "confidence": 0.9992541322314049, "percent": 400.0000000000001, "margin": null, "verdict": "not-shown", "doubt": null}, "used_before": 0, "key": "dd5eb3825d32f2d9642b7b8d"}, "evaluations": 48, "rounds": [{"seeds": 4, "means": {"candidates/five": 5.0, "candidates/one": 2.0}, "kept": ["candidates/five"]}], "faults": {}, "breakdowns": {"groups": {"g0": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}, "g1": {"effect": 4.000000000000001, "stderr": 0.5773502691896258, "low": -Infinity, "high": Infinity, "seeds": 10, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": null, "lower_is_better": null}}, "metrics": {"steps": {"effect": 0.0, "stderr": 0.0, "low": -Infinity, "high": Infinity, "seeds": 20, "blocks": null, "confidence": 0.95, "percent": null, "margin": null, "vetoes": false, "incumbent": 7.0, "lower_is_better": null}}, "vetoes": [], "is_broken": false, "lacks_data": false}, "means": [5.0, 1.0], "lower_is_better": false, "sampling": {"conditions": {"repeats": true, "mismatch": null, "left_out": {}, "generation": 0, "jitters": {}}, "seeds": 20, "blocks": null, "disagreement": {}, "unit": "seed", "period": 3, "clusters": 0}, "notes": ["The scores recur with a period of 3, and each place in it is one observation.", "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. After 4 questions, 0.8% is left."], "vetoed": {}, "whole_set": null, "budget": {"questions": 4, "bound": 0.009754383539804163, "left": 0.008020902603352446}}, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [{"leader": "candidates/five", "effect": 3.0, "low": 1.7007717363748889, "high": 4.299228263625111, "count": 4, "unit": "seed", "stage": "screening", "contenders": 2, "runner_up": "candidates/one"}, {"leader": "candidates/five", "effect": 4.000000000000001, "low": 1.5158622882496697, "high": 6.484137711750332, "count": 20, "unit": "seed", "stage": "confirmation", "contenders": 1, "runner_up": null}], "asked_for_verdict": true, "time": null}');
INSERT INTO "results" VALUES('277352f7','{"run": "277352f7", "commit": "e1574a1a38900699fa9ef5a4f139f0ba7d82f84b", "jobs": {"done": 3, "failed": 0, "requeued": 0, "cancelled": 0, "open": 0}, "hosts": null, "train": null, "families": {"candidates": {"candidates/five": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}, "candidates/one": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "incumbent": {"verdict": "holds", "shares": [{"family": "duel", "held": 9, "runs": 10, "floor": 0.75, "low": 0.5549838829718047, "high": 0.9974714214555382}], "fault": null}}, "census": null, "promotion": null, "gate": null, "incumbent": "policy.txt", "comparison": null, "search": null, "named_job": null, "left_out": {}, "branches": {}, "has_margin": false, "looks": [], "asked_for_verdict": false, "time": null}');
CREATE TABLE rollbacks (
    promotion TEXT PRIMARY KEY REFERENCES promotions,
    commit_id TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    decided_at REAL NOT NULL,
    note TEXT
);
INSERT INTO "rollbacks" VALUES('2eda788e','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','Tester <tester@localhost>',1.7988929752993285656e+09,NULL);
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
INSERT INTO "rounds" VALUES(1,'903be091','main','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','done',3,'dfac03c0',105,'4ae66b93');
INSERT INTO "rounds" VALUES(2,'0ed3b9b0','main','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','done',1,'be30a288',65,NULL);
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
INSERT INTO "runs" VALUES('ea8e81d9','run','7905294aaec3a53735f90b8f','2649478f954c7ac4868add6b1303e9279c0e9af9','done',12064,1.79889294579901671405e+09,1.79889294657192325586e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": ["a free lane on local"], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 0, "stage": "", "step": "", "summary": "0% done."}}','seatrial run echo a b',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('30c3e0f3','gate','8d953dcf828facf97f34cc4e','','done',14407,1.79889294973583745954e+09,1.79889295228693103789e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": 1, "percent": 47, "stage": "gate flat", "step": "flat phases: 4 of 8", "summary": "47% done, about 1 s left in gate flat (flat phases: 4 of 8)."}}','seatrial gate run',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('240f8984','time','653ad6d58661cdd26a6bd659','2649478f954c7ac4868add6b1303e9279c0e9af9','done',15983,1.79889295572789669041e+09,1.79889295761699652669e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 95, "stage": "time", "step": "HEAD~ to 8 runs: 6 of 6", "summary": "95% done (HEAD~ to 8 runs: 6 of 6)."}}','seatrial time ''echo 1'' --branch ''HEAD~'' --time-s 0.01',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('3c9e2315','trial','818398bec2be3e7de3d5bba1','2649478f954c7ac4868add6b1303e9279c0e9af9','done',17654,1.79889296177015423775e+09,1.79889296453343605999e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": "nine", "effect": 9.0, "low": 9.0, "high": 9.0, "count": 20, "against": "incumbent", "eta_s": null, "percent": 99, "stage": "census", "step": "replay: 11 of 11", "summary": "99% done (replay: 11 of 11). So far, not a verdict: nine is at +9 (+9 to +9) against the incumbent on 20 seeds."}}','seatrial trial /scratch/project/nine',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('8eadeca0','proof','a3a749b92748f450b0fb9f8a','2649478f954c7ac4868add6b1303e9279c0e9af9','done',20739,1798892970.49246,1.79889297169294142724e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 2 of 16", "summary": "95% done, about 1 s left in census (replay: 2 of 16)."}}','seatrial approve 2eda788e',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('903be091','search','f0d9e5f71a7c8bcaa615e836','','done',25582,1.79889298115142726901e+09,1.79889298634562921526e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('dfac03c0','round','4b5d25f3e357d6e21559e794','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','done',25582,1.79889298182891130446e+09,1.79889298516233730315e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": ".seatrial/search/round-1/six", "effect": 6.0, "low": 6.0, "high": 6.0, "count": 20, "against": "incumbent", "eta_s": 2, "percent": 96, "stage": "census", "step": "replay: 1 of 10", "summary": "96% done, about 2 s left in census (replay: 1 of 10). So far, not a verdict: six is at +6 (+6 to +6) against the incumbent on 20 seeds."}}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('0ed3b9b0','search','f0d9e5f71a7c8bcaa615e836','','done',28966,1.79889298993403863903e+09,1.79889299146282863623e+09,NULL,0,'{}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('be30a288','round','05dcaa31861122132835dcc8','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','done',28966,1.79889299062548351287e+09,1.79889299130728030204e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": ".seatrial/search/round-2/two", "effect": 1.0, "low": -1.4841377117503307, "high": 3.4841377117503307, "count": 20, "against": "incumbent", "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 2 of 14", "summary": "95% done, about 1 s left in census (replay: 2 of 14). So far, not a verdict: two is at +1 (-1.48 to +3.48) against the incumbent on 20 seeds."}}','seatrial search --rounds 1',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('4acc9bd3','train','c2dac156ee34764741db8c28','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','failed',29728,1.79889299357245254513e+09,1.79889299423857879642e+09,'The trainer on local raised an exception:
Traceback (most recent call last):
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/a8e677fa3936a83ecb4009d9/tree/seatrial/rl/worker.py", line 78, in answer
    answer = (method or getattr(self, frame.kind))(frame)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/a8e677fa3936a83ecb4009d9/tree/seatrial/rl/worker.py", line 129, in update
    for name, value in (self._call("update", list(frame.blobs)) or {}).items():
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/files/a8e677fa3936a83ecb4009d9/tree/seatrial/rl/worker.py", line 160, in _call
    return self._loop.result_of(getattr(self._user, method)(*arguments))
                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/scratch/project-world/.cache/seatrial/hosts/local/builds/a470dfc81f0e6526ca9a8a48/tree/learner.py", line 27, in update
    raise RuntimeError("as asked")
RuntimeError: as asked',0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": 1, "percent": 47, "stage": "training", "step": "train: 2 of 4", "summary": "47% done, about 1 s left in training (train: 2 of 4)."}}','seatrial train',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('65952809','census','cb947739f841828852e90d70','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','done',30738,1.79889299794243288045e+09,1.79889299924660253527e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": "candidates/five", "effect": 4.000000000000001, "low": 1.5158622882496697, "high": 6.484137711750332, "count": 20, "against": "incumbent", "eta_s": 1, "percent": 95, "stage": "census", "step": "replay: 2 of 16", "summary": "95% done, about 1 s left in census (replay: 2 of 16). So far, not a verdict: five is at +4 (+1.52 to +6.48) against the incumbent on 20 seeds."}}','seatrial census',NULL,0,NULL,NULL);
INSERT INTO "runs" VALUES('277352f7','families','715cefd8aeee5f74f707cba6','e1574a1a38900699fa9ef5a4f139f0ba7d82f84b','done',31331,1.79889300218472528462e+09,1.79889300278710460661e+09,NULL,0,'{"hosts": {"local": {"state": "up", "reason": ""}}, "waiting_for": [], "progress": {"leader": null, "effect": null, "low": null, "high": null, "count": null, "against": null, "eta_s": null, "percent": 0, "stage": "families", "step": "replay: 0 of 3", "summary": "0% done (replay: 0 of 3)."}}','seatrial families',NULL,0,NULL,NULL);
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
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790503,2.0,'g1','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790504,2.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790506,2.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790507,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790509,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790510,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790512,2.0,'g0','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790513,2.0,'g1','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790515,2.0,'g1','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790516,2.0,'g0','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790518,2.0,'g0','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790519,2.0,'g1','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790521,2.0,'g1','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790503,1.0,'g1','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790504,2.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790506,1.0,'g0','{"steps": 7.0}','local',52,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790507,2.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790509,1.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790510,2.0,'g0','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',53,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790512,1.0,'g0','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790513,2.0,'g1','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790515,1.0,'g1','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790516,2.0,'g0','{"steps": 7.0}','local',54,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790518,1.0,'g0','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790519,2.0,'g1','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0b5c83408363d878a8833bc4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790521,1.0,'g1','{"steps": 7.0}','local',55,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',16,NULL);
INSERT INTO "scores" VALUES('0bdeba26e0fbc52402429158','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',15,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',68,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',69,NULL);
INSERT INTO "scores" VALUES('12dfedd794055c2e268df640','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',68,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687862,7.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687864,6.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687868,7.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687870,6.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687874,7.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687876,6.0,'g0','{"steps": 7.0}','local',49,NULL);
INSERT INTO "scores" VALUES('3928a15985b4d2621c1e107b','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',48,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',0,0.009021444,NULL,'{"files 0": 4294967295.0, "files 1": 4294967295.0, "wall idle": 0.005305663, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 0": 0.014065709, "cpu 0": 0.01, "output 0": 4219530715.0, "wall 1": 0.005044265, "cpu 1": 0.0, "output 1": 4219530715.0}','local',7,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',1,3.87136500000000074311e-03,NULL,'{"wall idle": 0.00402445, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 1": 0.005529834, "cpu 1": 0.0, "output 1": 4219530715.0, "wall 0": 0.009401199, "cpu 0": 0.0, "output 0": 4219530715.0}','local',7,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',2,-0.002427208,NULL,'{"files 0": 4294967295.0, "files 1": 4294967295.0, "wall idle": 0.003062151, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 1": 0.008028934, "cpu 1": 0.01, "output 1": 4219530715.0, "wall 0": 0.005601726, "cpu 0": 0.0, "output 0": 4219530715.0}','local',8,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',3,0.007439085,NULL,'{"wall idle": 0.002586201, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 0": 0.010342177, "cpu 0": 0.0, "output 0": 4219530715.0, "wall 1": 0.002903092, "cpu 1": 0.0, "output 1": 4219530715.0}','local',8,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',4,-3.4849600000000004879e-03,NULL,'{"wall idle": 0.008555159, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 1": 0.004860134, "cpu 1": 0.0, "output 1": 4219530715.0, "wall 0": 0.001375174, "cpu 0": 0.0, "output 0": 4219530715.0}','local',8,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',5,2.29765000000000047322e-04,NULL,'{"wall idle": 0.003848936, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 0": 0.001643417, "cpu 0": 0.0, "output 0": 4219530715.0, "wall 1": 0.001413652, "cpu 1": 0.0, "output 1": 4219530715.0}','local',8,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',6,-3.86730000000000059823e-04,NULL,'{"wall idle": 0.00383817, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 1": 0.003706362, "cpu 1": 0.0, "output 1": 4219530715.0, "wall 0": 0.003319632, "cpu 0": 0.0, "output 0": 4219530715.0}','local',8,NULL);
INSERT INTO "scores" VALUES('3ac6c24ae4c71ab018b3e8e4','37a112a339cb59537787ac1f',7,3.0920110000000004119e-03,NULL,'{"wall idle": 0.003827374, "cpu idle": 0.0, "output idle": 4294967295.0, "wall 0": 0.004546073, "cpu 0": 0.0, "output 0": 4219530715.0, "wall 1": 0.001454062, "cpu 1": 0.0, "output 1": 4219530715.0}','local',8,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687861,6.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687862,7.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687863,8.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687864,6.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687865,7.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687867,6.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687868,7.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687869,8.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687870,6.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687871,7.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687873,6.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687874,7.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687875,8.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687876,6.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687877,7.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687879,6.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687860,2.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687861,0.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687862,1.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687863,2.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687864,0.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687865,1.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687866,2.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687867,0.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687868,1.0,'g0','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687869,2.0,'g1','{"steps": 7.0}','local',37,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687870,0.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687871,1.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687872,2.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687873,0.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687874,1.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687875,2.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687876,0.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687877,1.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687878,2.0,'g0','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('478e88bcb4d01ad5bb756859','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687879,0.0,'g1','{"steps": 7.0}','local',38,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',31,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',32,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870912,2.0,'g0','{"steps": 7.0}','local',58,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870913,2.0,'g1','{"steps": 7.0}','local',58,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870914,2.0,'g0','{"steps": 7.0}','local',59,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',536870915,2.0,'g1','{"steps": 7.0}','local',59,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',44,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',44,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',45,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',33,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('536eaa00c00e64dee903eac4','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',34,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687860,8.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687863,8.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687866,8.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687869,8.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687872,8.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687875,8.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687878,8.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',1440687879,6.0,'g1','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687860,2.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687863,2.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687866,2.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687869,2.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687872,2.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687875,2.0,'g1','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687878,2.0,'g0','{"steps": 7.0}','local',40,NULL);
INSERT INTO "scores" VALUES('687eb97e5960730c89a78ba5','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1440687879,0.0,'g1','{"steps": 7.0}','local',39,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',65,NULL);
INSERT INTO "scores" VALUES('6a179ea8cdfa769cc19b3893','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',64,NULL);
INSERT INTO "scores" VALUES('829e8491057b48c43180274d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('829e8491057b48c43180274d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('829e8491057b48c43180274d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('829e8491057b48c43180274d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',61,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790502,2.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790505,2.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790508,2.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790511,2.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790514,2.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790517,2.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3',2131790520,2.0,'g0','{"steps": 7.0}','local',56,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790502,0.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790505,0.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790508,0.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790511,0.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790514,0.0,'g0','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790517,0.0,'g1','{"steps": 7.0}','local',57,NULL);
INSERT INTO "scores" VALUES('895d313ebb6f746f377b2ade','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2131790520,0.0,'g0','{"steps": 7.0}','local',56,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829688,11.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829689,9.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829691,11.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829692,9.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829694,11.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829695,9.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829697,11.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829698,9.0,'g0','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829700,11.0,'g0','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829701,9.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829703,11.0,'g1','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829704,9.0,'g0','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829688,2.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829689,0.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829691,2.0,'g1','{"steps": 7.0}','local',22,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829692,0.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829694,2.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829695,0.0,'g1','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',23,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829697,2.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829698,0.0,'g0','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829700,2.0,'g0','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829701,0.0,'g1','{"steps": 7.0}','local',24,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829703,2.0,'g1','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829704,0.0,'g0','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('8e5817be380007d1c7be7cde','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',25,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092327,11.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092329,10.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092331,9.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092333,11.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092335,10.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092337,9.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092339,11.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092341,10.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092343,9.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092326,1.0,'g0','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092327,2.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092328,0.0,'g0','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092329,1.0,'g1','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092330,2.0,'g0','{"steps": 7.0}','local',11,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092331,0.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092332,1.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092333,2.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092334,0.0,'g0','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092335,1.0,'g1','{"steps": 7.0}','local',12,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092336,2.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092337,0.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092338,1.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092339,2.0,'g1','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092340,0.0,'g0','{"steps": 7.0}','local',13,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092341,1.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092342,2.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092343,0.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092344,1.0,'g0','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('92bf55ca3b2113d797516b38','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1191092345,2.0,'g1','{"steps": 7.0}','local',14,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092326,10.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092328,9.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092330,11.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092332,10.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092334,9.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092336,11.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092338,10.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092340,9.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092342,11.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092344,10.0,'g0','{"steps": 7.0}','local',21,NULL);
INSERT INTO "scores" VALUES('97f9ac52f7a50edbf648b3fc','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',1191092345,11.0,'g1','{"steps": 7.0}','local',20,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870912,8.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870913,6.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870914,7.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7',536870915,8.0,'g1','{"steps": 7.0}','local',35,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870912,2.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870913,1.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870914,3.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865',536870915,2.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870912,5.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870913,5.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870914,5.0,'g0','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('c69cb38861d527639d50d903','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',536870915,5.0,'g1','{"steps": 7.0}','local',36,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978119,2.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978120,0.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978121,1.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978122,2.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978123,0.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978124,1.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978125,2.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978126,0.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978127,1.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978128,2.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978129,0.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978130,1.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978131,2.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978132,0.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978133,1.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978134,2.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978135,0.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978136,1.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978137,2.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',1209978138,0.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978119,5.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978120,5.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978121,5.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978122,5.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978123,5.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978124,5.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978125,5.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978126,5.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978127,5.0,'g1','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978128,5.0,'g0','{"steps": 7.0}','local',66,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978129,5.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978130,5.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978131,5.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978132,5.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978133,5.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978134,5.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978135,5.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978136,5.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978137,5.0,'g1','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('dd5eb3825d32f2d9642b7b8d','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06',1209978138,5.0,'g0','{"steps": 7.0}','local',67,NULL);
INSERT INTO "scores" VALUES('ebce840ea56912d2cf25764d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870912,2.0,'g0','{"steps": 7.0}','local',47,NULL);
INSERT INTO "scores" VALUES('ebce840ea56912d2cf25764d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870913,0.0,'g1','{"steps": 7.0}','local',47,NULL);
INSERT INTO "scores" VALUES('ebce840ea56912d2cf25764d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870914,1.0,'g0','{"steps": 7.0}','local',47,NULL);
INSERT INTO "scores" VALUES('ebce840ea56912d2cf25764d','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',536870915,2.0,'g1','{"steps": 7.0}','local',46,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829687,10.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829690,10.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829693,10.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829696,10.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829699,10.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829702,10.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829705,10.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a',2022829706,11.0,'g0','{"steps": 7.0}','local',26,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829687,1.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829690,1.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829693,1.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829696,1.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829699,1.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829702,1.0,'g0','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829705,1.0,'g1','{"steps": 7.0}','local',27,NULL);
INSERT INTO "scores" VALUES('ffe4f9aaddcf03953454e729','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa',2022829706,2.0,'g0','{"steps": 7.0}','local',26,NULL);
CREATE TABLE search_times (search TEXT PRIMARY KEY REFERENCES runs, seconds REAL NOT NULL);
INSERT INTO "search_times" VALUES('903be091',5.09474295100153540261e+00);
INSERT INTO "search_times" VALUES('0ed3b9b0',1.03885356899991165846e+00);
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
INSERT INTO "shares" VALUES('1a6d58fa94b851b46c1a31a1','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',19);
INSERT INTO "shares" VALUES('20881e3151977d313c193ac7','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',18);
INSERT INTO "shares" VALUES('416b57ed3450b5a41f3d40de','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',43);
INSERT INTO "shares" VALUES('6fce8754524884d84d947f13','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',30);
INSERT INTO "shares" VALUES('7fbe52a98115c00bbc030085','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',51);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',28);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',10);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',29);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','53c234e5e8472b6ac51c1ae1cab3fe06fad053beb8ebfd8977b010655bfdd3c3','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',50);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',9);
INSERT INTO "shares" VALUES('980555278624bf39f64b5889','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',29);
INSERT INTO "shares" VALUES('9f9467ca5b7de7d4098ecd51','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',41);
INSERT INTO "shares" VALUES('a1eb77cc14311ee30d2e430d','2e6d31a5983a91251bfae5aefa1c0a19d8ba3cf601d0e8a706b4cfa9661a6b8a','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',17);
INSERT INTO "shares" VALUES('af78331156a0bdd5b63103fa','4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',71);
INSERT INTO "shares" VALUES('af78331156a0bdd5b63103fa','9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',72);
INSERT INTO "shares" VALUES('af78331156a0bdd5b63103fa','f0b5c2c2211c8d67ed15e75e656c7862d086e9245420892a7de62cd9ec582a06','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',70);
INSERT INTO "shares" VALUES('d653c6f9b04ed5e368046322','06e9d52c1720fca412803e3b07c4b228ff113e303f4c7ab94665319d832bbfb7','duel',9,10,5.54983882971804676209e-01,9.97471421455538242994e-01,'local',42);
CREATE TABLE training_steps (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    dispatched_s REAL NOT NULL,
    staleness INTEGER NOT NULL,
    worker_use REAL NOT NULL,
    metrics TEXT NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;
INSERT INTO "training_steps" VALUES('e032b6d9',1,3.06250003632158041e-05,0,1.0,'{"reward": 1.0}');
INSERT INTO "training_steps" VALUES('e032b6d9',2,3.06250003632158041e-05,1,1.0,'{"reward": 6.0}');
CREATE TABLE trainings (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- the hash of the settings that shape its result
    steps INTEGER NOT NULL,
    build TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    checkpoint INTEGER NOT NULL DEFAULT 0 -- steps trained
, settings TEXT);
INSERT INTO "trainings" VALUES('e032b6d9','bb698552e65a3175fc547474',4,'a470dfc81f0e6526ca9a8a48','4acc9bd3',2,'{"the incumbent": "9a271f2a916b0b6ee6cecb2426f0b3206ef074578be55d9bc94f6f3fe3ab86aa", "train.trainer": "13dc432cad91", "train.rollout": "c0570bbd483b", "train.python": "1d8fc6ceb1f9", "train.batch_size": "038966de9f6b", "train.request_size": "a8f2ecf6c811", "train.max_staleness": "038966de9f6b", "train.reproducible": "1c28f2eb0958"}');
CREATE TABLE tunings (
    id INTEGER PRIMARY KEY,
    tuning TEXT NOT NULL,
    kind TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES rounds,
    data TEXT NOT NULL
);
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
CREATE INDEX tunings_by_name ON tunings (tuning);
CREATE INDEX tunings_with_values ON tunings (id) WHERE kind IN ('start', 'trial');
COMMIT;
PRAGMA user_version = 4;
