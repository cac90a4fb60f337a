"""Words as a guess at a card.

The card has little say in whether there is a guess in them, or talk would be a free way to try answers out.
"""

from collections.abc import Sequence
from itertools import product

from voicehost.cards import Answer
from voicehost.cues import Ask, Guess, Reply, Say, say
from voicehost.english import gist, is_laughter, plain, unspelled, without_article
from voicehost.english.grammar import KIN, MURMURS, NAME_NOTHING, NEGATION, OPENERS
from voicehost.english.notation import is_amount, uncut
from voicehost.english.questions import asks_for_words
from voicehost.hearing import SAID_AGAIN
from voicehost.host import phrases
from voicehost.host.outcome import Again
from voicehost.host.phrases import Command
from voicehost.host.understanding import Understanding, Understood
from voicehost.judge import Judge, Verdict
from voicehost.judge.intent import intent
from voicehost.judge.verdicts import quoted
from voicehost.stage.heard import Words

SHORT, LONGEST_ANSWER = 4, 8  # words
# The chance that words hold a guess. Between the two the host asks before it gives a cross.
PERHAPS, SURELY = 0.25, 0.85
PROBABLY = 0.6  # is as good as sure for a few bare words, or after a lead-in such as "it's got to be"
FAINTLY = 0.1  # is enough where the words that would be the guess are an answer's own
SAID_TO_ANYBODY = ("pause", "carry_on", "quieter", "faster")  # commands such as "hang on" and "be quiet"
SETTLED = 0.7  # that a team has finished conferring
FIRST_ALIASES = 3  # get the recogniser's benefit of the doubt: a mumble would fit one of dozens by chance


def listened_for(answers: Sequence[Answer]) -> list[str]:
    """Without "carrot stick" for Carrot, or the host would wait to hear whether more follows "carrot"."""
    aliases = (
        alias
        for answer in answers
        for alias in answer.aliases[:FIRST_ALIASES]
        if not plain(alias).startswith(f"{plain(answer.text)} ")
    )
    return [*(answer.text for answer in answers), *aliases]


