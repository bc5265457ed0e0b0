"""What only the command says. Its help, like its flags, is in English alone."""

from amtiet.messages import Entry

ENTRIES = {
    "usage.flags": Entry(
        "{problem}. See `{command} --help`.", "{problem}. Xem `{command} --help`."
    ),
    "usage.standard_input": Entry(
        'Standard input ("-") can stand for only one file.',
        'Đầu vào chuẩn ("-") chỉ thay được cho một tệp.',
    ),
    "usage.standard_output": Entry(
        "{first} and {second} cannot share standard output.",
        "{first} và {second} không thể cùng in ra đầu ra chuẩn.",
    ),
    "usage.same_destination": Entry(
        "Two exports have the same destination. Give each its own.",
        "Hai bản xuất cùng ghi vào một chỗ. Hãy cho mỗi bản một tệp riêng.",
    ),
    "usage.worst": Entry(
        "--worst takes a number of rows, which cannot be negative.",
        "--worst nhận một số dòng, và số đó không được âm.",
    ),
    "usage.equivalent": Entry(
        "--equivalent takes a rule such as ko=không, not {rule}.",
        "--equivalent nhận một cặp như ko=không, không phải {rule}.",
    ),
    "usage.threshold": Entry("A threshold must be a number.", "Ngưỡng phải là một con số."),
    "usage.nothing_to_test": Entry(
        "--fail-if-worse needs a baseline, another system, and resamples.",
        "--fail-if-worse cần một hệ thống làm mốc, một hệ thống khác, và có lấy mẫu lại.",
    ),
    "bad_equivalents": Entry("{file}: {problem}", "{file}: {problem}"),
    "unwritable": Entry("Cannot write {path}: {reason}.", "Không ghi được {path}: {reason}."),
    "unwritable.no_folder": Entry(
        "Cannot write {path}: its folder does not exist.",
        "Không ghi được {path}: thư mục đó không tồn tại.",
    ),
    "unwritable.output": Entry(
        "Cannot write the output: {reason}.", "Không in được kết quả: {reason}."
    ),
    "would_overwrite": Entry(
        "--{flag} would replace {path}, which is not an earlier export. If that is an input, name "
        "another file after --{flag}. To replace it all the same, add --force.",
        "--{flag} sẽ ghi đè {path}, mà tệp này không phải một bản xuất cũ. Nếu đó là tệp cần chấm, "
        "hãy ghi tên bản xuất sau --{flag}. Nếu vẫn muốn ghi đè, hãy thêm --force.",
    ),
    "would_overwrite.input": Entry(
        "{path} is an input. Export to another file.",
        "{path} là một tệp cần chấm. Hãy xuất ra tệp khác.",
    ),
    "gate.above": Entry(
        "{name} fails the threshold: its {measure} is {score:fixed}, and may be at most {limit}.",
        "{name} không đạt ngưỡng: {measure} là {score:fixed}, trong khi tối đa là {limit}.",
    ),
    "gate.below": Entry(
        "{name} fails the threshold: its {measure} is {score:fixed}, and must be at least {limit}.",
        "{name} không đạt ngưỡng: {measure} là {score:fixed}, trong khi tối thiểu là {limit}.",
    ),
    "no_interval.undefined": Entry(
        "A score is undefined where the reference has no token.",
        "Điểm không xác định khi tham chiếu không có chữ nào.",
    ),
    "no_interval.single_row": Entry(
        "No interval: it comes from resampling rows, and there is only one.",
        "Không có khoảng tin cậy: phải lấy mẫu lại các dòng, mà ở đây chỉ có một dòng.",
    ),
    "signatures": Entry("Signatures", "Chữ ký"),
}
