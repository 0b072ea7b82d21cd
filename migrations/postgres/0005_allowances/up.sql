-- Sub-wallets, intent capsules and delegations, told apart by `face`.
CREATE TABLE allowances (
    id TEXT COLLATE "C" PRIMARY KEY,
    face TEXT NOT NULL,
    user_id TEXT COLLATE "C" NOT NULL,
    parent_repo TEXT COLLATE "C" NOT NULL,
    budget BIGINT NOT NULL,
    spent BIGINT NOT NULL,
    remaining BIGINT NOT NULL,
    status TEXT NOT NULL,
    label TEXT,
    task TEXT NOT NULL,
    child_repo TEXT,
    terms TEXT NOT NULL,
    fence TEXT NOT NULL,
    child_key_id TEXT COLLATE "C",
    child_lineage TEXT COLLATE "C",
    ttl_seconds BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX allowances_by_parent ON allowances (lower(parent_repo), id);
