"""What the build asks of the English edition, and how it marks Vietnamese."""

import pytest

from amtiet.messages.quoting import mark_vietnamese
from sitebuild.editions import check_quiz
from sitebuild.meanings import Meanings
from sitebuild.pages import load_pages
from sitebuild.paths import SITE
from sitebuild.text import add_text


def vi(text):
    return f'<span lang="vi">{text}</span>'


@pytest.mark.parametrize(
    ("given", "marked"),
    [
        ("<p>No line in “học sinh.txt”.</p>", f"<p>No line in {vi('“học sinh.txt”')}.</p>"),
        ("<p>máy tính or “table”</p>", f"<p>{vi('máy tính')} or “table”</p>"),
        ("<p>3 × ho\u0323c &lt;b&gt;</p>", "<p>3 × " + vi("ho\u0323c") + " &lt;b&gt;</p>"),
        ('<p lang="vi">em<br><b>bán</b></p>đi', f'<p lang="vi">em<br><b>bán</b></p>{vi("đi")}'),
        ('<a title="bán"></a><script>"<bán>"</script><title>Âm</title>', None),
    ],
)
def test_vietnamese_is_marked_and_the_rest_left_alone(given, marked):
    assert mark_vietnamese(given) == (marked or given)


def test_a_missing_entry_stops_the_build():
    with pytest.raises(ValueError, match="greeting has no en text"):
        add_text({}, {"greeting": {"vi": "Chào"}}, "en", SITE / "text.toml")


def test_an_example_with_no_meaning_stops_the_build():
    page = load_pages("en")[0]
    page.figures["bytes"].case(sentence="chưa ai dịch").offer()
    with pytest.raises(ValueError, match="chưa ai dịch"):
        Meanings(page).for_figures()


def test_a_quiz_must_have_the_same_options_and_answers():
    def quiz(options, right):
        return "".join(
            f'<input type="radio" name="oov" value="{option}" autocomplete="off"'
            + (" data-correct>" if option == right else ">")
            for option in options
        )

    page = load_pages("en")[0]
    check_quiz(page, quiz("ba", "a"), quiz("ab", "a"))
    for other in (quiz("ab", "b"), quiz("ac", "a"), ""):
        with pytest.raises(ValueError, match="oov"):
            check_quiz(page, other, quiz("ab", "a"))
