-- The largest loss that a confirmation's question accepted, in the score's units.
ALTER TABLE confirmations ADD COLUMN margin REAL;

-- Whether a whole set is raced for these candidates. It rests on a timing, which a resume might find otherwise.
CREATE TABLE races (question TEXT PRIMARY KEY, is_raced INTEGER NOT NULL) WITHOUT ROWID;

-- Each seed at which a call of a command failed, and was asked for again.
CREATE TABLE failed_calls (
    measure TEXT NOT NULL,
    file TEXT NOT NULL,
    seed INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    run TEXT NOT NULL,
    PRIMARY KEY (measure, file, seed, attempt)
) WITHOUT ROWID;

-- The flow runs whose name and report tell of a promotion, with how it stood when they were written.
CREATE TABLE pages (
    flow_run TEXT PRIMARY KEY,
    promotion TEXT NOT NULL REFERENCES promotions,
    shown TEXT NOT NULL
);

-- What a search's tuner has asked and been told, in order.
CREATE TABLE tunings (
    id INTEGER PRIMARY KEY,
    tuning TEXT NOT NULL,
    kind TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES rounds,
    data TEXT NOT NULL
);
CREATE INDEX tunings_by_name ON tunings (tuning);
CREATE INDEX tunings_with_values ON tunings (id) WHERE kind IN ('start', 'trial');

-- Lists of items, as JSON. Each is here once, however many requests and results have it.
CREATE TABLE lists (id TEXT PRIMARY KEY, content TEXT NOT NULL);

-- The list of a request's census.items, and the items of its named job.
ALTER TABLE requests ADD COLUMN lists TEXT REFERENCES lists;

INSERT INTO lists SELECT min(id), json_extract(request, '$.rules[2]', '$.parameters.items') FROM requests GROUP BY 2;
UPDATE requests SET
    lists = (SELECT id FROM lists WHERE content = json_extract(request, '$.rules[2]', '$.parameters.items')),
    request = json_remove(request, '$.rules[2]', '$.parameters.items');
