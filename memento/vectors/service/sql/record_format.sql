INSERT INTO memento_format VALUES ($1);
