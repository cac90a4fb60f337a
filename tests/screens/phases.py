"""Each phase of a show as the events that lead to it, and the most crowded that each can be."""

from dataclasses import replace

from voicehost.events import Asked, Invited, Joined, Judged, Levels, Over, Said, Shown
from voicehost.games.fortunes.view import Column, FortunesView, Slot
from voicehost.games.millionaire.view import MillionaireView
from voicehost.view import View

BLANK = Slot()
TEAMS = {"Reds": 112, "Blues": 87}

FACE_OFF = FortunesView("Round 3", "Name something you take to the beach.", TEAMS, slots=(BLANK,) * 5)
ROUND = replace(
    FACE_OFF,
    slots=(Slot("Towel", 38, top=True), Slot("Sun cream", 24), BLANK, Slot("Bucket and spade", 11), BLANK),
    crosses=2,
    pot=73,
)
ROUND_OVER = replace(
    ROUND,
    slots=(*ROUND.slots[:2], Slot("Picnic", 15, missed=True), ROUND.slots[3], Slot("Hat", 6, missed=True)),
    crosses=3,
)
ANN = Column(
    "Ann", (Slot("Giraffe", 41, top=True), Slot("Tuesday", 0), Slot("Kettle", 22), Slot("Rome"), BLANK)
)
FIRST_PLAYER = FortunesView("Big points", "", TEAMS, columns=(ANN, Column("Bob", (BLANK,) * 5)), pot=63)
SECOND_PLAYER = replace(FIRST_PLAYER, columns=(Column("Ann", (BLANK,) * 5), Column("Bob", (BLANK,) * 5)))
QUESTION = MillionaireView(
    "Question 7, for 4,000",
    "Which spice comes from a crocus?",
    {"Ann": 2000, "Bob": 2000, "Eve": 500},
    notes={"Ann": "locked in", "Eve": "walked away"},
    options=("Turmeric", "Saffron", "Paprika", "Cardamom"),
    stake=4000,
)
NO_BOARD = View(
    "Guess 2", "How many sweets are in the jar?", {"Ann": 1, "Bob": 0, "Cy": 0}, {"Ann": "has guessed"}
)

FACING = replace(FACE_OFF, facing=("Ann", "Eve"))
RACE = Asked("face_off", players=FACING.facing)
INVITED = Invited("192.168.1.9:8800", "407119")
HINTS = ("fifty fifty", "ask the audience", "phone a friend")

PHASES = {
    "invitation": [INVITED, Joined(("Ann", "Bob")), Said("Join on your phones."), Asked("phones")],
    "lobby": [Shown(View()), Said("Good evening, and welcome to the show!"), Levels((0.2, 0.6))],
    "face-off": [INVITED, Shown(FACING), Said("Ann and Eve, fingers on buzzers."), RACE],
    "buzzed": [Asked("face_off"), Judged("towel"), Shown(replace(FACE_OFF, buzzed="Blues")), Said("Blues!")],
    "round": [
        Shown(ROUND),
        Judged("a bucket"),
        Said("Bucket and spade is there, for 11!"),
        Said("Two crosses, so take care. Bob?"),
        Asked("answer", "Reds", "Bob"),
        Levels((0.7, 0.15)),
    ],
    "round-over": [Judged("a surfboard"), Shown(ROUND_OVER), Said("Nobody found picnic, or hat.")],
    "big-points": [
        Shown(FIRST_PLAYER),
        Said("Name a fruit."),
        Asked("big_points", "Reds", "Ann", seconds=15),
    ],
    "next-question": [Shown(replace(QUESTION, question="", options=())), Said("On we go.")],
    "question": [
        Shown(QUESTION),
        Said("Bob, your answer?"),
        Asked("choice", None, "Bob", None, QUESTION.options),
    ],
    "answer": [Shown(replace(QUESTION, right=1)), Said("It's B, saffron!")],
    "no-board": [Shown(NO_BOARD), Said("Nearest wins."), Asked("guess", None, "Cy")],
    "winner": [Shown(View(scores=TEAMS)), Said("Reds win the show!"), Over(TEAMS, ("Reds",))],
    "no-winner": [Shown(View()), Over({"Ann": 0}, ())],
}

NAMES = [f"Wilhelmina Featherstonehaugh-Cholmondel{n}" for n in range(8)]
LONG_QUESTION = "Name something that a forgetful person might leave behind on a long train journey. " * 3
LONG_ANSWER = "An extraordinarily long answer that somebody really did give in a survey once"
LONG_SLOTS = (Slot(LONG_ANSWER, 100, top=True), Slot("W" * 60, 10, missed=True), *[Slot(LONG_ANSWER, 9)] * 8)
BIG_TEAMS = dict.fromkeys(NAMES[:2], 12345)
BIG_TABLE = dict.fromkeys(NAMES, 1_000_000)
CHATTER = [Said(LONG_QUESTION * 2), Asked("answer", *NAMES[:2], seconds=60), Levels((1.0,) * 8)]
BUSY = FortunesView("Round 5: double points, and a title that goes on", LONG_QUESTION, BIG_TEAMS, pot=1234)

EIGHT = ["Wilhelmina Featherstonehaugh", "Great Uncle Bartholomew Joseph", "Grandma Josephine", "Mohammed"]
EIGHT += ["Christopher Montgomery-Smythe", "Anastasia Konstantinopoulos", "Jo", "Little Tom from next door"]
FULL_TABLE = replace(
    QUESTION,
    scores=dict(zip(EIGHT, [1_000_000, 500_000, 1000, 64_000] * 2, strict=True)),
    notes={EIGHT[0]: "locked in", EIGHT[2]: "out", EIGHT[4]: "walked away"},
    spent=((EIGHT[0], HINTS), (EIGHT[1], HINTS), (EIGHT[3], HINTS[:1])),
)
THIRTY = [*EIGHT, *(f"Guest {number}" for number in range(9, 31))]
PARTY = replace(FULL_TABLE, scores=dict.fromkeys(THIRTY, 2000) | FULL_TABLE.scores)

CROWDED = {
    "thirty-players": [INVITED, Shown(PARTY), Said("Answer now."), Asked("choice", players=(*THIRTY[5:17],))],
    "sixty-phones": [INVITED, Joined((*THIRTY, *THIRTY)), *CHATTER],
    "ten-slots": [Shown(replace(BUSY, slots=LONG_SLOTS, crosses=3, buzzed=NAMES[0])), *CHATTER],
    "long-columns": [
        Shown(replace(BUSY, columns=tuple(Column(name, LONG_SLOTS[:5]) for name in NAMES[:2]))),
        *CHATTER,
        Judged(LONG_ANSWER * 2),
    ],
    "eight-players": [
        Shown(
            replace(
                QUESTION,
                question=LONG_QUESTION,
                scores=BIG_TABLE,
                notes=dict.fromkeys(NAMES, "walked away"),
                options=(LONG_ANSWER,) * 4,
                right=3,
            )
        ),
        *CHATTER,
    ],
    "eight-winners": [Shown(View()), Over(BIG_TABLE, tuple(NAMES))],
}
