"""The only code that knows OpenCode's tables. It turns one project's rows into the events frame."""
