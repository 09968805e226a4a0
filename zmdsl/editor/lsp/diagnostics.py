"""Puts diagnostics in the editor's form."""

from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types

from zmdsl.diagnostics import Diagnostic, Label, Span
from zmdsl.editor.lsp.buffers import Buffer, Buffers
from zmdsl.editor.lsp.draft import Draft
from zmdsl.editor.lsp.relatives import Relatives, naming_lines
from zmdsl.editor.lsp.sources import identity

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Information,
}


def for_editor(
    diagnostics: Iterable[Diagnostic], draft: Draft, buffer: Buffer, buffers: Buffers
) -> list[types.Diagnostic]:
    """One in another file is shown on the line that brings that file in, and links to its place."""
    relatives = Relatives(draft)
    gateways: dict[str, Span] = {}
    shown = []
    for found in diagnostics:
        span, message, labels = found.span, found.message, list(found.related)
        if span.file != draft.file:
            message = f"In {Path(span.file).name}, line {span.line}: {message}"
            labels.insert(0, Label(span, "here"))
            if span.file not in gateways:
                gateways[span.file] = _gateway(span.file, relatives)
            span = gateways[span.file]
        related = [
            types.DiagnosticRelatedInformation(location, label.text)
            for label in labels
            for location in buffers.locations([label.span])
        ]
        shown.append(
            types.Diagnostic(
                range=buffer.text.range(span),
                message=f"{message}\n{found.help}",
                severity=_SEVERITIES[found.severity],
                code=found.code,
                source="zmdsl",
                related_information=related or None,
            )
        )
    return shown


def _gateway(file: str, relatives: Relatives) -> Span:
    """The line that leads to a file, or else the first word: the project's settings have none."""
    tree = relatives.draft.tree
    for line in naming_lines(tree):
        if identity(file) in map(identity, relatives.reached_from(relatives.files_named(line))):
            return line.span
    return tree.statements[0].children[0].span if tree.statements else Span.top_of(tree.file)
