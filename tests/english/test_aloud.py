import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.hearing.recordings import piper_voice
from voicehost.english.aloud import LONGEST_SENTENCE, sentences, speakable, stumbles

# What is written, and words that a person would say for it. Their phonemes must be the same.
READINGS = """
£32,000 = thirty two thousand pounds
£1,000,000! = one million pounds
£1 or $1.50 or £0.99 = one pound or one dollar fifty or ninety nine pence
€2.5m = two point five million euros
£1 million = one million pounds
A £5 note = a five pound note
£10-£20 = ten pounds to twenty pounds
50p = fifty pence
1066, 1905, 1900 = ten sixty six, nineteen oh five, nineteen hundred
2000 or 2024 = two thousand or twenty twenty four
1914–1918 = nineteen fourteen to nineteen eighteen
The 1980s, the '60s = the nineteen eighties, the sixties
1000 points = one thousand points
3.1415 = three point one four one five
Use 50:50 = use fifty fifty
9:00 or 10:05 pm = nine o'clock or ten oh five P M
16:9 = sixteen to nine
3/4, 1½, 22/7 = three quarters, one and a half, twenty two over seven
7 x 8 = seven times eight
9 - 2 + 1 = nine minus two plus one
2^3 = two to the power of three
-40°C = minus forty degrees Celsius
1 km, 5kg, 3 m² = one kilometre, five kilograms, three square metres
No. 10, #1 = number ten, number one
No. 2 crosses = no. Two crosses
Henry VIII = Henry the eighth
Was Elizabeth I married? = was Elizabeth the first married
Pope John XXIII = Pope John the twenty third
Mary I heard dog = Mary eye heard dog
Malcolm X = Malcolm ex
WWII, World War I, Rocky IV = world war two, world war one, Rocky four
What is XIV? = what is X I V
LOUIS XIV, Haakon V = Louis the fourteenth, Haakon the fifth
Super Bowl XLVIII or WW1 = Super Bowl forty eight or world war one
12 LBS, 2-1/2 hrs, 1 min = twelve pounds, two and a half hours, one minute
1/2 hr, 3/4 mile, 5/16 = half an hour, three quarters of a mile, five sixteenths
$20-30k, 2bn, 40K = twenty to thirty thousand dollars, two billion, forty thousand
$5/hour = five dollars per hour
5'10" or 11st 4lb = five foot ten or eleven stone four pounds
A hole of 6' = a hole of six feet
'Apollo 13' = Apollo thirteen
<5, 18 - 21, 60+ yrs = under five, eighteen to twenty one, sixty years or more
1st-3rd, 10%-20% = first to third, ten percent to twenty percent
7.30pm, 8:15PM = seven thirty P M, eight fifteen P M
Nov. 15 or 4 July = November the fifteenth or the fourth of July
D/J w/ decks = D J with decks
MT. Fuji, Elm Dr = mount Fuji, Elm Drive
Dr. Who vs. Mr. Bean = doctor Who versus mister Bean
St. Paul of Baker St. = saint Paul of Baker street
R&B, C#, 45% = R and B, C sharp, forty five percent
Fish and ___. = fish and blank
_ and chips = blank and chips
Sofa/couch = sofa or couch
AC/DC = AC DC
Shoe(s) = shoes
Dog (any kind) = dog, any kind
*Very* _good_ = very good
Wait... what = wait, what
GIVE IT TO US = give it to us
NAME THE US PRESIDENT = name the US president
Well done 🎉🎉 = well done party popper
[[banana]] = banana
<b>Hi</b> = b hi b
"""
LETTER, ARTICLE = "eɪ", "ɐ"


@pytest.fixture(scope="module")
def phonemes():
    # Piper's own phonemiser. Starting a second would free tables that espeak goes on using, and crash it.
    voice = piper_voice("piper-john")

    def phonemes(text):
        """Without stress, pauses or linking sounds, which vary with spacing."""
        return re.sub("[ˈˌʲ ,.:;?!]", "", "".join(map("".join, voice.phonemize(text))))

    return phonemes


@pytest.mark.parametrize(("written", "said"), [line.split(" = ") for line in READINGS.strip().splitlines()])
def test_text_is_read_as_a_person_would(phonemes, written, said):
    assert phonemes(speakable(written)) == phonemes(said)


@pytest.mark.parametrize(
    "text",
    ["A: Mars.", "A or B", "B or A?", "M, A, R, S", "M A R S", "M-A-R-S", "A is right", "A, 40%",
     'Choose "A" now', "A. A. Milne", "The U.S.A. won", "It's A but I'm unsure", "A-level", "9 a.m. sharp",
     "Vitamin A helps"],
)  # fmt: skip
def test_a_lone_a_is_a_letter(phonemes, text):
    assert LETTER in phonemes(speakable(text))
    assert ARTICLE not in phonemes(speakable(text))


@pytest.mark.parametrize(
    "text", ["A dog", "You chose A dog.", "B: A cat.", "A T-shirt", "A DOG", "Who wrote A Christmas Carol?"]
)
def test_the_article_is_not(phonemes, text):
    assert ARTICLE in phonemes(speakable(text))
    assert LETTER not in phonemes(speakable(text))


@pytest.mark.parametrize(
    "marked",
    [
        "Banana.|25.",
        "B, Venus.|Final answer?",
        "Ann says A.|Bob says B.",
        "Malcolm X.|Final answer?",
        "Dr. Who met J. K. Rowling and John F. Kennedy.",
        "Cats, dogs, etc.|Is 3.5 right?!|Yes...|No.",
        'Say "host, help."|Ready?',
    ],
)
def test_sentences_end_where_a_reader_would_end_them(marked):
    written = marked.split("|")
    assert sentences(speakable(" ".join(written))) == [speakable(sentence) for sentence in written]


def test_an_overlong_sentence_is_split_between_clauses():
    text = "one thing and another, " * 30 + "the end."
    pieces = sentences(text)
    assert " ".join(pieces) == text
    assert [piece[-1] for piece in pieces] == [",", ",", ",", "."]


@pytest.mark.parametrize(
    ("text", "bad"),
    [
        ("Did Henry VIII pay £5 (or 50%) for a café in Łódź — at 20°C?", []),
        ("Where is 東京?", ["東京"]),
        ("Name this film: 🦁👑", ["🦁👑"]),
        ("Is x ∈ y?", ["∈"]),
        ("<i>Q&amp;A</i>", ["<i>", "&amp;", "</i>"]),
        ("See https://example.org/a", ["https://example.org/a"]),
        ("x" * 50, ["x" * 50]),
    ],
)
def test_stumbles_are_what_cannot_be_put_right(text, bad):
    assert stumbles(text) == bad


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.text("AIVX019 .,:/-£$%_[]<>'m½²\n\0") | st.text("ab ", min_size=250, max_size=500))
def test_any_text_becomes_short_plain_sentences(text):
    stumbles(text)
    for sentence in sentences(speakable(text)):
        assert len(sentence) <= LONGEST_SENTENCE
        assert all(character.isalnum() or character in " .,:;?!'-" for character in sentence)
