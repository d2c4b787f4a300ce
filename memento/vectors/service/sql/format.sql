SELECT version FROM memento_format;
