"""For each coding task, a solution written apart from ours, and slips that students make in it."""

SOLUTIONS = {
    "count_pairs": """
def count_pairs(text):
    counts = {}
    for pieces, times in text.items():
        for i in range(len(pieces) - 1):
            key = (pieces[i], pieces[i + 1])
            counts[key] = counts.get(key, 0) + times
    return counts
""",
    "apply_merge": """
def apply_merge(pieces, pair):
    out, i = [], 0
    while i < len(pieces):
        if i + 1 < len(pieces) and (pieces[i], pieces[i + 1]) == pair:
            out.append(pieces[i] + pieces[i + 1])
            i += 2
        else:
            out.append(pieces[i])
            i += 1
    return out
""",
    "longest_match": """
def longest_match(syllables, dictionary):
    if not syllables:
        return []
    sizes = range(2, len(syllables) + 1)
    size = max([k for k in sizes if " ".join(syllables[:k]) in dictionary], default=1)
    return ["_".join(syllables[:size])] + longest_match(syllables[size:], dictionary)
""",
    "clipped_matches": """
def clipped_matches(reference, hypothesis, n):
    def grams(tokens):
        return [tokens[i:i + n] for i in range(len(tokens) - n + 1)]
    unused, found = grams(reference), 0
    for gram in grams(hypothesis):
        if gram in unused:
            unused.remove(gram)
            found += 1
    return found
""",
    "bleu": """
import math
def bleu(reference, hypothesis, max_n):
    r, h = len(reference), len(hypothesis)
    p = [clipped_matches(reference, hypothesis, n) / (h - n + 1) for n in range(1, max_n + 1)]
    return 100 * min(1, math.exp(1 - r / h)) * math.prod(p) ** (1 / max_n)
""",
    "edit_distance": """
def edit_distance(reference, hypothesis):
    above = list(range(len(hypothesis) + 1))
    for i, wanted in enumerate(reference, 1):
        row = [i]
        for j, given in enumerate(hypothesis):
            row.append(min(above[j] + (wanted != given), above[j + 1] + 1, row[j] + 1))
        above = row
    return above[-1]
""",
    "pooled_wer": """
def pooled_wer(references, hypotheses):
    errors = tokens = 0
    for ref, hyp in zip(references, hypotheses):
        errors += edit_distance(ref, hyp)
        tokens += len(ref)
    return errors / tokens * 100
""",
    "paired_bootstrap": """
def paired_bootstrap(errors_a, errors_b, lengths, resamples):
    gaps = []
    for weights in resamples:
        rows = [i for i, weight in enumerate(weights) for _ in range(weight)]
        if not rows:
            continue
        extra = sum(errors_b[i] - errors_a[i] for i in rows)
        gaps.append(100 * extra / sum(lengths[i] for i in rows))
    return gaps
""",
}

# By the name that the checker should give it: what is replaced in the solution, and by what.
SLIPS = {
    "count_pairs": {
        "ignores_times": ("+ times", "+ 1"),
        "overwrites": ("counts.get(key, 0) + ", ""),
        "misses_the_last": ("len(pieces) - 1", "len(pieces) - 2"),
        "joined_keys": ("(pieces[i], pieces[i + 1])", "pieces[i] + pieces[i + 1]"),
        "no_first_count": ("counts.get(key, 0)", "counts[key]"),
    },
    "apply_merge": {
        "keeps_the_right": ("i += 2", "i += 1"),
        "first_only": ("i += 2", "return out + pieces[i + 2:]"),
        "loses_the_last": ("while i < len(pieces)", "while i < len(pieces) - 1"),
        "always_past_the_end": ("i + 1 < len(pieces) and ", ""),
    },
    "longest_match": {
        "shortest_first": ("max(", "min("),
        "misses_the_end": ("len(syllables) + 1", "len(syllables)"),
        "pairs_only": ("len(syllables) + 1", "3"),
        "length_capped": ("len(syllables) + 1", "5"),
        "never_joins": ('" ".join', '"_".join'),
        "joined_by_spaces": ('"_".join', '" ".join'),
    },
    "clipped_matches": {
        "no_clipping": ("unused.remove(gram)", "pass"),
        "each_once": ("unused.remove(gram)", "unused = [g for g in unused if g != gram]"),
        "glued": ("tokens[i:i + n]", "''.join(tokens[i:i + n])"),
        "misses_the_last": ("- n + 1", "- n"),
        "runs_off_the_end": (" - n + 1", ""),
    },
    "bleu": {
        "no_penalty": ("min(1, math.exp(1 - r / h))", "1"),
        "penalty_always": ("min(1, ", "("),
        "arithmetic_mean": ("math.prod(p) ** (1 / max_n)", "sum(p) / max_n"),
        "no_root": (" ** (1 / max_n)", ""),
        "divides_by_length": ("(h - n + 1)", "h"),
        "log_of_zero": ("math.prod(p) ** (1 / max_n)", "math.exp(sum(map(math.log, p)) / max_n)"),
        "fraction": ("100 * ", ""),
    },
    "edit_distance": {
        "no_first_row": ("list(range(len(hypothesis) + 1))", "[0] * (len(hypothesis) + 1)"),
        "no_first_column": ("row = [i]", "row = [0]"),
        "edges_only": ("return above[-1]", "return 0 if reference and hypothesis else above[-1]"),
        "hits_cost": ("(wanted != given)", "1"),
        "no_substitution": ("(wanted != given)", "2 * (wanted != given)"),
        "index_too_far": ("wanted != given", "reference[i] != given"),
    },
    "pooled_wer": {
        "mean_of_rates": (
            "hyp)\n        tokens += len(ref)",
            "hyp) / len(ref)\n        tokens += 1",
        ),
        "divides_by_hypothesis": ("len(ref)", "len(hyp)"),
        "divides_by_rows": ("len(ref)", "1"),
        "first_row_only": ("    return", "        return"),
        "fraction": (" * 100", ""),
        "rounded": ("errors / tokens * 100", "round(errors / tokens * 100, 2)"),
    },
    "paired_bootstrap": {
        "wrong_way_round": ("100 * extra", "-100 * extra"),
        "whole_length": ("sum(lengths[i] for i in rows)", "sum(lengths)"),
        "divides_by_zero": ("continue", "pass"),
        "zero_for_empty": ("continue", "gaps.append(0); continue"),
    },
}


def with_slip(function, slip):
    old, new = SLIPS[function][slip]
    assert old in SOLUTIONS[function]
    return SOLUTIONS[function].replace(old, new)
