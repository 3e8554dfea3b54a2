"""Which side of the document's date a weekday or month is put on."""

import pytest

WEDNESDAY = "2021-06-16"
NEWS = " The council said the plan was sound and that the costs were known to all." * 6


@pytest.mark.parametrize(
    ("lead", "value"),
    [
        ("Exports will grow, the minister said Thursday.", "2021-06-17"),
        ("Riots have gone on since Thursday.", "2021-06-10"),
        ("Leaders arrived for a summit due to open Friday.", "2021-06-18"),
        ("The party vowed Tuesday to return by Monday.", "2021-06-21"),
    ],
)
def test_the_lead_of_a_report(find, lead, value):
    assert find(lead + NEWS, WEDNESDAY)[-1].value == value
