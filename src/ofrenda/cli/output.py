"""A command's output replaces only an earlier file of its own kind, and only once it is whole."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ofrenda.cli.usage import UsageError


class Output(NamedTuple):
    path: Path
    kind: str
    """For messages: "a PDF"."""
    opening: bytes
    """How every file of this kind begins."""

    def check(self) -> None:
        """Call this before the work, which may be long. Raises UsageError."""
        path = self.path
        with self._explained():
            if path.is_dir():
                raise self._refusal("it is a folder")
            if not path.parent.is_dir():
                raise self._refusal(f"there is no folder {path.parent}")
            if self._is_stream():
                return
            needed = [path.resolve().parent, *([path] if path.exists() else [])]
            if not all(os.access(place, os.W_OK) for place in needed):
                raise self._refusal("permission denied")
            if path.exists():
                with path.open("rb") as earlier:
                    if earlier.read(len(self.opening)) not in (b"", self.opening):
                        raise self._refusal(f"that would overwrite a file that is not {self.kind}")

    def write(self, content: bytes) -> None:
        self.check()
        with self._explained():
            if self._is_stream():
                self.path.write_bytes(content)
            else:
                _replace(self.path.resolve(), content)

    def _is_stream(self) -> bool:
        """A pipe or a device, such as /dev/stdout, has nothing to lose."""
        return self.path.exists() and not self.path.is_file()

    def _refusal(self, cause: str | None) -> UsageError:
        return UsageError(f"cannot write {self.path}: {cause}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._refusal(error.strerror) from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".ofrenda-{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
