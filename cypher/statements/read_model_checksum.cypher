MATCH (model:TempocutModel)
RETURN model.checksum AS checksum
