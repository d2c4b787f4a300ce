"""Language and layout of text: what the miners, the ranker and search all need."""
