"""What is known about programs: which words do not change a command, and what kind of work it does."""

from enum import StrEnum

import polars as pl


class Check(StrEnum):
    """What a command verifies."""

    TEST = "test"
    TYPES = "types"
    LINT = "lint"
    BUILD = "build"
    ANY = "any"  # a script such as `make check`, which may do all of these


def either(words: str) -> str:
    """A pattern for any of the space-separated patterns."""
    return f"(?:{'|'.join(words.split())})"


ASSIGNMENT = r"""[A-Za-z_][A-Za-z0-9_]*=(?:"[^"]*"|'[^']*'|\$\([^)]*\)|[^ "'$]|\$[^ (])*"""
# What may stand before the program without changing which program it is.
WRAPPERS = (
    ASSIGNMENT,
    either("time env sudo nice nohup exec cross-env xvfb-run rtk"),
    r"g?timeout(?: -[^ ]+)* [0-9.]+[smh]?",
    r"(?:npx|bunx|pnpx|uvx|bun x|(?:npm|pnpm|yarn|bundle) (?:exec|dlx))(?: -[^ ]*)*",
    r"(?:uv|poetry|pipenv|pdm|hatch|rye|pixi) run(?: --(?:with|extra|group|python) [^ ]+| -[^ ]*)*",
    r"(?:[^ ]*/)?(?:python[0-9.]*|py) -m",
)
PREFIX = rf"^(?:(?:{'|'.join(WRAPPERS)}) +)*(?:[^ ]*(?:venv|node_modules|vendor)/(?:\.?bin|Scripts)/|(?:\./)?bin/|\./)?"
ONLY_WATCHING = r"(?:time|g?timeout [^ ]+|(?:NO_COLOR|FORCE_COLOR|DEBUG|RUST_BACKTRACE|RUST_LOG)=[^ ]*) +"
# Flags that change how much is printed, or how soon a run stops, but not whether it passes.
VERBOSITY = (
    "-- -v -vv -vvv -q -qq -s -x -xvs -xv -xq -sv -vs -ra -rA --verbose --quiet --silent --no-color --color --colors "
    "--no-colors --pretty --no-header --nocapture --bail --no-coverage --stacktrace --info --console=plain "
    "--tb=short --tb=long --tb=line --tb=no --color=never --color=always --color=no --reporter=verbose --reporter=dot "
    "--reporter=basic --run --watch=false --watchAll=false --output-on-failure"
)
SPELLINGS = (
    r"^(npm|pnpm|yarn|bun) run(?:-script)?( )|^(python)3[0-9.]*( )|^(vitest) run( |$)|^(gradle|mvn)w( )"
    r"|^(?:ba|z)?sh (?:\./)?([^ ]+\.sh)"
)

# Programs that look, or shuffle files, and the shell's own words: their runs are not worth remembering.
LOOKING = either(
    "ls ll dir tree pwd cat bat head tail less more wc nl grep egrep fgrep rg ag ack find fd sed awk cut sort uniq tr "
    "jq yq diff cmp comm file stat du df which where whereis type command whoami id uname hostname date printenv env "
    "ps pgrep lsof ss netstat top free echo printf sleep wait true false test read tee xargs xxd od hexdump strings "
    "base64 md5 md5sum shasum sha[0-9]+sum realpath readlink basename dirname man history clear open xdg-open code "
    "cd pushd popd mkdir rmdir touch cp mv rm ln chmod chown tar zip unzip gzip gunzip mktemp kill pkill killall "
    "patch identify curl wget http ping dig nslookup nc perl export set unset source alias eval exit return"
    " trap local declare "
    r"for while until do done if then else elif fi case esac function break continue jobs disown gh \. : "
    "uptime pidof getent lscpu lsblk nproc dmesg journalctl nvidia-smi pg_isready host traceroute ifconfig ip sw_vers "
    "(?:Get|Set|Select|Test|Write|New|Remove)-[A-Za-z]+"
)
# This tool, whose output is history told again.
MEMENTO = r"^(?:pipx run |uv tool run |[^ ]*[/\\])?(?:opencode-)?memento(?:\.exe)?(?: |$)"
LOOK_AROUND = "|".join(
    (
        rf"^(?:{LOOKING}(?: |$)|[^A-Za-z0-9_./~]|[A-Za-z0-9_]+=|$)",
        MEMENTO,
        # Of git, only what meets other people's work can fail in a way that lasts; see SHARING.
        r"^git(?: |$)",
        r"^(?:docker|podman|kubectl|helm|systemctl)(?: compose|-compose)? (?:ps|logs|images|inspect|get|describe"
        r"|status|top|stats|events|cluster-info)",
        # Asking whether a service is up, or how something is set.
        r"^(?:systemctl|launchctl)(?: -[^ ]+)* (?:is-|list|show|cat|status|print)|^(?:service|brew services) .*status$",
        r"^(?:redis-cli|mysqladmin) (?:.* )?(?i-u:ping)$",
        r"^[^ ]+ (?:config (?:get|list|view)|services list|whoami)(?: |$)",
        r"^(?:npm|pnpm|ruby|php|docker|nginx)$",  # with the -v that the key drops
        r"^[^ ]+(?: pip)? (?:ls|list|show|view|info|why|outdated|freeze|version|help|env|search|tree|status)(?: |$)",
        r" (?:--help|-h|--version|-version|-V)$| --(?:collect-only|co|dry-run|list|listTests)(?: |$)",
        # Inline scripts, scratch files, and steps that need a variable of the script around them.
        r"^(?:python|node|bun|deno|tsx|ruby|php|bash|sh|zsh|pwsh)(?: --[^ ]+)* (?:-[lc]?[cepr]?|eval)(?: |$)",
        r"^(?:python|node|bash|sh)$|^(?:sqlite3|psql|mysql|redis-cli) .*(?i-u:select |pragma |\.schema|\.tables)",
        r"<<|\n|(?:^|^[^ ]+ )(?:/private)?/(?:tmp|var/folders)/|\$\{?[a-z0-9?]",
    )
)
SHARING = r"^git (?:push|pull|merge|rebase|cherry-pick|submodule)(?: |$)"

