-- An exact scan: an approximate index loses true neighbours under a filter, and this is quick enough without one.
-- $1 vector, $2 project, $3 session, $4 source (each NULL for any), $5 how many
SELECT session_id, chunk_id, text, source, time_created, title, embedding <=> $1::vector AS distance
FROM memento_chunks
WHERE ($2::TEXT IS NULL OR project = $2) AND ($3::TEXT IS NULL OR session_id = $3) AND ($4::TEXT IS NULL OR source = $4)
ORDER BY distance, session_id, chunk_id
LIMIT $5;
