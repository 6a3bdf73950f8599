-- All that the proposer is told, oldest first: imported rows, confirmations outside searches, and rounds.
WITH names AS (SELECT run, file, min(path) AS candidate FROM entries GROUP BY run, file)
SELECT 'imported' AS source, NULL AS round, candidate, NULL AS file, NULL AS incumbent, NULL AS verdict,
    NULL AS mean, effect, stderr, seeds, NULL AS promotion
FROM imported
UNION ALL
SELECT 'trial', NULL, names.candidate, finalist, incumbent, verdict, NULL, effect, stderr, seeds,
    (SELECT state FROM promotions WHERE confirmation = confirmations.id)
FROM confirmations JOIN names ON names.run = confirmations.run AND file = finalist
WHERE verdict IS NOT NULL AND confirmations.run NOT IN (SELECT run FROM rounds WHERE run IS NOT NULL)
UNION ALL
SELECT 'search', round, findings.candidate, findings.file, incumbent, verdict, mean, effect, stderr, seeds,
    promotions.state
FROM findings JOIN rounds ON rounds.id = round
LEFT JOIN promotions ON promotions.id = promotion AND promotions.file = findings.file
