"""What the benchmarks work with: a campaign, a battle, and a stand-in for a browser."""

from collections import Counter
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from itertools import cycle, islice
from random import Random

from django.conf import settings
from django.test import Client

from battles.board.ground import draw_ground
from battles.models import Battle
from battles.play.services import Stretch, battle_autoplay, battle_order
from battles.setup.entrants import Enemy, Entrant
from battles.setup.services import battle_create
from campaign.accounts.services import sample_user_create
from campaign.campaigns.services import campaign_create
from campaign.viewer import Viewer
from rules.board import Board
from rules.calendar_presets import HARPTOS
from rules.tome.battle.orders import Begin
from rules.tome.maps import THREE_ROADS

Figures = Iterator[tuple[str, str]]
HTMX = {"HX-Request": "true"}


def new_campaign(system_key: str = "tome") -> Viewer:
    return campaign_create(
        creator=sample_user_create(name="Benchmark"),
        name="Benchmark",
        system_key=system_key,
        calendar=HARPTOS,
        start_day=0,
        currency="gp",
        house_rules={},
        starter_designs=True,
    )


def new_battle(gm: Viewer, *, units: int, board: Board) -> Battle:
    """Two equal armies of the campaign's first ten designs."""
    designs = Counter(islice(cycle(gm.campaign.designs.all()[:10]), units // 2))
    entrants = [Entrant(Enemy(f"Host {side}", designs, rating=4), side) for side in (1, 2)]
    return battle_create(actor=gm, name="Benchmark", entrants=entrants, board=board, seed="fixed")


def joined_battle(gm: Viewer, *, units: int, board: Board = THREE_ROADS.board) -> Battle:
    """A Tome battle, at the end of its approach."""
    battle, rng = new_battle(gm, units=units, board=board), Random(1)
    battle_order(actor=gm, battle=battle, revision=battle.revision, orders=[Begin()])
    stretch: Stretch | None = Stretch.SHORTCUT
    while stretch:
        stretch = battle_autoplay(
            actor=gm, battle=battle, revision=battle.revision, stretch=stretch, rng=rng
        )
    return battle


def client_of(viewer: Viewer) -> Client:
    client = Client(HTTP_HOST="localhost")
    client.force_login(viewer.user, "campaign.accounts.backends.Backend")
    return client


def session_of(viewer: Viewer) -> str:
    return client_of(viewer).cookies[settings.SESSION_COOKIE_NAME].value


def opened(client: Client, address: str, headers: Mapping[str, str] | None = None) -> str:
    response = client.get(address, headers=headers)
    assert response.status_code == HTTPStatus.OK, f"{address} did not open."
    return response.text


def headers_of_page(battle: Battle) -> dict[str, str]:
    """What an open battle page sends, so that it is not sent the terrain again."""
    board = battle.rules.scene(battle.state()).board
    return HTMX | {"Ground": draw_ground(board).digest if board else ""}
