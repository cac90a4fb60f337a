"""Which columns of a form are survey questions. The host reads cards aloud, so a doubtful one is left out."""

import re
from collections.abc import Sequence

from voicehost.english.questions import is_question, is_survey_question
from voicehost.packs.tables.rows import mostly

PERSONAL, RECORDED, MESSAGES = "it is personal", "the form recorded it", "it holds messages"
YES_OR_NO, NO_QUESTION, ALL_DIFFERENT = "it is a yes or no", "it is not a question", "no two guests agree"

LONGEST_ANSWER = 8  # words
CROWD = 20  # guests, among whom some would agree on any survey question

_RECORDED = re.compile(
    r"time ?stamp|(start|end|completion|last modified|submit|submission) (time|date)( utc)?|date|time"
    r"|submitted( at| on)?|date (created|modified|submitted)|((response|respondent|collector|network) )?id"
    r"|(total )?(score|points)|language|token|custom data \d|(points|feedback) .*"
)
_DETAIL = (
    r"((sur|fore|nick|user)?names?|initials|e ?mail|(tele)?phone|mobile|cell|whatsapp|contact|address(es)?"
    r"|street|post ?code|postal|zip|town|city|county|age|birthday|birth|dob|gender|pronouns"
    r"|instagram|handle|signature$"
    r"|diet(ary)?|allerg\w+|intoleran\w+|vegetarian|vegan|medical|health|disabilit\w+|access(ibility)?|mobility"
    r"|requirements?|restrictions?|rsvp|attend\w*|plus ones?|guests?|table|seat|hotel|room|accommodation"
    r"|transport|registration|(meal|menu|food) (choice|option|preference)|starter|main course|song requests?"
    r"|relation(ship)?|consent|comments?|feedback|notes?|messages?|wishes|advice|memory|memories)"
)
_DETAILS = re.compile(rf"\b{_DETAIL}\b")
# A question may be about a phone or a name, so long as it is not the guest's own.
_THEIR_OWN = re.compile(
    rf"(?<!\b[io]n )\byour (?!favou?rite|best (?!contact|e ?mail|phone|mobile)|worst|dream|ideal)"
    rf"(\w+ ){{0,2}}{_DETAIL}\b|\b{_DETAIL} (of|for) (your|those|everyone)\b"
    r"|\b((are|were|have) you\b(?! most| least)|where do you (live|work)|(with|reach|contact|call|send) you\b"
    r"|will you (be|attend|arrive|stay|need|travel|bring|join|come|leave|get)\b"
    r"|do you (need|have|require|want) an?y?\b"
    r"|(would you|youd) (like|prefer)|how (do you know|did you meet)|you (cant|cannot|dont) (eat|drink)"
    r"|(should|shall|can) we (post|send|know|avoid)|we should|in your party|send your|(cant|cannot|dont) you"
    r"|filling (this|in)|place card|number to (text|call|ring))"
)
_PRIVATE = re.compile(r"^any |\b(diet(ary)?|allerg\w+|medica\w+|surname|post ?code|anything else)\b")
_MESSAGES = re.compile(
    r"\b((message|note|words) (for|to) |wishes\b|memor(y|ies)\b|(tell|say to) the (happy )?couple)"
)
_OPEN_QUESTION = re.compile(r"\b(what|whats|which|who|whos|where|when|why|how|finish|complete|describe)\b|__")
_ASKS_WITHOUT_ASKING = re.compile(r"\b(favou?rite|best|worst|most|first thing|biggest|one word|things?)\b")
_ASIDE = re.compile(r"\([^()]*\)")
_OWNED = re.compile(r"\w['’]s \w")  # as in "Sam's guilty pleasure"
_CONTACT = re.compile(
    r"\S+@\S+\.\w+|https?://|www\.|(?:\d[ ()-]{0,2}){9}"  # nine digits are a telephone number
    r"|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b"
    r"|^(?:flat \w+,? )?\d+\w?,? (?:[\w']+ ){1,3}(?:st|street|rd|road|ln|lane|ave|avenue|close|drive|way)\b"
    r"|^\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b",
    re.IGNORECASE,
)
_YES_OR_NO = re.compile(
    r"(yes|no|y|n|maybe|true|false|yep|nope)( ?[^\w ].*| (thank|please|sorry|i\b|we\b).*)?", re.IGNORECASE
)


def reason_to_leave_out(title: str, replies: Sequence[str]) -> str | None:
    words = " ".join(re.findall(r"\w+", re.sub("['’]", "", _ASIDE.sub("", title).casefold())))
    asks = is_survey_question(title) or _OPEN_QUESTION.search(words) or _ASKS_WITHOUT_ASKING.search(words)
    if (_RECORDED.fullmatch(words) and not is_question(title)) or title.endswith(("[Score]", "[Feedback]")):
        return RECORDED
    if not (is_survey_question(title) and words.startswith(("name", "some", "we "))):
        if _MESSAGES.search(words):
            return MESSAGES
        if _PRIVATE.search(words) or _THEIR_OWN.search(words) or (not asks and _DETAILS.search(words)):
            return PERSONAL
    if mostly(map(is_contact, replies)):
        return PERSONAL
    if mostly(len(reply.split()) > LONGEST_ANSWER for reply in replies):
        return MESSAGES
    if mostly(map(_YES_OR_NO.fullmatch, replies)):
        return YES_OR_NO
    prompts = _OWNED.search(title) or title.endswith(("...", "…")) or len(words.split()) > 4
    if not (asks or prompts or is_question(title)):
        return NO_QUESTION
    return ALL_DIFFERENT if len(set(map(str.casefold, replies))) == len(replies) >= CROWD else None


def is_contact(reply: str) -> bool:
    """An address of any kind, a telephone number, or a date in figures."""
    return bool(_CONTACT.search(reply))
