"""The cards that these tests write in many ways, and a short way to write others."""

import io

import openpyxl

from voicehost.cards import Answer, Quiz, Survey


def survey(question, *answers, **more):
    return Survey(question, tuple(Answer(*answer) for answer in answers), **more)


PETS = survey("Name a loud pet", ("Dog", 52), ("Parrot", 30), ("Cat", 7))
FRUIT = survey("Name a fruit", ("Apple", 40), ("Pear", 33), ("Plum", 12))
PLANET = Quiz("Which is a planet?", "Mars", ("Sirius", "Io", "Vega"), 1)


def texts(pack):
    return {card.question: [answer.text for answer in card.answers] for card in pack.cards}


def rights(pack):
    return [card.answer for card in pack.cards]


def workbook(*sheets, edit=lambda book: None):
    book = openpyxl.Workbook()
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet() if place else book.active
        for row in rows:
            sheet.append(row)
    edit(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
