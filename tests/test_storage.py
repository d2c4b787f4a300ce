from pathlib import Path

import pytest

from memento.storage import write_atomically


@pytest.mark.parametrize(("refusals", "content"), [(2, "new"), (99, "old")])
def test_a_file_that_a_reader_holds_is_replaced_once_it_lets_go(tmp_path, monkeypatch, refusals, content):
    """As on Windows, which refuses to replace a file that is open."""
    file, replace, left = tmp_path / "notes.json", Path.replace, iter(range(refusals))
    file.write_text("old")

    def refusing(draft, target):
        if next(left, None) is not None:
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    if content == "old":
        with pytest.raises(PermissionError):
            write_atomically(file, b"new")
    else:
        write_atomically(file, b"new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.json", content)]
