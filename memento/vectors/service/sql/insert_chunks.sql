-- $1 project, $2 session, $3 revision, then one list a column
INSERT INTO memento_chunks
SELECT
    $1, $2, unnest($4::TEXT[]), $3, unnest($5::TEXT[]), unnest($6::BIGINT[]), unnest($7::TEXT[]), unnest($8::TEXT[]),
    unnest($9::TEXT[])::vector;
