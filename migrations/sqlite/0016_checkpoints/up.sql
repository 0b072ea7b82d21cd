-- How many times the signing keys have been rotated.
ALTER TABLE deployment ADD COLUMN key_generation BIGINT NOT NULL DEFAULT 0 CHECK (key_generation BETWEEN 0 AND 255);

CREATE TABLE checkpoints (
    number INTEGER PRIMARY KEY,
    previous_hash TEXT,
    first_entry BIGINT NOT NULL,
    last_entry BIGINT NOT NULL,
    entry_count BIGINT NOT NULL,
    entries_hash TEXT NOT NULL,
    sealed_at BIGINT NOT NULL,
    key_id TEXT NOT NULL,
    signature TEXT NOT NULL
);

-- Retention finds the oldest rows by these. Each grows at its end, as time does.
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX sign_in_links_by_expiry ON sign_in_links (expires_at);
CREATE INDEX webhook_deliveries_by_end ON webhook_deliveries (COALESCE(attempted_at, queued_at)) WHERE due_at IS NULL;

CREATE TABLE counter_sweep (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    last_subject TEXT NOT NULL,
    due_at BIGINT NOT NULL
);
