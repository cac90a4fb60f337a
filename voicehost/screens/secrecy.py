"""Knows when a screen must forget: the second big points player may not see the first one's answers."""

from voicehost.view import View


def withdraws_answers(before: View, after: View) -> bool:
    return bool(after.columns) and not _answers(before) <= _answers(after)


def _answers(view: View) -> set[tuple[str, str]]:
    return {(column.player, slot.text) for column in view.columns for slot in column.slots if slot.text}
