"""Static files live under a name that changes with them, so browsers may keep them for good."""
import hashlib
from pathlib import Path

import drf_spectacular_sidecar


def fingerprint(folder: Path) -> str:
    """One for all files, so that the stylesheets' relative links stay inside it."""
    digest = hashlib.sha256(drf_spectacular_sidecar.__version__.encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
