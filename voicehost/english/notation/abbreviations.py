"""Abbreviations, and the words that they stand for."""

from voicehost.english.notation.rewriting import rewriter

# fmt: off
TITLES = {
    "Mr": "Mister", "Mrs": "Missus", "Dr": "Doctor", "Prof": "Professor", "Capt": "Captain",
    "Sgt": "Sergeant", "Lt": "Lieutenant", "Mt": "Mount", "vs": "versus", "approx": "approximately",
}
# Unlike titles, these can end a sentence.
ENDINGS = {
    "etc": "et cetera", "Jr": "Junior", "Jnr": "Junior", "Sr": "Senior", "Snr": "Senior", "Ltd": "Limited",
    "Inc": "Incorporated", "Bros": "Brothers", "Rd": "Road", "Ave": "Avenue", "Blvd": "Boulevard",
    "St": "Street", "Dept": "Department", "Govt": "Government", "Appt": "Appointment", "Bldg": "Building",
    "Mtn": "Mountain", "Hwy": "Highway", "Utd": "United", "Asst": "Assistant", "Mgr": "Manager",
}
# These are words or names too, so among others they need a dot or a number to mark them.
CALENDAR = {
    "Jan": "January", "Feb": "February", "Mar": "March", "Apr": "April", "Jun": "June", "Jul": "July",
    "Aug": "August", "Sep": "September", "Sept": "September", "Oct": "October", "Nov": "November",
    "Dec": "December",
}
# fmt: on
MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_MONTH = rf"(?:{'|'.join(CALENDAR).lower()})\b"
_ALWAYS = {short.lower(): full.lower() for short, full in (TITLES | ENDINGS).items()}

# For a plain phrase.
in_full = rewriter(
    [
        (r"(?<!\S)[b-z](?: [a-z])+(?!\S)", lambda letters: letters[0].replace(" ", "")),  # not "a t shirt"
        (r"(?<=\d )a m\b", "am"),
        (r"(?<=\d )st\b", "stone"),
        (r"(?<=\w\w )n(?= \w\w)", "and"),
        (r"^([b-df-hj-np-tv-z])n([b-df-hj-mp-rv-x])$", r"\1 and \2"),  # RnB
        (r"(?:^|(?<=\bthe )|(?<=\bof )|(?<=\bmount )|(?<=\bmt )|(?<=\ba ))st(?= )", "saint"),
        (r"(?<=\w\w )(?<!the )dr$", "drive"),
        (r"^ft(?= [a-z])", "fort"),
        (rf"\b(?:{'|'.join(_ALWAYS)})\b", lambda short: _ALWAYS[short[0]]),
        (
            rf"^{_MONTH}$|\b{_MONTH}(?= \d| the \d)|(?:(?<=\d )|(?<=\d\w\w )|(?<= of )){_MONTH}",
            lambda short: CALENDAR[short[0].title()].lower(),
        ),
    ]
)
