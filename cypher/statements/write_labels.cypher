// The label, the node label that Browser colours by, and the scores are written together.
UNWIND range(0, size($id) - 1) AS i
MATCH (s:Synset {id: $id[i]})
SET s.temporal = $temporal[i], s.seedLabel = $seedLabel[i], s.pPast = $pPast[i],
    s.pPresent = $pPresent[i], s.pFuture = $pFuture[i], s.pAtemporal = $pAtemporal[i],
    s.methodLabel = $methodLabel[i], s.methodScore = $methodScore[i],
    s.temporalScore = $temporalScore[i], s:$($colour)
REMOVE s:$($otherColours)
