"""What can go wrong between a sound mission and its sheet."""

from zmdsl.diagnostics import Code

MISSING_GLYPH = Code(
    "missing-glyph",
    "error",
    "The mission's text has a character that none of the sheet's fonts can print. They cover "
    "Latin, Greek and Cyrillic. For anything else, put a .ttf or .otf font that has the "
    "character in a folder, and name that folder with `--fonts`.",
)
BAD_PICTURE = Code(
    "bad-picture",
    "error",
    "A tile's picture in the `--art` folder cannot be read. It must be a whole PNG, JPEG or "
    "WebP file in RGB colours, named after its tile, such as `16R.png` or `10-V.jpg`.",
)
BAD_TEMPLATE = Code(
    "bad-template",
    "error",
    "A file in the `--templates` folder has a mistake. Each file there takes the place of the "
    "built-in one of the same name, so removing it brings back the usual sheet.",
)
MISSING_FOLDER = Code(
    "missing-folder",
    "error",
    "`--art`, `--fonts` and `--templates` each name a folder, which must exist.",
)
UNKNOWN_LANGUAGE = Code(
    "unknown-language",
    "error",
    "`--lang` names a language that has no message file. To add one, translate `lang/en.toml` "
    "and put it in the `--templates` folder, as `lang/de.toml` for German.",
)
