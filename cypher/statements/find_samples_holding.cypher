// The blind samples that ask about any of these synsets.
MATCH (sample:TempocutSample {scheme: 'temporal'}) WHERE any(id IN sample.ids WHERE id IN $ids)
RETURN sample.run AS run
