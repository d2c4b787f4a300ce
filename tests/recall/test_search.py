import json

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.search.score import composed_chat, ranks
from memento import recall
from memento.errors import MementoError
from memento.recall.matching import matches
from memento.recall.periods import period_in
from memento.recall.query import parse
from memento.recall.snippets import Mark, snippet
from memento.since import parse_since
from memento.text.terms import terms
from tests.support.history import DAY, START


def search(history, query, **how):
    return recall.search([history.project()], query, **how)


def marked(hit):
    return [hit.snippet[start:end] for start, end in hit.spans]


@pytest.mark.parametrize(
    ("said", "query", "marks"),
    [
        ("I added parseWebhookSignature.", "webhook signature", ["WebhookSignature"]),
        ("Set MAX_RETRY_COUNT in the HTTPClient.", "retries client", ["RETRY", "Client"]),
        ("We were studying the refunds.", "Why did we study a refund?", ["studying", "refunds"]),
        ("She bought the domain.", "buy", ["bought"]),
        ("Authentication is done.", "auth", ["Authentication"]),
        ("See src/billing/tax.py for it.", "billing/tax.py", ["billing/tax.py"]),
        ("Committed as 4815162342abc.", "4815162", ["4815162"]),
        ("我们决定把数据库迁移到新的服务器。", "数据库迁移", ["数据库迁移"]),
        ("ログイン画面を直しました。", "画面", ["画面"]),
        ("Мы исправили Миграции вчера.", "миграция", ["Миграции"]),
        ("L'élève a changé l'Écran.", "écran élève", ["élève", "Écran"]),
        ("Բարեւ աշխարհ", "աշխարհ", ["աշխարհ"]),
        ("Chain them with && here.", "&&", ["&&"]),
        ("To be or not to be.", "not to", ["To", "not", "to"]),
        ("The migration is slow.", "migartion", ["migration"]),
        ("The migration is slow.", "nigration", ["migration"]),
        ("Call refreshLedger first.", "ledgr", ["Ledger"]),
    ],
)
def test_a_reply_is_found_and_its_matches_are_marked(history, said, query, marks):
    history.session("A").user("Hello").said("Nothing much happened.")
    wanted = history.session("B").user("Hello").said(said)
    hit = search(history, query)[0]
    assert (hit.session, hit.kind, hit.snippet, marked(hit)) == (wanted.id, "reply", said, marks)


def test_a_word_that_occurs_is_never_taken_for_a_typo(history):
    history.session().said("The clock is wrong.").said("The block is fine.")
    assert [hit.snippet for hit in search(history, "clock")] == ["The clock is wrong."]


def test_an_absent_short_word_in_a_question_is_not_swapped_for_another(history):
    history.session().said("Anna cooked.").said("I wish it were sunny.")
    assert [hit.snippet for hit in search(history, "Which dish has Anna cooked?")] == ["Anna cooked."]


def test_a_quoted_phrase_is_required_in_whole_words(history):
    history.session().said("The pool of connection objects.").said("A connection pooling guide.")
    history.session().said("The Connection\npool is full.")
    assert [hit.snippet for hit in search(history, '"connection pool" objects')] == ["The Connection pool is full."]


def test_a_name_typed_in_full_beats_its_words(history):
    history.session().said("Load the user profile.")
    exact = history.session().said("After a long look at the page I think that the fault lies in loadUserProfile.")
    assert search(history, "loadUserProfile")[0].session == exact.id


def test_words_side_by_side_beat_the_same_words_apart(history):
    near = history.session().said("The rate limit went up and then the old team set a new one.")
    history.session().said("The rate went up and then the old team set a new one limit.")
    assert search(history, "rate limit")[0].session == near.id


def test_the_turn_before_lends_its_words(history):
    together = history.session().said("Right.").user("Which port?").said("Staging it is.")
    history.session().user("Which port?!").said("Right.").said("Staging it is!")
    assert search(history, "staging port")[0].session == together.id


@pytest.mark.parametrize("when", ["in February", "on 22 Feb 2026", "on February 21st", "2026-02-22"])
def test_a_date_in_the_question_prefers_that_time(history, when):
    february = history.session().said("We released the first version of the shop.")
    history.later(days=90).session().said("We released again.")
    assert search(history, f"what did we release {when}?")[0].session == february.id
    assert search(history, "what did we release?")[0].session != february.id


@pytest.mark.parametrize("text", ["this may fail", "march on", "a buffer of 2048 bytes", "2026-13-01"])
def test_not_every_month_name_or_number_is_a_date(text):
    assert period_in(text) is None


