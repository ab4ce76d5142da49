"""The frozen app's entry. A bot's process is this same program, started again."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    if sys.stdout is None:  # on Windows, a program with no console has none
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()
    from dicepeer.__main__ import main

    sys.exit(main())
