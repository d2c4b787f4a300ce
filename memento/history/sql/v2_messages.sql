-- SQLite.
select session_id, id, type, seq, time_created,
       case when length(cast(data as blob)) <= ${max_row_bytes} then data end as data
from session_message
where session_id in (${sessions}) and type in ('user', 'assistant', 'compaction', 'shell')
