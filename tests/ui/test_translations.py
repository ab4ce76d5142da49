"""Each language says everything, and the app is shipped what the translators wrote."""

import re

import pytest
from PySide6.QtCore import QTranslator

from dicepeer.app.settings import LANGUAGES
from dicepeer.rules.text import NO_COUNT
from tests.translation_source import FOLDER, MISSES_PLURALS, messages, translation_source

BLANK = re.compile(r"\{\w+\}|%\d|%n|\n")


@pytest.fixture(scope="module", params=[each for each in LANGUAGES if each != "en"])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def written(language):
    """The finished wordings, by context, source and a count that calls for them."""
    wordings = {}
    for key, message in messages(FOLDER / f"{language}.ts").items():
        translation = message.find("translation")
        forms = zip((1, 2), translation, strict=True) if len(translation) else None
        for count, form in forms or [(NO_COUNT, translation)]:
            wordings[*key, count] = "" if translation.get("type") else form.text or ""
    return wordings


def blanks(text, count):
    """A singular may spell its count as a word."""
    return sorted(blank for blank in BLANK.findall(text) if (blank, count) != ("%n", 1))


@pytest.mark.skipif(MISSES_PLURALS, reason="it needs the lupdate of Qt 6.12")
def test_a_language_has_the_messages_of_the_source_and_no_others(written):
    assert set(written) == {
        (*key, count)
        for key, counts in translation_source().items()
        for count in ((1, 2) if counts else (NO_COUNT,))
    }


def test_every_message_is_finished(written):
    assert [key for key, wording in written.items() if not wording.strip()] == []


def test_every_message_keeps_its_blanks(written):
    assert [
        (context, source, wording)
        for (context, source, count), wording in written.items()
        if blanks(wording, count) != blanks(source, count)
    ] == []


def test_the_compiled_file_says_what_was_written(language, written):
    compiled = QTranslator()
    assert compiled.load(str(FOLDER / f"{language}.qm"))
    assert [
        (context, source)
        for (context, source, count), wording in written.items()
        if compiled.translate(context, source, None, count) != wording
    ] == []
