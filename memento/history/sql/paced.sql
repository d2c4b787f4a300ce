-- SQLite. DuckDB takes 2,048 rows at a time, and needs several times their size to parse them. So each row is followed
-- by an empty one for every few kB that it holds, which bounds that memory however large the rows are.
-- `limit -1` has each row worked out once, not at each mention; `cross join` streams them, not through a temporary file.
select ${columns}, case slot.key when 0 then data end as data, nullif(slot.key, 0) as padding
from (${rows} limit -1)
cross join json_each('[0' || replace(hex(zeroblob(min(length(cast(coalesce(data, '') as blob)) / ${slot_bytes}, 2048))), '00', ',0') || ']') as slot
