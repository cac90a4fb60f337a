"""One open device, read by the room's clock."""

from voicehost.room import choosing, opening
from voicehost.room.streams import Stream
from voicehost.room.track import Track
from voicehost.samples import BLOCK, RATE, Samples

STALLED = 1.0  # seconds without a packet after which a stream has stopped, and is not merely late
FORGIVEN = 0.02  # seconds of loss forgotten each second, so that rare clicks never add up
CHANNELS = (", left", ", right")


class Line:
    """A stream and its track. Once lost, it gives zeros."""

    def __init__(self, stream: Stream) -> None:
        self.stream, self.lost = stream, False
        self.channels = list(range(stream.channels))  # those in use
        self.skipped = 0.0  # seconds that the device has dropped lately
        self._track = Track(stream.rate, stream.channels)
        self._patience = opening.FIRST_SOUND

    @property
    def model(self) -> str:
        return choosing.model(self.stream.device)

    @property
    def names(self) -> list[str]:
        """What each channel in use is called."""
        return [self.model + (CHANNELS[n] if self.stream.channels > 1 else "") for n in self.channels]

    def read(self, when: float) -> Samples:
        before = self._track.pace.lost
        while not self.lost and not self._track.covers(when, BLOCK):
            if packet := self.stream.next(self._patience):
                self._track.add(packet)
                self._patience = STALLED
            else:
                self.stream.close()
                self.lost = True
        self.skipped = max(0, self.skipped - FORGIVEN * BLOCK / RATE) + self._track.pace.lost - before
        return self._track.take(when, BLOCK)[:, self.channels]


def model_of(name: str) -> str:
    """The device that one of `Line.names` is on."""
    return name.removesuffix(CHANNELS[0]).removesuffix(CHANNELS[1])
