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
INSERT INTO "actions" VALUES('qfswpkb8h9qs',0,'97b750923ceb3ffd','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('qfswpkb8h9qs',1,'216363698b529b4a','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('qfswpkb8h9qs',2,'7a653a9c5d4146f3a9386553402c9db1','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('qfswpkb8h9qs',3,'ea7b5bf55eb561a4','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('qfswpkb8h9qs',4,'795b929e9a9a80fd','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('qfswpkb8h9qs',5,'94b2b8fda02f34a6','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('4n8t3gfskkpq',0,'9b08923d10c67fd9','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('4n8t3gfskkpq',1,'e8a8529f035efa25','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('4n8t3gfskkpq',2,'977daa78895b40089636ce263ca8a710','start',NULL,NULL,1800000000.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [1, 11, 12, 8, 10, 18, 9, 3, 15, 5, 17, 14, 2, 13, 7, 6, 16, 4]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('4n8t3gfskkpq',3,'781f9c58d6645fa9','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "a2/0:A2-B3"}');
INSERT INTO "actions" VALUES('4n8t3gfskkpq',4,'8d0038ec42650644','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0,'{"move": "e4/0:F5-E5"}');
INSERT INTO "actions" VALUES('4n8t3gfskkpq',5,'311624273bfd1d33','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0,'{"move": "b3/2:B3-C3"}');
INSERT INTO "actions" VALUES('qfswpkb8h9qs',6,'993cdf5faac74281b1d9fa310b666595','roll',1,NULL,1800000018.0,'{"move": "d4", "by": "clock"}');
INSERT INTO "actions" VALUES('qfswpkb8h9qs',7,'1d7501cee8de4061a6be39db0b837d35','roll',0,NULL,1800000036.0,'{"move": "d4", "by": "clock"}');
INSERT INTO "actions" VALUES('bxnq7spefsz2',0,'b7970386fee29476','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('bxnq7spefsz2',1,'8a7d43b578633074','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('bxnq7spefsz2',2,'8cb4a0d7d6225675','stand',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{}');
INSERT INTO "actions" VALUES('bxnq7spefsz2',3,'65aa9c8279f248b0','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('v8mf385zm32w',0,'26d0b944a2863a7f','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('v8mf385zm32w',1,'ed038db4de383784','abandon',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('z9dhnwntw89s',0,'63d2e49085ef3430','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('z9dhnwntw89s',1,'03e0a813bdc2ae99','start',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('z9dhnwntw89s',2,'c6f8da3eabe19f58','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('z9dhnwntw89s',3,'28ce6f2410645d51','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('z9dhnwntw89s',4,'fd3f90eec6c34ad49fa1a21c06bc4e57','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('z9dhnwntw89s',5,'f51e8722c21b6092','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',0,'0af438d297524d6a','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',1,'193e73e9dc424e208b8b433a9078b4e8','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',2,'c7b317d94d1fe09f','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',3,'afec5755d64547a38246eb1f5a40f490','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',4,'d2d5844307f062ce','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',5,'da8e997293ed4813afe09221dced738f','roll',1,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',6,'bf02fa84a8ab42ec9035c66e4002bbd8','move',1,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',7,'44f9794cdd933160','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',8,'0f7cf5fd5fc042da8ba1efb8b585a7e4','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',9,'64a5112fb6544df5b3f1f759431156a5','move',1,NULL,1800000047.0,'{"move": "1-5", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',10,'9841811779061596','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',11,'308c77f48d584990a6e15baf7fe2fdc2','roll',1,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',12,'f0ee6017f5a041ff8f3f2ba59f937970','move',1,NULL,1800000047.0,'{"move": "5-6", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',13,'eb8f624fb804d820','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',14,'3919e433f930473284826407466b9007','roll',1,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',15,'7460769c070c47a980c280c1dd1b569a','move',1,NULL,1800000047.0,'{"move": "6-12", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',16,'b85580b6fc5540da94e984db8001b028','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',17,'d9036d0d46d24d32a00511402d176d0c','move',1,NULL,1800000047.0,'{"move": "12-16", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',18,'633a50eee0f9e038','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',19,'c9c18070b6d13089','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',20,'6d4b9adbebcd1f5e','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',21,'ba6676b3651c5253','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "1-5"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',22,'3c34d7de519143f18eb02f48f4174772','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',23,'0153c5e9ef014ed3adfd9d2a6cd76624','move',1,NULL,1800000047.0,'{"move": "16-18", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',24,'93b05a04cd085b71','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',25,'f6ced90a71d2af72','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "5-10"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',26,'b7c4436672774a5391611749f2385a55','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',27,'bc46d370a54d44098937f4df1ae2a39e','move',1,NULL,1800000047.0,'{"move": "18-23", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',28,'2257989fef829c88','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',29,'5d92b243e0fd67dd','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "10-15"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',30,'7850202f7f4546f9b6a84e79aecbfb1e','roll',1,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',31,'b1b09dc5a01248dba7c1a277c99d1509','move',1,NULL,1800000047.0,'{"move": "23-29", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',32,'84edf706e7da4bcdadc785d5edce7a8a','roll',1,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',33,'3f292750e7ef4b8b8f2f44721d3b01e1','move',1,NULL,1800000047.0,'{"move": "29-35", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',34,'bbae766a937b4ad9a9a48c8083405534','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',35,'582babe3cd3f4a2d97f7dd85fe93850a','move',1,NULL,1800000047.0,'{"move": "35-38", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',36,'092fdddf18f2c41c','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',37,'7eb0adf422cedafb','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "15-17"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',38,'2158dd4ef1264533867806cadfe64958','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',39,'0420f715119641d5935ed3cc7197a535','move',1,NULL,1800000047.0,'{"move": "38-43", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',40,'1892eb4da4a54196a31e45505e60d3d2','roll',1,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',41,'6dbdf0f3905f4641a83b44334d991fb8','move',1,NULL,1800000047.0,'{"move": "43-49", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',42,'6646b1c920114964878e449b66d5255d','roll',1,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',43,'accb3b78877344f3b020a39e0bcb5145','move',1,NULL,1800000047.0,'{"move": "49-50", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',44,'420b0ebe378c74dc','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',45,'ac0ae4e2f729b4c8','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',46,'0715b7a880ab4761afc727c1dc6ef2b9','roll',1,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',47,'7d026673a6844de0a3bedc248e92b464','move',1,NULL,1800000047.0,'{"move": "50-51", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',48,'c76abf436fa84dca','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',49,'daf0105ba06c05a1','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "1-4"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',50,'0c9e1f3f5ad84934a1e6cb2980467c7f','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',51,'b03304916aa74386a2245d85530825e7','move',1,NULL,1800000047.0,'{"move": "51-56", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',52,'6bd0638b4d100d8f','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',53,'d55ec1a581daad10','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "4-10"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',54,'92f3277b62c82185','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',55,'88bafad959d54505','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "10-12"}');
INSERT INTO "actions" VALUES('4n8t3gfskkpq',6,'ba7ecdc6bb5c4328ab9da3a01157a007','move',1,NULL,1800000047.0,'{"move": "d4/1:E5-D4", "by": "clock"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',56,'64fd7464635f4fbca665fd8b5b62da39','roll',1,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',57,'a7a357e418174189bcce67604e8dad68','move',1,NULL,1800000047.0,'{"move": "56-57", "by": "bot"}');
INSERT INTO "actions" VALUES('wzhw3fgtd9k2',58,'6856e45b95c76ab4','rematch',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"table": "smzk0vby2vwy"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',0,'3b7dae0495918694','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',1,'5139cef2436546a1a02aff71f51dbb07','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',2,'56363b4be779c470','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',3,'ea6d5547ae966193','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',4,'07564931edcf6109','roll',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',5,'47997b6bdb3d1150','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',6,'9b16f809fdb17f54','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "1-4"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',7,'b2109307abd8952c','roll',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',8,'b2d87d5e29c0e596','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',9,'b773d60057a74d1a9752055e5c966745','hint',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',10,'538e504edc52bdca','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',11,'8ab12c32f6f22f41','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',12,'926baeafe79a27e6','undo',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"length": 7}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',13,'1aa4b64091b1078e','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('mvpy7cwyhpfb',14,'a7cf94d7b6bcb64f','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('tuner4b6u5ag',0,'a20ab57c360c4979','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('tuner4b6u5ag',1,'91f9d36ffbe0413791803e9d6227339c','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('tuner4b6u5ag',2,'fcf249f3d4e441c3','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "4-10"}');
INSERT INTO "actions" VALUES('tuner4b6u5ag',3,'445fad2a92d3043a','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('tuner4b6u5ag',4,'1fdaf62548f2f8ed','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "10-13"}');
INSERT INTO "actions" VALUES('tuner4b6u5ag',5,'ce69c076898b4f5e85b574f896a0ca42','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('rtysczda0njz',0,'7b6471e2103ef3c2','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('rtysczda0njz',1,'74137bbfacdf4ee5adf47e37a52cad60','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('rtysczda0njz',2,'a385ac4bda9bf98c','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "4-10"}');
INSERT INTO "actions" VALUES('rtysczda0njz',3,'7bc73a83fd63ed5b','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('rtysczda0njz',4,'5815a3d516a91f39','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "10-11"}');
INSERT INTO "actions" VALUES('rtysczda0njz',5,'7e301ebdf155469ab948407c97a09776','roll',1,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('rtysczda0njz',6,'10faa94b1f1f44bfb138ef8a7b599e9b','move',1,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('rtysczda0njz',7,'64369d533f3c47c289f652318c472a5a','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('rtysczda0njz',8,'69fee0db4818481e8287e4d02c7a913e','move',1,NULL,1800000047.0,'{"move": "1-4", "by": "bot"}');
INSERT INTO "actions" VALUES('rtysczda0njz',9,'110d7c25ccf3d0b3','resign',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',0,'e5a8181b691406be','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',1,'0526ef7026988f4f','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',2,'6d59298c4b3c74f7','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',3,'126091ae7555461abbccc07cf11998fe','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',4,'6a4a5ed7c4cf8b96','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',5,'1e715c0bdf6da8e1','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',6,'9ae085bf0b500a3f','roll',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',7,'c2fa7b1f9d5200ef','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',8,'60b7d02b0b813439','offer',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"kind": "abandon", "of": {}, "seats": [0]}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',9,'961cadbcb7ebb70c','decline',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"own": false}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',10,'8d04999d54b9693c','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',11,'ec007b1be1830294','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',12,'47715c45fb0af1e3','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "1-4"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',13,'3c67523f81633acf','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',14,'0938233cff9e4840','roll',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',15,'01da01354f468977','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',16,'1badb4f513b45a39','offer',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"kind": "abandon", "of": {}, "seats": [1]}');
INSERT INTO "actions" VALUES('n58fsw2nxevv',17,'891ba6ad998a0e31','agree',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seats": [2]}');
INSERT INTO "actions" VALUES('9snsuxeybzad',0,'f2ead0a808085f68','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('9snsuxeybzad',1,'f8af8c793287d050','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('9snsuxeybzad',2,'e05d2f12d6c74d98a9d9d90dc71bf687','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('9snsuxeybzad',3,'4aa71c38686e80a9','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('9snsuxeybzad',4,'436c6d2a9c4792da','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('9snsuxeybzad',5,'b09258ce27fca832','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('9snsuxeybzad',6,'fad9d3a90add12e3','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('9snsuxeybzad',7,'5c35d7ed5057326c','offer',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"kind": "abandon", "of": {}, "seats": [0]}');
INSERT INTO "actions" VALUES('9snsuxeybzad',8,'236955e7f56ab44e','abandon',0,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('bn94svqcxpys',0,'dc98da8ae58b7c6a','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('bn94svqcxpys',1,'6072c48f60b6cbb1','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('bn94svqcxpys',2,'fa2c49ebf01d42e9899175c657191a28','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('bn94svqcxpys',3,'deb135fa75dd67de','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('bn94svqcxpys',4,'62dd8a70852380c4','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('bn94svqcxpys',5,'dde8bcb9a4d5e415','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('bn94svqcxpys',6,'ae541ad6987c88bb','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('bn94svqcxpys',7,'1a4236678f2bbba3','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('bn94svqcxpys',8,'f90ee1f29ec09609','resign',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',0,'cfbf40b8f0cc8de3','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',1,'4573f54181cc8265','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',2,'a260db3c6e6291d2','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',3,'6a47054ef51a487eb91671dd5b32c8d4','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',4,'b732f694b866517e','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',5,'efba436b3cd5b001','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',6,'6ffc71e44d14075d','roll',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',7,'421b8cb9fa50ecd7','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',8,'4d90f55185689935','resign',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',9,'56c2adc08c65f067','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',10,'14f49daaa41348c2b759a762d443ba17','roll',2,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',11,'4c2266b6943646baaae9e0a11ede0f04','move',2,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',12,'20205e62b55a4031931d2787cb63f952','roll',2,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',13,'3756a0c4705b47918c4f17af9726e60a','move',2,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',14,'c9d459c502eee0ab','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',15,'fcc9e97f6a4b3989','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('ebfcxutt5g67',16,'509bbd4d947899a4','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',0,'606363ab05222fb2','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',1,'96d604649da4ef01','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',2,'221de112a1d6956c','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',3,'d20d6eea836241be903cf4416735de5c','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('9dznktx8q89z',4,'a22f35720f616fb4','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',5,'551b7f9da0996d52','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',6,'5a58b185775c303c','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',7,'ead6b3cbade562bc','leave',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('9dznktx8q89z',8,'0fdccc5772b54199a075617c61902ef0','move',1,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',9,'9bde81635a427c37','roll',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',10,'47679714b4fab101','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',11,'7d500f7cbcefd0a7','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "1-6"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',12,'d76da5b67aeb4f7ab0d67fe92d663ae8','roll',1,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',13,'c9e5484cc07244cf80bf1b5a09cb9e4b','move',1,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',14,'f036fe36716e4490b386336d5e3d62c5','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',15,'ee1e9e7022a04984ba296631cd57b9d1','move',1,NULL,1800000047.0,'{"move": "1-3", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',16,'96e1689405adc011','roll',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',17,'f47076520f81f60c','return',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('9dznktx8q89z',18,'0570ceeead0faada','replace',2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('9dznktx8q89z',19,'1fa9277354ae4c3fab090d5d12424b20','move',2,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',20,'5e819615f69b31ce','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',21,'a0c2995f40498cb3','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "6-8"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',22,'4c736db374d0df35','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',23,'99f8eee797b9580f','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "3-8"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',24,'19d233b727b24eada8e8d63e8f738678','roll',2,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',25,'5d4e54272ed146f6bcddca47ffa39233','move',2,NULL,1800000047.0,'{"move": "1-4", "by": "bot"}');
INSERT INTO "actions" VALUES('9dznktx8q89z',26,'2d6b76db51ed2f15','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',0,'2f6c48f65d2c2938','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',1,'c2134f15500b2f29','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',2,'d805f5d25e80dfff','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',3,'69149cd1c99f4088976267ccf0cd16b8','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',4,'439e7fa9987aa6bd','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',5,'c98c9e514ce74654','roll',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',6,'1ad8df8e608d9499','roll',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',7,'d0247e4cc5b3b5d3','link',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"own": true}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',8,'f8abffd606e44edf','claim',1,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0,'{}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',9,'af091db491bae46a','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',10,'21a4cadebc344f4b','roll',1,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',11,'8000b3d94f5d410c','move',1,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',12,'a75a68a138f83d74','link',2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"own": false}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',13,'44f5f725cdc656fb','claim',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',14,'53e9cfd23d1b2085','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',15,'ad9593b42ff9134d','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',16,'a6482fe66f6b8421','roll',1,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('29z0pfgc0egf',17,'18d675a4b2b47ae7','link',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"own": true}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',0,'99c90e881a124c15','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',1,'f2fb6eee526c5cc5','sit',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',2,'0546bcc6eca24a5e81146e0fe8f869b8','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',3,'acc80ab55570e103','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',4,'9c8ef7d3675441d88e3e7fdecf509760','roll',1,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',5,'39763c0bd562ce04','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',6,'0ff39edab79a44d59aac656836096d19','roll',3,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',7,'cf4cc239703cff0b','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',8,'66b64237ac0e476cbfe5a196008fba00','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',9,'f5efd434db045aae','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',10,'dfecde09375140829b0635ff4b6c5d0b','roll',3,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',11,'14777e962b56363c','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',12,'bdf84ab55632a446','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',13,'37d02410a675a109','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',14,'9182c3c8e288b164','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "1-5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',15,'baf5d1df0f304deab096665deab8872a','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',16,'454608a5737b6ed7','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',17,'366a8ccca52943e7a0f9a0a5a3b7921a','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',18,'c9794969399b6cad','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',19,'08ae412f1ef491a6','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "5-11"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',20,'f52407cd8795ad0f','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',21,'50ad12d330d884ad','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "11-13"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',22,'199ff3299c9a43bdaddb5112f0724140','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',23,'d6118814ce88f3e7','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',24,'731374b650b54d5d84aaeacd045b226b','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',25,'932867d7d6a66353','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',26,'dd1d40962eff832f','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "13-16"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',27,'57dc3730747843dbb30e8bfc3d93a6d4','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',28,'57116d4c4751d092','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',29,'ba7393c4cca9498f85b68077af8d2289','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',30,'d3f44c52cea663ee','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',31,'15e58ecba4560002','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "16-20"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',32,'48b11e42f26e44f9b89a1034d3c5d04d','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',33,'9e8c8b63ce66e9ee','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',34,'bfe3ab0020fe4dd29bb2da8ad28e595d','roll',3,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',35,'96e835e65864742b','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',36,'6bd881fd21334eb0','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "20-21"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',37,'a71354625a444ebeaac09642929a8675','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',38,'84b5b4de4abcc4e4','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',39,'084b474e263c4cf98df9984378cb6b4f','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',40,'d997c6f7cb3a88f6','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',41,'76f7f138456bb11b','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "21-23"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',42,'e95a05e19086448f8f298c8d373f4e29','roll',1,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',43,'5c6e9c2c0304446e957da8e0f2c8e339','move',1,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',44,'f06d2eb3df444c9eb5fbe0d278458b49','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',45,'f5ca13dc019d4883a9170d6d2433e9fa','move',1,NULL,1800000047.0,'{"move": "1-6", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',46,'a25994fc58aaac81','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',47,'10440e52a8814abd8146460ba5cd8aec','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',48,'4a5792b26aba54ef','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',49,'917e39166b761fc5','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "23-28"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',50,'582a89aac5fe4a8badcc928a3b77fe77','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',51,'a3ddbf4737b14bf98efab0f77b665dab','move',1,NULL,1800000047.0,'{"move": "6-8", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',52,'09196da468d6710e','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',53,'3831da22137f4105a8457edeab5aeed8','roll',3,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',54,'69cbc6d1ebad40d0','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',55,'331716d827ef79cb','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "28-34"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',56,'7a33c67c013183e3','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',57,'d521505ff17a002b','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "34-36"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',58,'3cd8fafa2f0549dba273377b55407dcf','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',59,'f855d12555bc42178e57d107afb659a0','move',1,NULL,1800000047.0,'{"move": "8-10", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',60,'9f66ad57e1464134','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',61,'1aa10c1673924e87be896aa7c6950887','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',62,'8298956cfca65f8e','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',63,'8f1233c76f31b692','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "36-41"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',64,'f10a2d1b6cd14d3ea1a0cda70e5aedbc','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',65,'88931c6d95cf48e1a7c12ac8be5e89a7','move',1,NULL,1800000047.0,'{"move": "10-14", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',66,'fc5ab8f2f33dc30a','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',67,'7c517612344c4444919faecf886ae4bb','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',68,'b79e4444ed6897d8','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',69,'0846008638daf051','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "41-43"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',70,'7b25875ddda64ac39df6fa16f253abfc','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',71,'53d1f439dec04276b601db93ff57696a','move',1,NULL,1800000047.0,'{"move": "14-19", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',72,'74e8681abeda9894','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',73,'88dc45ae8c544a7abab5b028b74db7fc','roll',3,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',74,'5c08486eea21481994e24425656cacd3','move',3,NULL,1800000047.0,'{"move": "0-1", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',75,'7b97b095f28f459f80636b144d78af4a','roll',3,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',76,'5c6cca3cbe5340d2a821411984b5a0f2','move',3,NULL,1800000047.0,'{"move": "1-4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',77,'f13abbfde3ac4f40885774357950f791','roll',3,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',78,'13d83f0868794e8498cb4fcfd8f97bfd','move',3,NULL,1800000047.0,'{"move": "4-6", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',79,'c0dd8ab8d631e26f','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',80,'bf7ddfa7a9b9876d','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',81,'f69f28d884de2a4f','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',82,'8b3a7a4a49fea54b','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "1-7"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',83,'e3c3a60757504760','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',84,'dc8d4dd13a3b3bc4','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "7-10"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',85,'fbcc63dc3ca046de9c6c0b084142169b','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',86,'24e35ccfb762461eb40de57a8f097091','move',1,NULL,1800000047.0,'{"move": "19-23", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',87,'dba4a636116ce129','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',88,'528842e6efbb4dc195530d642e4ef11a','roll',3,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',89,'888f76982a714bc6b289581780fb57f7','move',3,NULL,1800000047.0,'{"move": "6-8", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',90,'f8911b0496b3952d','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',91,'1eb8143249799084','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "10-12"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',92,'dfd2edb146014a2e88cea1f72ea005c8','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',93,'85f900a21c2743b5890dbe84ddb43790','move',1,NULL,1800000047.0,'{"move": "23-25", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',94,'3e99c6c8cf68bc28','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',95,'be9f9e973c1544fbb0ff670bd98820a1','roll',3,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',96,'d3e78c82b41740d4b676a7829d9dc1d8','move',3,NULL,1800000047.0,'{"move": "8-11", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',97,'08ff3aad0b8a276b','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',98,'cd8e5f01e752f00d','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "12-18"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',99,'8325f276b196b0c7','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',100,'32ced3f5ec81bf90','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "18-24"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',101,'e230ffbce5856cfa','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',102,'44454f251c814e08afdec8bd0d54fbc0','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',103,'f1db2ac10b044e86b20792fc0017cfdb','move',1,NULL,1800000047.0,'{"move": "25-29", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',104,'6e0d0eb1e651171d','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',105,'7d915957dd644683a7c18ee70ddf0bbd','roll',3,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',106,'a16419160d174a428b4f0fcd98b28d2f','move',3,NULL,1800000047.0,'{"move": "11-17", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',107,'2a8cdadf5a4e4d88bfc5265e9fbd7938','roll',3,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',108,'443a3700832943deb58fae67df0d3d72','move',3,NULL,1800000047.0,'{"move": "17-18", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',109,'0ca2a6b393b337fb','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',110,'7b25f34a035d7017','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "24-30"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',111,'1eeda989becbde01','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',112,'80d0dfba2bfc7ffd','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "30-34"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',113,'bcb3e77feafe487f89177c470aa7afa8','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',114,'7407899d4f9f494d93d12b6f3ead011b','move',1,NULL,1800000047.0,'{"move": "29-32", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',115,'3d3221cc4cc576f2','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',116,'73b79796e53e4a2aad6a4a40c6438842','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',117,'357c09a935394bfc949df35df6b86cfc','move',3,NULL,1800000047.0,'{"move": "18-22", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',118,'051490eaa9b38f20','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',119,'897897da86640cb0','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "34-35"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',120,'3398501fa10c4338af0e40d03e86e4cf','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',121,'8c1e28a22fd84168a15c13cade9ffc19','move',1,NULL,1800000047.0,'{"move": "32-35", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',122,'0da1920569eb8cb4','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',123,'06b3d0ff58284a8fa4ea0af410ec09d1','roll',3,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',124,'e6bd11dda815497e949cf7ec08d40d53','move',3,NULL,1800000047.0,'{"move": "22-27", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',125,'e9bfec51f0651621','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',126,'1d140ed89cb6c63d','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "35-41"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',127,'201a95cc5762e357','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',128,'f8d45cb940a230e6','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "41-42"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',129,'a555d9b25f80477383175ba881009c8e','roll',1,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',130,'1d33ecd65d794b35879b5428291d2e7b','move',1,NULL,1800000047.0,'{"move": "35-39", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',131,'8a7db67fdc960f12','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',132,'245c37f71fe14c85acf6cff36711a91c','roll',3,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',133,'326ed09f2fb34838ac4e67d5fe976cf5','move',3,NULL,1800000047.0,'{"move": "27-30", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',134,'cfc1d5507a299d74','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',135,'0fb5d240c846756a','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "42-48"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',136,'38868e9b5a124b1d','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',137,'1f49e090328475a7','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "48-52"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',138,'891489375d4d4255825f9e13b877ac6c','roll',1,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',139,'0ce70e72c920447dada22cb4abe9b750','move',1,NULL,1800000047.0,'{"move": "39-42", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',140,'e33c37f188ddf918','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',141,'1e84949cd11a8404','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "0-1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',142,'3d4d071b2bda7712','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',143,'46150f34caab02c8','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "1-2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',144,'54d4906d4941499ab5e8fd133c4997e9','roll',3,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',145,'3cab870321244882877745703bcaffc8','move',3,NULL,1800000047.0,'{"move": "30-35", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',146,'e3bf018debf8e3d9','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',147,'20e469aace595c72','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "52-55"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',148,'cef70d16fc654093be8074e4e445e0d3','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',149,'308ffe5cf8874431b356f867f800b79b','move',1,NULL,1800000047.0,'{"move": "42-47", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',150,'ebb679b4d2d0d097','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',151,'7ccce34401ebd454','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "2-5"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',152,'c04400d1e1374d5e90dcc4c3c544fcee','roll',3,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',153,'a203761a3e0c455590b72f903031fd60','move',3,NULL,1800000047.0,'{"move": "35-36", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',154,'922631c6a0ec66f3','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',155,'66789723dcd06050','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',156,'c1a9425a0cc85574','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "55-57"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',157,'ef8a7342121a43efb9fe7ebdfaa84045','roll',1,NULL,1800000047.0,'{"move": "d1", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',158,'c08aca773a0645d2b9b1b1fa3d2ee117','move',1,NULL,1800000047.0,'{"move": "47-48", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',159,'3f8de0e1457a46a7','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',160,'9e3b164d44c20f28','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "5-9"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',161,'8a89fa0c8b5340dfbe36a2cbb559ac98','roll',3,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',162,'a158e7ed53364201818314c741163538','move',3,NULL,1800000047.0,'{"move": "36-41", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',163,'787e98a0e35c4f57b10d0a8090418ba9','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',164,'586bc1b6a1b744a2852e31ae32e07834','move',1,NULL,1800000047.0,'{"move": "48-50", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',165,'850939dc86faea97','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',166,'0d0c8ea76c48ae19','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "9-13"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',167,'d8253f5cc5574b5fbddc123e98a54311','roll',3,NULL,1800000047.0,'{"move": "d6", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',168,'9d573964ebbb499b83f4c28cb1ced02a','move',3,NULL,1800000047.0,'{"move": "41-47", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',169,'a55166b3d4d4481c9e7475115c827838','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',170,'49b9016bfe6440888eab491dfacd1766','move',3,NULL,1800000047.0,'{"move": "47-51", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',171,'618cf4a6f24a4f2d81967ac7ad5c43d1','roll',1,NULL,1800000047.0,'{"move": "d5", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',172,'afaa9018a73548778b35dc23b7768203','move',1,NULL,1800000047.0,'{"move": "50-55", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',173,'52b7bdbe790ff9b2','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d1"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',174,'d1cc755ac6c88cfe','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "13-14"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',175,'587c9abf9d19485ea16b948f742c66df','roll',3,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',176,'ee8df5acac4e497d8fcb792342331e13','move',3,NULL,1800000047.0,'{"move": "51-54", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',177,'23ef669f20464663923ef891af04b94a','roll',1,NULL,1800000047.0,'{"move": "d2", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',178,'e6e5ab6dd8c04a80b075d468266923c2','move',1,NULL,1800000047.0,'{"move": "55-57", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',179,'db65d2a400768817','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',180,'c6767d960e0992e3','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "14-18"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',181,'cb1cfa3a662d411d9c49df213f878997','roll',3,NULL,1800000047.0,'{"move": "d4", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',182,'0bd2c551207a1cde','roll',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',183,'0cc1e0331fe78154','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "18-21"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',184,'722cdecd93da4dc3948e3bf88a9e04c1','roll',3,NULL,1800000047.0,'{"move": "d3", "by": "bot"}');
INSERT INTO "actions" VALUES('8js4ywhmeac8',185,'747554fc1d5f40db9eea384842394bb7','move',3,NULL,1800000047.0,'{"move": "54-57", "by": "bot"}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',0,'7b99a1261183c186','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',1,'08736a21f985732a','sit',1,'erased-964de9bd8b6ee4518c53af51347060c9',1800000047.0,'{"seed": "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',2,'56c487da87ea42bf9b2c4d193fe8dfa5','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"], "shuffles": {}, "turn_limit": 10000}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',3,'b674c4f4dabd2a4c','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2"}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',4,'83f18d61160c7c39','roll',1,'erased-964de9bd8b6ee4518c53af51347060c9',1800000047.0,'{"move": "d3"}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',5,'7d7015fc808aefcf','roll',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d5"}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',6,'2833e1d550de9398','roll',1,'erased-964de9bd8b6ee4518c53af51347060c9',1800000047.0,'{"move": "d6"}');
INSERT INTO "actions" VALUES('h7q4r0b9j0h0',0,'62c3995a59ee1cce','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('h7q4r0b9j0h0',1,'63bf2ffea59c2179','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('h7q4r0b9j0h0',2,'4ddab100962c4706','stand',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{}');
INSERT INTO "actions" VALUES('h7q4r0b9j0h0',3,'43d27ba05c5fa7d2','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('a30cxax8fb2c',0,'20ab0e211fae68cf','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('a30cxax8fb2c',1,'00e4a64e8e36f2c7','abandon',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',0,'b9191d5cb74e9504','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',1,'cb984da361574803','start',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {"stack": [3, 9, 15, 7, 1, 17, 8, 10, 4, 2, 13, 12, 6, 16, 5, 11, 14, 18]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',2,'91157d5f1474683a','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/0:A4-B3"}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',3,'968ac4a890f445a3b6aa5ed1b9c29dbb','move',1,NULL,1800000047.0,'{"move": "e3/5:F3-E4", "by": "bot"}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',4,'0aff87582db5db05','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b3/2:B3-C3"}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',5,'691a87564fc345e48727b9abdbfded06','move',1,NULL,1800000047.0,'{"move": "pass", "by": "bot"}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',6,'75f828935f8eec2c','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/3:A2-B4"}');
INSERT INTO "actions" VALUES('jd00n3w4jgzt',7,'d06bc66cb59e44eaa50de72e4d828b1a','move',1,NULL,1800000047.0,'{"move": "d3/0:E4-D3", "by": "bot"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',0,'a6782c0b9abc3e5b','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',1,'7cab9fa7f44a47a8b7acd1b6a3b63a3e','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {"stack": [2, 16, 15, 14, 5, 10, 17, 4, 9, 3, 18, 7, 12, 11, 6, 8, 1, 13]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('34bdst2bprg6',2,'8a943011c859e78d','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/1:A3-B3"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',3,'e526d5e5ea6d45ccad351bc863fa220a','move',1,NULL,1800000047.0,'{"move": "e4/2:F4-E4", "by": "bot"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',4,'a2fd39d9615906a7','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b3/3:B3-C4"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',5,'52c787976bba4ac8bceefcbd78b0c816','move',1,NULL,1800000047.0,'{"move": "d4/0:E4-E5", "by": "bot"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',6,'0b1ed724cd18e1a9','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c4/1:C4-D5"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',7,'2508525712f743859bbdc0f77acfba51','move',1,NULL,1800000047.0,'{"move": "d3/6:E5-D3", "by": "bot"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',8,'e2f416a79f781c98','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d4/6:D5-E5"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',9,'a52024dcf5984ba6b8f9431e3699a4d3','move',1,NULL,1800000047.0,'{"move": "c2/0:D3-C3", "by": "bot"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',10,'0d95a7016e7ceb10','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "e4/5:E5-F4"}');
INSERT INTO "actions" VALUES('34bdst2bprg6',11,'a0a0304d5f56ed31','rematch',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"table": "anvzddwb6aj8"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',0,'c29237ff7f03ca9e','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',1,'6507000fe8f34a80a5a087564ec69584','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {"stack": [4, 18, 11, 5, 6, 16, 9, 2, 13, 17, 8, 12, 10, 14, 1, 3, 15, 7]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('nev89x9nxydf',2,'50a078d8b3effcad','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/1:A2-B3"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',3,'f34624556ba6cc6d','move',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',4,'6b153e7ab1b20f01','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',5,'0496be3975f99ac4','move',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "e4/0:F5-E5"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',6,'5a28581382994e58bbe0a46e7ed4e768','hint',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('nev89x9nxydf',7,'37f961cd3ebdc77a','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b3/3:B3-C4"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',8,'4524ab0a892ca38f','move',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "e3/3:F3-E4"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',9,'9703d20db1f69af3','undo',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"length": 5}');
INSERT INTO "actions" VALUES('nev89x9nxydf',10,'cd9a68b4125321dc','move',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "e3/3:F3-E4"}');
INSERT INTO "actions" VALUES('nev89x9nxydf',11,'3974f6606cc57efa','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/3:A4-B3"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',0,'215fa8a36d04d65c','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',1,'8e05181ee1754c12a16d8e50c72472a1','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',2,'18c0701315804097a092db10b264b3ef','move',1,NULL,1800000047.0,'{"move": "d4/1:E5-D4", "by": "bot"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',3,'0731323ee13201b6','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b2/0:B3-C2"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',4,'70fbf6b427364a61bc3692edb169ff6a','move',1,NULL,1800000047.0,'{"move": "d2/6:E4-D3", "by": "bot"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',5,'535838c4efbd6b85','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c2/3:C2-D2"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',6,'9f2bc8b2a9ea4539adae679cde14bbb5','move',1,NULL,1800000047.0,'{"move": "c4/3:D4-C5", "by": "bot"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',7,'f80406885fcde90a','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c4/5:C4-E4"}');
INSERT INTO "actions" VALUES('vbvsugphzaz5',8,'9ab70ba7879847478132cba39fb095ed','move',1,NULL,1800000047.0,'{"move": "c2/7:D3-A1", "by": "bot"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',0,'8f1f8d5ae5d9c5c6','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',1,'193937695a2c4bd8a1f42002ea8d3c50','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], "shuffles": {}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('x880y99ea4xu',2,'f38369932246435089ce3bc8f2347811','move',1,NULL,1800000047.0,'{"move": "d4/2:E4-D4", "by": "bot"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',3,'decf5508ca798781','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c4/3:C4-D5"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',4,'4ce1e7e89e7a4dcd862e6c461b9530eb','move',1,NULL,1800000047.0,'{"move": "c3/2:D4-C5", "by": "bot"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',5,'1f17692a431e35e8','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b2/3:B3-D3"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',6,'9320b38aea384046b5a98755e67779df','move',1,NULL,1800000047.0,'{"move": "b4/1:C5-B4", "by": "bot"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',7,'b0c83cf576d216e4','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c4/7:D5-D4"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',8,'2ce7b44695b042529829de3a1dc48136','move',1,NULL,1800000047.0,'{"move": "a3/5:B4-A1", "by": "bot"}');
INSERT INTO "actions" VALUES('x880y99ea4xu',9,'f0665d751f867fd0','resign',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',0,'bb45628cd02f4c38','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',1,'d98bf404a98bcfb9','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',2,'87b9d933e328f187','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',3,'122c1d38f6684d8ab9d55e3ea37e9f8b','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {"stack": [13, 18, 2, 3, 9, 7, 6, 17, 4, 12, 10, 8, 11, 1, 14, 5, 15, 16]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',4,'605dafd9cadf4619','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/0:A2-B2"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',5,'1bcf238aaae550d5','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',6,'518201e1bbd61184','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',7,'882f45f9905813c6','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',8,'cfc661781a66f0bf','offer',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"kind": "abandon", "of": {}, "seats": [0]}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',9,'b771eb2996775bc0','decline',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"own": false}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',10,'793a6af9014135d9','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "b5/0:B6-C5"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',11,'3c688c4b24bd9e93','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "e3/0:F3-E4"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',12,'63801bf2c638c9ca','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b2/1:B2-C3"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',13,'86f6ff960b581672','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "c5/0:D6-D5"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',14,'9077624017802181','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d3/7:E4-D4"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',15,'a8c1c974196bb2b4','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/3:A4-C2"}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',16,'6031daeae1665865','offer',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"kind": "abandon", "of": {}, "seats": [1]}');
INSERT INTO "actions" VALUES('m2j9n5shku4v',17,'d1c73e662ddd02b6','agree',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seats": [2]}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',0,'576b7da1060344bf','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',1,'da305f2cd76ee016','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',2,'0522f2b900894fe0ab5d3fc1df95bed0','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [15, 10, 11, 6, 17, 7, 18, 5, 12, 1, 4, 8, 9, 14, 13, 2, 16, 3]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',3,'068508d51f0c6f07','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/2:A2-B2"}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',4,'1d76f9d1d80caa4d','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "e3/0:F3-E4"}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',5,'7b5f2ea9ac6cc64e','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b2/3:B2-C2"}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',6,'b243f13dd6100535','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "e4/7:F5-E5"}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',7,'4ca44e40943e5a22','offer',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"kind": "abandon", "of": {}, "seats": [0]}');
INSERT INTO "actions" VALUES('x95xqvpjnn06',8,'16baa014cc7ab32f','abandon',0,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',0,'ff09f0150948f14b','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',1,'904a896fc4758a8d','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',2,'4f5e3fb76d0f462aa9cf6f34b8804e1f','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [15, 7, 13, 16, 8, 10, 2, 4, 17, 1, 12, 18, 6, 14, 3, 11, 9, 5]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',3,'876cfe7c82e63e71','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/2:A2-B2"}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',4,'3d019261b7149706','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "e3/0:F3-E3"}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',5,'8df13f021b538e13','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/5:A4-B4"}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',6,'1993edb1bfbc2a58','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d3/1:E3-E4"}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',7,'8da65a44ef3f7a40','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b2/0:B2-C3"}');
INSERT INTO "actions" VALUES('vzxe9gp45rdk',8,'8cd488cc0fa6d693','resign',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',0,'de927b4e5301d7a8','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',1,'2e3026209060d1cf','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',2,'13cc6858d3fbb249','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',3,'8450980bd0c74a2595f3d3f258e91c3c','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {"stack": [8, 15, 17, 2, 4, 5, 9, 11, 12, 6, 3, 16, 13, 1, 18, 10, 14, 7]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',4,'ff93d8213dfbf921','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/0:A2-B3"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',5,'a55e7a972e05910a','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "b5/1:B6-C5"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',6,'7442973b3ffdc6eb','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "e4/6:F5-E5"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',7,'b33aa10a9db0eded','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/1:A4-B4"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',8,'f14fc8f2c0e836c4','resign',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',9,'40bdcb7464cb7c6c','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "c5/6:D6-D5"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',10,'9dfa171333fd4025b34c564061ea206c','move',2,NULL,1800000047.0,'{"move": "e3/1:F3-E4", "by": "bot"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',11,'9975c9765e129a37','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b3/5:B3-C4"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',12,'f052e38f658a2d34','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4/2:D5-D4"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',13,'69c87367c7ea451bad8eaa22a807d28c','move',2,NULL,1800000047.0,'{"move": "d4/5:E5-D5", "by": "bot"}');
INSERT INTO "actions" VALUES('4pjw3pw6ee3u',14,'8e7fdffb59ac3e68','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c3/5:B4-D3"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',0,'f76060ee6b104fc5','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',1,'601545c415508f3c','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',2,'3c3a447d80144a61','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',3,'a3921cf19d1e4306b41a0cab05dc206a','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {"stack": [18, 11, 9, 15, 10, 17, 1, 14, 3, 12, 4, 6, 16, 7, 13, 2, 8, 5]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',4,'edf305c1f91a3a47','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',5,'d7f6591969af5117','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',6,'f7934ad9bf563222','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',7,'6a4f33fa291e6ca0','leave',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',8,'9182fbfab0dac43a','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/0:A2-B2"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',9,'2b37411cd0ac4f0eb86318c2144808a0','move',1,NULL,1800000047.0,'{"move": "c5/3:D6-C5", "by": "bot"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',10,'946f69ebc190d1df','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "e4/3:F5-E4"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',11,'ec86d01cac81d075','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/7:A4-B4"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',12,'4d44cfd37ba24d36bf329cda2922d0d2','move',1,NULL,1800000047.0,'{"move": "b4/1:C5-C4", "by": "bot"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',13,'af80d1cb8460256f','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d3/0:E4-D3"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',14,'27fb0f587bd521e9','return',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',15,'66ab56faa4989173','replace',2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',16,'e336d0f4e5bc175c','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b3/2:B4-C3"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',17,'299f1078263a521c','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "b5/1:B6-B5"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',18,'2367a5ab642e4da59cfac9879042b6c6','move',2,NULL,1800000047.0,'{"move": "c3/6:D3-B4", "by": "bot"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',19,'7f7a32c3188a543c','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c2/6:C3-D2"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',20,'7bc6bc8ebf8712c4','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "c4/4:B5-D4"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',21,'eb555866b5934ceb894184ce2182851c','move',2,NULL,1800000047.0,'{"move": "a3/6:B4-A5", "by": "bot"}');
INSERT INTO "actions" VALUES('qhpnasg9cep7',22,'b2da00aeeaa73d79','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c3/5:D2-D3"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',0,'f3608d48846ac00d','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',1,'9622c7ea716bf4a3','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',2,'dbacc8f7b80a8700','sit',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"seed": "cccccccccccccccccccccccccccccccc"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',3,'09d69389a6344c699b2d47d380d33b0a','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"], "shuffles": {"stack": [13, 4, 14, 15, 1, 8, 12, 6, 17, 7, 5, 10, 16, 18, 2, 3, 9, 11]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('3hazh68mufx2',4,'22e38f402fa4f90e','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/0:A2-B2"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',5,'c08680b84471883f','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "b5/3:B6-C5"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',6,'2584a43f32fd7325','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "e3/1:F3-E3"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',7,'83ff8f4a95eb0428','link',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"own": true}');
INSERT INTO "actions" VALUES('3hazh68mufx2',8,'ef4e58225099d8f4','claim',1,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0,'{}');
INSERT INTO "actions" VALUES('3hazh68mufx2',9,'d9fb4ff53b785a18','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b2/7:B2-C3"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',10,'89bca033b0ee0daa','move',1,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0,'{"move": "b4/0:C5-B4"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',11,'c78f9ef0f413b268','move',2,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0,'{"move": "d2/0:E3-D2"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',12,'abdfe39e4bbdb813','link',2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"own": false}');
INSERT INTO "actions" VALUES('3hazh68mufx2',13,'daf48e79b490b8fa','claim',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{}');
INSERT INTO "actions" VALUES('3hazh68mufx2',14,'9860aae569c78514','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/2:A4-B3"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',15,'95a6a34eda881dc2','move',1,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0,'{"move": "c5/4:D6-D5"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',16,'fbd74f4295ab82e9','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "c1/6:D2-C2"}');
INSERT INTO "actions" VALUES('3hazh68mufx2',17,'e3b0513544657bc9','link',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"own": true}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',0,'4ea6732437b4f408','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',1,'44a1c8d705eb811a','sit',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',2,'478e73aaf6464552b8bd7b4f5a623297','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [7, 18, 11, 6, 3, 17, 12, 8, 14, 15, 2, 10, 13, 4, 5, 16, 9, 1]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',3,'cdd949867abfd4d5','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/1:A3-B2"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',4,'87641ecbbec84d4cb429c8ef6f714610','move',1,NULL,1800000047.0,'{"move": "pass", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',5,'335c1bac61fbe92f','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',6,'dbb98425c5e645c0a7730334d0ba8efa','move',3,NULL,1800000047.0,'{"move": "pass", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',7,'91e43dd02c186d80','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',8,'7980be9ccd1d43dc8e01cc127a855d72','move',1,NULL,1800000047.0,'{"move": "pass", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',9,'3d23a8475c47c906','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',10,'266eb40b4e8c4781841a40f9cefd0386','move',3,NULL,1800000047.0,'{"move": "pass", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',11,'7b8b635852715ad0','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "b2/3:B2-C2"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',12,'ae6d96263c454738b075081c6c530c5e','move',1,NULL,1800000047.0,'{"move": "b5/2:C6-C5", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',13,'dd222527c63244e3','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "e4/0:F4-E5"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',14,'8b3f45ba10a845c4b398e3678cb8e52d','move',3,NULL,1800000047.0,'{"move": "pass", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',15,'6b1d5f0224c3a235','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "c1/7:C2-D2"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',16,'1076669c17294b85b5270baf4019fd85','move',1,NULL,1800000047.0,'{"move": "b4/7:C5-C4", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',17,'b292c157fdc0754a','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d4/0:E5-D4"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',18,'355c12f2317a4f36ba51373ed69d5016','move',3,NULL,1800000047.0,'{"move": "d1/0:D1-E2", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',19,'b394c3b17ac666bf','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "d2/7:D2-E3"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',20,'c70cbdde5b6347aea5ed26c4ecc29c8a','move',1,NULL,1800000047.0,'{"move": "b3/3:C4-B3", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',21,'34ac7eb999581b2e','move',2,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "c4/7:D4-C5"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',22,'4bb471a9729a42a6b4cfbd6b6eda8273','move',3,NULL,1800000047.0,'{"move": "d1/2:E2-E2", "by": "bot"}');
INSERT INTO "actions" VALUES('mpmm7n4ujram',23,'949cc37677d2519b','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "e3/2:E3-F5"}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',0,'e6d966bcd5a91d4c','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',1,'a70376bad2555e5e','sit',1,'erased-84944a643910f40bba72b7d34f31f563',1800000047.0,'{"seed": "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',2,'b6194734ce8a4f9da1ceb2b9e3f14415','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"], "shuffles": {"stack": [1, 18, 15, 12, 5, 9, 8, 14, 4, 7, 13, 3, 16, 2, 6, 17, 10, 11]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',3,'071bf2f08e9f7f9d','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/0:A2-B3"}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',4,'fe2773247b366e94','move',1,'erased-84944a643910f40bba72b7d34f31f563',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',5,'12872361b88062f1','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/1:A4-B2"}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',6,'f292fba1db4d584b','move',1,'erased-84944a643910f40bba72b7d34f31f563',1800000047.0,'{"move": "e4/3:F5-E4"}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',0,'e1c0fcedbbcc73a3','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',1,'0bbc963df5d38680','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',2,'66984bf2c2474f218713628754b61653','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [6, 14, 4, 18, 12, 17, 8, 1, 9, 10, 13, 11, 7, 3, 16, 5, 15, 2]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',3,'e93045ed77a7365a','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/0:A3-B3"}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',4,'e417d4f13ac72a03','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "b5/0:C6-B5"}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',5,'6c00da3477d1403796f4f8bfca020b26','move',2,NULL,1800000047.0,'{"move": "e4/7:F4-E4", "by": "bot"}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',6,'cafd18e0b9f64f158c310ca50f40f66c','move',3,NULL,1800000047.0,'{"move": "pass", "by": "bot"}');
INSERT INTO "actions" VALUES('zk5bx8sm7hn5',7,'a5f3b3fa3c1a7547','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "pass"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',0,'c6ff46a4b7ba6c95','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',1,'11bb4e07ace3ca83','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',2,'7cdf2840c8fa4652ad7cc2d4b7344fbc','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [13, 9, 4, 8, 16, 5, 1, 7, 11, 14, 15, 18, 3, 10, 6, 12, 2, 17]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',3,'37a5ae35f56e5393','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/0:A2-B2"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',4,'411171b4da97fa80','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "e3/0:F3-E3"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',5,'e3e255b43df9ba79','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/3:A4-B4"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',6,'c69ae2d6308b24cb','offer',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"kind": "undo", "of": {"length": 2}, "seats": [0]}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',7,'2331df8142351e6e','undo',0,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"length": 2}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',8,'9f355e742feb67af','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/3:A4-B4"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',9,'acd62c6ab46977d0','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "d2/0:E3-D2"}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',10,'09691290dbcceb43','offer',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"kind": "draw", "of": {}, "seats": [1]}');
INSERT INTO "actions" VALUES('akrzzn0zs5sm',11,'ef0bfa78e656abc1','draw',1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{}');
INSERT INTO "actions" VALUES('m706z2xfrrs5',0,'2b72143f41483337','seed',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"seed": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}');
INSERT INTO "actions" VALUES('m706z2xfrrs5',1,'0b869300dd771fce','sit',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"seed": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}');
INSERT INTO "actions" VALUES('m706z2xfrrs5',2,'fdf8669846c247c08cfcac4f12afdbdc','start',NULL,NULL,1800000047.0,'{"seeds": ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], "shuffles": {"stack": [17, 14, 3, 12, 13, 8, 1, 6, 2, 11, 5, 9, 15, 4, 18, 16, 10, 7]}, "turn_limit": 1000}');
INSERT INTO "actions" VALUES('m706z2xfrrs5',3,'2eea9771503c14af','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a2/2:A2-B2"}');
INSERT INTO "actions" VALUES('m706z2xfrrs5',4,'174907806c5d1484','move',1,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000047.0,'{"move": "e3/1:F3-E3"}');
INSERT INTO "actions" VALUES('m706z2xfrrs5',5,'cc848ca9ba9dacdc','move',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"move": "a3/0:A4-B3"}');
INSERT INTO "actions" VALUES('m706z2xfrrs5',6,'1e331eed15ff355b','offer',0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000047.0,'{"kind": "undo", "of": {"length": 2}, "seats": [0]}');
INSERT INTO "actions" VALUES('yxubvumyd7sd',7,'540d5822050d43a8933fbe75f8bfbb6f','resign',1,'erased-84944a643910f40bba72b7d34f31f563',1800000047.0,'{}');
INSERT INTO "actions" VALUES('w4qxtt6nzj7c',7,'fe7ea17947974456973ea967b136b922','resign',1,'erased-964de9bd8b6ee4518c53af51347060c9',1800000047.0,'{}');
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
INSERT INTO "messages" VALUES('bxnq7spefsz2',0,'dc6bf1e1a399f82a','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1,'Bo','Hello "all" <b> 🎲',1800000047.0);
INSERT INTO "messages" VALUES('bxnq7spefsz2',1,'3b5f3d86268ecc45','fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',NULL,'','Only watching',1800000047.0);
INSERT INTO "messages" VALUES('9snsuxeybzad',0,'56fe09f7de26c45b','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',0,'Ana','Enough?',1800000047.0);
INSERT INTO "messages" VALUES('w4qxtt6nzj7c',0,'5344cf0c5e224aedbf7838a5ee5f999e','erased-964de9bd8b6ee4518c53af51347060c9',1,'','…',1800000047.0);
INSERT INTO "messages" VALUES('h7q4r0b9j0h0',0,'fcef0f2a30eabfed','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1,'Bo','Hello "all" <b> 🎲',1800000047.0);
INSERT INTO "messages" VALUES('h7q4r0b9j0h0',1,'6dbf42c0542aaf09','fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',NULL,'','Only watching',1800000047.0);
INSERT INTO "messages" VALUES('x95xqvpjnn06',0,'48d4a701f3d13a7b','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',0,'Ana','Enough?',1800000047.0);
INSERT INTO "messages" VALUES('yxubvumyd7sd',0,'5ca4a8f349c5405ebad3e2d81f7c736c','erased-84944a643910f40bba72b7d34f31f563',1,'','…',1800000047.0);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000000.0);
INSERT INTO "players" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',1800000000.0);
INSERT INTO "players" VALUES('cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1800000047.0);
INSERT INTO "players" VALUES('fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',1800000047.0);
INSERT INTO "players" VALUES('erased-964de9bd8b6ee4518c53af51347060c9',1800000047.0);
INSERT INTO "players" VALUES('erased-84944a643910f40bba72b7d34f31f563',1800000047.0);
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
INSERT INTO "pulse" VALUES(1,1800000047.0);
CREATE TABLE reviews (
	"key" VARCHAR NOT NULL, 
	progress DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	result JSON, 
	CONSTRAINT pk_reviews PRIMARY KEY ("key")
);
INSERT INTO "reviews" VALUES('1-56-44bf75ad7d1b6040b725ed40ec86c7e1',1.0,1800000047.0,'[{"seat": 0, "wins": [0.51786, 0.48214], "luck": [0.01786, -0.01786], "choice": null}, {"seat": 1, "wins": [0.52144, 0.47856], "luck": [0.00357, -0.00357], "choice": null}, {"seat": 0, "wins": [0.47856, 0.52144], "luck": [-0.04646, 0.04646], "choice": null}, {"seat": 1, "wins": [0.40158, 0.59842], "luck": [-0.0734, 0.0734], "choice": null}, {"seat": 1, "wins": [0.40158, 0.59842], "luck": null, "choice": null}, {"seat": 0, "wins": [0.35968, 0.64032], "luck": [-0.04606, 0.04606], "choice": null}, {"seat": 1, "wins": [0.35441, 0.64559], "luck": [0.00048, -0.00048], "choice": null}, {"seat": 1, "wins": [0.35441, 0.64559], "luck": null, "choice": null}, {"seat": 0, "wins": [0.31855, 0.68145], "luck": [-0.03975, 0.03975], "choice": null}, {"seat": 1, "wins": [0.34534, 0.65466], "luck": [0.0287, -0.0287], "choice": null}, {"seat": 1, "wins": [0.34534, 0.65466], "luck": null, "choice": null}, {"seat": 0, "wins": [0.30977, 0.69023], "luck": [-0.03756, 0.03756], "choice": null}, {"seat": 1, "wins": [0.25759, 0.74241], "luck": [-0.04971, 0.04971], "choice": null}, {"seat": 1, "wins": [0.25759, 0.74241], "luck": null, "choice": null}, {"seat": 1, "wins": [0.25442, 0.74558], "luck": [-0.00345, 0.00345], "choice": null}, {"seat": 1, "wins": [0.25442, 0.74558], "luck": null, "choice": null}, {"seat": 0, "wins": [0.32505, 0.67495], "luck": [0.06711, -0.06711], "choice": null}, {"seat": 0, "wins": [0.32505, 0.67495], "luck": null, "choice": null}, {"seat": 0, "wins": [0.30941, 0.69059], "luck": [-0.0044, 0.0044], "choice": null}, {"seat": 0, "wins": [0.30941, 0.69059], "luck": null, "choice": null}, {"seat": 1, "wins": [0.33315, 0.66685], "luck": [0.0203, -0.0203], "choice": null}, {"seat": 1, "wins": [0.33315, 0.66685], "luck": null, "choice": null}, {"seat": 0, "wins": [0.33877, 0.66123], "luck": [0.00497, -0.00497], "choice": null}, {"seat": 0, "wins": [0.33877, 0.66123], "luck": null, "choice": null}, {"seat": 1, "wins": [0.33036, 0.66964], "luck": [-0.01378, 0.01378], "choice": null}, {"seat": 1, "wins": [0.33036, 0.66964], "luck": null, "choice": null}, {"seat": 0, "wins": [0.33874, 0.66126], "luck": [0.0084, -0.0084], "choice": null}, {"seat": 0, "wins": [0.33874, 0.66126], "luck": null, "choice": null}, {"seat": 1, "wins": [0.25856, 0.74144], "luck": [-0.08282, 0.08282], "choice": null}, {"seat": 1, "wins": [0.25856, 0.74144], "luck": null, "choice": null}, {"seat": 1, "wins": [0.19126, 0.80874], "luck": [-0.06767, 0.06767], "choice": null}, {"seat": 1, "wins": [0.19126, 0.80874], "luck": null, "choice": null}, {"seat": 1, "wins": [0.19798, 0.80202], "luck": [-0.0091, 0.0091], "choice": null}, {"seat": 1, "wins": [0.19798, 0.80202], "luck": null, "choice": null}, {"seat": 0, "wins": [0.16342, 0.83658], "luck": [-0.02874, 0.02874], "choice": null}, {"seat": 0, "wins": [0.16342, 0.83658], "luck": null, "choice": null}, {"seat": 1, "wins": [0.03717, 0.96283], "luck": [-0.13699, 0.13699], "choice": null}, {"seat": 1, "wins": [0.03717, 0.96283], "luck": null, "choice": null}, {"seat": 1, "wins": [0.02533, 0.97467], "luck": [-0.01239, 0.01239], "choice": null}, {"seat": 1, "wins": [0.02533, 0.97467], "luck": null, "choice": null}, {"seat": 1, "wins": [0.03127, 0.96873], "luck": [0.00614, -0.00614], "choice": null}, {"seat": 1, "wins": [0.03127, 0.96873], "luck": null, "choice": null}, {"seat": 0, "wins": [0.03884, 0.96116], "luck": [0.00797, -0.00797], "choice": null}, {"seat": 0, "wins": [0.03884, 0.96116], "luck": null, "choice": null}, {"seat": 1, "wins": [0.03996, 0.96004], "luck": [0.00275, -0.00275], "choice": null}, {"seat": 1, "wins": [0.03996, 0.96004], "luck": null, "choice": null}, {"seat": 0, "wins": [0.03752, 0.96248], "luck": [-0.00256, 0.00256], "choice": null}, {"seat": 0, "wins": [0.03752, 0.96248], "luck": null, "choice": null}, {"seat": 1, "wins": [0.04635, 0.95365], "luck": [0.00822, -0.00822], "choice": null}, {"seat": 1, "wins": [0.04635, 0.95365], "luck": null, "choice": null}, {"seat": 0, "wins": [0.06213, 0.93787], "luck": [0.01627, -0.01627], "choice": null}, {"seat": 0, "wins": [0.06213, 0.93787], "luck": null, "choice": null}, {"seat": 0, "wins": [0.0545, 0.9455], "luck": [-0.00651, 0.00651], "choice": null}, {"seat": 0, "wins": [0.0545, 0.9455], "luck": null, "choice": null}, {"seat": 1, "wins": [0.0, 1.0], "luck": [-0.05567, 0.05567], "choice": null}, {"seat": 1, "wins": [0.0, 1.0], "luck": null, "choice": null}]');
INSERT INTO "reviews" VALUES('1-9-a1069429e42061e85020975f0fe4d66a',1.0,1800000047.0,'[{"seat": 0, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 1.0, "best": "a2/1:A3-B3", "best_chance": 1.0, "reasons": []}}, {"seat": 1, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 0.0, "best": "e4/2:F4-E4", "best_chance": 0.0, "reasons": []}}, {"seat": 0, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 1.0, "best": "b3/3:B3-C4", "best_chance": 1.0, "reasons": []}}, {"seat": 1, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 0.0, "best": "d4/0:E4-E5", "best_chance": 0.0, "reasons": []}}, {"seat": 0, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 1.0, "best": "c4/1:C4-D5", "best_chance": 1.0, "reasons": []}}, {"seat": 1, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 0.0, "best": "d3/6:E5-D3", "best_chance": 0.0, "reasons": []}}, {"seat": 0, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 1.0, "best": "d4/6:D5-E5", "best_chance": 1.0, "reasons": []}}, {"seat": 1, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 0.0, "best": "c2/0:D3-C3", "best_chance": 0.0, "reasons": []}}, {"seat": 0, "wins": [1.0, 0.0], "luck": null, "choice": {"place": 1, "chance": 1.0, "best": "e4/5:E5-F4", "best_chance": 1.0, "reasons": []}}]');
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
INSERT INTO "seats" VALUES('qfswpkb8h9qs',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('qfswpkb8h9qs',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('4n8t3gfskkpq',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('4n8t3gfskkpq',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('bxnq7spefsz2',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('bxnq7spefsz2',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('bxnq7spefsz2',2,'yellow','',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('v8mf385zm32w',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('v8mf385zm32w',1,'yellow','',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('z9dhnwntw89s',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('z9dhnwntw89s',1,'yellow','','medium',NULL,NULL);
INSERT INTO "seats" VALUES('wzhw3fgtd9k2',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('wzhw3fgtd9k2',1,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('smzk0vby2vwy',0,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('smzk0vby2vwy',1,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('mvpy7cwyhpfb',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('mvpy7cwyhpfb',1,'yellow','Ben',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('tuner4b6u5ag',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('tuner4b6u5ag',1,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('rtysczda0njz',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('rtysczda0njz',1,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('n58fsw2nxevv',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('n58fsw2nxevv',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('n58fsw2nxevv',2,'yellow','Cy',NULL,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',NULL);
INSERT INTO "seats" VALUES('9snsuxeybzad',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('9snsuxeybzad',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('bn94svqcxpys',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('bn94svqcxpys',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('ebfcxutt5g67',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('ebfcxutt5g67',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('ebfcxutt5g67',2,'yellow','Cy',NULL,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',NULL);
INSERT INTO "seats" VALUES('9dznktx8q89z',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('9dznktx8q89z',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('9dznktx8q89z',2,'yellow','Cy',NULL,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',NULL);
INSERT INTO "seats" VALUES('29z0pfgc0egf',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','0c0524a72a27631c8da35155361d40ccaa627803afa39b78a0bcf666d25456c8');
INSERT INTO "seats" VALUES('29z0pfgc0egf',1,'green','Bo',NULL,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',NULL);
INSERT INTO "seats" VALUES('29z0pfgc0egf',2,'yellow','Bo again',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('8js4ywhmeac8',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('8js4ywhmeac8',1,'green','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('8js4ywhmeac8',2,'yellow','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('8js4ywhmeac8',3,'blue','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('w4qxtt6nzj7c',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('w4qxtt6nzj7c',1,'yellow','',NULL,'erased-964de9bd8b6ee4518c53af51347060c9',NULL);
INSERT INTO "seats" VALUES('h7q4r0b9j0h0',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('h7q4r0b9j0h0',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('h7q4r0b9j0h0',2,'yellow','',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('a30cxax8fb2c',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('a30cxax8fb2c',1,'yellow','',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('jd00n3w4jgzt',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('jd00n3w4jgzt',1,'yellow','','medium',NULL,NULL);
INSERT INTO "seats" VALUES('34bdst2bprg6',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('34bdst2bprg6',1,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('anvzddwb6aj8',0,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('anvzddwb6aj8',1,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('nev89x9nxydf',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('nev89x9nxydf',1,'yellow','Ben',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('vbvsugphzaz5',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('vbvsugphzaz5',1,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('x880y99ea4xu',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('x880y99ea4xu',1,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('m2j9n5shku4v',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('m2j9n5shku4v',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('m2j9n5shku4v',2,'yellow','Cy',NULL,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',NULL);
INSERT INTO "seats" VALUES('x95xqvpjnn06',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('x95xqvpjnn06',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('vzxe9gp45rdk',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('vzxe9gp45rdk',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('4pjw3pw6ee3u',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('4pjw3pw6ee3u',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('4pjw3pw6ee3u',2,'yellow','Cy',NULL,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',NULL);
INSERT INTO "seats" VALUES('qhpnasg9cep7',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('qhpnasg9cep7',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('qhpnasg9cep7',2,'yellow','Cy',NULL,'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',NULL);
INSERT INTO "seats" VALUES('3hazh68mufx2',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','0c0524a72a27631c8da35155361d40ccaa627803afa39b78a0bcf666d25456c8');
INSERT INTO "seats" VALUES('3hazh68mufx2',1,'green','Bo',NULL,'fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',NULL);
INSERT INTO "seats" VALUES('3hazh68mufx2',2,'yellow','Bo again',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('mpmm7n4ujram',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('mpmm7n4ujram',1,'green','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('mpmm7n4ujram',2,'yellow','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('mpmm7n4ujram',3,'blue','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('yxubvumyd7sd',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('yxubvumyd7sd',1,'yellow','',NULL,'erased-84944a643910f40bba72b7d34f31f563',NULL);
INSERT INTO "seats" VALUES('zk5bx8sm7hn5',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('zk5bx8sm7hn5',1,'green','Bo',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('zk5bx8sm7hn5',2,'yellow','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('zk5bx8sm7hn5',3,'blue','','easy',NULL,NULL);
INSERT INTO "seats" VALUES('akrzzn0zs5sm',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('akrzzn0zs5sm',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
INSERT INTO "seats" VALUES('m706z2xfrrs5',0,'red','Ana',NULL,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL);
INSERT INTO "seats" VALUES('m706z2xfrrs5',1,'yellow','Bö 李',NULL,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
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
INSERT INTO "tables" VALUES('qfswpkb8h9qs','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','ab5f5bdb8d1099ec05e8fdc7c1d734777648ab73bde201825045e4da32da5e96',15,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000052.2,1800000036.0,'playing',1,NULL,NULL,NULL,7,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('4n8t3gfskkpq','octiles','{"players": 2, "runners": 2, "teams": "none"}','c2710c83869ecb7979fe3fa1ed672c9d538800cb2514a92f93791818c6ed5372',15,0,NULL,1800000000.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1800000065.0,1800000047.0,'playing',0,NULL,NULL,NULL,6,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('bxnq7spefsz2','ludo','{"players": 3, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','5fd1e7893fdd44cfc0f9efe3272f85b1627f6ba267abb80acb866e98340771fb',NULL,1,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'waiting',NULL,NULL,NULL,NULL,4,5,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('v8mf385zm32w','ludo','{"players": 2, "teams": "none", "tokens": 4, "enter_on": "six", "stacking": "forbidden", "gate": "exact", "stars": "eight", "third_six": "ignored", "capture_bonus": false, "home_bonus": false, "tries": 1, "order": "rolled"}','967767a7539729bd7e84959d380d6ba667885128a658859f8416d703d065ead4',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,NULL,'[]',NULL,2,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('z9dhnwntw89s','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','658a20090b7db1308f2b2be138faef3d25928099147eb307c01c32c7ae68c476',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,6,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('wzhw3fgtd9k2','ludo','{"players": 2, "preset": "quick", "tokens": 1, "teams": "none", "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1, "order": "clockwise"}','ed4da9d7ea9400326051e5844633d03b4d28eaa374844d4b2922f17fa60e2d01',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[2, 1]','[1]',NULL,58,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('smzk0vby2vwy','ludo','{"players": 2, "preset": "quick", "tokens": 1, "teams": "none", "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1, "order": "clockwise"}','9014a1a71caf3547b2a62268896566ffdae11f8db2a5e5fe3fec82eeda5d18d7',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'waiting',NULL,NULL,NULL,NULL,0,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('mvpy7cwyhpfb','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','fc01b650c2a20bc26662cb3a7a684c83b085fe495ad29d07c02afa114f172a90',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,14,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('tuner4b6u5ag','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','e4fb981b5cb4b9d8b39c784a1a8df262aa8a1b111d4442f505ef5204154be9d8',NULL,0,'["d1", "0-1", "d4", "d3", "1-4", "d5", "d6", "0-1", "d6"]',1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,5,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('rtysczda0njz','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','540ab03541a252eddf9407e97203650d08165178455b1e60a9cdf8fa1d6a7ab5',NULL,0,'["d1", "0-1", "d4", "d3", "1-4", "d5", "d6", "0-1", "d6"]',1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[2, 1]','[1]',NULL,9,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('n58fsw2nxevv','ludo','{"players": 3, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','0e38f59001f523a1dd3fd032cf7c4cc7f2d8c6ac58031045ed9b3e5613154f16',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,17,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('9snsuxeybzad','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','f8b2cdf6d818f96864f10ec24dbf3fecf1b3341e18ea7422de47133fae00ffb4',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,NULL,'[]',NULL,8,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('bn94svqcxpys','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','2c4c06771e9a09cc8673a07c48507c2d8ba09cae60f72d8fb2073a30cf6f8a72',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[1, 2]','[0]',NULL,8,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('ebfcxutt5g67','ludo','{"players": 3, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','486b5dbbde64ffc40b0f87218db0526bb283caa4b78e3d62bf77d31d401c1565',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,16,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('9dznktx8q89z','ludo','{"players": 3, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','8edc1e008948114536fd44dd64ce8ef8723b90f94660accd82d9bd97c874dc4d',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,26,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('29z0pfgc0egf','ludo','{"players": 3, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','f21af1350760f32fbe2eef64e916effed571b8da4ee21d9a6a574fa4d9a3b393',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,17,7,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('8js4ywhmeac8','ludo','{"players": 4, "preset": "quick", "tokens": 1, "teams": "partners", "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1, "order": "clockwise"}','ecc177251b1e973622e00871607a1e42c9857302d8fdcec554cb3e9c216c3654',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[2, 1, 2, 1]','[1, 3]',NULL,185,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('w4qxtt6nzj7c','ludo','{"players": 2, "preset": "quick", "order": "seated", "teams": "none", "tokens": 2, "enter_on": "one-or-six", "stacking": "allowed", "gate": "free", "stars": "eight", "third_six": "ignored", "capture_bonus": true, "home_bonus": true, "tries": 1}','703fca125214041357eb1117d18b6f358b1b2e957a64f7a25818363e0d67f803',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[1, 2]','[0]',NULL,8,2,1,'dec1bff407474509');
INSERT INTO "tables" VALUES('h7q4r0b9j0h0','octiles','{"players": 3, "runners": 2, "teams": "none"}','072c459f41720574a78f91209ad989f5e0685796e65ed57b9d7e15d5fd191793',NULL,1,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'waiting',NULL,NULL,NULL,NULL,4,5,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('a30cxax8fb2c','octiles','{"players": 2, "teams": "none", "runners": 5}','0acccd2ed41e93a0916975270c54914f2f758ee80555773af2775bd1b51c469c',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,NULL,'[]',NULL,2,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('jd00n3w4jgzt','octiles','{"players": 2, "runners": 2, "teams": "none"}','3cdd9128b0ea4abd95a704a10d60bef0526fce8d62b553323387ddaf7f1a3cf3',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,8,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('34bdst2bprg6','octiles','{"players": 2, "runners": 1, "teams": "none"}','e937819abf6e1814e79ee46b6682220cca3c951a9385ea1b1903e8095bc02983',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[1, 2]','[0]',NULL,11,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('anvzddwb6aj8','octiles','{"players": 2, "runners": 1, "teams": "none"}','3b6965bdc3515fb4db9d40646e88c941218dba6b202cdfd2bd8ca2e71104b298',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'waiting',NULL,NULL,NULL,NULL,0,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('nev89x9nxydf','octiles','{"players": 2, "runners": 2, "teams": "none"}','e133e92c2e6ce2ed5c1369b80d5a28fae54f9b1108c35b20bb2e783a0266b37a',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,11,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('vbvsugphzaz5','octiles','{"players": 2, "stack": [4, 18, 11, 5, 6, 16, 9, 2, 13, 17, 8, 12, 10, 14, 1, 3, 15, 7], "runners": 2, "teams": "none"}','4db1a99d70f6429d02d8fa124875bc47d6dc5f36cd1dd8ea83063aeaabf53734',NULL,0,'["a2/1:A2-B3", "pass", "pass", "e4/0:F5-E5", "b3/3:B3-C4", "e3/3:F3-E4", "a3/3:A4-B3"]',1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,8,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('x880y99ea4xu','octiles','{"players": 2, "stack": [4, 18, 11, 5, 6, 16, 9, 2, 13, 17, 8, 12, 10, 14, 1, 3, 15, 7], "runners": 2, "teams": "none"}','a5e4e94448405369dac1197208a9c23f43047a0f07dbed0bbff71e2d60a72e48',NULL,0,'["a2/1:A2-B3", "pass", "pass", "e4/0:F5-E5", "b3/3:B3-C4", "e3/3:F3-E4", "a3/3:A4-B3"]',1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[2, 1]','[1]',NULL,9,0,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('m2j9n5shku4v','octiles','{"players": 3, "runners": 2, "teams": "none"}','8dcb1af94a21af2128e799178e8bb55c1fba6e23aaa814e4c4db4973f49d01fb',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,17,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('x95xqvpjnn06','octiles','{"players": 2, "runners": 2, "teams": "none"}','fde5f3b0c8ca9d8595e09d95710b65f204cbed23fc160297a009fb08c93870ec',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,NULL,'[]',NULL,8,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('vzxe9gp45rdk','octiles','{"players": 2, "runners": 2, "teams": "none"}','ce49835b6bc572b3c46ed24f412978f6e3329608c63d710538f42e9924fddca2',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[1, 2]','[0]',NULL,8,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('4pjw3pw6ee3u','octiles','{"players": 3, "runners": 2, "teams": "none"}','75ea01bb1fd4a14f90b9a3510999f822d8e6d5ff4ae88a12f86d441394c1fd73',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,14,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('qhpnasg9cep7','octiles','{"players": 3, "runners": 2, "teams": "none"}','c60d620bb83c73e6460baeefc4ceb1bce3d0b5bc881125b438d32921538613cb',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,22,2,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('3hazh68mufx2','octiles','{"players": 3, "runners": 2, "teams": "none"}','a5cc115a9dc3bd15a4b965afa1c628793b2f9de6b822e213fa7d00df23b977db',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',0,NULL,NULL,NULL,17,7,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('mpmm7n4ujram','octiles','{"players": 4, "runners": 1, "teams": "partners"}','96c0bf07948b0cdde620fb7f2883a3926667b803186afd9f2e378aa92f9ce061',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[1, 2, 1, 2]','[0, 2]',NULL,23,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('yxubvumyd7sd','octiles','{"players": 2, "runners": 2, "teams": "none"}','98b3de9bbeea7e12dc1e881444bc34174300b0a356ac961de05c4afecd12d841',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[1, 2]','[0]',NULL,8,2,1,'dec1bff407474509');
INSERT INTO "tables" VALUES('zk5bx8sm7hn5','octiles','{"players": 4, "runners": 1, "teams": "teams"}','dbb384543f907063e51a2befcd752bbc073db4b1ed53b994d97b2f750815c670',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,7,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('akrzzn0zs5sm','octiles','{"players": 2, "runners": 2, "teams": "none"}','73c07215f155c9843dc60dc0d752b883644ea007608f6b4fd1d4ed99cb9e7516',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'over',NULL,'[1, 1]','[]',NULL,11,1,0,'dec1bff407474509');
INSERT INTO "tables" VALUES('m706z2xfrrs5','octiles','{"players": 2, "runners": 2, "teams": "none"}','82e317f5dd0fc6b2fd06e61c52d04b7ff38caac7e515509d2a62fea8f68ba3eb',NULL,0,NULL,1800000047.0,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',NULL,1800000047.0,'playing',1,NULL,NULL,NULL,6,1,0,'dec1bff407474509');
CREATE TABLE uploads (
	id VARCHAR NOT NULL, 
	owner VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (id)
);
INSERT INTO "uploads" VALUES('ad5b5f390bb8d26e111c','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','ludo','Ana, Ben · 2027-01-15','[Format "1"]
[Game "ludo"]
[Players "2"]
[Preset "quick"]
[Rules "order=seated"]
[Date "2027-01-15"]
[Seat0 "Ana"]
[Seat1 "Ben"]
[Colours "red yellow"]
[Undo "yes"]
[Hints "0"]
[Table "mvpy7cwyhpfb"]
[Commitment "fd34d83c474d7bb71d2763c705748fd7978b7ffed9a5839f31d942a3bd23f4de"]
[Seeds "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]
[Result "*"]

{A first word.} 1. d1 0-1 2. d4 3. d3 1-4 4. d5 5. d6 0-1 d6
',1800000047.0);
INSERT INTO "uploads" VALUES('661d02f745c43a1a93b1','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','octiles','Ana, Ben · 2027-01-15','[Format "1"]
[Game "octiles"]
[Players "2"]
[Rules "runners=2"]
[Stack "4 18 11 5 6 16 9 2 13 17 8 12 10 14 1 3 15 7"]
[Date "2027-01-15"]
[Seat0 "Ana"]
[Seat1 "Ben"]
[Colours "red yellow"]
[Undo "yes"]
[Hints "0"]
[Table "nev89x9nxydf"]
[Commitment "043f307004de1b8aa1021482f90aec2f3949763e57a647881066032518e3963f"]
[Seeds "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]
[Result "*"]

{A first word.} 1. a2/1:A2-B3 2. pass 3. pass 4. e4/0:F5-E5 5. b3/3:B3-C4
6. e3/3:F3-E4 7. a3/3:A4-B3
',1800000047.0);
CREATE INDEX ix_tables_lobby ON tables (listed, status);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_maker ON tables (maker);
CREATE INDEX ix_seats_owner ON seats (owner);
CREATE INDEX ix_uploads_owner ON uploads (owner);
COMMIT;
