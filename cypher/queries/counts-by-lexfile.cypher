// How are the labels spread over WordNet's lexicographer files, such as noun.time?
MATCH (s:Synset)
RETURN s.lexfile AS lexfile,
       count(CASE WHEN s:Past THEN 1 END) AS past,
       count(CASE WHEN s:Present THEN 1 END) AS present,
       count(CASE WHEN s:Future THEN 1 END) AS future,
       count(*) AS synsets,
       round(100.0 * count(CASE WHEN s.temporal <> 'atemporal' THEN 1 END) / count(*), 1) AS percentOriented
ORDER BY percentOriented DESC, lexfile
