"""What the errors are."""

from amtiet.messages import Entry

ENTRIES = {
    "class.tone-only": Entry("tone only", "chỉ sai dấu thanh"),
    "class.diacritic-only": Entry("diacritic only", "chỉ sai dấu phụ"),
    "class.initial": Entry("initial consonant", "sai phụ âm đầu"),
    "class.vowel": Entry("vowel", "sai nguyên âm"),
    "class.final": Entry("final consonant", "sai phụ âm cuối"),
    "class.two-parts": Entry("two parts", "sai hai thành phần"),
    "class.name": Entry("name or foreign word", "tên riêng hay từ nước ngoài"),
    "class.number": Entry("number", "con số"),
    "class.negation": Entry("negation", "từ phủ định"),
    "class.missing": Entry("missing", "mất chữ"),
    "class.extra": Entry("extra", "thừa chữ"),
    "class.formatting": Entry("formatting", "chỉ khác cách trình bày"),
    "class.other": Entry("other", "lỗi khác"),
    "part.initial": Entry("Initial consonants", "Phụ âm đầu"),
    "part.vowel": Entry("Vowels", "Nguyên âm"),
    "part.final": Entry("Final consonants", "Phụ âm cuối"),
    "part.tone": Entry("Tones", "Thanh điệu"),
    "matrix.title": Entry(
        "{part:part.}: the commonest of {total:change|changes}",
        "{part:part.}: những cặp hay gặp nhất trong {total:whole} lần nhầm",
    ),
    "matrix.corner": Entry("reference ↓ heard →", "tham chiếu ↓ bản máy →"),
    "matrix.commonest": Entry("{part:part.}: {pairs}", "{part:part.}: {pairs}"),
    "phrase.long": Entry(
        "{start} … ({length:whole} syllables)", "{start} … ({length:whole} âm tiết)"
    ),
    "findings.more": Entry(
        "And {count:whole} more, which --errors lists.",
        "Còn {count:whole} mục nữa; thêm --errors để xem hết.",
    ),
    "runaway": Entry(
        "{name} loops or invents text in {count:whole} of {rows:whole} rows ({ids:some}), with "
        "{share}% of its errors. WER by syllable is {rate:percent} with those rows, as scored, and "
        "{without:percent} without.",
        "{name} lặp chữ hoặc bịa lời ở {count:whole} trong {rows:whole} dòng ({ids:some}), chiếm "
        "{share}% số lỗi. WER theo âm tiết là {rate:percent}, đã tính cả những dòng này; nếu bỏ "
        "chúng ra thì còn {without:percent}.",
    ),
    "runaway.all": Entry(
        "{name} loops or invents text in {count:whole} of {rows:whole} rows ({ids:some}), with "
        "{share}% of its errors. Check that the files belong together.",
        "{name} lặp chữ hoặc bịa lời ở {count:whole} trong {rows:whole} dòng ({ids:some}), chiếm "
        "{share}% số lỗi. Hãy xem lại các tệp có đúng là của cùng một bộ không.",
    ),
    "runaway.single": Entry(
        "Most errors of {name} are loops or invented text. The score includes them.",
        "Phần lớn lỗi của {name} là do lặp chữ hoặc bịa lời. Điểm đã tính cả những lỗi này.",
    ),
    "terms.title": Entry("Words that matter", "Những chữ quan trọng"),
    "terms.terms": Entry("key terms", "từ khoá"),
    "terms.confusions": Entry("all confusions", "mọi chỗ nhầm"),
    "terms.numbers": Entry("numbers", "con số"),
    "terms.negations": Entry("negations", "từ phủ định"),
    "terms.slips": Entry("Misses and false alarms", "Những chỗ bỏ sót và nhận nhầm"),
    "terms.absent": Entry("(absent)", "(không có)"),
    "wrong_type.analyse": Entry(
        "analyse takes what a metric, compare or score_files returned, not a {found}.",
        "analyse nhận kết quả của một thước đo, của compare hoặc score_files, không nhận {found}.",
    ),
    "no_terms": Entry(
        "The list of key terms has no word in it. Write one name or phrase a line.",
        "Danh sách từ khoá không có chữ nào. Hãy ghi mỗi dòng một tên hoặc một cụm từ.",
    ),
    "formatting.title": Entry(
        "Formatting, on the syllables that were recognised",
        "Cách trình bày, tính trên những âm tiết nhận đúng",
    ),
    "formatting.case": Entry(
        "Syllables in the right case: {shares}.", "Số âm tiết viết hoa, viết thường đúng: {shares}."
    ),
    "formatting.share": Entry("{name} {share:percent}", "{name} {share:percent}"),
    "mark.capitals": Entry("capitals", "chữ hoa"),
    "mark.,": Entry("comma", "dấu phẩy"),
    "mark..": Entry("full stop", "dấu chấm"),
    "mark.?": Entry("question mark", "dấu chấm hỏi"),
    "mark.!": Entry("exclamation mark", "dấu chấm than"),
    "mark.:": Entry("colon", "dấu hai chấm"),
    "mark.;": Entry("semicolon", "dấu chấm phẩy"),
    "mark.other": Entry("mark {mark}", "dấu {mark}"),
    "suspects.title": Entry(
        "Doubtful reference: most systems agree against it in {count:place|places}",
        "Tham chiếu đáng ngờ: {count:whole} chỗ mà phần lớn hệ thống cùng nghe khác",
    ),
    "note.corrected_reference": Entry(
        "These scores use a corrected reference: you changed {name} in {count:place|places}.",
        "Điểm này tính theo tham chiếu đã sửa: bạn đã sửa {count:whole} chỗ trong {name}.",
    ),
    "corrected_command": Entry(
        "# To count your corrections, use the corrected reference that you downloaded.",
        "# Muốn tính cả những chỗ đã sửa, hãy dùng tham chiếu đã sửa mà bạn tải về.",
    ),
    "slices.title": Entry("{measure}, for each {column}", "{measure}, chia theo {column}"),
    "slices.blank": Entry("(blank)", "(để trống)"),
    "slices.tie": Entry("a tie", "ngang nhau"),
    "slices.clear": Entry("{name}, clearly", "{name}, hơn rõ"),
    "slices.unclear": Entry("{name}, perhaps by chance", "{name}, có thể do may rủi"),
    "unknown_column.slices": Entry(
        "There is no column {column} to group the rows by. Choose from: {of}.",
        "Không có cột {column} để chia nhóm. Hãy chọn trong các cột: {of}.",
    ),
    "unknown_column.no_others": Entry(
        "There is no column {column} to group the rows by. That needs a table or a manifest with "
        "columns besides the ids and the texts.",
        "Không có cột {column} để chia nhóm. Muốn chia nhóm, cần một bảng có thêm cột khác ngoài "
        "mã dòng và văn bản.",
    ),
    "too_many_groups": Entry(
        "{column} has {groups:whole} different values, and at most {limit:whole} groups are "
        "scored. Choose a column with fewer.",
        "Cột {column} có {groups:whole} giá trị khác nhau, trong khi chỉ chấm được tối đa "
        "{limit:whole} nhóm. Hãy chọn cột có ít giá trị hơn.",
    ),
    "matches.none": Entry("not in the reference", "không có trong tham chiếu"),
    "matches.alone": Entry("matches alone", "khớp riêng lẻ"),
    "matches.phrase": Entry("matches in a phrase", "khớp cả cụm"),
    "matches.digits": Entry(
        "Under each token is the longest matched n-gram that holds it, up to 4.",
        "Số dưới mỗi chữ là độ dài của n-gram khớp dài nhất chứa chữ đó, tối đa là 4.",
    ),
    "worst.respelt": Entry(
        "As written → as scored: {pairs}", "Chữ trong tệp → chữ được chấm: {pairs}"
    ),
    "worst.title": Entry(
        "{name}, row {id}: {metric} {score}", "{name}, dòng {id}: {metric} {score}"
    ),
    "head.rows": Entry("rows", "số dòng"),
    "head.winner": Entry("winner", "dẫn đầu"),
    "head.kind": Entry("kind", "loại"),
    "head.recall": Entry("recall", "độ phủ"),
    "head.precision": Entry("precision", "độ chính xác"),
    "head.right": Entry("right", "đúng"),
    "head.expected": Entry("in reference", "tham chiếu có"),
    "head.given": Entry("in hypothesis", "bản máy có"),
    "head.heard": Entry("heard", "máy nghe ra"),
    "head.agreeing": Entry("agreeing", "cùng ý"),
    "head.source": Entry("source", "bản gốc"),
    "head.shift": Entry("moved", "dời chỗ"),
    "report.all_rows": Entry("{count:whole} more", "Còn {count:whole} mục nữa"),
}
