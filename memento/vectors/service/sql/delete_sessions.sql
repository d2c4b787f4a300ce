-- $1 project, $2 session ids, or NULL for all
DELETE FROM memento_sessions
WHERE project = $1 AND ($2::TEXT[] IS NULL OR session_id IN (SELECT unnest($2::TEXT[])))
RETURNING session_id;
