MATCH (model:TempocutModel {scheme: 'temporal'})
RETURN model.data AS data, model.checksum AS checksum, model.inputs AS inputs
