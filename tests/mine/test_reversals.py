"""What the block shows after the user changes their mind, or says a thing twice."""

import pytest


def shown(history, session=None):
    block = history.block(session)
    return block.section("Standing Instructions") + block.section("Recent Decisions")


def told(history, *prompts):
    """The block after each prompt opened a session of its own."""
    for prompt in prompts:
        history.later(days=1)
        history.session().user(prompt).said("Done.")
    return shown(history)


@pytest.mark.parametrize(
    ("first", "then", "new"),
    [
        ("Use wkhtmltopdf for the PDF export.", "Undo that, go with WeasyPrint.", "WeasyPrint"),
        ("Use wkhtmltopdf to render invoices.", "Actually, use WeasyPrint instead.", "WeasyPrint"),
        (
            "Let's use JSON for the report.",
            "Drop JSON and go with CSV for the report, as Excel can't read JSON.",
            "CSV",
        ),
        ("Let's use Paperclip for uploads.", "Let's use Shrine for uploads.", "Shrine"),
        ("We'll use Mailgun for sending email.", "We decided to use Postmark for sending email.", "Postmark"),
        ("Let's go with Isar for local storage.", "Isar is unmaintained. Let's switch to Drift.", "Drift"),
        ("Let's store sessions in Redis.", "Change of plan: store sessions in Postgres.", "Postgres"),
        ("We'll use REST for the public API.", "We're switching from REST to GraphQL.", "GraphQL"),
        ("Let's use Mapbox for the map.", "mapbox got too expensive, go with Leaflet", "Leaflet"),
        ("Use Chart.js for the graphs.", "Replace Chart.js with ECharts.", "ECharts"),
        ("Always use Emotion for styling.", "From now on use Tailwind for styling.", "Tailwind"),
        ("Never use semicolons.", "We use semicolons now.", "We use"),
        ("キューは SQS でいきます。", "SQS はやめて Kafka にします。", "Kafka"),
        ("Always use tabs.", "Never use tabs.", "Never use tabs"),
        ("Always use tabs for indentation.", "Never use tabs, use spaces.", "Never use tabs"),
        ("Never use semicolons.", "Always use semicolons.", "Always use semicolons"),
        ("Always use single quotes.", "Always use double quotes.", "double"),
        ("Always squash commits before merging.", "Don't squash commits anymore.", "Don't squash"),
        ("Always add docstrings to functions.", "Stop adding docstrings.", "Stop adding"),
        ("Never use default exports.", "From now on, use default exports for pages.", "for pages"),
        ("Always indent with 2 spaces.", "From now on indent with 4 spaces.", "4 spaces"),
        ("Always use yarn.", "We moved to pnpm. Use pnpm from now on.", "pnpm"),
        ("Always write commit messages in German.", "From now on write commit messages in English.", "English"),
        ("escreva sempre os commits em português", "désormais, écris toujours les commits en anglais", "anglais"),
        ("以后文档都用中文写。", "从现在起文档统一用英文。", "英文"),
        ("Всегда используй табы.", "Никогда не используй табы.", "Никогда"),
        ("Usa siempre tabulaciones.", "Nunca uses tabulaciones.", "Nunca"),
        ("Sempre use ponto e vírgula.", "Nunca use ponto e vírgula.", "Nunca"),
        ("常にタブを使ってください。", "タブは絶対に使わないでください。", "使わないで"),
        ("总是使用制表符。", "永远不要使用制表符。", "永远不要"),
    ],
)
def test_the_newer_word_wins(history, first, then, new):
    assert first in told(history, first)
    after = told(history, then)
    assert first not in after
    assert new in after


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("Never push to main.", "You can push to main now."),
        ("Never push directly to main, open a PR.", "It's fine to push to main from now on."),
        ("Always prefix commits with the issue key.", "The issue key on commits is no longer required."),
        ("Always update the changelog.", "You don't need to update the changelog anymore."),
        ("Always run the linter before committing.", "Forget the rule about the linter."),
        ("Never edit the migrations.", "The rule about migrations no longer applies."),
        ("Always ask me before adding a package.", "you can stop asking me about packages, I trust you"),
        ("Let's keep the basket in a cookie.", "scrap the cookie idea"),
        ("Let's use Celery for the nightly jobs.", "We're not using Celery anymore."),
        ("Let's use Moq for the tests.", "Legal complained about Moq. Remove it."),
        ("Let's use Redis for the queue.", "Let's not use Redis after all."),
        ("Let's use Redis for the queue.", "Revert the Redis change."),
        ("Never use mocks in tests.", "Mocks are allowed now."),
        ("Let's go with Algolia for search.", "Algolia was a mistake."),
        ("Aktualisiere niemals den Treiber.", "Das Verbot für den Treiber gilt nicht mehr."),
        ("Nunca toques las migraciones.", "La regla de las migraciones ya no aplica."),
    ],
)
def test_what_is_taken_back_is_gone(history, first, then):
    assert first in told(history, first)
    after = told(history, then)
    assert first not in after
    assert then not in after or "not using" in then or "from now on" in then


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("Never push to main.", "You can push now."),
        ("Never push to main.", "You can push to main this once."),
        ("Never push to main.", "Never push to release branches."),
        ("Always use tabs in Makefiles.", "Always use spaces in Python files."),
        ("Always run the tests before committing.", "Always run the linter before committing."),
        ("Let's use Redis for the cache.", "Let's use Postgres for the orders."),
        ("Let's use Redis for the cache.", "Remove the debug print from the Redis client."),
        ("Let's use JSON for the export.", "Let's use YAML for the config."),
        ("Let's use Stripe for payments.", "Let's use Sentry for errors."),
        ("Always write comments in English.", "Always answer me in Spanish."),
        ("Never push to main.", "You can push to main for today."),
        ("Let's use Redis for the cache.", "The Redis client has a stray debug print in its loop. Remove it."),
        ("Let's use Postgres for the orders.", "Postgres is set up. Let's switch to Drizzle."),
        ("Let's use Mapbox for the map.", "Mapbox is in. Let's use Turf for the geometry."),
        ("Always run the tests before committing.", "Never commit without running the tests."),
        ("Always use Decimal for money.", "The discount field is no longer required."),
    ],
)
def test_other_words_leave_it_standing(history, first, then):
    assert first in told(history, first, then)


