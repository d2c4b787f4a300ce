-- $1 project or NULL
SELECT
    (SELECT count(*) FROM memento_sessions WHERE $1::TEXT IS NULL OR project = $1),
    (SELECT count(*) FROM memento_chunks WHERE $1::TEXT IS NULL OR project = $1);
