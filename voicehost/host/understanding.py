"""What some words come to as a reply to one ask. Unclear, invalid and wrong are different things."""

from dataclasses import replace

from voicehost.cues import Ask, Guess, Options, Reply, say
from voicehost.english import gist, is_laughter, plain, unspelled
from voicehost.host import options, phrases
from voicehost.host.outcome import Again, Outcome
from voicehost.host.phrases import Command
from voicehost.judge import Judge
from voicehost.stage.heard import Words

LONGEST_ANSWER = 8  # words; any more is somebody talking, unless it holds an answer
OFFER_SPELLING_AFTER = 3


class Understanding:
    def __init__(self, judge: Judge, ask: Ask) -> None:
        self.judge, self.ask, self.expects = judge, ask, ask.expects
        self.player = ask.seat.name or say("host.anyone")
        self.unclear = 0
        self.vague = ""  # an answer that the host has asked to hear more of
        self.conferring = ask.manner == "conferring"
        self._spoken = False
        self._queried: set[str] = set()
        if isinstance(self.expects, Guess):
            judge.prepare(self.expects.answers, ask.question or "")

    @property
    def patient(self) -> bool:
        return (
            self.expects.free if isinstance(self.expects, Options) else self.unclear >= OFFER_SPELLING_AFTER
        )

    def expected(self) -> tuple[str, ...]:
        if isinstance(self.expects, Options):
            return tuple(options.expected(self.expects))
        answers = (text for answer in self.expects.answers for text in (answer.text, *answer.aliases))
        return (*answers, *self.expects.earlier, "buzz" if self.ask.race else "pass")

    def is_on_the_card(self, text: str) -> bool:
        answers = self.expects.answers if isinstance(self.expects, Guess) else ()
        return any(
            plain(text) == plain(each) for answer in answers for each in (answer.text, *answer.aliases)
        )

    def is_only_a_buzz(self, text: str) -> bool:
        buzz = phrases.means(text, "buzz") or phrases.means(text, "got one")
        return buzz and not self.is_on_the_card(text)

    def is_plain_option(self, text: str) -> bool:
        """Safe to take even if it interrupts the prompt."""
        return isinstance(self.expects, Options) and options.plainly(text, self.expects) is not None

    def command(self, words: Words) -> Command | None:
        """Commands begin with "host", since any word may be an answer. Among a few options they need not."""
        if self.is_on_the_card(words.text) or self.is_plain_option(words.text):
            return None
        if (rest := phrases.to_the_host(words.text)) is not None:
            return None if self.is_plain_option(rest) else phrases.command(rest)
        if words.during == "talk":  # no answer is due, and the host's own voice makes words hard to hear
            return phrases.misheard_command(words.text)
        if isinstance(self.expects, Options) and (words.typed or not (self.conferring or words.during)):
            return phrases.exact_command(words.text)
        return None

    def of(self, words: Words) -> Outcome | Command:
        self._spoken = not words.typed
        outcome: Outcome | Command
        if isinstance(self.expects, Options):
            outcome = self._option(words, self.expects)
        else:
            outcome = self._guess(words, self.expects)
        return replace(outcome, aloud=not words.typed) if isinstance(outcome, Reply) else outcome

    def _option(self, words: Words, choices: Options) -> Outcome:
        text = phrases.to_the_host(words.text) or words.text
        if reply := options.plainly(words.text, choices) or options.plainly(text, choices):
            return reply
        if self.conferring and not words.typed:
            return None
        if choices.free and gist(text):
            return Reply(text)
        if reply := options.loosely(text, choices):
            return reply
        if not gist(text):
            return self._unclear()
        self.unclear += 1
        if not choices.names:
            return Again((say("host.which_letter", "already", player=self.player),))
        keyboard = [say("host.type_it")] if self.unclear >= OFFER_SPELLING_AFTER and self._spoken else []
        return Again((say("host.which_option", "already", options=choices.names), *keyboard))

    def _guess(self, words: Words, card: Guess) -> Outcome | Command:
        text = words.text
        if self.conferring:
            answer = text if phrases.means(text, "no steal") else phrases.our_answer(text)
            if answer is None and not words.typed:
                return None
            text, self.conferring = text if answer is None else answer, False
        if not self.is_on_the_card(text):
            if phrases.means(text, "no answer") or phrases.means(text, "no steal"):
                return Reply()
            if phrases.means(text, "got one"):
                return Command("swap") if "swap" in self.ask.context.requests else self._unclear()
            text = unspelled(text)
        outcome = self._judged(text, card)
        missed = isinstance(outcome, Reply) and outcome.answer is None
        return (missed and self._doubted(text)) or outcome

    def _doubted(self, text: str) -> Again | None:
        """Words that were probably not meant as an answer cost nothing, unless they are given again."""
        if is_laughter(text):
            return self._unclear()
        if plain(text) in self._queried:
            return None
        self._queried.add(plain(text))
        if phrases.exact_command(text) or (self._spoken and phrases.misheard_command(text)):
            return Again((say("host.was_that_for_me", "already", heard=text),))
        return (
            Again((say("host.was_that_an_answer", player=self.player),))
            if phrases.means(text, "just chatter")
            else None
        )

    def _judged(self, text: str, card: Guess) -> Outcome:
        question, heard = self.ask.question or "", gist(text)
        verdict = self.judge.verdict(text, card.answers, question, final=bool(self.vague))
        if verdict.kind == "match":
            return Reply(heard or text, verdict.answer)
        if not heard or len(heard.split()) > LONGEST_ANSWER:
            return self._unclear()
        if verdict.kind == "ask":
            self.vague = heard
            return Again((say("host.more", "already", heard=heard),))
        return Reply(heard, repeat=any(self.judge.same(heard, earlier, question) for earlier in card.earlier))

    def _unclear(self) -> Again:
        self.unclear += 1
        if self.unclear < OFFER_SPELLING_AFTER or not self._spoken:
            line = "host.again_by_name" if self.ask.seat.name else "host.again"
            return Again((say(line, player=self.player),))
        return Again((say("host.spell_it" if isinstance(self.expects, Guess) else "host.type_it"),))
