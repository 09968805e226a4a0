"""`python -m zmdsl`, for when the `zmdsl` command is not on the path."""

from zmdsl.cli import main

if __name__ == "__main__":
    main()
