// How are the labels spread over the parts of speech?
MATCH (s:Synset)
RETURN s.pos AS pos,
       count(CASE WHEN s:Past THEN 1 END) AS past,
       count(CASE WHEN s:Present THEN 1 END) AS present,
       count(CASE WHEN s:Future THEN 1 END) AS future,
       count(CASE WHEN s:Atemporal THEN 1 END) AS atemporal
ORDER BY pos
