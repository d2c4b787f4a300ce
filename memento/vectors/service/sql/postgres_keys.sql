-- Left to itself, PostgreSQL would move a long row's vector out of line, and a scan would fetch each one apart.
ALTER TABLE memento_chunks ALTER embedding SET STORAGE MAIN;
ALTER TABLE memento_chunks ADD PRIMARY KEY (project, session_id, chunk_id);
ALTER TABLE memento_sessions ADD PRIMARY KEY (project, session_id);
