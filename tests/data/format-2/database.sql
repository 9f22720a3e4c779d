BEGIN TRANSACTION;
CREATE TABLE actions (
	table_id VARCHAR NOT NULL, 
	"index" INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	seat INTEGER, 
	player VARCHAR, 
	at DOUBLE NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_actions PRIMARY KEY (table_id, "index"), 
	CONSTRAINT uq_actions_table_id_id UNIQUE (table_id, id), 
	CONSTRAINT fk_actions_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "actions" VALUES('wk9x46x76vev',0,'1c07ffa789ec56dc','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',1,'7318bd6fc79527fb','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',2,'5e0d9f8c81dd46a8a1f3216ca24bf733','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('wk9x46x76vev',3,'64fbf903bc64d35c','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',4,'b7b066332e531692','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',5,'cb0c570f8786ff43','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',6,'24f19688a389a195','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',7,'efc16e24f831602c','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',8,'5e9b4e8f122f074b','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',9,'f36317ccbd5c8093','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',10,'019ce06a2408cef6','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',11,'8448270ba503d9c3','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',12,'50966f2ac051033f','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "1-4"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',13,'79985002cac9f509','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',14,'c96614530c1be66a','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',15,'e9467175de5e77af','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "4-8"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',16,'f05d91f4c4c72dc6','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',17,'47920926662a4fdb','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',18,'46fa2faf41224be08b8548464f418255','hint',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{}');
INSERT INTO "actions" VALUES('wk9x46x76vev',19,'c2d1b2f1fc5baf7d','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('wk9x46x76vev',20,'ff4a8e5dc9703e3a','resign',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{}');
INSERT INTO "actions" VALUES('0c3sswwnjdx5',0,'41e8aa212980f090','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('0c3sswwnjdx5',1,'3414504a9c658664','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('0c3sswwnjdx5',2,'0eb7cde2c64f44b8b130fda578881e66','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [18, 1, 8, 12, 4, 17, 9, 7, 13, 16, 15, 2, 3, 10, 6, 11, 5, 14]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('bhnjyvq0w8ar',0,'a4621387770575ca','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('bhnjyvq0w8ar',1,'8a06dfeedc78c150','sit',1,'erased-baf4cac697b5e8676bbfee8be100e933',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('bhnjyvq0w8ar',2,'c4355943226f427c8cca44570576b310','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [12, 14, 4, 2, 10, 13, 15, 17, 6, 7, 9, 18, 8, 3, 11, 1, 16, 5]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('bhnjyvq0w8ar',3,'ff9e8b0ab2bec958','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('bhnjyvq0w8ar',4,'2542f82f4e8dba73','move',1,'erased-baf4cac697b5e8676bbfee8be100e933',1800000000.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('bhnjyvq0w8ar',5,'2202141549d44592b7e2e07129a949d1','resign',1,'erased-baf4cac697b5e8676bbfee8be100e933',1800000000.0,'{}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	seat INTEGER, 
	name VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_messages_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "messages" VALUES('wk9x46x76vev',0,'f61c0a82892d5e80','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1,'Bo','gg 🎲',1800000000.0);
INSERT INTO "messages" VALUES('bhnjyvq0w8ar',0,'b003d702f3f84dd39eeac61b187cf3c3','erased-baf4cac697b5e8676bbfee8be100e933',1,'','…',1800000000.0);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0);
INSERT INTO "players" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0);
INSERT INTO "players" VALUES('erased-baf4cac697b5e8676bbfee8be100e933',1800000000.0);
CREATE TABLE presence (
	table_id VARCHAR NOT NULL, 
	server VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	since DOUBLE NOT NULL, 
	CONSTRAINT pk_presence PRIMARY KEY (table_id, server, player)
);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_pulse PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1800000000.0);
CREATE TABLE reviews (
	"key" VARCHAR NOT NULL, 
	progress DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	result JSON, 
	CONSTRAINT pk_reviews PRIMARY KEY ("key")
);
INSERT INTO "reviews" VALUES('1-16-4b63aa0cac852ff4480571ad4608f133',1.0,1800000000.0,'[{"seat": 0, "wins": [0.50458, 0.49542], "luck": [0.00458, -0.00458], "choice": null}, {"seat": 1, "wins": [0.50915, 0.49085], "luck": [0.00458, -0.00458], "choice": null}, {"seat": 0, "wins": [0.49085, 0.50915], "luck": [-0.02079, 0.02079], "choice": null}, {"seat": 1, "wins": [0.50915, 0.49085], "luck": [0.02079, -0.02079], "choice": null}, {"seat": 0, "wins": [0.49085, 0.50915], "luck": [-0.02079, 0.02079], "choice": null}, {"seat": 1, "wins": [0.50915, 0.49085], "luck": [0.02079, -0.02079], "choice": null}, {"seat": 0, "wins": [0.56228, 0.43772], "luck": [0.05064, -0.05064], "choice": null}, {"seat": 0, "wins": [0.56228, 0.43772], "luck": null, "choice": null}, {"seat": 0, "wins": [0.55844, 0.44156], "luck": [-0.0064, 0.0064], "choice": null}, {"seat": 0, "wins": [0.55844, 0.44156], "luck": null, "choice": null}, {"seat": 1, "wins": [0.57647, 0.42353], "luck": [0.02166, -0.02166], "choice": null}, {"seat": 0, "wins": [0.57595, 0.42405], "luck": [-0.00202, 0.00202], "choice": null}, {"seat": 0, "wins": [0.57595, 0.42405], "luck": null, "choice": null}, {"seat": 1, "wins": [0.59632, 0.40368], "luck": [0.02242, -0.02242], "choice": null}, {"seat": 0, "wins": [0.61494, 0.38506], "luck": [0.02066, -0.02066], "choice": null}, {"seat": 0, "wins": [0.61544, 0.38456], "luck": null, "choice": {"place": 1, "chance": 0.61544, "best": "8-14", "best_chance": 0.61789, "reasons": []}}]');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	colour VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	bot VARCHAR, 
	owner VARCHAR, 
	"key" VARCHAR, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_seats_owner FOREIGN KEY(owner) REFERENCES players (id), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('wk9x46x76vev',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('wk9x46x76vev',1,'yellow','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('0c3sswwnjdx5',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('0c3sswwnjdx5',1,'yellow','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('bhnjyvq0w8ar',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('bhnjyvq0w8ar',1,'yellow','',NULL,'erased-baf4cac697b5e8676bbfee8be100e933',NULL);
CREATE TABLE servers (
	id VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	secret VARCHAR NOT NULL, 
	clock INTEGER, 
	listed BOOLEAN NOT NULL, 
	earlier_moves JSON, 
	created_at DOUBLE NOT NULL, 
	maker VARCHAR NOT NULL, 
	due_at DOUBLE, 
	updated_at DOUBLE NOT NULL, 
	status VARCHAR NOT NULL, 
	awaiting INTEGER, 
	places JSON, 
	winners JSON, hints BOOLEAN, version BIGINT DEFAULT '0' NOT NULL, asides BIGINT DEFAULT '0' NOT NULL, edition BIGINT DEFAULT '0' NOT NULL, keeper VARCHAR, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_maker FOREIGN KEY(maker) REFERENCES players (id)
);
INSERT INTO "tables" VALUES('wk9x46x76vev','ludo','{"players": 2, "preset": "quick", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1, "order": "clockwise"}','c8af5bd99f267a0ed3197217dd2bba1537436e5c2441e3d54410492b788768bc',NULL,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000000.0,'over',NULL,'[1, 2]','[0]',1,20,2,0,'3d81b2e757d75b6a');
INSERT INTO "tables" VALUES('0c3sswwnjdx5','octiles','{"players": 2, "runners": 4, "teams": "none"}','f807e24e58c367402e281f9bddf85336d15b579b74e4250950c9c994752666ae',86400,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800086400.0,1800000000.0,'playing',0,NULL,NULL,0,2,1,0,'3d81b2e757d75b6a');
INSERT INTO "tables" VALUES('bhnjyvq0w8ar','octiles','{"players": 2, "runners": 4, "teams": "none"}','8fdb72a34980be64d347bdcdda5117b919f538dcb77eacfe863e5282fa940bf3',NULL,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000000.0,'over',NULL,'[1, 2]','[0]',NULL,6,2,1,'3d81b2e757d75b6a');
CREATE TABLE uploads (
	id VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (id)
);
INSERT INTO "uploads" VALUES('a48b437460ba5865ebea','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','ludo','चित्रा, Green, Yellow, Blue','[Format "1"]
[Game "ludo"]
[Players "4"]
[Seat0 "चित्रा"]
[Result "*"]

1. d1 2. d2 {unlucky} 3. d3
',1800000000.0);
CREATE INDEX ix_tables_maker ON tables (maker);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_lobby ON tables (listed, status);
CREATE INDEX ix_seats_owner ON seats (owner);
CREATE INDEX ix_uploads_owner ON uploads (owner);
COMMIT;
