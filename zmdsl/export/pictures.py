"""Drawings as PNG files, in a folder beside the file that uses them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from zmdsl.resources import TEMPLATES

PIXELS = 12
"""To one unit of the board."""


@dataclass(frozen=True)
class Drawing:
    kind: str
    """One of the language's words, never an author's: it goes into the file's name."""
    svg: str
    width: float
    height: float

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width * PIXELS), round(self.height * PIXELS)


class Pictures:
    """Hands out a path for each drawing, and then makes them all in one run of Typst."""

    def __init__(self, output: Path, backing: str | None = None) -> None:
        """With no colour for a `backing`, the pictures are clear round the drawing."""
        self._folder = output.parent / f"{output.stem}-pictures"
        self._backing = backing
        self._paths: dict[Drawing, Path] = {}

    def path(self, drawing: Drawing) -> Path:
        # Tabletop Simulator caches a picture by its name, so a new picture needs a new one.
        digest = hashlib.sha256(f"{self._backing}{drawing.svg}".encode()).hexdigest()[:10]
        name = f"{drawing.kind.replace(' ', '-')}-{digest}.png"
        return self._paths.setdefault(drawing, self._folder / name)

    def files(self) -> dict[Path, bytes]:
        import typst

        with TemporaryDirectory(prefix="zmdsl-") as root:
            for number, drawing in enumerate(self._paths):
                (Path(root) / f"{number}.svg").write_text(drawing.svg, encoding="utf-8")
            fonts = [str(TEMPLATES / "fonts")]
            compiler = typst.Compiler(root=root, font_paths=fonts, ignore_system_fonts=True)
            pages = compiler.compile(input="\n".join(self._pages()).encode(), format="png", ppi=72)
        assert pages is not None
        pictures = pages if isinstance(pages, list) else [pages]
        return dict(zip(self._paths.values(), pictures, strict=True))

    def _pages(self) -> Iterator[str]:
        fill = f'rgb("{self._backing}")' if self._backing else "none"
        for number, drawing in enumerate(self._paths):
            size = "width: {}pt, height: {}pt".format(*drawing.pixels)
            image = f'image("{number}.svg", {size}, fit: "stretch")'
            yield f"#page({size}, margin: 0pt, fill: {fill}, place({image}))"
