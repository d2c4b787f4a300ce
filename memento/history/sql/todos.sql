-- The todo table, as one list for each session.
select session_id as session, 'todo' || session_id as message, session_id as ref, 'todo' || session_id as part,
       max(try_cast(time_updated as bigint)) over (partition by session_id) as time, try_cast(position as bigint) as item,
       'todo' as act, bounded(checked(content)) as text, checked(status) as status
from ${todos}
