"""Looks over a screen for text that is untranslated, clipped or too faint to read."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ElementTree, SubElement

import numpy as np
from PySide6.QtCore import QCoreApplication, QRectF, QTranslator
from PySide6.QtGui import QImage

from dicepeer.rules.text import english_plurals
from tests.translation_source import qt_tool, translation_source

OPENS, CLOSES = "‹", "›"  # noqa: RUF001
_BLANK = re.compile(r"\{\w+\}|%\d|%n")


def _pseudo(words):
    """Marks what is translated, and makes it a third longer."""
    letters = sum(map(str.isalpha, _BLANK.sub("", words)))
    return f"{OPENS}{words}{'ı' * (letters // 3)}{CLOSES}" if letters else words  # noqa: RUF001


@cache
def _pseudo_locale():
    """It is compiled: a translator in Python would deadlock with QML's loading thread."""
    root = Element("TS", version="2.1", language="en")
    for (name, source), counts in translation_source().items():
        context = SubElement(root, "context")
        SubElement(context, "name").text = name
        message = SubElement(context, "message", {"numerus": "yes"} if counts else {})
        SubElement(message, "source").text = source
        translation = SubElement(message, "translation")
        for form in english_plurals()[name, source] if counts else ():
            SubElement(translation, "numerusform").text = _pseudo(form)
        translation.text = None if counts else _pseudo(source)
    with TemporaryDirectory() as folder:
        ElementTree(root).write(file := Path(folder, "pseudo.ts"), encoding="utf-8")
        qt_tool("lrelease", file)
        return file.with_suffix(".qm").read_bytes()


@contextmanager
def in_language(window, language):
    """Lays the pseudo-locale over the window's own language, if that is what is asked for."""
    translator = QTranslator()
    if language == "pseudo":
        assert translator.load(_pseudo_locale())
        QCoreApplication.installTranslator(translator)
        window.retranslate()
    try:
        yield
    finally:
        QCoreApplication.removeTranslator(translator)


def labels(robot, under=None):
    return [
        item
        for item in robot.items(under)
        if item.inherits("QQuickText") and item.property("text").strip() and _opacity(item)
    ]


def untranslated(robot, *as_they_are):
    """In the pseudo-locale. `as_they_are` are names and notation."""
    found = set()
    for label in labels(robot):
        rest = label.property("text")
        while (shorter := re.sub(f"{OPENS}[^{OPENS}{CLOSES}]*{CLOSES}", " ", rest)) != rest:
            rest = shorter
        for words in sorted(as_they_are, key=len, reverse=True):
            rest = rest.replace(words, " ")
        if re.search(r"[A-Za-z]{3}", re.sub(r"\b[0-9a-f]{4}\b", "", rest)):
            found.add(label.property("text"))
    return found


def clipped(robot):
    """Cut short, or sticking out of the window or of the button that it is on."""
    robot.root.grabWindow()  # lays out whatever has changed since the last frame
    window = QRectF(0, 0, robot.root.width(), robot.root.height()).adjusted(-1, -1, 1, 1)
    return {
        label.property("text")
        for label in labels(robot)
        if (label.property("truncated") and not label.property("mayBeCut"))
        or not (_scrolls(label) or window.contains(_ink(label)))
        or not _fits_its_button(label)
    }


def faint(robot):
    """Below WCAG AA, against what is really drawn behind it. What is disabled is exempt."""
    shown = [label for label in labels(robot) if _counts(label)]
    seen, opacities = _picture(robot), [(label.opacity(), _opacity(label)) for label in shown]
    for label in shown:
        label.setOpacity(0)
    behind = _picture(robot)
    changed, preview = (seen != behind).any(axis=-1), robot.find("preview")
    beside_preview = changed.copy()
    if preview:  # its words are not the ink of a label that it lies over
        beside_preview[_area(preview.mapRectToScene(preview.boundingRect()).toRect())] = False
    found = {}
    for label, (own, opacity) in zip(shown, opacities, strict=True):
        label.setOpacity(own)
        if (box := _in_sight(label).toRect()).isEmpty():
            continue
        area = _area(box)
        inked = (changed if preview in _family(label) else beside_preview)[area]
        if inked.sum() < 5:  # it is covered
            continue
        ground, colour = np.median(behind[area][inked], axis=0), label.property("color")
        ink = ground + (np.array(colour.getRgbF()[:3]) - ground) * colour.alphaF() * opacity
        darker, lighter = sorted(map(_luminance, (ink, ground)))
        if (ratio := (lighter + 0.05) / (darker + 0.05)) < (3 if _is_large(label) else 4.5):
            found[label.property("text")] = round(float(ratio), 2)
    return found


def _area(box):
    return np.s_[max(0, box.top()) : max(0, box.bottom()), max(0, box.left()) : box.right()]


def _family(item):
    while item:
        yield item
        item = item.parentItem()


def _opacity(item):
    return float(np.prod([each.opacity() for each in _family(item)]))


def _scrolls(item):
    return any(each.inherits("QQuickFlickable") for each in _family(item))


def _counts(label):
    """A label is exempt if it is disabled, or lies in an item that says that it is `inactive`."""
    return label.isEnabled() and not any(each.property("inactive") for each in _family(label))


def _ink(label):
    return label.mapRectToScene(label.boundingRect())


def _in_sight(label):
    """What has scrolled out of a list must not be judged by the text that lies there instead."""
    box = _ink(label)
    for each in filter(lambda item: item.clip(), _family(label)):
        box &= each.mapRectToScene(each.clipRect())
    return box


def _fits_its_button(label):
    button = next((each for each in _family(label) if each.property("ink") is not None), None)
    if button is None:
        return True
    ink = label.mapRectToItem(button, label.boundingRect())
    return ink.left() >= -1 and ink.right() <= button.width() + 1


def _is_large(label):
    font = label.property("font")
    return font.pixelSize() >= (19 if font.weight().value >= 600 else 24)


def _picture(robot):
    image = robot.root.grabWindow().convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return pixels[..., :3] / np.float32(255)


def _luminance(rgb):
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)
