"""Every option, with its default and meaning. The JSON Schema and the reference page are generated from here."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Category = Literal["Always", "Never", "Command", "Convention", "Boundary", "Anti-Pattern", "Testing"]


def _count(meaning: str) -> Meta:
    return Meta(ge=0, le=1_000_000, description=meaning)


def _says(meaning: str) -> Meta:
    return Meta(description=meaning)


class SeededSkill(Struct, frozen=True):
    """A skill that is given in the options."""

    category: Category
    content: Annotated[str, Meta(min_length=1, description="The instruction, as one sentence.")]
    trigger: Annotated[tuple[str, ...] | str, _says("Words of the tasks that it applies to.")] = ()


class Options(Struct, frozen=True, rename="camel"):
    """Options of memento, in session-context.json."""

    enabled: Annotated[bool, _says("Inject anything at all.")] = True
    inject_at_session_start: Annotated[bool, _says("Send a brief with a session's first request.")] = True
    min_sessions: Annotated[
        int,
        _count(
            "Earlier top-level sessions needed before they are mined for the block. The current session, your "
            "project rules, notes, skills and customContext are not held back."
        ),
    ] = 5
    max_context_tokens: Annotated[int, _count("Budget of the block, in tokens (UTF-8 bytes / 4).")] = 1500
    max_start_tokens: Annotated[int, _count("Budget of the brief, in tokens.")] = 600

    max_rules: Annotated[int, _count("Standing instructions shown.")] = 8
    enable_todos: Annotated[bool, _says("Show Outstanding TODOs.")] = True
    max_todos: Annotated[int, _count("TODOs shown, not counting the current session's own list.")] = 5
    enable_error_patterns: Annotated[bool, _says("Show Known Issues & Errors.")] = True
    max_errors: Annotated[int, _count("Issues shown.")] = 5
    enable_decisions: Annotated[bool, _says("Show Recent Decisions.")] = True
    max_decisions: Annotated[int, _count("Decisions shown.")] = 5
    max_files: Annotated[int, _count("Files in the Working Set.")] = 15
    max_commands: Annotated[int, _count("Commands in the Working Set.")] = 10
    enable_file_changes: Annotated[bool, _says("Show Recent File Changes.")] = True
    max_file_changes: Annotated[int, _count("Sessions whose file changes are shown.")] = 3
    search_limit: Annotated[int, _count("Earlier sessions listed.")] = 3
    max_patterns: Annotated[int, _count("Key patterns shown.")] = 12
    custom_context: Annotated[tuple[str, ...], _says("Lines for every block.")] = ()
    max_custom_context_lines: Annotated[int, _count("Lines of customContext shown; a cut is noted.")] = 20

    enable_skill_memory: Annotated[bool, _says("Propose skills at compaction, and inject them.")] = False
    auto_promote_skills: Annotated[bool, _says("Write skills that are ready into the instruction file.")] = False
    max_skills: Annotated[int, _count("Skills injected.")] = 5
    skill_confidence_threshold: Annotated[
        float, Meta(ge=0, le=1, description="The least score of a skill that is injected.")
    ] = 0.3
    max_reflection_candidates: Annotated[int, _count("New skills proposed in one session.")] = 3
    skills: Annotated[tuple[SeededSkill, ...], _says("Seeded skills: {category, content, trigger?}.")] = ()

    enable_vector_search: Annotated[bool, _says("Also rank by meaning, through a vector service.")] = False
    vector_search_url: Annotated[
        str,
        Meta(
            pattern=r"^https?://\S+$",
            description="The vector service. An address that is not loopback counts only in your own options file.",
        ),
    ] = "http://localhost:8001"

    db_path: Annotated[str | None, _says("OpenCode's database; ~ expands. By default, the one OpenCode uses.")] = None
    timeout_ms: Annotated[int, Meta(ge=1, le=600_000, description="The plugin's deadline for a block.")] = 5000
    template: Annotated[
        str | None, _says("Your own Jinja template for the block, run sandboxed. A project's must lie inside it.")
    ] = None
