"""Follows what the editor opens, edits, saves and closes."""

from lsprotocol import types

from zmdsl.editor.lsp.buffers import path_of
from zmdsl.editor.lsp.sources import identity
from zmdsl.editor.lsp.state import Server
from zmdsl.games import BOX_FILE
from zmdsl.project import SETTINGS_FILE


def register(server: Server) -> None:
    server.feature(types.INITIALIZE)(initialize)
    server.feature(types.INITIALIZED)(watch_files)
    server.feature(types.SHUTDOWN)(shut_down)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(edited)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(saved)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(closed)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(changed_on_disk)


def initialize(server: Server, params: types.InitializeParams) -> None:
    encoding = server.workspace.position_encoding or "utf-16"
    server.buffers.encoding = types.PositionEncodingKind(encoding).value
    can_check = server.editor_can("workspace.workspace_edit.document_changes")
    server.buffers.checks_versions = bool(can_check)
    options = params.initialization_options
    server.sends_verdicts = isinstance(options, dict) and options.get("verdicts") is True


def watch_files(server: Server, _: types.InitializedParams) -> None:
    if server.editor_can("workspace.did_change_watched_files.dynamic_registration"):
        names = ("*.zm", SETTINGS_FILE, BOX_FILE)
        watchers = [types.FileSystemWatcher(f"**/{name}") for name in names]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        watching = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(types.RegistrationParams([watching]))


def shut_down(server: Server, _: None) -> None:
    server.was_shut_down = True


def opened(server: Server, params: types.DidOpenTextDocumentParams) -> None:
    document = params.text_document
    server.checker.changed(server.buffers.put(document.uri, document.text, document.version))


def edited(server: Server, params: types.DidChangeTextDocumentParams) -> None:
    document = params.text_document
    for change in params.content_changes[-1:]:
        server.checker.changed(server.buffers.put(document.uri, change.text, document.version))


def saved(server: Server, _: types.DidSaveTextDocumentParams) -> None:
    """In an editor that watches no files, this is when a change on the disk is noticed."""
    server.checker.disk_changed()


def closed(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    if buffer := server.buffers.open.pop(params.text_document.uri, None):
        server.checker.changed(buffer)
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(buffer.uri, []))


def changed_on_disk(server: Server, params: types.DidChangeWatchedFilesParams) -> None:
    """What is open is read from the editor, so its changes on the disk are no news."""
    open_files = {buffer.identity for buffer in server.buffers.open.values()}
    for change in params.changes:
        is_open = identity(path_of(change.uri) or change.uri) in open_files
        if change.type != types.FileChangeType.Changed or not is_open:
            server.checker.disk_changed()
