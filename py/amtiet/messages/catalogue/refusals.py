"""Why files cannot be read or paired. No sentence names a flag or a button."""

from amtiet.messages import Entry

ENTRIES = {
    "unreadable": Entry("Cannot read {file}: {reason}.", "Không mở được {file}: {reason}."),
    "file_too_large": Entry(
        "{file} is larger than the limit of {megabytes} MB. Split it.",
        "{file} lớn hơn giới hạn {megabytes} MB. Hãy chia tệp thành nhiều phần.",
    ),
    "file_too_many_rows": Entry(
        "{file} has more than the limit of {limit:whole} rows. Split it.",
        "{file} vượt giới hạn {limit:whole} dòng. Hãy chia tệp thành nhiều phần.",
    ),
    "file_row_too_long": Entry(
        "{file}, row {id}: more than {limit:whole} syllables, the limit for one row. Split it "
        "into shorter rows.",
        "{file}, dòng {id}: vượt giới hạn {limit:whole} âm tiết cho một dòng. Hãy cắt thành các "
        "dòng ngắn hơn.",
    ),
    "file_needs_more_memory": Entry(
        "There is not enough memory to read {file}. Split it.",
        "Không đủ bộ nhớ để đọc {file}. Hãy chia tệp thành nhiều phần.",
    ),
    "not_text": Entry(
        "{file} is not text in UTF-8, UTF-16 or Windows-1258. Save it as UTF-8 text, or as an "
        ".xlsx workbook.",
        "{file} không phải là văn bản UTF-8, UTF-16 hay Windows-1258. Hãy lưu lại thành văn bản "
        "UTF-8 hoặc bảng tính .xlsx.",
    ),
    "not_text.media": Entry(
        "{file} is audio, video or an image, and only text is scored. Bring the transcript: the "
        "text that a person or a system wrote from it.",
        "{file} là âm thanh, video hoặc hình ảnh, mà ở đây chỉ chấm văn bản. Hãy đưa vào bản chép "
        "lời, do người hoặc máy chép từ tệp đó.",
    ),
    "not_text.archive": Entry(
        "{file} is an archive. Unpack it, and bring the transcript files or their folder.",
        "{file} là tệp nén. Hãy giải nén, rồi đưa vào các tệp bản chép lời hoặc thư mục chứa "
        "chúng.",
    ),
    "formatted_document": Entry(
        "{file} is a formatted document (Word, PDF, RTF, HTML or XML). Save it as plain text in "
        "UTF-8, as .srt or .vtt subtitles, or as an .xlsx workbook.",
        "{file} là tài liệu có định dạng (Word, PDF, RTF, HTML hay XML). Hãy lưu lại thành văn "
        "bản thuần UTF-8, phụ đề .srt hay .vtt, hoặc bảng tính .xlsx.",
    ),
    "unread_format": Entry(
        "{file} is in the {format} format, which is not read. Export its text as plain lines, "
        "CSV, .xlsx or .srt subtitles.",
        "{file} có định dạng {format}, là định dạng không đọc được. Hãy xuất phần chữ ra văn bản "
        "mỗi dòng một câu, CSV, .xlsx hoặc phụ đề .srt.",
    ),
    "unread_format.fields": Entry(
        "The lines of {file} hold file names, times or other fields that would be scored as "
        "words, as in “{text}”. Save the text alone, or after an id and a tab, or as CSV or JSON.",
        "Các dòng của {file} còn có tên tệp, mốc thời gian hoặc trường khác, sẽ bị chấm như lời "
        "nói, chẳng hạn “{text}”. Hãy lưu riêng phần chữ, hoặc để chữ sau mã dòng và một dấu tab, "
        "hoặc lưu thành CSV hay JSON.",
    ),
    "unknown_format": Entry(
        "There is no format {name}. The formats are {names:and}.",
        "Không có định dạng {name}. Các định dạng là {names:and}.",
    ),
    "damaged_accents": Entry(
        "{file} has lost its Vietnamese letters, as in {word}. Save it again from the original as "
        'UTF-8 (in Excel, "CSV UTF-8" or .xlsx).',
        "{file} bị lỗi chữ tiếng Việt, chẳng hạn “{word}”. Hãy lưu lại từ bản gốc bằng UTF-8 "
        "(trong Excel, chọn “CSV UTF-8” hoặc .xlsx).",
    ),
    "damaged_accents.escapes": Entry(
        "{file} has escape codes in place of Vietnamese letters, as in {word}. Write the text "
        "itself in UTF-8, or name the file .jsonl if each line is JSON.",
        "{file} có mã thoát thay cho chữ tiếng Việt, chẳng hạn “{word}”. Hãy ghi thẳng phần chữ "
        "bằng UTF-8, hoặc đặt đuôi .jsonl nếu mỗi dòng là JSON.",
    ),
    "old_font": Entry(
        "{file} was typed for the old {font} fonts, not in Unicode, as in {word}. Convert it to "
        "Unicode, for instance with UniKey's toolkit, and save it as UTF-8.",
        "{file} được gõ bằng bảng mã cũ {font} chứ không phải Unicode, chẳng hạn “{word}”. Hãy "
        "chuyển mã sang Unicode, ví dụ bằng công cụ của UniKey, rồi lưu bằng UTF-8.",
    ),
    "split_into_letters": Entry(
        "{file} lists single letters, with the spaces between syllables lost. Bring the file that "
        "lists words.",
        "{file} chỉ ghi từng chữ cái, không còn khoảng trắng giữa các âm tiết. Hãy đưa vào tệp ghi "
        "từng từ.",
    ),
    "empty_folder": Entry(
        "The directory {file} holds no transcript. Bring one text file for each recording.",
        "Thư mục {file} không có bản chép lời nào. Mỗi bản ghi âm cần một tệp văn bản.",
    ),
    "uneven_folder": Entry(
        "In the directory {file}, {first} and {other} do not have the same columns. Keep only one "
        "file for each recording there, all of one kind.",
        "Trong thư mục {file}, {first} và {other} không có cùng các cột. Hãy chỉ giữ mỗi bản ghi "
        "âm một tệp, và các tệp cùng một kiểu.",
    ),
    "bad_workbook": Entry(
        "{file} is not a readable .xlsx workbook. Open it in a spreadsheet program and save it as "
        ".xlsx, without a password, or as CSV.",
        "{file} không phải là bảng tính .xlsx đọc được. Hãy mở bằng Excel rồi lưu thành .xlsx "
        "không đặt mật khẩu, hoặc thành CSV.",
    ),
    "workbook_too_large": Entry(
        "{file} unzips to more than the limit of {megabytes} MB. Save the sheet as CSV, or split "
        "it.",
        "{file} sau khi giải nén lớn hơn giới hạn {megabytes} MB. Hãy lưu trang tính thành CSV, "
        "hoặc chia nhỏ.",
    ),
    "too_many_cells": Entry(
        "{file} has a sheet that spans more than the limit of {limit:whole} cells. Copy the table "
        "alone into a new workbook.",
        "{file} có trang tính trải rộng quá giới hạn {limit:whole} ô. Hãy chép riêng bảng cần "
        "chấm sang một tệp mới.",
    ),
    "too_many_columns": Entry(
        "{file} has more than the limit of {limit:whole} columns. Keep only those to be scored.",
        "{file} vượt giới hạn {limit:whole} cột. Hãy chỉ giữ lại các cột cần chấm.",
    ),
    "cell_without_value": Entry(
        "{file}, sheet {sheet}, cell {cell}: {value} is an error or a formula with no saved "
        "result. Type its text with an apostrophe in front, or recalculate and save in Excel.",
        "{file}, trang tính “{sheet}”, ô {cell}: “{value}” là lỗi hoặc công thức chưa có kết quả. "
        "Hãy gõ lại nội dung với dấu ' ở đầu, hoặc mở bằng Excel cho tính lại rồi lưu.",
    ),
    "merged_rows": Entry(
        "{file}, line {line}: the cell under {name} is merged with the one above, so its text "
        "could belong to each row or to all together. Unmerge it, and give each row its own text.",
        "{file}, dòng {line}: ô ở cột {name} bị gộp với ô phía trên, nên không rõ câu này thuộc "
        "từng dòng hay cả nhóm. Hãy bỏ gộp ô và ghi riêng cho mỗi dòng.",
    ),
    "second_table": Entry(
        "{file}, line {line}: a second table begins here, with another header ({text}). Put each "
        "system in a column of one table, or each table in a file of its own.",
        "{file}, dòng {line}: từ đây là một bảng thứ hai, có tiêu đề khác ({text}). Hãy xếp mỗi "
        "hệ thống vào một cột của cùng một bảng, hoặc tách mỗi bảng ra một tệp.",
    ),
    "ragged_row": Entry(
        "{file}, line {line}: {found:cell|cells} where the table has {expected}. Give the row "
        "every cell, and put double quotes around text that holds the delimiter or a line break.",
        "{file}, dòng {line}: có {found} ô trong khi bảng có {expected} cột. Hãy điền đủ ô, và "
        "đặt trong ngoặc kép những ô có dấu ngăn cột hoặc có xuống dòng.",
    ),
    "unbalanced_quote": Entry(
        "{file}, line {line}: a quotation mark opens a cell and does not close it, so rows would "
        'run together. Put the whole cell in quotes, and write each " inside it as "".',
        "{file}, dòng {line}: có dấu ngoặc kép mở mà không đóng, nên các dòng sẽ bị dính vào "
        'nhau. Hãy đặt cả ô trong ngoặc kép, và viết mỗi dấu " bên trong thành "".',
    ),
    "bad_json": Entry(
        "{file}, line {line}: this is not valid JSON, or is not a row like the others. Correct or "
        "delete the line.",
        "{file}, dòng {line}: chỗ này không phải JSON hợp lệ, hoặc không cùng dạng với các dòng "
        "khác. Hãy sửa hoặc xoá dòng này.",
    ),
    "missing_key": Entry(
        '{file}, line {line}: this row has no "{key}". Add it, with an empty text if nothing was '
        "said.",
        "{file}, dòng {line}: thiếu trường “{key}”. Hãy thêm vào, và để trống nếu không có chữ "
        "nào.",
    ),
    "bad_subtitle": Entry(
        "{file}, line {line}: expected a cue's timing, such as 00:01:02,000 --> 00:01:04,500. "
        "Correct or delete the line.",
        "{file}, dòng {line}: chỗ này phải là mốc thời gian, kiểu như 00:01:02,000 --> "
        "00:01:04,500. Hãy sửa hoặc xoá dòng này.",
    ),
    "bad_line": Entry(
        "{file}, line {line}: expected a line such as “{expected}”. Correct or delete it.",
        "{file}, dòng {line}: chỗ này phải có dạng “{expected}”. Hãy sửa hoặc xoá dòng này.",
    ),
    "line_without_id": Entry(
        "{file}, line {line}: this line has no id, unlike the others. Give it one, join it to the "
        "line above, or delete it.",
        "{file}, dòng {line}: không có mã như các dòng khác. Hãy thêm mã, nối nó vào dòng trên, "
        "hoặc xoá đi.",
    ),
    "alternatives_in_hypothesis": Entry(
        "{file}, line {line}: a hypothesis offers alternatives, which only a reference may do. "
        "Keep one of them.",
        "{file}, dòng {line}: bản máy có nhiều lựa chọn cho cùng một chỗ, mà chỉ tham chiếu mới "
        "được viết như vậy. Hãy giữ lại một lựa chọn.",
    ),
    "too_many_alternatives": Entry(
        "{file}, row {id}: its alternatives give more than {limit} ways to say it, which is the "
        "limit. Split the row, or pair the files row by row.",
        "{file}, dòng {id}: các lựa chọn trong ngoặc nhọn cho ra hơn {limit} cách nói, tức là quá "
        "giới hạn. Hãy cắt dòng cho ngắn hơn, hoặc ghép hai tệp theo từng dòng.",
    ),
    "not_a_table": Entry(
        "{name} names a column or a sheet, but {file} was not read as a table.",
        "Bạn đã chọn cột hoặc trang tính “{name}”, nhưng {file} không được đọc như một bảng.",
    ),
    "incomplete_input": Entry(
        "Give a reference and a hypothesis, or one table with both.",
        "Cần có tham chiếu và bản máy, hoặc một bảng có cả hai.",
    ),
    "no_hypothesis": Entry(
        "{file} holds only one side. Add a hypothesis file to score against it.",
        "Đã có tham chiếu {file}. Hãy thêm bản máy để bắt đầu chấm.",
    ),
    "nothing_to_score.files": Entry(
        "There is nothing to score: no text in {files:and}.",
        "Không có gì để chấm: {files:and} không có chữ nào. Hãy chọn tệp có nội dung.",
    ),
    "empty_file": Entry(
        "{file} holds no text.", "{file} không có chữ nào. Bạn xem có chọn nhầm tệp không."
    ),
    "stray_blank_lines": Entry(
        "{first} has {first_rows:line|lines} and {second} has {rows:whole}. {file} has "
        "{count:blank line|blank lines}, at {lines:some}. Delete the stray ones: a blank line "
        "counts as an empty row.",
        "{first} có {first_rows:whole} dòng, còn {second} có {rows:whole} dòng. {file} có "
        "{count:whole} dòng trống, ở dòng {lines:some}. Dòng trống vẫn tính là một câu, nên hãy "
        "xoá những dòng thừa.",
    ),
    "unequal_rows": Entry(
        "{first} has {first_rows:line|lines} and {second} has {rows:whole}. One runs out at line "
        "{line}. Give each row one line in both files (a blank one for an empty hypothesis).",
        "{first} có {first_rows:whole} dòng, còn {second} có {rows:whole} dòng. Tệp ngắn hơn "
        "thiếu từ dòng {line}. Hãy cho mỗi câu đúng một dòng ở cả hai tệp, và để dòng trống ở chỗ "
        "máy không ghi gì.",
    ),
    "unequal_rows.drifting": Entry(
        "{first} has {first_rows:line|lines} and {second} has {rows:whole}. They drift apart at "
        "about line {line}. Give each row one line in both files (a blank one for an empty "
        "hypothesis).",
        "{first} có {first_rows:whole} dòng, còn {second} có {rows:whole} dòng. Hai tệp bắt đầu "
        "lệch nhau từ khoảng dòng {line}. Hãy cho mỗi câu đúng một dòng ở cả hai tệp, và để dòng "
        "trống ở chỗ máy không ghi gì.",
    ),
    "missing_ids": Entry(
        "{file} lacks {ids:some} ({other_file}, line {line}). Add what is missing.",
        "{file} thiếu {ids:some} ({other_file}, dòng {line}). Hãy bổ sung.",
    ),
    "extra_ids": Entry(
        "{other_file} has no reference for {ids:some} ({file}, line {line}). Add what is missing.",
        "{ids:some} ({file}, dòng {line}) không có tham chiếu trong {other_file}. Hãy bổ sung.",
    ),
    "no_common_ids": Entry(
        "{other_file} and {file} have no id in common: one has {other_id}, the other {id}. Give "
        "both the same ids, or choose another id column.",
        "{other_file} và {file} không có mã dòng nào chung: một bên là {other_id}, bên kia là "
        "{id}. Hãy dùng cùng một bộ mã cho cả hai, hoặc chọn cột mã khác.",
    ),
    "row_without_id": Entry(
        "{file}, line {line}: this row has no id, so it cannot be paired. Give it one, or delete "
        "it.",
        "{file}, dòng {line}: không có mã nên không ghép được. Hãy thêm mã, hoặc xoá dòng này.",
    ),
    "duplicate_id": Entry(
        "{file}, line {line}: the id {id} is already on line {first_line}. Give each row its own "
        "id, or delete the copy.",
        "{file}, dòng {line}: mã {id} đã có ở dòng {first_line}. Hãy cho mỗi dòng một mã riêng, "
        "hoặc xoá dòng bị lặp.",
    ),
    "ids_on_one_side": Entry(
        "{other_file} has ids and {file} has none, and their rows do not seem to be in the same "
        "order. Give both files ids, or put them in the same order without ids.",
        "{other_file} có mã dòng còn {file} thì không, mà hai tệp có vẻ không cùng thứ tự. Hãy "
        "thêm mã cho cả hai, hoặc xếp chúng theo cùng thứ tự.",
    ),
    "bad_names": Entry(
        "Give {count:name|names}, all different, in this order: {systems}.",
        "Cần đúng {count} tên khác nhau, theo thứ tự: {systems}.",
    ),
}
