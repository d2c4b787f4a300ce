-- SQLite. The tables that a generation after 2.x would be expected to add.
select name from sqlite_master
where type = 'table' and (name glob 'session_v[3-9]*' or name glob '*message_v[0-9]*' or name glob '*part_v[0-9]*')
