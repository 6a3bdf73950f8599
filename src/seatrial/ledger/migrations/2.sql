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
    PRIMARY KEY (item_set, outcome)
) WITHOUT ROWID;
