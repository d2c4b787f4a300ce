"""A text's own prose, and its sentences."""

import polars as pl

FENCED = r"(?s:```.*?(?:```|\z)|~~~.*?(?:~~~|\z)|<!--.*?-->)"
# Whole lines that their writer did not compose as prose.
NOT_PROSE = (
    r" *(?:>|#{1,6} |\||\$ |❯|@@|diff --git|\+\+\+ |--- |//|/\*|\*/|</?[a-zA-Z!]|[{}\]]|[─━│┃╭╰┌└├✓✔✗✖×●⎯])",
    r"(?:    |\t)[ \t]*[^-*0-9 \t\n]",  # indented code, but not a nested list
    r" *\*\*[^*\n]+\*\*:? *$",  # a heading in bold
    r" *[-=_*]{3,} *$",
    r" *\[?(?:[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}[T ])?[0-9]{2}:[0-9]{2}:[0-9]{2}",
    r" *(?:[A-Z], )?\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|FAIL|FAILED|PASS|DEPRECATION)[]:! ]",
    r" *(?:npm (?:ERR|WARN|warn|error)|thread '.*' panicked|note: run with)",
    r" *(?:Uncaught )?[A-Za-z0-9_.$]*(?:Error|Exception|Warning)(?: \[[A-Z_]+\])?:",
    r" *(?:error|warning|fatal|hint|panic|remote|help)(?:\[[A-Za-z0-9]+\]| [A-Z]+[0-9]+)?: ",
    r" *(?:Traceback \(|File \"|at [^ \n]+ ?\(|E   |Caused by: |[0-9]+ +[|│]|[0-9]+:[0-9]+ +(?:error|warning))",
    r" *[^ \n]+\.[a-z]+(?::[0-9]+:|:[0-9]+:[0-9]+|\([0-9]+,[0-9]+\))",  # a compiler's file and line
    r".*\[(?:INFO|WARN|WARNING|ERROR|warn|error)\]",
    r".*(?:[{}]|\);|=>) *$",
)
LIST_MARK = r"(?m)^[ \t]*(?:[-*+•]|[0-9]{1,2}[.)])[ \t]+(?:\[[ xX]\] )?"

ABBREVIATION = (
    r"(?-u:\b)(?:[eE]\.g|[iI]\.e|vs|cf|approx|incl|esp|resp|Mrs?|Dr|z\. ?B|d\.h|bzw|ggf|ca|p\. ?ej|p\. ?ex)\. "
)
ENCLOSED = r"`[^`\n]*`|\"[^\"\n]*\"|“[^”\n]*”|「[^」\n]*」"
# A stop ends a sentence only before a space, so paths, versions and URLs stay whole. Full-width stops need no space.
SENTENCE = (
    rf"(?:{ENCLOSED}|{ABBREVIATION}|т\.[ек]\. | \.[./]* |[^.!?。！？\n]|[.!?]+[)\]*_]*[^ \t\n.!?)\]*_。！？])+"
    r"[.!?。！？]*[)\]*_）]*"
)


def prose(text: pl.Expr) -> pl.Expr:
    """`text` without code blocks, quoted lines, logs, tables and headings. Lines and paragraphs stay apart."""
    return text.str.replace_all(rf"{FENCED}|(?m:^(?:{'|'.join(NOT_PROSE)}).*)", "").str.strip_chars()


def sentences(text: pl.Expr) -> pl.Expr:
    """The list of a text's sentences, without list marks. A line's end ends a sentence too."""
    found = text.str.replace_all(LIST_MARK, "").str.extract_all(SENTENCE)
    return found.list.eval(pl.element().str.strip_chars()).list.filter(pl.element() != "")