def test_a_failure_is_found_by_its_output_and_marked_once_solved(any_history):
    output = "collecting\n" * 60 + "zone Atlantis is unknown\nE   KeyError: 'tz'"
    any_history.session().ran("pytest", exit=1, output=output).edited("clock.py").ran("pytest")
    (failure,) = search(any_history, "atlantis")
    assert (failure.kind, failure.status, marked(failure)) == ("failure", "solved", ["Atlantis"])
    assert failure.snippet.startswith("pytest failed: …")
    (error,) = search(any_history, "KeyError")
    assert (error.kind, error.status) == ("error", "solved")
    assert "clock.py" in error.snippet


def test_a_finding_does_not_hide_a_message_that_matches_other_words(history):
    history.session().user("The carousel flickers.\nNever commit to main in this project.")
    assert sorted(hit.kind for hit in search(history, "carousel main")) == ["prompt", "rule"]
    assert [hit.kind for hit in search(history, "main")] == ["rule"]


def test_a_superseded_rule_says_so_and_its_prompt_does_not_pass_as_current(history):
    history.session().user("Always use npm in this project.")
    history.session().user("From now on always use pnpm in this project.")
    assert [(hit.kind, hit.status) for hit in search(history, '"npm"')] == [("rule", "superseded")]


def test_a_changed_file_leads_to_its_session(history):
    session = history.session().user("Go").edited("src/cart/total.py")
    (hit,) = search(history, "cart/total.py")
    assert (hit.kind, hit.ref) == ("change", session.id)


def test_repeats_are_shown_once_and_one_session_does_not_fill_the_list(history):
    busy = history.session()
    for _ in range(50):
        busy.ran("make deploy")
    for text in ("went well", "needs a token", "is slow on Fridays", "has two stages", "can be undone"):
        busy.said(f"The deploy {text}.")
    others = [
        history.session().said(text) for text in ("Nobody may deploy at night.", "A deploy broke the search page.")
    ]
    hits = search(history, "deploy")
    assert {hit.session for hit in hits[:3]} == {busy.id, *(other.id for other in others)}
    assert [hit.snippet for hit in hits].count("make deploy") == 1
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)


def test_a_template_with_another_argument_goes_to_the_end(history):
    for number in range(8):
        history.session().said(f"Review the invoice module, invoice by invoice, and report on ticket {number}.")
    other = history.session().said("Long ago, and after much thought about rounding, we split the invoice in two.")
    assert search(history, "invoice", limit=2)[1].session == other.id


def test_filters(history):
    history.session().user("Old question on caching").said("Old answer on caching")
    history.later(days=30).session().user("New question on caching").ran("grep caching .")
    assert {hit.kind for hit in search(history, "caching", kinds=["replies", "command"])} == {"reply", "command"}
    assert [hit.snippet for hit in search(history, "caching", kinds=["prompt"], since="2w")] == [
        "New question on caching"
    ]
    assert len(search(history, "caching", since="2026-03")) == len(search(history, "caching", limit=2)) == 2


def test_since_counts_from_the_newest_event():
    assert parse_since("3m", START) == START - 90 * DAY
    assert parse_since("2026-02-22T09:00", 0) == parse_since("2026-02-22T10:00+01:00", 0) == START


def test_a_regex_finds_the_newest_first(history):
    history.session().said("é: saw E1001 today")
    history.session().said("é: saw E2002 today").said("a" * 5000 + "!")
    assert [marked(hit) for hit in search(history, r"E\d{4}", regex=True)] == [["E2002"], ["E1001"]]
    assert search(history, "(a+)+$", regex=True) == []
    assert search(history, "x*", regex=True)


@pytest.mark.parametrize(
    ("query", "how", "complaint"),
    [
        (" ", {}, "empty"),
        ('""', {}, "empty"),
        ("x" * 5000, {}, "shorten"),
        ("(", {"regex": True}, "Bad regex: unclosed group"),
        ("a(?=b)", {"regex": True}, "look-around"),
        (r"(\w{900}){900}", {"regex": True}, "Bad regex"),
        ("x", {"kinds": ["poem"]}, "no kind 'poem'; choose from prompt"),
        ("x", {"since": "2026-02-30"}, "--since"),
        ("x", {"limit": 0}, "limit"),
    ],
    ids=range(9),
)
def test_bad_input_is_refused_in_one_line(history, query, how, complaint):
    with pytest.raises(MementoError, match=complaint) as raised:
        search(history, query, **how)
    assert "\n" not in str(raised.value)


