"""The report's views live, with editing, over a small JSON API. It needs the `ui` extra."""

from memento.web.app import guarded_app
from memento.web.site import Site

__all__ = ["Site", "guarded_app"]
