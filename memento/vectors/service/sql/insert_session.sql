INSERT INTO memento_sessions (project, session_id, revision, model, dimension) VALUES ($1, $2, $3, $4, $5);
