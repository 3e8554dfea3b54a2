// From here the scheme has no whole labels, and a killed drop leaves one that can be solved again.
MATCH (scheme:TempocutScheme {name: 'temporal'})
REMOVE scheme.run
