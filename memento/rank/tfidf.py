"""TF-IDF as Polars expressions: scikit-learn gives the same numbers, but takes over a second to import."""

import polars as pl

from memento.text.terms import terms


def idf(documents: int | pl.Expr, holding: pl.Expr) -> pl.Expr:
    """The weight of a term that `holding` of the `documents` contain."""
    return ((documents + 1) / (holding + 1)).log() + 1


def vectors(texts: pl.Series) -> pl.DataFrame:
    """Rows of `doc`, `term` and `weight`: each text's unit vector, with sublinear term frequency."""
    counts = terms(texts).group_by("doc", "term", maintain_order=True).len()
    weighted = counts.with_columns(weight=(pl.col("len").log() + 1) * idf(len(texts), pl.len().over("term")))
    return weighted.select("doc", "term", pl.col("weight") / pl.col("weight").pow(2).sum().over("doc").sqrt())


def similarity(texts: pl.Series, query: str) -> pl.Series:
    """The cosine of each text with `query`, which counts as one more document."""
    weights = vectors(pl.concat([texts.cast(pl.String), pl.Series([query])]))
    asked = weights.filter(pl.col("doc") == len(texts)).select("term", asked="weight")
    products = weights.filter(pl.col("doc") < len(texts)).join(asked, on="term", maintain_order="left")
    # Rounded, so that the order of a parallel sum cannot break a tie differently from run to run.
    cosines = products.group_by("doc").agg(cosine=(pl.col("weight") * pl.col("asked")).sum().round(9))
    return pl.zeros(len(texts), eager=True).scatter(cosines["doc"], cosines["cosine"]).rename("similarity")
