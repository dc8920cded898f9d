export const TASK_SCHEMA = `
CREATE TABLE TaskHistory (
  TaskID INTEGER PRIMARY KEY AUTOINCREMENT,
  Task TEXT NOT NULL,
  Description TEXT NOT NULL,
  Status TEXT NOT NULL,
  StartTime TEXT NOT NULL,
  EndTime TEXT,
  Message TEXT,
  -- JSON. An import's is kept up to date at each commit.
  Result TEXT
);`;
