// These are not unique constraints, because users may have :Document nodes of their own.
CREATE INDEX tempocut_document_key IF NOT EXISTS FOR (d:Document) ON (d.key);
CREATE INDEX tempocut_document_id IF NOT EXISTS FOR (d:Document) ON (d.id);
// To recognise a text that is already stored.
CREATE INDEX tempocut_document_text_hash IF NOT EXISTS FOR (d:Document) ON (d.tempocutText);
CREATE INDEX tempocut_document_id_hash IF NOT EXISTS FOR (d:Document) ON (d.tempocutId);
CREATE INDEX tempocut_source_name IF NOT EXISTS FOR (s:TempocutSource) ON (s.name);
CREATE INDEX tempocut_source_origin IF NOT EXISTS FOR (s:TempocutSource) ON (s.origin);
CREATE INDEX tempocut_source_checksum IF NOT EXISTS FOR (s:TempocutSource) ON (s.checksum);
// To page, filter and count the texts from an index alone.
CREATE INDEX tempocut_document_page IF NOT EXISTS FOR (d:Document) ON (d.day, d.key);
CREATE INDEX tempocut_document_day IF NOT EXISTS FOR (d:Document) ON (d.day, d.orientation);
CREATE INDEX tempocut_document_source IF NOT EXISTS FOR (d:Document)
ON (d.source, d.orientation, d.day);
CREATE FULLTEXT INDEX tempocut_texts IF NOT EXISTS FOR (d:Document) ON EACH [d.text];
