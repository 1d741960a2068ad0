"""A right-to-left name leaves the sentence around it in order."""

from tests.factories import DesignFactory

# Where the browser draws each of these pieces of an element's one text, from the left.
PLACES = """(element, pieces) => pieces.map((piece) => {
    const range = new Range(), start = element.firstChild.data.indexOf(piece);
    range.setStart(element.firstChild, start);
    range.setEnd(element.firstChild, start + piece.length);
    return range.getBoundingClientRect().left;
})"""


def test_the_words_after_a_name_stay_after_it(new_screen, gm, vael):
    DesignFactory(campaign=gm.campaign, name="\u202eسلم")
    screen = new_screen().sign_in(gm)
    screen.open(f"{gm.campaign.get_absolute_url()}units/recruit/")
    screen.fill("How many", 3)
    names = screen.page.get_by_role("heading", name="3rd")  # Which htmx brings in.
    places = names.evaluate(PLACES, ["1st", "م", "س", ",", "2", "nd", "3rd"])
    assert places == sorted(places)
