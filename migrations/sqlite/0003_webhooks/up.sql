CREATE TABLE webhook_endpoints (
    user_id TEXT PRIMARY KEY,
    url TEXT NOT NULL,
    format TEXT NOT NULL,
    nonce TEXT NOT NULL,
    registered_after BIGINT NOT NULL,
    due_at BIGINT,
    leased_until BIGINT NOT NULL,
    is_failing BOOLEAN NOT NULL
) WITHOUT ROWID;
CREATE INDEX webhook_endpoints_by_registration ON webhook_endpoints (registered_after);
CREATE INDEX webhook_endpoints_by_due ON webhook_endpoints (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE webhook_cursor (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    last_read BIGINT NOT NULL
);
INSERT INTO webhook_cursor VALUES (1, 0);

CREATE TABLE webhook_deliveries (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    event_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    status TEXT NOT NULL,
    queued_at BIGINT NOT NULL,
    due_at BIGINT,
    attempts BIGINT NOT NULL,
    attempted_at BIGINT,
    status_code BIGINT,
    error TEXT,
    latency_ms BIGINT
);
CREATE UNIQUE INDEX webhook_deliveries_by_event ON webhook_deliveries (user_id, event_id);
CREATE INDEX webhook_deliveries_by_user ON webhook_deliveries (user_id, id);
CREATE INDEX webhook_deliveries_by_due ON webhook_deliveries (user_id, due_at, id) WHERE due_at IS NOT NULL;
