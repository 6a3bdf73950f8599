"""Standard streams that outlive their reader, so that `| head` neither stops a run nor changes its exit code."""

import io
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Unbroken(io.FileIO):
    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if self.fileno() == 1 and not isinstance(error, BrokenPipeError) and not self.isatty():
                raise  # a result that could not be saved
            return memoryview(data).nbytes


def outlive_readers() -> None:
    for name, descriptor in (("stdout", 1), ("stderr", 2)):
        if (old := getattr(sys, name)) and old is getattr(sys, f"__{name}__"):
            buffer = io.BufferedWriter(_Unbroken(descriptor, "w", closefd=False))
            stream = io.TextIOWrapper(buffer, old.encoding, "backslashreplace", line_buffering=True)
            setattr(sys, name, stream)
