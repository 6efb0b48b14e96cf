"""Whisper on CTranslate2, made quick for short phrases."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

import ctranslate2
import numpy as np

from ofrenda.speech.quoting import Word
from ofrenda.speech.spectrum import HOP, WINDOW, Floats, mel_power
from ofrenda.speech.wire import RATE

# Whisper was trained on 30 s. A window of a few seconds is several times as quick and hears
# about as well, but the model may then start the phrase over again, or trail off into nonsense.
_SHORTEST_WINDOW, _SILENCE_AFTER = 5 * RATE, 2 * RATE
_TOKENS, _TOKENS_A_SECOND = 4, 7

_SILENT = 0.6  # the probability of no speech over which a phrase is dropped

# A byte-pair vocabulary writes each unprintable byte as a letter from beyond Latin-1.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = dict(enumerate(sorted(set(range(256)) - set(_PRINTABLE)), start=256))
_SPACE = chr(256 + ord(" "))


class Recogniser:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        vocabulary = json.loads((folder / "vocabulary.json").read_bytes())
        # Without digits it spells numbers out, as the cards do. -1 is its own list of symbols.
        digits = (n for n, token in enumerate(vocabulary) if re.search(r"^[^<]*[0-9]", token))
        self._suppressed = [-1, *digits]

    def words(self, sound: Floats, language: str) -> list[Word]:
        """It is never told the forbidden words, which it would then hear everywhere."""
        tokens = _TOKENS + _TOKENS_A_SECOND * len(sound) // RATE
        prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(_features(sound, self._model.n_mels)),
            [prompt],
            beam_size=1,
            max_length=2 * tokens,  # half is set aside for a prompt
            suppress_tokens=self._suppressed,
            return_logits_vocab=True,
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > _SILENT:
            return []
        chances = (_best_chance(np.array(logits)) for logits in result.logits[0])
        return _join(zip(result.sequences[0], chances, strict=False))


def _features(sound: Floats, bands: int) -> Floats:
    length = max(_SHORTEST_WINDOW, len(sound) + _SILENCE_AFTER) // (2 * HOP) * 2 * HOP
    level = sound * np.float32(0.5 / max(np.abs(sound).max(), 1e-6))
    padded = np.pad(level, (WINDOW // 2, length - len(sound) + WINDOW // 2 - 1))
    log = np.log10(np.maximum(mel_power(padded, bands), 1e-10))
    return np.ascontiguousarray(((np.maximum(log, log.max() - 8) + 4) / 4).T[None], np.float32)


def _best_chance(logits: Floats) -> float:
    return float(1 / np.exp(logits.astype(np.float64) - logits.max()).sum())


def _join(tokens: Iterable[tuple[str, float]]) -> list[Word]:
    """A word is as likely as its least likely piece, punctuation aside."""
    words: list[Word] = []
    for token, chance in tokens:
        if token.startswith(_SPACE) or not words:
            words.append(Word("", 1))
        counts = any(map(str.isalpha, _decode(token, "replace"))) or not _decode(token)
        text, least = words[-1]
        words[-1] = Word(text + token, min(least, chance) if counts else least)
    return [Word(_decode(text).strip(), chance) for text, chance in words]


def _decode(tokens: str, errors: str = "ignore") -> str:
    return tokens.translate(_BYTES).encode("latin-1").decode(errors=errors)
