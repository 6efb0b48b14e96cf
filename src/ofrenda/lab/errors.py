from importlib.util import find_spec


class LabError(Exception):
    """A simulation cannot be run as asked. The message is one line, fit to show."""


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:300]


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        install = f'pip install ".[{extra}]"'
        raise LabError(f"{purpose} needs the {extra} extra; in the checkout: {install}")
