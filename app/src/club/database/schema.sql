-- What the list and the searches read. The records are apart, so that these rows stay small.
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- The record's fingerprint when it came in, and now. They differ once it has been edited.
    original INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    -- The title of a record that has none of its own.
    file_name TEXT NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    title TEXT NOT NULL,
    event TEXT NOT NULL,
    date TEXT NOT NULL,
    result TEXT NOT NULL,
    -- NULL while nobody has said which rule it was played under.
    rule TEXT,
    -- The record's own name for its rule, such as Soosyrv-8.
    rule_header TEXT NOT NULL,
    board TEXT NOT NULL,
    moves TEXT NOT NULL,
    -- All that the search field matches, in lower case.
    words TEXT NOT NULL,
    -- In days since 1970.
    removed_on INTEGER,
    -- Higher than any other row's when it is written, so that a window reads only what is new.
    revision INTEGER NOT NULL,
    -- game, annotated (a game with notes or variations), study or repertoire.
    kind TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_original ON games (original);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX trees ON games (kind, removed_on, rule, revision, id, title) WHERE kind != 'game';
CREATE INDEX games_by_revision ON games (revision);
CREATE INDEX removed_games ON games (removed_on) WHERE removed_on IS NOT NULL;

CREATE TABLE records (
    number INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    sgf BLOB NOT NULL
) STRICT;

-- An exercise for each board. The one that changed longest ago has the lowest number.
CREATE TABLE cards (
    number INTEGER PRIMARY KEY,
    board TEXT NOT NULL UNIQUE,
    card TEXT NOT NULL
) STRICT;

-- The games in which to look for mistakes.
CREATE TABLE training_games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    moves TEXT NOT NULL,
    game TEXT NOT NULL,
    is_searched INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (id, moves)
) STRICT;
