-- OpenCode 1.x's rows as the parts that events.sql reads. A broken row has the type 'broken'.
with messages as (
    select id, try_cast(time_created as bigint) as time, parsed(data, '{"role": "VARCHAR", "summary": "BOOLEAN"}') as m
    from ${messages}
), stored as (
    select session_id, message_id, id, parsed(data, '{
        "type": "VARCHAR", "text": "VARCHAR", "synthetic": "BOOLEAN", "ignored": "BOOLEAN", "tool": "VARCHAR",
        "state": {"status": "VARCHAR", "input": ${input}, "metadata": ${metadata}, "output": "VARCHAR", "error": "VARCHAR"}
    }') as p
    from ${parts}
)
select session_id as session, message_id as message, time, 0 as sequence, stored.id as part,
       case when p is null then 'broken'
            when p.type <> 'text' then p.type
            when m.role is null then 'broken'
            when not (p.synthetic or p.ignored or m.summary) is true then m.role end as type,
       p.text, p.tool, p.state.status, p.state.input, p.state.metadata, p.state.output,
       p.state.error, false as rejected
from stored join messages on messages.id = message_id
