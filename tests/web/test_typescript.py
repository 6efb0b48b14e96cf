"""TypeScript types, written from Python schemas."""

from enum import StrEnum
from typing import Annotated, Any, Literal

import msgspec
import pytest

from tools.typescript import Module


class Suit(StrEnum):
    SUN = "sun"
    MOON = "moon"


class Lay(msgspec.Struct, tag="lay"):
    suit: Suit
    times: int = 1


class Tree(msgspec.Struct):
    branches: "list[Tree]"


def written(sent=(), **exports):
    return Module(exports, frozenset(sent)).text()


@pytest.mark.parametrize(
    ("python", "typescript"),
    [
        (Annotated[int, msgspec.Meta(ge=0)] | None, "number | null"),
        (tuple[bool | None, ...], "(boolean | null)[]"),
        (tuple[int, str], "[number, string]"),
        (dict[str, Any], "{ [key: string]: unknown }"),
        (dict[Suit, float], "{ [key in Suit]?: number }"),
        (Literal["en", "es"], '"en" | "es"'),
        (list[msgspec.Raw], "unknown[]"),
    ],
)
def test_each_kind_of_type_has_its_spelling(python, typescript):
    assert f"export type It = {typescript};" in written(It=python)


def test_tags_are_required_and_enums_are_unions():
    text = written(["Move"], Move=Lay)
    assert '  type: "lay";' in text
    assert 'export type Suit = "sun" | "moon";' in text


def test_a_default_is_optional_only_in_what_the_client_alone_sends():
    assert "times?: number" in written(["Move"], Move=Lay | None)
    assert "times: number" in written(["Move"], Move=Lay | None, View=list[Lay])


def test_a_type_may_hold_itself():
    assert "branches: Tree[];" in written(Tree=Tree)


def test_two_classes_of_one_name_stay_apart():
    event = msgspec.defstruct("Lay", [("seat", int)], module="game.events")
    assert "export type Both = [Lay, EventsLay];" in written(Both=tuple[Lay, event])


def test_a_type_with_no_spelling_is_refused():
    with pytest.raises(TypeError, match="no TypeScript"):
        written(It=complex)
