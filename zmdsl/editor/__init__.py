"""Help while writing: the live preview and the language server."""
