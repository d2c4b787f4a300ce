-- Under pgvector's name, so that every other statement suits both stores.
CREATE TYPE vector AS FLOAT[];
