// A null label clears the correction.
WITH datetime() AS now
UNWIND $edits AS edit
WITH now, edit[0] AS id, edit[1] AS label, edit[2] AS by, edit[3] AS note,
     coalesce(datetime(edit[4]), now) AS at, edit[5] AS number, edit[6] AS run
MATCH (s:Synset {id: id})
CREATE (s)<-[:CORRECTS]-(:TempocutCorrection {
  scheme: 'temporal', number: number, label: label, by: by, note: note, at: at, how: $how,
  enteredBy: $enteredBy, recorded: now, run: run
})
SET s += CASE
  WHEN label IS NULL THEN {manualLabel: null, manualBy: null, manualNote: null, manualAt: null}
  ELSE {manualLabel: label, manualBy: by, manualNote: note, manualAt: at}
END
