"""What every section of one project's report draws on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from memento.history.clean import plain
from memento.notes.hidden import fingerprints
from memento.project import Project
from memento.report.evidence import Citations
from memento.report.model import Claim, Heading
from memento.schema import FINDINGS, Finding, Kind, records
from memento.templating import describe
from memento.text.display import clip

MIN_ROWS = 3  # of a list, however many projects share the file
TITLE_CHARS, PATH_CHARS, COMMAND_CHARS = 100, 200, 300
CITED_SESSIONS = 4  # the latest


@dataclass(frozen=True)
class Source:
    project: Project
    since: int | None = None
    share: float = 1.0
    """Of each list's usual length."""

    def most(self, usual: int) -> int:
        return max(int(usual * self.share), MIN_ROWS)

    def recent(self, rows: pl.DataFrame) -> pl.DataFrame:
        return rows if self.since is None else rows.filter(pl.col("time") >= self.since)

    @cached_property
    def events(self) -> pl.DataFrame:
        return self.recent(self.project.history.events)

    @cached_property
    def findings(self) -> pl.DataFrame:
        """The newest first. They are mined from all history, so that `since` changes no status or count."""
        return self.recent(self.project.findings).sort("order", descending=True, maintain_order=True)

    @cached_property
    def titles(self) -> dict[str, str]:
        rows = self.project.history.sessions.select("session", "title").iter_rows()
        return {session: clip(title, TITLE_CHARS) for session, title in rows}

    @cached_property
    def citations(self) -> Citations:
        return Citations(self.project.history.events, self.titles)

    def cite(self, refs: Iterable[str | None], words: str = "") -> list[str]:
        return self.citations.cite(list(refs)[-CITED_SESSIONS:], words)

    def claims(self, findings: pl.DataFrame | Sequence[Finding], cited: int = CITED_SESSIONS) -> list[Claim]:
        if not isinstance(findings, pl.DataFrame):
            findings = pl.DataFrame([vars(found) for found in findings], schema=FINDINGS)
        return [
            self._claim(found, mark, cited)
            for found, mark in zip(records(findings), fingerprints(findings), strict=True)
        ]

    def _claim(self, found: Finding, mark: str, cited: int) -> Claim:
        refs = list(dict.fromkeys([*found.refs, found.ref] if found.ref else found.refs))[-cited:]
        evidence = self.cite(refs, "" if found.kind in (Kind.SESSION, Kind.CHANGE) else found.text)
        title = self.titles.get(found.session or "")
        return Claim(mark, found.kind, describe(found), found.status, found.time, title, found.sessions, evidence)


def heading(project: Project) -> Heading:
    """Its folder's name is the one piece of text that does not come through history's cleaning."""
    folder = project.scope.checkout.encode(errors="replace").decode()
    folder = pl.select(plain(pl.lit(folder))).item()
    return Heading(clip(folder.rsplit("/", 1)[-1] or folder, TITLE_CHARS), clip(folder, PATH_CHARS))
