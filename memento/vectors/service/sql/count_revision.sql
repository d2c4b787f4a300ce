-- $1 project, $2 session, $3 revision
SELECT count(*) FROM memento_chunks WHERE project = $1 AND session_id = $2 AND revision = $3;
