-- The largest loss that a confirmation's question accepted, in the score's units.
ALTER TABLE confirmations ADD COLUMN margin REAL;

-- Whether a whole set is raced for these candidates. It rests on a timing, which a resume might find otherwise.
CREATE TABLE races (question TEXT PRIMARY KEY, is_raced INTEGER NOT NULL) WITHOUT ROWID;
