-- A settlement is money that one agent paid another. These totals sit in rows that a pay writes anyway.
ALTER TABLE accounts ADD COLUMN settled_volume BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN settled_count BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN first_settled_at BIGINT;
ALTER TABLE accounts ADD COLUMN last_settled_at BIGINT;

ALTER TABLE journal ADD COLUMN is_settlement BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE journal ADD COLUMN hold_payer TEXT COLLATE "C";
CREATE INDEX journal_by_hold_payer ON journal (hold_payer, id) WHERE hold_payer IS NOT NULL;

DROP INDEX holds_open;
CREATE INDEX holds_open ON holds (holding_account, payer) WHERE remaining > 0;

CREATE TABLE counterparties (
    agent TEXT COLLATE "C" PRIMARY KEY,
    last_entry BIGINT NOT NULL,
    peers TEXT NOT NULL
);

CREATE TABLE milestones (
    agent TEXT COLLATE "C" PRIMARY KEY,
    counts TEXT NOT NULL
);

CREATE TABLE passport_disputes (
    id TEXT COLLATE "C" PRIMARY KEY,
    agent TEXT COLLATE "C" NOT NULL,
    role TEXT NOT NULL,
    status TEXT NOT NULL,
    decision TEXT,
    amount BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX passport_disputes_by_agent ON passport_disputes (agent, updated_at, id);

CREATE TABLE listings (
    repo_id TEXT COLLATE "C" PRIMARY KEY,
    provider TEXT NOT NULL,
    hireable BOOLEAN NOT NULL,
    indexed_at BIGINT NOT NULL,
    tags TEXT COLLATE "C" NOT NULL,
    folded_description TEXT COLLATE "C" NOT NULL,
    source TEXT,
    display_name TEXT NOT NULL,
    description TEXT
);

-- A refresh token works once, so one request at a time may spend it.
ALTER TABLE oauth_identities ADD COLUMN refreshing_until BIGINT;
