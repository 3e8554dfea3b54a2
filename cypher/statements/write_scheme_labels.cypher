// For a user's scheme, whose scores are one list and whose labels are not node labels.
UNWIND range(0, size($id) - 1) AS i
MATCH (s:Synset {id: $id[i]})
SET s.temporal = $temporal[i], s.temporalScore = $temporalScore[i], s.temporalScores = $scores[i],
    s.seedLabel = $seedLabel[i], s.methodLabel = $methodLabel[i], s.methodScore = $methodScore[i]
