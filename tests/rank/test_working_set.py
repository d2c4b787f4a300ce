import pytest

from memento.mine.commands import runs
from memento.project import Project
from memento.rank.working_set import working_set
from memento.schema import FINDINGS, KIND, Kind, records


def ranked(history, session=None, query=None, files=15, commands=10):
    past = history.project(session).history
    return working_set(past, runs(past.events), query, files, commands)


def files(history, *how, **more):
    return ranked(history, *how, **more).filter(KIND == Kind.FILE)["text"].to_list()


def commands(history, *how, **more):
    return ranked(history, *how, **more).filter(KIND == Kind.COMMAND)["text"].to_list()


@pytest.fixture
def shop(history):
    """Billing work a while ago, and styling work since."""
    history.session().user("Round the VAT on invoices per line").edited("app/tax.py").edited("app/ledger.py").ran(
        "pytest tests/money"
    )
    history.later(days=9).session().user("Make the navbar sticky").edited("web/top.css").ran("stylelint web")
    return history


def test_an_empty_history_and_one_of_only_talk_give_nothing(history):
    assert ranked(history).is_empty()
    history.session().user("hello").said("Hello.")
    assert ranked(history).is_empty()
    assert ranked(history).schema == FINDINGS


def test_a_finding_has_its_chance_and_its_latest_occurrence(any_history):
    (any_history.directory / "web").mkdir()
    any_history.session().user("tidy the cart").edited("cart.py").ran("make lint")
    today = any_history.session().user("go on").edited("cart.py").read("notes.md").ran("npm test", workdir="web")
    found = {finding.text: finding for finding in records(ranked(any_history))}
    assert list(found) == ["cart.py", "notes.md", "npm test", "make lint"]
    assert 1 > found["cart.py"].strength > found["notes.md"].strength > 0
    assert (found["cart.py"].sessions, found["cart.py"].session) == (2, today.id)
    assert (found["npm test"].paths, found["make lint"].paths) == (["web"], [])


def test_limits_hold_and_zero_turns_a_kind_off(shop):
    assert ranked(shop, files=1, commands=0)["text"].to_list() == ["web/top.css"]
    assert ranked(shop, files=0, commands=1)["text"].to_list() == ["stylelint web"]


def test_old_work_on_a_similar_task_beats_newer_work_on_another(shop):
    shop.session().user("VAT on invoices is off by a cent")
    assert files(shop)[-1] == "web/top.css"
    assert commands(shop)[0] == "pytest tests/money"


def test_a_query_replaces_the_sessions_task(shop):
    assert files(shop)[0] == "web/top.css"
    assert files(shop, query="VAT on invoices")[-1] == "web/top.css"


def test_a_file_that_the_prompt_names_comes_first_and_brings_its_companions(shop):
    shop.session().user("see @app/tax.py.")
    assert files(shop) == ["app/tax.py", "app/ledger.py", "web/top.css"]


def test_what_differs_in_a_template_decides(history):
    steps = "".join(f"Step {n}: follow GUIDE.md with care, and report what you have found.\n" for n in range(90))
    history.session().user(f"{steps}Topic: refunds").read("GUIDE.md").edited("a.py")
    history.session().user(f"{steps}Topic: avatars").read("GUIDE.md").edited("b.py")
    history.session().user(f"{steps}Topic: refunds again")
    assert files(history)[:2] == ["a.py", "b.py"]


@pytest.mark.parametrize(
    "mention",
    [
        lambda session: session.said("Next I will change q1.py."),
        lambda session: session.todos("Change q1.py", ("Change q2.py", "completed")),
        lambda session: session.ran("make check", exit=1, output="q1.py:3: error: bad type"),
    ],
    ids=["reply", "todo", "output"],
)
def test_a_mention_lifts_a_file(history, mention):
    session = history.session().user("look around").read("q1.py").read("q2.py").read("q3.py")
    assert files(history) == ["q3.py", "q2.py", "q1.py"]
    mention(session)
    assert files(history).index("q1.py") < files(history).index("q2.py")


def test_a_file_at_hand_lifts_its_test_and_the_command_that_runs_it(history):
    history.session().user("look").read("tests/test_basket.py").read("tests/test_search.py")
    history.session().user("check").ran("ruff check .").ran("pytest -k basket").ran("pytest -k search").ran("mypy .")
    history.session().user("go on").edited("basket.py")
    assert files(history) == ["basket.py", "tests/test_basket.py", "tests/test_search.py"]
    assert commands(history).index("pytest -k basket") < commands(history).index("pytest -k search")


