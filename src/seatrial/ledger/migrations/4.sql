-- The largest loss that a confirmation's question accepted, in the score's units.
ALTER TABLE confirmations ADD COLUMN margin REAL;
