-- A SQLite database as release 89e93f8 wrote it, from sqlite3's .dump. Never edit it.
-- Each secret is 32 times a letter: "a" for Ann, "b" for Zoë, "o" for the organiser, and each entrant's initial.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE room (
  id         TEXT PRIMARY KEY,
  version    BIGINT NOT NULL, -- each write names the one that it replaces
  expires    BIGINT NOT NULL, -- seconds since 1970
  opener     TEXT,            -- stands for the address that opened it
  host_key   TEXT NOT NULL,   -- SHA-256 of the seat's secret
  guest_key  TEXT,
  state      TEXT NOT NULL,   -- JSON, as in docs/protocol.md
  due        BIGINT,          -- when a flag falls, in the server's time
  tournament TEXT
);
INSERT INTO room VALUES('timedroomaaa',16,1801178527,NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','{"round":2,"hostSide":"yellow","moves":"445326","host":{"name":"Ann","wins":1,"rematch":false},"guest":{"name":"Zoë","wins":0,"rematch":false},"offer":{"kind":"draw","by":"yellow","declined":false},"reaction":{"kind":"nice-move","by":"host","number":1},"pace":"ten-minutes","position":"44","given":2,"calledOff":0,"redMillis":598488,"yellowMillis":596488,"since":1798586527152}',1798587126640,NULL);
INSERT INTO room VALUES('kw4w4xqjycr4',8,1801178528,NULL,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c','fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683','{"round":1,"hostSide":"red","moves":"1212121","host":{"name":"Cy","wins":1,"rematch":false},"guest":{"name":"Di","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586528271}',NULL,'tournamentaa');
INSERT INTO room VALUES('ljozzui25occ',5,1801178528,NULL,'dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6','352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','{"round":1,"hostSide":"red","moves":"44","host":{"name":"Ed","wins":0,"rematch":false},"guest":{"name":"Flo","wins":0,"rematch":false},"agreed":"yellow","pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":599951,"yellowMillis":600000,"since":1798586528345}',NULL,'tournamentaa');
INSERT INTO room VALUES('3lxbkmbkha4w',7,1801178528,NULL,'352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c','{"round":1,"hostSide":"red","moves":"343434","host":{"name":"Flo","wins":0,"rematch":false},"guest":{"name":"Cy","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586528705}',1798587129705,'tournamentaa');
INSERT INTO room VALUES('gpq4vs5dgkd5',4,1801178530,NULL,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683','dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6','{"round":1,"hostSide":"red","moves":"454","host":{"name":"Di","wins":0,"rematch":false},"guest":{"name":"Ed","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":598787,"yellowMillis":600000,"since":1798586530940}',1798587131940,'tournamentaa');
CREATE TABLE game (
  room  TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
  round INTEGER NOT NULL,
  ended BIGINT NOT NULL,      -- milliseconds since 1970
  state TEXT NOT NULL,        -- the room's, at the end of that round
  PRIMARY KEY (room, round)
);
INSERT INTO game VALUES('timedroomaaa',1,1798586520071,'{"round":1,"hostSide":"red","moves":"441212121","host":{"name":"Ann","wins":1,"rematch":false},"guest":{"name":"Zoë","wins":0,"rematch":false},"pace":"ten-minutes","position":"44","given":2,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586520071}');
INSERT INTO game VALUES('kw4w4xqjycr4',1,1798586528271,'{"round":1,"hostSide":"red","moves":"1212121","host":{"name":"Cy","wins":1,"rematch":false},"guest":{"name":"Di","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586528271}');
INSERT INTO game VALUES('ljozzui25occ',1,1798586528347,'{"round":1,"hostSide":"red","moves":"44","host":{"name":"Ed","wins":0,"rematch":false},"guest":{"name":"Flo","wins":0,"rematch":false},"agreed":"yellow","pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":599951,"yellowMillis":600000,"since":1798586528345}');
CREATE TABLE tournament (
  id            TEXT PRIMARY KEY,
  version       BIGINT NOT NULL,
  expires       BIGINT NOT NULL,
  opener        TEXT,
  organiser_key TEXT NOT NULL,
  under_way     INTEGER NOT NULL,
  state         TEXT NOT NULL
);
INSERT INTO tournament VALUES('tournamentaa',10,1801178527,NULL,'b7bca7371b7976816f05ee141993a3170f9fa4faf73c4637a6729be9ac06db97',1,'{"minutes":60,"pace":"TEN_MINUTES","stage":"RUNNING","ends":1798590127825,"open":true,"games":4,"entrants":[{"number":1,"key":"cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c","name":"Cy","status":"IN","form":{"wins":1,"draws":0,"losses":0,"redLead":1,"lastOpponent":2},"room":"3lxbkmbkha4w","freeSince":1798586528532},{"number":2,"key":"fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683","name":"Di","status":"IN","form":{"wins":0,"draws":0,"losses":1,"redLead":-1,"lastOpponent":1},"room":"gpq4vs5dgkd5","freeSince":1798586528532},{"number":3,"key":"dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6","name":"Ed","status":"IN","form":{"wins":0,"draws":1,"losses":0,"redLead":1,"lastOpponent":4},"room":"gpq4vs5dgkd5","freeSince":1798586528532},{"number":4,"key":"352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9","name":"Flo","status":"IN","form":{"wins":0,"draws":1,"losses":0,"redLead":-1,"lastOpponent":3},"room":"3lxbkmbkha4w","freeSince":1798586528532},{"number":5,"key":"61a60d172f92e0ef051b89734ac015a4f4db1301507fc3fd1a0b191e155e4835","name":"Gus","status":"OUT","form":{"wins":0,"draws":0,"losses":0,"redLead":0,"lastOpponent":0},"room":"","freeSince":1798586527708},{"number":6,"key":"9432eaeb3d35fc96836055c988e45bd07ef2ef9f63c88f8f3f22f5287a4cb32a","name":"Hal","status":"REMOVED","form":{"wins":0,"draws":0,"losses":0,"redLead":0,"lastOpponent":0},"room":"","freeSince":1798586527767}]}');
CREATE TABLE uptime (
  seen BIGINT NOT NULL,       -- when a server last wrote here, in milliseconds since 1970
  lost BIGINT NOT NULL        -- how far the server's time is behind that
);
INSERT INTO uptime VALUES(1798586532102,0);
CREATE INDEX room_opener ON room (opener) WHERE opener IS NOT NULL;
CREATE INDEX room_due ON room (due) WHERE due IS NOT NULL;
CREATE INDEX room_tournament ON room (tournament) WHERE tournament IS NOT NULL;
COMMIT;
PRAGMA user_version = 2;
