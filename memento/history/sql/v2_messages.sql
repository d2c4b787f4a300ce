-- SQLite.
select session_id, id as row_id, type as row_type, seq, time_created,
       case when length(cast(data as blob)) <= ${max_row_bytes} then data end as data
from session_message
where session_id in (${sessions})
  and (type in ('user', 'assistant', 'compaction', 'shell')
       -- The end of a command that the agent ran in the background.
       or type = 'synthetic' and instr(data, '"jobID"') and instr(data, '"source":"shell"'))
