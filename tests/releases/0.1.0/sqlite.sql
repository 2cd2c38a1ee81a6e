BEGIN TRANSACTION;
CREATE TABLE "asks" (
	project_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	labeler_id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	price TEXT, 
	created_at DATETIME NOT NULL, 
	note TEXT, 
	why TEXT, 
	CONSTRAINT asks_key PRIMARY KEY (project_id, item_id, id), 
	CONSTRAINT asks_items_link FOREIGN KEY(project_id, item_id) REFERENCES items (project_id, id)
);
INSERT INTO "asks" VALUES(1,2,1,1,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,2,2,2,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,2,3,4,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'drawn');
INSERT INTO "asks" VALUES(1,3,1,1,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,3,2,2,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,3,3,5,'voided','work','0.25','2027-01-07 20:02:00.938764',NULL,'drawn');
INSERT INTO "asks" VALUES(1,4,1,1,'discarded','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,2,2,'discarded','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,3,3,'discarded','work','0.25','2027-01-07 20:02:00.938764',NULL,'drawn');
INSERT INTO "asks" VALUES(1,5,1,1,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,5,2,2,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'leader');
INSERT INTO "asks" VALUES(1,5,3,3,'answered','work','0.25','2027-01-07 20:02:00.938764',NULL,'drawn');
INSERT INTO "asks" VALUES(1,1,1,1,'answered','gold','0.25','2027-01-07 20:02:00.986578',NULL,'gold');
INSERT INTO "asks" VALUES(1,1,2,2,'answered','gold','0.25','2027-01-07 20:02:01.025200',NULL,'gold');
INSERT INTO "asks" VALUES(1,1,3,4,'answered','gold','0.25','2027-01-07 20:02:01.044135',NULL,'gold');
INSERT INTO "asks" VALUES(1,2,4,3,'answered','work','0.25','2027-01-07 20:02:01.044135',NULL,'next_best');
INSERT INTO "asks" VALUES(1,1,4,3,'answered','gold','0.25','2027-01-07 20:02:01.058470',NULL,'gold');
INSERT INTO "asks" VALUES(1,2,5,5,'voided','work','0.25','2027-01-07 20:02:01.058470',NULL,'next_best');
INSERT INTO "asks" VALUES(1,1,5,5,'voided','gold','0.25','2027-01-07 20:02:01.070016',NULL,'gold');
INSERT INTO "asks" VALUES(1,3,4,6,'answered','audit','0.25','2027-01-07 20:02:01.114403',NULL,'panel');
INSERT INTO "asks" VALUES(1,1,6,6,'answered','gold','0.25','2027-01-07 20:02:01.128493',NULL,'gold');
INSERT INTO "asks" VALUES(1,4,4,5,'discarded','work','0.25','2027-01-07 20:02:01.160023',NULL,'panel');
INSERT INTO "asks" VALUES(1,4,5,1,'open','work','0.25','2027-01-07 20:02:01.375581',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,6,4,'open','work','0.25','2027-01-07 20:02:01.375581',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,7,3,'open','work','0.25','2027-01-07 20:02:01.375581',NULL,'drawn');
INSERT INTO "asks" VALUES(1,6,1,1,'skipped','work','0.25','2027-01-07 20:02:01.427389','Unreadable	\','leader');
INSERT INTO "asks" VALUES(1,6,2,2,'open','work','0.25','2027-01-07 20:02:01.427389',NULL,'leader');
INSERT INTO "asks" VALUES(1,6,3,3,'open','work','0.25','2027-01-07 20:02:01.427389',NULL,'drawn');
INSERT INTO "asks" VALUES(1,6,4,6,'withdrawn','work','0.25','2027-01-07 20:02:01.455905',NULL,'in_reach');
INSERT INTO "asks" VALUES(1,8,1,1,'withdrawn','work','0.25','2027-01-07 20:02:02.741999',NULL,'leader');
INSERT INTO "asks" VALUES(1,8,2,4,'withdrawn','work','0.25','2027-01-07 20:02:02.741999',NULL,'leader');
INSERT INTO "asks" VALUES(1,8,3,3,'withdrawn','work','0.25','2027-01-07 20:02:02.741999',NULL,'drawn');
INSERT INTO "asks" VALUES(2,1,1,4,'answered','work','0.25','2027-01-07 20:02:04.097633',NULL,'informative');
INSERT INTO "asks" VALUES(2,2,1,3,'answered','work','0.25','2027-01-07 20:02:04.097633',NULL,'informative');
INSERT INTO "asks" VALUES(2,3,1,4,'answered','work','0.25','2027-01-07 20:02:04.097633',NULL,'informative');
INSERT INTO "asks" VALUES(2,1,2,2,'answered','work','0.25','2027-01-07 20:02:04.127227',NULL,'informative');
INSERT INTO "asks" VALUES(2,2,2,2,'answered','work','0.25','2027-01-07 20:02:04.158446',NULL,'informative');
INSERT INTO "asks" VALUES(2,3,2,2,'answered','work','0.25','2027-01-07 20:02:04.186942',NULL,'informative');
INSERT INTO "asks" VALUES(2,4,1,3,'open','work','0.25','2027-01-07 20:02:04.257234',NULL,'informative');
INSERT INTO "asks" VALUES(3,1,1,3,'answered','work','0.25','2027-01-07 20:02:04.380176',NULL,'informative');
INSERT INTO "asks" VALUES(3,2,1,1,'answered','gold','0.25','2027-01-07 20:02:04.380176',NULL,'informative');
INSERT INTO "asks" VALUES(3,3,1,3,'answered','work','0.25','2027-01-07 20:02:04.380176',NULL,'informative');
INSERT INTO "asks" VALUES(3,1,2,2,'answered','work','0.25','2027-01-07 20:02:04.402724',NULL,'informative');
INSERT INTO "asks" VALUES(3,2,2,3,'answered','gold','0.25','2027-01-07 20:02:04.420228',NULL,'informative');
INSERT INTO "asks" VALUES(3,3,2,2,'answered','work','0.25','2027-01-07 20:02:04.443651',NULL,'informative');
INSERT INTO "asks" VALUES(3,4,1,1,'open','work','0.25','2027-01-07 20:02:04.519223',NULL,'informative');
INSERT INTO "asks" VALUES(4,1,1,1,'answered','work','0.25','2027-01-07 20:02:05.254600',NULL,'leader');
INSERT INTO "asks" VALUES(4,1,2,2,'answered','work','0.25','2027-01-07 20:02:05.254600',NULL,'leader');
INSERT INTO "asks" VALUES(4,1,3,3,'answered','work','0.25','2027-01-07 20:02:05.254600',NULL,'leader');
INSERT INTO "asks" VALUES(4,2,1,1,'answered','work','0.25','2027-01-07 20:02:05.339036',NULL,'leader');
INSERT INTO "asks" VALUES(4,2,2,2,'answered','work','0.25','2027-01-07 20:02:05.339036',NULL,'leader');
INSERT INTO "asks" VALUES(4,2,3,3,'answered','work','0.25','2027-01-07 20:02:05.339036',NULL,'leader');
INSERT INTO "asks" VALUES(4,3,1,1,'open','work','0.25','2027-01-07 20:02:05.456729',NULL,'leader');
INSERT INTO "asks" VALUES(4,3,2,2,'open','work','0.25','2027-01-07 20:02:05.456729',NULL,'leader');
INSERT INTO "asks" VALUES(4,3,3,3,'open','work','0.25','2027-01-07 20:02:05.456729',NULL,'leader');
CREATE TABLE audit_counts (
	project_id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	rate DOUBLE NOT NULL, 
	audits INTEGER NOT NULL, 
	CONSTRAINT audit_counts_key PRIMARY KEY (project_id, state, answer, rate)
);
INSERT INTO "audit_counts" VALUES(1,'pending','',0.5,0);
INSERT INTO "audit_counts" VALUES(1,'agreed','yes',0.5,3);
CREATE TABLE audits (
	project_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	answer TEXT, 
	rate DOUBLE NOT NULL, 
	size INTEGER NOT NULL, 
	panel JSON NOT NULL, 
	CONSTRAINT audits_key PRIMARY KEY (project_id, item_id, id), 
	CONSTRAINT audits_items_link FOREIGN KEY(project_id, item_id) REFERENCES items (project_id, id)
);
INSERT INTO "audits" VALUES(1,2,1,'agreed','yes',0.5,6,'[4,6,2,3,1,5]');
INSERT INTO "audits" VALUES(1,3,1,'agreed','yes',0.5,6,'[6,5,4,3,2,1]');
INSERT INTO "audits" VALUES(1,4,1,'agreed','yes',0.5,6,'[1,2,3,5,4,6]');
CREATE TABLE candidates (
	project_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	fingerprint BIGINT NOT NULL, 
	payload TEXT NOT NULL, 
	CONSTRAINT candidates_key PRIMARY KEY (project_id, id), 
	CONSTRAINT candidates_projects_link FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "candidates" VALUES(4,1,'tea',-3474567649694658083,'{}');
INSERT INTO "candidates" VALUES(4,2,'coffee',-8318901143198765217,'{"hot":1}');
CREATE TABLE crowdsense_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT crowdsense_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "crowdsense_version" VALUES('0009');
CREATE TABLE decisions (
	project_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	answer TEXT, 
	reason TEXT NOT NULL, 
	basis JSON NOT NULL, 
	created_at DATETIME NOT NULL, confidence DOUBLE, 
	CONSTRAINT decisions_key PRIMARY KEY (project_id, item_id, id), 
	CONSTRAINT decisions_items_link FOREIGN KEY(project_id, item_id) REFERENCES items (project_id, id)
);
INSERT INTO "decisions" VALUES(1,1,1,'yes','gold','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}','2027-01-07 20:02:00.927475',NULL);
INSERT INTO "decisions" VALUES(1,2,1,'yes','settled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.0099256194276145,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[1,2]},{"labeler":3,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":5,"label":"yes","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}','2027-01-07 20:02:01.070016',NULL);
INSERT INTO "decisions" VALUES(1,3,1,'yes','confident','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5148272198001362},"votes":[{"labeler":1,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":2,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[3,"0.75",0]}','2027-01-07 20:02:01.114403',NULL);
INSERT INTO "decisions" VALUES(1,4,1,'yes','confident','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5221435791797089},"votes":[{"labeler":1,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":2,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":3,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]}],"unasked":[3,"0.75",0]}','2027-01-07 20:02:01.160023',NULL);
INSERT INTO "decisions" VALUES(1,5,1,'yes','confident','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5293882060814235},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[6,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]}],"unasked":[3,"0.75",0]}','2027-01-07 20:02:01.210489',NULL);
INSERT INTO "decisions" VALUES(1,2,2,'no','override','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.031875768270478,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[5,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[4,5]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[3,4]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[1,2]}],"unasked":[1,"0.25",0],"note":"Checked again"}','2027-01-07 20:02:01.355710',NULL);
INSERT INTO "decisions" VALUES(1,8,1,NULL,'cancelled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}','2027-01-07 20:02:02.749833',NULL);
INSERT INTO "decisions" VALUES(2,1,1,'yes','confident','{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[1,1],"after":[2,2]}],"unasked":[2,"0.50",0]}','2027-01-07 20:02:04.144695',1.0);
INSERT INTO "decisions" VALUES(2,2,1,'yes','confident','{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":3,"label":"yes","weight":2.4633973579109347,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[2,2],"after":[3,3]}],"unasked":[2,"0.50",0]}','2027-01-07 20:02:04.172407',1.0);
INSERT INTO "decisions" VALUES(2,3,1,'yes','confident','{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[3,3],"after":[4,4]}],"unasked":[2,"0.50",0]}','2027-01-07 20:02:04.214464',1.0);
INSERT INTO "decisions" VALUES(3,1,1,'1.65','settled','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"2.2","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"1.1","weight":1.0,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}','2027-01-07 20:02:04.410402',1.0);
INSERT INTO "decisions" VALUES(3,2,1,'21.1','settled','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":1,"label":"20","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"22.2","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}','2027-01-07 20:02:04.428184',1.0);
INSERT INTO "decisions" VALUES(3,3,1,'41.65','settled','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"42.2","weight":1.0,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"41.1","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}','2027-01-07 20:02:04.463114',1.0);
INSERT INTO "decisions" VALUES(3,2,2,'21.5','gold','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[],"note":"Measured"}','2027-01-07 20:02:04.499076',NULL);
INSERT INTO "decisions" VALUES(4,1,1,'left','settled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5},"votes":[{"labeler":1,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[0,"0.00",0]}','2027-01-07 20:02:05.305995',NULL);
INSERT INTO "decisions" VALUES(4,2,1,'left','settled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5074626865671643},"votes":[{"labeler":1,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[0,"0.00",0]}','2027-01-07 20:02:05.423015',NULL);
CREATE TABLE deletions (
	id INTEGER NOT NULL, 
	CONSTRAINT deletions_key PRIMARY KEY (id)
);
INSERT INTO "deletions" VALUES(5);
CREATE TABLE deliveries (
	project_id INTEGER NOT NULL, 
	webhook_id INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	message_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	due_at DATETIME, 
	failures INTEGER NOT NULL, 
	failing_since DATETIME, 
	attempts JSON NOT NULL, 
	CONSTRAINT deliveries_key PRIMARY KEY (project_id, webhook_id, id), 
	CONSTRAINT deliveries_webhooks_link FOREIGN KEY(project_id, webhook_id) REFERENCES webhooks (project_id, id)
);
INSERT INTO "deliveries" VALUES(1,1,40,'msg_d3812cfd57d64446e2c443cbe74f0f8a','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:02:01.347316Z","status":204,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,46,'msg_4b7d8fa47d7f5db2c974d2513c964a02','pending','2027-01-07 20:02:03.836939',2,'2027-01-07 20:02:01.347810','[{"at":"2027-01-07T20:02:01.347810Z","status":500,"error":null},{"at":"2027-01-07T20:02:02.323372Z","status":500,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,55,'msg_577f8f71311f2ed122b9d927b6ab6ce9','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:02:01.348049Z","status":204,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,63,'msg_39fb3762fc0b34b08f7f436caf9274d5','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:02:01.348204Z","status":204,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,70,'msg_7cd04bcd127b93489ecaff6e76d25705','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:02:01.833085Z","status":204,"error":null}]');
CREATE TABLE events (
	project_id INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	item_id INTEGER, 
	labeler_id INTEGER, 
	created_at DATETIME NOT NULL, data JSON, 
	CONSTRAINT events_key PRIMARY KEY (project_id, id)
);
INSERT INTO "events" VALUES(1,1,'project.created',NULL,NULL,'2027-01-07 20:02:00.402491',NULL);
INSERT INTO "events" VALUES(1,2,'labeler.added',NULL,1,'2027-01-07 20:02:00.426103',NULL);
INSERT INTO "events" VALUES(1,3,'labeler.added',NULL,2,'2027-01-07 20:02:00.438744',NULL);
INSERT INTO "events" VALUES(1,4,'labeler.added',NULL,3,'2027-01-07 20:02:00.451176',NULL);
INSERT INTO "events" VALUES(1,5,'labeler.added',NULL,4,'2027-01-07 20:02:00.456826',NULL);
INSERT INTO "events" VALUES(1,6,'labeler.added',NULL,5,'2027-01-07 20:02:00.462898',NULL);
INSERT INTO "events" VALUES(1,7,'labeler.added',NULL,6,'2027-01-07 20:02:00.472637',NULL);
INSERT INTO "events" VALUES(1,8,'votes.imported',NULL,NULL,'2027-01-07 20:02:00.916630',NULL);
INSERT INTO "events" VALUES(1,9,'items.posted',1,NULL,'2027-01-07 20:02:00.927475','{"count":1}');
INSERT INTO "events" VALUES(1,10,'gold.changed',NULL,NULL,'2027-01-07 20:02:00.927475',NULL);
INSERT INTO "events" VALUES(1,11,'items.posted',5,NULL,'2027-01-07 20:02:00.938764','{"count":4}');
INSERT INTO "events" VALUES(1,12,'item.open',2,NULL,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,13,'ask.made',2,1,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,14,'ask.made',2,2,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,15,'ask.made',2,4,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,16,'item.open',3,NULL,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,17,'ask.made',3,1,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,18,'ask.made',3,2,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,19,'ask.made',3,5,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,20,'item.open',4,NULL,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,21,'ask.made',4,1,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,22,'ask.made',4,2,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,23,'ask.made',4,3,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,24,'item.open',5,NULL,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,25,'ask.made',5,1,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,26,'ask.made',5,2,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,27,'ask.made',5,3,'2027-01-07 20:02:00.938764',NULL);
INSERT INTO "events" VALUES(1,28,'vote.cast',2,1,'2027-01-07 20:02:00.986578','{"label":"yes"}');
INSERT INTO "events" VALUES(1,29,'ask.made',1,1,'2027-01-07 20:02:00.986578',NULL);
INSERT INTO "events" VALUES(1,30,'vote.cast',2,2,'2027-01-07 20:02:01.025200','{"label":"yes"}');
INSERT INTO "events" VALUES(1,31,'ask.made',1,2,'2027-01-07 20:02:01.025200',NULL);
INSERT INTO "events" VALUES(1,32,'vote.cast',2,4,'2027-01-07 20:02:01.044135','{"label":"no"}');
INSERT INTO "events" VALUES(1,33,'ask.made',1,4,'2027-01-07 20:02:01.044135',NULL);
INSERT INTO "events" VALUES(1,34,'ask.made',2,3,'2027-01-07 20:02:01.044135',NULL);
INSERT INTO "events" VALUES(1,35,'vote.cast',2,3,'2027-01-07 20:02:01.058470','{"label":"yes"}');
INSERT INTO "events" VALUES(1,36,'ask.made',1,3,'2027-01-07 20:02:01.058470',NULL);
INSERT INTO "events" VALUES(1,37,'ask.made',2,5,'2027-01-07 20:02:01.058470',NULL);
INSERT INTO "events" VALUES(1,38,'vote.cast',2,5,'2027-01-07 20:02:01.070016','{"label":"yes"}');
INSERT INTO "events" VALUES(1,39,'ask.made',1,5,'2027-01-07 20:02:01.070016',NULL);
INSERT INTO "events" VALUES(1,40,'item.decided',2,NULL,'2027-01-07 20:02:01.070016','{"label":"yes","reason":"settled","confidence":null,"votes":5}');
INSERT INTO "events" VALUES(1,41,'audit.started',2,NULL,'2027-01-07 20:02:01.070016',NULL);
INSERT INTO "events" VALUES(1,42,'audit.agreed',2,NULL,'2027-01-07 20:02:01.070016',NULL);
INSERT INTO "events" VALUES(1,43,'vote.cast',3,1,'2027-01-07 20:02:01.094441','{"label":"yes"}');
INSERT INTO "events" VALUES(1,44,'vote.cast',3,2,'2027-01-07 20:02:01.103152','{"label":"yes"}');
INSERT INTO "events" VALUES(1,45,'vote.cast',3,5,'2027-01-07 20:02:01.114403','{"label":"yes"}');
INSERT INTO "events" VALUES(1,46,'item.decided',3,NULL,'2027-01-07 20:02:01.114403','{"label":"yes","reason":"confident","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(1,47,'audit.started',3,NULL,'2027-01-07 20:02:01.114403',NULL);
INSERT INTO "events" VALUES(1,48,'ask.made',3,6,'2027-01-07 20:02:01.114403',NULL);
INSERT INTO "events" VALUES(1,49,'vote.cast',3,6,'2027-01-07 20:02:01.128493','{"label":"yes"}');
INSERT INTO "events" VALUES(1,50,'ask.made',1,6,'2027-01-07 20:02:01.128493',NULL);
INSERT INTO "events" VALUES(1,51,'audit.agreed',3,NULL,'2027-01-07 20:02:01.128493',NULL);
INSERT INTO "events" VALUES(1,52,'vote.cast',4,1,'2027-01-07 20:02:01.140630','{"label":"yes"}');
INSERT INTO "events" VALUES(1,53,'vote.cast',4,2,'2027-01-07 20:02:01.151684','{"label":"yes"}');
INSERT INTO "events" VALUES(1,54,'vote.cast',4,3,'2027-01-07 20:02:01.160023','{"label":"yes"}');
INSERT INTO "events" VALUES(1,55,'item.decided',4,NULL,'2027-01-07 20:02:01.160023','{"label":"yes","reason":"confident","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(1,56,'audit.started',4,NULL,'2027-01-07 20:02:01.160023',NULL);
INSERT INTO "events" VALUES(1,57,'ask.made',4,5,'2027-01-07 20:02:01.160023',NULL);
INSERT INTO "events" VALUES(1,58,'vote.cast',4,5,'2027-01-07 20:02:01.172626','{"label":"yes"}');
INSERT INTO "events" VALUES(1,59,'audit.agreed',4,NULL,'2027-01-07 20:02:01.172626',NULL);
INSERT INTO "events" VALUES(1,60,'vote.cast',5,1,'2027-01-07 20:02:01.187102','{"label":"yes"}');
INSERT INTO "events" VALUES(1,61,'vote.cast',5,2,'2027-01-07 20:02:01.198754','{"label":"yes"}');
INSERT INTO "events" VALUES(1,62,'vote.cast',5,3,'2027-01-07 20:02:01.210489','{"label":"yes"}');
INSERT INTO "events" VALUES(1,63,'item.decided',5,NULL,'2027-01-07 20:02:01.210489','{"label":"yes","reason":"confident","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(1,64,'vote.cast',1,1,'2027-01-07 20:02:01.238842','{"label":"yes"}');
INSERT INTO "events" VALUES(1,65,'vote.cast',1,2,'2027-01-07 20:02:01.259067','{"label":"yes"}');
INSERT INTO "events" VALUES(1,66,'vote.cast',1,4,'2027-01-07 20:02:01.274472','{"label":"no"}');
INSERT INTO "events" VALUES(1,67,'vote.cast',1,3,'2027-01-07 20:02:01.283782','{"label":"yes"}');
INSERT INTO "events" VALUES(1,68,'vote.cast',1,5,'2027-01-07 20:02:01.303125','{"label":"yes"}');
INSERT INTO "events" VALUES(1,69,'vote.cast',1,6,'2027-01-07 20:02:01.310400','{"label":"yes"}');
INSERT INTO "events" VALUES(1,70,'item.decided',2,NULL,'2027-01-07 20:02:01.355710','{"label":"no","reason":"override","confidence":null,"votes":5}');
INSERT INTO "events" VALUES(1,71,'item.reopened',4,NULL,'2027-01-07 20:02:01.375581',NULL);
INSERT INTO "events" VALUES(1,72,'item.queued',4,NULL,'2027-01-07 20:02:01.375581',NULL);
INSERT INTO "events" VALUES(1,73,'vote.discarded',4,1,'2027-01-07 20:02:01.375581','{"label":"yes"}');
INSERT INTO "events" VALUES(1,74,'vote.discarded',4,2,'2027-01-07 20:02:01.375581','{"label":"yes"}');
INSERT INTO "events" VALUES(1,75,'vote.discarded',4,3,'2027-01-07 20:02:01.375581','{"label":"yes"}');
INSERT INTO "events" VALUES(1,76,'vote.discarded',4,5,'2027-01-07 20:02:01.375581','{"label":"yes"}');
INSERT INTO "events" VALUES(1,77,'item.open',4,NULL,'2027-01-07 20:02:01.375581',NULL);
INSERT INTO "events" VALUES(1,78,'ask.made',4,1,'2027-01-07 20:02:01.375581',NULL);
INSERT INTO "events" VALUES(1,79,'ask.made',4,4,'2027-01-07 20:02:01.375581',NULL);
INSERT INTO "events" VALUES(1,80,'ask.made',4,3,'2027-01-07 20:02:01.375581',NULL);
INSERT INTO "events" VALUES(1,81,'labeler.banned',NULL,5,'2027-01-07 20:02:01.399293',NULL);
INSERT INTO "events" VALUES(1,82,'vote.voided',1,5,'2027-01-07 20:02:01.410886','{"label":"yes"}');
INSERT INTO "events" VALUES(1,83,'vote.voided',2,5,'2027-01-07 20:02:01.410886','{"label":"yes"}');
INSERT INTO "events" VALUES(1,84,'vote.voided',3,5,'2027-01-07 20:02:01.410886','{"label":"yes"}');
INSERT INTO "events" VALUES(1,85,'votes.voided',NULL,5,'2027-01-07 20:02:01.410886','{"voided":3,"reopened":0}');
INSERT INTO "events" VALUES(1,86,'items.posted',6,NULL,'2027-01-07 20:02:01.427389','{"count":1}');
INSERT INTO "events" VALUES(1,87,'item.open',6,NULL,'2027-01-07 20:02:01.427389',NULL);
INSERT INTO "events" VALUES(1,88,'ask.made',6,1,'2027-01-07 20:02:01.427389',NULL);
INSERT INTO "events" VALUES(1,89,'ask.made',6,2,'2027-01-07 20:02:01.427389',NULL);
INSERT INTO "events" VALUES(1,90,'ask.made',6,3,'2027-01-07 20:02:01.427389',NULL);
INSERT INTO "events" VALUES(1,91,'ask.skipped',6,1,'2027-01-07 20:02:01.455905','{"reason":"Unreadable\t\\"}');
INSERT INTO "events" VALUES(1,92,'ask.made',6,6,'2027-01-07 20:02:01.455905',NULL);
INSERT INTO "events" VALUES(1,93,'labeler.changed',NULL,6,'2027-01-07 20:02:01.466615',NULL);
INSERT INTO "events" VALUES(1,94,'ask.withdrawn',6,6,'2027-01-07 20:02:01.466615',NULL);
INSERT INTO "events" VALUES(1,95,'labeler.changed',NULL,6,'2027-01-07 20:02:01.616932',NULL);
INSERT INTO "events" VALUES(1,96,'item.changed',6,NULL,'2027-01-07 20:02:01.660249',NULL);
INSERT INTO "events" VALUES(1,97,'labeler.changed',NULL,6,'2027-01-07 20:02:01.660249',NULL);
INSERT INTO "events" VALUES(1,98,'labeler.erased',NULL,6,'2027-01-07 20:02:02.619964',NULL);
INSERT INTO "events" VALUES(1,99,'vote.cast',4,1,'2027-01-07 20:02:02.715431','{"label":"no"}');
INSERT INTO "events" VALUES(1,100,'vote.undone',4,1,'2027-01-07 20:02:02.722952','{"label":"no"}');
INSERT INTO "events" VALUES(1,101,'items.posted',7,NULL,'2027-01-07 20:02:02.731611','{"count":1}');
INSERT INTO "events" VALUES(1,102,'items.posted',8,NULL,'2027-01-07 20:02:02.741999','{"count":1}');
INSERT INTO "events" VALUES(1,103,'item.open',8,NULL,'2027-01-07 20:02:02.741999',NULL);
INSERT INTO "events" VALUES(1,104,'ask.made',8,1,'2027-01-07 20:02:02.741999',NULL);
INSERT INTO "events" VALUES(1,105,'ask.made',8,4,'2027-01-07 20:02:02.741999',NULL);
INSERT INTO "events" VALUES(1,106,'ask.made',8,3,'2027-01-07 20:02:02.741999',NULL);
INSERT INTO "events" VALUES(1,107,'ask.withdrawn',8,1,'2027-01-07 20:02:02.749833',NULL);
INSERT INTO "events" VALUES(1,108,'ask.withdrawn',8,4,'2027-01-07 20:02:02.749833',NULL);
INSERT INTO "events" VALUES(1,109,'ask.withdrawn',8,3,'2027-01-07 20:02:02.749833',NULL);
INSERT INTO "events" VALUES(1,110,'item.cancelled',8,NULL,'2027-01-07 20:02:02.749833','{"label":null,"reason":"cancelled","confidence":null,"votes":0}');
INSERT INTO "events" VALUES(2,1,'project.created',NULL,NULL,'2027-01-07 20:02:02.819120',NULL);
INSERT INTO "events" VALUES(2,2,'labeler.added',NULL,1,'2027-01-07 20:02:02.963487',NULL);
INSERT INTO "events" VALUES(2,3,'labeler.added',NULL,2,'2027-01-07 20:02:02.991662',NULL);
INSERT INTO "events" VALUES(2,4,'model.fitted',NULL,NULL,'2027-01-07 20:02:03.009921',NULL);
INSERT INTO "events" VALUES(2,5,'labeler.added',NULL,3,'2027-01-07 20:02:03.029052',NULL);
INSERT INTO "events" VALUES(2,6,'labeler.added',NULL,4,'2027-01-07 20:02:03.040357',NULL);
INSERT INTO "events" VALUES(2,7,'votes.imported',NULL,NULL,'2027-01-07 20:02:03.996197',NULL);
INSERT INTO "events" VALUES(2,8,'model.fitted',NULL,NULL,'2027-01-07 20:02:04.079218',NULL);
INSERT INTO "events" VALUES(2,9,'items.posted',3,NULL,'2027-01-07 20:02:04.097633','{"count":3}');
INSERT INTO "events" VALUES(2,10,'item.open',1,NULL,'2027-01-07 20:02:04.097633',NULL);
INSERT INTO "events" VALUES(2,11,'ask.made',1,4,'2027-01-07 20:02:04.097633',NULL);
INSERT INTO "events" VALUES(2,12,'item.open',2,NULL,'2027-01-07 20:02:04.097633',NULL);
INSERT INTO "events" VALUES(2,13,'ask.made',2,3,'2027-01-07 20:02:04.097633',NULL);
INSERT INTO "events" VALUES(2,14,'item.open',3,NULL,'2027-01-07 20:02:04.097633',NULL);
INSERT INTO "events" VALUES(2,15,'ask.made',3,4,'2027-01-07 20:02:04.097633',NULL);
INSERT INTO "events" VALUES(2,16,'vote.cast',1,4,'2027-01-07 20:02:04.127227','{"label":"yes"}');
INSERT INTO "events" VALUES(2,17,'ask.made',1,2,'2027-01-07 20:02:04.127227',NULL);
INSERT INTO "events" VALUES(2,18,'vote.cast',1,2,'2027-01-07 20:02:04.144695','{"label":"yes"}');
INSERT INTO "events" VALUES(2,19,'item.decided',1,NULL,'2027-01-07 20:02:04.144695','{"label":"yes","reason":"confident","confidence":1.0,"votes":2}');
INSERT INTO "events" VALUES(2,20,'vote.cast',2,3,'2027-01-07 20:02:04.158446','{"label":"yes"}');
INSERT INTO "events" VALUES(2,21,'ask.made',2,2,'2027-01-07 20:02:04.158446',NULL);
INSERT INTO "events" VALUES(2,22,'vote.cast',2,2,'2027-01-07 20:02:04.172407','{"label":"yes"}');
INSERT INTO "events" VALUES(2,23,'item.decided',2,NULL,'2027-01-07 20:02:04.172407','{"label":"yes","reason":"confident","confidence":1.0,"votes":2}');
INSERT INTO "events" VALUES(2,24,'vote.cast',3,4,'2027-01-07 20:02:04.186942','{"label":"yes"}');
INSERT INTO "events" VALUES(2,25,'ask.made',3,2,'2027-01-07 20:02:04.186942',NULL);
INSERT INTO "events" VALUES(2,26,'vote.cast',3,2,'2027-01-07 20:02:04.214464','{"label":"yes"}');
INSERT INTO "events" VALUES(2,27,'item.decided',3,NULL,'2027-01-07 20:02:04.214464','{"label":"yes","reason":"confident","confidence":1.0,"votes":2}');
INSERT INTO "events" VALUES(2,28,'model.fitted',NULL,NULL,'2027-01-07 20:02:04.246969',NULL);
INSERT INTO "events" VALUES(2,29,'items.posted',4,NULL,'2027-01-07 20:02:04.257234','{"count":1}');
INSERT INTO "events" VALUES(2,30,'item.open',4,NULL,'2027-01-07 20:02:04.257234',NULL);
INSERT INTO "events" VALUES(2,31,'ask.made',4,3,'2027-01-07 20:02:04.257234',NULL);
INSERT INTO "events" VALUES(3,1,'project.created',NULL,NULL,'2027-01-07 20:02:04.271960',NULL);
INSERT INTO "events" VALUES(3,2,'labeler.added',NULL,1,'2027-01-07 20:02:04.336557',NULL);
INSERT INTO "events" VALUES(3,3,'labeler.added',NULL,2,'2027-01-07 20:02:04.356409',NULL);
INSERT INTO "events" VALUES(3,4,'model.fitted',NULL,NULL,'2027-01-07 20:02:04.356409',NULL);
INSERT INTO "events" VALUES(3,5,'labeler.added',NULL,3,'2027-01-07 20:02:04.369350',NULL);
INSERT INTO "events" VALUES(3,6,'items.posted',3,NULL,'2027-01-07 20:02:04.380176','{"count":3}');
INSERT INTO "events" VALUES(3,7,'item.open',1,NULL,'2027-01-07 20:02:04.380176',NULL);
INSERT INTO "events" VALUES(3,8,'ask.made',1,3,'2027-01-07 20:02:04.380176',NULL);
INSERT INTO "events" VALUES(3,9,'item.open',2,NULL,'2027-01-07 20:02:04.380176',NULL);
INSERT INTO "events" VALUES(3,10,'ask.made',2,1,'2027-01-07 20:02:04.380176',NULL);
INSERT INTO "events" VALUES(3,11,'item.open',3,NULL,'2027-01-07 20:02:04.380176',NULL);
INSERT INTO "events" VALUES(3,12,'ask.made',3,3,'2027-01-07 20:02:04.380176',NULL);
INSERT INTO "events" VALUES(3,13,'vote.cast',1,3,'2027-01-07 20:02:04.402724','{"label":2.2}');
INSERT INTO "events" VALUES(3,14,'ask.made',1,2,'2027-01-07 20:02:04.402724',NULL);
INSERT INTO "events" VALUES(3,15,'vote.cast',1,2,'2027-01-07 20:02:04.410402','{"label":1.1}');
INSERT INTO "events" VALUES(3,16,'item.decided',1,NULL,'2027-01-07 20:02:04.410402','{"label":1.65,"reason":"settled","confidence":1,"votes":2}');
INSERT INTO "events" VALUES(3,17,'vote.cast',2,1,'2027-01-07 20:02:04.420228','{"label":20}');
INSERT INTO "events" VALUES(3,18,'ask.made',2,3,'2027-01-07 20:02:04.420228',NULL);
INSERT INTO "events" VALUES(3,19,'vote.cast',2,3,'2027-01-07 20:02:04.428184','{"label":22.2}');
INSERT INTO "events" VALUES(3,20,'item.decided',2,NULL,'2027-01-07 20:02:04.428184','{"label":21.1,"reason":"settled","confidence":1,"votes":2}');
INSERT INTO "events" VALUES(3,21,'vote.cast',3,3,'2027-01-07 20:02:04.443651','{"label":42.2}');
INSERT INTO "events" VALUES(3,22,'ask.made',3,2,'2027-01-07 20:02:04.443651',NULL);
INSERT INTO "events" VALUES(3,23,'vote.cast',3,2,'2027-01-07 20:02:04.463114','{"label":41.1}');
INSERT INTO "events" VALUES(3,24,'item.decided',3,NULL,'2027-01-07 20:02:04.463114','{"label":41.65,"reason":"settled","confidence":1,"votes":2}');
INSERT INTO "events" VALUES(3,25,'item.decided',2,NULL,'2027-01-07 20:02:04.499076','{"label":21.5,"reason":"gold","confidence":null,"votes":0}');
INSERT INTO "events" VALUES(3,26,'gold.changed',NULL,NULL,'2027-01-07 20:02:04.499076',NULL);
INSERT INTO "events" VALUES(3,27,'items.posted',4,NULL,'2027-01-07 20:02:04.519223','{"count":1}');
INSERT INTO "events" VALUES(3,28,'item.open',4,NULL,'2027-01-07 20:02:04.519223',NULL);
INSERT INTO "events" VALUES(3,29,'ask.made',4,1,'2027-01-07 20:02:04.519223',NULL);
INSERT INTO "events" VALUES(3,30,'model.fitted',NULL,NULL,'2027-01-07 20:02:04.538678',NULL);
INSERT INTO "events" VALUES(4,1,'project.created',NULL,NULL,'2027-01-07 20:02:04.547306',NULL);
INSERT INTO "events" VALUES(4,2,'labeler.added',NULL,1,'2027-01-07 20:02:04.564860',NULL);
INSERT INTO "events" VALUES(4,3,'labeler.added',NULL,2,'2027-01-07 20:02:04.583162',NULL);
INSERT INTO "events" VALUES(4,4,'labeler.added',NULL,3,'2027-01-07 20:02:04.604693',NULL);
INSERT INTO "events" VALUES(4,5,'candidates.changed',NULL,NULL,'2027-01-07 20:02:04.617023','{"added":2,"comparisons":2}');
INSERT INTO "events" VALUES(4,6,'items.posted',1,NULL,'2027-01-07 20:02:05.254600','{"count":1}');
INSERT INTO "events" VALUES(4,7,'item.open',1,NULL,'2027-01-07 20:02:05.254600',NULL);
INSERT INTO "events" VALUES(4,8,'ask.made',1,1,'2027-01-07 20:02:05.254600',NULL);
INSERT INTO "events" VALUES(4,9,'ask.made',1,2,'2027-01-07 20:02:05.254600',NULL);
INSERT INTO "events" VALUES(4,10,'ask.made',1,3,'2027-01-07 20:02:05.254600',NULL);
INSERT INTO "events" VALUES(4,11,'vote.cast',1,1,'2027-01-07 20:02:05.291054','{"label":"left"}');
INSERT INTO "events" VALUES(4,12,'vote.cast',1,2,'2027-01-07 20:02:05.298887','{"label":"left"}');
INSERT INTO "events" VALUES(4,13,'vote.cast',1,3,'2027-01-07 20:02:05.305995','{"label":"left"}');
INSERT INTO "events" VALUES(4,14,'item.decided',1,NULL,'2027-01-07 20:02:05.305995','{"label":"left","reason":"settled","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(4,15,'items.posted',2,NULL,'2027-01-07 20:02:05.339036','{"count":1}');
INSERT INTO "events" VALUES(4,16,'item.open',2,NULL,'2027-01-07 20:02:05.339036',NULL);
INSERT INTO "events" VALUES(4,17,'ask.made',2,1,'2027-01-07 20:02:05.339036',NULL);
INSERT INTO "events" VALUES(4,18,'ask.made',2,2,'2027-01-07 20:02:05.339036',NULL);
INSERT INTO "events" VALUES(4,19,'ask.made',2,3,'2027-01-07 20:02:05.339036',NULL);
INSERT INTO "events" VALUES(4,20,'vote.cast',2,1,'2027-01-07 20:02:05.395876','{"label":"left"}');
INSERT INTO "events" VALUES(4,21,'vote.cast',2,2,'2027-01-07 20:02:05.415197','{"label":"left"}');
INSERT INTO "events" VALUES(4,22,'vote.cast',2,3,'2027-01-07 20:02:05.423015','{"label":"left"}');
INSERT INTO "events" VALUES(4,23,'item.decided',2,NULL,'2027-01-07 20:02:05.423015','{"label":"left","reason":"settled","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(4,24,'items.posted',3,NULL,'2027-01-07 20:02:05.456729','{"count":1}');
INSERT INTO "events" VALUES(4,25,'item.open',3,NULL,'2027-01-07 20:02:05.456729',NULL);
INSERT INTO "events" VALUES(4,26,'ask.made',3,1,'2027-01-07 20:02:05.456729',NULL);
INSERT INTO "events" VALUES(4,27,'ask.made',3,2,'2027-01-07 20:02:05.456729',NULL);
INSERT INTO "events" VALUES(4,28,'ask.made',3,3,'2027-01-07 20:02:05.456729',NULL);
INSERT INTO "events" VALUES(1,111,'invitation.created',NULL,NULL,'2027-01-07 20:02:05.474475','{"invitation":1}');
INSERT INTO "events" VALUES(1,112,'labeler.added',NULL,7,'2027-01-07 20:02:05.514483',NULL);
INSERT INTO "events" VALUES(1,113,'project.changed',NULL,NULL,'2027-01-07 20:02:06.871064','{"changed":["paused"]}');
INSERT INTO "events" VALUES(2,32,'project.changed',NULL,NULL,'2027-01-07 20:02:06.891620','{"changed":["paused"]}');
INSERT INTO "events" VALUES(3,31,'project.changed',NULL,NULL,'2027-01-07 20:02:06.910951','{"changed":["paused"]}');
INSERT INTO "events" VALUES(4,29,'project.changed',NULL,NULL,'2027-01-07 20:02:06.930553','{"changed":["paused"]}');
CREATE TABLE gold_counts (
	project_id INTEGER NOT NULL, 
	labeler_id INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	votes INTEGER NOT NULL, 
	hits INTEGER NOT NULL, 
	CONSTRAINT gold_counts_key PRIMARY KEY (project_id, labeler_id, answer)
);
INSERT INTO "gold_counts" VALUES(1,1,'yes',1,1);
INSERT INTO "gold_counts" VALUES(1,2,'yes',1,1);
INSERT INTO "gold_counts" VALUES(1,4,'yes',1,0);
INSERT INTO "gold_counts" VALUES(1,3,'yes',1,1);
INSERT INTO "gold_counts" VALUES(1,5,'yes',0,0);
INSERT INTO "gold_counts" VALUES(1,6,'yes',1,1);
INSERT INTO "gold_counts" VALUES(3,1,'any',1,1);
INSERT INTO "gold_counts" VALUES(3,3,'any',1,1);
CREATE TABLE invitations (
	project_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	digest BLOB NOT NULL, 
	note TEXT, 
	price TEXT, 
	max_uses INTEGER NOT NULL, 
	uses INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT invitations_key PRIMARY KEY (project_id, id), 
	CONSTRAINT invitations_projects_link FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "invitations" VALUES(1,1,X'C4028B6BF7A8B69D08F47B4C180B90DE323F22A5487754AE8C8D220BCCAE9DC0','Spring intake',NULL,5,1,'2027-01-07 20:02:05.474475','2999-01-02 03:04:05.000678',NULL);
CREATE TABLE items (
	project_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	status TEXT NOT NULL, 
	waits_for TEXT, 
	created_at DATETIME NOT NULL, 
	fingerprint BIGINT NOT NULL, 
	payload_bytes INTEGER NOT NULL, 
	crowd JSON, 
	payload TEXT NOT NULL, priority INTEGER DEFAULT '0' NOT NULL, deadline DATETIME, rank BIGINT DEFAULT '0' NOT NULL, owed INTEGER DEFAULT '0' NOT NULL, stalled_at DATETIME, gold TEXT, in_use BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT items_key PRIMARY KEY (project_id, id), 
	CONSTRAINT items_name_project_id_unique UNIQUE (name, project_id)
);
INSERT INTO "items" VALUES(1,1,'known','decided',NULL,'2027-01-07 20:02:00.927475',-5476059373463009773,22,NULL,'{"text":"Win a prize"}',0,NULL,0,0,NULL,'yes',0);
INSERT INTO "items" VALUES(1,2,'i0','decided',NULL,'2027-01-07 20:02:00.938764',-6486090003787904089,7,NULL,'{"n":0}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,3,'i1','decided',NULL,'2027-01-07 20:02:00.938764',-475149789990833897,7,NULL,'{"n":1}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,4,'i2','open',NULL,'2027-01-07 20:02:00.938764',-7323344824475844644,7,NULL,'{"n":2}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,5,'i3','decided',NULL,'2027-01-07 20:02:00.938764',6455816927399719733,7,NULL,'{"n":3}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,6,'a/b é','open',NULL,'2027-01-07 20:02:01.427389',451108971152627238,101,'["a","b","c","erased-37d3aa4fc1a4a349"]','{"z":[0.1,1e-300,1.0,4611686018427387904],"a":{"é😀":"tab\t line\n nul\u0000 \\N ''q'' \"q\" 100%"}}',5,'2999-01-02 03:04:05.000678',-6014841711323,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,7,'parked','queued','latecomer','2027-01-07 20:02:02.731611',-2936859045744268918,17,'["a","latecomer"]','{"text":"parked"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,8,'cancelled','cancelled',NULL,'2027-01-07 20:02:02.741999',3637660851597176509,20,NULL,'{"text":"cancelled"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,1,'0','decided',NULL,'2027-01-07 20:02:04.097633',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,2,'1','decided',NULL,'2027-01-07 20:02:04.097633',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,3,'2','decided',NULL,'2027-01-07 20:02:04.097633',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,4,'open','open',NULL,'2027-01-07 20:02:04.257234',-5655472133137922718,15,NULL,'{"text":"open"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(3,1,'0','decided',NULL,'2027-01-07 20:02:04.380176',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(3,2,'1','decided',NULL,'2027-01-07 20:02:04.380176',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,'21.5',0);
INSERT INTO "items" VALUES(3,3,'2','decided',NULL,'2027-01-07 20:02:04.380176',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(3,4,'open','open',NULL,'2027-01-07 20:02:04.519223',-5655472133137922718,15,NULL,'{"text":"open"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(4,1,'pair-1','decided',NULL,'2027-01-07 20:02:05.254600',-369762514311229642,46,NULL,'{"left":{"id":"coffee","hot":1},"right":"tea"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(4,2,'pair-2','decided',NULL,'2027-01-07 20:02:05.339036',-8652915983550686356,46,NULL,'{"left":"tea","right":{"id":"coffee","hot":1}}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(4,3,'open','open',NULL,'2027-01-07 20:02:05.456729',1230475427525588893,30,NULL,'{"left":"tea","right":"water"}',0,NULL,0,0,NULL,NULL,0);
CREATE TABLE labelers (
	project_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	a INTEGER NOT NULL, 
	c INTEGER NOT NULL, 
	active BOOLEAN NOT NULL, 
	price TEXT, max_open_asks INTEGER, away BOOLEAN DEFAULT 0 NOT NULL, worked_at DATETIME, last_voted INTEGER, ban JSON, silent_since DATETIME, silent_seconds DOUBLE DEFAULT '0' NOT NULL, votes BIGINT DEFAULT '0' NOT NULL, voted_at DATETIME, pace DOUBLE, gold_votes INTEGER DEFAULT '0' NOT NULL, gold_right INTEGER DEFAULT '0' NOT NULL, gold_forgiven INTEGER DEFAULT '0' NOT NULL, paused BOOLEAN DEFAULT 0 NOT NULL, gold_drawn BIGINT DEFAULT '0' NOT NULL, gold_released JSON, erasure JSON, 
	CONSTRAINT labelers_key PRIMARY KEY (project_id, id), 
	CONSTRAINT labelers_projects_link FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT labelers_name_project_id_unique UNIQUE (name, project_id)
);
INSERT INTO "labelers" VALUES(1,1,'a',4,5,1,'0.25',NULL,0,'2027-01-07 20:02:02.722952',4,NULL,'2027-01-07 20:02:02.722952',0.0,5,'2027-01-07 20:02:02.715431',0.27332133333333331,1,1,0,0,6,NULL,NULL);
INSERT INTO "labelers" VALUES(1,2,'b',3,4,1,'0.25',NULL,0,'2027-01-07 20:02:01.259067',1,NULL,NULL,0.0,5,'2027-01-07 20:02:01.259067',0.0640606,1,1,0,0,5,NULL,NULL);
INSERT INTO "labelers" VALUES(1,3,'c',2,3,1,'0.25',NULL,0,'2027-01-07 20:02:01.283782',1,NULL,'2027-01-07 20:02:01.375581',0.0,4,'2027-01-07 20:02:01.283782',0.05991175,1,1,0,0,4,NULL,NULL);
INSERT INTO "labelers" VALUES(1,4,'d',2,2,1,'0.25',NULL,0,'2027-01-07 20:02:01.274472',1,NULL,'2027-01-07 20:02:01.375581',0.0,2,'2027-01-07 20:02:01.274472',0.167854,1,0,0,0,2,NULL,NULL);
INSERT INTO "labelers" VALUES(1,5,'e',0,0,0,'0.25',NULL,0,'2027-01-07 20:02:01.303125',1,'{"reopen":"changed","reached":null,"voided":3,"reopened":0}',NULL,0.0,4,'2027-01-07 20:02:01.303125',0.049758750000000004,0,0,0,0,4,NULL,NULL);
INSERT INTO "labelers" VALUES(1,6,'erased-37d3aa4fc1a4a349',0,0,0,'0.25',NULL,0,'2027-01-07 20:02:01.310400',1,NULL,NULL,0.01071,2,'2027-01-07 20:02:01.310400',0.097998500000000016,1,1,0,0,2,NULL,NULL);
INSERT INTO "labelers" VALUES(2,1,'a',2,2,1,'0.25',NULL,0,NULL,NULL,NULL,NULL,0.0,0,NULL,NULL,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(2,2,'b',4,4,1,'0.25',NULL,0,'2027-01-07 20:02:04.214464',3,NULL,NULL,0.0,3,'2027-01-07 20:02:04.214464',0.019650333333333332,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(2,3,'c',2,2,1,'0.25',NULL,0,'2027-01-07 20:02:04.158446',2,NULL,NULL,0.0,1,'2027-01-07 20:02:04.158446',0.060813,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(2,4,'d',3,3,1,'0.25',NULL,0,'2027-01-07 20:02:04.186942',3,NULL,NULL,0.0,2,'2027-01-07 20:02:04.186942',0.0446545,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(3,1,'a',0,0,1,'0.25',NULL,0,'2027-01-07 20:02:04.420228',2,NULL,NULL,0.0,1,'2027-01-07 20:02:04.420228',0.040052,1,1,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(3,2,'b',2,2,1,'0.25',NULL,0,'2027-01-07 20:02:04.463114',3,NULL,NULL,0.0,2,'2027-01-07 20:02:04.463114',0.0135705,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(3,3,'c',2,2,1,'0.25',NULL,0,'2027-01-07 20:02:04.443651',3,NULL,NULL,0.0,3,'2027-01-07 20:02:04.443651',0.015323666666666666,1,1,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(4,1,'a',2,2,1,'0.25',NULL,0,'2027-01-07 20:02:05.395876',2,NULL,NULL,0.0,2,'2027-01-07 20:02:05.395876',0.046647,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(4,2,'b',2,2,1,'0.25',NULL,0,'2027-01-07 20:02:05.415197',2,NULL,NULL,0.0,2,'2027-01-07 20:02:05.415197',0.060224,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(4,3,'c',2,2,1,'0.25',NULL,0,'2027-01-07 20:02:05.423015',2,NULL,NULL,0.0,2,'2027-01-07 20:02:05.423015',0.067687,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(1,7,'worker-bdf70b32',0,0,1,NULL,NULL,0,NULL,NULL,NULL,NULL,0.0,0,NULL,NULL,0,0,0,0,0,NULL,NULL);
CREATE TABLE marks (
	project_id INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	ended INTEGER NOT NULL, 
	spending JSON NOT NULL, 
	audits JSON NOT NULL, 
	CONSTRAINT marks_key PRIMARY KEY (project_id, id)
);
INSERT INTO "marks" VALUES(1,1799352121070,1,'{"cast":{"votes":5,"money":"1.25","unpriced":0},"reserved":{"votes":14,"money":"3.50","unpriced":0},"work":{"votes":5,"money":"1.25","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(1,1799352121114,2,'{"cast":{"votes":8,"money":"2.00","unpriced":0},"reserved":{"votes":11,"money":"2.75","unpriced":0},"work":{"votes":8,"money":"2.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}','[[0.5,true,1]]');
INSERT INTO "marks" VALUES(1,1799352121160,3,'{"cast":{"votes":12,"money":"3.00","unpriced":0},"reserved":{"votes":9,"money":"2.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}','[[0.5,true,2]]');
INSERT INTO "marks" VALUES(1,1799352121210,4,'{"cast":{"votes":16,"money":"4.00","unpriced":0},"reserved":{"votes":6,"money":"1.50","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}','[[0.5,true,3]]');
INSERT INTO "marks" VALUES(1,1799352121356,4,'{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}','[[0.5,true,3]]');
INSERT INTO "marks" VALUES(1,1799352122750,3,'{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}','[[0.5,true,3]]');
INSERT INTO "marks" VALUES(2,1799352124145,1,'{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":4,"money":"1.00","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(2,1799352124172,2,'{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":8,"money":"2.00","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(2,1799352124214,3,'{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(3,1799352124410,1,'{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(3,1799352124428,2,'{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(3,1799352124463,3,'{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":9,"money":"2.25","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(4,1799352125306,1,'{"cast":{"votes":3,"money":"0.75","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":3,"money":"0.75","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(4,1799352125423,2,'{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}','[]');
CREATE TABLE models (
	project_id INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT models_key PRIMARY KEY (project_id), 
	CONSTRAINT models_projects_link FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "models" VALUES(2,X'504B03042D000000000000002100F8D2D014FFFFFFFFFFFFFFFF0A0014006C6162656C732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C5533272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A6E0000006F00000000000000790000006500000073000000504B03042D000000000000002100C0BF7FE2FFFFFFFFFFFFFFFF090014006974656D732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0400000000000000504B03042D000000000000002100C0BF7FE2FFFFFFFFFFFFFFFF0C001400666F756E646572732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0400000000000000504B03042D00000000000000210004213246FFFFFFFFFFFFFFFF0C001400726970656E6573732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000060806213AE3E504B03042D000000000000002100C1D8F011FFFFFFFFFFFFFFFF0900140070616972732E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000044EF18D3A90BE03F7721CE59ACE8DF3F0000000000000000504B03042D000000000000002100DA1B7D08FFFFFFFFFFFFFFFF0E0014006E6578745F70616972732E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000024310731D552DF3F6E677C679556E03F0000000000000000504B03042D0000000000000021001C342B14FFFFFFFFFFFFFFFF0B001400776569676874732E6E70790100100080040000000000008004000000000000934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A20283235362C292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AD861733B0D80733B7DA1793B4F9D843B918E733B3F5B753BB4B0803B3F60733B6C63753B8FB7793B6BA8843B1993733BF89A793B7ACD803BC453733B6B62753BEA99803B79B5843B3683733B1AA7793BF894843BF653733B175C753BFAA4803BAD67733B1580733B4AB6793BE99C843B7D8B733B7B5F753BCFB6803B8969733BDB64753B1E96803B2FB2843B8F89733BE4A5793B257D843B7D55733B7665753B39B0803B6877733B1D7A733B329D793B0396843BDC8A733B005F753BBCB9803B256A733B7B5F753B85BE793BD6AA843BB58C733BC29A793BF6CB803B2D5E733B4060753B04A8803B8DB7843BE87C733B6C97793B4E97843B545F733B8E5C753B55B5803B1C5C733BD76D753BFAB0793BECA8843B6C90733B289D793B24BC803BED65733B7462753BAA9C803BD8B4843B698C733B56A3793B1689843BD356733B9861753BC0AC803BDE73733B0083733B40A6793BC5A1843B4782733B5F5C753BE8B4803BF469733BB95B753BCDCA793B8BAB843B7889733BD29E793BED8A843BB457733B3D5C753B1F9C803B3A75733B297A733BD0AC793B539B843BCD97733BA758753B4ABB803B6F69733B9068753BBCB9793B5CA1843BB98C733BC79C793B6FD0803BCD68733BDB5E753BDF9B803BA6B6843BA789733BC8A7793B4D8F843B7A4F733B9D5F753B6BB1803BEA6F733B8E7A733BF3A4793BD2A4843B7F93733B4A15823BCA5C863B629F7C3B96397F3BBF43863B069F8A3BE0107D3B4116823B705E8A3BA9A37C3B7B867F3B2456863BFC9F7C3B14137D3BD838823BF4748A3B49077D3B2C987F3BE275863B71927C3B5D4C7F3B2257823B34988A3BC00C7D3B1512823BD688863BDFB47C3B6C687F3B7157863B9AA58A3B721F7D3BDF2A823B75858A3B5CFE7C3B8B8C7F3BF163863BFE9D7C3B9D4B7F3B063A823B81988A3B380E7D3BC606823B3A74863B3DA17C3BDA3C7F3B792A863B409F8A3B2D237D3B3A1A823B31818A3B409E7C3BB7827F3B963D863BB4A07C3B452C7D3B4B47823B018D8A3BE8F57C3B3AA07F3BBF75863BF89D7C3BA0567F3B794F823B8A9C8A3B870E7D3B9F28823B286F8A3B83B07C3BF0467F3B8259863B529D7C3B05317D3B8439823B34808A3B02FE7C3B44787F3B5C79863B00AA7C3BD2437F3B4E33823B17998A3B0B197D3B0B0C823BB281863B06A67C3B4B597F3B8D53863B73A38A3BDA297D3BCB0C823BE8778A3BA0AA7C3BA1977F3B985E863B509A7C3B62267F3B9E3D823B4D938A3BF7087D3B5D0A823B4A7C863BC09A7C3BCB687F3B333D863B13A28A3B5FFD7C3B2418823B0C728A3B68B47C3B53817F3BE05C863BEE957C3BF4217D3B6240823BD2898A3BC5FE7C3BF8A37F3BF75D863B84AB7C3BD5447F3BDC58823B97998A3B4D107D3BC818823B0189863BCFAF7C3B5E617F3B7E56863B504B03042D0000000000000021004F0606DBFFFFFFFFFFFFFFFF0C00140076617269616E63652E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AFBA02BFD078DE43F1F3202961706E33F7FD13E6B5B630440B8592F9B39710240BAB0E10A4CB10040504B03042D0000000000000021008BD3D49BFFFFFFFFFFFFFFFF0D0014006B6E6F776E2E6964732E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000080FFFFFFFF0100000000000000020000000000000003000000000000000400000000000000504B03042D0000000000000021008F454E9FFFFFFFFFFFFFFFFF100014006B6E6F776E2E7472616974732E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A487ECB8EFA9003401AF6B3925183ACBFFCFB300A6A90703FD5917528C0D179BF456063F49D16853FF0096ECB6DF303403E8D353048E2B5BFAD20870E1179903F2CFC11016F5091BF422F0035DF189E3F44A0ACBFF7D803407B070582AE23D8BFF74C9F279A118C3FBF4928A1C4EDA3BF3D3AC2F305B3A83F4DE2142C6EF303401C8BEEF250E2B5BFF10DD6F61B79903FDDA953207B5091BFF086DFB1F1189E3F2CF9802F6EF30340FBB5006E51E2B5BF510091A71C79903F32B441997B5091BFE7FF095CF3189E3F504B03042D000000000000002100375E2939FFFFFFFFFFFFFFFF0F0014006B6E6F776E2E646F7562742E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AFEF62A7831D6E53F92397DDE7640E33FAA58F090E40A0540698FFFBA6C0603405E685D65FB330140E61EDBB91F3FE23FBF8266D49729DE3F08216F79D454F93F269F16FF738EF73F60443A1EEDEAF53F28440A38D22EE23FF5362D47D609DD3FF805C25A16AAF63F1A075E385022F53F976A1CA529E2F33F42177A33333FE23F47E8F4EEB529DE3F902FCF3FE854F93F01C171B5868EF73F824C1D3DFFEAF53FA6840C16343FE23F47F57528B729DE3F949960AAE854F93F3C38C497878EF73F608703DAFFEAF53F504B03042D00000000000000210089D34430FFFFFFFFFFFFFFFF120014006B6E6F776E2E6669726D6E6573732E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D00000000000000210089D34430FFFFFFFFFFFFFFFF0E0014006B6E6F776E2E70756C6C2E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021005BF10673FFFFFFFFFFFFFFFF140014006B6E6F776E2E72656D656D62657265642E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021005BF10673FFFFFFFFFFFFFFFF0F0014006B6E6F776E2E616C61726D2E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021006604FE2CFFFFFFFFFFFFFFFF110014006B6E6F776E2E737573706563742E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D000000000000002100820E8343FFFFFFFFFFFFFFFF0C0014006C6F672E6974656D2E6E707901001000A400000000000000A400000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028392C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000010000000100000002000000020000000300000003000000504B03042D0000000000000021009765BF5DFFFFFFFFFFFFFFFF0F0014006C6F672E6C6162656C65722E6E707901001000A400000000000000A400000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028392C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A010000000300000004000000010000000200000004000000020000000300000002000000504B03042D00000000000000210076A7F9F5FFFFFFFFFFFFFFFF0C0014006C6F672E736C6F742E6E707901001000A400000000000000A400000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028392C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000010000000100000001000000010000000100000001000000504B03042D000000000000002100EAE3D8C1FFFFFFFFFFFFFFFF130014007374656572696E672E7461726765742E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ACDCCCCCCCCCCEC3F504B03042D000000000000002100317156F7FFFFFFFFFFFFFFFF160014007374656572696E672E6465636973696F6E732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000040504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E7269736B732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D000000000000002100BFDCC9EDFFFFFFFFFFFFFFFF110014007374656572696E672E626172732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A313333333333D33F504B03042D0000000000000021008BC2147FFFFFFFFFFFFFFFFF120014007374656572696E672E736C61636B2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A989999999999C93F504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF150014007374656572696E672E666F72657365656E2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E666F756E642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B01022D032D000000000000002100F8D2D01498000000980000000A00000000000000000000008001000000006C6162656C732E6E7079504B01022D032D000000000000002100C0BF7FE288000000880000000900000000000000000000008001D40000006974656D732E6E7079504B01022D032D000000000000002100C0BF7FE288000000880000000C0000000000000000000000800197010000666F756E646572732E6E7079504B01022D032D0000000000000021000421324688000000880000000C000000000000000000000080015D020000726970656E6573732E6E7079504B01022D032D000000000000002100C1D8F011A0000000A000000009000000000000000000000080012303000070616972732E6E7079504B01022D032D000000000000002100DA1B7D08A0000000A00000000E00000000000000000000008001FE0300006E6578745F70616972732E6E7079504B01022D032D0000000000000021001C342B1480040000800400000B00000000000000000000008001DE040000776569676874732E6E7079504B01022D032D0000000000000021004F0606DBA8000000A80000000C000000000000000000000080019B09000076617269616E63652E6E7079504B01022D032D0000000000000021008BD3D49BA8000000A80000000D00000000000000000000008001810A00006B6E6F776E2E6964732E6E7079504B01022D032D0000000000000021008F454E9F48010000480100001000000000000000000000008001680B00006B6E6F776E2E7472616974732E6E7079504B01022D032D000000000000002100375E293948010000480100000F00000000000000000000008001F20C00006B6E6F776E2E646F7562742E6E7079504B01022D032D00000000000000210089D34430480100004801000012000000000000000000000080017B0E00006B6E6F776E2E6669726D6E6573732E6E7079504B01022D032D00000000000000210089D3443048010000480100000E00000000000000000000008001071000006B6E6F776E2E70756C6C2E6E7079504B01022D032D0000000000000021005BF10673A8000000A800000014000000000000000000000080018F1100006B6E6F776E2E72656D656D62657265642E6E7079504B01022D032D0000000000000021005BF10673A8000000A80000000F000000000000000000000080017D1200006B6E6F776E2E616C61726D2E6E7079504B01022D032D0000000000000021006604FE2CA8000000A80000001100000000000000000000008001661300006B6E6F776E2E737573706563742E6E7079504B01022D032D000000000000002100820E8343A4000000A40000000C00000000000000000000008001511400006C6F672E6974656D2E6E7079504B01022D032D0000000000000021009765BF5DA4000000A40000000F00000000000000000000008001331500006C6F672E6C6162656C65722E6E7079504B01022D032D00000000000000210076A7F9F5A4000000A40000000C00000000000000000000008001181600006C6F672E736C6F742E6E7079504B01022D032D000000000000002100EAE3D8C188000000880000001300000000000000000000008001FA1600007374656572696E672E7461726765742E6E7079504B01022D032D000000000000002100317156F788000000880000001600000000000000000000008001C71700007374656572696E672E6465636973696F6E732E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001971800007374656572696E672E7269736B732E6E7079504B01022D032D000000000000002100BFDCC9ED88000000880000001100000000000000000000008001631900007374656572696E672E626172732E6E7079504B01022D032D0000000000000021008BC2147F880000008800000012000000000000000000000080012E1A00007374656572696E672E736C61636B2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001500000000000000000000008001FA1A00007374656572696E672E666F72657365656E2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001C91B00007374656572696E672E666F756E642E6E7079504B0506000000001A001A0031060000951C00000000');
INSERT INTO "models" VALUES(3,X'504B03042D00000000000000210047B61024FFFFFFFFFFFFFFFF090014006974656D732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B03042D00000000000000210097A29D06FFFFFFFFFFFFFFFF0A00140063656E7472652E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A3333333333332640504B03042D0000000000000021003AB13566FFFFFFFFFFFFFFFF0900140068616269742E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D00000000000000210064A6F8D9FFFFFFFFFFFFFFFF0D001400746F6C6572616E63652E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000001440504B03042D0000000000000021003C9CB0BCFFFFFFFFFFFFFFFF0A0014007368617265732E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000B83F666666666666CE3F000000000000D83F666666666666CE3FCCCCCCCCCCCCAC3F504B03042D0000000000000021008B19DBC9FFFFFFFFFFFFFFFF0B001400766172696574792E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A072CB091B6CD1140C97BBD2446CD0C40BB0B04282AB80940DFBD66AC27B01040504B03042D00000000000000210087E1A048FFFFFFFFFFFFFFFF100014006C6162656C6572732E6964732E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AFFFFFFFFFFFFFFFF010000000000000002000000000000000300000000000000504B03042D000000000000002100FA3343ABFFFFFFFFFFFFFFFF120014006C6162656C6572732E6C696E65732E6E70790100100000010000000000000001000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2034292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A8C0064D2292FE0BF77164654D2D123400000000000000000000000000000000011191A7596B4D5BFEDCBE11E3DD923405C9EFA9EA391DF3F86530201A4FFCCBF2CC1300B9FB3F4BFF487E051DAAF2340E4D0D2B97043A8BFD740900636AA903F044736D953F6D5BF3E5A561FA26F2440211E92C9AE4BDA3F9FD01A0FB79EC6BF504B03042D00000000000000210088F09175FFFFFFFFFFFFFFFF120014006C6162656C6572732E6E6F6973652E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A40289887212D3640119DC504BCF5364077A6E508DD5B3C40757655F515193740504B03042D000000000000002100FD4540A0FFFFFFFFFFFFFFFF120014006C6162656C6572732E646F7562742E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AD660A4D7925146404189C8A5DFEA4340FC05966E0825474072B772549DA34140504B03042D000000000000002100ADDC5ED3FFFFFFFFFFFFFFFF120014006C6162656C6572732E736C6970732E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A123BB1133BB1933FE526B31F4636933FE526B31F4636933F112CC1122CC1923F504B03042D0000000000000021005F99FFF4FFFFFFFFFFFFFFFF120014006C6162656C6572732E766F7465732E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000F03F000000000000F03F0000000000000040504B03042D00000000000000210055D4E1F7FFFFFFFFFFFFFFFF130014006C6162656C6572732E6D656D6F72792E6E707901001000A003000000000000A003000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C20352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D000000000000002100E5EBC416FFFFFFFFFFFFFFFF170014006C6162656C6572732E72656D656D62657265642E6E707901001000C000000000000000C000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021006B15123BFFFFFFFFFFFFFFFF0C0014006C6F672E6974656D2E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000001000000000000000100000000000000504B03042D000000000000002100A6D61369FFFFFFFFFFFFFFFF0F0014006C6F672E6C6162656C65722E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0300000000000000020000000000000001000000000000000300000000000000504B03042D0000000000000021009AEDAD42FFFFFFFFFFFFFFFF0C0014006C6F672E766F74652E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A9A999999999901409A9999999999F13F00000000000034403333333333333640504B03042D0000000000000021002BE397C2FFFFFFFFFFFFFFFF0E0014006C6F672E7472616974732E6E707901001000B000000000000000B000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A7A33D0D06EB2E3BF71469265C183D8BF3D2D73F83AA4E13FB303972CF216E73F0FDB177ED009E53FB0D2CCA09732D43F504B03042D000000000000002100EAE3D8C1FFFFFFFFFFFFFFFF130014007374656572696E672E7461726765742E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ACDCCCCCCCCCCEC3F504B03042D000000000000002100317156F7FFFFFFFFFFFFFFFF160014007374656572696E672E6465636973696F6E732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000040504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E7269736B732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D000000000000002100BFDCC9EDFFFFFFFFFFFFFFFF110014007374656572696E672E626172732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A313333333333D33F504B03042D0000000000000021008BC2147FFFFFFFFFFFFFFFFF120014007374656572696E672E736C61636B2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A989999999999C93F504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF150014007374656572696E672E666F72657365656E2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E666F756E642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B01022D032D00000000000000210047B6102488000000880000000900000000000000000000008001000000006974656D732E6E7079504B01022D032D00000000000000210097A29D0688000000880000000A00000000000000000000008001C300000063656E7472652E6E7079504B01022D032D0000000000000021003AB13566880000008800000009000000000000000000000080018701000068616269742E6E7079504B01022D032D00000000000000210064A6F8D988000000880000000D000000000000000000000080014A020000746F6C6572616E63652E6E7079504B01022D032D0000000000000021003C9CB0BCA8000000A80000000A00000000000000000000008001110300007368617265732E6E7079504B01022D032D0000000000000021008B19DBC9A0000000A00000000B00000000000000000000008001F5030000766172696574792E6E7079504B01022D032D00000000000000210087E1A048A0000000A00000001000000000000000000000008001D20400006C6162656C6572732E6964732E6E7079504B01022D032D000000000000002100FA3343AB00010000000100001200000000000000000000008001B40500006C6162656C6572732E6C696E65732E6E7079504B01022D032D00000000000000210088F09175A0000000A00000001200000000000000000000008001F80600006C6162656C6572732E6E6F6973652E6E7079504B01022D032D000000000000002100FD4540A0A0000000A00000001200000000000000000000008001DC0700006C6162656C6572732E646F7562742E6E7079504B01022D032D000000000000002100ADDC5ED3A0000000A00000001200000000000000000000008001C00800006C6162656C6572732E736C6970732E6E7079504B01022D032D0000000000000021005F99FFF4A0000000A00000001200000000000000000000008001A40900006C6162656C6572732E766F7465732E6E7079504B01022D032D00000000000000210055D4E1F7A0030000A00300001300000000000000000000008001880A00006C6162656C6572732E6D656D6F72792E6E7079504B01022D032D000000000000002100E5EBC416C0000000C000000017000000000000000000000080016D0E00006C6162656C6572732E72656D656D62657265642E6E7079504B01022D032D0000000000000021006B15123BA0000000A00000000C00000000000000000000008001760F00006C6F672E6974656D2E6E7079504B01022D032D000000000000002100A6D61369A0000000A00000000F00000000000000000000008001541000006C6F672E6C6162656C65722E6E7079504B01022D032D0000000000000021009AEDAD42A0000000A00000000C00000000000000000000008001351100006C6F672E766F74652E6E7079504B01022D032D0000000000000021002BE397C2B0000000B00000000E00000000000000000000008001131200006C6F672E7472616974732E6E7079504B01022D032D000000000000002100EAE3D8C188000000880000001300000000000000000000008001031300007374656572696E672E7461726765742E6E7079504B01022D032D000000000000002100317156F788000000880000001600000000000000000000008001D01300007374656572696E672E6465636973696F6E732E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001A01400007374656572696E672E7269736B732E6E7079504B01022D032D000000000000002100BFDCC9ED880000008800000011000000000000000000000080016C1500007374656572696E672E626172732E6E7079504B01022D032D0000000000000021008BC2147F88000000880000001200000000000000000000008001371600007374656572696E672E736C61636B2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001500000000000000000000008001031700007374656572696E672E666F72657365656E2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001D21700007374656572696E672E666F756E642E6E7079504B050600000000190019000A0600009E1800000000');
CREATE TABLE pair_counts (
	project_id INTEGER NOT NULL, 
	first TEXT NOT NULL, 
	second TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	decisions INTEGER NOT NULL, 
	CONSTRAINT pair_counts_key PRIMARY KEY (project_id, first, second, answer)
);
INSERT INTO "pair_counts" VALUES(4,'coffee','tea','left',1);
INSERT INTO "pair_counts" VALUES(4,'tea','coffee','left',1);
CREATE TABLE past_votes (
	project_id INTEGER NOT NULL, 
	item TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	labeler TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	agreed BOOLEAN, 
	CONSTRAINT past_votes_key PRIMARY KEY (project_id, item, id)
);
INSERT INTO "past_votes" VALUES(1,'o1',1,'a','yes',1);
INSERT INTO "past_votes" VALUES(1,'o1',2,'b','yes',1);
INSERT INTO "past_votes" VALUES(1,'o1',3,'stranger','no',0);
INSERT INTO "past_votes" VALUES(1,'o2',1,'a','no',1);
INSERT INTO "past_votes" VALUES(1,'o2',2,'c','no',1);
INSERT INTO "past_votes" VALUES(1,'o2',3,'d','no',1);
INSERT INTO "past_votes" VALUES(2,'o1',1,'a','yes',1);
INSERT INTO "past_votes" VALUES(2,'o1',2,'b','yes',1);
INSERT INTO "past_votes" VALUES(2,'o1',3,'stranger','no',0);
INSERT INTO "past_votes" VALUES(2,'o2',1,'a','no',1);
INSERT INTO "past_votes" VALUES(2,'o2',2,'c','no',1);
INSERT INTO "past_votes" VALUES(2,'o2',3,'d','no',1);
CREATE TABLE projects (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	settings JSON NOT NULL, 
	totals JSON NOT NULL, 
	last_item INTEGER NOT NULL, 
	last_event BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME NOT NULL, spending JSON DEFAULT '{}' NOT NULL, model_read BIGINT DEFAULT '0' NOT NULL, model_outdated BIGINT DEFAULT '0' NOT NULL, refit_at BIGINT DEFAULT '0' NOT NULL, due_at DATETIME, resumed_at DATETIME, owed BIGINT DEFAULT '0' NOT NULL, gold_version BIGINT DEFAULT '0' NOT NULL, comparisons INTEGER DEFAULT '0' NOT NULL, chosen INTEGER DEFAULT '0' NOT NULL, round_at INTEGER DEFAULT '0' NOT NULL, deleted_at DATETIME, 
	CONSTRAINT projects_name_unique UNIQUE (name)
);
INSERT INTO "projects" VALUES(1,'labels','{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":"Is it spam?","instructions":null,"hidden_fields":["z"],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":"1000","audit_rate":0.5,"audit_panel":200,"gold_rate":0.5,"gold_bar":null,"gold_min_votes":10}','{"queued":1,"open":2,"decided":4,"undecided":0,"cancelled":1,"gold":1,"votes":15}',8,113,'2027-01-07 20:02:00.400453','2027-01-07 20:02:06.871064','{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}',0,85,0,'2999-01-02 03:04:05.000678',NULL,0,8,0,0,0,NULL);
INSERT INTO "projects" VALUES(2,'adaptive','{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"adaptive","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}','{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":0,"votes":6}',4,32,'2027-01-07 20:02:02.817826','2027-01-07 20:02:06.891620','{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}',23,7,4,NULL,NULL,0,0,0,0,0,NULL);
INSERT INTO "projects" VALUES(3,'numbers','{"kind":"number","scale":{"min":0.0,"max":100.0,"step":null,"tolerance":5.0},"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"median","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}','{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":1,"votes":6}',4,31,'2027-01-07 20:02:04.271500','2027-01-07 20:02:06.910951','{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":2,"money":"0.50","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}',20,0,4,NULL,NULL,0,3,0,0,0,NULL);
INSERT INTO "projects" VALUES(4,'pairs','{"kind":"pair","scale":null,"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}','{"queued":0,"open":1,"decided":2,"undecided":0,"cancelled":0,"gold":0,"votes":6}',3,29,'2027-01-07 20:02:04.546931','2027-01-07 20:02:06.930553','{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":3,"money":"0.75","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}',0,0,0,NULL,NULL,0,0,2,2,0,NULL);
CREATE TABLE sessions (
	digest BLOB NOT NULL, 
	token_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT sessions_key PRIMARY KEY (digest), 
	CONSTRAINT sessions_tokens_link FOREIGN KEY(token_id) REFERENCES tokens (id)
);
INSERT INTO "sessions" VALUES(X'EA81CD57000B2F92AA43D250C01FBCCC8F1238C234C0139CF53717DED9A17164',18,'2999-01-02 03:04:05.000678');
CREATE TABLE tokens (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest BLOB NOT NULL, 
	role TEXT NOT NULL, 
	project_id INTEGER, 
	labeler_id INTEGER, 
	note TEXT, 
	created_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT tokens_labelers_link FOREIGN KEY(project_id, labeler_id) REFERENCES labelers (project_id, id), 
	CONSTRAINT tokens_projects_link FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT tokens_digest_unique UNIQUE (digest)
);
INSERT INTO "tokens" VALUES(1,X'3057F61FC274E011F3BB2A5099367BA3E073F6AD4B3664845FDEEC5490B318D0','labeler',1,1,NULL,'2027-01-07 20:02:00.434382',NULL);
INSERT INTO "tokens" VALUES(2,X'3696A4ECA7C629894ECA58F8E13AEAFADC5CC3CD2A176130BA308183559E2F39','labeler',1,2,NULL,'2027-01-07 20:02:00.439486',NULL);
INSERT INTO "tokens" VALUES(3,X'5C46C9EC24A95D99A526800647FCF526CCED9BC6C6F02685789BDE4997E34F36','labeler',1,3,NULL,'2027-01-07 20:02:00.451974',NULL);
INSERT INTO "tokens" VALUES(4,X'53CB4F3C6972339C0C799AC49E2285CE224400871BDA4D44DA82248A3C353B4C','labeler',1,4,NULL,'2027-01-07 20:02:00.457519',NULL);
INSERT INTO "tokens" VALUES(5,X'0CFCBDD79344EAD3C84C85186855B1A076A0FAC81C962E1E9A3E006BD6CA9C1C','labeler',1,5,NULL,'2027-01-07 20:02:00.463559',NULL);
INSERT INTO "tokens" VALUES(6,X'7CD344A99C9C386B7282DA44DCE6FF7F42E80949FAB4167010C873310633EC5D','labeler',1,6,NULL,'2027-01-07 20:02:00.473576','2027-01-07 20:02:01.466615');
INSERT INTO "tokens" VALUES(7,X'189C0D0812417B4FED26587504F6AEA7AD5644CD754B55C24BFD7D816CBEE12C','labeler',2,1,NULL,'2027-01-07 20:02:02.965330',NULL);
INSERT INTO "tokens" VALUES(8,X'5B0A503338F85DF00087B2D41789A54D9A65F81684BFF816F9680F25F529BEE6','labeler',2,2,NULL,'2027-01-07 20:02:02.992623',NULL);
INSERT INTO "tokens" VALUES(9,X'AB697207B35EA86F537B5CA3DF37FAB87375E66A501592B9CED847137B59102B','labeler',2,3,NULL,'2027-01-07 20:02:03.030221',NULL);
INSERT INTO "tokens" VALUES(10,X'B483871FF09205CC1A5961878161250AEC73539B9B9B42CB185621433BD7A100','labeler',2,4,NULL,'2027-01-07 20:02:03.041323',NULL);
INSERT INTO "tokens" VALUES(11,X'CAC6B99AF665E677A0E8BFA8288D275A76EFC6EBAD7F0AA97061ACE606E9D0D4','labeler',3,1,NULL,'2027-01-07 20:02:04.342404',NULL);
INSERT INTO "tokens" VALUES(12,X'ECA40FEA145027C720F8F4C8BC344A2A95EFCB5C671913C3E8F155A87709A926','labeler',3,2,NULL,'2027-01-07 20:02:04.357333',NULL);
INSERT INTO "tokens" VALUES(13,X'03D90A28D1C8D5822956786C37174AB4DBB0D23B372E4D9CFA5A64F23AA389B4','labeler',3,3,NULL,'2027-01-07 20:02:04.370257',NULL);
INSERT INTO "tokens" VALUES(14,X'043F2382893B6FFA73FC8BB25539CA22E9558EFE0227CE5B93DA2584C47BF15C','labeler',4,1,NULL,'2027-01-07 20:02:04.570248',NULL);
INSERT INTO "tokens" VALUES(15,X'5E831CEED4AABE9C48087D56471314A0449E104AFF0A75541CE0E11D44FB2197','labeler',4,2,NULL,'2027-01-07 20:02:04.584006',NULL);
INSERT INTO "tokens" VALUES(16,X'13AEAB6BD7CB798FB604DABA528F25479F6614ACE950B31C2B5AABEA44BB1454','labeler',4,3,NULL,'2027-01-07 20:02:04.605527',NULL);
INSERT INTO "tokens" VALUES(17,X'52E9E10F60DB894780982F920B80E84DBDD942D9A8AC9C08CC3321B2C783B5D9','labeler',1,7,NULL,'2027-01-07 20:02:05.515816',NULL);
INSERT INTO "tokens" VALUES(18,X'B63901D0F42D18CAF1C652EB7B592810BEA91C12698CDF8C7B8C1DA33548388C','viewer',NULL,NULL,'Reports','2027-01-07 20:02:05.532291',NULL);
INSERT INTO "tokens" VALUES(19,X'AC34E5A120A90A3B411CC210BBD71E19636616900AD8FA42671030CBDE3731DB','requester',1,NULL,NULL,'2027-01-07 20:02:05.543988','2027-01-07 20:02:05.551180');
CREATE TABLE votes (
	project_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	labeler_id INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	created_at DATETIME NOT NULL, retracted TEXT, retracted_at DATETIME, weight DOUBLE, leader TEXT, margin DOUBLE, confidence DOUBLE, 
	CONSTRAINT votes_key PRIMARY KEY (project_id, item_id, id), 
	CONSTRAINT votes_items_link FOREIGN KEY(project_id, item_id) REFERENCES items (project_id, id), 
	CONSTRAINT votes_labelers_link FOREIGN KEY(project_id, labeler_id) REFERENCES labelers (project_id, id)
);
INSERT INTO "votes" VALUES(1,2,1,1,'yes','2027-01-07 20:02:00.986578',NULL,NULL,0.50495049504950496,'yes',0.50495049504950496,NULL);
INSERT INTO "votes" VALUES(1,2,2,2,'yes','2027-01-07 20:02:01.025200',NULL,NULL,0.50248756218905477,'yes',1.0074380572385597,NULL);
INSERT INTO "votes" VALUES(1,2,3,4,'no','2027-01-07 20:02:01.044135',NULL,NULL,0.50248756218905477,'yes',0.50495049504950496,NULL);
INSERT INTO "votes" VALUES(1,2,4,3,'yes','2027-01-07 20:02:01.058470',NULL,NULL,0.50248756218905477,'yes',1.0074380572385597,NULL);
INSERT INTO "votes" VALUES(1,2,5,5,'yes','2027-01-07 20:02:01.070016','voided','2027-01-07 20:02:01.410886',0.5,'yes',1.5074380572385597,NULL);
INSERT INTO "votes" VALUES(1,3,1,1,'yes','2027-01-07 20:02:01.094441',NULL,NULL,0.5073891625615764,'yes',0.5073891625615764,NULL);
INSERT INTO "votes" VALUES(1,3,2,2,'yes','2027-01-07 20:02:01.103152',NULL,NULL,0.50495049504950496,'yes',1.0123396576110815,NULL);
INSERT INTO "votes" VALUES(1,3,3,5,'yes','2027-01-07 20:02:01.114403','voided','2027-01-07 20:02:01.410886',0.50248756218905477,'yes',1.5148272198001362,NULL);
INSERT INTO "votes" VALUES(1,3,4,6,'yes','2027-01-07 20:02:01.128493',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,4,1,1,'yes','2027-01-07 20:02:01.140630','discarded','2027-01-07 20:02:01.375581',0.50980392156862742,'yes',0.50980392156862742,NULL);
INSERT INTO "votes" VALUES(1,4,2,2,'yes','2027-01-07 20:02:01.151684','discarded','2027-01-07 20:02:01.375581',0.5073891625615764,'yes',1.0171930841302039,NULL);
INSERT INTO "votes" VALUES(1,4,3,3,'yes','2027-01-07 20:02:01.160023','discarded','2027-01-07 20:02:01.375581',0.50495049504950496,'yes',1.5221435791797089,NULL);
INSERT INTO "votes" VALUES(1,4,4,5,'yes','2027-01-07 20:02:01.172626','discarded','2027-01-07 20:02:01.375581',NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,5,1,1,'yes','2027-01-07 20:02:01.187102',NULL,NULL,0.51219512195121952,'yes',0.51219512195121952,NULL);
INSERT INTO "votes" VALUES(1,5,2,2,'yes','2027-01-07 20:02:01.198754',NULL,NULL,0.50980392156862742,'yes',1.0219990435198469,NULL);
INSERT INTO "votes" VALUES(1,5,3,3,'yes','2027-01-07 20:02:01.210489',NULL,NULL,0.5073891625615764,'yes',1.5293882060814235,NULL);
INSERT INTO "votes" VALUES(1,1,1,1,'yes','2027-01-07 20:02:01.238842',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,2,2,'yes','2027-01-07 20:02:01.259067',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,3,4,'no','2027-01-07 20:02:01.274472',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,4,3,'yes','2027-01-07 20:02:01.283782',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,5,5,'yes','2027-01-07 20:02:01.303125','voided','2027-01-07 20:02:01.410886',NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,6,6,'yes','2027-01-07 20:02:01.310400',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,4,5,1,'no','2027-01-07 20:02:02.715431','undone','2027-01-07 20:02:02.722952',0.50731707317073171,'no',0.50731707317073171,NULL);
INSERT INTO "votes" VALUES(2,1,1,4,'yes','2027-01-07 20:02:04.127227',NULL,NULL,2.4633973600616832,'yes',0.9335659954233595,0.9335659954233595);
INSERT INTO "votes" VALUES(2,1,2,2,'yes','2027-01-07 20:02:04.144695',NULL,NULL,2.4516608543623901,'yes',1.0,1.0);
INSERT INTO "votes" VALUES(2,2,1,3,'yes','2027-01-07 20:02:04.158446',NULL,NULL,2.4633973579109347,'yes',0.9335659954233595,0.9335659954233595);
INSERT INTO "votes" VALUES(2,2,2,2,'yes','2027-01-07 20:02:04.172407',NULL,NULL,2.4516608543623901,'yes',1.0,1.0);
INSERT INTO "votes" VALUES(2,3,1,4,'yes','2027-01-07 20:02:04.186942',NULL,NULL,2.4633973600616832,'yes',0.9335659954233595,0.9335659954233595);
INSERT INTO "votes" VALUES(2,3,2,2,'yes','2027-01-07 20:02:04.214464',NULL,NULL,2.4516608543623901,'yes',1.0,1.0);
INSERT INTO "votes" VALUES(3,1,1,3,'2.2','2027-01-07 20:02:04.402724',NULL,NULL,1.0,'3.6',0.0,0.5778210116731517);
INSERT INTO "votes" VALUES(3,1,2,2,'1.1','2027-01-07 20:02:04.410402',NULL,NULL,1.0,'1.65',0.0,1.0);
INSERT INTO "votes" VALUES(3,2,1,1,'20','2027-01-07 20:02:04.420228',NULL,NULL,1.0,'20',0.0,0.49610894941634243);
INSERT INTO "votes" VALUES(3,2,2,3,'22.2','2027-01-07 20:02:04.428184',NULL,NULL,1.0,'21.1',0.0,1.0);
INSERT INTO "votes" VALUES(3,3,1,3,'42.2','2027-01-07 20:02:04.443651',NULL,NULL,1.0,'42.2',0.0,0.52723735408560313);
INSERT INTO "votes" VALUES(3,3,2,2,'41.1','2027-01-07 20:02:04.463114',NULL,NULL,1.0,'41.65',0.0,1.0);
INSERT INTO "votes" VALUES(4,1,1,1,'left','2027-01-07 20:02:05.291054',NULL,NULL,0.5,'left',0.5,NULL);
INSERT INTO "votes" VALUES(4,1,2,2,'left','2027-01-07 20:02:05.298887',NULL,NULL,0.5,'left',1.0,NULL);
INSERT INTO "votes" VALUES(4,1,3,3,'left','2027-01-07 20:02:05.305995',NULL,NULL,0.5,'left',1.5,NULL);
INSERT INTO "votes" VALUES(4,2,1,1,'left','2027-01-07 20:02:05.395876',NULL,NULL,0.50248756218905477,'left',0.50248756218905477,NULL);
INSERT INTO "votes" VALUES(4,2,2,2,'left','2027-01-07 20:02:05.415197',NULL,NULL,0.50248756218905477,'left',1.0049751243781095,NULL);
INSERT INTO "votes" VALUES(4,2,3,3,'left','2027-01-07 20:02:05.423015',NULL,NULL,0.50248756218905477,'left',1.5074626865671643,NULL);
CREATE TABLE webhooks (
	project_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	types JSON NOT NULL, 
	note TEXT, 
	state TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	old_secret TEXT, 
	old_secret_until DATETIME, 
	last_event BIGINT NOT NULL, 
	failures INTEGER NOT NULL, 
	resting_until DATETIME, 
	due_at DATETIME, 
	leased_until DATETIME NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT webhooks_key PRIMARY KEY (project_id, id), 
	CONSTRAINT webhooks_projects_link FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "webhooks" VALUES(1,1,'http://127.0.0.1:39491','["item.decided"]','Results','paused','whsec_i7K/JufaHa/dVDQuRgt6+83drBDXHOdhYBiQZza8nGo=',NULL,NULL,97,1,'2027-01-07 20:02:03.326574','2027-01-07 20:02:03.836939','2027-01-07 20:02:02.326907','2027-01-07 20:02:00.490850');
CREATE INDEX items_by_status ON items (status, project_id, id);
CREATE INDEX tokens_by_revocation ON tokens (revoked_at);
CREATE INDEX past_votes_by_labeler ON past_votes (project_id, labeler);
CREATE INDEX audits_by_state ON audits (project_id, state, item_id);
CREATE INDEX items_in_line ON items (project_id, rank, id) WHERE status = 'queued' AND waits_for IS NULL;
CREATE INDEX items_in_line_with_crowd ON items (project_id, rank, id) WHERE status = 'queued' AND waits_for IS NULL AND crowd IS NOT NULL;
CREATE INDEX items_by_missing_labeler ON items (project_id, waits_for) WHERE waits_for IS NOT NULL;
CREATE INDEX items_by_stall ON items (project_id, stalled_at) WHERE stalled_at IS NOT NULL AND status = 'queued';
CREATE INDEX items_by_deadline ON items (project_id, deadline) WHERE deadline IS NOT NULL AND status IN ('queued', 'open');
CREATE INDEX invitations_by_digest ON invitations (digest);
CREATE INDEX deliveries_by_state ON deliveries (project_id, state, webhook_id, id);
CREATE INDEX deliveries_by_time ON deliveries (project_id, webhook_id, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX votes_by_labeler ON votes (labeler_id, project_id, item_id);
CREATE INDEX votes_voided ON votes (project_id, item_id) WHERE retracted = 'voided';
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX items_with_gold ON items (project_id, gold, id) WHERE gold IS NOT NULL;
CREATE INDEX tokens_by_labeler ON tokens (labeler_id, project_id);
CREATE INDEX sessions_by_token ON sessions (token_id);
CREATE INDEX asks_for_gold ON asks (project_id, labeler_id, item_id) WHERE purpose = 'gold';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('projects',5);
INSERT INTO "sqlite_sequence" VALUES('tokens',20);
COMMIT;
