"""Starting a process so that neither it nor its children can outlive us, even if we are killed."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any


def _start(command: list[str], folder: Path, **more: Any) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, stdin=PIPE, stdout=PIPE, cwd=folder, **more)


if sys.platform == "win32":
    import ctypes
    import struct
    from ctypes.wintypes import HANDLE

    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE = 0x2000
    _LIMITS_SIZE = 144 if sys.maxsize > 2**32 else 112
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = HANDLE

    class ProcessGroup:
        """A job object, which Windows empties when its last handle closes."""

        def __init__(self, command: list[str], folder: Path, stderr: int = PIPE) -> None:
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
            self.process = _start(command, folder, stderr=stderr, creationflags=flags)
            self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = struct.pack("16xI", _KILL_ON_CLOSE).ljust(_LIMITS_SIZE, b"\0")
            _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, _LIMITS_SIZE)
            _kernel.AssignProcessToJobObject(self._job, HANDLE(vars(self.process)["_handle"]))

        def end(self) -> None:
            _kernel.CloseHandle(self._job)
            self.process.kill()
            self.process.wait()

else:

    class ProcessGroup:
        """A process group, led by a shell that kills it as soon as our end of a pipe closes."""

        def __init__(self, command: list[str], folder: Path, stderr: int = PIPE) -> None:
            self._keeper = subprocess.Popen(
                ["/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -KILL 0"],
                stdin=PIPE,
                stdout=DEVNULL,
                stderr=DEVNULL,
                process_group=0,
            )
            try:
                self.process = _start(
                    command, folder, stderr=stderr, process_group=self._keeper.pid
                )
            except BaseException:
                self._keeper.communicate()
                raise

        def end(self) -> None:
            with suppress(OSError):
                os.killpg(self._keeper.pid, signal.SIGKILL)
            # It may have left the group.
            self.process.kill()
            self.process.wait()
            self._keeper.communicate()
