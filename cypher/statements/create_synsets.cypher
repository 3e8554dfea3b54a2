UNWIND range(0, size($id) - 1) AS i
CREATE (s:Synset {
  id: $id[i], name: $name[i], pos: $pos[i], satellite: $satellite[i], lexfile: $lexfile[i],
  lemmas: $lemmas[i], definition: $definition[i], examples: $examples[i], ili: $ili[i]
})
RETURN collect(id(s)) AS numbers
