"""Splitting command lines into steps, as far as a shell's grammar can be followed without running one."""

import polars as pl

from memento.history.clean import in_checkout

MAX_STEPS = 40  # a line with more is a script, and only its start is read

# Marks that cannot occur in events, whose text has no control characters.
MARK, OPEN, CLOSE = "\x01", "\x02", "\x03"
HEREDOC = r"""<<-? ?['"\\]?([A-Za-z_][A-Za-z0-9_]*)['"]?"""
# Text in which operators mean nothing. A closer may be missing, so that an unclosed quote is scanned only once.
QUOTED = r"""'[^']*'?|"(?:[^"\\]|\\(?s:.))*"?|`[^`]*`?|[$<]\((?:[^()]|\([^()]*\)?)*\)?|\\(?s:.)"""
PIPELINE = rf"#.*|(?:(?:\|&?[ \n]*)?(?:{QUOTED}|[ \t]#.*|[<>]&|&>|[^;&|\n]))+(?:&&|\|\||[;&\n])?"
# A pipeline's first command, up to its output's redirection or a comment.
FIRST_COMMAND = rf"^(?:[ \t]*(?:{QUOTED}|[^ \t;&|>()#\n])|#)*>?"
CD = r"""^(?:cd|pushd|Set-Location)(?: +(?:/d +|-- +)?["']?([^"']*)["']?)?$"""

LINE, STEP, PIPED = pl.col("line"), pl.col("step"), pl.col("pipeline")


def steps(lines: pl.LazyFrame) -> pl.LazyFrame:
    """A row for each step of each `line`, which `id` numbers.

    Adds `nth`; `step`; `tail`, its pipes and redirections; `joiner`, the operator after it (`&&`, `||`, `&` or `;`);
    and `trail`, the `cd`s that led to it, for `folder`.
    """
    first = PIPED.str.extract(FIRST_COMMAND, 0)
    operator = (pl.when(PIPED.str.ends_with(each)).then(pl.lit(each)) for each in ("&&", "||", "&"))
    is_first = pl.col("id").ne_missing(pl.col("id").shift())
    return (
        _without_heredocs(lines)
        .select("id", pipeline=LINE.str.extract_all(PIPELINE).list.head(MAX_STEPS))
        .explode("pipeline")
        .with_columns(PIPED.str.strip_chars())
        .filter((PIPED != "") & ~PIPED.str.starts_with("#"))
        .with_columns(PIPED.str.strip_chars_start("({ "), opens=PIPED.str.starts_with("("))
        .with_columns(step=first, joiner=pl.coalesce(*operator, pl.lit(";")), nth=pl.int_range(pl.len()))
        .with_columns(
            step=STEP.str.replace_all(r"(?:[ \t][0-9])?>$|[ \t]*\\\n[ \t]*", " ").str.strip_chars(),
            tail=(pl.when(STEP.str.ends_with(">")).then(pl.lit(">")).otherwise(pl.lit("")))
            + PIPED.str.strip_prefix(STEP).str.strip_chars_end("&|; "),
            nth=pl.col("nth") - pl.when(is_first).then("nth").forward_fill(),
        )
        .with_columns(move=_move())
        .with_columns(trail=_trail())
        .filter(STEP != "")
        .select("id", "nth", "step", "tail", "joiner", "trail")
    )


def folder(trail: pl.Expr, workdir: pl.Expr, checkout: pl.Expr) -> pl.Expr:
    """Where a `trail` of `cd`s leads from `workdir`: relative to the checkout, or absolute outside it."""
    start = pl.when(workdir == "").then(pl.lit(".")).otherwise(workdir)
    path = (start + trail).str.replace_all(f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}|[{OPEN}{CLOSE}]", "")
    return in_checkout(path.str.split(MARK).list.last(), checkout, checkout)


def _without_heredocs(lines: pl.LazyFrame) -> pl.LazyFrame:
    """The regex engine has no back-references, so the closing word is marked first."""
    line = LINE + "\n"
    for ending in (MARK, f"{MARK}?"):  # a round for each of two closing words; the last takes what stays open
        closer = "\n" + line.str.extract(HEREDOC).fill_null(MARK) + "\n"
        marked = line.str.split(closer).list.join(f"\n{MARK}\n")
        lines = lines.with_columns(line=marked.str.replace_all(rf"{HEREDOC}(.*)\n[^{MARK}]*{ending}", "<<…$2"))
        line = LINE.str.replace_all(MARK, "")
    return lines.with_columns(line=line)


def _move() -> pl.Expr:
    """What a step adds to the trail: a subshell's start or end, or a folder, marked when it starts afresh."""
    target = STEP.str.extract(CD)
    afresh = target.str.contains("^(?:[/~$]|[A-Za-z]:)")
    rooted = pl.when(target.str.starts_with("$")).then("~/" + target).otherwise(target)
    return pl.concat_str(
        pl.when("opens").then(pl.lit(OPEN)),
        pl.when(afresh).then(MARK + rooted).when(target == "-").then(pl.lit("/..")).otherwise("/" + target),
        pl.when(STEP == "popd").then(pl.lit("/..")),
        pl.when(pl.col("tail").str.ends_with(")")).then(pl.lit(CLOSE)),
        ignore_nulls=True,
    )


def _trail() -> pl.Expr:
    """The moves before each step, cut from the join of all its line's moves."""
    move = pl.col("move")
    length = move.str.len_chars()
    before = length.cum_sum() - length
    at_start = pl.when(pl.col("nth") == 0).then(before).forward_fill()
    return move.str.join("").over("id").str.head(before - at_start)
