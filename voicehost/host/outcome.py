"""What can come of something that the host hears."""

from dataclasses import dataclass

from voicehost.cues import Reply, Request, Say


@dataclass(frozen=True)
class Again:
    """Nothing is settled: say this, and listen again. With nothing to say, give the prompt again."""

    prompt: tuple[Say, ...] = ()


Outcome = Reply | Request | Again | None  # None: that was not meant for the host, who goes on listening
