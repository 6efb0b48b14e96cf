"""Getting the model ready: fetched once, converted once, and from then on used offline."""

import hashlib
import re
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

DEFAULT_MODEL = "small"

_LIBRARIES = ("ctranslate2", "huggingface_hub", "numpy", "safetensors")
_PUBLISHED = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_CONVERTED = ("config.json", "vocabulary.json", "model.bin")


class SetupError(Exception):
    """Its message is one line, for the host."""


def prepare(
    model: str = DEFAULT_MODEL, cache: Path | None = None, say: Callable[[str], None] = print
) -> Path:
    """The folder of a model that is ready to run.

    `model` is a size of Whisper (`base`), a name on the Hugging Face hub (`owner/name`), or a
    folder that holds either a model as published or one that has been converted.
    """
    if not all(map(find_spec, _LIBRARIES)):
        raise SetupError(
            'listening needs the listen extra: use scripts/run --listen, or pip install ".[listen]"'
        )
    cache = cache or user_cache_path("ofrenda", appauthor=False) / "speech"
    folder = Path(model).expanduser()
    if folder.is_dir() and not re.fullmatch(r"tiny|base|small|medium", model):
        return _from_folder(folder.resolve(), cache, say)
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", model):
        raise SetupError(f"there is no folder {model}, and that is not the name of a model")
    name = model if "/" in model else f"openai/whisper-{model}"
    ready = cache / name.replace("/", "--")
    if not _holds(ready, _CONVERTED):
        say(f"Fetching the speech model {name}. This happens only once.")
        _convert(_download(name), ready, say)
    return ready


def _from_folder(folder: Path, cache: Path, say: Callable[[str], None]) -> Path:
    if _holds(folder, _CONVERTED):
        _try_out(folder)
        return folder
    if missing := [file for file in _PUBLISHED if not (folder / file).is_file()]:
        raise SetupError(f"{folder} holds no Whisper model: it lacks {', '.join(missing)}")
    weights = (folder / "model.safetensors").stat()
    version = f"{folder} {weights.st_size} {weights.st_mtime_ns}".encode()
    ready = cache / f"folder-{hashlib.sha256(version).hexdigest()[:16]}"
    if not _holds(ready, _CONVERTED):
        _convert(folder, ready, say)
    return ready


def _holds(folder: Path, files: tuple[str, ...]) -> bool:
    return all((folder / file).is_file() for file in files)


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        # One file at a time, so that the progress bar counts bytes and not files.
        paths = [hf_hub_download(name, file) for file in _PUBLISHED]
    except Exception as error:  # its HTTP client's errors share no base with its own
        raise SetupError(
            f"cannot fetch the speech model {name} ({_cause(error)}): "
            "check the name and the connection, or give --listen-model a folder"
        ) from error
    return Path(paths[0]).parent


def _convert(source: Path, ready: Path, say: Callable[[str], None]) -> None:
    """The weights move in last, so that an interrupted conversion never passes for a model."""
    from ofrenda.speech.convert import convert

    say("Preparing the speech model…")
    try:
        ready.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=ready) as draft:
            convert(source, Path(draft))
            for file in _CONVERTED:
                Path(draft, file).replace(ready / file)
    except Exception as error:  # whatever is wrong with the files, the host needs one line
        raise SetupError(f"cannot use the model in {source} ({_cause(error)})") from error


def _try_out(folder: Path) -> None:
    """Better one line now than a recogniser that dies and restarts all evening."""
    from ofrenda.speech.recogniser import Recogniser

    try:
        Recogniser(folder)
    except (RuntimeError, ValueError, OSError) as error:
        raise SetupError(f"cannot use the model in {folder} ({_cause(error)})") from error


def _cause(error: Exception) -> str:
    return f"{type(error).__name__}: {error}".splitlines()[0][:160]
