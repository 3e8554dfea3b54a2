// Before schema 3, there was no other scheme.
MATCH (n:Run|TempocutModel|TempocutCorrection)
WHERE n.scheme IS NULL AND (NOT n:Run OR n.tempocutVersion IS NOT NULL)
SET n.scheme = 'temporal',
    n.labels = CASE WHEN n:Run THEN ['past', 'present', 'future', 'atemporal'] END
