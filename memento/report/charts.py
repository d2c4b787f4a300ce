"""Bar charts as inline SVG. They hold no script, style or colour: the page's CSS paints them."""

import math
from collections.abc import Callable
from xml.etree.ElementTree import Element

from markupsafe import Markup

from memento.report import figures
from memento.report.model import Activity

WIDTH, HEIGHT = 380, 170  # about a phone's width, so that labels keep their size there
DATE_LABELS = 4
MIN_SLOTS = 7  # a lone bar should not fill the chart
# What pygal adds for its own script. Its comments, which go too, hold the day on which the chart was drawn.
UNUSED_TAGS = ("defs", "desc", "title")


def bars(activity: Activity, measure: str, written: Callable[[float], str]) -> Markup:
    """One of the `Totals` for each period."""
    import pygal

    values = [getattr(period, measure) for period in activity.periods]
    dates = [figures.period(period.start, activity.unit) for period in activity.periods]
    spare = max(MIN_SLOTS - len(values), 0)
    top = _round_up(max(values), whole=isinstance(values[0], int))
    chart = pygal.Bar(
        width=WIDTH,
        height=HEIGHT,
        margin=6,
        margin_right=22,
        js=[],
        css=[],
        style=pygal.style.Style(label_font_size=12, major_label_font_size=12),
        show_legend=False,
        show_minor_x_labels=False,
        truncate_label=-1,
        no_prefix=True,
        disable_xml_declaration=True,
        rounded_bars=1.5,
        range=(0, top),
        x_labels=dates + [""] * spare,
        x_labels_major_every=math.ceil((len(values) + spare) / DATE_LABELS),
        y_labels=[{"value": value, "label": written(value)} for value in (0, top / 2, top)],
    )
    points = [
        {"value": value, "label": f"{date}: {written(value)}"} if value else None
        for date, value in zip(dates, values, strict=True)
    ]
    chart.add(measure, points + [None] * spare)
    chart.add_xml_filter(lambda root: _bare(root, f"{measure.capitalize()} per {activity.unit}"))
    return Markup(chart.render(is_unicode=True))


def _round_up(value: float, *, whole: bool) -> float:
    """The top of an axis whose half is a round number too."""
    half = max(value / 2, 1 if whole else 0.01)
    scale = 10.0 ** math.floor(math.log10(half))
    return 2 * scale * math.ceil(half / scale)


def _bare(root: Element, name: str) -> Element:
    for parent in list(root.iter()):
        for child in list(parent):
            if child.tag == "desc" and child.get("class") == "label":
                child.tag = "title"  # the browser's own tooltip
            elif child.tag in UNUSED_TAGS or not isinstance(child.tag, str) or "overlay" in child.get("class", ""):
                parent.remove(child)
    del root.attrib["id"]
    root.attrib.update({"role": "img", "aria-label": name})
    return root
