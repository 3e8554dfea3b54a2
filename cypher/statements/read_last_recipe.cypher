// A killed run is included, so that a solve with no options completes it, if its seeds were stored.
MATCH (run:Run {scheme: 'temporal'}) WHERE run.tempocutVersion IS NOT NULL
  AND (run.finished OR run.shippedSeeds IS NOT NULL)
WITH run ORDER BY run.number DESC LIMIT 1
OPTIONAL MATCH (own:TempocutSeeds {checksum: run.ownSeedsChecksum})
RETURN run.number AS number, run.method AS method, run.seeds AS title, run.shippedSeeds AS shipped,
       run.ownSeedsChecksum AS ownChecksum, own.data AS own
