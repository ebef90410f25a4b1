import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DRAFT_SUFFIX = ".unfinished"


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """A private draft, which takes the path's place only once it is complete and on disk."""
    descriptor, name = tempfile.mkstemp(DRAFT_SUFFIX, f"{path.name}.", path.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
