// Never committed, so the lock is released when its transaction or connection ends.
MERGE (lock:TempocutLock {name: 'job'})
SET lock.held = true
