-- From the first schema to the second, which tells studies from games.
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'study';
UPDATE games SET kind = 'annotated' WHERE number IN (SELECT number FROM records WHERE instr(sgf, 'PLAYED['));
CREATE INDEX trees ON games (kind, removed_on, rule, revision, id, title) WHERE kind != 'game';
PRAGMA user_version = 2;
