"""Finds the author's own pictures of the tiles."""

import base64
from pathlib import Path

from zmdsl.diagnostics import Span
from zmdsl.mission.model import Mission
from zmdsl.sheet import typeset
from zmdsl.sheet.errors import BAD_PICTURE

_ENDINGS = (".png", ".jpg", ".jpeg", ".webp")
_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"RIFF": "webp"}


def pictures(mission: Mission, folder: Path | None) -> dict[str, str]:
    """A data URL for each of the mission's tiles that has a picture, by the tile's id."""
    files = sorted(folder.iterdir(), reverse=True) if folder else []
    by_id = {f.stem.replace("-", "").upper(): f for f in files if f.suffix.lower() in _ENDINGS}
    ids = dict.fromkeys(tile.id for tile in mission.board.tiles)
    return {id: _data_url(by_id[id], mission.spans["map"]) for id in ids if id in by_id}


def _data_url(file: Path, span: Span) -> str:
    try:
        data = file.read_bytes()
    except OSError as error:
        message = f'The picture "{file.name}" cannot be read: {error.strerror}.'
        raise BAD_PICTURE.problem(span, message, "Check that you may open it.") from None
    # By its content, because a renamed JPEG is still a JPEG.
    kind = next((kind for mark, kind in _SIGNATURES.items() if data.startswith(mark)), None)
    if not kind or not typeset.can_embed(data):
        message = f'"{file.name}" is damaged, is not a picture, or is in CMYK colours.'
        help = "Save it again as an RGB PNG or JPEG, or move it away to get the plan instead."
        raise BAD_PICTURE.problem(span, message, help)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
