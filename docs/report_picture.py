"""Make report.png from the demo history: `python docs/report_picture.py`. It needs the dev extra and Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from memento.demo import demo_project
from memento.report import make_report, render_report

WIDTH = 1280


def main() -> None:
    with demo_project(usage=True) as project:
        html = render_report(make_report([project]), "html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 900}, device_scale_factor=1.5)
        page.set_content(html)
        # As far down as what there is to act on, without the skills.
        bottom = page.locator("#skills").evaluate("section => section.offsetTop")
        page.set_viewport_size({"width": WIDTH, "height": bottom})
        page.screenshot(path=Path(__file__).with_name("report.png"))


if __name__ == "__main__":
    main()
