MATCH (model:TempocutModel)
RETURN model.data AS data
