from playwright.sync_api import expect

from tests.report.stories import FAILURE, MARKUP, hostile, shop
from tests.support.browser import NARROW, fits_its_window


def open_report(page, history, *flags):
    history.run("report", *flags)
    page.goto((history.directory / "memento-report.html").as_uri())


def test_a_claim_opens_its_evidence_by_keyboard(page, history):
    open_report(page, shop(history))
    page.get_by_role("link", name="1 recurring failure").click()
    page.locator("#recurring .meta .chip").first.focus()
    page.keyboard.press("Enter")
    drawer = page.locator(".drawer:visible")
    expect(drawer).to_contain_text(FAILURE)
    expect(drawer).to_contain_text("Clock timezone, part 1")
    page.keyboard.press("Escape")
    expect(drawer).to_have_count(0)


def test_a_session_opens_its_digest_and_that_its_evidence(page, history):
    open_report(page, shop(history))
    page.locator("#sessions").get_by_role("button", name="Cart totals").click()
    page.locator(".drawer:visible li", has_text="Round the cart total").get_by_role("button").click()
    expect(page.locator("mark:visible")).to_have_text("Round the cart total")


def test_tables_sort_and_filter_by_keyboard(page, history):
    for number in (2, 11, 1, 3, 4, 5, 6, 7, 8):
        session = history.session(f"Task {number}")
        for _ in range(number):
            session.user("Go on.")
    open_report(page, history)
    titles = page.locator("#sessions tbody tr:visible td:first-child")
    page.locator("#sessions").get_by_role("button", name="Prompts").press("Enter")
    expect(titles.first).to_have_text("Task 11")
    page.keyboard.press("Space")
    expect(titles.first).to_have_text("Task 1")
    page.get_by_label("Filter sessions").press_sequentially("TASK 11")
    expect(titles).to_have_text(["Task 11"])
    expect(page.locator("#sessions output")).to_have_text("1 of 9")


def test_the_theme_follows_the_system_and_the_switch(page, history):
    page.emulate_media(color_scheme="dark")
    open_report(page, shop(history))
    bar = page.locator("figure .bar rect").first
    dark = bar.evaluate("rect => getComputedStyle(rect).fill")
    expect(page.locator("body")).to_have_css("background-color", "rgb(19, 21, 25)")
    page.locator("#theme").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 247, 245)")
    expect(bar).not_to_have_css("fill", dark)


def test_every_link_and_button_has_one_target_across_projects(page, history):
    shop(history).session("Garden", directory="/srv/garden").user("Never water the tomatoes.")
    open_report(page, history, "--all-projects")
    ids = page.locator("[id]").evaluate_all("all => all.map(each => each.id)")
    targets = page.locator("a, [popovertarget]").evaluate_all(
        "all => all.map(each => each.getAttribute('popovertarget') ?? each.hash.slice(1))"
    )
    assert len(ids) == len(set(ids)) and len(targets) > 20 and set(targets) <= set(ids)


def test_markup_stays_text_and_the_page_fits_a_phone(page, history):
    hostile(history)
    page.set_viewport_size(NARROW)
    open_report(page, history)
    expect(page.locator("#todos")).to_contain_text(MARKUP)
    expect(page.locator("img, a[href]:not([href^='#']), main script")).to_have_count(0)
    assert fits_its_window(page)


def test_its_policy_stops_a_script_that_is_not_its_own(page, history):
    open_report(page, history)
    page.evaluate("() => document.body.append(Object.assign(document.createElement('script'), {text: 'self.ran=1'}))")
    assert page.evaluate("() => self.ran") is None
    assert "Content Security Policy" in page.faults.pop()
