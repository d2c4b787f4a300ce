"""The vector service: embeds chunks, stores them, and ranks them for a query."""
