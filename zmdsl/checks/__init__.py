"""A mission and its proof to diagnostics. A check's code, message and page sit together."""
