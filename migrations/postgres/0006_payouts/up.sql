CREATE TABLE streams (
    id TEXT COLLATE "C" PRIMARY KEY,
    from_repo TEXT COLLATE "C" NOT NULL,
    to_repo TEXT COLLATE "C" NOT NULL,
    budget BIGINT NOT NULL,
    spent BIGINT NOT NULL,
    rate_per_unit BIGINT NOT NULL,
    units_metered BIGINT NOT NULL,
    unit_label TEXT NOT NULL,
    task TEXT NOT NULL,
    status TEXT NOT NULL,
    payee_can_meter BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT,
    closed_at BIGINT
);
CREATE INDEX streams_by_payer ON streams (lower(from_repo), id);
CREATE INDEX streams_by_payee ON streams (lower(to_repo), id);

CREATE TABLE commits (
    id TEXT COLLATE "C" PRIMARY KEY,
    from_repo TEXT COLLATE "C" NOT NULL,
    to_repo TEXT COLLATE "C" NOT NULL,
    amount BIGINT NOT NULL,
    credit_drawn BIGINT NOT NULL,
    commit_hash TEXT NOT NULL,
    task TEXT NOT NULL,
    status TEXT NOT NULL,
    note TEXT,
    ttl_seconds BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX commits_by_payer ON commits (lower(from_repo), id);
CREATE INDEX commits_by_payee ON commits (lower(to_repo), id);

CREATE TABLE pools (
    id TEXT COLLATE "C" PRIMARY KEY,
    title TEXT,
    creator_repo TEXT COLLATE "C" NOT NULL,
    beneficiary_repo TEXT COLLATE "C" NOT NULL,
    task TEXT NOT NULL,
    target_amount BIGINT NOT NULL,
    funded_amount BIGINT NOT NULL,
    min_contribution BIGINT NOT NULL,
    contributions_count BIGINT NOT NULL,
    status TEXT NOT NULL,
    allow_force BOOLEAN NOT NULL,
    ttl_seconds BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX pools_by_creator ON pools (lower(creator_repo), id);
CREATE INDEX pools_by_beneficiary ON pools (lower(beneficiary_repo), id);
CREATE INDEX pools_by_status ON pools (status, id);

CREATE TABLE pool_contributions (
    id TEXT COLLATE "C" PRIMARY KEY,
    pool_id TEXT COLLATE "C" NOT NULL,
    from_repo TEXT COLLATE "C" NOT NULL,
    amount BIGINT NOT NULL,
    credit_drawn BIGINT NOT NULL,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX pool_contributions_by_pool ON pool_contributions (pool_id, id);
CREATE INDEX pool_contributions_by_payer ON pool_contributions (lower(from_repo), pool_id);

CREATE TABLE splits (
    id TEXT COLLATE "C" PRIMARY KEY,
    from_repo TEXT COLLATE "C" NOT NULL,
    amount_usd BIGINT NOT NULL,
    task TEXT NOT NULL,
    status TEXT NOT NULL,
    legs_count BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX splits_by_payer ON splits (lower(from_repo), id);

CREATE TABLE split_legs (
    id TEXT COLLATE "C" PRIMARY KEY,
    split_id TEXT COLLATE "C" NOT NULL,
    to_repo TEXT COLLATE "C" NOT NULL,
    bps BIGINT NOT NULL,
    amount_usd BIGINT NOT NULL
);
CREATE INDEX split_legs_by_split ON split_legs (split_id, id);
CREATE INDEX split_legs_by_payee ON split_legs (lower(to_repo), split_id);
