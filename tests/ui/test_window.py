"""The window among the others on the desktop."""

import pytest

from dicepeer.gui.window import first_size


@pytest.mark.parametrize(
    ("screen", "size"),
    [((1920, 1032), (1280, 800)), ((1280, 672), (1280, 640)), ((1093, 566), (1093, 640))],
)
def test_the_first_window_fits_the_screen_as_far_as_it_can(screen, size):
    assert tuple(first_size(*screen).values()) == size