def test_any_query_gives_well_formed_hits(history):
    history.session("İstanbul ß").user("ǅ ſ 数据 Ünï_code x2y $1 a.b").ran("ls", exit=2, output="é\n" * 300 + "a")
    project = history.project()

    @settings(max_examples=60)
    @given(st.text("aAbé2İßǅſ×ÿ数ЖΣς😀_.$\\\"'-( \n\x00", min_size=1, max_size=12))
    def check(text):
        for hit in recall.search([project], f"{text} a"):
            edges = [edge for span in hit.spans for edge in span]
            assert edges == sorted(set(edges))
            assert all(0 <= edge <= len(hit.snippet) for edge in edges)

    check()


NAMES = ["cache", "Cache", "CACHE", "caches", "Caching", "HTTP", "http", "to", "x", "2", "_", " ", ".", "é", "数"]


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(NAMES), max_size=8).map("".join), min_size=1, max_size=20))
def test_matching_by_prefix_agrees_with_tokenizing_everything(texts):
    texts = pl.Series(texts)
    found = matches(texts, parse("cache http").terms).filter(fit=1.0)
    expected = terms(texts).filter(pl.col("term").is_in(["cach", "http"]))
    assert sorted(found["doc"]) == sorted(expected["doc"])


def test_a_snippet_is_the_stretch_with_the_most_terms():
    text = "alpha " + "é " * 400 + "alpha beta" + " é" * 400
    at = text.index("alpha beta")
    shown = snippet(text, [Mark(0, 5, 0, 1.0), Mark(at, at + 5, 0, 1.0), Mark(at + 6, at + 10, 1, 1.0)])
    assert [shown.line[start:end] for start, end in shown.spans()] == ["alpha", "beta"]
    assert shown.line[0] == shown.line[-1] == "…"


def test_passages_keep_their_ids_as_history_grows(history):
    session = history.session().user("Never commit to main.").ran("make", exit=2, output="error: no rule")
    before = recall.passages(history.project())
    session.said("Done.")
    after = recall.passages(history.project())
    assert after.schema == recall.PASSAGES
    assert after["id"].is_unique().all()
    assert set(before.select("id", "text").rows()) < set(after.select("id", "text").rows())


def test_questions_about_a_chat_lead_to_its_sessions(tmp_path):
    places = list(ranks(*composed_chat(tmp_path)))
    assert places.count(1) >= 0.7 * len(places)
    assert places.count(None) <= 0.1 * len(places)


def test_the_command_prints_json_and_text(history):
    session = history.session("Taxes").user("Round the VAT per line")
    (hit,) = json.loads(history.run("search", "vat", "rounding", "--json").stdout)
    assert {"session", "ref", "kind", "title", "time", "snippet", "score"} <= hit.keys()
    assert (hit["session"], hit["title"], hit["time"]) == (session.id, "Taxes", history.now)
    printed = history.run("search", "vat").stdout
    assert f'prompt  {hit["ref"]}  2026-02-22  "Taxes"\n  > Round the VAT per line\n' in printed
    nothing = history.run("search", "zebra", "--json")
    assert (nothing.exit_code, nothing.stdout) == (0, "[]\n")
    assert all(kind in history.run("search", "--help").stdout for kind in recall.KINDS)


def test_matches_are_highlighted_on_request(history):
    history.session().said("Round the VAT")
    assert "> Round the <VAT>" in recall.render_hits(search(history, "vat"), highlight="<{}>".format)


def test_another_project_is_searched_only_on_request_and_its_hit_says_how_to_open_it(history, tmp_path):
    history.session().user("Hello")
    history.session(directory=tmp_path / "blog").user("The feed lacks dates")
    assert history.run("search", "feed").stdout == ""
    (hit,) = json.loads(history.run("search", "feed", "--all-projects", "--json").stdout)
    assert f"memento show {hit['ref']} --project " in history.run("search", "feed", "--all-projects").stdout
    assert "The feed lacks dates" in history.run("show", hit["ref"], "--project", hit["project"]).stdout


def test_all_projects_includes_the_notes_of_one_without_sessions(history):
    history.run("notes", "add", "Staging resets at midnight")
    assert "midnight" in history.run("search", "staging", "--all-projects").stdout


def test_notes_and_skills_are_searched_and_opened_without_a_database(history):
    history.run("notes", "add", "Staging resets at midnight", "--tag", "ops")
    history.run("skills", "add", "Seed staging before a demo")
    history.db.unlink()
    hits = json.loads(history.run("search", "staging", "--json").stdout)
    assert sorted(hit["kind"] for hit in hits) == ["note", "skill"]
    assert all("taging" in history.run("show", hit["ref"]).stdout for hit in hits)
    assert "midnight" in history.run("search", "ops").stdout
    for failed in (history.run("search", "zebra"), history.run("show")):
        assert failed.exit_code == 1
        assert "no database" in failed.stderr
