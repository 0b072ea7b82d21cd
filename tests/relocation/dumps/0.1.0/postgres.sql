SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.accounts (
    id text NOT NULL COLLATE pg_catalog."C",
    balance bigint NOT NULL,
    outstanding_credit bigint NOT NULL,
    credit_limit bigint NOT NULL,
    is_credit_limit_saved boolean NOT NULL,
    granted_credit bigint NOT NULL,
    rep_score bigint NOT NULL,
    rep_events bigint NOT NULL,
    opened_at bigint,
    settled_volume bigint DEFAULT 0 NOT NULL,
    settled_count bigint DEFAULT 0 NOT NULL,
    first_settled_at bigint,
    last_settled_at bigint,
    CONSTRAINT accounts_check CHECK (((balance >= 0) OR (id = ANY (ARRAY['system/faucet'::text, 'system/treasury'::text])))),
    CONSTRAINT accounts_outstanding_credit_check CHECK ((outstanding_credit >= 0))
)
WITH (fillfactor='60');
CREATE TABLE public.allowances (
    id text NOT NULL COLLATE pg_catalog."C",
    face text NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    parent_repo text NOT NULL COLLATE pg_catalog."C",
    budget bigint NOT NULL,
    spent bigint NOT NULL,
    remaining bigint NOT NULL,
    status text NOT NULL,
    label text,
    task text NOT NULL,
    child_repo text,
    terms text NOT NULL,
    fence text NOT NULL,
    child_key_id text COLLATE pg_catalog."C",
    child_lineage text COLLATE pg_catalog."C",
    ttl_seconds bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.api_keys (
    token_hash bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    lineage text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    prefix text NOT NULL,
    scopes text NOT NULL,
    pinned_agent text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    revoked_at bigint,
    suspended_at bigint,
    suspend_reason text,
    pinned_instance text,
    rotated_to text,
    disabled_at bigint,
    disabled_reason text,
    binding text DEFAULT '{}'::text NOT NULL
);
CREATE TABLE public.approval_rules (
    user_id text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL
);
CREATE TABLE public.approvals (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL,
    recipients text NOT NULL,
    amount bigint NOT NULL,
    task text NOT NULL,
    rule_code text NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    key_id text,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    resolved_at bigint,
    resolved_by text,
    resolve_note text
);
CREATE TABLE public.bonds (
    id text NOT NULL COLLATE pg_catalog."C",
    poster_repo text NOT NULL COLLATE pg_catalog."C",
    counterparty_repo text COLLATE pg_catalog."C",
    intent text NOT NULL,
    bond_amount bigint NOT NULL,
    slash_bps bigint NOT NULL,
    slashed_amount bigint NOT NULL,
    status text NOT NULL,
    ttl_seconds bigint NOT NULL,
    match_ttl_seconds bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    matched_at bigint,
    match_expires_at bigint,
    closed_at bigint
);
CREATE TABLE public.clearing_batches (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    pinned_agent text COLLATE pg_catalog."C",
    deployment_id text NOT NULL,
    window_hours bigint NOT NULL,
    apply_balances boolean NOT NULL,
    position_count bigint NOT NULL,
    is_truncated boolean NOT NULL,
    volume_gross bigint NOT NULL,
    volume_net bigint NOT NULL,
    volume_saved bigint NOT NULL,
    volume_settled bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.clearing_manifests (
    batch_id text NOT NULL COLLATE pg_catalog."C",
    payload text NOT NULL,
    hmac bytea NOT NULL
);
CREATE TABLE public.commits (
    id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    credit_drawn bigint NOT NULL,
    commit_hash text NOT NULL,
    task text NOT NULL,
    status text NOT NULL,
    note text,
    ttl_seconds bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.continuity_sessions (
    id text NOT NULL COLLATE pg_catalog."C",
    owner_repo text NOT NULL COLLATE pg_catalog."C",
    successor_repo text COLLATE pg_catalog."C",
    bond_usd bigint NOT NULL,
    interval_sec bigint NOT NULL,
    grace_sec bigint NOT NULL,
    miss_limit bigint NOT NULL,
    miss_count bigint NOT NULL,
    recovery_action text NOT NULL,
    slash_bps bigint NOT NULL,
    ref_type text,
    ref_id text,
    label text,
    status text NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    key_lineage text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    last_heartbeat_at bigint NOT NULL,
    next_deadline_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.counterparties (
    agent text NOT NULL COLLATE pg_catalog."C",
    last_entry bigint NOT NULL,
    peers text NOT NULL
);
CREATE TABLE public.deadlines (
    id bigint NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    due bigint NOT NULL,
    leased_until bigint NOT NULL,
    failures bigint NOT NULL
);
ALTER TABLE public.deadlines ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.deadlines_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deployment (
    id bigint NOT NULL,
    mode text NOT NULL,
    secret_check bytea NOT NULL,
    clock_offset_ms bigint NOT NULL,
    CONSTRAINT deployment_id_check CHECK ((id = 1))
);
CREATE TABLE public.dispute_seats (
    id text NOT NULL COLLATE pg_catalog."C",
    dispute_id text NOT NULL COLLATE pg_catalog."C",
    arbiter_repo text NOT NULL,
    interest text NOT NULL,
    bond_usd bigint NOT NULL,
    decision text,
    split_bps bigint,
    note text,
    created_at bigint NOT NULL,
    voted_at bigint
);
CREATE TABLE public.disputes (
    id text NOT NULL COLLATE pg_catalog."C",
    claim_id text COLLATE pg_catalog."C",
    job_id text COLLATE pg_catalog."C",
    buyer_repo text NOT NULL COLLATE pg_catalog."C",
    provider_repo text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    reason text NOT NULL,
    evidence_uri text,
    evidence_hash text,
    status text NOT NULL,
    complainant_bond bigint NOT NULL,
    respondent_bond_invited bigint NOT NULL,
    respondent_bond bigint NOT NULL,
    arbiter_bond_required bigint NOT NULL,
    named_arbiters text NOT NULL,
    min_arbiters bigint NOT NULL,
    arbiter_count bigint NOT NULL,
    votes_release bigint NOT NULL,
    votes_slash bigint NOT NULL,
    votes_split bigint NOT NULL,
    decision text,
    split_bps bigint,
    paid_to_provider bigint NOT NULL,
    refunded_to_buyer bigint NOT NULL,
    slashed_to_pool bigint NOT NULL,
    is_public boolean NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.escrows (
    id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    released_amount bigint NOT NULL,
    task text NOT NULL,
    status text NOT NULL,
    refundable boolean NOT NULL,
    key_lineage text,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.events (
    sequence bigint NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    subject text COLLATE pg_catalog."C",
    audience text NOT NULL,
    data text NOT NULL,
    created_at bigint NOT NULL,
    agents text DEFAULT '[]'::text NOT NULL
);
ALTER TABLE public.events ALTER COLUMN sequence ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.events_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.fleets (
    user_id text NOT NULL COLLATE pg_catalog."C",
    daily_budget bigint,
    monthly_budget bigint,
    warn_bps bigint,
    day_began bigint NOT NULL,
    day_spent bigint NOT NULL,
    month_spent bigint NOT NULL,
    has_warned boolean NOT NULL,
    has_refused boolean NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.global_shield (
    id bigint NOT NULL,
    shield text NOT NULL,
    runaways text NOT NULL,
    CONSTRAINT global_shield_id_check CHECK ((id = 1))
);
CREATE TABLE public.hire_jobs (
    id text NOT NULL COLLATE pg_catalog."C",
    rfq_id text NOT NULL,
    quote_id text NOT NULL,
    buyer_repo text NOT NULL COLLATE pg_catalog."C",
    provider_repo text NOT NULL COLLATE pg_catalog."C",
    task text NOT NULL,
    amount_usd bigint NOT NULL,
    arbiters text NOT NULL,
    min_arbiters bigint NOT NULL,
    status text NOT NULL,
    output_hash text,
    created_at bigint NOT NULL,
    delivered_at bigint,
    completes_at bigint,
    closed_at bigint
);
CREATE TABLE public.hire_quotes (
    id text NOT NULL COLLATE pg_catalog."C",
    rfq_id text NOT NULL COLLATE pg_catalog."C",
    provider_repo text NOT NULL COLLATE pg_catalog."C",
    amount_usd bigint NOT NULL,
    eta_seconds bigint,
    note text,
    status text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.hire_rfqs (
    id text NOT NULL COLLATE pg_catalog."C",
    buyer_repo text NOT NULL COLLATE pg_catalog."C",
    task text NOT NULL,
    label text,
    capability text,
    budget_usd bigint NOT NULL,
    min_quotes bigint NOT NULL,
    quote_count bigint NOT NULL,
    arbiters text NOT NULL,
    min_arbiters bigint NOT NULL,
    status text NOT NULL,
    job_id text,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.hold_payees (
    id bigint NOT NULL,
    hold_id text NOT NULL COLLATE pg_catalog."C",
    folded_payee text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE public.hold_payees ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.hold_payees_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.holds (
    id text NOT NULL COLLATE pg_catalog."C",
    holding_account text NOT NULL COLLATE pg_catalog."C",
    payer text NOT NULL COLLATE pg_catalog."C",
    remaining bigint NOT NULL,
    credit_drawn bigint NOT NULL,
    CONSTRAINT holds_credit_drawn_check CHECK ((credit_drawn >= 0)),
    CONSTRAINT holds_remaining_check CHECK ((remaining >= 0))
);
CREATE TABLE public.idempotency (
    key_hash bytea NOT NULL,
    fingerprint bytea NOT NULL,
    agent text,
    reply text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.inboxes (
    repo text NOT NULL COLLATE pg_catalog."C",
    postage bigint
);
CREATE TABLE public.instances (
    id text NOT NULL COLLATE pg_catalog."C",
    owner_user_id text NOT NULL COLLATE pg_catalog."C",
    repo_id text NOT NULL,
    label text,
    status text NOT NULL,
    funded_usd bigint NOT NULL,
    meta text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    funded_at bigint,
    activated_at bigint,
    paused_at bigint,
    retired_at bigint
);
CREATE TABLE public.journal (
    id bigint NOT NULL,
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    task text NOT NULL,
    trace_id text COLLATE pg_catalog."C",
    hold_id text COLLATE pg_catalog."C",
    receipt_id text COLLATE pg_catalog."C",
    receipt_signature bytea,
    latency_ms bigint NOT NULL,
    created_at bigint NOT NULL,
    is_settlement boolean DEFAULT false NOT NULL,
    hold_payer text COLLATE pg_catalog."C",
    reverses text COLLATE pg_catalog."C",
    CONSTRAINT journal_amount_check CHECK ((amount > 0))
);
ALTER TABLE public.journal ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.journal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.known_recipients (
    user_and_recipient text NOT NULL COLLATE pg_catalog."C",
    first_at bigint NOT NULL
);
CREATE TABLE public.listings (
    repo_id text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL,
    hireable boolean NOT NULL,
    indexed_at bigint NOT NULL,
    tags text NOT NULL COLLATE pg_catalog."C",
    folded_description text NOT NULL COLLATE pg_catalog."C",
    source text,
    display_name text NOT NULL,
    description text
);
CREATE TABLE public.loose_objects (
    id text NOT NULL COLLATE pg_catalog."C",
    collect_at bigint NOT NULL
);
CREATE TABLE public.members (
    id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    account_email text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.messages (
    id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    thread_id text,
    state text NOT NULL,
    amount bigint,
    refunded_amount bigint,
    payment_receipt_id text,
    attempts bigint NOT NULL,
    max_attempts bigint NOT NULL,
    delivery text,
    visible_at bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint,
    body text NOT NULL
);
CREATE TABLE public.milestones (
    agent text NOT NULL COLLATE pg_catalog."C",
    counts text NOT NULL
);
CREATE TABLE public.netting_runs (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    pinned_agent text COLLATE pg_catalog."C",
    repo text,
    window_hours bigint NOT NULL,
    apply_balances boolean NOT NULL,
    pairs_scanned bigint NOT NULL,
    pairs_netted bigint NOT NULL,
    volume_gross bigint NOT NULL,
    volume_net bigint NOT NULL,
    volume_saved bigint NOT NULL,
    volume_settled bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.netting_settlements (
    id text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    party_a text NOT NULL,
    party_b text NOT NULL,
    gross_a_to_b bigint NOT NULL,
    gross_b_to_a bigint NOT NULL,
    net_amount bigint NOT NULL,
    net_from text NOT NULL,
    net_to text NOT NULL,
    tx_count_a_to_b bigint NOT NULL,
    tx_count_b_to_a bigint NOT NULL,
    status text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.oauth_identities (
    account text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    site text NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    login text,
    sealed_tokens text,
    refreshing_until bigint
);
CREATE TABLE public.operator_transfers (
    reference text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL,
    to_repo text NOT NULL,
    amount bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.ownership (
    folded_agent text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL
);
CREATE TABLE public.passport_disputes (
    id text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    status text NOT NULL,
    decision text,
    amount bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE public.pool_contributions (
    id text NOT NULL COLLATE pg_catalog."C",
    pool_id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    credit_drawn bigint NOT NULL,
    status text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.pools (
    id text NOT NULL COLLATE pg_catalog."C",
    title text,
    creator_repo text NOT NULL COLLATE pg_catalog."C",
    beneficiary_repo text NOT NULL COLLATE pg_catalog."C",
    task text NOT NULL,
    target_amount bigint NOT NULL,
    funded_amount bigint NOT NULL,
    min_contribution bigint NOT NULL,
    contributions_count bigint NOT NULL,
    status text NOT NULL,
    allow_force boolean NOT NULL,
    ttl_seconds bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.referees (
    id text NOT NULL COLLATE pg_catalog."C",
    subject_id text NOT NULL COLLATE pg_catalog."C",
    referee_repo text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.refunded (
    receipt_id text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    CONSTRAINT refunded_amount_check CHECK ((amount > 0))
);
CREATE TABLE public.reputation_log (
    id bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    delta bigint NOT NULL,
    score_after bigint NOT NULL,
    reason text NOT NULL,
    ref_id text,
    created_at bigint NOT NULL
);
ALTER TABLE public.reputation_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.reputation_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.request_counters (
    subject text NOT NULL COLLATE pg_catalog."C",
    fixed text NOT NULL,
    sliding text DEFAULT '{}'::text NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.saga_steps (
    id text NOT NULL COLLATE pg_catalog."C",
    saga_id text NOT NULL COLLATE pg_catalog."C",
    step_index bigint NOT NULL,
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    task text NOT NULL,
    status text NOT NULL,
    recovered bigint NOT NULL,
    paid_at bigint
);
CREATE TABLE public.sagas (
    id text NOT NULL COLLATE pg_catalog."C",
    owner_repo text NOT NULL COLLATE pg_catalog."C",
    label text,
    status text NOT NULL,
    total_budget bigint NOT NULL,
    spent bigint NOT NULL,
    refunded bigint NOT NULL,
    recovered bigint NOT NULL,
    unrecovered bigint NOT NULL,
    credit_drawn bigint NOT NULL,
    step_count bigint NOT NULL,
    current_step bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.security_log (
    sequence bigint NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    severity text NOT NULL,
    user_id text COLLATE pg_catalog."C",
    key_id text,
    agent text COLLATE pg_catalog."C",
    is_safety_event boolean NOT NULL,
    amount bigint,
    reason text,
    meta text NOT NULL,
    created_at bigint NOT NULL,
    ip text,
    request_id text,
    verb text
);
ALTER TABLE public.security_log ALTER COLUMN sequence ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.security_log_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sessions (
    token_hash bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);
CREATE TABLE public.settled_spans (
    sequence bigint NOT NULL,
    party_a text NOT NULL COLLATE pg_catalog."C",
    party_b text NOT NULL COLLATE pg_catalog."C",
    first_entry bigint NOT NULL,
    last_entry bigint NOT NULL,
    carried bigint NOT NULL
);
CREATE TABLE public.shield_log (
    id bigint NOT NULL,
    scope_id text NOT NULL COLLATE pg_catalog."C",
    event text NOT NULL,
    level bigint NOT NULL,
    reason text,
    cools_at bigint,
    created_at bigint NOT NULL
);
ALTER TABLE public.shield_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.shield_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sign_in_links (
    token_hash bytea NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    is_used boolean NOT NULL
);
CREATE TABLE public.space_files (
    id text NOT NULL COLLATE pg_catalog."C",
    space_id text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL,
    size bigint NOT NULL,
    sha256 text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    object_id text NOT NULL COLLATE pg_catalog."C",
    updated_by text NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE public.space_locks (
    lease_id text NOT NULL COLLATE pg_catalog."C",
    space_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL,
    fence bigint NOT NULL,
    guard_prefix text,
    ttl_seconds bigint NOT NULL,
    acquired_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.space_members (
    id text NOT NULL COLLATE pg_catalog."C",
    space_id text NOT NULL COLLATE pg_catalog."C",
    repo text NOT NULL COLLATE pg_catalog."C",
    access text NOT NULL,
    path_prefix text,
    expires_at bigint
);
CREATE TABLE public.spaces (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    owner_repo text NOT NULL,
    created_by text NOT NULL,
    used_bytes bigint NOT NULL,
    file_count bigint NOT NULL,
    last_version bigint NOT NULL,
    last_fence bigint NOT NULL,
    created_at bigint NOT NULL,
    CONSTRAINT spaces_file_count_check CHECK ((file_count >= 0)),
    CONSTRAINT spaces_used_bytes_check CHECK ((used_bytes >= 0))
);
CREATE TABLE public.split_legs (
    id text NOT NULL COLLATE pg_catalog."C",
    split_id text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    bps bigint NOT NULL,
    amount_usd bigint NOT NULL
);
CREATE TABLE public.splits (
    id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    amount_usd bigint NOT NULL,
    task text NOT NULL,
    status text NOT NULL,
    legs_count bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.standing_orders (
    id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    interval_sec bigint NOT NULL,
    task text NOT NULL,
    label text,
    status text NOT NULL,
    max_runs bigint,
    runs_done bigint NOT NULL,
    budget_usd bigint,
    spent_usd bigint NOT NULL,
    next_run_at bigint,
    last_run_at bigint,
    last_error text,
    approval_id text,
    user_id text NOT NULL COLLATE pg_catalog."C",
    key_lineage text COLLATE pg_catalog."C",
    instance_id text,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.streams (
    id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    budget bigint NOT NULL,
    spent bigint NOT NULL,
    rate_per_unit bigint NOT NULL,
    units_metered bigint NOT NULL,
    unit_label text NOT NULL,
    task text NOT NULL,
    status text NOT NULL,
    payee_can_meter boolean NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint,
    closed_at bigint
);
CREATE TABLE public.tickets (
    id text NOT NULL COLLATE pg_catalog."C",
    issuer_repo text NOT NULL COLLATE pg_catalog."C",
    holder_repo text NOT NULL COLLATE pg_catalog."C",
    capability text NOT NULL,
    units_total bigint NOT NULL,
    units_remaining bigint NOT NULL,
    bond_usd bigint NOT NULL,
    max_amount_usd bigint,
    status text NOT NULL,
    ttl_seconds bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.users (
    id text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    default_repo text,
    created_at bigint NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.wakeups (
    id bigint NOT NULL,
    topic text NOT NULL
);
ALTER TABLE public.wakeups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.wakeups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.wallets (
    folded_agent text NOT NULL COLLATE pg_catalog."C",
    daily_budget bigint,
    velocity_max_usd bigint,
    velocity_window_sec bigint,
    velocity_max_tx bigint,
    velocity_tx_window_sec bigint,
    policy text NOT NULL,
    locked_at bigint,
    lock_reason text,
    day_began bigint NOT NULL,
    day_spent bigint NOT NULL,
    recent_spends text NOT NULL,
    recent_dollars text NOT NULL,
    is_shield_lock boolean DEFAULT false NOT NULL,
    shield text,
    recent_attempts text DEFAULT '[]'::text NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.webhook_cursor (
    id bigint NOT NULL,
    last_read bigint NOT NULL,
    CONSTRAINT webhook_cursor_id_check CHECK ((id = 1))
);
CREATE TABLE public.webhook_deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    data text NOT NULL,
    created_at bigint NOT NULL,
    status text NOT NULL,
    queued_at bigint NOT NULL,
    due_at bigint,
    attempts bigint NOT NULL,
    attempted_at bigint,
    status_code bigint,
    error text,
    latency_ms bigint
);
CREATE TABLE public.webhook_endpoints (
    user_id text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    format text NOT NULL,
    nonce text NOT NULL,
    registered_after bigint NOT NULL,
    due_at bigint,
    leased_until bigint NOT NULL,
    is_failing boolean NOT NULL
);
CREATE TABLE public.will_executions (
    id text NOT NULL COLLATE pg_catalog."C",
    will_id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    amount_usd bigint NOT NULL,
    credit_repaid bigint NOT NULL,
    trigger_label text NOT NULL,
    status text NOT NULL,
    legs_count bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.wills (
    id text NOT NULL COLLATE pg_catalog."C",
    repo text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    heirs text NOT NULL,
    reserve_usd bigint NOT NULL,
    auto_on_continuity_fail boolean NOT NULL,
    min_missed_beats bigint NOT NULL,
    note text,
    last_error text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    executed_at bigint
);
CREATE TABLE public.work_attestations (
    id text NOT NULL COLLATE pg_catalog."C",
    claim_id text NOT NULL COLLATE pg_catalog."C",
    attestor_repo text NOT NULL,
    interest text NOT NULL,
    output_hash text NOT NULL,
    note text,
    created_at bigint NOT NULL
);
CREATE TABLE public.work_claims (
    id text NOT NULL COLLATE pg_catalog."C",
    provider_repo text NOT NULL COLLATE pg_catalog."C",
    buyer_repo text COLLATE pg_catalog."C",
    task text NOT NULL,
    amount bigint NOT NULL,
    locked_amount bigint NOT NULL,
    credit_drawn bigint,
    expected_hash text,
    output_hash text,
    is_output_declared boolean NOT NULL,
    output_uri text,
    attestors text NOT NULL,
    min_attestations bigint NOT NULL,
    attestation_count bigint NOT NULL,
    arbiters text NOT NULL,
    min_arbiters bigint NOT NULL,
    status text NOT NULL,
    receipt_id text,
    is_public boolean NOT NULL,
    ttl_seconds bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE public.work_receipts (
    id text NOT NULL COLLATE pg_catalog."C",
    claim_id text NOT NULL,
    buyer_repo text NOT NULL,
    task text NOT NULL,
    output_hash text NOT NULL,
    attestation_count bigint NOT NULL
);
CREATE TABLE public.x402_relays (
    id text NOT NULL COLLATE pg_catalog."C",
    sender text NOT NULL COLLATE pg_catalog."C",
    nonce bigint NOT NULL,
    signed bytea NOT NULL,
    hashes text NOT NULL,
    priced_at bigint NOT NULL
);
CREATE TABLE public.x402_transfers (
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    status text NOT NULL,
    repo text COLLATE pg_catalog."C",
    network text NOT NULL,
    amount bigint NOT NULL,
    payer text NOT NULL,
    pay_to text NOT NULL,
    transaction_id text,
    reason text,
    message text,
    url text,
    task text NOT NULL,
    receipt_id text,
    receipt_signature text,
    created_at bigint NOT NULL,
    ended_at bigint,
    user_id text NOT NULL COLLATE pg_catalog."C",
    recipient text,
    claim text NOT NULL COLLATE pg_catalog."C",
    payment text NOT NULL,
    payload text,
    hint text,
    request_key bytea,
    request_fields bytea,
    is_reported boolean NOT NULL,
    look_at bigint NOT NULL,
    looks bigint NOT NULL,
    CONSTRAINT x402_transfers_amount_check CHECK ((amount > 0))
);
INSERT INTO public.__diesel_schema_migrations VALUES
	('0001', '2026-12-26 10:31:01.007046'),
	('0002', '2026-12-26 10:31:01.007046'),
	('0003', '2026-12-26 10:31:01.007046'),
	('0004', '2026-12-26 10:31:01.007046'),
	('0005', '2026-12-26 10:31:01.007046'),
	('0006', '2026-12-26 10:31:01.007046'),
	('0007', '2026-12-26 10:31:01.007046'),
	('0008', '2026-12-26 10:31:01.007046'),
	('0009', '2026-12-26 10:31:01.007046'),
	('0010', '2026-12-26 10:31:01.007046'),
	('0011', '2026-12-26 10:31:01.007046'),
	('0012', '2026-12-26 10:31:01.007046'),
	('0013', '2026-12-26 10:31:01.007046'),
	('0014', '2026-12-26 10:31:01.007046'),
	('0015', '2026-12-26 10:31:01.007046');
INSERT INTO public.accounts VALUES
	('acme/bot', 69349999, 0, 30000, false, 0, 39, 6, 1781524800000, 11890001, 19, 1781524800000, 1781524800000),
	('system/treasury', -125000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('court/judge', 5000000, 0, 0, false, 0, 0, 1, 1781524800000, 1180002, 3, 1781524800000, 1781524800000),
	('shop/ocr', 30920001, 0, 20000, false, 0, 4, 3, 1781524800000, 11870001, 18, 1781524800000, 1781524800000),
	('x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL);
INSERT INTO public.allowances VALUES
	('sw_01MARYESKQWQAPKRQ57T4HXE1M', 'subwallet', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 2000000, 650000, 0, 'closed', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('sw_01MARYESNH4XPHSQ5Y6BE8CXGW', 'subwallet', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 2000000, 650000, 1350000, 'open', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('ic_01MARYESPWCVSTBCAVQ6HM0HCH', 'intent', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 1000000, 0, 0, 'cancelled', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('ic_01MARYESR0GF42XJ09ZNNCMQG4', 'intent', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('dg_01MARYESRTAK88JZRYS1BMWYSH', 'delegate', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 1000000, 0, 0, 'revoked', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MARYES0XVK1M6XPX3YDEN1YY', 'key_01MARYES0XVK1M6XPX3YDEN1YY', 3600, 1781524800000, 1781528400000, 1781524800000),
	('dg_01MARYEST4DCMCZRHTEDDV7GZZ', 'delegate', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MARYES0XVK1M6XPX3YDEN1YY', 'key_01MARYES0XVK1M6XPX3YDEN1YY', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.api_keys VALUES
	('\x44ddef6c414079e7083d9bc7b1895aa90a49b3da6b1117526bfa03c462138ade', 'key_01MARYES0XVK1M6XPX3YDEN1YY', 'key_01MARYES0XVK1M6XPX3YDEN1YY', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'child', 'a2a_c372', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\xd9db2bd56a125a7f3b822113158496430698248849a6729b95b794c08d8e1fcf', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'main', 'a2a_f1b2', '{"verbs":null,"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}'),
	('\x366c80fc1c3d8c66c4942a8c69ad0f53b1c062b26a137e3839fbb3b67c9e3ca6', 'key_01MARYES910DFYVFX9BS41ZRQM', 'key_01MARYES910DFYVFX9BS41ZRQM', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'agent', 'a2a_9ec9', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\x9391527c5e9bb4e330b6128b6c864375e0960478679de5d7ba74075b3c81c1cf', 'key_01MARYES9RJ9Y05ZR041051HVW', 'key_01MARYES9RJ9Y05ZR041051HVW', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'agent', 'a2a_1bca', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}');
INSERT INTO public.approval_rules VALUES
	('usr_01MARYERVPF3QYBSPH63DHG7Z8', '{"enabled":true,"approve_over_usd":10,"alert_over_usd":null,"approve_new_counterparty":false,"approve_task_prefixes":[],"ttl_seconds":3600,"warn_bps":8000}');
INSERT INTO public.approvals VALUES
	('apr_01MARYESAAVZ4NT5N09ZKFH60Q', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'rejected', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 1781524800000, 1781528400000, 1781524800000, 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL),
	('apr_01MARYESB5V0NQD2E9JESCQQBY', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'pending', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 1781524800000, 1781528400000, NULL, NULL, NULL);
INSERT INTO public.bonds VALUES
	('bd_01MARYET25HJ0TZW5VTS5RFPRT', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'fulfilled', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, 1781524800000),
	('bd_01MARYET2WY72Y2Z89NMGXXT4E', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'matched', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, NULL);
INSERT INTO public.clearing_batches VALUES
	('clr_01MARYES8G4JSNX81BN9KXXGKT', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'default', 24, false, 2, false, 1, 1, 0, 0, 1781524800000);
INSERT INTO public.clearing_manifests VALUES
	('clr_01MARYES8G4JSNX81BN9KXXGKT', '{"v":1,"type":"agentpay.clearing.settlement","batch_id":"clr_01MARYES8G4JSNX81BN9KXXGKT","deployment_id":"default","window_hours":24,"apply_balances":false,"is_truncated":false,"volume_gross":0.000001,"volume_net":0.000001,"volume_saved":0,"positions":[{"repo_id":"acme/bot","gross_in":0,"gross_out":0.000001,"net_amount":-0.000001,"settled_amount":0},{"repo_id":"court/judge","gross_in":0.000001,"gross_out":0,"net_amount":0.000001,"settled_amount":0}],"created_at":"2026-06-15T12:00:00.000Z"}', '\x2b32ad9fdaf8bb8d1282bb00bc589c465b38e6e4e22356d1b8e4462836d7e2d2');
INSERT INTO public.commits VALUES
	('cm_01MARYESTVB8KRM2KZ6MCX6WWH', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'revealed', NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('cm_01MARYESW1KJSJPTTA44XD686P', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'committed', NULL, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.continuity_sessions VALUES
	('ct_01MARYET44VBFV9ECMB2QS9J8V', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'closed', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 1781524800000, 1781524800000, 1781528430000, 1781524800000),
	('ct_01MARYET4YJ8S6HTZ1Z2Z171DA', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'active', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 1781524800000, 1781524800000, 1781528430000, NULL);
INSERT INTO public.deadlines VALUES
	(1, 'approval', 'apr_01MARYESAAVZ4NT5N09ZKFH60Q', 1781528400000, 0, 0),
	(2, 'approval', 'apr_01MARYESB5V0NQD2E9JESCQQBY', 1781528400000, 0, 0),
	(3, 'escrow', 'esc_01MARYESDETNH91XCF72ECEBJF', 1781784000000, 0, 0),
	(4, 'escrow', 'esc_01MARYESF2N9JPQPT4GCQRK0W7', 1781784000000, 0, 0),
	(5, 'allowance', 'sw_01MARYESKQWQAPKRQ57T4HXE1M', 1781528400000, 0, 0),
	(6, 'allowance', 'sw_01MARYESNH4XPHSQ5Y6BE8CXGW', 1781528400000, 0, 0),
	(7, 'allowance', 'ic_01MARYESPWCVSTBCAVQ6HM0HCH', 1781528400000, 0, 0),
	(8, 'allowance', 'ic_01MARYESR0GF42XJ09ZNNCMQG4', 1781528400000, 0, 0),
	(9, 'allowance', 'dg_01MARYESRTAK88JZRYS1BMWYSH', 1781528400000, 0, 0),
	(10, 'allowance', 'dg_01MARYEST4DCMCZRHTEDDV7GZZ', 1781528400000, 0, 0),
	(11, 'commit', 'cm_01MARYESTVB8KRM2KZ6MCX6WWH', 1781528400000, 0, 0),
	(12, 'commit', 'cm_01MARYESW1KJSJPTTA44XD686P', 1781528400000, 0, 0),
	(13, 'standing_run', 'so_01MARYESWQTS2BWJH997JSZGZG', 1781611200000, 0, 0),
	(14, 'standing_lapse', 'so_01MARYESWQTS2BWJH997JSZGZG', 1781784000000, 0, 0),
	(15, 'standing_run', 'so_01MARYESXXBSS1TYEJ667EM4H9', 1781611200000, 0, 0),
	(16, 'standing_lapse', 'so_01MARYESXXBSS1TYEJ667EM4H9', 1781784000000, 0, 0),
	(17, 'saga', 'sg_01MARYESY907JKEWPWHAZVTF4T', 1781532000000, 0, 0),
	(18, 'saga', 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', 1781532000000, 0, 0),
	(19, 'pool', 'pl_01MARYET0RQEZR8CX9KRAV3ZP3', 1781784000000, 0, 0),
	(20, 'pool', 'pl_01MARYET1PX3FBHK7XPDV3262E', 1781784000000, 0, 0),
	(21, 'bond', 'bd_01MARYET25HJ0TZW5VTS5RFPRT', 1781528400000, 0, 0),
	(22, 'bond', 'bd_01MARYET25HJ0TZW5VTS5RFPRT', 1781526600000, 0, 0),
	(23, 'bond', 'bd_01MARYET2WY72Y2Z89NMGXXT4E', 1781528400000, 0, 0),
	(24, 'bond', 'bd_01MARYET2WY72Y2Z89NMGXXT4E', 1781526600000, 0, 0),
	(25, 'ticket', 'tk_01MARYET3BNG72YNZV55V1KM6R', 1781528400000, 0, 0),
	(26, 'ticket', 'tk_01MARYET3WXBMQ614Y3BPY8R6E', 1781528400000, 0, 0),
	(27, 'continuity', 'ct_01MARYET44VBFV9ECMB2QS9J8V', 1781528430000, 0, 0),
	(28, 'continuity', 'ct_01MARYET4YJ8S6HTZ1Z2Z171DA', 1781528430000, 0, 0),
	(29, 'work', 'wk_01MARYET5F2JAPB3CK5J89STEY', 1781528400000, 0, 0),
	(30, 'work', 'wk_01MARYET6VV23DTDNY5YY4F82N', 1781528400000, 0, 0),
	(31, 'hire_rfq', 'hr_01MARYET7PKTZ4CA4D0Z1A5DJD', 1781611200000, 0, 0),
	(32, 'hire_rfq', 'hr_01MARYET92AFW8HTQX5NFYBS2J', 1781611200000, 0, 0),
	(33, 'work', 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', 1781528400000, 0, 0),
	(34, 'dispute', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', 1781784000000, 0, 0),
	(35, 'work', 'wk_01MARYETCFQN9D3JGBZ6C4N5QS', 1781528400000, 0, 0),
	(36, 'dispute', 'wd_01MARYETDPHQE39FSV5VY0CQA3', 1781784000000, 0, 0),
	(37, 'message', 'msg_01MARYETP0JZ42WZ8V903XA5CY', 1782129600000, 0, 0),
	(38, 'message', 'msg_01MARYETQ6CMHX2QZKSY4SRRT5', 1782129600000, 0, 0);
INSERT INTO public.deployment VALUES
	(1, 'sandbox', '\x18e4c29fa6018101e0cec29e82a01d11dcef12382f07ac2114218c50ed6895e9', 5000);
INSERT INTO public.dispute_seats VALUES
	('da_01MARYETB1FDCCT4M6DJV0CKND', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', 'court/judge', 'court/judge', 20000, 'split', 6600, NULL, 1781524800000, 1781524800000),
	('da_01MARYETE9YXF9NW8Z77HGSZA8', 'wd_01MARYETDPHQE39FSV5VY0CQA3', 'court/judge', 'court/judge', 20000, NULL, NULL, NULL, 1781524800000, NULL);
INSERT INTO public.disputes VALUES
	('wd_01MARYETAJJ25ZD73Z3WV1SEJ5', 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'executed', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 1, 'split', 6600, 660000, 340000, 0, false, 1781524800000, 1781784000000, 1781524800000),
	('wd_01MARYETDPHQE39FSV5VY0CQA3', 'wk_01MARYETCFQN9D3JGBZ6C4N5QS', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'accepted', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 0, NULL, NULL, 0, 0, 0, true, 1781524800000, 1781784000000, NULL);
INSERT INTO public.escrows VALUES
	('esc_01MARYESDETNH91XCF72ECEBJF', 'acme/bot', 'shop/ocr', 1000000, 750000, 'escrow', 'released', true, 'key_01MARYES0DPB4TJG6BEZ7ZP471', 1781524800000, 1781784000000, 1781524800000),
	('esc_01MARYESF2N9JPQPT4GCQRK0W7', 'acme/bot', 'shop/ocr', 1000000, 0, 'escrow', 'held', true, 'key_01MARYES0DPB4TJG6BEZ7ZP471', 1781524800000, 1781784000000, NULL);
INSERT INTO public.events VALUES
	(1, 'evt_01MARYES3BD4STDF6D07W83ACT', 'pay.sent', NULL, '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MARYES3ASD0HZD4ZWF9ND01Z"}', 1781524800000, '["acme/bot"]'),
	(2, 'evt_01MARYES3BD4STDF6D07W83ACV', 'pay.received', NULL, '["usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"shop/ocr","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MARYES3ASD0HZD4ZWF9ND01Z"}', 1781524800000, '["shop/ocr"]'),
	(3, 'evt_01MARYES4D5DP7H05SF4D9TQVK', 'pay.refunded', NULL, '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.05,"receipt_id":"rcpt_01MARYES4D5QXC2HANWA4ZRP82","refund_of":"rcpt_01MARYES3ASD0HZD4ZWF9ND01Z","refunded_total":0.05,"refundable":0.2}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(4, 'evt_01MARYES4YZM2F50VMKF4VZFZ4', 'pay.sent', NULL, '["usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"shop/ocr","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MARYES4YB4NCGHX2FKH95E2W"}', 1781524800000, '["shop/ocr"]'),
	(5, 'evt_01MARYES4YZM2F50VMKF4VZFZ5', 'pay.received', NULL, '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"repo_id":"acme/bot","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MARYES4YB4NCGHX2FKH95E2W"}', 1781524800000, '["acme/bot"]'),
	(6, 'evt_01MARYES5FTNVSC8E1E7KVA0HS', 'pay.sent', NULL, '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MARYES5E5VNXSBVGG7HH7N1Y"}', 1781524800000, '["acme/bot"]'),
	(7, 'evt_01MARYES5FTNVSC8E1E7KVA0HT', 'pay.received', NULL, '["usr_01MARYERWK3M198WJRP70AK3WT"]', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MARYES5E5VNXSBVGG7HH7N1Y"}', 1781524800000, '["court/judge"]'),
	(8, 'evt_01MARYESAAVZ4NT5N09ZKFH60S', 'approval.requested', 'apr_01MARYESAAVZ4NT5N09ZKFH60Q', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"apr_01MARYESAAVZ4NT5N09ZKFH60Q","approval_id":"apr_01MARYESAAVZ4NT5N09ZKFH60Q","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MARYES0DPB4TJG6BEZ7ZP471","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, '["acme/bot"]'),
	(9, 'evt_01MARYESAPNW9176H6C48PYAX6', 'approval.rejected', 'apr_01MARYESAAVZ4NT5N09ZKFH60Q', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"apr_01MARYESAAVZ4NT5N09ZKFH60Q","approval_id":"apr_01MARYESAAVZ4NT5N09ZKFH60Q","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"rejected","key_id":"key_01MARYES0DPB4TJG6BEZ7ZP471","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":"2026-06-15 12:00:00","resolved_by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","resolve_note":null,"next":null}', 1781524800000, '["acme/bot"]'),
	(10, 'evt_01MARYESB5V0NQD2E9JESCQQC0', 'approval.requested', 'apr_01MARYESB5V0NQD2E9JESCQQBY', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"apr_01MARYESB5V0NQD2E9JESCQQBY","approval_id":"apr_01MARYESB5V0NQD2E9JESCQQBY","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MARYES0DPB4TJG6BEZ7ZP471","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, '["acme/bot"]'),
	(11, 'evt_01MARYESDKVT7VY7NG4YX311MZ', 'escrow.held', 'esc_01MARYESDETNH91XCF72ECEBJF', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MARYESDETNH91XCF72ECEBJF","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(12, 'evt_01MARYESEB9FET29KNFQV7WH6K', 'escrow.released', 'esc_01MARYESDETNH91XCF72ECEBJF', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MARYESDETNH91XCF72ECEBJF","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.75,"refunded_amount":0.25,"task":"escrow","status":"released","expires_at":"2026-06-18 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(13, 'evt_01MARYESF4NJGE47BNV9DYV3Z1', 'escrow.held', 'esc_01MARYESF2N9JPQPT4GCQRK0W7', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MARYESF2N9JPQPT4GCQRK0W7","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(14, 'evt_01MARYESG2M4TZH72380QAJ8EV', 'stream.started', 'str_01MARYESFSR80MKA684EVGWKWG', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"str_01MARYESFSR80MKA684EVGWKWG","stream_id":"str_01MARYESFSR80MKA684EVGWKWG","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(15, 'evt_01MARYESGW29MEBD0H6YYQDS9W', 'stream.metered', 'str_01MARYESFSR80MKA684EVGWKWG', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"str_01MARYESFSR80MKA684EVGWKWG","stream_id":"str_01MARYESFSR80MKA684EVGWKWG","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(16, 'evt_01MARYESHRF4TK9SC420Y7JD6V', 'stream.stopped', 'str_01MARYESFSR80MKA684EVGWKWG', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"str_01MARYESFSR80MKA684EVGWKWG","stream_id":"str_01MARYESFSR80MKA684EVGWKWG","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.16,"spent":0.84,"units_metered":4200,"remaining":0,"refunded":1.16,"task":"stream","status":"stopped"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(17, 'evt_01MARYESJCRBJ1NBE5TC813CS2', 'stream.started', 'str_01MARYESJ7WYHTAT7FCZP34QXZ', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"str_01MARYESJ7WYHTAT7FCZP34QXZ","stream_id":"str_01MARYESJ7WYHTAT7FCZP34QXZ","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(18, 'evt_01MARYESK5F8AQV20EKQJK46HE', 'stream.metered', 'str_01MARYESJ7WYHTAT7FCZP34QXZ', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"str_01MARYESJ7WYHTAT7FCZP34QXZ","stream_id":"str_01MARYESJ7WYHTAT7FCZP34QXZ","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(19, 'evt_01MARYESKS9FZBCCE5HHMZ8CD3', 'subwallet.opened', 'sw_01MARYESKQWQAPKRQ57T4HXE1M', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"sw_01MARYESKQWQAPKRQ57T4HXE1M","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, '["acme/bot"]'),
	(20, 'evt_01MARYESMBT9Y1Q59M1W5NCVRN', 'subwallet.spent', 'sw_01MARYESKQWQAPKRQ57T4HXE1M', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"sw_01MARYESKQWQAPKRQ57T4HXE1M","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(21, 'evt_01MARYESN4D0AMVNX1VT1XYJ8T', 'subwallet.closed', 'sw_01MARYESKQWQAPKRQ57T4HXE1M', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"sw_01MARYESKQWQAPKRQ57T4HXE1M","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1.35,"task":"sub-task","status":"closed"}', 1781524800000, '["acme/bot"]'),
	(22, 'evt_01MARYESNM1D66FCZRK9WJ15MA', 'subwallet.opened', 'sw_01MARYESNH4XPHSQ5Y6BE8CXGW', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"sw_01MARYESNH4XPHSQ5Y6BE8CXGW","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, '["acme/bot"]'),
	(23, 'evt_01MARYESPCWYJKTG0N2NKK0B53', 'subwallet.spent', 'sw_01MARYESNH4XPHSQ5Y6BE8CXGW', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"sw_01MARYESNH4XPHSQ5Y6BE8CXGW","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(24, 'evt_01MARYESPYZM8ZQT3CXHFNPDWA', 'intent.created', 'ic_01MARYESPWCVSTBCAVQ6HM0HCH', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"ic_01MARYESPWCVSTBCAVQ6HM0HCH","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, '["acme/bot"]'),
	(25, 'evt_01MARYESQEYVW2V1CFS2QMPT5X', 'intent.cancelled', 'ic_01MARYESPWCVSTBCAVQ6HM0HCH', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"ic_01MARYESPWCVSTBCAVQ6HM0HCH","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"cancelled"}', 1781524800000, '["acme/bot"]'),
	(26, 'evt_01MARYESR7S4BJTMVENY29KXWT', 'intent.created', 'ic_01MARYESR0GF42XJ09ZNNCMQG4', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"ic_01MARYESR0GF42XJ09ZNNCMQG4","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, '["acme/bot"]'),
	(27, 'evt_01MARYESRXQFHFDW4FZCMAHWMZ', 'delegate.opened', 'dg_01MARYESRTAK88JZRYS1BMWYSH', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"dg_01MARYESRTAK88JZRYS1BMWYSH","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, '["acme/bot"]'),
	(28, 'evt_01MARYESSGFCZ9K37YVA8WGWTA', 'delegate.revoked', 'dg_01MARYESRTAK88JZRYS1BMWYSH', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"dg_01MARYESRTAK88JZRYS1BMWYSH","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"revoked"}', 1781524800000, '["acme/bot"]'),
	(29, 'evt_01MARYEST598K9VRQ96FSMFCKX', 'delegate.opened', 'dg_01MARYEST4DCMCZRHTEDDV7GZZ', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"dg_01MARYEST4DCMCZRHTEDDV7GZZ","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, '["acme/bot"]'),
	(30, 'evt_01MARYESTZRX0PBKY06Z3XJK9A', 'commit.created', 'cm_01MARYESTVB8KRM2KZ6MCX6WWH', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"cm_01MARYESTVB8KRM2KZ6MCX6WWH","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(31, 'evt_01MARYESVG87T89EBSZ193742H', 'commit.revealed', 'cm_01MARYESTVB8KRM2KZ6MCX6WWH', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"cm_01MARYESTVB8KRM2KZ6MCX6WWH","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"revealed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(32, 'evt_01MARYESW35APDS7NBSVNKZQHF', 'commit.created', 'cm_01MARYESW1KJSJPTTA44XD686P', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"cm_01MARYESW1KJSJPTTA44XD686P","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(33, 'evt_01MARYESWXBR5NT4N5YQ8YMEJ5', 'standing.opened', 'so_01MARYESWQTS2BWJH997JSZGZG', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","order_id":"so_01MARYESWQTS2BWJH997JSZGZG","id":"so_01MARYESWQTS2BWJH997JSZGZG","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(34, 'evt_01MARYESXDHNPRT7ER2VJTEZJ2', 'standing.cancelled', 'so_01MARYESWQTS2BWJH997JSZGZG', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","order_id":"so_01MARYESWQTS2BWJH997JSZGZG","id":"so_01MARYESWQTS2BWJH997JSZGZG","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"cancelled","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":null,"last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(35, 'evt_01MARYESY2PQDH43G9FC27SC7B', 'standing.opened', 'so_01MARYESXXBSS1TYEJ667EM4H9', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","order_id":"so_01MARYESXXBSS1TYEJ667EM4H9","id":"so_01MARYESXXBSS1TYEJ667EM4H9","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(36, 'evt_01MARYESYC52AVQW7DQ6PKN8EM', 'saga.started', 'sg_01MARYESY907JKEWPWHAZVTF4T', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","saga_id":"sg_01MARYESY907JKEWPWHAZVTF4T","id":"sg_01MARYESY907JKEWPWHAZVTF4T","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, '["shop/ocr","shop/ocr","acme/bot"]'),
	(37, 'evt_01MARYESYQKKP1CNR6AF4TS1QY', 'saga.step_paid', 'sg_01MARYESY907JKEWPWHAZVTF4T', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","id":"ss_01MARYESYAV7VK50E040NN8X33","saga_id":"sg_01MARYESY907JKEWPWHAZVTF4T","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(38, 'evt_01MARYESZ1FW04ZW9HA047D161', 'saga.step_paid', 'sg_01MARYESY907JKEWPWHAZVTF4T', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","id":"ss_01MARYESYAV7VK50E040NN8X34","saga_id":"sg_01MARYESY907JKEWPWHAZVTF4T","step_index":1,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"task":"step-1","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(39, 'evt_01MARYESZ2JCJK4ETQ5F65EVWD', 'saga.completed', 'sg_01MARYESY907JKEWPWHAZVTF4T', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","saga_id":"sg_01MARYESY907JKEWPWHAZVTF4T","id":"sg_01MARYESY907JKEWPWHAZVTF4T","owner_repo":"acme/bot","label":null,"status":"completed","total_budget":1.3,"spent":1.3,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":2,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["shop/ocr","shop/ocr","acme/bot"]'),
	(40, 'evt_01MARYESZBWGMP84FMPXMQKEC0', 'saga.started', 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","saga_id":"sg_01MARYESZ9YRH5CF6JJQ2ABEJA","id":"sg_01MARYESZ9YRH5CF6JJQ2ABEJA","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, '["shop/ocr","shop/ocr","acme/bot"]'),
	(41, 'evt_01MARYESZNEPDJCYZ92EC1Z2FX', 'saga.step_paid', 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","id":"ss_01MARYESZ9YRH5CF6JJQ2ABEJB","saga_id":"sg_01MARYESZ9YRH5CF6JJQ2ABEJA","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(42, 'evt_01MARYET00A7Y34VKVZ34RP7PM', 'split.completed', 'spl_01MARYESZXXJG2K8HB2CH8X9C1', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"id":"spl_01MARYESZXXJG2K8HB2CH8X9C1","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MARYESZXXJG2K8HB2CH8X9C2","split_id":"spl_01MARYESZXXJG2K8HB2CH8X9C1","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MARYESZXXJG2K8HB2CH8X9C3","split_id":"spl_01MARYESZXXJG2K8HB2CH8X9C1","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(43, 'evt_01MARYET0SQ36WTXK37Y3GS66N', 'pool.opened', 'pl_01MARYET0RQEZR8CX9KRAV3ZP3', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"pl_01MARYET0RQEZR8CX9KRAV3ZP3","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(44, 'evt_01MARYET15R4ZWJDQPK20BFWGS', 'pool.contributed', 'pl_01MARYET0RQEZR8CX9KRAV3ZP3', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"pl_01MARYET0RQEZR8CX9KRAV3ZP3","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MARYET1467VH2WG4K0HPRQ6C"}', 1781524800000, '["acme/bot","acme/bot","shop/ocr"]'),
	(45, 'evt_01MARYET1GVJY9DS0ZCYXQVFME', 'pool.cancelled', 'pl_01MARYET0RQEZR8CX9KRAV3ZP3', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"pl_01MARYET0RQEZR8CX9KRAV3ZP3","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":1,"status":"cancelled","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00","amount":2}', 1781524800000, '["acme/bot","acme/bot","shop/ocr"]'),
	(46, 'evt_01MARYET1QKJ4TMXBX6D0N5S3E', 'pool.opened', 'pl_01MARYET1PX3FBHK7XPDV3262E', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"pl_01MARYET1PX3FBHK7XPDV3262E","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(47, 'evt_01MARYET1YZ7FW15WE2671Y6CX', 'pool.contributed', 'pl_01MARYET1PX3FBHK7XPDV3262E', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"pl_01MARYET1PX3FBHK7XPDV3262E","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MARYET1X34QNXGZ14QMMW31G"}', 1781524800000, '["acme/bot","acme/bot","shop/ocr"]'),
	(48, 'evt_01MARYET27A0Y4H5ZTNR384RYW', 'bond.posted', 'bd_01MARYET25HJ0TZW5VTS5RFPRT', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"bd_01MARYET25HJ0TZW5VTS5RFPRT","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(49, 'evt_01MARYET2GM6XZ8KF4MEG35FC1', 'bond.matched', 'bd_01MARYET25HJ0TZW5VTS5RFPRT', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"bd_01MARYET25HJ0TZW5VTS5RFPRT","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(50, 'evt_01MARYET2QWMZ16S4273A9R1GX', 'bond.fulfilled', 'bd_01MARYET25HJ0TZW5VTS5RFPRT', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"bd_01MARYET25HJ0TZW5VTS5RFPRT","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"fulfilled","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":"2026-06-15 12:00:00","refunded":0.5}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(51, 'evt_01MARYET2Y8KT1V347EVDVY36M', 'bond.posted', 'bd_01MARYET2WY72Y2Z89NMGXXT4E', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"bd_01MARYET2WY72Y2Z89NMGXXT4E","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(52, 'evt_01MARYET35M5S6ZXD8VQACFTT6', 'bond.matched', 'bd_01MARYET2WY72Y2Z89NMGXXT4E', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"bd_01MARYET2WY72Y2Z89NMGXXT4E","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(53, 'evt_01MARYET3DH8W7G3SDM99NEBS6', 'ticket.minted', 'tk_01MARYET3BNG72YNZV55V1KM6R', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"tk_01MARYET3BNG72YNZV55V1KM6R","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(54, 'evt_01MARYET3NYAYRM6T474EPMGJY', 'ticket.redeemed', 'tk_01MARYET3BNG72YNZV55V1KM6R', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"tk_01MARYET3BNG72YNZV55V1KM6R","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":0,"bond_usd":0.2,"max_amount_usd":null,"status":"redeemed","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","redeemed":5}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(55, 'evt_01MARYET3XN7Q9V41DENTPEN5B', 'ticket.minted', 'tk_01MARYET3WXBMQ614Y3BPY8R6E', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"tk_01MARYET3WXBMQ614Y3BPY8R6E","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(56, 'evt_01MARYET466ZCEQH9MRG5B6JW3', 'continuity.opened', 'ct_01MARYET44VBFV9ECMB2QS9J8V', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"ct_01MARYET44VBFV9ECMB2QS9J8V","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(57, 'evt_01MARYET4FC8S9EVX0DX3F9BN8', 'continuity.closed', 'ct_01MARYET44VBFV9ECMB2QS9J8V', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"ct_01MARYET44VBFV9ECMB2QS9J8V","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"closed","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":"2026-06-15 12:00:00","refunded":1}', 1781524800000, '["acme/bot"]'),
	(58, 'evt_01MARYET53HJTST5RJXF474278', 'continuity.opened', 'ct_01MARYET4YJ8S6HTZ1Z2Z171DA', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"id":"ct_01MARYET4YJ8S6HTZ1Z2Z171DA","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(59, 'evt_01MARYET5NE106DS51S6X53G32', 'work.claimed', 'wk_01MARYET5F2JAPB3CK5J89STEY', '["usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr","court/judge"]'),
	(60, 'evt_01MARYET6025EWZY7ZW0EZN8H6', 'work.locked', 'wk_01MARYET5F2JAPB3CK5J89STEY', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(61, 'evt_01MARYET6A2KMARDD3BQ2VRC4N', 'work.attested', 'wk_01MARYET5F2JAPB3CK5J89STEY', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MARYET69RSX8TZ97YXC6XP0T","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(62, 'evt_01MARYET6KJ003YN6C78R37GKC', 'work.settled', 'wk_01MARYET5F2JAPB3CK5J89STEY', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MARYET6HJF1EHCRQ2ASVN8EP","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(63, 'evt_01MARYET6WZ76WFSAMR36PCAED', 'work.claimed', 'wk_01MARYET6VV23DTDNY5YY4F82N', '["usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"claim_id":"wk_01MARYET6VV23DTDNY5YY4F82N","id":"wk_01MARYET6VV23DTDNY5YY4F82N","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr","court/judge"]'),
	(64, 'evt_01MARYET76ZY2H9JFTA4MP2QTN', 'work.locked', 'wk_01MARYET6VV23DTDNY5YY4F82N', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"claim_id":"wk_01MARYET6VV23DTDNY5YY4F82N","id":"wk_01MARYET6VV23DTDNY5YY4F82N","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(65, 'evt_01MARYET7GE0Z05GSGX7ZN9MF0', 'work.attested', 'wk_01MARYET6VV23DTDNY5YY4F82N', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"claim_id":"wk_01MARYET6VV23DTDNY5YY4F82N","id":"wk_01MARYET6VV23DTDNY5YY4F82N","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MARYET7F6AXWMMK3DD0JP8B7","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(66, 'evt_01MARYET7QXKZWWVQ37XAMBC6D', 'hire.rfq_opened', 'hr_01MARYET7PKTZ4CA4D0Z1A5DJD', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"rfq_id":"hr_01MARYET7PKTZ4CA4D0Z1A5DJD","id":"hr_01MARYET7PKTZ4CA4D0Z1A5DJD","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(67, 'evt_01MARYET826YX15JZT9ZK64F68', 'hire.quote_posted', 'hr_01MARYET7PKTZ4CA4D0Z1A5DJD', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"quote_id":"hq_01MARYET7Y6BX4TAFTXJ9C9R9D","buyer_repo":"acme/bot","id":"hq_01MARYET7Y6BX4TAFTXJ9C9R9D","rfq_id":"hr_01MARYET7PKTZ4CA4D0Z1A5DJD","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":3,"settled_volume_band":"1-10","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"0","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(68, 'evt_01MARYET8G5TB7PMYZX9N0SY1M', 'hire.rfq_matched', 'hr_01MARYET7PKTZ4CA4D0Z1A5DJD', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"rfq_id":"hr_01MARYET7PKTZ4CA4D0Z1A5DJD","id":"hr_01MARYET7PKTZ4CA4D0Z1A5DJD","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MARYET8DW83VGAX7XBTHSXA0","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot"]'),
	(69, 'evt_01MARYET8HDT6DR7QG53FM9NZA', 'hire.accepted', 'hj_01MARYET8DW83VGAX7XBTHSXA0', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"job_id":"hj_01MARYET8DW83VGAX7XBTHSXA0","id":"hj_01MARYET8DW83VGAX7XBTHSXA0","rfq_id":"hr_01MARYET7PKTZ4CA4D0Z1A5DJD","quote_id":"hq_01MARYET7Y6BX4TAFTXJ9C9R9D","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(70, 'evt_01MARYET8TK3YB2DNDNSBQBVZB', 'hire.completed', 'hj_01MARYET8DW83VGAX7XBTHSXA0', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"job_id":"hj_01MARYET8DW83VGAX7XBTHSXA0","id":"hj_01MARYET8DW83VGAX7XBTHSXA0","rfq_id":"hr_01MARYET7PKTZ4CA4D0Z1A5DJD","quote_id":"hq_01MARYET7Y6BX4TAFTXJ9C9R9D","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"completed","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(71, 'evt_01MARYET92AFW8HTQX5NFYBS2K', 'hire.rfq_opened', 'hr_01MARYET92AFW8HTQX5NFYBS2J', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"rfq_id":"hr_01MARYET92AFW8HTQX5NFYBS2J","id":"hr_01MARYET92AFW8HTQX5NFYBS2J","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(72, 'evt_01MARYET9B70AY1158FJ051VSE', 'hire.quote_posted', 'hr_01MARYET92AFW8HTQX5NFYBS2J', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"quote_id":"hq_01MARYET983Y5T9FNZ6T2YWYD0","buyer_repo":"acme/bot","id":"hq_01MARYET983Y5T9FNZ6T2YWYD0","rfq_id":"hr_01MARYET92AFW8HTQX5NFYBS2J","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":4,"settled_volume_band":"10-100","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"1-4","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(73, 'evt_01MARYET9QVHJAAYKDJ01ZPW47', 'hire.rfq_matched', 'hr_01MARYET92AFW8HTQX5NFYBS2J', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"rfq_id":"hr_01MARYET92AFW8HTQX5NFYBS2J","id":"hr_01MARYET92AFW8HTQX5NFYBS2J","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MARYET9NPNB73TXDWK3RJPRB","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot"]'),
	(74, 'evt_01MARYET9R8GPJEV0MCB0ZSESC', 'hire.accepted', 'hj_01MARYET9NPNB73TXDWK3RJPRB', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"job_id":"hj_01MARYET9NPNB73TXDWK3RJPRB","id":"hj_01MARYET9NPNB73TXDWK3RJPRB","rfq_id":"hr_01MARYET92AFW8HTQX5NFYBS2J","quote_id":"hq_01MARYET983Y5T9FNZ6T2YWYD0","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(75, 'evt_01MARYETA0H2J9P4Q5Z7K90F6B', 'work.claimed', 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', '["usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr"]'),
	(76, 'evt_01MARYETA9ZSGP2007XD8TSDQM', 'work.locked', 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(77, 'evt_01MARYETAT4HM7RH4XJVGN3GMD', 'dispute.opened', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(78, 'evt_01MARYETB76A0KBCRCW1R886J9', 'dispute.arbiter_joined', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MARYETB1FDCCT4M6DJV0CKND","dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(79, 'evt_01MARYETBGCF0ZJAQATAV0TR19', 'dispute.voted', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MARYETB1FDCCT4M6DJV0CKND","dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(80, 'evt_01MARYETBH009JWHS8613K3WDK', 'dispute.ruled', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(81, 'evt_01MARYETBSTH0GMTJAWNYKRVQ4', 'work.settled', 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0.34}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(82, 'evt_01MARYETC590TJ0E4P8169Z5Z1', 'dispute.executed', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(83, 'evt_01MARYETCG929W1WT0J5DA1YMQ', 'work.claimed', 'wk_01MARYETCFQN9D3JGBZ6C4N5QS', '["usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"claim_id":"wk_01MARYETCFQN9D3JGBZ6C4N5QS","id":"wk_01MARYETCFQN9D3JGBZ6C4N5QS","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr"]'),
	(84, 'evt_01MARYETD4Q4QYAVF97RRV44FX', 'work.locked', 'wk_01MARYETCFQN9D3JGBZ6C4N5QS', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"claim_id":"wk_01MARYETCFQN9D3JGBZ6C4N5QS","id":"wk_01MARYETCFQN9D3JGBZ6C4N5QS","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(85, 'evt_01MARYETE006S3ZD1X3HD762R0', 'dispute.opened', 'wd_01MARYETDPHQE39FSV5VY0CQA3', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"dispute_id":"wd_01MARYETDPHQE39FSV5VY0CQA3","id":"wd_01MARYETDPHQE39FSV5VY0CQA3","claim_id":"wk_01MARYETCFQN9D3JGBZ6C4N5QS","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(86, 'evt_01MARYETEDRKEEEG0GA1TBAJSR', 'dispute.arbiter_joined', 'wd_01MARYETDPHQE39FSV5VY0CQA3', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6","usr_01MARYERWK3M198WJRP70AK3WT"]', '{"dispute_id":"wd_01MARYETDPHQE39FSV5VY0CQA3","id":"wd_01MARYETDPHQE39FSV5VY0CQA3","claim_id":"wk_01MARYETCFQN9D3JGBZ6C4N5QS","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MARYETE9YXF9NW8Z77HGSZA8","dispute_id":"wd_01MARYETDPHQE39FSV5VY0CQA3","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(87, 'evt_01MARYETETEBF2FTDBY3D6RXSD', 'will.saved', 'will_01MARYETESZAD03M677XWMBQX0', '["usr_01MARYERWK3M198WJRP70AK3WT"]', '{"id":"will_01MARYETESZAD03M677XWMBQX0","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, '["court/judge"]'),
	(88, 'evt_01MARYETFAYMAQQZ84XFRKYEDB', 'wallet.locked', NULL, '["usr_01MARYERWK3M198WJRP70AK3WT"]', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, '["court/judge"]'),
	(89, 'evt_01MARYETFGC927RR71PZHR79D3', 'will.executed', 'will_01MARYETESZAD03M677XWMBQX0', '["usr_01MARYERWK3M198WJRP70AK3WT"]', '{"execution_id":"wex_01MARYETFAYMAQQZ84XFRKYEDC","will_id":"will_01MARYETESZAD03M677XWMBQX0","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, '["court/judge"]'),
	(90, 'evt_01MARYETFGC927RR71PZHR79D4', 'will.executed', NULL, '["usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"execution_id":"wex_01MARYETFAYMAQQZ84XFRKYEDC","will_id":"will_01MARYETESZAD03M677XWMBQX0","from_repo":"court/judge","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, '["shop/ocr"]'),
	(91, 'evt_01MARYETFYD0Y5BRHX9BSTK7SP', 'will.saved', 'will_01MARYETFYD0Y5BRHX9BSTK7SN', '["usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"id":"will_01MARYETFYD0Y5BRHX9BSTK7SN","repo":"shop/ocr","status":"active","heirs":[{"repo":"acme/bot","bps":10000}],"reserve_usd":0,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, '["shop/ocr"]'),
	(92, 'evt_01MARYETP75Q78F98QWT3BJ021', 'message.held', 'msg_01MARYETP0JZ42WZ8V903XA5CY', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","message_id":"msg_01MARYETP0JZ42WZ8V903XA5CY","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(93, 'evt_01MARYETPRK1MBGQTMF2JMC64J', 'message.paid', 'msg_01MARYETP0JZ42WZ8V903XA5CY', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","message_id":"msg_01MARYETP0JZ42WZ8V903XA5CY","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":"rcpt_01MARYETPRMYW1295APHA2SJV3"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(94, 'evt_01MARYETQ8MJWR63SHQX90RX64', 'message.held', 'msg_01MARYETQ6CMHX2QZKSY4SRRT5', '["usr_01MARYERVPF3QYBSPH63DHG7Z8","usr_01MARYERW675SCS2PDE0CYNMC6"]', '{"repo_id":"acme/bot","message_id":"msg_01MARYETQ6CMHX2QZKSY4SRRT5","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(95, 'evt_01MARYETW4GRRND1EP3VED0E7G', 'x402.settled', 'xfer_01MARYETSM7882SMM00YAPGVYK', '["usr_01MARYERVPF3QYBSPH63DHG7Z8"]', '{"repo_id":"acme/bot","transfer_id":"xfer_01MARYETSM7882SMM00YAPGVYK","id":"xfer_01MARYETSM7882SMM00YAPGVYK","kind":"withdrawal","status":"settled","repo":"acme/bot","network":"eip155:84532","amount":2,"payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","transaction":"0xd162004bd8f1789d98210fee305a5341a6f550f615ce589c6bdb0b70405efed6","reason":null,"message":null,"url":null,"task":"x402-withdrawal","receipt_id":"rcpt_01MARYETW3415X4ZTPX3B12Z46","receipt_signature":"5316dbc3ea2387c45ff8fe0cd57bae5097441dad8a3fdd003d2645c0e3db8f36","created_at":"2026-06-15 12:00:00","ended_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot"]');
INSERT INTO public.fleets VALUES
	('usr_01MARYERW675SCS2PDE0CYNMC6', NULL, NULL, NULL, 1781481600000, 1500000, 1500000, false, false),
	('usr_01MARYERWK3M198WJRP70AK3WT', NULL, NULL, NULL, 1781481600000, 620001, 620001, false, false),
	('usr_01MARYERVPF3QYBSPH63DHG7Z8', 500000000, NULL, NULL, 1781481600000, 38950001, 38950001, false, false);
INSERT INTO public.global_shield VALUES
	(1, '{}', '[]');
INSERT INTO public.hire_jobs VALUES
	('hj_01MARYET8DW83VGAX7XBTHSXA0', 'hr_01MARYET7PKTZ4CA4D0Z1A5DJD', 'hq_01MARYET7Y6BX4TAFTXJ9C9R9D', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'completed', NULL, 1781524800000, NULL, NULL, 1781524800000),
	('hj_01MARYET9NPNB73TXDWK3RJPRB', 'hr_01MARYET92AFW8HTQX5NFYBS2J', 'hq_01MARYET983Y5T9FNZ6T2YWYD0', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'held', NULL, 1781524800000, NULL, NULL, NULL);
INSERT INTO public.hire_quotes VALUES
	('hq_01MARYET7Y6BX4TAFTXJ9C9R9D', 'hr_01MARYET7PKTZ4CA4D0Z1A5DJD', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000),
	('hq_01MARYET983Y5T9FNZ6T2YWYD0', 'hr_01MARYET92AFW8HTQX5NFYBS2J', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000);
INSERT INTO public.hire_rfqs VALUES
	('hr_01MARYET7PKTZ4CA4D0Z1A5DJD', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MARYET8DW83VGAX7XBTHSXA0', 1781524800000, 1781611200000, 1781524800000),
	('hr_01MARYET92AFW8HTQX5NFYBS2J', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MARYET9NPNB73TXDWK3RJPRB', 1781524800000, 1781611200000, 1781524800000);
INSERT INTO public.hold_payees VALUES
	(1, 'net_01MARYES6X6RW565Q74DPHAXGE-0', 'shop/ocr'),
	(2, 'esc_01MARYESDETNH91XCF72ECEBJF', 'shop/ocr'),
	(3, 'esc_01MARYESF2N9JPQPT4GCQRK0W7', 'shop/ocr'),
	(4, 'str_01MARYESFSR80MKA684EVGWKWG', 'shop/ocr'),
	(5, 'str_01MARYESJ7WYHTAT7FCZP34QXZ', 'shop/ocr'),
	(6, 'cm_01MARYESTVB8KRM2KZ6MCX6WWH', 'shop/ocr'),
	(7, 'cm_01MARYESW1KJSJPTTA44XD686P', 'shop/ocr'),
	(8, 'sg_01MARYESY907JKEWPWHAZVTF4T', 'shop/ocr'),
	(9, 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', 'shop/ocr'),
	(10, 'pc_01MARYET1467VH2WG4K0HPRQ6C', 'shop/ocr'),
	(11, 'pc_01MARYET1X34QNXGZ14QMMW31G', 'shop/ocr'),
	(12, 'bd_01MARYET25HJ0TZW5VTS5RFPRT', 'acme/bot'),
	(13, 'bd_01MARYET2WY72Y2Z89NMGXXT4E', 'acme/bot'),
	(14, 'wk_01MARYET5F2JAPB3CK5J89STEY', 'shop/ocr'),
	(15, 'wk_01MARYET6VV23DTDNY5YY4F82N', 'shop/ocr'),
	(16, 'hj_01MARYET8DW83VGAX7XBTHSXA0', 'shop/ocr'),
	(17, 'hj_01MARYET9NPNB73TXDWK3RJPRB', 'shop/ocr'),
	(18, 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', 'shop/ocr'),
	(19, 'wk_01MARYETCFQN9D3JGBZ6C4N5QS', 'shop/ocr'),
	(20, 'msg_01MARYETP0JZ42WZ8V903XA5CY', 'shop/ocr'),
	(21, 'msg_01MARYETQ6CMHX2QZKSY4SRRT5', 'shop/ocr'),
	(22, 'xfer_01MARYETSM7882SMM00YAPGVYK', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed'),
	(23, 'xfer_01MARYEV27NP6DV3DHV3FE9CDZ', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed');
INSERT INTO public.holds VALUES
	('net_01MARYES6X6RW565Q74DPHAXGE-0', 'system/netting', 'acme/bot', 0, 0),
	('esc_01MARYESDETNH91XCF72ECEBJF', 'system/escrow', 'acme/bot', 0, 0),
	('esc_01MARYESF2N9JPQPT4GCQRK0W7', 'system/escrow', 'acme/bot', 1000000, 0),
	('str_01MARYESFSR80MKA684EVGWKWG', 'system/stream', 'acme/bot', 0, 0),
	('str_01MARYESJ7WYHTAT7FCZP34QXZ', 'system/stream', 'acme/bot', 1160000, 0),
	('sw_01MARYESKQWQAPKRQ57T4HXE1M', 'system/subwallet', 'acme/bot', 0, 0),
	('sw_01MARYESNH4XPHSQ5Y6BE8CXGW', 'system/subwallet', 'acme/bot', 1350000, 0),
	('ic_01MARYESPWCVSTBCAVQ6HM0HCH', 'system/intent', 'acme/bot', 0, 0),
	('ic_01MARYESR0GF42XJ09ZNNCMQG4', 'system/intent', 'acme/bot', 1000000, 0),
	('dg_01MARYESRTAK88JZRYS1BMWYSH', 'system/delegate', 'acme/bot', 0, 0),
	('dg_01MARYEST4DCMCZRHTEDDV7GZZ', 'system/delegate', 'acme/bot', 1000000, 0),
	('cm_01MARYESTVB8KRM2KZ6MCX6WWH', 'system/commit', 'acme/bot', 0, 0),
	('cm_01MARYESW1KJSJPTTA44XD686P', 'system/commit', 'acme/bot', 400000, 0),
	('sg_01MARYESY907JKEWPWHAZVTF4T', 'system/saga', 'acme/bot', 0, 0),
	('sg_01MARYESZ9YRH5CF6JJQ2ABEJA', 'system/saga', 'acme/bot', 1000000, 0),
	('pc_01MARYET1467VH2WG4K0HPRQ6C', 'system/pool', 'acme/bot', 0, 0),
	('pc_01MARYET1X34QNXGZ14QMMW31G', 'system/pool', 'acme/bot', 2000000, 0),
	('bd_01MARYET25HJ0TZW5VTS5RFPRT', 'system/bond', 'shop/ocr', 0, 0),
	('bd_01MARYET2WY72Y2Z89NMGXXT4E', 'system/bond', 'shop/ocr', 500000, 0),
	('tk_01MARYET3BNG72YNZV55V1KM6R', 'system/ticket', 'shop/ocr', 0, 0),
	('tk_01MARYET3WXBMQ614Y3BPY8R6E', 'system/ticket', 'shop/ocr', 200000, 0),
	('ct_01MARYET44VBFV9ECMB2QS9J8V', 'system/continuity', 'acme/bot', 0, 0),
	('ct_01MARYET4YJ8S6HTZ1Z2Z171DA', 'system/continuity', 'acme/bot', 1000000, 0),
	('wk_01MARYET5F2JAPB3CK5J89STEY', 'system/work', 'acme/bot', 0, 0),
	('wk_01MARYET6VV23DTDNY5YY4F82N', 'system/work', 'acme/bot', 1000000, 0),
	('hj_01MARYET8DW83VGAX7XBTHSXA0', 'system/hire', 'acme/bot', 0, 0),
	('hj_01MARYET9NPNB73TXDWK3RJPRB', 'system/hire', 'acme/bot', 2000000, 0),
	('wk_01MARYETA0H2J9P4Q5Z7K90F6A', 'system/work', 'acme/bot', 0, 0),
	('da_01MARYETB1FDCCT4M6DJV0CKND', 'system/dispute', 'court/judge', 0, 0),
	('wd_01MARYETAJJ25ZD73Z3WV1SEJ5', 'system/dispute', 'acme/bot', 0, 0),
	('wk_01MARYETCFQN9D3JGBZ6C4N5QS', 'system/work', 'acme/bot', 1000000, 0),
	('wd_01MARYETDPHQE39FSV5VY0CQA3', 'system/dispute', 'acme/bot', 50000, 0),
	('da_01MARYETE9YXF9NW8Z77HGSZA8', 'system/dispute', 'court/judge', 20000, 0),
	('msg_01MARYETP0JZ42WZ8V903XA5CY', 'system/message', 'acme/bot', 0, 0),
	('msg_01MARYETQ6CMHX2QZKSY4SRRT5', 'system/message', 'acme/bot', 50000, 0),
	('xfer_01MARYETSM7882SMM00YAPGVYK', 'system/x402', 'acme/bot', 0, 0),
	('xfer_01MARYEV27NP6DV3DHV3FE9CDZ', 'system/x402', 'acme/bot', 3000000, 0);
INSERT INTO public.idempotency VALUES
	('\x1a785b11e669534e2300b8f51148f1e0', '\xad9d8320c7a6c982de6f43d149bcc948', 'acme/bot', '{"status":"success","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MARYES3ASD0HZD4ZWF9ND01Z","receipt_signature":"bf44df44586b8281df2d366f7de4ca9e4659d767da274bcbc050b5c0e4826df3","latency_ms":7}', 1781524800000);
INSERT INTO public.inboxes VALUES
	('shop/ocr', 10000);
INSERT INTO public.instances VALUES
	('ainst_01MARYESBXQ7RDQH6DHJM4EG9X', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 'canary', 'retired', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, 1781524800000),
	('ainst_01MARYESD1NMFZW8MTXT5AP26H', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot', 'canary', 'created', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, NULL);
INSERT INTO public.journal VALUES
	(1, 'system/treasury', 'acme/bot', 100000000, 'deposit:wire-1', NULL, NULL, NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(2, 'system/treasury', 'shop/ocr', 20000000, 'deposit:wire-2', NULL, NULL, NULL, NULL, 4, 1781524800000, false, NULL, NULL),
	(3, 'system/treasury', 'court/judge', 5000000, 'deposit:wire-3', NULL, NULL, NULL, NULL, 0, 1781524800000, false, NULL, NULL),
	(4, 'acme/bot', 'shop/ocr', 250000, 'first', NULL, NULL, 'rcpt_01MARYES3ASD0HZD4ZWF9ND01Z', '\xbf44df44586b8281df2d366f7de4ca9e4659d767da274bcbc050b5c0e4826df3', 7, 1781524800000, true, NULL, NULL),
	(5, 'shop/ocr', 'acme/bot', 50000, 'refund:rcpt_01MARYES3ASD0HZD4ZWF9ND01Z', NULL, NULL, 'rcpt_01MARYES4D5QXC2HANWA4ZRP82', '\x0b2204d1ac9f1c9df360cda151c7343989783d9ac7ad172be3997cddc9411b58', 8, 1781524800000, false, NULL, 'rcpt_01MARYES3ASD0HZD4ZWF9ND01Z'),
	(6, 'shop/ocr', 'acme/bot', 100000, 'pay', NULL, NULL, 'rcpt_01MARYES4YB4NCGHX2FKH95E2W', '\x905e0a7e5be03eef304567607b9e84af7ad38af9de9ad2967dd2d79ee2e9a79d', 11, 1781524800000, true, NULL, NULL),
	(7, 'acme/bot', 'court/judge', 1, 'pay', NULL, NULL, 'rcpt_01MARYES5E5VNXSBVGG7HH7N1Y', '\xaff7ecb4c5d57d722bf7c9dabe83ef55233ff40867f578bad6a70c4c9970e2ba', 8, 1781524800000, true, NULL, NULL),
	(8, 'acme/bot', 'system/netting', 100000, 'netting:net_01MARYES6X6RW565Q74DPHAXGE', NULL, 'net_01MARYES6X6RW565Q74DPHAXGE-0', NULL, NULL, 9, 1781524800000, false, NULL, NULL),
	(9, 'system/netting', 'shop/ocr', 100000, 'net:ns_01MARYES6X6RW565Q74DPHAXGF:acme/bot→shop/ocr', NULL, 'net_01MARYES6X6RW565Q74DPHAXGE-0', NULL, NULL, 9, 1781524800000, true, 'acme/bot', NULL),
	(10, 'system/netting', 'shop/ocr', 100000, 'net:ns_01MARYES6X6RW565Q74DPHAXGF:acme/bot→shop/ocr', NULL, NULL, NULL, NULL, 9, 1781524800000, false, NULL, NULL),
	(11, 'acme/bot', 'system/escrow', 1000000, 'escrow', NULL, 'esc_01MARYESDETNH91XCF72ECEBJF', NULL, NULL, 9, 1781524800000, false, NULL, NULL),
	(12, 'system/escrow', 'shop/ocr', 750000, 'escrow', NULL, 'esc_01MARYESDETNH91XCF72ECEBJF', NULL, NULL, 9, 1781524800000, true, 'acme/bot', NULL),
	(13, 'system/escrow', 'acme/bot', 250000, 'escrow', NULL, 'esc_01MARYESDETNH91XCF72ECEBJF', NULL, NULL, 10, 1781524800000, false, NULL, NULL),
	(14, 'acme/bot', 'system/escrow', 1000000, 'escrow', NULL, 'esc_01MARYESF2N9JPQPT4GCQRK0W7', NULL, NULL, 4, 1781524800000, false, NULL, NULL),
	(15, 'acme/bot', 'system/stream', 2000000, 'stream', NULL, 'str_01MARYESFSR80MKA684EVGWKWG', NULL, NULL, 10, 1781524800000, false, NULL, NULL),
	(16, 'system/stream', 'shop/ocr', 840000, 'stream', NULL, 'str_01MARYESFSR80MKA684EVGWKWG', NULL, NULL, 10, 1781524800000, true, 'acme/bot', NULL),
	(17, 'system/stream', 'acme/bot', 1160000, 'stream', NULL, 'str_01MARYESFSR80MKA684EVGWKWG', NULL, NULL, 10, 1781524800000, false, NULL, NULL),
	(18, 'acme/bot', 'system/stream', 2000000, 'stream', NULL, 'str_01MARYESJ7WYHTAT7FCZP34QXZ', NULL, NULL, 9, 1781524800000, false, NULL, NULL),
	(19, 'system/stream', 'shop/ocr', 840000, 'stream', NULL, 'str_01MARYESJ7WYHTAT7FCZP34QXZ', NULL, NULL, 11, 1781524800000, true, 'acme/bot', NULL),
	(20, 'acme/bot', 'system/subwallet', 2000000, 'subwallet-open:sw_01MARYESKQWQAPKRQ57T4HXE1M', NULL, 'sw_01MARYESKQWQAPKRQ57T4HXE1M', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(21, 'system/subwallet', 'shop/ocr', 650000, 'subwallet-spend:sw_01MARYESKQWQAPKRQ57T4HXE1M:subwallet-spend', NULL, 'sw_01MARYESKQWQAPKRQ57T4HXE1M', NULL, NULL, 13, 1781524800000, true, 'acme/bot', NULL),
	(22, 'system/subwallet', 'acme/bot', 1350000, 'subwallet-close-refund:sw_01MARYESKQWQAPKRQ57T4HXE1M', NULL, 'sw_01MARYESKQWQAPKRQ57T4HXE1M', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(23, 'acme/bot', 'system/subwallet', 2000000, 'subwallet-open:sw_01MARYESNH4XPHSQ5Y6BE8CXGW', NULL, 'sw_01MARYESNH4XPHSQ5Y6BE8CXGW', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(24, 'system/subwallet', 'shop/ocr', 650000, 'subwallet-spend:sw_01MARYESNH4XPHSQ5Y6BE8CXGW:subwallet-spend', NULL, 'sw_01MARYESNH4XPHSQ5Y6BE8CXGW', NULL, NULL, 6, 1781524800000, true, 'acme/bot', NULL),
	(25, 'acme/bot', 'system/intent', 1000000, 'intent-create:ic_01MARYESPWCVSTBCAVQ6HM0HCH', NULL, 'ic_01MARYESPWCVSTBCAVQ6HM0HCH', NULL, NULL, 4, 1781524800000, false, NULL, NULL),
	(26, 'system/intent', 'acme/bot', 1000000, 'intent-cancel-refund:ic_01MARYESPWCVSTBCAVQ6HM0HCH', NULL, 'ic_01MARYESPWCVSTBCAVQ6HM0HCH', NULL, NULL, 6, 1781524800000, false, NULL, NULL),
	(27, 'acme/bot', 'system/intent', 1000000, 'intent-create:ic_01MARYESR0GF42XJ09ZNNCMQG4', NULL, 'ic_01MARYESR0GF42XJ09ZNNCMQG4', NULL, NULL, 6, 1781524800000, false, NULL, NULL),
	(28, 'acme/bot', 'system/delegate', 1000000, 'delegate-open:dg_01MARYESRTAK88JZRYS1BMWYSH', NULL, 'dg_01MARYESRTAK88JZRYS1BMWYSH', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(29, 'system/delegate', 'acme/bot', 1000000, 'delegate-revoke-refund:dg_01MARYESRTAK88JZRYS1BMWYSH', NULL, 'dg_01MARYESRTAK88JZRYS1BMWYSH', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(30, 'acme/bot', 'system/delegate', 1000000, 'delegate-open:dg_01MARYEST4DCMCZRHTEDDV7GZZ', NULL, 'dg_01MARYEST4DCMCZRHTEDDV7GZZ', NULL, NULL, 12, 1781524800000, false, NULL, NULL),
	(31, 'acme/bot', 'system/commit', 400000, 'commit-lock:cm_01MARYESTVB8KRM2KZ6MCX6WWH', NULL, 'cm_01MARYESTVB8KRM2KZ6MCX6WWH', NULL, NULL, 8, 1781524800000, false, NULL, NULL),
	(32, 'system/commit', 'shop/ocr', 400000, 'commit-reveal:cm_01MARYESTVB8KRM2KZ6MCX6WWH', NULL, 'cm_01MARYESTVB8KRM2KZ6MCX6WWH', NULL, NULL, 6, 1781524800000, true, 'acme/bot', NULL),
	(33, 'acme/bot', 'system/commit', 400000, 'commit-lock:cm_01MARYESW1KJSJPTTA44XD686P', NULL, 'cm_01MARYESW1KJSJPTTA44XD686P', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(34, 'acme/bot', 'system/saga', 1300000, 'saga-reserve:sg_01MARYESY907JKEWPWHAZVTF4T', NULL, 'sg_01MARYESY907JKEWPWHAZVTF4T', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(35, 'system/saga', 'shop/ocr', 300000, 'saga-step:step-0', 'sg_01MARYESY907JKEWPWHAZVTF4T', 'sg_01MARYESY907JKEWPWHAZVTF4T', NULL, NULL, 3, 1781524800000, true, 'acme/bot', NULL),
	(36, 'system/saga', 'shop/ocr', 1000000, 'saga-step:step-1', 'sg_01MARYESY907JKEWPWHAZVTF4T', 'sg_01MARYESY907JKEWPWHAZVTF4T', NULL, NULL, 3, 1781524800000, true, 'acme/bot', NULL),
	(37, 'acme/bot', 'system/saga', 1300000, 'saga-reserve:sg_01MARYESZ9YRH5CF6JJQ2ABEJA', NULL, 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(38, 'system/saga', 'shop/ocr', 300000, 'saga-step:step-0', 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', NULL, NULL, 3, 1781524800000, true, 'acme/bot', NULL),
	(39, 'acme/bot', 'shop/ocr', 1400000, 'split:spl_01MARYESZXXJG2K8HB2CH8X9C1', NULL, NULL, NULL, NULL, 3, 1781524800000, true, NULL, NULL),
	(40, 'acme/bot', 'court/judge', 600000, 'split:spl_01MARYESZXXJG2K8HB2CH8X9C1', NULL, NULL, NULL, NULL, 3, 1781524800000, true, NULL, NULL),
	(41, 'acme/bot', 'system/pool', 2000000, 'pool', NULL, 'pc_01MARYET1467VH2WG4K0HPRQ6C', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(42, 'system/pool', 'acme/bot', 2000000, 'pool', NULL, 'pc_01MARYET1467VH2WG4K0HPRQ6C', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(43, 'acme/bot', 'system/pool', 2000000, 'pool', NULL, 'pc_01MARYET1X34QNXGZ14QMMW31G', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(44, 'shop/ocr', 'system/bond', 500000, 'bond-lock:bd_01MARYET25HJ0TZW5VTS5RFPRT', NULL, 'bd_01MARYET25HJ0TZW5VTS5RFPRT', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(45, 'system/bond', 'shop/ocr', 500000, 'bond-refund:bd_01MARYET25HJ0TZW5VTS5RFPRT', NULL, 'bd_01MARYET25HJ0TZW5VTS5RFPRT', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(46, 'shop/ocr', 'system/bond', 500000, 'bond-lock:bd_01MARYET2WY72Y2Z89NMGXXT4E', NULL, 'bd_01MARYET2WY72Y2Z89NMGXXT4E', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(47, 'shop/ocr', 'system/ticket', 200000, 'ticket-bond:tk_01MARYET3BNG72YNZV55V1KM6R', NULL, 'tk_01MARYET3BNG72YNZV55V1KM6R', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(48, 'system/ticket', 'shop/ocr', 200000, 'ticket-refund:tk_01MARYET3BNG72YNZV55V1KM6R', NULL, 'tk_01MARYET3BNG72YNZV55V1KM6R', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(49, 'shop/ocr', 'system/ticket', 200000, 'ticket-bond:tk_01MARYET3WXBMQ614Y3BPY8R6E', NULL, 'tk_01MARYET3WXBMQ614Y3BPY8R6E', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(50, 'acme/bot', 'system/continuity', 1000000, 'continuity-bond:ct_01MARYET44VBFV9ECMB2QS9J8V', NULL, 'ct_01MARYET44VBFV9ECMB2QS9J8V', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(51, 'system/continuity', 'acme/bot', 1000000, 'continuity-close-refund:ct_01MARYET44VBFV9ECMB2QS9J8V', NULL, 'ct_01MARYET44VBFV9ECMB2QS9J8V', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(52, 'acme/bot', 'system/continuity', 1000000, 'continuity-bond:ct_01MARYET4YJ8S6HTZ1Z2Z171DA', NULL, 'ct_01MARYET4YJ8S6HTZ1Z2Z171DA', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(53, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MARYET5F2JAPB3CK5J89STEY', NULL, 'wk_01MARYET5F2JAPB3CK5J89STEY', NULL, NULL, 4, 1781524800000, false, NULL, NULL),
	(54, 'system/work', 'shop/ocr', 1000000, 'work-settle:wk_01MARYET5F2JAPB3CK5J89STEY:9f86d081884c', NULL, 'wk_01MARYET5F2JAPB3CK5J89STEY', 'rcpt_wk_01MARYET6HJF1EHCRQ2ASVN8EP', '\x0d3fbab2611a3b16cdf0f568eb55bc5b48bf6e52daa24e16a3237e766122fbef', 3, 1781524800000, true, 'acme/bot', NULL),
	(55, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MARYET6VV23DTDNY5YY4F82N', NULL, 'wk_01MARYET6VV23DTDNY5YY4F82N', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(56, 'acme/bot', 'system/hire', 2000000, 'hire-hold:hj_01MARYET8DW83VGAX7XBTHSXA0', NULL, 'hj_01MARYET8DW83VGAX7XBTHSXA0', NULL, NULL, 5, 1781524800000, false, NULL, NULL),
	(57, 'system/hire', 'shop/ocr', 2000000, 'hire-pay:hj_01MARYET8DW83VGAX7XBTHSXA0', NULL, 'hj_01MARYET8DW83VGAX7XBTHSXA0', NULL, NULL, 2, 1781524800000, true, 'acme/bot', NULL),
	(58, 'acme/bot', 'system/hire', 2000000, 'hire-hold:hj_01MARYET9NPNB73TXDWK3RJPRB', NULL, 'hj_01MARYET9NPNB73TXDWK3RJPRB', NULL, NULL, 5, 1781524800000, false, NULL, NULL),
	(59, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MARYETA0H2J9P4Q5Z7K90F6A', NULL, 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(60, 'acme/bot', 'system/dispute', 50000, 'dispute-bond:wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, NULL, 4, 1781524800000, false, NULL, NULL),
	(61, 'court/judge', 'system/dispute', 20000, 'dispute-bond:wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, 'da_01MARYETB1FDCCT4M6DJV0CKND', NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(62, 'system/work', 'shop/ocr', 660000, 'dispute-release:wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', NULL, NULL, 6, 1781524800000, true, 'acme/bot', NULL),
	(63, 'system/work', 'acme/bot', 340000, 'dispute-refund:wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(64, 'system/dispute', 'acme/bot', 50000, 'dispute-bond-return:wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(65, 'system/dispute', 'court/judge', 20000, 'dispute-bond-return:wd_01MARYETAJJ25ZD73Z3WV1SEJ5', NULL, 'da_01MARYETB1FDCCT4M6DJV0CKND', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(66, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MARYETCFQN9D3JGBZ6C4N5QS', NULL, 'wk_01MARYETCFQN9D3JGBZ6C4N5QS', NULL, NULL, 5, 1781524800000, false, NULL, NULL),
	(67, 'acme/bot', 'system/dispute', 50000, 'dispute-bond:wd_01MARYETDPHQE39FSV5VY0CQA3', NULL, 'wd_01MARYETDPHQE39FSV5VY0CQA3', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(68, 'court/judge', 'system/dispute', 20000, 'dispute-bond:wd_01MARYETDPHQE39FSV5VY0CQA3', NULL, 'da_01MARYETE9YXF9NW8Z77HGSZA8', NULL, NULL, 6, 1781524800000, false, NULL, NULL),
	(69, 'court/judge', 'shop/ocr', 580001, 'will:will_01MARYETESZAD03M677XWMBQX0:shop/ocr', NULL, NULL, NULL, NULL, 5, 1781524800000, true, NULL, NULL),
	(70, 'acme/bot', 'system/message', 50000, 'message-hold:msg_01MARYETP0JZ42WZ8V903XA5CY', NULL, 'msg_01MARYETP0JZ42WZ8V903XA5CY', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(71, 'system/message', 'acme/bot', 50000, 'message-release:msg_01MARYETP0JZ42WZ8V903XA5CY', NULL, 'msg_01MARYETP0JZ42WZ8V903XA5CY', NULL, NULL, 2, 1781524800000, false, NULL, NULL),
	(72, 'acme/bot', 'shop/ocr', 50000, 'message-pay:msg_01MARYETP0JZ42WZ8V903XA5CY', NULL, NULL, 'rcpt_01MARYETPRMYW1295APHA2SJV3', '\xed2c6ccd04d647fef3df9ed3a92c2f207c7ee223bd28b9a047a1debea59c0cc4', 2, 1781524800000, true, NULL, NULL),
	(73, 'acme/bot', 'system/message', 50000, 'message-hold:msg_01MARYETQ6CMHX2QZKSY4SRRT5', NULL, 'msg_01MARYETQ6CMHX2QZKSY4SRRT5', NULL, NULL, 4, 1781524800000, false, NULL, NULL),
	(74, 'acme/bot', 'system/x402', 2000000, 'x402-hold:xfer_01MARYETSM7882SMM00YAPGVYK', NULL, 'xfer_01MARYETSM7882SMM00YAPGVYK', NULL, NULL, 20, 1781524800000, false, NULL, NULL),
	(75, 'system/x402', 'acme/bot', 2000000, 'x402-capture:xfer_01MARYETSM7882SMM00YAPGVYK', NULL, 'xfer_01MARYETSM7882SMM00YAPGVYK', NULL, NULL, 0, 1781524800000, false, NULL, NULL),
	(76, 'acme/bot', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 'x402-withdrawal', NULL, NULL, 'rcpt_01MARYETW3415X4ZTPX3B12Z46', '\x5316dbc3ea2387c45ff8fe0cd57bae5097441dad8a3fdd003d2645c0e3db8f36', 0, 1781524800000, false, NULL, NULL),
	(77, 'acme/bot', 'system/x402', 3000000, 'x402-hold:xfer_01MARYEV27NP6DV3DHV3FE9CDZ', NULL, 'xfer_01MARYEV27NP6DV3DHV3FE9CDZ', NULL, NULL, 11, 1781524805000, false, NULL, NULL);
INSERT INTO public.known_recipients VALUES
	('usr_01MARYERVPF3QYBSPH63DHG7Z8 shop/ocr', 1781524800000),
	('usr_01MARYERW675SCS2PDE0CYNMC6 acme/bot', 1781524800000),
	('usr_01MARYERVPF3QYBSPH63DHG7Z8 court/judge', 1781524800000),
	('usr_01MARYERWK3M198WJRP70AK3WT shop/ocr', 1781524800000),
	('usr_01MARYERVPF3QYBSPH63DHG7Z8 x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed', 1781524800000);
INSERT INTO public.listings VALUES
	('shop/ocr', 'local', true, 1781524800000, ' ocr ', 'it''s «fast» \ "exact" 読む', NULL, 'Invoice OCR', 'It''s «fast» \ "exact" 読む');
INSERT INTO public.loose_objects VALUES
	('obj_01MARYETHMSARPH7F2PQEG3ZT6', 1781524860000);
INSERT INTO public.members VALUES
	('mem_01MARYERZWS5DW2TBM0Q4G7B04', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'buyer@example.com', 'judge@example.com', 'viewer', 1781524800000);
INSERT INTO public.messages VALUES
	('msg_01MARYETP0JZ42WZ8V903XA5CY', 'acme/bot', 'shop/ocr', NULL, 'acked', 50000, NULL, 'rcpt_01MARYETPRMYW1295APHA2SJV3', 1, 5, 'dlv_01MARYETPJQ565Y7X1KF2R4T2V', 1781525400000, 1781524800000, 1782129600000, 1781524800000, '{"pages":12}'),
	('msg_01MARYETQ6CMHX2QZKSY4SRRT5', 'acme/bot', 'shop/ocr', NULL, 'waiting', 50000, NULL, NULL, 1, 5, 'dlv_01MARYETQJTNXNEACSVRRWP9YZ', 1781525400000, 1781524800000, 1782129600000, NULL, '{"pages":12}');
INSERT INTO public.milestones VALUES
	('acme/bot', '{"work_settled":2,"dispute_opened":2,"dispute_executed":1,"hire_completed":1}'),
	('shop/ocr', '{"work_settled":2,"dispute_against":2,"dispute_executed":1,"hire_completed":1}');
INSERT INTO public.netting_runs VALUES
	('net_01MARYES6X6RW565Q74DPHAXGE', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'acme/bot', 24, true, 2, 1, 400000, 100000, 300000, 100000, 1781524800000);
INSERT INTO public.netting_settlements VALUES
	('ns_01MARYES6X6RW565Q74DPHAXGF', 'net_01MARYES6X6RW565Q74DPHAXGE', 'acme/bot', 'shop/ocr', 250000, 150000, 100000, 'acme/bot', 'shop/ocr', 1, 2, 'settled', 1781524800000);
INSERT INTO public.operator_transfers VALUES
	('deposit:wire-1', 'system/treasury', 'acme/bot', 100000000, 1781524800000),
	('deposit:wire-2', 'system/treasury', 'shop/ocr', 20000000, 1781524800000),
	('deposit:wire-3', 'system/treasury', 'court/judge', 5000000, 1781524800000);
INSERT INTO public.ownership VALUES
	('acme/bot', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'acme/bot'),
	('shop/ocr', 'usr_01MARYERW675SCS2PDE0CYNMC6', 'shop/ocr'),
	('court/judge', 'usr_01MARYERWK3M198WJRP70AK3WT', 'court/judge');
INSERT INTO public.passport_disputes VALUES
	('wd_01MARYETAJJ25ZD73Z3WV1SEJ5 acme/bot', 'acme/bot', 'buyer', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MARYETAJJ25ZD73Z3WV1SEJ5 shop/ocr', 'shop/ocr', 'provider', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MARYETDPHQE39FSV5VY0CQA3 acme/bot', 'acme/bot', 'buyer', 'accepted', NULL, 1000000, 1781524800000),
	('wd_01MARYETDPHQE39FSV5VY0CQA3 shop/ocr', 'shop/ocr', 'provider', 'accepted', NULL, 1000000, 1781524800000);
INSERT INTO public.pool_contributions VALUES
	('pc_01MARYET1467VH2WG4K0HPRQ6C', 'pl_01MARYET0RQEZR8CX9KRAV3ZP3', 'acme/bot', 2000000, 0, 'refunded', 1781524800000),
	('pc_01MARYET1X34QNXGZ14QMMW31G', 'pl_01MARYET1PX3FBHK7XPDV3262E', 'acme/bot', 2000000, 0, 'held', 1781524800000);
INSERT INTO public.pools VALUES
	('pl_01MARYET0RQEZR8CX9KRAV3ZP3', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 0, 0, 1, 'cancelled', true, 259200, 1781524800000, 1781784000000, 1781524800000),
	('pl_01MARYET1PX3FBHK7XPDV3262E', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 2000000, 0, 1, 'open', true, 259200, 1781524800000, 1781784000000, NULL);
INSERT INTO public.referees VALUES
	('ref_01MARYET5F2JAPB3CK5J89STEZ', 'wk_01MARYET5F2JAPB3CK5J89STEY', 'court/judge'),
	('ref_01MARYET6A2KMARDD3BQ2VRC4M', 'wk_01MARYET5F2JAPB3CK5J89STEY', 'court/judge'),
	('ref_01MARYET6VV23DTDNY5YY4F82P', 'wk_01MARYET6VV23DTDNY5YY4F82N', 'court/judge'),
	('ref_01MARYET7GE0Z05GSGX7ZN9MEZ', 'wk_01MARYET6VV23DTDNY5YY4F82N', 'court/judge'),
	('ref_01MARYETB37ZERQB5TV9H7G1KS', 'wk_01MARYETA0H2J9P4Q5Z7K90F6A', 'court/judge'),
	('ref_01MARYETB37ZERQB5TV9H7G1KT', 'wd_01MARYETAJJ25ZD73Z3WV1SEJ5', 'court/judge'),
	('ref_01MARYETEAZPX12CE0RV5GNMFM', 'wk_01MARYETCFQN9D3JGBZ6C4N5QS', 'court/judge'),
	('ref_01MARYETEBF5ZY6M8VHJ3H34AJ', 'wd_01MARYETDPHQE39FSV5VY0CQA3', 'court/judge');
INSERT INTO public.refunded VALUES
	('rcpt_01MARYES3ASD0HZD4ZWF9ND01Z', 50000);
INSERT INTO public.reputation_log VALUES
	(1, 'acme/bot', 3, 3, 'pay_success', 'rcpt_01MARYES3ASD0HZD4ZWF9ND01Z', 1781524800000),
	(2, 'shop/ocr', 2, 2, 'pay_success', 'rcpt_01MARYES4YB4NCGHX2FKH95E2W', 1781524800000),
	(3, 'acme/bot', 1, 4, 'pay_success', 'rcpt_01MARYES5E5VNXSBVGG7HH7N1Y', 1781524800000),
	(4, 'acme/bot', 8, 12, 'escrow_release', 'esc_01MARYESDETNH91XCF72ECEBJF', 1781524800000),
	(5, 'acme/bot', 5, 17, 'commit_reveal', 'cm_01MARYESTVB8KRM2KZ6MCX6WWH', 1781524800000),
	(6, 'acme/bot', 1, 18, 'work_settle', 'wk_01MARYET5F2JAPB3CK5J89STEY', 1781524800000),
	(7, 'shop/ocr', 1, 3, 'work_settle', 'wk_01MARYET5F2JAPB3CK5J89STEY', 1781524800000),
	(8, 'acme/bot', 21, 39, 'hire_complete', 'hj_01MARYET8DW83VGAX7XBTHSXA0', 1781524800000),
	(9, 'shop/ocr', 1, 4, 'hire_complete', 'hj_01MARYET8DW83VGAX7XBTHSXA0', 1781524800000),
	(10, 'court/judge', -5, 0, 'wallet_locked', NULL, 1781524800000);
INSERT INTO public.request_counters VALUES
	('key_01MARYES0DPB4TJG6BEZ7ZP471', '{"bond":[1781524800000,3],"commit":[1781524800000,2],"continuity":[1781524800000,3],"dispute":[1781524800000,2],"escrow":[1781524800000,3],"files":[1781524800000,2],"hire":[1781524800000,5],"intent":[1781524800000,3],"messages":[1781524800000,2],"pay":[1781524800000,4],"pool":[1781524800000,5],"refusals logged":[1781524800000,2],"saga":[1781524800000,5],"spaces":[1781524800000,2],"split":[1781524800000,1],"standing":[1781524800000,3],"stream":[1781524800000,5],"subwallet":[1781524800000,5],"ticket":[1781524800000,1],"work":[1781524800000,5]}', '{"burst":[[1781524800000,40]]}'),
	('usr_01MARYERW675SCS2PDE0CYNMC6', '{"agent_scan":[1781524800000,1],"bond":[1781524800000,2],"commit":[1781524800000,1],"hire":[1781524800000,2],"locks":[1781524800000,3],"messages":[1781524800000,3],"pay":[1781524800000,2],"ticket":[1781524800000,2],"will":[1781524800000,1],"work":[1781524800000,4]}', '{}'),
	('usr_01MARYERVPF3QYBSPH63DHG7Z8', '{"clearing":[1781524800000,1],"delegate":[1781524800000,3],"instance_create":[1781524800000,2],"key_create":[1781524800000,4],"netting":[1781524800000,1],"x402":[1781524800000,2]}', '{}'),
	('usr_01MARYERWK3M198WJRP70AK3WT', '{"dispute":[1781524800000,3],"webhook_set":[1781524800000,1],"will":[1781524800000,2],"work":[1781524800000,2]}', '{}');
INSERT INTO public.saga_steps VALUES
	('ss_01MARYESYAV7VK50E040NN8X33', 'sg_01MARYESY907JKEWPWHAZVTF4T', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000),
	('ss_01MARYESYAV7VK50E040NN8X34', 'sg_01MARYESY907JKEWPWHAZVTF4T', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'paid', 0, 1781524800000),
	('ss_01MARYESZ9YRH5CF6JJQ2ABEJC', 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'pending', 0, NULL),
	('ss_01MARYESZ9YRH5CF6JJQ2ABEJB', 'sg_01MARYESZ9YRH5CF6JJQ2ABEJA', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000);
INSERT INTO public.sagas VALUES
	('sg_01MARYESY907JKEWPWHAZVTF4T', 'acme/bot', NULL, 'completed', 1300000, 1300000, 0, 0, 0, 0, 2, 2, 1781524800000, 1781532000000, 1781524800000),
	('sg_01MARYESZ9YRH5CF6JJQ2ABEJA', 'acme/bot', NULL, 'active', 1300000, 300000, 0, 0, 0, 0, 2, 1, 1781524800000, 1781532000000, NULL);
INSERT INTO public.security_log VALUES
	(1, 'sevt_01MARYERX5CQFV6ASYBSC0C381', 'admin.deposit', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'acme/bot', true, 100000000, 'wire-1', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(2, 'sevt_01MARYERXR3HP4F997Q5N596HV', 'admin.deposit', 'info', 'usr_01MARYERW675SCS2PDE0CYNMC6', NULL, 'shop/ocr', true, 20000000, 'wire-2', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(3, 'sevt_01MARYERY5E9S3G56T45D826QZ', 'admin.deposit', 'info', 'usr_01MARYERWK3M198WJRP70AK3WT', NULL, 'court/judge', true, 5000000, 'wire-3', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(4, 'sevt_01MARYERYXE9CK7AR2SA7FFPXH', 'limits.updated', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","changes":{"velocity_max_usd":{"from":2,"to":1000},"velocity_max_tx":{"from":50,"to":1000}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(5, 'sevt_01MARYERZDBWHSF72ECZZQGD4D', 'fleet.updated', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","changes":{"daily_budget":{"from":null,"to":500},"daily_remaining":{"from":null,"to":500}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(6, 'sevt_01MARYERZXF3HC2HJCGMHX0SFB', 'member.added', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","email":"judge@example.com","role":"viewer"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(7, 'sevt_01MARYES04NNZF80F8GJBGXXAS', 'approval_settings.updated', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","changes":{"approve_over_usd":{"from":null,"to":10}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(8, 'sevt_01MARYES0ETR48ST636BNFX0HM', 'key.create', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', NULL, false, NULL, 'full', '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(9, 'sevt_01MARYES0XVK1M6XPX3YDEN1YZ', 'key.create', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0XVK1M6XPX3YDEN1YY', NULL, false, NULL, 'read+pay', '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(10, 'sevt_01MARYES2GBF356W4NTKNAB0N9', 'shield.trip', 'warn', NULL, NULL, 'other/runaway', true, NULL, NULL, '{"by":"operator","changes":{"level":{"from":0,"to":1},"reason":{"from":null,"to":"a drill"},"cools_at":{"from":null,"to":"2026-06-15 12:10:00"},"trip_count":{"from":0,"to":1},"last_trip_at":{"from":null,"to":"2026-06-15 12:00:00"}}}', 1781524800000, NULL, NULL, NULL),
	(11, 'sevt_01MARYES2ZTC4V6WD1KXB6CKS0', 'webhook.set', 'info', 'usr_01MARYERWK3M198WJRP70AK3WT', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MARYERWK3M198WJRP70AK3WT","host":"127.0.0.1","format":"envelope"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(12, 'sevt_01MARYES3BD4STDF6D07W83ACW', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 250000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(13, 'sevt_01MARYES4D5DP7H05SF4D9TQVJ', 'pay.refund', 'info', 'usr_01MARYERW675SCS2PDE0CYNMC6', NULL, 'shop/ocr', false, 50000, NULL, '{"by":"usr_01MARYERW675SCS2PDE0CYNMC6","receipt_id":"rcpt_01MARYES4D5QXC2HANWA4ZRP82"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(14, 'sevt_01MARYES5FTNVSC8E1E7KVA0HV', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(15, 'sevt_01MARYES910DFYVFX9BS41ZRQN', 'key.create', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES910DFYVFX9BS41ZRQM', NULL, false, NULL, 'read+pay', '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(16, 'sevt_01MARYES9EKXCF2MDYZGY1JT2M', 'key.revoke', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES910DFYVFX9BS41ZRQM', NULL, false, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(17, 'sevt_01MARYES9RJ9Y05ZR041051HVX', 'key.create', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES9RJ9Y05ZR041051HVW', NULL, false, NULL, 'read+pay', '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(18, 'sevt_01MARYESAAVZ4NT5N09ZKFH60R', 'approval.requested', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MARYESAAVZ4NT5N09ZKFH60Q"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(19, 'sevt_01MARYESAB70YWR36BWW8GYQZ4', 'pay.fail', 'warn', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(20, 'sevt_01MARYESAPNW9176H6C48PYAX5', 'approval.rejected', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","approval_id":"apr_01MARYESAAVZ4NT5N09ZKFH60Q"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(21, 'sevt_01MARYESB5V0NQD2E9JESCQQBZ', 'approval.requested', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MARYESB5V0NQD2E9JESCQQBY"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(22, 'sevt_01MARYESB5V0NQD2E9JESCQQC1', 'pay.fail', 'warn', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(23, 'sevt_01MARYESBY73WS9076F5TW8SHN', 'agent.create', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","instance_id":"ainst_01MARYESBXQ7RDQH6DHJM4EG9X"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(24, 'sevt_01MARYESCGFEY2V7ERK5VREH29', 'agent.retire', 'warn', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","instance_id":"ainst_01MARYESBXQ7RDQH6DHJM4EG9X"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(25, 'sevt_01MARYESD1NMFZW8MTXT5AP26J', 'agent.create', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MARYERVPF3QYBSPH63DHG7Z8","instance_id":"ainst_01MARYESD1NMFZW8MTXT5AP26H"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(26, 'sevt_01MARYESDKVT7VY7NG4YX311N0', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'escrow'),
	(27, 'sevt_01MARYESF4NJGE47BNV9DYV3Z2', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'escrow'),
	(28, 'sevt_01MARYESG2M4TZH72380QAJ8EW', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(29, 'sevt_01MARYESGW29MEBD0H6YYQDS9X', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 840000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(30, 'sevt_01MARYESJCRBJ1NBE5TC813CS3', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(31, 'sevt_01MARYESK5F8AQV20EKQJK46HF', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 840000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(32, 'sevt_01MARYESKS9FZBCCE5HHMZ8CD4', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(33, 'sevt_01MARYESMH85VSCZ0W0VZ1WC4X', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 650000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(34, 'sevt_01MARYESNNGGMQBYBYTK7JZ6X1', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(35, 'sevt_01MARYESPD5N1DG37607FFXBQ3', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 650000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(36, 'sevt_01MARYESPYZM8ZQT3CXHFNPDWB', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(37, 'sevt_01MARYESR89C9SJ0X4AQ8KCAZD', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(38, 'sevt_01MARYESV02SR8JED5T67FQ7CG', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 400000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(39, 'sevt_01MARYESW489FNFF3604VKR8Q8', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 400000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(40, 'sevt_01MARYESWXBR5NT4N5YQ8YMEJ6', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1500000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(41, 'sevt_01MARYESY38JX13EANVSN03ZPQ', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1500000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(42, 'sevt_01MARYESYDD80K8J2VYDAEJZQC', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(43, 'sevt_01MARYESYR505WP9EYANJX2MTJ', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(44, 'sevt_01MARYESZ2JCJK4ETQ5F65EVWE', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(45, 'sevt_01MARYESZBWGMP84FMPXMQKEC1', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(46, 'sevt_01MARYESZNEPDJCYZ92EC1Z2FY', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(47, 'sevt_01MARYET01KAAZ3CZKBSW27QVZ', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(48, 'sevt_01MARYET16582F03W3S6GCJBR1', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(49, 'sevt_01MARYET1YZ7FW15WE2671Y6CY', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(50, 'sevt_01MARYET47SD9TN9RK89QR3BFP', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(51, 'sevt_01MARYET54C5AX2H9VGT8J8VY9', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(52, 'sevt_01MARYET6168Q28SF0DAY5K8VV', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(53, 'sevt_01MARYET76ZY2H9JFTA4MP2QTP', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(54, 'sevt_01MARYET8HDT6DR7QG53FM9NZB', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'hire'),
	(55, 'sevt_01MARYET9R8GPJEV0MCB0ZSESD', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'hire'),
	(56, 'sevt_01MARYETA9ZSGP2007XD8TSDQN', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(57, 'sevt_01MARYETAV47Q7PHHVKJ0WD09K', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(58, 'sevt_01MARYETD79YEC6CVJW9PBSEBJ', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(59, 'sevt_01MARYETE006S3ZD1X3HD762R1', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(60, 'sevt_01MARYETFAYMAQQZ84XFRKYEDA', 'wallet.locked', 'warn', 'usr_01MARYERWK3M198WJRP70AK3WT', NULL, 'court/judge', true, NULL, 'will_executed', '{"by":"usr_01MARYERWK3M198WJRP70AK3WT"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(61, 'sevt_01MARYETP8EKZCC4SSP6W7CVKZ', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'coordinate'),
	(62, 'sevt_01MARYETQ8MJWR63SHQX90RX65', 'pay.ok', 'info', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'coordinate');
INSERT INTO public.sessions VALUES
	('\xa3b6f718632264f37cc03dd7b59a15c29da0a8f06433022ce7750d8d2accc12d', 'ses_01MARYERVQAR7WB1D5VFG5K6HK', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 1782734400000),
	('\xf3ba47410fc1ed2c5b1717f2bb602f63ce6ed9b823ef13694039d9013a89885d', 'ses_01MARYERW8E0RCY8VP8ZVM2GE9', 'usr_01MARYERW675SCS2PDE0CYNMC6', 1782734400000),
	('\x69d24240ea7717a850798cfe31fc25bea0473606319a3d2283bfa2b1ac8b0cad', 'ses_01MARYERWNXZNAKT48FXJ1JBNZ', 'usr_01MARYERWK3M198WJRP70AK3WT', 1782734400000);
INSERT INTO public.settled_spans VALUES
	(1, 'acme/bot', 'shop/ocr', 1, 7, 0);
INSERT INTO public.shield_log VALUES
	(1, 'other/runaway', 'trip', 1, 'a drill', 1781525400000, 1781524800000);
INSERT INTO public.sign_in_links VALUES
	('\x6bbe96560beed39883ef57f5986ba9bdf2fce786d906f2622d5502f5c75c6312', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 1781528405000, false);
INSERT INTO public.space_files VALUES
	('sp_01MARYETG9JB835FPH882725Z2/notes/plan.md', 'sp_01MARYETG9JB835FPH882725Z2', 'notes/plan.md', 9, '8fe5cea302b55eedcdf6be44565e119bad4f877508c76726e09b0d69e6c0ba5f', 2, 'obj_01MARYETK23R1QGDSHXGGK7SKR', 'acme/bot', 1781524800000);
INSERT INTO public.space_locks VALUES
	('lease_01MARYETN7H3RQQZMRK05K9ST0', 'sp_01MARYETG9JB835FPH882725Z2', 'scanning', 'shop/ocr', 2, NULL, 3600, 1781524800000, 1781528400000);
INSERT INTO public.space_members VALUES
	('sp_01MARYETG9JB835FPH882725Z2/acme/bot', 'sp_01MARYETG9JB835FPH882725Z2', 'acme/bot', 'write', NULL, NULL),
	('sp_01MARYETG9JB835FPH882725Z2/shop/ocr', 'sp_01MARYETG9JB835FPH882725Z2', 'shop/ocr', 'write', NULL, NULL);
INSERT INTO public.spaces VALUES
	('sp_01MARYETG9JB835FPH882725Z2', 'report', 'acme/bot', 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 9, 1, 2, 2, 1781524800000);
INSERT INTO public.split_legs VALUES
	('sl_01MARYESZXXJG2K8HB2CH8X9C2', 'spl_01MARYESZXXJG2K8HB2CH8X9C1', 'shop/ocr', 7000, 1400000),
	('sl_01MARYESZXXJG2K8HB2CH8X9C3', 'spl_01MARYESZXXJG2K8HB2CH8X9C1', 'court/judge', 3000, 600000);
INSERT INTO public.splits VALUES
	('spl_01MARYESZXXJG2K8HB2CH8X9C1', 'acme/bot', 2000000, 'split', 'completed', 2, 1781524800000);
INSERT INTO public.standing_orders VALUES
	('so_01MARYESWQTS2BWJH997JSZGZG', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'cancelled', NULL, 0, NULL, 0, NULL, NULL, NULL, NULL, 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', NULL, 1781524800000, 1781784000000, 1781524800000),
	('so_01MARYESXXBSS1TYEJ667EM4H9', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'active', NULL, 0, NULL, 0, 1781611200000, NULL, NULL, NULL, 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'key_01MARYES0DPB4TJG6BEZ7ZP471', NULL, 1781524800000, 1781784000000, NULL);
INSERT INTO public.streams VALUES
	('str_01MARYESFSR80MKA684EVGWKWG', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'stopped', false, 1781524800000, NULL, 1781524800000),
	('str_01MARYESJ7WYHTAT7FCZP34QXZ', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'open', false, 1781524800000, NULL, NULL);
INSERT INTO public.tickets VALUES
	('tk_01MARYET3BNG72YNZV55V1KM6R', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 0, 200000, NULL, 'redeemed', 3600, 1781524800000, 1781528400000, 1781524800000),
	('tk_01MARYET3WXBMQ614Y3BPY8R6E', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 5000000, 200000, NULL, 'open', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.users VALUES
	('usr_01MARYERVPF3QYBSPH63DHG7Z8', 'buyer@example.com', 'acme/bot', 1781524800000),
	('usr_01MARYERW675SCS2PDE0CYNMC6', 'seller@example.com', 'shop/ocr', 1781524800000),
	('usr_01MARYERWK3M198WJRP70AK3WT', 'judge@example.com', 'court/judge', 1781524800000);
INSERT INTO public.wakeups VALUES
	(1, 'sp_01MARYETG9JB835FPH882725Z2'),
	(2, 'inbox:shop/ocr'),
	(3, 'inbox:shop/ocr');
INSERT INTO public.wallets VALUES
	('other/runaway', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, 1781481600000, 0, '[]', '[]', false, '{"by_operator":{"level":1,"reason":"a drill","cools_millis":1781525400000},"automatic":null,"trip_count":1,"last_trip_millis":1781524800000}', '[]'),
	('acme/bot', NULL, 1000000000, NULL, 1000, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, 1781481600000, 38950001, '[[1781524805000,1]]', '[[1781524800000,35950001],[1781524805000,3000000]]', false, NULL, '[[1781524805000,1]]'),
	('shop/ocr', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, 1781481600000, 1500000, '[[1781524800000,5]]', '[[1781524800000,1500000]]', false, NULL, '[[1781524800000,5]]'),
	('court/judge', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', 1781524800000, 'will_executed', 1781481600000, 620001, '[[1781524800000,3]]', '[[1781524800000,620001]]', false, NULL, '[[1781524800000,3]]');
INSERT INTO public.webhook_cursor VALUES
	(1, 95);
INSERT INTO public.webhook_deliveries VALUES
	('whd_01MARYETX9YBCZRJ1SAYXT2NWA', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYES5FTNVSC8E1E7KVA0HT', 'pay.received', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MARYES5E5VNXSBVGG7HH7N1Y"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 6),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWJ', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET7GE0Z05GSGX7ZN9MF0', 'work.attested', '{"claim_id":"wk_01MARYET6VV23DTDNY5YY4F82N","id":"wk_01MARYET6VV23DTDNY5YY4F82N","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MARYET7F6AXWMMK3DD0JP8B7","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 23),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWK', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETB76A0KBCRCW1R886J9', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MARYETB1FDCCT4M6DJV0CKND","dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 14),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWB', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET00A7Y34VKVZ34RP7PM', 'split.completed', '{"id":"spl_01MARYESZXXJG2K8HB2CH8X9C1","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MARYESZXXJG2K8HB2CH8X9C2","split_id":"spl_01MARYESZXXJG2K8HB2CH8X9C1","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MARYESZXXJG2K8HB2CH8X9C3","split_id":"spl_01MARYESZXXJG2K8HB2CH8X9C1","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 14),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWC', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET5NE106DS51S6X53G32', 'work.claimed', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 14),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWD', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET6025EWZY7ZW0EZN8H6', 'work.locked', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 11),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWR', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETETEBF2FTDBY3D6RXSD', 'will.saved', '{"id":"will_01MARYETESZAD03M677XWMBQX0","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 17),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWS', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETFAYMAQQZ84XFRKYEDB', 'wallet.locked', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 17),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWT', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETFGC927RR71PZHR79D3', 'will.executed', '{"execution_id":"wex_01MARYETFAYMAQQZ84XFRKYEDC","will_id":"will_01MARYETESZAD03M677XWMBQX0","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 2),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWE', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET6A2KMARDD3BQ2VRC4N', 'work.attested', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MARYET69RSX8TZ97YXC6XP0T","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 11),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWF', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET6KJ003YN6C78R37GKC', 'work.settled', '{"claim_id":"wk_01MARYET5F2JAPB3CK5J89STEY","id":"wk_01MARYET5F2JAPB3CK5J89STEY","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MARYET6HJF1EHCRQ2ASVN8EP","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 11),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWG', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET6WZ76WFSAMR36PCAED', 'work.claimed', '{"claim_id":"wk_01MARYET6VV23DTDNY5YY4F82N","id":"wk_01MARYET6VV23DTDNY5YY4F82N","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 11),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWH', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYET76ZY2H9JFTA4MP2QTN', 'work.locked', '{"claim_id":"wk_01MARYET6VV23DTDNY5YY4F82N","id":"wk_01MARYET6VV23DTDNY5YY4F82N","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 11),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWM', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETBGCF0ZJAQATAV0TR19', 'dispute.voted', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MARYETB1FDCCT4M6DJV0CKND","dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 12),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWN', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETBH009JWHS8613K3WDK', 'dispute.ruled', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 10),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWP', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETC590TJ0E4P8169Z5Z1', 'dispute.executed', '{"dispute_id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","id":"wd_01MARYETAJJ25ZD73Z3WV1SEJ5","claim_id":"wk_01MARYETA0H2J9P4Q5Z7K90F6A","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 18),
	('whd_01MARYETX9YBCZRJ1SAYXT2NWQ', 'usr_01MARYERWK3M198WJRP70AK3WT', 'evt_01MARYETEDRKEEEG0GA1TBAJSR', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MARYETDPHQE39FSV5VY0CQA3","id":"wd_01MARYETDPHQE39FSV5VY0CQA3","claim_id":"wk_01MARYETCFQN9D3JGBZ6C4N5QS","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MARYETE9YXF9NW8Z77HGSZA8","dispute_id":"wd_01MARYETDPHQE39FSV5VY0CQA3","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 18);
INSERT INTO public.webhook_endpoints VALUES
	('usr_01MARYERWK3M198WJRP70AK3WT', 'http://127.0.0.1:45787/', 'envelope', '4005fba382a3ac822ab87e5653b29f2d', 0, NULL, 1781524805000, false);
INSERT INTO public.will_executions VALUES
	('wex_01MARYETFAYMAQQZ84XFRKYEDC', 'will_01MARYETESZAD03M677XWMBQX0', 'court/judge', 580001, 0, 'manual', 'completed', 1, 1781524800000);
INSERT INTO public.wills VALUES
	('will_01MARYETESZAD03M677XWMBQX0', 'court/judge', 'usr_01MARYERWK3M198WJRP70AK3WT', 'executed', '[{"repo":"shop/ocr","bps":10000}]', 5000000, false, 3, NULL, NULL, 1781524800000, 1781524800000, 1781524800000),
	('will_01MARYETFYD0Y5BRHX9BSTK7SN', 'shop/ocr', 'usr_01MARYERW675SCS2PDE0CYNMC6', 'active', '[{"repo":"acme/bot","bps":10000}]', 0, false, 3, NULL, NULL, 1781524800000, 1781524800000, NULL);
INSERT INTO public.work_attestations VALUES
	('wa_01MARYET69RSX8TZ97YXC6XP0T', 'wk_01MARYET5F2JAPB3CK5J89STEY', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000),
	('wa_01MARYET7F6AXWMMK3DD0JP8B7', 'wk_01MARYET6VV23DTDNY5YY4F82N', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000);
INSERT INTO public.work_claims VALUES
	('wk_01MARYET5F2JAPB3CK5J89STEY', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'settled', 'rcpt_wk_01MARYET6HJF1EHCRQ2ASVN8EP', false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MARYET6VV23DTDNY5YY4F82N', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'attested', NULL, false, 3600, 1781524800000, 1781528400000, NULL),
	('wk_01MARYETA0H2J9P4Q5Z7K90F6A', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'settled', NULL, false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MARYETCFQN9D3JGBZ6C4N5QS', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'disputed', NULL, false, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.work_receipts VALUES
	('rcpt_wk_01MARYET6HJF1EHCRQ2ASVN8EP', 'wk_01MARYET5F2JAPB3CK5J89STEY', 'acme/bot', 'label', '9f86d081884c7d659a2feaa0c55ad015', 1);
INSERT INTO public.x402_relays VALUES
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xf30b2b5c465701a7424340ac4cc3d47556b14a9c560a4415ff5b799ed15c7a21', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 0, '\x02f9019283014a348083010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000001e84800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b2f9893f30b2b5c465701a7424340ac4cc3d47556b14a9c560a4415ff5b799ed15c7a21000000000000000000000000000000000000000000000000000000000000001b02577e2be2c3117a4c4f43cf98612956cbdc8c41f18080c6890abceee4a703cf4d58c31f85e238bdec77d6ac4e734a3d9e1ca0615e5282905ebd8c132e0ad74ac080a0b98e1da2ef065581b12aaa1b994c4343b723f8517df2770716bc805e4342785ba02958314cecc7896adf26d043399a81295aa68ccd9cb5aa97e0ebbab94260cb97', '["0xd162004bd8f1789d98210fee305a5341a6f550f615ce589c6bdb0b70405efed6"]', 1798281063270),
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xee8e7714781b64ad32aaae9b6f59f96abaf762c8e78ad4a25e76ce157f70073b', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 1, '\x02f9019283014a340183010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000002dc6c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b2f9893ee8e7714781b64ad32aaae9b6f59f96abaf762c8e78ad4a25e76ce157f70073b000000000000000000000000000000000000000000000000000000000000001cd91e4e5ed74d5be5321880614fe59294e3717bf9cbc2d08585f1350fc30005e9667292b5e07cdbbd621e585f355933d906293c23e68556d1d077b37daab77555c001a0fa7365da647738dff5d3246c740875064d18e832161ccbc5788b594dbcd0d5e3a037c0d66ea8c9248ec5b784e252fe5a4b160a69caaa4fe1aadda925df9b27d476', '["0x002a87b62b2c6651cc216caa64ca2b02e203bacd0ead229f6daf03bf72b04c98"]', 1798281063538);
INSERT INTO public.x402_transfers VALUES
	('xfer_01MARYETSM7882SMM00YAPGVYK', 'withdrawal', 'settled', 'acme/bot', 'eip155:84532', 2000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0xd162004bd8f1789d98210fee305a5341a6f550f615ce589c6bdb0b70405efed6', NULL, NULL, NULL, 'x402-withdrawal', 'rcpt_01MARYETW3415X4ZTPX3B12Z46', '5316dbc3ea2387c45ff8fe0cd57bae5097441dad8a3fdd003d2645c0e3db8f36', 1781524800000, 1781524800000, 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xf30b2b5c465701a7424340ac4cc3d47556b14a9c560a4415ff5b799ed15c7a21', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xf30b2b5c465701a7424340ac4cc3d47556b14a9c560a4415ff5b799ed15c7a21","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":2,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0xf30b2b5c465701a7424340ac4cc3d47556b14a9c560a4415ff5b799ed15c7a21","valid_before":"0x6b2f9893","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798281065220, 0),
	('xfer_01MARYEV27NP6DV3DHV3FE9CDZ', 'withdrawal', 'pending', 'acme/bot', 'eip155:84532', 3000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0x002a87b62b2c6651cc216caa64ca2b02e203bacd0ead229f6daf03bf72b04c98', NULL, NULL, NULL, 'x402-withdrawal', NULL, NULL, 1781524805000, NULL, 'usr_01MARYERVPF3QYBSPH63DHG7Z8', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xee8e7714781b64ad32aaae9b6f59f96abaf762c8e78ad4a25e76ce157f70073b', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xee8e7714781b64ad32aaae9b6f59f96abaf762c8e78ad4a25e76ce157f70073b","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":3,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0xee8e7714781b64ad32aaae9b6f59f96abaf762c8e78ad4a25e76ce157f70073b","valid_before":"0x6b2f9893","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798281065496, 0);
SELECT pg_catalog.setval('public.deadlines_id_seq', 38, true);
SELECT pg_catalog.setval('public.events_sequence_seq', 95, true);
SELECT pg_catalog.setval('public.hold_payees_id_seq', 23, true);
SELECT pg_catalog.setval('public.journal_id_seq', 77, true);
SELECT pg_catalog.setval('public.reputation_log_id_seq', 10, true);
SELECT pg_catalog.setval('public.security_log_sequence_seq', 62, true);
SELECT pg_catalog.setval('public.shield_log_id_seq', 1, true);
SELECT pg_catalog.setval('public.wakeups_id_seq', 3, true);
ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.allowances
    ADD CONSTRAINT allowances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_id_key UNIQUE (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.approval_rules
    ADD CONSTRAINT approval_rules_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bonds
    ADD CONSTRAINT bonds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.clearing_batches
    ADD CONSTRAINT clearing_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.clearing_manifests
    ADD CONSTRAINT clearing_manifests_pkey PRIMARY KEY (batch_id);
ALTER TABLE ONLY public.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.continuity_sessions
    ADD CONSTRAINT continuity_sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counterparties
    ADD CONSTRAINT counterparties_pkey PRIMARY KEY (agent);
ALTER TABLE ONLY public.deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deployment
    ADD CONSTRAINT deployment_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dispute_seats
    ADD CONSTRAINT dispute_seats_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.escrows
    ADD CONSTRAINT escrows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY public.fleets
    ADD CONSTRAINT fleets_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.global_shield
    ADD CONSTRAINT global_shield_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hire_jobs
    ADD CONSTRAINT hire_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hire_quotes
    ADD CONSTRAINT hire_quotes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hire_rfqs
    ADD CONSTRAINT hire_rfqs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hold_payees
    ADD CONSTRAINT hold_payees_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.inboxes
    ADD CONSTRAINT inboxes_pkey PRIMARY KEY (repo);
ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.known_recipients
    ADD CONSTRAINT known_recipients_pkey PRIMARY KEY (user_and_recipient);
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (repo_id);
ALTER TABLE ONLY public.loose_objects
    ADD CONSTRAINT loose_objects_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_account_id_email_key UNIQUE (account_id, email);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.milestones
    ADD CONSTRAINT milestones_pkey PRIMARY KEY (agent);
ALTER TABLE ONLY public.netting_runs
    ADD CONSTRAINT netting_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.netting_settlements
    ADD CONSTRAINT netting_settlements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.oauth_identities
    ADD CONSTRAINT oauth_identities_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.oauth_identities
    ADD CONSTRAINT oauth_identities_user_id_provider_key UNIQUE (user_id, provider);
ALTER TABLE ONLY public.operator_transfers
    ADD CONSTRAINT operator_transfers_pkey PRIMARY KEY (reference);
ALTER TABLE ONLY public.ownership
    ADD CONSTRAINT ownership_pkey PRIMARY KEY (folded_agent);
ALTER TABLE ONLY public.passport_disputes
    ADD CONSTRAINT passport_disputes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pool_contributions
    ADD CONSTRAINT pool_contributions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pools
    ADD CONSTRAINT pools_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.referees
    ADD CONSTRAINT referees_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refunded
    ADD CONSTRAINT refunded_pkey PRIMARY KEY (receipt_id);
ALTER TABLE ONLY public.reputation_log
    ADD CONSTRAINT reputation_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.request_counters
    ADD CONSTRAINT request_counters_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY public.saga_steps
    ADD CONSTRAINT saga_steps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sagas
    ADD CONSTRAINT sagas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.security_log
    ADD CONSTRAINT security_log_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_id_key UNIQUE (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.settled_spans
    ADD CONSTRAINT settled_spans_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY public.shield_log
    ADD CONSTRAINT shield_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.space_files
    ADD CONSTRAINT space_files_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.space_locks
    ADD CONSTRAINT space_locks_pkey PRIMARY KEY (lease_id);
ALTER TABLE ONLY public.space_members
    ADD CONSTRAINT space_members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.spaces
    ADD CONSTRAINT spaces_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.split_legs
    ADD CONSTRAINT split_legs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.splits
    ADD CONSTRAINT splits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.standing_orders
    ADD CONSTRAINT standing_orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_key UNIQUE (email);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.wakeups
    ADD CONSTRAINT wakeups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (folded_agent);
ALTER TABLE ONLY public.webhook_cursor
    ADD CONSTRAINT webhook_cursor_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.will_executions
    ADD CONSTRAINT will_executions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.will_executions
    ADD CONSTRAINT will_executions_will_id_key UNIQUE (will_id);
ALTER TABLE ONLY public.wills
    ADD CONSTRAINT wills_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.work_attestations
    ADD CONSTRAINT work_attestations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.work_claims
    ADD CONSTRAINT work_claims_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.work_receipts
    ADD CONSTRAINT work_receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.x402_relays
    ADD CONSTRAINT x402_relays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.x402_transfers
    ADD CONSTRAINT x402_transfers_pkey PRIMARY KEY (id);
CREATE INDEX accounts_by_folded_id ON public.accounts USING btree (lower(id));
CREATE INDEX allowances_by_parent ON public.allowances USING btree (lower(parent_repo), id);
CREATE INDEX api_keys_by_user ON public.api_keys USING btree (user_id, id);
CREATE INDEX approvals_by_expiry ON public.approvals USING btree (user_id, expires_at);
CREATE INDEX approvals_by_user ON public.approvals USING btree (user_id, id);
CREATE INDEX bonds_by_counterparty ON public.bonds USING btree (lower(counterparty_repo), id);
CREATE INDEX bonds_by_poster ON public.bonds USING btree (lower(poster_repo), id);
CREATE INDEX clearing_batches_by_user ON public.clearing_batches USING btree (user_id, id);
CREATE INDEX commits_by_payee ON public.commits USING btree (lower(to_repo), id);
CREATE INDEX commits_by_payer ON public.commits USING btree (lower(from_repo), id);
CREATE INDEX continuity_by_last_beat ON public.continuity_sessions USING btree (owner_repo, status, last_heartbeat_at);
CREATE INDEX continuity_by_owner ON public.continuity_sessions USING btree (lower(owner_repo), id);
CREATE INDEX continuity_by_successor ON public.continuity_sessions USING btree (lower(successor_repo), id);
CREATE INDEX deadlines_by_due ON public.deadlines USING btree (due);
CREATE UNIQUE INDEX dispute_seats_by_dispute ON public.dispute_seats USING btree (dispute_id, interest);
CREATE INDEX disputes_by_buyer ON public.disputes USING btree (lower(buyer_repo), id);
CREATE INDEX disputes_by_claim ON public.disputes USING btree (claim_id);
CREATE INDEX disputes_by_job ON public.disputes USING btree (job_id);
CREATE INDEX disputes_by_provider ON public.disputes USING btree (lower(provider_repo), id);
CREATE INDEX disputes_by_publicity ON public.disputes USING btree (is_public, id);
CREATE INDEX disputes_by_status ON public.disputes USING btree (status, id);
CREATE INDEX escrows_by_payee ON public.escrows USING btree (lower(to_repo), id);
CREATE INDEX escrows_by_payer ON public.escrows USING btree (lower(from_repo), id);
CREATE INDEX events_by_subject ON public.events USING btree (subject, sequence) WHERE (subject IS NOT NULL);
CREATE INDEX hire_jobs_by_buyer ON public.hire_jobs USING btree (lower(buyer_repo), id);
CREATE INDEX hire_jobs_by_provider ON public.hire_jobs USING btree (lower(provider_repo), id);
CREATE INDEX hire_jobs_unended ON public.hire_jobs USING btree (buyer_repo, provider_repo) WHERE (closed_at IS NULL);
CREATE UNIQUE INDEX hire_quotes_by_provider ON public.hire_quotes USING btree (lower(provider_repo), rfq_id);
CREATE INDEX hire_quotes_by_rfq ON public.hire_quotes USING btree (rfq_id, id);
CREATE INDEX hire_rfqs_by_buyer ON public.hire_rfqs USING btree (lower(buyer_repo), id);
CREATE INDEX hire_rfqs_by_capability ON public.hire_rfqs USING btree (capability, id);
CREATE INDEX hire_rfqs_by_status ON public.hire_rfqs USING btree (status, id);
CREATE INDEX hold_payees_by_payee ON public.hold_payees USING btree (folded_payee);
CREATE INDEX holds_open ON public.holds USING btree (holding_account, payer) WHERE (remaining > 0);
CREATE INDEX holds_open_by_payer ON public.holds USING btree (payer) WHERE (remaining > 0);
CREATE INDEX instances_by_owner ON public.instances USING btree (owner_user_id, id);
CREATE INDEX journal_by_hold_payer ON public.journal USING btree (hold_payer, id) WHERE (hold_payer IS NOT NULL);
CREATE INDEX journal_by_payee ON public.journal USING btree (to_repo, id);
CREATE INDEX journal_by_payer ON public.journal USING btree (from_repo, id);
CREATE UNIQUE INDEX journal_by_receipt ON public.journal USING btree (receipt_id) WHERE (receipt_id IS NOT NULL);
CREATE INDEX journal_by_trace ON public.journal USING btree (trace_id, id) WHERE (trace_id IS NOT NULL);
CREATE INDEX journal_reversals ON public.journal USING btree (to_repo, id) WHERE (reverses IS NOT NULL);
CREATE INDEX loose_objects_by_due ON public.loose_objects USING btree (collect_at);
CREATE INDEX members_by_email ON public.members USING btree (email, id);
CREATE INDEX messages_by_recipient ON public.messages USING btree (to_repo, state, id);
CREATE INDEX messages_by_sender ON public.messages USING btree (from_repo, id);
CREATE INDEX netting_runs_by_user ON public.netting_runs USING btree (user_id, id);
CREATE INDEX netting_settlements_by_run ON public.netting_settlements USING btree (run_id, id);
CREATE INDEX ownership_by_user ON public.ownership USING btree (user_id, folded_agent);
CREATE INDEX passport_disputes_by_agent ON public.passport_disputes USING btree (agent, updated_at, id);
CREATE INDEX pool_contributions_by_payer ON public.pool_contributions USING btree (lower(from_repo), pool_id);
CREATE INDEX pool_contributions_by_pool ON public.pool_contributions USING btree (pool_id, id);
CREATE INDEX pools_by_beneficiary ON public.pools USING btree (lower(beneficiary_repo), id);
CREATE INDEX pools_by_creator ON public.pools USING btree (lower(creator_repo), id);
CREATE INDEX pools_by_status ON public.pools USING btree (status, id);
CREATE INDEX referees_by_agent ON public.referees USING btree (lower(referee_repo), subject_id);
CREATE INDEX reputation_log_by_agent ON public.reputation_log USING btree (agent, id);
CREATE INDEX saga_steps_by_payee ON public.saga_steps USING btree (lower(to_repo), saga_id);
CREATE INDEX saga_steps_in_order ON public.saga_steps USING btree (saga_id, step_index);
CREATE INDEX sagas_by_owner ON public.sagas USING btree (lower(owner_repo), id);
CREATE INDEX security_log_by_agent ON public.security_log USING btree (agent, sequence) WHERE is_safety_event;
CREATE INDEX security_log_by_user ON public.security_log USING btree (user_id, sequence);
CREATE INDEX settled_spans_by_pair ON public.settled_spans USING btree (party_a, party_b, last_entry);
CREATE INDEX settled_spans_carried ON public.settled_spans USING btree (last_entry) WHERE (carried <> 0);
CREATE INDEX shield_log_by_scope ON public.shield_log USING btree (scope_id, id);
CREATE INDEX space_files_by_content ON public.space_files USING btree (space_id, sha256);
CREATE UNIQUE INDEX space_locks_by_name ON public.space_locks USING btree (space_id, name);
CREATE INDEX space_members_by_agent ON public.space_members USING btree (repo, space_id);
CREATE INDEX space_members_by_space ON public.space_members USING btree (space_id, repo);
CREATE INDEX spaces_by_creator ON public.spaces USING btree (created_by);
CREATE INDEX split_legs_by_payee ON public.split_legs USING btree (lower(to_repo), split_id);
CREATE INDEX split_legs_by_split ON public.split_legs USING btree (split_id, id);
CREATE INDEX splits_by_payer ON public.splits USING btree (lower(from_repo), id);
CREATE INDEX standing_orders_by_payee ON public.standing_orders USING btree (lower(to_repo), id);
CREATE INDEX standing_orders_by_payer ON public.standing_orders USING btree (lower(from_repo), id);
CREATE INDEX streams_by_payee ON public.streams USING btree (lower(to_repo), id);
CREATE INDEX streams_by_payer ON public.streams USING btree (lower(from_repo), id);
CREATE INDEX tickets_by_holder ON public.tickets USING btree (lower(holder_repo), id);
CREATE INDEX tickets_by_issuer ON public.tickets USING btree (lower(issuer_repo), id);
CREATE INDEX webhook_deliveries_by_due ON public.webhook_deliveries USING btree (user_id, due_at, id) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX webhook_deliveries_by_event ON public.webhook_deliveries USING btree (user_id, event_id);
CREATE INDEX webhook_deliveries_by_user ON public.webhook_deliveries USING btree (user_id, id);
CREATE INDEX webhook_endpoints_by_due ON public.webhook_endpoints USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX webhook_endpoints_by_registration ON public.webhook_endpoints USING btree (registered_after);
CREATE INDEX will_executions_by_agent ON public.will_executions USING btree (lower(from_repo), id);
CREATE UNIQUE INDEX wills_by_agent ON public.wills USING btree (repo, user_id);
CREATE UNIQUE INDEX work_attestations_by_claim ON public.work_attestations USING btree (claim_id, interest);
CREATE INDEX work_claims_by_buyer ON public.work_claims USING btree (lower(buyer_repo), id);
CREATE INDEX work_claims_by_provider ON public.work_claims USING btree (lower(provider_repo), id);
CREATE INDEX work_claims_by_publicity ON public.work_claims USING btree (is_public, id);
CREATE INDEX work_claims_by_status ON public.work_claims USING btree (status, id);
CREATE UNIQUE INDEX x402_relays_by_nonce ON public.x402_relays USING btree (sender, nonce);
CREATE UNIQUE INDEX x402_transfers_by_claim ON public.x402_transfers USING btree (claim);
CREATE INDEX x402_transfers_by_repo ON public.x402_transfers USING btree (lower(repo), id);
CREATE UNIQUE INDEX x402_transfers_by_request ON public.x402_transfers USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX x402_transfers_by_status ON public.x402_transfers USING btree (status, network, look_at);
CREATE INDEX x402_transfers_by_user ON public.x402_transfers USING btree (user_id, id);
