-- OpenCode 2.x's rows as the parts that events.sql reads. A broken row has the type 'broken'.
with messages as (
    select session_id, id, type, seq, time_created, parsed(data, '{
        "text": "VARCHAR", "status": "VARCHAR", "command": "VARCHAR", "exit": "BIGINT", "output": {"output": "VARCHAR"},
        "description": "VARCHAR", "metadata": {"exit": "BIGINT"},
        "content": [{"type": "VARCHAR", "text": "VARCHAR", "name": "VARCHAR", "state": {
            "status": "VARCHAR", "input": ${input}, "metadata": ${metadata}, "structured": {"exit": "BIGINT"},
            "content": [{"text": "VARCHAR"}], "error": {"type": "VARCHAR", "message": "VARCHAR"}
        }}]
    }') as m
    from ${messages}
), items as (
    select session_id, id, replace(type, 'synthetic', 'shell') as type, seq, time_created, m is null as broken, m.status,
           case when type = 'user' then m.text end as text,
           coalesce(m.command, m.description) as command, coalesce(m.exit, m.metadata.exit) as exit,
           case when type = 'synthetic' then regexp_replace(m.text, '^<shell .*\n|\nExited with code.*\s*</shell>\s*$', '', 'g')
                else m.output.output end as output,
           unnest(m.content) as p, unnest(range(greatest(len(m.content), 1))) as position
    from messages
)
select session_id as session, id as message, try_cast(time_created as bigint) as time,
       try_cast(seq as bigint) as sequence, id || lpad(position::varchar, 5, '0') as part,
       case when broken then 'broken'
            when type = 'shell' or p.type = 'tool' then 'tool'
            when type = 'compaction' then case when status is distinct from 'failed' then type end
            when type = 'user' or p.type = 'text' then type end as type,
       coalesce(p.text, text) as text,
       case when type = 'shell' then type else p.name end as tool,
       case when type <> 'shell' then p.state.status when exit is not null then 'completed' end as status,
       struct_update(p.state.input, command := coalesce(p.state.input.command, command)) as input,
       struct_update(p.state.metadata, exit := coalesce(p.state.metadata.exit, p.state.structured.exit, exit)) as metadata,
       coalesce(p.state.content[1].text, output) as output,
       p.state.error.message as error, p.state.error.type = 'permission.rejected' as rejected
from items
