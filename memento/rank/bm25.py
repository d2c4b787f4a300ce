"""BM25 as Polars expressions. Lengths may be in any unit, so nothing but the query's terms has to be counted."""

import polars as pl

from memento.rank import tfidf

SATURATION = 1.2  # how soon repeats of a term stop counting; the customary value


def idf(documents: int | pl.Expr, holding: pl.Expr) -> pl.Expr:
    """TF-IDF's weight without its floor of 1: a term that every document holds counts for next to nothing."""
    return tfidf.idf(documents, holding - 0.5) - 1


def dilution(length: pl.Expr, penalty: float) -> pl.Expr:
    """What to divide a term's count by, given the lengths of all documents and a `penalty` from 0 to 1."""
    return 1 - penalty + penalty * length / length.mean()


def saturated(count: pl.Expr) -> pl.Expr:
    """1 for one occurrence in a document of average length, and never much over 2."""
    return count * (SATURATION + 1) / (count + SATURATION)
