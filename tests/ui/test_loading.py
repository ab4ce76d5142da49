import subprocess
import sys

PROGRAM = """
import linecache
from dicepeer.gui import load_qt

load_qt()
from dicepeer.gui.desktop import Desktop

print([path for path in linecache.cache if path.endswith("desktop.py")])
"""


def test_the_source_of_what_is_imported_after_qt_is_not_kept_in_memory():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).strip() == "[]"