@pytest.mark.parametrize(
    ("first", "then", "word"),
    [
        ("Don't edit VERSION by hand, the release job writes it.", "Please don't edit VERSION by hand.", "VERSION"),
        ("Never use print.", "Never use print, it clutters the output.", "print"),
        ("use bun, not npm", "I told you, use bun instead of npm!", "bun"),
    ],
)
def test_a_rule_said_again_is_shown_once(history, first, then, word):
    assert told(history, first, then).count(word) == 1


def test_an_answer_that_is_later_changed_is_gone(history):
    history.session().user("set up backups").asked("How long should backups be kept?", "90 days")
    assert "90 days" in shown(history)
    assert "90 days" not in told(history, "90 days was too much. Let's keep backups for 14 days.")


@pytest.mark.parametrize(
    ("rule", "lift"),
    [
        ("Don't push until I say so.", "OK, you can push now."),
        ("don't push until I say so", "go ahead and push"),
        ("Do not commit anything until I tell you to.", "Alright, commit it."),
        ("Please hold off on deploying until I give the go-ahead.", "You may deploy now."),
        ("Don't touch the tests for now.", "You can touch the tests now."),
        ("do NOT use a subagent. fix the footer", "you can use a subagent now"),
    ],
)
def test_a_rule_for_the_session_lasts_until_it_is_lifted(history, rule, lift):
    session = history.session().user("fix the login").said("Done.").user(rule).compacted().user("go on").compacted()
    rule = rule.split(". ")[0]
    assert rule in shown(history, session)
    assert rule not in shown(history, history.session().user("fix the signup"))
    session.user(lift)
    assert rule not in shown(history, session)