class Guessing(Understanding):
    def __init__(self, judge: Judge, ask: Ask, card: Guess) -> None:
        super().__init__(ask)
        self._judge, self._card, self._question = judge, card, ask.question or ""
        self._vague = self._stuck = False  # the host has asked to hear more; or whether they give up
        self._earlier_talk = ""

    @property
    def patient(self) -> bool:
        return self._struggling

    def expected(self) -> tuple[str, ...]:
        asked_back = ("yes", "no") if self._offered else ()
        again = (SAID_AGAIN,) if self._unclear_times else ()
        return (
            *listened_for(self._card.answers),
            *self._card.earlier,
            *again,
            "buzz" if self.ask.race else "pass",
            *asked_back,
        )

    def is_reply(self, text: str) -> bool:
        return quoted(text, self._card.answers) is not None

    def act(self, text: str) -> str:
        """Guess, remark, thinking or stuck. To say "buzz" or "I've got one" is to think aloud."""
        if self.is_reply(text) or phrases.our_answer(text) or unspelled(text) != text:
            return "guess"
        if phrases.means(text, "no answer"):
            return "stuck"
        if (
            OPENERS.issuperset(plain(gist(text)).split())
            or phrases.means(text, "buzz")
            or phrases.means(text, "got one")
        ):
            return "thinking"
        if self._is_the_word_asked_for(text):
            return "guess"
        meant = intent(text)
        if _chance_of_a_guess(text) >= PERHAPS or self._saying(text):
            return "guess"
        if meant.guessing >= FAINTLY and self._among_the_words(text):
            return "guess"
        return max(("remark", "thinking", "stuck"), key=meant.acts.__getitem__)

    def nudge(self) -> Again:
        again = super().nudge()
        return Again((say("host.give_up", "already", player=self.player),)) if self._stuck else again

    def _unaddressed(self, words: Words) -> Command | None:
        request = super()._unaddressed(words)
        return None if request and self._saying(words.text) else request

    def _of(self, text: str) -> Understood:
        self._stuck = False
        if (announced := phrases.our_answer(text)) is not None:
            self.conferring = False
            return self._meant(announced) if gist(announced) else self._talk(thinking=True)
        if not self.is_reply(text):
            if not plain(text) or is_laughter(text):
                return self._unclear()
            if phrases.means(text, "got one") and "swap" in self.ask.context.requests and not self.conferring:
                return Command("swap")
        match self.act(text):
            case "guess":
                return self._guess(unspelled(text) if not self.is_reply(text) else text)
            case "stuck":
                return self._give_up(text)
            case act:
                return self._garbled(text) or self._remark(text, thinking=act == "thinking")

    def _guess(self, text: str) -> Understood:
        if self.conferring and self._spoken and intent(text).acts["settled"] < SETTLED:
            return self._talk(floated=self._wordings(text)[0])
        outcome = self._judged(text)
        if not isinstance(outcome, Reply) or outcome.answer is not None:
            return outcome
        if saying := self._saying(text):
            return saying
        if self._is_the_word_asked_for(text):
            return outcome
        if phrases.exact_command(text) or (self._spoken and phrases.misheard_command(text)):
            return self._was_that_for_me(outcome.heard)
        chance = min(map(_chance_of_a_guess, (text, f"{self._run_up} {text}".strip())))
        bare = outcome.heard == gist(text) and len(outcome.heard.split()) <= SHORT
        sure = chance >= (PROBABLY if bare or _led_in(text) else SURELY)
        misheard_no = self._asked_back and self._spoken and not _led_in(text)
        if sure and not misheard_no and not self._calls_somebody(outcome.heard):
            return outcome
        self._floated = outcome.heard
        return self.nudge()

    def _garbled(self, text: str) -> Reply | None:
        """A mumbled lead-in can be heard as anything, and talk seldom ends on a hidden answer by chance."""
        if not self._spoken or self.conferring or NEGATION.search(text):
            return None
        for number, answer in enumerate(self._card.answers):
            if number not in self._card.found and plain(text).endswith(f" {plain(answer.text)}"):
                return Reply(answer.text, number)
        return None

    def _give_up(self, text: str) -> Understood:
        """ "I don't know" is as often the start of an answer, so it is checked, unless a pass is free."""
        told = phrases.means(text, "no steal" if self.conferring and self._spoken else "no answer")
        if told or self._card.free_pass:
            return Reply()
        self._stuck = True
        return self._talk(floated="pass")

    def _remark(self, text: str, thinking: bool) -> Understood:
        """A few words that are said twice running may be an answer that only sounds like talk."""
        if (
            (command := phrases.exact_command(text))
            and command.name not in SAID_TO_ANYBODY
            and not self.conferring
        ):
            return self._was_that_for_me(text)
        insists = plain(text) == self._earlier_talk and len(text.split()) <= SHORT and not thinking
        self._earlier_talk = plain(text)
        return self._talk(gist(text) if insists else "", thinking)

    def _was_that_for_me(self, heard: str) -> Again:
        self._offered = heard
        return Again((say("host.was_that_for_me", "already", heard=heard),))

    def _meant(self, text: str) -> Understood:
        gives_up = phrases.means(text, "no answer") and not self.is_reply(text)
        return Reply() if gives_up else self._judged(text if self.is_reply(text) else unspelled(text))

    def _judged(self, text: str) -> Understood:
        wordings = self._wordings(text)
        for heard in wordings:
            verdict = self._verdict(text if heard == gist(text) else heard)
            if verdict.kind == "match":
                return Reply(heard, verdict.answer)
            if verdict.kind == "ask":
                self._vague, self.conferring = True, False
                return Again((say("host.more", "already", heard=heard),))
        if wordings != [gist(text)] and (reply := self._among_the_words(text)):
            return reply
        heard = min(wordings, key=len)
        if len(heard.split()) > LONGEST_ANSWER:
            return self._unclear()
        return Reply(
            heard, repeat=any(self._judge.same(heard, e, self._question) for e in self._card.earlier)
        )

    def _wordings(self, text: str) -> list[str]:
        """What the guess may be, the likeliest first: all that was said, or a part with talk around it."""
        whole = gist(text) or text
        if self.is_reply(text):
            return [whole]
        part, length = gist(_parts(text)[0]), len(whole.split())
        if NAME_NOTHING.issuperset(plain(part).split()) or length - len(part.split()) < (
            1 if "," in whole else 2
        ):
            return [whole]  # one word more is likelier to belong: "dog food" is not Dog
        return [whole, part] if length <= SHORT else [part, whole] if length <= LONGEST_ANSWER else [part]

    def _among_the_words(self, text: str) -> Reply | None:
        """The classifier may be a word or two out."""
        pairs = product(_parts(text), enumerate(self._card.answers))
        return next(
            (Reply(heard, n) for heard, (n, answer) in pairs if self._judge.certainly(heard, answer)), None
        )

    def _verdict(self, text: str) -> Verdict:
        answers, near_misses = self._card.answers, self._card.near_misses
        return self._judge.verdict(text, answers, self._question, near_misses=near_misses, final=self._vague)

    def _saying(self, text: str) -> Reply | None:
        """Talk can be the answer where the answer is talk, as "hang on a second" is for Hang on."""
        heard, meant = gist(text), intent(text)
        longest = SHORT if max(meant.acts["request"], meant.acts["remark"]) >= SURELY else LONGEST_ANSWER
        matched = self._verdict(text).answer if len(heard.split()) <= longest else None
        for number, answer in enumerate(self._card.answers):
            within = f" {plain(answer.text)} " in f" {plain(text)} "
            near = number == matched or (within and len(text.split()) <= len(answer.text.split()) + 2)
            if near and (intent(answer.text).guessing < PROBABLY or self._judge.certainly(text, answer)):
                return Reply(heard, number)
        return None

    def _is_the_word_asked_for(self, text: str) -> bool:
        """A lone "wow" or "stop" is talk, unless the question is about what people say."""
        word, command = plain(text), phrases.exact_command(text)
        if " " in word or not gist(text) or word in MURMURS or self._calls_somebody(text):
            return False
        for_the_host = command and command.name not in SAID_TO_ANYBODY
        return asks_for_words(self._question) and not (for_the_host or self.conferring or self._asked_back)

    def _calls_somebody(self, heard: str) -> bool:
        """A pause after "Mum" ends the turn before the rest is said."""
        return plain(heard) in KIN | {plain(seat.name) for seat in self.ask.context.players}

    def _names_another(self, text: str) -> bool:
        return self.is_reply(text) or (intent(text).guessing >= PROBABLY and len(text.split()) > 1)

    def _reminder(self) -> Say:
        return say("host.nudge_team" if self.conferring else "host.nudge", player=self.player)

    def _way_out(self) -> Say:
        return say("host.spell_it")


def _parts(text: str) -> list[str]:
    """The words that may be the guess, the likeliest first. "Nine" is no part of "nine and a half"."""
    return [uncut(part, text) for part in intent(text).guesses]


def _chance_of_a_guess(text: str) -> float:
    """A thing that is named in the usual way needs little more: "is it a trombone?", "custard, please"."""
    if is_amount(gist(text)):
        return 1
    clause = _led_in(text)
    chance = max(intent(text).guessing, intent(clause or text).guessing)
    named = gist(text if plain(text).endswith(" please") else clause)
    a_thing = 0 < len(without_article(plain(named)).split()) <= 2 and intent(named).guessing >= SURELY
    return max(chance, PROBABLY) if a_thing and chance >= FAINTLY else chance


def _led_in(text: str) -> str:
    """The last clause, if it opens as guesses do. Then it speaks for itself, whatever came before it."""
    last = text.rpartition(",")[2].strip()
    return last if 0 < len(gist(last).split()) < len(last.split()) - 1 else ""
