-- What each model call cost. Both generations keep it at the top of a message.
with calls as (
    select session_id, id, time_created, parsed(data, '{"cost": "DOUBLE", "tokens": {
        "input": "UINTEGER", "output": "UINTEGER", "reasoning": "UINTEGER", "cache": {"read": "UINTEGER", "write": "UINTEGER"}
    }}') as m
    from ${messages}
)
select session_id as session, id as message, left(md5(id), ${ref_chars}) as ref, try_cast(time_created as bigint) as time,
       id as part, 'usage' as act, case when isfinite(m.cost) then m.cost end as cost,
       list_sum([m.tokens.input, m.tokens.output, m.tokens.reasoning, m.tokens.cache.read, m.tokens.cache.write])::bigint as tokens
from calls
where m.tokens is not null
