// The sources that have, or once had, one of these names, and up to 20 with each checksum.
CALL () {
  MATCH (s:TempocutSource) WHERE s.name IN $names RETURN s
  UNION
  MATCH (s:TempocutSource) WHERE s.origin IN $names RETURN s
  UNION
  UNWIND $checksums AS checksum
  CALL (checksum) { MATCH (s:TempocutSource {checksum: checksum}) RETURN s LIMIT 20 }
  RETURN s
}
RETURN s.origin AS origin, s.name AS name, s.path AS path, s.checksum AS checksum
