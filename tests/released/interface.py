"""What a program may rely on: routes, commands, functions, classes and the shapes in a log.

Each is a line such as `command serve: --port? --lan?`, where a question mark means optional.
"""

import inspect
import pkgutil
import re
from importlib import import_module

import msgspec.inspect
from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from rules.engine import asides
from rules.registry import BATTLE_RULES
from tests.released.releases import ROOT

APPS = ("muster", "battles", "military", "units", "campaign")


def interface():
    return dict(sorted([*routes(), *commands(), *functions(), *stored_shapes()]))


def as_text(offers):
    return "".join(f"{' '.join([f'{name}:', *parts])}\n" for name, parts in offers.items())


def from_text(text):
    lines = (f"{line} ".partition(": ") for line in text.splitlines())
    return {name: parts.split() for name, _, parts in lines}


def breaks(released, today):
    """How today's interface would fail a program that was written against a released one."""
    for name, old in released.items():
        if name not in today:
            yield f"{name} is gone"
            continue
        new = today[name]
        yield from (f"{name} no longer takes {part}" for part in _bare(old) - _bare(new))
        yield from (f"{name} now needs {part}" for part in _needed(new) - _needed(old))
        if name.startswith("function") and _in_order(new)[: len(_in_order(old))] != _in_order(old):
            yield f"{name} takes its arguments in another order"


def _bare(parts):
    return {part.rstrip("?") for part in parts} - {"*"}


def _needed(parts):
    return {part for part in parts if not part.endswith("?")} - {"*"}


def _in_order(parts):
    return [part.rstrip("?") for part in parts[: [*parts, "*"].index("*")]]


def routes(patterns=None, outer="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, f"{outer}{each.pattern}")
        else:
            yield f"route {each.name} {outer}{each.pattern}", []


def commands():
    djangos = {action.dest for action in BaseCommand().create_parser("", "")._actions}
    for name, app in get_commands().items():
        if app in APPS:
            actions = load_command_class(app, name).create_parser("muster", name)._actions
            yield (
                f"command {name}",
                [
                    flag + ("" if action.required else "?")
                    for action in actions
                    if action.dest not in djangos
                    for flag in action.option_strings or [action.dest]
                ],
            )


def functions():
    """The services, which make every write, and the shared half of the rules."""
    services = (path for app in APPS for path in (ROOT / app).rglob("*.py") if _has_services(path))
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in services]
    for package in ("rules", "rules.engine"):
        found = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
        modules += [each.name for each in found if not each.ispkg]
    for module in modules:
        for name, thing in vars(import_module(module)).items():
            if callable(thing) and getattr(thing, "__module__", None) == module:
                yield from _callables(f"{module}.{name}", thing)


def _has_services(path):
    writes_for_someone = r"@transaction.atomic\ndef \w+\(\s*\*,\s+actor"
    return path.name.endswith("services.py") or re.search(
        writes_for_someone, path.read_text("utf-8")
    )


def _callables(name, thing):
    if "._" in name:
        return
    if inspect.isclass(thing):
        yield f"class {name}", []
        for member, method in vars(thing).items():
            if inspect.isfunction(method):
                yield from _callables(f"{name}.{member}", method)
    elif inspect.isfunction(inspect.unwrap(thing)):
        parts = []
        for each in inspect.signature(thing).parameters.values():
            if each.kind is each.KEYWORD_ONLY and "*" not in parts:
                parts.append("*")
            many = each.kind in {each.VAR_POSITIONAL, each.VAR_KEYWORD}
            parts.append(each.name + ("?" if many or each.default is not each.empty else ""))
        yield f"function {name}", parts


def stored_shapes():
    """Every field of every state, order and event, whether or not a frozen battle holds one."""
    for key, rules in BATTLE_RULES.items():
        roots = {f"{key} state": msgspec.inspect.type_info(rules.STATE)}
        kinds = {"order": (*rules.ORDERS, *asides.ORDERS), "event": (*rules.EVENTS, *asides.EVENTS)}
        for kind, structs in kinds.items():
            roots |= {f"{key} {kind} {s.tag}": s for s in msgspec.inspect.multi_type_info(structs)}
        for name, shape in roots.items():
            yield from _shapes(f"stored {name}", shape, ())


def _shapes(name, shape, outer):
    """A shape is named by its place, since renaming a class does not change what is stored."""
    match shape:
        case msgspec.inspect.StructType() | msgspec.inspect.NamedTupleType():
            if shape.cls not in outer:
                yield name, [f.encode_name + ("" if f.required else "?") for f in shape.fields]
                for each in shape.fields:
                    yield from _shapes(f"{name}.{each.encode_name}", each.type, (*outer, shape.cls))
        case msgspec.inspect.EnumType():
            yield name, [f"{member.value}?".replace(" ", "_") for member in shape.cls]
        case msgspec.inspect.UnionType():
            for each in shape.types:
                tag = getattr(each, "tag", None)
                yield from _shapes(f"{name}.{tag}" if tag else name, each, outer)
        case msgspec.inspect.CollectionType():
            yield from _shapes(name, shape.item_type, outer)
        case msgspec.inspect.DictType():
            yield from _shapes(name, shape.value_type, outer)
