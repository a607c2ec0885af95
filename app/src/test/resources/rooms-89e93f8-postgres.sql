-- A PostgreSQL database as release 89e93f8 wrote it, from pg_dump --inserts. Never edit it.
-- Each secret is 32 times a letter: "a" for Ann, "b" for Zoë, "o" for the organiser, and each entrant's initial.
CREATE UNLOGGED TABLE public.audience (
    room text NOT NULL,
    server text NOT NULL,
    keys text NOT NULL
);
CREATE TABLE public.game (
    room text NOT NULL,
    round integer NOT NULL,
    ended bigint NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.room (
    id text NOT NULL,
    version bigint NOT NULL,
    expires bigint NOT NULL,
    opener text,
    host_key text NOT NULL,
    guest_key text,
    state text NOT NULL,
    due bigint,
    tournament text
);
CREATE TABLE public.schema_version (
    version integer
);
CREATE UNLOGGED TABLE public.server (
    id text NOT NULL,
    leased_until timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament (
    id text NOT NULL,
    version bigint NOT NULL,
    expires bigint NOT NULL,
    opener text,
    organiser_key text NOT NULL,
    under_way integer NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.uptime (
    seen bigint NOT NULL,
    lost bigint NOT NULL
);
INSERT INTO public.game VALUES ('timedroomaaa', 1, 1798586536853, '{"round":1,"hostSide":"red","moves":"441212121","host":{"name":"Ann","wins":1,"rematch":false},"guest":{"name":"Zoë","wins":0,"rematch":false},"pace":"ten-minutes","position":"44","given":2,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586536853}');
INSERT INTO public.game VALUES ('naddt3uluuck', 1, 1798586545290, '{"round":1,"hostSide":"red","moves":"1212121","host":{"name":"Cy","wins":1,"rematch":false},"guest":{"name":"Di","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586545289}');
INSERT INTO public.game VALUES ('x77jfi7c2wvd', 1, 1798586545338, '{"round":1,"hostSide":"red","moves":"44","host":{"name":"Ed","wins":0,"rematch":false},"guest":{"name":"Flo","wins":0,"rematch":false},"agreed":"yellow","pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":599972,"yellowMillis":600000,"since":1798586545338}');
INSERT INTO public.room VALUES ('timedroomaaa', 17, 1801178543, NULL, '3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547', 'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83', '{"round":2,"hostSide":"yellow","moves":"445326","host":{"name":"Ann","wins":1,"rematch":false},"guest":{"name":"Zoë","wins":0,"rematch":false},"offer":{"kind":"draw","by":"yellow","declined":false},"reaction":{"kind":"nice-move","by":"host","number":1},"pace":"ten-minutes","position":"44","given":2,"calledOff":0,"redMillis":598489,"yellowMillis":596486,"since":1798586543953}', 1798587143442, NULL);
INSERT INTO public.room VALUES ('naddt3uluuck', 8, 1801178545, NULL, 'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c', 'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683', '{"round":1,"hostSide":"red","moves":"1212121","host":{"name":"Cy","wins":1,"rematch":false},"guest":{"name":"Di","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586545289}', NULL, 'tournamentaa');
INSERT INTO public.room VALUES ('x77jfi7c2wvd', 5, 1801178545, NULL, 'dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6', '352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', '{"round":1,"hostSide":"red","moves":"44","host":{"name":"Ed","wins":0,"rematch":false},"guest":{"name":"Flo","wins":0,"rematch":false},"agreed":"yellow","pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":599972,"yellowMillis":600000,"since":1798586545338}', NULL, 'tournamentaa');
INSERT INTO public.room VALUES ('aro2iflayvqs', 7, 1801178545, NULL, '352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c', '{"round":1,"hostSide":"red","moves":"343434","host":{"name":"Flo","wins":0,"rematch":false},"guest":{"name":"Cy","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":600000,"yellowMillis":600000,"since":1798586545822}', 1798587146822, 'tournamentaa');
INSERT INTO public.room VALUES ('zqol5mu2665c', 4, 1801178548, NULL, 'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683', 'dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6', '{"round":1,"hostSide":"red","moves":"454","host":{"name":"Di","wins":0,"rematch":false},"guest":{"name":"Ed","wins":0,"rematch":false},"pace":"ten-minutes","tournament":"tournamentaa","given":0,"calledOff":0,"redMillis":598789,"yellowMillis":600000,"since":1798586548055}', 1798587149055, 'tournamentaa');
INSERT INTO public.schema_version VALUES (1);
INSERT INTO public.tournament VALUES ('tournamentaa', 10, 1801178544, NULL, 'b7bca7371b7976816f05ee141993a3170f9fa4faf73c4637a6729be9ac06db97', 1, '{"minutes":60,"pace":"TEN_MINUTES","stage":"RUNNING","ends":1798590144632,"open":true,"games":4,"entrants":[{"number":1,"key":"cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c","name":"Cy","status":"IN","form":{"wins":1,"draws":0,"losses":0,"redLead":1,"lastOpponent":2},"room":"aro2iflayvqs","freeSince":1798586545553},{"number":2,"key":"fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683","name":"Di","status":"IN","form":{"wins":0,"draws":0,"losses":1,"redLead":-1,"lastOpponent":1},"room":"zqol5mu2665c","freeSince":1798586545553},{"number":3,"key":"dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6","name":"Ed","status":"IN","form":{"wins":0,"draws":1,"losses":0,"redLead":1,"lastOpponent":4},"room":"zqol5mu2665c","freeSince":1798586545553},{"number":4,"key":"352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9","name":"Flo","status":"IN","form":{"wins":0,"draws":1,"losses":0,"redLead":-1,"lastOpponent":3},"room":"aro2iflayvqs","freeSince":1798586545553},{"number":5,"key":"61a60d172f92e0ef051b89734ac015a4f4db1301507fc3fd1a0b191e155e4835","name":"Gus","status":"OUT","form":{"wins":0,"draws":0,"losses":0,"redLead":0,"lastOpponent":0},"room":"","freeSince":1798586544493},{"number":6,"key":"9432eaeb3d35fc96836055c988e45bd07ef2ef9f63c88f8f3f22f5287a4cb32a","name":"Hal","status":"REMOVED","form":{"wins":0,"draws":0,"losses":0,"redLead":0,"lastOpponent":0},"room":"","freeSince":1798586544560}]}');
INSERT INTO public.uptime VALUES (1798586548666, 0);
ALTER TABLE ONLY public.audience
    ADD CONSTRAINT audience_pkey PRIMARY KEY (room, server);
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (room, round);
ALTER TABLE ONLY public.room
    ADD CONSTRAINT room_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.server
    ADD CONSTRAINT server_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournament
    ADD CONSTRAINT tournament_pkey PRIMARY KEY (id);
CREATE INDEX room_due ON public.room USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX room_opener ON public.room USING btree (opener) WHERE (opener IS NOT NULL);
CREATE INDEX room_tournament ON public.room USING btree (tournament) WHERE (tournament IS NOT NULL);
ALTER TABLE ONLY public.audience
    ADD CONSTRAINT audience_server_fkey FOREIGN KEY (server) REFERENCES public.server(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_room_fkey FOREIGN KEY (room) REFERENCES public.room(id) ON DELETE CASCADE;
