"""Phones sleep all the time, so only those are missed without which play cannot fairly go on."""

from voicehost.seats.phones.phone import Phone
from voicehost.seats.phones.roster import Roster
from voicehost.stage.floor import Floor

MISSED_AFTER = 10  # seconds that a prompt waits for a phone to wake
ASLEEP_AFTER = 2  # seconds: a race cannot wait, but a page may be reloading


def missed(roster: Roster, floor: Floor, spoken: bool) -> set[Phone]:
    """In `spoken` play, nobody needs a phone just to answer aloud."""
    listening = floor.listening
    if floor.pressing and floor.prompted <= floor.now:
        needed, patience = [roster.of(seat) for seat in floor.pressing], ASLEEP_AFTER
    elif floor.now - floor.opened >= MISSED_AFTER and (listening.private or not spoken):
        needed, patience = [[phone for seat in listening.seats for phone in roster.of(seat)]], MISSED_AFTER
    else:
        return set()
    return {phone for any_of in needed if all(each.away > patience for each in any_of) for phone in any_of}
