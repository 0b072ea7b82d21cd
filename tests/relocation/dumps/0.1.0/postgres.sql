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
    earlier_count bigint DEFAULT 0 NOT NULL,
    earlier bytea,
    agents text DEFAULT '[]'::text NOT NULL
);
ALTER TABLE ONLY public.events ALTER COLUMN earlier SET STORAGE EXTERNAL;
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
    has_refused boolean NOT NULL,
    latest_security_pack bigint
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
    is_pending boolean NOT NULL,
    pack bigint NOT NULL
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
    amount bigint NOT NULL,
    latency_ms bigint NOT NULL,
    created_at bigint NOT NULL,
    rep_event bigint,
    rep_score bigint,
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    task text NOT NULL,
    trace_id text COLLATE pg_catalog."C",
    hold_id text COLLATE pg_catalog."C",
    receipt_id text COLLATE pg_catalog."C",
    receipt_signature bytea,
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
    pair_hash bytea NOT NULL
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
CREATE TABLE public.reply_packs (
    id bigint NOT NULL,
    created_at bigint NOT NULL,
    items bytea NOT NULL
);
ALTER TABLE ONLY public.reply_packs ALTER COLUMN items SET STORAGE EXTERNAL;
CREATE TABLE public.reputation_log (
    id bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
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
    fixed bytea NOT NULL,
    sliding bytea DEFAULT '\x00'::bytea NOT NULL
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
CREATE TABLE public.security_packs (
    id bigint NOT NULL,
    created_at bigint NOT NULL,
    items bytea NOT NULL
);
ALTER TABLE ONLY public.security_packs ALTER COLUMN items SET STORAGE EXTERNAL;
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
    recent_spends bytea NOT NULL,
    recent_dollars bytea NOT NULL,
    is_shield_lock boolean DEFAULT false NOT NULL,
    shield text,
    recent_attempts bytea DEFAULT '\x00'::bytea NOT NULL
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
	('0001', '2026-12-29 16:52:11.430618'),
	('0002', '2026-12-29 16:52:11.430618'),
	('0003', '2026-12-29 16:52:11.430618'),
	('0004', '2026-12-29 16:52:11.430618'),
	('0005', '2026-12-29 16:52:11.430618'),
	('0006', '2026-12-29 16:52:11.430618'),
	('0007', '2026-12-29 16:52:11.430618'),
	('0008', '2026-12-29 16:52:11.430618'),
	('0009', '2026-12-29 16:52:11.430618'),
	('0010', '2026-12-29 16:52:11.430618'),
	('0011', '2026-12-29 16:52:11.430618'),
	('0012', '2026-12-29 16:52:11.430618'),
	('0013', '2026-12-29 16:52:11.430618'),
	('0014', '2026-12-29 16:52:11.430618'),
	('0015', '2026-12-29 16:52:11.430618'),
	('0016', '2026-12-29 16:52:11.430618'),
	('0017', '2026-12-29 16:52:11.430618');
INSERT INTO public.accounts VALUES
	('acme/bot', 69349999, 0, 30000, false, 0, 39, 6, 1781524800000, 11890001, 19, 1781524800000, 1781524800000),
	('system/treasury', -125000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('court/judge', 5000000, 0, 0, false, 0, 0, 1, 1781524800000, 1180002, 3, 1781524800000, 1781524800000),
	('shop/ocr', 30920001, 0, 20000, false, 0, 4, 3, 1781524800000, 11870001, 18, 1781524800000, 1781524800000),
	('x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL);
INSERT INTO public.allowances VALUES
	('sw_01MB1BEWP64XF6VJY7RV3JR50H', 'subwallet', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 2000000, 650000, 0, 'closed', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('sw_01MB1BEWQ599A08TAM46XKXQYS', 'subwallet', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 2000000, 650000, 1350000, 'open', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('ic_01MB1BEWQT3618R2JE0XNX047Q', 'intent', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 1000000, 0, 0, 'cancelled', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('ic_01MB1BEWRC8XTASCTG2DF3HPKN', 'intent', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('dg_01MB1BEWRRDJN9MXXTHY8CSHY7', 'delegate', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 1000000, 0, 0, 'revoked', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MB1BEWBR520PGWTKQARNSVZP', 'key_01MB1BEWBR520PGWTKQARNSVZP', 3600, 1781524800000, 1781528400000, 1781524800000),
	('dg_01MB1BEWSDDHZ4JTH1XVHTFRCH', 'delegate', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MB1BEWBR520PGWTKQARNSVZP', 'key_01MB1BEWBR520PGWTKQARNSVZP', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.api_keys VALUES
	('\x9690d0ce2aabeabaa2f15c5f32c2fcf34b343116baf8d1d8302c99cc2596504c', 'key_01MB1BEWBR520PGWTKQARNSVZP', 'key_01MB1BEWBR520PGWTKQARNSVZP', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'child', 'a2a_a59f', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\x227b2fc709c34d7d050c7934a813e67c855f319207e7f5c1e00eb9e8732be9d6', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'main', 'a2a_eab0', '{"verbs":null,"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}'),
	('\x412198bb328aad267213a05ccbcd39410376af1554548e3750934f82c0aafbad', 'key_01MB1BEWGK85DVA7HRG10XV2CW', 'key_01MB1BEWGK85DVA7HRG10XV2CW', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'agent', 'a2a_35e5', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\x3e857c5081bf7e7dedd67a67ce58b46f2936a1e847bcde7cc5248a6bdf0cd8b1', 'key_01MB1BEWH23ZNSZ3WA92VN54Z2', 'key_01MB1BEWH23ZNSZ3WA92VN54Z2', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'agent', 'a2a_1925', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}');
INSERT INTO public.approval_rules VALUES
	('usr_01MB1BEW8DYYSRC47EHHGZ003V', '{"enabled":true,"approve_over_usd":10,"alert_over_usd":null,"approve_new_counterparty":false,"approve_task_prefixes":[],"ttl_seconds":3600,"warn_bps":8000}');
INSERT INTO public.approvals VALUES
	('apr_01MB1BEWHBR9YH24PHBH7HYMQW', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'rejected', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 1781524800000, 1781528400000, 1781524800000, 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL),
	('apr_01MB1BEWHX2F05D6BTQE26VT8A', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'pending', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 1781524800000, 1781528400000, NULL, NULL, NULL);
INSERT INTO public.bonds VALUES
	('bd_01MB1BEWZW7GMFX6T8TAGXM825', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'fulfilled', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, 1781524800000),
	('bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'matched', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, NULL);
INSERT INTO public.checkpoints VALUES
	(1, NULL, 1, 76, 76, 'e794e1b75f471f36e1520d10b67589588bedc60dddfd6f66f67330b411fe88be', 1781524805000, 'IZH2ktDM3y9O-M6-YoFT9bWdkcrXOoxp-gAQlQTpcO0', 'BtiLBde94d74j5OPpjpUV-g1SyxzL18631pWlbLapTKGelQaIRiC_unfEHWSxjxH1dW7glvkVR9dWqzxT3k_Bg');
INSERT INTO public.clearing_batches VALUES
	('clr_01MB1BEWGB48WZT9SR8AYH1WSM', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'default', 24, false, 2, false, 1, 1, 0, 0, 1781524800000);
INSERT INTO public.clearing_manifests VALUES
	('clr_01MB1BEWGB48WZT9SR8AYH1WSM', '{"v":1,"type":"agentpay.clearing.settlement","batch_id":"clr_01MB1BEWGB48WZT9SR8AYH1WSM","deployment_id":"default","window_hours":24,"apply_balances":false,"is_truncated":false,"volume_gross":0.000001,"volume_net":0.000001,"volume_saved":0,"positions":[{"repo_id":"acme/bot","gross_in":0,"gross_out":0.000001,"net_amount":-0.000001,"settled_amount":0},{"repo_id":"court/judge","gross_in":0.000001,"gross_out":0,"net_amount":0.000001,"settled_amount":0}],"created_at":"2026-06-15T12:00:00.000Z"}', '\xbbd99e69380c217317b966f2a50702ea02a8493dc073a939549ef892c5679db6');
INSERT INTO public.commits VALUES
	('cm_01MB1BEWSQMS7AYQQ31TS3T5ME', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'revealed', NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('cm_01MB1BEWTE5R0VMGXYJBPC94BJ', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'committed', NULL, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.continuity_sessions VALUES
	('ct_01MB1BEX26632VTFDSJE6FQPPR', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'closed', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 1781524800000, 1781524800000, 1781528430000, 1781524800000),
	('ct_01MB1BEX2VDGEBTK0RESMWAGPG', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'active', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 1781524800000, 1781524800000, 1781528430000, NULL);
INSERT INTO public.counter_sweep VALUES
	(1, '', 1781528405000);
INSERT INTO public.deadlines VALUES
	(1, 'approval', 'apr_01MB1BEWHBR9YH24PHBH7HYMQW', 1781528400000, 0, 0),
	(2, 'approval', 'apr_01MB1BEWHX2F05D6BTQE26VT8A', 1781528400000, 0, 0),
	(3, 'escrow', 'esc_01MB1BEWK9Q42NB238C8R412SA', 1781784000000, 0, 0),
	(4, 'escrow', 'esc_01MB1BEWM73PXG0MPSSE3CX2T1', 1781784000000, 0, 0),
	(5, 'allowance', 'sw_01MB1BEWP64XF6VJY7RV3JR50H', 1781528400000, 0, 0),
	(6, 'allowance', 'sw_01MB1BEWQ599A08TAM46XKXQYS', 1781528400000, 0, 0),
	(7, 'allowance', 'ic_01MB1BEWQT3618R2JE0XNX047Q', 1781528400000, 0, 0),
	(8, 'allowance', 'ic_01MB1BEWRC8XTASCTG2DF3HPKN', 1781528400000, 0, 0),
	(9, 'allowance', 'dg_01MB1BEWRRDJN9MXXTHY8CSHY7', 1781528400000, 0, 0),
	(10, 'allowance', 'dg_01MB1BEWSDDHZ4JTH1XVHTFRCH', 1781528400000, 0, 0),
	(11, 'commit', 'cm_01MB1BEWSQMS7AYQQ31TS3T5ME', 1781528400000, 0, 0),
	(12, 'commit', 'cm_01MB1BEWTE5R0VMGXYJBPC94BJ', 1781528400000, 0, 0),
	(13, 'standing_run', 'so_01MB1BEWTVYSQKA2CJYNXCAXXS', 1781611200000, 0, 0),
	(14, 'standing_lapse', 'so_01MB1BEWTVYSQKA2CJYNXCAXXS', 1781784000000, 0, 0),
	(15, 'standing_run', 'so_01MB1BEWVDWMXCRKB0VG8WB3QA', 1781611200000, 0, 0),
	(16, 'standing_lapse', 'so_01MB1BEWVDWMXCRKB0VG8WB3QA', 1781784000000, 0, 0),
	(17, 'saga', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', 1781532000000, 0, 0),
	(18, 'saga', 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', 1781532000000, 0, 0),
	(19, 'pool', 'pl_01MB1BEWY2NA7N7A4GX67YZTSH', 1781784000000, 0, 0),
	(20, 'pool', 'pl_01MB1BEWZ7WG658MDR3KYJBHFB', 1781784000000, 0, 0),
	(21, 'bond', 'bd_01MB1BEWZW7GMFX6T8TAGXM825', 1781528400000, 0, 0),
	(22, 'bond', 'bd_01MB1BEWZW7GMFX6T8TAGXM825', 1781526600000, 0, 0),
	(23, 'bond', 'bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', 1781528400000, 0, 0),
	(24, 'bond', 'bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', 1781526600000, 0, 0),
	(25, 'ticket', 'tk_01MB1BEX19V24NKDSYZA73CJWM', 1781528400000, 0, 0),
	(26, 'ticket', 'tk_01MB1BEX1XFMGW79RS2SHJ5BEZ', 1781528400000, 0, 0),
	(27, 'continuity', 'ct_01MB1BEX26632VTFDSJE6FQPPR', 1781528430000, 0, 0),
	(28, 'continuity', 'ct_01MB1BEX2VDGEBTK0RESMWAGPG', 1781528430000, 0, 0),
	(29, 'work', 'wk_01MB1BEX37C596HHGDJXWMVTWD', 1781528400000, 0, 0),
	(30, 'work', 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', 1781528400000, 0, 0),
	(31, 'hire_rfq', 'hr_01MB1BEX5TKKD9VSVJ9DC4NNBR', 1781611200000, 0, 0),
	(32, 'hire_rfq', 'hr_01MB1BEX7BD9AFWPCXA1YSG26G', 1781611200000, 0, 0),
	(33, 'work', 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', 1781528400000, 0, 0),
	(34, 'dispute', 'wd_01MB1BEX97EM0X8W4WR0TF597P', 1781784000000, 0, 0),
	(35, 'work', 'wk_01MB1BEXATVMCWSJH4E68MQWAT', 1781528400000, 0, 0),
	(36, 'dispute', 'wd_01MB1BEXBGTXCTAJQ65BX22RPS', 1781784000000, 0, 0),
	(37, 'message', 'msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', 1782129600000, 0, 0),
	(38, 'message', 'msg_01MB1BEXHXZPJ2M9F9A9EZCVES', 1782129600000, 0, 0);
INSERT INTO public.deployment VALUES
	(1, 'sandbox', '\x18e4c29fa6018101e0cec29e82a01d11dcef12382f07ac2114218c50ed6895e9', 5000, 0);
INSERT INTO public.dispute_seats VALUES
	('da_01MB1BEX9S788NXX4C3XC95C3J', 'wd_01MB1BEX97EM0X8W4WR0TF597P', 'court/judge', 'court/judge', 20000, 'split', 6600, NULL, 1781524800000, 1781524800000),
	('da_01MB1BEXBXBNA5M0TMWR1BKH7Z', 'wd_01MB1BEXBGTXCTAJQ65BX22RPS', 'court/judge', 'court/judge', 20000, NULL, NULL, NULL, 1781524800000, NULL);
INSERT INTO public.disputes VALUES
	('wd_01MB1BEX97EM0X8W4WR0TF597P', 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'executed', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 1, 'split', 6600, 660000, 340000, 0, false, 1781524800000, 1781784000000, 1781524800000),
	('wd_01MB1BEXBGTXCTAJQ65BX22RPS', 'wk_01MB1BEXATVMCWSJH4E68MQWAT', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'accepted', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 0, NULL, NULL, 0, 0, 0, true, 1781524800000, 1781784000000, NULL);
INSERT INTO public.escrows VALUES
	('esc_01MB1BEWK9Q42NB238C8R412SA', 'acme/bot', 'shop/ocr', 1000000, 750000, 'escrow', 'released', true, 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 1781524800000, 1781784000000, 1781524800000),
	('esc_01MB1BEWM73PXG0MPSSE3CX2T1', 'acme/bot', 'shop/ocr', 1000000, 0, 'escrow', 'held', true, 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 1781524800000, 1781784000000, NULL);
INSERT INTO public.events VALUES
	(1, 'evt_01MB1BEWD70JHN1RNAYNFNCRDX', 'pay.sent', NULL, '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MB1BEWD71F9HW39KVEAJ1HJ4"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(2, 'evt_01MB1BEWD70JHN1RNAYNFNCRDY', 'pay.received', NULL, '["usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"shop/ocr","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MB1BEWD71F9HW39KVEAJ1HJ4"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(3, 'evt_01MB1BEWE0GX7MMAX7YZ9NDN9N', 'pay.refunded', NULL, '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.05,"receipt_id":"rcpt_01MB1BEWDZ4EY228J6XVVXZRMH","refund_of":"rcpt_01MB1BEWD71F9HW39KVEAJ1HJ4","refunded_total":0.05,"refundable":0.2}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(4, 'evt_01MB1BEWECYJPND7XFTB13VXZZ', 'pay.sent', NULL, '["usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"shop/ocr","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB1BEWEBA7TCCEZHR7XAYJA1"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(5, 'evt_01MB1BEWECYJPND7XFTB13VY00', 'pay.received', NULL, '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"repo_id":"acme/bot","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB1BEWEBA7TCCEZHR7XAYJA1"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(6, 'evt_01MB1BEWEQE36CC56QJCQNPDAP', 'pay.sent', NULL, '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB1BEWEQST74VZ6BXQRTC84N"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(7, 'evt_01MB1BEWER294W6HT81XC21B3E', 'pay.received', NULL, '["usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB1BEWEQST74VZ6BXQRTC84N"}', 1781524800000, 0, NULL, '["court/judge"]'),
	(8, 'evt_01MB1BEWHBR9YH24PHBH7HYMQY', 'approval.requested', 'apr_01MB1BEWHBR9YH24PHBH7HYMQW', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"apr_01MB1BEWHBR9YH24PHBH7HYMQW","approval_id":"apr_01MB1BEWHBR9YH24PHBH7HYMQW","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MB1BEWBFFR3AN7B5RK0D6EN6","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(9, 'evt_01MB1BEWHNCD2V51Q135MM3AXN', 'approval.rejected', 'apr_01MB1BEWHBR9YH24PHBH7HYMQW', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"apr_01MB1BEWHBR9YH24PHBH7HYMQW","approval_id":"apr_01MB1BEWHBR9YH24PHBH7HYMQW","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"rejected","key_id":"key_01MB1BEWBFFR3AN7B5RK0D6EN6","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":"2026-06-15 12:00:00","resolved_by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(10, 'evt_01MB1BEWHYK5NVCCVGXJABV6ZH', 'approval.requested', 'apr_01MB1BEWHX2F05D6BTQE26VT8A', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"apr_01MB1BEWHX2F05D6BTQE26VT8A","approval_id":"apr_01MB1BEWHX2F05D6BTQE26VT8A","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MB1BEWBFFR3AN7B5RK0D6EN6","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(11, 'evt_01MB1BEWKAJ0PA19NH53VDE1HY', 'escrow.held', 'esc_01MB1BEWK9Q42NB238C8R412SA', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MB1BEWK9Q42NB238C8R412SA","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(12, 'evt_01MB1BEWKTXW0QV8S35780RP7Z', 'escrow.released', 'esc_01MB1BEWK9Q42NB238C8R412SA', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MB1BEWK9Q42NB238C8R412SA","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.75,"refunded_amount":0.25,"task":"escrow","status":"released","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(13, 'evt_01MB1BEWM73PXG0MPSSE3CX2T2', 'escrow.held', 'esc_01MB1BEWM73PXG0MPSSE3CX2T1', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MB1BEWM73PXG0MPSSE3CX2T1","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(14, 'evt_01MB1BEWMMP70438NB99JT9FV5', 'stream.started', 'str_01MB1BEWMH6NSJ861VAAT1N99D', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"str_01MB1BEWMH6NSJ861VAAT1N99D","stream_id":"str_01MB1BEWMH6NSJ861VAAT1N99D","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(15, 'evt_01MB1BEWN0M89DZHBZ1JCK9CAS', 'stream.metered', 'str_01MB1BEWMH6NSJ861VAAT1N99D', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"str_01MB1BEWMH6NSJ861VAAT1N99D","stream_id":"str_01MB1BEWMH6NSJ861VAAT1N99D","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(16, 'evt_01MB1BEWNBX4D070PMN4GVHW0M', 'stream.stopped', 'str_01MB1BEWMH6NSJ861VAAT1N99D', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"str_01MB1BEWMH6NSJ861VAAT1N99D","stream_id":"str_01MB1BEWMH6NSJ861VAAT1N99D","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.16,"spent":0.84,"units_metered":4200,"remaining":0,"refunded":1.16,"task":"stream","status":"stopped"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(17, 'evt_01MB1BEWNN6C6D8DCF30FH8P5C', 'stream.started', 'str_01MB1BEWNK26CR04AX6PQZNQAV', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"str_01MB1BEWNK26CR04AX6PQZNQAV","stream_id":"str_01MB1BEWNK26CR04AX6PQZNQAV","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(18, 'evt_01MB1BEWNZHQE7WNH07RGNR3EM', 'stream.metered', 'str_01MB1BEWNK26CR04AX6PQZNQAV', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"str_01MB1BEWNK26CR04AX6PQZNQAV","stream_id":"str_01MB1BEWNK26CR04AX6PQZNQAV","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(19, 'evt_01MB1BEWP80MGWQA0V5F6YXNPG', 'subwallet.opened', 'sw_01MB1BEWP64XF6VJY7RV3JR50H', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"sw_01MB1BEWP64XF6VJY7RV3JR50H","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(20, 'evt_01MB1BEWPKHVY4EEDQWSTHWGMK', 'subwallet.spent', 'sw_01MB1BEWP64XF6VJY7RV3JR50H', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"sw_01MB1BEWP64XF6VJY7RV3JR50H","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(21, 'evt_01MB1BEWPXNBDVW77X740WWWF2', 'subwallet.closed', 'sw_01MB1BEWP64XF6VJY7RV3JR50H', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"sw_01MB1BEWP64XF6VJY7RV3JR50H","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1.35,"task":"sub-task","status":"closed"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(22, 'evt_01MB1BEWQ7RE285AJ6X0VRQ248', 'subwallet.opened', 'sw_01MB1BEWQ599A08TAM46XKXQYS', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"sw_01MB1BEWQ599A08TAM46XKXQYS","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(23, 'evt_01MB1BEWQHE2RHEET84XK8BJCQ', 'subwallet.spent', 'sw_01MB1BEWQ599A08TAM46XKXQYS', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"sw_01MB1BEWQ599A08TAM46XKXQYS","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(24, 'evt_01MB1BEWQVB293ZNT8T0D8G3WE', 'intent.created', 'ic_01MB1BEWQT3618R2JE0XNX047Q', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"ic_01MB1BEWQT3618R2JE0XNX047Q","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(25, 'evt_01MB1BEWR5DT82DN05GPJ0YEBD', 'intent.cancelled', 'ic_01MB1BEWQT3618R2JE0XNX047Q', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"ic_01MB1BEWQT3618R2JE0XNX047Q","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"cancelled"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(26, 'evt_01MB1BEWRDZ1RZPTK91C5M7C6Y', 'intent.created', 'ic_01MB1BEWRC8XTASCTG2DF3HPKN', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"ic_01MB1BEWRC8XTASCTG2DF3HPKN","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(27, 'evt_01MB1BEWRTBNFNJCGCMHVBSZ7J', 'delegate.opened', 'dg_01MB1BEWRRDJN9MXXTHY8CSHY7', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"dg_01MB1BEWRRDJN9MXXTHY8CSHY7","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(28, 'evt_01MB1BEWS42GA677ZRRB7PTNGE', 'delegate.revoked', 'dg_01MB1BEWRRDJN9MXXTHY8CSHY7', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"dg_01MB1BEWRRDJN9MXXTHY8CSHY7","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"revoked"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(29, 'evt_01MB1BEWSE5SCAMHXD8AB0FQVW', 'delegate.opened', 'dg_01MB1BEWSDDHZ4JTH1XVHTFRCH', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"dg_01MB1BEWSDDHZ4JTH1XVHTFRCH","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(30, 'evt_01MB1BEWSTKCWGS86ZNZ05V5TB', 'commit.created', 'cm_01MB1BEWSQMS7AYQQ31TS3T5ME', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"cm_01MB1BEWSQMS7AYQQ31TS3T5ME","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(31, 'evt_01MB1BEWT5KR5N3E0QS5D624TK', 'commit.revealed', 'cm_01MB1BEWSQMS7AYQQ31TS3T5ME', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"cm_01MB1BEWSQMS7AYQQ31TS3T5ME","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"revealed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(32, 'evt_01MB1BEWTGPBY5AYNDCA7DGERQ', 'commit.created', 'cm_01MB1BEWTE5R0VMGXYJBPC94BJ', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"cm_01MB1BEWTE5R0VMGXYJBPC94BJ","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(33, 'evt_01MB1BEWTXVJVDK35NQ20R715Q', 'standing.opened', 'so_01MB1BEWTVYSQKA2CJYNXCAXXS', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","order_id":"so_01MB1BEWTVYSQKA2CJYNXCAXXS","id":"so_01MB1BEWTVYSQKA2CJYNXCAXXS","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(34, 'evt_01MB1BEWV6V9AQ4HHHFB0VKAHC', 'standing.cancelled', 'so_01MB1BEWTVYSQKA2CJYNXCAXXS', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","order_id":"so_01MB1BEWTVYSQKA2CJYNXCAXXS","id":"so_01MB1BEWTVYSQKA2CJYNXCAXXS","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"cancelled","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":null,"last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(35, 'evt_01MB1BEWVEECPAEH4YGNE9MF0Z', 'standing.opened', 'so_01MB1BEWVDWMXCRKB0VG8WB3QA', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","order_id":"so_01MB1BEWVDWMXCRKB0VG8WB3QA","id":"so_01MB1BEWVDWMXCRKB0VG8WB3QA","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(36, 'evt_01MB1BEWVR5ZFEY0CCPFAQTKHV', 'saga.started', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","saga_id":"sg_01MB1BEWVN6218Y89ETPN4VCDE","id":"sg_01MB1BEWVN6218Y89ETPN4VCDE","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(37, 'evt_01MB1BEWW5J667355TMXD9HX75', 'saga.step_paid', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","id":"ss_01MB1BEWVN6218Y89ETPN4VCDF","saga_id":"sg_01MB1BEWVN6218Y89ETPN4VCDE","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(38, 'evt_01MB1BEWWJRHJNX7VFGNSNNJ4X', 'saga.step_paid', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","id":"ss_01MB1BEWVN6218Y89ETPN4VCDG","saga_id":"sg_01MB1BEWVN6218Y89ETPN4VCDE","step_index":1,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"task":"step-1","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(39, 'evt_01MB1BEWWJRHJNX7VFGNSNNJ4Y', 'saga.completed', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","saga_id":"sg_01MB1BEWVN6218Y89ETPN4VCDE","id":"sg_01MB1BEWVN6218Y89ETPN4VCDE","owner_repo":"acme/bot","label":null,"status":"completed","total_budget":1.3,"spent":1.3,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":2,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(40, 'evt_01MB1BEWWYDBQPG7ZP0Q931Q1Q', 'saga.started', 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","saga_id":"sg_01MB1BEWWWCEGY1A2AX9EZYEA2","id":"sg_01MB1BEWWWCEGY1A2AX9EZYEA2","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(41, 'evt_01MB1BEWXB38ANEME9283VARRD', 'saga.step_paid', 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","id":"ss_01MB1BEWWWCEGY1A2AX9EZYEA3","saga_id":"sg_01MB1BEWWWCEGY1A2AX9EZYEA2","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(42, 'evt_01MB1BEWXQ0HV176TGX1TSVG63', 'split.completed', 'spl_01MB1BEWXNAKZVD7TG0C3TP17R', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"id":"spl_01MB1BEWXNAKZVD7TG0C3TP17R","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MB1BEWXNAKZVD7TG0C3TP17S","split_id":"spl_01MB1BEWXNAKZVD7TG0C3TP17R","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MB1BEWXNAKZVD7TG0C3TP17T","split_id":"spl_01MB1BEWXNAKZVD7TG0C3TP17R","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(43, 'evt_01MB1BEWY4EF3C0R1DTWG3XD80', 'pool.opened', 'pl_01MB1BEWY2NA7N7A4GX67YZTSH', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"pl_01MB1BEWY2NA7N7A4GX67YZTSH","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(44, 'evt_01MB1BEWYFEG924KH1VM1JZVJW', 'pool.contributed', 'pl_01MB1BEWY2NA7N7A4GX67YZTSH', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"pl_01MB1BEWY2NA7N7A4GX67YZTSH","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MB1BEWYEKYQS1PC642Y73WCW"}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(45, 'evt_01MB1BEWYYR7YP9AKEHE2VF2VB', 'pool.cancelled', 'pl_01MB1BEWY2NA7N7A4GX67YZTSH', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"pl_01MB1BEWY2NA7N7A4GX67YZTSH","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":1,"status":"cancelled","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00","amount":2}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(46, 'evt_01MB1BEWZ84BCXP7EE3083SPX9', 'pool.opened', 'pl_01MB1BEWZ7WG658MDR3KYJBHFB', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"pl_01MB1BEWZ7WG658MDR3KYJBHFB","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(47, 'evt_01MB1BEWZJJXXCWZCRATHK40E4', 'pool.contributed', 'pl_01MB1BEWZ7WG658MDR3KYJBHFB', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"pl_01MB1BEWZ7WG658MDR3KYJBHFB","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MB1BEWZHEDGVA7VFHKX93507"}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(48, 'evt_01MB1BEWZZPYPG4E95G8TKXW69', 'bond.posted', 'bd_01MB1BEWZW7GMFX6T8TAGXM825', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"bd_01MB1BEWZW7GMFX6T8TAGXM825","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(49, 'evt_01MB1BEX0862WYNVCMKHCYXNZX', 'bond.matched', 'bd_01MB1BEWZW7GMFX6T8TAGXM825', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"bd_01MB1BEWZW7GMFX6T8TAGXM825","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(50, 'evt_01MB1BEX0G37M09DA24FJBR7P5', 'bond.fulfilled', 'bd_01MB1BEWZW7GMFX6T8TAGXM825', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"bd_01MB1BEWZW7GMFX6T8TAGXM825","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"fulfilled","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":"2026-06-15 12:00:00","refunded":0.5}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(51, 'evt_01MB1BEX0SABFWMDT1CWGRZFPX', 'bond.posted', 'bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(52, 'evt_01MB1BEX127PG86MDY8M5SN80P', 'bond.matched', 'bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(53, 'evt_01MB1BEX1B5JMM70P4YQZHWP0R', 'ticket.minted', 'tk_01MB1BEX19V24NKDSYZA73CJWM', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"tk_01MB1BEX19V24NKDSYZA73CJWM","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(54, 'evt_01MB1BEX1M7NAZ1QV809BSPVAQ', 'ticket.redeemed', 'tk_01MB1BEX19V24NKDSYZA73CJWM', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"tk_01MB1BEX19V24NKDSYZA73CJWM","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":0,"bond_usd":0.2,"max_amount_usd":null,"status":"redeemed","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","redeemed":5}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(55, 'evt_01MB1BEX1YKQT6SENP370HCG1Z', 'ticket.minted', 'tk_01MB1BEX1XFMGW79RS2SHJ5BEZ', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"tk_01MB1BEX1XFMGW79RS2SHJ5BEZ","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(56, 'evt_01MB1BEX283HQ8GNGXTWBZCH9D', 'continuity.opened', 'ct_01MB1BEX26632VTFDSJE6FQPPR', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"ct_01MB1BEX26632VTFDSJE6FQPPR","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(57, 'evt_01MB1BEX2KEXS27XV9E3JV2DED', 'continuity.closed', 'ct_01MB1BEX26632VTFDSJE6FQPPR', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"ct_01MB1BEX26632VTFDSJE6FQPPR","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"closed","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":"2026-06-15 12:00:00","refunded":1}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(58, 'evt_01MB1BEX2XYXX7DMT5ZA85759Y', 'continuity.opened', 'ct_01MB1BEX2VDGEBTK0RESMWAGPG', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"id":"ct_01MB1BEX2VDGEBTK0RESMWAGPG","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(59, 'evt_01MB1BEX3915EDN823JT8TZ8QE', 'work.claimed', 'wk_01MB1BEX37C596HHGDJXWMVTWD', '["usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","court/judge"]'),
	(60, 'evt_01MB1BEX3SBTX2FM7XGWA9F96Z', 'work.locked', 'wk_01MB1BEX37C596HHGDJXWMVTWD', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(93, 'evt_01MB1BEXHBP9BTPM96GRRE4RMK', 'message.paid', 'msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","message_id":"msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":"rcpt_01MB1BEXHASJ6SCB2HA8K46K1J"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(61, 'evt_01MB1BEX45T8GSSG0Q47BENSW1', 'work.attested', 'wk_01MB1BEX37C596HHGDJXWMVTWD', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB1BEX44GMVENY59FJ5H0CR0","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(62, 'evt_01MB1BEX4HQZCAJT31XM1EMBG9', 'work.settled', 'wk_01MB1BEX37C596HHGDJXWMVTWD', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MB1BEX4EZ27JABAQ5B3RNSMT","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(63, 'evt_01MB1BEX4VQDBBSDPB0VTKRDNZ', 'work.claimed', 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', '["usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"claim_id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","court/judge"]'),
	(64, 'evt_01MB1BEX57FEXMFRQGRR7V4DZW', 'work.locked', 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"claim_id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(65, 'evt_01MB1BEX5J8B91VXQTRX41DZ6Y', 'work.attested', 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"claim_id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB1BEX5H26MMG1WTGPDRZ113","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(66, 'evt_01MB1BEX5V3NQEJ1HKZDSNV8XG', 'hire.rfq_opened', 'hr_01MB1BEX5TKKD9VSVJ9DC4NNBR', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"rfq_id":"hr_01MB1BEX5TKKD9VSVJ9DC4NNBR","id":"hr_01MB1BEX5TKKD9VSVJ9DC4NNBR","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(67, 'evt_01MB1BEX688FK1FSC07ZYQHNGX', 'hire.quote_posted', 'hr_01MB1BEX5TKKD9VSVJ9DC4NNBR', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"quote_id":"hq_01MB1BEX63W158KBVW43K95163","buyer_repo":"acme/bot","id":"hq_01MB1BEX63W158KBVW43K95163","rfq_id":"hr_01MB1BEX5TKKD9VSVJ9DC4NNBR","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":3,"settled_volume_band":"1-10","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"0","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(68, 'evt_01MB1BEX6QT4FSBJT18NS0ZVJ9', 'hire.rfq_matched', 'hr_01MB1BEX5TKKD9VSVJ9DC4NNBR', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"rfq_id":"hr_01MB1BEX5TKKD9VSVJ9DC4NNBR","id":"hr_01MB1BEX5TKKD9VSVJ9DC4NNBR","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MB1BEX6ME56XT9V89KMSZ05D","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(69, 'evt_01MB1BEX6REH0WAQA2S038BPQR', 'hire.accepted', 'hj_01MB1BEX6ME56XT9V89KMSZ05D', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"job_id":"hj_01MB1BEX6ME56XT9V89KMSZ05D","id":"hj_01MB1BEX6ME56XT9V89KMSZ05D","rfq_id":"hr_01MB1BEX5TKKD9VSVJ9DC4NNBR","quote_id":"hq_01MB1BEX63W158KBVW43K95163","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(70, 'evt_01MB1BEX73TQ0GH8WTB6Q2KA85', 'hire.completed', 'hj_01MB1BEX6ME56XT9V89KMSZ05D', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"job_id":"hj_01MB1BEX6ME56XT9V89KMSZ05D","id":"hj_01MB1BEX6ME56XT9V89KMSZ05D","rfq_id":"hr_01MB1BEX5TKKD9VSVJ9DC4NNBR","quote_id":"hq_01MB1BEX63W158KBVW43K95163","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"completed","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(71, 'evt_01MB1BEX7BD9AFWPCXA1YSG26H', 'hire.rfq_opened', 'hr_01MB1BEX7BD9AFWPCXA1YSG26G', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"rfq_id":"hr_01MB1BEX7BD9AFWPCXA1YSG26G","id":"hr_01MB1BEX7BD9AFWPCXA1YSG26G","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(72, 'evt_01MB1BEX7P183N3VQD75HTQM91', 'hire.quote_posted', 'hr_01MB1BEX7BD9AFWPCXA1YSG26G', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"quote_id":"hq_01MB1BEX7KMBV0W67BZ96RWTDK","buyer_repo":"acme/bot","id":"hq_01MB1BEX7KMBV0W67BZ96RWTDK","rfq_id":"hr_01MB1BEX7BD9AFWPCXA1YSG26G","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":4,"settled_volume_band":"10-100","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"1-4","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(73, 'evt_01MB1BEX86PEE519RGBC2M2017', 'hire.rfq_matched', 'hr_01MB1BEX7BD9AFWPCXA1YSG26G', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"rfq_id":"hr_01MB1BEX7BD9AFWPCXA1YSG26G","id":"hr_01MB1BEX7BD9AFWPCXA1YSG26G","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MB1BEX83QP68GQRHAGQ8V3A1","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(74, 'evt_01MB1BEX86PEE519RGBC2M2018', 'hire.accepted', 'hj_01MB1BEX83QP68GQRHAGQ8V3A1', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"job_id":"hj_01MB1BEX83QP68GQRHAGQ8V3A1","id":"hj_01MB1BEX83QP68GQRHAGQ8V3A1","rfq_id":"hr_01MB1BEX7BD9AFWPCXA1YSG26G","quote_id":"hq_01MB1BEX7KMBV0W67BZ96RWTDK","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(75, 'evt_01MB1BEX8HD9KN04BNFGGQW3QR', 'work.claimed', 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', '["usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(76, 'evt_01MB1BEX8W0QY6AD0H83MN6SSS', 'work.locked', 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(77, 'evt_01MB1BEX9GSWHAYXWW9CFFBGV8', 'dispute.opened', 'wd_01MB1BEX97EM0X8W4WR0TF597P', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(78, 'evt_01MB1BEXA12YPDA48NAMPQG2ME', 'dispute.arbiter_joined', 'wd_01MB1BEX97EM0X8W4WR0TF597P', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB1BEX9S788NXX4C3XC95C3J","dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(79, 'evt_01MB1BEXADXKHHDASVNK61V4HJ', 'dispute.voted', 'wd_01MB1BEX97EM0X8W4WR0TF597P', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB1BEX9S788NXX4C3XC95C3J","dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(80, 'evt_01MB1BEXAE9RZY05S01GM1A76N', 'dispute.ruled', 'wd_01MB1BEX97EM0X8W4WR0TF597P', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(81, 'evt_01MB1BEXAH597MJ59RMRZMD5S0', 'work.settled', 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0.34}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(82, 'evt_01MB1BEXAKGFH56KCDQD6PN3FX', 'dispute.executed', 'wd_01MB1BEX97EM0X8W4WR0TF597P', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(83, 'evt_01MB1BEXATVMCWSJH4E68MQWAV', 'work.claimed', 'wk_01MB1BEXATVMCWSJH4E68MQWAT', '["usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"claim_id":"wk_01MB1BEXATVMCWSJH4E68MQWAT","id":"wk_01MB1BEXATVMCWSJH4E68MQWAT","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(84, 'evt_01MB1BEXB6CK3F3D04F6QQPGD3', 'work.locked', 'wk_01MB1BEXATVMCWSJH4E68MQWAT', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"claim_id":"wk_01MB1BEXATVMCWSJH4E68MQWAT","id":"wk_01MB1BEXATVMCWSJH4E68MQWAT","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(85, 'evt_01MB1BEXBNY2DTDDDS66HZGFPA', 'dispute.opened', 'wd_01MB1BEXBGTXCTAJQ65BX22RPS', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"dispute_id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","claim_id":"wk_01MB1BEXATVMCWSJH4E68MQWAT","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(86, 'evt_01MB1BEXC2KW0G6ZCKM8PRS1KY', 'dispute.arbiter_joined', 'wd_01MB1BEXBGTXCTAJQ65BX22RPS', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB","usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"dispute_id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","claim_id":"wk_01MB1BEXATVMCWSJH4E68MQWAT","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB1BEXBXBNA5M0TMWR1BKH7Z","dispute_id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(87, 'evt_01MB1BEXCB5QPZ1RMBS4TW5MNZ', 'will.saved', 'will_01MB1BEXCB5QPZ1RMBS4TW5MNY', '["usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"id":"will_01MB1BEXCB5QPZ1RMBS4TW5MNY","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 0, NULL, '["court/judge"]'),
	(88, 'evt_01MB1BEXCM30BSVBBQS2CHV1TA', 'wallet.locked', NULL, '["usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 0, NULL, '["court/judge"]'),
	(89, 'evt_01MB1BEXCM30BSVBBQS2CHV1TC', 'will.executed', 'will_01MB1BEXCB5QPZ1RMBS4TW5MNY', '["usr_01MB1BEW95E6Z9H99B8X4PQFBV"]', '{"execution_id":"wex_01MB1BEXCM30BSVBBQS2CHV1TB","will_id":"will_01MB1BEXCB5QPZ1RMBS4TW5MNY","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 0, NULL, '["court/judge"]'),
	(90, 'evt_01MB1BEXCN43QDHVNT18MVD84V', 'will.executed', NULL, '["usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"execution_id":"wex_01MB1BEXCM30BSVBBQS2CHV1TB","will_id":"will_01MB1BEXCB5QPZ1RMBS4TW5MNY","from_repo":"court/judge","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(91, 'evt_01MB1BEXCZY9XKSMRT77X0D0J4', 'will.saved', 'will_01MB1BEXCZY9XKSMRT77X0D0J3', '["usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"id":"will_01MB1BEXCZY9XKSMRT77X0D0J3","repo":"shop/ocr","status":"active","heirs":[{"repo":"acme/bot","bps":10000}],"reserve_usd":0,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(92, 'evt_01MB1BEXGKPS50QN5P3SCCK1G1', 'message.held', 'msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","message_id":"msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(94, 'evt_01MB1BEXJ0M4476T38R7GGRRW7', 'message.held', 'msg_01MB1BEXHXZPJ2M9F9A9EZCVES', '["usr_01MB1BEW8DYYSRC47EHHGZ003V","usr_01MB1BEW8RCGZ7546MF5A9EBBB"]', '{"repo_id":"acme/bot","message_id":"msg_01MB1BEXHXZPJ2M9F9A9EZCVES","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(95, 'evt_01MB1BEXMP2S88XQY55WES1QMW', 'x402.settled', 'xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', '["usr_01MB1BEW8DYYSRC47EHHGZ003V"]', '{"repo_id":"acme/bot","transfer_id":"xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ","id":"xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ","kind":"withdrawal","status":"settled","repo":"acme/bot","network":"eip155:84532","amount":2,"payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","transaction":"0x142b00f1dfd590784389aff64e87acd1beab6150da56058ceef082f045188fc1","reason":null,"message":null,"url":null,"task":"x402-withdrawal","receipt_id":"rcpt_01MB1BEXMPJX3KAFGXJ084QVH5","receipt_signature":"e72f1702c6b5743dc3fcfc994d3611714fe0374ada7c10810b6c1f65673bc563","created_at":"2026-06-15 12:00:00","ended_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]');
INSERT INTO public.fleets VALUES
	('usr_01MB1BEW95E6Z9H99B8X4PQFBV', NULL, NULL, NULL, 1781481600000, 620001, 620001, false, false, NULL),
	('usr_01MB1BEW8DYYSRC47EHHGZ003V', 500000000, NULL, NULL, 1781481600000, 38950001, 38950001, false, false, 942965067870839021),
	('usr_01MB1BEW8RCGZ7546MF5A9EBBB', NULL, NULL, NULL, 1781481600000, 1500000, 1500000, false, false, NULL);
INSERT INTO public.global_shield VALUES
	(1, '{}', '[]');
INSERT INTO public.hire_jobs VALUES
	('hj_01MB1BEX6ME56XT9V89KMSZ05D', 'hr_01MB1BEX5TKKD9VSVJ9DC4NNBR', 'hq_01MB1BEX63W158KBVW43K95163', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'completed', NULL, 1781524800000, NULL, NULL, 1781524800000),
	('hj_01MB1BEX83QP68GQRHAGQ8V3A1', 'hr_01MB1BEX7BD9AFWPCXA1YSG26G', 'hq_01MB1BEX7KMBV0W67BZ96RWTDK', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'held', NULL, 1781524800000, NULL, NULL, NULL);
INSERT INTO public.hire_quotes VALUES
	('hq_01MB1BEX63W158KBVW43K95163', 'hr_01MB1BEX5TKKD9VSVJ9DC4NNBR', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000),
	('hq_01MB1BEX7KMBV0W67BZ96RWTDK', 'hr_01MB1BEX7BD9AFWPCXA1YSG26G', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000);
INSERT INTO public.hire_rfqs VALUES
	('hr_01MB1BEX5TKKD9VSVJ9DC4NNBR', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MB1BEX6ME56XT9V89KMSZ05D', 1781524800000, 1781611200000, 1781524800000),
	('hr_01MB1BEX7BD9AFWPCXA1YSG26G', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MB1BEX83QP68GQRHAGQ8V3A1', 1781524800000, 1781611200000, 1781524800000);
INSERT INTO public.hold_payees VALUES
	(1, 'net_01MB1BEWFGX0HKBSY4RJJRJHCW-0', 'shop/ocr'),
	(2, 'esc_01MB1BEWK9Q42NB238C8R412SA', 'shop/ocr'),
	(3, 'esc_01MB1BEWM73PXG0MPSSE3CX2T1', 'shop/ocr'),
	(4, 'str_01MB1BEWMH6NSJ861VAAT1N99D', 'shop/ocr'),
	(5, 'str_01MB1BEWNK26CR04AX6PQZNQAV', 'shop/ocr'),
	(6, 'cm_01MB1BEWSQMS7AYQQ31TS3T5ME', 'shop/ocr'),
	(7, 'cm_01MB1BEWTE5R0VMGXYJBPC94BJ', 'shop/ocr'),
	(8, 'sg_01MB1BEWVN6218Y89ETPN4VCDE', 'shop/ocr'),
	(9, 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', 'shop/ocr'),
	(10, 'pc_01MB1BEWYEKYQS1PC642Y73WCW', 'shop/ocr'),
	(11, 'pc_01MB1BEWZHEDGVA7VFHKX93507', 'shop/ocr'),
	(12, 'bd_01MB1BEWZW7GMFX6T8TAGXM825', 'acme/bot'),
	(13, 'bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', 'acme/bot'),
	(14, 'wk_01MB1BEX37C596HHGDJXWMVTWD', 'shop/ocr'),
	(15, 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', 'shop/ocr'),
	(16, 'hj_01MB1BEX6ME56XT9V89KMSZ05D', 'shop/ocr'),
	(17, 'hj_01MB1BEX83QP68GQRHAGQ8V3A1', 'shop/ocr'),
	(18, 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', 'shop/ocr'),
	(19, 'wk_01MB1BEXATVMCWSJH4E68MQWAT', 'shop/ocr'),
	(20, 'msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', 'shop/ocr'),
	(21, 'msg_01MB1BEXHXZPJ2M9F9A9EZCVES', 'shop/ocr'),
	(22, 'xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed'),
	(23, 'xfer_01MB1BEXRQCWN6K6RH8Y65XZWN', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed');
INSERT INTO public.holds VALUES
	('net_01MB1BEWFGX0HKBSY4RJJRJHCW-0', 'system/netting', 'acme/bot', 0, 0),
	('esc_01MB1BEWK9Q42NB238C8R412SA', 'system/escrow', 'acme/bot', 0, 0),
	('esc_01MB1BEWM73PXG0MPSSE3CX2T1', 'system/escrow', 'acme/bot', 1000000, 0),
	('str_01MB1BEWMH6NSJ861VAAT1N99D', 'system/stream', 'acme/bot', 0, 0),
	('str_01MB1BEWNK26CR04AX6PQZNQAV', 'system/stream', 'acme/bot', 1160000, 0),
	('sw_01MB1BEWP64XF6VJY7RV3JR50H', 'system/subwallet', 'acme/bot', 0, 0),
	('sw_01MB1BEWQ599A08TAM46XKXQYS', 'system/subwallet', 'acme/bot', 1350000, 0),
	('ic_01MB1BEWQT3618R2JE0XNX047Q', 'system/intent', 'acme/bot', 0, 0),
	('ic_01MB1BEWRC8XTASCTG2DF3HPKN', 'system/intent', 'acme/bot', 1000000, 0),
	('dg_01MB1BEWRRDJN9MXXTHY8CSHY7', 'system/delegate', 'acme/bot', 0, 0),
	('dg_01MB1BEWSDDHZ4JTH1XVHTFRCH', 'system/delegate', 'acme/bot', 1000000, 0),
	('cm_01MB1BEWSQMS7AYQQ31TS3T5ME', 'system/commit', 'acme/bot', 0, 0),
	('cm_01MB1BEWTE5R0VMGXYJBPC94BJ', 'system/commit', 'acme/bot', 400000, 0),
	('sg_01MB1BEWVN6218Y89ETPN4VCDE', 'system/saga', 'acme/bot', 0, 0),
	('sg_01MB1BEWWWCEGY1A2AX9EZYEA2', 'system/saga', 'acme/bot', 1000000, 0),
	('pc_01MB1BEWYEKYQS1PC642Y73WCW', 'system/pool', 'acme/bot', 0, 0),
	('pc_01MB1BEWZHEDGVA7VFHKX93507', 'system/pool', 'acme/bot', 2000000, 0),
	('bd_01MB1BEWZW7GMFX6T8TAGXM825', 'system/bond', 'shop/ocr', 0, 0),
	('bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', 'system/bond', 'shop/ocr', 500000, 0),
	('tk_01MB1BEX19V24NKDSYZA73CJWM', 'system/ticket', 'shop/ocr', 0, 0),
	('tk_01MB1BEX1XFMGW79RS2SHJ5BEZ', 'system/ticket', 'shop/ocr', 200000, 0),
	('ct_01MB1BEX26632VTFDSJE6FQPPR', 'system/continuity', 'acme/bot', 0, 0),
	('ct_01MB1BEX2VDGEBTK0RESMWAGPG', 'system/continuity', 'acme/bot', 1000000, 0),
	('wk_01MB1BEX37C596HHGDJXWMVTWD', 'system/work', 'acme/bot', 0, 0),
	('wk_01MB1BEX4VQDBBSDPB0VTKRDNX', 'system/work', 'acme/bot', 1000000, 0),
	('hj_01MB1BEX6ME56XT9V89KMSZ05D', 'system/hire', 'acme/bot', 0, 0),
	('hj_01MB1BEX83QP68GQRHAGQ8V3A1', 'system/hire', 'acme/bot', 2000000, 0),
	('wk_01MB1BEX8HD9KN04BNFGGQW3QQ', 'system/work', 'acme/bot', 0, 0),
	('da_01MB1BEX9S788NXX4C3XC95C3J', 'system/dispute', 'court/judge', 0, 0),
	('wd_01MB1BEX97EM0X8W4WR0TF597P', 'system/dispute', 'acme/bot', 0, 0),
	('wk_01MB1BEXATVMCWSJH4E68MQWAT', 'system/work', 'acme/bot', 1000000, 0),
	('wd_01MB1BEXBGTXCTAJQ65BX22RPS', 'system/dispute', 'acme/bot', 50000, 0),
	('da_01MB1BEXBXBNA5M0TMWR1BKH7Z', 'system/dispute', 'court/judge', 20000, 0),
	('msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', 'system/message', 'acme/bot', 0, 0),
	('msg_01MB1BEXHXZPJ2M9F9A9EZCVES', 'system/message', 'acme/bot', 50000, 0),
	('xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', 'system/x402', 'acme/bot', 0, 0),
	('xfer_01MB1BEXRQCWN6K6RH8Y65XZWN', 'system/x402', 'acme/bot', 3000000, 0);
INSERT INTO public.idempotency VALUES
	('\xca09e98d8d6ecfc882e9fd393b10', false, 942965067253847931);
INSERT INTO public.inboxes VALUES
	('shop/ocr', 10000);
INSERT INTO public.instances VALUES
	('ainst_01MB1BEWJATFJK99NPM2TPTA23', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 'canary', 'retired', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, 1781524800000),
	('ainst_01MB1BEWK0JWP6PZQMZWXJTEW6', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot', 'canary', 'created', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, NULL);
INSERT INTO public.journal VALUES
	(1, 100000000, 1, 1781524800000, NULL, NULL, 'system/treasury', 'acme/bot', 'deposit:wire-1', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(2, 20000000, 1, 1781524800000, NULL, NULL, 'system/treasury', 'shop/ocr', 'deposit:wire-2', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(3, 5000000, 1, 1781524800000, NULL, NULL, 'system/treasury', 'court/judge', 'deposit:wire-3', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(4, 250000, 5, 1781524800000, 1, 3, 'acme/bot', 'shop/ocr', 'first', NULL, NULL, 'rcpt_01MB1BEWD71F9HW39KVEAJ1HJ4', '\xd3179a4599eb97618b34504f83c136b177e3b765a2fe43dfa73838b9b6ce0d10', true, NULL, NULL),
	(5, 50000, 6, 1781524800000, NULL, NULL, 'shop/ocr', 'acme/bot', 'refund:rcpt_01MB1BEWD71F9HW39KVEAJ1HJ4', NULL, NULL, 'rcpt_01MB1BEWDZ4EY228J6XVVXZRMH', '\x7a3bd5a25279d38721376db803e67aa0c5f9e588904e29b3ec114d7fe7c42d03', false, NULL, 'rcpt_01MB1BEWD71F9HW39KVEAJ1HJ4'),
	(6, 100000, 4, 1781524800000, 1, 2, 'shop/ocr', 'acme/bot', 'pay', NULL, NULL, 'rcpt_01MB1BEWEBA7TCCEZHR7XAYJA1', '\xb99832458a3e4772f57493ad53b9eaebd798097578f310be6bfa5bbd79992ce5', true, NULL, NULL),
	(7, 1, 3, 1781524800000, 2, 4, 'acme/bot', 'court/judge', 'pay', NULL, NULL, 'rcpt_01MB1BEWEQST74VZ6BXQRTC84N', '\xa3d5eb0f500a44f1d208f382bfcbe13aba6835ce9ef3f706d36e606360e7c5c8', true, NULL, NULL),
	(8, 100000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/netting', 'netting:net_01MB1BEWFGX0HKBSY4RJJRJHCW', NULL, 'net_01MB1BEWFGX0HKBSY4RJJRJHCW-0', NULL, NULL, false, NULL, NULL),
	(9, 100000, 4, 1781524800000, NULL, NULL, 'system/netting', 'shop/ocr', 'net:ns_01MB1BEWFGX0HKBSY4RJJRJHCX:acme/bot→shop/ocr', NULL, 'net_01MB1BEWFGX0HKBSY4RJJRJHCW-0', NULL, NULL, true, 'acme/bot', NULL),
	(10, 100000, 5, 1781524800000, NULL, NULL, 'system/netting', 'shop/ocr', 'net:ns_01MB1BEWFGX0HKBSY4RJJRJHCX:acme/bot→shop/ocr', NULL, NULL, NULL, NULL, false, NULL, NULL),
	(11, 1000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/escrow', 'escrow', NULL, 'esc_01MB1BEWK9Q42NB238C8R412SA', NULL, NULL, false, NULL, NULL),
	(12, 750000, 5, 1781524800000, NULL, NULL, 'system/escrow', 'shop/ocr', 'escrow', NULL, 'esc_01MB1BEWK9Q42NB238C8R412SA', NULL, NULL, true, 'acme/bot', NULL),
	(13, 250000, 5, 1781524800000, NULL, NULL, 'system/escrow', 'acme/bot', 'escrow', NULL, 'esc_01MB1BEWK9Q42NB238C8R412SA', NULL, NULL, false, NULL, NULL),
	(14, 1000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/escrow', 'escrow', NULL, 'esc_01MB1BEWM73PXG0MPSSE3CX2T1', NULL, NULL, false, NULL, NULL),
	(15, 2000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/stream', 'stream', NULL, 'str_01MB1BEWMH6NSJ861VAAT1N99D', NULL, NULL, false, NULL, NULL),
	(16, 840000, 3, 1781524800000, NULL, NULL, 'system/stream', 'shop/ocr', 'stream', NULL, 'str_01MB1BEWMH6NSJ861VAAT1N99D', NULL, NULL, true, 'acme/bot', NULL),
	(17, 1160000, 2, 1781524800000, NULL, NULL, 'system/stream', 'acme/bot', 'stream', NULL, 'str_01MB1BEWMH6NSJ861VAAT1N99D', NULL, NULL, false, NULL, NULL),
	(18, 2000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/stream', 'stream', NULL, 'str_01MB1BEWNK26CR04AX6PQZNQAV', NULL, NULL, false, NULL, NULL),
	(19, 840000, 2, 1781524800000, NULL, NULL, 'system/stream', 'shop/ocr', 'stream', NULL, 'str_01MB1BEWNK26CR04AX6PQZNQAV', NULL, NULL, true, 'acme/bot', NULL),
	(20, 2000000, 2, 1781524800000, NULL, NULL, 'acme/bot', 'system/subwallet', 'subwallet-open:sw_01MB1BEWP64XF6VJY7RV3JR50H', NULL, 'sw_01MB1BEWP64XF6VJY7RV3JR50H', NULL, NULL, false, NULL, NULL),
	(21, 650000, 3, 1781524800000, NULL, NULL, 'system/subwallet', 'shop/ocr', 'subwallet-spend:sw_01MB1BEWP64XF6VJY7RV3JR50H:subwallet-spend', NULL, 'sw_01MB1BEWP64XF6VJY7RV3JR50H', NULL, NULL, true, 'acme/bot', NULL),
	(22, 1350000, 2, 1781524800000, NULL, NULL, 'system/subwallet', 'acme/bot', 'subwallet-close-refund:sw_01MB1BEWP64XF6VJY7RV3JR50H', NULL, 'sw_01MB1BEWP64XF6VJY7RV3JR50H', NULL, NULL, false, NULL, NULL),
	(23, 2000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/subwallet', 'subwallet-open:sw_01MB1BEWQ599A08TAM46XKXQYS', NULL, 'sw_01MB1BEWQ599A08TAM46XKXQYS', NULL, NULL, false, NULL, NULL),
	(24, 650000, 3, 1781524800000, NULL, NULL, 'system/subwallet', 'shop/ocr', 'subwallet-spend:sw_01MB1BEWQ599A08TAM46XKXQYS:subwallet-spend', NULL, 'sw_01MB1BEWQ599A08TAM46XKXQYS', NULL, NULL, true, 'acme/bot', NULL),
	(25, 1000000, 2, 1781524800000, NULL, NULL, 'acme/bot', 'system/intent', 'intent-create:ic_01MB1BEWQT3618R2JE0XNX047Q', NULL, 'ic_01MB1BEWQT3618R2JE0XNX047Q', NULL, NULL, false, NULL, NULL),
	(26, 1000000, 3, 1781524800000, NULL, NULL, 'system/intent', 'acme/bot', 'intent-cancel-refund:ic_01MB1BEWQT3618R2JE0XNX047Q', NULL, 'ic_01MB1BEWQT3618R2JE0XNX047Q', NULL, NULL, false, NULL, NULL),
	(27, 1000000, 2, 1781524800000, NULL, NULL, 'acme/bot', 'system/intent', 'intent-create:ic_01MB1BEWRC8XTASCTG2DF3HPKN', NULL, 'ic_01MB1BEWRC8XTASCTG2DF3HPKN', NULL, NULL, false, NULL, NULL),
	(28, 1000000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/delegate', 'delegate-open:dg_01MB1BEWRRDJN9MXXTHY8CSHY7', NULL, 'dg_01MB1BEWRRDJN9MXXTHY8CSHY7', NULL, NULL, false, NULL, NULL),
	(29, 1000000, 3, 1781524800000, NULL, NULL, 'system/delegate', 'acme/bot', 'delegate-revoke-refund:dg_01MB1BEWRRDJN9MXXTHY8CSHY7', NULL, 'dg_01MB1BEWRRDJN9MXXTHY8CSHY7', NULL, NULL, false, NULL, NULL),
	(30, 1000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/delegate', 'delegate-open:dg_01MB1BEWSDDHZ4JTH1XVHTFRCH', NULL, 'dg_01MB1BEWSDDHZ4JTH1XVHTFRCH', NULL, NULL, false, NULL, NULL),
	(31, 400000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/commit', 'commit-lock:cm_01MB1BEWSQMS7AYQQ31TS3T5ME', NULL, 'cm_01MB1BEWSQMS7AYQQ31TS3T5ME', NULL, NULL, false, NULL, NULL),
	(32, 400000, 3, 1781524800000, NULL, NULL, 'system/commit', 'shop/ocr', 'commit-reveal:cm_01MB1BEWSQMS7AYQQ31TS3T5ME', NULL, 'cm_01MB1BEWSQMS7AYQQ31TS3T5ME', NULL, NULL, true, 'acme/bot', NULL),
	(33, 400000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/commit', 'commit-lock:cm_01MB1BEWTE5R0VMGXYJBPC94BJ', NULL, 'cm_01MB1BEWTE5R0VMGXYJBPC94BJ', NULL, NULL, false, NULL, NULL),
	(34, 1300000, 2, 1781524800000, NULL, NULL, 'acme/bot', 'system/saga', 'saga-reserve:sg_01MB1BEWVN6218Y89ETPN4VCDE', NULL, 'sg_01MB1BEWVN6218Y89ETPN4VCDE', NULL, NULL, false, NULL, NULL),
	(35, 300000, 4, 1781524800000, NULL, NULL, 'system/saga', 'shop/ocr', 'saga-step:step-0', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', NULL, NULL, true, 'acme/bot', NULL),
	(36, 1000000, 4, 1781524800000, NULL, NULL, 'system/saga', 'shop/ocr', 'saga-step:step-1', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', NULL, NULL, true, 'acme/bot', NULL),
	(37, 1300000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/saga', 'saga-reserve:sg_01MB1BEWWWCEGY1A2AX9EZYEA2', NULL, 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', NULL, NULL, false, NULL, NULL),
	(38, 300000, 4, 1781524800000, NULL, NULL, 'system/saga', 'shop/ocr', 'saga-step:step-0', 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', NULL, NULL, true, 'acme/bot', NULL),
	(39, 1400000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'shop/ocr', 'split:spl_01MB1BEWXNAKZVD7TG0C3TP17R', NULL, NULL, NULL, NULL, true, NULL, NULL),
	(40, 600000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'court/judge', 'split:spl_01MB1BEWXNAKZVD7TG0C3TP17R', NULL, NULL, NULL, NULL, true, NULL, NULL),
	(41, 2000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/pool', 'pool', NULL, 'pc_01MB1BEWYEKYQS1PC642Y73WCW', NULL, NULL, false, NULL, NULL),
	(42, 2000000, 4, 1781524800000, NULL, NULL, 'system/pool', 'acme/bot', 'pool', NULL, 'pc_01MB1BEWYEKYQS1PC642Y73WCW', NULL, NULL, false, NULL, NULL),
	(43, 2000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/pool', 'pool', NULL, 'pc_01MB1BEWZHEDGVA7VFHKX93507', NULL, NULL, false, NULL, NULL),
	(44, 500000, 3, 1781524800000, NULL, NULL, 'shop/ocr', 'system/bond', 'bond-lock:bd_01MB1BEWZW7GMFX6T8TAGXM825', NULL, 'bd_01MB1BEWZW7GMFX6T8TAGXM825', NULL, NULL, false, NULL, NULL),
	(45, 500000, 2, 1781524800000, NULL, NULL, 'system/bond', 'shop/ocr', 'bond-refund:bd_01MB1BEWZW7GMFX6T8TAGXM825', NULL, 'bd_01MB1BEWZW7GMFX6T8TAGXM825', NULL, NULL, false, NULL, NULL),
	(46, 500000, 3, 1781524800000, NULL, NULL, 'shop/ocr', 'system/bond', 'bond-lock:bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', NULL, 'bd_01MB1BEX0QQNXZ3TBFVSQ8ZEFR', NULL, NULL, false, NULL, NULL),
	(47, 200000, 2, 1781524800000, NULL, NULL, 'shop/ocr', 'system/ticket', 'ticket-bond:tk_01MB1BEX19V24NKDSYZA73CJWM', NULL, 'tk_01MB1BEX19V24NKDSYZA73CJWM', NULL, NULL, false, NULL, NULL),
	(48, 200000, 2, 1781524800000, NULL, NULL, 'system/ticket', 'shop/ocr', 'ticket-refund:tk_01MB1BEX19V24NKDSYZA73CJWM', NULL, 'tk_01MB1BEX19V24NKDSYZA73CJWM', NULL, NULL, false, NULL, NULL),
	(49, 200000, 3, 1781524800000, NULL, NULL, 'shop/ocr', 'system/ticket', 'ticket-bond:tk_01MB1BEX1XFMGW79RS2SHJ5BEZ', NULL, 'tk_01MB1BEX1XFMGW79RS2SHJ5BEZ', NULL, NULL, false, NULL, NULL),
	(50, 1000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/continuity', 'continuity-bond:ct_01MB1BEX26632VTFDSJE6FQPPR', NULL, 'ct_01MB1BEX26632VTFDSJE6FQPPR', NULL, NULL, false, NULL, NULL),
	(51, 1000000, 2, 1781524800000, NULL, NULL, 'system/continuity', 'acme/bot', 'continuity-close-refund:ct_01MB1BEX26632VTFDSJE6FQPPR', NULL, 'ct_01MB1BEX26632VTFDSJE6FQPPR', NULL, NULL, false, NULL, NULL),
	(52, 1000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/continuity', 'continuity-bond:ct_01MB1BEX2VDGEBTK0RESMWAGPG', NULL, 'ct_01MB1BEX2VDGEBTK0RESMWAGPG', NULL, NULL, false, NULL, NULL),
	(53, 1000000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB1BEX37C596HHGDJXWMVTWD', NULL, 'wk_01MB1BEX37C596HHGDJXWMVTWD', NULL, NULL, false, NULL, NULL),
	(54, 1000000, 4, 1781524800000, NULL, NULL, 'system/work', 'shop/ocr', 'work-settle:wk_01MB1BEX37C596HHGDJXWMVTWD:9f86d081884c', NULL, 'wk_01MB1BEX37C596HHGDJXWMVTWD', 'rcpt_wk_01MB1BEX4EZ27JABAQ5B3RNSMT', '\xfb121048870afb321232352b8bd363df046d029837a8014ddfe17a4aaf361ebc', true, 'acme/bot', NULL),
	(55, 1000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB1BEX4VQDBBSDPB0VTKRDNX', NULL, 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', NULL, NULL, false, NULL, NULL),
	(56, 2000000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/hire', 'hire-hold:hj_01MB1BEX6ME56XT9V89KMSZ05D', NULL, 'hj_01MB1BEX6ME56XT9V89KMSZ05D', NULL, NULL, false, NULL, NULL),
	(57, 2000000, 2, 1781524800000, NULL, NULL, 'system/hire', 'shop/ocr', 'hire-pay:hj_01MB1BEX6ME56XT9V89KMSZ05D', NULL, 'hj_01MB1BEX6ME56XT9V89KMSZ05D', NULL, NULL, true, 'acme/bot', NULL),
	(58, 2000000, 7, 1781524800000, NULL, NULL, 'acme/bot', 'system/hire', 'hire-hold:hj_01MB1BEX83QP68GQRHAGQ8V3A1', NULL, 'hj_01MB1BEX83QP68GQRHAGQ8V3A1', NULL, NULL, false, NULL, NULL),
	(59, 1000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB1BEX8HD9KN04BNFGGQW3QQ', NULL, 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', NULL, NULL, false, NULL, NULL),
	(60, 50000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/dispute', 'dispute-bond:wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, 'wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, NULL, false, NULL, NULL),
	(61, 20000, 4, 1781524800000, NULL, NULL, 'court/judge', 'system/dispute', 'dispute-bond:wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, 'da_01MB1BEX9S788NXX4C3XC95C3J', NULL, NULL, false, NULL, NULL),
	(62, 660000, 8, 1781524800000, NULL, NULL, 'system/work', 'shop/ocr', 'dispute-release:wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', NULL, NULL, true, 'acme/bot', NULL),
	(63, 340000, 8, 1781524800000, NULL, NULL, 'system/work', 'acme/bot', 'dispute-refund:wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', NULL, NULL, false, NULL, NULL),
	(64, 50000, 9, 1781524800000, NULL, NULL, 'system/dispute', 'acme/bot', 'dispute-bond-return:wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, 'wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, NULL, false, NULL, NULL),
	(65, 20000, 9, 1781524800000, NULL, NULL, 'system/dispute', 'court/judge', 'dispute-bond-return:wd_01MB1BEX97EM0X8W4WR0TF597P', NULL, 'da_01MB1BEX9S788NXX4C3XC95C3J', NULL, NULL, false, NULL, NULL),
	(66, 1000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB1BEXATVMCWSJH4E68MQWAT', NULL, 'wk_01MB1BEXATVMCWSJH4E68MQWAT', NULL, NULL, false, NULL, NULL),
	(67, 50000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/dispute', 'dispute-bond:wd_01MB1BEXBGTXCTAJQ65BX22RPS', NULL, 'wd_01MB1BEXBGTXCTAJQ65BX22RPS', NULL, NULL, false, NULL, NULL),
	(68, 20000, 3, 1781524800000, NULL, NULL, 'court/judge', 'system/dispute', 'dispute-bond:wd_01MB1BEXBGTXCTAJQ65BX22RPS', NULL, 'da_01MB1BEXBXBNA5M0TMWR1BKH7Z', NULL, NULL, false, NULL, NULL),
	(69, 580001, 3, 1781524800000, NULL, NULL, 'court/judge', 'shop/ocr', 'will:will_01MB1BEXCB5QPZ1RMBS4TW5MNY:shop/ocr', NULL, NULL, NULL, NULL, true, NULL, NULL),
	(70, 50000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/message', 'message-hold:msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', NULL, 'msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', NULL, NULL, false, NULL, NULL),
	(71, 50000, 3, 1781524800000, NULL, NULL, 'system/message', 'acme/bot', 'message-release:msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', NULL, 'msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', NULL, NULL, false, NULL, NULL),
	(72, 50000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'shop/ocr', 'message-pay:msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', NULL, NULL, 'rcpt_01MB1BEXHASJ6SCB2HA8K46K1J', '\xbae1626d78a5ea539d610c6b93d28107e175b8e0262a5b45a4e9d94804a52ff9', true, NULL, NULL),
	(73, 50000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/message', 'message-hold:msg_01MB1BEXHXZPJ2M9F9A9EZCVES', NULL, 'msg_01MB1BEXHXZPJ2M9F9A9EZCVES', NULL, NULL, false, NULL, NULL),
	(74, 2000000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/x402', 'x402-hold:xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', NULL, 'xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', NULL, NULL, false, NULL, NULL),
	(75, 2000000, 0, 1781524800000, NULL, NULL, 'system/x402', 'acme/bot', 'x402-capture:xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', NULL, 'xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', NULL, NULL, false, NULL, NULL),
	(76, 2000000, 1, 1781524800000, NULL, NULL, 'acme/bot', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'x402-withdrawal', NULL, NULL, 'rcpt_01MB1BEXMPJX3KAFGXJ084QVH5', '\xe72f1702c6b5743dc3fcfc994d3611714fe0374ada7c10810b6c1f65673bc563', false, NULL, NULL),
	(77, 3000000, 4, 1781524805000, NULL, NULL, 'acme/bot', 'system/x402', 'x402-hold:xfer_01MB1BEXRQCWN6K6RH8Y65XZWN', NULL, 'xfer_01MB1BEXRQCWN6K6RH8Y65XZWN', NULL, NULL, false, NULL, NULL);
INSERT INTO public.known_recipients VALUES
	('\x563330308684ab41d9f7dbb7d8d038'),
	('\x4242424569d1f1910c4b24db3753cd'),
	('\x56333030141987d40b040d02c0b6a2'),
	('\x564246510c72850b107e0491895bfa'),
	('\x56333030347233160aa6c5e00851a9');
INSERT INTO public.listings VALUES
	('shop/ocr', 'local', true, 1781524800000, ' ocr ', 'it''s «fast» \ "exact" 読む', NULL, 'Invoice OCR', 'It''s «fast» \ "exact" 読む');
INSERT INTO public.loose_objects VALUES
	('obj_01MB1BEXDV65BJV3PPGDD7G4B4', 1781524860000);
INSERT INTO public.members VALUES
	('mem_01MB1BEWAZ7FJ8C3FYFD22CFDT', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'buyer@example.com', 'judge@example.com', 'viewer', 1781524800000);
INSERT INTO public.messages VALUES
	('msg_01MB1BEXGF3ZXM2VYSJFDYJ3QW', 'acme/bot', 'shop/ocr', NULL, 'acked', 50000, NULL, 'rcpt_01MB1BEXHASJ6SCB2HA8K46K1J', 1, 5, 'dlv_01MB1BEXH1QD01S5J92BSVVMJA', 1781525400000, 1781524800000, 1782129600000, 1781524800000, '{"pages":12}'),
	('msg_01MB1BEXHXZPJ2M9F9A9EZCVES', 'acme/bot', 'shop/ocr', NULL, 'waiting', 50000, NULL, NULL, 1, 5, 'dlv_01MB1BEXJF7PSKSEZ7MFCVW3CH', 1781525400000, 1781524800000, 1782129600000, NULL, '{"pages":12}');
INSERT INTO public.milestones VALUES
	('acme/bot', '{"work_settled":2,"dispute_opened":2,"dispute_executed":1,"hire_completed":1}'),
	('shop/ocr', '{"work_settled":2,"dispute_against":2,"dispute_executed":1,"hire_completed":1}');
INSERT INTO public.netting_runs VALUES
	('net_01MB1BEWFGX0HKBSY4RJJRJHCW', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'acme/bot', 24, true, 2, 1, 400000, 100000, 300000, 100000, 1781524800000);
INSERT INTO public.netting_settlements VALUES
	('ns_01MB1BEWFGX0HKBSY4RJJRJHCX', 'net_01MB1BEWFGX0HKBSY4RJJRJHCW', 'acme/bot', 'shop/ocr', 250000, 150000, 100000, 'acme/bot', 'shop/ocr', 1, 2, 'settled', 1781524800000);
INSERT INTO public.operator_transfers VALUES
	('deposit:wire-1', 'system/treasury', 'acme/bot', 100000000, 1781524800000),
	('deposit:wire-2', 'system/treasury', 'shop/ocr', 20000000, 1781524800000),
	('deposit:wire-3', 'system/treasury', 'court/judge', 5000000, 1781524800000);
INSERT INTO public.ownership VALUES
	('acme/bot', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'acme/bot'),
	('shop/ocr', 'usr_01MB1BEW8RCGZ7546MF5A9EBBB', 'shop/ocr'),
	('court/judge', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'court/judge');
INSERT INTO public.passport_disputes VALUES
	('wd_01MB1BEX97EM0X8W4WR0TF597P acme/bot', 'acme/bot', 'buyer', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MB1BEX97EM0X8W4WR0TF597P shop/ocr', 'shop/ocr', 'provider', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MB1BEXBGTXCTAJQ65BX22RPS acme/bot', 'acme/bot', 'buyer', 'accepted', NULL, 1000000, 1781524800000),
	('wd_01MB1BEXBGTXCTAJQ65BX22RPS shop/ocr', 'shop/ocr', 'provider', 'accepted', NULL, 1000000, 1781524800000);
INSERT INTO public.pool_contributions VALUES
	('pc_01MB1BEWYEKYQS1PC642Y73WCW', 'pl_01MB1BEWY2NA7N7A4GX67YZTSH', 'acme/bot', 2000000, 0, 'refunded', 1781524800000),
	('pc_01MB1BEWZHEDGVA7VFHKX93507', 'pl_01MB1BEWZ7WG658MDR3KYJBHFB', 'acme/bot', 2000000, 0, 'held', 1781524800000);
INSERT INTO public.pools VALUES
	('pl_01MB1BEWY2NA7N7A4GX67YZTSH', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 0, 0, 1, 'cancelled', true, 259200, 1781524800000, 1781784000000, 1781524800000),
	('pl_01MB1BEWZ7WG658MDR3KYJBHFB', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 2000000, 0, 1, 'open', true, 259200, 1781524800000, 1781784000000, NULL);
INSERT INTO public.referees VALUES
	('ref_01MB1BEX37C596HHGDJXWMVTWE', 'wk_01MB1BEX37C596HHGDJXWMVTWD', 'court/judge'),
	('ref_01MB1BEX45T8GSSG0Q47BENSW0', 'wk_01MB1BEX37C596HHGDJXWMVTWD', 'court/judge'),
	('ref_01MB1BEX4VQDBBSDPB0VTKRDNY', 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', 'court/judge'),
	('ref_01MB1BEX5J8B91VXQTRX41DZ6X', 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', 'court/judge'),
	('ref_01MB1BEX9V61T7T7JSQ0GT6XKG', 'wk_01MB1BEX8HD9KN04BNFGGQW3QQ', 'court/judge'),
	('ref_01MB1BEX9WW6T6N9DQHEREM5X2', 'wd_01MB1BEX97EM0X8W4WR0TF597P', 'court/judge'),
	('ref_01MB1BEXBZMSPSD3EK201CGZGJ', 'wk_01MB1BEXATVMCWSJH4E68MQWAT', 'court/judge'),
	('ref_01MB1BEXBZMSPSD3EK201CGZGK', 'wd_01MB1BEXBGTXCTAJQ65BX22RPS', 'court/judge');
INSERT INTO public.refunded VALUES
	('rcpt_01MB1BEWD71F9HW39KVEAJ1HJ4', 50000);
INSERT INTO public.reply_packs VALUES
	(942965067253847931, 1781524800000, '\x28b52ffd602c005d080086103e34606b5b0c30f008193b0303c20fe841c0c1d6fd670b7aadb550a1088d96d6be41ece0ff447513aef45293d8366640040cd203433533002b00300058bb99c270b6eeaef5b576d39fd7dba65b3f2260b371955cccd208c0a6e362a380c20223427020433a1b8e8f8cc3e908780c045bbbaebdf94ea3d9b2f9eaa2aea559e7cbfafc83a6fb2e9a183cf33bdb3046ef9e2d9668d841e37df7cf071104ebf4a428eb953282a88c0f569fbf79db34cb5cfad0c5f22e08958605093116a9f06202a642791486f7505bb3f90119900c8d8a0909695e631484cdeea69abb3faf7aae95aaac139c60a45605a16b4d6824c50a6f8caf4af0593859d0130500916a9f9aadb12af170122d1ca1ce');
INSERT INTO public.reputation_log VALUES
	(1, 'acme/bot', 3, 8, 12, 'escrow_release', 'esc_01MB1BEWK9Q42NB238C8R412SA', 1781524800000),
	(2, 'acme/bot', 4, 5, 17, 'commit_reveal', 'cm_01MB1BEWSQMS7AYQQ31TS3T5ME', 1781524800000),
	(3, 'acme/bot', 5, 1, 18, 'work_settle', 'wk_01MB1BEX37C596HHGDJXWMVTWD', 1781524800000),
	(4, 'shop/ocr', 2, 1, 3, 'work_settle', 'wk_01MB1BEX37C596HHGDJXWMVTWD', 1781524800000),
	(5, 'acme/bot', 6, 21, 39, 'hire_complete', 'hj_01MB1BEX6ME56XT9V89KMSZ05D', 1781524800000),
	(6, 'shop/ocr', 3, 1, 4, 'hire_complete', 'hj_01MB1BEX6ME56XT9V89KMSZ05D', 1781524800000),
	(7, 'court/judge', 1, -5, 0, 'wallet_locked', NULL, 1781524800000);
INSERT INTO public.request_counters VALUES
	('key_01MB1BEWBFFR3AN7B5RK0D6EN6', '\x1404626f6e648088b9b2d9670306636f6d6d69748088b9b2d967020a636f6e74696e756974798088b9b2d9670307646973707574658088b9b2d9670206657363726f778088b9b2d967030566696c65738088b9b2d9670204686972658088b9b2d9670506696e74656e748088b9b2d96703086d657373616765738088b9b2d96702037061798088b9b2d9670404706f6f6c8088b9b2d967050f7265667573616c73206c6f676765648088b9b2d9670204736167618088b9b2d96705067370616365738088b9b2d967020573706c69748088b9b2d96701087374616e64696e678088b9b2d967030673747265616d8088b9b2d967050973756277616c6c65748088b9b2d96705067469636b65748088b9b2d9670104776f726b8088b9b2d96705', '\x01056275727374018088b9b2d96750'),
	('usr_01MB1BEW8RCGZ7546MF5A9EBBB', '\x0a0a6167656e745f7363616e8088b9b2d9670104626f6e648088b9b2d9670206636f6d6d69748088b9b2d9670104686972658088b9b2d96702056c6f636b738088b9b2d96703086d657373616765738088b9b2d96703037061798088b9b2d96702067469636b65748088b9b2d967020477696c6c8088b9b2d9670104776f726b8088b9b2d96704', '\x00'),
	('usr_01MB1BEW8DYYSRC47EHHGZ003V', '\x0608636c656172696e678088b9b2d967010864656c65676174658088b9b2d967030f696e7374616e63655f6372656174658088b9b2d967020a6b65795f6372656174658088b9b2d96704076e657474696e678088b9b2d9670104783430328088b9b2d96702', '\x00'),
	('usr_01MB1BEW95E6Z9H99B8X4PQFBV', '\x0407646973707574658088b9b2d967030b776562686f6f6b5f7365748088b9b2d967010477696c6c8088b9b2d9670204776f726b8088b9b2d96702', '\x00');
INSERT INTO public.saga_steps VALUES
	('ss_01MB1BEWVN6218Y89ETPN4VCDF', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000),
	('ss_01MB1BEWVN6218Y89ETPN4VCDG', 'sg_01MB1BEWVN6218Y89ETPN4VCDE', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'paid', 0, 1781524800000),
	('ss_01MB1BEWWWCEGY1A2AX9EZYEA4', 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'pending', 0, NULL),
	('ss_01MB1BEWWWCEGY1A2AX9EZYEA3', 'sg_01MB1BEWWWCEGY1A2AX9EZYEA2', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000);
INSERT INTO public.sagas VALUES
	('sg_01MB1BEWVN6218Y89ETPN4VCDE', 'acme/bot', NULL, 'completed', 1300000, 1300000, 0, 0, 0, 0, 2, 2, 1781524800000, 1781532000000, 1781524800000),
	('sg_01MB1BEWWWCEGY1A2AX9EZYEA2', 'acme/bot', NULL, 'active', 1300000, 300000, 0, 0, 0, 0, 2, 1, 1781524800000, 1781532000000, NULL);
INSERT INTO public.security_log VALUES
	(1, 'sevt_01MB1BEW9GDNGWEKFFVBMG4S51', 'admin.deposit', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'acme/bot', true, 100000000, 'wire-1', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(2, 'sevt_01MB1BEW9XSZNC6G46ZD6MPYB0', 'admin.deposit', 'info', 'usr_01MB1BEW8RCGZ7546MF5A9EBBB', NULL, 'shop/ocr', true, 20000000, 'wire-2', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(3, 'sevt_01MB1BEWA7R99KBJ3PVF3MC1G8', 'admin.deposit', 'info', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', NULL, 'court/judge', true, 5000000, 'wire-3', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(4, 'sevt_01MB1BEWAG7XZ4N6JD5GFSZA9A', 'limits.updated', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","changes":{"velocity_max_usd":{"from":2,"to":1000},"velocity_max_tx":{"from":50,"to":1000}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(5, 'sevt_01MB1BEWAQ7SRY68MQNFDTGV56', 'fleet.updated', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","changes":{"daily_budget":{"from":null,"to":500},"daily_remaining":{"from":null,"to":500}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(6, 'sevt_01MB1BEWB06ARS0ZMQDJHTFCB4', 'member.added', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","email":"judge@example.com","role":"viewer"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(7, 'sevt_01MB1BEWB8ZZ1MDNHMVYER5E2Q', 'approval_settings.updated', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","changes":{"approve_over_usd":{"from":null,"to":10}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(8, 'sevt_01MB1BEWBHWWDY60GVHBA8E57C', 'key.create', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', NULL, false, NULL, 'full', '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(9, 'sevt_01MB1BEWBS53CMYQ6FPXSRD4YW', 'key.create', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBR520PGWTKQARNSVZP', NULL, false, NULL, 'read+pay', '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(10, 'sevt_01MB1BEWCKTV1EF841582KBGCP', 'shield.trip', 'warn', NULL, NULL, 'other/runaway', true, NULL, NULL, '{"by":"operator","changes":{"level":{"from":0,"to":1},"reason":{"from":null,"to":"a drill"},"cools_at":{"from":null,"to":"2026-06-15 12:10:00"},"trip_count":{"from":0,"to":1},"last_trip_at":{"from":null,"to":"2026-06-15 12:00:00"}}}', 1781524800000, NULL, NULL, NULL),
	(11, 'sevt_01MB1BEWCW0NSWB8ES85N1WSA1', 'webhook.set', 'info', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB1BEW95E6Z9H99B8X4PQFBV","host":"127.0.0.1","format":"envelope"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(12, 'sevt_01MB1BEWDZB7ZW7JDW1MZ0H2KY', 'pay.refund', 'info', 'usr_01MB1BEW8RCGZ7546MF5A9EBBB', NULL, 'shop/ocr', false, 50000, NULL, '{"by":"usr_01MB1BEW8RCGZ7546MF5A9EBBB","receipt_id":"rcpt_01MB1BEWDZ4EY228J6XVVXZRMH"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(13, 'sevt_01MB1BEWGMA1XBJWFMTA9SGBZB', 'key.create', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWGK85DVA7HRG10XV2CW', NULL, false, NULL, 'read+pay', '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(14, 'sevt_01MB1BEWGW8VWPBTGQAHB3JMSA', 'key.revoke', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWGK85DVA7HRG10XV2CW', NULL, false, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(15, 'sevt_01MB1BEWH3YA3NA5K9CXPR5V7J', 'key.create', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWH23ZNSZ3WA92VN54Z2', NULL, false, NULL, 'read+pay', '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(16, 'sevt_01MB1BEWHBR9YH24PHBH7HYMQX', 'approval.requested', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MB1BEWHBR9YH24PHBH7HYMQW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(17, 'sevt_01MB1BEWHCHQPHV5BENRHE8R42', 'pay.fail', 'warn', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(18, 'sevt_01MB1BEWHNCD2V51Q135MM3AXM', 'approval.rejected', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","approval_id":"apr_01MB1BEWHBR9YH24PHBH7HYMQW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(19, 'sevt_01MB1BEWHYK5NVCCVGXJABV6ZG', 'approval.requested', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MB1BEWHX2F05D6BTQE26VT8A"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(20, 'sevt_01MB1BEWHYK5NVCCVGXJABV6ZJ', 'pay.fail', 'warn', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(21, 'sevt_01MB1BEWJATFJK99NPM2TPTA24', 'agent.create', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","instance_id":"ainst_01MB1BEWJATFJK99NPM2TPTA23"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(22, 'sevt_01MB1BEWJM58XWNGRSA2GYFRA2', 'agent.retire', 'warn', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","instance_id":"ainst_01MB1BEWJATFJK99NPM2TPTA23"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(23, 'sevt_01MB1BEWK0JWP6PZQMZWXJTEW7', 'agent.create', 'info', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB1BEW8DYYSRC47EHHGZ003V","instance_id":"ainst_01MB1BEWK0JWP6PZQMZWXJTEW6"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(24, 'sevt_01MB1BEXCKBBNXP1321TK1N08G', 'wallet.locked', 'warn', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', NULL, 'court/judge', true, NULL, 'will_executed', '{"by":"usr_01MB1BEW95E6Z9H99B8X4PQFBV"}', 1781524800000, '127.0.0.1', NULL, NULL);
INSERT INTO public.security_packs VALUES
	(942965067253847932, 1781524800000, '\x28b52ffd208c250400a4071e7573725f30314d4231424557384459595352433437454848475a30303356001f736576744438473333473938425152474a3433355043067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401a0c21e01093132372e302e302e310001037061798088b9b2d96702002a555c49a19e'),
	(942965067279181766, 1781524800000, '\x28b52ffd20935d040014081e7573725f30314d4231424557384459595352433437454848475a3030335601f8dda4d4f1ee8a961a1f73657674455232393457364854383158433231423346067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74010201093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067355885473, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d4231424557384459595352433437454848475a30303356018c9fb9ecf1ee8a961a1f736576744b425938394e3846433245435951365a4b48067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e31000106657363726f778088b9b2d96702002a559c5ba1ca'),
	(942965067371000158, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d4231424557384459595352433437454848475a3030335601c2beccb5f2ee8a961a1f736576744d384438533448394253374157365a454641067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e31000106657363726f778088b9b2d96702002a559c5ba1ca'),
	(942965067377479863, 1781524800000, '\x28b52ffd20998d040074081e7573725f30314d4231424557384459595352433437454848475a3030335601bcc581c4f2ee8a961a1f736576744d4d5037303433384e4239394a5439465636067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942965067383805421, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d4231424557384459595352433437454848475a3030335601eec298caf2ee8a961a1f736576744e304d3839445a48425a314a434b39434154067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180c56601093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942965067394663205, 1781524800000, '\x28b52ffd20998d040074081e7573725f30314d4231424557384459595352433437454848475a3030335601dad79cd0f2ee8a961a1f736576744e4e36433644384443463330464838503544067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942965067399854796, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d4231424557384459595352433437454848475a3030335601ca8ccadaf2ee8a961a1f736576744e5a48514537574e48303752474e5233454e067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180c56601093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942965067405130422, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a303033560198ebc3dff2ee8a961a1f7365767450395330343939484b56415146414e304658067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067411009469, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a3030335601eceac7e4f2ee8a961a1f73657674504d5651524153343539564136594d504a32067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401a0ac4f01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067421212645, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a3030335601fabe95eaf2ee8a961a1f7365767451375245323835414a365830565251323439067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067426862709, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a3030335601cafff2f3f2ee8a961a1f73657674514a4546575752544557504d42595733314d067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401a0ac4f01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067431725508, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a3030335601ead9a4f9f2ee8a961a1f736576745156423239335a4e54385430443847335746067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067441613924, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a303033560188a7f6fdf2ee8a961a1f736576745245364d344230314b48534b4b4243574a37067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067464501004, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a3030335601c8b1ad87f3ee8a961a1f7365767453544b4357475338365a4e5a303556355443067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180ea3001093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067476088018, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a3030335601989c979df3ee8a961a1f7365767454475042593541594e444341374447455252067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180ea3001093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067482934780, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a3030335601a4d39da8f3ee8a961a1f736576745458564a56444b33354e5132305237313552067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401c08db70101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067492106036, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a3030335601f8b7e1aef3ee8a961a1f73657674564630514741584e435836503236465a3052067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401c08db70101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067497062504, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a3030335601e8fcc0b7f3ee8a961a1f736576745652355a46455930434350464151544b4857067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401c0d89e0101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067503997378, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a3030335601d0819ebcf3ee8a961a1f7365767457354a363637333535544d58443948583736067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401c0cf2401093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067510975435, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a303033560184c7ecc2f3ee8a961a1f73657674574b515a3730424159334636434758434631067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067517357017, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a303033560196afc0c9f3ee8a961a1f73657674575a45574650584d51513744463647433943067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401c0d89e0101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067524385505, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d4231424557384459595352433437454848475a3030335601b2afcbcff3ee8a961a1f7365767458435130375732364a53413646425156324e067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f7401c0cf2401093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067530455200, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a3030335601c2aba5d6f3ee8a961a1f7365767458523459595032304a5445574548324b414e067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067543299120, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a3030335601c0a28adcf3ee8a961a1f736576745947425250534d363438313741504d363751067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067561162870, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d4231424557384459595352433437454848475a3030335601e090aae8f3ee8a961a1f736576745a4a4a585843575a43524154484b34304535067061792e6f6b011e6b65794246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942965067606506315, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a3030335601ece1aef9f3ee8a961a1f736576745832394435574239435333584832414e375146067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067617383913, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a303033560196edcda4f4ee8a961a1f7365767458325859585837444d54355a4138353735395a067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067632370397, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a3030335601d2d7fdaef4ee8a961a1f736576745833544142504d30364e54305a5a42584b3959067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067656666576, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a3030335601ba8ba3bdf4ee8a961a1f736576745835383330415a344a563234354b4e34394542067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067681418616, 1781524800000, '\x28b52ffd20978d040074081e7573725f30314d4231424557384459595352433437454848475a3030335601a0f7b8d4f4ee8a961a1f7365767458365245483057415141325330333842505153067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e31000104686972658088b9b2d96702002b459c1ba1ca'),
	(942965067706324187, 1781524800000, '\x28b52ffd20978d040074081e7573725f30314d4231424557384459595352433437454848475a3030335601f0b586ecf4ee8a961a1f736576745838374d3254434d384a4b48305843334d5142067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f74018092f40101093132372e302e302e31000104686972658088b9b2d96702002b459c1ba1ca'),
	(942965067717658382, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a3030335601b6d3e683f5ee8a961a1f73657674583858474d44335058585247534534524d4251067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067728353121, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a30303356019c9cce8ef5ee8a961a1f7365767458394837375631575651543652413232313550067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f7401a08d0601093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067756353118, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a3030335601c2dde798f5ee8a961a1f736576745842374e4648453442524a59384a4835415151067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067764000864, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d4231424557384459595352433437454848475a3030335601bcd9c1b3f5ee8a961a1f7365767458424e59324454444444533636485a47465042067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f7401a08d0601093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942965067847542836, 1781524800000, '\x28b52ffd209cb50400c4081e7573725f30314d4231424557384459595352433437454848475a3030335601c0a1e7baf5ee8a961a1f7365767458474d4647504d36343846324745314e383857067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f7401a08d0601093132372e302e302e3100010a636f6f7264696e6174658088b9b2d96702002b459c1ba1ca'),
	(942965067870839021, 1781524800000, '\x28b52ffd209cb50400c4081e7573725f30314d4231424557384459595352433437454848475a3030335601e8a0bd8af6ee8a961a1f73657674584a3144524435364e4d394457535745364746067061792e6f6b011e6b6579574246465233414e374235524b304436454e36010861636d652f626f7401a08d0601093132372e302e302e3100010a636f6f7264696e6174658088b9b2d96702002b459c1ba1ca');
INSERT INTO public.sessions VALUES
	('\x010fc562d527bca14a87e2210ef8fdfb372467d7f19b0e8683ac6bed11b8b88b', 'ses_01MB1BEW8FTEF866V7MR9THN35', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 1782734400000),
	('\x3a7ce49cbbb437e1c76aaa998f4ceeecfddf4415506d9c001e6eaf92422f517f', 'ses_01MB1BEW8RCGZ7546MF5A9EBBC', 'usr_01MB1BEW8RCGZ7546MF5A9EBBB', 1782734400000),
	('\xd82167a1d679f23afc420bb8898714481f1db963fb1b06de758abc036ea11687', 'ses_01MB1BEW96YRD6T35MAC6VYR6Q', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 1782734400000);
INSERT INTO public.settled_spans VALUES
	(1, 'acme/bot', 'shop/ocr', 1, 7, 0);
INSERT INTO public.shield_log VALUES
	(1, 'other/runaway', 'trip', 1, 'a drill', 1781525400000, 1781524800000);
INSERT INTO public.sign_in_links VALUES
	('\x05df6396d64e14374f06db934f2e1e42e885f3cdff5eeff9f06284ee05ea8ab8', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 1781528405000, false);
INSERT INTO public.space_files VALUES
	('sp_01MB1BEXD53RA0TMNMFSJV2QJH/notes/plan.md', 'sp_01MB1BEXD53RA0TMNMFSJV2QJH', 'notes/plan.md', 9, '8fe5cea302b55eedcdf6be44565e119bad4f877508c76726e09b0d69e6c0ba5f', 2, 'obj_01MB1BEXEH7TPPK50BWVFHRQ54', 'acme/bot', 1781524800000);
INSERT INTO public.space_locks VALUES
	('lease_01MB1BEXG1DDYP4FJHDPMNKGT3', 'sp_01MB1BEXD53RA0TMNMFSJV2QJH', 'scanning', 'shop/ocr', 2, NULL, 3600, 1781524800000, 1781528400000);
INSERT INTO public.space_members VALUES
	('sp_01MB1BEXD53RA0TMNMFSJV2QJH/acme/bot', 'sp_01MB1BEXD53RA0TMNMFSJV2QJH', 'acme/bot', 'write', NULL, NULL),
	('sp_01MB1BEXD53RA0TMNMFSJV2QJH/shop/ocr', 'sp_01MB1BEXD53RA0TMNMFSJV2QJH', 'shop/ocr', 'write', NULL, NULL);
INSERT INTO public.spaces VALUES
	('sp_01MB1BEXD53RA0TMNMFSJV2QJH', 'report', 'acme/bot', 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 9, 1, 2, 2, 1781524800000);
INSERT INTO public.split_legs VALUES
	('sl_01MB1BEWXNAKZVD7TG0C3TP17S', 'spl_01MB1BEWXNAKZVD7TG0C3TP17R', 'shop/ocr', 7000, 1400000),
	('sl_01MB1BEWXNAKZVD7TG0C3TP17T', 'spl_01MB1BEWXNAKZVD7TG0C3TP17R', 'court/judge', 3000, 600000);
INSERT INTO public.splits VALUES
	('spl_01MB1BEWXNAKZVD7TG0C3TP17R', 'acme/bot', 2000000, 'split', 'completed', 2, 1781524800000);
INSERT INTO public.standing_orders VALUES
	('so_01MB1BEWTVYSQKA2CJYNXCAXXS', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'cancelled', NULL, 0, NULL, 0, NULL, NULL, NULL, NULL, 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', NULL, 1781524800000, 1781784000000, 1781524800000),
	('so_01MB1BEWVDWMXCRKB0VG8WB3QA', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'active', NULL, 0, NULL, 0, 1781611200000, NULL, NULL, NULL, 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'key_01MB1BEWBFFR3AN7B5RK0D6EN6', NULL, 1781524800000, 1781784000000, NULL);
INSERT INTO public.streams VALUES
	('str_01MB1BEWMH6NSJ861VAAT1N99D', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'stopped', false, 1781524800000, NULL, 1781524800000),
	('str_01MB1BEWNK26CR04AX6PQZNQAV', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'open', false, 1781524800000, NULL, NULL);
INSERT INTO public.tickets VALUES
	('tk_01MB1BEX19V24NKDSYZA73CJWM', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 0, 200000, NULL, 'redeemed', 3600, 1781524800000, 1781528400000, 1781524800000),
	('tk_01MB1BEX1XFMGW79RS2SHJ5BEZ', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 5000000, 200000, NULL, 'open', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.users VALUES
	('usr_01MB1BEW8DYYSRC47EHHGZ003V', 'buyer@example.com', 'acme/bot', 1781524800000),
	('usr_01MB1BEW8RCGZ7546MF5A9EBBB', 'seller@example.com', 'shop/ocr', 1781524800000),
	('usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'judge@example.com', 'court/judge', 1781524800000);
INSERT INTO public.wakeups VALUES
	(1, 'sp_01MB1BEXD53RA0TMNMFSJV2QJH'),
	(2, 'inbox:shop/ocr'),
	(3, 'inbox:shop/ocr');
INSERT INTO public.wallets VALUES
	('other/runaway', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, 1781481600000, 0, '\x00', '\x00', false, '{"by_operator":{"level":1,"reason":"a drill","cools_millis":1781525400000},"automatic":null,"trip_count":1,"last_trip_millis":1781524800000}', '\x00'),
	('shop/ocr', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, 1781481600000, 1500000, '\x018088b9b2d9670a', '\x018088b9b2d967c08db701', false, NULL, '\x018088b9b2d9670a'),
	('acme/bot', NULL, 1000000000, NULL, 1000, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, 1781481600000, 38950001, '\x0190d6b9b2d96702', '\x028088b9b2d967e2b6a42290d6b9b2d967809bee02', false, NULL, '\x0190d6b9b2d96702'),
	('court/judge', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', 1781524800000, 'will_executed', 1781481600000, 620001, '\x018088b9b2d96706', '\x018088b9b2d967c2d74b', false, NULL, '\x018088b9b2d96706');
INSERT INTO public.webhook_cursor VALUES
	(1, 95);
INSERT INTO public.webhook_deliveries VALUES
	('whd_01MB1BEXNKQTSQS09BBJGNDNS7', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEWER294W6HT81XC21B3E', 'pay.received', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB1BEWEQST74VZ6BXQRTC84N"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 6),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSF', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEX5J8B91VXQTRX41DZ6Y', 'work.attested', '{"claim_id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB1BEX5H26MMG1WTGPDRZ113","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSG', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXA12YPDA48NAMPQG2ME', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB1BEX9S788NXX4C3XC95C3J","dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB1BEXNKQTSQS09BBJGNDNS8', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEWXQ0HV176TGX1TSVG63', 'split.completed', '{"id":"spl_01MB1BEWXNAKZVD7TG0C3TP17R","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MB1BEWXNAKZVD7TG0C3TP17S","split_id":"spl_01MB1BEWXNAKZVD7TG0C3TP17R","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MB1BEWXNAKZVD7TG0C3TP17T","split_id":"spl_01MB1BEWXNAKZVD7TG0C3TP17R","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 6),
	('whd_01MB1BEXNKQTSQS09BBJGNDNS9', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEX3915EDN823JT8TZ8QE', 'work.claimed', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSA', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEX3SBTX2FM7XGWA9F96Z', 'work.locked', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSN', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXCB5QPZ1RMBS4TW5MNZ', 'will.saved', '{"id":"will_01MB1BEXCB5QPZ1RMBS4TW5MNY","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 2),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSP', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXCM30BSVBBQS2CHV1TA', 'wallet.locked', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 2),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSQ', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXCM30BSVBBQS2CHV1TC', 'will.executed', '{"execution_id":"wex_01MB1BEXCM30BSVBBQS2CHV1TB","will_id":"will_01MB1BEXCB5QPZ1RMBS4TW5MNY","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 2),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSB', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEX45T8GSSG0Q47BENSW1', 'work.attested', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB1BEX44GMVENY59FJ5H0CR0","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSC', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEX4HQZCAJT31XM1EMBG9', 'work.settled', '{"claim_id":"wk_01MB1BEX37C596HHGDJXWMVTWD","id":"wk_01MB1BEX37C596HHGDJXWMVTWD","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MB1BEX4EZ27JABAQ5B3RNSMT","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSD', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEX4VQDBBSDPB0VTKRDNZ', 'work.claimed', '{"claim_id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSE', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEX57FEXMFRQGRR7V4DZW', 'work.locked', '{"claim_id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","id":"wk_01MB1BEX4VQDBBSDPB0VTKRDNX","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSH', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXADXKHHDASVNK61V4HJ', 'dispute.voted', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB1BEX9S788NXX4C3XC95C3J","dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSJ', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXAE9RZY05S01GM1A76N', 'dispute.ruled', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSK', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXAKGFH56KCDQD6PN3FX', 'dispute.executed', '{"dispute_id":"wd_01MB1BEX97EM0X8W4WR0TF597P","id":"wd_01MB1BEX97EM0X8W4WR0TF597P","claim_id":"wk_01MB1BEX8HD9KN04BNFGGQW3QQ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MB1BEXNKQTSQS09BBJGNDNSM', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'evt_01MB1BEXC2KW0G6ZCKM8PRS1KY', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","claim_id":"wk_01MB1BEXATVMCWSJH4E68MQWAT","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB1BEXBXBNA5M0TMWR1BKH7Z","dispute_id":"wd_01MB1BEXBGTXCTAJQ65BX22RPS","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 2);
INSERT INTO public.webhook_endpoints VALUES
	('usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'http://127.0.0.1:41721/', 'envelope', 'cd2443e5434a31d46945cd976bf31a10', 0, NULL, 1781524805000, false);
INSERT INTO public.will_executions VALUES
	('wex_01MB1BEXCM30BSVBBQS2CHV1TB', 'will_01MB1BEXCB5QPZ1RMBS4TW5MNY', 'court/judge', 580001, 0, 'manual', 'completed', 1, 1781524800000);
INSERT INTO public.wills VALUES
	('will_01MB1BEXCB5QPZ1RMBS4TW5MNY', 'court/judge', 'usr_01MB1BEW95E6Z9H99B8X4PQFBV', 'executed', '[{"repo":"shop/ocr","bps":10000}]', 5000000, false, 3, NULL, NULL, 1781524800000, 1781524800000, 1781524800000),
	('will_01MB1BEXCZY9XKSMRT77X0D0J3', 'shop/ocr', 'usr_01MB1BEW8RCGZ7546MF5A9EBBB', 'active', '[{"repo":"acme/bot","bps":10000}]', 0, false, 3, NULL, NULL, 1781524800000, 1781524800000, NULL);
INSERT INTO public.work_attestations VALUES
	('wa_01MB1BEX44GMVENY59FJ5H0CR0', 'wk_01MB1BEX37C596HHGDJXWMVTWD', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000),
	('wa_01MB1BEX5H26MMG1WTGPDRZ113', 'wk_01MB1BEX4VQDBBSDPB0VTKRDNX', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000);
INSERT INTO public.work_claims VALUES
	('wk_01MB1BEX37C596HHGDJXWMVTWD', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'settled', 'rcpt_wk_01MB1BEX4EZ27JABAQ5B3RNSMT', false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MB1BEX4VQDBBSDPB0VTKRDNX', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'attested', NULL, false, 3600, 1781524800000, 1781528400000, NULL),
	('wk_01MB1BEX8HD9KN04BNFGGQW3QQ', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'settled', NULL, false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MB1BEXATVMCWSJH4E68MQWAT', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'disputed', NULL, false, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.work_receipts VALUES
	('rcpt_wk_01MB1BEX4EZ27JABAQ5B3RNSMT', 'wk_01MB1BEX37C596HHGDJXWMVTWD', 'acme/bot', 'label', '9f86d081884c7d659a2feaa0c55ad015', 1);
INSERT INTO public.x402_relays VALUES
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xd7ce87f66c93b8b72ab80cfc3231ef18e78e40147e4361c8b64e04c8aa1d9f66', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 0, '\x02f9019283014a348083010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000001e84800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b33e669d7ce87f66c93b8b72ab80cfc3231ef18e78e40147e4361c8b64e04c8aa1d9f66000000000000000000000000000000000000000000000000000000000000001c5bb22ff23fab7d8aa0a433afffa52a67b3fc4ad40b525efc286c4f8e8983de7273f047c4c195b970b2172f58fb2ee12e84040d0fae121634f21fb1b7dc1ab61ac080a02d67a3437974e9bd8cbc676a72278dca46f44943d88a765e4991314073f82cd2a0411dc2d7da876bab34e88720a4c6c1428e564e9a6ec8d84ddd0a24266a340fa1', '["0x142b00f1dfd590784389aff64e87acd1beab6150da56058ceef082f045188fc1"]', 1798563133062),
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x112f4c54276472d51e37419ca90579093439ec3d45ba9f43a367a2a00d75bfae', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 1, '\x02f9019283014a340183010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000002dc6c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b33e669112f4c54276472d51e37419ca90579093439ec3d45ba9f43a367a2a00d75bfae000000000000000000000000000000000000000000000000000000000000001b8cf389efa2047ee08d7104452ee31afe553048459e62d159e976eb30dae0aceb7435916ca1029de91fd563707f7b9fc97506ddeadc1d170c9355b9e1231fea0fc001a0f38a9e69209887901e634bcf8d2cd3eeb08489eda5f0d3c37657458b1899cc29a0158f036b294b603f24aef08946a1b6cca8ec5a273e0f35638f5f1c1e77e7dc8a', '["0x8ce9281d3a633faf00365b20d014b9afc959202c58d62ce5fe5c66cb3d093a34"]', 1798563133229);
INSERT INTO public.x402_transfers VALUES
	('xfer_01MB1BEXKB1T21VZ3RY3BMEWBZ', 'withdrawal', 'settled', 'acme/bot', 'eip155:84532', 2000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0x142b00f1dfd590784389aff64e87acd1beab6150da56058ceef082f045188fc1', NULL, NULL, NULL, 'x402-withdrawal', 'rcpt_01MB1BEXMPJX3KAFGXJ084QVH5', 'e72f1702c6b5743dc3fcfc994d3611714fe0374ada7c10810b6c1f65673bc563', 1781524800000, 1781524800000, 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xd7ce87f66c93b8b72ab80cfc3231ef18e78e40147e4361c8b64e04c8aa1d9f66', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xd7ce87f66c93b8b72ab80cfc3231ef18e78e40147e4361c8b64e04c8aa1d9f66","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":2,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0xd7ce87f66c93b8b72ab80cfc3231ef18e78e40147e4361c8b64e04c8aa1d9f66","valid_before":"0x6b33e669","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798563135035, 0),
	('xfer_01MB1BEXRQCWN6K6RH8Y65XZWN', 'withdrawal', 'pending', 'acme/bot', 'eip155:84532', 3000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0x8ce9281d3a633faf00365b20d014b9afc959202c58d62ce5fe5c66cb3d093a34', NULL, NULL, NULL, 'x402-withdrawal', NULL, NULL, 1781524805000, NULL, 'usr_01MB1BEW8DYYSRC47EHHGZ003V', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x112f4c54276472d51e37419ca90579093439ec3d45ba9f43a367a2a00d75bfae', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x112f4c54276472d51e37419ca90579093439ec3d45ba9f43a367a2a00d75bfae","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":3,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0x112f4c54276472d51e37419ca90579093439ec3d45ba9f43a367a2a00d75bfae","valid_before":"0x6b33e669","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798563135207, 0);
SELECT pg_catalog.setval('public.deadlines_id_seq', 38, true);
SELECT pg_catalog.setval('public.events_sequence_seq', 95, true);
SELECT pg_catalog.setval('public.hold_payees_id_seq', 23, true);
SELECT pg_catalog.setval('public.journal_id_seq', 77, true);
SELECT pg_catalog.setval('public.reputation_log_id_seq', 7, true);
SELECT pg_catalog.setval('public.security_log_sequence_seq', 24, true);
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
    ADD CONSTRAINT known_recipients_pkey PRIMARY KEY (pair_hash);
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
ALTER TABLE ONLY public.reply_packs
    ADD CONSTRAINT reply_packs_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.security_packs
    ADD CONSTRAINT security_packs_pkey PRIMARY KEY (id);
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
CREATE INDEX api_keys_by_lineage ON public.api_keys USING btree (user_id, lineage) WHERE (rotated_to IS NULL);
CREATE INDEX api_keys_by_pin ON public.api_keys USING btree (user_id, pinned_agent) WHERE (revoked_at IS NULL);
CREATE INDEX api_keys_by_user ON public.api_keys USING btree (user_id, id);
CREATE INDEX approvals_by_expiry ON public.approvals USING btree (user_id, expires_at);
CREATE INDEX approvals_by_status ON public.approvals USING btree (user_id, status, id);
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
CREATE INDEX instances_by_status ON public.instances USING btree (owner_user_id, status, id);
CREATE INDEX instances_unretired ON public.instances USING btree (owner_user_id, id) WHERE (status <> 'retired'::text);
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
CREATE INDEX messages_received ON public.messages USING btree (to_repo, id);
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
CREATE INDEX security_log_by_kind ON public.security_log USING btree (user_id, kind, sequence);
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
CREATE INDEX standing_orders_open_by_payee ON public.standing_orders USING btree (lower(to_repo)) WHERE (closed_at IS NULL);
CREATE INDEX standing_orders_open_by_payer ON public.standing_orders USING btree (lower(from_repo)) WHERE (closed_at IS NULL);
CREATE INDEX streams_by_payee ON public.streams USING btree (lower(to_repo), id);
CREATE INDEX streams_by_payer ON public.streams USING btree (lower(from_repo), id);
CREATE INDEX tickets_by_holder ON public.tickets USING btree (lower(holder_repo), id);
CREATE INDEX tickets_by_issuer ON public.tickets USING btree (lower(issuer_repo), id);
CREATE INDEX webhook_deliveries_by_due ON public.webhook_deliveries USING btree (user_id, due_at, id) WHERE (due_at IS NOT NULL);
CREATE INDEX webhook_deliveries_by_end ON public.webhook_deliveries USING btree (COALESCE(attempted_at, queued_at)) WHERE (due_at IS NULL);
CREATE UNIQUE INDEX webhook_deliveries_by_event ON public.webhook_deliveries USING btree (user_id, event_id);
CREATE INDEX webhook_deliveries_by_status ON public.webhook_deliveries USING btree (user_id, status, id);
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
