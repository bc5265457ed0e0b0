"""What the errors are."""

from amtiet.messages import Entry

ENTRIES = {
    "class.tone-only": Entry("tone only", "chỉ sai dấu thanh"),
    "class.diacritic-only": Entry("diacritic only", "chỉ sai dấu phụ"),
    "class.number": Entry("number", "con số"),
    "class.negation": Entry("negation", "từ phủ định"),
    "class.other": Entry("other", "lỗi khác"),
}
