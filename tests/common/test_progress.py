import logging

from tempocut.common import progress


def test_a_log_that_counts_a_step_shows_its_end(caplog, monkeypatch):
    caplog.set_level(logging.INFO, "tempocut")
    with progress.step("Quick", 2) as advance:
        advance(2)
    with progress.step("Slow", 3) as advance:
        with monkeypatch.context() as later:
            later.setattr(progress, "_SECONDS_BETWEEN_LINES", -1)
            advance(1)
        advance(1)
        advance(1)
    assert caplog.messages == ["Quick", "Slow", "Slow: 1 of 3", "Slow: 3 of 3"]
