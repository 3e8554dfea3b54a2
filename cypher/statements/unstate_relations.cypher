// The relations that these senses' rows stated last time. merge_relations takes the mark off again.
UNWIND $id AS id
MATCH (:Synset {id: id})-[r {tempocutStatedBy: id}]-()
SET r.tempocutUnstated = true
