"""Notes as JSON and as Markdown, out and back in."""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any, Literal

from markdown_it.tree import SyntaxTreeNode

from memento.errors import MementoError
from memento.history.clean import ESCAPES
from memento.mine.convention_cues import WARNS
from memento.notes.model import SCOPES, TYPES, VERSION, Note, NoteScope, NoteType, with_default_type
from memento.notes.store import layout_of
from memento.redact import redact
from memento.storage import parse_json
from memento.templating import render
from memento.text.display import code
from memento.text.markdown import CHECKBOX, blocks

log = logging.getLogger(__name__)

Format = Literal["json", "md"]
FORMATS: dict[str, Format] = {".json": "json", ".jsonc": "json", ".md": "md", ".markdown": "md"}
MAX_IMPORTED = 10_000
MAX_MARKDOWN_LINES = 5 * MAX_IMPORTED  # counted first, since parsing them takes seconds
# What a list item cannot show travels in a comment at its end.
DETAILS = re.compile(r" ?<!-- memento (\{[^<>]*\}) -->$")
# What would open HTML or a link, or at an item's start another block.
MARKUP = re.compile(r"[\\<\[]|^[#>+*_~-]|^`(?=``)|(?<=[0-9])[.)](?= |$)")
LISTS = ("bullet_list", "ordered_list")


def exported(notes: Sequence[Note], format: Format) -> str:
    if format == "json":
        document = {"version": VERSION, "notes": [note.as_json() for note in notes]}
        return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
    sections = {scope: [_item(note) for note in notes if note.scope == scope] for scope in SCOPES}
    return render("notes.md.j2", sections=sections) + "\n"


def _item(note: Note) -> str:
    details = {name: value for name, value in note.as_json().items() if value and name != "content"}
    comment = json.dumps(details, ensure_ascii=False).replace("<", r"\u003c").replace(">", r"\u003e")
    text = MARKUP.sub(r"\\\g<0>", note.content)
    return f"{text} <!-- memento {comment} -->"


def parsed(text: str, source: str, *, scope: NoteScope | None = None, type: NoteType | None = None) -> list[Note]:
    """The notes in an export, a notes file, a JSON list or a Markdown list. `scope` and `type` override their own."""
    looks_like_json = text.lstrip().startswith(("{", "[", "//", "/*"))
    format = FORMATS.get(PurePath(source).suffix.lower()) or ("json" if looks_like_json else "md")
    document: Any = parse_json(text, source) if format == "json" else list(_from_markdown(text, source))
    if isinstance(document, list):
        document = {"notes": document}
    if isinstance(document, dict) and isinstance(records := document.get("notes"), list):
        if len(records) > MAX_IMPORTED:
            raise MementoError(f"{source} has {len(records):,} notes, over the limit of {MAX_IMPORTED:,}; split it.")
        given = {name: value for name, value in (("scope", scope), ("type", type)) if value}
        records = [{"content": record} if isinstance(record, str) else record for record in records]
        document["notes"] = [with_default_type(each | given) if isinstance(each, dict) else each for each in records]
    notes = layout_of(document, source).notes
    if not notes and text.split() != exported([], format).split():
        raise MementoError(f"{source} holds no notes; give an export, or a Markdown list with a note in each item.")
    return notes


def _from_markdown(text: str, source: str) -> Iterator[dict[str, Any]]:
    """Each list item. A heading that names a scope or a type gives it to the items under it."""
    if max(text.count("\n"), text.count("\r")) > MAX_MARKDOWN_LINES:
        raise MementoError(f"{source} is over the limit of {MAX_MARKDOWN_LINES:,} lines; split it.")
    headings: dict[str, str] = {}
    lead_in, skipped = "", 0
    for node in SyntaxTreeNode(blocks(re.sub(ESCAPES, "", text))).children:
        if node.type == "heading":
            headings = {tag: words for tag, words in headings.items() if tag < node.tag} | {node.tag: _words(node)}
            lead_in = ""
        elif node.type in LISTS:
            # "Push to main" under "Never" must not be stored as advice.
            above = [lead_in, *reversed(headings.values())]
            ban = next((each for each in above if re.search(WARNS, each, re.IGNORECASE)), "")
            for item in _items(node, f"{ban.strip('*_: ')}: " if ban else ""):
                yield _named_by(list(headings.values())) | _record(item, source)
        elif node.type == "paragraph" and _words(node).rstrip("*_").endswith((":", "：")):
            lead_in = _words(node).rstrip("*_:：")
        elif node.type != "hr":
            skipped += 1
    if skipped:
        log.warning("%s: only list items are notes; skipped %d other passages.", source, skipped)


def _items(items: SyntaxTreeNode, lead_in: str) -> Iterator[str]:
    """An item that ends in a colon goes in front of each of the items under it."""
    for item in items.children:
        lists = [node for node in item.children if node.type in LISTS]
        words = " ".join(_words(node) for node in item.children if node.type not in LISTS)
        words = re.sub(CHECKBOX, "", words)
        leads = bool(lists) and words.rstrip("*_").endswith((":", "："))
        if words and not leads:
            yield lead_in + words
        for nested in lists:
            yield from _items(nested, f"{lead_in}{words} " if leads else lead_in)


def _words(node: SyntaxTreeNode) -> str:
    """Lines stay apart until their secrets are removed."""
    if node.type in ("fence", "code_block"):
        return code(redact(node.content))
    return (" ".join(map(_words, node.children)) if node.children else node.content if node.token else "").strip()


def _named_by(headings: list[str]) -> dict[str, str]:
    """Only a heading of such words alone counts: "User accounts" names no scope."""
    named = ({word.removesuffix("s") for word in re.findall(r"\w+", heading.lower())} for heading in headings)
    names = [name for words in named if words <= {*SCOPES, *TYPES, "note"} for name in sorted(words)]
    return {field: name for name in names for field, known in (("scope", SCOPES), ("type", TYPES)) if name in known}


def _record(item: str, source: str) -> dict[str, Any]:
    if not (found := DETAILS.search(item)):
        if "<!-- memento" in item:
            raise MementoError(f"{source} has a `<!-- memento` comment that is cut short; mend or remove it.")
        return {"content": item}
    details: Any = parse_json(found[1], f"A comment in {source}")
    return {**details, "content": re.sub(r"\\([\\<\[#>+*_~`.)-])", r"\1", item[: found.start()])}
