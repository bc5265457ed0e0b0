"""The options' names, and why an option or an argument is refused."""

from amtiet.messages import Entry


def _bad_option(en: str, vi: str) -> Entry:
    return Entry(
        f"{{option}} must be {en}, not {{value}}.",
        f"{{option}} phải là {vi}, không phải {{value}}.",
    )


def _conflict(en: str, vi: str) -> Entry:
    return Entry(
        f"{{option}} does not go with {{other}}: {en}.",
        f"{{option}} không dùng chung được với {{other}}: {vi}.",
    )


def _wrong_type(en: str, vi: str, advice: tuple[str, str] = ("", "")) -> Entry:
    return Entry(
        f"{{name}} must be {en}, not {{found}}. {advice[0]}".strip(),
        f"{{name}} phải là {vi}, không phải {{found}}. {advice[1]}".strip(),
    )


ENTRIES = {
    "option.max_order": Entry("longest n-gram", "n-gram dài nhất"),
    "option.smoothing": Entry("smoothing", "làm trơn"),
    "option.smoothing.none": Entry("None", "Không"),
    "option.smoothing.add-one": Entry("Add one", "Cộng 1"),
    "option.smoothing.exp": Entry("As sacreBLEU does", "Kiểu sacreBLEU"),
    "option.smoothing_value": Entry("the floor, or the k to add", "mức sàn, hay số k cộng thêm"),
    "option.tokenize": Entry("sacreBLEU's tokeniser", "bộ tách token của sacreBLEU"),
    "option.lowercase": Entry("ignore case", "không phân biệt hoa thường"),
    "option.effective_order": Entry(
        "leave out orders that have no n-gram", "bỏ các bậc không có n-gram nào"
    ),
    "option.char_order": Entry("longest character n-gram", "n-gram ký tự dài nhất"),
    "option.word_order": Entry("longest word n-gram", "n-gram từ dài nhất"),
    "option.word_order.0": Entry("0 (chrF)", "0 (chrF)"),
    "option.word_order.2": Entry("2 (chrF++)", "2 (chrF++)"),
    "option.beta": Entry("weight of recall (β)", "trọng số của độ phủ (β)"),
    "option.eps_smoothing": Entry(
        "average each order's F-score", "lấy trung bình điểm F của từng bậc"
    ),
    "bad_option.choice": _bad_option("one of {of}", "một trong {of}"),
    "bad_option.whole": _bad_option(
        "a whole number from {low:whole} to {high:whole}",
        "số nguyên từ {low:whole} đến {high:whole}",
    ),
    "bad_option.number": _bad_option(
        "a number from {low:whole} to {high:whole}", "một số từ {low:whole} đến {high:whole}"
    ),
    "bad_option.switch": _bad_option("True or False", "True hoặc False"),
    "bad_option.list": _bad_option("a list", "một danh sách"),
    "bad_option.strings": _bad_option("a list of strings", "một danh sách các chuỗi"),
    "bad_option.pairs": _bad_option(
        "pairs of a phrase and what it counts as", "các cặp gồm một cụm từ và cụm thay cho nó"
    ),
    "unknown_option": Entry(
        "There is no option '{option}'. The steps are {steps}.",
        "Không có tuỳ chọn '{option}'. Các bước chuẩn hoá là {steps}.",
    ),
    "unknown_option.units": Entry(
        "There is no option '{option}'. Use unit.", "Không có tuỳ chọn '{option}'. Hãy dùng unit."
    ),
    "option_conflict.owner": _conflict("it belongs to {owners:and}", "nó là của {owners:and}"),
    "option_conflict.idle": _conflict("it would change nothing", "nó sẽ không có tác dụng gì"),
    "option_conflict.underscores": _conflict(
        "that segmenter reads words from the text", "cách tách đó lấy từ ngay trong văn bản"
    ),
    "option_conflict.peer": _conflict("its peer is {peer}", "công cụ để đối chiếu là {peer}"),
    "option_conflict.unit": _conflict(
        "its figures are reported under {units:and}", "số liệu của nó chỉ có theo {units:and}"
    ),
    "option_conflict.raw": _conflict(
        "that tool scores the text as it is", "công cụ đó chấm văn bản để nguyên"
    ),
    "option_conflict.no_words": _conflict("that tool has no words", "công cụ đó không tách từ"),
    "option_conflict.ladder": Entry(
        "The ladder does not go with {other}, which normalises nothing.",
        "Không có bậc thang cho {other}, vì cách chấm đó không chuẩn hoá gì.",
    ),
    "option_conflict.needs_peer": Entry(
        "{option} is a setting of another tool, so it needs {other}.",
        "{option} là tuỳ chọn của công cụ khác, nên phải đi cùng {other}.",
    ),
    "option_conflict.sum": Entry(
        "Results add up only if their options are the same: {option} against {other}.",
        "Chỉ cộng được các kết quả có cùng tuỳ chọn: {option} so với {other}.",
    ),
    "option_conflict.head_to_head": Entry(
        "A head-to-head needs two systems, scored on the same references with the same options.",
        "Muốn so từng dòng thì cần hai hệ thống, chấm trên cùng tham chiếu với cùng tuỳ chọn.",
    ),
    "wrong_type.text": _wrong_type("a string", "một chuỗi"),
    "wrong_type.bytes": _wrong_type(
        "a string", "một chuỗi", ("Decode it first.", "Hãy giải mã nó trước.")
    ),
    "wrong_type.blank": _wrong_type(
        "a string", "một chuỗi", ('For an empty row, write "".', 'Dòng trống thì viết là "".')
    ),
    "wrong_type.rows": _wrong_type(
        "a string or a list of strings", "một chuỗi hoặc một danh sách các chuỗi"
    ),
    "wrong_type.table": _wrong_type(
        "a list of strings",
        "một danh sách các chuỗi",
        ("Pass one of its columns.", "Hãy đưa vào một cột của nó."),
    ),
    "wrong_type.systems": _wrong_type(
        "a dictionary from each name to its hypotheses", "một từ điển từ tên hệ thống tới bản máy"
    ),
    "wrong_type.no_reference": _wrong_type("at least one reference", "ít nhất một tham chiếu"),
    "wrong_type.path": _wrong_type("a path or several", "một hay nhiều đường dẫn"),
    "wrong_type.path_as_text": Entry(
        "{name} must be the text itself, but {path} is a path. To read files, call "
        "amtiet.score_files.",
        "{name} phải là chính văn bản, mà {path} là một đường dẫn. Muốn đọc tệp, hãy gọi "
        "amtiet.score_files.",
    ),
    "wrong_type.tokens": Entry(
        "A list within references holds several whole references for one row, but these look "
        'like lists of tokens. Join each with " ".join(tokens).',
        "Mỗi danh sách trong references phải gồm các tham chiếu trọn vẹn của một dòng, mà đây có "
        'vẻ là danh sách token. Hãy nối lại bằng " ".join(tokens).',
    ),
    "unequal_lengths": Entry(
        "Rows must pair up, but the references have {reference_rows:whole} and {name} "
        "{rows:whole}.",
        "Tham chiếu có {reference_rows:whole} dòng, còn {name} có {rows:whole} dòng. Hai bên phải "
        "có cùng số dòng.",
    ),
    "unequal_lengths.transposed": Entry(
        "Rows must pair up, but the references have {reference_rows:whole} and {name} "
        "{rows:whole}. Each item of references is one row: if yours are whole files, pass "
        "zip(*references).",
        "Tham chiếu có {reference_rows:whole} dòng, còn {name} có {rows:whole} dòng. Mỗi phần tử "
        "của references là một dòng: nếu đó là cả tệp, hãy đưa vào zip(*references).",
    ),
    "nothing_to_score.rows": Entry("There is nothing to score.", "Không có gì để chấm."),
    "too_many_rows": Entry(
        "{name} has more than {limit:whole} rows, which is the limit.",
        "{name} vượt giới hạn {limit:whole} dòng. Hãy chia thành nhiều phần.",
    ),
    "row_too_long": Entry(
        "Row {line:whole} of {name} is past the limit of {limit:whole} syllables.",
        "{name}, dòng {line}: vượt giới hạn {limit:whole} âm tiết cho một dòng. Hãy cắt thành các "
        "dòng ngắn hơn.",
    ),
    "row_too_long.ter": Entry(
        "TER takes at most {limit:whole} tokens in a row, and the row that starts “{start}” has "
        "{tokens:whole} by {unit:unit.}. Cut it into sentences.",
        "TER chỉ nhận tối đa {limit:whole} token một dòng, mà dòng mở đầu bằng “{start}” có "
        "{tokens:whole} token khi tính theo {unit:unit.}. Hãy cắt dòng ấy thành từng câu.",
    ),
    "row_too_wide": Entry(
        "Row {line:whole} of {name} is past the limit of {limit:whole} characters.",
        "{name}, dòng {line}: vượt giới hạn {limit:whole} ký tự cho một dòng. Hãy cắt thành các "
        "dòng ngắn hơn.",
    ),
    "model_format": Entry(
        "The segmenter's model has format {found}, but this version reads {expected}.",
        "Mô hình tách từ có định dạng {found}, còn phiên bản này đọc định dạng {expected}. Hãy kết "
        "nối mạng rồi tải lại trang.",
    ),
    "session_lost": Entry(
        "The engine has restarted, so the scores must be worked out again. Your files are safe.",
        "Bộ tính vừa khởi động lại nên phải chấm lại. Các tệp của bạn vẫn còn nguyên.",
    ),
}
