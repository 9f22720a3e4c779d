"""The Ludo board in characters."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from homestretch.client import messages
from homestretch.core.errors import listing
from homestretch.core.remarks import COLOURS
from homestretch.core.view import Detail
from homestretch.terminal.board import Label, Scene
from homestretch.terminal.canvas import FAINT, PAINTS, Canvas, Cell, Ink, piece_ink

Token = tuple[int, int]
"""Its seat and its progress."""

_ACROSS = 15
_YARD, _GATE, _HOME = 0, 52, 57
_YARDS = ((0, 0), (9, 0), (9, 9), (0, 9))
_ARROWS = "→↓←↑"
_PAPER = ("#fffdf7", "#e4e0d5")
_MARK = "#6c665a"
_UNUSED = "#303030"
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


class Board:
    sizes = tuple(
        (_ACROSS * width, _ACROSS * height + 1 - height % 2)
        for width, height in ((3, 1), (4, 2), (5, 2), (6, 3), (7, 3), (9, 4))
    )
    at_once = True
    legend = (
        "Space or Enter rolls the die. 1 to 4 move the token with that number; or pick one with"
        " the arrows, see where it lands, and press Enter.",
        "With the mouse: click the die, then a token. A token that cannot move says why.",
        "☆ is a star and ∩ a gate. Tokens that share a square stand side by side.",
    )

    def __init__(self, geometry: Detail, options: Mapping[str, Any]) -> None:
        self._arms: Sequence[int] = geometry["arms"]
        self._routes: list[list[Cell]] = [
            [(x, y) for x, y in route] for route in geometry["routes"]
        ]
        self._stars = {(x, y) for x, y in geometry["stars"]}
        self._tokens = options["tokens"]
        self._has_gate = options["gate"] == "exact"

    def draw(self, scene: Scene, size: Cell) -> Canvas:
        sheet = _Sheet(size)
        colours = dict(zip(self._arms, scene.colours, strict=True))
        self._draw_squares(sheet, colours)
        tokens = [(token["seat"], token["progress"]) for token in scene.position["tokens"]]
        moving = scene.moving
        if moving and moving.seat is not None and "end" in moving.detail:
            start, end = moving.detail["start"], moving.detail["end"]
            tokens.remove((moving.seat, start))
            tokens.append((moving.seat, min(end, start + 1 + int(scene.share * (end - start)))))
        self._draw_ways(sheet, scene)
        standing: dict[Cell, list[Token]] = defaultdict(list)
        in_yard = [0] * len(self._arms)
        for seat, progress in tokens:
            if progress == _YARD:
                standing[_slot(self._arms[seat], in_yard[seat])].append((seat, progress))
                in_yard[seat] += 1
            else:
                standing[self._square(seat, progress)].append((seat, progress))
        for square, crowd in standing.items():
            self._draw_crowd(sheet, scene, square, crowd)
        return sheet.finished()

    def tray(self, scene: Scene, width: int) -> Canvas:
        canvas = Canvas(width, 5)
        rolls = [each for each in (*scene.recent, scene.moving) if each and "pips" in each.detail]
        pips, seat = (rolls[-1].detail["pips"], rolls[-1].seat) if rolls else (None, scene.turn)
        if scene.moving and "pips" in scene.moving.detail:
            pips = (scene.moving.detail["pips"] + 5 * (1 + int((1 - scene.share) * 4))) % 6 + 1
        elif scene.position["die"]:
            pips, seat = scene.position["die"], scene.turn
        paint = PAINTS[scene.colours[seat or 0]]
        edge = Ink(paint.bright if pips else FAINT)
        for y, row in enumerate(("╭───────╮", *["│       │"] * 3, "╰───────╯")):
            canvas.write((0, y), row, edge, "roll")
        for place in map(int, _PIPS.get(pips or 0, "")):
            canvas.write((2 + place % 3 * 2, 1 + place // 3), "●", Ink(bold=True))
        if pips:
            canvas.write((11, 2), f"{paint.emblem} {pips}", Ink(paint.bright, bold=True))
        return canvas

    def supply(self, scene: Scene, width: int) -> Canvas:
        return Canvas(0, 0)

    def label(self, move: Detail, scene: Scene) -> Label:
        start, end = move["start"], move["end"]
        short = "come out" if start == _YARD else f"{start} → {'home' if end == _HOME else end}"
        long = "bring a token out" if start == _YARD else f"from {start} to {_place(end)}"
        if victims := dict.fromkeys(scene.colours[each["seat"]] for each in move["captures"]):
            short += " takes " + "".join(PAINTS[colour].emblem for colour in victims)
            long += f", capturing {listing(victims, 'and')}"
        elif self._square(scene.turn or 0, end) in self._stars:
            short, long = f"{short} ☆", f"{long}, onto a star"
        elif start < _GATE <= end < _HOME:
            long += ", into the home stretch"
        return Label(str(start), f"to {end}", "", short, long, (-start,))

    def score(self, position: Detail, seat: int) -> str:
        return f"{position['home'][seat]}/{self._tokens}"

    def in_words(self, position: Detail, names: Sequence[str]) -> list[str]:
        lines = []
        for seat, name in enumerate(names):
            own = sorted(each["progress"] for each in position["tokens"] if each["seat"] == seat)
            out = [progress for progress in own if _YARD < progress < _HOME]
            parts = [f"{own.count(_YARD)} in the yard"] * (_YARD in own)
            parts += [f"on {listing(out, 'and')}"] if out else []
            parts += [f"{own.count(_HOME)} home"] * (_HOME in own)
            lines.append(f"{name}: {'; '.join(parts)}.")
        return lines

    def seconds(self, event: messages.Event) -> tuple[float, float]:
        if "pips" in event.detail:
            return 0.25, 0.25 + 0.2 * len(event.sentences)
        steps = event.detail["end"] - event.detail["start"]
        return 0.11 * steps, 0.9 if event.detail["captures"] else 0.3

    def _square(self, seat: int, progress: int) -> Cell:
        return self._routes[self._arms[seat]][progress - 1]

    def _draw_squares(self, sheet: "_Sheet", colours: Mapping[int, str]) -> None:
        for square in {square for route in self._routes for square in route[: _GATE - 1]}:
            sheet.square(square, self._marking(square), Ink(_MARK, _PAPER[sum(square) % 2]))
        for arm, route in enumerate(self._routes):
            paint = PAINTS[colours.get(arm, COLOURS[arm])]
            left, top = _YARDS[arm]
            if arm not in colours:
                sheet.block((left, top), 6, Ink(ground=_UNUSED))
                for square in route[_GATE - 1 :]:
                    sheet.square(square, " ", Ink(ground=_UNUSED))
                continue
            sheet.block((left, top), 6, Ink(ground=paint.dark))
            sheet.frame((left, top), 6, Ink(paint.bright))
            for slot in range(self._tokens):
                sheet.square(_slot(arm, slot), "·", Ink(paint.bright))
            tinted = Ink(paint.dark, paint.tint)
            sheet.square(route[0], "☆" if route[0] in self._stars else _ARROWS[arm], tinted)
            sheet.square(route[_GATE - 2], _ARROWS[arm], Ink(paint.dark))
            for square in route[_GATE - 1 : -1]:
                sheet.square(square, ":", tinted)
            if self._has_gate:
                sheet.square(route[_GATE - 1], "∩", tinted._replace(bold=True))
            sheet.square(route[-1], "⌂", Ink(paint.bright, paint.dark))

    def _marking(self, square: Cell) -> str:
        return "☆" if square in self._stars else "·"

    def _draw_ways(self, sheet: "_Sheet", scene: Scene) -> None:
        if scene.turn is None or not scene.chosen:
            return
        paint, move = PAINTS[scene.colours[scene.turn]], scene.chosen.detail
        for progress in range(move["start"] + 1, move["end"]):
            sheet.square(self._square(scene.turn, progress), "•", Ink(paint.dark, paint.tint))
        for option in scene.options:
            ink = Ink(paint.dark, bold=True)
            if option is scene.chosen:
                ink = Ink(paint.bright, paint.dark, bold=True)
            square = self._square(scene.turn, option.detail["end"])
            sheet.square(square, f"[{scene.numbers[option.label.piece]}]", ink, option.label.goal)

    def _draw_crowd(self, sheet: "_Sheet", scene: Scene, square: Cell, crowd: list[Token]) -> None:
        own = next((str(progress) for seat, progress in crowd if seat == scene.turn), None)
        number = scene.numbers.get(own or "")
        seats = list(dict.fromkeys(seat for seat, _ in crowd))
        # The mover's token comes first, so that there is always room for it and its number.
        seats.sort(key=lambda seat: seat != scene.turn)
        marks = [(PAINTS[scene.colours[seat]].emblem, seat) for seat in seats]
        spare = [(PAINTS[scene.colours[seat]].emblem, seat) for seat, _ in crowd]
        for mark in marks:
            spare.remove(mark)
        marks = sorted(marks + spare, key=lambda mark: seats.index(mark[1]))
        if len(marks) + bool(number) > sheet.width:
            marks = list(dict.fromkeys(marks))
            if len(seats) == 1:
                marks += [(char, seats[0]) for char in f"×{len(crowd)}"[bool(number) * 2 :]]
        if number:
            marks.insert(1, (str(number), seats[0]))
        inks = {seat: piece_ink(scene.colours[seat]) for seat in seats}
        if scene.chosen and own == scene.chosen.label.piece:
            marks[:0] = [("▸", seats[0])] * (len(marks) < sheet.width)
        sheet.crowd(square, [(char, inks[seat]) for char, seat in marks], own)
        if scene.chosen and square == self._square(scene.turn or 0, scene.chosen.detail["end"]):
            sheet.bracket(square, len(marks), inks[seats[0]])


def _slot(arm: int, slot: int) -> Cell:
    left, top = _YARDS[arm]
    return left + 1 + slot % 2 * 3, top + 1 + slot // 2 * 3


def _place(progress: int) -> str:
    return "home" if progress == _HOME else str(progress)


class _Sheet:
    """One drawing of the board, addressed in squares."""

    def __init__(self, size: Cell) -> None:
        self.canvas = Canvas(*size)
        self.width, self._height = size[0] // _ACROSS, size[1] // _ACROSS
        # An even number of rows has no middle one, so such squares begin and end in mid-row.
        self._halved = 1 - self._height % 2

    def finished(self) -> Canvas:
        for y in range(0, self.canvas.height * self._halved, self._height):
            self.canvas.blend(y)
        return self.canvas

    def block(self, square: Cell, squares: int, ink: Ink, target: str | None = None) -> None:
        size = squares * self.width, squares * self._height
        self.canvas.fill(self._corner(square), size, ink, target)

    def frame(self, square: Cell, squares: int, ink: Ink) -> None:
        left, top = self._corner(square)
        inside, bottom = squares * self.width - 4, top + squares * self._height - 1 - self._halved
        self.canvas.write((left + 1, top), f"╭{'─' * inside}╮", ink)
        for y in range(top + 1, bottom):
            self.canvas.write((left + 1, y), f"│{' ' * inside}│", ink)
        self.canvas.write((left + 1, bottom), f"╰{'─' * inside}╯", ink)

    def square(self, square: Cell, text: str, ink: Ink, target: str | None = None) -> None:
        self.block(square, 1, ink, target)
        self.canvas.write(self._middle(square, len(text)), text, ink)

    def crowd(self, square: Cell, marks: Sequence[tuple[str, Ink]], target: str | None) -> None:
        """The square is shared out in upright stripes, one for each mark."""
        marks = marks[: self.width]
        (left, top), (first, y) = self._corner(square), self._middle(square, len(marks))
        for x in range(left, left + self.width):
            ink = marks[min(max(0, x - first), len(marks) - 1)][1]
            self.canvas.fill((x, top), (1, self._height), ink, target)
        for x, (char, ink) in enumerate(marks, first):
            self.canvas.write((x, y), char, ink)

    def bracket(self, square: Cell, around: int, ink: Ink) -> None:
        if around + 2 <= self.width:
            x, y = self._middle(square, around)
            self.canvas.write((x - 1, y), "[", ink._replace(ground=None))
            self.canvas.write((x + around, y), "]", ink._replace(ground=None))

    def _corner(self, square: Cell) -> Cell:
        return square[0] * self.width, square[1] * self._height + self._halved

    def _middle(self, square: Cell, length: int) -> Cell:
        left, top = self._corner(square)
        return left + (self.width - length + 1) // 2, top + (self._height - 1) // 2
