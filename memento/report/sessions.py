"""Sessions, with what each cost and its digest."""

from collections.abc import Callable
from typing import TypeVar

from memento.recall import Digest, digests
from memento.recall.digest import Line, Listed
from memento.report.activity import TOTALS
from memento.report.model import DigestLine, SessionDigest, SessionRow, Totals
from memento.report.source import Source

MAX_SESSIONS = 100

T = TypeVar("T")
U = TypeVar("U")


def session_rows(source: Source, limit: int, offset: int = 0) -> Listed[SessionRow]:
    """The newest first, without digests, so nothing is mined."""
    rows = source.events.group_by("session").agg(**TOTALS).sort("end", "session", descending=True)
    shown = rows.slice(offset, limit).iter_rows()
    return Listed([SessionRow(id_, source.titles.get(id_, ""), Totals(*row), None) for id_, *row in shown], rows.height)


def digested_sessions(source: Source) -> Listed[SessionRow]:
    rows = session_rows(source, source.most(MAX_SESSIONS))
    found = digests(source.project, [row.id for row in rows.items]) if rows.items else []
    by_id = {digest.session: with_evidence(source, digest) for digest in found}
    return Listed([SessionRow(row.id, row.title, row.totals, by_id.get(row.id)) for row in rows.items], rows.total)


def with_evidence(source: Source, digest: Digest) -> SessionDigest:
    def listed(whole: Listed[T], shown: Callable[[T], U]) -> Listed[U]:
        return Listed([shown(item) for item in whole.items[: source.most(len(whole.items))]], whole.total)

    def cited(line: Line) -> DigestLine:
        return DigestLine(line.text, line.status, source.cite([line.ref], line.text))

    return SessionDigest(
        listed(digest.asked, lambda line: line.text),
        listed(digest.changed, lambda file: file),
        listed(digest.failed, cited),
        listed(digest.decided, cited),
        listed(digest.left_open, cited),
        digest.last_reply.text if digest.last_reply else None,
    )
