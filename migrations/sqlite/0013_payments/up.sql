CREATE TABLE x402_transfers (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    repo TEXT,
    network TEXT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    payer TEXT NOT NULL,
    pay_to TEXT NOT NULL,
    transaction_id TEXT,
    reason TEXT,
    message TEXT,
    url TEXT,
    task TEXT NOT NULL,
    receipt_id TEXT,
    receipt_signature TEXT,
    created_at BIGINT NOT NULL,
    ended_at BIGINT,
    user_id TEXT NOT NULL,
    recipient TEXT,
    claim TEXT NOT NULL,
    payment TEXT NOT NULL,
    payload TEXT,
    hint TEXT,
    request_key BLOB,
    request_fields BLOB,
    is_reported BOOLEAN NOT NULL,
    look_at BIGINT NOT NULL,
    looks BIGINT NOT NULL
);
CREATE UNIQUE INDEX x402_transfers_by_claim ON x402_transfers (claim);
CREATE UNIQUE INDEX x402_transfers_by_request ON x402_transfers (request_key) WHERE request_key IS NOT NULL;
CREATE INDEX x402_transfers_by_status ON x402_transfers (status, network, look_at);
CREATE INDEX x402_transfers_by_repo ON x402_transfers (lower(repo), id);
CREATE INDEX x402_transfers_by_user ON x402_transfers (user_id, id);

CREATE TABLE x402_relays (
    id TEXT PRIMARY KEY,
    sender TEXT NOT NULL,
    nonce BIGINT NOT NULL,
    signed BLOB NOT NULL,
    hashes TEXT NOT NULL,
    priced_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX x402_relays_by_nonce ON x402_relays (sender, nonce);
