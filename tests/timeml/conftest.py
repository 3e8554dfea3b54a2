import pytest

STORY = """<?xml version="1.0" ?>
<TimeML>
<DOCID>story</DOCID>
<DCT><TIMEX3 tid="t9" type="DATE" value="2021-03-10" functionInDocument="CREATION_TIME"
>March 10</TIMEX3></DCT>
<TITLE>Mill <EVENT eid="e7" class="OCCURRENCE">sold</EVENT></TITLE>
<TEXT>
Lee &amp; Co. <EVENT eid="e1" class="REPORTING">said</EVENT> <TIMEX3 tid="t1" type="DATE"
value="2021-03-09">yesterday</TIMEX3> that it <!-- a note -->would not <EVENT eid="e2"
class="OCCURRENCE">sell</EVENT> the mill. Its shares <EVENT eid="e3" class="OCCURRENCE"
>fell</EVENT>.
</TEXT>
<MAKEINSTANCE eventID="e1" eiid="ei11" tense="PAST" aspect="NONE" polarity="POS"/>
<MAKEINSTANCE eventID="e2" eiid="ei12" tense="NONE" aspect="NONE" polarity="NEG" modality="WOULD"/>
<MAKEINSTANCE eventID="e3" eiid="ei13" tense="PAST" aspect="NONE" polarity="POS"/>
<MAKEINSTANCE eventID="e7" eiid="ei17" tense="PAST" aspect="NONE" polarity="POS"/>
<TLINK lid="l1" relType="IS_INCLUDED" eventInstanceID="ei11" relatedToTime="t1"/>
<TLINK lid="l2" relType="BEFORE" eventInstanceID="ei11" relatedToEventInstance="ei12"/>
<TLINK lid="l3" relType="AFTER" timeID="t9" relatedToEventInstance="ei13"/>
<TLINK lid="l4" relType="BEFORE" eventInstanceID="ei11" relatedToEventInstance="ei13"/>
<TLINK lid="l5" relType="BEFORE" eventInstanceID="ei17" relatedToTime="t9"/>
<TLINK lid="l6" relType="IDENTITY" eventInstanceID="ei11" relatedToEventInstance="ei11"/>
</TimeML>
"""


@pytest.fixture
def write_story(tmp_path):
    """Return a function that writes a small annotated document, with some text replaced."""

    def write(name="gold/story.tml", replace=(), encoding="utf-8"):
        text = STORY
        for old, new in replace:
            assert old in text
            text = text.replace(old, new)
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding)
        return path

    return write
