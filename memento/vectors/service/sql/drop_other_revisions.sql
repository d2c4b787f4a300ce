-- $1 project, $2 session, $3 revision
DELETE FROM memento_chunks WHERE project = $1 AND session_id = $2 AND revision IS DISTINCT FROM $3;
