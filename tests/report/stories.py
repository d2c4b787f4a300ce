"""Histories that the report's and the UI's tests share."""

from tests.support.secrets import SECRETS

FAILURE = "FAILED tests/test_clock.py::test_noon - KeyError: 'tz'"
OPEN_FAILURE = "src/cart.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'."
MARKUP = (
    "<script>alert(1)</script><img src=x onerror=alert(2)> ![i](http://127.0.0.1:9/i.png) [l](javascript:alert(3)) "
    "| cell | {{ 7*7 }} **bold** </pre>'\""
)


def shop(history):
    """Something for every section."""
    for day in range(3):
        session = history.later(days=2).session(f"Clock timezone, part {day + 1}")
        session.user(
            "Fix the clock timezone. Never edit files under vendor/." if day < 2 else "Fix the clock timezone."
        )
        session.edited("src/clock.py").edited("tests/test_clock.py")
        session.ran("pytest", exit=1, output=FAILURE).ran("TZ=UTC pytest")
    history.later(days=2).session("Invoice storage").user("Let's use SQLite for the invoice store.").compacted()
    history.later(days=2).session("Invoice storage again").user(
        "Let's use Postgres instead of SQLite for the invoice store."
    )
    last = history.later(days=20).session("Cart totals").user("Add totals to the cart.")
    last.todos("Round the cart total", ("Sum the lines", "completed")).ran("npx tsc", exit=2, output=OPEN_FAILURE)
    return history


def hostile(history):
    """Markup and secrets in every field. It returns the secrets."""
    planted = [each for each in SECRETS if each.text.isascii() and "\n" not in each.text][::6]
    token = next(each for each in SECRETS if each.secret.startswith("ghp_"))
    history.directory = history.directory.with_name(f"[a](b) & {token.secret}")
    history.directory.mkdir()
    history.options(customContext=[f"{MARKUP} {token.secret}"])
    for number in range(3):
        session = history.session(f"{MARKUP[number * 25 :][:45]} {token.secret}")
        session.user(f"Never use {MARKUP} in the header.\n\n# Heading\n```\n\x1b[31m{token.secret}")
        for name in ("a", "b"):
            session.tool("edit", {"filePath": f"<img src=x onerror=alert(4)>|`{name}`/{token.secret}.py"})
        command = f"make test 'X=<b>|</b>`' TOKEN={token.secret}"
        session.ran(command, exit=1, output=f"error: {MARKUP} {token.secret}").todos(f"# {MARKUP} {token.secret}")
        session.said(f"- {MARKUP}")
    for each in planted:
        session.user(each.text).ran("make deploy", exit=1, output=f"error: refused\n{each.text}")
    return [token, *planted]
