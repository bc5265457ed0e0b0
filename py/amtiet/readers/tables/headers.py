"""What a column holds, judged by its English or Vietnamese header."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import Literal

from amtiet.readers import ids

# "text" could be either side, "serial" numbers the rows, and "other" is never scored.
Role = Literal["id", "serial", "reference", "hypothesis", "text", "source", "other"]
TEXT_ROLES = ("reference", "hypothesis", "text")

HEADER_SEARCH_ROWS = 30

# Written without accents, as headers are compared. In a longer header the earlier role wins:
# "reference id" is an id, and "source text" is not scored.
_NAMES: dict[Role, str] = {
    "other": "wer, cer, bleu, chrf, score, diem, confidence, do tin cay, duration, thoi luong, "
    "offset, start, end, time, thoi gian, date, ngay, speaker, spk, nguoi noi, gender, gioi tinh, "
    "note, comment, remark, ghi chu, nhan xet, lang, language, locale, ngon ngu, status, "
    "trang thai, age, tuoi, accent, dialect, variant, region, vung, mien, giong, domain, topic, "
    "chu de, linh vuc, category, type, loai, nhom, group, split, subset, dataset, tag, channel, "
    "kenh, emotion, sentiment, cam xuc, tam trang, danh gia, rating, vote, noise, snr, device, "
    "thiet bi, moi truong, chi nhanh, agent, nhan vien, url, link, version, phien ban, segment, "
    "tinh, thanh pho, province, city, country, dot, batch, duyet, nguoi kiem tra, reviewer, "
    "annotator, muc do, level, difficulty, quality, chat luong, title, intent, "
    "role, instruction, "
    "client id, sentence id, latency, error, loi, token, word, length, len, count",
    "source": "source, src, nguon, cau nguon, english, en, tieng anh, nguyen van, nguyen ban",
    "id": "id, uid, uttid, utt, key, ma, ma so, ma cau, ma cuoc goi, file, filename, filepath, "
    "path, audio, wav, tep, ten tep, ten file, file name, audio filepath, utt id, call id",
    "serial": "stt, tt, so thu tu, no, index, idx, line, dong",
    "reference": "reference, references, ref, refs, ground truth, groundtruth, truth, gt, gold, "
    "human, manual, expected, goc, ban goc, cau goc, van ban goc, tham chieu, cau tham chieu, "
    "ban tham chieu, tham khao, dap an, chuan, ban chuan, cau chuan, ban dich chuan, cau dung, "
    "nguoi nghe, nguoi chep, nguoi go, nguoi dich, chep tay, thu cong, ban dich mau, "
    "ket qua mong muon, ket qua mong doi, ket qua ky vong, ket qua dung, ket qua chuan, cau mau, "
    "expected result, "
    "expected output",
    "hypothesis": "hypothesis, hypotheses, hyp, hyps, hypo, pred, pred text, prediction, "
    "predict, generated, generation, "
    "predictions, predicted, output, candidate, system, sys, asr, mt, machine, model, engine, "
    "vendor, recognized, recognised, result, may, may nhan dang, nhan dang, nhan dien, may dich, "
    "dich may, ban dich may, gia thuyet, du doan, ket qua, he thong, dau ra, mo hinh, "
    "nha cung cap, google, microsoft, azure, amazon, aws, openai, whisper, phowhisper, gpt, "
    "chatgpt, gemini, claude, deepgram, elevenlabs, assemblyai, speechmatics, deepl, nllb, "
    "opusmt, fpt, viettel, vnpt, vinai, vinbigdata, vbee, zalo",
    "text": "text, transcript, transcription, sentence, utterance, translation, target, tgt, "
    "label, content, vi, vietnamese, noi dung, van ban, cau, ban chep, loi thoai, phien am, "
    "ban dich, nhan, tieng viet",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split(", ")}
_ROLES |= {f"{name}s": role for name, role in _ROLES.items() if len(name) > 3 or name == "id"}
_ORDER = list(_NAMES)
# Too common in other headers to mean anything as part of one ("Ngày nhận", "Số máy").
_ONLY_ALONE = {"en", "vi", "no", "tt", "dong", "line", "nhan", "may", "key", "utt", "audio"}
_ONLY_ALONE |= {
    "loi",
    "giong",
    "tinh",
    "dot",
    "word",
    "words",
    "token",
    "tokens",
    "segment",
    "segments",
    "agent",
}
_NOTES = {"note", "notes", "comment", "comments", "ghi chu", "nhan xet"}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_MARK = re.compile("[\u0300-\u036f]")
_LONGEST = 6
_SYSTEM = re.compile(
    "(ten|asr|mt|stt)?(system|model|engine|vendor|provider|hethong|mohinh|nhacungcap|ncc)(name|id)?"
)


def words(header: str) -> list[str]:
    """A header's words, without accents, capitals, digits or punctuation."""
    bare = _MARK.sub("", unicodedata.normalize("NFD", header[:100]))
    return [word.lower() for word in _WORD.findall(bare.replace("đ", "d").replace("Đ", "D"))]


