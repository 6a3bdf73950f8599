import json
import sys

import pytest

from seatrial.cli import main


@pytest.fixture
def compare(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that is no project. It gives the last candidate's JSON, or the error."""
    monkeypatch.chdir(tmp_path)

    def run(*words, code=0):
        monkeypatch.setattr(sys, "argv", ["seatrial", "compare", *map(str, words), "--json"])
        with pytest.raises(SystemExit) as ended:
            sys.exit(main())
        printed = json.loads(capsys.readouterr().out)
        assert ended.value.code == code, printed
        return printed["error"] if code == 2 else list(printed["compare"].values())[-1]

    return run


@pytest.fixture
def save(tmp_path):
    def write(name, rows):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        text = rows if isinstance(rows, str | bytes) else "".join(json.dumps(row) + "\n" for row in rows)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    return write
