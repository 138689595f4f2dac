package store

// Raw is the transaction, for a statement that the product does not have.
func (q *Queries) Raw() DBTX { return q.db }
