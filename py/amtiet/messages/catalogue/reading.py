"""How files were read and paired."""

from amtiet.messages import Entry

ENTRIES = {
    "format.lines": Entry("plain lines", "mỗi dòng một câu"),
    "format.kaldi": Entry("Kaldi (id text)", "Kaldi (mã ở đầu dòng)"),
    "format.trn": Entry("NIST trn (text (id))", "trn (mã ở cuối dòng)"),
    "format.stm": Entry("NIST STM", "STM"),
    "format.ctm": Entry("NIST CTM", "CTM"),
    "format.csv": Entry("CSV", "CSV"),
    "format.tsv": Entry("TSV", "TSV"),
    "format.jsonl": Entry("JSON", "JSON"),
    "format.xlsx": Entry("XLSX", "Excel"),
    "format.srt": Entry("SRT subtitles", "phụ đề SRT"),
    "format.vtt": Entry("WebVTT subtitles", "phụ đề VTT"),
    "format.ass": Entry("ASS subtitles", "phụ đề ASS"),
    "format.timed": Entry("timed transcript", "bản chép có mốc thời gian"),
    "format.icefall": Entry("icefall recogs", "recogs của icefall"),
    "format.fairseq": Entry("fairseq log", "nhật ký fairseq"),
    "format.folder": Entry("folder", "thư mục"),
    "encoding.utf_8": Entry("UTF-8", "UTF-8"),
    "encoding.utf_16": Entry("UTF-16", "UTF-16"),
    "encoding.cp1258": Entry("Windows-1258", "Windows-1258"),
    "file.sheet": Entry("sheet {name}", "trang tính “{name}”"),
    "file.header": Entry("header on line {line}", "tiêu đề ở dòng {line}"),
    "file.no_header": Entry("no header", "không có tiêu đề"),
    "file.rows": Entry("{rows:row|rows}", "{rows:whole} dòng"),
    "file.cues": Entry("{rows:cue|cues}", "{rows:whole} câu"),
    "file.facts": Entry("{facts}", "{facts}"),
    "file.role": Entry("{before}; {role:role.}: {names}", "{before}; {role:role.}: {names}"),
    "role.id": Entry("id", "cột mã dòng"),
    "role.references": Entry("reference", "cột tham chiếu"),
    "role.hypotheses": Entry("hypothesis", "cột bản máy"),
    "role.source": Entry("source", "cột câu nguồn"),
    "role.unused": Entry("not used", "cột không chấm"),
    "role.other_sheets": Entry("other sheets", "các trang tính khác"),
    "side.reference": Entry("Reference", "Tham chiếu"),
    "side.hypothesis": Entry("Hypothesis", "Bản máy"),
    "side.source": Entry("Source", "Bản nguồn"),
    "side.both": Entry("Table", "Bảng"),
    "note.read": Entry("{side:side.} {file}: {facts}.", "{side:side.} {file}: {facts}."),
    "note.column_sample": Entry("{name} {text}", "{name} {text}"),
    "note.unused_cells": Entry(
        "The text that is not used begins: {columns}.", "Chữ ở các cột không chấm: {columns}."
    ),
    "note.paired_by_id": Entry(
        "Paired {rows:row|rows} by id.", "Đã ghép {rows:whole} dòng theo mã dòng."
    ),
    "note.paired_by_position": Entry(
        "Paired {rows:row|rows} by position.", "Đã ghép {rows:whole} dòng theo thứ tự."
    ),
    "note.paired_in_table": Entry(
        "Paired {rows:row|rows} as they stand in the table.",
        "Đã ghép {rows:whole} dòng theo hàng của bảng.",
    ),
    "note.paired_as_document": Entry(
        "Each side is scored as one document.", "Mỗi bên được chấm như một văn bản liền."
    ),
    "note.repeated_ids": Entry(
        "Warning: these ids are on several rows, and each row counts: {ids:some}.",
        "Các mã sau nằm ở nhiều dòng, và dòng nào cũng được tính: {ids:some}.",
    ),
    "note.missing_scored_empty": Entry(
        "{file}: missing, and scored as empty: {ids:some}.",
        "{file} thiếu {count:whole} dòng, được chấm như máy không ghi gì: {ids:some}.",
    ),
    "note.extra_ignored": Entry(
        "{file}: left out, having no reference: {quoted}.",
        "{file} có {count:whole} dòng không có tham chiếu nên không được chấm: {quoted}.",
    ),
    "note.blank_references": Entry(
        "Warning: the reference is blank in {count:row|rows}, so any word there counts as added: "
        "{ids:some}.",
        "Tham chiếu để trống ở {count:whole} dòng, nên chữ nào máy ghi ở đó cũng tính là chữ "
        "thừa: {ids:some}.",
    ),
    "note.blank_references_skipped": Entry(
        "{file}: left out, having a blank reference: {quoted}.",
        "{file} có {count:whole} dòng để trống tham chiếu nên không được chấm: {quoted}.",
    ),
    "note.blank_hypotheses": Entry(
        "{name} is blank in {count:row|rows}, scored as empty: {ids:some}.",
        "{name} để trống {count:whole} dòng, được chấm như máy không ghi gì: {ids:some}.",
    ),
    "note.trailing_blank_lines": Entry(
        "{file}: blank lines at the end, not counted: {count:whole}.",
        "{file}: không tính {count:whole} dòng trống ở cuối.",
    ),
    "note.last_rows_empty": Entry(
        "{file}: rows at the end that count as empty: {count:whole}.",
        "{file}: {count:whole} dòng cuối được chấm là dòng trống.",
    ),
    "note.possible_shift": Entry(
        "Warning: {file} seems out of step with the other file from line {line}.",
        "Từ dòng {line}, {file} có vẻ bị lệch so với tệp kia. Hãy xem có dòng nào bị mất hay bị "
        "thừa không.",
    ),
    "note.not_data": Entry(
        "{file}: skipped as a title, comment or footer: line {lines:some}: {quoted}.",
        "{file}: không chấm dòng {lines:some}, vì đó là tiêu đề, chú thích hoặc chân bảng: "
        "{quoted}.",
    ),
    "note.short_rows": Entry(
        "{file}: the last cells are missing, and count as empty, on line {lines:some}.",
        "{file}: dòng {lines:some} thiếu các ô cuối, nên các ô đó được coi là trống.",
    ),
    "note.speaker_labels": Entry(
        "{file}: not scored, {count:label|labels} naming the speaker: {quoted}.",
        "{file}: không chấm {count:whole} nhãn người nói: {quoted}.",
    ),
    "note.scrolling_captions": Entry(
        "{file}: read once, though shown again in {count:cue|cues}: {quoted}.",
        "{file}: {count:whole} câu phụ đề chỉ hiện lại chữ của câu trước, nên chữ đó được đọc một "
        "lần: {quoted}.",
    ),
    "note.ignored_segments": Entry(
        "{file}: in a stretch that the reference marks as not to be scored: {quoted}.",
        "{file}: nằm trong đoạn mà tham chiếu đánh dấu là không chấm: {quoted}.",
    ),
    "note.files_skipped": Entry(
        "{file}: {count:file|files} not read: {quoted}.",
        "{file}: không đọc {count:whole} tệp: {quoted}.",
    ),
}
