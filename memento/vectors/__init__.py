"""Semantic ranking: the client, and the service that it talks to."""
