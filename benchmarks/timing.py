"""Time tempocut beside its peers, and print one line for each pair.

A benchmark imports this as `from timing import compare`:

    compare("read WordNet", ours, {"NLTK": theirs}, repeats=3)
"""

import time
from collections.abc import Callable, Mapping

Job = Callable[[], object]
Clock = Callable[[], float]


def seconds(job: Job, clock: Clock = time.process_time) -> float:
    """Time one run. Pass `time.perf_counter` where another process does some of the work."""
    start = clock()
    job()
    return clock() - start


def compare(
    work: str,
    ours: Job,
    peers: Mapping[str, Job],
    *,
    repeats: int = 5,
    clock: Clock = time.process_time,
) -> None:
    """Report the best of several runs. The jobs take turns, so a busy spell slows them alike."""
    jobs = [ours, *peers.values()]
    rounds = [[seconds(job, clock) for job in jobs] for _ in range(repeats)]
    our_best, *peer_bests = map(min, zip(*rounds, strict=True))
    for peer, peer_best in zip(peers, peer_bests, strict=True):
        report(work, our_best, peer, peer_best)


def report(work: str, our_seconds: float, peer: str, peer_seconds: float) -> None:
    """Print both times, and how many times faster tempocut is."""
    print(
        f"{work:<36} tempocut {_duration(our_seconds)}   {peer:<12} {_duration(peer_seconds)}"
        f"   {peer_seconds / our_seconds:7.1f}x",
        flush=True,
    )


def _duration(seconds: float) -> str:
    return f"{seconds:7.2f} s " if seconds >= 1 else f"{seconds * 1000:7.1f} ms"
