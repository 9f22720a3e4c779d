"""Where each game of a file begins: at its title, if it has one. Each has one Game tag."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from homestretch import games
from homestretch.core.errors import NotationError, RecordError, quoted
from homestretch.core.state import State
from homestretch.records.tags import KNOWN, OPTIONS
from homestretch.records.text import QUOTES, Token, move_words, one_line, plain, words

_MISTYPED_TAG = re.compile(
    rf"\[\s*+(?:position[\s:=]*+[a-z]++_|"
    rf"(?!(?:game|table)\s*+#?[0-9])(?:{'|'.join(KNOWN)})\b|\w++[\s:=]*+[{QUOTES}](?!s\b))",
    re.IGNORECASE,
)
_LIKE_A_TAG = re.compile(rf"\W*+(?:{'|'.join(OPTIONS)})\b|.*[{QUOTES}]\]", re.IGNORECASE)
_LIKE_A_MOVE = re.compile(r"[-/:]?[a-z]{0,2}[0-9](?!.*(?:[a-z]{2}|[0-9]{3}))", re.IGNORECASE)
_DATE = re.compile(r"[0-9]++([-/.])[0-9]++\1[0-9]")


class Section(NamedTuple):
    title: Sequence[Token]
    rest: Sequence[Token]
    """From the first tag on."""
    is_first: bool

    @property
    def line(self) -> int:
        return (self.rest or self.title)[0].line


def split(tokens: Sequence[Token]) -> list[Section]:
    """Refuses nothing: what cannot be placed stays where it is, for its game to report."""
    anchors = [at for at, token in enumerate(tokens) if _name(token) == "game"]
    cuts = [0]
    first = next(map(_name, filter(_name, tokens)), "")
    for last, this in pairwise(anchors):
        spoken = next((at for at in range(this, last, -1) if is_spoken(tokens[at])), None)
        if spoken is None:
            cut = _among_tags(tokens, last, this, first)
        else:
            cut = _after_moves(tokens, spoken, this)
        if cut is not None:
            cuts.append(cut)
            first = _name(tokens[_next_tag(tokens, cut)])
    return [_section(tokens[start:end], not start) for start, end in pairwise([*cuts, len(tokens)])]


def is_spoken(token: Token) -> bool:
    """Whether this is part of a title or of the moves, and more than a number."""
    if token.kind == "word":
        return not all(word.is_number for word in words([token]))
    return token.kind == "bracket"


def _section(tokens: Sequence[Token], is_first: bool) -> Section:
    head = next((at for at, token in enumerate(tokens) if token.kind == "tag"), 0)
    return Section(tokens[:head], tokens[head:], is_first)


def _after_moves(tokens: Sequence[Token], spoken: int, game: int) -> int:
    head = _next_tag(tokens, spoken)
    start = 1 + next(at for at in range(spoken, -1, -1) if tokens[at].kind == "tag")
    tags = takewhile(lambda token: not is_spoken(token), (tokens[x] for x in range(start)[::-1]))
    says_format_2 = any(_name(tag) == "format" and tag.text.strip() == "2" for tag in tags)
    cut = start + _title_begins(tokens[start:head], says_format_2)
    if cut == head and not _is_set_apart(tokens[head]) and _name(tokens[head]) != "format":
        # Tags that touch the last game's moves, and stand apart from this game, are not its own.
        return next((at for at in range(head + 1, game + 1) if _is_set_apart(tokens[at])), cut)
    return cut


def _among_tags(tokens: Sequence[Token], last: int, this: int, first: str) -> int | None:
    """Where a game without moves ends, if that can be told. `first` names its first tag."""
    between = range(last + 1, this + 1)
    if seams := [at for at in between if tokens[at].kind == "seam"]:
        return seams[-1]
    tags = [at for at in between if tokens[at].kind == "tag"]
    again = next((at for at in tags if _name(tokens[at]) == first), None)
    if len(apart := [at for at in tags if _is_set_apart(tokens[at])]) == 1:
        return min(apart[0], again or this)
    if first not in ("game", "format"):
        return again
    if _name(tokens[this - 1]) == "format" and (first == "format" or this - 1 > last + 1):
        return this - 1
    # A Game tag may simply have been given twice, so something else must show a new game.
    earlier = {_name(tokens[at]) for at in tags[:-1]}
    differs = tokens[last].text.lower() != tokens[this].text.lower()
    if earlier and (differs or "result" in earlier or earlier & _names_after(tokens, this)):
        return this
    return None


def _names_after(tokens: Sequence[Token], game: int) -> set[str]:
    names = (_name(tokens[at]) for at in range(game + 1, len(tokens)))
    return set(takewhile(lambda name: name not in ("", "game"), names))


def _next_tag(tokens: Sequence[Token], start: int) -> int:
    return next(at for at in range(start, len(tokens)) if tokens[at].kind == "tag")


def _is_set_apart(token: Token) -> bool:
    return token.kind == "seam" or token.before.count("\n") > 1


def _name(token: Token) -> str:
    return token.name.lower()


def _title_begins(gap: Sequence[Token], says_format_2: bool) -> int:
    """Where the next game's title begins, in what stands between two games' tags."""
    seams = [at for at, token in enumerate(gap) if token.kind == "seam"]
    start = seams[-1] if seams else len(gap)
    title = list(takewhile(lambda each: _is_prose(each[1]), reversed(list(_lines(gap[:start])))))
    if any(_is_annotated(line) for _, line in title):
        # In format 1, a line such as "(3-1)" is a title. The game must show that it is newer.
        moves = (token for token in gap[: title[-1][0]] if token.kind == "word")
        if says_format_2 or any(word.is_sign for word in move_words(moves, has_variations=False)):
            title = list(takewhile(lambda each: not _is_annotated(each[1]), title))
    return title[-1][0] if title else start


def check_title(title: Sequence[Token], *, after_moves: bool) -> Iterator[tuple[int, str]]:
    """Refuse a title that is plainly something else, and give the lines that leave a doubt."""
    sure = max((token.line for token in title if token.kind == "seam"), default=None)
    for _, line in _lines(title):
        for token in line:
            if _is_mistyped(token):
                raise fault(token)
        number, shown, said = line[0].line, quoted(text_of(line)), _said(line)
        moves = sum(map(is_move, said))
        # A score such as 3-1 may be a title; with a letter or a neighbour it is a move.
        score = len(line) == 1 and not any(map(str.isalpha, line[0].raw))
        if moves and not score and all(map(_is_like_a_move, said)):
            raise RecordError(f"{shown} stands above the tags: moves go below them", number)
        stray = after_moves and (sure is None or number < sure)
        stray = stray and (_may_be_a_slip(said) or _is_annotated(line))
        if moves or stray or _LIKE_A_TAG.match(text_of(line)):
            yield number, f"{shown} was read as a title, and is no part of the game"


def text_of(tokens: Sequence[Token]) -> str:
    return one_line("".join(token.before + token.raw for token in tokens if token.kind != "seam"))


def fault(token: Token) -> RecordError:
    """What is wrong with a bracket or a brace."""
    if token.kind == "brace":
        return RecordError("this comment has no closing }", token.line)
    return RecordError(f'{quoted(token.raw)} is not a tag: write [Name "value"]', token.line)


def _lines(tokens: Sequence[Token]) -> Iterator[tuple[int, list[Token]]]:
    """Each line's tokens but for comments, with the index of the first."""
    said = (at for at, token in enumerate(tokens) if token.kind not in ("comment", "seam"))
    for _, group in groupby(said, lambda at: tokens[at].line):
        line = list(group)
        yield line[0], [tokens[at] for at in line]


