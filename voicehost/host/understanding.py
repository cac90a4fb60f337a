"""What some words come to at one ask: a reply, a request, or only talk.

This is what all asks share. `guessing` adds what a card needs, and `choosing` what a few options need.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from math import inf

from voicehost.cues import YES_OR_NO, Ask, Reply, Say, say
from voicehost.english import gist, plain
from voicehost.host import options, phrases
from voicehost.host.outcome import Again, Talk
from voicehost.host.phrases import Command
from voicehost.stage.heard import Words

OFFER_SPELLING_AFTER = 3
# Seconds of silence before a nudge. Whoever is thinking gets longer, and so does a table that has had one.
AFTER_A_REMARK, AFTER_THINKING = 3, 6
SAME_BREATH = 0.8  # seconds

Understood = Reply | Again | Talk | Command | None


class Understanding(ABC):
    offer = "host.is_that_your_answer"

    def __init__(self, ask: Ask) -> None:
        self.ask, self.player = ask, ask.seat.name or say("host.anyone")
        self.conferring = ask.manner == "conferring"
        self._unclear_times = 0
        self._spoken = self._nudged = self._asked_back = False
        self._last_talk, self._run_up = ("", -inf), ""  # a comma can split a remark in two
        self._floated = ""  # words that may have been meant as the reply
        self._offered = ""  # the same, once the host has asked whether they were

    @property
    def patient(self) -> bool:
        """Whether long pauses are normal here."""
        return False

    @abstractmethod
    def expected(self) -> tuple[str, ...]:
        """What the recogniser should listen for."""

    @abstractmethod
    def is_reply(self, text: str) -> bool:
        """Whether it is so plainly one that it can be no command."""

    def may_interrupt(self, text: str) -> bool:
        """Whether it is safe to take even over the prompt."""
        return bool(self._offered and options.plainly(text, YES_OR_NO))

    def command(self, words: Words) -> Command | None:
        """What changes the game begins with "host", since any word may be an answer."""
        if self.is_reply(words.text):
            return None
        if (rest := phrases.to_the_host(words.text)) is not None:
            return None if self.is_reply(rest) else phrases.command(rest)
        # No answer is due, and the host's own voice makes words hard to hear.
        if words.during == "talk" and (misheard := phrases.misheard_command(words.text)):
            return misheard
        if self.ask.manner == "elsewhere" and not words.typed:
            return None
        return self._unaddressed(words)

    def of(self, words: Words) -> Understood:
        self._spoken = not words.typed
        text = phrases.to_the_host(words.text) or words.text
        talk, ended = self._last_talk
        self._run_up = f"{talk}," if words.began - ended < SAME_BREATH else ""
        self._asked_back = bool(self._offered)
        understood = self._follow_up(text) or self._of(text)
        only_talk = isinstance(understood, Talk) or (isinstance(understood, Again) and understood.nudge)
        self._last_talk = (text, words.ended) if only_talk and self._spoken else ("", -inf)
        if isinstance(understood, Talk) and words.typed:  # whoever types is waiting for a prompt
            return self.nudge()
        return replace(understood, aloud=self._spoken) if isinstance(understood, Reply) else understood

    def nudge(self) -> Again:
        """What to say when talk has come to nothing. It repeats what was heard, and never the card."""
        self._offered, self._floated, self._nudged = self._floated, "", True
        if self._offered:
            return Again((say(self.offer, "already", heard=self._offered, player=self.player),))
        return Again((self._reminder(),), nudge=True)

    @abstractmethod
    def _of(self, text: str) -> Understood: ...

    @abstractmethod
    def _meant(self, text: str) -> Understood:
        """For words that the player has confirmed."""

    @abstractmethod
    def _reminder(self) -> Say: ...

    @abstractmethod
    def _way_out(self) -> Say:
        """For a player who cannot make themselves heard."""

    def _unaddressed(self, words: Words) -> Command | None:
        return phrases.harmless_request(words.text) if gist(words.text) else None

    def _follow_up(self, text: str) -> Understood:
        """To "is that your answer?". Giving it again is a yes."""
        if not self._offered or not plain(text):
            return None
        offered, self._offered = self._offered, ""
        reply = options.plainly(text, YES_OR_NO) or options.decided(text, YES_OR_NO)
        if plain(gist(text)) == plain(offered):
            return self._meant(offered)
        if not reply or self._names_another(text):
            return None
        return self._meant(offered) if reply.option == "yes" else Again((self._reminder(),), nudge=True)

    def _names_another(self, text: str) -> bool:
        """As in "no, a bucket"."""
        return False

    def _talk(self, floated: str = "", thinking: bool = False) -> Talk:
        self._floated = floated or self._floated
        slow = not self._floated and (thinking or self.conferring or self._nudged)
        return Talk(AFTER_THINKING if slow else AFTER_A_REMARK)

    def _unclear(self) -> Again | Talk:
        if self.conferring and self._spoken:
            return self._talk()
        self._unclear_times += 1
        if self._struggling:
            return Again((self._way_out(),))
        return Again((say("host.again_by_name" if self.ask.seat.name else "host.again", player=self.player),))

    @property
    def _struggling(self) -> bool:
        return self._spoken and self._unclear_times >= OFFER_SPELLING_AFTER
