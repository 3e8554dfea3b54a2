SHOW INDEXES YIELD name, type, labelsOrTypes, properties, owningConstraint
RETURN name, type AS kind, labelsOrTypes AS labels, properties,
       owningConstraint IS NOT NULL AS unique
