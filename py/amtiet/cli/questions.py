"""A question about the input as the command asks it, with a flag for each answer."""

import shlex

from amtiet.messages import Language, Message
from amtiet.readers.flags import flag_words
from amtiet.readers.questions import Question

_HINTED = ("choose_columns", "choose_sheet")


def with_flags(question: Question, language: Language) -> str:
    text = question.in_full(lambda choices: shlex.join(flag_words(choices)), language)
    hints = [Message(f"hint.{question.code}").text(language)] if question.code in _HINTED else []
    return "\n".join([text, *hints])
