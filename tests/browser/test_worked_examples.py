"""No example that a lesson shows may be handed in as the answer to its exercise."""

import html
import json
import re

import pytest

from sitebuild.pages import load_pages

LESSONS = [page for page in load_pages() if page.lesson]
OFFERED = re.compile(r'data-(?:changes|preset)="([^"]*)"')


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.folder.name)
def test_no_example_solves_the_exercise(site_files, lesson):
    exercise = lesson.figures["exercise"]
    offered = map(
        json.loads, map(html.unescape, OFFERED.findall(site_files[lesson.output].decode()))
    )
    keys = {"sentence", "reference", "hypothesis", "first", "second"} & exercise.defaults.keys()
    for changes in [{}, *offered]:
        for figure in lesson.figures.values():
            if keys | changes.keys() <= figure.defaults.keys():
                answer = {key: (figure.defaults | changes)[key] for key in keys}
                assert not exercise.case(**answer).view["solved"], answer
