"""The normalisation steps, and what they have to say."""

from amtiet.messages import Entry

ENTRIES = {
    "step.unicode": Entry("clean up Unicode only", "chỉ làm sạch Unicode"),
    "step.markup": Entry("undo entities and subword marks", "gỡ mã HTML và dấu tách subword"),
    "step.tags": Entry("drop model tokens and sound tags", "bỏ token của mô hình và nhãn âm thanh"),
    "step.tones": Entry("place tone marks alike", "thống nhất vị trí dấu thanh"),
    "step.case": Entry("use lower case", "đưa về chữ thường"),
    "step.punctuation": Entry("remove punctuation", "bỏ dấu câu"),
    "step.iy": Entry("treat i and y alike", "thống nhất i/y"),
    "step.numbers": Entry("count numbers as spoken", "tính số theo cách đọc"),
    "step.fillers": Entry("drop hesitations", "bỏ tiếng ậm ừ"),
    "step.equivalents": Entry("apply the list of equivalents", "dùng danh sách tương đương"),
    "step_example.markup": Entry('&quot; = ", kho@@ ai = khoai', '&quot; = ", kho@@ ai = khoai'),
    "step_example.tags": Entry("<unk>, [âm nhạc], ♪", "<unk>, [âm nhạc], ♪"),
    "step_example.tones": Entry("hoà = hòa", "hoà = hòa"),
    "step_example.case": Entry("Hà Nội = hà nội", "Hà Nội = hà nội"),
    "step_example.punctuation": Entry("dạ, vâng. = dạ vâng", "dạ, vâng. = dạ vâng"),
    "step_example.iy": Entry("kĩ = kỹ", "kĩ = kỹ"),
    "step_example.numbers": Entry("25 = hai mươi lăm", "25 = hai mươi lăm"),
    "step_example.fillers": Entry("ờ, ừm", "ờ, ừm"),
    "undone.entities": Entry(
        "{file}: HTML entities such as &quot; were undone in {rows:row|rows}.",
        "{file}: đã đổi mã HTML như &quot; về ký tự gốc ở {rows:whole} dòng.",
    ),
    "undone.subwords": Entry(
        "{file}: subwords marked with @@, ## or ▁ were joined in {rows:row|rows}.",
        "{file}: đã nối các mảnh subword có dấu @@, ## hoặc ▁ ở {rows:whole} dòng.",
    ),
    "undone.spaced_numbers": Entry(
        "{file}: spaces inside a number, as in 5 / 9, were closed up in {rows:row|rows}.",
        "{file}: đã bỏ dấu cách lọt giữa con số, như trong 5 / 9, ở {rows:whole} dòng.",
    ),
    "undone.model_tokens": Entry(
        "{file}: model tokens such as <unk> were dropped from {rows:row|rows}.",
        "{file}: đã bỏ token của mô hình, như <unk>, ở {rows:whole} dòng.",
    ),
    "undone.sound_tags": Entry(
        "{file}: sound tags such as [âm nhạc] or ♪ were dropped from {rows:row|rows}.",
        "{file}: đã bỏ nhãn âm thanh, như [âm nhạc] hay ♪, ở {rows:whole} dòng.",
    ),
    "equivalent_conflict": Entry(
        "Line {line} of the equivalents gives “{phrase}” a second meaning; line {earlier_line} "
        "gave it one. Keep one of them.",
        "Dòng {line} của danh sách tương đương gán nghĩa thứ hai cho “{phrase}”, trong khi dòng "
        "{earlier_line} đã gán một nghĩa. Hãy giữ lại một dòng.",
    ),
    "equivalent_without_separator": Entry(
        "Line {line} of the equivalents has no '='. Write one rule a line: ko = không",
        "Dòng {line} của danh sách tương đương thiếu dấu “=”. Mỗi dòng viết một quy tắc: "
        "ko = không",
    ),
    "equivalent_without_phrase": Entry(
        "Line {line} of the equivalents has nothing before an '='.",
        "Dòng {line} của danh sách tương đương không có gì trước dấu “=”.",
    ),
    "equivalent_too_long": Entry(
        "Line {line} of the equivalents has a phrase of more than {limit} characters.",
        "Dòng {line} của danh sách tương đương có cụm từ dài quá {limit} ký tự.",
    ),
}
