MATCH (scheme:TempocutScheme)
RETURN scheme.name AS name, scheme.labels AS labels
ORDER BY name
