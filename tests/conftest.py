import pytest
from typer.testing import CliRunner

from zmdsl.cli.app import application


def pytest_addoption(parser):
    parser.addoption("--update", action="store_true", help="rewrite snapshots and generated docs")


@pytest.fixture
def snapshot(request):
    """Holds a text against a file, or rewrites the file under `--update`."""

    def compare(file, text):
        if request.config.getoption("--update"):
            file.write_text(text, encoding="utf-8", newline="\n")
        assert text == file.read_text(encoding="utf-8"), "if this is meant: pytest --update"

    return compare


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Calls the command line, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        return CliRunner().invoke(application(), list(map(str, arguments)), catch_exceptions=False)

    return call
