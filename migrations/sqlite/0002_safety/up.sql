ALTER TABLE api_keys ADD COLUMN pinned_instance TEXT;
ALTER TABLE api_keys ADD COLUMN rotated_to TEXT;
ALTER TABLE api_keys ADD COLUMN disabled_at BIGINT;
ALTER TABLE api_keys ADD COLUMN disabled_reason TEXT;
ALTER TABLE api_keys ADD COLUMN binding TEXT NOT NULL DEFAULT '{}';

ALTER TABLE request_counters ADD COLUMN sliding BLOB NOT NULL DEFAULT x'00';

ALTER TABLE security_log ADD COLUMN ip TEXT;
ALTER TABLE security_log ADD COLUMN request_id TEXT;
ALTER TABLE security_log ADD COLUMN verb TEXT;

ALTER TABLE wallets ADD COLUMN is_shield_lock BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE wallets ADD COLUMN shield TEXT;
ALTER TABLE wallets ADD COLUMN recent_attempts BLOB NOT NULL DEFAULT x'00';

CREATE TABLE instances (
    id TEXT PRIMARY KEY,
    owner_user_id TEXT NOT NULL,
    repo_id TEXT NOT NULL,
    label TEXT,
    status TEXT NOT NULL,
    funded_usd BIGINT NOT NULL,
    meta TEXT,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    funded_at BIGINT,
    activated_at BIGINT,
    paused_at BIGINT,
    retired_at BIGINT
);
CREATE INDEX instances_by_owner ON instances (owner_user_id, id);

CREATE TABLE fleets (
    user_id TEXT PRIMARY KEY,
    daily_budget BIGINT,
    monthly_budget BIGINT,
    warn_bps BIGINT,
    day_began BIGINT NOT NULL,
    day_spent BIGINT NOT NULL,
    month_spent BIGINT NOT NULL,
    has_warned BOOLEAN NOT NULL,
    has_refused BOOLEAN NOT NULL,
    latest_security_pack BIGINT
) WITHOUT ROWID;

CREATE TABLE approval_rules (
    user_id TEXT PRIMARY KEY,
    rules TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE approvals (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    from_repo TEXT NOT NULL,
    recipients TEXT NOT NULL,
    amount BIGINT NOT NULL,
    task TEXT NOT NULL,
    rule_code TEXT NOT NULL,
    reason TEXT NOT NULL,
    status TEXT NOT NULL,
    key_id TEXT,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    resolved_at BIGINT,
    resolved_by TEXT,
    resolve_note TEXT
);
CREATE INDEX approvals_by_user ON approvals (user_id, id);
CREATE INDEX approvals_by_expiry ON approvals (user_id, expires_at);

CREATE TABLE known_recipients (
    pair_hash BLOB PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE global_shield (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    shield TEXT NOT NULL,
    runaways TEXT NOT NULL
);
INSERT INTO global_shield VALUES (1, '{}', '[]');

CREATE TABLE shield_log (
    id INTEGER PRIMARY KEY,
    scope_id TEXT NOT NULL,
    event TEXT NOT NULL,
    level BIGINT NOT NULL,
    reason TEXT,
    cools_at BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX shield_log_by_scope ON shield_log (scope_id, id);
