"""Files that ship with memento but live outside the package in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
PLUGIN = _ROOT / ".opencode" / "plugins" / "memento.js"
DEMO = _ROOT / "fixtures" / "demo"
