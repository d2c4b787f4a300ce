-- SQLite. A user's message can hold whole files in its diffs, and we need only its role.
select session_id, id, time_created,
       case when instr(substr(data, 1, 200), '"role":"user"') then '{"role":"user"}'
            when length(cast(data as blob)) <= ${max_row_bytes} then data end as data
from message
where session_id in (${sessions}) and time_created >= ${since}
