"""Seeded pairs of token sequences that are full of ties, runs of gaps and shared ends."""

import random

# The last has letters that differ in one byte of their code point only, the padding of a lane,
# and a lone surrogate.
ALPHABETS = ["a", "ab", "abc ", "abcdefghijklmnopqrstuvwxyz", "¡ạơ\U000100a1\0 \ud800á"]


def generated_pairs(count, longest, seed=0):
    """Both sides as strings or both as lists, from nearly equal to unrelated."""
    rng = random.Random(seed)
    for _ in range(count):
        alphabet = rng.choice(ALPHABETS)
        reference = rng.choices(alphabet, k=rng.randint(0, longest))
        if rng.random() < 0.2:
            hypothesis = rng.choices(alphabet, k=rng.randint(0, longest))
        else:
            hypothesis = reference.copy()
            for _ in range(rng.randint(0, rng.choice([2, longest // 4]))):
                at, most = rng.randint(0, len(hypothesis)), rng.choice([1, 1, 2, 9])
                new = rng.choices(alphabet, k=rng.randint(0, most))
                hypothesis[at : at + rng.randint(0, most)] = new
        as_text = rng.random() < 0.5
        yield ("".join(reference), "".join(hypothesis)) if as_text else (reference, hypothesis)


def reordered_pairs(count, longest, seed=0):
    """Lists of tokens with phrases moved, dropped, added and replaced, some of them long."""
    rng = random.Random(seed)
    for _ in range(count):
        words = [f"t{number}" for number in range(rng.choice([2, 5, longest, 20 * longest]))]
        reference = rng.choices(words, k=rng.randint(0, longest))
        hypothesis = reference.copy()
        for _ in range(rng.randint(0, 6)):
            at, size = rng.randint(0, len(hypothesis)), rng.randint(1, rng.choice([2, 12, longest]))
            phrase = hypothesis[at : at + size]
            if rng.random() < 0.8:
                del hypothesis[at : at + size]
            to = rng.randint(0, len(hypothesis))
            hypothesis[to:to] = rng.choice([phrase, phrase, [], rng.choices(words, k=size)])
        yield reference, hypothesis
