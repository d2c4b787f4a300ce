"""Jinja for plain text and Markdown, and the one way that a finding is worded."""

from functools import cache
from typing import TYPE_CHECKING, Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from memento.bundled import TEMPLATES
from memento.text import display

if TYPE_CHECKING:
    from memento.schema import Finding


class Environment(ImmutableSandboxedEnvironment):
    def from_string(self, source: Any, *_: Any, **__: Any) -> Any:
        """A template that we did not bundle runs in a process of its own."""
        from memento.confinement import ConfinedTemplate

        return ConfinedTemplate(source, __name__)


@cache
def environment() -> Environment:
    """Sandboxed, since a project's own template runs in it too."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(clip=display.clip, prose=display.prose, code=display.code, day=display.day)
    return jinja


def render(template: str, **values: object) -> str:
    return environment().get_template(template).render(values).strip()


def describe(finding: "Finding", title: str | None = None) -> str:
    """A finding as one line of Markdown. Given its session's title, the line ends in its source."""
    macros = environment().get_template("finding.md.j2").module
    return " ".join(str(macros.line(finding, title)).split())  # type: ignore[attr-defined]


if __name__ == "__main__":
    from memento.confinement import serve

    serve(lambda source: ImmutableSandboxedEnvironment.from_string(environment(), source))
