"""The vector service's JSON protocol: routes, records and limits, for the client and the service alike.

The basic protocol is INDEX, QUERY and INDEXED. Every field and route beyond it is optional, so a client can talk to
any server of the basic protocol. A failure is a 4xx or 5xx whose body is a `Problem`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

INDEX = "/sessions/index"  # POST IndexRequest -> IndexReply
QUERY = "/sessions/query"  # POST QueryRequest -> QueryReply
INDEXED = "/sessions/indexed"  # GET [?project=] -> IndexedReply
DELETE = "/sessions/delete"  # POST DeleteRequest -> DeleteReply
RESET = "/sessions/reset"  # POST ResetRequest -> DeleteReply
HEALTH = "/health"  # GET [?project=] -> Health

DEFAULT_MODEL = "all-MiniLM-L6-v2"
DEFAULT_PORT = 8001
TOKEN_VARIABLE = "MEMENTO_VECTOR_TOKEN"

MAX_CHUNKS = 256  # in one request: seconds of embedding, which is all that a kill can waste
MAX_TEXT_CHARS = 8_000  # of a chunk or a query; the default model reads only the first 512 tokens
MAX_TITLE_CHARS = 1_000
MAX_NAME_CHARS = 200  # of an id, a project or a revision; three of them must fit in one PostgreSQL index entry
MAX_TOP_K = 200
MAX_DELETED_SESSIONS = 10_000
MAX_BODY_BYTES = 16_000_000  # holds MAX_CHUNKS of the longest texts in UTF-8
WITHOUT_NUL = r"^[^\x00]*$"  # PostgreSQL cannot store one

Source = Literal["message", "todo", "error", "decision", "file_change"]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_CHARS, pattern=WITHOUT_NUL)]
Project = Annotated[str, Meta(max_length=MAX_NAME_CHARS, pattern=WITHOUT_NUL)]
"""The owner of some sessions. Machines that share a service each use their own, so none can delete another's."""
Text = Annotated[str, Meta(min_length=1, max_length=MAX_TEXT_CHARS, pattern=WITHOUT_NUL)]


class Metadata(Struct, frozen=True):
    time_created: Annotated[int, Meta(ge=0, le=2**53)] = 0
    """Milliseconds since 1970."""
    title: Annotated[str, Meta(max_length=MAX_TITLE_CHARS, pattern=WITHOUT_NUL)] = ""


class Chunk(Struct, frozen=True, kw_only=True):
    chunk_id: Name
    """Unique within its session."""
    session_id: Name
    text: Text
    source: Source
    metadata: Metadata = field(default_factory=Metadata)
    embedding_model: Name | None = None


class IndexRequest(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Adds chunks to a session, or replaces those with the same ids. It is stored whole or not at all."""

    session_id: Name
    chunks: Annotated[list[Chunk], Meta(max_length=MAX_CHUNKS)]
    embedding_model: Name | None = None
    """Refused with 409 when it is not the service's model."""
    project: Project = ""
    revision: Name | None = None
    """Names the session's whole content. Once all of its chunks have arrived, the session's others are dropped."""
    total_chunks: Annotated[int, Meta(ge=0, le=2**31)] | None = None
    """How many chunks the revision has in all of its batches, which may come in any order. Default: just these."""


class IndexReply(Struct, frozen=True):
    status: str
    chunks_indexed: int
    chunks_embedded: int | None = None
    """Those that were new or changed."""
    revision: str | None = None
    """The request's revision, once the session is complete."""


class QueryRequest(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Asks for the nearest chunks. A filter that is left out matches everything."""

    query: Text
    session_id: Name | None = None
    source: Source | None = None
    embedding_model: Name | None = None
    top_k: Annotated[int, Meta(ge=1, le=MAX_TOP_K)]
    project: Project | None = None


class Result(Chunk, frozen=True, kw_only=True):
    score: float
    """Cosine similarity."""
    rank: int
    """From 1."""


class QueryReply(Struct, frozen=True):
    query: str
    total: int
    results: list[Result]


class IndexedReply(Struct, frozen=True):
    sessions: list[str]
    """Complete or not."""
    revisions: dict[str, str] | None = None
    """Of the complete sessions. None from a server that has only the basic protocol."""
    embedding_model: str = DEFAULT_MODEL
    """The model to name in requests."""


class DeleteRequest(Struct, frozen=True):
    project: Project
    sessions: Annotated[list[Name], Meta(max_length=MAX_DELETED_SESSIONS)]


class ResetRequest(Struct, frozen=True):
    """Forgets one project, with the model that it was embedded by."""

    project: Project


class DeleteReply(Struct, frozen=True):
    status: str
    sessions_deleted: int


class Health(Struct, frozen=True):
    status: Literal["ok", "stale"]
    """Stale: another model or dimension made the project's vectors, and requests about it get 409 until a RESET."""
    embedding_model: str
    dimension: int
    store: str
    sessions: int
    chunks: int
    detail: str | None = None
    """The cause and the cure, when stale."""


class Problem(Struct, frozen=True):
    detail: str
