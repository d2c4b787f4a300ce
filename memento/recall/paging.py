"""Pages. A ref names one by a suffix, as in `2026-02:3`, so that a tool with one argument can turn them."""

from dataclasses import dataclass

from memento.errors import MementoError


@dataclass(frozen=True)
class Page:
    number: int
    of: int
    next: str | None
    """The ref of the next page."""


def page_of(ref: str, number: int, total: int, size: int) -> Page:
    pages = max(-(-total // size), 1)
    if not 1 <= number <= pages:
        raise MementoError(f"There is no page {number} of {ref}; its last is {ref}:{pages}.")
    return Page(number, pages, f"{ref}:{number + 1}" if number < pages else None)
