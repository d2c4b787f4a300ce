import pytest
from playwright.sync_api import expect

from tests.report.stories import MARKUP, hostile, shop
from tests.support.browser import NARROW, fits_its_window, served


@pytest.fixture
def ui(page, history):
    with served(shop(history)) as server:
        page.goto(server.address)
        expect(page.locator("h1")).to_have_text("shop")
        yield page


def visit(page, name):
    link = page.locator("nav").get_by_role("link", name=name, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    expect(page.locator("main")).not_to_have_attribute("aria-busy", "true")


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def test_the_token_leaves_the_address_and_outlasts_a_reload(ui):
    assert ui.url.endswith("/#/overview") and ui.context.cookies() == []
    ui.reload()
    ui.get_by_role("link", name="1 open TODO").click()
    expect(ui.locator("#todos")).to_be_focused()

    ui.evaluate("() => localStorage.clear()")
    visit(ui, "Notes")
    expect(ui.get_by_role("alert")).to_contain_text("Open the address that memento ui printed")
    assert "401" in ui.faults.pop()


def test_a_search_leads_to_a_message_and_its_session(ui):
    visit(ui, "Search")
    ui.keyboard.type("postgres\n")
    expect(ui.locator("mark").first).to_have_text("Postgres")
    ui.locator("main .chip").first.click()
    expect(ui.locator(".chosen")).to_contain_text("instead of SQLite")
    ui.get_by_role("link", name="Open the whole session").click()
    expect(ui.locator("#messages")).to_contain_text("instead of SQLite")
    expect(ui.locator("h1")).to_have_text("Invoice storage again")


def test_a_note_is_added_edited_pinned_and_deleted(ui, history):
    visit(ui, "Notes")
    ui.get_by_label("Note", exact=True).fill("Staging listens on 5433")
    press(ui, "Add note")
    note = ui.locator("main li")
    note.get_by_text("Edit").click()
    note.get_by_label("Note", exact=True).fill(f"Staging listens on 5434 {MARKUP}")
    press(note, "Save")
    expect(note.locator("p").first).to_contain_text(MARKUP)
    press(note, "Pin")
    expect(note).to_contain_text("pinned")
    assert "5434" in history.block().section("Project-Specific Notes")
    press(note, "Delete")
    expect(note).to_have_count(0)
    assert "5434" not in history.block()


def test_a_wrong_item_is_hidden_and_restored(ui, history):
    press(ui.locator("#failures"), "Hide")
    expect(ui.locator("#failures")).to_have_count(0)
    assert "TS2322" not in history.block()
    visit(ui, "Hidden items")
    press(ui.locator("li", has_text="TS2322"), "Restore")
    expect(ui.locator("main")).to_contain_text("Nothing is hidden")
    assert "TS2322" in history.block()


def test_closing_the_evidence_presses_nothing_behind_it(ui):
    ui.set_viewport_size({"width": 2600, "height": 900})
    hide = ui.locator("#failures").get_by_role("button", name="Hide")
    ui.locator("#failures .chip").click()
    asked = []
    ui.on("request", lambda request: asked.append(request.method))
    hide.click(force=True)
    expect(ui.locator(".drawer:visible")).to_have_count(0)
    visit(ui, "Hidden items")
    assert asked == ["GET"]


def test_skills_are_rejected_approved_and_promoted_after_their_diff(ui, history):
    file = history.directory / "AGENTS.md"
    visit(ui, "Skills")
    press(ui.locator("#proposed li", has_text="TZ=UTC").first, "Reject")
    expect(ui.locator("#aside")).to_contain_text("TZ=UTC")
    press(ui.locator("#proposed li", has_text="vendor/"), "Approve")
    ui.locator("#approved").get_by_role("link", name="Promote").click()
    expect(ui.locator("pre .plus").last).to_contain_text("Never edit files under vendor/")
    assert not file.exists()
    press(ui, "Promote")
    expect(ui.locator("#promoted")).to_contain_text("vendor/")
    assert "vendor/" in file.read_text() and "TZ=UTC" not in file.read_text()


@pytest.mark.parametrize(("button", "rules_left"), [("Keep this one", 0), ("Keep both", 1)])
def test_a_conflict_is_settled(ui, history, button, rules_left):
    history.run("notes", "add", "Always edit files under vendor/.")
    visit(ui, "Decisions and rules")
    ui.locator("#conflicts").get_by_role("button", name=button).first.click()
    expect(ui.locator("#conflicts")).to_have_count(0)
    expect(ui.locator("#rules li", has_text="Never edit")).to_have_count(rules_left)


@pytest.mark.parametrize("story", [hostile, lambda history: []], ids=["hostile", "empty"])
def test_every_view_is_inert_and_redacted_and_fits_a_phone(page, history, story):
    secrets = story(history)
    page.set_viewport_size(NARROW)
    with served(history) as server:
        page.goto(server.address)
        refs = [hit[name] for hit in server.get("/api/search", q="header", limit=1) for name in ("ref", "session")]
        views = page.locator("nav a").evaluate_all("all => all.map(link => link.hash)")
        for view in [*views[::-1], "#/search?q=alert", "#/block?q=%22%3E%3Cimg%3E", *(f"#/show/{x}" for x in refs)]:
            with page.expect_response(lambda response, view=view: response.url.endswith(view[1:])):
                page.evaluate("view => { location.hash = view }", view)
            expect(page.locator("main")).not_to_have_attribute("aria-busy", "true")
            expect(page.locator("h1")).to_be_visible()
            expect(page.locator("img, a[href]:not([href^='#']), main script")).to_have_count(0)
            shown = page.locator("main").inner_html()
            assert fits_its_window(page) and not any(each.leaks_into(shown) for each in secrets), view
