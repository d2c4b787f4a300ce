/* A condition on 1.x's sessions: the migration copied it, with others, and the copy is gone. */
time_updated < ${migrated}
and id not in (select id from session_v2)
and exists (select 1 from kv where key = 'migration.v1-v2' and value like '%completed%')
and exists (select 1 from session_v2 where id in (select id from session))
