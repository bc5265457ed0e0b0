"""Names, and the joints of a sentence."""

from amtiet.messages import Entry

ENTRIES = {
    "undefined": Entry("undefined", "không xác định"),
    "list.and": Entry("{first} and {last}", "{first} và {last}"),
    "list.more": Entry("{first} and {rest:whole} more", "{first} và {rest:whole} mục nữa"),
    "unit.syllable": Entry("syllable", "âm tiết"),
    "unit.word": Entry("word", "từ ghép"),
    "unit.char": Entry("character", "ký tự"),
}
