"""A rectangle on the page, in millimetres from the top left."""

from typing import NamedTuple

INCH = 25.4


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[tuple[float, float]]:
        """Clockwise from the top left."""
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return [(x, y), (right, y), (right, bottom), (x, bottom)]

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, top: float, height: float) -> "Box":
        """A strip of the full width. A negative `top` is measured from the bottom."""
        return Box(self.x, (self.bottom if top < 0 else self.y) + top, self.width, height)

    def strip(self, left: float, width: float) -> "Box":
        """A strip of the full height. A negative `left` is measured from the right."""
        return Box((self.right if left < 0 else self.x) + left, self.y, width, self.height)

    def middle(self, width: float, height: float) -> "Box":
        return around(*self.centre, width, height)

    def grid(self, columns: int, rows: int = 1) -> list["Box"]:
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def around(x: float, y: float, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(x - width / 2, y - height / 2, width, height)


PAPERS = {"a4": Box(0, 0, 210, 297), "letter": Box(0, 0, 8.5 * INCH, 11 * INCH)}
