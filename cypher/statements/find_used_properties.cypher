CALL db.propertyKeys() YIELD propertyKey AS key WHERE key IN $keys
WITH key WHERE EXISTS { (s:Synset WHERE s[key] IS NOT NULL) }
RETURN key ORDER BY key
