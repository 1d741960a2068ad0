from collections.abc import Mapping

from django import template
from django.template.context import Context
from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from battles.board.ground import draw_ground
from battles.board.standings import ArmyStanding
from campaign.colours import colour_class
from rules.board import VOID, Board, Terrain
from rules.engine.codec import encode
from rules.engine.interface import BattleRules
from rules.engine.play import Order
from rules.engine.scene import Line, Mention
from rules.exhibit import Exhibit

register = template.Library()
register.filter("ground", draw_ground)
register.filter("encoded", encode)


@register.simple_tag(takes_context=True)
def draw(context: Context, exhibit: Exhibit | None) -> str:
    if not exhibit:
        return ""
    whose_terms = {name: context.get(name) for name in ("battle", "campaign")}
    return render_to_string(f"exhibits/{exhibit.TEMPLATE}.html", whose_terms | {"exhibit": exhibit})


@register.filter
def as_orders(order: Order) -> str:
    return encode([order])


@register.filter
def terrain_on(rules: BattleRules[object], board: Board) -> list[Terrain]:
    present = set(board.terrain) - {VOID}
    return [terrain for terrain in rules.TERRAIN if terrain.key in present]


@register.filter
def sentence(line: Line, armies: Mapping[int, ArmyStanding]) -> SafeString:
    """A line of the log, with each name in its army's colour."""

    def show(part: str | Mention) -> SafeString:
        if isinstance(part, str):
            return escape(part)
        colour = colour_class(armies[part.army].colour)
        return format_html('<bdi class="faction-name {}">{}</bdi>', colour, part.name)

    return mark_safe("".join(map(show, line.parts)))
