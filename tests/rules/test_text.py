import pytest

from dicepeer.rules.text import Name, english_plurals, render, translate
from tests.translation_source import MISSES_PLURALS, translation_source


def test_a_name_is_never_read_as_a_pattern():
    text = translate("royals-die", "{name} rerolled %n dice.", None, 2).fill(name=Name(0), x=1)
    assert render(text, ["{x} %n {name}"]) == "{x} %n {name} rerolled 2 dice."


def test_one_of_something_is_singular():
    assert str(translate("press", "Roll %n dice", None, 1)) == "Roll 1 die"


@pytest.mark.skipif(MISSES_PLURALS, reason="it needs the lupdate of Qt 6.12")
def test_every_sentence_that_counts_has_its_english_forms():
    counting = {key for key, counts in translation_source().items() if counts}
    assert counting == english_plurals().keys()
    assert all(one and many for one, many in english_plurals().values())
