// Which senses should be reviewed first? (New senses, disputed seeds and uncertain labels.)
CALL () {
  // If a correction changed a label, related seeds that disagree with it may be wrong too.
  MATCH (c:Synset) WHERE c.manualLabel IS NOT NULL
  WITH c, toLower(trim(toStringOrNull(c.manualLabel))) AS rival,
       coalesce(c.seedLabel, c.methodLabel, c.temporal) AS overturned
  WHERE rival <> overturned
  MATCH (c)-[r:!(ANTONYM|SENSE|EVOKES|MENTIONS|CORRECTS)]-(s:Synset)
  WHERE s.seedLabel <> rival AND s.manualLabel IS NULL
  WITH DISTINCT s, c, rival, CASE WHEN s.seedLabel = overturned THEN 1.0 ELSE 0.5 END
       * CASE WHEN type(r) IN ['DERIVATION', 'DERIVED_FROM'] THEN 1.0 ELSE 0.5 END AS doubt
  // Keep only the most doubtful few, so that they do not fill the list.
  ORDER BY doubt DESC, c.manualAt DESC, s.id LIMIT 10
  RETURN s, rival, 2 AS urgency, 'seed disputed by the correction of ' + c.name AS why, doubt,
         CASE WHEN s.methodLabel = rival THEN s.methodScore END AS score
  UNION ALL
  // All senses that a user added. A new wordnet may add thousands, so take only the 200
  // that are least likely to have the background label.
  CALL () {
    MATCH (s:Synset {added: 'user'}) RETURN s, 3 AS urgency
    UNION ALL
    MATCH (s:Synset {added: 'wordnet'}) WHERE s.seedLabel IS NULL
    RETURN s, 1 AS urgency ORDER BY s.pAtemporal, s.id LIMIT 200
  }
  RETURN s, null AS rival, urgency, 'new sense' AS why, 1 - s.pAtemporal AS doubt, null AS score
  UNION ALL
  MATCH (s:Synset) WHERE s.pAtemporal < 0.9 OR s.methodLabel <> 'atemporal'
  WITH s, ['past', 'present', 'future', 'atemporal'] AS labels,
       [s.pPast, s.pPresent, s.pFuture, s.pAtemporal] AS scores
  WHERE coalesce(s.seedLabel <> s.methodLabel, s.seedLabel IS NULL)
  WITH s, s.seedLabel IS NOT NULL AS seed, reduce(
    best = ['', -1.0],
    n IN range(0, size(labels) - 1)
    | CASE WHEN labels[n] <> s.temporal AND scores[n] > best[1] THEN [labels[n], scores[n]] ELSE best END
  ) AS second
  // A seed that the method confidently contradicts ranks as high as a tie between two labels.
  RETURN s, CASE WHEN seed THEN s.methodLabel ELSE second[0] END AS rival, 0 AS urgency,
         CASE WHEN seed THEN 'seed disputed by the method' ELSE 'unsure' END AS why,
         CASE WHEN seed THEN s.methodScore / 2 ELSE second[1] END AS doubt,
         CASE WHEN seed THEN s.methodScore ELSE second[1] END AS score
}
WITH s, {rival: rival, why: why, urgency: urgency, doubt: doubt, score: score} AS reason
WHERE s.manualLabel IS NULL
ORDER BY reason.urgency DESC, reason.doubt DESC, reason.why
WITH s, collect(reason)[0] AS reason
WITH s, reason,
     reduce(n = 0, count IN [(s)<-[sense:SENSE]-(:Word) | sense.count] | n + coalesce(count, 0)) AS uses
ORDER BY reason.urgency DESC, reason.doubt * log(uses + e()) DESC, s.id
LIMIT 25 /* $limit */
RETURN s.name AS name, s.temporal AS temporal, reason.rival AS rival,
       round(reason.score, 2) AS rivalScore, uses, s.definition AS definition, reason.why AS why,
       null AS label, null AS note,
       COLLECT {
         MATCH (s)<-[sense:SENSE]-(:Word) WHERE sense.key IS NOT NULL
         RETURN sense.key ORDER BY sense.form <> s.lemmas[0], sense.key
       }[0] AS sense_key,
       s.ili AS ili, s.id AS synset
