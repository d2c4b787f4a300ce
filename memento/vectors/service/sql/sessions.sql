-- $1 project or NULL
SELECT session_id, revision FROM memento_sessions WHERE $1::TEXT IS NULL OR project = $1 ORDER BY session_id;
