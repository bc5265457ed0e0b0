"""The normalisation steps, and what they have to say."""

from amtiet.messages import Entry

ENTRIES = {
    "step.unicode": Entry("clean up Unicode only", "chỉ làm sạch Unicode"),
    "step.tones": Entry("place tone marks alike", "thống nhất vị trí dấu thanh"),
    "step.case": Entry("use lower case", "đưa về chữ thường"),
    "step.punctuation": Entry("remove punctuation", "bỏ dấu câu"),
    "step.iy": Entry("treat i and y alike", "thống nhất i/y"),
    "step.numbers": Entry("read numbers alike", "thống nhất cách viết số"),
    "step.fillers": Entry("drop hesitations", "bỏ tiếng ậm ừ"),
    "step.equivalents": Entry("apply the list of equivalents", "dùng danh sách tương đương"),
    "step_example.tones": Entry("hoà = hòa", "hoà = hòa"),
    "step_example.case": Entry("Hà Nội = hà nội", "Hà Nội = hà nội"),
    "step_example.punctuation": Entry("dạ, vâng. = dạ vâng", "dạ, vâng. = dạ vâng"),
    "step_example.iy": Entry("kĩ = kỹ", "kĩ = kỹ"),
    "step_example.numbers": Entry("25 = hai mươi lăm", "25 = hai mươi lăm"),
    "step_example.fillers": Entry("ờ, ừm", "ờ, ừm"),
}
