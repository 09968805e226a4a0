"""From missions to the bytes of each format."""

import base64
import statistics
from collections.abc import Sequence

from zmdsl.diagnostics import Span
from zmdsl.mission.model import Mission
from zmdsl.mission.read_campaign import Campaign
from zmdsl.resources import TEMPLATES
from zmdsl.sheet import SheetOptions, typeset
from zmdsl.sheet.art import pictures
from zmdsl.sheet.content import Sheet, sheet_of
from zmdsl.sheet.drawing import svg
from zmdsl.sheet.errors import MISSING_FOLDER
from zmdsl.sheet.glyphs import missing_glyph
from zmdsl.sheet.library import Library
from zmdsl.sheet.prose.text import one_line, paragraphs
from zmdsl.sheet.templating import fill
from zmdsl.sheet.words import Words

_WEB_FONTS = {"Oswald": "Oswald-Medium.ttf", "Black Ops One": "BlackOpsOne-Regular.ttf"}


def write(
    missions: Sequence[Mission], format: str, options: SheetOptions, campaign: Campaign | None
) -> bytes:
    library = Library(options.templates, missions[0].spans["title"])
    _check_folders(options, library.span)
    sheets = [sheet_of(m, options, library, pictures(m, options.art)) for m in missions]
    if format == "svg":
        return _map_alone(sheets[0]).encode()
    values = {
        "sheets": sheets,
        "booklet": _booklet(missions, options, library, campaign) if len(sheets) > 1 else None,
        "paper": options.paper,
        "lang": options.lang,
        "greyscale": options.greyscale,
    }
    if format == "html":
        faces = _font_faces("Oswald", *(sheet.look["title_font"] for sheet in sheets))
        return fill(library, "sheet.html.j2", values | {"font_faces": faces}).encode()
    source = fill(library, "sheet.typ.j2", values)
    try:
        # A PNG would show a missing glyph as a box, so the PDF is made for it too.
        pdf = typeset.pdf(source, options.fonts)
        return pdf if format == "pdf" else typeset.png(source, options.fonts)
    except typeset.TypesetError as error:
        if problem := missing_glyph(error.message, missions):
            raise problem from None
        if not options.templates:
            raise
        raise library.broken("A Typst template, or looks.toml,", error.message) from None


def _check_folders(options: SheetOptions, span: Span) -> None:
    folders = {"art": options.art, "fonts": options.fonts, "templates": options.templates}
    for option, folder in folders.items():
        try:
            if folder:
                next(folder.iterdir(), None)
        except OSError as error:
            message = f'The folder "{folder}" cannot be opened: {error.strerror}.'
            help = f"Check the name after `--{option}`."
            raise MISSING_FOLDER.problem(span, message, help) from None


def _booklet(
    missions: Sequence[Mission], options: SheetOptions, library: Library, campaign: Campaign | None
) -> dict[str, str | list[str]]:
    commonest = statistics.mode(mission.game for mission in missions)
    words = Words(library, options.lang, commonest)
    cover: dict[str, str | list[str]] = {
        "title": words.say("sheet.booklet"),
        "games": words.listed(dict.fromkeys(mission.game.title for mission in missions)),
        "count": words.say("sheet.booklet_count", count=len(missions)),
        "contents": words.say("sheet.contents"),
        "text": [],
    }
    return cover | _campaign_cover(campaign, words) if campaign else cover


def _campaign_cover(campaign: Campaign, words: Words) -> dict[str, str | list[str]]:
    text = paragraphs(campaign.story)
    if keep := campaign.keep:
        text.append(
            words.say("sheet.campaign_keep", names=words.quoted(keep, "or"), count=len(keep))
        )
    count = words.say("sheet.campaign_count", count=len(campaign.missions))
    if campaign.author:
        count += f" · {words.say('sheet.author', author=one_line(campaign.author))}"
    return {"title": one_line(campaign.title), "count": count, "text": text}


def _map_alone(sheet: Sheet) -> str:
    opening, _, rest = sheet.map.partition(">")
    head = svg.tag("title", svg.plain(sheet.title)) + svg.tag("style", _font_faces("Oswald"))
    return f'{opening} style="background:white">{head}{rest}\n'


def _font_faces(*families: str) -> str:
    """The fonts that the map and the titles need. Body text does well in the reader's own."""
    rules = []
    for family, file in _WEB_FONTS.items():
        if family in families:
            data = base64.b64encode((TEMPLATES / "fonts" / file).read_bytes()).decode()
            source = f"url(data:font/ttf;base64,{data})"
            rules.append(f"@font-face{{font-family:'{family}';font-weight:400 700;src:{source}}}")
    return "\n".join(rules)
