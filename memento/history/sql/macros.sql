-- A row's JSON in the given shape, or null when it is broken. JavaScript writes a lone surrogate whenever it cuts an
-- emoji in half, so a row that fails is tried again without those.
create macro parsed(data, shape) as coalesce(
    try(from_json(data, shape)),
    try(from_json(regexp_replace(
        data, '(\\\\|\\u[dD][89abAB]..\\u[dD][c-fC-F]..)|\\u[dD][89a-fA-F]..', '\1', 'g'
    ), shape))
);

-- The start of a long text, cut at white space so that no half of a secret is left.
create macro bounded(text) as
    case when strlen(text) > ${max_text_bytes} then regexp_replace(left(text, ${max_text_bytes}), '\S*$', '') else text end;

create macro occurrences(text, needle) as (strlen(text) - strlen(replace(text, needle, ''))) // strlen(needle);
create macro line_count(text) as
    case when text <> '' then occurrences(text, chr(10)) + (not suffix(text, chr(10)))::int else 0 end;

-- The lines of a text that start with `sign` and hold a TODO or FIXME.
create macro marked(text, sign) as
    case when contains(text, 'TODO') or contains(text, 'FIXME') then nullif(bounded(array_to_string(
        regexp_extract_all(text, '(?m)^' || sign || '(.*(?:TODO|FIXME).*)$', 1), chr(10)
    )), '') end;

-- A column's text, or null when it is not UTF-8, which nothing has checked yet.
create macro checked(text) as try(decode(encode(text)));

-- How many of a text's lines the other lacks: what an edit added or removed, where OpenCode has not counted.
create macro lines_not_in(text, other) as
    case when text <> '' and other <> '' and strlen(text) + strlen(other) < ${max_text_bytes} then len(list_filter(
        string_split(rtrim(text, chr(10)), chr(10)),
        lambda line: not contains(chr(10) || other || chr(10), chr(10) || line || chr(10))
    )) else line_count(text) end;
