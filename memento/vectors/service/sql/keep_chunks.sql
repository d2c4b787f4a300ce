-- Carries chunks whose text is unchanged into a revision. Its parameters are those of insert_chunks, less the vectors.
UPDATE memento_chunks AS stored
SET revision = $3, source = sent.source, time_created = sent.time_created, title = sent.title
FROM (
    SELECT
        unnest($4::TEXT[]) AS chunk_id, unnest($5::TEXT[]) AS source, unnest($6::BIGINT[]) AS time_created,
        unnest($7::TEXT[]) AS title, unnest($8::TEXT[]) AS text
) AS sent
WHERE stored.project = $1 AND stored.session_id = $2 AND stored.chunk_id = sent.chunk_id AND stored.text = sent.text;
