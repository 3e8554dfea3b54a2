"""A scheme's first solve beside scikit-learn's LabelSpreading, and a round of teaching.

uv run benchmarks/schemes.py
"""

import time
from dataclasses import replace
from pathlib import Path

from sklearn.semi_supervised import LabelSpreading
from timing import report, seconds

from tempocut.lexicon.vectors.senses import sense_vectors
from tempocut.solver.recipes import Recipe, RecipeRequest, fit_and_cut
from tempocut.solver.teaching import Teacher
from tempocut.wordnet.reading import princeton

SEEDS = Path(__file__).parents[1] / "tests/senses/sentiment-seeds.csv"

if __name__ == "__main__":
    wordnet = princeton()
    request = RecipeRequest(None, SEEDS, None, None, "sentiment", "neutral")
    recipe = request.recipe(lambda: wordnet, None)
    seeds, vectors = fit_and_cut(wordnet, recipe)[1].seeds, sense_vectors(wordnet)
    for name, clock in (("wall", time.perf_counter), ("CPU", time.process_time)):
        # A copy of the wordnet has none of its features yet.
        ours = seconds(lambda: fit_and_cut(replace(wordnet), recipe), clock)
        temporal = seconds(lambda: fit_and_cut(replace(wordnet), Recipe()), clock)
        report(f"learn and cut sentiment, {name}", ours, "temporal", temporal)
    peer = seconds(lambda: LabelSpreading(kernel="knn").fit(vectors, seeds))
    report("learn and cut sentiment, CPU", ours, "LabelSpreading", peer)
    teacher = Teacher(wordnet, recipe.scheme)
    print(
        f"20 new questions: {seconds(lambda: teacher.next_round(seeds), time.perf_counter):.2f} s"
    )
