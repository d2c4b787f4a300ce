select known.name as table_name, info.name as column_name
from sqlite_master as known, pragma_table_info(known.name) as info
where known.type = 'table'
  and known.name in ('project', 'session', 'message', 'part', 'todo', 'session_v2', 'session_message', 'kv')
