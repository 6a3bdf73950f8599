-- Format 2 adds what is known of a census command's repeatability. `command` is the hash of a build and the command.

-- With no mismatch, every replay so far has repeated its scores.
CREATE TABLE replays (command TEXT PRIMARY KEY, mismatch TEXT);

-- Hosts that disagreed with the others about a difference, and that the command's census leaves out.
CREATE TABLE odd_hosts (
    command TEXT NOT NULL,
    host TEXT NOT NULL,
    finding TEXT NOT NULL,
    PRIMARY KEY (command, host)
) WITHOUT ROWID;

-- `blocks` is null when the unit was the seed. `measure` is null until the answer has been replayed, or came from blocks.
ALTER TABLE confirmations ADD COLUMN blocks INTEGER;
ALTER TABLE confirmations ADD COLUMN measure TEXT;

-- An answer is set aside when its command is later found not to repeat, or one of the hosts to disagree.
ALTER TABLE confirmations ADD COLUMN command TEXT;
ALTER TABLE confirmations ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;

-- The id of a score's item in a named set, where `seed` is its index.
ALTER TABLE scores ADD COLUMN item TEXT;

-- How long a census command takes to start, and for each item. `command` is the hash of the command alone.
CREATE TABLE load_times (command TEXT PRIMARY KEY, load_s REAL NOT NULL, item_s REAL NOT NULL);

-- The sets that whole-set questions were asked on, with their ids as a JSON list.
CREATE TABLE item_sets (hash TEXT PRIMARY KEY, ids TEXT NOT NULL);

-- Each test of a candidate on such a set, at alpha / divisor. `outcome` hashes both sides and their differences.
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

-- The code branch that a promotion merges, as JSON, and the commit that it became if it was squashed or rebased.
ALTER TABLE promotions ADD COLUMN merges TEXT;
ALTER TABLE promotions ADD COLUMN landed_as TEXT;

-- The command line that started a run.
ALTER TABLE runs ADD COLUMN command TEXT;

-- Commands that were given --detach. `id` is also that of the run, unless the command resumed or became another.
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
CREATE INDEX queued_runs_unended ON queued_runs (queued_at) WHERE ended_at IS NULL;

-- A hash of each setting that shapes a training, as JSON, so that a change can be named.
ALTER TABLE trainings ADD COLUMN settings TEXT;

CREATE TABLE held_out_scores (
    training TEXT NOT NULL REFERENCES trainings,
    step INTEGER NOT NULL,
    score REAL NOT NULL,
    PRIMARY KEY (training, step)
) WITHOUT ROWID;

-- The state folder that the ledger was last opened in, by which a copy of it is known.
CREATE TABLE place (folder BLOB NOT NULL);
