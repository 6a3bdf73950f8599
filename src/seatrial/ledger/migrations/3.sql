-- Format 3 gives a run its row when it is queued. Until it begins, `question` is empty.

ALTER TABLE runs ADD COLUMN queued_at REAL;
-- True until the queued command has ended. That includes what follows its run, such as an automatic landing.
ALTER TABLE runs ADD COLUMN in_queue INTEGER NOT NULL DEFAULT 0;
-- The run that did its work, if the command found an unfinished one to resume.
ALTER TABLE runs ADD COLUMN continues TEXT REFERENCES runs;
ALTER TABLE runs ADD COLUMN exit_code INTEGER; -- of a queued command's error
CREATE INDEX runs_in_queue ON runs (queued_at) WHERE in_queue;

-- What --detach stored, and how the worker has submitted it.
CREATE TABLE requests (
    id TEXT PRIMARY KEY REFERENCES runs,
    request TEXT NOT NULL, -- as JSON: the flow, its parameters and all that was pinned
    flow_run TEXT,
    starts INTEGER NOT NULL DEFAULT 0
);

INSERT INTO runs (id, kind, question, commit_id, state, pid, started_at, ended_at, error, command)
SELECT id, json_extract(request, '$.flow'), '', '', coalesce(state, 'queued'), 0, queued_at, ended_at, error,
    json_extract(request, '$.command')
FROM queued_runs WHERE id NOT IN (SELECT id FROM runs);

UPDATE runs SET (queued_at, in_queue, continues, exit_code, cancel_requested) = (
    SELECT q.queued_at, q.ended_at IS NULL, nullif(q.run, q.id), q.exit_code,
        runs.cancel_requested OR (q.cancel_requested AND q.ended_at IS NULL)
    FROM queued_runs q WHERE q.id = runs.id
) WHERE id IN (SELECT id FROM queued_runs);

INSERT INTO requests SELECT id, request, flow_run, starts FROM queued_runs;
DROP TABLE queued_runs;

-- Each time that a replay showed a command's stored results to be out of date. Later ones are stored under new keys.
CREATE TABLE generations (
    command TEXT NOT NULL,
    generation INTEGER NOT NULL,
    mismatch TEXT NOT NULL,
    PRIMARY KEY (command, generation)
) WITHOUT ROWID;

-- The runs in which a finalist's share in a family varied, and was not shown to hold its floor.
CREATE TABLE floor_tries (
    command TEXT NOT NULL,
    file TEXT NOT NULL,
    family TEXT NOT NULL,
    run TEXT NOT NULL REFERENCES runs,
    PRIMARY KEY (command, file, family, run)
) WITHOUT ROWID;
