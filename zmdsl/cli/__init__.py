"""The command line. Each command imports what is heavy only when it runs."""

import gc
import io
import sys

# Starting up makes many objects and no garbage, so looking for it less often saves a fifth.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from zmdsl.cli.app import application

    # A Windows console or pipe may lack a character of an author's text.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        application("".join(sys.argv[1:2]))(prog_name="zmdsl")
    finally:
        gc.freeze()  # Or leaving would take as long as most proofs.
