// Neo4j lists only this user's transactions, unless the user is an administrator.
SHOW TRANSACTIONS YIELD transactionId, metaData WHERE metaData.tempocut = 'lock'
RETURN transactionId