def exact_role(header: str) -> Role | None:
    if header.strip() == "#":
        return "serial"
    parts = words(header)
    found = _ROLES.get(" ".join(parts)) or _ROLES.get("".join(parts))
    # "ref 2" is a header, but "utt2" and "ref_002" are the ids of rows.
    digits = "".join(filter(str.isdigit, header[:100]))
    return None if len(digits) > (found in ("reference", "hypothesis")) else found


def role(header: str) -> Role | None:
    parts = words(header)
    if (exact := exact_role(header)) or len(parts) > _LONGEST:
        return exact
    # In a path such as "result.language", the last step says most.
    if "." in header and (last := exact_role(header.rpartition(".")[2])) in ("other", "source"):
        return last
    phrases = {" ".join(parts[at : at + size]) for size in (1, 2, 3) for at in range(len(parts))}
    found = {_ROLES[phrase] for phrase in phrases - _ONLY_ALONE if phrase in _ROLES}
    if "hypothesis" in found and not phrases & _NOTES:
        # In "Google STT" it is speech to text. In "Google (ngày 2)" only the cells can tell.
        return "hypothesis" if found <= {"hypothesis", "serial", "text"} else None
    return min(found, key=_ORDER.index, default=None)


def names_systems(header: str) -> bool:
    """Whether a column of short labels under this header says whose output each row is."""
    return bool(_SYSTEM.fullmatch("".join(words(header))))


def names_results(header: str) -> bool:
    """Whether the header is as apt for "pass" and "fail" as for a system's output."""
    return words(header)[:2] == ["ket", "qua"] or words(header)[-1:] == ["result"]


def kinds_named(cells: Sequence[str]) -> int:
    """How many kinds of column a row names; 0 unless it reads as a header."""
    if any(ids.is_audio(cell) and " " not in cell for cell in cells[:100]):
        return 0
    roles = {role(cell) for cell in cells[:100]} - {None}
    keys = {"reference", "hypothesis"} <= roles and all(map(str.isidentifier, cells[:100]))
    return len(roles) if any(map(exact_role, cells[:100])) or len(roles) > 2 or keys else 0


def two_rows(top: Sequence[str], below: Sequence[str]) -> list[str] | None:
    """The names in a header whose merged cell, such as "Kết quả", spans "Google" and "FPT"."""
    pairs = [(a.strip(), b.strip()) for a, b in zip_longest(top, below, fillvalue="")]
    spans = any(all(left) and not right[0] and right[1] for left, right in pairwise(pairs))
    if not spans or any(b and role(a) in ("id", "serial", "reference") for a, b in pairs):
        return None
    return [b or a for a, b in pairs] if any(a and not b for a, b in pairs) else None


def find_header(rows: Sequence[Sequence[str]]) -> int | None:
    """The row that names the columns, below any title."""
    if rows and rows[0] in (["0"], ["", "0"]):  # How pandas heads a column with no name.
        return 0
    best, most, widest, after_gap = None, 0, 0, False
    for index, cells in enumerate(rows[:HEADER_SEARCH_ROWS]):
        filled = sum(bool(cell.strip()) for cell in cells)
        found = kinds_named(cells)
        # Known words further down are data, unless the rows above are titles: narrower or apart.
        if found > most and (filled > widest or (found > 1 and after_gap)):
            best, most = index, found
            if filled > 1 and "reference" in map(role, cells[:100]):
                break
        widest = max(widest, filled)
        after_gap = filled < 2
    return best
