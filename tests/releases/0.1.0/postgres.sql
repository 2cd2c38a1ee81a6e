SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.asks (
    project_id integer NOT NULL,
    item_id integer NOT NULL,
    id integer NOT NULL,
    labeler_id integer NOT NULL,
    state text NOT NULL,
    purpose text NOT NULL,
    price text,
    created_at timestamp with time zone NOT NULL,
    note text,
    why text
);
CREATE TABLE public.audit_counts (
    project_id integer NOT NULL,
    state text NOT NULL,
    answer text NOT NULL,
    rate double precision NOT NULL,
    audits integer NOT NULL
);
CREATE TABLE public.audits (
    project_id integer NOT NULL,
    item_id integer NOT NULL,
    id integer NOT NULL,
    state text NOT NULL,
    answer text,
    rate double precision NOT NULL,
    size integer NOT NULL,
    panel json NOT NULL
);
CREATE TABLE public.candidates (
    project_id integer NOT NULL,
    id integer NOT NULL,
    name text NOT NULL,
    fingerprint bigint NOT NULL,
    payload text NOT NULL
);
CREATE TABLE public.crowdsense_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.decisions (
    project_id integer NOT NULL,
    item_id integer NOT NULL,
    id integer NOT NULL,
    answer text,
    reason text NOT NULL,
    basis json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    confidence double precision
);
CREATE TABLE public.deletions (
    id integer NOT NULL
);
CREATE TABLE public.deliveries (
    project_id integer NOT NULL,
    webhook_id integer NOT NULL,
    id bigint NOT NULL,
    message_id text NOT NULL,
    state text NOT NULL,
    due_at timestamp with time zone,
    failures integer NOT NULL,
    failing_since timestamp with time zone,
    attempts json NOT NULL
);
CREATE TABLE public.events (
    project_id integer NOT NULL,
    id bigint NOT NULL,
    kind text NOT NULL,
    item_id integer,
    labeler_id integer,
    created_at timestamp with time zone NOT NULL,
    data json
);
CREATE TABLE public.gold_counts (
    project_id integer NOT NULL,
    labeler_id integer NOT NULL,
    answer text NOT NULL,
    votes integer NOT NULL,
    hits integer NOT NULL
);
CREATE TABLE public.invitations (
    project_id integer NOT NULL,
    id integer NOT NULL,
    digest bytea NOT NULL,
    note text,
    price text,
    max_uses integer NOT NULL,
    uses integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE public.items (
    project_id integer NOT NULL,
    id integer NOT NULL,
    name text NOT NULL,
    status text NOT NULL,
    waits_for text,
    created_at timestamp with time zone NOT NULL,
    fingerprint bigint NOT NULL,
    payload_bytes integer NOT NULL,
    crowd json,
    payload text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    deadline timestamp with time zone,
    rank bigint DEFAULT '0'::bigint NOT NULL,
    owed integer DEFAULT 0 NOT NULL,
    stalled_at timestamp with time zone,
    gold text,
    in_use boolean DEFAULT false NOT NULL
);
CREATE TABLE public.labelers (
    project_id integer NOT NULL,
    id integer NOT NULL,
    name text NOT NULL,
    a integer NOT NULL,
    c integer NOT NULL,
    active boolean NOT NULL,
    price text,
    max_open_asks integer,
    away boolean DEFAULT false NOT NULL,
    worked_at timestamp with time zone,
    last_voted integer,
    ban json,
    silent_since timestamp with time zone,
    silent_seconds double precision DEFAULT '0'::double precision NOT NULL,
    votes bigint DEFAULT '0'::bigint NOT NULL,
    voted_at timestamp with time zone,
    pace double precision,
    gold_votes integer DEFAULT 0 NOT NULL,
    gold_right integer DEFAULT 0 NOT NULL,
    gold_forgiven integer DEFAULT 0 NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    gold_drawn bigint DEFAULT '0'::bigint NOT NULL,
    gold_released json,
    erasure json
);
CREATE TABLE public.marks (
    project_id integer NOT NULL,
    id bigint NOT NULL,
    ended integer NOT NULL,
    spending json NOT NULL,
    audits json NOT NULL
);
CREATE TABLE public.models (
    project_id integer NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.pair_counts (
    project_id integer NOT NULL,
    first text NOT NULL,
    second text NOT NULL,
    answer text NOT NULL,
    decisions integer NOT NULL
);
CREATE TABLE public.past_votes (
    project_id integer NOT NULL,
    item text NOT NULL,
    id integer NOT NULL,
    labeler text NOT NULL,
    answer text NOT NULL,
    agreed boolean
);
CREATE TABLE public.projects (
    id integer NOT NULL,
    name text NOT NULL,
    settings json NOT NULL,
    totals json NOT NULL,
    last_item integer NOT NULL,
    last_event bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    spending json DEFAULT '{}'::json NOT NULL,
    model_read bigint DEFAULT '0'::bigint NOT NULL,
    model_outdated bigint DEFAULT '0'::bigint NOT NULL,
    refit_at bigint DEFAULT '0'::bigint NOT NULL,
    due_at timestamp with time zone,
    resumed_at timestamp with time zone,
    owed bigint DEFAULT '0'::bigint NOT NULL,
    gold_version bigint DEFAULT '0'::bigint NOT NULL,
    comparisons integer DEFAULT 0 NOT NULL,
    chosen integer DEFAULT 0 NOT NULL,
    round_at integer DEFAULT 0 NOT NULL,
    deleted_at timestamp with time zone
);
CREATE SEQUENCE public.projects_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.projects_id_seq OWNED BY public.projects.id;
CREATE TABLE public.sessions (
    digest bytea NOT NULL,
    token_id integer,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tokens (
    id integer NOT NULL,
    digest bytea NOT NULL,
    role text NOT NULL,
    project_id integer,
    labeler_id integer,
    note text,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE SEQUENCE public.tokens_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tokens_id_seq OWNED BY public.tokens.id;
CREATE TABLE public.votes (
    project_id integer NOT NULL,
    item_id integer NOT NULL,
    id integer NOT NULL,
    labeler_id integer NOT NULL,
    answer text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    retracted text,
    retracted_at timestamp with time zone,
    weight double precision,
    leader text,
    margin double precision,
    confidence double precision
);
CREATE TABLE public.webhooks (
    project_id integer NOT NULL,
    id integer NOT NULL,
    url text NOT NULL,
    types json NOT NULL,
    note text,
    state text NOT NULL,
    secret text NOT NULL,
    old_secret text,
    old_secret_until timestamp with time zone,
    last_event bigint NOT NULL,
    failures integer NOT NULL,
    resting_until timestamp with time zone,
    due_at timestamp with time zone,
    leased_until timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.projects ALTER COLUMN id SET DEFAULT nextval('public.projects_id_seq'::regclass);
ALTER TABLE ONLY public.tokens ALTER COLUMN id SET DEFAULT nextval('public.tokens_id_seq'::regclass);
INSERT INTO public.asks VALUES
	(1, 2, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 2, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 2, 3, 4, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'drawn'),
	(1, 2, 4, 3, 'answered', 'work', '0.25', '2027-01-07 20:55:54.468854+00', NULL, 'next_best'),
	(3, 1, 1, 3, 'answered', 'work', '0.25', '2027-01-07 20:55:56.897397+00', NULL, 'informative'),
	(1, 3, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 3, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 3, 4, 6, 'answered', 'audit', '0.25', '2027-01-07 20:55:54.502426+00', NULL, 'panel'),
	(3, 1, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:56.914095+00', NULL, 'informative'),
	(1, 5, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 5, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 5, 3, 3, 'answered', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'drawn'),
	(1, 1, 1, 1, 'answered', 'gold', '0.25', '2027-01-07 20:55:54.442154+00', NULL, 'gold'),
	(1, 1, 2, 2, 'answered', 'gold', '0.25', '2027-01-07 20:55:54.457001+00', NULL, 'gold'),
	(1, 1, 3, 4, 'answered', 'gold', '0.25', '2027-01-07 20:55:54.468854+00', NULL, 'gold'),
	(1, 1, 4, 3, 'answered', 'gold', '0.25', '2027-01-07 20:55:54.472802+00', NULL, 'gold'),
	(3, 3, 1, 3, 'answered', 'work', '0.25', '2027-01-07 20:55:56.897397+00', NULL, 'informative'),
	(1, 1, 6, 6, 'answered', 'gold', '0.25', '2027-01-07 20:55:54.506973+00', NULL, 'gold'),
	(1, 4, 4, 5, 'discarded', 'work', '0.25', '2027-01-07 20:55:54.526608+00', NULL, 'panel'),
	(1, 4, 1, 1, 'discarded', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 4, 2, 2, 'discarded', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'leader'),
	(1, 4, 3, 3, 'discarded', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'drawn'),
	(1, 4, 6, 4, 'open', 'work', '0.25', '2027-01-07 20:55:54.62561+00', NULL, 'leader'),
	(1, 4, 7, 3, 'open', 'work', '0.25', '2027-01-07 20:55:54.62561+00', NULL, 'drawn'),
	(1, 1, 5, 5, 'voided', 'gold', '0.25', '2027-01-07 20:55:54.47657+00', NULL, 'gold'),
	(1, 2, 5, 5, 'voided', 'work', '0.25', '2027-01-07 20:55:54.472802+00', NULL, 'next_best'),
	(1, 3, 3, 5, 'voided', 'work', '0.25', '2027-01-07 20:55:54.420951+00', NULL, 'drawn'),
	(1, 6, 2, 2, 'open', 'work', '0.25', '2027-01-07 20:55:54.654274+00', NULL, 'leader'),
	(1, 6, 3, 3, 'open', 'work', '0.25', '2027-01-07 20:55:54.654274+00', NULL, 'drawn'),
	(1, 6, 1, 1, 'skipped', 'work', '0.25', '2027-01-07 20:55:54.654274+00', 'Unreadable	\', 'leader'),
	(1, 6, 4, 6, 'withdrawn', 'work', '0.25', '2027-01-07 20:55:54.659597+00', NULL, 'in_reach'),
	(1, 4, 5, 1, 'open', 'work', '0.25', '2027-01-07 20:55:54.62561+00', NULL, 'leader'),
	(1, 8, 1, 1, 'withdrawn', 'work', '0.25', '2027-01-07 20:55:55.909124+00', NULL, 'leader'),
	(1, 8, 2, 4, 'withdrawn', 'work', '0.25', '2027-01-07 20:55:55.909124+00', NULL, 'leader'),
	(1, 8, 3, 3, 'withdrawn', 'work', '0.25', '2027-01-07 20:55:55.909124+00', NULL, 'drawn'),
	(2, 1, 1, 4, 'answered', 'work', '0.25', '2027-01-07 20:55:56.804608+00', NULL, 'informative'),
	(2, 1, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:56.816336+00', NULL, 'informative'),
	(2, 2, 1, 3, 'answered', 'work', '0.25', '2027-01-07 20:55:56.804608+00', NULL, 'informative'),
	(2, 2, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:56.82452+00', NULL, 'informative'),
	(2, 3, 1, 4, 'answered', 'work', '0.25', '2027-01-07 20:55:56.804608+00', NULL, 'informative'),
	(2, 3, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:56.832227+00', NULL, 'informative'),
	(2, 4, 1, 1, 'open', 'work', '0.25', '2027-01-07 20:55:56.845182+00', NULL, 'informative'),
	(3, 3, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:56.930847+00', NULL, 'informative'),
	(3, 2, 1, 1, 'answered', 'gold', '0.25', '2027-01-07 20:55:56.897397+00', NULL, 'informative'),
	(3, 2, 2, 3, 'answered', 'gold', '0.25', '2027-01-07 20:55:56.923045+00', NULL, 'informative'),
	(3, 4, 1, 1, 'open', 'work', '0.25', '2027-01-07 20:55:56.959253+00', NULL, 'informative'),
	(4, 1, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:55:57.422882+00', NULL, 'leader'),
	(4, 1, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:57.422882+00', NULL, 'leader'),
	(4, 1, 3, 3, 'answered', 'work', '0.25', '2027-01-07 20:55:57.422882+00', NULL, 'leader'),
	(4, 2, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:55:57.501804+00', NULL, 'leader'),
	(4, 2, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:55:57.501804+00', NULL, 'leader'),
	(4, 2, 3, 3, 'answered', 'work', '0.25', '2027-01-07 20:55:57.501804+00', NULL, 'leader'),
	(4, 3, 1, 1, 'open', 'work', '0.25', '2027-01-07 20:55:57.534803+00', NULL, 'leader'),
	(4, 3, 2, 2, 'open', 'work', '0.25', '2027-01-07 20:55:57.534803+00', NULL, 'leader'),
	(4, 3, 3, 3, 'open', 'work', '0.25', '2027-01-07 20:55:57.534803+00', NULL, 'leader');
INSERT INTO public.audit_counts VALUES
	(1, 'pending', '', 0.5, 0),
	(1, 'agreed', 'yes', 0.5, 3);
INSERT INTO public.audits VALUES
	(1, 2, 1, 'agreed', 'yes', 0.5, 6, '[4,6,2,3,1,5]'),
	(1, 3, 1, 'agreed', 'yes', 0.5, 6, '[6,5,4,3,2,1]'),
	(1, 4, 1, 'agreed', 'yes', 0.5, 6, '[1,2,3,5,4,6]');
INSERT INTO public.candidates VALUES
	(4, 1, 'tea', -3474567649694658083, '{}'),
	(4, 2, 'coffee', -8318901143198765217, '{"hot":1}');
INSERT INTO public.crowdsense_version VALUES
	('0009');
INSERT INTO public.decisions VALUES
	(1, 1, 1, 'yes', 'gold', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}', '2027-01-07 20:55:54.412022+00', NULL),
	(1, 2, 1, 'yes', 'settled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.0099256194276145,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[1,2]},{"labeler":3,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":5,"label":"yes","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:55:54.47657+00', NULL),
	(1, 3, 1, 'yes', 'confident', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5148272198001362},"votes":[{"labeler":1,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":2,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[3,"0.75",0]}', '2027-01-07 20:55:54.502426+00', NULL),
	(1, 4, 1, 'yes', 'confident', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5221435791797089},"votes":[{"labeler":1,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":2,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":3,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]}],"unasked":[3,"0.75",0]}', '2027-01-07 20:55:54.526608+00', NULL),
	(1, 5, 1, 'yes', 'confident', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5293882060814235},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[6,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]}],"unasked":[3,"0.75",0]}', '2027-01-07 20:55:54.5596+00', NULL),
	(1, 2, 2, 'no', 'override', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.031875768270478,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[5,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[4,5]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[3,4]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[1,2]}],"unasked":[1,"0.25",0],"note":"Checked again"}', '2027-01-07 20:55:54.613026+00', NULL),
	(1, 8, 1, NULL, 'cancelled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}', '2027-01-07 20:55:55.912421+00', NULL),
	(2, 1, 1, 'yes', 'confident', '{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[1,1],"after":[2,2]}],"unasked":[2,"0.50",0]}', '2027-01-07 20:55:56.820152+00', 1),
	(2, 2, 1, 'yes', 'confident', '{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":3,"label":"yes","weight":2.4633973579109347,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[2,2],"after":[3,3]}],"unasked":[2,"0.50",0]}', '2027-01-07 20:55:56.828014+00', 1),
	(2, 3, 1, 'yes', 'confident', '{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[3,3],"after":[4,4]}],"unasked":[2,"0.50",0]}', '2027-01-07 20:55:56.835361+00', 1),
	(3, 1, 1, '1.65', 'settled', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"2.2","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"1.1","weight":1.0,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:55:56.918644+00', 1),
	(3, 2, 1, '21.1', 'settled', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":1,"label":"20","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"22.2","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:55:56.926814+00', 1),
	(3, 3, 1, '41.65', 'settled', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"42.2","weight":1.0,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"41.1","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:55:56.934596+00', 1),
	(3, 2, 2, '21.5', 'gold', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[],"note":"Measured"}', '2027-01-07 20:55:56.944273+00', NULL),
	(4, 1, 1, 'left', 'settled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5},"votes":[{"labeler":1,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[0,"0.00",0]}', '2027-01-07 20:55:57.444953+00', NULL),
	(4, 2, 1, 'left', 'settled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5074626865671643},"votes":[{"labeler":1,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[0,"0.00",0]}', '2027-01-07 20:55:57.519693+00', NULL);
INSERT INTO public.deletions VALUES
	(5);
INSERT INTO public.deliveries VALUES
	(1, 1, 40, 'msg_c1ee5e909168688ac555198298755979', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:55:54.551293Z","status":204,"error":null}]'),
	(1, 1, 55, 'msg_8a2df231d92fbfb29f2e6acc06c54945', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:55:55.035119Z","status":204,"error":null}]'),
	(1, 1, 63, 'msg_26a9d746384218f8b68680492a2c471b', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:55:55.035463Z","status":204,"error":null}]'),
	(1, 1, 70, 'msg_9adfc1f7c7622b83d070cc4aaab695c1', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:55:55.035629Z","status":204,"error":null}]'),
	(1, 1, 46, 'msg_5147416c896d7f1299da8d710551e459', 'pending', '2027-01-07 20:55:57.221604+00', 2, '2027-01-07 20:55:54.551676+00', '[{"at":"2027-01-07T20:55:54.551676Z","status":500,"error":null},{"at":"2027-01-07T20:55:55.534972Z","status":500,"error":null}]');
INSERT INTO public.events VALUES
	(1, 1, 'project.created', NULL, NULL, '2027-01-07 20:55:54.038343+00', NULL),
	(1, 2, 'labeler.added', NULL, 1, '2027-01-07 20:55:54.051952+00', NULL),
	(1, 3, 'labeler.added', NULL, 2, '2027-01-07 20:55:54.064495+00', NULL),
	(1, 4, 'labeler.added', NULL, 3, '2027-01-07 20:55:54.069102+00', NULL),
	(1, 5, 'labeler.added', NULL, 4, '2027-01-07 20:55:54.073664+00', NULL),
	(1, 6, 'labeler.added', NULL, 5, '2027-01-07 20:55:54.078553+00', NULL),
	(1, 7, 'labeler.added', NULL, 6, '2027-01-07 20:55:54.082755+00', NULL),
	(1, 8, 'votes.imported', NULL, NULL, '2027-01-07 20:55:54.404929+00', NULL),
	(1, 9, 'items.posted', 1, NULL, '2027-01-07 20:55:54.412022+00', '{"count":1}'),
	(1, 10, 'gold.changed', NULL, NULL, '2027-01-07 20:55:54.412022+00', NULL),
	(1, 11, 'items.posted', 5, NULL, '2027-01-07 20:55:54.420951+00', '{"count":4}'),
	(1, 12, 'item.open', 2, NULL, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 13, 'ask.made', 2, 1, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 14, 'ask.made', 2, 2, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 15, 'ask.made', 2, 4, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 16, 'item.open', 3, NULL, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 17, 'ask.made', 3, 1, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 18, 'ask.made', 3, 2, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 19, 'ask.made', 3, 5, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 20, 'item.open', 4, NULL, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 21, 'ask.made', 4, 1, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 22, 'ask.made', 4, 2, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 23, 'ask.made', 4, 3, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 24, 'item.open', 5, NULL, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 25, 'ask.made', 5, 1, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 26, 'ask.made', 5, 2, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 27, 'ask.made', 5, 3, '2027-01-07 20:55:54.420951+00', NULL),
	(1, 28, 'vote.cast', 2, 1, '2027-01-07 20:55:54.442154+00', '{"label":"yes"}'),
	(1, 29, 'ask.made', 1, 1, '2027-01-07 20:55:54.442154+00', NULL),
	(1, 30, 'vote.cast', 2, 2, '2027-01-07 20:55:54.457001+00', '{"label":"yes"}'),
	(1, 31, 'ask.made', 1, 2, '2027-01-07 20:55:54.457001+00', NULL),
	(1, 32, 'vote.cast', 2, 4, '2027-01-07 20:55:54.468854+00', '{"label":"no"}'),
	(1, 33, 'ask.made', 1, 4, '2027-01-07 20:55:54.468854+00', NULL),
	(1, 34, 'ask.made', 2, 3, '2027-01-07 20:55:54.468854+00', NULL),
	(1, 35, 'vote.cast', 2, 3, '2027-01-07 20:55:54.472802+00', '{"label":"yes"}'),
	(1, 36, 'ask.made', 1, 3, '2027-01-07 20:55:54.472802+00', NULL),
	(1, 37, 'ask.made', 2, 5, '2027-01-07 20:55:54.472802+00', NULL),
	(1, 38, 'vote.cast', 2, 5, '2027-01-07 20:55:54.47657+00', '{"label":"yes"}'),
	(1, 39, 'ask.made', 1, 5, '2027-01-07 20:55:54.47657+00', NULL),
	(1, 40, 'item.decided', 2, NULL, '2027-01-07 20:55:54.47657+00', '{"label":"yes","reason":"settled","confidence":null,"votes":5}'),
	(1, 41, 'audit.started', 2, NULL, '2027-01-07 20:55:54.47657+00', NULL),
	(1, 42, 'audit.agreed', 2, NULL, '2027-01-07 20:55:54.47657+00', NULL),
	(1, 43, 'vote.cast', 3, 1, '2027-01-07 20:55:54.496304+00', '{"label":"yes"}'),
	(1, 44, 'vote.cast', 3, 2, '2027-01-07 20:55:54.499383+00', '{"label":"yes"}'),
	(1, 45, 'vote.cast', 3, 5, '2027-01-07 20:55:54.502426+00', '{"label":"yes"}'),
	(1, 46, 'item.decided', 3, NULL, '2027-01-07 20:55:54.502426+00', '{"label":"yes","reason":"confident","confidence":null,"votes":3}'),
	(1, 47, 'audit.started', 3, NULL, '2027-01-07 20:55:54.502426+00', NULL),
	(1, 48, 'ask.made', 3, 6, '2027-01-07 20:55:54.502426+00', NULL),
	(1, 49, 'vote.cast', 3, 6, '2027-01-07 20:55:54.506973+00', '{"label":"yes"}'),
	(1, 50, 'ask.made', 1, 6, '2027-01-07 20:55:54.506973+00', NULL),
	(1, 51, 'audit.agreed', 3, NULL, '2027-01-07 20:55:54.506973+00', NULL),
	(1, 52, 'vote.cast', 4, 1, '2027-01-07 20:55:54.5205+00', '{"label":"yes"}'),
	(1, 53, 'vote.cast', 4, 2, '2027-01-07 20:55:54.523455+00', '{"label":"yes"}'),
	(1, 54, 'vote.cast', 4, 3, '2027-01-07 20:55:54.526608+00', '{"label":"yes"}'),
	(1, 55, 'item.decided', 4, NULL, '2027-01-07 20:55:54.526608+00', '{"label":"yes","reason":"confident","confidence":null,"votes":3}'),
	(1, 56, 'audit.started', 4, NULL, '2027-01-07 20:55:54.526608+00', NULL),
	(1, 57, 'ask.made', 4, 5, '2027-01-07 20:55:54.526608+00', NULL),
	(1, 58, 'vote.cast', 4, 5, '2027-01-07 20:55:54.537295+00', '{"label":"yes"}'),
	(1, 59, 'audit.agreed', 4, NULL, '2027-01-07 20:55:54.537295+00', NULL),
	(1, 60, 'vote.cast', 5, 1, '2027-01-07 20:55:54.550803+00', '{"label":"yes"}'),
	(1, 61, 'vote.cast', 5, 2, '2027-01-07 20:55:54.556122+00', '{"label":"yes"}'),
	(1, 62, 'vote.cast', 5, 3, '2027-01-07 20:55:54.5596+00', '{"label":"yes"}'),
	(1, 63, 'item.decided', 5, NULL, '2027-01-07 20:55:54.5596+00', '{"label":"yes","reason":"confident","confidence":null,"votes":3}'),
	(1, 64, 'vote.cast', 1, 1, '2027-01-07 20:55:54.579559+00', '{"label":"yes"}'),
	(1, 65, 'vote.cast', 1, 2, '2027-01-07 20:55:54.591802+00', '{"label":"yes"}'),
	(1, 66, 'vote.cast', 1, 4, '2027-01-07 20:55:54.595128+00', '{"label":"no"}'),
	(1, 67, 'vote.cast', 1, 3, '2027-01-07 20:55:54.59846+00', '{"label":"yes"}'),
	(1, 68, 'vote.cast', 1, 5, '2027-01-07 20:55:54.601639+00', '{"label":"yes"}'),
	(1, 69, 'vote.cast', 1, 6, '2027-01-07 20:55:54.604842+00', '{"label":"yes"}'),
	(1, 70, 'item.decided', 2, NULL, '2027-01-07 20:55:54.613026+00', '{"label":"no","reason":"override","confidence":null,"votes":5}'),
	(1, 71, 'item.reopened', 4, NULL, '2027-01-07 20:55:54.62561+00', NULL),
	(1, 72, 'item.queued', 4, NULL, '2027-01-07 20:55:54.62561+00', NULL),
	(1, 73, 'vote.discarded', 4, 1, '2027-01-07 20:55:54.62561+00', '{"label":"yes"}'),
	(1, 74, 'vote.discarded', 4, 2, '2027-01-07 20:55:54.62561+00', '{"label":"yes"}'),
	(1, 75, 'vote.discarded', 4, 3, '2027-01-07 20:55:54.62561+00', '{"label":"yes"}'),
	(1, 76, 'vote.discarded', 4, 5, '2027-01-07 20:55:54.62561+00', '{"label":"yes"}'),
	(1, 77, 'item.open', 4, NULL, '2027-01-07 20:55:54.62561+00', NULL),
	(1, 78, 'ask.made', 4, 1, '2027-01-07 20:55:54.62561+00', NULL),
	(1, 79, 'ask.made', 4, 4, '2027-01-07 20:55:54.62561+00', NULL),
	(1, 80, 'ask.made', 4, 3, '2027-01-07 20:55:54.62561+00', NULL),
	(1, 81, 'labeler.banned', NULL, 5, '2027-01-07 20:55:54.637088+00', NULL),
	(1, 82, 'vote.voided', 1, 5, '2027-01-07 20:55:54.638832+00', '{"label":"yes"}'),
	(1, 83, 'vote.voided', 2, 5, '2027-01-07 20:55:54.638832+00', '{"label":"yes"}'),
	(1, 84, 'vote.voided', 3, 5, '2027-01-07 20:55:54.638832+00', '{"label":"yes"}'),
	(1, 85, 'votes.voided', NULL, 5, '2027-01-07 20:55:54.638832+00', '{"voided":3,"reopened":0}'),
	(1, 86, 'items.posted', 6, NULL, '2027-01-07 20:55:54.654274+00', '{"count":1}'),
	(1, 87, 'item.open', 6, NULL, '2027-01-07 20:55:54.654274+00', NULL),
	(1, 88, 'ask.made', 6, 1, '2027-01-07 20:55:54.654274+00', NULL),
	(1, 89, 'ask.made', 6, 2, '2027-01-07 20:55:54.654274+00', NULL),
	(1, 90, 'ask.made', 6, 3, '2027-01-07 20:55:54.654274+00', NULL),
	(1, 91, 'ask.skipped', 6, 1, '2027-01-07 20:55:54.659597+00', '{"reason":"Unreadable\t\\"}'),
	(1, 92, 'ask.made', 6, 6, '2027-01-07 20:55:54.659597+00', NULL),
	(1, 93, 'labeler.changed', NULL, 6, '2027-01-07 20:55:54.669+00', NULL),
	(1, 94, 'ask.withdrawn', 6, 6, '2027-01-07 20:55:54.669+00', NULL),
	(1, 95, 'labeler.changed', NULL, 6, '2027-01-07 20:55:54.83077+00', NULL),
	(1, 96, 'item.changed', 6, NULL, '2027-01-07 20:55:54.849292+00', NULL),
	(1, 97, 'labeler.changed', NULL, 6, '2027-01-07 20:55:54.849292+00', NULL),
	(1, 98, 'labeler.erased', NULL, 6, '2027-01-07 20:55:55.834367+00', NULL),
	(1, 99, 'labeler.changed', NULL, 6, '2027-01-07 20:55:55.834367+00', NULL),
	(1, 100, 'vote.cast', 4, 1, '2027-01-07 20:55:55.895697+00', '{"label":"no"}'),
	(1, 101, 'vote.undone', 4, 1, '2027-01-07 20:55:55.899003+00', '{"label":"no"}'),
	(1, 102, 'items.posted', 7, NULL, '2027-01-07 20:55:55.902036+00', '{"count":1}'),
	(1, 103, 'items.posted', 8, NULL, '2027-01-07 20:55:55.909124+00', '{"count":1}'),
	(1, 104, 'item.open', 8, NULL, '2027-01-07 20:55:55.909124+00', NULL),
	(1, 105, 'ask.made', 8, 1, '2027-01-07 20:55:55.909124+00', NULL),
	(1, 106, 'ask.made', 8, 4, '2027-01-07 20:55:55.909124+00', NULL),
	(1, 107, 'ask.made', 8, 3, '2027-01-07 20:55:55.909124+00', NULL),
	(1, 108, 'ask.withdrawn', 8, 1, '2027-01-07 20:55:55.912421+00', NULL),
	(1, 109, 'ask.withdrawn', 8, 4, '2027-01-07 20:55:55.912421+00', NULL),
	(1, 110, 'ask.withdrawn', 8, 3, '2027-01-07 20:55:55.912421+00', NULL),
	(1, 111, 'item.cancelled', 8, NULL, '2027-01-07 20:55:55.912421+00', '{"label":null,"reason":"cancelled","confidence":null,"votes":0}'),
	(2, 1, 'project.created', NULL, NULL, '2027-01-07 20:55:55.934945+00', NULL),
	(2, 2, 'labeler.added', NULL, 1, '2027-01-07 20:55:55.967507+00', NULL),
	(2, 3, 'labeler.added', NULL, 2, '2027-01-07 20:55:55.97377+00', NULL),
	(2, 4, 'labeler.added', NULL, 3, '2027-01-07 20:55:55.978012+00', NULL),
	(2, 5, 'labeler.added', NULL, 4, '2027-01-07 20:55:55.982295+00', NULL),
	(2, 6, 'votes.imported', NULL, NULL, '2027-01-07 20:55:56.308904+00', NULL),
	(2, 7, 'votes.imported', NULL, NULL, '2027-01-07 20:55:56.313081+00', NULL),
	(2, 8, 'model.fitted', NULL, NULL, '2027-01-07 20:55:56.792533+00', NULL),
	(2, 9, 'items.posted', 3, NULL, '2027-01-07 20:55:56.804608+00', '{"count":3}'),
	(2, 10, 'item.open', 1, NULL, '2027-01-07 20:55:56.804608+00', NULL),
	(2, 11, 'ask.made', 1, 4, '2027-01-07 20:55:56.804608+00', NULL),
	(2, 12, 'item.open', 2, NULL, '2027-01-07 20:55:56.804608+00', NULL),
	(2, 13, 'ask.made', 2, 3, '2027-01-07 20:55:56.804608+00', NULL),
	(2, 14, 'item.open', 3, NULL, '2027-01-07 20:55:56.804608+00', NULL),
	(2, 15, 'ask.made', 3, 4, '2027-01-07 20:55:56.804608+00', NULL),
	(2, 16, 'vote.cast', 1, 4, '2027-01-07 20:55:56.816336+00', '{"label":"yes"}'),
	(2, 17, 'ask.made', 1, 2, '2027-01-07 20:55:56.816336+00', NULL),
	(2, 18, 'vote.cast', 1, 2, '2027-01-07 20:55:56.820152+00', '{"label":"yes"}'),
	(2, 19, 'item.decided', 1, NULL, '2027-01-07 20:55:56.820152+00', '{"label":"yes","reason":"confident","confidence":1.0,"votes":2}'),
	(2, 20, 'vote.cast', 2, 3, '2027-01-07 20:55:56.82452+00', '{"label":"yes"}'),
	(2, 21, 'ask.made', 2, 2, '2027-01-07 20:55:56.82452+00', NULL),
	(2, 22, 'vote.cast', 2, 2, '2027-01-07 20:55:56.828014+00', '{"label":"yes"}'),
	(2, 23, 'item.decided', 2, NULL, '2027-01-07 20:55:56.828014+00', '{"label":"yes","reason":"confident","confidence":1.0,"votes":2}'),
	(2, 24, 'vote.cast', 3, 4, '2027-01-07 20:55:56.832227+00', '{"label":"yes"}'),
	(2, 25, 'ask.made', 3, 2, '2027-01-07 20:55:56.832227+00', NULL),
	(2, 26, 'vote.cast', 3, 2, '2027-01-07 20:55:56.835361+00', '{"label":"yes"}'),
	(2, 27, 'item.decided', 3, NULL, '2027-01-07 20:55:56.835361+00', '{"label":"yes","reason":"confident","confidence":1.0,"votes":2}'),
	(2, 28, 'items.posted', 4, NULL, '2027-01-07 20:55:56.845182+00', '{"count":1}'),
	(2, 29, 'item.open', 4, NULL, '2027-01-07 20:55:56.845182+00', NULL),
	(2, 30, 'ask.made', 4, 1, '2027-01-07 20:55:56.845182+00', NULL),
	(3, 1, 'project.created', NULL, NULL, '2027-01-07 20:55:56.851199+00', NULL),
	(3, 2, 'labeler.added', NULL, 1, '2027-01-07 20:55:56.875638+00', NULL),
	(3, 3, 'labeler.added', NULL, 2, '2027-01-07 20:55:56.882268+00', NULL),
	(3, 4, 'labeler.added', NULL, 3, '2027-01-07 20:55:56.887278+00', NULL),
	(3, 5, 'items.posted', 3, NULL, '2027-01-07 20:55:56.897397+00', '{"count":3}'),
	(3, 6, 'item.open', 1, NULL, '2027-01-07 20:55:56.897397+00', NULL),
	(3, 7, 'ask.made', 1, 3, '2027-01-07 20:55:56.897397+00', NULL),
	(3, 8, 'item.open', 2, NULL, '2027-01-07 20:55:56.897397+00', NULL),
	(3, 9, 'ask.made', 2, 1, '2027-01-07 20:55:56.897397+00', NULL),
	(3, 10, 'item.open', 3, NULL, '2027-01-07 20:55:56.897397+00', NULL),
	(3, 11, 'ask.made', 3, 3, '2027-01-07 20:55:56.897397+00', NULL),
	(3, 12, 'model.fitted', NULL, NULL, '2027-01-07 20:55:56.907957+00', NULL),
	(3, 13, 'vote.cast', 1, 3, '2027-01-07 20:55:56.914095+00', '{"label":2.2}'),
	(3, 14, 'ask.made', 1, 2, '2027-01-07 20:55:56.914095+00', NULL),
	(3, 15, 'vote.cast', 1, 2, '2027-01-07 20:55:56.918644+00', '{"label":1.1}'),
	(3, 16, 'item.decided', 1, NULL, '2027-01-07 20:55:56.918644+00', '{"label":1.65,"reason":"settled","confidence":1,"votes":2}'),
	(3, 17, 'vote.cast', 2, 1, '2027-01-07 20:55:56.923045+00', '{"label":20}'),
	(3, 18, 'ask.made', 2, 3, '2027-01-07 20:55:56.923045+00', NULL),
	(3, 19, 'vote.cast', 2, 3, '2027-01-07 20:55:56.926814+00', '{"label":22.2}'),
	(3, 20, 'item.decided', 2, NULL, '2027-01-07 20:55:56.926814+00', '{"label":21.1,"reason":"settled","confidence":1,"votes":2}'),
	(3, 21, 'vote.cast', 3, 3, '2027-01-07 20:55:56.930847+00', '{"label":42.2}'),
	(3, 22, 'ask.made', 3, 2, '2027-01-07 20:55:56.930847+00', NULL),
	(3, 23, 'vote.cast', 3, 2, '2027-01-07 20:55:56.934596+00', '{"label":41.1}'),
	(3, 24, 'item.decided', 3, NULL, '2027-01-07 20:55:56.934596+00', '{"label":41.65,"reason":"settled","confidence":1,"votes":2}'),
	(3, 25, 'item.decided', 2, NULL, '2027-01-07 20:55:56.944273+00', '{"label":21.5,"reason":"gold","confidence":null,"votes":0}'),
	(3, 26, 'gold.changed', NULL, NULL, '2027-01-07 20:55:56.944273+00', NULL),
	(3, 27, 'items.posted', 4, NULL, '2027-01-07 20:55:56.959253+00', '{"count":1}'),
	(3, 28, 'item.open', 4, NULL, '2027-01-07 20:55:56.959253+00', NULL),
	(3, 29, 'ask.made', 4, 1, '2027-01-07 20:55:56.959253+00', NULL),
	(4, 1, 'project.created', NULL, NULL, '2027-01-07 20:55:56.965616+00', NULL),
	(4, 2, 'labeler.added', NULL, 1, '2027-01-07 20:55:56.970339+00', NULL),
	(3, 30, 'model.fitted', NULL, NULL, '2027-01-07 20:55:56.977424+00', NULL),
	(4, 3, 'labeler.added', NULL, 2, '2027-01-07 20:55:56.977131+00', NULL),
	(4, 4, 'labeler.added', NULL, 3, '2027-01-07 20:55:56.982965+00', NULL),
	(4, 5, 'candidates.changed', NULL, NULL, '2027-01-07 20:55:56.987386+00', '{"added":2,"comparisons":2}'),
	(4, 6, 'items.posted', 1, NULL, '2027-01-07 20:55:57.422882+00', '{"count":1}'),
	(4, 7, 'item.open', 1, NULL, '2027-01-07 20:55:57.422882+00', NULL),
	(4, 8, 'ask.made', 1, 1, '2027-01-07 20:55:57.422882+00', NULL),
	(4, 9, 'ask.made', 1, 2, '2027-01-07 20:55:57.422882+00', NULL),
	(4, 10, 'ask.made', 1, 3, '2027-01-07 20:55:57.422882+00', NULL),
	(4, 11, 'vote.cast', 1, 1, '2027-01-07 20:55:57.435528+00', '{"label":"left"}'),
	(4, 12, 'vote.cast', 1, 2, '2027-01-07 20:55:57.439269+00', '{"label":"left"}'),
	(2, 31, 'model.fitted', NULL, NULL, '2027-01-07 20:55:57.443187+00', NULL),
	(4, 13, 'vote.cast', 1, 3, '2027-01-07 20:55:57.444953+00', '{"label":"left"}'),
	(4, 14, 'item.decided', 1, NULL, '2027-01-07 20:55:57.444953+00', '{"label":"left","reason":"settled","confidence":null,"votes":3}'),
	(4, 15, 'items.posted', 2, NULL, '2027-01-07 20:55:57.501804+00', '{"count":1}'),
	(4, 16, 'item.open', 2, NULL, '2027-01-07 20:55:57.501804+00', NULL),
	(4, 17, 'ask.made', 2, 1, '2027-01-07 20:55:57.501804+00', NULL),
	(4, 18, 'ask.made', 2, 2, '2027-01-07 20:55:57.501804+00', NULL),
	(4, 19, 'ask.made', 2, 3, '2027-01-07 20:55:57.501804+00', NULL),
	(4, 20, 'vote.cast', 2, 1, '2027-01-07 20:55:57.511732+00', '{"label":"left"}'),
	(4, 21, 'vote.cast', 2, 2, '2027-01-07 20:55:57.516183+00', '{"label":"left"}'),
	(4, 22, 'vote.cast', 2, 3, '2027-01-07 20:55:57.519693+00', '{"label":"left"}'),
	(4, 23, 'item.decided', 2, NULL, '2027-01-07 20:55:57.519693+00', '{"label":"left","reason":"settled","confidence":null,"votes":3}'),
	(4, 24, 'items.posted', 3, NULL, '2027-01-07 20:55:57.534803+00', '{"count":1}'),
	(4, 25, 'item.open', 3, NULL, '2027-01-07 20:55:57.534803+00', NULL),
	(4, 26, 'ask.made', 3, 1, '2027-01-07 20:55:57.534803+00', NULL),
	(4, 27, 'ask.made', 3, 2, '2027-01-07 20:55:57.534803+00', NULL),
	(4, 28, 'ask.made', 3, 3, '2027-01-07 20:55:57.534803+00', NULL),
	(1, 114, 'project.changed', NULL, NULL, '2027-01-07 20:55:58.933761+00', '{"changed":["paused"]}'),
	(2, 32, 'project.changed', NULL, NULL, '2027-01-07 20:55:58.939618+00', '{"changed":["paused"]}'),
	(3, 31, 'project.changed', NULL, NULL, '2027-01-07 20:55:58.944792+00', '{"changed":["paused"]}'),
	(4, 29, 'project.changed', NULL, NULL, '2027-01-07 20:55:58.949764+00', '{"changed":["paused"]}'),
	(1, 112, 'invitation.created', NULL, NULL, '2027-01-07 20:55:57.539204+00', '{"invitation":1}'),
	(1, 113, 'labeler.added', NULL, 7, '2027-01-07 20:55:57.554154+00', NULL);
INSERT INTO public.gold_counts VALUES
	(1, 1, 'yes', 1, 1),
	(1, 2, 'yes', 1, 1),
	(1, 4, 'yes', 1, 0),
	(1, 3, 'yes', 1, 1),
	(1, 6, 'yes', 1, 1),
	(1, 5, 'yes', 0, 0),
	(3, 1, 'any', 1, 1),
	(3, 3, 'any', 1, 1);
INSERT INTO public.invitations VALUES
	(1, 1, '\x127a69af1aa255ab29f32335d30036164015dff52eb2bf569f4c8282728f441e', 'Spring intake', NULL, 5, 1, '2027-01-07 20:55:57.539204+00', '2999-01-02 03:04:05.000678+00', NULL);
INSERT INTO public.items VALUES
	(1, 3, 'i1', 'decided', NULL, '2027-01-07 20:55:54.420951+00', -475149789990833897, 7, NULL, '{"n":1}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 5, 'i3', 'decided', NULL, '2027-01-07 20:55:54.420951+00', 6455816927399719733, 7, NULL, '{"n":3}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 1, 'known', 'decided', NULL, '2027-01-07 20:55:54.412022+00', -5476059373463009773, 22, NULL, '{"text":"Win a prize"}', 0, NULL, 0, 0, NULL, 'yes', false),
	(1, 2, 'i0', 'decided', NULL, '2027-01-07 20:55:54.420951+00', -6486090003787904089, 7, NULL, '{"n":0}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 4, 'i2', 'open', NULL, '2027-01-07 20:55:54.420951+00', -7323344824475844644, 7, NULL, '{"n":2}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 6, 'a/b é', 'open', NULL, '2027-01-07 20:55:54.654274+00', 7963398689324898818, 101, '["a","b","c","erased-c6b6a62a1df53ea6"]', '{"z":[0.1,1e-300,1.0,4611686018427387904],"a":{"é😀":"tab\t line\n nul\u0000 \\N ''q'' \"q\" 100%"}}', 5, '2999-01-02 03:04:05.000678+00', -6014841711323, 0, NULL, NULL, false),
	(1, 7, 'parked', 'queued', 'latecomer', '2027-01-07 20:55:55.902036+00', -2936859045744268918, 17, '["a","latecomer"]', '{"text":"parked"}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 8, 'cancelled', 'cancelled', NULL, '2027-01-07 20:55:55.909124+00', 3637660851597176509, 20, NULL, '{"text":"cancelled"}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 1, '0', 'decided', NULL, '2027-01-07 20:55:56.804608+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 2, '1', 'decided', NULL, '2027-01-07 20:55:56.804608+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 3, '2', 'decided', NULL, '2027-01-07 20:55:56.804608+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 4, 'open', 'open', NULL, '2027-01-07 20:55:56.845182+00', -5655472133137922718, 15, NULL, '{"text":"open"}', 0, NULL, 0, 0, NULL, NULL, false),
	(3, 1, '0', 'decided', NULL, '2027-01-07 20:55:56.897397+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(3, 3, '2', 'decided', NULL, '2027-01-07 20:55:56.897397+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(3, 2, '1', 'decided', NULL, '2027-01-07 20:55:56.897397+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, '21.5', false),
	(3, 4, 'open', 'open', NULL, '2027-01-07 20:55:56.959253+00', -5655472133137922718, 15, NULL, '{"text":"open"}', 0, NULL, 0, 0, NULL, NULL, false),
	(4, 1, 'pair-1', 'decided', NULL, '2027-01-07 20:55:57.422882+00', -369762514311229642, 46, NULL, '{"left":{"id":"coffee","hot":1},"right":"tea"}', 0, NULL, 0, 0, NULL, NULL, false),
	(4, 2, 'pair-2', 'decided', NULL, '2027-01-07 20:55:57.501804+00', -8652915983550686356, 46, NULL, '{"left":"tea","right":{"id":"coffee","hot":1}}', 0, NULL, 0, 0, NULL, NULL, false),
	(4, 3, 'open', 'open', NULL, '2027-01-07 20:55:57.534803+00', 1230475427525588893, 30, NULL, '{"left":"tea","right":"water"}', 0, NULL, 0, 0, NULL, NULL, false);
INSERT INTO public.labelers VALUES
	(1, 6, 'erased-c6b6a62a1df53ea6', 0, 0, false, '0.25', NULL, false, '2027-01-07 20:55:54.604842+00', 1, NULL, NULL, 0.009403, 2, '2027-01-07 20:55:54.604842+00', 0.051208000000000004, 1, 1, 0, false, 2, NULL, NULL),
	(1, 1, 'a', 4, 5, true, '0.25', NULL, false, '2027-01-07 20:55:55.899003+00', 4, NULL, '2027-01-07 20:55:55.899003+00', 0, 5, '2027-01-07 20:55:55.895697+00', 0.2381158333333333, 1, 1, 0, false, 6, NULL, NULL),
	(1, 4, 'd', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:55:54.595128+00', 1, NULL, '2027-01-07 20:55:54.62561+00', 0, 2, '2027-01-07 20:55:54.595128+00', 0.0870885, 1, 0, 0, false, 2, NULL, NULL),
	(1, 3, 'c', 2, 3, true, '0.25', NULL, false, '2027-01-07 20:55:54.59846+00', 1, NULL, '2027-01-07 20:55:54.62561+00', 0, 4, '2027-01-07 20:55:54.59846+00', 0.0324015, 1, 1, 0, false, 4, NULL, NULL),
	(4, 3, 'c', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:55:57.519693+00', 2, NULL, NULL, 0, 2, '2027-01-07 20:55:57.519693+00', 0.019979999999999998, 0, 0, 0, false, 0, NULL, NULL),
	(4, 1, 'a', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:55:57.511732+00', 2, NULL, NULL, 0, 2, '2027-01-07 20:55:57.511732+00', 0.011286999999999998, 0, 0, 0, false, 0, NULL, NULL),
	(2, 1, 'a', 2, 2, true, '0.25', NULL, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 0, 0, 0, false, 0, NULL, NULL),
	(4, 2, 'b', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:55:57.516183+00', 2, NULL, NULL, 0, 2, '2027-01-07 20:55:57.516183+00', 0.015382999999999999, 0, 0, 0, false, 0, NULL, NULL),
	(1, 7, 'worker-f598f353', 0, 0, true, NULL, NULL, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 0, 0, 0, false, 0, NULL, NULL),
	(2, 3, 'c', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:55:56.82452+00', 2, NULL, NULL, 0, 1, '2027-01-07 20:55:56.82452+00', 0.019912, 0, 0, 0, false, 0, NULL, NULL),
	(2, 2, 'b', 4, 4, true, '0.25', NULL, false, '2027-01-07 20:55:56.835361+00', 3, NULL, NULL, 0, 3, '2027-01-07 20:55:56.835361+00', 0.0034813333333333337, 0, 0, 0, false, 0, NULL, NULL),
	(2, 4, 'd', 3, 3, true, '0.25', NULL, false, '2027-01-07 20:55:56.832227+00', 3, NULL, NULL, 0, 2, '2027-01-07 20:55:56.832227+00', 0.013809499999999999, 0, 0, 0, false, 0, NULL, NULL),
	(1, 2, 'b', 3, 4, true, '0.25', NULL, false, '2027-01-07 20:55:54.591802+00', 1, NULL, NULL, 0, 5, '2027-01-07 20:55:54.591802+00', 0.034170200000000005, 1, 1, 0, false, 5, NULL, NULL),
	(1, 5, 'e', 0, 0, false, '0.25', NULL, false, '2027-01-07 20:55:54.601639+00', 1, '{"reopen":"changed","reached":null,"voided":3,"reopened":0}', NULL, 0, 4, '2027-01-07 20:55:54.601639+00', 0.02616375, 0, 0, 0, false, 4, NULL, NULL),
	(3, 2, 'b', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:55:56.934596+00', 3, NULL, NULL, 0, 2, '2027-01-07 20:55:56.934596+00', 0.004149, 0, 0, 0, false, 0, NULL, NULL),
	(3, 1, 'a', 0, 0, true, '0.25', NULL, false, '2027-01-07 20:55:56.923045+00', 2, NULL, NULL, 0, 1, '2027-01-07 20:55:56.923045+00', 0.025648, 1, 1, 0, false, 0, NULL, NULL),
	(3, 3, 'c', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:55:56.930847+00', 3, NULL, NULL, 0, 3, '2027-01-07 20:55:56.930847+00', 0.008166666666666666, 1, 1, 0, false, 0, NULL, NULL);
INSERT INTO public.marks VALUES
	(1, 1799355354477, 1, '{"cast":{"votes":5,"money":"1.25","unpriced":0},"reserved":{"votes":14,"money":"3.50","unpriced":0},"work":{"votes":5,"money":"1.25","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', '[]'),
	(1, 1799355354502, 2, '{"cast":{"votes":8,"money":"2.00","unpriced":0},"reserved":{"votes":11,"money":"2.75","unpriced":0},"work":{"votes":8,"money":"2.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}', '[[0.5,true,1]]'),
	(1, 1799355354527, 3, '{"cast":{"votes":12,"money":"3.00","unpriced":0},"reserved":{"votes":9,"money":"2.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}', '[[0.5,true,2]]'),
	(1, 1799355354560, 4, '{"cast":{"votes":16,"money":"4.00","unpriced":0},"reserved":{"votes":6,"money":"1.50","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}', '[[0.5,true,3]]'),
	(1, 1799355354613, 4, '{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}', '[[0.5,true,3]]'),
	(1, 1799355355912, 3, '{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}', '[[0.5,true,3]]'),
	(2, 1799355356820, 1, '{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":4,"money":"1.00","unpriced":0}}', '[]'),
	(2, 1799355356828, 2, '{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":8,"money":"2.00","unpriced":0}}', '[]'),
	(2, 1799355356835, 3, '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}', '[]'),
	(3, 1799355356919, 1, '{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}', '[]'),
	(3, 1799355356927, 2, '{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', '[]'),
	(3, 1799355356935, 3, '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":9,"money":"2.25","unpriced":0}}', '[]'),
	(4, 1799355357445, 1, '{"cast":{"votes":3,"money":"0.75","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":3,"money":"0.75","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}', '[]'),
	(4, 1799355357520, 2, '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', '[]');
INSERT INTO public.models VALUES
	(3, '\x504b03042d000000000000002100d9b6bae8ffffffffffffffff090014006974656d732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000000000000504b03042d0000000000000021006a1cb7a4ffffffffffffffff0a00140063656e7472652e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a9a99999999193540504b03042d0000000000000021003ab13566ffffffffffffffff0900140068616269742e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d00000000000000210064a6f8d9ffffffffffffffff0d001400746f6c6572616e63652e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000001440504b03042d0000000000000021006e6f4fd8ffffffffffffffff0a0014007368617265732e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a46175d74d145b73f999999999999c93f46175d74d145d73f9e12e429419ed23fed1bd6be61edab3f504b03042d00000000000000210021c78bc0ffffffffffffffff0b001400766172696574792e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a33143c1071c1a83f6b77762f1dc1a63fb23422484c6aac3f75b2ed79610ab83f504b03042d00000000000000210087e1a048ffffffffffffffff100014006c6162656c6572732e6964732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200affffffffffffffff010000000000000002000000000000000300000000000000504b03042d000000000000002100d84fb0e3ffffffffffffffff120014006c6162656c6572732e6c696e65732e6e70790100100000010000000000000001000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aa106dcba0a52e53f0e87ce001a3f324000000000000000000000000000000000d4fca1d4b230dc3fcdea621d813f3240080404ec2978bebff37a4cfe70b6ba3f2d4ab6e8fa4ae63f4ba6ef3e41683240c694c5fe733a8ebf12e34c3d37abd13fc99b3dd7009fef3f11198e3bcf643240cef15b582e59c8bf6948983000fce03f504b03042d00000000000000210053f0ed19ffffffffffffffff120014006c6162656c6572732e6e6f6973652e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a32d74d5d55d717406c7895aaf13d2040a49c55359d451640318e8787afa41440504b03042d0000000000000021001787c5b9ffffffffffffffff120014006c6162656c6572732e646f7562742e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200afbd6f242a42e1540a5b33bcd841a1b4076cc854e763e124045d8bc96ba021440504b03042d000000000000002100a0b11afdffffffffffffffff120014006c6162656c6572732e736c6970732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ac1782bfb1c52933fbfc0ccee79d9923f23bc7e819566923fcc34461909f9913f504b03042d000000000000002100ca937003ffffffffffffffff120014006c6162656c6572732e766f7465732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000f03f00000000000000400000000000000840504b03042d00000000000000210055d4e1f7ffffffffffffffff130014006c6162656c6572732e6d656d6f72792e6e707901001000a003000000000000a003000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c20352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d000000000000002100e5ebc416ffffffffffffffff170014006c6162656c6572732e72656d656d62657265642e6e707901001000c000000000000000c000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021007a9802dcffffffffffffffff0c0014006c6f672e6974656d2e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000100000000000000010000000000000002000000000000000200000000000000504b03042d0000000000000021004fd27b68ffffffffffffffff0f0014006c6f672e6c6162656c65722e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a030000000000000002000000000000000100000000000000030000000000000003000000000000000200000000000000504b03042d00000000000000210095c7870effffffffffffffff0c0014006c6f672e766f74652e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a9a999999999901409a9999999999f13f000000000000344033333333333336409a99999999194540cdcccccccc8c4440504b03042d0000000000000021003549bac6ffffffffffffffff0e0014006c6f672e7472616974732e6e707901001000c800000000000000c800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a2a12ef1b2324f2bf2a9c60a77b08e13fd92df8865d23d5bf5acf61696daea4bf9af053363cc8efbf87c939e0dfa5f93fc911a4e5e5d6f13f2dc37b113e74f8bfda27d144fb02e3bf504b03042d000000000000002100eae3d8c1ffffffffffffffff130014007374656572696e672e7461726765742e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200acdccccccccccec3f504b03042d00000000000000210039fb8f3fffffffffffffffff160014007374656572696e672e6465636973696f6e732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000840504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e7269736b732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d00000000000000210000dc5b14ffffffffffffffff110014007374656572696e672e626172732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200acaccccccccccdc3f504b03042d0000000000000021005cdb4663ffffffffffffffff120014007374656572696e672e736c61636b2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a323333333333d33f504b03042d000000000000002100a1308a81ffffffffffffffff150014007374656572696e672e666f72657365656e2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e666f756e642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b01022d032d000000000000002100d9b6bae888000000880000000900000000000000000000008001000000006974656d732e6e7079504b01022d032d0000000000000021006a1cb7a488000000880000000a00000000000000000000008001c300000063656e7472652e6e7079504b01022d032d0000000000000021003ab13566880000008800000009000000000000000000000080018701000068616269742e6e7079504b01022d032d00000000000000210064a6f8d988000000880000000d000000000000000000000080014a020000746f6c6572616e63652e6e7079504b01022d032d0000000000000021006e6f4fd8a8000000a80000000a00000000000000000000008001110300007368617265732e6e7079504b01022d032d00000000000000210021c78bc0a0000000a00000000b00000000000000000000008001f5030000766172696574792e6e7079504b01022d032d00000000000000210087e1a048a0000000a00000001000000000000000000000008001d20400006c6162656c6572732e6964732e6e7079504b01022d032d000000000000002100d84fb0e300010000000100001200000000000000000000008001b40500006c6162656c6572732e6c696e65732e6e7079504b01022d032d00000000000000210053f0ed19a0000000a00000001200000000000000000000008001f80600006c6162656c6572732e6e6f6973652e6e7079504b01022d032d0000000000000021001787c5b9a0000000a00000001200000000000000000000008001dc0700006c6162656c6572732e646f7562742e6e7079504b01022d032d000000000000002100a0b11afda0000000a00000001200000000000000000000008001c00800006c6162656c6572732e736c6970732e6e7079504b01022d032d000000000000002100ca937003a0000000a00000001200000000000000000000008001a40900006c6162656c6572732e766f7465732e6e7079504b01022d032d00000000000000210055d4e1f7a0030000a00300001300000000000000000000008001880a00006c6162656c6572732e6d656d6f72792e6e7079504b01022d032d000000000000002100e5ebc416c0000000c000000017000000000000000000000080016d0e00006c6162656c6572732e72656d656d62657265642e6e7079504b01022d032d0000000000000021007a9802dcb0000000b00000000c00000000000000000000008001760f00006c6f672e6974656d2e6e7079504b01022d032d0000000000000021004fd27b68b0000000b00000000f00000000000000000000008001641000006c6f672e6c6162656c65722e6e7079504b01022d032d00000000000000210095c7870eb0000000b00000000c00000000000000000000008001551100006c6f672e766f74652e6e7079504b01022d032d0000000000000021003549bac6c8000000c80000000e00000000000000000000008001431200006c6f672e7472616974732e6e7079504b01022d032d000000000000002100eae3d8c1880000008800000013000000000000000000000080014b1300007374656572696e672e7461726765742e6e7079504b01022d032d00000000000000210039fb8f3f88000000880000001600000000000000000000008001181400007374656572696e672e6465636973696f6e732e6e7079504b01022d032d000000000000002100a1308a8188000000880000001200000000000000000000008001e81400007374656572696e672e7269736b732e6e7079504b01022d032d00000000000000210000dc5b1488000000880000001100000000000000000000008001b41500007374656572696e672e626172732e6e7079504b01022d032d0000000000000021005cdb4663880000008800000012000000000000000000000080017f1600007374656572696e672e736c61636b2e6e7079504b01022d032d000000000000002100a1308a81880000008800000015000000000000000000000080014b1700007374656572696e672e666f72657365656e2e6e7079504b01022d032d000000000000002100a1308a81880000008800000012000000000000000000000080011a1800007374656572696e672e666f756e642e6e7079504b050600000000190019000a060000e61800000000'),
	(2, '\x504b03042d000000000000002100f8d2d014ffffffffffffffff0a0014006c6162656c732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c5533272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a6e0000006f00000000000000790000006500000073000000504b03042d0000000000000021005ebfd52effffffffffffffff090014006974656d732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0500000000000000504b03042d000000000000002100c0bf7fe2ffffffffffffffff0c001400666f756e646572732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000000000000504b03042d00000000000000210004213246ffffffffffffffff0c001400726970656e6573732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000060806213ae3e504b03042d000000000000002100c1d8f011ffffffffffffffff0900140070616972732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000044ef18d3a90be03f7721ce59ace8df3f0000000000000000504b03042d000000000000002100e7127eb1ffffffffffffffff0e0014006e6578745f70616972732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000006484054c06f9de3fce3dfdd97c83e03f0000000000000000504b03042d000000000000002100e0c96fd5ffffffffffffffff0b001400776569676874732e6e70790100100080040000000000008004000000000000934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283235362c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aa8bf6f3b66c76f3b3169763bd99b833b60dd6f3bfaca713bfa007f3bb5bd6f3b12e2713bf377763bfea7833bdde76f3b9268763bb0367f3b7ca96f3b4ddf713b7ad77e3b76b5833bf5cc6f3ba36e763b3493833b9ead6f3b00d1713b18e97e3b3ecb6f3b96c96f3b3177763b8b9b833be1d76f3b92ce713b130e7f3b37d26f3bcae5713bbcd17e3beeb1833b1dd86f3b3b6f763b8d7b833b7db06f3b52e8713bd1fe7e3b03ea6f3b0fbc6f3b8f64763b2395833becd56f3bf9d2713ba2127f3b4fd36f3bc6da713b037d763baaaa833bdbdd6f3b986c763bd3347f3bd7bd6f3b67da713bfcef7e3ba4b7833b1fc16f3b4263763bee95833b71c46f3b75cb713b1d077f3bdfb76f3b0bf8713bc072763bf1a7833b1fe46f3bed6e763be1157f3baeca6f3b5fdf713b54dc7e3bc6b4833b98df6f3b626c763b5786833b08b26f3b59dd713b5ff97e3bf8e16f3ba9ce6f3b896d763b58a0833b70c66f3b08cc713b870a7f3ba2d16f3bc8d2713beb86763b3cab833bdbd66f3bda6a763bf488833b1cb36f3b20d2713b8cdb7e3bf1e46f3b9abb6f3b3e72763b519a833b22f06f3b43c7713bde127f3b6ed16f3b43ed713b5f79763bb9a0833baddc6f3b276c763b873d7f3b61d46f3bd6d7713b55da7e3bb2b6833b90da6f3be56d763b058d833bffa26f3b39d8713b1c007f3ba3db6f3bfbbd6f3b0a6b763bcca3833b87e76f3bbe90833b1b85883bc9717e3bdebc803b2b65883b25268d3b81ef7e3be48f833bb3dc8c3bef737e3bcdf4803b837a883b3a767e3b0fef7e3b05bf833bf5f38c3b2ae77e3b81fe803b56a3883b585d7e3b1fcb803bb2e2833b4c1e8d3b61eb7e3bad90833b81b9883b9a967e3b1fdc803bf07f883bbd2d8d3b0d097f3b97ae833b98088d3b17db7e3b6df7803b468e883b8c6f7e3b47cb803b23c5833b681e8d3bfcf67e3b087d833b80a4883b36727e3b9bbd803b5f44883b87268d3b89107f3b9593833b6f038d3b0e6a7e3b17f1803bb15b883b53757e3b90197f3bb0cf833b3b118d3b2dcb7e3b1802813b7ca2883b506e7e3b90d6803bd0d8833ba4238d3b40eb7e3b8aab833bb4ec8c3b788e7e3b13ca803bb881883be3707e3b1d217f3b0abf833b98028d3bafd77e3b62e7803ba0a6883b8a887e3befc4803b7aba833b241f8d3b7e047f3bf981833b5bb3883b3f7f7e3b43d7803b8d7a883b462b8d3bf7177f3bf580833be9f88c3bff817e3b57fd803be086883b0a6a7e3b8ab0803bc0c2833b4b188d3becee7e3b9380833ba7ac883bb1667e3be9e0803b665b883bb4298d3bf4ce7e3be295833b0af28c3b21927e3b44ef803bfb84883bc2637e3bb7077f3b5dc6833b860e8d3b88d77e3b1909813b3d86883b6a887e3bd8c3803bb0e7833b56208d3ba6f57e3bdc96833b44bb883b408c7e3b16db803b537d883b504b03042d000000000000002100a737f827ffffffffffffffff0c00140076617269616e63652e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a51fcc4889e30e43f56697c69ff14e33fb7d6afb4462e0440e6c5ebeaa54102403c625f2077870040504b03042d0000000000000021008bd3d49bffffffffffffffff0d0014006b6e6f776e2e6964732e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000080ffffffff0100000000000000020000000000000003000000000000000400000000000000504b03042d00000000000000210076b8e2acffffffffffffffff100014006b6e6f776e2e7472616974732e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aff36fc91f999034089876636330fb5bf18db881e54ae703f92ea83d33e2f84bffd3860833fab8c3fdbd095f69afc0340c9180f7455e3bcbf817ceafaab0d903fbe99d217d15b99bf2c15812812d7a23f7ab6751bfbe70340fe745efe4ff7debf661742f86b4b8b3fdfb34ff2f28eaabfac3e4b3379faae3f1151ba139bfc0340aa4f9e4d58e3bcbf1c7f1808af0d903f58bfc27dd65b99bf21fae1a515d7a23f18ba18df341404401972667c98c8cbbfb09533c2c094913fb2763d44e91ea3bf29ae1feb5e63a93f504b03042d000000000000002100b700893affffffffffffffff0f0014006b6e6f776e2e646f7562742e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad2efceaf8ad5e53f7bb23bd4e33fe33f0bfc54d9430a05405f69086cdb050340a0eff50078330140d4a1b4d9c941e23f36e2046b5b34de3f6a0de2155b66f93fbe761a9288a0f73f3f31fa8d4cfaf53fad01430863d9e13f9a1f4684b9bcdb3f6d0697c8084bf43f9c698f7a2d00f33fc97a3a65ca02f23fb9232b01d041e23f155798fc6434de3f0082b57b6166f93f729674768ea0f73f6d09104852faf53f4f2bfdb66e78e13f29e43511df08dc3f0601dea0b9a9f53f098113bae642f43f74d07334430bf33f504b03042d00000000000000210089d34430ffffffffffffffff120014006b6e6f776e2e6669726d6e6573732e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d00000000000000210089d34430ffffffffffffffff0e0014006b6e6f776e2e70756c6c2e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021005bf10673ffffffffffffffff140014006b6e6f776e2e72656d656d62657265642e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021005bf10673ffffffffffffffff0f0014006b6e6f776e2e616c61726d2e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021006604fe2cffffffffffffffff110014006b6e6f776e2e737573706563742e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d000000000000002100587b2598ffffffffffffffff0c0014006c6f672e6974656d2e6e707901001000ac00000000000000ac00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831312c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000100000001000000020000000200000003000000030000000400000004000000504b03042d000000000000002100e1edccacffffffffffffffff0f0014006c6f672e6c6162656c65722e6e707901001000ac00000000000000ac00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831312c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000003000000040000000100000002000000040000000200000003000000020000000400000002000000504b03042d00000000000000210010da377bffffffffffffffff0c0014006c6f672e736c6f742e6e707901001000ac00000000000000ac00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831312c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000100000001000000010000000100000001000000010000000100000001000000504b03042d000000000000002100eae3d8c1ffffffffffffffff130014007374656572696e672e7461726765742e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200acdccccccccccec3f504b03042d00000000000000210039fb8f3fffffffffffffffff160014007374656572696e672e6465636973696f6e732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000840504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e7269736b732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d00000000000000210000dc5b14ffffffffffffffff110014007374656572696e672e626172732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200acaccccccccccdc3f504b03042d0000000000000021005cdb4663ffffffffffffffff120014007374656572696e672e736c61636b2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a323333333333d33f504b03042d000000000000002100a1308a81ffffffffffffffff150014007374656572696e672e666f72657365656e2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e666f756e642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b01022d032d000000000000002100f8d2d01498000000980000000a00000000000000000000008001000000006c6162656c732e6e7079504b01022d032d0000000000000021005ebfd52e88000000880000000900000000000000000000008001d40000006974656d732e6e7079504b01022d032d000000000000002100c0bf7fe288000000880000000c0000000000000000000000800197010000666f756e646572732e6e7079504b01022d032d0000000000000021000421324688000000880000000c000000000000000000000080015d020000726970656e6573732e6e7079504b01022d032d000000000000002100c1d8f011a0000000a000000009000000000000000000000080012303000070616972732e6e7079504b01022d032d000000000000002100e7127eb1a0000000a00000000e00000000000000000000008001fe0300006e6578745f70616972732e6e7079504b01022d032d000000000000002100e0c96fd580040000800400000b00000000000000000000008001de040000776569676874732e6e7079504b01022d032d000000000000002100a737f827a8000000a80000000c000000000000000000000080019b09000076617269616e63652e6e7079504b01022d032d0000000000000021008bd3d49ba8000000a80000000d00000000000000000000008001810a00006b6e6f776e2e6964732e6e7079504b01022d032d00000000000000210076b8e2ac48010000480100001000000000000000000000008001680b00006b6e6f776e2e7472616974732e6e7079504b01022d032d000000000000002100b700893a48010000480100000f00000000000000000000008001f20c00006b6e6f776e2e646f7562742e6e7079504b01022d032d00000000000000210089d34430480100004801000012000000000000000000000080017b0e00006b6e6f776e2e6669726d6e6573732e6e7079504b01022d032d00000000000000210089d3443048010000480100000e00000000000000000000008001071000006b6e6f776e2e70756c6c2e6e7079504b01022d032d0000000000000021005bf10673a8000000a800000014000000000000000000000080018f1100006b6e6f776e2e72656d656d62657265642e6e7079504b01022d032d0000000000000021005bf10673a8000000a80000000f000000000000000000000080017d1200006b6e6f776e2e616c61726d2e6e7079504b01022d032d0000000000000021006604fe2ca8000000a80000001100000000000000000000008001661300006b6e6f776e2e737573706563742e6e7079504b01022d032d000000000000002100587b2598ac000000ac0000000c00000000000000000000008001511400006c6f672e6974656d2e6e7079504b01022d032d000000000000002100e1edccacac000000ac0000000f000000000000000000000080013b1500006c6f672e6c6162656c65722e6e7079504b01022d032d00000000000000210010da377bac000000ac0000000c00000000000000000000008001281600006c6f672e736c6f742e6e7079504b01022d032d000000000000002100eae3d8c188000000880000001300000000000000000000008001121700007374656572696e672e7461726765742e6e7079504b01022d032d00000000000000210039fb8f3f88000000880000001600000000000000000000008001df1700007374656572696e672e6465636973696f6e732e6e7079504b01022d032d000000000000002100a1308a8188000000880000001200000000000000000000008001af1800007374656572696e672e7269736b732e6e7079504b01022d032d00000000000000210000dc5b14880000008800000011000000000000000000000080017b1900007374656572696e672e626172732e6e7079504b01022d032d0000000000000021005cdb466388000000880000001200000000000000000000008001461a00007374656572696e672e736c61636b2e6e7079504b01022d032d000000000000002100a1308a8188000000880000001500000000000000000000008001121b00007374656572696e672e666f72657365656e2e6e7079504b01022d032d000000000000002100a1308a8188000000880000001200000000000000000000008001e11b00007374656572696e672e666f756e642e6e7079504b0506000000001a001a0031060000ad1c00000000');
INSERT INTO public.pair_counts VALUES
	(4, 'coffee', 'tea', 'left', 1),
	(4, 'tea', 'coffee', 'left', 1);
INSERT INTO public.past_votes VALUES
	(1, 'o1', 1, 'a', 'yes', true),
	(1, 'o1', 2, 'b', 'yes', true),
	(1, 'o1', 3, 'stranger', 'no', false),
	(1, 'o2', 1, 'a', 'no', true),
	(1, 'o2', 2, 'c', 'no', true),
	(1, 'o2', 3, 'd', 'no', true),
	(2, 'o1', 1, 'a', 'yes', true),
	(2, 'o1', 2, 'b', 'yes', true),
	(2, 'o1', 3, 'stranger', 'no', false),
	(2, 'o2', 1, 'a', 'no', true),
	(2, 'o2', 2, 'c', 'no', true),
	(2, 'o2', 3, 'd', 'no', true);
INSERT INTO public.projects VALUES
	(2, 'adaptive', '{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"adaptive","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}', '{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":0,"votes":6}', 4, 32, '2027-01-07 20:55:55.933901+00', '2027-01-07 20:55:58.939618+00', '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}', 30, 7, 5, NULL, NULL, 0, 0, 0, 0, 0, NULL),
	(1, 'labels', '{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":"Is it spam?","instructions":null,"hidden_fields":["z"],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":"1000","audit_rate":0.5,"audit_panel":200,"gold_rate":0.5,"gold_bar":null,"gold_min_votes":10}', '{"queued":1,"open":2,"decided":4,"undecided":0,"cancelled":1,"gold":1,"votes":15}', 8, 114, '2027-01-07 20:55:54.035638+00', '2027-01-07 20:55:58.933761+00', '{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}', 0, 85, 0, '2999-01-02 03:04:05.000678+00', NULL, 0, 8, 0, 0, 0, NULL),
	(4, 'pairs', '{"kind":"pair","scale":null,"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}', '{"queued":0,"open":1,"decided":2,"undecided":0,"cancelled":0,"gold":0,"votes":6}', 3, 29, '2027-01-07 20:55:56.964451+00', '2027-01-07 20:55:58.949764+00', '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":3,"money":"0.75","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', 0, 0, 0, NULL, NULL, 0, 0, 2, 2, 0, NULL),
	(3, 'numbers', '{"kind":"number","scale":{"min":0.0,"max":100.0,"step":null,"tolerance":5.0},"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"median","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}', '{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":1,"votes":6}', 4, 31, '2027-01-07 20:55:56.850034+00', '2027-01-07 20:55:58.944792+00', '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":2,"money":"0.50","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', 24, 0, 5, NULL, NULL, 0, 3, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES
	('\x4f3b1f44ba8b93747fe73fc4d6f65d464494b53b118d661852281f8d90430b3d', 18, '2999-01-02 03:04:05.000678+00');
INSERT INTO public.tokens VALUES
	(1, '\xd511ab6ff38675735a3ea92ba0a297a7b956b483c51214c5b80df8101f312a44', 'labeler', 1, 1, NULL, '2027-01-07 20:55:54.060671+00', NULL),
	(2, '\x11eb4546ed3de4bb81444da74f9d45112fa724c47208b8ecc3e93179091740e7', 'labeler', 1, 2, NULL, '2027-01-07 20:55:54.066194+00', NULL),
	(3, '\x98db33a55a9e17ca90b1ae7cc0f0f54c571ccfddb8b35915dbb461d12b7f8aec', 'labeler', 1, 3, NULL, '2027-01-07 20:55:54.070885+00', NULL),
	(4, '\x2d13078dfa46d9512bd73815833b092c54343f3c3403d0d5de5b05a18f058bfb', 'labeler', 1, 4, NULL, '2027-01-07 20:55:54.075902+00', NULL),
	(5, '\xd125116c127e956b91e0fd670b78af200e1a2f6d4a13d645d585e529bd97da29', 'labeler', 1, 5, NULL, '2027-01-07 20:55:54.080111+00', NULL),
	(6, '\x9e7954ed92a45e5354e16b2c1d947066fb87be9dd2f4d1821d37109fad58a2dd', 'labeler', 1, 6, NULL, '2027-01-07 20:55:54.084414+00', '2027-01-07 20:55:54.669+00'),
	(7, '\x26cb345f5bebcaa5c03a7ceafdc4e42b66538629a785f6c45797bc62ba73ed77', 'labeler', 2, 1, NULL, '2027-01-07 20:55:55.970723+00', NULL),
	(8, '\xa0e613853ddba0f3b7ac5d33668ec0e0d08f2e7a27947ffca66b774c9d6e037a', 'labeler', 2, 2, NULL, '2027-01-07 20:55:55.975501+00', NULL),
	(9, '\x7242679562c831c8f97a7324c810b98732c8cef7c56f607612252be568cb17a9', 'labeler', 2, 3, NULL, '2027-01-07 20:55:55.979719+00', NULL),
	(10, '\x3ec3b7e0f21b71cc557253f1ee141d0ab133f638764dfcf0bb22b4706e8afce9', 'labeler', 2, 4, NULL, '2027-01-07 20:55:55.983998+00', NULL),
	(11, '\xcbab68572468978868e8c6b088d0f3e828c8f49c3b5ad09095e238894dda0faf', 'labeler', 3, 1, NULL, '2027-01-07 20:55:56.879068+00', NULL),
	(12, '\xc84f2bfbc088376426b5d15a3ce6a44ee066b101e4de1e1807aea87c1d28c82b', 'labeler', 3, 2, NULL, '2027-01-07 20:55:56.884464+00', NULL),
	(13, '\x29d6ce52c9cc5d35968a87f27b9436e254d121328b4710ba3d1a0ce81d1f03de', 'labeler', 3, 3, NULL, '2027-01-07 20:55:56.88905+00', NULL),
	(14, '\x872dbe147a72a496c273942e227ded8a5d163554cf5f8bb0dff3f75d6c206259', 'labeler', 4, 1, NULL, '2027-01-07 20:55:56.973388+00', NULL),
	(15, '\xacbea079eca7b9fa40fe971c10d34f52fa66a2f656fcddf0075b8479c6e29589', 'labeler', 4, 2, NULL, '2027-01-07 20:55:56.980166+00', NULL),
	(16, '\xecb4a8b9346fbc24be84c0cbdb8b4fe1ff24078eb6637720c13680a4cc9e5439', 'labeler', 4, 3, NULL, '2027-01-07 20:55:56.984616+00', NULL),
	(17, '\x3f13f908af70f607f81b4827acb354b35e3d96690fe163926c1a2d592f52b0c5', 'labeler', 1, 7, NULL, '2027-01-07 20:55:57.55674+00', NULL),
	(18, '\xae9bd49868956671485067c317bad1bbca8f99ac68ebed06f1337b3b9ff441f1', 'viewer', NULL, NULL, 'Reports', '2027-01-07 20:55:57.560747+00', NULL),
	(19, '\x67359a138b2bef7bc1e6a0a4ed986a4dd52affc44704823a1f67654d6e976593', 'requester', 1, NULL, NULL, '2027-01-07 20:55:57.565033+00', '2027-01-07 20:55:57.567608+00');
INSERT INTO public.votes VALUES
	(1, 2, 1, 1, 'yes', '2027-01-07 20:55:54.442154+00', NULL, NULL, 0.504950495049505, 'yes', 0.504950495049505, NULL),
	(1, 2, 2, 2, 'yes', '2027-01-07 20:55:54.457001+00', NULL, NULL, 0.5024875621890548, 'yes', 1.0074380572385597, NULL),
	(1, 2, 3, 4, 'no', '2027-01-07 20:55:54.468854+00', NULL, NULL, 0.5024875621890548, 'yes', 0.504950495049505, NULL),
	(1, 2, 4, 3, 'yes', '2027-01-07 20:55:54.472802+00', NULL, NULL, 0.5024875621890548, 'yes', 1.0074380572385597, NULL),
	(1, 3, 1, 1, 'yes', '2027-01-07 20:55:54.496304+00', NULL, NULL, 0.5073891625615764, 'yes', 0.5073891625615764, NULL),
	(1, 3, 2, 2, 'yes', '2027-01-07 20:55:54.499383+00', NULL, NULL, 0.504950495049505, 'yes', 1.0123396576110815, NULL),
	(1, 3, 4, 6, 'yes', '2027-01-07 20:55:54.506973+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 5, 1, 1, 'yes', '2027-01-07 20:55:54.550803+00', NULL, NULL, 0.5121951219512195, 'yes', 0.5121951219512195, NULL),
	(1, 5, 2, 2, 'yes', '2027-01-07 20:55:54.556122+00', NULL, NULL, 0.5098039215686274, 'yes', 1.021999043519847, NULL),
	(1, 5, 3, 3, 'yes', '2027-01-07 20:55:54.5596+00', NULL, NULL, 0.5073891625615764, 'yes', 1.5293882060814235, NULL),
	(1, 1, 1, 1, 'yes', '2027-01-07 20:55:54.579559+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 2, 2, 'yes', '2027-01-07 20:55:54.591802+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 3, 4, 'no', '2027-01-07 20:55:54.595128+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 4, 3, 'yes', '2027-01-07 20:55:54.59846+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 6, 6, 'yes', '2027-01-07 20:55:54.604842+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 4, 1, 1, 'yes', '2027-01-07 20:55:54.5205+00', 'discarded', '2027-01-07 20:55:54.62561+00', 0.5098039215686274, 'yes', 0.5098039215686274, NULL),
	(1, 4, 2, 2, 'yes', '2027-01-07 20:55:54.523455+00', 'discarded', '2027-01-07 20:55:54.62561+00', 0.5073891625615764, 'yes', 1.017193084130204, NULL),
	(1, 4, 3, 3, 'yes', '2027-01-07 20:55:54.526608+00', 'discarded', '2027-01-07 20:55:54.62561+00', 0.504950495049505, 'yes', 1.5221435791797089, NULL),
	(1, 4, 4, 5, 'yes', '2027-01-07 20:55:54.537295+00', 'discarded', '2027-01-07 20:55:54.62561+00', NULL, NULL, NULL, NULL),
	(1, 1, 5, 5, 'yes', '2027-01-07 20:55:54.601639+00', 'voided', '2027-01-07 20:55:54.638832+00', NULL, NULL, NULL, NULL),
	(1, 2, 5, 5, 'yes', '2027-01-07 20:55:54.47657+00', 'voided', '2027-01-07 20:55:54.638832+00', 0.5, 'yes', 1.5074380572385597, NULL),
	(1, 3, 3, 5, 'yes', '2027-01-07 20:55:54.502426+00', 'voided', '2027-01-07 20:55:54.638832+00', 0.5024875621890548, 'yes', 1.5148272198001362, NULL),
	(1, 4, 5, 1, 'no', '2027-01-07 20:55:55.895697+00', 'undone', '2027-01-07 20:55:55.899003+00', 0.5073170731707317, 'no', 0.5073170731707317, NULL),
	(2, 1, 1, 4, 'yes', '2027-01-07 20:55:56.816336+00', NULL, NULL, 2.463397360061683, 'yes', 0.9335659954233595, 0.9335659954233595),
	(2, 1, 2, 2, 'yes', '2027-01-07 20:55:56.820152+00', NULL, NULL, 2.45166085436239, 'yes', 1, 1),
	(2, 2, 1, 3, 'yes', '2027-01-07 20:55:56.82452+00', NULL, NULL, 2.4633973579109347, 'yes', 0.9335659954233595, 0.9335659954233595),
	(2, 2, 2, 2, 'yes', '2027-01-07 20:55:56.828014+00', NULL, NULL, 2.45166085436239, 'yes', 1, 1),
	(2, 3, 1, 4, 'yes', '2027-01-07 20:55:56.832227+00', NULL, NULL, 2.463397360061683, 'yes', 0.9335659954233595, 0.9335659954233595),
	(2, 3, 2, 2, 'yes', '2027-01-07 20:55:56.835361+00', NULL, NULL, 2.45166085436239, 'yes', 1, 1),
	(3, 1, 1, 3, '2.2', '2027-01-07 20:55:56.914095+00', NULL, NULL, 1, '3.6', 0, 0.5778210116731517),
	(3, 1, 2, 2, '1.1', '2027-01-07 20:55:56.918644+00', NULL, NULL, 1, '1.65', 0, 1),
	(3, 2, 1, 1, '20', '2027-01-07 20:55:56.923045+00', NULL, NULL, 1, '20', 0, 0.4961089494163424),
	(3, 2, 2, 3, '22.2', '2027-01-07 20:55:56.926814+00', NULL, NULL, 1, '21.1', 0, 1),
	(3, 3, 1, 3, '42.2', '2027-01-07 20:55:56.930847+00', NULL, NULL, 1, '42.2', 0, 0.5272373540856031),
	(3, 3, 2, 2, '41.1', '2027-01-07 20:55:56.934596+00', NULL, NULL, 1, '41.65', 0, 1),
	(4, 1, 1, 1, 'left', '2027-01-07 20:55:57.435528+00', NULL, NULL, 0.5, 'left', 0.5, NULL),
	(4, 1, 2, 2, 'left', '2027-01-07 20:55:57.439269+00', NULL, NULL, 0.5, 'left', 1, NULL),
	(4, 1, 3, 3, 'left', '2027-01-07 20:55:57.444953+00', NULL, NULL, 0.5, 'left', 1.5, NULL),
	(4, 2, 1, 1, 'left', '2027-01-07 20:55:57.511732+00', NULL, NULL, 0.5024875621890548, 'left', 0.5024875621890548, NULL),
	(4, 2, 2, 2, 'left', '2027-01-07 20:55:57.516183+00', NULL, NULL, 0.5024875621890548, 'left', 1.0049751243781095, NULL),
	(4, 2, 3, 3, 'left', '2027-01-07 20:55:57.519693+00', NULL, NULL, 0.5024875621890548, 'left', 1.5074626865671643, NULL);
INSERT INTO public.webhooks VALUES
	(1, 1, 'http://127.0.0.1:35145', '["item.decided"]', 'Results', 'paused', 'whsec_JgdHWtHvK5pTIs7cWcn4qlg/yz+QR+rKqbHt+iIpVsg=', NULL, NULL, 97, 1, '2027-01-07 20:55:56.388386+00', '2027-01-07 20:55:57.221604+00', '2027-01-07 20:55:55.53656+00', '2027-01-07 20:55:54.087586+00');
SELECT pg_catalog.setval('public.projects_id_seq', 5, true);
SELECT pg_catalog.setval('public.tokens_id_seq', 20, true);
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT asks_key PRIMARY KEY (project_id, item_id, id);
ALTER TABLE ONLY public.audit_counts
    ADD CONSTRAINT audit_counts_key PRIMARY KEY (project_id, state, answer, rate);
ALTER TABLE ONLY public.audits
    ADD CONSTRAINT audits_key PRIMARY KEY (project_id, item_id, id);
ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_key PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.crowdsense_version
    ADD CONSTRAINT crowdsense_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_key PRIMARY KEY (project_id, item_id, id);
ALTER TABLE ONLY public.deletions
    ADD CONSTRAINT deletions_key PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_key PRIMARY KEY (project_id, webhook_id, id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_key PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.gold_counts
    ADD CONSTRAINT gold_counts_key PRIMARY KEY (project_id, labeler_id, answer);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_key PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.items
    ADD CONSTRAINT items_key PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.items
    ADD CONSTRAINT items_name_project_id_unique UNIQUE (name, project_id);
ALTER TABLE ONLY public.labelers
    ADD CONSTRAINT labelers_key PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.labelers
    ADD CONSTRAINT labelers_name_project_id_unique UNIQUE (name, project_id);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_key PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.models
    ADD CONSTRAINT models_key PRIMARY KEY (project_id);
ALTER TABLE ONLY public.pair_counts
    ADD CONSTRAINT pair_counts_key PRIMARY KEY (project_id, first, second, answer);
ALTER TABLE ONLY public.past_votes
    ADD CONSTRAINT past_votes_key PRIMARY KEY (project_id, item, id);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_key PRIMARY KEY (id);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_name_unique UNIQUE (name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_key PRIMARY KEY (digest);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_digest_unique UNIQUE (digest);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_key PRIMARY KEY (id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_key PRIMARY KEY (project_id, item_id, id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_key PRIMARY KEY (project_id, id);
CREATE INDEX asks_for_gold ON public.asks USING btree (project_id, labeler_id, item_id) WHERE (purpose = 'gold'::text);
CREATE INDEX audits_by_state ON public.audits USING btree (project_id, state, item_id);
CREATE INDEX deliveries_by_state ON public.deliveries USING btree (project_id, state, webhook_id, id);
CREATE INDEX deliveries_by_time ON public.deliveries USING btree (project_id, webhook_id, due_at, id) WHERE (due_at IS NOT NULL);
CREATE INDEX invitations_by_digest ON public.invitations USING btree (digest);
CREATE INDEX items_by_deadline ON public.items USING btree (project_id, deadline) WHERE ((deadline IS NOT NULL) AND (status = ANY (ARRAY['queued'::text, 'open'::text])));
CREATE INDEX items_by_missing_labeler ON public.items USING btree (project_id, waits_for) WHERE (waits_for IS NOT NULL);
CREATE INDEX items_by_stall ON public.items USING btree (project_id, stalled_at) WHERE ((stalled_at IS NOT NULL) AND (status = 'queued'::text));
CREATE INDEX items_by_status ON public.items USING btree (status, project_id, id);
CREATE INDEX items_in_line ON public.items USING btree (project_id, rank, id) WHERE ((status = 'queued'::text) AND (waits_for IS NULL));
CREATE INDEX items_in_line_with_crowd ON public.items USING btree (project_id, rank, id) WHERE ((status = 'queued'::text) AND (waits_for IS NULL) AND (crowd IS NOT NULL));
CREATE INDEX items_with_gold ON public.items USING btree (project_id, gold, id) WHERE (gold IS NOT NULL);
CREATE INDEX past_votes_by_labeler ON public.past_votes USING btree (project_id, labeler);
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_by_token ON public.sessions USING btree (token_id);
CREATE INDEX tokens_by_labeler ON public.tokens USING btree (labeler_id, project_id);
CREATE INDEX tokens_by_revocation ON public.tokens USING btree (revoked_at);
CREATE INDEX votes_by_labeler ON public.votes USING btree (labeler_id, project_id, item_id);
CREATE INDEX votes_voided ON public.votes USING btree (project_id, item_id) WHERE (retracted = 'voided'::text);
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT asks_items_link FOREIGN KEY (project_id, item_id) REFERENCES public.items(project_id, id);
ALTER TABLE ONLY public.audits
    ADD CONSTRAINT audits_items_link FOREIGN KEY (project_id, item_id) REFERENCES public.items(project_id, id);
ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_projects_link FOREIGN KEY (project_id) REFERENCES public.projects(id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_items_link FOREIGN KEY (project_id, item_id) REFERENCES public.items(project_id, id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_webhooks_link FOREIGN KEY (project_id, webhook_id) REFERENCES public.webhooks(project_id, id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_projects_link FOREIGN KEY (project_id) REFERENCES public.projects(id);
ALTER TABLE ONLY public.labelers
    ADD CONSTRAINT labelers_projects_link FOREIGN KEY (project_id) REFERENCES public.projects(id);
ALTER TABLE ONLY public.models
    ADD CONSTRAINT models_projects_link FOREIGN KEY (project_id) REFERENCES public.projects(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_tokens_link FOREIGN KEY (token_id) REFERENCES public.tokens(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_labelers_link FOREIGN KEY (project_id, labeler_id) REFERENCES public.labelers(project_id, id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_projects_link FOREIGN KEY (project_id) REFERENCES public.projects(id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_items_link FOREIGN KEY (project_id, item_id) REFERENCES public.items(project_id, id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_labelers_link FOREIGN KEY (project_id, labeler_id) REFERENCES public.labelers(project_id, id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_projects_link FOREIGN KEY (project_id) REFERENCES public.projects(id);
