"""How every ONNX model is run: on the processor, quietly, and without taking the recogniser's cores."""

from pathlib import Path
from typing import Any

from voicehost.problems import Problem


def session(weights: Path, threads: int = 1, frugal: bool = False, eager: bool = False) -> Any:
    """A `frugal` session gives its memory back after each run. An `eager` one's threads spin during a run."""
    import onnxruntime  # slow, and most commands need none of it

    onnxruntime.disable_telemetry_events()  # Windows has a channel of its own for them
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.add_session_config_entry("session.intra_op.allow_spinning", str(int(eager)))
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.enable_cpu_mem_arena = options.enable_mem_pattern = not frugal
    try:
        return onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors have no other base in common
        raise Problem(f"I could not load {weights.name}. To mend it, run: voicehost models get.") from error
