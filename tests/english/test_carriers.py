import pytest

from voicehost.english import gist


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("um, I'll say an apple... no, a banana", "a banana"),
        ("um i'll say an apple no a banana", "a banana"),
        ("Apple. No. Banana.", "Banana"),
        ("apple no banana", "banana"),
        ("apple no wait banana", "banana"),
        ("A cat, sorry, I mean a dog", "a dog"),
        ("not Monday, Sunday", "Sunday"),
        ("Sunday, not Monday", "Sunday"),
        ("Could be milk. Our answer is, er, Hot Dog, please.", "Hot Dog"),
        ("We're going to go with cheese", "cheese"),
        ("It’s got to be Monday!", "Monday"),
        ("Is it a cat?", "a cat"),
        ("Well, how about the moon, I think", "the moon"),
        ("I don't know, a spoon?", "a spoon"),
        ("Paris, final answer", "Paris"),
        ("Yes, please", "Yes"),
        ("um, well", "well"),
        ("No, no, no.", "No"),
        ("-5.", "-5"),
    ],
)
def test_the_answer_is_found(said, wanted):
    assert gist(said) == wanted


@pytest.mark.parametrize(
    "said",
    [
        "No",
        "Okay",
        "Like",
        "final answer",
        "I don't know",
        "well done",
        "right hand",
        "no smoking",
        "there's no milk",
        "having no money",
        "say no to drugs",
        "say sorry",
        "the ER",
        "umbrella",
        "5 mm",
        "M&Ms",
        "its tail",
        "not enough sleep",
    ],
)
def test_an_answer_is_left_whole(said):
    assert gist(said) == said


@pytest.mark.parametrize(
    "said", ["", " ... ", "um", "Erm, uh...", "Hmm. Let me think.", "I'll say, um", "oh"]
)
def test_nothing_is_left(said):
    assert gist(said) == ""
