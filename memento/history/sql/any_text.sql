-- SQLite. Both generations keep a prompt at the top of a row's JSON.
select 1 as found from ${table}
where session_id in (${sessions}) and case when json_valid(data) then json_type(data, '$.text') end = 'text'
limit 1
