MERGE (w:Word {lemma: $key})
SET w += $changes