def test_a_subagent_gets_its_own_files_first(history):
    parent = history.session().user("split the work")
    child = parent.subagent("Do your half").edited("mine.py")
    parent.edited("theirs.py")
    assert files(history, child) == ["mine.py", "theirs.py"]
    assert files(history, parent) == ["theirs.py", "mine.py"]


def test_an_unrelated_task_gets_a_short_list(history):
    earlier = history.session().user("build the warehouse importer")
    for n in range(12):
        earlier.edited(f"stock/part{n}.py").ran(f"pytest -k part{n}")
    assert (len(files(history, query="the importer drops rows")), len(commands(history))) == (12, 10)
    assert ranked(history, query="translate the privacy policy").height == 8


def test_folders_dependencies_and_files_only_seen_elsewhere_are_left_out(history):
    session = history.session(directory="/gone/shop").user("look")
    for path in ("src", ".github", ".github/ci.yml", "Makefile", "shot.png", "/etc/hosts.conf"):
        session.read(path)
    session.read("/home/a/.local/share/opencode/tool-output/tool_1").edited("node_modules/x/index.js")
    session.edited("/srv/other/app.ini")
    # The checkout is not on this machine, so only history can tell.
    past = Project.open(history.close(), session=session.id).history
    found = working_set(past, runs(past.events), None, 15, 10)["text"]
    assert sorted(found) == [".github/ci.yml", "/srv/other/app.ini", "Makefile"]


def test_a_file_that_the_checkout_no_longer_has_gives_up_its_place(history):
    history.session().user("go").edited("a.py").edited("b.py")
    history.session().user("go").edited("c.py")
    (history.directory / "c.py").unlink()
    assert files(history, files=2) == ["b.py", "a.py"]


def test_files_deleted_in_history_are_left_out_until_written_again(history):
    session = history.session().user("clean up")
    for path in ("a.py", "my b.py", "old/c.py", "web/d.py", "e.py", "back.py", "kept.py"):
        session.edited(path)
    session.patched("*** Delete File: a.py").ran("rm -rf 'my b.py' ./old/ back.py").ran("cd web && git rm d.py")
    session.ran("mv e.py kept.py").ran("rm kept.py", exit=1).ran("git rm --cached kept.py").wrote("back.py", "x")
    assert files(history) == ["back.py", "kept.py"]


def test_a_command_is_one_step_with_its_folder(history):
    (history.directory / "web").mkdir()
    history.session().user("go").ran("cd web && npm test 2>&1 | tail -5").ran("cd gone && make").ran("npm test")
    found = records(ranked(history))
    assert [(finding.text, finding.paths) for finding in found] == [("npm test", []), ("npm test", ["web"])]
    assert found[0].key != found[1].key


@pytest.mark.parametrize(
    "line",
    [
        "ls -la && git status",
        "git push",
        "python - <<'EOF'\nprint(1)\nEOF",
        "pytest " + "tests/unit/test_x.py " * 9,
        "API_TOKEN=hunter2hunter2hunter2 make smoke",
        "docker compose down -v",
        "rails db:drop",
        "terraform destroy",
        "npm publish",
        "bun add left-pad",
    ],
)
def test_a_command_that_should_not_be_run_again_is_left_out(history, line):
    history.session().user("go").ran(line).ran("make lint")
    assert commands(history) == ["make lint"]


def test_a_deployment_is_offered_once_it_is_a_habit(history):
    for _ in range(2):
        history.session().user("ship it").ran("make deploy")
    assert commands(history) == ["make deploy"]


def test_only_the_correction_of_a_failed_command_is_offered(history):
    session = history.session().user("go").ran("npm test", exit=127, output="npm: command not found").ran("ls")
    session.ran("bun test").ran("make check", exit=2).ran("TZ=UTC make check")
    assert sorted(commands(history)) == ["TZ=UTC make check", "bun test"]


def test_a_check_that_is_still_being_fixed_is_offered(history):
    history.session().user("go").ran("pytest", exit=1, output="1 failed").ran("pytest tests/test_a.py")
    assert sorted(commands(history)) == ["pytest", "pytest tests/test_a.py"]


def test_a_name_too_long_for_the_disk_is_just_left_out(history):
    history.session().user("go").edited("a.py").tool("read", {"filePath": f"{history.directory}/{'x' * 300}.py"})
    assert files(history) == ["a.py"]
