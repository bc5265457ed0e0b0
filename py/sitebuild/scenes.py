"""Groups a lesson's prose into scenes: a figure, and the text that it stays beside."""

from html.parser import HTMLParser
from itertools import accumulate, pairwise
from typing import NamedTuple

from markupsafe import Markup

# What a heading or a figure may be nested in. Unlike `p` and `li`, these are always closed.
CONTAINERS = {"div", "section", "aside", "figure", "details", "blockquote", "ul", "ol", "table"}


class Block(NamedTuple):
    # Its tag, or "stage" for a figure's place.
    kind: str
    start: int


class _Outline(HTMLParser):
    """The top-level blocks of some HTML."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.stage_ends: list[int] = []
        self._line_starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
        self._depth = 0
        self.feed(source)

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._depth and tag in {*CONTAINERS, "h2", "p"}:
            self.blocks.append(
                Block("stage" if ("class", "stage") in attrs else tag, self._position())
            )
        self._depth += tag in CONTAINERS

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag in CONTAINERS
        if tag == "div" and not self._depth and self.blocks[-1].kind == "stage":
            self.stage_ends.append(self._position() + len("</div>"))


def scenes(prose: str) -> Markup:
    """A scene starts at the last heading before its figure, or else at the last paragraph."""
    source = str(prose)
    outline = _Outline(source)
    stages = [block.start for block in outline.blocks if block.kind == "stage"]
    if not stages:
        # The column beside it is still needed, for the figures that its links call.
        return Markup(f'<div class="scene"><div class="text">{source}</div></div>')
    starts = [0]
    for earlier, stage in pairwise(stages):
        between = {kind: start for kind, start in outline.blocks if earlier < start < stage}
        starts.append(between.get("h2", between.get("p", stage)))
    cuts = zip(starts, stages, outline.stage_ends, [*starts[1:], len(source)], strict=True)
    return Markup(
        "".join(
            f'<div class="scene"><div class="text">{source[start:stage]}</div>'
            f'{source[stage:stage_end]}<div class="text">{source[stage_end:end]}</div></div>'
            for start, stage, stage_end, end in cuts
        )
    )
