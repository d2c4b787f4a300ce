"""Reading what people and agents say: clauses, their cue tags, and a small linear model over both."""
