-- Amounts are micro-dollars. Times are milliseconds since 1970, UTC.

CREATE TABLE deployment (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    mode TEXT NOT NULL,
    secret_check BLOB NOT NULL,
    clock_offset_ms BIGINT NOT NULL
);

CREATE TABLE users (
    id TEXT PRIMARY KEY,
    email TEXT NOT NULL UNIQUE,
    default_repo TEXT,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE ownership (
    folded_agent TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    agent TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX ownership_by_user ON ownership (user_id, folded_agent);

CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    user_id TEXT NOT NULL,
    expires_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE sign_in_links (
    token_hash BLOB PRIMARY KEY,
    user_id TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    is_used BOOLEAN NOT NULL
) WITHOUT ROWID;

CREATE TABLE api_keys (
    token_hash BLOB PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    lineage TEXT NOT NULL,
    user_id TEXT NOT NULL,
    label TEXT NOT NULL,
    prefix TEXT NOT NULL,
    scopes TEXT NOT NULL,
    pinned_agent TEXT,
    created_at BIGINT NOT NULL,
    expires_at BIGINT,
    revoked_at BIGINT,
    suspended_at BIGINT,
    suspend_reason TEXT
);
CREATE INDEX api_keys_by_user ON api_keys (user_id, id);

CREATE TABLE request_counters (
    subject TEXT PRIMARY KEY,
    fixed BLOB NOT NULL
) WITHOUT ROWID;

CREATE TABLE idempotency (
    key_hash BLOB PRIMARY KEY,
    is_pending BOOLEAN NOT NULL,
    pack BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE reply_packs (
    id INTEGER PRIMARY KEY,
    created_at BIGINT NOT NULL,
    items BLOB NOT NULL
);

CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    balance BIGINT NOT NULL CHECK (balance >= 0 OR id IN ('system/faucet', 'system/treasury')),
    outstanding_credit BIGINT NOT NULL CHECK (outstanding_credit >= 0),
    credit_limit BIGINT NOT NULL,
    is_credit_limit_saved BOOLEAN NOT NULL,
    granted_credit BIGINT NOT NULL,
    rep_score BIGINT NOT NULL,
    rep_events BIGINT NOT NULL,
    opened_at BIGINT
) WITHOUT ROWID;
CREATE INDEX accounts_by_folded_id ON accounts (lower(id));

CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    from_repo TEXT NOT NULL,
    to_repo TEXT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    task TEXT NOT NULL,
    trace_id TEXT,
    hold_id TEXT,
    receipt_id TEXT,
    receipt_signature BLOB,
    latency_ms BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    rep_event BIGINT,
    rep_score BIGINT
);
CREATE INDEX journal_by_payer ON journal (from_repo, id);
CREATE INDEX journal_by_payee ON journal (to_repo, id);
CREATE INDEX journal_by_trace ON journal (trace_id, id) WHERE trace_id IS NOT NULL;
CREATE UNIQUE INDEX journal_by_receipt ON journal (receipt_id) WHERE receipt_id IS NOT NULL;

CREATE TABLE reputation_log (
    id INTEGER PRIMARY KEY,
    agent TEXT NOT NULL,
    number BIGINT NOT NULL,
    delta BIGINT NOT NULL,
    score_after BIGINT NOT NULL,
    reason TEXT NOT NULL,
    ref_id TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX reputation_log_by_agent ON reputation_log (agent, id);

CREATE TABLE holds (
    id TEXT PRIMARY KEY,
    holding_account TEXT NOT NULL,
    payer TEXT NOT NULL,
    remaining BIGINT NOT NULL CHECK (remaining >= 0),
    credit_drawn BIGINT NOT NULL CHECK (credit_drawn >= 0)
) WITHOUT ROWID;
CREATE INDEX holds_open ON holds (holding_account) WHERE remaining > 0;

CREATE TABLE hold_payees (
    id INTEGER PRIMARY KEY,
    hold_id TEXT NOT NULL,
    folded_payee TEXT NOT NULL
);
CREATE INDEX hold_payees_by_payee ON hold_payees (folded_payee);

CREATE TABLE operator_transfers (
    reference TEXT PRIMARY KEY,
    from_repo TEXT NOT NULL,
    to_repo TEXT NOT NULL,
    amount BIGINT NOT NULL,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE wallets (
    folded_agent TEXT PRIMARY KEY,
    daily_budget BIGINT,
    velocity_max_usd BIGINT,
    velocity_window_sec BIGINT,
    velocity_max_tx BIGINT,
    velocity_tx_window_sec BIGINT,
    policy TEXT NOT NULL,
    locked_at BIGINT,
    lock_reason TEXT,
    day_began BIGINT NOT NULL,
    day_spent BIGINT NOT NULL,
    recent_spends BLOB NOT NULL,
    recent_dollars BLOB NOT NULL
) WITHOUT ROWID;

CREATE TABLE escrows (
    id TEXT PRIMARY KEY,
    from_repo TEXT NOT NULL,
    to_repo TEXT NOT NULL,
    amount BIGINT NOT NULL,
    released_amount BIGINT NOT NULL,
    task TEXT NOT NULL,
    status TEXT NOT NULL,
    refundable BOOLEAN NOT NULL,
    key_lineage TEXT,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX escrows_by_payer ON escrows (lower(from_repo), id);
CREATE INDEX escrows_by_payee ON escrows (lower(to_repo), id);

CREATE TABLE deadlines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    due BIGINT NOT NULL,
    leased_until BIGINT NOT NULL,
    failures BIGINT NOT NULL
);
CREATE INDEX deadlines_by_due ON deadlines (due);

CREATE TABLE events (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT,
    audience TEXT NOT NULL,
    data TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    earlier_count BIGINT NOT NULL DEFAULT 0,
    earlier BLOB
);
CREATE INDEX events_by_subject ON events (subject, sequence) WHERE subject IS NOT NULL;

CREATE TABLE security_log (
    sequence INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    severity TEXT NOT NULL,
    user_id TEXT,
    key_id TEXT,
    agent TEXT,
    is_safety_event BOOLEAN NOT NULL,
    amount BIGINT,
    reason TEXT,
    meta TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX security_log_by_user ON security_log (user_id, sequence);
CREATE INDEX security_log_by_agent ON security_log (agent, sequence) WHERE is_safety_event;

CREATE TABLE security_packs (
    id INTEGER PRIMARY KEY,
    created_at BIGINT NOT NULL,
    items BLOB NOT NULL
);
