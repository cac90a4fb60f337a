"""An offline game-show host that you play by voice."""

import os
import sys

# These must come before any compiled library is imported, whichever module of ours a program starts from.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or onnxruntime keeps a device identifier, and queues reports
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's threads would spin against the recogniser's
if sys.platform == "win32":
    os.add_dll_directory(sys.prefix)  # where msvc-runtime puts the Visual C++ runtime, which Windows may lack
