"""Whether the vector service works for a project, and how far behind its history it is."""

from dataclasses import dataclass

from memento.project import Project
from memento.rank.vector_client import shown
from memento.text.display import clip
from memento.vectors.sync import connected, plan

MODEL_CHARS = 80


@dataclass(frozen=True)
class Status:
    url: str
    embedding_model: str
    basic: bool
    """It has only the three basic routes."""
    sessions: int
    to_send: int
    to_remove: int

    @property
    def is_behind(self) -> bool:
        return bool(self.to_send or self.to_remove)

    def __str__(self) -> str:
        return (
            f"The vector service at {self.url} ({self.embedding_model}) is up to date with "
            f"{self.sessions - self.to_send:,} of this project's {self.sessions:,} sessions"
            + f", and holds {self.to_remove:,} that are deleted" * bool(self.to_remove)
            + ("; run `memento vectors sync`." if self.is_behind else ".")
            + " It has only the basic routes, so it cannot forget a deleted session." * self.basic
        )


def status(project: Project) -> Status:
    """Raises what is wrong, when the service cannot rank."""
    with connected(project) as client:
        model = clip(client.indexed().embedding_model, MODEL_CHARS)
        client.query("status")  # listing sessions does not need the model
        work = plan(project, client)
        return Status(shown(client.url), model, client.is_basic, work.sessions, len(work.due), len(work.gone))
