-- DuckDB gets no keys: one writer keeps rows unique, and it reclaims deleted rows only in tables without an index.
CREATE TABLE memento_format (version INTEGER NOT NULL);

CREATE TABLE memento_sessions (
    project TEXT NOT NULL,
    session_id TEXT NOT NULL,
    revision TEXT, -- NULL until all of a revision's chunks have arrived
    model TEXT NOT NULL,
    dimension INTEGER NOT NULL
);

CREATE TABLE memento_chunks (
    project TEXT NOT NULL,
    session_id TEXT NOT NULL,
    chunk_id TEXT NOT NULL,
    revision TEXT, -- the last that it was sent for
    source TEXT NOT NULL,
    time_created BIGINT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    embedding vector NOT NULL -- of no fixed size, so that projects can move to a new model one by one
);
