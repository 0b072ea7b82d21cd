ALTER TABLE journal ADD COLUMN reverses TEXT COLLATE "C";
CREATE INDEX journal_reversals ON journal (to_repo, id) WHERE reverses IS NOT NULL;

CREATE INDEX holds_open_by_payer ON holds (payer) WHERE remaining > 0;

CREATE TABLE refunded (
    receipt_id TEXT COLLATE "C" PRIMARY KEY,
    amount BIGINT NOT NULL CHECK (amount > 0)
);

-- A member is named by address, and need not be a user yet.
CREATE TABLE members (
    id TEXT COLLATE "C" PRIMARY KEY,
    account_id TEXT COLLATE "C" NOT NULL,
    account_email TEXT COLLATE "C" NOT NULL,
    email TEXT COLLATE "C" NOT NULL,
    role TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (account_id, email)
);
CREATE INDEX members_by_email ON members (email, id);
