import pytest

from tempocut.timeml.times import TimeTagger


@pytest.fixture(scope="session")
def find():
    return TimeTagger().find
