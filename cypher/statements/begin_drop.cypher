// Marks the scheme as unsolved first, so that it can be solved again if the drop is killed.
MATCH (scheme:TempocutScheme {name: 'temporal'})
REMOVE scheme.run
