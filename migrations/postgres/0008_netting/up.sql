CREATE TABLE settled_spans (
    sequence BIGINT PRIMARY KEY,
    party_a TEXT COLLATE "C" NOT NULL,
    party_b TEXT COLLATE "C" NOT NULL,
    first_entry BIGINT NOT NULL,
    last_entry BIGINT NOT NULL,
    carried BIGINT NOT NULL
);
CREATE INDEX settled_spans_by_pair ON settled_spans (party_a, party_b, last_entry);
CREATE INDEX settled_spans_carried ON settled_spans (last_entry) WHERE carried <> 0;

CREATE TABLE netting_runs (
    id TEXT COLLATE "C" PRIMARY KEY,
    user_id TEXT COLLATE "C" NOT NULL,
    pinned_agent TEXT COLLATE "C",
    repo TEXT,
    window_hours BIGINT NOT NULL,
    apply_balances BOOLEAN NOT NULL,
    pairs_scanned BIGINT NOT NULL,
    pairs_netted BIGINT NOT NULL,
    volume_gross BIGINT NOT NULL,
    volume_net BIGINT NOT NULL,
    volume_saved BIGINT NOT NULL,
    volume_settled BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX netting_runs_by_user ON netting_runs (user_id, id);

CREATE TABLE netting_settlements (
    id TEXT COLLATE "C" PRIMARY KEY,
    run_id TEXT COLLATE "C" NOT NULL,
    party_a TEXT NOT NULL,
    party_b TEXT NOT NULL,
    gross_a_to_b BIGINT NOT NULL,
    gross_b_to_a BIGINT NOT NULL,
    net_amount BIGINT NOT NULL,
    net_from TEXT NOT NULL,
    net_to TEXT NOT NULL,
    tx_count_a_to_b BIGINT NOT NULL,
    tx_count_b_to_a BIGINT NOT NULL,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX netting_settlements_by_run ON netting_settlements (run_id, id);

CREATE TABLE clearing_batches (
    id TEXT COLLATE "C" PRIMARY KEY,
    user_id TEXT COLLATE "C" NOT NULL,
    pinned_agent TEXT COLLATE "C",
    deployment_id TEXT NOT NULL,
    window_hours BIGINT NOT NULL,
    apply_balances BOOLEAN NOT NULL,
    position_count BIGINT NOT NULL,
    is_truncated BOOLEAN NOT NULL,
    volume_gross BIGINT NOT NULL,
    volume_net BIGINT NOT NULL,
    volume_saved BIGINT NOT NULL,
    volume_settled BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX clearing_batches_by_user ON clearing_batches (user_id, id);

CREATE TABLE clearing_manifests (
    batch_id TEXT COLLATE "C" PRIMARY KEY,
    payload TEXT NOT NULL,
    hmac BYTEA NOT NULL
);
