"""Tie each word that has no association list to the cues nearest to it in meaning.

    pip install sentence-transformers wordfreq
    python tools/language/neighbours.py en es

Run it again whenever the lists gain cues. It takes a few minutes of one CPU.
"""

import argparse
from pathlib import Path

import numpy as np
import wordfreq
from sentence_transformers import SentenceTransformer

from ofrenda.language import Language, fold, is_rude, load
from ofrenda.language.association_lists import lists

DATA = Path(__file__).parents[2] / "src" / "ofrenda" / "language" / "data"
MODELS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "es": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
HEADER = """\
# Built by tools/language/neighbours.py: a word, then its nearest cues by {model} (Apache 2.0).
# The words come from Robyn Speer's wordfreq, so this file is under CC BY-SA 4.0.
"""
VOCABULARY = 50_000
NEAREST = 6
LEAST_SIMILARITY = 0.45
BATCH = 512


def unlisted_words(language: Language) -> list[str]:
    """Commonest first, without inflections, which the dictionary undoes as the game is played."""
    known = lists(language.code)
    covered = {fold(cue) for cue in known.answers}
    words = []
    for word in [*known.askers, *wordfreq.top_n_list(language.code, VOCABULARY)]:
        forms = {fold(form) for form in (word, *language.lemmas(word))}
        if word.isalpha() and len(word) > 2 and covered.isdisjoint(forms) and not is_rude(word):
            covered.add(fold(word))
            words.append(word)
    return words


def embed(model: SentenceTransformer, words: list[str]) -> np.ndarray:
    return model.encode(words, batch_size=BATCH, normalize_embeddings=True)


def build(code: str) -> None:
    language = load(code)
    cues = [cue for cue in lists(language.code).answers if not is_rude(cue)]
    words = unlisted_words(language)
    model = SentenceTransformer(MODELS[code], device="cpu")
    cue_vectors = embed(model, cues)
    lines = []
    for word, vector in zip(words, embed(model, words), strict=True):
        similarity = cue_vectors @ vector
        best = np.argsort(-similarity)[:NEAREST]
        if nearest := [cues[n] for n in best if similarity[n] >= LEAST_SIMILARITY]:
            lines.append(" ".join([fold(word), *nearest]) + "\n")
    text = HEADER.format(model=MODELS[code]) + "".join(sorted(lines))
    (DATA / code / "neighbours.txt").write_text(text, "utf-8")
    print(f"{code}: {len(lines)} words tied to {len(cues)} cues")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("languages", nargs="+", choices=MODELS)
    for code in parser.parse_args().languages:
        build(code)
