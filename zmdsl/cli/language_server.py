"""The `lsp` command."""


def lsp() -> None:
    """Run the language server, for an editor to start."""
