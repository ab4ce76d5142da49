"""Renders `resources/art/icon.svg` in the formats that each system wants. Run it after a change."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

ROOT = Path(__file__).resolve().parents[1]
SIZES = {
    "resources/art/icon.png": 256,
    "packaging/windows/dicepeer.ico": 256,
    "packaging/macos/dicepeer.icns": 512,
}
ROOM = QColor("#f1e9da")


def icon(size):
    drawing = QImageReader(str(ROOT / "resources/art/icon.svg"))
    drawing.setScaledSize(QSize(size, size))
    return drawing.read()


def welcome():
    """Gives the strip at the side of the Windows installer, at the size that NSIS expects."""
    strip = QImage(164, 314, QImage.Format.Format_RGB888)
    strip.fill(ROOM)
    with QPainter(strip) as painter:
        painter.drawImage(18, 48, icon(128))
    return strip


pictures = {name: icon(size) for name, size in SIZES.items()}
for name, picture in (pictures | {"packaging/windows/welcome.bmp": welcome()}).items():
    if not picture.save(str(ROOT / name)):
        raise SystemExit(f"{name} could not be written")
