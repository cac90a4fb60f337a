"""Endpointing: how long a silence must last before the words so far are taken to be the whole turn."""

from functools import lru_cache

from voicehost.english import gist, likeness, plain, without_article, wordnet
from voicehost.english.carriers import hesitates
from voicehost.english.grammar import DANGLING, DETERMINERS, OPENERS, PREPOSITIONS
from voicehost.english.pronunciation import syllables
from voicehost.hearing.events import Expecting
from voicehost.samples import RATE

EARLY = 60 * RATE // 1000  # recognition starts here, in case the turn is over
SURE = 160 * RATE // 1000  # a whole answer, said fluently; anything shorter may be the gap inside a word
ONE_WORD = 240 * RATE // 1000  # a noun that is not on the card, where a cut would cost a cross
FINISHED = 380 * RATE // 1000  # other words that sound complete
PART = 700 * RATE // 1000  # talk at a comma, "watching", or "ice" with ice cream on the card
UNCLEAR = 1200 * RATE // 1000  # a cough or a mumble, which an answer often follows
THINKING = 2 * RATE  # words that break off, such as "a big", a spelling or a list

LIKE_A_CALL = 0.7  # in sound: alone, the word that starts a command is easily misheard, "host" as "post"


def pause_after(text: str, expecting: Expecting) -> int:
    whole, core = _words(text), _words(gist(text))
    if not whole and not expecting.open:
        return SURE
    if not whole:
        return THINKING if expecting.patient else UNCLEAR
    commands = [_words(command) for command in expecting.commands]
    known = commands if expecting.patient else commands + [_words(phrase) for phrase in expecting.phrases]
    said = [whole, core] if _ends_on_its_answer(text) else [whole]
    beginnings = {phrase[:length] for phrase in known for length in range(1, len(phrase))}
    longer = any(words in beginnings for words in said)
    soonest = FINISHED if hesitates(text) else SURE  # whoever has paused once in a turn is likely to again
    if any(words in known for words in said):
        return PART if longer else soonest
    unfinished = not core or core[-1] == "answer" or whole[-1] in DANGLING  # "our answer... is a banana"
    unfinished = unfinished or OPENERS.issuperset(whole) or _wants_a_noun(text)
    if expecting.patient or is_call(text, expecting) or unfinished or not _ends_on_its_answer(text):
        return THINKING
    if is_command(text, expecting):
        return PART if longer else FINISHED
    if longer or _may_lead_on(text) or not _names_a_thing(core[-1]):
        return PART
    return max(soonest, ONE_WORD) if len(core) == 1 else FINISHED


def is_call(text: str, expecting: Expecting) -> bool:
    """Whether it ends on the word that starts a command."""
    words = _words(text)
    calls = {command[0] for command in map(_words, expecting.commands) if len(command) > 1}
    if len(words) == 1 and any(likeness(words[0], call) > LIKE_A_CALL for call in calls):
        return True
    return not calls.isdisjoint(words[-1:])


def is_command(text: str, expecting: Expecting) -> bool:
    """Judged by the first word alone, because the host knows more wordings than it lists."""
    words = _words(gist(text))
    return len(words) > 1 and any(_words(command)[:1] == words[:1] for command in expecting.commands)


@lru_cache(maxsize=512)
def _words(text: str) -> tuple[str, ...]:
    return tuple(without_article(plain(text)).split())


def _wants_a_noun(text: str) -> bool:
    """As "a big" and "sitting in" do. "Big" alone may be the answer, and so may "an orange"."""
    *before, last = plain(text).split()
    describes = not DETERMINERS.isdisjoint(before[-2:]) and _kinds(last)["a"] > _kinds(last)["n"]
    return describes or last in PREPOSITIONS


def _names_a_thing(word: str) -> bool:
    """A word that WordNet lacks is most likely a name. "Watching" is a noun too, but wants an object."""
    kinds = _kinds(word)
    doing = word.endswith("ing") and kinds["v"] > 0
    return kinds["n"] == max(kinds.values()) and not doing


def _kinds(word: str) -> dict[str, float]:
    """How usual it is as each part of speech."""
    found = dict.fromkeys(wordnet.ANY_KIND, 0.0)
    for base, kinds in wordnet.bases(word).items():
        for name, usual in wordnet.senses(base).items():
            found[name[0]] = max(found[name[0]], usual * (name[0] in kinds))
    return found


def _may_lead_on(text: str) -> bool:
    """Whether it may be talk that has reached a comma: "hold on tight", "move up", "ooh" heard as "two"."""
    said, core = plain(text).split(), _words(gist(text))
    if len(core) > 2:
        return True
    bare = len(core) == len(said)  # an article or a lead-in marks an answer
    return bare and (len(core) == 2 or syllables(core[0]) == 1)


def _ends_on_its_answer(text: str) -> bool:
    """False for "apple, um" and "apple, no, I mean", where a new word would change or replace the answer."""
    if plain(text).removesuffix(" please").endswith(plain(gist(text))):
        return True
    # A sign-off such as "please" is only dropped at the very end, so it shows up in front of a new word.
    following = plain(gist(f"{text} x"))
    return following != "x" and following != f"{plain(gist(text))} x"
