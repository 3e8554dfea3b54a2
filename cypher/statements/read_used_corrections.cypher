// The corrections that the last finished run used.
MATCH (run:Run {scheme: 'temporal', finished: true})
WITH run ORDER BY run.number DESC LIMIT 1
MATCH (used:TempocutLabels {checksum: run.correctionsChecksum})
RETURN used.data AS data
