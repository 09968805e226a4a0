"""The `preview` command."""

from zmdsl.cli.common import File


def preview(file: File) -> None:
    """Open a page that shows the mission and follows every save."""
