"""What is asked where files allow two readings. An answer labels a flag or a button."""

from amtiet.messages import Entry

ENTRIES = {
    "excerpt.more": Entry("and {more:whole} more", "và {more:whole} dòng nữa"),
    "ambiguous_ids": Entry(
        "Each line of {file} has a number or a code of its own. Are these ids, or part of the "
        "text?",
        "Dòng nào của {file} cũng có một số hay một mã riêng. Đó là mã dòng, hay là một phần của "
        "câu?",
    ),
    "answer.line_ids.yes": Entry("Ids, not to be scored", "Là mã dòng, không chấm"),
    "answer.line_ids.no": Entry("Part of the text", "Là một phần của câu"),
    "ambiguous_times": Entry(
        "The lines of {file} begin with times. Are these places in a recording, or part of the "
        "text?",
        "Các dòng của {file} mở đầu bằng giờ phút. Đó là mốc thời gian trong bản ghi, hay là một "
        "phần của câu?",
    ),
    "answer.line_times.yes": Entry("Timestamps, not to be scored", "Là mốc thời gian, không chấm"),
    "answer.line_times.no": Entry("Part of the text", "Là một phần của câu"),
    "ambiguous_labels": Entry(
        "These lines of {file} begin with a label. Does it name the speaker, or was it said?",
        "Những dòng này của {file} mở đầu bằng một nhãn. Đó là tên người nói, hay là lời được nói "
        "ra?",
    ),
    "answer.speaker_labels.yes": Entry(
        "Speakers' names, not to be scored", "Là tên người nói, không chấm"
    ),
    "answer.speaker_labels.no": Entry("Part of the text", "Là một phần của câu"),
    "ambiguous_repeats": Entry(
        "These cues of {file} repeat the words of the cue before. Do the captions scroll, or were "
        "the words said again?",
        "Những câu phụ đề này của {file} lặp lại chữ của câu trước. Đó là phụ đề cuộn, hay là lời "
        "được nói lại?",
    ),
    "answer.scrolling.yes": Entry("They scroll, so read them once", "Phụ đề cuộn, chỉ đọc một lần"),
    "answer.scrolling.no": Entry("They were said again", "Lời được nói lại"),
    "ambiguous_lists": Entry(
        "{file} holds lists. Is each the tokens of one text, or several whole texts?",
        "{file} có các danh sách. Mỗi danh sách là các token của một câu, hay là nhiều câu trọn "
        "vẹn?",
    ),
    "answer.token_lists.yes": Entry("The tokens of one text", "Các token của một câu"),
    "answer.token_lists.no": Entry("Several whole texts", "Nhiều câu trọn vẹn"),
    "ambiguous_rows": Entry(
        "These rows of {file} are unlike the others. Are they totals, headings or notes, or rows "
        "to be scored?",
        "Những dòng này của {file} không giống các dòng khác. Đó là dòng tổng, đề mục hay ghi "
        "chú, hay là câu cần chấm?",
    ),
    "ambiguous_header": Entry(
        "Is the first line of each file a column's header, or a row to be scored?",
        "Dòng đầu của mỗi tệp là tiêu đề cột, hay là câu cần chấm?",
    ),
    "ambiguous_title": Entry(
        "These lines of {file} come before its first time. Are they a title, or speech to be "
        "scored?",
        "Những dòng này của {file} đứng trước mốc thời gian đầu tiên. Đó là tiêu đề, hay là lời "
        "cần chấm?",
    ),
    "answer.skip_asides.yes": Entry("Leave them out", "Bỏ qua, không chấm"),
    "answer.skip_asides.no": Entry("Score them", "Chấm như các dòng khác"),
    "ambiguous_columns": Entry(
        "These columns of {file} may hold transcripts too. Are they further systems, or notes?",
        "Những cột này của {file} cũng có thể là bản máy. Đó là các hệ thống khác, hay chỉ là ghi "
        "chú?",
    ),
    "answer.more_systems.yes": Entry("Systems, to be scored", "Là hệ thống, cần chấm"),
    "answer.more_systems.no": Entry("Notes, not to be scored", "Là ghi chú, không chấm"),
    "own_systems": Entry(
        "{file} holds more than the reference. Are these columns to be scored too?",
        "Ngoài tham chiếu, {file} còn có những cột này. Bạn có muốn chấm cả chúng không?",
    ),
    "answer.own_systems.yes": Entry("Score them too", "Chấm cả các cột đó"),
    "answer.own_systems.no": Entry("Take only the reference", "Chỉ lấy tham chiếu"),
    "choose_ending": Entry(
        "The directory {file} has several files for one recording: {names:and}. Which kind is to "
        "be read?",
        "Thư mục {file} có nhiều tệp cho cùng một bản ghi: {names:and}. Bạn muốn đọc loại tệp nào?",
    ),
    "answer.ending": Entry("The .{name} files", "Các tệp .{name}"),
    "choose_sheet": Entry(
        "{file} has several sheets or lists. Which is to be scored?",
        "Bạn muốn chấm trang tính hay danh sách nào của {file}?",
    ),
    "choose_sheet.unknown": Entry(
        "{file} has no sheet {name} with data. Which is to be scored?",
        "{file} không có trang tính “{name}” nào có dữ liệu. Bạn muốn chấm trang tính nào?",
    ),
    "answer.sheet": Entry("{name}", "{name}"),
    "choose_columns.both": Entry(
        "{file} does not say which column is the reference and which the hypothesis.",
        "Trong {file}, cột nào là tham chiếu, cột nào là bản máy?",
    ),
    "choose_columns.reference": Entry(
        "{file} does not say which column is the reference.", "Trong {file}, cột nào là tham chiếu?"
    ),
    "choose_columns.hypothesis": Entry(
        "{file} does not say which column is the hypothesis.", "Trong {file}, cột nào là bản máy?"
    ),
    "choose_columns.unknown": Entry(
        "{file} has no column {unknown}.", "Không thấy cột “{unknown}” trong {file}."
    ),
    "answer.reference": Entry("{name} is the reference", "{name} là tham chiếu"),
    "answer.hypothesis": Entry("{name} is the hypothesis", "{name} là bản máy"),
    "answer.lines": Entry("It is plain text, one row a line", "Đây là văn bản, mỗi dòng một câu"),
    "answer.missing_as_empty": Entry(
        "Score missing rows as empty", "Chấm dòng thiếu như dòng trống"
    ),
    "answer.ignore_extra": Entry(
        "Skip rows that have no reference", "Bỏ qua dòng không có tham chiếu"
    ),
    "answer.document": Entry(
        "Score each file as one continuous text", "Chấm mỗi tệp như một văn bản liền"
    ),
    "hint.choose_columns": Entry(
        "Any COLUMN may be chosen with --reference or --hypothesis: by header or JSON path, or by "
        "number if the first row is data.",
        "Bạn có thể chọn cột bất kỳ bằng --reference hoặc --hypothesis: theo tiêu đề hay đường "
        "dẫn JSON, hoặc theo số thứ tự nếu hàng đầu là dữ liệu.",
    ),
    "hint.choose_sheet": Entry(
        "If the hypotheses have a sheet of their own, give the file twice and add "
        "--hypothesis-sheet.",
        "Nếu bản máy nằm ở trang tính riêng, hãy ghi tên tệp hai lần và thêm --hypothesis-sheet.",
    ),
    "usage.for": Entry(
        "--for takes one of the input files and one input flag, such as --for b.csv "
        "hypothesis=Google, not {file} {choice}.",
        "--for nhận một trong các tệp cần chấm và một tuỳ chọn đọc, như --for b.csv "
        "hypothesis=Google, không phải {file} {choice}.",
    ),
}
