"""What each request does, whichever the embedder and the store."""

from collections.abc import Sequence

import msgspec

from memento import vector_protocol as protocol
from memento.vector_protocol import Chunk
from memento.vectors.service.embedders import Embedder
from memento.vectors.service.failures import Malformed, ModelChanged
from memento.vectors.service.store import Run, Store

REBUILD = "run `memento vectors sync --rebuild`"


class Index:
    def __init__(self, embedder: Embedder, store: Store) -> None:
        self._embedder = embedder
        self._store = store
        self.model = embedder.model
        self.dimension = len(embedder.embed(["dimension"])[0])

    def add(self, request: protocol.IndexRequest) -> protocol.IndexReply:
        self._check_named_models(request.embedding_model, *(chunk.embedding_model for chunk in request.chunks))
        _check_batch(request)
        project, session, chunks = request.project, request.session_id, request.chunks
        with self._store.transaction() as run:
            self._check_stored_model(run, project)
            stored = dict(run("texts", project, session, [chunk.chunk_id for chunk in chunks]))
        kept = [chunk for chunk in chunks if stored.get(chunk.chunk_id) == chunk.text]
        new = [chunk for chunk in chunks if stored.get(chunk.chunk_id) != chunk.text]
        vectors = self._embed([chunk.text for chunk in new])

        with self._store.transaction(write=True) as run:
            self._check_stored_model(run, project)  # another service may have written meanwhile
            if kept:
                run("keep_chunks", project, session, request.revision, *_columns(kept))
            if new:
                run("delete_chunks", project, session, [chunk.chunk_id for chunk in new])
                run("insert_chunks", project, session, request.revision, *_columns(new), vectors)
            revision = _complete(run, request)
            run("delete_sessions", project, [session])
            run("insert_session", project, session, revision, self.model, self.dimension)
        return protocol.IndexReply("ok", len(chunks), len(new), revision)

    def query(self, request: protocol.QueryRequest) -> protocol.QueryReply:
        self._check_named_models(request.embedding_model)
        [vector] = self._embed([request.query])
        with self._store.transaction() as run:
            self._check_stored_model(run, request.project)
            rows = run("nearest", vector, request.project, request.session_id, request.source, request.top_k)
        results = [
            protocol.Result(
                chunk_id=chunk_id,
                session_id=session_id,
                text=text,
                source=source,
                metadata=protocol.Metadata(time_created, title),
                embedding_model=self.model,
                score=1 - distance,
                rank=rank,
            )
            for rank, (session_id, chunk_id, text, source, time_created, title, distance) in enumerate(rows, 1)
        ]
        return protocol.QueryReply(request.query, len(results), results)

    def sessions(self, project: str | None) -> protocol.IndexedReply:
        with self._store.transaction() as run:
            self._check_stored_model(run, project)  # or a sync would find nothing to do
            revisions = dict(run("sessions", project))
        complete = {session: revision for session, revision in revisions.items() if revision is not None}
        return protocol.IndexedReply(list(revisions), complete, self.model)

    def delete(self, project: str, sessions: list[str] | None) -> protocol.DeleteReply:
        """Forget some of a project's sessions, or all of them for None."""
        with self._store.transaction(write=True) as run:
            run("delete_sessions_chunks", project, sessions)
            deleted = run("delete_sessions", project, sessions)
        return protocol.DeleteReply("ok", len(deleted))

    def health(self, project: str | None) -> protocol.Health:
        with self._store.transaction() as run:
            [(sessions, chunks)] = run("counts", project)
            stale = self._why_stale(run, project)
        return protocol.Health(
            "stale" if stale else "ok", self.model, self.dimension, self._store.kind, sessions, chunks, stale
        )

    def _embed(self, texts: Sequence[str]) -> list[str]:
        """Vectors as `[0.1,0.2]`, which both databases parse."""
        vectors = self._embedder.embed(texts)
        if any(len(vector) != self.dimension for vector in vectors):
            raise ModelChanged(
                f"{self.model} no longer gives {self.dimension} dimensions; restart the service, then {REBUILD}."
            )
        return [msgspec.json.encode(vector).decode() for vector in vectors]

    def _check_named_models(self, *models: str | None) -> None:
        for model in models:
            if model not in (None, self.model):
                raise ModelChanged(
                    f"The request names the model {model!r}, but this service embeds with {self.model!r}; "
                    "name that, or restart the service with --model."
                )

    def _check_stored_model(self, run: Run, project: str | None) -> None:
        if stale := self._why_stale(run, project):
            raise ModelChanged(stale)

    def _why_stale(self, run: Run, project: str | None) -> str | None:
        for owner, model, dimension in run("other_model", project, self.model, self.dimension):
            return (
                f"Project {owner!r} was indexed with {model} ({dimension} dimensions), but the service now embeds "
                f"with {self.model} ({self.dimension}); {REBUILD} in that project."
            )
        return None


def _check_batch(request: protocol.IndexRequest) -> None:
    if any(chunk.session_id != request.session_id for chunk in request.chunks):
        raise Malformed("A chunk's session_id is not the request's; send one session in each request.")
    if len({chunk.chunk_id for chunk in request.chunks}) < len(request.chunks):
        raise Malformed("Two chunks have the same chunk_id; give each its own.")
    if request.total_chunks is not None and (request.revision is None or request.total_chunks < len(request.chunks)):
        raise Malformed("total_chunks needs a revision, and must count the chunks of all of its batches.")


def _complete(run: Run, request: protocol.IndexRequest) -> str | None:
    """The request's revision if all of its chunks are now stored, in which case the session's others are dropped.

    Counting them, rather than trusting a batch to be the last, holds when batches are lost, repeated or reordered.
    """
    if request.revision is None:
        return None
    revision = (request.project, request.session_id, request.revision)
    [(arrived,)] = run("count_revision", *revision)
    if arrived < (request.total_chunks or len(request.chunks)):
        return None
    run("drop_other_revisions", *revision)
    return request.revision


def _columns(chunks: Sequence[Chunk]) -> list[list[str | int]]:
    rows = ((c.chunk_id, c.source, c.metadata.time_created, c.metadata.title, c.text) for c in chunks)
    return [list(column) for column in zip(*rows, strict=True)]
