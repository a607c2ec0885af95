-- A database as the first release wrote it. The secrets are 32 times "a" and 32 times "b".
CREATE TABLE room (
  id TEXT PRIMARY KEY, expires INTEGER NOT NULL, round INTEGER NOT NULL,
  host_side TEXT NOT NULL, moves TEXT NOT NULL, resigned TEXT,
  host_key TEXT NOT NULL, host_name TEXT NOT NULL, host_wins INTEGER NOT NULL, host_rematch INTEGER NOT NULL,
  guest_key TEXT, guest_name TEXT, guest_wins INTEGER, guest_rematch INTEGER
) STRICT;
INSERT INTO room VALUES (
  'abcdefghijkl', 9999999999, 3, 'yellow', '4453', 'red',
  '3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547', 'Ann', 2, 0,
  'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83', 'Bob', 1, 1
);
PRAGMA user_version = 1;
