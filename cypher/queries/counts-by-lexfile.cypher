// Which lexicographer files hold the oriented senses?
MATCH (s:Synset)
WITH s.lexfile AS lexfile, count(*) AS synsets, count(CASE WHEN s:Past THEN 1 END) AS past,
     count(CASE WHEN s:Present THEN 1 END) AS present, count(CASE WHEN s:Future THEN 1 END) AS future
RETURN lexfile, past, present, future, synsets,
       round(100.0 * (past + present + future) / synsets, 1) AS percentOriented
ORDER BY percentOriented DESC, lexfile
