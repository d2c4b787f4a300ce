-- $1 project or NULL, $2 model, $3 dimension
SELECT project, model, dimension
FROM memento_sessions
WHERE ($1::TEXT IS NULL OR project = $1) AND (model <> $2 OR dimension <> $3)
LIMIT 1;
