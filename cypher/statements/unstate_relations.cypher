// Marks the relations that these senses' rows listed before. merge_relations unmarks those still listed.
UNWIND $id AS id
MATCH (:Synset {id: id})-[r {tempocutStatedBy: id}]-()
SET r.tempocutUnstated = true