# Programs whose first plain word names a task.
RUNNERS = either(
    "npm pnpm yarn bun deno make gmake just task rake mix cargo go dotnet mvn gradle sbt swift flutter dart zig "
    "dbt composer turbo nx moon bazel rails artisan manage.py next vite astro ng tox nox mage docker cabal stack"
)
# A task or script that the project defines, as typed: it will be run again, unlike a command made up for the moment.
PROJECTS_OWN = (
    rf"^(?:(?:{'|'.join(WRAPPERS)}) +)*(?:"
    r"(?:g?make|just|(?:deno )?task|rake|mix|mage|rails|(?:npm|pnpm|yarn|bun|composer) (?:run|start))"
    r"(?: |$)|(?:pnpm|yarn) [a-z]+(?::[^ ]+)?$|\./|(?:ba|z)?sh [^ ]+\.sh|(?:python[0-9.]* manage\.py|php artisan) "
    r"|(?:(?:python[0-9.]*|node|tsx|bun|ruby|php) )?(?:\./)?(?:scripts?|bin|tools)/)"
)
# The words, of a program or a task, that tell its kind. The first that fits wins.
CHECK_WORDS = {
    Check.TEST: "tests? specs? e2e pytest unittest jest vitest mocha ava playwright cypress rspec phpunit pest ctest "
    "nextest bats coverage tox nox [a-z]+Test",
    Check.TYPES: "tsc tsgo vue-tsc svelte-check mypy pyright basedpyright ty type-?check check-types types phpstan",
    Check.LINT: "[a-z-]*lint ruff biome ultracite flake8 clippy vet staticcheck rubocop shellcheck prettier black "
    "fmt gofmt format analyze pre-commit",
    Check.BUILD: r"build compile package assemble gcc g\+\+ cc c\+\+ clang clang\+\+ rustc javac cmake "
    "ninja xcodebuild",
    Check.ANY: "check verify validate",
}
# What may come before the telling word: a container, an interpreter, a runner and its options.
BEFORE_CHECK = (
    r"^(?:docker[ -](?:compose )?(?:exec|run) (?:[^ ]+ )+?)?(?:(?:python|node|php|bash|sh) )?"
    rf"(?:{RUNNERS} (?:-[^ ]+ (?:[^ -][^ ]* )??|(?:run|task|clean|workspace [^ ]+) )*(?:[^ ]*[:_-])??"
    rf"|[^ ]*/(?:run[_-])?)?"
)
CHECK = (
    rf"{BEFORE_CHECK}{either(' '.join(CHECK_WORDS.values()))}(?:[:._A-Z-][^ ]*)?(?: (?:check|run|test|lint"
    rf"|format))?(?: |$)"
    r"|^g?make(?: -[^ ]+| all)*$"
)


def key(step: pl.Expr) -> pl.Expr:
    """The same for every way of typing one command."""
    words = step.str.replace(PREFIX, "").str.replace_all(r"""["']""", "").str.split(" ")
    kept = words.list.filter(~pl.element().is_in(["", *VERBOSITY.split()])).list.join(" ")
    return kept.str.replace(SPELLINGS, "$1$2$3$4$5$6$7$8$9")


def setting(step: pl.Expr) -> pl.Expr:
    """The variables and wrappers before the program, but for those that only watch it, and the interpreter."""
    return step.str.extract(rf"{PREFIX}(?:python[0-9.]* |(?:ba|z)?sh )?", 0).str.replace_all(ONLY_WATCHING, "")


def is_look_around(key: pl.Expr) -> pl.Expr:
    return key.str.contains(LOOK_AROUND) & ~key.str.contains(SHARING)


def is_projects_own(step: pl.Expr) -> pl.Expr:
    return step.str.contains(PROJECTS_OWN)


# `db:migrate:test` names the test database, and tests nothing.
PREPARES_DATA = r"^[^ ]+ (?:[a-z]+:)*(?:db|migrate|seed):"


def check(key: pl.Expr) -> pl.Expr:
    """The `Check` that a command is, or null."""
    named = pl.when(~key.str.contains(PREPARES_DATA)).then(key).str.extract(CHECK, 0)
    kinds = (
        pl.when(named.str.contains(rf"(?:^|[ /:_-]){either(words)}(?:[ :._A-Z-]|$)")).then(pl.lit(kind))
        for kind, words in CHECK_WORDS.items()
        if kind != Check.ANY
    )
    return pl.coalesce(*kinds, pl.when(named.is_not_null()).then(pl.lit(Check.ANY)))
