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
