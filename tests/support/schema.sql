-- The history tables of both OpenCode generations, with the columns and indexes that memento meets.
create table project (id text primary key, worktree text, vcs text, time_created integer, time_updated integer, sandboxes text);
-- 1.x
create table session (
    id text primary key, project_id text, parent_id text, directory text, path text, title text, version text,
    revert text, time_created integer, time_updated integer
);
create index session_project_idx on session (project_id);
create table message (id text primary key, session_id text, time_created integer, time_updated integer, data text);
create index message_session_time_created_id_idx on message (session_id, time_created, id);
create table part (id text primary key, message_id text, session_id text, time_created integer, time_updated integer, data text);
create index part_session_idx on part (session_id);
create index part_message_id_id_idx on part (message_id, id);
create table todo (
    session_id text, content text, status text, priority text, position integer, time_created integer, time_updated integer,
    primary key (session_id, position)
);
-- 2.x
create table session_v2 (
    id text primary key, project_id text, parent_id text, directory text, path text, title text, version text,
    revert text, time_created integer, time_updated integer
);
create index session_v2_project_idx on session_v2 (project_id);
create table session_message (
    id text primary key, session_id text, type text, seq integer, time_created integer, time_updated integer, data text
);
create index session_message_session_type_seq_idx on session_message (session_id, type, seq);
create table kv (key text primary key, value text, time_created integer, time_updated integer);
