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
	(1, 2, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 2, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 2, 3, 4, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'drawn'),
	(1, 2, 4, 3, 'answered', 'work', '0.25', '2027-01-07 20:02:21.567033+00', NULL, 'next_best'),
	(3, 1, 1, 3, 'answered', 'work', '0.25', '2027-01-07 20:02:24.597198+00', NULL, 'informative'),
	(1, 3, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 3, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 3, 4, 6, 'answered', 'audit', '0.25', '2027-01-07 20:02:21.676076+00', NULL, 'panel'),
	(3, 1, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:24.619726+00', NULL, 'informative'),
	(1, 5, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 5, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 5, 3, 3, 'answered', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'drawn'),
	(1, 1, 1, 1, 'answered', 'gold', '0.25', '2027-01-07 20:02:21.490274+00', NULL, 'gold'),
	(1, 1, 2, 2, 'answered', 'gold', '0.25', '2027-01-07 20:02:21.530441+00', NULL, 'gold'),
	(1, 1, 3, 4, 'answered', 'gold', '0.25', '2027-01-07 20:02:21.567033+00', NULL, 'gold'),
	(1, 1, 4, 3, 'answered', 'gold', '0.25', '2027-01-07 20:02:21.58498+00', NULL, 'gold'),
	(3, 3, 1, 3, 'answered', 'work', '0.25', '2027-01-07 20:02:24.597198+00', NULL, 'informative'),
	(1, 1, 6, 6, 'answered', 'gold', '0.25', '2027-01-07 20:02:21.706235+00', NULL, 'gold'),
	(1, 4, 4, 5, 'discarded', 'work', '0.25', '2027-01-07 20:02:21.835332+00', NULL, 'panel'),
	(1, 4, 1, 1, 'discarded', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 4, 2, 2, 'discarded', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'leader'),
	(1, 4, 3, 3, 'discarded', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'drawn'),
	(1, 4, 6, 4, 'open', 'work', '0.25', '2027-01-07 20:02:22.20201+00', NULL, 'leader'),
	(1, 4, 7, 3, 'open', 'work', '0.25', '2027-01-07 20:02:22.20201+00', NULL, 'drawn'),
	(1, 1, 5, 5, 'voided', 'gold', '0.25', '2027-01-07 20:02:21.596144+00', NULL, 'gold'),
	(1, 2, 5, 5, 'voided', 'work', '0.25', '2027-01-07 20:02:21.58498+00', NULL, 'next_best'),
	(1, 3, 3, 5, 'voided', 'work', '0.25', '2027-01-07 20:02:21.409595+00', NULL, 'drawn'),
	(1, 6, 2, 2, 'open', 'work', '0.25', '2027-01-07 20:02:22.287218+00', NULL, 'leader'),
	(1, 6, 3, 3, 'open', 'work', '0.25', '2027-01-07 20:02:22.287218+00', NULL, 'drawn'),
	(1, 6, 1, 1, 'skipped', 'work', '0.25', '2027-01-07 20:02:22.287218+00', 'Unreadable	\', 'leader'),
	(1, 6, 4, 6, 'withdrawn', 'work', '0.25', '2027-01-07 20:02:22.306386+00', NULL, 'in_reach'),
	(1, 4, 5, 1, 'open', 'work', '0.25', '2027-01-07 20:02:22.20201+00', NULL, 'leader'),
	(1, 8, 1, 1, 'withdrawn', 'work', '0.25', '2027-01-07 20:02:23.513993+00', NULL, 'leader'),
	(1, 8, 2, 4, 'withdrawn', 'work', '0.25', '2027-01-07 20:02:23.513993+00', NULL, 'leader'),
	(1, 8, 3, 3, 'withdrawn', 'work', '0.25', '2027-01-07 20:02:23.513993+00', NULL, 'drawn'),
	(2, 1, 1, 4, 'answered', 'work', '0.25', '2027-01-07 20:02:24.406421+00', NULL, 'informative'),
	(2, 1, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:24.426568+00', NULL, 'informative'),
	(2, 2, 1, 3, 'answered', 'work', '0.25', '2027-01-07 20:02:24.406421+00', NULL, 'informative'),
	(2, 2, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:24.44401+00', NULL, 'informative'),
	(2, 3, 1, 4, 'answered', 'work', '0.25', '2027-01-07 20:02:24.406421+00', NULL, 'informative'),
	(2, 3, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:24.464867+00', NULL, 'informative'),
	(2, 4, 1, 3, 'open', 'work', '0.25', '2027-01-07 20:02:24.511388+00', NULL, 'informative'),
	(3, 3, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:24.659202+00', NULL, 'informative'),
	(3, 2, 1, 1, 'answered', 'gold', '0.25', '2027-01-07 20:02:24.597198+00', NULL, 'informative'),
	(3, 2, 2, 3, 'answered', 'gold', '0.25', '2027-01-07 20:02:24.636526+00', NULL, 'informative'),
	(3, 4, 1, 1, 'open', 'work', '0.25', '2027-01-07 20:02:24.740247+00', NULL, 'informative'),
	(4, 1, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:02:25.441489+00', NULL, 'leader'),
	(4, 1, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:25.441489+00', NULL, 'leader'),
	(4, 1, 3, 3, 'answered', 'work', '0.25', '2027-01-07 20:02:25.441489+00', NULL, 'leader'),
	(4, 2, 1, 1, 'answered', 'work', '0.25', '2027-01-07 20:02:25.561274+00', NULL, 'leader'),
	(4, 2, 2, 2, 'answered', 'work', '0.25', '2027-01-07 20:02:25.561274+00', NULL, 'leader'),
	(4, 2, 3, 3, 'answered', 'work', '0.25', '2027-01-07 20:02:25.561274+00', NULL, 'leader'),
	(4, 3, 1, 1, 'open', 'work', '0.25', '2027-01-07 20:02:25.707481+00', NULL, 'leader'),
	(4, 3, 2, 2, 'open', 'work', '0.25', '2027-01-07 20:02:25.707481+00', NULL, 'leader'),
	(4, 3, 3, 3, 'open', 'work', '0.25', '2027-01-07 20:02:25.707481+00', NULL, 'leader');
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
	(1, 1, 1, 'yes', 'gold', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}', '2027-01-07 20:02:21.370686+00', NULL),
	(1, 2, 1, 'yes', 'settled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.0099256194276145,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[1,2]},{"labeler":3,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":5,"label":"yes","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:02:21.596144+00', NULL),
	(1, 3, 1, 'yes', 'confident', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5148272198001362},"votes":[{"labeler":1,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":2,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[3,"0.75",0]}', '2027-01-07 20:02:21.676076+00', NULL),
	(1, 4, 1, 'yes', 'confident', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5221435791797089},"votes":[{"labeler":1,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":2,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]},{"labeler":3,"label":"yes","weight":0.504950495049505,"before":[2,2],"after":[3,3]}],"unasked":[3,"0.75",0]}', '2027-01-07 20:02:21.835332+00', NULL),
	(1, 5, 1, 'yes', 'confident', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":1.5293882060814235},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[6,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[5,5]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[4,4]}],"unasked":[3,"0.75",0]}', '2027-01-07 20:02:21.930597+00', NULL),
	(1, 2, 2, 'no', 'override', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"yes":2.031875768270478,"no":0.5024875621890548},"votes":[{"labeler":1,"label":"yes","weight":0.5121951219512195,"before":[5,5],"after":[5,6]},{"labeler":2,"label":"yes","weight":0.5098039215686274,"before":[4,4],"after":[4,5]},{"labeler":4,"label":"no","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"yes","weight":0.5073891625615764,"before":[3,3],"after":[3,4]},{"labeler":5,"label":"yes","weight":0.5024875621890548,"before":[1,1],"after":[1,2]}],"unasked":[1,"0.25",0],"note":"Checked again"}', '2027-01-07 20:02:22.145463+00', NULL),
	(1, 8, 1, NULL, 'cancelled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{},"votes":[]}', '2027-01-07 20:02:23.521237+00', NULL),
	(2, 1, 1, 'yes', 'confident', '{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[1,1],"after":[2,2]}],"unasked":[2,"0.50",0]}', '2027-01-07 20:02:24.436496+00', 1),
	(2, 2, 1, 'yes', 'confident', '{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":3,"label":"yes","weight":2.4633973579109347,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[2,2],"after":[3,3]}],"unasked":[2,"0.50",0]}', '2027-01-07 20:02:24.45062+00', 1),
	(2, 3, 1, 'yes', 'confident', '{"policy":{"name":"adaptive","target":0.9},"scores":{"yes":1.0},"votes":[{"labeler":4,"label":"yes","weight":2.463397360061683,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"yes","weight":2.45166085436239,"before":[3,3],"after":[4,4]}],"unasked":[2,"0.50",0]}', '2027-01-07 20:02:24.486672+00', 1),
	(3, 1, 1, '1.65', 'settled', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"2.2","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"1.1","weight":1.0,"before":[0,0],"after":[1,1]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:02:24.631998+00', 1),
	(3, 2, 1, '21.1', 'settled', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":1,"label":"20","weight":1.0,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"22.2","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:02:24.643936+00', 1),
	(3, 3, 1, '41.65', 'settled', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[{"labeler":3,"label":"42.2","weight":1.0,"before":[2,2],"after":[3,3]},{"labeler":2,"label":"41.1","weight":1.0,"before":[1,1],"after":[2,2]}],"unasked":[1,"0.25",0]}', '2027-01-07 20:02:24.685074+00', 1),
	(3, 2, 2, '21.5', 'gold', '{"policy":{"name":"median","target":0.9},"scores":{},"votes":[],"note":"Measured"}', '2027-01-07 20:02:24.712719+00', NULL),
	(4, 1, 1, 'left', 'settled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5},"votes":[{"labeler":1,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":2,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]},{"labeler":3,"label":"left","weight":0.5,"before":[0,0],"after":[1,1]}],"unasked":[0,"0.00",0]}', '2027-01-07 20:02:25.50042+00', NULL),
	(4, 2, 1, 'left', 'settled', '{"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"scores":{"left":1.5074626865671643},"votes":[{"labeler":1,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":2,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]},{"labeler":3,"label":"left","weight":0.5024875621890548,"before":[1,1],"after":[2,2]}],"unasked":[0,"0.00",0]}', '2027-01-07 20:02:25.662905+00', NULL);
INSERT INTO public.deletions VALUES
	(5);
INSERT INTO public.deliveries VALUES
	(1, 1, 40, 'msg_60555589f870bb79e3251e9bc9809038', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:02:22.070869Z","status":204,"error":null}]'),
	(1, 1, 55, 'msg_222cc92a26f63985e973dc2d1aaabcab', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:02:22.071606Z","status":204,"error":null}]'),
	(1, 1, 63, 'msg_e8a7b1edc61f3abd09fc3fa0955c1449', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:02:22.071784Z","status":204,"error":null}]'),
	(1, 1, 70, 'msg_e11157b4ea355e4b8c674d5ed7aa2a08', 'delivered', NULL, 0, NULL, '[{"at":"2027-01-07T20:02:22.556866Z","status":204,"error":null}]'),
	(1, 1, 46, 'msg_4fd951763755be2b0a0befc1e45548a7', 'pending', '2027-01-07 20:02:24.862192+00', 2, '2027-01-07 20:02:22.071407+00', '[{"at":"2027-01-07T20:02:22.071407Z","status":500,"error":null},{"at":"2027-01-07T20:02:23.054444Z","status":500,"error":null}]');
INSERT INTO public.events VALUES
	(1, 1, 'project.created', NULL, NULL, '2027-01-07 20:02:20.538041+00', NULL),
	(1, 2, 'labeler.added', NULL, 1, '2027-01-07 20:02:20.57831+00', NULL),
	(1, 3, 'labeler.added', NULL, 2, '2027-01-07 20:02:20.629961+00', NULL),
	(1, 4, 'labeler.added', NULL, 3, '2027-01-07 20:02:20.644953+00', NULL),
	(1, 5, 'labeler.added', NULL, 4, '2027-01-07 20:02:20.662605+00', NULL),
	(1, 6, 'labeler.added', NULL, 5, '2027-01-07 20:02:20.682577+00', NULL),
	(1, 7, 'labeler.added', NULL, 6, '2027-01-07 20:02:20.708101+00', NULL),
	(1, 8, 'votes.imported', NULL, NULL, '2027-01-07 20:02:21.346775+00', NULL),
	(1, 9, 'items.posted', 1, NULL, '2027-01-07 20:02:21.370686+00', '{"count":1}'),
	(1, 10, 'gold.changed', NULL, NULL, '2027-01-07 20:02:21.370686+00', NULL),
	(1, 11, 'items.posted', 5, NULL, '2027-01-07 20:02:21.409595+00', '{"count":4}'),
	(1, 12, 'item.open', 2, NULL, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 13, 'ask.made', 2, 1, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 14, 'ask.made', 2, 2, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 15, 'ask.made', 2, 4, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 16, 'item.open', 3, NULL, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 17, 'ask.made', 3, 1, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 18, 'ask.made', 3, 2, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 19, 'ask.made', 3, 5, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 20, 'item.open', 4, NULL, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 21, 'ask.made', 4, 1, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 22, 'ask.made', 4, 2, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 23, 'ask.made', 4, 3, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 24, 'item.open', 5, NULL, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 25, 'ask.made', 5, 1, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 26, 'ask.made', 5, 2, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 27, 'ask.made', 5, 3, '2027-01-07 20:02:21.409595+00', NULL),
	(1, 28, 'vote.cast', 2, 1, '2027-01-07 20:02:21.490274+00', '{"label":"yes"}'),
	(1, 29, 'ask.made', 1, 1, '2027-01-07 20:02:21.490274+00', NULL),
	(1, 30, 'vote.cast', 2, 2, '2027-01-07 20:02:21.530441+00', '{"label":"yes"}'),
	(1, 31, 'ask.made', 1, 2, '2027-01-07 20:02:21.530441+00', NULL),
	(1, 32, 'vote.cast', 2, 4, '2027-01-07 20:02:21.567033+00', '{"label":"no"}'),
	(1, 33, 'ask.made', 1, 4, '2027-01-07 20:02:21.567033+00', NULL),
	(1, 34, 'ask.made', 2, 3, '2027-01-07 20:02:21.567033+00', NULL),
	(1, 35, 'vote.cast', 2, 3, '2027-01-07 20:02:21.58498+00', '{"label":"yes"}'),
	(1, 36, 'ask.made', 1, 3, '2027-01-07 20:02:21.58498+00', NULL),
	(1, 37, 'ask.made', 2, 5, '2027-01-07 20:02:21.58498+00', NULL),
	(1, 38, 'vote.cast', 2, 5, '2027-01-07 20:02:21.596144+00', '{"label":"yes"}'),
	(1, 39, 'ask.made', 1, 5, '2027-01-07 20:02:21.596144+00', NULL),
	(1, 40, 'item.decided', 2, NULL, '2027-01-07 20:02:21.596144+00', '{"label":"yes","reason":"settled","confidence":null,"votes":5}'),
	(1, 41, 'audit.started', 2, NULL, '2027-01-07 20:02:21.596144+00', NULL),
	(1, 42, 'audit.agreed', 2, NULL, '2027-01-07 20:02:21.596144+00', NULL),
	(1, 43, 'vote.cast', 3, 1, '2027-01-07 20:02:21.648946+00', '{"label":"yes"}'),
	(1, 44, 'vote.cast', 3, 2, '2027-01-07 20:02:21.661987+00', '{"label":"yes"}'),
	(1, 45, 'vote.cast', 3, 5, '2027-01-07 20:02:21.676076+00', '{"label":"yes"}'),
	(1, 46, 'item.decided', 3, NULL, '2027-01-07 20:02:21.676076+00', '{"label":"yes","reason":"confident","confidence":null,"votes":3}'),
	(1, 47, 'audit.started', 3, NULL, '2027-01-07 20:02:21.676076+00', NULL),
	(1, 48, 'ask.made', 3, 6, '2027-01-07 20:02:21.676076+00', NULL),
	(1, 49, 'vote.cast', 3, 6, '2027-01-07 20:02:21.706235+00', '{"label":"yes"}'),
	(1, 50, 'ask.made', 1, 6, '2027-01-07 20:02:21.706235+00', NULL),
	(1, 51, 'audit.agreed', 3, NULL, '2027-01-07 20:02:21.706235+00', NULL),
	(1, 52, 'vote.cast', 4, 1, '2027-01-07 20:02:21.801415+00', '{"label":"yes"}'),
	(1, 53, 'vote.cast', 4, 2, '2027-01-07 20:02:21.818156+00', '{"label":"yes"}'),
	(1, 54, 'vote.cast', 4, 3, '2027-01-07 20:02:21.835332+00', '{"label":"yes"}'),
	(1, 55, 'item.decided', 4, NULL, '2027-01-07 20:02:21.835332+00', '{"label":"yes","reason":"confident","confidence":null,"votes":3}'),
	(1, 56, 'audit.started', 4, NULL, '2027-01-07 20:02:21.835332+00', NULL),
	(1, 57, 'ask.made', 4, 5, '2027-01-07 20:02:21.835332+00', NULL),
	(1, 58, 'vote.cast', 4, 5, '2027-01-07 20:02:21.845965+00', '{"label":"yes"}'),
	(1, 59, 'audit.agreed', 4, NULL, '2027-01-07 20:02:21.845965+00', NULL),
	(1, 60, 'vote.cast', 5, 1, '2027-01-07 20:02:21.879557+00', '{"label":"yes"}'),
	(1, 61, 'vote.cast', 5, 2, '2027-01-07 20:02:21.908189+00', '{"label":"yes"}'),
	(1, 62, 'vote.cast', 5, 3, '2027-01-07 20:02:21.930597+00', '{"label":"yes"}'),
	(1, 63, 'item.decided', 5, NULL, '2027-01-07 20:02:21.930597+00', '{"label":"yes","reason":"confident","confidence":null,"votes":3}'),
	(1, 64, 'vote.cast', 1, 1, '2027-01-07 20:02:21.986282+00', '{"label":"yes"}'),
	(1, 65, 'vote.cast', 1, 2, '2027-01-07 20:02:22.022477+00', '{"label":"yes"}'),
	(1, 66, 'vote.cast', 1, 4, '2027-01-07 20:02:22.032665+00', '{"label":"no"}'),
	(1, 67, 'vote.cast', 1, 3, '2027-01-07 20:02:22.059012+00', '{"label":"yes"}'),
	(1, 68, 'vote.cast', 1, 5, '2027-01-07 20:02:22.086269+00', '{"label":"yes"}'),
	(1, 69, 'vote.cast', 1, 6, '2027-01-07 20:02:22.107067+00', '{"label":"yes"}'),
	(1, 70, 'item.decided', 2, NULL, '2027-01-07 20:02:22.145463+00', '{"label":"no","reason":"override","confidence":null,"votes":5}'),
	(1, 71, 'item.reopened', 4, NULL, '2027-01-07 20:02:22.20201+00', NULL),
	(1, 72, 'item.queued', 4, NULL, '2027-01-07 20:02:22.20201+00', NULL),
	(1, 73, 'vote.discarded', 4, 1, '2027-01-07 20:02:22.20201+00', '{"label":"yes"}'),
	(1, 74, 'vote.discarded', 4, 2, '2027-01-07 20:02:22.20201+00', '{"label":"yes"}'),
	(1, 75, 'vote.discarded', 4, 3, '2027-01-07 20:02:22.20201+00', '{"label":"yes"}'),
	(1, 76, 'vote.discarded', 4, 5, '2027-01-07 20:02:22.20201+00', '{"label":"yes"}'),
	(1, 77, 'item.open', 4, NULL, '2027-01-07 20:02:22.20201+00', NULL),
	(1, 78, 'ask.made', 4, 1, '2027-01-07 20:02:22.20201+00', NULL),
	(1, 79, 'ask.made', 4, 4, '2027-01-07 20:02:22.20201+00', NULL),
	(1, 80, 'ask.made', 4, 3, '2027-01-07 20:02:22.20201+00', NULL),
	(1, 81, 'labeler.banned', NULL, 5, '2027-01-07 20:02:22.236725+00', NULL),
	(1, 82, 'vote.voided', 1, 5, '2027-01-07 20:02:22.245978+00', '{"label":"yes"}'),
	(1, 83, 'vote.voided', 2, 5, '2027-01-07 20:02:22.245978+00', '{"label":"yes"}'),
	(1, 84, 'vote.voided', 3, 5, '2027-01-07 20:02:22.245978+00', '{"label":"yes"}'),
	(1, 85, 'votes.voided', NULL, 5, '2027-01-07 20:02:22.245978+00', '{"voided":3,"reopened":0}'),
	(1, 86, 'items.posted', 6, NULL, '2027-01-07 20:02:22.287218+00', '{"count":1}'),
	(1, 87, 'item.open', 6, NULL, '2027-01-07 20:02:22.287218+00', NULL),
	(1, 88, 'ask.made', 6, 1, '2027-01-07 20:02:22.287218+00', NULL),
	(1, 89, 'ask.made', 6, 2, '2027-01-07 20:02:22.287218+00', NULL),
	(1, 90, 'ask.made', 6, 3, '2027-01-07 20:02:22.287218+00', NULL),
	(1, 91, 'ask.skipped', 6, 1, '2027-01-07 20:02:22.306386+00', '{"reason":"Unreadable\t\\"}'),
	(1, 92, 'ask.made', 6, 6, '2027-01-07 20:02:22.306386+00', NULL),
	(1, 93, 'labeler.changed', NULL, 6, '2027-01-07 20:02:22.334901+00', NULL),
	(1, 94, 'ask.withdrawn', 6, 6, '2027-01-07 20:02:22.334901+00', NULL),
	(1, 95, 'labeler.changed', NULL, 6, '2027-01-07 20:02:22.410743+00', NULL),
	(1, 96, 'item.changed', 6, NULL, '2027-01-07 20:02:22.462758+00', NULL),
	(1, 97, 'labeler.changed', NULL, 6, '2027-01-07 20:02:22.462758+00', NULL),
	(1, 98, 'labeler.erased', NULL, 6, '2027-01-07 20:02:23.420134+00', NULL),
	(1, 99, 'vote.cast', 4, 1, '2027-01-07 20:02:23.466911+00', '{"label":"no"}'),
	(1, 100, 'vote.undone', 4, 1, '2027-01-07 20:02:23.487856+00', '{"label":"no"}'),
	(1, 101, 'items.posted', 7, NULL, '2027-01-07 20:02:23.496671+00', '{"count":1}'),
	(1, 102, 'items.posted', 8, NULL, '2027-01-07 20:02:23.513993+00', '{"count":1}'),
	(1, 103, 'item.open', 8, NULL, '2027-01-07 20:02:23.513993+00', NULL),
	(1, 104, 'ask.made', 8, 1, '2027-01-07 20:02:23.513993+00', NULL),
	(1, 105, 'ask.made', 8, 4, '2027-01-07 20:02:23.513993+00', NULL),
	(1, 106, 'ask.made', 8, 3, '2027-01-07 20:02:23.513993+00', NULL),
	(1, 107, 'ask.withdrawn', 8, 1, '2027-01-07 20:02:23.521237+00', NULL),
	(1, 108, 'ask.withdrawn', 8, 4, '2027-01-07 20:02:23.521237+00', NULL),
	(1, 109, 'ask.withdrawn', 8, 3, '2027-01-07 20:02:23.521237+00', NULL),
	(1, 110, 'item.cancelled', 8, NULL, '2027-01-07 20:02:23.521237+00', '{"label":null,"reason":"cancelled","confidence":null,"votes":0}'),
	(2, 1, 'project.created', NULL, NULL, '2027-01-07 20:02:23.605936+00', NULL),
	(2, 2, 'labeler.added', NULL, 1, '2027-01-07 20:02:23.693538+00', NULL),
	(2, 3, 'labeler.added', NULL, 2, '2027-01-07 20:02:23.735442+00', NULL),
	(2, 4, 'model.fitted', NULL, NULL, '2027-01-07 20:02:23.752873+00', NULL),
	(2, 5, 'labeler.added', NULL, 3, '2027-01-07 20:02:23.752873+00', NULL),
	(2, 6, 'labeler.added', NULL, 4, '2027-01-07 20:02:23.777895+00', NULL),
	(2, 7, 'votes.imported', NULL, NULL, '2027-01-07 20:02:24.347462+00', NULL),
	(2, 8, 'model.fitted', NULL, NULL, '2027-01-07 20:02:24.397936+00', NULL),
	(2, 9, 'items.posted', 3, NULL, '2027-01-07 20:02:24.406421+00', '{"count":3}'),
	(2, 10, 'item.open', 1, NULL, '2027-01-07 20:02:24.406421+00', NULL),
	(2, 11, 'ask.made', 1, 4, '2027-01-07 20:02:24.406421+00', NULL),
	(2, 12, 'item.open', 2, NULL, '2027-01-07 20:02:24.406421+00', NULL),
	(2, 13, 'ask.made', 2, 3, '2027-01-07 20:02:24.406421+00', NULL),
	(2, 14, 'item.open', 3, NULL, '2027-01-07 20:02:24.406421+00', NULL),
	(2, 15, 'ask.made', 3, 4, '2027-01-07 20:02:24.406421+00', NULL),
	(2, 16, 'vote.cast', 1, 4, '2027-01-07 20:02:24.426568+00', '{"label":"yes"}'),
	(2, 17, 'ask.made', 1, 2, '2027-01-07 20:02:24.426568+00', NULL),
	(2, 18, 'vote.cast', 1, 2, '2027-01-07 20:02:24.436496+00', '{"label":"yes"}'),
	(2, 19, 'item.decided', 1, NULL, '2027-01-07 20:02:24.436496+00', '{"label":"yes","reason":"confident","confidence":1.0,"votes":2}'),
	(2, 20, 'vote.cast', 2, 3, '2027-01-07 20:02:24.44401+00', '{"label":"yes"}'),
	(2, 21, 'ask.made', 2, 2, '2027-01-07 20:02:24.44401+00', NULL),
	(2, 22, 'vote.cast', 2, 2, '2027-01-07 20:02:24.45062+00', '{"label":"yes"}'),
	(2, 23, 'item.decided', 2, NULL, '2027-01-07 20:02:24.45062+00', '{"label":"yes","reason":"confident","confidence":1.0,"votes":2}'),
	(2, 24, 'vote.cast', 3, 4, '2027-01-07 20:02:24.464867+00', '{"label":"yes"}'),
	(2, 25, 'ask.made', 3, 2, '2027-01-07 20:02:24.464867+00', NULL),
	(2, 26, 'vote.cast', 3, 2, '2027-01-07 20:02:24.486672+00', '{"label":"yes"}'),
	(2, 27, 'item.decided', 3, NULL, '2027-01-07 20:02:24.486672+00', '{"label":"yes","reason":"confident","confidence":1.0,"votes":2}'),
	(2, 28, 'model.fitted', NULL, NULL, '2027-01-07 20:02:24.499141+00', NULL),
	(2, 29, 'items.posted', 4, NULL, '2027-01-07 20:02:24.511388+00', '{"count":1}'),
	(2, 30, 'item.open', 4, NULL, '2027-01-07 20:02:24.511388+00', NULL),
	(2, 31, 'ask.made', 4, 3, '2027-01-07 20:02:24.511388+00', NULL),
	(3, 1, 'project.created', NULL, NULL, '2027-01-07 20:02:24.523481+00', NULL),
	(3, 2, 'labeler.added', NULL, 1, '2027-01-07 20:02:24.56035+00', NULL),
	(3, 3, 'labeler.added', NULL, 2, '2027-01-07 20:02:24.576203+00', NULL),
	(3, 4, 'labeler.added', NULL, 3, '2027-01-07 20:02:24.586582+00', NULL),
	(3, 5, 'model.fitted', NULL, NULL, '2027-01-07 20:02:24.586582+00', NULL),
	(3, 6, 'items.posted', 3, NULL, '2027-01-07 20:02:24.597198+00', '{"count":3}'),
	(3, 7, 'item.open', 1, NULL, '2027-01-07 20:02:24.597198+00', NULL),
	(3, 8, 'ask.made', 1, 3, '2027-01-07 20:02:24.597198+00', NULL),
	(3, 9, 'item.open', 2, NULL, '2027-01-07 20:02:24.597198+00', NULL),
	(3, 10, 'ask.made', 2, 1, '2027-01-07 20:02:24.597198+00', NULL),
	(3, 11, 'item.open', 3, NULL, '2027-01-07 20:02:24.597198+00', NULL),
	(3, 12, 'ask.made', 3, 3, '2027-01-07 20:02:24.597198+00', NULL),
	(3, 13, 'vote.cast', 1, 3, '2027-01-07 20:02:24.619726+00', '{"label":2.2}'),
	(3, 14, 'ask.made', 1, 2, '2027-01-07 20:02:24.619726+00', NULL),
	(3, 15, 'vote.cast', 1, 2, '2027-01-07 20:02:24.631998+00', '{"label":1.1}'),
	(3, 16, 'item.decided', 1, NULL, '2027-01-07 20:02:24.631998+00', '{"label":1.65,"reason":"settled","confidence":1,"votes":2}'),
	(3, 17, 'vote.cast', 2, 1, '2027-01-07 20:02:24.636526+00', '{"label":20}'),
	(3, 18, 'ask.made', 2, 3, '2027-01-07 20:02:24.636526+00', NULL),
	(3, 19, 'vote.cast', 2, 3, '2027-01-07 20:02:24.643936+00', '{"label":22.2}'),
	(3, 20, 'item.decided', 2, NULL, '2027-01-07 20:02:24.643936+00', '{"label":21.1,"reason":"settled","confidence":1,"votes":2}'),
	(3, 21, 'vote.cast', 3, 3, '2027-01-07 20:02:24.659202+00', '{"label":42.2}'),
	(3, 22, 'ask.made', 3, 2, '2027-01-07 20:02:24.659202+00', NULL),
	(3, 23, 'vote.cast', 3, 2, '2027-01-07 20:02:24.685074+00', '{"label":41.1}'),
	(3, 24, 'item.decided', 3, NULL, '2027-01-07 20:02:24.685074+00', '{"label":41.65,"reason":"settled","confidence":1,"votes":2}'),
	(3, 25, 'model.fitted', NULL, NULL, '2027-01-07 20:02:24.706986+00', NULL),
	(3, 26, 'item.decided', 2, NULL, '2027-01-07 20:02:24.712719+00', '{"label":21.5,"reason":"gold","confidence":null,"votes":0}'),
	(3, 27, 'gold.changed', NULL, NULL, '2027-01-07 20:02:24.712719+00', NULL),
	(3, 28, 'items.posted', 4, NULL, '2027-01-07 20:02:24.740247+00', '{"count":1}'),
	(3, 29, 'item.open', 4, NULL, '2027-01-07 20:02:24.740247+00', NULL),
	(3, 30, 'ask.made', 4, 1, '2027-01-07 20:02:24.740247+00', NULL),
	(4, 1, 'project.created', NULL, NULL, '2027-01-07 20:02:24.749363+00', NULL),
	(4, 2, 'labeler.added', NULL, 1, '2027-01-07 20:02:24.760146+00', NULL),
	(4, 3, 'labeler.added', NULL, 2, '2027-01-07 20:02:24.770721+00', NULL),
	(4, 4, 'labeler.added', NULL, 3, '2027-01-07 20:02:24.777888+00', NULL),
	(4, 5, 'candidates.changed', NULL, NULL, '2027-01-07 20:02:24.791188+00', '{"added":2,"comparisons":2}'),
	(4, 6, 'items.posted', 1, NULL, '2027-01-07 20:02:25.441489+00', '{"count":1}'),
	(4, 7, 'item.open', 1, NULL, '2027-01-07 20:02:25.441489+00', NULL),
	(4, 8, 'ask.made', 1, 1, '2027-01-07 20:02:25.441489+00', NULL),
	(4, 9, 'ask.made', 1, 2, '2027-01-07 20:02:25.441489+00', NULL),
	(4, 10, 'ask.made', 1, 3, '2027-01-07 20:02:25.441489+00', NULL),
	(4, 11, 'vote.cast', 1, 1, '2027-01-07 20:02:25.48156+00', '{"label":"left"}'),
	(4, 12, 'vote.cast', 1, 2, '2027-01-07 20:02:25.488573+00', '{"label":"left"}'),
	(4, 13, 'vote.cast', 1, 3, '2027-01-07 20:02:25.50042+00', '{"label":"left"}'),
	(4, 14, 'item.decided', 1, NULL, '2027-01-07 20:02:25.50042+00', '{"label":"left","reason":"settled","confidence":null,"votes":3}'),
	(4, 15, 'items.posted', 2, NULL, '2027-01-07 20:02:25.561274+00', '{"count":1}'),
	(4, 16, 'item.open', 2, NULL, '2027-01-07 20:02:25.561274+00', NULL),
	(4, 17, 'ask.made', 2, 1, '2027-01-07 20:02:25.561274+00', NULL),
	(4, 18, 'ask.made', 2, 2, '2027-01-07 20:02:25.561274+00', NULL),
	(4, 19, 'ask.made', 2, 3, '2027-01-07 20:02:25.561274+00', NULL),
	(4, 20, 'vote.cast', 2, 1, '2027-01-07 20:02:25.633318+00', '{"label":"left"}'),
	(4, 21, 'vote.cast', 2, 2, '2027-01-07 20:02:25.647874+00', '{"label":"left"}'),
	(4, 22, 'vote.cast', 2, 3, '2027-01-07 20:02:25.662905+00', '{"label":"left"}'),
	(4, 23, 'item.decided', 2, NULL, '2027-01-07 20:02:25.662905+00', '{"label":"left","reason":"settled","confidence":null,"votes":3}'),
	(4, 24, 'items.posted', 3, NULL, '2027-01-07 20:02:25.707481+00', '{"count":1}'),
	(4, 25, 'item.open', 3, NULL, '2027-01-07 20:02:25.707481+00', NULL),
	(4, 26, 'ask.made', 3, 1, '2027-01-07 20:02:25.707481+00', NULL),
	(4, 27, 'ask.made', 3, 2, '2027-01-07 20:02:25.707481+00', NULL),
	(4, 28, 'ask.made', 3, 3, '2027-01-07 20:02:25.707481+00', NULL),
	(1, 111, 'invitation.created', NULL, NULL, '2027-01-07 20:02:25.726789+00', '{"invitation":1}'),
	(1, 112, 'labeler.added', NULL, 7, '2027-01-07 20:02:25.761197+00', NULL),
	(1, 113, 'project.changed', NULL, NULL, '2027-01-07 20:02:27.157419+00', '{"changed":["paused"]}'),
	(2, 32, 'project.changed', NULL, NULL, '2027-01-07 20:02:27.179701+00', '{"changed":["paused"]}'),
	(3, 31, 'project.changed', NULL, NULL, '2027-01-07 20:02:27.191029+00', '{"changed":["paused"]}'),
	(4, 29, 'project.changed', NULL, NULL, '2027-01-07 20:02:27.207209+00', '{"changed":["paused"]}');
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
	(1, 1, '\x20ab953541411d219592737275bb69cc0a9aeb25449489476fd71494be082c22', 'Spring intake', NULL, 5, 1, '2027-01-07 20:02:25.726789+00', '2999-01-02 03:04:05.000678+00', NULL);
INSERT INTO public.items VALUES
	(1, 3, 'i1', 'decided', NULL, '2027-01-07 20:02:21.409595+00', -475149789990833897, 7, NULL, '{"n":1}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 5, 'i3', 'decided', NULL, '2027-01-07 20:02:21.409595+00', 6455816927399719733, 7, NULL, '{"n":3}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 1, 'known', 'decided', NULL, '2027-01-07 20:02:21.370686+00', -5476059373463009773, 22, NULL, '{"text":"Win a prize"}', 0, NULL, 0, 0, NULL, 'yes', false),
	(1, 2, 'i0', 'decided', NULL, '2027-01-07 20:02:21.409595+00', -6486090003787904089, 7, NULL, '{"n":0}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 4, 'i2', 'open', NULL, '2027-01-07 20:02:21.409595+00', -7323344824475844644, 7, NULL, '{"n":2}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 6, 'a/b é', 'open', NULL, '2027-01-07 20:02:22.287218+00', 1557926051942553241, 101, '["a","b","c","erased-ce127b0fd1230887"]', '{"z":[0.1,1e-300,1.0,4611686018427387904],"a":{"é😀":"tab\t line\n nul\u0000 \\N ''q'' \"q\" 100%"}}', 5, '2999-01-02 03:04:05.000678+00', -6014841711323, 0, NULL, NULL, false),
	(1, 7, 'parked', 'queued', 'latecomer', '2027-01-07 20:02:23.496671+00', -2936859045744268918, 17, '["a","latecomer"]', '{"text":"parked"}', 0, NULL, 0, 0, NULL, NULL, false),
	(1, 8, 'cancelled', 'cancelled', NULL, '2027-01-07 20:02:23.513993+00', 3637660851597176509, 20, NULL, '{"text":"cancelled"}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 1, '0', 'decided', NULL, '2027-01-07 20:02:24.406421+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 2, '1', 'decided', NULL, '2027-01-07 20:02:24.406421+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 3, '2', 'decided', NULL, '2027-01-07 20:02:24.406421+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(2, 4, 'open', 'open', NULL, '2027-01-07 20:02:24.511388+00', -5655472133137922718, 15, NULL, '{"text":"open"}', 0, NULL, 0, 0, NULL, NULL, false),
	(3, 1, '0', 'decided', NULL, '2027-01-07 20:02:24.597198+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(3, 3, '2', 'decided', NULL, '2027-01-07 20:02:24.597198+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, NULL, false),
	(3, 2, '1', 'decided', NULL, '2027-01-07 20:02:24.597198+00', -3474567649694658083, 2, NULL, '{}', 0, NULL, 0, 0, NULL, '21.5', false),
	(3, 4, 'open', 'open', NULL, '2027-01-07 20:02:24.740247+00', -5655472133137922718, 15, NULL, '{"text":"open"}', 0, NULL, 0, 0, NULL, NULL, false),
	(4, 1, 'pair-1', 'decided', NULL, '2027-01-07 20:02:25.441489+00', -369762514311229642, 46, NULL, '{"left":{"id":"coffee","hot":1},"right":"tea"}', 0, NULL, 0, 0, NULL, NULL, false),
	(4, 2, 'pair-2', 'decided', NULL, '2027-01-07 20:02:25.561274+00', -8652915983550686356, 46, NULL, '{"left":"tea","right":{"id":"coffee","hot":1}}', 0, NULL, 0, 0, NULL, NULL, false),
	(4, 3, 'open', 'open', NULL, '2027-01-07 20:02:25.707481+00', 1230475427525588893, 30, NULL, '{"left":"tea","right":"water"}', 0, NULL, 0, 0, NULL, NULL, false);
INSERT INTO public.labelers VALUES
	(1, 6, 'erased-ce127b0fd1230887', 0, 0, false, '0.25', NULL, false, '2027-01-07 20:02:22.107067+00', 1, NULL, NULL, 0.028515, 2, '2027-01-07 20:02:22.107067+00', 0.2154955, 1, 1, 0, false, 2, NULL, NULL),
	(1, 1, 'a', 4, 5, true, '0.25', NULL, false, '2027-01-07 20:02:23.487856+00', 4, NULL, '2027-01-07 20:02:23.487856+00', 0, 5, '2027-01-07 20:02:23.466911+00', 0.30693133333333333, 1, 1, 0, false, 6, NULL, NULL),
	(1, 4, 'd', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:02:22.032665+00', 1, NULL, '2027-01-07 20:02:22.20201+00', 0, 2, '2027-01-07 20:02:22.032665+00', 0.311535, 1, 0, 0, false, 2, NULL, NULL),
	(1, 3, 'c', 2, 3, true, '0.25', NULL, false, '2027-01-07 20:02:22.059012+00', 1, NULL, '2027-01-07 20:02:22.20201+00', 0, 4, '2027-01-07 20:02:22.059012+00', 0.12299475, 1, 1, 0, false, 4, NULL, NULL),
	(2, 1, 'a', 2, 2, true, '0.25', NULL, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 0, 0, 0, false, 0, NULL, NULL),
	(4, 3, 'c', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:02:25.662905+00', 2, NULL, NULL, 0, 2, '2027-01-07 20:02:25.662905+00', 0.08028099999999999, 0, 0, 0, false, 0, NULL, NULL),
	(4, 1, 'a', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:02:25.633318+00', 2, NULL, NULL, 0, 2, '2027-01-07 20:02:25.633318+00', 0.056057499999999996, 0, 0, 0, false, 0, NULL, NULL),
	(4, 2, 'b', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:02:25.647874+00', 2, NULL, NULL, 0, 2, '2027-01-07 20:02:25.647874+00', 0.066842, 0, 0, 0, false, 0, NULL, NULL),
	(1, 7, 'worker-5c0752e5', 0, 0, true, NULL, NULL, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 0, 0, 0, false, 0, NULL, NULL),
	(2, 3, 'c', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:02:24.44401+00', 2, NULL, NULL, 0, 1, '2027-01-07 20:02:24.44401+00', 0.037589, 0, 0, 0, false, 0, NULL, NULL),
	(2, 2, 'b', 4, 4, true, '0.25', NULL, false, '2027-01-07 20:02:24.486672+00', 3, NULL, NULL, 0, 3, '2027-01-07 20:02:24.486672+00', 0.012781, 0, 0, 0, false, 0, NULL, NULL),
	(2, 4, 'd', 3, 3, true, '0.25', NULL, false, '2027-01-07 20:02:24.464867+00', 3, NULL, NULL, 0, 2, '2027-01-07 20:02:24.464867+00', 0.029223, 0, 0, 0, false, 0, NULL, NULL),
	(1, 2, 'b', 3, 4, true, '0.25', NULL, false, '2027-01-07 20:02:22.022477+00', 1, NULL, NULL, 0, 5, '2027-01-07 20:02:22.022477+00', 0.1225764, 1, 1, 0, false, 5, NULL, NULL),
	(3, 2, 'b', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:02:24.685074+00', 3, NULL, NULL, 0, 2, '2027-01-07 20:02:24.685074+00', 0.019072, 0, 0, 0, false, 0, NULL, NULL),
	(1, 5, 'e', 0, 0, false, '0.25', NULL, false, '2027-01-07 20:02:22.086269+00', 1, '{"reopen":"changed","reached":null,"voided":3,"reopened":0}', NULL, 0, 4, '2027-01-07 20:02:22.086269+00', 0.08550825, 0, 0, 0, false, 4, NULL, NULL),
	(3, 1, 'a', 0, 0, true, '0.25', NULL, false, '2027-01-07 20:02:24.636526+00', 2, NULL, NULL, 0, 1, '2027-01-07 20:02:24.636526+00', 0.039328, 1, 1, 0, false, 0, NULL, NULL),
	(3, 3, 'c', 2, 2, true, '0.25', NULL, false, '2027-01-07 20:02:24.659202+00', 3, NULL, NULL, 0, 3, '2027-01-07 20:02:24.659202+00', 0.015068, 1, 1, 0, false, 0, NULL, NULL);
INSERT INTO public.marks VALUES
	(1, 1799352141596, 1, '{"cast":{"votes":5,"money":"1.25","unpriced":0},"reserved":{"votes":14,"money":"3.50","unpriced":0},"work":{"votes":5,"money":"1.25","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', '[]'),
	(1, 1799352141676, 2, '{"cast":{"votes":8,"money":"2.00","unpriced":0},"reserved":{"votes":11,"money":"2.75","unpriced":0},"work":{"votes":8,"money":"2.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}', '[[0.5,true,1]]'),
	(1, 1799352141835, 3, '{"cast":{"votes":12,"money":"3.00","unpriced":0},"reserved":{"votes":9,"money":"2.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}', '[[0.5,true,2]]'),
	(1, 1799352141931, 4, '{"cast":{"votes":16,"money":"4.00","unpriced":0},"reserved":{"votes":6,"money":"1.50","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}', '[[0.5,true,3]]'),
	(1, 1799352142145, 4, '{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":14,"money":"3.50","unpriced":0},"audits":{"votes":2,"money":"0.50","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":24,"money":"6.00","unpriced":0}}', '[[0.5,true,3]]'),
	(1, 1799352143521, 3, '{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}', '[[0.5,true,3]]'),
	(2, 1799352144436, 1, '{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":4,"money":"1.00","unpriced":0}}', '[]'),
	(2, 1799352144451, 2, '{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":8,"money":"2.00","unpriced":0}}', '[]'),
	(2, 1799352144487, 3, '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}', '[]'),
	(3, 1799352144632, 1, '{"cast":{"votes":2,"money":"0.50","unpriced":0},"reserved":{"votes":2,"money":"0.50","unpriced":0},"work":{"votes":2,"money":"0.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}', '[]'),
	(3, 1799352144644, 2, '{"cast":{"votes":4,"money":"1.00","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', '[]'),
	(3, 1799352144685, 3, '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":9,"money":"2.25","unpriced":0}}', '[]'),
	(4, 1799352145500, 1, '{"cast":{"votes":3,"money":"0.75","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":3,"money":"0.75","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":3,"money":"0.75","unpriced":0}}', '[]'),
	(4, 1799352145663, 2, '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":0,"money":"0.00","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', '[]');
INSERT INTO public.models VALUES
	(2, '\x504b03042d000000000000002100f8d2d014ffffffffffffffff0a0014006c6162656c732e6e70790100100098000000000000009800000000000000934e554d5059010076007b276465736372273a20273c5533272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a6e0000006f00000000000000790000006500000073000000504b03042d000000000000002100c0bf7fe2ffffffffffffffff090014006974656d732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000000000000504b03042d000000000000002100c0bf7fe2ffffffffffffffff0c001400666f756e646572732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000000000000504b03042d00000000000000210004213246ffffffffffffffff0c001400726970656e6573732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000060806213ae3e504b03042d000000000000002100c1d8f011ffffffffffffffff0900140070616972732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000044ef18d3a90be03f7721ce59ace8df3f0000000000000000504b03042d000000000000002100da1b7d08ffffffffffffffff0e0014006e6578745f70616972732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000024310731d552df3f6e677c679556e03f0000000000000000504b03042d0000000000000021001c342b14ffffffffffffffff0b001400776569676874732e6e70790100100080040000000000008004000000000000934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283235362c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad861733b0d80733b7da1793b4f9d843b918e733b3f5b753bb4b0803b3f60733b6c63753b8fb7793b6ba8843b1993733bf89a793b7acd803bc453733b6b62753bea99803b79b5843b3683733b1aa7793bf894843bf653733b175c753bfaa4803bad67733b1580733b4ab6793be99c843b7d8b733b7b5f753bcfb6803b8969733bdb64753b1e96803b2fb2843b8f89733be4a5793b257d843b7d55733b7665753b39b0803b6877733b1d7a733b329d793b0396843bdc8a733b005f753bbcb9803b256a733b7b5f753b85be793bd6aa843bb58c733bc29a793bf6cb803b2d5e733b4060753b04a8803b8db7843be87c733b6c97793b4e97843b545f733b8e5c753b55b5803b1c5c733bd76d753bfab0793beca8843b6c90733b289d793b24bc803bed65733b7462753baa9c803bd8b4843b698c733b56a3793b1689843bd356733b9861753bc0ac803bde73733b0083733b40a6793bc5a1843b4782733b5f5c753be8b4803bf469733bb95b753bcdca793b8bab843b7889733bd29e793bed8a843bb457733b3d5c753b1f9c803b3a75733b297a733bd0ac793b539b843bcd97733ba758753b4abb803b6f69733b9068753bbcb9793b5ca1843bb98c733bc79c793b6fd0803bcd68733bdb5e753bdf9b803ba6b6843ba789733bc8a7793b4d8f843b7a4f733b9d5f753b6bb1803bea6f733b8e7a733bf3a4793bd2a4843b7f93733b4a15823bca5c863b629f7c3b96397f3bbf43863b069f8a3be0107d3b4116823b705e8a3ba9a37c3b7b867f3b2456863bfc9f7c3b14137d3bd838823bf4748a3b49077d3b2c987f3be275863b71927c3b5d4c7f3b2257823b34988a3bc00c7d3b1512823bd688863bdfb47c3b6c687f3b7157863b9aa58a3b721f7d3bdf2a823b75858a3b5cfe7c3b8b8c7f3bf163863bfe9d7c3b9d4b7f3b063a823b81988a3b380e7d3bc606823b3a74863b3da17c3bda3c7f3b792a863b409f8a3b2d237d3b3a1a823b31818a3b409e7c3bb7827f3b963d863bb4a07c3b452c7d3b4b47823b018d8a3be8f57c3b3aa07f3bbf75863bf89d7c3ba0567f3b794f823b8a9c8a3b870e7d3b9f28823b286f8a3b83b07c3bf0467f3b8259863b529d7c3b05317d3b8439823b34808a3b02fe7c3b44787f3b5c79863b00aa7c3bd2437f3b4e33823b17998a3b0b197d3b0b0c823bb281863b06a67c3b4b597f3b8d53863b73a38a3bda297d3bcb0c823be8778a3ba0aa7c3ba1977f3b985e863b509a7c3b62267f3b9e3d823b4d938a3bf7087d3b5d0a823b4a7c863bc09a7c3bcb687f3b333d863b13a28a3b5ffd7c3b2418823b0c728a3b68b47c3b53817f3be05c863bee957c3bf4217d3b6240823bd2898a3bc5fe7c3bf8a37f3bf75d863b84ab7c3bd5447f3bdc58823b97998a3b4d107d3bc818823b0189863bcfaf7c3b5e617f3b7e56863b504b03042d0000000000000021004f0606dbffffffffffffffff0c00140076617269616e63652e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200afba02bfd078de43f1f3202961706e33f7fd13e6b5b630440b8592f9b39710240bab0e10a4cb10040504b03042d0000000000000021008bd3d49bffffffffffffffff0d0014006b6e6f776e2e6964732e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000080ffffffff0100000000000000020000000000000003000000000000000400000000000000504b03042d0000000000000021008f454e9fffffffffffffffff100014006b6e6f776e2e7472616974732e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a487ecb8efa9003401af6b3925183acbffcfb300a6a90703fd5917528c0d179bf456063f49d16853ff0096ecb6df303403e8d353048e2b5bfad20870e1179903f2cfc11016f5091bf422f0035df189e3f44a0acbff7d803407b070582ae23d8bff74c9f279a118c3fbf4928a1c4eda3bf3d3ac2f305b3a83f4de2142c6ef303401c8beef250e2b5bff10dd6f61b79903fdda953207b5091bff086dfb1f1189e3f2cf9802f6ef30340fbb5006e51e2b5bf510091a71c79903f32b441997b5091bfe7ff095cf3189e3f504b03042d000000000000002100375e2939ffffffffffffffff0f0014006b6e6f776e2e646f7562742e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200afef62a7831d6e53f92397dde7640e33faa58f090e40a0540698fffba6c0603405e685d65fb330140e61edbb91f3fe23fbf8266d49729de3f08216f79d454f93f269f16ff738ef73f60443a1eedeaf53f28440a38d22ee23ff5362d47d609dd3ff805c25a16aaf63f1a075e385022f53f976a1ca529e2f33f42177a33333fe23f47e8f4eeb529de3f902fcf3fe854f93f01c171b5868ef73f824c1d3dffeaf53fa6840c16343fe23f47f57528b729de3f949960aae854f93f3c38c497878ef73f608703daffeaf53f504b03042d00000000000000210089d34430ffffffffffffffff120014006b6e6f776e2e6669726d6e6573732e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d00000000000000210089d34430ffffffffffffffff0e0014006b6e6f776e2e70756c6c2e6e70790100100048010000000000004801000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021005bf10673ffffffffffffffff140014006b6e6f776e2e72656d656d62657265642e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021005bf10673ffffffffffffffff0f0014006b6e6f776e2e616c61726d2e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021006604fe2cffffffffffffffff110014006b6e6f776e2e737573706563742e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d000000000000002100820e8343ffffffffffffffff0c0014006c6f672e6974656d2e6e707901001000a400000000000000a400000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028392c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000010000000100000002000000020000000300000003000000504b03042d0000000000000021009765bf5dffffffffffffffff0f0014006c6f672e6c6162656c65722e6e707901001000a400000000000000a400000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028392c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a010000000300000004000000010000000200000004000000020000000300000002000000504b03042d00000000000000210076a7f9f5ffffffffffffffff0c0014006c6f672e736c6f742e6e707901001000a400000000000000a400000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028392c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000010000000100000001000000010000000100000001000000504b03042d000000000000002100eae3d8c1ffffffffffffffff130014007374656572696e672e7461726765742e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200acdccccccccccec3f504b03042d000000000000002100317156f7ffffffffffffffff160014007374656572696e672e6465636973696f6e732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000040504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e7269736b732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d000000000000002100bfdcc9edffffffffffffffff110014007374656572696e672e626172732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a313333333333d33f504b03042d0000000000000021008bc2147fffffffffffffffff120014007374656572696e672e736c61636b2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a989999999999c93f504b03042d000000000000002100a1308a81ffffffffffffffff150014007374656572696e672e666f72657365656e2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e666f756e642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b01022d032d000000000000002100f8d2d01498000000980000000a00000000000000000000008001000000006c6162656c732e6e7079504b01022d032d000000000000002100c0bf7fe288000000880000000900000000000000000000008001d40000006974656d732e6e7079504b01022d032d000000000000002100c0bf7fe288000000880000000c0000000000000000000000800197010000666f756e646572732e6e7079504b01022d032d0000000000000021000421324688000000880000000c000000000000000000000080015d020000726970656e6573732e6e7079504b01022d032d000000000000002100c1d8f011a0000000a000000009000000000000000000000080012303000070616972732e6e7079504b01022d032d000000000000002100da1b7d08a0000000a00000000e00000000000000000000008001fe0300006e6578745f70616972732e6e7079504b01022d032d0000000000000021001c342b1480040000800400000b00000000000000000000008001de040000776569676874732e6e7079504b01022d032d0000000000000021004f0606dba8000000a80000000c000000000000000000000080019b09000076617269616e63652e6e7079504b01022d032d0000000000000021008bd3d49ba8000000a80000000d00000000000000000000008001810a00006b6e6f776e2e6964732e6e7079504b01022d032d0000000000000021008f454e9f48010000480100001000000000000000000000008001680b00006b6e6f776e2e7472616974732e6e7079504b01022d032d000000000000002100375e293948010000480100000f00000000000000000000008001f20c00006b6e6f776e2e646f7562742e6e7079504b01022d032d00000000000000210089d34430480100004801000012000000000000000000000080017b0e00006b6e6f776e2e6669726d6e6573732e6e7079504b01022d032d00000000000000210089d3443048010000480100000e00000000000000000000008001071000006b6e6f776e2e70756c6c2e6e7079504b01022d032d0000000000000021005bf10673a8000000a800000014000000000000000000000080018f1100006b6e6f776e2e72656d656d62657265642e6e7079504b01022d032d0000000000000021005bf10673a8000000a80000000f000000000000000000000080017d1200006b6e6f776e2e616c61726d2e6e7079504b01022d032d0000000000000021006604fe2ca8000000a80000001100000000000000000000008001661300006b6e6f776e2e737573706563742e6e7079504b01022d032d000000000000002100820e8343a4000000a40000000c00000000000000000000008001511400006c6f672e6974656d2e6e7079504b01022d032d0000000000000021009765bf5da4000000a40000000f00000000000000000000008001331500006c6f672e6c6162656c65722e6e7079504b01022d032d00000000000000210076a7f9f5a4000000a40000000c00000000000000000000008001181600006c6f672e736c6f742e6e7079504b01022d032d000000000000002100eae3d8c188000000880000001300000000000000000000008001fa1600007374656572696e672e7461726765742e6e7079504b01022d032d000000000000002100317156f788000000880000001600000000000000000000008001c71700007374656572696e672e6465636973696f6e732e6e7079504b01022d032d000000000000002100a1308a8188000000880000001200000000000000000000008001971800007374656572696e672e7269736b732e6e7079504b01022d032d000000000000002100bfdcc9ed88000000880000001100000000000000000000008001631900007374656572696e672e626172732e6e7079504b01022d032d0000000000000021008bc2147f880000008800000012000000000000000000000080012e1a00007374656572696e672e736c61636b2e6e7079504b01022d032d000000000000002100a1308a8188000000880000001500000000000000000000008001fa1a00007374656572696e672e666f72657365656e2e6e7079504b01022d032d000000000000002100a1308a8188000000880000001200000000000000000000008001c91b00007374656572696e672e666f756e642e6e7079504b0506000000001a001a0031060000951c00000000'),
	(3, '\x504b03042d00000000000000210047b61024ffffffffffffffff090014006974656d732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000504b03042d00000000000000210097a29d06ffffffffffffffff0a00140063656e7472652e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a3333333333332640504b03042d0000000000000021003ab13566ffffffffffffffff0900140068616269742e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d00000000000000210064a6f8d9ffffffffffffffff0d001400746f6c6572616e63652e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000001440504b03042d0000000000000021003c9cb0bcffffffffffffffff0a0014007368617265732e6e707901001000a800000000000000a800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000b83f666666666666ce3f000000000000d83f666666666666ce3fccccccccccccac3f504b03042d0000000000000021008b19dbc9ffffffffffffffff0b001400766172696574792e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a072cb091b6cd1140c97bbd2446cd0c40bb0b04282ab80940dfbd66ac27b01040504b03042d00000000000000210087e1a048ffffffffffffffff100014006c6162656c6572732e6964732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200affffffffffffffff010000000000000002000000000000000300000000000000504b03042d000000000000002100fa3343abffffffffffffffff120014006c6162656c6572732e6c696e65732e6e70790100100000010000000000000001000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a8c0064d2292fe0bf77164654d2d123400000000000000000000000000000000011191a7596b4d5bfedcbe11e3dd923405c9efa9ea391df3f86530201a4ffccbf2cc1300b9fb3f4bff487e051daaf2340e4d0d2b97043a8bfd740900636aa903f044736d953f6d5bf3e5a561fa26f2440211e92c9ae4bda3f9fd01a0fb79ec6bf504b03042d00000000000000210088f09175ffffffffffffffff120014006c6162656c6572732e6e6f6973652e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a40289887212d3640119dc504bcf5364077a6e508dd5b3c40757655f515193740504b03042d000000000000002100fd4540a0ffffffffffffffff120014006c6162656c6572732e646f7562742e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad660a4d7925146404189c8a5dfea4340fc05966e0825474072b772549da34140504b03042d000000000000002100addc5ed3ffffffffffffffff120014006c6162656c6572732e736c6970732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a123bb1133bb1933fe526b31f4636933fe526b31f4636933f112cc1122cc1923f504b03042d0000000000000021005f99fff4ffffffffffffffff120014006c6162656c6572732e766f7465732e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000f03f000000000000f03f0000000000000040504b03042d00000000000000210055d4e1f7ffffffffffffffff130014006c6162656c6572732e6d656d6f72792e6e707901001000a003000000000000a003000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c20352c2035292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d000000000000002100e5ebc416ffffffffffffffff170014006c6162656c6572732e72656d656d62657265642e6e707901001000c000000000000000c000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000504b03042d0000000000000021006b15123bffffffffffffffff0c0014006c6f672e6974656d2e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000001000000000000000100000000000000504b03042d000000000000002100a6d61369ffffffffffffffff0f0014006c6f672e6c6162656c65722e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0300000000000000020000000000000001000000000000000300000000000000504b03042d0000000000000021009aedad42ffffffffffffffff0c0014006c6f672e766f74652e6e707901001000a000000000000000a000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a9a999999999901409a9999999999f13f00000000000034403333333333333640504b03042d0000000000000021002be397c2ffffffffffffffff0e0014006c6f672e7472616974732e6e707901001000b000000000000000b000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a7a33d0d06eb2e3bf71469265c183d8bf3d2d73f83aa4e13fb303972cf216e73f0fdb177ed009e53fb0d2cca09732d43f504b03042d000000000000002100eae3d8c1ffffffffffffffff130014007374656572696e672e7461726765742e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200acdccccccccccec3f504b03042d000000000000002100317156f7ffffffffffffffff160014007374656572696e672e6465636973696f6e732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000040504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e7269736b732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d000000000000002100bfdcc9edffffffffffffffff110014007374656572696e672e626172732e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a313333333333d33f504b03042d0000000000000021008bc2147fffffffffffffffff120014007374656572696e672e736c61636b2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a989999999999c93f504b03042d000000000000002100a1308a81ffffffffffffffff150014007374656572696e672e666f72657365656e2e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b03042d000000000000002100a1308a81ffffffffffffffff120014007374656572696e672e666f756e642e6e70790100100088000000000000008800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000504b01022d032d00000000000000210047b6102488000000880000000900000000000000000000008001000000006974656d732e6e7079504b01022d032d00000000000000210097a29d0688000000880000000a00000000000000000000008001c300000063656e7472652e6e7079504b01022d032d0000000000000021003ab13566880000008800000009000000000000000000000080018701000068616269742e6e7079504b01022d032d00000000000000210064a6f8d988000000880000000d000000000000000000000080014a020000746f6c6572616e63652e6e7079504b01022d032d0000000000000021003c9cb0bca8000000a80000000a00000000000000000000008001110300007368617265732e6e7079504b01022d032d0000000000000021008b19dbc9a0000000a00000000b00000000000000000000008001f5030000766172696574792e6e7079504b01022d032d00000000000000210087e1a048a0000000a00000001000000000000000000000008001d20400006c6162656c6572732e6964732e6e7079504b01022d032d000000000000002100fa3343ab00010000000100001200000000000000000000008001b40500006c6162656c6572732e6c696e65732e6e7079504b01022d032d00000000000000210088f09175a0000000a00000001200000000000000000000008001f80600006c6162656c6572732e6e6f6973652e6e7079504b01022d032d000000000000002100fd4540a0a0000000a00000001200000000000000000000008001dc0700006c6162656c6572732e646f7562742e6e7079504b01022d032d000000000000002100addc5ed3a0000000a00000001200000000000000000000008001c00800006c6162656c6572732e736c6970732e6e7079504b01022d032d0000000000000021005f99fff4a0000000a00000001200000000000000000000008001a40900006c6162656c6572732e766f7465732e6e7079504b01022d032d00000000000000210055d4e1f7a0030000a00300001300000000000000000000008001880a00006c6162656c6572732e6d656d6f72792e6e7079504b01022d032d000000000000002100e5ebc416c0000000c000000017000000000000000000000080016d0e00006c6162656c6572732e72656d656d62657265642e6e7079504b01022d032d0000000000000021006b15123ba0000000a00000000c00000000000000000000008001760f00006c6f672e6974656d2e6e7079504b01022d032d000000000000002100a6d61369a0000000a00000000f00000000000000000000008001541000006c6f672e6c6162656c65722e6e7079504b01022d032d0000000000000021009aedad42a0000000a00000000c00000000000000000000008001351100006c6f672e766f74652e6e7079504b01022d032d0000000000000021002be397c2b0000000b00000000e00000000000000000000008001131200006c6f672e7472616974732e6e7079504b01022d032d000000000000002100eae3d8c188000000880000001300000000000000000000008001031300007374656572696e672e7461726765742e6e7079504b01022d032d000000000000002100317156f788000000880000001600000000000000000000008001d01300007374656572696e672e6465636973696f6e732e6e7079504b01022d032d000000000000002100a1308a8188000000880000001200000000000000000000008001a01400007374656572696e672e7269736b732e6e7079504b01022d032d000000000000002100bfdcc9ed880000008800000011000000000000000000000080016c1500007374656572696e672e626172732e6e7079504b01022d032d0000000000000021008bc2147f88000000880000001200000000000000000000008001371600007374656572696e672e736c61636b2e6e7079504b01022d032d000000000000002100a1308a8188000000880000001500000000000000000000008001031700007374656572696e672e666f72657365656e2e6e7079504b01022d032d000000000000002100a1308a8188000000880000001200000000000000000000008001d21700007374656572696e672e666f756e642e6e7079504b050600000000190019000a0600009e1800000000');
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
	(1, 'labels', '{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":"Is it spam?","instructions":null,"hidden_fields":["z"],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":"1000","audit_rate":0.5,"audit_panel":200,"gold_rate":0.5,"gold_bar":null,"gold_min_votes":10}', '{"queued":1,"open":2,"decided":4,"undecided":0,"cancelled":1,"gold":1,"votes":15}', 8, 113, '2027-01-07 20:02:20.534925+00', '2027-01-07 20:02:27.157419+00', '{"cast":{"votes":22,"money":"5.50","unpriced":0},"reserved":{"votes":5,"money":"1.25","unpriced":0},"work":{"votes":11,"money":"2.75","unpriced":0},"audits":{"votes":1,"money":"0.25","unpriced":0},"gold":{"votes":6,"money":"1.50","unpriced":0},"everyone":{"votes":18,"money":"4.50","unpriced":0}}', 0, 85, 0, '2999-01-02 03:04:05.000678+00', NULL, 0, 8, 0, 0, 0, NULL),
	(2, 'adaptive', '{"kind":"label","scale":null,"labels":["yes","no"],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"adaptive","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}', '{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":0,"votes":6}', 4, 32, '2027-01-07 20:02:23.604418+00', '2027-01-07 20:02:27.179701+00', '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":12,"money":"3.00","unpriced":0}}', 23, 7, 4, NULL, NULL, 0, 0, 0, 0, 0, NULL),
	(4, 'pairs', '{"kind":"pair","scale":null,"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"crowdsense","epsilon":0.2,"k":100.0},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}', '{"queued":0,"open":1,"decided":2,"undecided":0,"cancelled":0,"gold":0,"votes":6}', 3, 29, '2027-01-07 20:02:24.748259+00', '2027-01-07 20:02:27.207209+00', '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":3,"money":"0.75","unpriced":0},"work":{"votes":6,"money":"1.50","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":0,"money":"0","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', 0, 0, 0, NULL, NULL, 0, 0, 2, 2, 0, NULL),
	(3, 'numbers', '{"kind":"number","scale":{"min":0.0,"max":100.0,"step":null,"tolerance":5.0},"labels":[],"threshold":null,"question":null,"instructions":null,"hidden_fields":[],"policy":{"name":"median","target":0.9},"seed":1,"stop_when_settled":true,"max_votes":100,"max_open_items":100,"min_labelers":3,"routing":"roster","ask_timeout_seconds":600.0,"wait_timeout_seconds":604800.0,"max_open_asks":null,"paused":true,"budget":null,"audit_rate":0.0,"audit_panel":200,"gold_rate":0.1,"gold_bar":null,"gold_min_votes":10}', '{"queued":0,"open":1,"decided":3,"undecided":0,"cancelled":0,"gold":1,"votes":6}', 4, 31, '2027-01-07 20:02:24.522382+00', '2027-01-07 20:02:27.191029+00', '{"cast":{"votes":6,"money":"1.50","unpriced":0},"reserved":{"votes":1,"money":"0.25","unpriced":0},"work":{"votes":4,"money":"1.00","unpriced":0},"audits":{"votes":0,"money":"0","unpriced":0},"gold":{"votes":2,"money":"0.50","unpriced":0},"everyone":{"votes":6,"money":"1.50","unpriced":0}}', 20, 0, 4, NULL, NULL, 0, 3, 0, 0, 0, NULL);
INSERT INTO public.sessions VALUES
	('\x0a9e352d76d5e83f4dfec7070abc768a4d58fe3f6837402d35b109c0119acfe9', 18, '2999-01-02 03:04:05.000678+00');
INSERT INTO public.tokens VALUES
	(1, '\x96de6df0ae6fada8a1dbaaf6bf36fd263978400c4b85a92ec08d40b192238d6e', 'labeler', 1, 1, NULL, '2027-01-07 20:02:20.603443+00', NULL),
	(2, '\x17fb2aa76e884b26d76a82af8c5a5617a6c784c9821a0da73f26e3f54eaae7f7', 'labeler', 1, 2, NULL, '2027-01-07 20:02:20.636152+00', NULL),
	(3, '\xcd15eba57e4584f3e8cee574e561ab1ef01f22c3678d40b3d63d7594b3ac08d5', 'labeler', 1, 3, NULL, '2027-01-07 20:02:20.646948+00', NULL),
	(4, '\x8577d76da11d906776d627f09528d95e4babc6fed71ea6f3cacdf359301147f4', 'labeler', 1, 4, NULL, '2027-01-07 20:02:20.665033+00', NULL),
	(5, '\x654aa906b74c81a8cb5369dd8726c89a7ddee32f3268f563f9c45e7fbc38b69a', 'labeler', 1, 5, NULL, '2027-01-07 20:02:20.687594+00', NULL),
	(6, '\x86b8dc5c71e999f7ba719b3fad3117cf9e9395b62c8f3c0c4f5c7341a1cb8c8a', 'labeler', 1, 6, NULL, '2027-01-07 20:02:20.714234+00', '2027-01-07 20:02:22.334901+00'),
	(7, '\x41e29cf03ba4c4101dd232fdf8a571cfffbd8f0def48f8848a23dfd50e306b02', 'labeler', 2, 1, NULL, '2027-01-07 20:02:23.704805+00', NULL),
	(8, '\x5387f3dcec7eb82283db2d0c2e8db7021ed18f3945a51da31696dc72725c2d2c', 'labeler', 2, 2, NULL, '2027-01-07 20:02:23.746444+00', NULL),
	(9, '\xd3aa161b950d769103ade585e87f99d55be8837d1bfd68a3ba7595b3ce6930d1', 'labeler', 2, 3, NULL, '2027-01-07 20:02:23.757282+00', NULL),
	(10, '\xbff6995a8e17a792049f1ae9c41d8c4f1039c3d3eebf550982b2121b089ccf9f', 'labeler', 2, 4, NULL, '2027-01-07 20:02:23.779998+00', NULL),
	(11, '\xf934f6bd5276f40ad940217b6fa3711ce9425a4b8e2112e9ca8ab98de611155c', 'labeler', 3, 1, NULL, '2027-01-07 20:02:24.568138+00', NULL),
	(12, '\xd71967fc3340f073bc2dbb56f1c57c69f7c6227d6b465cb11bd43f5afe6021eb', 'labeler', 3, 2, NULL, '2027-01-07 20:02:24.578658+00', NULL),
	(13, '\x8dfefdf5ef37b53bb6a92eb12a422125611dbfeeb8623e3227dafc095911e992', 'labeler', 3, 3, NULL, '2027-01-07 20:02:24.58836+00', NULL),
	(14, '\xd8ad2b36904828023828c89543714d3612e88aab7790ee8d2d9ac74a9ef32767', 'labeler', 4, 1, NULL, '2027-01-07 20:02:24.763007+00', NULL),
	(15, '\x2a0fd999589cc91e3c769d93e0b851032da8f0b8f62aabb6b7dba451eefa4100', 'labeler', 4, 2, NULL, '2027-01-07 20:02:24.77276+00', NULL),
	(16, '\x1b4f7e2c3d40b38de63cfeca54a45729b2627c4279eef66de0d1012bb1baeddd', 'labeler', 4, 3, NULL, '2027-01-07 20:02:24.779545+00', NULL),
	(17, '\x415f6e37e404e0c054e2a32675fd9ca8c451dd2295ce442e6ff1195d892bc6d8', 'labeler', 1, 7, NULL, '2027-01-07 20:02:25.768166+00', NULL),
	(18, '\x6ef77a49fda8d9c34fde405e49a74bdedfd3771438e5462d076a1dda257e74e5', 'viewer', NULL, NULL, 'Reports', '2027-01-07 20:02:25.787369+00', NULL),
	(19, '\x3924a2cd858729827d4fc2d98f5519f74ff4cb600e86493f3ef0aebc9035fb20', 'requester', 1, NULL, NULL, '2027-01-07 20:02:25.805574+00', '2027-01-07 20:02:25.822885+00');
INSERT INTO public.votes VALUES
	(1, 2, 1, 1, 'yes', '2027-01-07 20:02:21.490274+00', NULL, NULL, 0.504950495049505, 'yes', 0.504950495049505, NULL),
	(1, 2, 2, 2, 'yes', '2027-01-07 20:02:21.530441+00', NULL, NULL, 0.5024875621890548, 'yes', 1.0074380572385597, NULL),
	(1, 2, 3, 4, 'no', '2027-01-07 20:02:21.567033+00', NULL, NULL, 0.5024875621890548, 'yes', 0.504950495049505, NULL),
	(1, 2, 4, 3, 'yes', '2027-01-07 20:02:21.58498+00', NULL, NULL, 0.5024875621890548, 'yes', 1.0074380572385597, NULL),
	(1, 3, 1, 1, 'yes', '2027-01-07 20:02:21.648946+00', NULL, NULL, 0.5073891625615764, 'yes', 0.5073891625615764, NULL),
	(1, 3, 2, 2, 'yes', '2027-01-07 20:02:21.661987+00', NULL, NULL, 0.504950495049505, 'yes', 1.0123396576110815, NULL),
	(1, 3, 4, 6, 'yes', '2027-01-07 20:02:21.706235+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 5, 1, 1, 'yes', '2027-01-07 20:02:21.879557+00', NULL, NULL, 0.5121951219512195, 'yes', 0.5121951219512195, NULL),
	(1, 5, 2, 2, 'yes', '2027-01-07 20:02:21.908189+00', NULL, NULL, 0.5098039215686274, 'yes', 1.021999043519847, NULL),
	(1, 5, 3, 3, 'yes', '2027-01-07 20:02:21.930597+00', NULL, NULL, 0.5073891625615764, 'yes', 1.5293882060814235, NULL),
	(1, 1, 1, 1, 'yes', '2027-01-07 20:02:21.986282+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 2, 2, 'yes', '2027-01-07 20:02:22.022477+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 3, 4, 'no', '2027-01-07 20:02:22.032665+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 4, 3, 'yes', '2027-01-07 20:02:22.059012+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 1, 6, 6, 'yes', '2027-01-07 20:02:22.107067+00', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 4, 1, 1, 'yes', '2027-01-07 20:02:21.801415+00', 'discarded', '2027-01-07 20:02:22.20201+00', 0.5098039215686274, 'yes', 0.5098039215686274, NULL),
	(1, 4, 2, 2, 'yes', '2027-01-07 20:02:21.818156+00', 'discarded', '2027-01-07 20:02:22.20201+00', 0.5073891625615764, 'yes', 1.017193084130204, NULL),
	(1, 4, 3, 3, 'yes', '2027-01-07 20:02:21.835332+00', 'discarded', '2027-01-07 20:02:22.20201+00', 0.504950495049505, 'yes', 1.5221435791797089, NULL),
	(1, 4, 4, 5, 'yes', '2027-01-07 20:02:21.845965+00', 'discarded', '2027-01-07 20:02:22.20201+00', NULL, NULL, NULL, NULL),
	(1, 1, 5, 5, 'yes', '2027-01-07 20:02:22.086269+00', 'voided', '2027-01-07 20:02:22.245978+00', NULL, NULL, NULL, NULL),
	(1, 2, 5, 5, 'yes', '2027-01-07 20:02:21.596144+00', 'voided', '2027-01-07 20:02:22.245978+00', 0.5, 'yes', 1.5074380572385597, NULL),
	(1, 3, 3, 5, 'yes', '2027-01-07 20:02:21.676076+00', 'voided', '2027-01-07 20:02:22.245978+00', 0.5024875621890548, 'yes', 1.5148272198001362, NULL),
	(1, 4, 5, 1, 'no', '2027-01-07 20:02:23.466911+00', 'undone', '2027-01-07 20:02:23.487856+00', 0.5073170731707317, 'no', 0.5073170731707317, NULL),
	(2, 1, 1, 4, 'yes', '2027-01-07 20:02:24.426568+00', NULL, NULL, 2.463397360061683, 'yes', 0.9335659954233595, 0.9335659954233595),
	(2, 1, 2, 2, 'yes', '2027-01-07 20:02:24.436496+00', NULL, NULL, 2.45166085436239, 'yes', 1, 1),
	(2, 2, 1, 3, 'yes', '2027-01-07 20:02:24.44401+00', NULL, NULL, 2.4633973579109347, 'yes', 0.9335659954233595, 0.9335659954233595),
	(2, 2, 2, 2, 'yes', '2027-01-07 20:02:24.45062+00', NULL, NULL, 2.45166085436239, 'yes', 1, 1),
	(2, 3, 1, 4, 'yes', '2027-01-07 20:02:24.464867+00', NULL, NULL, 2.463397360061683, 'yes', 0.9335659954233595, 0.9335659954233595),
	(2, 3, 2, 2, 'yes', '2027-01-07 20:02:24.486672+00', NULL, NULL, 2.45166085436239, 'yes', 1, 1),
	(3, 1, 1, 3, '2.2', '2027-01-07 20:02:24.619726+00', NULL, NULL, 1, '3.6', 0, 0.5778210116731517),
	(3, 1, 2, 2, '1.1', '2027-01-07 20:02:24.631998+00', NULL, NULL, 1, '1.65', 0, 1),
	(3, 2, 1, 1, '20', '2027-01-07 20:02:24.636526+00', NULL, NULL, 1, '20', 0, 0.4961089494163424),
	(3, 2, 2, 3, '22.2', '2027-01-07 20:02:24.643936+00', NULL, NULL, 1, '21.1', 0, 1),
	(3, 3, 1, 3, '42.2', '2027-01-07 20:02:24.659202+00', NULL, NULL, 1, '42.2', 0, 0.5272373540856031),
	(3, 3, 2, 2, '41.1', '2027-01-07 20:02:24.685074+00', NULL, NULL, 1, '41.65', 0, 1),
	(4, 1, 1, 1, 'left', '2027-01-07 20:02:25.48156+00', NULL, NULL, 0.5, 'left', 0.5, NULL),
	(4, 1, 2, 2, 'left', '2027-01-07 20:02:25.488573+00', NULL, NULL, 0.5, 'left', 1, NULL),
	(4, 1, 3, 3, 'left', '2027-01-07 20:02:25.50042+00', NULL, NULL, 0.5, 'left', 1.5, NULL),
	(4, 2, 1, 1, 'left', '2027-01-07 20:02:25.633318+00', NULL, NULL, 0.5024875621890548, 'left', 0.5024875621890548, NULL),
	(4, 2, 2, 2, 'left', '2027-01-07 20:02:25.647874+00', NULL, NULL, 0.5024875621890548, 'left', 1.0049751243781095, NULL),
	(4, 2, 3, 3, 'left', '2027-01-07 20:02:25.662905+00', NULL, NULL, 0.5024875621890548, 'left', 1.5074626865671643, NULL);
INSERT INTO public.webhooks VALUES
	(1, 1, 'http://127.0.0.1:43319', '["item.decided"]', 'Results', 'paused', 'whsec_4cKjICWSw4g8Io0RNzSRKtwaKrhH/zgF6M/3n+Gr0P4=', NULL, NULL, 110, 1, '2027-01-07 20:02:23.895869+00', '2027-01-07 20:02:24.862192+00', '2027-01-07 20:02:23.554798+00', '2027-01-07 20:02:20.734347+00');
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
