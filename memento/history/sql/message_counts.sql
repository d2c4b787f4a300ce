-- SQLite, from an index alone.
select session_id, count(*) as messages from ${table} where session_id in (${sessions}) and ${condition} group by 1
