export const TASK_SCHEMA = `
CREATE TABLE TaskHistory (
  TaskID INTEGER PRIMARY KEY AUTOINCREMENT,
  Task TEXT NOT NULL,
  Description TEXT NOT NULL,
  Status TEXT NOT NULL,
  StartTime TEXT NOT NULL,
  EndTime TEXT,
  Message TEXT
);

CREATE TABLE Import (
  ImportID INTEGER PRIMARY KEY AUTOINCREMENT,
  TaskID INTEGER NOT NULL UNIQUE REFERENCES TaskHistory,
  -- JSON, kept up to date at each commit.
  Result TEXT
);`;
