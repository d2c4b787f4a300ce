"""Memory for OpenCode's agent, mined from OpenCode's own database."""
