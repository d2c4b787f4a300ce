-- SQLite. Dropping rows by their first bytes is only a short cut: with keys in another order a row is parsed instead.
select session_id, message_id, id,
       case when length(cast(data as blob)) <= ${max_row_bytes} then data end as data
from part
where session_id in (${sessions})
  and substr(data, 1, 14) not in ('{"type":"step-', '{"type":"reaso', '{"type":"patch', '{"type":"file"')
