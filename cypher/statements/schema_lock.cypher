// Uniqueness makes a second MERGE of the lock node wait for the first.
CREATE CONSTRAINT tempocut_lock IF NOT EXISTS FOR (n:TempocutLock) REQUIRE n.name IS UNIQUE;
