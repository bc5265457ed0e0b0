// How the input was read, in Vietnamese.
import { whole } from "../../js/ui/format.js";

/** @type {Record<string, string>} */
export const FORMATS = {
  lines: "Mỗi dòng một câu",
  kaldi: "Kaldi, mã ở đầu dòng",
  trn: "trn, mã ở cuối dòng",
  csv: "CSV",
  tsv: "TSV",
  jsonl: "JSON Lines",
  srt: "Phụ đề SRT",
  vtt: "Phụ đề VTT",
  timed: "Bản chép có mốc thời gian",
};
/** @type {Record<string, string>} */
const ENCODINGS = { utf_8: "UTF-8", utf_16: "UTF-16", cp1258: "Windows-1258" };

/** The notes that may change what a score means, and so are never folded away. */
export const WARNINGS = [
  "possible_shift",
  "repeated_ids",
  "missing_scored_empty",
  "extra_ignored",
  "last_rows_empty",
  "short_rows",
];

/** @param {unknown[]} items @param {number} [count] How many there were before the list was cut. */
export function listing(items, count = items.length) {
  const rest = count - items.length;
  return items.join(", ") + (rest > 0 ? ` và ${whole(rest)} mục nữa` : "");
}

/** @param {Record<string, any>} details Of a file's own note. */
export function fileFacts({ format, rows }) {
  const noun = format === "srt" || format === "vtt" ? "câu" : "dòng";
  return `${FORMATS[format] ?? "Excel"}, ${whole(rows)} ${noun}`;
}

/** @param {Record<string, any>} details */
function file(details) {
  const { format, encoding, sheet, header_line, id, references, hypotheses, unused } = details;
  const parts = [fileFacts(details), ENCODINGS[encoding], sheet && `trang tính “${sheet}”`];
  if (["csv", "tsv", "xlsx"].includes(format)) {
    parts.push(header_line ? `tiêu đề ở dòng ${header_line}` : "không có tiêu đề");
  }
  const columns = Object.entries({
    "Cột mã dòng": id && [id],
    "Cột tham chiếu": references,
    "Cột bản máy": hypotheses,
    "Cột không dùng": unused,
  }).map(([role, names]) => (names?.length ? ` ${role}: ${listing(names)}.` : ""));
  return `${details.file}: ${parts.filter(Boolean).join(", ")}.${columns.join("")}`;
}

/** @type {import("../../js/ui/messages.js").Messages} */
export const NOTE_MESSAGES = {
  read_text: file,
  read_table: file,
  paired_by_id: ({ rows }) => `Đã ghép ${whole(rows)} dòng theo mã dòng.`,
  paired_by_position: ({ rows }) => `Đã ghép ${whole(rows)} dòng theo thứ tự.`,
  paired_in_table: ({ rows }) => `Đã ghép ${whole(rows)} dòng theo hàng của bảng.`,
  paired_as_document: () => "Mỗi bên được chấm như một văn bản liền.",
  repeated_ids: ({ ids, count }) =>
    `Các mã sau nằm ở nhiều dòng, và dòng nào cũng được tính: ${listing(ids, count)}.`,
  missing_scored_empty: ({ file, ids, count }) =>
    `${file} thiếu ${whole(count)} dòng, được chấm như máy không ghi gì: ${listing(ids, count)}.`,
  extra_ignored: ({ file, ids, count }) =>
    `${file} có ${whole(count)} dòng không có tham chiếu nên không được chấm: ${listing(ids, count)}.`,
  trailing_blank_lines: ({ file, count }) =>
    `${file}: không tính ${whole(count)} dòng trống ở cuối.`,
  last_rows_empty: ({ file, count }) =>
    `${file}: ${whole(count)} dòng cuối được chấm là dòng trống.`,
  possible_shift: ({ file, line }) =>
    `Từ dòng ${line}, ${file} có vẻ bị lệch so với tệp kia. Hãy xem có dòng nào bị mất hay bị thừa không.`,
  not_data: ({ file, lines, count }) =>
    `${file}: không chấm dòng ${listing(lines, count)}, vì đó là tên bảng, tiêu đề hoặc chân bảng.`,
  short_rows: ({ file, lines, count }) =>
    `${file}: dòng ${listing(lines, count)} thiếu các ô cuối, nên các ô đó được coi là trống.`,
  speaker_labels: ({ file, count }) =>
    `${file}: không chấm ${whole(count)} nhãn người nói, kiểu như “KH:”.`,
  scrolling_captions: ({ file, count }) =>
    `${file}: ${whole(count)} dòng bị lặp lại do phụ đề cuộn, nên chỉ được đọc một lần.`,
};

/** @param {import("../model/types.js").Note} note */
export function noteText({ code, details }) {
  return NOTE_MESSAGES[code](details);
}
