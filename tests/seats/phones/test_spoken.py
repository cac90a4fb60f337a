"""Phones beside the real ears and voices, in a simulated room that stands still while a message travels."""

import pytest

from tests.seats.phones.party import Handset, one_game, until
from tests.stage.studio import CARDS, Studio
from tests.table import TEAMS
from voicehost.events import Invited
from voicehost.host import Quit
from voicehost.seats.phones import Phones
from voicehost.sim.room import SimulatedRoom


class Living(Studio):
    """Each of `moves` is made two seconds after the next prompt."""

    def __init__(self, names, *moves, mics=1):
        self.phones = Phones(lambda event: self.show(event), True, 0)
        self.phones.spoken, self.hands = True, {}
        self._names, self._moves, self._due = names, list(moves), None
        super().__init__(self._say, self._follow, room=SimulatedRoom(mics), others=[self.phones])

    def play(self):
        try:
            return self.run(one_game("fortunes", TEAMS, CARDS, {}))
        finally:
            self.phones.close()

    def sends(self, name, act):
        act(self.hands[name])
        until(lambda: not self.phones._switchboard.inbox.empty())

    def _say(self, asked):
        if asked.kind in ("phones", "sound_check"):
            return asked.options[0]
        if not self._moves:
            raise Quit
        self._due = self.seconds + 2
        return ""

    def _follow(self, event):
        self.phones.show(event)
        if isinstance(event, Invited):
            for name in self._names:
                self.hands[name] = hand = Handset(int(event.address.split(":")[1]), code=event.code)
                hand.send(name=name, plays=True)
                until(lambda: hand.seat)  # noqa: B023
        if self._due and self.seconds >= self._due:
            self._due = None
            self._moves.pop(0)(self)


def press(name):
    return lambda room: room.sends(name, Handset.press)


def speak(side, text):
    return lambda room: room.cast.speak(side, text, delay=0)


def test_with_one_microphone_phones_race_and_then_one_player_speaks_and_one_types():
    def type_it(room):
        room.sends("Ann", lambda ann: ann.type("umbrella"))

    room = Living(["Ann", "Eve"], press("Eve"), speak(1, "piano"), type_it).play()
    assert (room.view.buzzed, room.view.pot) == ("Blues", 40)
    assert "buzzers" not in room.kinds


def test_with_a_phone_each_there_is_no_sound_check_and_any_microphone_will_do():
    room = Living(["Reds", "Blues"], press("Blues"), speak(0, "banana"), mics=2).play()
    assert (room.view.buzzed, room.view.pot) == ("Blues", 40)
    assert "sound_check" not in room.kinds


def test_a_voice_races_a_phone():
    room = Living(["Ann"], speak(1, "banana")).play()
    assert (room.view.buzzed, room.view.pot) == ("Blues", 40)


def test_an_answer_that_is_begun_in_time_may_be_typed_after_the_bell():
    def begin(room):
        room.sends("Eve", lambda eve: eve.send(typing=eve.offer(how="type")["number"]))
        room._due = room.seconds + 6

    def finish(room):
        room.sends("Eve", lambda eve: eve.type("banana"))

    room = Living(["Ann", "Eve"], press("Eve"), begin, finish).play()
    assert room.view.pot == 40


def test_beginning_to_type_buys_no_time_for_speaking():
    def begin(room):
        room.sends("Eve", lambda eve: eve.send(typing=eve.offer(how="type")["number"]))
        room.cast.speak(1, "banana", delay=6)

    room = Living(["Ann", "Eve"], press("Eve"), begin).play()
    assert ("Out of time" in room.said, room.view.pot) == (True, 0)


def test_whoever_calls_out_in_a_race_of_phones_is_told_to_press():
    assert "Press your phone" in Living(["Ann", "Eve"], speak(1, "banana")).play().said


@pytest.mark.parametrize(("reply", "longer"), [("yes", True), ("no", False)])
def test_a_phone_gets_more_time_if_the_other_side_agrees(reply, longer):
    def ask(room):
        room.sends("Ann", lambda ann: ann.command("more time"))

    room = Living(["Ann", "Eve"], ask, lambda room: room.sends("Eve", lambda eve: eve.tap(reply))).play()
    assert "Ann would like longer clocks. Blues, do you agree?" in room.said
    assert ("The clocks now run 2 times as long" in room.said) == longer
