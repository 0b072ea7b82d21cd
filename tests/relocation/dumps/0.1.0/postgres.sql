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
CREATE TABLE public.checkpoints (
    number bigint NOT NULL,
    previous_hash text,
    first_entry bigint NOT NULL,
    last_entry bigint NOT NULL,
    entry_count bigint NOT NULL,
    entries_hash text NOT NULL,
    sealed_at bigint NOT NULL,
    key_id text NOT NULL,
    signature text NOT NULL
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
CREATE TABLE public.counter_sweep (
    id bigint NOT NULL,
    last_subject text NOT NULL,
    due_at bigint NOT NULL,
    CONSTRAINT counter_sweep_id_check CHECK ((id = 1))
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
    key_generation bigint DEFAULT 0 NOT NULL,
    CONSTRAINT deployment_id_check CHECK ((id = 1)),
    CONSTRAINT deployment_key_generation_check CHECK (((key_generation >= 0) AND (key_generation <= 255)))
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
	('0001', '2026-12-26 11:05:30.797142'),
	('0002', '2026-12-26 11:05:30.797142'),
	('0003', '2026-12-26 11:05:30.797142'),
	('0004', '2026-12-26 11:05:30.797142'),
	('0005', '2026-12-26 11:05:30.797142'),
	('0006', '2026-12-26 11:05:30.797142'),
	('0007', '2026-12-26 11:05:30.797142'),
	('0008', '2026-12-26 11:05:30.797142'),
	('0009', '2026-12-26 11:05:30.797142'),
	('0010', '2026-12-26 11:05:30.797142'),
	('0011', '2026-12-26 11:05:30.797142'),
	('0012', '2026-12-26 11:05:30.797142'),
	('0013', '2026-12-26 11:05:30.797142'),
	('0014', '2026-12-26 11:05:30.797142'),
	('0015', '2026-12-26 11:05:30.797142'),
	('0016', '2026-12-26 11:05:30.797142');
INSERT INTO public.accounts VALUES
	('acme/bot', 69349999, 0, 30000, false, 0, 39, 6, 1781524800000, 11890001, 19, 1781524800000, 1781524800000),
	('system/treasury', -125000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('court/judge', 5000000, 0, 0, false, 0, 0, 1, 1781524800000, 1180002, 3, 1781524800000, 1781524800000),
	('shop/ocr', 30920001, 0, 20000, false, 0, 4, 3, 1781524800000, 11870001, 18, 1781524800000, 1781524800000),
	('x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL);
INSERT INTO public.allowances VALUES
	('sw_01MAS0DZP1QB0RRB7QA336XZ7G', 'subwallet', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 2000000, 650000, 0, 'closed', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('sw_01MAS0DZS3T0AAQRVFSYYCNM37', 'subwallet', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 2000000, 650000, 1350000, 'open', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', 'intent', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 1000000, 0, 0, 'cancelled', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('ic_01MAS0DZWSQM98RFM9GERBBNJC', 'intent', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('dg_01MAS0DZXQY48KTAX3R5A5ZV7H', 'delegate', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 1000000, 0, 0, 'revoked', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MAS0DYP2G493NGFJSSKFK85W', 'key_01MAS0DYP2G493NGFJSSKFK85W', 3600, 1781524800000, 1781528400000, 1781524800000),
	('dg_01MAS0DZZ5ZF449Z9T9P6N9BM1', 'delegate', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MAS0DYP2G493NGFJSSKFK85W', 'key_01MAS0DYP2G493NGFJSSKFK85W', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.api_keys VALUES
	('\x5e8178175ac74a1c1a91d0d8f0dc01d922db046f973a0814e362350ec5c541ce', 'key_01MAS0DYP2G493NGFJSSKFK85W', 'key_01MAS0DYP2G493NGFJSSKFK85W', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'child', 'a2a_546b', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\x9867fd02e36b243eeca4e35f13afee17d740d8b67caeb3e7f15b9b275e498ac3', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'main', 'a2a_9006', '{"verbs":null,"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}'),
	('\xc37816ddd1bf08c2769e53d4db6cc45549bff9eb220a5cf4a7b5ddae7507065d', 'key_01MAS0DZ61YJVPGF3B3CM8B3VK', 'key_01MAS0DZ61YJVPGF3B3CM8B3VK', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'agent', 'a2a_c63e', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\x46268f7e574052fa32283fc1320e131edd41f951fc1ce271b286c09d1256d6a5', 'key_01MAS0DZ74T0DSC3WJHFJPA21R', 'key_01MAS0DZ74T0DSC3WJHFJPA21R', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'agent', 'a2a_8d8c', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}');
INSERT INTO public.approval_rules VALUES
	('usr_01MAS0DYCMJS4V94A2X1KRNY44', '{"enabled":true,"approve_over_usd":10,"alert_over_usd":null,"approve_new_counterparty":false,"approve_task_prefixes":[],"ttl_seconds":3600,"warn_bps":8000}');
INSERT INTO public.approvals VALUES
	('apr_01MAS0DZ82HM88AJNR1XBZ16KN', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'rejected', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 1781524800000, 1781528400000, 1781524800000, 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL),
	('apr_01MAS0DZA30A2TDDVDXD5RZE78', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'pending', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 1781524800000, 1781528400000, NULL, NULL, NULL);
INSERT INTO public.bonds VALUES
	('bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'fulfilled', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, 1781524800000),
	('bd_01MAS0E0Q6K15R6EDTANMVWP28', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'matched', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, NULL);
INSERT INTO public.checkpoints VALUES
	(1, NULL, 1, 76, 76, '797b6ec13d58d42a3fd61822be62025f9563eb77af0d0fbf3ae94df037eea301', 1781524805000, 'IZH2ktDM3y9O-M6-YoFT9bWdkcrXOoxp-gAQlQTpcO0', 'weROLFA-33tu7lSVRrGZupvtnLzWyOkqeAp6nPtPHj7kHAOt9hNWl5CbOy_P_SDXJij-Wi1F6TzSZ171UyM1Aw');
INSERT INTO public.clearing_batches VALUES
	('clr_01MAS0DZ51TKSZJTSPJ2C6HAYJ', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'default', 24, false, 2, false, 1, 1, 0, 0, 1781524800000);
INSERT INTO public.clearing_manifests VALUES
	('clr_01MAS0DZ51TKSZJTSPJ2C6HAYJ', '{"v":1,"type":"agentpay.clearing.settlement","batch_id":"clr_01MAS0DZ51TKSZJTSPJ2C6HAYJ","deployment_id":"default","window_hours":24,"apply_balances":false,"is_truncated":false,"volume_gross":0.000001,"volume_net":0.000001,"volume_saved":0,"positions":[{"repo_id":"acme/bot","gross_in":0,"gross_out":0.000001,"net_amount":-0.000001,"settled_amount":0},{"repo_id":"court/judge","gross_in":0.000001,"gross_out":0,"net_amount":0.000001,"settled_amount":0}],"created_at":"2026-06-15T12:00:00.000Z"}', '\xce6edf8bd70b96894dd26963f86cc7a9e60f2920e0a0d146d6b9f87173a18246');
INSERT INTO public.commits VALUES
	('cm_01MAS0DZZY4B23S9XYYG8D02ES', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'revealed', NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('cm_01MAS0E01JFW0DJ5SZS0B07PRZ', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'committed', NULL, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.continuity_sessions VALUES
	('ct_01MAS0E0XY2TCR31E0PZK22QPX', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'closed', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 1781524800000, 1781524800000, 1781528430000, 1781524800000),
	('ct_01MAS0E101A7SMT1AG490F1QEH', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'active', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 1781524800000, 1781524800000, 1781528430000, NULL);
INSERT INTO public.counter_sweep VALUES
	(1, '', 1781528405000);
INSERT INTO public.deadlines VALUES
	(1, 'approval', 'apr_01MAS0DZ82HM88AJNR1XBZ16KN', 1781528400000, 0, 0),
	(2, 'approval', 'apr_01MAS0DZA30A2TDDVDXD5RZE78', 1781528400000, 0, 0),
	(3, 'escrow', 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', 1781784000000, 0, 0),
	(4, 'escrow', 'esc_01MAS0DZFCABBTCVD6Y1ZQ6528', 1781784000000, 0, 0),
	(5, 'allowance', 'sw_01MAS0DZP1QB0RRB7QA336XZ7G', 1781528400000, 0, 0),
	(6, 'allowance', 'sw_01MAS0DZS3T0AAQRVFSYYCNM37', 1781528400000, 0, 0),
	(7, 'allowance', 'ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', 1781528400000, 0, 0),
	(8, 'allowance', 'ic_01MAS0DZWSQM98RFM9GERBBNJC', 1781528400000, 0, 0),
	(9, 'allowance', 'dg_01MAS0DZXQY48KTAX3R5A5ZV7H', 1781528400000, 0, 0),
	(10, 'allowance', 'dg_01MAS0DZZ5ZF449Z9T9P6N9BM1', 1781528400000, 0, 0),
	(11, 'commit', 'cm_01MAS0DZZY4B23S9XYYG8D02ES', 1781528400000, 0, 0),
	(12, 'commit', 'cm_01MAS0E01JFW0DJ5SZS0B07PRZ', 1781528400000, 0, 0),
	(13, 'standing_run', 'so_01MAS0E02KNB331PJDPW2RT7S6', 1781611200000, 0, 0),
	(14, 'standing_lapse', 'so_01MAS0E02KNB331PJDPW2RT7S6', 1781784000000, 0, 0),
	(15, 'standing_run', 'so_01MAS0E04ACWX0NMJ2V5PBXHMF', 1781611200000, 0, 0),
	(16, 'standing_lapse', 'so_01MAS0E04ACWX0NMJ2V5PBXHMF', 1781784000000, 0, 0),
	(17, 'saga', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', 1781532000000, 0, 0),
	(18, 'saga', 'sg_01MAS0E0840MFKAWY6M6WYVAKN', 1781532000000, 0, 0),
	(19, 'pool', 'pl_01MAS0E0CCJGQ2GNK5NMNXD9KE', 1781784000000, 0, 0),
	(20, 'pool', 'pl_01MAS0E0GRA4J59H90CVK18V72', 1781784000000, 0, 0),
	(21, 'bond', 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', 1781528400000, 0, 0),
	(22, 'bond', 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', 1781526600000, 0, 0),
	(23, 'bond', 'bd_01MAS0E0Q6K15R6EDTANMVWP28', 1781528400000, 0, 0),
	(24, 'bond', 'bd_01MAS0E0Q6K15R6EDTANMVWP28', 1781526600000, 0, 0),
	(25, 'ticket', 'tk_01MAS0E0SNW97QVF30Y1H1HRH0', 1781528400000, 0, 0),
	(26, 'ticket', 'tk_01MAS0E0W52WJZ6HMSPTH9G8DZ', 1781528400000, 0, 0),
	(27, 'continuity', 'ct_01MAS0E0XY2TCR31E0PZK22QPX', 1781528430000, 0, 0),
	(28, 'continuity', 'ct_01MAS0E101A7SMT1AG490F1QEH', 1781528430000, 0, 0),
	(29, 'work', 'wk_01MAS0E114CR4PKPP20G6E2GR8', 1781528400000, 0, 0),
	(30, 'work', 'wk_01MAS0E15GE880ZA8EBNTND57Z', 1781528400000, 0, 0),
	(31, 'hire_rfq', 'hr_01MAS0E18AAW57DXMSH7GGQSKC', 1781611200000, 0, 0),
	(32, 'hire_rfq', 'hr_01MAS0E1DBHZ50MRRQ39Z3PTJK', 1781611200000, 0, 0),
	(33, 'work', 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', 1781528400000, 0, 0),
	(34, 'dispute', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', 1781784000000, 0, 0),
	(35, 'work', 'wk_01MAS0E1RXVNF7PQ3SCS02RN22', 1781528400000, 0, 0),
	(36, 'dispute', 'wd_01MAS0E1TX88015VP3QJ7Z40KF', 1781784000000, 0, 0),
	(37, 'message', 'msg_01MAS0E2ASBPAA54F8SYTJ2KY2', 1782129600000, 0, 0),
	(38, 'message', 'msg_01MAS0E2EEHN5NSZXR746HA5GC', 1782129600000, 0, 0);
INSERT INTO public.deployment VALUES
	(1, 'sandbox', '\x18e4c29fa6018101e0cec29e82a01d11dcef12382f07ac2114218c50ed6895e9', 5000, 0);
INSERT INTO public.dispute_seats VALUES
	('da_01MAS0E1N57T6XBMFJNJT1040F', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', 'court/judge', 'court/judge', 20000, 'split', 6600, NULL, 1781524800000, 1781524800000),
	('da_01MAS0E1WJCG9Z1G66TTWP2ARR', 'wd_01MAS0E1TX88015VP3QJ7Z40KF', 'court/judge', 'court/judge', 20000, NULL, NULL, NULL, 1781524800000, NULL);
INSERT INTO public.disputes VALUES
	('wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'executed', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 1, 'split', 6600, 660000, 340000, 0, false, 1781524800000, 1781784000000, 1781524800000),
	('wd_01MAS0E1TX88015VP3QJ7Z40KF', 'wk_01MAS0E1RXVNF7PQ3SCS02RN22', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'accepted', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 0, NULL, NULL, 0, 0, 0, true, 1781524800000, 1781784000000, NULL);
INSERT INTO public.escrows VALUES
	('esc_01MAS0DZDHYD2YBJCA7XRZMR3W', 'acme/bot', 'shop/ocr', 1000000, 750000, 'escrow', 'released', true, 'key_01MAS0DYMZAZRGNAB913MF2VD2', 1781524800000, 1781784000000, 1781524800000),
	('esc_01MAS0DZFCABBTCVD6Y1ZQ6528', 'acme/bot', 'shop/ocr', 1000000, 0, 'escrow', 'held', true, 'key_01MAS0DYMZAZRGNAB913MF2VD2', 1781524800000, 1781784000000, NULL);
INSERT INTO public.events VALUES
	(1, 'evt_01MAS0DYVC9EZJYP9QD53C85RF', 'pay.sent', NULL, '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8"}', 1781524800000, '["acme/bot"]'),
	(2, 'evt_01MAS0DYVC9EZJYP9QD53C85RG', 'pay.received', NULL, '["usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"shop/ocr","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8"}', 1781524800000, '["shop/ocr"]'),
	(3, 'evt_01MAS0DYXNG8VDPDKHETN5F69D', 'pay.refunded', NULL, '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.05,"receipt_id":"rcpt_01MAS0DYXMSV5N6JHRDBPA5ZB0","refund_of":"rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8","refunded_total":0.05,"refundable":0.2}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(4, 'evt_01MAS0DYZ4Q4N6W14G43NYNR26', 'pay.sent', NULL, '["usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"shop/ocr","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS0DYZ32VXNPYZK0Z2TSXZT"}', 1781524800000, '["shop/ocr"]'),
	(5, 'evt_01MAS0DYZ4Q4N6W14G43NYNR27', 'pay.received', NULL, '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"repo_id":"acme/bot","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS0DYZ32VXNPYZK0Z2TSXZT"}', 1781524800000, '["acme/bot"]'),
	(6, 'evt_01MAS0DZ0D583VEN4R5K1X5AMP', 'pay.sent', NULL, '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS0DZ0D032G70ABCCFP8DQ3"}', 1781524800000, '["acme/bot"]'),
	(7, 'evt_01MAS0DZ0EKWGW6BTFH85WHZ1A', 'pay.received', NULL, '["usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS0DZ0D032G70ABCCFP8DQ3"}', 1781524800000, '["court/judge"]'),
	(8, 'evt_01MAS0DZ833AV2J7C5BT65D81N', 'approval.requested', 'apr_01MAS0DZ82HM88AJNR1XBZ16KN', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"apr_01MAS0DZ82HM88AJNR1XBZ16KN","approval_id":"apr_01MAS0DZ82HM88AJNR1XBZ16KN","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MAS0DYMZAZRGNAB913MF2VD2","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, '["acme/bot"]'),
	(9, 'evt_01MAS0DZ94H0X7VRP1BCV7D59J', 'approval.rejected', 'apr_01MAS0DZ82HM88AJNR1XBZ16KN', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"apr_01MAS0DZ82HM88AJNR1XBZ16KN","approval_id":"apr_01MAS0DZ82HM88AJNR1XBZ16KN","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"rejected","key_id":"key_01MAS0DYMZAZRGNAB913MF2VD2","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":"2026-06-15 12:00:00","resolved_by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","resolve_note":null,"next":null}', 1781524800000, '["acme/bot"]'),
	(10, 'evt_01MAS0DZA4QMY8J9B2VHE2NJEQ', 'approval.requested', 'apr_01MAS0DZA30A2TDDVDXD5RZE78', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"apr_01MAS0DZA30A2TDDVDXD5RZE78","approval_id":"apr_01MAS0DZA30A2TDDVDXD5RZE78","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MAS0DYMZAZRGNAB913MF2VD2","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, '["acme/bot"]'),
	(11, 'evt_01MAS0DZDKB811WZ8PNDV530AS', 'escrow.held', 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MAS0DZDHYD2YBJCA7XRZMR3W","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(12, 'evt_01MAS0DZEMSCF3RM3SWH4GRJ85', 'escrow.released', 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MAS0DZDHYD2YBJCA7XRZMR3W","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.75,"refunded_amount":0.25,"task":"escrow","status":"released","expires_at":"2026-06-18 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(13, 'evt_01MAS0DZFFSF6ZQBA3AEXYKW15', 'escrow.held', 'esc_01MAS0DZFCABBTCVD6Y1ZQ6528', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MAS0DZFCABBTCVD6Y1ZQ6528","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(14, 'evt_01MAS0DZH2R6AEV3D5VXP6SHNT', 'stream.started', 'str_01MAS0DZGWVHKFACYEW5Y2DDG8', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"str_01MAS0DZGWVHKFACYEW5Y2DDG8","stream_id":"str_01MAS0DZGWVHKFACYEW5Y2DDG8","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(15, 'evt_01MAS0DZJ55GMM14K3HVJHKE6Y', 'stream.metered', 'str_01MAS0DZGWVHKFACYEW5Y2DDG8', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"str_01MAS0DZGWVHKFACYEW5Y2DDG8","stream_id":"str_01MAS0DZGWVHKFACYEW5Y2DDG8","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(16, 'evt_01MAS0DZKAHK7GBW343YVA40WW', 'stream.stopped', 'str_01MAS0DZGWVHKFACYEW5Y2DDG8', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"str_01MAS0DZGWVHKFACYEW5Y2DDG8","stream_id":"str_01MAS0DZGWVHKFACYEW5Y2DDG8","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.16,"spent":0.84,"units_metered":4200,"remaining":0,"refunded":1.16,"task":"stream","status":"stopped"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(17, 'evt_01MAS0DZMAAH7H2D2NQA4F1HJV', 'stream.started', 'str_01MAS0DZM35HYCM1DTKRVC4TZY', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"str_01MAS0DZM35HYCM1DTKRVC4TZY","stream_id":"str_01MAS0DZM35HYCM1DTKRVC4TZY","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(18, 'evt_01MAS0DZN7ETW0SRYWQ7DE9PBV', 'stream.metered', 'str_01MAS0DZM35HYCM1DTKRVC4TZY', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"str_01MAS0DZM35HYCM1DTKRVC4TZY","stream_id":"str_01MAS0DZM35HYCM1DTKRVC4TZY","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(19, 'evt_01MAS0DZP68MJPT4HY8E9VCRK6', 'subwallet.opened', 'sw_01MAS0DZP1QB0RRB7QA336XZ7G', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"sw_01MAS0DZP1QB0RRB7QA336XZ7G","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, '["acme/bot"]'),
	(20, 'evt_01MAS0DZQ1V7DXDRA6GJX22KNM', 'subwallet.spent', 'sw_01MAS0DZP1QB0RRB7QA336XZ7G', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"sw_01MAS0DZP1QB0RRB7QA336XZ7G","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(21, 'evt_01MAS0DZQZ64ZZA9HX36HTRQ68', 'subwallet.closed', 'sw_01MAS0DZP1QB0RRB7QA336XZ7G', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"sw_01MAS0DZP1QB0RRB7QA336XZ7G","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1.35,"task":"sub-task","status":"closed"}', 1781524800000, '["acme/bot"]'),
	(22, 'evt_01MAS0DZS5DHBYC73KWFZMQDRB', 'subwallet.opened', 'sw_01MAS0DZS3T0AAQRVFSYYCNM37', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"sw_01MAS0DZS3T0AAQRVFSYYCNM37","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, '["acme/bot"]'),
	(23, 'evt_01MAS0DZT4Z0DT7YJ8Q150J02Z', 'subwallet.spent', 'sw_01MAS0DZS3T0AAQRVFSYYCNM37', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"sw_01MAS0DZS3T0AAQRVFSYYCNM37","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(24, 'evt_01MAS0DZVAKXPS7Y1MQEYYK6ZS', 'intent.created', 'ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"ic_01MAS0DZV2JVK2AP0ZMM8S2KXM","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, '["acme/bot"]'),
	(25, 'evt_01MAS0DZW5HB58C8X5GJ51WTN8', 'intent.cancelled', 'ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"ic_01MAS0DZV2JVK2AP0ZMM8S2KXM","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"cancelled"}', 1781524800000, '["acme/bot"]'),
	(26, 'evt_01MAS0DZWWATD6J1JNTPJGPT4K', 'intent.created', 'ic_01MAS0DZWSQM98RFM9GERBBNJC', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"ic_01MAS0DZWSQM98RFM9GERBBNJC","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, '["acme/bot"]'),
	(27, 'evt_01MAS0DZXRFMQT86FRQD5KCG8M', 'delegate.opened', 'dg_01MAS0DZXQY48KTAX3R5A5ZV7H', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"dg_01MAS0DZXQY48KTAX3R5A5ZV7H","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, '["acme/bot"]'),
	(28, 'evt_01MAS0DZYFR9B55KW9SDFKSZ20', 'delegate.revoked', 'dg_01MAS0DZXQY48KTAX3R5A5ZV7H', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"dg_01MAS0DZXQY48KTAX3R5A5ZV7H","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"revoked"}', 1781524800000, '["acme/bot"]'),
	(29, 'evt_01MAS0DZZ7PCF25M3TMZS534WW', 'delegate.opened', 'dg_01MAS0DZZ5ZF449Z9T9P6N9BM1', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"dg_01MAS0DZZ5ZF449Z9T9P6N9BM1","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, '["acme/bot"]'),
	(30, 'evt_01MAS0E001JSCBG0RHR7R1GVS5', 'commit.created', 'cm_01MAS0DZZY4B23S9XYYG8D02ES', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"cm_01MAS0DZZY4B23S9XYYG8D02ES","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(31, 'evt_01MAS0E0116NF8RR9BEFH8HAVC', 'commit.revealed', 'cm_01MAS0DZZY4B23S9XYYG8D02ES', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"cm_01MAS0DZZY4B23S9XYYG8D02ES","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"revealed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(32, 'evt_01MAS0E01T75DBE9APD0RF0709', 'commit.created', 'cm_01MAS0E01JFW0DJ5SZS0B07PRZ', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"cm_01MAS0E01JFW0DJ5SZS0B07PRZ","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(33, 'evt_01MAS0E02N0J9Q0G0A63YGRZK8', 'standing.opened', 'so_01MAS0E02KNB331PJDPW2RT7S6', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","order_id":"so_01MAS0E02KNB331PJDPW2RT7S6","id":"so_01MAS0E02KNB331PJDPW2RT7S6","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(34, 'evt_01MAS0E03KV2EE5FRMJESE5BBH', 'standing.cancelled', 'so_01MAS0E02KNB331PJDPW2RT7S6', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","order_id":"so_01MAS0E02KNB331PJDPW2RT7S6","id":"so_01MAS0E02KNB331PJDPW2RT7S6","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"cancelled","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":null,"last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(35, 'evt_01MAS0E04CT44SXXWKAJMPZZVP', 'standing.opened', 'so_01MAS0E04ACWX0NMJ2V5PBXHMF', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","order_id":"so_01MAS0E04ACWX0NMJ2V5PBXHMF","id":"so_01MAS0E04ACWX0NMJ2V5PBXHMF","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(36, 'evt_01MAS0E05EH94BB0XJKXHNXMNV', 'saga.started', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","saga_id":"sg_01MAS0E054F9JGB4ED8V3YKHKA","id":"sg_01MAS0E054F9JGB4ED8V3YKHKA","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, '["shop/ocr","shop/ocr","acme/bot"]'),
	(37, 'evt_01MAS0E069DJEJNQGVD80K493R', 'saga.step_paid', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","id":"ss_01MAS0E054F9JGB4ED8V3YKHKB","saga_id":"sg_01MAS0E054F9JGB4ED8V3YKHKA","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(38, 'evt_01MAS0E07FFWXNFF26BTNCW5FH', 'saga.step_paid', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","id":"ss_01MAS0E054F9JGB4ED8V3YKHKC","saga_id":"sg_01MAS0E054F9JGB4ED8V3YKHKA","step_index":1,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"task":"step-1","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(39, 'evt_01MAS0E07G23EWQRVFBGXD0YFD', 'saga.completed', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","saga_id":"sg_01MAS0E054F9JGB4ED8V3YKHKA","id":"sg_01MAS0E054F9JGB4ED8V3YKHKA","owner_repo":"acme/bot","label":null,"status":"completed","total_budget":1.3,"spent":1.3,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":2,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["shop/ocr","shop/ocr","acme/bot"]'),
	(40, 'evt_01MAS0E08GXFABSM7SZ754MD9G', 'saga.started', 'sg_01MAS0E0840MFKAWY6M6WYVAKN', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","saga_id":"sg_01MAS0E0840MFKAWY6M6WYVAKN","id":"sg_01MAS0E0840MFKAWY6M6WYVAKN","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, '["shop/ocr","shop/ocr","acme/bot"]'),
	(41, 'evt_01MAS0E09JQDNYSAEZJH880HZJ', 'saga.step_paid', 'sg_01MAS0E0840MFKAWY6M6WYVAKN', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","id":"ss_01MAS0E0840MFKAWY6M6WYVAKP","saga_id":"sg_01MAS0E0840MFKAWY6M6WYVAKN","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(42, 'evt_01MAS0E0AWJ4T60A2Z1JGEAKDW', 'split.completed', 'spl_01MAS0E0AHN1JEFX7V2B880MN2', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"id":"spl_01MAS0E0AHN1JEFX7V2B880MN2","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MAS0E0AHN1JEFX7V2B880MN3","split_id":"spl_01MAS0E0AHN1JEFX7V2B880MN2","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MAS0E0AHN1JEFX7V2B880MN4","split_id":"spl_01MAS0E0AHN1JEFX7V2B880MN2","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(43, 'evt_01MAS0E0CMYEK62APJXX59TGZW', 'pool.opened', 'pl_01MAS0E0CCJGQ2GNK5NMNXD9KE', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"pl_01MAS0E0CCJGQ2GNK5NMNXD9KE","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(44, 'evt_01MAS0E0DNKKBB771A2DWM8AYV', 'pool.contributed', 'pl_01MAS0E0CCJGQ2GNK5NMNXD9KE', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"pl_01MAS0E0CCJGQ2GNK5NMNXD9KE","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MAS0E0DGC8H6GKTHDWWZV4W7"}', 1781524800000, '["acme/bot","acme/bot","shop/ocr"]'),
	(45, 'evt_01MAS0E0FD786PFNVA38ZRC54S', 'pool.cancelled', 'pl_01MAS0E0CCJGQ2GNK5NMNXD9KE', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"pl_01MAS0E0CCJGQ2GNK5NMNXD9KE","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":1,"status":"cancelled","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00","amount":2}', 1781524800000, '["acme/bot","acme/bot","shop/ocr"]'),
	(46, 'evt_01MAS0E0GRA4J59H90CVK18V73', 'pool.opened', 'pl_01MAS0E0GRA4J59H90CVK18V72', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"pl_01MAS0E0GRA4J59H90CVK18V72","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(47, 'evt_01MAS0E0HMZ9N99MZ5V557WNQJ', 'pool.contributed', 'pl_01MAS0E0GRA4J59H90CVK18V72', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"pl_01MAS0E0GRA4J59H90CVK18V72","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MAS0E0HK3KE8YGBYHN18QGHH"}', 1781524800000, '["acme/bot","acme/bot","shop/ocr"]'),
	(48, 'evt_01MAS0E0K7WSXV7E239MRP4KJW', 'bond.posted', 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"bd_01MAS0E0JRXNZEZBN7KJ0C4YHB","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(49, 'evt_01MAS0E0MREQKA88H67TWT6K17', 'bond.matched', 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"bd_01MAS0E0JRXNZEZBN7KJ0C4YHB","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(50, 'evt_01MAS0E0NP6784Z08M5F38VZD9', 'bond.fulfilled', 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"bd_01MAS0E0JRXNZEZBN7KJ0C4YHB","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"fulfilled","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":"2026-06-15 12:00:00","refunded":0.5}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(51, 'evt_01MAS0E0QGVJH618NCVKT6HEWH', 'bond.posted', 'bd_01MAS0E0Q6K15R6EDTANMVWP28', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"bd_01MAS0E0Q6K15R6EDTANMVWP28","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(52, 'evt_01MAS0E0RT6JSJRV3HXCQDXXMH', 'bond.matched', 'bd_01MAS0E0Q6K15R6EDTANMVWP28', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"bd_01MAS0E0Q6K15R6EDTANMVWP28","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, '["shop/ocr","acme/bot"]'),
	(53, 'evt_01MAS0E0SYWJDF90THX5X76KA7', 'ticket.minted', 'tk_01MAS0E0SNW97QVF30Y1H1HRH0', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"tk_01MAS0E0SNW97QVF30Y1H1HRH0","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(54, 'evt_01MAS0E0V4A12N5MGS4SH8N5KN', 'ticket.redeemed', 'tk_01MAS0E0SNW97QVF30Y1H1HRH0', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"tk_01MAS0E0SNW97QVF30Y1H1HRH0","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":0,"bond_usd":0.2,"max_amount_usd":null,"status":"redeemed","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","redeemed":5}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(55, 'evt_01MAS0E0WFMZAKR7HM7081FP4T', 'ticket.minted', 'tk_01MAS0E0W52WJZ6HMSPTH9G8DZ', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"tk_01MAS0E0W52WJZ6HMSPTH9G8DZ","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(56, 'evt_01MAS0E0Y2RR6XSXJJ3J6MPV8X', 'continuity.opened', 'ct_01MAS0E0XY2TCR31E0PZK22QPX', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"ct_01MAS0E0XY2TCR31E0PZK22QPX","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(57, 'evt_01MAS0E0Z6059MY7D26MQ55RRD', 'continuity.closed', 'ct_01MAS0E0XY2TCR31E0PZK22QPX', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"ct_01MAS0E0XY2TCR31E0PZK22QPX","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"closed","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":"2026-06-15 12:00:00","refunded":1}', 1781524800000, '["acme/bot"]'),
	(58, 'evt_01MAS0E103T2ZEGCMRJQC17Y46', 'continuity.opened', 'ct_01MAS0E101A7SMT1AG490F1QEH', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"id":"ct_01MAS0E101A7SMT1AG490F1QEH","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(59, 'evt_01MAS0E11F03NVZJXQ6WKHPE3X', 'work.claimed', 'wk_01MAS0E114CR4PKPP20G6E2GR8', '["usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr","court/judge"]'),
	(60, 'evt_01MAS0E12G1ADGVVYRGCKEW6YA', 'work.locked', 'wk_01MAS0E114CR4PKPP20G6E2GR8', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(61, 'evt_01MAS0E13EJVCEJ0QB1ZBCHDFG', 'work.attested', 'wk_01MAS0E114CR4PKPP20G6E2GR8', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS0E13CVQBBD9Z0DX64QYX7","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(62, 'evt_01MAS0E14EGRY8YE9WHVQZRM4K', 'work.settled', 'wk_01MAS0E114CR4PKPP20G6E2GR8', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MAS0E1459PZXEY9MH2MV06HT","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(63, 'evt_01MAS0E15KF85VMGCDTQY9VYEJ', 'work.claimed', 'wk_01MAS0E15GE880ZA8EBNTND57Z', '["usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"claim_id":"wk_01MAS0E15GE880ZA8EBNTND57Z","id":"wk_01MAS0E15GE880ZA8EBNTND57Z","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr","court/judge"]'),
	(64, 'evt_01MAS0E16MSVQ97EHQYXYYMZZJ', 'work.locked', 'wk_01MAS0E15GE880ZA8EBNTND57Z', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"claim_id":"wk_01MAS0E15GE880ZA8EBNTND57Z","id":"wk_01MAS0E15GE880ZA8EBNTND57Z","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(65, 'evt_01MAS0E17R266F3WB57SZGEA0K', 'work.attested', 'wk_01MAS0E15GE880ZA8EBNTND57Z', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"claim_id":"wk_01MAS0E15GE880ZA8EBNTND57Z","id":"wk_01MAS0E15GE880ZA8EBNTND57Z","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS0E17MHHVW7AG746KVSBG9","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, '["acme/bot","shop/ocr","court/judge"]'),
	(66, 'evt_01MAS0E18C3D4QB2QP4X4EF535', 'hire.rfq_opened', 'hr_01MAS0E18AAW57DXMSH7GGQSKC', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"rfq_id":"hr_01MAS0E18AAW57DXMSH7GGQSKC","id":"hr_01MAS0E18AAW57DXMSH7GGQSKC","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(67, 'evt_01MAS0E19J4YHB89JYSJPFZ5NT', 'hire.quote_posted', 'hr_01MAS0E18AAW57DXMSH7GGQSKC', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"quote_id":"hq_01MAS0E195DV3P2YZX2AHRDQMH","buyer_repo":"acme/bot","id":"hq_01MAS0E195DV3P2YZX2AHRDQMH","rfq_id":"hr_01MAS0E18AAW57DXMSH7GGQSKC","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":3,"settled_volume_band":"1-10","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"0","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(68, 'evt_01MAS0E1B7RNQZDS21B4AZ1EM7', 'hire.rfq_matched', 'hr_01MAS0E18AAW57DXMSH7GGQSKC', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"rfq_id":"hr_01MAS0E18AAW57DXMSH7GGQSKC","id":"hr_01MAS0E18AAW57DXMSH7GGQSKC","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MAS0E1ARFFV9MS6WD5S2ET6R","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot"]'),
	(69, 'evt_01MAS0E1B9QA2TAVP42VHKT1MM', 'hire.accepted', 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"job_id":"hj_01MAS0E1ARFFV9MS6WD5S2ET6R","id":"hj_01MAS0E1ARFFV9MS6WD5S2ET6R","rfq_id":"hr_01MAS0E18AAW57DXMSH7GGQSKC","quote_id":"hq_01MAS0E195DV3P2YZX2AHRDQMH","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(70, 'evt_01MAS0E1CJZYDD10E1PB73013Y', 'hire.completed', 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"job_id":"hj_01MAS0E1ARFFV9MS6WD5S2ET6R","id":"hj_01MAS0E1ARFFV9MS6WD5S2ET6R","rfq_id":"hr_01MAS0E18AAW57DXMSH7GGQSKC","quote_id":"hq_01MAS0E195DV3P2YZX2AHRDQMH","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"completed","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(71, 'evt_01MAS0E1DBHZ50MRRQ39Z3PTJM', 'hire.rfq_opened', 'hr_01MAS0E1DBHZ50MRRQ39Z3PTJK', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"rfq_id":"hr_01MAS0E1DBHZ50MRRQ39Z3PTJK","id":"hr_01MAS0E1DBHZ50MRRQ39Z3PTJK","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, '["acme/bot"]'),
	(72, 'evt_01MAS0E1EBC5E7RDFA23SA2PQ2', 'hire.quote_posted', 'hr_01MAS0E1DBHZ50MRRQ39Z3PTJK', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"quote_id":"hq_01MAS0E1E3YCTB4YV6HAVX71HR","buyer_repo":"acme/bot","id":"hq_01MAS0E1E3YCTB4YV6HAVX71HR","rfq_id":"hr_01MAS0E1DBHZ50MRRQ39Z3PTJK","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":4,"settled_volume_band":"10-100","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"1-4","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(73, 'evt_01MAS0E1FF2QBEX3TQHV9AEZB9', 'hire.rfq_matched', 'hr_01MAS0E1DBHZ50MRRQ39Z3PTJK', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"rfq_id":"hr_01MAS0E1DBHZ50MRRQ39Z3PTJK","id":"hr_01MAS0E1DBHZ50MRRQ39Z3PTJK","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MAS0E1F9MZWR3CYZSTFHA4HX","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot"]'),
	(74, 'evt_01MAS0E1FG3DDEBAQD8ZR2EQ21', 'hire.accepted', 'hj_01MAS0E1F9MZWR3CYZSTFHA4HX', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"job_id":"hj_01MAS0E1F9MZWR3CYZSTFHA4HX","id":"hj_01MAS0E1F9MZWR3CYZSTFHA4HX","rfq_id":"hr_01MAS0E1DBHZ50MRRQ39Z3PTJK","quote_id":"hq_01MAS0E1E3YCTB4YV6HAVX71HR","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(75, 'evt_01MAS0E1G3ZSVK0HJQJ4Y0FF21', 'work.claimed', 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', '["usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr"]'),
	(76, 'evt_01MAS0E1HWA064ZP20EXPDWY42', 'work.locked', 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(77, 'evt_01MAS0E1M7EMNAB92G87JK6GCX', 'dispute.opened', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(78, 'evt_01MAS0E1PCAQDK3Y14EJMH6YKT', 'dispute.arbiter_joined', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS0E1N57T6XBMFJNJT1040F","dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(79, 'evt_01MAS0E1Q8508J0KDQ1Y1RYVD8', 'dispute.voted', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS0E1N57T6XBMFJNJT1040F","dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(80, 'evt_01MAS0E1QG24NXBQMM3V74D5NT', 'dispute.ruled', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(81, 'evt_01MAS0E1QRK8TMGDEP5TFHP997', 'work.settled', 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0.34}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(82, 'evt_01MAS0E1R206CCH8YAX89DKB45', 'dispute.executed', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(83, 'evt_01MAS0E1RXVNF7PQ3SCS02RN23', 'work.claimed', 'wk_01MAS0E1RXVNF7PQ3SCS02RN22', '["usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"claim_id":"wk_01MAS0E1RXVNF7PQ3SCS02RN22","id":"wk_01MAS0E1RXVNF7PQ3SCS02RN22","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["shop/ocr"]'),
	(84, 'evt_01MAS0E1T0A5BS2YMYTAGTQ4RD', 'work.locked', 'wk_01MAS0E1RXVNF7PQ3SCS02RN22', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"claim_id":"wk_01MAS0E1RXVNF7PQ3SCS02RN22","id":"wk_01MAS0E1RXVNF7PQ3SCS02RN22","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(85, 'evt_01MAS0E1VNZF1N5YNV5JHMGC4Q', 'dispute.opened', 'wd_01MAS0E1TX88015VP3QJ7Z40KF', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"dispute_id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","claim_id":"wk_01MAS0E1RXVNF7PQ3SCS02RN22","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(86, 'evt_01MAS0E1X0S4CZ9QYEXQ07J533', 'dispute.arbiter_joined', 'wd_01MAS0E1TX88015VP3QJ7Z40KF', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188","usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"dispute_id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","claim_id":"wk_01MAS0E1RXVNF7PQ3SCS02RN22","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS0E1WJCG9Z1G66TTWP2ARR","dispute_id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, '["court/judge","acme/bot","shop/ocr"]'),
	(87, 'evt_01MAS0E1XQTVBGE8EGYNAZBD13', 'will.saved', 'will_01MAS0E1XP6E3NK5ZNZP81Y3N1', '["usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"id":"will_01MAS0E1XP6E3NK5ZNZP81Y3N1","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, '["court/judge"]'),
	(88, 'evt_01MAS0E1YVYECGSFWS118CMDJW', 'wallet.locked', NULL, '["usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, '["court/judge"]'),
	(89, 'evt_01MAS0E1YXGDZGG3F2S8GHVW5X', 'will.executed', 'will_01MAS0E1XP6E3NK5ZNZP81Y3N1', '["usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"]', '{"execution_id":"wex_01MAS0E1YWE8YHAR0NB3BYYGVT","will_id":"will_01MAS0E1XP6E3NK5ZNZP81Y3N1","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, '["court/judge"]'),
	(90, 'evt_01MAS0E1YXGDZGG3F2S8GHVW5Y', 'will.executed', NULL, '["usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"execution_id":"wex_01MAS0E1YWE8YHAR0NB3BYYGVT","will_id":"will_01MAS0E1XP6E3NK5ZNZP81Y3N1","from_repo":"court/judge","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, '["shop/ocr"]'),
	(91, 'evt_01MAS0E1ZSVAZD16K2WCMEV44R', 'will.saved', 'will_01MAS0E1ZRP4X5V8KNK3ZB5HD5', '["usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"id":"will_01MAS0E1ZRP4X5V8KNK3ZB5HD5","repo":"shop/ocr","status":"active","heirs":[{"repo":"acme/bot","bps":10000}],"reserve_usd":0,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, '["shop/ocr"]'),
	(92, 'evt_01MAS0E2B1YMRYVTX0EPY87CR7', 'message.held', 'msg_01MAS0E2ASBPAA54F8SYTJ2KY2', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","message_id":"msg_01MAS0E2ASBPAA54F8SYTJ2KY2","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(93, 'evt_01MAS0E2D7ANCPWJEDB90TS213', 'message.paid', 'msg_01MAS0E2ASBPAA54F8SYTJ2KY2', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","message_id":"msg_01MAS0E2ASBPAA54F8SYTJ2KY2","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":"rcpt_01MAS0E2D66EQ1ADHBD1QPT45M"}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(94, 'evt_01MAS0E2EQX50Q150JASVASSMG', 'message.held', 'msg_01MAS0E2EEHN5NSZXR746HA5GC', '["usr_01MAS0DYCMJS4V94A2X1KRNY44","usr_01MAS0DYDVTQGXHZG0J2V9D188"]', '{"repo_id":"acme/bot","message_id":"msg_01MAS0E2EEHN5NSZXR746HA5GC","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, '["acme/bot","shop/ocr"]'),
	(95, 'evt_01MAS0E2PEV20K8DPP70AKJFG2', 'x402.settled', 'xfer_01MAS0E2JM486DQVCFCT0F57Y0', '["usr_01MAS0DYCMJS4V94A2X1KRNY44"]', '{"repo_id":"acme/bot","transfer_id":"xfer_01MAS0E2JM486DQVCFCT0F57Y0","id":"xfer_01MAS0E2JM486DQVCFCT0F57Y0","kind":"withdrawal","status":"settled","repo":"acme/bot","network":"eip155:84532","amount":2,"payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","transaction":"0x80b1186a19c828f7149c43e297eb33274f6aa8c81348ac7b1c34333635e40805","reason":null,"message":null,"url":null,"task":"x402-withdrawal","receipt_id":"rcpt_01MAS0E2PD7P5ZF5P78G4K84CB","receipt_signature":"ffb8fc29bd910566d350079f3264f1c8215cafc40cf660a7a30e2d54843ff613","created_at":"2026-06-15 12:00:00","ended_at":"2026-06-15 12:00:00"}', 1781524800000, '["acme/bot"]');
INSERT INTO public.fleets VALUES
	('usr_01MAS0DYDVTQGXHZG0J2V9D188', NULL, NULL, NULL, 1781481600000, 1500000, 1500000, false, false),
	('usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', NULL, NULL, NULL, 1781481600000, 620001, 620001, false, false),
	('usr_01MAS0DYCMJS4V94A2X1KRNY44', 500000000, NULL, NULL, 1781481600000, 38950001, 38950001, false, false);
INSERT INTO public.global_shield VALUES
	(1, '{}', '[]');
INSERT INTO public.hire_jobs VALUES
	('hj_01MAS0E1ARFFV9MS6WD5S2ET6R', 'hr_01MAS0E18AAW57DXMSH7GGQSKC', 'hq_01MAS0E195DV3P2YZX2AHRDQMH', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'completed', NULL, 1781524800000, NULL, NULL, 1781524800000),
	('hj_01MAS0E1F9MZWR3CYZSTFHA4HX', 'hr_01MAS0E1DBHZ50MRRQ39Z3PTJK', 'hq_01MAS0E1E3YCTB4YV6HAVX71HR', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'held', NULL, 1781524800000, NULL, NULL, NULL);
INSERT INTO public.hire_quotes VALUES
	('hq_01MAS0E195DV3P2YZX2AHRDQMH', 'hr_01MAS0E18AAW57DXMSH7GGQSKC', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000),
	('hq_01MAS0E1E3YCTB4YV6HAVX71HR', 'hr_01MAS0E1DBHZ50MRRQ39Z3PTJK', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000);
INSERT INTO public.hire_rfqs VALUES
	('hr_01MAS0E18AAW57DXMSH7GGQSKC', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', 1781524800000, 1781611200000, 1781524800000),
	('hr_01MAS0E1DBHZ50MRRQ39Z3PTJK', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MAS0E1F9MZWR3CYZSTFHA4HX', 1781524800000, 1781611200000, 1781524800000);
INSERT INTO public.hold_payees VALUES
	(1, 'net_01MAS0DZ2J2JA9MVF5RVXD7432-0', 'shop/ocr'),
	(2, 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', 'shop/ocr'),
	(3, 'esc_01MAS0DZFCABBTCVD6Y1ZQ6528', 'shop/ocr'),
	(4, 'str_01MAS0DZGWVHKFACYEW5Y2DDG8', 'shop/ocr'),
	(5, 'str_01MAS0DZM35HYCM1DTKRVC4TZY', 'shop/ocr'),
	(6, 'cm_01MAS0DZZY4B23S9XYYG8D02ES', 'shop/ocr'),
	(7, 'cm_01MAS0E01JFW0DJ5SZS0B07PRZ', 'shop/ocr'),
	(8, 'sg_01MAS0E054F9JGB4ED8V3YKHKA', 'shop/ocr'),
	(9, 'sg_01MAS0E0840MFKAWY6M6WYVAKN', 'shop/ocr'),
	(10, 'pc_01MAS0E0DGC8H6GKTHDWWZV4W7', 'shop/ocr'),
	(11, 'pc_01MAS0E0HK3KE8YGBYHN18QGHH', 'shop/ocr'),
	(12, 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', 'acme/bot'),
	(13, 'bd_01MAS0E0Q6K15R6EDTANMVWP28', 'acme/bot'),
	(14, 'wk_01MAS0E114CR4PKPP20G6E2GR8', 'shop/ocr'),
	(15, 'wk_01MAS0E15GE880ZA8EBNTND57Z', 'shop/ocr'),
	(16, 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', 'shop/ocr'),
	(17, 'hj_01MAS0E1F9MZWR3CYZSTFHA4HX', 'shop/ocr'),
	(18, 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', 'shop/ocr'),
	(19, 'wk_01MAS0E1RXVNF7PQ3SCS02RN22', 'shop/ocr'),
	(20, 'msg_01MAS0E2ASBPAA54F8SYTJ2KY2', 'shop/ocr'),
	(21, 'msg_01MAS0E2EEHN5NSZXR746HA5GC', 'shop/ocr'),
	(22, 'xfer_01MAS0E2JM486DQVCFCT0F57Y0', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed'),
	(23, 'xfer_01MAS0E3A34RFFW2K5TWB143BC', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed');
INSERT INTO public.holds VALUES
	('net_01MAS0DZ2J2JA9MVF5RVXD7432-0', 'system/netting', 'acme/bot', 0, 0),
	('esc_01MAS0DZDHYD2YBJCA7XRZMR3W', 'system/escrow', 'acme/bot', 0, 0),
	('esc_01MAS0DZFCABBTCVD6Y1ZQ6528', 'system/escrow', 'acme/bot', 1000000, 0),
	('str_01MAS0DZGWVHKFACYEW5Y2DDG8', 'system/stream', 'acme/bot', 0, 0),
	('str_01MAS0DZM35HYCM1DTKRVC4TZY', 'system/stream', 'acme/bot', 1160000, 0),
	('sw_01MAS0DZP1QB0RRB7QA336XZ7G', 'system/subwallet', 'acme/bot', 0, 0),
	('sw_01MAS0DZS3T0AAQRVFSYYCNM37', 'system/subwallet', 'acme/bot', 1350000, 0),
	('ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', 'system/intent', 'acme/bot', 0, 0),
	('ic_01MAS0DZWSQM98RFM9GERBBNJC', 'system/intent', 'acme/bot', 1000000, 0),
	('dg_01MAS0DZXQY48KTAX3R5A5ZV7H', 'system/delegate', 'acme/bot', 0, 0),
	('dg_01MAS0DZZ5ZF449Z9T9P6N9BM1', 'system/delegate', 'acme/bot', 1000000, 0),
	('cm_01MAS0DZZY4B23S9XYYG8D02ES', 'system/commit', 'acme/bot', 0, 0),
	('cm_01MAS0E01JFW0DJ5SZS0B07PRZ', 'system/commit', 'acme/bot', 400000, 0),
	('sg_01MAS0E054F9JGB4ED8V3YKHKA', 'system/saga', 'acme/bot', 0, 0),
	('sg_01MAS0E0840MFKAWY6M6WYVAKN', 'system/saga', 'acme/bot', 1000000, 0),
	('pc_01MAS0E0DGC8H6GKTHDWWZV4W7', 'system/pool', 'acme/bot', 0, 0),
	('pc_01MAS0E0HK3KE8YGBYHN18QGHH', 'system/pool', 'acme/bot', 2000000, 0),
	('bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', 'system/bond', 'shop/ocr', 0, 0),
	('bd_01MAS0E0Q6K15R6EDTANMVWP28', 'system/bond', 'shop/ocr', 500000, 0),
	('tk_01MAS0E0SNW97QVF30Y1H1HRH0', 'system/ticket', 'shop/ocr', 0, 0),
	('tk_01MAS0E0W52WJZ6HMSPTH9G8DZ', 'system/ticket', 'shop/ocr', 200000, 0),
	('ct_01MAS0E0XY2TCR31E0PZK22QPX', 'system/continuity', 'acme/bot', 0, 0),
	('ct_01MAS0E101A7SMT1AG490F1QEH', 'system/continuity', 'acme/bot', 1000000, 0),
	('wk_01MAS0E114CR4PKPP20G6E2GR8', 'system/work', 'acme/bot', 0, 0),
	('wk_01MAS0E15GE880ZA8EBNTND57Z', 'system/work', 'acme/bot', 1000000, 0),
	('hj_01MAS0E1ARFFV9MS6WD5S2ET6R', 'system/hire', 'acme/bot', 0, 0),
	('hj_01MAS0E1F9MZWR3CYZSTFHA4HX', 'system/hire', 'acme/bot', 2000000, 0),
	('wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', 'system/work', 'acme/bot', 0, 0),
	('da_01MAS0E1N57T6XBMFJNJT1040F', 'system/dispute', 'court/judge', 0, 0),
	('wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', 'system/dispute', 'acme/bot', 0, 0),
	('wk_01MAS0E1RXVNF7PQ3SCS02RN22', 'system/work', 'acme/bot', 1000000, 0),
	('wd_01MAS0E1TX88015VP3QJ7Z40KF', 'system/dispute', 'acme/bot', 50000, 0),
	('da_01MAS0E1WJCG9Z1G66TTWP2ARR', 'system/dispute', 'court/judge', 20000, 0),
	('msg_01MAS0E2ASBPAA54F8SYTJ2KY2', 'system/message', 'acme/bot', 0, 0),
	('msg_01MAS0E2EEHN5NSZXR746HA5GC', 'system/message', 'acme/bot', 50000, 0),
	('xfer_01MAS0E2JM486DQVCFCT0F57Y0', 'system/x402', 'acme/bot', 0, 0),
	('xfer_01MAS0E3A34RFFW2K5TWB143BC', 'system/x402', 'acme/bot', 3000000, 0);
INSERT INTO public.idempotency VALUES
	('\xa9f3e3b151e8a617a345db188d2dc1cc', '\xad9d8320c7a6c982de6f43d149bcc948', 'acme/bot', '{"status":"success","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8","receipt_signature":"74c67ef8af6f1905973fc6b5aa2b8079dae818b23ba891565a1d6e4b6a964e05","latency_ms":34}', 1781524800000);
INSERT INTO public.inboxes VALUES
	('shop/ocr', 10000);
INSERT INTO public.instances VALUES
	('ainst_01MAS0DZBGCRA83HC9SZFBFHBR', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 'canary', 'retired', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, 1781524800000),
	('ainst_01MAS0DZCWJY285HP29XQ5QR9P', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot', 'canary', 'created', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, NULL);
INSERT INTO public.journal VALUES
	(1, 'system/treasury', 'acme/bot', 100000000, 'deposit:wire-1', NULL, NULL, NULL, NULL, 3, 1781524800000, false, NULL, NULL),
	(2, 'system/treasury', 'shop/ocr', 20000000, 'deposit:wire-2', NULL, NULL, NULL, NULL, 1, 1781524800000, false, NULL, NULL),
	(3, 'system/treasury', 'court/judge', 5000000, 'deposit:wire-3', NULL, NULL, NULL, NULL, 1, 1781524800000, false, NULL, NULL),
	(4, 'acme/bot', 'shop/ocr', 250000, 'first', NULL, NULL, 'rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8', '\x74c67ef8af6f1905973fc6b5aa2b8079dae818b23ba891565a1d6e4b6a964e05', 33, 1781524800000, true, NULL, NULL),
	(5, 'shop/ocr', 'acme/bot', 50000, 'refund:rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8', NULL, NULL, 'rcpt_01MAS0DYXMSV5N6JHRDBPA5ZB0', '\x2e0572204d4ac33b50d08017f2e827d5e346c0a2eb753832e7c30c29744032a6', 17, 1781524800000, false, NULL, 'rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8'),
	(6, 'shop/ocr', 'acme/bot', 100000, 'pay', NULL, NULL, 'rcpt_01MAS0DYZ32VXNPYZK0Z2TSXZT', '\x6640301ea82f5d4eab22a63d458416abd259cc63ebcbfae4825a23be1488eb98', 23, 1781524800000, true, NULL, NULL),
	(7, 'acme/bot', 'court/judge', 1, 'pay', NULL, NULL, 'rcpt_01MAS0DZ0D032G70ABCCFP8DQ3', '\x9a92071f7d2b905366975b6e5d5f16c082448d32b40aad5955938f71dad07847', 16, 1781524800000, true, NULL, NULL),
	(8, 'acme/bot', 'system/netting', 100000, 'netting:net_01MAS0DZ2J2JA9MVF5RVXD7432', NULL, 'net_01MAS0DZ2J2JA9MVF5RVXD7432-0', NULL, NULL, 15, 1781524800000, false, NULL, NULL),
	(9, 'system/netting', 'shop/ocr', 100000, 'net:ns_01MAS0DZ2J2JA9MVF5RVXD7433:acme/bot→shop/ocr', NULL, 'net_01MAS0DZ2J2JA9MVF5RVXD7432-0', NULL, NULL, 15, 1781524800000, true, 'acme/bot', NULL),
	(10, 'system/netting', 'shop/ocr', 100000, 'net:ns_01MAS0DZ2J2JA9MVF5RVXD7433:acme/bot→shop/ocr', NULL, NULL, NULL, NULL, 15, 1781524800000, false, NULL, NULL),
	(11, 'acme/bot', 'system/escrow', 1000000, 'escrow', NULL, 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(12, 'system/escrow', 'shop/ocr', 750000, 'escrow', NULL, 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', NULL, NULL, 5, 1781524800000, true, 'acme/bot', NULL),
	(13, 'system/escrow', 'acme/bot', 250000, 'escrow', NULL, 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', NULL, NULL, 6, 1781524800000, false, NULL, NULL),
	(14, 'acme/bot', 'system/escrow', 1000000, 'escrow', NULL, 'esc_01MAS0DZFCABBTCVD6Y1ZQ6528', NULL, NULL, 12, 1781524800000, false, NULL, NULL),
	(15, 'acme/bot', 'system/stream', 2000000, 'stream', NULL, 'str_01MAS0DZGWVHKFACYEW5Y2DDG8', NULL, NULL, 15, 1781524800000, false, NULL, NULL),
	(16, 'system/stream', 'shop/ocr', 840000, 'stream', NULL, 'str_01MAS0DZGWVHKFACYEW5Y2DDG8', NULL, NULL, 7, 1781524800000, true, 'acme/bot', NULL),
	(17, 'system/stream', 'acme/bot', 1160000, 'stream', NULL, 'str_01MAS0DZGWVHKFACYEW5Y2DDG8', NULL, NULL, 16, 1781524800000, false, NULL, NULL),
	(18, 'acme/bot', 'system/stream', 2000000, 'stream', NULL, 'str_01MAS0DZM35HYCM1DTKRVC4TZY', NULL, NULL, 14, 1781524800000, false, NULL, NULL),
	(19, 'system/stream', 'shop/ocr', 840000, 'stream', NULL, 'str_01MAS0DZM35HYCM1DTKRVC4TZY', NULL, NULL, 12, 1781524800000, true, 'acme/bot', NULL),
	(20, 'acme/bot', 'system/subwallet', 2000000, 'subwallet-open:sw_01MAS0DZP1QB0RRB7QA336XZ7G', NULL, 'sw_01MAS0DZP1QB0RRB7QA336XZ7G', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(21, 'system/subwallet', 'shop/ocr', 650000, 'subwallet-spend:sw_01MAS0DZP1QB0RRB7QA336XZ7G:subwallet-spend', NULL, 'sw_01MAS0DZP1QB0RRB7QA336XZ7G', NULL, NULL, 7, 1781524800000, true, 'acme/bot', NULL),
	(22, 'system/subwallet', 'acme/bot', 1350000, 'subwallet-close-refund:sw_01MAS0DZP1QB0RRB7QA336XZ7G', NULL, 'sw_01MAS0DZP1QB0RRB7QA336XZ7G', NULL, NULL, 9, 1781524800000, false, NULL, NULL),
	(23, 'acme/bot', 'system/subwallet', 2000000, 'subwallet-open:sw_01MAS0DZS3T0AAQRVFSYYCNM37', NULL, 'sw_01MAS0DZS3T0AAQRVFSYYCNM37', NULL, NULL, 10, 1781524800000, false, NULL, NULL),
	(24, 'system/subwallet', 'shop/ocr', 650000, 'subwallet-spend:sw_01MAS0DZS3T0AAQRVFSYYCNM37:subwallet-spend', NULL, 'sw_01MAS0DZS3T0AAQRVFSYYCNM37', NULL, NULL, 16, 1781524800000, true, 'acme/bot', NULL),
	(25, 'acme/bot', 'system/intent', 1000000, 'intent-create:ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', NULL, 'ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', NULL, NULL, 13, 1781524800000, false, NULL, NULL),
	(26, 'system/intent', 'acme/bot', 1000000, 'intent-cancel-refund:ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', NULL, 'ic_01MAS0DZV2JVK2AP0ZMM8S2KXM', NULL, NULL, 6, 1781524800000, false, NULL, NULL),
	(27, 'acme/bot', 'system/intent', 1000000, 'intent-create:ic_01MAS0DZWSQM98RFM9GERBBNJC', NULL, 'ic_01MAS0DZWSQM98RFM9GERBBNJC', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(28, 'acme/bot', 'system/delegate', 1000000, 'delegate-open:dg_01MAS0DZXQY48KTAX3R5A5ZV7H', NULL, 'dg_01MAS0DZXQY48KTAX3R5A5ZV7H', NULL, NULL, 8, 1781524800000, false, NULL, NULL),
	(29, 'system/delegate', 'acme/bot', 1000000, 'delegate-revoke-refund:dg_01MAS0DZXQY48KTAX3R5A5ZV7H', NULL, 'dg_01MAS0DZXQY48KTAX3R5A5ZV7H', NULL, NULL, 8, 1781524800000, false, NULL, NULL),
	(30, 'acme/bot', 'system/delegate', 1000000, 'delegate-open:dg_01MAS0DZZ5ZF449Z9T9P6N9BM1', NULL, 'dg_01MAS0DZZ5ZF449Z9T9P6N9BM1', NULL, NULL, 10, 1781524800000, false, NULL, NULL),
	(31, 'acme/bot', 'system/commit', 400000, 'commit-lock:cm_01MAS0DZZY4B23S9XYYG8D02ES', NULL, 'cm_01MAS0DZZY4B23S9XYYG8D02ES', NULL, NULL, 9, 1781524800000, false, NULL, NULL),
	(32, 'system/commit', 'shop/ocr', 400000, 'commit-reveal:cm_01MAS0DZZY4B23S9XYYG8D02ES', NULL, 'cm_01MAS0DZZY4B23S9XYYG8D02ES', NULL, NULL, 11, 1781524800000, true, 'acme/bot', NULL),
	(33, 'acme/bot', 'system/commit', 400000, 'commit-lock:cm_01MAS0E01JFW0DJ5SZS0B07PRZ', NULL, 'cm_01MAS0E01JFW0DJ5SZS0B07PRZ', NULL, NULL, 12, 1781524800000, false, NULL, NULL),
	(34, 'acme/bot', 'system/saga', 1300000, 'saga-reserve:sg_01MAS0E054F9JGB4ED8V3YKHKA', NULL, 'sg_01MAS0E054F9JGB4ED8V3YKHKA', NULL, NULL, 6, 1781524800000, false, NULL, NULL),
	(35, 'system/saga', 'shop/ocr', 300000, 'saga-step:step-0', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', NULL, NULL, 9, 1781524800000, true, 'acme/bot', NULL),
	(36, 'system/saga', 'shop/ocr', 1000000, 'saga-step:step-1', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', NULL, NULL, 18, 1781524800000, true, 'acme/bot', NULL),
	(37, 'acme/bot', 'system/saga', 1300000, 'saga-reserve:sg_01MAS0E0840MFKAWY6M6WYVAKN', NULL, 'sg_01MAS0E0840MFKAWY6M6WYVAKN', NULL, NULL, 17, 1781524800000, false, NULL, NULL),
	(38, 'system/saga', 'shop/ocr', 300000, 'saga-step:step-0', 'sg_01MAS0E0840MFKAWY6M6WYVAKN', 'sg_01MAS0E0840MFKAWY6M6WYVAKN', NULL, NULL, 14, 1781524800000, true, 'acme/bot', NULL),
	(39, 'acme/bot', 'shop/ocr', 1400000, 'split:spl_01MAS0E0AHN1JEFX7V2B880MN2', NULL, NULL, NULL, NULL, 13, 1781524800000, true, NULL, NULL),
	(40, 'acme/bot', 'court/judge', 600000, 'split:spl_01MAS0E0AHN1JEFX7V2B880MN2', NULL, NULL, NULL, NULL, 15, 1781524800000, true, NULL, NULL),
	(41, 'acme/bot', 'system/pool', 2000000, 'pool', NULL, 'pc_01MAS0E0DGC8H6GKTHDWWZV4W7', NULL, NULL, 12, 1781524800000, false, NULL, NULL),
	(42, 'system/pool', 'acme/bot', 2000000, 'pool', NULL, 'pc_01MAS0E0DGC8H6GKTHDWWZV4W7', NULL, NULL, 19, 1781524800000, false, NULL, NULL),
	(43, 'acme/bot', 'system/pool', 2000000, 'pool', NULL, 'pc_01MAS0E0HK3KE8YGBYHN18QGHH', NULL, NULL, 15, 1781524800000, false, NULL, NULL),
	(44, 'shop/ocr', 'system/bond', 500000, 'bond-lock:bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', NULL, 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', NULL, NULL, 22, 1781524800000, false, NULL, NULL),
	(45, 'system/bond', 'shop/ocr', 500000, 'bond-refund:bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', NULL, 'bd_01MAS0E0JRXNZEZBN7KJ0C4YHB', NULL, NULL, 12, 1781524800000, false, NULL, NULL),
	(46, 'shop/ocr', 'system/bond', 500000, 'bond-lock:bd_01MAS0E0Q6K15R6EDTANMVWP28', NULL, 'bd_01MAS0E0Q6K15R6EDTANMVWP28', NULL, NULL, 13, 1781524800000, false, NULL, NULL),
	(47, 'shop/ocr', 'system/ticket', 200000, 'ticket-bond:tk_01MAS0E0SNW97QVF30Y1H1HRH0', NULL, 'tk_01MAS0E0SNW97QVF30Y1H1HRH0', NULL, NULL, 17, 1781524800000, false, NULL, NULL),
	(48, 'system/ticket', 'shop/ocr', 200000, 'ticket-refund:tk_01MAS0E0SNW97QVF30Y1H1HRH0', NULL, 'tk_01MAS0E0SNW97QVF30Y1H1HRH0', NULL, NULL, 12, 1781524800000, false, NULL, NULL),
	(49, 'shop/ocr', 'system/ticket', 200000, 'ticket-bond:tk_01MAS0E0W52WJZ6HMSPTH9G8DZ', NULL, 'tk_01MAS0E0W52WJZ6HMSPTH9G8DZ', NULL, NULL, 17, 1781524800000, false, NULL, NULL),
	(50, 'acme/bot', 'system/continuity', 1000000, 'continuity-bond:ct_01MAS0E0XY2TCR31E0PZK22QPX', NULL, 'ct_01MAS0E0XY2TCR31E0PZK22QPX', NULL, NULL, 14, 1781524800000, false, NULL, NULL),
	(51, 'system/continuity', 'acme/bot', 1000000, 'continuity-close-refund:ct_01MAS0E0XY2TCR31E0PZK22QPX', NULL, 'ct_01MAS0E0XY2TCR31E0PZK22QPX', NULL, NULL, 7, 1781524800000, false, NULL, NULL),
	(52, 'acme/bot', 'system/continuity', 1000000, 'continuity-bond:ct_01MAS0E101A7SMT1AG490F1QEH', NULL, 'ct_01MAS0E101A7SMT1AG490F1QEH', NULL, NULL, 10, 1781524800000, false, NULL, NULL),
	(53, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS0E114CR4PKPP20G6E2GR8', NULL, 'wk_01MAS0E114CR4PKPP20G6E2GR8', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(54, 'system/work', 'shop/ocr', 1000000, 'work-settle:wk_01MAS0E114CR4PKPP20G6E2GR8:9f86d081884c', NULL, 'wk_01MAS0E114CR4PKPP20G6E2GR8', 'rcpt_wk_01MAS0E1459PZXEY9MH2MV06HT', '\xfb1ad81bfc05fe4259866038f386eaa89870575662c1ee1816eaad031c59fbf9', 12, 1781524800000, true, 'acme/bot', NULL),
	(55, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS0E15GE880ZA8EBNTND57Z', NULL, 'wk_01MAS0E15GE880ZA8EBNTND57Z', NULL, NULL, 11, 1781524800000, false, NULL, NULL),
	(56, 'acme/bot', 'system/hire', 2000000, 'hire-hold:hj_01MAS0E1ARFFV9MS6WD5S2ET6R', NULL, 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', NULL, NULL, 17, 1781524800000, false, NULL, NULL),
	(57, 'system/hire', 'shop/ocr', 2000000, 'hire-pay:hj_01MAS0E1ARFFV9MS6WD5S2ET6R', NULL, 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', NULL, NULL, 8, 1781524800000, true, 'acme/bot', NULL),
	(58, 'acme/bot', 'system/hire', 2000000, 'hire-hold:hj_01MAS0E1F9MZWR3CYZSTFHA4HX', NULL, 'hj_01MAS0E1F9MZWR3CYZSTFHA4HX', NULL, NULL, 16, 1781524800000, false, NULL, NULL),
	(59, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', NULL, 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', NULL, NULL, 17, 1781524800000, false, NULL, NULL),
	(60, 'acme/bot', 'system/dispute', 50000, 'dispute-bond:wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, NULL, 15, 1781524800000, false, NULL, NULL),
	(61, 'court/judge', 'system/dispute', 20000, 'dispute-bond:wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, 'da_01MAS0E1N57T6XBMFJNJT1040F', NULL, NULL, 19, 1781524800000, false, NULL, NULL),
	(62, 'system/work', 'shop/ocr', 660000, 'dispute-release:wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', NULL, NULL, 24, 1781524800000, true, 'acme/bot', NULL),
	(63, 'system/work', 'acme/bot', 340000, 'dispute-refund:wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', NULL, NULL, 24, 1781524800000, false, NULL, NULL),
	(64, 'system/dispute', 'acme/bot', 50000, 'dispute-bond-return:wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, NULL, 26, 1781524800000, false, NULL, NULL),
	(65, 'system/dispute', 'court/judge', 20000, 'dispute-bond-return:wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', NULL, 'da_01MAS0E1N57T6XBMFJNJT1040F', NULL, NULL, 26, 1781524800000, false, NULL, NULL),
	(66, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS0E1RXVNF7PQ3SCS02RN22', NULL, 'wk_01MAS0E1RXVNF7PQ3SCS02RN22', NULL, NULL, 14, 1781524800000, false, NULL, NULL),
	(67, 'acme/bot', 'system/dispute', 50000, 'dispute-bond:wd_01MAS0E1TX88015VP3QJ7Z40KF', NULL, 'wd_01MAS0E1TX88015VP3QJ7Z40KF', NULL, NULL, 15, 1781524800000, false, NULL, NULL),
	(68, 'court/judge', 'system/dispute', 20000, 'dispute-bond:wd_01MAS0E1TX88015VP3QJ7Z40KF', NULL, 'da_01MAS0E1WJCG9Z1G66TTWP2ARR', NULL, NULL, 14, 1781524800000, false, NULL, NULL),
	(69, 'court/judge', 'shop/ocr', 580001, 'will:will_01MAS0E1XP6E3NK5ZNZP81Y3N1:shop/ocr', NULL, NULL, NULL, NULL, 13, 1781524800000, true, NULL, NULL),
	(70, 'acme/bot', 'system/message', 50000, 'message-hold:msg_01MAS0E2ASBPAA54F8SYTJ2KY2', NULL, 'msg_01MAS0E2ASBPAA54F8SYTJ2KY2', NULL, NULL, 14, 1781524800000, false, NULL, NULL),
	(71, 'system/message', 'acme/bot', 50000, 'message-release:msg_01MAS0E2ASBPAA54F8SYTJ2KY2', NULL, 'msg_01MAS0E2ASBPAA54F8SYTJ2KY2', NULL, NULL, 12, 1781524800000, false, NULL, NULL),
	(72, 'acme/bot', 'shop/ocr', 50000, 'message-pay:msg_01MAS0E2ASBPAA54F8SYTJ2KY2', NULL, NULL, 'rcpt_01MAS0E2D66EQ1ADHBD1QPT45M', '\x91e81ceb61fc02cd342fe8b2ec08b86cfd8ed60855623fcd5cb6d1e1b157357e', 12, 1781524800000, true, NULL, NULL),
	(73, 'acme/bot', 'system/message', 50000, 'message-hold:msg_01MAS0E2EEHN5NSZXR746HA5GC', NULL, 'msg_01MAS0E2EEHN5NSZXR746HA5GC', NULL, NULL, 17, 1781524800000, false, NULL, NULL),
	(74, 'acme/bot', 'system/x402', 2000000, 'x402-hold:xfer_01MAS0E2JM486DQVCFCT0F57Y0', NULL, 'xfer_01MAS0E2JM486DQVCFCT0F57Y0', NULL, NULL, 19, 1781524800000, false, NULL, NULL),
	(75, 'system/x402', 'acme/bot', 2000000, 'x402-capture:xfer_01MAS0E2JM486DQVCFCT0F57Y0', NULL, 'xfer_01MAS0E2JM486DQVCFCT0F57Y0', NULL, NULL, 6, 1781524800000, false, NULL, NULL),
	(76, 'acme/bot', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 'x402-withdrawal', NULL, NULL, 'rcpt_01MAS0E2PD7P5ZF5P78G4K84CB', '\xffb8fc29bd910566d350079f3264f1c8215cafc40cf660a7a30e2d54843ff613', 7, 1781524800000, false, NULL, NULL),
	(77, 'acme/bot', 'system/x402', 3000000, 'x402-hold:xfer_01MAS0E3A34RFFW2K5TWB143BC', NULL, 'xfer_01MAS0E3A34RFFW2K5TWB143BC', NULL, NULL, 20, 1781524805000, false, NULL, NULL);
INSERT INTO public.known_recipients VALUES
	('usr_01MAS0DYCMJS4V94A2X1KRNY44 shop/ocr', 1781524800000),
	('usr_01MAS0DYDVTQGXHZG0J2V9D188 acme/bot', 1781524800000),
	('usr_01MAS0DYCMJS4V94A2X1KRNY44 court/judge', 1781524800000),
	('usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ shop/ocr', 1781524800000),
	('usr_01MAS0DYCMJS4V94A2X1KRNY44 x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed', 1781524800000);
INSERT INTO public.listings VALUES
	('shop/ocr', 'local', true, 1781524800000, ' ocr ', 'it''s «fast» \ "exact" 読む', NULL, 'Invoice OCR', 'It''s «fast» \ "exact" 読む');
INSERT INTO public.loose_objects VALUES
	('obj_01MAS0E22NQPJKNE88RNP62W07', 1781524860000);
INSERT INTO public.members VALUES
	('mem_01MAS0DYKKJPWM4VVYKCQ4BQXV', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'buyer@example.com', 'judge@example.com', 'viewer', 1781524800000);
INSERT INTO public.messages VALUES
	('msg_01MAS0E2ASBPAA54F8SYTJ2KY2', 'acme/bot', 'shop/ocr', NULL, 'acked', 50000, NULL, 'rcpt_01MAS0E2D66EQ1ADHBD1QPT45M', 1, 5, 'dlv_01MAS0E2CFPVZWAVETX2ET7NGR', 1781525400000, 1781524800000, 1782129600000, 1781524800000, '{"pages":12}'),
	('msg_01MAS0E2EEHN5NSZXR746HA5GC', 'acme/bot', 'shop/ocr', NULL, 'waiting', 50000, NULL, NULL, 1, 5, 'dlv_01MAS0E2FXVCD7KMTKB1WRZE0T', 1781525400000, 1781524800000, 1782129600000, NULL, '{"pages":12}');
INSERT INTO public.milestones VALUES
	('acme/bot', '{"work_settled":2,"dispute_opened":2,"dispute_executed":1,"hire_completed":1}'),
	('shop/ocr', '{"work_settled":2,"dispute_against":2,"dispute_executed":1,"hire_completed":1}');
INSERT INTO public.netting_runs VALUES
	('net_01MAS0DZ2J2JA9MVF5RVXD7432', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'acme/bot', 24, true, 2, 1, 400000, 100000, 300000, 100000, 1781524800000);
INSERT INTO public.netting_settlements VALUES
	('ns_01MAS0DZ2J2JA9MVF5RVXD7433', 'net_01MAS0DZ2J2JA9MVF5RVXD7432', 'acme/bot', 'shop/ocr', 250000, 150000, 100000, 'acme/bot', 'shop/ocr', 1, 2, 'settled', 1781524800000);
INSERT INTO public.operator_transfers VALUES
	('deposit:wire-1', 'system/treasury', 'acme/bot', 100000000, 1781524800000),
	('deposit:wire-2', 'system/treasury', 'shop/ocr', 20000000, 1781524800000),
	('deposit:wire-3', 'system/treasury', 'court/judge', 5000000, 1781524800000);
INSERT INTO public.ownership VALUES
	('acme/bot', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'acme/bot'),
	('shop/ocr', 'usr_01MAS0DYDVTQGXHZG0J2V9D188', 'shop/ocr'),
	('court/judge', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'court/judge');
INSERT INTO public.passport_disputes VALUES
	('wd_01MAS0E1KD2HP6MCTE8YF4GVDZ acme/bot', 'acme/bot', 'buyer', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MAS0E1KD2HP6MCTE8YF4GVDZ shop/ocr', 'shop/ocr', 'provider', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MAS0E1TX88015VP3QJ7Z40KF acme/bot', 'acme/bot', 'buyer', 'accepted', NULL, 1000000, 1781524800000),
	('wd_01MAS0E1TX88015VP3QJ7Z40KF shop/ocr', 'shop/ocr', 'provider', 'accepted', NULL, 1000000, 1781524800000);
INSERT INTO public.pool_contributions VALUES
	('pc_01MAS0E0DGC8H6GKTHDWWZV4W7', 'pl_01MAS0E0CCJGQ2GNK5NMNXD9KE', 'acme/bot', 2000000, 0, 'refunded', 1781524800000),
	('pc_01MAS0E0HK3KE8YGBYHN18QGHH', 'pl_01MAS0E0GRA4J59H90CVK18V72', 'acme/bot', 2000000, 0, 'held', 1781524800000);
INSERT INTO public.pools VALUES
	('pl_01MAS0E0CCJGQ2GNK5NMNXD9KE', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 0, 0, 1, 'cancelled', true, 259200, 1781524800000, 1781784000000, 1781524800000),
	('pl_01MAS0E0GRA4J59H90CVK18V72', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 2000000, 0, 1, 'open', true, 259200, 1781524800000, 1781784000000, NULL);
INSERT INTO public.referees VALUES
	('ref_01MAS0E114CR4PKPP20G6E2GR9', 'wk_01MAS0E114CR4PKPP20G6E2GR8', 'court/judge'),
	('ref_01MAS0E13EJVCEJ0QB1ZBCHDFF', 'wk_01MAS0E114CR4PKPP20G6E2GR8', 'court/judge'),
	('ref_01MAS0E15GE880ZA8EBNTND580', 'wk_01MAS0E15GE880ZA8EBNTND57Z', 'court/judge'),
	('ref_01MAS0E17Q4QZ8Q07GHWJCSJH1', 'wk_01MAS0E15GE880ZA8EBNTND57Z', 'court/judge'),
	('ref_01MAS0E1NG46MFKZTW03GPZEMR', 'wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', 'court/judge'),
	('ref_01MAS0E1NG46MFKZTW03GPZEMS', 'wd_01MAS0E1KD2HP6MCTE8YF4GVDZ', 'court/judge'),
	('ref_01MAS0E1WMGQ3S8DR3XGJXZ148', 'wk_01MAS0E1RXVNF7PQ3SCS02RN22', 'court/judge'),
	('ref_01MAS0E1WNGMB0T4PAKREBBP1A', 'wd_01MAS0E1TX88015VP3QJ7Z40KF', 'court/judge');
INSERT INTO public.refunded VALUES
	('rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8', 50000);
INSERT INTO public.reputation_log VALUES
	(1, 'acme/bot', 3, 3, 'pay_success', 'rcpt_01MAS0DYVCDAXPXX9X7H8S4SJ8', 1781524800000),
	(2, 'shop/ocr', 2, 2, 'pay_success', 'rcpt_01MAS0DYZ32VXNPYZK0Z2TSXZT', 1781524800000),
	(3, 'acme/bot', 1, 4, 'pay_success', 'rcpt_01MAS0DZ0D032G70ABCCFP8DQ3', 1781524800000),
	(4, 'acme/bot', 8, 12, 'escrow_release', 'esc_01MAS0DZDHYD2YBJCA7XRZMR3W', 1781524800000),
	(5, 'acme/bot', 5, 17, 'commit_reveal', 'cm_01MAS0DZZY4B23S9XYYG8D02ES', 1781524800000),
	(6, 'acme/bot', 1, 18, 'work_settle', 'wk_01MAS0E114CR4PKPP20G6E2GR8', 1781524800000),
	(7, 'shop/ocr', 1, 3, 'work_settle', 'wk_01MAS0E114CR4PKPP20G6E2GR8', 1781524800000),
	(8, 'acme/bot', 21, 39, 'hire_complete', 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', 1781524800000),
	(9, 'shop/ocr', 1, 4, 'hire_complete', 'hj_01MAS0E1ARFFV9MS6WD5S2ET6R', 1781524800000),
	(10, 'court/judge', -5, 0, 'wallet_locked', NULL, 1781524800000);
INSERT INTO public.request_counters VALUES
	('key_01MAS0DYMZAZRGNAB913MF2VD2', '{"bond":[1781524800000,3],"commit":[1781524800000,2],"continuity":[1781524800000,3],"dispute":[1781524800000,2],"escrow":[1781524800000,3],"files":[1781524800000,2],"hire":[1781524800000,5],"intent":[1781524800000,3],"messages":[1781524800000,2],"pay":[1781524800000,4],"pool":[1781524800000,5],"refusals logged":[1781524800000,2],"saga":[1781524800000,5],"spaces":[1781524800000,2],"split":[1781524800000,1],"standing":[1781524800000,3],"stream":[1781524800000,5],"subwallet":[1781524800000,5],"ticket":[1781524800000,1],"work":[1781524800000,5]}', '{"burst":[[1781524800000,40]]}'),
	('usr_01MAS0DYDVTQGXHZG0J2V9D188', '{"agent_scan":[1781524800000,1],"bond":[1781524800000,2],"commit":[1781524800000,1],"hire":[1781524800000,2],"locks":[1781524800000,3],"messages":[1781524800000,3],"pay":[1781524800000,2],"ticket":[1781524800000,2],"will":[1781524800000,1],"work":[1781524800000,4]}', '{}'),
	('usr_01MAS0DYCMJS4V94A2X1KRNY44', '{"clearing":[1781524800000,1],"delegate":[1781524800000,3],"instance_create":[1781524800000,2],"key_create":[1781524800000,4],"netting":[1781524800000,1],"x402":[1781524800000,2]}', '{}'),
	('usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', '{"dispute":[1781524800000,3],"webhook_set":[1781524800000,1],"will":[1781524800000,2],"work":[1781524800000,2]}', '{}');
INSERT INTO public.saga_steps VALUES
	('ss_01MAS0E054F9JGB4ED8V3YKHKB', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000),
	('ss_01MAS0E054F9JGB4ED8V3YKHKC', 'sg_01MAS0E054F9JGB4ED8V3YKHKA', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'paid', 0, 1781524800000),
	('ss_01MAS0E0840MFKAWY6M6WYVAKQ', 'sg_01MAS0E0840MFKAWY6M6WYVAKN', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'pending', 0, NULL),
	('ss_01MAS0E0840MFKAWY6M6WYVAKP', 'sg_01MAS0E0840MFKAWY6M6WYVAKN', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000);
INSERT INTO public.sagas VALUES
	('sg_01MAS0E054F9JGB4ED8V3YKHKA', 'acme/bot', NULL, 'completed', 1300000, 1300000, 0, 0, 0, 0, 2, 2, 1781524800000, 1781532000000, 1781524800000),
	('sg_01MAS0E0840MFKAWY6M6WYVAKN', 'acme/bot', NULL, 'active', 1300000, 300000, 0, 0, 0, 0, 2, 1, 1781524800000, 1781532000000, NULL);
INSERT INTO public.security_log VALUES
	(1, 'sevt_01MAS0DYFMKFZBZV32HCHGQEJ1', 'admin.deposit', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'acme/bot', true, 100000000, 'wire-1', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(2, 'sevt_01MAS0DYGB1X0RM3N9GMBBMMSF', 'admin.deposit', 'info', 'usr_01MAS0DYDVTQGXHZG0J2V9D188', NULL, 'shop/ocr', true, 20000000, 'wire-2', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(3, 'sevt_01MAS0DYHC49P3R5T13GNSSX1V', 'admin.deposit', 'info', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', NULL, 'court/judge', true, 5000000, 'wire-3', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(4, 'sevt_01MAS0DYJCY6T3F6SVVQ8R0YAR', 'limits.updated', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","changes":{"velocity_max_usd":{"from":2,"to":1000},"velocity_max_tx":{"from":50,"to":1000}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(5, 'sevt_01MAS0DYK0NR21F0347F0BN3NP', 'fleet.updated', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","changes":{"daily_budget":{"from":null,"to":500},"daily_remaining":{"from":null,"to":500}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(6, 'sevt_01MAS0DYKPSHT9V31BW4QQ8QJ0', 'member.added', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","email":"judge@example.com","role":"viewer"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(7, 'sevt_01MAS0DYMA6JZ54X9DEHE3ZRBF', 'approval_settings.updated', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","changes":{"approve_over_usd":{"from":null,"to":10}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(8, 'sevt_01MAS0DYN5E0CH52TJQ2D9BXG5', 'key.create', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', NULL, false, NULL, 'full', '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(9, 'sevt_01MAS0DYP38WJ9ETSZMV57B1XK', 'key.create', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYP2G493NGFJSSKFK85W', NULL, false, NULL, 'read+pay', '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(10, 'sevt_01MAS0DYRW9P6R0NGS0Y7JATRQ', 'shield.trip', 'warn', NULL, NULL, 'other/runaway', true, NULL, NULL, '{"by":"operator","changes":{"level":{"from":0,"to":1},"reason":{"from":null,"to":"a drill"},"cools_at":{"from":null,"to":"2026-06-15 12:10:00"},"trip_count":{"from":0,"to":1},"last_trip_at":{"from":null,"to":"2026-06-15 12:00:00"}}}', 1781524800000, NULL, NULL, NULL),
	(11, 'sevt_01MAS0DYSTRDP438906G76VP98', 'webhook.set', 'info', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ","host":"127.0.0.1","format":"envelope"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(12, 'sevt_01MAS0DYVC9EZJYP9QD53C85RH', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 250000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(13, 'sevt_01MAS0DYXNG8VDPDKHETN5F69C', 'pay.refund', 'info', 'usr_01MAS0DYDVTQGXHZG0J2V9D188', NULL, 'shop/ocr', false, 50000, NULL, '{"by":"usr_01MAS0DYDVTQGXHZG0J2V9D188","receipt_id":"rcpt_01MAS0DYXMSV5N6JHRDBPA5ZB0"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(14, 'sevt_01MAS0DZ0EKWGW6BTFH85WHZ1B', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(15, 'sevt_01MAS0DZ62BBRDCE1W537QM44M', 'key.create', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DZ61YJVPGF3B3CM8B3VK', NULL, false, NULL, 'read+pay', '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(16, 'sevt_01MAS0DZ6RSKEEKT5M0RWCZGPP', 'key.revoke', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DZ61YJVPGF3B3CM8B3VK', NULL, false, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(17, 'sevt_01MAS0DZ788Z9Z43VQ9N0YSMG3', 'key.create', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DZ74T0DSC3WJHFJPA21R', NULL, false, NULL, 'read+pay', '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(18, 'sevt_01MAS0DZ833AV2J7C5BT65D81M', 'approval.requested', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MAS0DZ82HM88AJNR1XBZ16KN"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(19, 'sevt_01MAS0DZ833AV2J7C5BT65D81P', 'pay.fail', 'warn', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(20, 'sevt_01MAS0DZ94H0X7VRP1BCV7D59H', 'approval.rejected', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","approval_id":"apr_01MAS0DZ82HM88AJNR1XBZ16KN"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(21, 'sevt_01MAS0DZA4QMY8J9B2VHE2NJEP', 'approval.requested', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MAS0DZA30A2TDDVDXD5RZE78"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(22, 'sevt_01MAS0DZA4QMY8J9B2VHE2NJER', 'pay.fail', 'warn', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(23, 'sevt_01MAS0DZBGCRA83HC9SZFBFHBS', 'agent.create', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","instance_id":"ainst_01MAS0DZBGCRA83HC9SZFBFHBR"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(24, 'sevt_01MAS0DZC1MESM23J6720QAV31', 'agent.retire', 'warn', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","instance_id":"ainst_01MAS0DZBGCRA83HC9SZFBFHBR"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(25, 'sevt_01MAS0DZCZBWT8H2FQPPPJ619E', 'agent.create', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS0DYCMJS4V94A2X1KRNY44","instance_id":"ainst_01MAS0DZCWJY285HP29XQ5QR9P"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(26, 'sevt_01MAS0DZDM4X044ADW81JTK4GW', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'escrow'),
	(27, 'sevt_01MAS0DZFFSF6ZQBA3AEXYKW16', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'escrow'),
	(28, 'sevt_01MAS0DZH2R6AEV3D5VXP6SHNV', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(29, 'sevt_01MAS0DZJ55GMM14K3HVJHKE6Z', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 840000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(30, 'sevt_01MAS0DZMB3DTN50VXXS0EDQ25', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(31, 'sevt_01MAS0DZN7ETW0SRYWQ7DE9PBW', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 840000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'stream'),
	(32, 'sevt_01MAS0DZP68MJPT4HY8E9VCRK7', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(33, 'sevt_01MAS0DZQ4P8KA7PS14FXBW1TB', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 650000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(34, 'sevt_01MAS0DZS5DHBYC73KWFZMQDRC', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(35, 'sevt_01MAS0DZT67B3RBCZYFBDBHJQ8', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 650000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(36, 'sevt_01MAS0DZVAKXPS7Y1MQEYYK6ZT', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(37, 'sevt_01MAS0DZWWATD6J1JNTPJGPT4M', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(38, 'sevt_01MAS0E002PD3XBQKAM0W0Z0AR', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 400000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(39, 'sevt_01MAS0E01T75DBE9APD0RF070A', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 400000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(40, 'sevt_01MAS0E02PV7YTDFWAWT90MY6Z', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1500000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(41, 'sevt_01MAS0E04CT44SXXWKAJMPZZVQ', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1500000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(42, 'sevt_01MAS0E05EH94BB0XJKXHNXMNW', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(43, 'sevt_01MAS0E06A2CYT3T496Y941QN2', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(44, 'sevt_01MAS0E07G23EWQRVFBGXD0YFE', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(45, 'sevt_01MAS0E08HVT6EV0W8TPN0KX71', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(46, 'sevt_01MAS0E09JQDNYSAEZJH880HZK', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 300000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(47, 'sevt_01MAS0E0AWJ4T60A2Z1JGEAKDX', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(48, 'sevt_01MAS0E0DNKKBB771A2DWM8AYW', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(49, 'sevt_01MAS0E0HMZ9N99MZ5V557WNQK', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(50, 'sevt_01MAS0E0Y3FMPNQA5MF8Q23G1Q', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(51, 'sevt_01MAS0E104N5QNBYWQRZHPMM9P', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(52, 'sevt_01MAS0E12G1ADGVVYRGCKEW6YB', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(53, 'sevt_01MAS0E16N1MSBGZSN4C7RBKPK', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(54, 'sevt_01MAS0E1BCJWSMC1Q0X1X14M7M', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'hire'),
	(55, 'sevt_01MAS0E1FMYTBA3TWTKHKPZ5K2', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 2000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'hire'),
	(56, 'sevt_01MAS0E1HXPN5JV86Q8XG49FVG', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(57, 'sevt_01MAS0E1MB935Y6AB076G0W3GT', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(58, 'sevt_01MAS0E1T0A5BS2YMYTAGTQ4RE', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 1000000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(59, 'sevt_01MAS0E1VVCW4WRYE7MNRFEEYH', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(60, 'sevt_01MAS0E1YVYECGSFWS118CMDJV', 'wallet.locked', 'warn', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', NULL, 'court/judge', true, NULL, 'will_executed', '{"by":"usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(61, 'sevt_01MAS0E2B1YMRYVTX0EPY87CR8', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'coordinate'),
	(62, 'sevt_01MAS0E2ERW3HB4S2FD3J0XCS9', 'pay.ok', 'info', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', 'acme/bot', false, 50000, NULL, '{}', 1781524800000, '127.0.0.1', NULL, 'coordinate');
INSERT INTO public.sessions VALUES
	('\x83360fd1fd2912c7131f25065398a6d05295f14d65ba13dee8c9c379489a7bca', 'ses_01MAS0DYCRG2TJMC4PZ8SDYB3R', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 1782734400000),
	('\xe0547f44e9cc99869f6de19d0923d004121f6ccfcdddf5d4954c8f66c0e69862', 'ses_01MAS0DYDZCBDPQ7G663XZAJ5F', 'usr_01MAS0DYDVTQGXHZG0J2V9D188', 1782734400000),
	('\x2df3e133476967105c4cf834b804b9e79db2997ffd16d31deb545f59ef5da092', 'ses_01MAS0DYF1C4XTKJ7D5Q1QBCN7', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 1782734400000);
INSERT INTO public.settled_spans VALUES
	(1, 'acme/bot', 'shop/ocr', 1, 7, 0);
INSERT INTO public.shield_log VALUES
	(1, 'other/runaway', 'trip', 1, 'a drill', 1781525400000, 1781524800000);
INSERT INTO public.sign_in_links VALUES
	('\x37291dba721bb2e4d43edbb69498007cb8867ed5553c991eb798ded72325dff6', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 1781528405000, false);
INSERT INTO public.space_files VALUES
	('sp_01MAS0E206TBHX6S3WW365RBYC/notes/plan.md', 'sp_01MAS0E206TBHX6S3WW365RBYC', 'notes/plan.md', 9, '8fe5cea302b55eedcdf6be44565e119bad4f877508c76726e09b0d69e6c0ba5f', 2, 'obj_01MAS0E25F5WT8FK8NP5N1DRA8', 'acme/bot', 1781524800000);
INSERT INTO public.space_locks VALUES
	('lease_01MAS0E29BW1E9ZC2XMWKKR41S', 'sp_01MAS0E206TBHX6S3WW365RBYC', 'scanning', 'shop/ocr', 2, NULL, 3600, 1781524800000, 1781528400000);
INSERT INTO public.space_members VALUES
	('sp_01MAS0E206TBHX6S3WW365RBYC/acme/bot', 'sp_01MAS0E206TBHX6S3WW365RBYC', 'acme/bot', 'write', NULL, NULL),
	('sp_01MAS0E206TBHX6S3WW365RBYC/shop/ocr', 'sp_01MAS0E206TBHX6S3WW365RBYC', 'shop/ocr', 'write', NULL, NULL);
INSERT INTO public.spaces VALUES
	('sp_01MAS0E206TBHX6S3WW365RBYC', 'report', 'acme/bot', 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 9, 1, 2, 2, 1781524800000);
INSERT INTO public.split_legs VALUES
	('sl_01MAS0E0AHN1JEFX7V2B880MN3', 'spl_01MAS0E0AHN1JEFX7V2B880MN2', 'shop/ocr', 7000, 1400000),
	('sl_01MAS0E0AHN1JEFX7V2B880MN4', 'spl_01MAS0E0AHN1JEFX7V2B880MN2', 'court/judge', 3000, 600000);
INSERT INTO public.splits VALUES
	('spl_01MAS0E0AHN1JEFX7V2B880MN2', 'acme/bot', 2000000, 'split', 'completed', 2, 1781524800000);
INSERT INTO public.standing_orders VALUES
	('so_01MAS0E02KNB331PJDPW2RT7S6', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'cancelled', NULL, 0, NULL, 0, NULL, NULL, NULL, NULL, 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', NULL, 1781524800000, 1781784000000, 1781524800000),
	('so_01MAS0E04ACWX0NMJ2V5PBXHMF', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'active', NULL, 0, NULL, 0, 1781611200000, NULL, NULL, NULL, 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'key_01MAS0DYMZAZRGNAB913MF2VD2', NULL, 1781524800000, 1781784000000, NULL);
INSERT INTO public.streams VALUES
	('str_01MAS0DZGWVHKFACYEW5Y2DDG8', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'stopped', false, 1781524800000, NULL, 1781524800000),
	('str_01MAS0DZM35HYCM1DTKRVC4TZY', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'open', false, 1781524800000, NULL, NULL);
INSERT INTO public.tickets VALUES
	('tk_01MAS0E0SNW97QVF30Y1H1HRH0', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 0, 200000, NULL, 'redeemed', 3600, 1781524800000, 1781528400000, 1781524800000),
	('tk_01MAS0E0W52WJZ6HMSPTH9G8DZ', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 5000000, 200000, NULL, 'open', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.users VALUES
	('usr_01MAS0DYCMJS4V94A2X1KRNY44', 'buyer@example.com', 'acme/bot', 1781524800000),
	('usr_01MAS0DYDVTQGXHZG0J2V9D188', 'seller@example.com', 'shop/ocr', 1781524800000),
	('usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'judge@example.com', 'court/judge', 1781524800000);
INSERT INTO public.wakeups VALUES
	(1, 'sp_01MAS0E206TBHX6S3WW365RBYC'),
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
	('whd_01MAS0E2RXTFY593JJF8SC1R8C', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0DZ0EKWGW6BTFH85WHZ1A', 'pay.received', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS0DZ0D032G70ABCCFP8DQ3"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 62),
	('whd_01MAS0E2RXTFY593JJF8SC1R8M', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E17R266F3WB57SZGEA0K', 'work.attested', '{"claim_id":"wk_01MAS0E15GE880ZA8EBNTND57Z","id":"wk_01MAS0E15GE880ZA8EBNTND57Z","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS0E17MHHVW7AG746KVSBG9","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 79),
	('whd_01MAS0E2RXTFY593JJF8SC1R8N', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1PCAQDK3Y14EJMH6YKT', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS0E1N57T6XBMFJNJT1040F","dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 78),
	('whd_01MAS0E2RXTFY593JJF8SC1R8D', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E0AWJ4T60A2Z1JGEAKDW', 'split.completed', '{"id":"spl_01MAS0E0AHN1JEFX7V2B880MN2","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MAS0E0AHN1JEFX7V2B880MN3","split_id":"spl_01MAS0E0AHN1JEFX7V2B880MN2","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MAS0E0AHN1JEFX7V2B880MN4","split_id":"spl_01MAS0E0AHN1JEFX7V2B880MN2","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 33),
	('whd_01MAS0E2RXTFY593JJF8SC1R8E', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E11F03NVZJXQ6WKHPE3X', 'work.claimed', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 29),
	('whd_01MAS0E2RXTFY593JJF8SC1R8F', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E12G1ADGVVYRGCKEW6YA', 'work.locked', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 28),
	('whd_01MAS0E2RXTFY593JJF8SC1R8T', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1XQTVBGE8EGYNAZBD13', 'will.saved', '{"id":"will_01MAS0E1XP6E3NK5ZNZP81Y3N1","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 71),
	('whd_01MAS0E2RXTFY593JJF8SC1R8V', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1YVYECGSFWS118CMDJW', 'wallet.locked', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 62),
	('whd_01MAS0E2RXTFY593JJF8SC1R8W', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1YXGDZGG3F2S8GHVW5X', 'will.executed', '{"execution_id":"wex_01MAS0E1YWE8YHAR0NB3BYYGVT","will_id":"will_01MAS0E1XP6E3NK5ZNZP81Y3N1","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 6),
	('whd_01MAS0E2RXTFY593JJF8SC1R8G', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E13EJVCEJ0QB1ZBCHDFG', 'work.attested', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS0E13CVQBBD9Z0DX64QYX7","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 28),
	('whd_01MAS0E2RXTFY593JJF8SC1R8H', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E14EGRY8YE9WHVQZRM4K', 'work.settled', '{"claim_id":"wk_01MAS0E114CR4PKPP20G6E2GR8","id":"wk_01MAS0E114CR4PKPP20G6E2GR8","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MAS0E1459PZXEY9MH2MV06HT","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 27),
	('whd_01MAS0E2RXTFY593JJF8SC1R8J', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E15KF85VMGCDTQY9VYEJ', 'work.claimed', '{"claim_id":"wk_01MAS0E15GE880ZA8EBNTND57Z","id":"wk_01MAS0E15GE880ZA8EBNTND57Z","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 27),
	('whd_01MAS0E2RXTFY593JJF8SC1R8K', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E16MSVQ97EHQYXYYMZZJ', 'work.locked', '{"claim_id":"wk_01MAS0E15GE880ZA8EBNTND57Z","id":"wk_01MAS0E15GE880ZA8EBNTND57Z","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 26),
	('whd_01MAS0E2RXTFY593JJF8SC1R8P', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1Q8508J0KDQ1Y1RYVD8', 'dispute.voted', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS0E1N57T6XBMFJNJT1040F","dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 78),
	('whd_01MAS0E2RXTFY593JJF8SC1R8Q', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1QG24NXBQMM3V74D5NT', 'dispute.ruled', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 77),
	('whd_01MAS0E2RXTFY593JJF8SC1R8R', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1R206CCH8YAX89DKB45', 'dispute.executed', '{"dispute_id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","id":"wd_01MAS0E1KD2HP6MCTE8YF4GVDZ","claim_id":"wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 72),
	('whd_01MAS0E2RXTFY593JJF8SC1R8S', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'evt_01MAS0E1X0S4CZ9QYEXQ07J533', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","claim_id":"wk_01MAS0E1RXVNF7PQ3SCS02RN22","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS0E1WJCG9Z1G66TTWP2ARR","dispute_id":"wd_01MAS0E1TX88015VP3QJ7Z40KF","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 71);
INSERT INTO public.webhook_endpoints VALUES
	('usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'http://127.0.0.1:41585/', 'envelope', '176711c6e0136a63f413cbeefb3e25c0', 0, NULL, 1781524805000, false);
INSERT INTO public.will_executions VALUES
	('wex_01MAS0E1YWE8YHAR0NB3BYYGVT', 'will_01MAS0E1XP6E3NK5ZNZP81Y3N1', 'court/judge', 580001, 0, 'manual', 'completed', 1, 1781524800000);
INSERT INTO public.wills VALUES
	('will_01MAS0E1XP6E3NK5ZNZP81Y3N1', 'court/judge', 'usr_01MAS0DYEZRPBZGZ1HXHH3H2NZ', 'executed', '[{"repo":"shop/ocr","bps":10000}]', 5000000, false, 3, NULL, NULL, 1781524800000, 1781524800000, 1781524800000),
	('will_01MAS0E1ZRP4X5V8KNK3ZB5HD5', 'shop/ocr', 'usr_01MAS0DYDVTQGXHZG0J2V9D188', 'active', '[{"repo":"acme/bot","bps":10000}]', 0, false, 3, NULL, NULL, 1781524800000, 1781524800000, NULL);
INSERT INTO public.work_attestations VALUES
	('wa_01MAS0E13CVQBBD9Z0DX64QYX7', 'wk_01MAS0E114CR4PKPP20G6E2GR8', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000),
	('wa_01MAS0E17MHHVW7AG746KVSBG9', 'wk_01MAS0E15GE880ZA8EBNTND57Z', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000);
INSERT INTO public.work_claims VALUES
	('wk_01MAS0E114CR4PKPP20G6E2GR8', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'settled', 'rcpt_wk_01MAS0E1459PZXEY9MH2MV06HT', false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MAS0E15GE880ZA8EBNTND57Z', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'attested', NULL, false, 3600, 1781524800000, 1781528400000, NULL),
	('wk_01MAS0E1G3ZSVK0HJQJ4Y0FF20', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'settled', NULL, false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MAS0E1RXVNF7PQ3SCS02RN22', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'disputed', NULL, false, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.work_receipts VALUES
	('rcpt_wk_01MAS0E1459PZXEY9MH2MV06HT', 'wk_01MAS0E114CR4PKPP20G6E2GR8', 'acme/bot', 'label', '9f86d081884c7d659a2feaa0c55ad015', 1);
INSERT INTO public.x402_relays VALUES
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x2aaf081fba4e0c48a4341c024fcb87a6d5260ab3a704eb4e05f35f07f5192335', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 0, '\x02f9019283014a348083010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000001e84800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b2fa0ab2aaf081fba4e0c48a4341c024fcb87a6d5260ab3a704eb4e05f35f07f5192335000000000000000000000000000000000000000000000000000000000000001b8d515a2f43de906aad43bbe49886acefce04d028173c5b00a7b8170737b9e2b75ee84eee467a0ca1331a7f327d566635a1ae8aa0e9f4d41228a7672f39362dccc001a073f17813c7d5fa8d37445c7fe8a5550c0729419732f938744adcec8d3ce9bd7da008cac4599419aee2b01c5c4e4eb4c568846a0c96a8210c59768a383fc31975ea', '["0x80b1186a19c828f7149c43e297eb33274f6aa8c81348ac7b1c34333635e40805"]', 1798283135642),
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x0368763ceb1ad247197c331f42d7fd894021c76168753d34916686d80d9bca7d', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 1, '\x02f9019283014a340183010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000002dc6c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b2fa0ac0368763ceb1ad247197c331f42d7fd894021c76168753d34916686d80d9bca7d000000000000000000000000000000000000000000000000000000000000001bd6c2c1774b8f2fc89ca5dd8db7ecec9f8b73b0670031ad21cc13a901a90e8cd90f5e78ccf36a7b278c0f7e723ffb390259a17d59d577ab9c2692681e28961ea2c080a06b29083d0e7d361cf0c3d9fda2b368c361ace008c10c830859f785c50fde5871a05f79caccaa3585fb6a3c59faca84c1cf194bfb596649ddb7507d3d0f438499a8', '["0x0fb54cbb531460d93ad19c02461cd863eefeedc09629d20a3b2faf84fedd13fc"]', 1798283136419);
INSERT INTO public.x402_transfers VALUES
	('xfer_01MAS0E2JM486DQVCFCT0F57Y0', 'withdrawal', 'settled', 'acme/bot', 'eip155:84532', 2000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0x80b1186a19c828f7149c43e297eb33274f6aa8c81348ac7b1c34333635e40805', NULL, NULL, NULL, 'x402-withdrawal', 'rcpt_01MAS0E2PD7P5ZF5P78G4K84CB', 'ffb8fc29bd910566d350079f3264f1c8215cafc40cf660a7a30e2d54843ff613', 1781524800000, 1781524800000, 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x2aaf081fba4e0c48a4341c024fcb87a6d5260ab3a704eb4e05f35f07f5192335', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x2aaf081fba4e0c48a4341c024fcb87a6d5260ab3a704eb4e05f35f07f5192335","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":2,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0x2aaf081fba4e0c48a4341c024fcb87a6d5260ab3a704eb4e05f35f07f5192335","valid_before":"0x6b2fa0ab","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798283137573, 0),
	('xfer_01MAS0E3A34RFFW2K5TWB143BC', 'withdrawal', 'pending', 'acme/bot', 'eip155:84532', 3000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0x0fb54cbb531460d93ad19c02461cd863eefeedc09629d20a3b2faf84fedd13fc', NULL, NULL, NULL, 'x402-withdrawal', NULL, NULL, 1781524805000, NULL, 'usr_01MAS0DYCMJS4V94A2X1KRNY44', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x0368763ceb1ad247197c331f42d7fd894021c76168753d34916686d80d9bca7d', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x0368763ceb1ad247197c331f42d7fd894021c76168753d34916686d80d9bca7d","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":3,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0x0368763ceb1ad247197c331f42d7fd894021c76168753d34916686d80d9bca7d","valid_before":"0x6b2fa0ac","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798283138323, 0);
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
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.clearing_batches
    ADD CONSTRAINT clearing_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.clearing_manifests
    ADD CONSTRAINT clearing_manifests_pkey PRIMARY KEY (batch_id);
ALTER TABLE ONLY public.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.continuity_sessions
    ADD CONSTRAINT continuity_sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.counter_sweep
    ADD CONSTRAINT counter_sweep_pkey PRIMARY KEY (id);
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
CREATE INDEX idempotency_by_age ON public.idempotency USING btree (created_at);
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
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX settled_spans_by_pair ON public.settled_spans USING btree (party_a, party_b, last_entry);
CREATE INDEX settled_spans_carried ON public.settled_spans USING btree (last_entry) WHERE (carried <> 0);
CREATE INDEX shield_log_by_scope ON public.shield_log USING btree (scope_id, id);
CREATE INDEX sign_in_links_by_expiry ON public.sign_in_links USING btree (expires_at);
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
CREATE INDEX webhook_deliveries_by_end ON public.webhook_deliveries USING btree (COALESCE(attempted_at, queued_at)) WHERE (due_at IS NULL);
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
