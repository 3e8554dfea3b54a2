// The first step in merging two synsets. Returns the types of the relationships to move.
// If users' properties on the two conflict, it changes nothing and returns no row.
MATCH (old) WHERE elementId(old) = $element
MATCH (heir) WHERE elementId(heir) = $heir
WITH old, heir, [
  key IN keys(old) WHERE NOT (key IN $loaded OR key IN ['tempocutKeys', 'tempocutEdits'])
] AS users
WHERE all(key IN users WHERE heir[key] IS NULL OR heir[key] = old[key])
SET heir:$($labels)
FOREACH (key IN users | SET heir[key] = old[key])
RETURN COLLECT { MATCH (old)-[r]-() RETURN DISTINCT type(r) } AS types
