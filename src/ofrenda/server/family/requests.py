"""What each request at the altar does to a family."""

import hashlib
from typing import Any

from msgspec.json import encode

from ofrenda.engine import IllegalMove
from ofrenda.family import Family, Life, Visitor, changes
from ofrenda.protocol import RoomCode
from ofrenda.protocol import requests as ask
from ofrenda.room import names
from ofrenda.room.records import Evening

_FIELDS = ("name", "years", "story", "hint", "traits", "plays")


def applied(family: Family, visitor: Visitor, request: ask.AtAltar) -> Family:
    match request:
        case ask.Remember():
            life = Life(**_given(request))
            return changes.add_person(family, visitor, _new_id(visitor, request), life)
        case ask.AddMemory(person=person, story=story):
            return changes.add_memory(family, visitor, _new_id(visitor, request), person, story)
        case ask.EditEntry():
            dropped: dict[str, Any] = {"picture": None} if request.drop_picture else {}
            return changes.edit(family, visitor, request.entry, **_given(request), **dropped)
        case ask.RemoveEntry():
            return changes.remove(family, visitor, request.entry)
        case ask.UndoEntry():
            return changes.undo(family, visitor, request.entry, request.revision)
        case ask.ApproveEntry():
            return changes.approve(family, visitor, request.entry, request.revision)
        case ask.EraseEntry():
            return changes.erase(family, visitor, request.entry)
        case ask.ArrangeAltar():
            return changes.arrange(family, visitor, request.name, request.approving)
    raise TypeError(f"no handler for {type(request).__name__}")


def answer(visitor: Visitor, request: ask.AtAltar, has_changed: bool) -> dict[str, Any] | None:
    match request:
        case ask.Remember() | ask.AddMemory():
            return {"id": _new_id(visitor, request)}
        case ask.EditEntry():
            return {"id": request.entry, "changed": has_changed}
    return None


def check_open_house(evening: Evening, family: Family, visitor: Visitor) -> None:
    """Passers-by may put nothing on a public TV that its staff have not seen."""
    if evening.open_house and not (visitor.is_host or family.approving):
        raise IllegalMove(RoomCode.OPEN_HOUSE)


def check_clean(evening: Evening, request: ask.AtAltar) -> None:
    for field, value in _given(request).items():
        is_unfit = names.is_unfit_name if field == "name" else names.is_unfit_line
        text = ", ".join(value) if field == "traits" else value
        if field != "plays" and is_unfit(text, evening):
            raise IllegalMove(RoomCode.RUDE_TEXT, field=field)


def _given(request: ask.AtAltar) -> dict[str, Any]:
    values = {field: getattr(request, field, None) for field in _FIELDS}
    return {field: value for field, value in values.items() if value is not None}


def _new_id(visitor: Visitor, request: ask.AtAltar) -> str:
    """The same for a resend, even if the server died before the room had stored its receipt."""
    return hashlib.sha256(visitor.author.key.encode() + encode(request)).hexdigest()[:16]
