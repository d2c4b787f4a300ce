{
  "command": "VARCHAR", "workdir": "VARCHAR", "filePath": "VARCHAR", "path": "VARCHAR",
  "oldString": "VARCHAR", "newString": "VARCHAR", "content": "VARCHAR", "patchText": "VARCHAR",
  "todos": [{"content": "VARCHAR", "status": "VARCHAR"}], "questions": [{"question": "VARCHAR"}]
}
