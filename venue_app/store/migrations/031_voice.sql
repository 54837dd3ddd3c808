-- A report of something said by voice has no message, and so no context.
ALTER TABLE chat_reports ADD COLUMN spoken INTEGER NOT NULL DEFAULT 0;
