// Not a constraint: two corpora may use one id, and users may have :Document nodes of their own.
CREATE INDEX tempocut_document_id IF NOT EXISTS FOR (d:Document) ON (d.id);
