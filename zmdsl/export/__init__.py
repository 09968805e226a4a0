"""A mission to the engine config, and to other tools' files."""
