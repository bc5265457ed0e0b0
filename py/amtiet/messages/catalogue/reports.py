"""The heads, titles and legends of the reports."""

from amtiet.messages import Entry

ENTRIES = {
    "head.unit": Entry("unit", "đơn vị"),
    "head.system": Entry("system", "hệ thống"),
    "head.row": Entry("row", "dòng"),
    "head.interval": Entry("95% interval", "khoảng tin cậy 95%"),
    "head.plot": Entry("plot", "biểu đồ"),
    "head.against": Entry("against {name}", "so với {name}"),
    "head.times": Entry("times", "số lần"),
    "head.reference": Entry("reference", "tham chiếu"),
    "head.hypothesis": Entry("hypothesis", "bản máy"),
    "head.class": Entry("class", "loại lỗi"),
    "rung": Entry("{plus}{step}", "{plus}{step:step.}"),
    "ladder.title": Entry(
        "{measure} after each normalisation step", "Bậc thang chuẩn hoá: {measure}"
    ),
    "errors.title": Entry("Syllable errors of {name}", "Lỗi của {name}, theo âm tiết"),
    "errors.mix": Entry("{mix}", "{mix}"),
    "errors.count": Entry("{count} {kind:class.}", "{count} {kind:class.}"),
    "errors.none": Entry("none", "không có"),
    "errors.inserted": Entry("(inserted)", "(thừa)"),
    "errors.deleted": Entry("(deleted)", "(mất)"),
    "duel.title": Entry("{first} against {second}", "{first} so với {second}"),
    "duel.rows": Entry(
        "By each row's {metric}, {first} wins {wins:whole}, ties {ties:whole} and loses "
        "{losses:whole}.",
        "Xét {metric} của từng dòng, {first} thắng {wins:whole}, hoà {ties:whole} và thua "
        "{losses:whole}.",
    ),
    "duel.by_length": Entry(
        "{metric} by the length of the reference:", "{metric} theo độ dài câu tham chiếu:"
    ),
    "duel.syllables": Entry("syllables", "số âm tiết"),
    "duel.row_count": Entry("rows", "số dòng"),
    "duel.ngrams": Entry(
        "The n-grams that each gets right more often, and by how many times:",
        "Những n-gram mà mỗi bên dịch khớp nhiều lần hơn bên kia:",
    ),
    "report.title": Entry("Scoring report", "Báo cáo chấm điểm"),
    "report.signature": Entry("Signature: {text}", "Chữ ký: {text}"),
    "report.worst_rows": Entry("The worst rows of {name}", "Những dòng kém nhất của {name}"),
    "report.row": Entry("Row {id}, {metric} {score}:", "Dòng {id}, {metric} {score}:"),
    "report.only_reference": Entry("Only in the reference", "Chỉ có trong tham chiếu"),
    "report.only_system": Entry("Only in the hypothesis", "Chỉ có trong bản máy"),
    "report.input": Entry("How the input was read", "Dữ liệu được đọc thế nào"),
    "report.made_by": Entry("Made with amtiet {version}.", "Tạo bằng Âm tiết {version}."),
    "notebook.score": Entry("{measure}: {score} {ends}", "{measure}: {score} {ends}"),
    "table.system": Entry("System", "Hệ thống"),
    "table.column": Entry("{metric} ({unit})", "{metric} ({unit:unit.})"),
    "table.percent": Entry("Scores in percent.", "Điểm tính theo phần trăm."),
    "table.bold": Entry("The best is in bold.", "Số in đậm là tốt nhất."),
    "table.intervals": Entry(
        "Brackets hold 95% bootstrap intervals.", "Trong ngoặc vuông là khoảng tin cậy 95%."
    ),
    "table.mark": Entry(
        "† marks a significant difference from {name} (paired bootstrap, p of 0.05 or less).",
        "† đánh dấu chênh lệch có ý nghĩa so với {name} (bootstrap theo cặp, p không quá 0.05).",
    ),
}
