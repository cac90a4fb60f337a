"""Words as a choice among a few options."""

from voicehost.cues import YES_OR_NO, Ask, Options, Reply, Say, say
from voicehost.english import gist
from voicehost.hearing import ANY_NAME
from voicehost.host import options, phrases
from voicehost.host.outcome import Again
from voicehost.host.phrases import Command
from voicehost.host.understanding import Understanding, Understood
from voicehost.judge.intent import intent
from voicehost.stage.heard import Words

FEW = 2  # words: so few are more likely a misheard option than talk
LEANING = 0.4  # the chance of a decision, from which it is offered back
TALK = 0.3  # less chance than this of a guess or a decision


class Choosing(Understanding):
    offer = "host.is_that_your_choice"

    def __init__(self, ask: Ask, choices: Options) -> None:
        super().__init__(ask)
        self._choices = choices

    @property
    def patient(self) -> bool:
        return self._choices.slow

    def expected(self) -> tuple[str, ...]:
        asked_back = ("yes", "no") if self._offered else ()
        return (*options.expected(self._choices), *asked_back, *((ANY_NAME,) if self._choices.naming else ()))

    def is_reply(self, text: str) -> bool:
        return options.plainly(text, self._choices) is not None

    def may_interrupt(self, text: str) -> bool:
        return self.is_reply(text) or super().may_interrupt(text)

    def _unaddressed(self, words: Words) -> Command | None:
        """Among a few options, a command's own words cannot be mistaken for a reply."""
        exact = words.typed or not (self.conferring or words.during)
        if exact and (command := phrases.exact_command(words.text)):
            return None if command.name == "pause" and not words.typed else command  # "hang on" is only talk
        return None if self._chosen(words.text) else super()._unaddressed(words)

    def _of(self, text: str) -> Understood:
        choices = self._choices
        if reply := options.plainly(text, choices) or options.plainly(f"host, {text}", choices):
            return reply
        if self.ask.manner == "elsewhere" and self._spoken:
            return None
        if not gist(text):
            return self._talk(thinking=True) if text and self._spoken else self._unclear()
        if choices.free:
            return Reply(text)
        if reply := self._chosen(text):
            return reply
        loose = options.loosely(text, choices)
        if loose and self._is_meant(loose) and not (self.conferring and self._spoken):
            return loose
        leaning = options.decided(text, choices, bar=LEANING) or (loose if self.conferring else None)
        if leaning and leaning.option and leaning.option not in YES_OR_NO.names:
            return self._talk(floated=leaning.option)
        if self._spoken and (self.conferring or self._is_talk(text, unless=1 - TALK)):
            return self._talk(thinking=intent(text).acts["thinking"] > intent(text).acts["remark"])
        self._unclear_times += 1
        way_out = [self._way_out()] if self._struggling else []
        return Again((self._reminder("already"), *way_out))

    def _chosen(self, text: str) -> Reply | None:
        return options.picked(text, self._choices) or options.decided(text, self._choices)

    def _is_meant(self, loose: Reply) -> bool:
        """A lettered choice is read back, so a wrong guess at it costs only a "no". A yes costs more."""
        if len(loose.heard.split()) <= FEW or (loose.answer is not None and not self._choices.names):
            return True
        return intent(loose.heard).decisions.get(loose.option or "yes", 1) >= TALK and not self._is_talk(
            loose.heard
        )

    def _is_talk(self, text: str, unless: float = TALK) -> bool:
        meant = intent(text)
        if len(text.split()) <= FEW:
            return meant.acts["thinking"] > 1 - TALK
        return max(meant.guessing, 1 - meant.decisions["undecided"]) < unless

    def _meant(self, text: str) -> Understood:
        return options.plainly(text, self._choices)

    def _names_another(self, text: str) -> bool:
        return bool(self._chosen(text))

    def _reminder(self, sound: str | None = None) -> Say:
        if self._choices.names:
            return say("host.which_option", sound, options=self._choices.names)
        return say("host.which_letter", sound, player=self.player)

    def _way_out(self) -> Say:
        return say("host.type_it")
