-- SQLite. Most bytes are in parts that we drop, and in the files that `read` returned. A row's first bytes usually show
-- which it is, and a quote inside a string is escaped, so they cannot mislead. Any other row is parsed in full.
select session_id, message_id, id as row_id,
       case when substr(data, 1, 130) glob '{"type":"tool",*"tool":"read"*"state":{"status":"completed","input":{*'
             and instr(substr(data, 1, 500), '},"output":"')
            then substr(data, 1, instr(substr(data, 1, 500), '},"output":"')) || '}}'
            else data end as data
from (
    select session_id, message_id, id, case when length(cast(data as blob)) <= ${max_row_bytes} then data end as data
    from part
    where session_id in (${sessions})
    limit -1 -- so that a row is loaded once, not at each mention
)
where case substr(data, 1, 14)
          when '{"type":"tool"' then
              substr(data, instr(substr(data, 1, 130), '"tool":"'), 12)
                  not in ('"tool":"grep', '"tool":"glob', '"tool":"webf', '"tool":"webs')
              or instr(substr(data, 1, 200), '"status":"error"')
          when '{"type":"step-' then false when '{"type":"reaso' then false when '{"type":"patch' then false
          when '{"type":"file"' then false
          else not coalesce(data glob '{"[rs]*' and instr(substr(data, 1, 130), '"type":"step-'), false) end
