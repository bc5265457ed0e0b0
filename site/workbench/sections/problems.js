// Why the input cannot be scored, in Vietnamese: the file, the line and the remedy.
import { whole } from "../../js/ui/format.js";
import { html } from "../../js/ui/html.js";
import { ENGINE_MESSAGES } from "../../js/ui/messages.js";
import { listing } from "./notes.js";

/**
 * @import { Messages } from "../../js/ui/messages.js"
 * @import { Note, Reading } from "../model/types.js"
 */

const megabytes = (/** @type {number} */ bytes) => `${bytes / 1e6} MB`;
const lineCounts = (/** @type {Record<string, any>} */ { files, counts }) =>
  `${files[0]} có ${whole(counts[0])} dòng, còn ${files[1]} có ${whole(counts[1])} dòng.`;
const badSettings = () =>
  "Các tuỳ chọn hiện tại không dùng được. Hãy mở Tuỳ chọn khác rồi bấm Đặt lại mọi tuỳ chọn.";

/** @type {Messages} */
const FILE_MESSAGES = {
  file_unreadable: ({ file }) =>
    `Không mở được ${file}. Hãy chọn lại, và nhớ chọn tệp chứ không phải thư mục.`,
  file_too_large: ({ file, limit }) =>
    `${file} lớn hơn giới hạn ${megabytes(limit)}. Hãy chia tệp thành nhiều phần.`,
  file_too_many_rows: ({ file, limit }) =>
    `${file} vượt giới hạn ${whole(limit)} dòng. Hãy chia tệp thành nhiều phần.`,
  file_row_too_long: ({ file, id, limit }) =>
    `${file}, dòng ${id}: vượt giới hạn ${whole(limit)} âm tiết cho một dòng. Hãy cắt thành các dòng ngắn hơn.`,
  not_text: ({ file }) =>
    `${file} không phải là văn bản UTF-8, UTF-16 hay Windows-1258. Hãy lưu lại thành văn bản UTF-8 hoặc bảng tính .xlsx.`,
  formatted_document: ({ file }) =>
    `${file} là tài liệu có định dạng. Hãy lưu lại thành văn bản thuần UTF-8, phụ đề .srt hay .vtt, hoặc bảng tính .xlsx.`,
  damaged_accents: ({ file, word }) =>
    `${file} bị lỗi chữ tiếng Việt, chẳng hạn “${word}”. Hãy lưu lại từ bản gốc bằng UTF-8 (trong Excel, chọn “CSV UTF-8” hoặc .xlsx).`,
  merged_rows: ({ file, line }) =>
    `${file}, dòng ${line}: ô cần chấm bị gộp với ô phía trên, nên không rõ câu này thuộc từng dòng hay cả nhóm. Hãy bỏ gộp ô và ghi riêng cho mỗi dòng.`,
  bad_workbook: ({ file }) =>
    `${file} không phải là bảng tính .xlsx đọc được. Hãy mở bằng Excel rồi lưu thành .xlsx không đặt mật khẩu, hoặc thành CSV.`,
  workbook_too_large: ({ file, limit }) =>
    `${file} sau khi giải nén lớn hơn giới hạn ${megabytes(limit)}. Hãy lưu trang tính thành CSV, hoặc chia nhỏ.`,
  too_many_cells: ({ file, limit }) =>
    `${file} có trang tính trải rộng quá giới hạn ${whole(limit)} ô. Hãy chép riêng bảng cần chấm sang một tệp mới.`,
  too_many_columns: ({ file, limit }) =>
    `${file} vượt giới hạn ${whole(limit)} cột. Hãy chỉ giữ lại các cột cần chấm.`,
  cell_without_value: ({ file, sheet, cell, value }) =>
    `${file}, trang tính “${sheet}”, ô ${cell}: “${value}” là lỗi hoặc công thức chưa có kết quả. Hãy gõ lại nội dung với dấu ' ở đầu, hoặc mở bằng Excel cho tính lại rồi lưu.`,
  ragged_row: ({ file, line, found, expected }) =>
    `${file}, dòng ${line}: có ${found} ô trong khi bảng có ${expected} cột. Hãy điền đủ ô, và đặt trong ngoặc kép những ô có dấu ngăn cột hoặc có xuống dòng.`,
  unbalanced_quote: ({ file, line }) =>
    `${file}, dòng ${line}: có dấu ngoặc kép mở mà không đóng, nên các dòng sẽ bị dính vào nhau. Hãy đặt cả ô trong ngoặc kép, và viết mỗi dấu " bên trong thành "".`,
  bad_json: ({ file, line }) =>
    `${file}, dòng ${line}: không phải là một đối tượng JSON, kiểu như {"id": "1", "text": "xin chào"}. Hãy sửa hoặc xoá dòng này.`,
  missing_key: ({ file, line, key }) =>
    `${file}, dòng ${line}: thiếu trường “${key}”. Hãy thêm vào, để là "" nếu không có chữ nào.`,
  bad_subtitle: ({ file, line }) =>
    `${file}, dòng ${line}: chỗ này phải là mốc thời gian, kiểu như 00:01:02,000 --> 00:01:04,500. Hãy sửa lại dòng này.`,
  line_without_id: ({ file, line }) =>
    `${file}, dòng ${line}: không có mã như các dòng khác. Hãy thêm mã, hoặc nối nó vào dòng trên.`,
  ambiguous_ids: ({ file, ids }) =>
    `Các dòng của ${file} có đánh số (${listing(ids)}). Những số này là mã dòng hay là một phần của câu?`,
  not_a_table: ({ file, name }) =>
    `Bạn đã chọn cột hoặc trang tính “${name}”, nhưng ${file} không được đọc như một bảng.`,
  choose_sheet: ({ file }) => `Bạn muốn chấm trang tính nào của ${file}?`,
  choose_columns: ({ file, wanted, unknown }) => {
    const roles = {
      both: "tham chiếu, cột nào là bản máy",
      reference: "tham chiếu",
      hypothesis: "bản máy",
    };
    const lacking = unknown.length ? `Không thấy cột “${unknown[0]}”. ` : "";

    return `${lacking}Trong ${file}, cột nào là ${roles[/** @type {keyof typeof roles} */ (wanted)]}?`;
  },
};

