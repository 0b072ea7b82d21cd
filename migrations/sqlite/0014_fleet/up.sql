ALTER TABLE journal ADD COLUMN reverses TEXT;
CREATE INDEX journal_reversals ON journal (to_repo, id) WHERE reverses IS NOT NULL;

CREATE INDEX holds_open_by_payer ON holds (payer) WHERE remaining > 0;

CREATE TABLE refunded (
    receipt_id TEXT PRIMARY KEY,
    amount BIGINT NOT NULL CHECK (amount > 0)
) WITHOUT ROWID;

-- A member is named by address, and need not be a user yet.
CREATE TABLE members (
    id TEXT PRIMARY KEY,
    account_id TEXT NOT NULL,
    account_email TEXT NOT NULL,
    email TEXT NOT NULL,
    role TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (account_id, email)
) WITHOUT ROWID;
CREATE INDEX members_by_email ON members (email, id);
