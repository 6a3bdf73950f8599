-- runs
SELECT id AS run, kind, state, commit_id AS "commit", started_at, ended_at, error FROM runs
WHERE question != '' ORDER BY started_at;

-- jobs
SELECT jobs.id AS job, run, name, jobs.state, host, attempts.state AS attempt, started_at, ended_at,
    coalesce(note, error) AS note
FROM jobs LEFT JOIN attempts ON job = jobs.id ORDER BY jobs.id, started_at;

-- families
SELECT candidate, file, family, held, runs, 1.0 * held / runs AS share, low, high, measure, host, job
FROM shares LEFT JOIN names USING (file) ORDER BY job;

-- scores
SELECT candidate, file, seed, score, group_name AS "group", metrics, measure, host, job, item
FROM scores LEFT JOIN names USING (file);

-- censuses
SELECT candidate, finalist AS file, incumbent, attempt, verdict, effect, stderr, low, high, seeds, run, started_at,
    NULL AS source
FROM confirmations LEFT JOIN names ON file = finalist JOIN runs ON runs.id = run
WHERE verdict IS NOT NULL
UNION ALL
SELECT candidate, NULL, NULL, NULL, NULL, effect, stderr, NULL, NULL, seeds, NULL, NULL, source FROM imported
ORDER BY started_at, source, candidate;

-- promotions
SELECT promotions.id AS promotion, state, candidate, file, ref, commit_id AS "commit", effect, stderr,
    json_extract(answer, '$.effect') AS proved, json_extract(answer, '$.stderr') AS proved_stderr,
    prepared_at, decided_by, decided_at, note
FROM promotions JOIN confirmations ON confirmations.id = confirmation LEFT JOIN proofs ON promotion = promotions.id
ORDER BY prepared_at;

-- findings
SELECT round, search, candidate, file, incumbent, verdict, mean, effect, stderr, seeds, run
FROM findings JOIN rounds ON rounds.id = round ORDER BY round, candidate;

-- gates
SELECT run, workload, purpose, point.key AS point, json_extract(point.value, '$.baseline') AS baseline,
    json_extract(point.value, '$.candidate') AS candidate, json_extract(point.value, '$.effect') AS effect,
    json_extract(point.value, '$.low') AS low, json_extract(point.value, '$.high') AS high,
    coalesce(json_extract(point.value, '$.verdict'), verdict) AS verdict, ended_at
FROM gates LEFT JOIN json_each(outcome, '$.points') AS point WHERE outcome IS NOT NULL ORDER BY gates.id;

-- training
SELECT training, step, metric.key AS metric, metric.value, staleness, worker_use
FROM training_steps LEFT JOIN held_out_scores USING (training, step)
LEFT JOIN json_each(CASE WHEN score IS NULL THEN metrics ELSE json_set(metrics, '$.held_out_score', score) END) AS metric
ORDER BY training, step;
