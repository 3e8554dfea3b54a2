import tempocut
from tempocut.ogm import Synset, Word, open_repository


def test_objects_follow_senses_and_relations(small):
    small.cypher("MATCH (s {name: 'past.n.01'}) CREATE (:ForeignWord {lemma: 'x'})-[:SENSE]->(s)")
    (past,) = open_repository(small.server).get(Word, "yore").synsets
    assert (past.name, past.temporal, past.p_past) == ("past.n.01", "past", 1.0)
    assert sorted(word.lemma for word in past.words) == ["past", "yore"]
    assert [other.name for other in past.related("antonym")] == ["future.n.01"]


def test_saving_writes_only_what_was_set(small):
    repository = open_repository(small.server)
    bode = repository.match(Synset).where(name="bode.v.01").first()
    assert bode.related("hypernym") and bode.temporal == "future"
    tempocut.correct("predict.v.01", "past", server=small.server)
    small.solve()
    before = small.dump()["links"]
    bode.manual_note = "look again"
    repository.save(bode)
    saved = small.value("MATCH (s {name: 'bode.v.01'}) RETURN [s.manualNote, s.temporal]")
    assert saved == ["look again", "past"]
    assert small.dump()["links"] == before
