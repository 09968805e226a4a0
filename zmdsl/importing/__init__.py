"""Other tools' maps as the first draft of a mission."""

from zmdsl.importing import editor
from zmdsl.importing.draft import Draft, draft
from zmdsl.importing.editor import BadMapError

__all__ = ["BadMapError", "Draft", "from_editor"]


def from_editor(text: str) -> Draft:
    """`text` is the fantasy map editor's JSON. Raises `BadMapError` if it holds no map."""
    return draft(editor.read(text))
