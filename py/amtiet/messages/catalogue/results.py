"""What a score, a comparison and a ladder mean."""

from amtiet.messages import Entry

ENTRIES = {
    "purpose": Entry("{label}, for {task:task.}", "{label}, cho {task:task.}"),
    "task.speech": Entry("speech to text", "nhận dạng giọng nói"),
    "task.translation": Entry("translation", "dịch máy"),
    "measure": Entry("{metric} by {unit:unit.}", "{metric} theo {unit:unit.}"),
    "headline.undefined": Entry(
        "{measure} is undefined, since no word of the reference is left after normalisation.",
        "{measure} không xác định, vì tham chiếu không còn chữ nào sau khi chuẩn hoá.",
    ),
    "headline.alone": Entry("{name}: {measure} is {score}.", "{name} có {measure} là {score}."),
    "headline.interval": Entry(
        "{name}: {measure} is {score}, with a 95% interval from {low} to {high}.",
        "{name} có {measure} là {score}, với khoảng tin cậy 95% từ {low} đến {high}.",
    ),
    "headline.single_row": Entry(
        "{name}: {measure} is {score}. It was all scored as one row, so there is no interval.",
        "{name} có {measure} là {score}. Cả bài được chấm như một dòng nên không có khoảng tin "
        "cậy.",
    ),
    "headline.level": Entry(
        "{best} and {second} are level: {measure} is {score} for both.",
        "{best} và {second} ngang nhau: {measure} đều là {score}.",
    ),
    "headline.same": Entry(
        "{best} and {second} are level on every row: {measure} is {score} for both.",
        "{best} và {second} ngang nhau, bằng nhau ở từng dòng: {measure} đều là {score}.",
    ),
    "headline.shared": Entry(
        "{best} and {second} share the lead: {measure} is {score} for both.",
        "{best} và {second} cùng dẫn đầu: {measure} đều là {score}.",
    ),
    "headline.lead": Entry(
        "{rivalry}: {measure} is {gap} points {direction:direction.} ({score} against {other}), "
        "{chance}.",
        "{rivalry}: {measure} {direction:direction.} {gap} điểm ({score} so với {other}), "
        "{chance}.",
    ),
    "direction.lower": Entry("lower", "thấp hơn"),
    "direction.higher": Entry("higher", "cao hơn"),
    "tiny_gap": Entry("under 0.01", "chưa tới 0.01"),
    "rivalry.better": Entry("{best} is better than {second}", "{best} tốt hơn {second}"),
    "rivalry.ahead": Entry("{best} is ahead of {second}", "{best} đang hơn {second}"),
    "rivalry.first": Entry(
        "{best} leads, and {second} is next", "{best} dẫn đầu, về nhì là {second}"
    ),
    "chance.better": Entry(
        "which is unlikely to be noise ({test})", "và chênh lệch này khó có thể là may rủi ({test})"
    ),
    "chance.noise": Entry(
        "but that could be noise ({test})", "nhưng chênh lệch này có thể chỉ là may rủi ({test})"
    ),
    "chance.too_few_rows": Entry(
        "but a verdict needs at least {fewest} rows",
        "nhưng phải có ít nhất {fewest} dòng mới loại trừ được may rủi",
    ),
    "chance.single_row": Entry(
        "but one row cannot show if it is noise",
        "nhưng chỉ có một dòng nên không biết được đó có phải là may rủi hay không",
    ),
    "chance.not_requested": Entry("which was not tested", "và chênh lệch này chưa được kiểm định"),
    "chance.undefined": Entry("which could not be tested", "nhưng không kiểm định được"),
    "verdict.better": Entry(
        "{system} is better than {baseline} by {gap} points, which is unlikely to be noise",
        "{system} tốt hơn {baseline} {gap} điểm, khó có thể do may rủi",
    ),
    "verdict.worse": Entry(
        "{system} is worse than {baseline} by {gap} points, which is unlikely to be noise",
        "{system} kém hơn {baseline} {gap} điểm, khó có thể do may rủi",
    ),
    "verdict.noise": Entry(
        "{system} and {baseline} are {gap} points apart, which could be noise",
        "{system} và {baseline} chênh nhau {gap} điểm, có thể chỉ là may rủi",
    ),
    "verdict.identical": Entry(
        "{system} and {baseline} score the same on every row",
        "{system} và {baseline} bằng nhau ở từng dòng",
    ),
    "verdict.too_few_rows": Entry(
        "{system} and {baseline} are {gap} points apart, but a verdict needs at least {fewest} "
        "rows",
        "{system} và {baseline} chênh nhau {gap} điểm, nhưng phải có ít nhất {fewest} dòng mới kết "
        "luận được",
    ),
    "verdict.single_row": Entry(
        "{system} and {baseline} are {gap} points apart, but one row cannot show if it is noise",
        "{system} và {baseline} chênh nhau {gap} điểm, nhưng chỉ có một dòng nên không kết luận "
        "được",
    ),
    "verdict.not_requested": Entry(
        "{system} and {baseline} are {gap} points apart, which was not tested",
        "{system} và {baseline} chênh nhau {gap} điểm, chưa kiểm định",
    ),
    "verdict.undefined": Entry(
        "{system} and {baseline} cannot be compared", "không so được {system} với {baseline}"
    ),
    "difference": Entry("difference {points:signed} {ends}", "chênh lệch {points:signed} {ends}"),
    "with_evidence": Entry("{claim} ({evidence})", "{claim} ({evidence})"),
    "by_unit": Entry("By {unit:unit.}, {verdict}.", "Theo {unit:unit.}, {verdict}."),
    "by_measure": Entry("On {measure}, {verdict}.", "Với {measure}, {verdict}."),
    "corrected": Entry(
        "Each p is corrected for {tests} comparisons, by Holm's method.",
        "Mỗi giá trị p đã được hiệu chỉnh cho {tests} phép so sánh, theo cách của Holm.",
    ),
    "groups": Entry(
        "On {measure}, best first: {systems}. Systems that share a group number cannot be told "
        "apart, allowing for all {pairs} pairs.",
        "Xếp theo {measure}: {systems}. Các hệ thống chung một số nhóm thì chưa phân được hơn kém, "
        "khi đã tính cả {pairs} cặp.",
    ),
    "groups.none": Entry(
        "On {measure}, allowing for all {pairs} pairs, each system can be told from every other.",
        "Với {measure}, khi tính cả {pairs} cặp, cặp nào cũng phân được hơn kém.",
    ),
    "winner_changes": Entry(
        "The winner depends on what is counted: {changes}.",
        "Đổi cách đếm là đổi kết quả: {changes}.",
    ),
    "winner.unit": Entry("by {unit:unit.}, {name} leads", "theo {unit:unit.} thì {name} dẫn đầu"),
    "winner.metric": Entry("on {measure}, {name} leads", "với {measure} thì {name} dẫn đầu"),
    "leads": Entry("{names} leads", "{names} dẫn đầu"),
    "lead_together": Entry("{names:and} share the lead", "{names:and} cùng dẫn đầu"),
    "turn": Entry(
        "The step “{step:step.}” ({step}) is off, and would change the outcome. With it, "
        "{changes:and}.",
        "Bước “{step:step.}” đang tắt, và bật lên thì kết luận sẽ khác: {changes:and}.",
    ),
    "quoted_step": Entry("“{step:step.}”", "“{step:step.}”"),
    "ladder.steady": Entry(
        "The ranking is the same at every step that is on.",
        "Thứ hạng giữ nguyên qua mọi bậc chuẩn hoá đang bật.",
    ),
    "ladder.turn": Entry(
        "at {step}: {names} is now first", "sau bước “{step:step.}” thì {names} dẫn đầu"
    ),
    "ladder.tie": Entry(
        "at {step}: {names:and} now share the lead",
        "sau bước “{step:step.}” thì {names:and} cùng dẫn đầu",
    ),
    "ladder.turns": Entry(
        "At first {start}. The ranking changes {turns:and}.",
        "Thứ hạng đổi theo cách chuẩn hoá: lúc đầu {start}, {turns}.",
    ),
    "ladder.behind": Entry(
        "At every step {start}, but the ranking behind changes at {steps:and}.",
        "Ở mọi bậc, {start}, nhưng thứ hạng phía sau đổi ở bước {steps:and}.",
    ),
    "fact.interval": Entry(
        "95% interval: {low:fixed} to {high:fixed}",
        "Khoảng tin cậy 95%: từ {low:fixed} đến {high:fixed}",
    ),
    "fact.same_tokens": Entry(
        "{metric} does not see where words end, so it is the same by syllable and by word.",
        "{metric} không xét ranh giới từ, nên theo âm tiết hay từ ghép cũng như nhau.",
    ),
    "fact.edits": Entry(
        "S={substitutions}, D={deletions}, I={insertions}, N={reference_length}",
        "S={substitutions}, D={deletions}, I={insertions}, N={reference_length}",
    ),
    "fact.shifts": Entry(
        "{shifts:shift|shifts}, S={substitutions}, D={deletions}, I={insertions}, "
        "N={reference_length}",
        "{shifts:whole} lần dời cụm, S={substitutions}, D={deletions}, I={insertions}, "
        "N={reference_length}",
    ),
    "fact.cut_short": Entry(
        "In {rows:row|rows} the search for shifts reached its limit, so some reordering counts "
        "as other edits.",
        "Ở {rows:whole} dòng, việc tìm cụm để dời đã chạm giới hạn, nên một số chỗ đảo trật tự "
        "được tính thành lỗi khác.",
    ),
    "fact.rates": Entry(
        "MER {mer:percent}, WIL {wil:percent}, rows with an error {sentence_error_rate:percent}",
        "MER {mer:percent}, WIL {wil:percent}, dòng có lỗi {sentence_error_rate:percent}",
    ),
    "fact.brevity": Entry(
        "Brevity penalty {penalty}: {hypothesis_length:token|tokens}, against the reference's "
        "{reference_length:whole}",
        "Phạt ngắn {penalty}: {hypothesis_length:whole} token, tham chiếu có "
        "{reference_length:whole}",
    ),
}
