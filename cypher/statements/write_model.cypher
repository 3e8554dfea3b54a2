// Only each scheme's last run's capacities are kept.
MERGE (model:TempocutModel {scheme: 'temporal'})
SET model.data = $data, model.checksum = $checksum, model.inputs = $inputs
