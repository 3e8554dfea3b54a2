// How many synsets have each label, and how many of those are seeds or corrections?
MATCH (s:Synset)
RETURN s.temporal AS temporal, count(*) AS synsets, count(s.seedLabel) AS seeds,
       count(s.manualLabel) AS corrections
ORDER BY synsets
