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
INSERT INTO "actions" VALUES('yufcm32u0mu3',0,'c363c5a9552bac42','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',1,'d7adb5e372dd4ac7884535142aa65100','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',2,'1febd4518e693661','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',3,'2511eabcb8aa40f6bf86547413b8a378','roll',1,NULL,1800000000.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',4,'d7304bfeeecdad6b','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',5,'25744c06cb6c409a933b6b701cb66e60','roll',1,NULL,1800000000.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',6,'6599e5e1357b4679ad8ce756004f6474','roll',1,NULL,1800000000.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',7,'a6f67d288c679593','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',8,'56e1f79deea351c2','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',9,'1c021e93d0195ede','undo',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"length": 6}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',10,'5859ec4ea54efbaf','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',11,'b5d02ce864a98b68','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',12,'e0133e396dd4c7ae','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "1-6"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',13,'d656518ee4f84acd9f80c3f965d47ba7','roll',1,NULL,1800000000.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',14,'23db54308cd95b0c','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',15,'ea3db8b9e468ab7e','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "6-11"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',16,'434dd25777594478bc8a3e7b5006a48c','roll',1,NULL,1800000000.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',17,'8efc2c6a58cc4cb8','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',18,'686239cbbbcaaabb','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "11-15"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',19,'d3c6cd21aff9420090caaeaf254c78de','roll',1,NULL,1800000000.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',20,'b7d3e1bc87ece2b0','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',21,'b9f22926cf2adc10','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "15-18"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',22,'7d0c08b46ae840f08e56ce0fbcd9c1f4','roll',1,NULL,1800000000.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',23,'0e57198dc6d14b62bcc5b3379730727c','move',1,NULL,1800000000.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',24,'4ba1e2f90537a6c3','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',25,'cd5b30bedf2e73ba','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "18-22"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',26,'b78bf2550e26451cb8ee0bd31043aa41','roll',1,NULL,1800000000.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',27,'49dab8e131954215be6cafca56208374','move',1,NULL,1800000000.0,'{"move": "1-3", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',28,'26cb26c9330b309c','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',29,'521eb30cf6b35dba','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "22-25"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',30,'e7658648f9c44943891c8f949320711b','roll',1,NULL,1800000000.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',31,'583a3a9f792e41ba980d6e85aebb2973','move',1,NULL,1800000000.0,'{"move": "3-6", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',32,'4d5fba4d615fdf35','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',33,'b03fe4a81a4c33fa','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "25-28"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',34,'02f2b9e99c4b474dad578550a004b32d','roll',1,NULL,1800000000.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',35,'79d136ad357a41f994a38f104f1bd888','move',1,NULL,1800000000.0,'{"move": "6-8", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',36,'c8362b67f5fd8c12','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',37,'8636df3153586f98','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "28-29"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',38,'01c1c786d4be4a15bc121c390ded66e6','roll',1,NULL,1800000000.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',39,'f13a1fb795b6422b86a351d01964d814','move',1,NULL,1800000000.0,'{"move": "8-13", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',40,'3066be8cd3c06f99','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',41,'1e48bae83738cf5c','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "29-31"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',42,'304ea42fd76d412b9d635fb44cb53dbc','roll',1,NULL,1800000000.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',43,'2eafe13b1cde4263825532feefa203de','move',1,NULL,1800000000.0,'{"move": "13-18", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',44,'93e50c5f450a3852','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',45,'1ac7635e1b43a4f6','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "31-34"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',46,'63f9e1241475421b8afa58836119a44d','roll',1,NULL,1800000000.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',47,'1ca301fbf08943ac8356279bbd2cb54c','move',1,NULL,1800000000.0,'{"move": "18-21", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',48,'eacc5a7756f4a1cb','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',49,'c2cc4491b6a6c365','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "34-39"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',50,'b3fbbdf744574748ba429288b317c2bc','roll',1,NULL,1800000000.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',51,'eee8c02644a74c108a1d939a57679ff1','move',1,NULL,1800000000.0,'{"move": "21-25", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',52,'d176a55955b70dc4','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',53,'67de4f6b09024608','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "39-42"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',54,'46bdba45afb84179b441ecac91f94e48','roll',1,NULL,1800000000.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',55,'f3def0cfea51432a9cd30123bd800c92','move',1,NULL,1800000000.0,'{"move": "25-31", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',56,'c2682042f2494019813909c0c65660e2','roll',1,NULL,1800000000.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',57,'c6e6d51fd9af49f4968e95e98686ff8c','move',1,NULL,1800000000.0,'{"move": "31-35", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',58,'cda61476731359ae','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',59,'3a991934028e7a4b','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "42-44"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',60,'f8c1425c11f540c3b6855ba8e3a65234','roll',1,NULL,1800000000.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',61,'26440ba01c1a4377bb5f2cc43b35f176','move',1,NULL,1800000000.0,'{"move": "35-40", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',62,'f4073dc1af65270a','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',63,'5f9ce0c3ccd88be1','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "44-46"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',64,'e5c1031b2cee48aab7cdbc0b4c574ef6','roll',1,NULL,1800000000.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',65,'0e6961f49a72437ba5c47b21f9fdc32c','move',1,NULL,1800000000.0,'{"move": "40-45", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',66,'be85e9a8da2b8aba','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',67,'5f3ec8e620f58b5c','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "46-50"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',68,'0123f2413d0a4feb9bf77499af754d6f','roll',1,NULL,1800000000.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',69,'681cb3d2e18a4e6791af452b105b7be4','move',1,NULL,1800000000.0,'{"move": "45-49", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',70,'cb760297593c7d8e','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',71,'dc409f4fcd2ebb6e','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "50-55"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',72,'04bee8957bb848f793ba78c4e19f9219','roll',1,NULL,1800000000.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',73,'8e8cefcd938744ce9a3df3650189cb9d','move',1,NULL,1800000000.0,'{"move": "49-54", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',74,'bb943110c0035753','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',75,'6245398f7dee49ec9fee31c064d42349','roll',1,NULL,1800000000.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',76,'abce45a9868b41688fd5a390f9668f9c','move',1,NULL,1800000000.0,'{"move": "54-56", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',77,'edf71f48a4449056','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',78,'bc433b877a448120','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "55-56"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',79,'38267c56516f410ea506e7dd35db6e8e','roll',1,NULL,1800000000.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',80,'c7aec6284d1a4839ac46854230e2f842','roll',1,NULL,1800000000.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',81,'925f40afd392ae25','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',82,'5a8b4b6e292c41f7b7069f71989103c4','roll',1,NULL,1800000000.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',83,'f1a4403b01f94f5ca56c8899fada7159','roll',1,NULL,1800000000.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('yufcm32u0mu3',84,'b0173a81b78e42739d01b7318c19bdb0','move',1,NULL,1800000000.0,'{"move": "56-57", "by": "bot"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',0,'99c89ee6a147c090','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',1,'ae24dec11eed166e','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',2,'a19772d2991df83a','stand',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{}');
INSERT INTO "actions" VALUES('btf36prgzzrb',3,'99a5cab8d7e3c2a7','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',4,'dc079560cd43ec55','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',5,'e81ca417bccf415a868f540355d69f2d','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [4, 8, 12, 6, 16, 1, 18, 15, 5, 17, 2, 14, 11, 3, 13, 9, 7, 10]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('btf36prgzzrb',6,'31810143e55a1a88','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "a2/1:A2-B3"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',7,'f5b5c88b1a8736ad','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "b5/2:B6-C5"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',8,'165660d060074bbc','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000000.0,'{"move": "e3/1:F2-E3"}');
INSERT INTO "actions" VALUES('btf36prgzzrb',9,'e58736da732c9c32','offer',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000000.0,'{"kind": "undo", "of": {"length": 2}, "seats": [2]}');
INSERT INTO "actions" VALUES('btf36prgzzrb',10,'31890ed5cd684ca2','agree',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seats": [0]}');
INSERT INTO "actions" VALUES('btf36prgzzrb',11,'932c84616e4a13d5','decline',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"own": false}');
INSERT INTO "actions" VALUES('btf36prgzzrb',12,'488a6500b966e20c','leave',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{}');
INSERT INTO "actions" VALUES('btf36prgzzrb',13,'7dea763faeecb25f','return',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{}');
INSERT INTO "actions" VALUES('btf36prgzzrb',14,'9905c18a59039cb1','replace',2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{}');
INSERT INTO "actions" VALUES('btf36prgzzrb',15,'3e27a6e7ce0375a4','link',2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"own": false}');
INSERT INTO "actions" VALUES('btf36prgzzrb',16,'63ae86aafc576345','claim',2,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000000.0,'{}');
INSERT INTO "actions" VALUES('btf36prgzzrb',17,'af953cf145f6b802','resign',2,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000000.0,'{}');
INSERT INTO "actions" VALUES('btf36prgzzrb',18,'4de7b8426ab8274f','offer',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"kind": "draw", "of": {}, "seats": [0]}');
INSERT INTO "actions" VALUES('btf36prgzzrb',19,'1d1cb501c1e12723','draw',0,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{}');
INSERT INTO "actions" VALUES('btf36prgzzrb',20,'91737cd5721a084b','rematch',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"table": "gvkrzrb6fked"}');
INSERT INTO "actions" VALUES('bxy2cc8u0sn5',0,'486ce13fed2ae506','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('bxy2cc8u0sn5',1,'7c260b8dd2034c56932e8da73e66138b','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('bxy2cc8u0sn5',2,'38b778976c43f0b1','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('bxy2cc8u0sn5',3,'8d35b1289363b691','abandon',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{}');
INSERT INTO "actions" VALUES('mxpt4m3bs4zb',0,'25a5c88fb7a1a177','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('mxpt4m3bs4zb',1,'a67cfa6959a2eefb','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('mxpt4m3bs4zb',2,'343425c34eaf4c7399b7497657778886','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [18, 16, 8, 4, 5, 9, 3, 7, 12, 14, 11, 1, 6, 10, 13, 17, 2, 15]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('mxpt4m3bs4zb',3,'c1737fa315930e5f','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "a2/1:A1-B2"}');
INSERT INTO "actions" VALUES('mxpt4m3bs4zb',4,'026d43e97e1837a7','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "e3/2:F3-E3"}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "messages" VALUES('btf36prgzzrb',0,'730a88c3d518ce01','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1,'Bo','well played 👏',1800000000.0);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0);
INSERT INTO "players" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0);
INSERT INTO "players" VALUES('cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000000.0);
INSERT INTO "players" VALUES('fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000000.0);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_pulse PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1800000000.0);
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
INSERT INTO "seats" VALUES('yufcm32u0mu3',0,'red','Zoë "Z"',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('yufcm32u0mu3',1,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('btf36prgzzrb',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('btf36prgzzrb',1,'blue','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('btf36prgzzrb',2,'yellow','चित्रा',NULL,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',NULL);
INSERT INTO "seats" VALUES('gvkrzrb6fked',0,'blue','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('gvkrzrb6fked',1,'yellow','चित्रा',NULL,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',NULL);
INSERT INTO "seats" VALUES('gvkrzrb6fked',2,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('bxy2cc8u0sn5',0,'red','',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('bxy2cc8u0sn5',1,'yellow','',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('mxpt4m3bs4zb',0,'red','',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('mxpt4m3bs4zb',1,'yellow','',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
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
	winners JSON, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_maker FOREIGN KEY(maker) REFERENCES players (id)
);
INSERT INTO "tables" VALUES('yufcm32u0mu3','ludo','{"players": 2, "preset": "quick", "tokens": 1, "teams": "none", "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1, "order": "clockwise"}','303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2a3d81173',NULL,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000000.0,'over',NULL,'[2, 1]','[1]');
INSERT INTO "tables" VALUES('btf36prgzzrb','octiles','{"players": 3, "runners": 4, "teams": "none"}','16c6e9c92d99bf358c2e0718822ce47ca8c74107e66cb0e4b2b3f4d58d82ca63',86400,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000000.0,'over',NULL,'[1, 1, 2]','[]');
INSERT INTO "tables" VALUES('gvkrzrb6fked','octiles','{"players": 3, "runners": 4, "teams": "none"}','597164c4a6058a00581a22b22de50472433d2e44fed8b6b8357e44cd3129903a',86400,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000000.0,'waiting',NULL,NULL,NULL);
INSERT INTO "tables" VALUES('bxy2cc8u0sn5','ludo','{"players": 2, "teams": "none", "tokens": 4, "enter_on": "six", "stacking": "forbidden", "gate": "exact", "stars": "eight", "third_six": "ignored", "capture_bonus": false, "home_bonus": false, "tries": 1, "order": "rolled"}','39f3c3e693114351dcbed407e3e6b605b99e8306dda748a61e029a8a3f415b02',NULL,0,'["d6", "d1", "d6", "0-1"]',1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000000.0,'over',NULL,NULL,'[]');
INSERT INTO "tables" VALUES('mxpt4m3bs4zb','octiles','{"players": 2, "runners": 4, "teams": "none"}','f967bdafdf0e7337420c13f8f5d40f6ce079d1b987376f07bcb81287fdc8c038',NULL,1,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000000.0,'playing',0,NULL,NULL);
CREATE INDEX ix_tables_maker ON tables (maker);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_lobby ON tables (listed, status);
CREATE INDEX ix_seats_owner ON seats (owner);
COMMIT;
