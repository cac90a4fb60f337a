"""Numbers, units, abbreviations and notes on a card. The cases are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.cards import Answer
from voicehost.judge import Judge, Verdict
from voicehost.judge.terms import forms

# The card's answer | what is taken for it | what is refused
NUMERALS = """
Elizabeth II | Elizabeth the second; Queen Elizabeth the 2nd; elizabeth ii | Elizabeth I; George II
Elizabeth I | Elizabeth the first; queen elizabeth i | Elizabeth the second; Mary the first
LOUIS XIV | Louis the fourteenth; King Louis 14; Louis the XIV | Louis XVI; louis xv; Louis the sixteenth
Richard the Third | Richard III; richard iii | Richard II; Edward III
Haakon V | Haakon the fifth | Haakon the sixth; Haakon IV
Pope John Paul II | John Paul the second | John Paul the first
Rocky IV | Rocky four; rocky 4 | Rocky five; Rocky III; Rambo IV
Toy Story 3 | Toy Story III; toy story three | Toy Story II
Super Bowl XLVIII | Super Bowl forty eight; superbowl 48 | Super Bowl XLVII; Super Bowl 58
Super Bowl XL | Super Bowl forty | Super Bowl fourteen
The Godfather Part II | the Godfather part two; Godfather 2 | the Godfather part one
WW1 | World War I; First World War; W W one; WWI | WW2; WWII; the second world war
Second World War | WW2; W.W.II; world war 2 | WW1
XLII | forty two | XLIII; forty three
Malcolm X | malcolm x | Malcolm the tenth; Malcolm ten
Withnail and I | withnail and i | Withnail the first
Cake mix | a cake mix | 1009
Vitamin D | vitamin d | vitamin 500; vitamin C
"""
MONEY = """
£1.50 | one fifty; one pound fifty; a pound fifty; 1.50; 1 50; 150p | one pound; $1.50
£3.20 | three pounds and twenty pence; three twenty | three pounds; twenty pence
£20 | twenty quid; twenty pounds; 20; £20.00 | twenty dollars; 20p; twenty euros; 20 lbs; £2
$5.00 | five bucks; $5; five; 5 dollars | five pounds; five cents; fifty
$0.75 | seventy five cents; 75¢; seventy five | 75 dollars; 75p
50p | fifty pence; £0.50; fifty p; fifty | fifty pounds; £50
$19.99 | nineteen ninety nine; 19.99; nineteen dollars ninety nine | nineteen; $1,999
$2.05 | two oh five; two dollars five; two dollars and five cents | two fifty
€30 | thirty euros; 30€ | thirty quid
£1.5m | one and a half million; 1.5 million pounds; a million and a half; 1,500,000 | one million; 1.5
$2bn | two billion; two billion dollars; 2 bn | two million
£250k | a quarter of a million; two hundred and fifty grand; 250,000; 250k | 250; twenty five thousand
40K | forty thousand; forty grand | forty
$1,000 | a grand; a thousand bucks; 1k | a hundred
£10 | a tenner | a fiver
$1 | a dollar; a buck | a pound
£5 note | a five pound note | a ten pound note
"""
FRACTIONS = """
½ | half; one half; 0.5; point five; 1/2; one over two | a quarter; two; one
3/4 | three quarters; three fourths; ¾; .75 | three; a quarter; four
1/3 | a third; one third | two thirds; three
2/3 | two thirds | a third
5/8 | five eighths | three eighths
2½ | two and a half; 2.5; 2 1/2; two point five | two; three and a half
1 1/4 miles | a mile and a quarter; one and a quarter miles | a mile
25% | twenty five percent; 25 per cent; twenty five | twenty percent; 25 pounds
75% | three quarters | a quarter
7/4 | seven over four; seven quarters | seven
24/7 | twenty four seven | seven
9/11 | nine eleven | nine
"""
UNITS = """
5 kg | five kilos; 5kg; five kilograms; five; 5000 grams | five pounds; five kilometres; six kilos; 5 g
12 LBS | twelve pounds; 12lb | twelve quid; twelve ounces; twelve stone
10 km | ten kilometers; 10k | ten miles; ten metres
100m | a hundred metres | a hundred miles
70 mph | seventy miles an hour; 70 miles per hour; seventy | 70 km/h; seventy miles
100 km/h | a hundred kilometres an hour; 100 kph | 100 mph
6 ft | six foot; six feet tall; 6'; 72 inches | six inches; six metres; six foot two
5'10" | five foot ten; five ten; 5 feet 10 inches; 5ft 10in; 5ft10 | five foot; five foot eleven
6'2" | six two; six foot two | six foot
12 in | twelve inches; 12"; a foot | twelve feet
8 oz. | eight ounces; half a pound | eight pounds
11st 4lb | eleven stone four | eleven stone
20°C | twenty degrees; twenty degrees Celsius; 20 centigrade; twenty | 20 degrees Fahrenheit; 20°F; minus 20
-5°C | minus five; five below zero; negative five degrees | five degrees
2 hrs | two hours; a couple of hours; 120 minutes | two minutes; two days
30 mins | half an hour; thirty minutes; 1/2 hour | thirty seconds; an hour
1.5 hours | an hour and a half; ninety minutes; one hour thirty; 1h30 | an hour
18 months | a year and a half | eighteen years
16 yrs | sixteen years old; sixteen | sixteen months
Twice a day | two times a day; 2x a day | twice a week; three times a day
44 BC | forty four B.C.; 44 BCE | AD 44
"""
RANGES = """
18-21 | eighteen to twenty one; between 18 and 21; 21; about twenty; 19 or 20 | seventeen; 22; 20 to 30
Under 5 | three; less than five; <5; four years old | five; six; over five
Over 60 | seventy; more than sixty; 60+; sixty plus; 61 | sixty; fifty; under 60
65+ | sixty five; eighty; over 65; sixty five and over | sixty four
4 or more | four; seven; at least four | three
2 or less | one; two; up to two | three
£10-£20 | fifteen pounds; ten to twenty quid; 12.50 | fifteen dollars; twenty five pounds
$20-30k | twenty five thousand; 25 grand | twenty five; forty thousand
1–2 hours | ninety minutes; an hour; one or two hours | two minutes; three hours
2-3 children | two; three children | four; four children
20s | twenties; twenty five; in your twenties; mid twenties | thirty; thirties; nineteen
1980s | the eighties; the nineteen eighties; the '80s; 1985 | the nineties; 1979; the 1880s
The 60's | the sixties; 1960s; nineteen sixty six | the seventies
1800s | the eighteen hundreds; 1850 | the nineteen hundreds
1914-1918 | nineteen fourteen to nineteen eighteen | 1939 to 1945
50-50 | fifty fifty | sixty forty
"""
TIMES = """
7:30 pm | 19:30; half seven; half past seven; seven thirty; 7.30pm; 730 | 7:30 am; seven; 07:30
19:45 | nineteen forty five; 7:45 pm; quarter to eight | 7:45 am
7:30 P.M. | seven thirty p m; half seven in the evening; 7 30 at night | half seven in the morning; half eight
7:45 | quarter to eight; a quarter till eight; seven forty five | quarter past eight; quarter to seven; eight
6:15 a.m. | quarter past six; six fifteen a m | six fifteen pm
8:50 | ten to nine; ten minutes to nine | ten past nine
9:05 | five past nine; nine oh five | five to nine; nine fifty
6am | six o'clock; six; 6:00; six in the morning; 06:00 | 6pm; six in the evening; 18:00
22:00 | ten pm; ten at night; ten o'clock | ten am
Noon | twelve o'clock; 12 pm; midday; 12:00; twelve | midnight; 12 am
Midnight | 12 am; twelve at night; 00:00 | noon; 12 pm
11:45 pm | quarter to midnight | quarter to noon
9-11pm | ten pm; half past nine; 22:00 | ten am; midnight
10pm-2am | midnight; one in the morning | noon; 9pm
After 10 pm | eleven; midnight | nine pm
Before 7am | six; half six | eight
"""
ORDINALS = """
21st | twenty first; twenty one; the 21st | twenty second; first
3rd grade | third grade; grade three | fourth grade; third floor
July 4th | the fourth of July; 4 July; July the fourth; Jul 4 | July 14th; June 4th
Dec. 25 | the twenty fifth of December; December 25th | December 24th; November 25th
August 3, 1492 | the third of August fourteen ninety two | the third of August 1493
31/10 | the thirty first of October | October 13th
'76 | 1976; seventy six | 1876
19th century | the nineteenth century | the ninth century
No. 10 | number ten; ten | number eleven
365 | three sixty five | three fifty six
120 | one twenty | one; twenty
"""
ABBREVIATIONS = """
T.V. | TV; t v; television | V
D/J | DJ; disc jockey | J
AC | a c; A/C; A.C. | alarm clock
F.B.I. | FBI; F B I; Federal Bureau of Investigation |
New York City | NYC; N.Y.C. | LA
PB&J | peanut butter and jelly; P B and J | ham and cheese
Bed and breakfast | B&B; B and B; BnB | R&B
National Health Service | the NHS | the BBC
Bed | beds | big electric drill
J. K. Rowling | JK Rowling | J. R. R. Tolkien
Dr. Who | Doctor Who | Doctor No
St. Patrick | Saint Patrick | Saint George
Wall St. | Wall Street | Fleet Street
Elm Dr. | Elm Drive |
Mt Everest | Mount Everest | Mount Fuji
Mr. & Mrs. | mister and missus |
Rock 'n' roll | rock and roll; rock & roll |
Coffee w/ milk | coffee with milk | coffee without milk
Toast w/o butter | toast without butter | toast with butter
Dept. store | department store |
Choc. cake | chocolate cake |
Feb. | February | March
Car. | a car | carrot
7UP | seven up | seven down
"""
NOTES = """
Milk (not chocolate) | milk; a glass of milk | chocolate milk; chocolate
Bird (except penguins) | a bird; sparrow | penguin
Pet (not a cat or dog) | a pet | dog; pet cat; poodle
Potatoes - not mashed | potatoes | mashed potato
Coffee (no sugar) | coffee; coffee without sugar | sugar; coffee with sugar
Fruit (e.g. apple, pear) | fruit; apple; a pear | example
Sport (such as darts) | darts | such as
Soda (Coke, Pepsi, etc.) | Pepsi; soda | et cetera
Cheese (all types) | cheese | all types; types
Shoes (any colour) | shoes | colour; any colour
Wine (any, but not red) | wine; white wine | red wine
Mercury (the planet) | Mercury; the planet Mercury | planet
Bath (hot) | a bath; a hot bath | hot
Walk (in the park) | walk; a walk in the park | park; in the park
Rain (usually heavy) | rain | usually
Hot dog or ice cream | hot dog; ice cream | dog; ice; cream
Guinea pig or polar bear | guinea pig; a polar bear | pig; polar pig
Fire engine/police car | fire engine; police car | fire; police engine
Sea lion or seal | sea lion; seal | lion
"""
KINDS = (NUMERALS, MONEY, FRACTIONS, UNITS, RANGES, TIMES, ORDINALS, ABBREVIATIONS, NOTES)
ROWS = [[part.strip() for part in line.split("|")] for kind in KINDS for line in kind.strip().splitlines()]


def answer_to(judge, said, *texts, question=""):
    verdict = judge.verdict(said, [Answer(text) for text in texts], question)
    return "ask" if verdict.kind == "ask" else None if verdict.answer is None else texts[verdict.answer]


@pytest.mark.parametrize(("answer", "taken", "refused"), ROWS, ids=[row[0] for row in ROWS])
def test_notation(judge, answer, taken, refused):
    wrongly_refused = [said for said in taken.split("; ") if answer_to(judge, said, answer) != answer]
    wrongly_taken = [said for said in refused.split("; ") if answer_to(judge, said, answer) == answer]
    assert (wrongly_refused, wrongly_taken) == ([], [])


@pytest.mark.parametrize(
    ("said", "texts", "wanted"),
    [
        ("eighteen", ("16-20", "18", "15+"), "18"),
        ("eighteen", ("16-20", "18 years", "15+"), "18 years"),
        ("seventeen", ("15+", "18", "16-20"), "16-20"),
        ("twenty five", ("10+", "20+"), "20+"),
        ("three", ("Under 18", "Under 5"), "Under 5"),
        ("a hundred and fifty", ("50", "100", "101-200"), "101-200"),
        ("seven", ("7 am", "7 pm"), "ask"),
        ("three or four", ("3", "4"), "ask"),
        ("seven", ("19", "20"), None),
        ("iced coffee", ("Coffee (not iced)", "Iced coffee"), "Iced coffee"),
    ],
)
def test_the_closest_answer_wins(judge, said, texts, wanted):
    assert answer_to(judge, said, *texts) == wanted


@pytest.mark.parametrize(
    ("question", "said", "wanted"),
    [
        ("How many minutes is a shower?", "half an hour", "30"),
        ("How many minutes is a shower?", "five hours", None),
        ("How many pets is too many?", "five cats", "5"),
        ("Which floor do you live on?", "the fifth floor", "5"),
    ],
)
def test_the_question_says_what_is_counted(judge, question, said, wanted):
    assert answer_to(judge, said, "5", "30", question=question) == wanted


def test_an_alias_counts_whatever_a_note_excludes(judge):
    answers = [Answer("Milk (not chocolate)", aliases=("chocolate milks",))]
    assert judge.verdict("chocolate milk", answers) == Verdict("match", 0)


PIECES = (
    "0 1 7 12 30 00 1999 1e9 ٣ ½ £ $ % ' \" : . , / - + < ( ) k m s th pm am to or and a half quarter past "
    "over under point oh minus pounds foot hours million II X not any 999999999999999999999999"
)
NOTATION = st.lists(st.sampled_from([*PIECES.split(), *" " * 30]), max_size=12).map("".join)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(NOTATION | st.lists(st.sampled_from(PIECES.split()), max_size=6).map(" ".join), NOTATION)
def test_any_notation_is_read(said, text):
    assert forms(Answer(said))
    assert Judge().certainly(said, Answer(text)) in (True, False)
