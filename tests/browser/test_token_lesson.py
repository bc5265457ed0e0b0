from playwright.sync_api import expect

from browser.figures import TOKENS, figure, settled, table, tokens

LESSON = TOKENS


def test_the_default_numbers_are_those_of_the_texts(lesson):
    main = figure(lesson, "tokens")
    training = main.locator("[data-key=training]").input_value()
    sentence = lesson.get_by_test_id("sentence").input_value()
    seen = set(training.replace(",", " ,").replace(".", " .").split())
    spaces, characters, subwords = table(main)
    assert spaces == ["Dấu cách", str(len(seen)), "8", "25.00%"]
    assert characters == ["Ký tự", str(len(set(training))), str(len(sentence) + 1), "0.00%"]
    assert subwords[1] == str(len(set(training)) + 20)
    expect(main.locator("[data-unknown]")).to_have_text(["thường", "trồng"])


def test_dragging_the_merges_trades_vocabulary_for_length(lesson):
    main = figure(lesson, "tokens")
    main.locator("[data-key=training]").fill("ta ta ta an an")
    lesson.get_by_test_id("sentence").fill("ta tan to")
    settled(lesson)
    # The pairs are " t" and "ta" three times, " a" and "an" twice; the alphabet has four signs.
    for merges, pieces, row in [
        ("0", list(" ta tan to"), ["BPE", "4", "10", "10.00%"]),
        ("1", [" t", "a", " t", "a", "n", " t", "o"], ["BPE", "5", "7", "14.29%"]),
    ]:
        main.get_by_role("slider").fill(merges)
        settled(lesson)
        assert tokens(lesson.get_by_test_id("chips-subword")) == pieces
        assert table(main)[2] == row
    assert table(figure(lesson, "merges"))[0][2] == "3"


def test_accents_cost_bytes_and_decomposed_ones_more(lesson):
    costs = figure(lesson, "bytes")
    expect(costs).to_contain_text("10 điểm mã, 14 byte")
    expect(costs).to_contain_text("14 điểm mã, 18 byte")
    costs.get_by_label("Vài chữ").fill("ế")
    expect(costs.locator("small")).to_have_text(["E1 BA BF", "65", "CC 82", "CC 81"])


def test_bytes_are_counted_on_the_text_as_typed(lesson):
    text = "Xin chào, bạn!"
    figure(lesson, "bytes").get_by_label("Vài chữ").fill(text)
    expect(figure(lesson, "bytes")).to_contain_text(
        f"{len(text)} điểm mã, {len(text.encode())} byte"
    )


def test_a_new_training_text_starts_again_from_no_merges(lesson):
    merges = figure(lesson, "merges")
    merges.locator("[data-key=training]").fill("ta ta ta an an")
    expect(merges).to_contain_text("0 trong 4")


def test_over_long_training_text_is_named_in_each_figure_that_uses_it(lesson):
    figure(lesson, "tokens").locator("[data-key=training]").fill("xin chào " * 250)
    for name in ("tokens", "merges"):
        expect(figure(lesson, name).locator(".figure-message")).to_contain_text(
            "Văn bản huấn luyện"
        )
