import pytest

from campaign.ledger.selectors import balance
from campaign.models import ChronicleEntry, Faction
from military.models import Army
from military.rosters import services
from military.rosters.services import Books, roster_import
from rules.refusal import Refusal
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from tests.factories import ArmyFactory, DesignFactory
from units.models import Design, Unit

ROSTER = """Name,Faction,Army,Count,Race,Armor
Pikes,vael,Silver Host,2,Human,Medium
Maulers,Red Fang,Warband,1,Ogre,Medium
Raiders,RED FANG,warband,1,Orc,
Ghouls,The Pale,,1,Ghoul,
"""


def bring_in(gm, text=ROSTER, **options):
    return roster_import(actor=gm, roster=read_roster(split(text), gm.campaign.system), **options)


def test_it_makes_what_is_missing_and_reuses_the_rest(gm, vael):
    host = ArmyFactory(faction=vael, name="Silver host")
    pikes = DesignFactory(campaign=gm.campaign, name="pikes")
    bring_in(gm)
    assert list(Unit.objects.values_list("name", "faction__name", "posting__army__name")) == [
        ("1st Pikes", "Vael", host.name),
        ("2nd Pikes", "Vael", host.name),
        ("Maulers", "Red Fang", "Warband"),
        ("Raiders", "Red Fang", "Warband"),
        ("Ghouls", "The Pale", None),
    ]
    assert (pikes.units.count(), Design.objects.count(), Army.objects.count()) == (2, 4, 2)
    assert len({faction.colour for faction in Faction.objects.all()}) == 3
    assert ChronicleEntry.objects.get(text="A roster brought 2 units to Vael.").faction == vael


def test_a_design_of_the_same_name_but_other_figures_is_left_alone(gm, vael):
    DesignFactory(campaign=gm.campaign, name="Pikes", answers={"race": "elf"})
    bring_in(gm)
    bring_in(gm)
    assert [(unit.name, unit.design.name) for unit in vael.units.all()] == [
        (f"{number} Pikes", "Pikes (2)") for number in ("1st", "2nd", "3rd", "4th")
    ]


def test_no_levy_is_charged_unless_asked_for(gm, vael):
    bring_in(gm)
    assert balance(vael) == 1000_00
    bring_in(gm, charge_levy=True)
    assert balance(vael) == 1000_00 - 2 * 60_00


def test_new_factions_open_their_books_as_the_gm_says(gm):
    bring_in(gm, books={"Red Fang": Books(300_00, 25_00), "The Pale": Books(kept=False)})
    fang = Faction.objects.get(name="Red Fang")
    assert (balance(fang), fang.monthly_income, fang.keeps_books) == (300_00, 25_00, True)
    assert not Faction.objects.get(name="The Pale").keeps_books


def test_units_arrive_trained_part_trained_or_new(gm, vael):
    text = "Name,Race,Months,Status,Months left\nA,Elf,3,,\nB,Elf,3,part-trained,1\nC,Elf,3,new,"
    units = bring_in(gm, text, default_faction="Vael")
    # Hammer has 30 days and is followed by Midwinter; Alturiak and Ches have 30 each.
    assert [(unit.status, unit.ready_day - gm.campaign.today) for unit in units] == [
        ("ready", 0),
        ("training", 31),
        ("training", 91),
    ]


def test_like_rows_keep_their_own_armies_however_many_units_they_hold(gm, vael):
    text = "Name,Race,Count,Army\nLevies,Human,500,A\nLevies,Human,500,B\nLevies,Human,2,C"
    bring_in(gm, text, default_faction="Vael")
    assert [army.postings.count() for army in vael.armies.all()] == [500, 500, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROSTER + "Odd,Vael,,1,Martian,", "Row 6, Race"),
        (ROSTER + "Strays,,,1,Human,", "No faction is given for 1 row"),
        ("Name,Race,Faction\n" + "".join(f"A,Elf,F{n}\n" for n in range(51)), "the most is 50"),
    ],
    ids=["bad cell", "no faction", "too many factions"],
)
def test_a_bad_roster_stores_nothing(gm, text, message):
    with pytest.raises(Refusal, match=message):
        bring_in(gm, text)
    assert not (Faction.objects.exists())
    assert not (Design.objects.exists())


def test_a_refusal_part_way_undoes_the_whole_import(gm, monkeypatch):
    def refuse(**_):
        raise Refusal("No more armies.")

    monkeypatch.setattr(services, "army_create", refuse)
    with pytest.raises(Refusal):
        bring_in(gm)
    assert not any(model.objects.exists() for model in (Faction, Design, Unit, ChronicleEntry))


def test_a_player_cannot_import(player):
    with pytest.raises(Refusal, match="Only the GM"):
        bring_in(player)
