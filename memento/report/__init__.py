"""What a project's history teaches, as one file that needs no network."""

from memento.report.build import make_report, with_own_options
from memento.report.model import Report
from memento.report.render import render_report

__all__ = ["Report", "make_report", "render_report", "with_own_options"]
