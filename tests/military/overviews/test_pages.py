import msgspec
import pytest
from django.urls import reverse

from military.models import Regiment
from military.overviews import views
from rules.azgaar.forces import Arm, UnitType
from tests.clock import queries_of
from tests.worlds import regiment


@pytest.fixture
def forces(world):
    regiment(world, name="2nd Foot", troops={"infantry": 600, "cavalry": 200})
    regiment(world, name="10th Fleet", troops={"fleet": 20})
    regiment(world, state=2, name="Secret Guns", troops={"infantry": 100, "artillery": 50})
    regiment(world, state=2, name="Known Foot", troops={"infantry": 500}, revealed=True)
    regiment(world, name="Disbanded", retired=True)


def names(page):
    return [row.line.name for row in page.context["rows"]]


def test_a_state_counts_its_crews_and_the_footer_takes_plain_means(gm, forces, get):
    page = get(gm, "state-list")
    shown = [(row.total, row.population, row.rate, row.troops) for row in page.context["rows"]]
    assert shown == [
        ("3K", "100K", "3%", ["600", "200", "", "20"]),
        ("1K", "100K", "1%", ["600", "", "50", ""]),
    ]
    assert [figure.text for figure in page.context["figures"]] == ["2", "4K", "2K", "2%", "1"]


def test_percentages_are_shares_of_the_column(gm, forces, get):
    row = get(gm, "state-list", shares="on").context["rows"][0]
    assert (row.total, row.population, row.troops) == ("75%", "50%", ["50%", "100%", "", "100%"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, ["2nd Foot", "Known Foot", "Secret Guns", "10th Fleet"]),
        ({"sort": "name"}, ["2nd Foot", "10th Fleet", "Known Foot", "Secret Guns"]),
        ({"sort": "-state"}, ["Secret Guns", "Known Foot", "2nd Foot", "10th Fleet"]),
        ({"sort": "unit:infantry"}, ["10th Fleet", "Secret Guns", "Known Foot", "2nd Foot"]),
        ({"show": "naval"}, ["10th Fleet"]),
        ({"words": "foot brenn"}, ["Known Foot"]),
        ({"sort": "?", "show": "?", "state": "?", "words": "foot"}, ["2nd Foot", "Known Foot"]),
        ({"state": "9" * 30}, []),
    ],
)
def test_regiments_sort_and_filter(gm, forces, get, query, expected):
    assert names(get(gm, "regiment-list", **query)) == expected


@pytest.mark.parametrize("route", ["state-list", "regiment-list"])
def test_every_heading_sorts_and_then_turns_round(gm, forces, get, route):
    for place, heading in enumerate(get(gm, route).context["table"].headings):
        once = get(gm, route, sort=heading.next_sort).context["table"].headings[place]
        assert once.direction
        assert {once.next_sort, heading.next_sort} == {
            f"{sign}{heading.next_sort.removeprefix('-')}" for sign in ("", "-")
        }


def test_choosing_a_state_offers_the_gm_a_new_regiment(gm, player, world, forces, get):
    brenn = world.states.get(number=2).pk
    link = f"{reverse('regiment-create', args=[gm.campaign.pk])}?state={brenn}"
    page = get(gm, "regiment-list", state=brenn)
    assert names(page) == ["Known Foot", "Secret Guns"]
    assert link in page.text
    assert link not in get(player, "regiment-list", state=brenn).text


def test_a_players_sums_and_shares_hold_no_secret(player, spectator, forces, get):
    states = get(player, "state-list", shares="on")
    assert [(row.total, row.population) for row in states.context["rows"]] == [("100%", "100%")]
    regiments = get(player, "regiment-list", shares="on")
    assert regiments.context["table"].total == 800 + 20 + 500
    assert regiments.context["rows"][0].troops[0] == "55%"  # 600 of 1,100.
    for page in (states, regiments):
        assert not any(word in page.text for word in ("Secret", "Artillery", "Machinery"))
    assert names(get(spectator, "regiment-list")) == ["Known Foot"]
    assert "You play no state" in get(spectator, "state-list").text


@pytest.mark.parametrize("route", ["state-list", "regiment-list"])
def test_fifty_unit_types_show_no_empty_column(gm, world, get, route):
    arms = list(Arm)
    world.unit_types_data = msgspec.to_builtins(
        [UnitType(name=f"kind {n}", icon="x", rural=0, urban=0, arm=arms[n % 8]) for n in range(50)]
    )
    world.save()
    regiment(world, troops={"kind 0": 1})
    few = queries_of(lambda: get(gm, route))
    for n in range(1, 41):
        regiment(world, state=1 + n % 2, troops={f"kind {n}": 10, "kind 49": 0})

    def sums(**query):
        return [column.total for column in get(gm, route, **query).context["table"].troop_columns]

    assert sums() == [1] + [10] * 40
    assert sums(show="arms") == [51] + [50] * 7
    assert sums(show="ranged") == [10] * 5
    assert queries_of(lambda: get(gm, route)) == few


@pytest.fixture
def mark(gm, signed_in):
    url = reverse("regiments-bulk", args=[gm.campaign.pk])
    return lambda query="", by=gm, **data: signed_in(by).post(url + query, data, follow=True)


def test_the_gm_marks_the_ticked_regiments(player, forces, mark):
    ticked = list(Regiment.objects.filter(name__endswith="Foot").values_list("pk", flat=True))
    assert mark(by=player, mark="reveal", regiments=ticked).status_code == 404
    assert "Tick some regiments first." in mark(mark="pin").text
    for word, flag, count in [
        ("pin", "pinned", 2),
        ("unpin", "pinned", 0),
        ("reveal", "revealed", 2),
        ("hide", "revealed", 0),
    ]:
        mark(mark=word, regiments=ticked)
        assert Regiment.objects.filter(**{flag: True}).count() == count


def test_all_that_match_takes_in_every_page(world, forces, mark, monkeypatch):
    monkeypatch.setattr(views, "LINES_A_PAGE", 1)
    mark(f"?state={world.states.get(number=1).pk}", mark="pin", matching="on")
    assert [each.name for each in Regiment.objects.filter(pinned=True)] == [
        "2nd Foot",
        "10th Fleet",
    ]
