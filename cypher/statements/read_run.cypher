MATCH (run:Run {scheme: 'temporal', number: $number}) WHERE run.tempocutVersion IS NOT NULL
RETURN run {.*} AS run,
       COLLECT { MATCH (n:TempocutLabels {checksum: run.seedsChecksum}) RETURN n.data }[0] AS seeds,
       COLLECT {
         MATCH (n:TempocutLabels {checksum: run.correctionsChecksum}) RETURN n.data
       }[0] AS corrections