def _said(line: Sequence[Token]) -> list[str]:
    return [word.text for word in words(line) if not word.is_number]


def _is_prose(line: Sequence[Token]) -> bool:
    if _DATE.match(plain(line[0].raw)):
        return True
    said = _said(line)
    if not said or any(map(_is_mistyped, line)):
        return False
    if any(is_move(word) and is_move(after) for word, after in pairwise(said)):
        return False
    if not any(map(is_move, said)) and any(word.isalpha() and len(word) > 2 for word in said):
        return True
    # A count may begin a title, as in "2 players".
    first = next((word for word in said if not word.isdigit()), said[0])
    return not _is_like_a_move(first)


def _is_annotated(line: Sequence[Token]) -> bool:
    """Whether a line has only moves, with marks or a variation's brackets among them."""
    found = list(move_words(line))
    signs = {word.text for word in found if word.is_sign}
    others = [word.text for word in found if not (word.is_sign or word.is_number)]
    return bool(signs and (others or signs & set("()"))) and all(map(is_move, others))


def _may_be_a_slip(said: Sequence[str]) -> bool:
    """Whether a line could be the last game's last move, mistyped."""
    if len(said) == 1 and said[0].isalpha():
        return True
    return any(_is_like_a_move(word) and not word.isdigit() for word in said[:1])


def _is_like_a_move(word: str) -> bool:
    return bool(_LIKE_A_MOVE.match(word) and not _DATE.match(word)) or is_move(word)


def _is_mistyped(token: Token) -> bool:
    return token.kind == "brace" or bool(_MISTYPED_TAG.match(plain(token.raw)))


def is_move(word: str) -> bool:
    return game_of(word) is not None


def game_of(word: str) -> str | None:
    """The game in whose notation this is, if any."""
    for name, game in games.GAMES.items():
        try:
            game.read_move(_any_position(name), word)
        except NotationError:
            continue
        return name
    return None


@cache
def _any_position(name: str) -> State:
    return games.new(name, **games.find(name).shuffled)
