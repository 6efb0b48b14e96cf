"""How many slips the referee catches in recordings of a person: Asterisk's telephone prompts.

    apt-get install asterisk-core-sounds-en-wav asterisk-core-sounds-es-wav
    python -m benchmarks.listening.recordings [--model base]

Each prompt is one phrase, and goes straight to the recogniser.
"""

import argparse
import gzip
import json
import re
import wave
from collections import Counter
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
from platformdirs import user_cache_path
from scipy.signal import resample_poly

from benchmarks.listening.cards import IN_PLAY, cards_in, in_ten_minutes
from ofrenda.speech import DEFAULT_MODEL, prepare, recogniser
from ofrenda.speech.quoting import Word, guess, quote
from ofrenda.speech.wire import RATE

VOICES = {"en": "en_US_f_Allison", "es": "es_MX_f_Allison"}
CACHE = user_cache_path("ofrenda") / "benchmark" / "recordings"
SECONDS = 1, 7


def prompts(root, language, split):
    """Each with its sound. One with digits or symbols in its script is left out."""
    script = root / f"doc/asterisk-core-sounds-{language}/core-sounds-{language}.txt.gz"
    for line in gzip.decompress(script.read_bytes()).decode(errors="replace").splitlines():
        name, _, text = line.partition(": ")
        path = root / "asterisk/sounds" / VOICES[language] / f"{name}.wav"
        is_ours = (crc32(name.encode()) % 3 == 0) == (split == "tuning")
        if is_ours and " " in text and not re.search(r"[\d\[(<#*]", text) and path.is_file():
            with wave.open(str(path)) as file:
                rate, pcm = file.getframerate(), file.readframes(file.getnframes())
            sound = resample_poly(np.frombuffer(pcm, "<i2") / 2**15, RATE, rate)
            if SECONDS[0] <= len(sound) / RATE <= SECONDS[1]:
                yield text, sound.astype(np.float32)


@cache
def load(model):
    return recogniser.Recogniser(prepare(model))


def recognised(model, sound, language):
    """Kept until the recogniser's code changes."""
    key = crc32(Path(recogniser.__file__).read_bytes() + model.encode() + sound.tobytes())
    path = CACHE / f"{key:08x}.json"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(load(model).words(sound, language)))
    return [Word(*word) for word in json.loads(path.read_text())]


def measure(root, language, split, model):
    tally = Counter()
    for text, sound in prompts(root, language, split):
        words, spoken = recognised(model, sound, language), cards_in(text, language)
        called = cards_in(quote(words), language)
        asked = cards_in(guess(words), language) - called
        tally.update(
            seconds=len(sound) / RATE,
            spoken=len(spoken),
            called=len(called & spoken),
            asked=len(asked & spoken),
            false=len(called - spoken),
            needless=len(asked - spoken),
        )
    return tally


def report(language, tally):
    false, needless = (
        in_ten_minutes(tally[kind], tally["seconds"], language) for kind in ("false", "needless")
    )
    print(f"""{language}: {tally["seconds"] / 60:.1f} minutes, {tally["spoken"]} slips
  called: {tally["called"] / tally["spoken"]:.1%}
  called, or put to the carrier: {(tally["called"] + tally["asked"]) / tally["spoken"]:.1%}
  in ten minutes with {IN_PLAY} words in play: {false:.2f} false calls, \
{needless:.2f} needless questions (from {tally["false"]} and {tally["needless"]})""")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--split", choices=["held-out", "tuning"], default="held-out")
    parser.add_argument("--root", type=Path, default=Path("/usr/share"))
    args = parser.parse_args()
    for language in VOICES:
        report(language, measure(args.root, language, args.split, args.model))


if __name__ == "__main__":
    main()
