"""A report as HTML, Markdown or JSON."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cache

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from memento.bundled import TEMPLATES
from memento.report import charts, figures, markup
from memento.report.model import Report
from memento.text.display import day

FIGURES = ("number", "compact", "money", "failure_rate", "counted", "date", "clock", "minute", "period")


@dataclass(frozen=True)
class Assets:
    """A page's one style sheet and one script, which its Content-Security-Policy names by their hashes."""

    style: Markup
    script: Markup

    @classmethod
    def of(cls, *names: str) -> "Assets":
        """Each name is a `.css` and a `.js` file among the templates."""
        style, script = (
            "".join((TEMPLATES / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)
            for suffix in ("css", "js")
        )
        return cls(Markup(style), Markup(script))

    @property
    def policy(self) -> str:
        style, script = (
            base64.b64encode(hashlib.sha256(x.encode()).digest()).decode() for x in (self.style, self.script)
        )
        allowed = f"style-src 'sha256-{style}'; script-src 'sha256-{script}'; img-src data:"
        return f"default-src 'none'; {allowed}; base-uri 'none'; form-action 'none'"


@cache
def environment(form: str) -> Environment:
    """It escapes every value for `form`, which is html or md."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        autoescape=True,
        finalize=markup.markdown_value if form == "md" else None,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    jinja.filters.update({name: getattr(figures, name) for name in FIGURES}, day=day)
    if form == "md":
        jinja.filters.update(line=markup.markdown_line, code=markup.markdown_code, quoted=markup.markdown_quoted)
    else:
        jinja.filters.update(line=markup.html_line)
        jinja.globals.update(bars=charts.bars, figures=figures)
    return jinja


def render_report(report: Report, form: str) -> str:
    if form == "json":
        return msgspec.json.format(msgspec.json.encode(report)).decode() + "\n"
    template = environment(form).get_template(f"report/report.{form}.j2")
    return template.render(report=report, assets=Assets.of("report/page"), live=False)
