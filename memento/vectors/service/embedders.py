"""Text to vectors: on this machine, or through an OpenAI-compatible endpoint."""

import math
import os
from collections.abc import Sequence
from itertools import chain
from typing import Protocol
from urllib.parse import urlsplit

import msgspec
import requests

from memento.errors import MementoError
from memento.loopback import is_loopback
from memento.storage import xdg_home
from memento.vector_protocol import DEFAULT_MODEL
from memento.vectors.service.failures import EmbedderFailed, first_line

KEY_VARIABLE = "MEMENTO_EMBEDDING_API_KEY"
DEFAULT_MODEL_REPOSITORY = "Xenova/all-MiniLM-L6-v2"  # its ONNX export on Hugging Face
DEFAULT_MODEL_DIMENSION = 384
LOCAL_BATCH = 8  # larger is no quicker on a CPU, and takes more memory
ENDPOINT_BATCH = 32  # the lowest default limit among common servers
ENDPOINT_SECONDS = (5, 120)  # to connect, and to answer: a local server may have to load its model first

Vector = list[float]


class Embedder(Protocol):
    model: str

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        """One vector for each text, in order. Several threads may call this at once."""


class LocalEmbedder:
    """A model that fastembed runs on ONNX. It is downloaded once."""

    def __init__(self, model: str) -> None:
        from fastembed import TextEmbedding
        from fastembed.common.model_description import ModelSource, PoolingType

        self.model = model
        name = DEFAULT_MODEL_REPOSITORY if model == DEFAULT_MODEL else model
        if DEFAULT_MODEL_REPOSITORY not in (known["model"] for known in TextEmbedding.list_supported_models()):
            TextEmbedding.add_custom_model(
                DEFAULT_MODEL_REPOSITORY,
                pooling=PoolingType.MEAN,
                normalization=True,
                sources=ModelSource(hf=DEFAULT_MODEL_REPOSITORY),
                dim=DEFAULT_MODEL_DIMENSION,
            )
        cache = xdg_home("XDG_CACHE_HOME", ".cache") / "memento" / "models"
        # ONNX's threads spin after each run, so it gets half the cores: the rest are for the store's scan and the user.
        threads = max(1, (os.cpu_count() or 1) // 2)
        try:
            self._onnx = TextEmbedding(name, cache_dir=str(cache), threads=threads)
        except Exception as error:  # the hub, the tokenizer and ONNX share no base class
            raise MementoError(
                f"Cannot load the model {model} into {cache} ({first_line(error)}); "
                "check --model and your connection to Hugging Face, or use --embeddings-url."
            ) from error

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        by_length = sorted(set(texts), key=len)  # a batch is padded to its longest text
        vectors = dict(zip(by_length, self._onnx.embed(by_length, batch_size=LOCAL_BATCH), strict=True))
        return [vectors[text].tolist() for text in texts]


class _Embedding(msgspec.Struct):
    embedding: Vector
    index: int = 0


class _Embeddings(msgspec.Struct):
    data: list[_Embedding]


class EndpointEmbedder:
    """A model behind `POST {url}/embeddings`. Messages quote neither the URL nor a reply: either may hold the key."""

    def __init__(self, model: str, url: str, key: str | None) -> None:
        try:
            address = urlsplit(url)
        except ValueError:
            address = urlsplit("")
        if address.scheme not in ("http", "https") or not address.hostname:
            raise MementoError("--embeddings-url is not an HTTP address; give one like http://localhost:11434/v1.")
        self.model = model
        path = address.path.rstrip("/").removesuffix("/embeddings")
        self._url = address._replace(path=f"{path}/embeddings").geturl()
        self._is_local = is_loopback(address.hostname)
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        with requests.Session() as session:
            session.trust_env = not self._is_local  # text meant for this machine must not go through a proxy
            batches = (texts[start : start + ENDPOINT_BATCH] for start in range(0, len(texts), ENDPOINT_BATCH))
            return list(chain.from_iterable(self._ask(session, batch) for batch in batches))

    def _ask(self, session: requests.Session, texts: Sequence[str]) -> list[Vector]:
        body = {"model": self.model, "input": list(texts)}
        try:
            reply = session.post(
                self._url, json=body, headers=self._headers, timeout=ENDPOINT_SECONDS, allow_redirects=False
            )
        except requests.RequestException as error:
            raise _failed(f"did not answer ({type(error).__name__})") from None
        if reply.status_code != 200:
            raise _failed(f"answered {reply.status_code}")
        try:
            data = msgspec.json.decode(reply.content, type=_Embeddings).data
        except (msgspec.DecodeError, UnicodeError):
            raise _failed("answered with something other than embeddings") from None
        # A vector without a direction has no cosine, and would spoil the order of every query.
        if len(data) != len(texts) or not all(1e-15 < math.hypot(*item.embedding) < 1e15 for item in data):
            raise _failed("did not give a usable vector for each text")
        return [item.embedding for item in sorted(data, key=lambda item: item.index)]


def _failed(cause: str) -> EmbedderFailed:
    return EmbedderFailed(f"The embeddings endpoint {cause}; check --embeddings-url, --model and {KEY_VARIABLE}.")
