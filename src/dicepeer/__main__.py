"""Picks the window or a command, and imports only that."""

import os
import sys

from dicepeer.cli import parser


def main() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core
    arguments = sys.argv[1:]
    if parser.names_a_command(arguments):
        from dicepeer.cli import run

        return run(arguments)
    wanted = parser.for_window().parse_args(arguments)
    from dicepeer.gui import open_window

    return open_window(wanted.profile, " ".join(wanted.words), in_tray=wanted.tray)


if __name__ == "__main__":
    sys.exit(main())
