SELECT 1 FROM information_schema.tables WHERE table_name = 'memento_format' AND table_schema = current_schema();