/** @type {Messages} */
const PAIRING_MESSAGES = {
  incomplete_input: () => "Đã có tham chiếu. Hãy thêm bản máy để bắt đầu chấm.",
  no_hypothesis: () => "Đã có tham chiếu. Hãy thêm bản máy để bắt đầu chấm.",
  nothing_to_score: ({ files }) =>
    `Không có gì để chấm${files ? `: ${listing(files)} không có chữ nào` : ""}. Hãy chọn tệp có nội dung.`,
  empty_file: ({ file }) => `${file} không có chữ nào. Bạn xem có chọn nhầm tệp không.`,
  stray_blank_lines: (details) =>
    `${lineCounts(details)} ${details.file} có ${whole(details.count)} dòng trống, ở dòng ${listing(details.lines, details.count)}. Dòng trống vẫn tính là một câu, nên hãy xoá những dòng thừa.`,
  unequal_rows: (details) =>
    `${lineCounts(details)} ${details.drifts ? "Hai tệp bắt đầu lệch nhau từ khoảng" : "Tệp ngắn hơn thiếu từ"} dòng ${details.line}. Hãy cho mỗi câu đúng một dòng ở cả hai tệp, và để dòng trống ở chỗ máy không ghi gì.`,
  missing_ids: ({ file, other_file, line, ids, count }) =>
    `${listing(ids, count)} (${other_file}, dòng ${line}) không có bản máy trong ${file}. Hãy bổ sung, hoặc chấm dòng thiếu như dòng trống.`,
  extra_ids: ({ file, other_file, line, ids, count }) =>
    `${listing(ids, count)} (${file}, dòng ${line}) không có tham chiếu trong ${other_file}. Hãy bổ sung, hoặc bỏ qua những dòng này.`,
  no_common_ids: ({ file, other_file, id, other_id }) =>
    `${other_file} và ${file} không có mã dòng nào chung: một bên là ${other_id}, bên kia là ${id}. Hãy dùng cùng một bộ mã cho cả hai.`,
  row_without_id: ({ file, line }) =>
    `${file}, dòng ${line}: không có mã nên không ghép được. Hãy thêm mã, hoặc xoá dòng này.`,
  duplicate_id: ({ file, line, first_line, id }) =>
    `${file}, dòng ${line}: mã ${id} đã có ở dòng ${first_line}. Hãy cho mỗi dòng một mã riêng, hoặc xoá dòng bị lặp.`,
  ids_on_one_side: ({ file, other_file }) =>
    `${other_file} có mã dòng còn ${file} thì không, mà hai tệp có vẻ không cùng thứ tự. Hãy thêm mã cho cả hai, hoặc xếp chúng theo cùng thứ tự.`,
};

