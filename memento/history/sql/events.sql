-- One row for each thing that happened, from either generation's parts. Large fields end here.
with parts as (
    ${parts}
), acts as (
    select *, coalesce(input.filePath, input.path) as file,
           case when type = 'user' then 'prompt'
                when type = 'assistant' then 'reply'
                when type in ('compaction', 'broken') then type
                when type <> 'tool' or type is null then null
                when status = 'error' and (rejected or regexp_matches(error, '^(Error: )?The user rejected')) then 'feedback'
                when tool in ('bash', 'shell') and (status = 'completed' or contains(error, 'aborted')) then 'command'
                when status <> 'completed' or status is null then null
                when tool = 'read' then 'read'
                when tool in ('edit', 'multiedit', 'write', 'apply_patch', 'patch') then 'edit'
                when tool = 'todowrite' and input.todos is not null then 'todo'
                when tool = 'question' then 'answer' end as act,
           -- A patch's sections each start with "Add", "Update" or "Delete", then " File: " and the path.
           string_split(regexp_replace(
               input.patchText, '\n\*\*\* (Add|Update|Delete) File:', chr(1) || '\1 File:', 'g'
           ), chr(1))[2:] as sections
    from parts
), items as (
    select session, message, time, sequence, part, act, text, tool, status, output, error, rejected, file,
           input.command, input.workdir, input.oldString as old, coalesce(input.newString, input.content) as new,
           metadata.exit, metadata.exists as existed, metadata.timeout, metadata.status as job, metadata.filediff,
           unnest(input.todos) as todo, unnest(input.questions) as question, unnest(metadata.answers) as answer,
           unnest(sections) as section, unnest(metadata.files) as counted,
           len(metadata.files) = coalesce(len(sections), 1) as counts_fit,
           -- No item for a part that is no act. As a filter, this would have `act` worked out twice.
           unnest(case when act is not null then range(greatest(len(input.todos), len(input.questions), len(sections), 1)) end) as item
    from acts
)
select session, checked(message) as message, left(md5(message), ${ref_chars}) as ref, time, sequence,
       checked(part) as part, item, act,
       case act
           when 'edit' then case when section is null then marked(new, '') else marked(section, '\+') end
           when 'todo' then bounded(todo.content)
           when 'answer' then bounded(array_to_string(answer, ', '))
           when 'feedback' then bounded(case  -- 2.x stores the bare feedback, and a denial by policy in the same shape
               when regexp_matches(error, '^((Error: )?The user |Permission denied)')
               then regexp_extract(error, '(?s)following feedback: (.*)', 1) else error end)
           else bounded(text) end as text,
       case act
           -- Only a pipe or a later step can hide a failure behind exit code 0.
           when 'command' then case when exit is distinct from 0 or regexp_matches(command, '[|;\n]') then bounded(output) end
           when 'edit' then case when section is null then marked(old, '') else marked(section, '-') end
           when 'answer' then bounded(question.question) end as detail,
       case when tool in ('bash', 'shell') then bounded(command) end as command,
       exit,
       case act
           when 'todo' then todo.status
           when 'command' then case
               when exit is not null then 'done'
               when timeout or regexp_matches(output, 'exceeding timeout|exceeded timeout') then 'timeout'
               when status = 'error' or job = 'running' or contains(output, 'User aborted') then 'interrupted'
               else 'done' end
           when 'edit' then case
               when section is not null then lower(split_part(section, ' ', 1))
               when tool = 'write' and (not existed or starts_with(output, 'Created')) then 'add'
               when tool = 'write' then 'overwrite'
               else 'update' end end as status,
       left(case when act = 'command' then coalesce(workdir, '.')
                 when section is not null then trim(regexp_extract(section[:1000], '^(?:.*\n\*\*\* Move to|\w+ File):(.*)', 1), ' ' || chr(13))
                 else file end, 4096) as path,
       case when act = 'edit' then coalesce(
           case when counts_fit then counted.additions end, filediff.additions, occurrences(section, chr(10) || '+'), lines_not_in(new, old)
       ) end as added,
       case when act = 'edit' then coalesce(
           case when counts_fit then counted.deletions end, filediff.deletions, occurrences(section, chr(10) || '-'), lines_not_in(old, new)
       ) end as removed
from items
where item is not null
