// Never committed: the lock lasts as long as its transaction, and so its connection.
MERGE (lock:TempocutLock {name: 'job'})
SET lock.held = true
