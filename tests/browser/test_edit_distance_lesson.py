from playwright.sync_api import expect

from browser.figures import EDITS, choose, figure, press, table, type_pair

LESSON = EDITS


def test_a_shift_spoils_every_position_but_is_one_edit(lesson):
    expect(figure(lesson, "shift").locator(".row-heading strong")).to_have_text(
        ["6 chỗ sai", "1 chỗ sai"]
    )


def test_the_table_is_the_textbook_one(lesson):
    grid = figure(lesson, "table")
    type_pair(grid, "kitten", "sitting")
    choose(grid, "Đơn vị", "Ký tự")
    press(grid, "Tới bước cuối")
    assert ["".join(row[1:]) for row in table(grid)] == [
        "01234567",
        "11234567",
        "22123456",
        "33212345",
        "44321234",
        "55432234",
        "66543323",
    ]
    expect(grid).to_contain_text("S=2, D=0, I=1")


def test_the_table_fills_one_cell_a_step(lesson):
    grid = figure(lesson, "table")
    grid.get_by_role("slider").fill("0")
    expect(grid.locator("[data-cell]")).to_have_count(1)
    press(grid, "Tiến một bước")
    expect(grid.locator("[data-cell]")).to_have_text(["0", "1"])
    expect(grid.get_by_role("button", name="Tiến một bước")).to_be_focused()
    grid.get_by_role("button", name="Chạy").click()
    expect(grid.locator("[data-cell='4']")).to_be_visible()


def test_a_cell_shows_its_three_candidates_by_tap_and_by_arrow_key(lesson):
    grid = figure(lesson, "table")
    type_pair(grid, "mai đi", "đi học")
    press(grid, "Tới bước cuối")
    sums = grid.locator(".candidates li > :last-child")
    grid.locator("[data-cell='4']").click()
    expect(sums).to_have_text(["0 + 1 = 1, rẻ nhất", "1 + 1 = 2", "1 + 1 = 2"])
    lesson.keyboard.press("ArrowDown")
    expect(sums).to_have_text(["1 + 0 = 1, rẻ nhất", "1 + 1 = 2", "2 + 1 = 3"])
    expect(grid.locator("[data-cell='7']")).to_be_focused()


def test_the_reader_walks_through_every_cheapest_path(lesson):
    ties = figure(lesson, "ties")
    expect(ties).to_contain_text("Đường 1 trong 2")
    expect(ties).to_contain_text("S=0, D=1, I=1")
    press(ties, "Tiến một bước")
    expect(ties).to_contain_text("S=2, D=0, I=0")


def test_a_pair_too_long_for_the_table_is_refused_with_the_unit_still_in_reach(lesson):
    grid = figure(lesson, "table")
    type_pair(grid, "hôm nay trời rất đẹp và trong xanh", "hôm nay")
    choose(grid, "Đơn vị", "Ký tự")
    expect(grid.locator(".figure-message")).to_contain_text("có 34 token")
    choose(grid, "Đơn vị", "Âm tiết")
    expect(grid).to_contain_text("S=0, D=6, I=0")


def test_new_text_starts_each_stepper_from_its_first_step(lesson):
    press(figure(lesson, "ties"), "Tới bước cuối")
    for name in ("table", "ties"):
        type_pair(figure(lesson, name), "đi học về", "về đi")
        expect(figure(lesson, name).get_by_role("slider")).to_have_value("0")


def test_nine_syllables_stay_in_view_at_every_step_on_a_phone(lesson):
    size = lesson.viewport_size
    lesson.set_viewport_size({"width": 390, "height": 760})
    grid = figure(lesson, "table")
    type_pair(
        grid,
        "hôm nay trời nghiêng đẹp và trong xanh quá",
        "hôm nay trời đẹp nghiêng trong xanh lắm nhé",
    )
    hidden = grid.evaluate(
        """(figure) => {
            figure.querySelector(".stepper").scrollIntoView();
            const hidden = [];
            for (let step = 0; step <= figure.querySelector("[type=range]").max; step++) {
                const room = figure.querySelector(".scroller").getBoundingClientRect();
                const parts = "[aria-current], td[data-step], tr:last-child td, .answer > p";
                for (const part of figure.querySelectorAll(parts)) {
                    const { top, right, bottom } = part.getBoundingClientRect();
                    const edge = part.matches("p") ? innerWidth : room.right + 1;
                    if (top < 0 || bottom > innerHeight || right > edge) hidden.push(step);
                }
                figure.querySelector(".forward").click();
            }
            return hidden;
        }"""
    )
    lesson.set_viewport_size(size)
    assert hidden == []
    expect(grid).to_contain_text("Bảng đã đầy")


def test_the_prose_says_that_routes_may_split_errors_differently(lesson):
    expect(lesson.locator("main")).to_contain_text("các lối có thể chia lỗi")
    ties = figure(lesson, "ties")
    press(ties, "Lặp tiếng")
    for _ in range(3):
        expect(ties).to_contain_text("S=0, D=2, I=0")
        ties.locator(".forward").click(force=True)
