from xml.etree import ElementTree

import pytest

from homestretch import games

LESSONS = [(game, lesson) for game in games.GAMES.values() for lesson in game.lessons]


@pytest.mark.parametrize(("game", "lesson"), LESSONS, ids=[each.title for _, each in LESSONS])
def test_a_lesson_has_a_real_choice_a_solution_and_a_picture(game, lesson):
    assert len(lesson.position.legal_moves()) > 1
    assert lesson.solution in lesson.position.legal_moves()
    picture = game.view.illustration(lesson.position, lesson.solution)
    assert ElementTree.fromstring(picture).get("viewBox")


def test_the_lesson_on_replacing_cannot_be_solved_any_other_way():
    (lesson,) = (each for _, each in LESSONS if each.title == "Replacing a tile")
    assert {run.space for run in filter(lesson.solves, lesson.position.legal_moves())} == {"c3"}
