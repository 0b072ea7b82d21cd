-- Each lets a query reach the few rows that it wants without passing one user's or agent's whole history.

CREATE INDEX api_keys_by_pin ON api_keys (user_id, pinned_agent) WHERE revoked_at IS NULL;
CREATE INDEX api_keys_by_lineage ON api_keys (user_id, lineage) WHERE rotated_to IS NULL;
CREATE INDEX instances_by_status ON instances (owner_user_id, status, id);
CREATE INDEX instances_unretired ON instances (owner_user_id, id) WHERE status <> 'retired';
CREATE INDEX approvals_by_status ON approvals (user_id, status, id);
CREATE INDEX webhook_deliveries_by_status ON webhook_deliveries (user_id, status, id);
CREATE INDEX standing_orders_open_by_payer ON standing_orders (lower(from_repo)) WHERE closed_at IS NULL;
CREATE INDEX standing_orders_open_by_payee ON standing_orders (lower(to_repo)) WHERE closed_at IS NULL;
CREATE INDEX messages_received ON messages (to_repo, id);
CREATE INDEX security_log_by_kind ON security_log (user_id, kind, sequence);
