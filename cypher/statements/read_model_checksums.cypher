MATCH (model:TempocutModel {scheme: 'temporal'})
RETURN model.checksum AS checksum, model.inputs AS inputs
