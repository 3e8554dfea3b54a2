// How do the labels overlap with those of another scheme? (otherScheme may also name a property, such as pos.)
WITH 'pos' /* $otherScheme */ AS other
MATCH (s:Synset)
RETURN s[other] AS otherLabel,
       count(CASE s.temporal WHEN 'past' THEN 1 END) AS past,
       count(CASE s.temporal WHEN 'present' THEN 1 END) AS present,
       count(CASE s.temporal WHEN 'future' THEN 1 END) AS future,
       count(CASE s.temporal WHEN 'atemporal' THEN 1 END) AS atemporal
ORDER BY otherLabel
