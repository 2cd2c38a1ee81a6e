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
INSERT INTO "asks" VALUES(1,2,1,1,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,2,2,2,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,2,3,4,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'drawn');
INSERT INTO "asks" VALUES(1,3,1,1,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,3,2,2,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,3,3,5,'voided','work','0.25','2027-01-07 20:55:43.465862',NULL,'drawn');
INSERT INTO "asks" VALUES(1,4,1,1,'discarded','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,2,2,'discarded','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,3,3,'discarded','work','0.25','2027-01-07 20:55:43.465862',NULL,'drawn');
INSERT INTO "asks" VALUES(1,5,1,1,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,5,2,2,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'leader');
INSERT INTO "asks" VALUES(1,5,3,3,'answered','work','0.25','2027-01-07 20:55:43.465862',NULL,'drawn');
INSERT INTO "asks" VALUES(1,1,1,1,'answered','gold','0.25','2027-01-07 20:55:43.479575',NULL,'gold');
INSERT INTO "asks" VALUES(1,1,2,2,'answered','gold','0.25','2027-01-07 20:55:43.487086',NULL,'gold');
INSERT INTO "asks" VALUES(1,1,3,4,'answered','gold','0.25','2027-01-07 20:55:43.489595',NULL,'gold');
INSERT INTO "asks" VALUES(1,2,4,3,'answered','work','0.25','2027-01-07 20:55:43.489595',NULL,'next_best');
INSERT INTO "asks" VALUES(1,1,4,3,'answered','gold','0.25','2027-01-07 20:55:43.492043',NULL,'gold');
INSERT INTO "asks" VALUES(1,2,5,5,'voided','work','0.25','2027-01-07 20:55:43.492043',NULL,'next_best');
INSERT INTO "asks" VALUES(1,1,5,5,'voided','gold','0.25','2027-01-07 20:55:43.494625',NULL,'gold');
INSERT INTO "asks" VALUES(1,3,4,6,'answered','audit','0.25','2027-01-07 20:55:43.504956',NULL,'panel');
INSERT INTO "asks" VALUES(1,1,6,6,'answered','gold','0.25','2027-01-07 20:55:43.508045',NULL,'gold');
INSERT INTO "asks" VALUES(1,4,4,5,'discarded','work','0.25','2027-01-07 20:55:43.514360',NULL,'panel');
INSERT INTO "asks" VALUES(1,4,5,1,'open','work','0.25','2027-01-07 20:55:43.548126',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,6,4,'open','work','0.25','2027-01-07 20:55:43.548126',NULL,'leader');
INSERT INTO "asks" VALUES(1,4,7,3,'open','work','0.25','2027-01-07 20:55:43.548126',NULL,'drawn');
INSERT INTO "asks" VALUES(1,6,1,1,'skipped','work','0.25','2027-01-07 20:55:43.559081','Unreadable	\','leader');
INSERT INTO "asks" VALUES(1,6,2,2,'open','work','0.25','2027-01-07 20:55:43.559081',NULL,'leader');
INSERT INTO "asks" VALUES(1,6,3,3,'open','work','0.25','2027-01-07 20:55:43.559081',NULL,'drawn');
INSERT INTO "asks" VALUES(1,6,4,6,'withdrawn','work','0.25','2027-01-07 20:55:43.562681',NULL,'in_reach');
INSERT INTO "asks" VALUES(1,8,1,1,'withdrawn','work','0.25','2027-01-07 20:55:44.681287',NULL,'leader');
INSERT INTO "asks" VALUES(1,8,2,4,'withdrawn','work','0.25','2027-01-07 20:55:44.681287',NULL,'leader');
INSERT INTO "asks" VALUES(1,8,3,3,'withdrawn','work','0.25','2027-01-07 20:55:44.681287',NULL,'drawn');
INSERT INTO "asks" VALUES(2,1,1,4,'answered','work','0.25','2027-01-07 20:55:45.549598',NULL,'informative');
INSERT INTO "asks" VALUES(2,2,1,3,'answered','work','0.25','2027-01-07 20:55:45.549598',NULL,'informative');
INSERT INTO "asks" VALUES(2,3,1,4,'answered','work','0.25','2027-01-07 20:55:45.549598',NULL,'informative');
INSERT INTO "asks" VALUES(2,1,2,2,'answered','work','0.25','2027-01-07 20:55:45.556849',NULL,'informative');
INSERT INTO "asks" VALUES(2,2,2,2,'answered','work','0.25','2027-01-07 20:55:45.562602',NULL,'informative');
INSERT INTO "asks" VALUES(2,3,2,2,'answered','work','0.25','2027-01-07 20:55:45.567955',NULL,'informative');
INSERT INTO "asks" VALUES(2,4,1,1,'open','work','0.25','2027-01-07 20:55:45.575107',NULL,'informative');
INSERT INTO "asks" VALUES(3,1,1,3,'answered','work','0.25','2027-01-07 20:55:45.609448',NULL,'informative');
INSERT INTO "asks" VALUES(3,2,1,1,'answered','gold','0.25','2027-01-07 20:55:45.609448',NULL,'informative');
INSERT INTO "asks" VALUES(3,3,1,3,'answered','work','0.25','2027-01-07 20:55:45.609448',NULL,'informative');
INSERT INTO "asks" VALUES(3,1,2,2,'answered','work','0.25','2027-01-07 20:55:45.616741',NULL,'informative');
INSERT INTO "asks" VALUES(3,2,2,3,'answered','gold','0.25','2027-01-07 20:55:45.622908',NULL,'informative');
INSERT INTO "asks" VALUES(3,3,2,2,'answered','work','0.25','2027-01-07 20:55:45.630574',NULL,'informative');
INSERT INTO "asks" VALUES(3,4,1,1,'open','work','0.25','2027-01-07 20:55:45.642169',NULL,'informative');
INSERT INTO "asks" VALUES(4,1,1,1,'answered','work','0.25','2027-01-07 20:55:46.103742',NULL,'leader');
INSERT INTO "asks" VALUES(4,1,2,2,'answered','work','0.25','2027-01-07 20:55:46.103742',NULL,'leader');
INSERT INTO "asks" VALUES(4,1,3,3,'answered','work','0.25','2027-01-07 20:55:46.103742',NULL,'leader');
INSERT INTO "asks" VALUES(4,2,1,1,'answered','work','0.25','2027-01-07 20:55:46.145451',NULL,'leader');
INSERT INTO "asks" VALUES(4,2,2,2,'answered','work','0.25','2027-01-07 20:55:46.145451',NULL,'leader');
INSERT INTO "asks" VALUES(4,2,3,3,'answered','work','0.25','2027-01-07 20:55:46.145451',NULL,'leader');
INSERT INTO "asks" VALUES(4,3,1,1,'open','work','0.25','2027-01-07 20:55:46.193594',NULL,'leader');
INSERT INTO "asks" VALUES(4,3,2,2,'open','work','0.25','2027-01-07 20:55:46.193594',NULL,'leader');
INSERT INTO "asks" VALUES(4,3,3,3,'open','work','0.25','2027-01-07 20:55:46.193594',NULL,'leader');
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
INSERT INTO "decisions" VALUES(1,1,1,'yes','gold','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}','2027-01-07 20:55:43.461718',NULL);
INSERT INTO "decisions" VALUES(1,2,1,'yes','settled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.0099256194276145,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[1,2]},{"labeler":3,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":5,"label":"yes","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}','2027-01-07 20:55:43.494625',NULL);
INSERT INTO "decisions" VALUES(1,3,1,'yes','confident','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5148272198001362},"votes":[{"labeler":1,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":2,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[3,"0.75",0]}','2027-01-07 20:55:43.504956',NULL);
INSERT INTO "decisions" VALUES(1,4,1,'yes','confident','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5221435791797089},"votes":[{"labeler":1,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":2,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":3,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]}],"unasked":[3,"0.75",0]}','2027-01-07 20:55:43.514360',NULL);
INSERT INTO "decisions" VALUES(1,5,1,'yes','confident','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5293882060814235},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[6,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]}],"unasked":[3,"0.75",0]}','2027-01-07 20:55:43.523174',NULL);
INSERT INTO "decisions" VALUES(1,2,2,'no','override','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.031875768270478,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[5,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[4,5]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[3,4]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[1,2]}],"unasked":[1,"0.25",0],"note":"Checked again"}','2027-01-07 20:55:43.545166',NULL);
INSERT INTO "decisions" VALUES(1,8,1,NULL,'cancelled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}','2027-01-07 20:55:44.683424',NULL);
INSERT INTO "decisions" VALUES(2,1,1,'yes','confident','{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[1,1],"after":[2,2]}],"unasked":[2,"0.50",0]}','2027-01-07 20:55:45.559513',1.0);
INSERT INTO "decisions" VALUES(2,2,1,'yes','confident','{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":3,"label":"yes","weight":2.4633973579109347,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[2,2],"after":[3,3]}],"unasked":[2,"0.50",0]}','2027-01-07 20:55:45.565104',1.0);
INSERT INTO "decisions" VALUES(2,3,1,'yes','confident','{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[3,3],"after":[4,4]}],"unasked":[2,"0.50",0]}','2027-01-07 20:55:45.570081',1.0);
INSERT INTO "decisions" VALUES(3,1,1,'1.65','settled','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"2.2","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"1.1","weight":1.0,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}','2027-01-07 20:55:45.619864',1.0);
INSERT INTO "decisions" VALUES(3,2,1,'21.1','settled','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":1,"label":"20","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"22.2","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}','2027-01-07 20:55:45.626015',1.0);
INSERT INTO "decisions" VALUES(3,3,1,'41.65','settled','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"42.2","weight":1.0,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"41.1","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}','2027-01-07 20:55:45.633478',1.0);
INSERT INTO "decisions" VALUES(3,2,2,'21.5','gold','{"policy":{"name":"median","target":0.9},"scores":{},"votes":[],"note":"Measured"}','2027-01-07 20:55:45.638757',NULL);
INSERT INTO "decisions" VALUES(4,1,1,'left','settled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5},"votes":[{"labeler":1,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[0,"0.00",0]}','2027-01-07 20:55:46.136960',NULL);
INSERT INTO "decisions" VALUES(4,2,1,'left','settled','{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5074626865671643},"votes":[{"labeler":1,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[0,"0.00",0]}','2027-01-07 20:55:46.185814',NULL);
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
INSERT INTO "deliveries" VALUES(1,1,40,'msg_e5614d9b75649ab619e13d3dd1f4e06d','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:55:43.587488Z","status":204,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,46,'msg_5effaeeb49c2435ad6eed415d0ab9883','pending','2027-01-07 20:55:46.561276',2,'2027-01-07 20:55:43.587910','[{"at":"2027-01-07T20:55:43.587910Z","status":500,"error":null},{"at":"2027-01-07T20:55:44.585582Z","status":500,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,55,'msg_e19daeb73412545e3586a4fc368d3442','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:55:43.588142Z","status":204,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,63,'msg_58b11de7d5f6d1b65f51e1f653e40432','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:55:43.588291Z","status":204,"error":null}]');
INSERT INTO "deliveries" VALUES(1,1,70,'msg_4c8c2b9f19485cedb1555c004a831c5b','delivered',NULL,0,NULL,'[{"at":"2027-01-07T20:55:43.588445Z","status":204,"error":null}]');
CREATE TABLE events (
	project_id INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	item_id INTEGER, 
	labeler_id INTEGER, 
	created_at DATETIME NOT NULL, data JSON, 
	CONSTRAINT events_key PRIMARY KEY (project_id, id)
);
INSERT INTO "events" VALUES(1,1,'project.created',NULL,NULL,'2027-01-07 20:55:43.109477',NULL);
INSERT INTO "events" VALUES(1,2,'labeler.added',NULL,1,'2027-01-07 20:55:43.118569',NULL);
INSERT INTO "events" VALUES(1,3,'labeler.added',NULL,2,'2027-01-07 20:55:43.125535',NULL);
INSERT INTO "events" VALUES(1,4,'labeler.added',NULL,3,'2027-01-07 20:55:43.128199',NULL);
INSERT INTO "events" VALUES(1,5,'labeler.added',NULL,4,'2027-01-07 20:55:43.130708',NULL);
INSERT INTO "events" VALUES(1,6,'labeler.added',NULL,5,'2027-01-07 20:55:43.133082',NULL);
INSERT INTO "events" VALUES(1,7,'labeler.added',NULL,6,'2027-01-07 20:55:43.135498',NULL);
INSERT INTO "events" VALUES(1,8,'votes.imported',NULL,NULL,'2027-01-07 20:55:43.455341',NULL);
INSERT INTO "events" VALUES(1,9,'items.posted',1,NULL,'2027-01-07 20:55:43.461718','{"count":1}');
INSERT INTO "events" VALUES(1,10,'gold.changed',NULL,NULL,'2027-01-07 20:55:43.461718',NULL);
INSERT INTO "events" VALUES(1,11,'items.posted',5,NULL,'2027-01-07 20:55:43.465862','{"count":4}');
INSERT INTO "events" VALUES(1,12,'item.open',2,NULL,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,13,'ask.made',2,1,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,14,'ask.made',2,2,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,15,'ask.made',2,4,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,16,'item.open',3,NULL,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,17,'ask.made',3,1,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,18,'ask.made',3,2,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,19,'ask.made',3,5,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,20,'item.open',4,NULL,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,21,'ask.made',4,1,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,22,'ask.made',4,2,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,23,'ask.made',4,3,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,24,'item.open',5,NULL,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,25,'ask.made',5,1,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,26,'ask.made',5,2,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,27,'ask.made',5,3,'2027-01-07 20:55:43.465862',NULL);
INSERT INTO "events" VALUES(1,28,'vote.cast',2,1,'2027-01-07 20:55:43.479575','{"label":"yes"}');
INSERT INTO "events" VALUES(1,29,'ask.made',1,1,'2027-01-07 20:55:43.479575',NULL);
INSERT INTO "events" VALUES(1,30,'vote.cast',2,2,'2027-01-07 20:55:43.487086','{"label":"yes"}');
INSERT INTO "events" VALUES(1,31,'ask.made',1,2,'2027-01-07 20:55:43.487086',NULL);
INSERT INTO "events" VALUES(1,32,'vote.cast',2,4,'2027-01-07 20:55:43.489595','{"label":"no"}');
INSERT INTO "events" VALUES(1,33,'ask.made',1,4,'2027-01-07 20:55:43.489595',NULL);
INSERT INTO "events" VALUES(1,34,'ask.made',2,3,'2027-01-07 20:55:43.489595',NULL);
INSERT INTO "events" VALUES(1,35,'vote.cast',2,3,'2027-01-07 20:55:43.492043','{"label":"yes"}');
INSERT INTO "events" VALUES(1,36,'ask.made',1,3,'2027-01-07 20:55:43.492043',NULL);
INSERT INTO "events" VALUES(1,37,'ask.made',2,5,'2027-01-07 20:55:43.492043',NULL);
INSERT INTO "events" VALUES(1,38,'vote.cast',2,5,'2027-01-07 20:55:43.494625','{"label":"yes"}');
INSERT INTO "events" VALUES(1,39,'ask.made',1,5,'2027-01-07 20:55:43.494625',NULL);
INSERT INTO "events" VALUES(1,40,'item.decided',2,NULL,'2027-01-07 20:55:43.494625','{"label":"yes","reason":"settled","confidence":null,"votes":5}');
INSERT INTO "events" VALUES(1,41,'audit.started',2,NULL,'2027-01-07 20:55:43.494625',NULL);
INSERT INTO "events" VALUES(1,42,'audit.agreed',2,NULL,'2027-01-07 20:55:43.494625',NULL);
INSERT INTO "events" VALUES(1,43,'vote.cast',3,1,'2027-01-07 20:55:43.500524','{"label":"yes"}');
INSERT INTO "events" VALUES(1,44,'vote.cast',3,2,'2027-01-07 20:55:43.502599','{"label":"yes"}');
INSERT INTO "events" VALUES(1,45,'vote.cast',3,5,'2027-01-07 20:55:43.504956','{"label":"yes"}');
INSERT INTO "events" VALUES(1,46,'item.decided',3,NULL,'2027-01-07 20:55:43.504956','{"label":"yes","reason":"confident","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(1,47,'audit.started',3,NULL,'2027-01-07 20:55:43.504956',NULL);
INSERT INTO "events" VALUES(1,48,'ask.made',3,6,'2027-01-07 20:55:43.504956',NULL);
INSERT INTO "events" VALUES(1,49,'vote.cast',3,6,'2027-01-07 20:55:43.508045','{"label":"yes"}');
INSERT INTO "events" VALUES(1,50,'ask.made',1,6,'2027-01-07 20:55:43.508045',NULL);
INSERT INTO "events" VALUES(1,51,'audit.agreed',3,NULL,'2027-01-07 20:55:43.508045',NULL);
INSERT INTO "events" VALUES(1,52,'vote.cast',4,1,'2027-01-07 20:55:43.510497','{"label":"yes"}');
INSERT INTO "events" VALUES(1,53,'vote.cast',4,2,'2027-01-07 20:55:43.512422','{"label":"yes"}');
INSERT INTO "events" VALUES(1,54,'vote.cast',4,3,'2027-01-07 20:55:43.514360','{"label":"yes"}');
INSERT INTO "events" VALUES(1,55,'item.decided',4,NULL,'2027-01-07 20:55:43.514360','{"label":"yes","reason":"confident","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(1,56,'audit.started',4,NULL,'2027-01-07 20:55:43.514360',NULL);
INSERT INTO "events" VALUES(1,57,'ask.made',4,5,'2027-01-07 20:55:43.514360',NULL);
INSERT INTO "events" VALUES(1,58,'vote.cast',4,5,'2027-01-07 20:55:43.517109','{"label":"yes"}');
INSERT INTO "events" VALUES(1,59,'audit.agreed',4,NULL,'2027-01-07 20:55:43.517109',NULL);
INSERT INTO "events" VALUES(1,60,'vote.cast',5,1,'2027-01-07 20:55:43.519273','{"label":"yes"}');
INSERT INTO "events" VALUES(1,61,'vote.cast',5,2,'2027-01-07 20:55:43.521219','{"label":"yes"}');
INSERT INTO "events" VALUES(1,62,'vote.cast',5,3,'2027-01-07 20:55:43.523174','{"label":"yes"}');
INSERT INTO "events" VALUES(1,63,'item.decided',5,NULL,'2027-01-07 20:55:43.523174','{"label":"yes","reason":"confident","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(1,64,'vote.cast',1,1,'2027-01-07 20:55:43.529041','{"label":"yes"}');
INSERT INTO "events" VALUES(1,65,'vote.cast',1,2,'2027-01-07 20:55:43.532001','{"label":"yes"}');
INSERT INTO "events" VALUES(1,66,'vote.cast',1,4,'2027-01-07 20:55:43.534087','{"label":"no"}');
INSERT INTO "events" VALUES(1,67,'vote.cast',1,3,'2027-01-07 20:55:43.536192','{"label":"yes"}');
INSERT INTO "events" VALUES(1,68,'vote.cast',1,5,'2027-01-07 20:55:43.538335','{"label":"yes"}');
INSERT INTO "events" VALUES(1,69,'vote.cast',1,6,'2027-01-07 20:55:43.540445','{"label":"yes"}');
INSERT INTO "events" VALUES(1,70,'item.decided',2,NULL,'2027-01-07 20:55:43.545166','{"label":"no","reason":"override","confidence":null,"votes":5}');
INSERT INTO "events" VALUES(1,71,'item.reopened',4,NULL,'2027-01-07 20:55:43.548126',NULL);
INSERT INTO "events" VALUES(1,72,'item.queued',4,NULL,'2027-01-07 20:55:43.548126',NULL);
INSERT INTO "events" VALUES(1,73,'vote.discarded',4,1,'2027-01-07 20:55:43.548126','{"label":"yes"}');
INSERT INTO "events" VALUES(1,74,'vote.discarded',4,2,'2027-01-07 20:55:43.548126','{"label":"yes"}');
INSERT INTO "events" VALUES(1,75,'vote.discarded',4,3,'2027-01-07 20:55:43.548126','{"label":"yes"}');
INSERT INTO "events" VALUES(1,76,'vote.discarded',4,5,'2027-01-07 20:55:43.548126','{"label":"yes"}');
INSERT INTO "events" VALUES(1,77,'item.open',4,NULL,'2027-01-07 20:55:43.548126',NULL);
INSERT INTO "events" VALUES(1,78,'ask.made',4,1,'2027-01-07 20:55:43.548126',NULL);
INSERT INTO "events" VALUES(1,79,'ask.made',4,4,'2027-01-07 20:55:43.548126',NULL);
INSERT INTO "events" VALUES(1,80,'ask.made',4,3,'2027-01-07 20:55:43.548126',NULL);
INSERT INTO "events" VALUES(1,81,'labeler.banned',NULL,5,'2027-01-07 20:55:43.553332',NULL);
INSERT INTO "events" VALUES(1,82,'vote.voided',1,5,'2027-01-07 20:55:43.554254','{"label":"yes"}');
INSERT INTO "events" VALUES(1,83,'vote.voided',2,5,'2027-01-07 20:55:43.554254','{"label":"yes"}');
INSERT INTO "events" VALUES(1,84,'vote.voided',3,5,'2027-01-07 20:55:43.554254','{"label":"yes"}');
INSERT INTO "events" VALUES(1,85,'votes.voided',NULL,5,'2027-01-07 20:55:43.554254','{"voided":3,"reopened":0}');
INSERT INTO "events" VALUES(1,86,'items.posted',6,NULL,'2027-01-07 20:55:43.559081','{"count":1}');
INSERT INTO "events" VALUES(1,87,'item.open',6,NULL,'2027-01-07 20:55:43.559081',NULL);
INSERT INTO "events" VALUES(1,88,'ask.made',6,1,'2027-01-07 20:55:43.559081',NULL);
INSERT INTO "events" VALUES(1,89,'ask.made',6,2,'2027-01-07 20:55:43.559081',NULL);
INSERT INTO "events" VALUES(1,90,'ask.made',6,3,'2027-01-07 20:55:43.559081',NULL);
INSERT INTO "events" VALUES(1,91,'ask.skipped',6,1,'2027-01-07 20:55:43.562681','{"reason":"Unreadable\t\\"}');
INSERT INTO "events" VALUES(1,92,'ask.made',6,6,'2027-01-07 20:55:43.562681',NULL);
INSERT INTO "events" VALUES(1,93,'labeler.changed',NULL,6,'2027-01-07 20:55:43.564608',NULL);
INSERT INTO "events" VALUES(1,94,'ask.withdrawn',6,6,'2027-01-07 20:55:43.564608',NULL);
INSERT INTO "events" VALUES(1,95,'labeler.changed',NULL,6,'2027-01-07 20:55:43.628144',NULL);
INSERT INTO "events" VALUES(1,96,'item.changed',6,NULL,'2027-01-07 20:55:43.641967',NULL);
INSERT INTO "events" VALUES(1,97,'labeler.changed',NULL,6,'2027-01-07 20:55:43.641967',NULL);
INSERT INTO "events" VALUES(1,98,'labeler.erased',NULL,6,'2027-01-07 20:55:44.630387',NULL);
INSERT INTO "events" VALUES(1,99,'labeler.changed',NULL,6,'2027-01-07 20:55:44.630387',NULL);
INSERT INTO "events" VALUES(1,100,'vote.cast',4,1,'2027-01-07 20:55:44.674787','{"label":"no"}');
INSERT INTO "events" VALUES(1,101,'vote.undone',4,1,'2027-01-07 20:55:44.677179','{"label":"no"}');
INSERT INTO "events" VALUES(1,102,'items.posted',7,NULL,'2027-01-07 20:55:44.679238','{"count":1}');
INSERT INTO "events" VALUES(1,103,'items.posted',8,NULL,'2027-01-07 20:55:44.681287','{"count":1}');
INSERT INTO "events" VALUES(1,104,'item.open',8,NULL,'2027-01-07 20:55:44.681287',NULL);
INSERT INTO "events" VALUES(1,105,'ask.made',8,1,'2027-01-07 20:55:44.681287',NULL);
INSERT INTO "events" VALUES(1,106,'ask.made',8,4,'2027-01-07 20:55:44.681287',NULL);
INSERT INTO "events" VALUES(1,107,'ask.made',8,3,'2027-01-07 20:55:44.681287',NULL);
INSERT INTO "events" VALUES(1,108,'ask.withdrawn',8,1,'2027-01-07 20:55:44.683424',NULL);
INSERT INTO "events" VALUES(1,109,'ask.withdrawn',8,4,'2027-01-07 20:55:44.683424',NULL);
INSERT INTO "events" VALUES(1,110,'ask.withdrawn',8,3,'2027-01-07 20:55:44.683424',NULL);
INSERT INTO "events" VALUES(1,111,'item.cancelled',8,NULL,'2027-01-07 20:55:44.683424','{"label":null,"reason":"cancelled","confidence":null,"votes":0}');
INSERT INTO "events" VALUES(2,1,'project.created',NULL,NULL,'2027-01-07 20:55:44.695048',NULL);
INSERT INTO "events" VALUES(2,2,'labeler.added',NULL,1,'2027-01-07 20:55:44.728300',NULL);
INSERT INTO "events" VALUES(2,3,'labeler.added',NULL,2,'2027-01-07 20:55:44.732050',NULL);
INSERT INTO "events" VALUES(2,4,'labeler.added',NULL,3,'2027-01-07 20:55:44.735613',NULL);
INSERT INTO "events" VALUES(2,5,'labeler.added',NULL,4,'2027-01-07 20:55:44.738276',NULL);
INSERT INTO "events" VALUES(2,6,'votes.imported',NULL,NULL,'2027-01-07 20:55:45.054367',NULL);
INSERT INTO "events" VALUES(2,7,'votes.imported',NULL,NULL,'2027-01-07 20:55:45.056668',NULL);
INSERT INTO "events" VALUES(2,8,'model.fitted',NULL,NULL,'2027-01-07 20:55:45.539752',NULL);
INSERT INTO "events" VALUES(2,9,'items.posted',3,NULL,'2027-01-07 20:55:45.549598','{"count":3}');
INSERT INTO "events" VALUES(2,10,'item.open',1,NULL,'2027-01-07 20:55:45.549598',NULL);
INSERT INTO "events" VALUES(2,11,'ask.made',1,4,'2027-01-07 20:55:45.549598',NULL);
INSERT INTO "events" VALUES(2,12,'item.open',2,NULL,'2027-01-07 20:55:45.549598',NULL);
INSERT INTO "events" VALUES(2,13,'ask.made',2,3,'2027-01-07 20:55:45.549598',NULL);
INSERT INTO "events" VALUES(2,14,'item.open',3,NULL,'2027-01-07 20:55:45.549598',NULL);
INSERT INTO "events" VALUES(2,15,'ask.made',3,4,'2027-01-07 20:55:45.549598',NULL);
INSERT INTO "events" VALUES(2,16,'vote.cast',1,4,'2027-01-07 20:55:45.556849','{"label":"yes"}');
INSERT INTO "events" VALUES(2,17,'ask.made',1,2,'2027-01-07 20:55:45.556849',NULL);
INSERT INTO "events" VALUES(2,18,'vote.cast',1,2,'2027-01-07 20:55:45.559513','{"label":"yes"}');
INSERT INTO "events" VALUES(2,19,'item.decided',1,NULL,'2027-01-07 20:55:45.559513','{"label":"yes","reason":"confident","confidence":1.0,"votes":2}');
INSERT INTO "events" VALUES(2,20,'vote.cast',2,3,'2027-01-07 20:55:45.562602','{"label":"yes"}');
INSERT INTO "events" VALUES(2,21,'ask.made',2,2,'2027-01-07 20:55:45.562602',NULL);
INSERT INTO "events" VALUES(2,22,'vote.cast',2,2,'2027-01-07 20:55:45.565104','{"label":"yes"}');
INSERT INTO "events" VALUES(2,23,'item.decided',2,NULL,'2027-01-07 20:55:45.565104','{"label":"yes","reason":"confident","confidence":1.0,"votes":2}');
INSERT INTO "events" VALUES(2,24,'vote.cast',3,4,'2027-01-07 20:55:45.567955','{"label":"yes"}');
INSERT INTO "events" VALUES(2,25,'ask.made',3,2,'2027-01-07 20:55:45.567955',NULL);
INSERT INTO "events" VALUES(2,26,'vote.cast',3,2,'2027-01-07 20:55:45.570081','{"label":"yes"}');
INSERT INTO "events" VALUES(2,27,'item.decided',3,NULL,'2027-01-07 20:55:45.570081','{"label":"yes","reason":"confident","confidence":1.0,"votes":2}');
INSERT INTO "events" VALUES(2,28,'items.posted',4,NULL,'2027-01-07 20:55:45.575107','{"count":1}');
INSERT INTO "events" VALUES(2,29,'item.open',4,NULL,'2027-01-07 20:55:45.575107',NULL);
INSERT INTO "events" VALUES(2,30,'ask.made',4,1,'2027-01-07 20:55:45.575107',NULL);
INSERT INTO "events" VALUES(3,1,'project.created',NULL,NULL,'2027-01-07 20:55:45.577958',NULL);
INSERT INTO "events" VALUES(3,2,'labeler.added',NULL,1,'2027-01-07 20:55:45.597000',NULL);
INSERT INTO "events" VALUES(3,3,'labeler.added',NULL,2,'2027-01-07 20:55:45.600643',NULL);
INSERT INTO "events" VALUES(3,4,'labeler.added',NULL,3,'2027-01-07 20:55:45.606723',NULL);
INSERT INTO "events" VALUES(3,5,'items.posted',3,NULL,'2027-01-07 20:55:45.609448','{"count":3}');
INSERT INTO "events" VALUES(3,6,'item.open',1,NULL,'2027-01-07 20:55:45.609448',NULL);
INSERT INTO "events" VALUES(3,7,'ask.made',1,3,'2027-01-07 20:55:45.609448',NULL);
INSERT INTO "events" VALUES(3,8,'item.open',2,NULL,'2027-01-07 20:55:45.609448',NULL);
INSERT INTO "events" VALUES(3,9,'ask.made',2,1,'2027-01-07 20:55:45.609448',NULL);
INSERT INTO "events" VALUES(3,10,'item.open',3,NULL,'2027-01-07 20:55:45.609448',NULL);
INSERT INTO "events" VALUES(3,11,'ask.made',3,3,'2027-01-07 20:55:45.609448',NULL);
INSERT INTO "events" VALUES(3,12,'vote.cast',1,3,'2027-01-07 20:55:45.616741','{"label":2.2}');
INSERT INTO "events" VALUES(3,13,'ask.made',1,2,'2027-01-07 20:55:45.616741',NULL);
INSERT INTO "events" VALUES(3,14,'vote.cast',1,2,'2027-01-07 20:55:45.619864','{"label":1.1}');
INSERT INTO "events" VALUES(3,15,'item.decided',1,NULL,'2027-01-07 20:55:45.619864','{"label":1.65,"reason":"settled","confidence":1,"votes":2}');
INSERT INTO "events" VALUES(3,16,'vote.cast',2,1,'2027-01-07 20:55:45.622908','{"label":20}');
INSERT INTO "events" VALUES(3,17,'ask.made',2,3,'2027-01-07 20:55:45.622908',NULL);
INSERT INTO "events" VALUES(3,18,'model.fitted',NULL,NULL,'2027-01-07 20:55:45.626015',NULL);
INSERT INTO "events" VALUES(3,19,'vote.cast',2,3,'2027-01-07 20:55:45.626015','{"label":22.2}');
INSERT INTO "events" VALUES(3,20,'item.decided',2,NULL,'2027-01-07 20:55:45.626015','{"label":21.1,"reason":"settled","confidence":1,"votes":2}');
INSERT INTO "events" VALUES(3,21,'vote.cast',3,3,'2027-01-07 20:55:45.630574','{"label":42.2}');
INSERT INTO "events" VALUES(3,22,'ask.made',3,2,'2027-01-07 20:55:45.630574',NULL);
INSERT INTO "events" VALUES(3,23,'vote.cast',3,2,'2027-01-07 20:55:45.633478','{"label":41.1}');
INSERT INTO "events" VALUES(3,24,'item.decided',3,NULL,'2027-01-07 20:55:45.633478','{"label":41.65,"reason":"settled","confidence":1,"votes":2}');
INSERT INTO "events" VALUES(3,25,'item.decided',2,NULL,'2027-01-07 20:55:45.638757','{"label":21.5,"reason":"gold","confidence":null,"votes":0}');
INSERT INTO "events" VALUES(3,26,'gold.changed',NULL,NULL,'2027-01-07 20:55:45.638757',NULL);
INSERT INTO "events" VALUES(3,27,'items.posted',4,NULL,'2027-01-07 20:55:45.642169','{"count":1}');
INSERT INTO "events" VALUES(3,28,'item.open',4,NULL,'2027-01-07 20:55:45.642169',NULL);
INSERT INTO "events" VALUES(3,29,'ask.made',4,1,'2027-01-07 20:55:45.642169',NULL);
INSERT INTO "events" VALUES(4,1,'project.created',NULL,NULL,'2027-01-07 20:55:45.645181',NULL);
INSERT INTO "events" VALUES(4,2,'labeler.added',NULL,1,'2027-01-07 20:55:45.647496',NULL);
INSERT INTO "events" VALUES(4,3,'labeler.added',NULL,2,'2027-01-07 20:55:45.650396',NULL);
INSERT INTO "events" VALUES(4,4,'labeler.added',NULL,3,'2027-01-07 20:55:45.652745',NULL);
INSERT INTO "events" VALUES(4,5,'candidates.changed',NULL,NULL,'2027-01-07 20:55:45.655247','{"added":2,"comparisons":2}');
INSERT INTO "events" VALUES(3,30,'model.fitted',NULL,NULL,'2027-01-07 20:55:45.690522',NULL);
INSERT INTO "events" VALUES(4,6,'items.posted',1,NULL,'2027-01-07 20:55:46.103742','{"count":1}');
INSERT INTO "events" VALUES(4,7,'item.open',1,NULL,'2027-01-07 20:55:46.103742',NULL);
INSERT INTO "events" VALUES(4,8,'ask.made',1,1,'2027-01-07 20:55:46.103742',NULL);
INSERT INTO "events" VALUES(4,9,'ask.made',1,2,'2027-01-07 20:55:46.103742',NULL);
INSERT INTO "events" VALUES(4,10,'ask.made',1,3,'2027-01-07 20:55:46.103742',NULL);
INSERT INTO "events" VALUES(2,31,'model.fitted',NULL,NULL,'2027-01-07 20:55:46.116421',NULL);
INSERT INTO "events" VALUES(4,11,'vote.cast',1,1,'2027-01-07 20:55:46.132398','{"label":"left"}');
INSERT INTO "events" VALUES(4,12,'vote.cast',1,2,'2027-01-07 20:55:46.134869','{"label":"left"}');
INSERT INTO "events" VALUES(4,13,'vote.cast',1,3,'2027-01-07 20:55:46.136960','{"label":"left"}');
INSERT INTO "events" VALUES(4,14,'item.decided',1,NULL,'2027-01-07 20:55:46.136960','{"label":"left","reason":"settled","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(4,15,'items.posted',2,NULL,'2027-01-07 20:55:46.145451','{"count":1}');
INSERT INTO "events" VALUES(4,16,'item.open',2,NULL,'2027-01-07 20:55:46.145451',NULL);
INSERT INTO "events" VALUES(4,17,'ask.made',2,1,'2027-01-07 20:55:46.145451',NULL);
INSERT INTO "events" VALUES(4,18,'ask.made',2,2,'2027-01-07 20:55:46.145451',NULL);
INSERT INTO "events" VALUES(4,19,'ask.made',2,3,'2027-01-07 20:55:46.145451',NULL);
INSERT INTO "events" VALUES(4,20,'vote.cast',2,1,'2027-01-07 20:55:46.180129','{"label":"left"}');
INSERT INTO "events" VALUES(4,21,'vote.cast',2,2,'2027-01-07 20:55:46.183698','{"label":"left"}');
INSERT INTO "events" VALUES(4,22,'vote.cast',2,3,'2027-01-07 20:55:46.185814','{"label":"left"}');
INSERT INTO "events" VALUES(4,23,'item.decided',2,NULL,'2027-01-07 20:55:46.185814','{"label":"left","reason":"settled","confidence":null,"votes":3}');
INSERT INTO "events" VALUES(4,24,'items.posted',3,NULL,'2027-01-07 20:55:46.193594','{"count":1}');
INSERT INTO "events" VALUES(4,25,'item.open',3,NULL,'2027-01-07 20:55:46.193594',NULL);
INSERT INTO "events" VALUES(4,26,'ask.made',3,1,'2027-01-07 20:55:46.193594',NULL);
INSERT INTO "events" VALUES(4,27,'ask.made',3,2,'2027-01-07 20:55:46.193594',NULL);
INSERT INTO "events" VALUES(4,28,'ask.made',3,3,'2027-01-07 20:55:46.193594',NULL);
INSERT INTO "events" VALUES(1,112,'invitation.created',NULL,NULL,'2027-01-07 20:55:46.195773','{"invitation":1}');
INSERT INTO "events" VALUES(1,113,'labeler.added',NULL,7,'2027-01-07 20:55:46.208058',NULL);
INSERT INTO "events" VALUES(1,114,'project.changed',NULL,NULL,'2027-01-07 20:55:47.454090','{"changed":["paused"]}');
INSERT INTO "events" VALUES(2,32,'project.changed',NULL,NULL,'2027-01-07 20:55:47.457833','{"changed":["paused"]}');
INSERT INTO "events" VALUES(3,31,'project.changed',NULL,NULL,'2027-01-07 20:55:47.461132','{"changed":["paused"]}');
INSERT INTO "events" VALUES(4,29,'project.changed',NULL,NULL,'2027-01-07 20:55:47.464383','{"changed":["paused"]}');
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
INSERT INTO "invitations" VALUES(1,1,X'1D7F935B6976543C0E389D546A71BED7EF12A4EB36899605A06A702FA9A9326A','Spring intake',NULL,5,1,'2027-01-07 20:55:46.195773','2999-01-02 03:04:05.000678',NULL);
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
INSERT INTO "items" VALUES(1,1,'known','decided',NULL,'2027-01-07 20:55:43.461718',-5476059373463009773,22,NULL,'{"text":"Win a prize"}',0,NULL,0,0,NULL,'yes',0);
INSERT INTO "items" VALUES(1,2,'i0','decided',NULL,'2027-01-07 20:55:43.465862',-6486090003787904089,7,NULL,'{"n":0}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,3,'i1','decided',NULL,'2027-01-07 20:55:43.465862',-475149789990833897,7,NULL,'{"n":1}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,4,'i2','open',NULL,'2027-01-07 20:55:43.465862',-7323344824475844644,7,NULL,'{"n":2}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,5,'i3','decided',NULL,'2027-01-07 20:55:43.465862',6455816927399719733,7,NULL,'{"n":3}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,6,'a/b é','open',NULL,'2027-01-07 20:55:43.559081',-8670840479249554185,101,'["a","b","c","erased-5dec9b5d1e5da144"]','{"z":[0.1,1e-300,1.0,4611686018427387904],"a":{"é😀":"tab\t line\n nul\u0000 \\N ''q'' \"q\" 100%"}}',5,'2999-01-02 03:04:05.000678',-6014841711323,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,7,'parked','queued','latecomer','2027-01-07 20:55:44.679238',-2936859045744268918,17,'["a","latecomer"]','{"text":"parked"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(1,8,'cancelled','cancelled',NULL,'2027-01-07 20:55:44.681287',3637660851597176509,20,NULL,'{"text":"cancelled"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,1,'0','decided',NULL,'2027-01-07 20:55:45.549598',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,2,'1','decided',NULL,'2027-01-07 20:55:45.549598',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,3,'2','decided',NULL,'2027-01-07 20:55:45.549598',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(2,4,'open','open',NULL,'2027-01-07 20:55:45.575107',-5655472133137922718,15,NULL,'{"text":"open"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(3,1,'0','decided',NULL,'2027-01-07 20:55:45.609448',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(3,2,'1','decided',NULL,'2027-01-07 20:55:45.609448',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,'21.5',0);
INSERT INTO "items" VALUES(3,3,'2','decided',NULL,'2027-01-07 20:55:45.609448',-3474567649694658083,2,NULL,'{}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(3,4,'open','open',NULL,'2027-01-07 20:55:45.642169',-5655472133137922718,15,NULL,'{"text":"open"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(4,1,'pair-1','decided',NULL,'2027-01-07 20:55:46.103742',-369762514311229642,46,NULL,'{"left":{"id":"coffee","hot":1},"right":"tea"}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(4,2,'pair-2','decided',NULL,'2027-01-07 20:55:46.145451',-8652915983550686356,46,NULL,'{"left":"tea","right":{"id":"coffee","hot":1}}',0,NULL,0,0,NULL,NULL,0);
INSERT INTO "items" VALUES(4,3,'open','open',NULL,'2027-01-07 20:55:46.193594',1230475427525588893,30,NULL,'{"left":"tea","right":"water"}',0,NULL,0,0,NULL,NULL,0);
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
INSERT INTO "labelers" VALUES(1,1,'a',4,5,1,'0.25',NULL,0,'2027-01-07 20:55:44.677179',4,NULL,'2027-01-07 20:55:44.677179',0.0,5,'2027-01-07 20:55:44.674787',0.19830666666666666,1,1,0,0,6,NULL,NULL);
INSERT INTO "labelers" VALUES(1,2,'b',3,4,1,'0.25',NULL,0,'2027-01-07 20:55:43.532001',1,NULL,NULL,0.0,5,'2027-01-07 20:55:43.532001',0.0132278,1,1,0,0,5,NULL,NULL);
INSERT INTO "labelers" VALUES(1,3,'c',2,3,1,'0.25',NULL,0,'2027-01-07 20:55:43.536192',1,NULL,'2027-01-07 20:55:43.548126',0.0,4,'2027-01-07 20:55:43.536192',0.011649250000000002,1,1,0,0,4,NULL,NULL);
INSERT INTO "labelers" VALUES(1,4,'d',2,2,1,'0.25',NULL,0,'2027-01-07 20:55:43.534087',1,NULL,'2027-01-07 20:55:43.548126',0.0,2,'2027-01-07 20:55:43.534087',0.0341125,1,0,0,0,2,NULL,NULL);
INSERT INTO "labelers" VALUES(1,5,'e',0,0,0,'0.25',NULL,0,'2027-01-07 20:55:43.538335',1,'{"reopen":"changed","reached":null,"voided":3,"reopened":0}',NULL,0.0,4,'2027-01-07 20:55:43.538335',0.009222,0,0,0,0,4,NULL,NULL);
INSERT INTO "labelers" VALUES(1,6,'erased-5dec9b5d1e5da144',0,0,0,'0.25',NULL,0,'2027-01-07 20:55:43.540445',1,NULL,NULL,0.001927,2,'2027-01-07 20:55:43.540445',0.0177445,1,1,0,0,2,NULL,NULL);
INSERT INTO "labelers" VALUES(2,1,'a',2,2,1,'0.25',NULL,0,NULL,NULL,NULL,NULL,0.0,0,NULL,NULL,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(2,2,'b',4,4,1,'0.25',NULL,0,'2027-01-07 20:55:45.570081',3,NULL,NULL,0.0,3,'2027-01-07 20:55:45.570081',0.0024306666666666669,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(2,3,'c',2,2,1,'0.25',NULL,0,'2027-01-07 20:55:45.562602',2,NULL,NULL,0.0,1,'2027-01-07 20:55:45.562602',0.013004,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(2,4,'d',3,3,1,'0.25',NULL,0,'2027-01-07 20:55:45.567955',3,NULL,NULL,0.0,2,'2027-01-07 20:55:45.567955',0.0091785,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(3,1,'a',0,0,1,'0.25',NULL,0,'2027-01-07 20:55:45.622908',2,NULL,NULL,0.0,1,'2027-01-07 20:55:45.622908',0.01346,1,1,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(3,2,'b',2,2,1,'0.25',NULL,0,'2027-01-07 20:55:45.633478',3,NULL,NULL,0.0,2,'2027-01-07 20:55:45.633478',0.0030134999999999997,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(3,3,'c',2,2,1,'0.25',NULL,0,'2027-01-07 20:55:45.630574',3,NULL,NULL,0.0,3,'2027-01-07 20:55:45.630574',0.0049863333333333331,1,1,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(4,1,'a',2,2,1,'0.25',NULL,0,'2027-01-07 20:55:46.180129',2,NULL,NULL,0.0,2,'2027-01-07 20:55:46.180129',0.031667,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(4,2,'b',2,2,1,'0.25',NULL,0,'2027-01-07 20:55:46.183698',2,NULL,NULL,0.0,2,'2027-01-07 20:55:46.183698',0.034687,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(4,3,'c',2,2,1,'0.25',NULL,0,'2027-01-07 20:55:46.185814',2,NULL,NULL,0.0,2,'2027-01-07 20:55:46.185814',0.036790500000000004,0,0,0,0,0,NULL,NULL);
INSERT INTO "labelers" VALUES(1,7,'worker-c5697730',0,0,1,NULL,NULL,0,NULL,NULL,NULL,NULL,0.0,0,NULL,NULL,0,0,0,0,0,NULL,NULL);
CREATE TABLE marks (
	project_id INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	ended INTEGER NOT NULL, 
	spending JSON NOT NULL, 
	audits JSON NOT NULL, 
	CONSTRAINT marks_key PRIMARY KEY (project_id, id)
);
INSERT INTO "marks" VALUES(1,1799355343495,1,'{"cast":{"votes":5,"money":"1.25","unpriced":0},"reserved":{"votes":14,"money":"3.50","unpriced":0},"work":{"votes":5,"money":"1.25","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(1,1799355343505,2,'{"cast":{"votes":8,"money":"2.00","unpriced":0},"reserved":{"votes":11,"money":"2.75","unpriced":0},"work":{"votes":8,"money":"2.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}','[[0.5,true,1]]');
INSERT INTO "marks" VALUES(1,1799355343514,3,'{"cast":{"votes":12,"money":"3.00","unpriced":0},"reserved":{"votes":9,"money":"2.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}','[[0.5,true,2]]');
INSERT INTO "marks" VALUES(1,1799355343523,4,'{"cast":{"votes":16,"money":"4.00","unpriced":0},"reserved":{"votes":6,"money":"1.50","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}','[[0.5,true,3]]');
INSERT INTO "marks" VALUES(1,1799355343545,4,'{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}','[[0.5,true,3]]');
INSERT INTO "marks" VALUES(1,1799355344683,3,'{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}','[[0.5,true,3]]');
INSERT INTO "marks" VALUES(2,1799355345560,1,'{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":4,"money":"1.00","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(2,1799355345565,2,'{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":8,"money":"2.00","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(2,1799355345570,3,'{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(3,1799355345620,1,'{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(3,1799355345626,2,'{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(3,1799355345633,3,'{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":9,"money":"2.25","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(4,1799355346137,1,'{"cast":{"votes":3,"money":"0.75","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":3,"money":"0.75","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}','[]');
INSERT INTO "marks" VALUES(4,1799355346186,2,'{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}','[]');
CREATE TABLE models (
	project_id INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT models_key PRIMARY KEY (project_id), 
	CONSTRAINT models_projects_link FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "models" VALUES(2,X'504B03042D000000000000002100F8D2D014FFFFFFFFFFFFFFFF0A0014006C6162656C732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C5533272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A6E0000006F00000000000000790000006500000073000000504B03042D0000000000000021005EBFD52EFFFFFFFFFFFFFFFF090014006974656D732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0500000000000000504B03042D000000000000002100C0BF7FE2FFFFFFFFFFFFFFFF0C001400666F756E646572732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0400000000000000504B03042D00000000000000210004213246FFFFFFFFFFFFFFFF0C001400726970656E6573732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000060806213AE3E504B03042D000000000000002100C1D8F011FFFFFFFFFFFFFFFF0900140070616972732E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000044EF18D3A90BE03F7721CE59ACE8DF3F0000000000000000504B03042D000000000000002100E7127EB1FFFFFFFFFFFFFFFF0E0014006E6578745F70616972732E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000006484054C06F9DE3FCE3DFDD97C83E03F0000000000000000504B03042D000000000000002100E0C96FD5FFFFFFFFFFFFFFFF0B001400776569676874732E6E70790100100080040000000000008004000000000000934E554D5059010076007B276465736372273A20273C6634272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A20283235362C292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AA8BF6F3B66C76F3B3169763BD99B833B60DD6F3BFACA713BFA007F3BB5BD6F3B12E2713BF377763BFEA7833BDDE76F3B9268763BB0367F3B7CA96F3B4DDF713B7AD77E3B76B5833BF5CC6F3BA36E763B3493833B9EAD6F3B00D1713B18E97E3B3ECB6F3B96C96F3B3177763B8B9B833BE1D76F3B92CE713B130E7F3B37D26F3BCAE5713BBCD17E3BEEB1833B1DD86F3B3B6F763B8D7B833B7DB06F3B52E8713BD1FE7E3B03EA6F3B0FBC6F3B8F64763B2395833BECD56F3BF9D2713BA2127F3B4FD36F3BC6DA713B037D763BAAAA833BDBDD6F3B986C763BD3347F3BD7BD6F3B67DA713BFCEF7E3BA4B7833B1FC16F3B4263763BEE95833B71C46F3B75CB713B1D077F3BDFB76F3B0BF8713BC072763BF1A7833B1FE46F3BED6E763BE1157F3BAECA6F3B5FDF713B54DC7E3BC6B4833B98DF6F3B626C763B5786833B08B26F3B59DD713B5FF97E3BF8E16F3BA9CE6F3B896D763B58A0833B70C66F3B08CC713B870A7F3BA2D16F3BC8D2713BEB86763B3CAB833BDBD66F3BDA6A763BF488833B1CB36F3B20D2713B8CDB7E3BF1E46F3B9ABB6F3B3E72763B519A833B22F06F3B43C7713BDE127F3B6ED16F3B43ED713B5F79763BB9A0833BADDC6F3B276C763B873D7F3B61D46F3BD6D7713B55DA7E3BB2B6833B90DA6F3BE56D763B058D833BFFA26F3B39D8713B1C007F3BA3DB6F3BFBBD6F3B0A6B763BCCA3833B87E76F3BBE90833B1B85883BC9717E3BDEBC803B2B65883B25268D3B81EF7E3BE48F833BB3DC8C3BEF737E3BCDF4803B837A883B3A767E3B0FEF7E3B05BF833BF5F38C3B2AE77E3B81FE803B56A3883B585D7E3B1FCB803BB2E2833B4C1E8D3B61EB7E3BAD90833B81B9883B9A967E3B1FDC803BF07F883BBD2D8D3B0D097F3B97AE833B98088D3B17DB7E3B6DF7803B468E883B8C6F7E3B47CB803B23C5833B681E8D3BFCF67E3B087D833B80A4883B36727E3B9BBD803B5F44883B87268D3B89107F3B9593833B6F038D3B0E6A7E3B17F1803BB15B883B53757E3B90197F3BB0CF833B3B118D3B2DCB7E3B1802813B7CA2883B506E7E3B90D6803BD0D8833BA4238D3B40EB7E3B8AAB833BB4EC8C3B788E7E3B13CA803BB881883BE3707E3B1D217F3B0ABF833B98028D3BAFD77E3B62E7803BA0A6883B8A887E3BEFC4803B7ABA833B241F8D3B7E047F3BF981833B5BB3883B3F7F7E3B43D7803B8D7A883B462B8D3BF7177F3BF580833BE9F88C3BFF817E3B57FD803BE086883B0A6A7E3B8AB0803BC0C2833B4B188D3BECEE7E3B9380833BA7AC883BB1667E3BE9E0803B665B883BB4298D3BF4CE7E3BE295833B0AF28C3B21927E3B44EF803BFB84883BC2637E3BB7077F3B5DC6833B860E8D3B88D77E3B1909813B3D86883B6A887E3BD8C3803BB0E7833B56208D3BA6F57E3BDC96833B44BB883B408C7E3B16DB803B537D883B504B03042D000000000000002100A737F827FFFFFFFFFFFFFFFF0C00140076617269616E63652E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A51FCC4889E30E43F56697C69FF14E33FB7D6AFB4462E0440E6C5EBEAA54102403C625F2077870040504B03042D0000000000000021008BD3D49BFFFFFFFFFFFFFFFF0D0014006B6E6F776E2E6964732E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000080FFFFFFFF0100000000000000020000000000000003000000000000000400000000000000504B03042D00000000000000210076B8E2ACFFFFFFFFFFFFFFFF100014006B6E6F776E2E7472616974732E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AFF36FC91F999034089876636330FB5BF18DB881E54AE703F92EA83D33E2F84BFFD3860833FAB8C3FDBD095F69AFC0340C9180F7455E3BCBF817CEAFAAB0D903FBE99D217D15B99BF2C15812812D7A23F7AB6751BFBE70340FE745EFE4FF7DEBF661742F86B4B8B3FDFB34FF2F28EAABFAC3E4B3379FAAE3F1151BA139BFC0340AA4F9E4D58E3BCBF1C7F1808AF0D903F58BFC27DD65B99BF21FAE1A515D7A23F18BA18DF341404401972667C98C8CBBFB09533C2C094913FB2763D44E91EA3BF29AE1FEB5E63A93F504B03042D000000000000002100B700893AFFFFFFFFFFFFFFFF0F0014006B6E6F776E2E646F7562742E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AD2EFCEAF8AD5E53F7BB23BD4E33FE33F0BFC54D9430A05405F69086CDB050340A0EFF50078330140D4A1B4D9C941E23F36E2046B5B34DE3F6A0DE2155B66F93FBE761A9288A0F73F3F31FA8D4CFAF53FAD01430863D9E13F9A1F4684B9BCDB3F6D0697C8084BF43F9C698F7A2D00F33FC97A3A65CA02F23FB9232B01D041E23F155798FC6434DE3F0082B57B6166F93F729674768EA0F73F6D09104852FAF53F4F2BFDB66E78E13F29E43511DF08DC3F0601DEA0B9A9F53F098113BAE642F43F74D07334430BF33F504B03042D00000000000000210089D34430FFFFFFFFFFFFFFFF120014006B6E6F776E2E6669726D6E6573732E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D00000000000000210089D34430FFFFFFFFFFFFFFFF0E0014006B6E6F776E2E70756C6C2E6E70790100100048010000000000004801000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021005BF10673FFFFFFFFFFFFFFFF140014006B6E6F776E2E72656D656D62657265642E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021005BF10673FFFFFFFFFFFFFFFF0F0014006B6E6F776E2E616C61726D2E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021006604FE2CFFFFFFFFFFFFFFFF110014006B6E6F776E2E737573706563742E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A00000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D000000000000002100587B2598FFFFFFFFFFFFFFFF0C0014006C6F672E6974656D2E6E707901001000AC00000000000000AC00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831312C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000100000001000000020000000200000003000000030000000400000004000000504B03042D000000000000002100E1EDCCACFFFFFFFFFFFFFFFF0F0014006C6F672E6C6162656C65722E6E707901001000AC00000000000000AC00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831312C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0100000003000000040000000100000002000000040000000200000003000000020000000400000002000000504B03042D00000000000000210010DA377BFFFFFFFFFFFFFFFF0C0014006C6F672E736C6F742E6E707901001000AC00000000000000AC00000000000000934E554D5059010076007B276465736372273A20273C6934272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A202831312C292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000100000001000000010000000100000001000000010000000100000001000000504B03042D000000000000002100EAE3D8C1FFFFFFFFFFFFFFFF130014007374656572696E672E7461726765742E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ACDCCCCCCCCCCEC3F504B03042D00000000000000210039FB8F3FFFFFFFFFFFFFFFFF160014007374656572696E672E6465636973696F6E732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000840504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E7269736B732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D00000000000000210000DC5B14FFFFFFFFFFFFFFFF110014007374656572696E672E626172732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ACACCCCCCCCCCDC3F504B03042D0000000000000021005CDB4663FFFFFFFFFFFFFFFF120014007374656572696E672E736C61636B2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A323333333333D33F504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF150014007374656572696E672E666F72657365656E2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E666F756E642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B01022D032D000000000000002100F8D2D01498000000980000000A00000000000000000000008001000000006C6162656C732E6E7079504B01022D032D0000000000000021005EBFD52E88000000880000000900000000000000000000008001D40000006974656D732E6E7079504B01022D032D000000000000002100C0BF7FE288000000880000000C0000000000000000000000800197010000666F756E646572732E6E7079504B01022D032D0000000000000021000421324688000000880000000C000000000000000000000080015D020000726970656E6573732E6E7079504B01022D032D000000000000002100C1D8F011A0000000A000000009000000000000000000000080012303000070616972732E6E7079504B01022D032D000000000000002100E7127EB1A0000000A00000000E00000000000000000000008001FE0300006E6578745F70616972732E6E7079504B01022D032D000000000000002100E0C96FD580040000800400000B00000000000000000000008001DE040000776569676874732E6E7079504B01022D032D000000000000002100A737F827A8000000A80000000C000000000000000000000080019B09000076617269616E63652E6E7079504B01022D032D0000000000000021008BD3D49BA8000000A80000000D00000000000000000000008001810A00006B6E6F776E2E6964732E6E7079504B01022D032D00000000000000210076B8E2AC48010000480100001000000000000000000000008001680B00006B6E6F776E2E7472616974732E6E7079504B01022D032D000000000000002100B700893A48010000480100000F00000000000000000000008001F20C00006B6E6F776E2E646F7562742E6E7079504B01022D032D00000000000000210089D34430480100004801000012000000000000000000000080017B0E00006B6E6F776E2E6669726D6E6573732E6E7079504B01022D032D00000000000000210089D3443048010000480100000E00000000000000000000008001071000006B6E6F776E2E70756C6C2E6E7079504B01022D032D0000000000000021005BF10673A8000000A800000014000000000000000000000080018F1100006B6E6F776E2E72656D656D62657265642E6E7079504B01022D032D0000000000000021005BF10673A8000000A80000000F000000000000000000000080017D1200006B6E6F776E2E616C61726D2E6E7079504B01022D032D0000000000000021006604FE2CA8000000A80000001100000000000000000000008001661300006B6E6F776E2E737573706563742E6E7079504B01022D032D000000000000002100587B2598AC000000AC0000000C00000000000000000000008001511400006C6F672E6974656D2E6E7079504B01022D032D000000000000002100E1EDCCACAC000000AC0000000F000000000000000000000080013B1500006C6F672E6C6162656C65722E6E7079504B01022D032D00000000000000210010DA377BAC000000AC0000000C00000000000000000000008001281600006C6F672E736C6F742E6E7079504B01022D032D000000000000002100EAE3D8C188000000880000001300000000000000000000008001121700007374656572696E672E7461726765742E6E7079504B01022D032D00000000000000210039FB8F3F88000000880000001600000000000000000000008001DF1700007374656572696E672E6465636973696F6E732E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001AF1800007374656572696E672E7269736B732E6E7079504B01022D032D00000000000000210000DC5B14880000008800000011000000000000000000000080017B1900007374656572696E672E626172732E6E7079504B01022D032D0000000000000021005CDB466388000000880000001200000000000000000000008001461A00007374656572696E672E736C61636B2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001500000000000000000000008001121B00007374656572696E672E666F72657365656E2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001E11B00007374656572696E672E666F756E642E6E7079504B0506000000001A001A0031060000AD1C00000000');
INSERT INTO "models" VALUES(3,X'504B03042D00000000000000210047B61024FFFFFFFFFFFFFFFF090014006974656D732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0200000000000000504B03042D0000000000000021005D84486CFFFFFFFFFFFFFFFF0A00140063656E7472652E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A6766666666A63540504B03042D0000000000000021003AB13566FFFFFFFFFFFFFFFF0900140068616269742E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D00000000000000210064A6F8D9FFFFFFFFFFFFFFFF0D001400746F6C6572616E63652E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000001440504B03042D000000000000002100D747174DFFFFFFFFFFFFFFFF0A0014007368617265732E6E707901001000A800000000000000A800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028352C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000B83F333333333333D13F000000000000D83F666666666666CA3FCCCCCCCCCCCCAC3F504B03042D00000000000000210067EC1DB7FFFFFFFFFFFFFFFF0B001400766172696574792E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AB750472FE7DC7C40183096A77BAA7240C01E51C3FFDB7E4051449D983B337140504B03042D00000000000000210036A564A3FFFFFFFFFFFFFFFF100014006C6162656C6572732E6964732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AFFFFFFFFFFFFFFFF02000000000000000300000000000000504B03042D00000000000000210020B559B7FFFFFFFFFFFFFFFF120014006C6162656C6572732E6C696E65732E6E707901001000E000000000000000E000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2034292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AD3E1F2FF5AA81040B4F98CC0A9EE3040000000000000000000000000000000009EFC956C58A408408C1B2304439C2C400726700DB907D4BF184FF3647BFCA3BF26CC11C82FA90D40C8DA35705D6B2D40C9DB594EB6D0AC3FBE9223A225F8953F504B03042D000000000000002100E251B26EFFFFFFFFFFFFFFFF120014006C6162656C6572732E6E6F6973652E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A464442F91FEE9440A7183B0576FA9040A9A6207AE4019340504B03042D000000000000002100875FD27EFFFFFFFFFFFFFFFF120014006C6162656C6572732E646F7562742E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A5B08B5461B98B2400B5BD49886DBA9405EA633551BE1A940504B03042D000000000000002100662345D9FFFFFFFFFFFFFFFF120014006C6162656C6572732E736C6970732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ABE46C169F16B943F4DF0CB30295A943F4CF0CB30295A943F504B03042D000000000000002100B9A1B714FFFFFFFFFFFFFFFF120014006C6162656C6572732E766F7465732E6E70790100100098000000000000009800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000400000000000000040504B03042D0000000000000021000A4D8D36FFFFFFFFFFFFFFFF130014006C6162656C6572732E6D656D6F72792E6E707901001000D802000000000000D802000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C20352C2035292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D00000000000000210002A17737FFFFFFFFFFFFFFFF170014006C6162656C6572732E72656D656D62657265642E6E707901001000B000000000000000B000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028332C2032292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504B03042D0000000000000021006B15123BFFFFFFFFFFFFFFFF0C0014006C6F672E6974656D2E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000000000000000000001000000000000000100000000000000504B03042D0000000000000021005BF31922FFFFFFFFFFFFFFFF0F0014006C6F672E6C6162656C65722E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6938272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0300000000000000020000000000000003000000000000000200000000000000504B03042D000000000000002100697103CEFFFFFFFFFFFFFFFF0C0014006C6F672E766F74652E6E707901001000A000000000000000A000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028342C292C207D2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A9A999999999901409A9999999999F13F9A99999999194540CDCCCCCCCC8C4440504B03042D000000000000002100C3221466FFFFFFFFFFFFFFFF0E0014006C6F672E7472616974732E6E707901001000B000000000000000B000000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028322C2033292C207D202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200AB90D0E735D12E8BF20BA08E6E640D0BF603E73309B59F1BF8AAE518EB001EC3F617DA8FDCBE1CD3F1ECEF6936C16C6BF504B03042D000000000000002100EAE3D8C1FFFFFFFFFFFFFFFF130014007374656572696E672E7461726765742E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ACDCCCCCCCCCCEC3F504B03042D000000000000002100317156F7FFFFFFFFFFFFFFFF160014007374656572696E672E6465636973696F6E732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000040504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E7269736B732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D000000000000002100BFDCC9EDFFFFFFFFFFFFFFFF110014007374656572696E672E626172732E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A313333333333D33F504B03042D0000000000000021008BC2147FFFFFFFFFFFFFFFFF120014007374656572696E672E736C61636B2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A989999999999C93F504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF150014007374656572696E672E666F72657365656E2E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B03042D000000000000002100A1308A81FFFFFFFFFFFFFFFF120014007374656572696E672E666F756E642E6E70790100100088000000000000008800000000000000934E554D5059010076007B276465736372273A20273C6638272C2027666F727472616E5F6F72646572273A2046616C73652C20277368617065273A2028292C207D20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200A0000000000000000504B01022D032D00000000000000210047B6102488000000880000000900000000000000000000008001000000006974656D732E6E7079504B01022D032D0000000000000021005D84486C88000000880000000A00000000000000000000008001C300000063656E7472652E6E7079504B01022D032D0000000000000021003AB13566880000008800000009000000000000000000000080018701000068616269742E6E7079504B01022D032D00000000000000210064A6F8D988000000880000000D000000000000000000000080014A020000746F6C6572616E63652E6E7079504B01022D032D000000000000002100D747174DA8000000A80000000A00000000000000000000008001110300007368617265732E6E7079504B01022D032D00000000000000210067EC1DB7A0000000A00000000B00000000000000000000008001F5030000766172696574792E6E7079504B01022D032D00000000000000210036A564A398000000980000001000000000000000000000008001D20400006C6162656C6572732E6964732E6E7079504B01022D032D00000000000000210020B559B7E0000000E00000001200000000000000000000008001AC0500006C6162656C6572732E6C696E65732E6E7079504B01022D032D000000000000002100E251B26E98000000980000001200000000000000000000008001D00600006C6162656C6572732E6E6F6973652E6E7079504B01022D032D000000000000002100875FD27E98000000980000001200000000000000000000008001AC0700006C6162656C6572732E646F7562742E6E7079504B01022D032D000000000000002100662345D998000000980000001200000000000000000000008001880800006C6162656C6572732E736C6970732E6E7079504B01022D032D000000000000002100B9A1B71498000000980000001200000000000000000000008001640900006C6162656C6572732E766F7465732E6E7079504B01022D032D0000000000000021000A4D8D36D8020000D80200001300000000000000000000008001400A00006C6162656C6572732E6D656D6F72792E6E7079504B01022D032D00000000000000210002A17737B0000000B000000017000000000000000000000080015D0D00006C6162656C6572732E72656D656D62657265642E6E7079504B01022D032D0000000000000021006B15123BA0000000A00000000C00000000000000000000008001560E00006C6F672E6974656D2E6E7079504B01022D032D0000000000000021005BF31922A0000000A00000000F00000000000000000000008001340F00006C6F672E6C6162656C65722E6E7079504B01022D032D000000000000002100697103CEA0000000A00000000C00000000000000000000008001151000006C6F672E766F74652E6E7079504B01022D032D000000000000002100C3221466B0000000B00000000E00000000000000000000008001F31000006C6F672E7472616974732E6E7079504B01022D032D000000000000002100EAE3D8C188000000880000001300000000000000000000008001E31100007374656572696E672E7461726765742E6E7079504B01022D032D000000000000002100317156F788000000880000001600000000000000000000008001B01200007374656572696E672E6465636973696F6E732E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001801300007374656572696E672E7269736B732E6E7079504B01022D032D000000000000002100BFDCC9ED880000008800000011000000000000000000000080014C1400007374656572696E672E626172732E6E7079504B01022D032D0000000000000021008BC2147F88000000880000001200000000000000000000008001171500007374656572696E672E736C61636B2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001500000000000000000000008001E31500007374656572696E672E666F72657365656E2E6E7079504B01022D032D000000000000002100A1308A8188000000880000001200000000000000000000008001B21600007374656572696E672E666F756E642E6E7079504B050600000000190019000A0600007E1700000000');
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
INSERT INTO "projects" VALUES(1,'labels','{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":"Is it spam?","instructions":null,"hidden_fields":["z"],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":"1000","audit_rate":0.5,"audit_panel":200,"gold_rate":0.5,"gold_bar":null,"gold_min_votes":10}','{"queued":1,"open":2,"decided":4,"undecided":0,"cancelled":1,"gold":1,"votes":15}',8,114,'2027-01-07 20:55:43.107958','2027-01-07 20:55:47.454090','{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}',0,85,0,'2999-01-02 03:04:05.000678',NULL,0,8,0,0,0,NULL);
INSERT INTO "projects" VALUES(2,'adaptive','{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"adaptive","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}','{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":0,"votes":6}',4,32,'2027-01-07 20:55:44.694763','2027-01-07 20:55:47.457833','{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}',30,7,5,NULL,NULL,0,0,0,0,0,NULL);
INSERT INTO "projects" VALUES(3,'numbers','{"kind":"number","scale":{"min":0.0,"max":100.0,"step":null,"tolerance":5.0},"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"median","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}','{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":1,"votes":6}',4,31,'2027-01-07 20:55:45.577676','2027-01-07 20:55:47.461132','{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":2,"money":"0.50","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}',29,0,4,NULL,NULL,0,3,0,0,0,NULL);
INSERT INTO "projects" VALUES(4,'pairs','{"kind":"pair","scale":null,"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}','{"queued":0,"open":1,"decided":2,"undecided":0,"cancelled":0,"gold":0,"votes":6}',3,29,'2027-01-07 20:55:45.644898','2027-01-07 20:55:47.464383','{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":3,"money":"0.75","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}',0,0,0,NULL,NULL,0,0,2,2,0,NULL);
CREATE TABLE sessions (
	digest BLOB NOT NULL, 
	token_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT sessions_key PRIMARY KEY (digest), 
	CONSTRAINT sessions_tokens_link FOREIGN KEY(token_id) REFERENCES tokens (id)
);
INSERT INTO "sessions" VALUES(X'311A08044EBB3D775BEF5CEDBBAEF7812B7168F7E67D80147AF059DC9A398D0F',18,'2999-01-02 03:04:05.000678');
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
INSERT INTO "tokens" VALUES(1,X'9BF6CAA2703323AE68F7E670F8D971A1717C99EEA0322E973F8DA05666DD5160','labeler',1,1,NULL,'2027-01-07 20:55:43.122002',NULL);
INSERT INTO "tokens" VALUES(2,X'0D4A53EF42C4D619771AEDBAC140DD0549C6429C19FDA49C294FBD0D35ADFF91','labeler',1,2,NULL,'2027-01-07 20:55:43.126164',NULL);
INSERT INTO "tokens" VALUES(3,X'72DF92DF72D9E636621F3A664E494CAADF83C9D039E7FB696951F125D9ADE501','labeler',1,3,NULL,'2027-01-07 20:55:43.128771',NULL);
INSERT INTO "tokens" VALUES(4,X'379A38C22EFE3CCD495612FAC6E60BE8D99AC20D93A929CA81D79C1BE0748464','labeler',1,4,NULL,'2027-01-07 20:55:43.131259',NULL);
INSERT INTO "tokens" VALUES(5,X'83CF7C5C60385112E07E80174AA54B47A3E05A387D1DC9782F8E257028E81879','labeler',1,5,NULL,'2027-01-07 20:55:43.133643',NULL);
INSERT INTO "tokens" VALUES(6,X'B3EBB850CFE552C633B7E9CCD4D43C2822060642C28AF4C1377389B0B81073D2','labeler',1,6,NULL,'2027-01-07 20:55:43.136043','2027-01-07 20:55:43.564608');
INSERT INTO "tokens" VALUES(7,X'E8234C1A3D0A008A002BD24EFBEBDBE98B27F15B098E947B4DD9F74B89D63B50','labeler',2,1,NULL,'2027-01-07 20:55:44.729632',NULL);
INSERT INTO "tokens" VALUES(8,X'25023E16FAFAFFDC5203AA310F5711C9E83A1CA43C695190CEB3C8E27D3F420A','labeler',2,2,NULL,'2027-01-07 20:55:44.732752',NULL);
INSERT INTO "tokens" VALUES(9,X'6F852CF6B523B4AF2E20D927D161B712F357C5E2B8D720720C97B23D57475749','labeler',2,3,NULL,'2027-01-07 20:55:44.736273',NULL);
INSERT INTO "tokens" VALUES(10,X'64A4C42A8DF601AB786598FC44A84D32FE54F7C29DCBC1093DE14845632E2549','labeler',2,4,NULL,'2027-01-07 20:55:44.738966',NULL);
INSERT INTO "tokens" VALUES(11,X'A0F80CFF7F1E15416DCF185AFBBAF34F0FB091EF6573FD7E5B95A26C60173048','labeler',3,1,NULL,'2027-01-07 20:55:45.598521',NULL);
INSERT INTO "tokens" VALUES(12,X'C7F0B931340CC51B99E41ABACD7E32E75A1B4411044EA84FC79CEDC577ECAD3D','labeler',3,2,NULL,'2027-01-07 20:55:45.601388',NULL);
INSERT INTO "tokens" VALUES(13,X'BF3024F1C819A73DC03D275BD21D2F728303ACCB96A712A3A24282C614F5EF22','labeler',3,3,NULL,'2027-01-07 20:55:45.607464',NULL);
INSERT INTO "tokens" VALUES(14,X'9E04A5B165DE64CAB6998471746FA2B4DA2F38234EE2E1E59D7D9489500AECD4','labeler',4,1,NULL,'2027-01-07 20:55:45.648464',NULL);
INSERT INTO "tokens" VALUES(15,X'D7D3025C8E840E86276F70BD8CA658E6F8BE254AF1BE0A1D2D1392467F2EA1BC','labeler',4,2,NULL,'2027-01-07 20:55:45.650942',NULL);
INSERT INTO "tokens" VALUES(16,X'D2B03023D8D4A45B7B1F570EFEB48EFFD7F990C891BA903632ABD1DB19B627FC','labeler',4,3,NULL,'2027-01-07 20:55:45.653285',NULL);
INSERT INTO "tokens" VALUES(17,X'D0C59FBB50DF3493CF9B7B87220430E51C460950ECCD2DB9D000B6B4A261FC0C','labeler',1,7,NULL,'2027-01-07 20:55:46.208994',NULL);
INSERT INTO "tokens" VALUES(18,X'8FE0B6166349C3A7D8EED430E1CBCF3BFFD796B3B9B48FDC4D231C9A9E542B82','viewer',NULL,NULL,'Reports','2027-01-07 20:55:46.211367',NULL);
INSERT INTO "tokens" VALUES(19,X'BEEE2724EA779604026C396D0B73A482E7605127E63AB4206BF2BBD5A02807EC','requester',1,NULL,NULL,'2027-01-07 20:55:46.213788','2027-01-07 20:55:46.215368');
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
INSERT INTO "votes" VALUES(1,2,1,1,'yes','2027-01-07 20:55:43.479575',NULL,NULL,0.50495049504950496,'yes',0.50495049504950496,NULL);
INSERT INTO "votes" VALUES(1,2,2,2,'yes','2027-01-07 20:55:43.487086',NULL,NULL,0.50248756218905477,'yes',1.0074380572385597,NULL);
INSERT INTO "votes" VALUES(1,2,3,4,'no','2027-01-07 20:55:43.489595',NULL,NULL,0.50248756218905477,'yes',0.50495049504950496,NULL);
INSERT INTO "votes" VALUES(1,2,4,3,'yes','2027-01-07 20:55:43.492043',NULL,NULL,0.50248756218905477,'yes',1.0074380572385597,NULL);
INSERT INTO "votes" VALUES(1,2,5,5,'yes','2027-01-07 20:55:43.494625','voided','2027-01-07 20:55:43.554254',0.5,'yes',1.5074380572385597,NULL);
INSERT INTO "votes" VALUES(1,3,1,1,'yes','2027-01-07 20:55:43.500524',NULL,NULL,0.5073891625615764,'yes',0.5073891625615764,NULL);
INSERT INTO "votes" VALUES(1,3,2,2,'yes','2027-01-07 20:55:43.502599',NULL,NULL,0.50495049504950496,'yes',1.0123396576110815,NULL);
INSERT INTO "votes" VALUES(1,3,3,5,'yes','2027-01-07 20:55:43.504956','voided','2027-01-07 20:55:43.554254',0.50248756218905477,'yes',1.5148272198001362,NULL);
INSERT INTO "votes" VALUES(1,3,4,6,'yes','2027-01-07 20:55:43.508045',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,4,1,1,'yes','2027-01-07 20:55:43.510497','discarded','2027-01-07 20:55:43.548126',0.50980392156862742,'yes',0.50980392156862742,NULL);
INSERT INTO "votes" VALUES(1,4,2,2,'yes','2027-01-07 20:55:43.512422','discarded','2027-01-07 20:55:43.548126',0.5073891625615764,'yes',1.0171930841302039,NULL);
INSERT INTO "votes" VALUES(1,4,3,3,'yes','2027-01-07 20:55:43.514360','discarded','2027-01-07 20:55:43.548126',0.50495049504950496,'yes',1.5221435791797089,NULL);
INSERT INTO "votes" VALUES(1,4,4,5,'yes','2027-01-07 20:55:43.517109','discarded','2027-01-07 20:55:43.548126',NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,5,1,1,'yes','2027-01-07 20:55:43.519273',NULL,NULL,0.51219512195121952,'yes',0.51219512195121952,NULL);
INSERT INTO "votes" VALUES(1,5,2,2,'yes','2027-01-07 20:55:43.521219',NULL,NULL,0.50980392156862742,'yes',1.0219990435198469,NULL);
INSERT INTO "votes" VALUES(1,5,3,3,'yes','2027-01-07 20:55:43.523174',NULL,NULL,0.5073891625615764,'yes',1.5293882060814235,NULL);
INSERT INTO "votes" VALUES(1,1,1,1,'yes','2027-01-07 20:55:43.529041',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,2,2,'yes','2027-01-07 20:55:43.532001',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,3,4,'no','2027-01-07 20:55:43.534087',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,4,3,'yes','2027-01-07 20:55:43.536192',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,5,5,'yes','2027-01-07 20:55:43.538335','voided','2027-01-07 20:55:43.554254',NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,1,6,6,'yes','2027-01-07 20:55:43.540445',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "votes" VALUES(1,4,5,1,'no','2027-01-07 20:55:44.674787','undone','2027-01-07 20:55:44.677179',0.50731707317073171,'no',0.50731707317073171,NULL);
INSERT INTO "votes" VALUES(2,1,1,4,'yes','2027-01-07 20:55:45.556849',NULL,NULL,2.4633973600616832,'yes',0.9335659954233595,0.9335659954233595);
INSERT INTO "votes" VALUES(2,1,2,2,'yes','2027-01-07 20:55:45.559513',NULL,NULL,2.4516608543623901,'yes',1.0,1.0);
INSERT INTO "votes" VALUES(2,2,1,3,'yes','2027-01-07 20:55:45.562602',NULL,NULL,2.4633973579109347,'yes',0.9335659954233595,0.9335659954233595);
INSERT INTO "votes" VALUES(2,2,2,2,'yes','2027-01-07 20:55:45.565104',NULL,NULL,2.4516608543623901,'yes',1.0,1.0);
INSERT INTO "votes" VALUES(2,3,1,4,'yes','2027-01-07 20:55:45.567955',NULL,NULL,2.4633973600616832,'yes',0.9335659954233595,0.9335659954233595);
INSERT INTO "votes" VALUES(2,3,2,2,'yes','2027-01-07 20:55:45.570081',NULL,NULL,2.4516608543623901,'yes',1.0,1.0);
INSERT INTO "votes" VALUES(3,1,1,3,'2.2','2027-01-07 20:55:45.616741',NULL,NULL,1.0,'3.6',0.0,0.5778210116731517);
INSERT INTO "votes" VALUES(3,1,2,2,'1.1','2027-01-07 20:55:45.619864',NULL,NULL,1.0,'1.65',0.0,1.0);
INSERT INTO "votes" VALUES(3,2,1,1,'20','2027-01-07 20:55:45.622908',NULL,NULL,1.0,'20',0.0,0.49610894941634243);
INSERT INTO "votes" VALUES(3,2,2,3,'22.2','2027-01-07 20:55:45.626015',NULL,NULL,1.0,'21.1',0.0,1.0);
INSERT INTO "votes" VALUES(3,3,1,3,'42.2','2027-01-07 20:55:45.630574',NULL,NULL,1.0,'42.2',0.0,0.52723735408560313);
INSERT INTO "votes" VALUES(3,3,2,2,'41.1','2027-01-07 20:55:45.633478',NULL,NULL,1.0,'41.65',0.0,1.0);
INSERT INTO "votes" VALUES(4,1,1,1,'left','2027-01-07 20:55:46.132398',NULL,NULL,0.5,'left',0.5,NULL);
INSERT INTO "votes" VALUES(4,1,2,2,'left','2027-01-07 20:55:46.134869',NULL,NULL,0.5,'left',1.0,NULL);
INSERT INTO "votes" VALUES(4,1,3,3,'left','2027-01-07 20:55:46.136960',NULL,NULL,0.5,'left',1.5,NULL);
INSERT INTO "votes" VALUES(4,2,1,1,'left','2027-01-07 20:55:46.180129',NULL,NULL,0.50248756218905477,'left',0.50248756218905477,NULL);
INSERT INTO "votes" VALUES(4,2,2,2,'left','2027-01-07 20:55:46.183698',NULL,NULL,0.50248756218905477,'left',1.0049751243781095,NULL);
INSERT INTO "votes" VALUES(4,2,3,3,'left','2027-01-07 20:55:46.185814',NULL,NULL,0.50248756218905477,'left',1.5074626865671643,NULL);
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
INSERT INTO "webhooks" VALUES(1,1,'http://127.0.0.1:36407','["item.decided"]','Results','paused','whsec_g0IXZWwzYJ6rF7qV8e79vzX+z+6T4U+dQg1p267H1AA=',NULL,NULL,97,1,'2027-01-07 20:55:45.535884','2027-01-07 20:55:46.561276','2027-01-07 20:55:44.586857','2027-01-07 20:55:43.137983');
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
