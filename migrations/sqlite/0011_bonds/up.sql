CREATE TABLE bonds (
    id TEXT PRIMARY KEY,
    poster_repo TEXT NOT NULL,
    counterparty_repo TEXT,
    intent TEXT NOT NULL,
    bond_amount BIGINT NOT NULL,
    slash_bps BIGINT NOT NULL,
    slashed_amount BIGINT NOT NULL,
    status TEXT NOT NULL,
    ttl_seconds BIGINT NOT NULL,
    match_ttl_seconds BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    matched_at BIGINT,
    match_expires_at BIGINT,
    closed_at BIGINT
);
CREATE INDEX bonds_by_poster ON bonds (lower(poster_repo), id);
CREATE INDEX bonds_by_counterparty ON bonds (lower(counterparty_repo), id);

CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    issuer_repo TEXT NOT NULL,
    holder_repo TEXT NOT NULL,
    capability TEXT NOT NULL,
    units_total BIGINT NOT NULL,
    units_remaining BIGINT NOT NULL,
    bond_usd BIGINT NOT NULL,
    max_amount_usd BIGINT,
    status TEXT NOT NULL,
    ttl_seconds BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX tickets_by_issuer ON tickets (lower(issuer_repo), id);
CREATE INDEX tickets_by_holder ON tickets (lower(holder_repo), id);

CREATE TABLE continuity_sessions (
    id TEXT PRIMARY KEY,
    owner_repo TEXT NOT NULL,
    successor_repo TEXT,
    bond_usd BIGINT NOT NULL,
    interval_sec BIGINT NOT NULL,
    grace_sec BIGINT NOT NULL,
    miss_limit BIGINT NOT NULL,
    miss_count BIGINT NOT NULL,
    recovery_action TEXT NOT NULL,
    slash_bps BIGINT NOT NULL,
    ref_type TEXT,
    ref_id TEXT,
    label TEXT,
    status TEXT NOT NULL,
    user_id TEXT NOT NULL,
    key_lineage TEXT,
    created_at BIGINT NOT NULL,
    last_heartbeat_at BIGINT NOT NULL,
    next_deadline_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX continuity_by_owner ON continuity_sessions (lower(owner_repo), id);
CREATE INDEX continuity_by_successor ON continuity_sessions (lower(successor_repo), id);
CREATE INDEX continuity_by_last_beat ON continuity_sessions (owner_repo, status, last_heartbeat_at);

CREATE TABLE wills (
    id TEXT PRIMARY KEY,
    repo TEXT NOT NULL,
    user_id TEXT NOT NULL,
    status TEXT NOT NULL,
    heirs TEXT NOT NULL,
    reserve_usd BIGINT NOT NULL,
    auto_on_continuity_fail BOOLEAN NOT NULL,
    min_missed_beats BIGINT NOT NULL,
    note TEXT,
    last_error TEXT,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    executed_at BIGINT
);
CREATE UNIQUE INDEX wills_by_agent ON wills (repo, user_id);

CREATE TABLE will_executions (
    id TEXT PRIMARY KEY,
    will_id TEXT NOT NULL UNIQUE,
    from_repo TEXT NOT NULL,
    amount_usd BIGINT NOT NULL,
    credit_repaid BIGINT NOT NULL,
    trigger_label TEXT NOT NULL,
    status TEXT NOT NULL,
    legs_count BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX will_executions_by_agent ON will_executions (lower(from_repo), id);
