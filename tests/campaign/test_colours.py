import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.colours import DARK_GROUND, LIGHT_GROUND, contrast, readable_on


def test_contrast_follows_wcag():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@given(st.binary(min_size=3, max_size=3), st.sampled_from([LIGHT_GROUND, DARK_GROUND]))
def test_any_colour_is_made_readable_in_both_themes(channels, ground):
    assert contrast(readable_on(ground, f"#{channels.hex()}"), ground) >= 4.5


def test_the_sheet_holds_only_colours(client):
    sheet = client.get("/colours.css", {"of": "2456a6-}body{display:none"}).text
    assert ".colour-2456a6{--faction:#2456a6;--on-faction:#ffffff;" in sheet
    assert "body" not in sheet
