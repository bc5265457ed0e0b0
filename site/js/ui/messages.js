// Why a call gave no view, in Vietnamese: the engine's own faults, and the lessons' fields.
import { whole } from "./format.js";
import { say } from "./say.js";

/** @typedef {Record<string, (details: Record<string, any>) => string>} Messages */

/** @type {Messages} */
export const ENGINE_MESSAGES = Object.fromEntries(
  ["engine_stopped", "download_failed", "out_of_memory", "internal"].map((code) => [
    code,
    () => say(`fault.${code}`),
  ]),
);

/**
 * `field` is the label that the reader sees.
 * @type {Messages}
 */
export const FIELD_MESSAGES = {
  field_empty: ({ field }) => `Ô “${field}” chưa có chữ nào. Hãy gõ vài chữ, hoặc bấm Đặt lại.`,
  field_too_long: ({ field, length, limit }) =>
    `Ô “${field}” có ${whole(length)} ký tự, mà hình này chỉ nhận tối đa ${whole(limit)}. Nội dung của bạn vẫn còn nguyên.`,
  field_too_many_tokens: ({ field, tokens, limit }) =>
    `Ô “${field}” có ${whole(tokens)} token, mà bảng chỉ vẽ được tối đa ${limit} token mỗi bên. Hãy rút ngắn câu hoặc chọn đơn vị lớn hơn.`,
  field_too_many_rows: ({ rows, limit }) =>
    `Có ${whole(rows)} dòng, mà hình này chỉ nhận tối đa ${limit}.`,
  field_rows_differ: ({ field, rows, expected }) =>
    `Ô “${field}” có ${rows} dòng còn tham chiếu có ${expected}. Mỗi dòng là một câu, nên hai bên phải có cùng số dòng.`,
};
