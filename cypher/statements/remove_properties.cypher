MATCH (s:Synset) WHERE $first <= s.id <= $last
FOREACH (key IN $keys | REMOVE s[key])
