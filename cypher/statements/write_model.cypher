// Each scheme keeps only the capacities of its last run.
MERGE (model:TempocutModel {scheme: 'temporal'})
SET model.data = $data, model.checksum = $checksum, model.inputs = $inputs
