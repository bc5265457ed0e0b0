"""The build holds scripts and styles to the oldest browsers. The versions here are MDN's."""

import re

import pytest

from sitebuild.node import run_node
from sitebuild.paths import ROOT, SITE, SITEBUILD

TOO_NEW = {
    "sorted.js": "export const f = (list) => list.toSorted();",
    "group.js": "export const f = (list) => Object.groupBy(list, String);",
    "resolvers.js": "export const f = Promise.withResolvers();",
    "sets.js": "export const f = (a, b) => a.isSubsetOf(b);",
    "popover.js": "document.body.showPopover();",
    "any.js": "export const f = AbortSignal.any([]);",
    "idle.js": "requestIdleCallback(alert);",
    "parse.js": "export const f = URL.canParse('a');",
    "interface.js": "export const f = new Highlight();",
    "mix.css": "a { color: color-mix(in srgb, var(--a), red) }",
    "variable.css": "a { --wash: color-mix(in srgb, var(--a), red) }",
    "unit.css": "a { height: calc(2lh + 1px) }",
    "keyword.css": "a { grid-template-columns: subgrid }",
    "property.css": "a { anchor-name: --a }",
    "selector.css": "a:user-invalid { color: red }",
    "rule.css": "@starting-style { a { opacity: 0 } }",
    "alternative.css": 'a::before { content: "x" / "" }',
}
OLD_ENOUGH = {
    "old.js": "export const f = (list) => structuredClone(list.findLast(Boolean).at(-1));",
    "tested.js": "document.startViewTransition?.(alert);",
    "own.js": "export const mine = { union(a) { return a; } }; mine.union(1);",
    "guarded.css": "@supports (height: 1lh) { a { height: 1lh } } b:has(i) { height: 1dvh }",
    "nested.css": "a { & b { color: red } @media (width >= 10px) { top: 0 } }",
}


def test_what_cannot_be_lowered_stops_the_build(capfd):
    with pytest.raises(SystemExit):
        run_node("minify.js", TOO_NEW | OLD_ENOUGH)
    assert set(re.findall(r"^(\S+) uses ", capfd.readouterr().err, re.MULTILINE)) == set(TOO_NEW)


def test_newer_syntax_is_lowered():
    sources = OLD_ENOUGH | {"using.js": "export function f(open) { using file = open(); }"}
    files = run_node("minify.js", sources)["files"]
    assert files["nested.css"] == "a b{color:red}@media (min-width:10px){a{top:0}}"
    assert "using " not in files["using.js"]


@pytest.mark.parametrize("path", [ROOT / "docs" / "site.md", SITE / "text" / "offline.toml"])
def test_the_stated_browsers_are_the_enforced_ones(path):
    versions = dict(re.findall(r'(\w+): "(.+)"', (SITEBUILD / "browsers.js").read_text("utf-8")))
    for name in ("Safari", "Chrome", "Firefox"):
        assert f"{name} {versions[name.lower()]}" in path.read_text("utf-8")
