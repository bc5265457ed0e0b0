"""The `tags` step: what nobody said goes. Real words in brackets stay."""

import re
from collections.abc import Callable
from functools import cache

from amtiet.text.spelling import is_syllable

_MODEL_TOKEN = re.compile(
    r"""
      <\| [^<>|]{0,40} \|>                                              # <|vi|>  <|0.00|>
    | </? (?P<name> [a-z][a-z0-9_/:-]{0,30} | [A-Z][A-Z0-9_/:-]{0,30} ) [ ]?/?>    # <unk>  </s>
    | <0x[0-9A-F]{2}>
    | \[ (?: (?i: unk|pad|cls|sep|mask|bos|eos|sos|spn|sil|blank )
           | [A-Z]{0,20} _ [A-Z0-9_]{1,30} ) \]                         # [UNK]  [_BEG_]
    | \+\+ [A-Za-z]{2,20} \+\+ | %HESITATION\b | !SIL\b                 # Sphinx, Watson, Kaldi
    """,
    re.VERBOSE,
)
_PARENTHESES = re.compile(r"\(\(?([^()]{1,60})\)\)?")
_BRACKETED = re.compile(
    rf"{_PARENTHESES.pattern}|"
    r"\[\[?([^][]{1,60})\]\]?|<([^<>]{1,60})>"
    r"|\{([^{}]{1,60})\}|【([^【】]{1,60})】|\*([^*]{1,60})\*"
)
_ANGLE_BRACKETS = re.compile(r"<([^\W\d][^<>]{0,60})(?<! )>")
_WORD = re.compile(r"[^\W_]+")
_NOTES = re.compile("[♩♪♫♬🎵🎶]+")

_SOUNDS = (
    "âm nhạc|nhạc|nhạc nền|nhạc hiệu|nhạc dạo|nhạc chuông|vỗ tay|cười|khóc|ho|hắt hơi|hắng giọng"
    "|thở|thở dài|hít thở|ồn|ồn ào|tạp âm|nhiễu|im lặng|yên lặng|khoảng lặng|ngập ngừng|hát"
    "|reo hò|hò reo|la hét|hét|huýt sáo|thì thầm|chuông|chuông reo|chuông điện thoại|bíp|âm thanh"
    "|tiếng động|gõ cửa|không rõ|không nghe rõ|nghe không rõ|không nghe được|không có tiếng"
    "|không có lời|nói chồng|music|applause|applauding|clapping|cheering|cheers|noises?|silence"
    "|laugh(?:s|ter|ing)?|chuckl(?:es?|ing)|cough(?:s|ing)?|sigh(?:s|ing)?|breath(?:s|ing)?"
    "|sneez(?:es?|ing)|sniffs?|gasps?|crying|singing|clears throat|throat clearing|lip ?smack"
    "|inaudible|unintelligible|indistinct|crosstalk|overlap|static|beep(?:s|ing)?|pause"
    "|hesitation|blank audio|no speech|no audio|non speech|foreign(?: language)?"
)
_BEFORE = (
    "có|tiếng|đang|bật|phát|khán giả|mọi người|cả hai|background|vocalized|spoken|audience"
    "|upbeat|soft|gentle|dramatic|loud|long|speaking(?: in)?(?: a)?"
)
_AFTER = (
    "lớn|to|nhỏ|nhẹ|nhẹ nhàng|khẽ|nền|vui|vui nhộn|buồn|sôi động|du dương|kịch tính|khúc khích"
    "|vang lên|nổi lên|kết thúc|mở đầu|playing|plays|continues|fades"
)
_SOUND = f"(?:(?:{_BEFORE}) )*(?:{_SOUNDS})(?: (?:{_AFTER}))*"
# In square brackets, `tiếng` opens the name of any sound, unless it opens that of a language.
_ANY_SOUND = re.compile("[Tt]iếng (?!anh|việt|pháp|trung|nhật|hàn|nga|đức)(.)")


def drop_model_tokens(text: str) -> str:
    """`<unk>`, `</s>`, `<|endoftext|>` and `[PAD]` go. `<anh>` is a word."""
    return _MODEL_TOKEN.sub(lambda token: token[0] if _is_word(token) else " ", text)


def _is_word(token: re.Match[str]) -> bool:
    name = token["name"] or ""
    return len(name) > 1 and "/" not in token[0] and name not in ("vi", "en") and is_syllable(name)


def drop_sound_tags(text: str) -> str:
    """`[âm nhạc]`, `(cười)` and `♪` go."""
    return _NOTES.sub(" ", _BRACKETED.sub(lambda tag: " " if _is_sound(tag) else tag[0], text))


def has_sound_in_parentheses(text: str) -> bool:
    return any(map(_is_sound, _PARENTHESES.finditer(text)))


def _is_sound(tag: re.Match[str]) -> bool:
    inside = tag[tag.lastindex or 0].strip()
    if tag[0].startswith("[") and (named := _ANY_SOUND.match(inside)) and named[1].islower():
        return True
    return bool(_sounds().fullmatch(" ".join(_WORD.findall(inside.lower()))))


@cache
def _sounds() -> re.Pattern[str]:
    return re.compile(f"{_SOUND}(?: (?:và |and )?{_SOUND})?")


KINDS: dict[str, Callable[[str], str]] = {
    "model_tokens": drop_model_tokens,
    "sound_tags": drop_sound_tags,
}
# Every token and tag starts with one of these.
OPENINGS = r"<\[({【*+%!♩♪♫♬🎵🎶"
_OPENING = re.compile(f"[{OPENINGS}]")


def drop_tags(text: str) -> str:
    if not _OPENING.search(text):
        return text
    # Unicode files `<` and `>` under symbols, but around words they are only brackets.
    return _ANGLE_BRACKETS.sub(r"(\1)", drop_sound_tags(drop_model_tokens(text)))
