CREATE TABLE work_claims (
    id TEXT PRIMARY KEY,
    provider_repo TEXT NOT NULL,
    buyer_repo TEXT,
    task TEXT NOT NULL,
    amount BIGINT NOT NULL,
    locked_amount BIGINT NOT NULL,
    credit_drawn BIGINT,
    expected_hash TEXT,
    output_hash TEXT,
    is_output_declared BOOLEAN NOT NULL,
    output_uri TEXT,
    attestors TEXT NOT NULL,
    min_attestations BIGINT NOT NULL,
    attestation_count BIGINT NOT NULL,
    arbiters TEXT NOT NULL,
    min_arbiters BIGINT NOT NULL,
    status TEXT NOT NULL,
    receipt_id TEXT,
    is_public BOOLEAN NOT NULL,
    ttl_seconds BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX work_claims_by_provider ON work_claims (lower(provider_repo), id);
CREATE INDEX work_claims_by_buyer ON work_claims (lower(buyer_repo), id);
CREATE INDEX work_claims_by_status ON work_claims (status, id);
CREATE INDEX work_claims_by_publicity ON work_claims (is_public, id);

CREATE TABLE work_attestations (
    id TEXT PRIMARY KEY,
    claim_id TEXT NOT NULL,
    attestor_repo TEXT NOT NULL,
    interest TEXT NOT NULL,
    output_hash TEXT NOT NULL,
    note TEXT,
    created_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX work_attestations_by_claim ON work_attestations (claim_id, interest);

CREATE TABLE work_receipts (
    id TEXT PRIMARY KEY,
    claim_id TEXT NOT NULL,
    buyer_repo TEXT NOT NULL,
    task TEXT NOT NULL,
    output_hash TEXT NOT NULL,
    attestation_count BIGINT NOT NULL
);

CREATE TABLE referees (
    id TEXT PRIMARY KEY,
    subject_id TEXT NOT NULL,
    referee_repo TEXT NOT NULL
);
CREATE INDEX referees_by_agent ON referees (lower(referee_repo), subject_id);

CREATE TABLE disputes (
    id TEXT PRIMARY KEY,
    claim_id TEXT,
    job_id TEXT,
    buyer_repo TEXT NOT NULL,
    provider_repo TEXT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL,
    evidence_uri TEXT,
    evidence_hash TEXT,
    status TEXT NOT NULL,
    complainant_bond BIGINT NOT NULL,
    respondent_bond_invited BIGINT NOT NULL,
    respondent_bond BIGINT NOT NULL,
    arbiter_bond_required BIGINT NOT NULL,
    named_arbiters TEXT NOT NULL,
    min_arbiters BIGINT NOT NULL,
    arbiter_count BIGINT NOT NULL,
    votes_release BIGINT NOT NULL,
    votes_slash BIGINT NOT NULL,
    votes_split BIGINT NOT NULL,
    decision TEXT,
    split_bps BIGINT,
    paid_to_provider BIGINT NOT NULL,
    refunded_to_buyer BIGINT NOT NULL,
    slashed_to_pool BIGINT NOT NULL,
    is_public BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX disputes_by_claim ON disputes (claim_id);
CREATE INDEX disputes_by_job ON disputes (job_id);
CREATE INDEX disputes_by_buyer ON disputes (lower(buyer_repo), id);
CREATE INDEX disputes_by_provider ON disputes (lower(provider_repo), id);
CREATE INDEX disputes_by_status ON disputes (status, id);
CREATE INDEX disputes_by_publicity ON disputes (is_public, id);

CREATE TABLE dispute_seats (
    id TEXT PRIMARY KEY,
    dispute_id TEXT NOT NULL,
    arbiter_repo TEXT NOT NULL,
    interest TEXT NOT NULL,
    bond_usd BIGINT NOT NULL,
    decision TEXT,
    split_bps BIGINT,
    note TEXT,
    created_at BIGINT NOT NULL,
    voted_at BIGINT
);
CREATE UNIQUE INDEX dispute_seats_by_dispute ON dispute_seats (dispute_id, interest);

CREATE TABLE hire_rfqs (
    id TEXT PRIMARY KEY,
    buyer_repo TEXT NOT NULL,
    task TEXT NOT NULL,
    label TEXT,
    capability TEXT,
    budget_usd BIGINT NOT NULL,
    min_quotes BIGINT NOT NULL,
    quote_count BIGINT NOT NULL,
    arbiters TEXT NOT NULL,
    min_arbiters BIGINT NOT NULL,
    status TEXT NOT NULL,
    job_id TEXT,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX hire_rfqs_by_buyer ON hire_rfqs (lower(buyer_repo), id);
CREATE INDEX hire_rfqs_by_status ON hire_rfqs (status, id);
CREATE INDEX hire_rfqs_by_capability ON hire_rfqs (capability, id);

CREATE TABLE hire_quotes (
    id TEXT PRIMARY KEY,
    rfq_id TEXT NOT NULL,
    provider_repo TEXT NOT NULL,
    amount_usd BIGINT NOT NULL,
    eta_seconds BIGINT,
    note TEXT,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX hire_quotes_by_rfq ON hire_quotes (rfq_id, id);
CREATE UNIQUE INDEX hire_quotes_by_provider ON hire_quotes (lower(provider_repo), rfq_id);

CREATE TABLE hire_jobs (
    id TEXT PRIMARY KEY,
    rfq_id TEXT NOT NULL,
    quote_id TEXT NOT NULL,
    buyer_repo TEXT NOT NULL,
    provider_repo TEXT NOT NULL,
    task TEXT NOT NULL,
    amount_usd BIGINT NOT NULL,
    arbiters TEXT NOT NULL,
    min_arbiters BIGINT NOT NULL,
    status TEXT NOT NULL,
    output_hash TEXT,
    created_at BIGINT NOT NULL,
    delivered_at BIGINT,
    completes_at BIGINT,
    closed_at BIGINT
);
CREATE INDEX hire_jobs_by_buyer ON hire_jobs (lower(buyer_repo), id);
CREATE INDEX hire_jobs_by_provider ON hire_jobs (lower(provider_repo), id);
CREATE INDEX hire_jobs_unended ON hire_jobs (buyer_repo, provider_repo) WHERE closed_at IS NULL;
