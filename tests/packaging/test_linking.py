"""The build stops when a library is missing."""

import linking
import pytest

FILES = [
    ("_sqlite3.pyd", "_sqlite3.pyd", "EXTENSION"),
    ("iroh/iroh_ffi.dll", "iroh_ffi.dll", "BINARY"),
    ("SQLite3.dll", "sqlite3.dll", "BINARY"),
]


@pytest.mark.parametrize(
    ("platform", "the_systems", "sqlite"),
    [
        ("win32", ("KERNEL32.dll", None), ("sqlite3.dll", r"C:\Windows\System32\sqlite3.dll")),
        (
            "darwin",
            ("/usr/lib/libSystem.B.dylib", None),
            ("@rpath/sqlite3.dll", "/opt/sqlite3.dll"),
        ),
        ("linux", ("libc.so.6", "/lib/x86_64-linux-gnu/libc.so.6"), ("sqlite3.dll", None)),
    ],
)
def test_a_library_that_is_not_bundled_stops_the_build_even_if_the_builder_has_it(
    monkeypatch, platform, the_systems, sqlite
):
    links = {"_sqlite3.pyd": {the_systems, sqlite}}
    monkeypatch.setattr(linking, "links_of", lambda source: links.get(source, {the_systems}))
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        linking.check(FILES)
        with pytest.raises(SystemExit, match=r"sqlite3\.dll, which _sqlite3\.pyd needs"):
            linking.check(FILES[:2])
        with pytest.raises(SystemExit, match="iroh_ffi, which iroh needs"):
            linking.check(FILES[::2])
