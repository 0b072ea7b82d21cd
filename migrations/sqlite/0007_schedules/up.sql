CREATE TABLE standing_orders (
    id TEXT PRIMARY KEY,
    from_repo TEXT NOT NULL,
    to_repo TEXT NOT NULL,
    amount BIGINT NOT NULL,
    interval_sec BIGINT NOT NULL,
    task TEXT NOT NULL,
    label TEXT,
    status TEXT NOT NULL,
    max_runs BIGINT,
    runs_done BIGINT NOT NULL,
    budget_usd BIGINT,
    spent_usd BIGINT NOT NULL,
    next_run_at BIGINT,
    last_run_at BIGINT,
    last_error TEXT,
    approval_id TEXT,
    user_id TEXT NOT NULL,
    key_lineage TEXT,
    instance_id TEXT,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX standing_orders_by_payer ON standing_orders (lower(from_repo), id);
CREATE INDEX standing_orders_by_payee ON standing_orders (lower(to_repo), id);

CREATE TABLE sagas (
    id TEXT PRIMARY KEY,
    owner_repo TEXT NOT NULL,
    label TEXT,
    status TEXT NOT NULL,
    total_budget BIGINT NOT NULL,
    spent BIGINT NOT NULL,
    refunded BIGINT NOT NULL,
    recovered BIGINT NOT NULL,
    unrecovered BIGINT NOT NULL,
    credit_drawn BIGINT NOT NULL,
    step_count BIGINT NOT NULL,
    current_step BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX sagas_by_owner ON sagas (lower(owner_repo), id);

CREATE TABLE saga_steps (
    id TEXT PRIMARY KEY,
    saga_id TEXT NOT NULL,
    step_index BIGINT NOT NULL,
    from_repo TEXT NOT NULL,
    to_repo TEXT NOT NULL,
    amount BIGINT NOT NULL,
    task TEXT NOT NULL,
    status TEXT NOT NULL,
    recovered BIGINT NOT NULL,
    paid_at BIGINT
);
CREATE INDEX saga_steps_in_order ON saga_steps (saga_id, step_index);
CREATE INDEX saga_steps_by_payee ON saga_steps (lower(to_repo), saga_id);
