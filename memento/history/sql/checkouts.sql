select id, worktree,
       case when json_valid(sandboxes) then case json_type(sandboxes) when 'array' then sandboxes end end as sandboxes
from project
where ${condition}
order by time_updated, id
