select id, project_id, parent_id, substr(title, 1, 2000) as title, directory, ${path} as path,
       cast(time_created as integer) as created, cast(time_updated as integer) as updated,
       case when json_valid(revert) then json_extract(revert, '$.messageID') end as revert_message,
       case when json_valid(revert) then json_extract(revert, '$.partID') end as revert_part
from ${table}
where id is not null and ${condition}