/** @type {Messages} */
const SCORING_MESSAGES = {
  too_many_rows: ({ name, limit }) =>
    `${name} vượt giới hạn ${whole(limit)} dòng. Hãy chia thành nhiều phần.`,
  row_too_long: ({ name, line, limit }) =>
    `${name}, dòng ${line}: vượt giới hạn ${whole(limit)} âm tiết cho một dòng. Hãy cắt thành các dòng ngắn hơn.`,
  row_too_wide: ({ name, line, limit }) =>
    `${name}, dòng ${line}: vượt giới hạn ${whole(limit)} ký tự cho một dòng. Hãy cắt thành các dòng ngắn hơn.`,
  unequal_lengths: ({ name, rows, reference_rows }) =>
    `Tham chiếu có ${whole(reference_rows)} dòng, còn ${name} có ${whole(rows)} dòng. Hai bên phải có cùng số dòng.`,
  equivalent_without_separator: ({ line }) =>
    `Dòng ${line} của danh sách tương đương thiếu dấu =. Hãy viết mỗi dòng một cặp, như: ko = không`,
  equivalent_without_phrase: ({ line }) =>
    `Dòng ${line} của danh sách tương đương không có chữ nào trước dấu =. Hãy viết thêm, hoặc xoá dòng đó.`,
  equivalent_too_long: ({ line, limit }) =>
    `Dòng ${line} của danh sách tương đương có cụm dài quá ${limit} ký tự. Hãy rút ngắn lại.`,
  equivalent_conflict: ({ line, earlier_line, phrase }) =>
    `Dòng ${earlier_line} và dòng ${line} của danh sách tương đương đổi “${phrase}” theo hai cách khác nhau. Hãy giữ lại một dòng.`,
  bad_option: badSettings,
  option_conflict: badSettings,
  unknown_option: badSettings,
  wrong_type: badSettings,
  model_format: () =>
    "Mô hình tách từ không khớp với phiên bản này. Hãy kết nối mạng rồi tải lại trang.",
  session_lost: () =>
    "Bộ tính vừa khởi động lại nên phải chấm lại. Các tệp của bạn vẫn còn nguyên.",
};

export const PROBLEM_MESSAGES = {
  ...ENGINE_MESSAGES,
  ...FILE_MESSAGES,
  ...PAIRING_MESSAGES,
  ...SCORING_MESSAGES,
};

/** @typedef {[label: string, choices: Reading]} Remedy */

/** @type {Remedy} */
const AS_LINES = ["Đọc mỗi dòng là một câu", { format: "lines" }];
/** @type {Remedy} */
const AS_DOCUMENT = ["Chấm mỗi tệp như một văn bản liền", { document: true }];

/** @type {Record<string, Remedy[]>} */
const REMEDIES = {
  missing_ids: [["Chấm dòng thiếu như dòng trống", { missing_as_empty: true }]],
  extra_ids: [["Bỏ qua dòng không có tham chiếu", { ignore_extra: true }]],
  unequal_rows: [AS_DOCUMENT],
  no_common_ids: [AS_LINES],
  line_without_id: [AS_LINES],
  bad_subtitle: [AS_LINES],
  not_a_table: [["Đọc như bảng CSV", { format: "csv" }]],
  ambiguous_ids: [
    ["Là mã ở đầu dòng", { format: "kaldi" }],
    ["Là mã ở cuối dòng", { format: "trn" }],
    ["Là một phần của câu", { format: "lines" }],
  ],
};

// These only ask for the next step.
export const QUESTIONS = [
  "incomplete_input",
  "no_hypothesis",
  "choose_sheet",
  "choose_columns",
  "ambiguous_ids",
];

/** @param {Note & {sentence?: string | null}} error */
export function problemText({ code, details, sentence }) {
  return sentence ?? (PROBLEM_MESSAGES[code] ?? ENGINE_MESSAGES.internal)(details);
}

/** The message, with a button for each remedy that the page can apply. @param {Note} error */
export function problem(error) {
  const { code } = error;
  const buttons = (REMEDIES[code] ?? []).map(
    ([label, choices]) =>
      html`<button type="button" class="button" data-choose="${JSON.stringify(choices)}">${label}</button>`,
  );
  if (code in ENGINE_MESSAGES || code === "session_lost") {
    buttons.push(html`<button type="button" class="button" data-resume>Thử lại</button>`);
  }
  const kind = QUESTIONS.includes(code)
    ? html`class="callout" role="status"`
    : html`class="problem" role="alert"`;
  return html`<div ${kind} data-code="${code}"><p>${problemText(error)}</p>
    ${buttons.length ? html`<p class="controls">${buttons}</p>` : null}</div>`;
}
