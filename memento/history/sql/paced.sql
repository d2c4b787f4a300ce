-- SQLite. DuckDB takes 2,048 rows at a time, and needs several times their size to parse them. So each row is followed
-- by an empty one for every few kB that it holds, which bounds that memory however large the rows are.
select ${columns},
       case when slot.key = 0 and size <= ${max_row_bytes} then data end as data, nullif(slot.key, 0) as padding
from (select *, length(cast(data as blob)) as size from (${rows} limit -1) limit -1),
     json_each('[0' || replace(hex(zeroblob(min(coalesce(size, 0) / ${slot_bytes}, 2048))), '00', ',0') || ']') as slot
