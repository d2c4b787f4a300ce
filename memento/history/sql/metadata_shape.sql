{
  "exit": "BIGINT", "timeout": "BOOLEAN", "status": "VARCHAR", "exists": "BOOLEAN", "answers": [["VARCHAR"]],
  "filediff": {"additions": "INTEGER", "deletions": "INTEGER"},
  "files": [{"additions": "INTEGER", "deletions": "INTEGER"}]
}
