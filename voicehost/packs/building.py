"""From drafts to a pack: good cards are kept, bad ones are skipped, and whatever was made up is noted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import compress, islice
from operator import attrgetter

from voicehost import encoding
from voicehost.cards import Answer, Card, Quiz, Survey
from voicehost.english import counted
from voicehost.packs import kinds, leading_points, points, quizzes, sense
from voicehost.packs.drafts import BadCard, Draft, Entry, Flaw, QuizDraft, SurveyDraft, card_list, card_texts
from voicehost.packs.limits import MOST_CARDS, check_limit
from voicehost.packs.pack import NO_CARDS, SURVEY_LAYOUTS, Layout, NotUnderstood, Pack, Skipped, Unreadable
from voicehost.packs.text import clean

# What may need saying, with the noun that is counted.
MADE_UP_POINTS = "I made up the missing points on {}.", "card"
MADE_UP_LEVELS = "I made up the level of {}.", "question"
RESCALED = "I fitted the file's own levels to my three for {}.", "question"
NOT_FOUR = "I left out {} without four options.", "question"
BLANK_ANSWERS = "I left out {} with points but no words.", "answer"
REPEATS = "I added together the points of {}.", "repeated answer"
BAD_PRONUNCIATIONS = "I left out {} not written as a word, an equals sign and its sound.", "pronunciation"
BAD_CARDS = "I skipped {} that I could not read.", "card"
BAD_FILES = "I skipped {} that I could not read.", "file"

FEW_TITLES = 10  # rows that ask nothing, besides one for each card
_NO_LEVEL = 0


class Builder:
    """Gathers one or more files into a pack."""

    def __init__(self, layout: Layout | None, doubting: bool) -> None:
        """If it is not `doubting`, whatever was read is taken to be what was meant."""
        self.layout, self.doubting = layout, doubting
        self.cards: list[Card] = []
        self.skipped: list[Skipped] = []
        self.tally: Counter[tuple[str, str]] = Counter()
        self.not_unicode: dict[str, list[str]] = {}  # the files, by the encoding that was assumed

    @property
    def seen(self) -> int:
        return len(self.cards) + len(self.skipped)

    def add(self, file: str, found: Iterator[Draft], assumed: str | None = None) -> None:
        """`assumed` is the file's encoding, if it is not Unicode."""
        file, drafts = clean(file), list(islice(found, MOST_CARDS + 1))
        check_limit(self.seen + len(drafts), MOST_CARDS, "cards")
        if not drafts:
            raise NotUnderstood(NO_CARDS)
        part = Builder(self.layout, self.doubting)  # so that a file which is refused leaves nothing behind
        if self.doubting:
            part._add_doubtfully(file, drafts)
        else:
            part._add(file, drafts)
        self.cards += part.cards
        self.skipped += part.skipped
        self.tally += part.tally
        if assumed:
            self.not_unicode.setdefault(assumed, []).append(file)

    def _add_doubtfully(self, file: str, drafts: list[Draft]) -> None:
        if self.layout is not Layout.RANKED:
            leading_points.take_apart(drafts)
        faults = enumerate(sense.nonsense(draft, self.layout in SURVEY_LAYOUTS) for draft in drafts)
        odd = {at: Flaw(drafts[at].line, fault) for at, fault in faults if fault}
        titles = {draft.line for draft in drafts if sense.is_title(draft)}
        drafts = kinds.with_quizzes([odd.get(at, draft) for at, draft in enumerate(drafts)], self.layout)
        if not self.layout:
            sense.check_for_words(drafts)
        bad = self._add(file, drafts)
        if len(titles) <= len(self.cards) + FEW_TITLES:
            bad = [flaw for flaw in bad if flaw.line not in titles]
        if len(bad) > len(self.cards) or len(odd) >= len(self.cards) > 0:
            first = next(iter(odd.values())) if 2 * len(odd) >= len(bad) else bad[0]
            raise NotUnderstood("it does not look like cards.", first.line, first.reason)

    def _add(self, file: str, drafts: list[Draft]) -> list[Flaw]:
        """Returns the faults. A quiz question that only has too few or too many options was understood."""
        questions = [draft for draft in drafts if isinstance(draft, QuizDraft)]
        reading = quizzes.reading_of(questions, self.layout)
        levels, rescaled = quizzes.levels_of(questions)
        flaws = []
        for draft in drafts:
            try:
                if isinstance(draft, Flaw):
                    raise BadCard(draft.reason)
                if isinstance(draft, SurveyDraft):
                    card: Card = self._survey(draft)
                else:
                    card = quizzes.quiz(draft, reading, levels.get(draft.level, _NO_LEVEL))
                    self.tally[RESCALED] += rescaled and draft.level in levels
                self.cards.append(self._pronounced(card, draft.pronunciations))
            except BadCard as bad:
                self.skipped.append(Skipped(file, draft.line, str(bad)))
                self.tally[NOT_FOUR if isinstance(bad, quizzes.NotFourOptions) else BAD_CARDS] += 1
                flaws += [] if isinstance(bad, quizzes.NotFourOptions) else [Flaw(draft.line, str(bad))]
        self._make_up_levels()
        return flaws

    @contextmanager
    def skipping(self, file: str) -> Iterator[None]:
        """One of several files or sheets that cannot be read does not stop the rest."""
        try:
            yield
        except Unreadable as problem:
            self.skipped.append(Skipped(clean(file), None, str(problem)))
            self.tally[BAD_FILES] += 1

    def pack(self, name: str) -> Pack:
        notes = [note.format(counted(count, noun)) for (note, noun), count in self.tally.items() if count]
        for assumed, (first, *others) in self.not_unicode.items():
            files = f"{first} and {counted(len(others), 'other file')}" if others else first
            notes.append(encoding.notice(files, assumed))
        return Pack(name, tuple(self.cards), tuple(notes), tuple(self.skipped))

    def _make_up_levels(self) -> None:
        """A third at each level, in the file's order, because people put their easy questions first."""
        cards = enumerate(self.cards)
        bare = [(place, card) for place, card in cards if isinstance(card, Quiz) and card.level == _NO_LEVEL]
        for rank, (place, card) in enumerate(bare):
            self.cards[place] = replace(card, level=1 + 3 * rank // len(bare))
        self.tally[MADE_UP_LEVELS] += len(bare)

    def _pronounced(self, card: Card, texts: Sequence[str]) -> Card:
        if not texts:
            return card
        pairs = [tuple(map(str.strip, text.partition("="))) for text in card_list(texts)]
        whole = {written: said for written, _, said in pairs if written and said}
        self.tally[BAD_PRONUNCIATIONS] += sum(not all(pair) for pair in pairs)
        return replace(card, pronunciations=tuple(whole.items()))

    def _survey(self, draft: SurveyDraft) -> Survey:
        if self.doubting:
            _drop_total(draft.entries)
        question, *texts = card_texts([draft.question, *[entry.text for entry in draft.entries]])
        if not question:
            raise BadCard("it has no question.")
        entries = list(compress(draft.entries, texts))
        if not entries:
            raise BadCard("it has no answers.")
        if len(entries) == 1 and not entries[0].points:
            raise BadCard("it has only one answer, so it is neither a survey nor a quiz question.")
        scores, made_up = points.for_card([entry.points for entry in entries])
        answers = [
            Answer(text, score, card_list(entry.aliases), _count(entry.bonus, "bonus"))
            if entry.aliases or entry.bonus
            else Answer(text, score)
            for text, score, entry in zip(filter(None, texts), scores, entries, strict=True)
        ]
        tags, surveyed = card_list(draft.tags), _count(draft.surveyed, "number of people asked")
        near_misses = tuple(dict.fromkeys(card_list(draft.near_misses)))

        if made_up:
            self.tally[MADE_UP_POINTS] += 1
        if len(entries) < len(texts):
            blanks = (entry for text, entry in zip(texts, draft.entries, strict=True) if not text)
            self.tally[BLANK_ANSWERS] += sum(bool(points.number(entry.points)) for entry in blanks)
        if len(set(map(str.casefold, texts))) < len(texts):
            answers = _merged(answers)
            self.tally[REPEATS] += len(entries) - len(answers)
        answers.sort(key=attrgetter("points"), reverse=True)
        return Survey(question, tuple(answers), tags, surveyed, near_misses)


def _drop_total(entries: list[Entry]) -> None:
    if entries and points.adds_up(entries[-1].text, entries[-1].points, (e.points for e in entries[:-1])):
        entries.pop()


def _count(text: str, what: str) -> int:
    return round(points.amount(text, what) or 0) if text else 0


def _merged(answers: list[Answer]) -> list[Answer]:
    merged: dict[str, Answer] = {}
    for answer in answers:
        key = answer.text.casefold()
        old = merged.get(key, Answer(answer.text))
        aliases = tuple(dict.fromkeys(old.aliases + answer.aliases))
        merged[key] = Answer(old.text, old.points + answer.points, aliases, max(old.bonus, answer.bonus))
    return list(merged.values())
