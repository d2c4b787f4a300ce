-- $1 project, $2 session, $3 chunk ids
SELECT chunk_id, text
FROM memento_chunks
WHERE project = $1 AND session_id = $2 AND chunk_id IN (SELECT unnest($3::TEXT[]));
