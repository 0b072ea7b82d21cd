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
    rep_event bigint,
    rep_score bigint,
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
	('0001', '2026-12-26 11:48:17.7746'),
	('0002', '2026-12-26 11:48:17.7746'),
	('0003', '2026-12-26 11:48:17.7746'),
	('0004', '2026-12-26 11:48:17.7746'),
	('0005', '2026-12-26 11:48:17.7746'),
	('0006', '2026-12-26 11:48:17.7746'),
	('0007', '2026-12-26 11:48:17.7746'),
	('0008', '2026-12-26 11:48:17.7746'),
	('0009', '2026-12-26 11:48:17.7746'),
	('0010', '2026-12-26 11:48:17.7746'),
	('0011', '2026-12-26 11:48:17.7746'),
	('0012', '2026-12-26 11:48:17.7746'),
	('0013', '2026-12-26 11:48:17.7746'),
	('0014', '2026-12-26 11:48:17.7746'),
	('0015', '2026-12-26 11:48:17.7746'),
	('0016', '2026-12-26 11:48:17.7746'),
	('0017', '2026-12-26 11:48:17.7746');
INSERT INTO public.accounts VALUES
	('acme/bot', 69349999, 0, 30000, false, 0, 39, 6, 1781524800000, 11890001, 19, 1781524800000, 1781524800000),
	('system/treasury', -125000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('court/judge', 5000000, 0, 0, false, 0, 0, 1, 1781524800000, 1180002, 3, 1781524800000, 1781524800000),
	('shop/ocr', 30920001, 0, 20000, false, 0, 4, 3, 1781524800000, 11870001, 18, 1781524800000, 1781524800000),
	('x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL);
INSERT INTO public.allowances VALUES
	('sw_01MAS2W9H98FVY45M9H3PTW4A9', 'subwallet', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 2000000, 650000, 0, 'closed', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('sw_01MAS2W9JHHWTGFZG646JETN6F', 'subwallet', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 2000000, 650000, 1350000, 'open', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('ic_01MAS2W9KB7YAMRY7AJT09VZQY', 'intent', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 1000000, 0, 0, 'cancelled', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('ic_01MAS2W9M6BBRK4BTCP2P7376B', 'intent', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('dg_01MAS2W9MMY7CF4B3ZE29XAPKX', 'delegate', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 1000000, 0, 0, 'revoked', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MAS2W959XG6GY5EN7NHGNE9C', 'key_01MAS2W959XG6GY5EN7NHGNE9C', 3600, 1781524800000, 1781528400000, 1781524800000),
	('dg_01MAS2W9NCMHZJXRMYP9MKY417', 'delegate', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MAS2W959XG6GY5EN7NHGNE9C', 'key_01MAS2W959XG6GY5EN7NHGNE9C', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.api_keys VALUES
	('\x824a2bb3d89b6af036432693e6d7a52f53078f3be52bb00eab168f006c5c6b9e', 'key_01MAS2W959XG6GY5EN7NHGNE9C', 'key_01MAS2W959XG6GY5EN7NHGNE9C', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'child', 'a2a_e2c9', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\x7345bfd0a1e7e12660546b7e7d42985bdddb18a25baf6d7473d6a3c91855def3', 'key_01MAS2W94WHR8XAXVADTDJTN92', 'key_01MAS2W94WHR8XAXVADTDJTN92', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'main', 'a2a_2d50', '{"verbs":null,"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}'),
	('\x4d37378bb75292481eb160d36eb05ba5cc0a04ff85946e63122cbfc197538001', 'key_01MAS2W9APFDEMNBFM1MG09AC8', 'key_01MAS2W9APFDEMNBFM1MG09AC8', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'agent', 'a2a_d4b7', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}'),
	('\x3bb159dfa442e4275df000bdb1cd5ee268fcef2e2b631b9e8491220703eed4be', 'key_01MAS2W9B86EAF90K3NVC4Z6E0', 'key_01MAS2W9B86EAF90K3NVC4Z6E0', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'agent', 'a2a_9d87', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}');
INSERT INTO public.approval_rules VALUES
	('usr_01MAS2W917CZ8YSJEHKM60JCEW', '{"enabled":true,"approve_over_usd":10,"alert_over_usd":null,"approve_new_counterparty":false,"approve_task_prefixes":[],"ttl_seconds":3600,"warn_bps":8000}');
INSERT INTO public.approvals VALUES
	('apr_01MAS2W9BK7ETG1S84M5YTBAD2', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'rejected', 'key_01MAS2W94WHR8XAXVADTDJTN92', 1781524800000, 1781528400000, 1781524800000, 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL),
	('apr_01MAS2W9CA98B70FYP3BZ0TVDH', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'pending', 'key_01MAS2W94WHR8XAXVADTDJTN92', 1781524800000, 1781528400000, NULL, NULL, NULL);
INSERT INTO public.bonds VALUES
	('bd_01MAS2W9YB9FRTC8P1PRZA0F7R', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'fulfilled', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, 1781524800000),
	('bd_01MAS2W9ZFHEKDMYBSX2X2M12B', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'matched', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, NULL);
INSERT INTO public.checkpoints VALUES
	(1, NULL, 1, 76, 76, '1801ed6ceb970679d41d12b9ba65bf19d7d87316250d2c8b316e35cefe008521', 1781524805000, 'IZH2ktDM3y9O-M6-YoFT9bWdkcrXOoxp-gAQlQTpcO0', 'e26QmywcGLJjl06FQ6UbPTVFUPlDGe_YB-kxPuxQaI7LBhadcsNa3ncLy9B8J-aCYRO4FocdE6VIcT_RIrO2CA');
INSERT INTO public.clearing_batches VALUES
	('clr_01MAS2W9AC2D8VNMN9N5J6DTRN', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'default', 24, false, 2, false, 1, 1, 0, 0, 1781524800000);
INSERT INTO public.clearing_manifests VALUES
	('clr_01MAS2W9AC2D8VNMN9N5J6DTRN', '{"v":1,"type":"agentpay.clearing.settlement","batch_id":"clr_01MAS2W9AC2D8VNMN9N5J6DTRN","deployment_id":"default","window_hours":24,"apply_balances":false,"is_truncated":false,"volume_gross":0.000001,"volume_net":0.000001,"volume_saved":0,"positions":[{"repo_id":"acme/bot","gross_in":0,"gross_out":0.000001,"net_amount":-0.000001,"settled_amount":0},{"repo_id":"court/judge","gross_in":0.000001,"gross_out":0,"net_amount":0.000001,"settled_amount":0}],"created_at":"2026-06-15T12:00:00.000Z"}', '\x6866ed4842257ad9f5184bc30d1bfa432ef20201f05a932cbd69857d7ae11cb8');
INSERT INTO public.commits VALUES
	('cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'revealed', NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('cm_01MAS2W9PKDB7K6GCAJT14FS25', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'committed', NULL, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.continuity_sessions VALUES
	('ct_01MAS2WA1F3Y0MQYQP4786TW24', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'closed', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', 1781524800000, 1781524800000, 1781528430000, 1781524800000),
	('ct_01MAS2WA2BTFZA103KT00ZKDBC', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'active', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', 1781524800000, 1781524800000, 1781528430000, NULL);
INSERT INTO public.counter_sweep VALUES
	(1, '', 1781528405000);
INSERT INTO public.deadlines VALUES
	(1, 'approval', 'apr_01MAS2W9BK7ETG1S84M5YTBAD2', 1781528400000, 0, 0),
	(2, 'approval', 'apr_01MAS2W9CA98B70FYP3BZ0TVDH', 1781528400000, 0, 0),
	(3, 'escrow', 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', 1781784000000, 0, 0),
	(4, 'escrow', 'esc_01MAS2W9ETDC06D21D60TFMNDT', 1781784000000, 0, 0),
	(5, 'allowance', 'sw_01MAS2W9H98FVY45M9H3PTW4A9', 1781528400000, 0, 0),
	(6, 'allowance', 'sw_01MAS2W9JHHWTGFZG646JETN6F', 1781528400000, 0, 0),
	(7, 'allowance', 'ic_01MAS2W9KB7YAMRY7AJT09VZQY', 1781528400000, 0, 0),
	(8, 'allowance', 'ic_01MAS2W9M6BBRK4BTCP2P7376B', 1781528400000, 0, 0),
	(9, 'allowance', 'dg_01MAS2W9MMY7CF4B3ZE29XAPKX', 1781528400000, 0, 0),
	(10, 'allowance', 'dg_01MAS2W9NCMHZJXRMYP9MKY417', 1781528400000, 0, 0),
	(11, 'commit', 'cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', 1781528400000, 0, 0),
	(12, 'commit', 'cm_01MAS2W9PKDB7K6GCAJT14FS25', 1781528400000, 0, 0),
	(13, 'standing_run', 'so_01MAS2W9Q5MPBX52N0JZZ79M2V', 1781611200000, 0, 0),
	(14, 'standing_lapse', 'so_01MAS2W9Q5MPBX52N0JZZ79M2V', 1781784000000, 0, 0),
	(15, 'standing_run', 'so_01MAS2W9R0R7AESYJZTB1MQJSQ', 1781611200000, 0, 0),
	(16, 'standing_lapse', 'so_01MAS2W9R0R7AESYJZTB1MQJSQ', 1781784000000, 0, 0),
	(17, 'saga', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 1781532000000, 0, 0),
	(18, 'saga', 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', 1781532000000, 0, 0),
	(19, 'pool', 'pl_01MAS2W9W3GWXFVZ44VFBDSMD5', 1781784000000, 0, 0),
	(20, 'pool', 'pl_01MAS2W9XF03504T1M6J79GKW5', 1781784000000, 0, 0),
	(21, 'bond', 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', 1781528400000, 0, 0),
	(22, 'bond', 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', 1781526600000, 0, 0),
	(23, 'bond', 'bd_01MAS2W9ZFHEKDMYBSX2X2M12B', 1781528400000, 0, 0),
	(24, 'bond', 'bd_01MAS2W9ZFHEKDMYBSX2X2M12B', 1781526600000, 0, 0),
	(25, 'ticket', 'tk_01MAS2WA07MH3RXD6CP6V2EC6F', 1781528400000, 0, 0),
	(26, 'ticket', 'tk_01MAS2WA12SY688V6GSDRZDQJT', 1781528400000, 0, 0),
	(27, 'continuity', 'ct_01MAS2WA1F3Y0MQYQP4786TW24', 1781528430000, 0, 0),
	(28, 'continuity', 'ct_01MAS2WA2BTFZA103KT00ZKDBC', 1781528430000, 0, 0),
	(29, 'work', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 1781528400000, 0, 0),
	(30, 'work', 'wk_01MAS2WA4CED1ABBHPGVTM11FP', 1781528400000, 0, 0),
	(31, 'hire_rfq', 'hr_01MAS2WA5DKD1544192YG40Z88', 1781611200000, 0, 0),
	(32, 'hire_rfq', 'hr_01MAS2WA7CK64HZCGJCTQY6ZBB', 1781611200000, 0, 0),
	(33, 'work', 'wk_01MAS2WA8M2RBJTP451MF673T2', 1781528400000, 0, 0),
	(34, 'dispute', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', 1781784000000, 0, 0),
	(35, 'work', 'wk_01MAS2WAB7QJXQ93AK70DTHMXJ', 1781528400000, 0, 0),
	(36, 'dispute', 'wd_01MAS2WABZC56FZ5RPHSEH89E9', 1781784000000, 0, 0),
	(37, 'message', 'msg_01MAS2WAH5MRABT5E8RQHDYFW0', 1782129600000, 0, 0),
	(38, 'message', 'msg_01MAS2WAJGSCXE9W6A464XW59G', 1782129600000, 0, 0);
INSERT INTO public.deployment VALUES
	(1, 'sandbox', '\x18e4c29fa6018101e0cec29e82a01d11dcef12382f07ac2114218c50ed6895e9', 5000, 0);
INSERT INTO public.dispute_seats VALUES
	('da_01MAS2WAA2Y0Q93WM20QW26HPW', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', 'court/judge', 'court/judge', 20000, 'split', 6600, NULL, 1781524800000, 1781524800000),
	('da_01MAS2WACEY207HE08ZJSFTPBJ', 'wd_01MAS2WABZC56FZ5RPHSEH89E9', 'court/judge', 'court/judge', 20000, NULL, NULL, NULL, 1781524800000, NULL);
INSERT INTO public.disputes VALUES
	('wd_01MAS2WA9DZ4XECMPW0BW0R5VC', 'wk_01MAS2WA8M2RBJTP451MF673T2', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'executed', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 1, 'split', 6600, 660000, 340000, 0, false, 1781524800000, 1781784000000, 1781524800000),
	('wd_01MAS2WABZC56FZ5RPHSEH89E9', 'wk_01MAS2WAB7QJXQ93AK70DTHMXJ', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'accepted', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 0, NULL, NULL, 0, 0, 0, true, 1781524800000, 1781784000000, NULL);
INSERT INTO public.escrows VALUES
	('esc_01MAS2W9DTVSKQYKNE1EAYAWAN', 'acme/bot', 'shop/ocr', 1000000, 750000, 'escrow', 'released', true, 'key_01MAS2W94WHR8XAXVADTDJTN92', 1781524800000, 1781784000000, 1781524800000),
	('esc_01MAS2W9ETDC06D21D60TFMNDT', 'acme/bot', 'shop/ocr', 1000000, 0, 'escrow', 'held', true, 'key_01MAS2W94WHR8XAXVADTDJTN92', 1781524800000, 1781784000000, NULL);
INSERT INTO public.events VALUES
	(1, 'evt_01MAS2W977ZG9DADBWZK9DZXJZ', 'pay.sent', NULL, '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MAS2W9769GZ548T1R5BZ4RR2"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(2, 'evt_01MAS2W977ZG9DADBWZK9DZXK0', 'pay.received', NULL, '["usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"shop/ocr","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MAS2W9769GZ548T1R5BZ4RR2"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(3, 'evt_01MAS2W981BYF19HP42F2TKJ3G', 'pay.refunded', NULL, '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.05,"receipt_id":"rcpt_01MAS2W980XMVENGRY3AZF2F2H","refund_of":"rcpt_01MAS2W9769GZ548T1R5BZ4RR2","refunded_total":0.05,"refundable":0.2}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(4, 'evt_01MAS2W98CX7CA5QF7058HHEXF', 'pay.sent', NULL, '["usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"shop/ocr","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS2W98CPZHERT01NHD6QKAX"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(5, 'evt_01MAS2W98CX7CA5QF7058HHEXG', 'pay.received', NULL, '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"repo_id":"acme/bot","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS2W98CPZHERT01NHD6QKAX"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(6, 'evt_01MAS2W98SXN3Q27YV9923QRN7', 'pay.sent', NULL, '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS2W98RT5NDB82PCFW4V1F3"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(7, 'evt_01MAS2W98SXN3Q27YV9923QRN8', 'pay.received', NULL, '["usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS2W98RT5NDB82PCFW4V1F3"}', 1781524800000, 0, NULL, '["court/judge"]'),
	(8, 'evt_01MAS2W9BMCV742JTH85EY9FK8', 'approval.requested', 'apr_01MAS2W9BK7ETG1S84M5YTBAD2', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"apr_01MAS2W9BK7ETG1S84M5YTBAD2","approval_id":"apr_01MAS2W9BK7ETG1S84M5YTBAD2","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MAS2W94WHR8XAXVADTDJTN92","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(9, 'evt_01MAS2W9C0DXJ9YJVM0V7N1V9R', 'approval.rejected', 'apr_01MAS2W9BK7ETG1S84M5YTBAD2', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"apr_01MAS2W9BK7ETG1S84M5YTBAD2","approval_id":"apr_01MAS2W9BK7ETG1S84M5YTBAD2","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"rejected","key_id":"key_01MAS2W94WHR8XAXVADTDJTN92","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":"2026-06-15 12:00:00","resolved_by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(10, 'evt_01MAS2W9CBF31XDVVA1CQZT269', 'approval.requested', 'apr_01MAS2W9CA98B70FYP3BZ0TVDH', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"apr_01MAS2W9CA98B70FYP3BZ0TVDH","approval_id":"apr_01MAS2W9CA98B70FYP3BZ0TVDH","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","key_id":"key_01MAS2W94WHR8XAXVADTDJTN92","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(11, 'evt_01MAS2W9DVMS4J9KHY5C3CZVK8', 'escrow.held', 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MAS2W9DTVSKQYKNE1EAYAWAN","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(12, 'evt_01MAS2W9ECS96SBF9FAJ8V95SS', 'escrow.released', 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MAS2W9DTVSKQYKNE1EAYAWAN","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.75,"refunded_amount":0.25,"task":"escrow","status":"released","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(13, 'evt_01MAS2W9EVFN1VS63VD73HPT07', 'escrow.held', 'esc_01MAS2W9ETDC06D21D60TFMNDT', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MAS2W9ETDC06D21D60TFMNDT","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(14, 'evt_01MAS2W9F9C6XVGMCHHR43N5SX', 'stream.started', 'str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"str_01MAS2W9F6CFTC8ZD5MQ5S8DXC","stream_id":"str_01MAS2W9F6CFTC8ZD5MQ5S8DXC","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(15, 'evt_01MAS2W9FP56N5P7YGJS8T66WF', 'stream.metered', 'str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"str_01MAS2W9F6CFTC8ZD5MQ5S8DXC","stream_id":"str_01MAS2W9F6CFTC8ZD5MQ5S8DXC","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(16, 'evt_01MAS2W9G3TYH37BBZHD3K5JPC', 'stream.stopped', 'str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"str_01MAS2W9F6CFTC8ZD5MQ5S8DXC","stream_id":"str_01MAS2W9F6CFTC8ZD5MQ5S8DXC","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.16,"spent":0.84,"units_metered":4200,"remaining":0,"refunded":1.16,"task":"stream","status":"stopped"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(17, 'evt_01MAS2W9GH6S0V8WP535M65E0H', 'stream.started', 'str_01MAS2W9GE924S5RPMZHD7EH4D', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"str_01MAS2W9GE924S5RPMZHD7EH4D","stream_id":"str_01MAS2W9GE924S5RPMZHD7EH4D","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(18, 'evt_01MAS2W9GYFSW3C6H1FFAY3382', 'stream.metered', 'str_01MAS2W9GE924S5RPMZHD7EH4D', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"str_01MAS2W9GE924S5RPMZHD7EH4D","stream_id":"str_01MAS2W9GE924S5RPMZHD7EH4D","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(19, 'evt_01MAS2W9HB69SHW8J8GJZ486YH', 'subwallet.opened', 'sw_01MAS2W9H98FVY45M9H3PTW4A9', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"sw_01MAS2W9H98FVY45M9H3PTW4A9","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(20, 'evt_01MAS2W9HS3HY85Q5SZ7MHTBY5', 'subwallet.spent', 'sw_01MAS2W9H98FVY45M9H3PTW4A9', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"sw_01MAS2W9H98FVY45M9H3PTW4A9","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(21, 'evt_01MAS2W9J74WSKC5TF8S9WR02S', 'subwallet.closed', 'sw_01MAS2W9H98FVY45M9H3PTW4A9', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"sw_01MAS2W9H98FVY45M9H3PTW4A9","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1.35,"task":"sub-task","status":"closed"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(22, 'evt_01MAS2W9JJFDPAVRZZH2QMPDED', 'subwallet.opened', 'sw_01MAS2W9JHHWTGFZG646JETN6F', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"sw_01MAS2W9JHHWTGFZG646JETN6F","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(23, 'evt_01MAS2W9JZZRTT3W45SRM4BZR9', 'subwallet.spent', 'sw_01MAS2W9JHHWTGFZG646JETN6F', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"sw_01MAS2W9JHHWTGFZG646JETN6F","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(24, 'evt_01MAS2W9KDN3E76TFD7P7XHR4J', 'intent.created', 'ic_01MAS2W9KB7YAMRY7AJT09VZQY', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"ic_01MAS2W9KB7YAMRY7AJT09VZQY","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(25, 'evt_01MAS2W9KT1X535Q2ZJ446D2Y0', 'intent.cancelled', 'ic_01MAS2W9KB7YAMRY7AJT09VZQY', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"ic_01MAS2W9KB7YAMRY7AJT09VZQY","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"cancelled"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(26, 'evt_01MAS2W9M7PAMSN500GE98WGNE', 'intent.created', 'ic_01MAS2W9M6BBRK4BTCP2P7376B', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"ic_01MAS2W9M6BBRK4BTCP2P7376B","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(27, 'evt_01MAS2W9MP05X0QNX65RNJ3Z7R', 'delegate.opened', 'dg_01MAS2W9MMY7CF4B3ZE29XAPKX', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"dg_01MAS2W9MMY7CF4B3ZE29XAPKX","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(28, 'evt_01MAS2W9N1W7D6AE93WREAJEQY', 'delegate.revoked', 'dg_01MAS2W9MMY7CF4B3ZE29XAPKX', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"dg_01MAS2W9MMY7CF4B3ZE29XAPKX","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"revoked"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(29, 'evt_01MAS2W9ND36PZ3E32V3AVGXM0', 'delegate.opened', 'dg_01MAS2W9NCMHZJXRMYP9MKY417', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"dg_01MAS2W9NCMHZJXRMYP9MKY417","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(30, 'evt_01MAS2W9NV9AHWMGM3WPS8R5F4', 'commit.created', 'cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"cm_01MAS2W9NRZTSSQDZ5B1QM67NZ","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(31, 'evt_01MAS2W9P8SWGH0HQSDGX9A548', 'commit.revealed', 'cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"cm_01MAS2W9NRZTSSQDZ5B1QM67NZ","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"revealed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(32, 'evt_01MAS2W9PPH5KAW18Z65B5W02Z', 'commit.created', 'cm_01MAS2W9PKDB7K6GCAJT14FS25', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"cm_01MAS2W9PKDB7K6GCAJT14FS25","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(33, 'evt_01MAS2W9Q84H23TZQ5XPYER2A5', 'standing.opened', 'so_01MAS2W9Q5MPBX52N0JZZ79M2V', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","order_id":"so_01MAS2W9Q5MPBX52N0JZZ79M2V","id":"so_01MAS2W9Q5MPBX52N0JZZ79M2V","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(34, 'evt_01MAS2W9QNS3PCCDS45BRVDNC1', 'standing.cancelled', 'so_01MAS2W9Q5MPBX52N0JZZ79M2V', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","order_id":"so_01MAS2W9Q5MPBX52N0JZZ79M2V","id":"so_01MAS2W9Q5MPBX52N0JZZ79M2V","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"cancelled","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":null,"last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(35, 'evt_01MAS2W9R2PR4V4BXNQW087Y9D', 'standing.opened', 'so_01MAS2W9R0R7AESYJZTB1MQJSQ', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","order_id":"so_01MAS2W9R0R7AESYJZTB1MQJSQ","id":"so_01MAS2W9R0R7AESYJZTB1MQJSQ","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(36, 'evt_01MAS2W9RVAAQFKCCKHVPEFJDY', 'saga.started', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","saga_id":"sg_01MAS2W9RKXPD6J6PQTCJF4TF0","id":"sg_01MAS2W9RKXPD6J6PQTCJF4TF0","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(37, 'evt_01MAS2W9SHKDQQVANJTJ8QEV7D', 'saga.step_paid', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","id":"ss_01MAS2W9RMADEQ8SBA50X135K6","saga_id":"sg_01MAS2W9RKXPD6J6PQTCJF4TF0","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(38, 'evt_01MAS2W9T3AXWKK019GDXW2BNX', 'saga.step_paid', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","id":"ss_01MAS2W9RMADEQ8SBA50X135K7","saga_id":"sg_01MAS2W9RKXPD6J6PQTCJF4TF0","step_index":1,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"task":"step-1","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(39, 'evt_01MAS2W9T4WC93G5RQXZ0JCE7G', 'saga.completed', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","saga_id":"sg_01MAS2W9RKXPD6J6PQTCJF4TF0","id":"sg_01MAS2W9RKXPD6J6PQTCJF4TF0","owner_repo":"acme/bot","label":null,"status":"completed","total_budget":1.3,"spent":1.3,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":2,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(40, 'evt_01MAS2W9TMJYKZ1NW8AEQKPWME', 'saga.started', 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","saga_id":"sg_01MAS2W9THV3SSCKC1FJ1N8TPN","id":"sg_01MAS2W9THV3SSCKC1FJ1N8TPN","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(41, 'evt_01MAS2W9V85YMR0WXJH35KQWH6', 'saga.step_paid', 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","id":"ss_01MAS2W9THV3SSCKC1FJ1N8TPP","saga_id":"sg_01MAS2W9THV3SSCKC1FJ1N8TPN","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(42, 'evt_01MAS2W9VQ3ZCPACQGMWJX5138', 'split.completed', 'spl_01MAS2W9VMS1RNQGCWHB1X99MG', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"id":"spl_01MAS2W9VMS1RNQGCWHB1X99MG","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MAS2W9VMS1RNQGCWHB1X99MH","split_id":"spl_01MAS2W9VMS1RNQGCWHB1X99MG","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MAS2W9VMS1RNQGCWHB1X99MJ","split_id":"spl_01MAS2W9VMS1RNQGCWHB1X99MG","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(43, 'evt_01MAS2W9W6A9XBB8XMXC3SYP00', 'pool.opened', 'pl_01MAS2W9W3GWXFVZ44VFBDSMD5', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"pl_01MAS2W9W3GWXFVZ44VFBDSMD5","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(44, 'evt_01MAS2W9WJPWY2BRZC8VF91T48', 'pool.contributed', 'pl_01MAS2W9W3GWXFVZ44VFBDSMD5', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"pl_01MAS2W9W3GWXFVZ44VFBDSMD5","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MAS2W9WH3NRAMHDF1K695VCC"}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(45, 'evt_01MAS2W9X2ZQTH5KX2914V0AFD', 'pool.cancelled', 'pl_01MAS2W9W3GWXFVZ44VFBDSMD5', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"pl_01MAS2W9W3GWXFVZ44VFBDSMD5","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":1,"status":"cancelled","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00","amount":2}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(46, 'evt_01MAS2W9XGQ9MMZK69FAJMR3P4', 'pool.opened', 'pl_01MAS2W9XF03504T1M6J79GKW5', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"pl_01MAS2W9XF03504T1M6J79GKW5","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(47, 'evt_01MAS2W9Y0H519XHB4GAB31D6M', 'pool.contributed', 'pl_01MAS2W9XF03504T1M6J79GKW5', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"pl_01MAS2W9XF03504T1M6J79GKW5","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MAS2W9Y0H519XHB4GAB31D6K"}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(48, 'evt_01MAS2W9YFZ97B8D5H26YMM1D8', 'bond.posted', 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"bd_01MAS2W9YB9FRTC8P1PRZA0F7R","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(49, 'evt_01MAS2W9YTJ3MT27XYV57F6DGZ', 'bond.matched', 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"bd_01MAS2W9YB9FRTC8P1PRZA0F7R","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(50, 'evt_01MAS2W9Z68YNG57JCAMKXTQ17', 'bond.fulfilled', 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"bd_01MAS2W9YB9FRTC8P1PRZA0F7R","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"fulfilled","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":"2026-06-15 12:00:00","refunded":0.5}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(51, 'evt_01MAS2W9ZH1WNKW3V3D2HAQCF0', 'bond.posted', 'bd_01MAS2W9ZFHEKDMYBSX2X2M12B', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"bd_01MAS2W9ZFHEKDMYBSX2X2M12B","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(52, 'evt_01MAS2W9ZX9H877BAPZGQTWRKT', 'bond.matched', 'bd_01MAS2W9ZFHEKDMYBSX2X2M12B', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"bd_01MAS2W9ZFHEKDMYBSX2X2M12B","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(53, 'evt_01MAS2WA0AQVF7MKDKFEEC903X', 'ticket.minted', 'tk_01MAS2WA07MH3RXD6CP6V2EC6F', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"tk_01MAS2WA07MH3RXD6CP6V2EC6F","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(54, 'evt_01MAS2WA0QX9MZYPD5WF4K87NR', 'ticket.redeemed', 'tk_01MAS2WA07MH3RXD6CP6V2EC6F', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"tk_01MAS2WA07MH3RXD6CP6V2EC6F","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":0,"bond_usd":0.2,"max_amount_usd":null,"status":"redeemed","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","redeemed":5}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(55, 'evt_01MAS2WA14FMRFMEWPJN3HT60G', 'ticket.minted', 'tk_01MAS2WA12SY688V6GSDRZDQJT', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"tk_01MAS2WA12SY688V6GSDRZDQJT","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(56, 'evt_01MAS2WA1KCEK0Y6B1RDVRDZY6', 'continuity.opened', 'ct_01MAS2WA1F3Y0MQYQP4786TW24', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"ct_01MAS2WA1F3Y0MQYQP4786TW24","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(57, 'evt_01MAS2WA21Z4S9V5ZQZWV59P8F', 'continuity.closed', 'ct_01MAS2WA1F3Y0MQYQP4786TW24', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"ct_01MAS2WA1F3Y0MQYQP4786TW24","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"closed","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":"2026-06-15 12:00:00","refunded":1}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(58, 'evt_01MAS2WA2C8PTAKS0CZE4V6QEJ', 'continuity.opened', 'ct_01MAS2WA2BTFZA103KT00ZKDBC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"id":"ct_01MAS2WA2BTFZA103KT00ZKDBC","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(59, 'evt_01MAS2WA2SFM9HC1H1B8K1AJQ8', 'work.claimed', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', '["usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","court/judge"]'),
	(60, 'evt_01MAS2WA39482VJYKKH127GYQM', 'work.locked', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(93, 'evt_01MAS2WAJ1GSV356SNDSSSECJK', 'message.paid', 'msg_01MAS2WAH5MRABT5E8RQHDYFW0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","message_id":"msg_01MAS2WAH5MRABT5E8RQHDYFW0","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":"rcpt_01MAS2WAJ1V7A9WW4EMPD4JEHQ"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(61, 'evt_01MAS2WA3PE8K23DAPMCJXK1MR', 'work.attested', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS2WA3MSCBM0HRPZ6MTF57J","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(62, 'evt_01MAS2WA426FDPB85BKGNYRN3G', 'work.settled', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MAS2WA40N80P8F5DY85KV1FX","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(63, 'evt_01MAS2WA4DBG6YW5RB4BCKMSXA', 'work.claimed', 'wk_01MAS2WA4CED1ABBHPGVTM11FP', '["usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"claim_id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","court/judge"]'),
	(64, 'evt_01MAS2WA4TP2J5HXJ7CRGJ5W85', 'work.locked', 'wk_01MAS2WA4CED1ABBHPGVTM11FP', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"claim_id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(65, 'evt_01MAS2WA55WZ2QH5NVTVHVE9AD', 'work.attested', 'wk_01MAS2WA4CED1ABBHPGVTM11FP', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"claim_id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS2WA54XQV0T8BVX8ZWKMB5","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(66, 'evt_01MAS2WA5E8QJ1REKS3YW61ATF', 'hire.rfq_opened', 'hr_01MAS2WA5DKD1544192YG40Z88', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"rfq_id":"hr_01MAS2WA5DKD1544192YG40Z88","id":"hr_01MAS2WA5DKD1544192YG40Z88","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(67, 'evt_01MAS2WA5XDGJ4HH46BERFAV3E', 'hire.quote_posted', 'hr_01MAS2WA5DKD1544192YG40Z88', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"quote_id":"hq_01MAS2WA5Q0TZVKARY1YDA7ESQ","buyer_repo":"acme/bot","id":"hq_01MAS2WA5Q0TZVKARY1YDA7ESQ","rfq_id":"hr_01MAS2WA5DKD1544192YG40Z88","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":3,"settled_volume_band":"1-10","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"0","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(68, 'evt_01MAS2WA6H532SQ4SFC0WDRAX1', 'hire.rfq_matched', 'hr_01MAS2WA5DKD1544192YG40Z88', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"rfq_id":"hr_01MAS2WA5DKD1544192YG40Z88","id":"hr_01MAS2WA5DKD1544192YG40Z88","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MAS2WA6DPSWRPV9QTWGD78V0","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(69, 'evt_01MAS2WA6JPY0CANJJ7E57WQC5', 'hire.accepted', 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"job_id":"hj_01MAS2WA6DPSWRPV9QTWGD78V0","id":"hj_01MAS2WA6DPSWRPV9QTWGD78V0","rfq_id":"hr_01MAS2WA5DKD1544192YG40Z88","quote_id":"hq_01MAS2WA5Q0TZVKARY1YDA7ESQ","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(70, 'evt_01MAS2WA710QBTK87H2E9VGC2C', 'hire.completed', 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"job_id":"hj_01MAS2WA6DPSWRPV9QTWGD78V0","id":"hj_01MAS2WA6DPSWRPV9QTWGD78V0","rfq_id":"hr_01MAS2WA5DKD1544192YG40Z88","quote_id":"hq_01MAS2WA5Q0TZVKARY1YDA7ESQ","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"completed","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(71, 'evt_01MAS2WA7CK64HZCGJCTQY6ZBC', 'hire.rfq_opened', 'hr_01MAS2WA7CK64HZCGJCTQY6ZBB', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"rfq_id":"hr_01MAS2WA7CK64HZCGJCTQY6ZBB","id":"hr_01MAS2WA7CK64HZCGJCTQY6ZBB","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(72, 'evt_01MAS2WA7RRJQTN5Y6CHA2C5D3', 'hire.quote_posted', 'hr_01MAS2WA7CK64HZCGJCTQY6ZBB', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"quote_id":"hq_01MAS2WA7MGD6WFY1S1PK2B9D1","buyer_repo":"acme/bot","id":"hq_01MAS2WA7MGD6WFY1S1PK2B9D1","rfq_id":"hr_01MAS2WA7CK64HZCGJCTQY6ZBB","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":4,"settled_volume_band":"10-100","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"1-4","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(73, 'evt_01MAS2WA89W3MRB8YRBFSJ3HB5', 'hire.rfq_matched', 'hr_01MAS2WA7CK64HZCGJCTQY6ZBB', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"rfq_id":"hr_01MAS2WA7CK64HZCGJCTQY6ZBB","id":"hr_01MAS2WA7CK64HZCGJCTQY6ZBB","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MAS2WA862561ZBJXMWVWE3P7","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(74, 'evt_01MAS2WA8AS3PK9F36F0306AW2', 'hire.accepted', 'hj_01MAS2WA862561ZBJXMWVWE3P7', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"job_id":"hj_01MAS2WA862561ZBJXMWVWE3P7","id":"hj_01MAS2WA862561ZBJXMWVWE3P7","rfq_id":"hr_01MAS2WA7CK64HZCGJCTQY6ZBB","quote_id":"hq_01MAS2WA7MGD6WFY1S1PK2B9D1","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(75, 'evt_01MAS2WA8NVQJTAW63K8S08KA5', 'work.claimed', 'wk_01MAS2WA8M2RBJTP451MF673T2', '["usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","id":"wk_01MAS2WA8M2RBJTP451MF673T2","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(76, 'evt_01MAS2WA92H1MNEJXCNW6VYVEV', 'work.locked', 'wk_01MAS2WA8M2RBJTP451MF673T2', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","id":"wk_01MAS2WA8M2RBJTP451MF673T2","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(77, 'evt_01MAS2WA9RAPHS179TM12BMK47', 'dispute.opened', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(78, 'evt_01MAS2WAABZMAF2B4XJ76NNS9B', 'dispute.arbiter_joined', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS2WAA2Y0Q93WM20QW26HPW","dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(79, 'evt_01MAS2WAAQCMHWHHZF8CJ0R1P0', 'dispute.voted', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS2WAA2Y0Q93WM20QW26HPW","dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(80, 'evt_01MAS2WAAS8Z7WCFF64XZS48DF', 'dispute.ruled', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(81, 'evt_01MAS2WAAW27CNYFNDKHHSNCD4', 'work.settled', 'wk_01MAS2WA8M2RBJTP451MF673T2', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","id":"wk_01MAS2WA8M2RBJTP451MF673T2","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0.34}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(82, 'evt_01MAS2WAB0TNWJ51RN3CAJFXXE', 'dispute.executed', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(83, 'evt_01MAS2WAB8NJKR2227QSTPYCM3', 'work.claimed', 'wk_01MAS2WAB7QJXQ93AK70DTHMXJ', '["usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"claim_id":"wk_01MAS2WAB7QJXQ93AK70DTHMXJ","id":"wk_01MAS2WAB7QJXQ93AK70DTHMXJ","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(84, 'evt_01MAS2WABN8SN6KZ069FJDZ8F6', 'work.locked', 'wk_01MAS2WAB7QJXQ93AK70DTHMXJ', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"claim_id":"wk_01MAS2WAB7QJXQ93AK70DTHMXJ","id":"wk_01MAS2WAB7QJXQ93AK70DTHMXJ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(85, 'evt_01MAS2WAC5B3N2CRWFRV4NCGK5', 'dispute.opened', 'wd_01MAS2WABZC56FZ5RPHSEH89E9', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"dispute_id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","claim_id":"wk_01MAS2WAB7QJXQ93AK70DTHMXJ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(86, 'evt_01MAS2WACNJ1AAGXYHC74JEDFJ', 'dispute.arbiter_joined', 'wd_01MAS2WABZC56FZ5RPHSEH89E9', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR","usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"dispute_id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","claim_id":"wk_01MAS2WAB7QJXQ93AK70DTHMXJ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS2WACEY207HE08ZJSFTPBJ","dispute_id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(87, 'evt_01MAS2WACZEGC09JCJWX1AGPQV', 'will.saved', 'will_01MAS2WACZEGC09JCJWX1AGPQT', '["usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"id":"will_01MAS2WACZEGC09JCJWX1AGPQT","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 0, NULL, '["court/judge"]'),
	(88, 'evt_01MAS2WAD9WBNMQ4MTGERVSG7E', 'wallet.locked', NULL, '["usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 0, NULL, '["court/judge"]'),
	(89, 'evt_01MAS2WADAZF3TQWW0GHRQKFJE', 'will.executed', 'will_01MAS2WACZEGC09JCJWX1AGPQT', '["usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"]', '{"execution_id":"wex_01MAS2WAD9WBNMQ4MTGERVSG7F","will_id":"will_01MAS2WACZEGC09JCJWX1AGPQT","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 0, NULL, '["court/judge"]'),
	(90, 'evt_01MAS2WADB894BGN9F26598S45', 'will.executed', NULL, '["usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"execution_id":"wex_01MAS2WAD9WBNMQ4MTGERVSG7F","will_id":"will_01MAS2WACZEGC09JCJWX1AGPQT","from_repo":"court/judge","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(91, 'evt_01MAS2WADPNYX643XRBFEW9XWS', 'will.saved', 'will_01MAS2WADPNYX643XRBFEW9XWR', '["usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"id":"will_01MAS2WADPNYX643XRBFEW9XWR","repo":"shop/ocr","status":"active","heirs":[{"repo":"acme/bot","bps":10000}],"reserve_usd":0,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(92, 'evt_01MAS2WAHAS85H69W9PYC6ZMYW', 'message.held', 'msg_01MAS2WAH5MRABT5E8RQHDYFW0', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","message_id":"msg_01MAS2WAH5MRABT5E8RQHDYFW0","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(94, 'evt_01MAS2WAJK4T3HYZ71W23C60T1', 'message.held', 'msg_01MAS2WAJGSCXE9W6A464XW59G', '["usr_01MAS2W917CZ8YSJEHKM60JCEW","usr_01MAS2W91KY84T5J2NXZN7KGXR"]', '{"repo_id":"acme/bot","message_id":"msg_01MAS2WAJGSCXE9W6A464XW59G","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(95, 'evt_01MAS2WAMVP4D0HAA3J9B20W98', 'x402.settled', 'xfer_01MAS2WAKP6QNBWE2Z0DV5T777', '["usr_01MAS2W917CZ8YSJEHKM60JCEW"]', '{"repo_id":"acme/bot","transfer_id":"xfer_01MAS2WAKP6QNBWE2Z0DV5T777","id":"xfer_01MAS2WAKP6QNBWE2Z0DV5T777","kind":"withdrawal","status":"settled","repo":"acme/bot","network":"eip155:84532","amount":2,"payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","transaction":"0xe88eca39841ad5f87ae6c2616557cafa7a5f175ca7b654841d81fc491a0314ce","reason":null,"message":null,"url":null,"task":"x402-withdrawal","receipt_id":"rcpt_01MAS2WAMVC0AC53WV0RZVBN85","receipt_signature":"2457705ad9a6bbda1f189500ec7e1c2eb58484661904810df03151d5c04fb6fe","created_at":"2026-06-15 12:00:00","ended_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]');
INSERT INTO public.fleets VALUES
	('usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', NULL, NULL, NULL, 1781481600000, 620001, 620001, false, false, NULL),
	('usr_01MAS2W917CZ8YSJEHKM60JCEW', 500000000, NULL, NULL, 1781481600000, 38950001, 38950001, false, false, 942819612907228524),
	('usr_01MAS2W91KY84T5J2NXZN7KGXR', NULL, NULL, NULL, 1781481600000, 1500000, 1500000, false, false, NULL);
INSERT INTO public.global_shield VALUES
	(1, '{}', '[]');
INSERT INTO public.hire_jobs VALUES
	('hj_01MAS2WA6DPSWRPV9QTWGD78V0', 'hr_01MAS2WA5DKD1544192YG40Z88', 'hq_01MAS2WA5Q0TZVKARY1YDA7ESQ', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'completed', NULL, 1781524800000, NULL, NULL, 1781524800000),
	('hj_01MAS2WA862561ZBJXMWVWE3P7', 'hr_01MAS2WA7CK64HZCGJCTQY6ZBB', 'hq_01MAS2WA7MGD6WFY1S1PK2B9D1', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'held', NULL, 1781524800000, NULL, NULL, NULL);
INSERT INTO public.hire_quotes VALUES
	('hq_01MAS2WA5Q0TZVKARY1YDA7ESQ', 'hr_01MAS2WA5DKD1544192YG40Z88', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000),
	('hq_01MAS2WA7MGD6WFY1S1PK2B9D1', 'hr_01MAS2WA7CK64HZCGJCTQY6ZBB', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000);
INSERT INTO public.hire_rfqs VALUES
	('hr_01MAS2WA5DKD1544192YG40Z88', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', 1781524800000, 1781611200000, 1781524800000),
	('hr_01MAS2WA7CK64HZCGJCTQY6ZBB', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MAS2WA862561ZBJXMWVWE3P7', 1781524800000, 1781611200000, 1781524800000);
INSERT INTO public.hold_payees VALUES
	(1, 'net_01MAS2W99GA2KTFFMTRTY8A9XZ-0', 'shop/ocr'),
	(2, 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', 'shop/ocr'),
	(3, 'esc_01MAS2W9ETDC06D21D60TFMNDT', 'shop/ocr'),
	(4, 'str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', 'shop/ocr'),
	(5, 'str_01MAS2W9GE924S5RPMZHD7EH4D', 'shop/ocr'),
	(6, 'cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', 'shop/ocr'),
	(7, 'cm_01MAS2W9PKDB7K6GCAJT14FS25', 'shop/ocr'),
	(8, 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 'shop/ocr'),
	(9, 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', 'shop/ocr'),
	(10, 'pc_01MAS2W9WH3NRAMHDF1K695VCC', 'shop/ocr'),
	(11, 'pc_01MAS2W9Y0H519XHB4GAB31D6K', 'shop/ocr'),
	(12, 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', 'acme/bot'),
	(13, 'bd_01MAS2W9ZFHEKDMYBSX2X2M12B', 'acme/bot'),
	(14, 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'shop/ocr'),
	(15, 'wk_01MAS2WA4CED1ABBHPGVTM11FP', 'shop/ocr'),
	(16, 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', 'shop/ocr'),
	(17, 'hj_01MAS2WA862561ZBJXMWVWE3P7', 'shop/ocr'),
	(18, 'wk_01MAS2WA8M2RBJTP451MF673T2', 'shop/ocr'),
	(19, 'wk_01MAS2WAB7QJXQ93AK70DTHMXJ', 'shop/ocr'),
	(20, 'msg_01MAS2WAH5MRABT5E8RQHDYFW0', 'shop/ocr'),
	(21, 'msg_01MAS2WAJGSCXE9W6A464XW59G', 'shop/ocr'),
	(22, 'xfer_01MAS2WAKP6QNBWE2Z0DV5T777', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed'),
	(23, 'xfer_01MAS2WARTK08FAZHHP2KHTYJY', 'x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed');
INSERT INTO public.holds VALUES
	('net_01MAS2W99GA2KTFFMTRTY8A9XZ-0', 'system/netting', 'acme/bot', 0, 0),
	('esc_01MAS2W9DTVSKQYKNE1EAYAWAN', 'system/escrow', 'acme/bot', 0, 0),
	('esc_01MAS2W9ETDC06D21D60TFMNDT', 'system/escrow', 'acme/bot', 1000000, 0),
	('str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', 'system/stream', 'acme/bot', 0, 0),
	('str_01MAS2W9GE924S5RPMZHD7EH4D', 'system/stream', 'acme/bot', 1160000, 0),
	('sw_01MAS2W9H98FVY45M9H3PTW4A9', 'system/subwallet', 'acme/bot', 0, 0),
	('sw_01MAS2W9JHHWTGFZG646JETN6F', 'system/subwallet', 'acme/bot', 1350000, 0),
	('ic_01MAS2W9KB7YAMRY7AJT09VZQY', 'system/intent', 'acme/bot', 0, 0),
	('ic_01MAS2W9M6BBRK4BTCP2P7376B', 'system/intent', 'acme/bot', 1000000, 0),
	('dg_01MAS2W9MMY7CF4B3ZE29XAPKX', 'system/delegate', 'acme/bot', 0, 0),
	('dg_01MAS2W9NCMHZJXRMYP9MKY417', 'system/delegate', 'acme/bot', 1000000, 0),
	('cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', 'system/commit', 'acme/bot', 0, 0),
	('cm_01MAS2W9PKDB7K6GCAJT14FS25', 'system/commit', 'acme/bot', 400000, 0),
	('sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 'system/saga', 'acme/bot', 0, 0),
	('sg_01MAS2W9THV3SSCKC1FJ1N8TPN', 'system/saga', 'acme/bot', 1000000, 0),
	('pc_01MAS2W9WH3NRAMHDF1K695VCC', 'system/pool', 'acme/bot', 0, 0),
	('pc_01MAS2W9Y0H519XHB4GAB31D6K', 'system/pool', 'acme/bot', 2000000, 0),
	('bd_01MAS2W9YB9FRTC8P1PRZA0F7R', 'system/bond', 'shop/ocr', 0, 0),
	('bd_01MAS2W9ZFHEKDMYBSX2X2M12B', 'system/bond', 'shop/ocr', 500000, 0),
	('tk_01MAS2WA07MH3RXD6CP6V2EC6F', 'system/ticket', 'shop/ocr', 0, 0),
	('tk_01MAS2WA12SY688V6GSDRZDQJT', 'system/ticket', 'shop/ocr', 200000, 0),
	('ct_01MAS2WA1F3Y0MQYQP4786TW24', 'system/continuity', 'acme/bot', 0, 0),
	('ct_01MAS2WA2BTFZA103KT00ZKDBC', 'system/continuity', 'acme/bot', 1000000, 0),
	('wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'system/work', 'acme/bot', 0, 0),
	('wk_01MAS2WA4CED1ABBHPGVTM11FP', 'system/work', 'acme/bot', 1000000, 0),
	('hj_01MAS2WA6DPSWRPV9QTWGD78V0', 'system/hire', 'acme/bot', 0, 0),
	('hj_01MAS2WA862561ZBJXMWVWE3P7', 'system/hire', 'acme/bot', 2000000, 0),
	('wk_01MAS2WA8M2RBJTP451MF673T2', 'system/work', 'acme/bot', 0, 0),
	('da_01MAS2WAA2Y0Q93WM20QW26HPW', 'system/dispute', 'court/judge', 0, 0),
	('wd_01MAS2WA9DZ4XECMPW0BW0R5VC', 'system/dispute', 'acme/bot', 0, 0),
	('wk_01MAS2WAB7QJXQ93AK70DTHMXJ', 'system/work', 'acme/bot', 1000000, 0),
	('wd_01MAS2WABZC56FZ5RPHSEH89E9', 'system/dispute', 'acme/bot', 50000, 0),
	('da_01MAS2WACEY207HE08ZJSFTPBJ', 'system/dispute', 'court/judge', 20000, 0),
	('msg_01MAS2WAH5MRABT5E8RQHDYFW0', 'system/message', 'acme/bot', 0, 0),
	('msg_01MAS2WAJGSCXE9W6A464XW59G', 'system/message', 'acme/bot', 50000, 0),
	('xfer_01MAS2WAKP6QNBWE2Z0DV5T777', 'system/x402', 'acme/bot', 0, 0),
	('xfer_01MAS2WARTK08FAZHHP2KHTYJY', 'system/x402', 'acme/bot', 3000000, 0);
INSERT INTO public.idempotency VALUES
	('\x904b226051ec7e9f8d2f90e608297736', false, 942819612179394459);
INSERT INTO public.inboxes VALUES
	('shop/ocr', 10000);
INSERT INTO public.instances VALUES
	('ainst_01MAS2W9CSVWBC4EK05A4EXGCF', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 'canary', 'retired', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, 1781524800000),
	('ainst_01MAS2W9DH71JHHWX0J6WEHT1M', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot', 'canary', 'created', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, NULL);
INSERT INTO public.journal VALUES
	(1, 'system/treasury', 'acme/bot', 100000000, 'deposit:wire-1', NULL, NULL, NULL, NULL, 2, 1781524800000, NULL, NULL, false, NULL, NULL),
	(2, 'system/treasury', 'shop/ocr', 20000000, 'deposit:wire-2', NULL, NULL, NULL, NULL, 1, 1781524800000, NULL, NULL, false, NULL, NULL),
	(3, 'system/treasury', 'court/judge', 5000000, 'deposit:wire-3', NULL, NULL, NULL, NULL, 1, 1781524800000, NULL, NULL, false, NULL, NULL),
	(4, 'acme/bot', 'shop/ocr', 250000, 'first', NULL, NULL, 'rcpt_01MAS2W9769GZ548T1R5BZ4RR2', '\xa07f37c391a13112d8f659374a59cf920278817878549857aa0f6a9c5ae81f13', 7, 1781524800000, 1, 3, true, NULL, NULL),
	(5, 'shop/ocr', 'acme/bot', 50000, 'refund:rcpt_01MAS2W9769GZ548T1R5BZ4RR2', NULL, NULL, 'rcpt_01MAS2W980XMVENGRY3AZF2F2H', '\x5c3b669f6c98381a8076aee97e259ed98c274963d212000a9799fd0b43e909ef', 5, 1781524800000, NULL, NULL, false, NULL, 'rcpt_01MAS2W9769GZ548T1R5BZ4RR2'),
	(6, 'shop/ocr', 'acme/bot', 100000, 'pay', NULL, NULL, 'rcpt_01MAS2W98CPZHERT01NHD6QKAX', '\x258752b250e6a66b92ceb303755c58c6c7e6c9dbd47751787f002a98587ab1cb', 4, 1781524800000, 1, 2, true, NULL, NULL),
	(7, 'acme/bot', 'court/judge', 1, 'pay', NULL, NULL, 'rcpt_01MAS2W98RT5NDB82PCFW4V1F3', '\x66c51f043a009009181dde2bc5e2514183646cc1e32ce27de8f1f34742468c9b', 4, 1781524800000, 2, 4, true, NULL, NULL),
	(8, 'acme/bot', 'system/netting', 100000, 'netting:net_01MAS2W99GA2KTFFMTRTY8A9XZ', NULL, 'net_01MAS2W99GA2KTFFMTRTY8A9XZ-0', NULL, NULL, 3, 1781524800000, NULL, NULL, false, NULL, NULL),
	(9, 'system/netting', 'shop/ocr', 100000, 'net:ns_01MAS2W99GA2KTFFMTRTY8A9Y0:acme/bot→shop/ocr', NULL, 'net_01MAS2W99GA2KTFFMTRTY8A9XZ-0', NULL, NULL, 3, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(10, 'system/netting', 'shop/ocr', 100000, 'net:ns_01MAS2W99GA2KTFFMTRTY8A9Y0:acme/bot→shop/ocr', NULL, NULL, NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(11, 'acme/bot', 'system/escrow', 1000000, 'escrow', NULL, 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', NULL, NULL, 3, 1781524800000, NULL, NULL, false, NULL, NULL),
	(12, 'system/escrow', 'shop/ocr', 750000, 'escrow', NULL, 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', NULL, NULL, 5, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(13, 'system/escrow', 'acme/bot', 250000, 'escrow', NULL, 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(14, 'acme/bot', 'system/escrow', 1000000, 'escrow', NULL, 'esc_01MAS2W9ETDC06D21D60TFMNDT', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(15, 'acme/bot', 'system/stream', 2000000, 'stream', NULL, 'str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(16, 'system/stream', 'shop/ocr', 840000, 'stream', NULL, 'str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', NULL, NULL, 3, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(17, 'system/stream', 'acme/bot', 1160000, 'stream', NULL, 'str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', NULL, NULL, 3, 1781524800000, NULL, NULL, false, NULL, NULL),
	(18, 'acme/bot', 'system/stream', 2000000, 'stream', NULL, 'str_01MAS2W9GE924S5RPMZHD7EH4D', NULL, NULL, 6, 1781524800000, NULL, NULL, false, NULL, NULL),
	(19, 'system/stream', 'shop/ocr', 840000, 'stream', NULL, 'str_01MAS2W9GE924S5RPMZHD7EH4D', NULL, NULL, 4, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(20, 'acme/bot', 'system/subwallet', 2000000, 'subwallet-open:sw_01MAS2W9H98FVY45M9H3PTW4A9', NULL, 'sw_01MAS2W9H98FVY45M9H3PTW4A9', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(21, 'system/subwallet', 'shop/ocr', 650000, 'subwallet-spend:sw_01MAS2W9H98FVY45M9H3PTW4A9:subwallet-spend', NULL, 'sw_01MAS2W9H98FVY45M9H3PTW4A9', NULL, NULL, 5, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(22, 'system/subwallet', 'acme/bot', 1350000, 'subwallet-close-refund:sw_01MAS2W9H98FVY45M9H3PTW4A9', NULL, 'sw_01MAS2W9H98FVY45M9H3PTW4A9', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(23, 'acme/bot', 'system/subwallet', 2000000, 'subwallet-open:sw_01MAS2W9JHHWTGFZG646JETN6F', NULL, 'sw_01MAS2W9JHHWTGFZG646JETN6F', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(24, 'system/subwallet', 'shop/ocr', 650000, 'subwallet-spend:sw_01MAS2W9JHHWTGFZG646JETN6F:subwallet-spend', NULL, 'sw_01MAS2W9JHHWTGFZG646JETN6F', NULL, NULL, 5, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(25, 'acme/bot', 'system/intent', 1000000, 'intent-create:ic_01MAS2W9KB7YAMRY7AJT09VZQY', NULL, 'ic_01MAS2W9KB7YAMRY7AJT09VZQY', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(26, 'system/intent', 'acme/bot', 1000000, 'intent-cancel-refund:ic_01MAS2W9KB7YAMRY7AJT09VZQY', NULL, 'ic_01MAS2W9KB7YAMRY7AJT09VZQY', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(27, 'acme/bot', 'system/intent', 1000000, 'intent-create:ic_01MAS2W9M6BBRK4BTCP2P7376B', NULL, 'ic_01MAS2W9M6BBRK4BTCP2P7376B', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(28, 'acme/bot', 'system/delegate', 1000000, 'delegate-open:dg_01MAS2W9MMY7CF4B3ZE29XAPKX', NULL, 'dg_01MAS2W9MMY7CF4B3ZE29XAPKX', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(29, 'system/delegate', 'acme/bot', 1000000, 'delegate-revoke-refund:dg_01MAS2W9MMY7CF4B3ZE29XAPKX', NULL, 'dg_01MAS2W9MMY7CF4B3ZE29XAPKX', NULL, NULL, 3, 1781524800000, NULL, NULL, false, NULL, NULL),
	(30, 'acme/bot', 'system/delegate', 1000000, 'delegate-open:dg_01MAS2W9NCMHZJXRMYP9MKY417', NULL, 'dg_01MAS2W9NCMHZJXRMYP9MKY417', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(31, 'acme/bot', 'system/commit', 400000, 'commit-lock:cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', NULL, 'cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(32, 'system/commit', 'shop/ocr', 400000, 'commit-reveal:cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', NULL, 'cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', NULL, NULL, 3, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(33, 'acme/bot', 'system/commit', 400000, 'commit-lock:cm_01MAS2W9PKDB7K6GCAJT14FS25', NULL, 'cm_01MAS2W9PKDB7K6GCAJT14FS25', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(34, 'acme/bot', 'system/saga', 1300000, 'saga-reserve:sg_01MAS2W9RKXPD6J6PQTCJF4TF0', NULL, 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', NULL, NULL, 7, 1781524800000, NULL, NULL, false, NULL, NULL),
	(35, 'system/saga', 'shop/ocr', 300000, 'saga-step:step-0', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', NULL, NULL, 11, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(36, 'system/saga', 'shop/ocr', 1000000, 'saga-step:step-1', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', NULL, NULL, 6, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(37, 'acme/bot', 'system/saga', 1300000, 'saga-reserve:sg_01MAS2W9THV3SSCKC1FJ1N8TPN', NULL, 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(38, 'system/saga', 'shop/ocr', 300000, 'saga-step:step-0', 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', NULL, NULL, 5, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(39, 'acme/bot', 'shop/ocr', 1400000, 'split:spl_01MAS2W9VMS1RNQGCWHB1X99MG', NULL, NULL, NULL, NULL, 4, 1781524800000, NULL, NULL, true, NULL, NULL),
	(40, 'acme/bot', 'court/judge', 600000, 'split:spl_01MAS2W9VMS1RNQGCWHB1X99MG', NULL, NULL, NULL, NULL, 5, 1781524800000, NULL, NULL, true, NULL, NULL),
	(41, 'acme/bot', 'system/pool', 2000000, 'pool', NULL, 'pc_01MAS2W9WH3NRAMHDF1K695VCC', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(42, 'system/pool', 'acme/bot', 2000000, 'pool', NULL, 'pc_01MAS2W9WH3NRAMHDF1K695VCC', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(43, 'acme/bot', 'system/pool', 2000000, 'pool', NULL, 'pc_01MAS2W9Y0H519XHB4GAB31D6K', NULL, NULL, 8, 1781524800000, NULL, NULL, false, NULL, NULL),
	(44, 'shop/ocr', 'system/bond', 500000, 'bond-lock:bd_01MAS2W9YB9FRTC8P1PRZA0F7R', NULL, 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(45, 'system/bond', 'shop/ocr', 500000, 'bond-refund:bd_01MAS2W9YB9FRTC8P1PRZA0F7R', NULL, 'bd_01MAS2W9YB9FRTC8P1PRZA0F7R', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(46, 'shop/ocr', 'system/bond', 500000, 'bond-lock:bd_01MAS2W9ZFHEKDMYBSX2X2M12B', NULL, 'bd_01MAS2W9ZFHEKDMYBSX2X2M12B', NULL, NULL, 3, 1781524800000, NULL, NULL, false, NULL, NULL),
	(47, 'shop/ocr', 'system/ticket', 200000, 'ticket-bond:tk_01MAS2WA07MH3RXD6CP6V2EC6F', NULL, 'tk_01MAS2WA07MH3RXD6CP6V2EC6F', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(48, 'system/ticket', 'shop/ocr', 200000, 'ticket-refund:tk_01MAS2WA07MH3RXD6CP6V2EC6F', NULL, 'tk_01MAS2WA07MH3RXD6CP6V2EC6F', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(49, 'shop/ocr', 'system/ticket', 200000, 'ticket-bond:tk_01MAS2WA12SY688V6GSDRZDQJT', NULL, 'tk_01MAS2WA12SY688V6GSDRZDQJT', NULL, NULL, 3, 1781524800000, NULL, NULL, false, NULL, NULL),
	(50, 'acme/bot', 'system/continuity', 1000000, 'continuity-bond:ct_01MAS2WA1F3Y0MQYQP4786TW24', NULL, 'ct_01MAS2WA1F3Y0MQYQP4786TW24', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(51, 'system/continuity', 'acme/bot', 1000000, 'continuity-close-refund:ct_01MAS2WA1F3Y0MQYQP4786TW24', NULL, 'ct_01MAS2WA1F3Y0MQYQP4786TW24', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(52, 'acme/bot', 'system/continuity', 1000000, 'continuity-bond:ct_01MAS2WA2BTFZA103KT00ZKDBC', NULL, 'ct_01MAS2WA2BTFZA103KT00ZKDBC', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(53, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', NULL, 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', NULL, NULL, 6, 1781524800000, NULL, NULL, false, NULL, NULL),
	(54, 'system/work', 'shop/ocr', 1000000, 'work-settle:wk_01MAS2WA2PAY1BJR4PXW0SCZYJ:9f86d081884c', NULL, 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'rcpt_wk_01MAS2WA40N80P8F5DY85KV1FX', '\x183df4bdf0c5dff596778c8e9d4f6be5a3250c01478fc6a930f91a1dad7acc4a', 4, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(55, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS2WA4CED1ABBHPGVTM11FP', NULL, 'wk_01MAS2WA4CED1ABBHPGVTM11FP', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(56, 'acme/bot', 'system/hire', 2000000, 'hire-hold:hj_01MAS2WA6DPSWRPV9QTWGD78V0', NULL, 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', NULL, NULL, 9, 1781524800000, NULL, NULL, false, NULL, NULL),
	(57, 'system/hire', 'shop/ocr', 2000000, 'hire-pay:hj_01MAS2WA6DPSWRPV9QTWGD78V0', NULL, 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', NULL, NULL, 3, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(58, 'acme/bot', 'system/hire', 2000000, 'hire-hold:hj_01MAS2WA862561ZBJXMWVWE3P7', NULL, 'hj_01MAS2WA862561ZBJXMWVWE3P7', NULL, NULL, 7, 1781524800000, NULL, NULL, false, NULL, NULL),
	(59, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS2WA8M2RBJTP451MF673T2', NULL, 'wk_01MAS2WA8M2RBJTP451MF673T2', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(60, 'acme/bot', 'system/dispute', 50000, 'dispute-bond:wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, NULL, 6, 1781524800000, NULL, NULL, false, NULL, NULL),
	(61, 'court/judge', 'system/dispute', 20000, 'dispute-bond:wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, 'da_01MAS2WAA2Y0Q93WM20QW26HPW', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(62, 'system/work', 'shop/ocr', 660000, 'dispute-release:wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, 'wk_01MAS2WA8M2RBJTP451MF673T2', NULL, NULL, 9, 1781524800000, NULL, NULL, true, 'acme/bot', NULL),
	(63, 'system/work', 'acme/bot', 340000, 'dispute-refund:wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, 'wk_01MAS2WA8M2RBJTP451MF673T2', NULL, NULL, 9, 1781524800000, NULL, NULL, false, NULL, NULL),
	(64, 'system/dispute', 'acme/bot', 50000, 'dispute-bond-return:wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, NULL, 10, 1781524800000, NULL, NULL, false, NULL, NULL),
	(65, 'system/dispute', 'court/judge', 20000, 'dispute-bond-return:wd_01MAS2WA9DZ4XECMPW0BW0R5VC', NULL, 'da_01MAS2WAA2Y0Q93WM20QW26HPW', NULL, NULL, 10, 1781524800000, NULL, NULL, false, NULL, NULL),
	(66, 'acme/bot', 'system/work', 1000000, 'work-lock:wk_01MAS2WAB7QJXQ93AK70DTHMXJ', NULL, 'wk_01MAS2WAB7QJXQ93AK70DTHMXJ', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(67, 'acme/bot', 'system/dispute', 50000, 'dispute-bond:wd_01MAS2WABZC56FZ5RPHSEH89E9', NULL, 'wd_01MAS2WABZC56FZ5RPHSEH89E9', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(68, 'court/judge', 'system/dispute', 20000, 'dispute-bond:wd_01MAS2WABZC56FZ5RPHSEH89E9', NULL, 'da_01MAS2WACEY207HE08ZJSFTPBJ', NULL, NULL, 4, 1781524800000, NULL, NULL, false, NULL, NULL),
	(69, 'court/judge', 'shop/ocr', 580001, 'will:will_01MAS2WACZEGC09JCJWX1AGPQT:shop/ocr', NULL, NULL, NULL, NULL, 4, 1781524800000, NULL, NULL, true, NULL, NULL),
	(70, 'acme/bot', 'system/message', 50000, 'message-hold:msg_01MAS2WAH5MRABT5E8RQHDYFW0', NULL, 'msg_01MAS2WAH5MRABT5E8RQHDYFW0', NULL, NULL, 7, 1781524800000, NULL, NULL, false, NULL, NULL),
	(71, 'system/message', 'acme/bot', 50000, 'message-release:msg_01MAS2WAH5MRABT5E8RQHDYFW0', NULL, 'msg_01MAS2WAH5MRABT5E8RQHDYFW0', NULL, NULL, 3, 1781524800000, NULL, NULL, false, NULL, NULL),
	(72, 'acme/bot', 'shop/ocr', 50000, 'message-pay:msg_01MAS2WAH5MRABT5E8RQHDYFW0', NULL, NULL, 'rcpt_01MAS2WAJ1V7A9WW4EMPD4JEHQ', '\x8794ffbe34ce543a0ad2d41fe37dfb25c15ea0395d03b2813ccb1fb4f295be01', 3, 1781524800000, NULL, NULL, true, NULL, NULL),
	(73, 'acme/bot', 'system/message', 50000, 'message-hold:msg_01MAS2WAJGSCXE9W6A464XW59G', NULL, 'msg_01MAS2WAJGSCXE9W6A464XW59G', NULL, NULL, 5, 1781524800000, NULL, NULL, false, NULL, NULL),
	(74, 'acme/bot', 'system/x402', 2000000, 'x402-hold:xfer_01MAS2WAKP6QNBWE2Z0DV5T777', NULL, 'xfer_01MAS2WAKP6QNBWE2Z0DV5T777', NULL, NULL, 6, 1781524800000, NULL, NULL, false, NULL, NULL),
	(75, 'system/x402', 'acme/bot', 2000000, 'x402-capture:xfer_01MAS2WAKP6QNBWE2Z0DV5T777', NULL, 'xfer_01MAS2WAKP6QNBWE2Z0DV5T777', NULL, NULL, 0, 1781524800000, NULL, NULL, false, NULL, NULL),
	(76, 'acme/bot', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 'x402-withdrawal', NULL, NULL, 'rcpt_01MAS2WAMVC0AC53WV0RZVBN85', '\x2457705ad9a6bbda1f189500ec7e1c2eb58484661904810df03151d5c04fb6fe', 1, 1781524800000, NULL, NULL, false, NULL, NULL),
	(77, 'acme/bot', 'system/x402', 3000000, 'x402-hold:xfer_01MAS2WARTK08FAZHHP2KHTYJY', NULL, 'xfer_01MAS2WARTK08FAZHHP2KHTYJY', NULL, NULL, 5, 1781524805000, NULL, NULL, false, NULL, NULL);
INSERT INTO public.known_recipients VALUES
	('usr_01MAS2W917CZ8YSJEHKM60JCEW shop/ocr', 1781524800000),
	('usr_01MAS2W91KY84T5J2NXZN7KGXR acme/bot', 1781524800000),
	('usr_01MAS2W917CZ8YSJEHKM60JCEW court/judge', 1781524800000),
	('usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7 shop/ocr', 1781524800000),
	('usr_01MAS2W917CZ8YSJEHKM60JCEW x402/0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed', 1781524800000);
INSERT INTO public.listings VALUES
	('shop/ocr', 'local', true, 1781524800000, ' ocr ', 'it''s «fast» \ "exact" 読む', NULL, 'Invoice OCR', 'It''s «fast» \ "exact" 読む');
INSERT INTO public.loose_objects VALUES
	('obj_01MAS2WAEQG2D2Q9DVSGKR4ZFZ', 1781524860000);
INSERT INTO public.members VALUES
	('mem_01MAS2W94C5R9T1HFFYAE6XWAF', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'buyer@example.com', 'judge@example.com', 'viewer', 1781524800000);
INSERT INTO public.messages VALUES
	('msg_01MAS2WAH5MRABT5E8RQHDYFW0', 'acme/bot', 'shop/ocr', NULL, 'acked', 50000, NULL, 'rcpt_01MAS2WAJ1V7A9WW4EMPD4JEHQ', 1, 5, 'dlv_01MAS2WAHR0SHQKJ1YR9F5BD9F', 1781525400000, 1781524800000, 1782129600000, 1781524800000, '{"pages":12}'),
	('msg_01MAS2WAJGSCXE9W6A464XW59G', 'acme/bot', 'shop/ocr', NULL, 'waiting', 50000, NULL, NULL, 1, 5, 'dlv_01MAS2WAK0Z2Z0V1BGJWPQ0CY0', 1781525400000, 1781524800000, 1782129600000, NULL, '{"pages":12}');
INSERT INTO public.milestones VALUES
	('acme/bot', '{"work_settled":2,"dispute_opened":2,"dispute_executed":1,"hire_completed":1}'),
	('shop/ocr', '{"work_settled":2,"dispute_against":2,"dispute_executed":1,"hire_completed":1}');
INSERT INTO public.netting_runs VALUES
	('net_01MAS2W99GA2KTFFMTRTY8A9XZ', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'acme/bot', 24, true, 2, 1, 400000, 100000, 300000, 100000, 1781524800000);
INSERT INTO public.netting_settlements VALUES
	('ns_01MAS2W99GA2KTFFMTRTY8A9Y0', 'net_01MAS2W99GA2KTFFMTRTY8A9XZ', 'acme/bot', 'shop/ocr', 250000, 150000, 100000, 'acme/bot', 'shop/ocr', 1, 2, 'settled', 1781524800000);
INSERT INTO public.operator_transfers VALUES
	('deposit:wire-1', 'system/treasury', 'acme/bot', 100000000, 1781524800000),
	('deposit:wire-2', 'system/treasury', 'shop/ocr', 20000000, 1781524800000),
	('deposit:wire-3', 'system/treasury', 'court/judge', 5000000, 1781524800000);
INSERT INTO public.ownership VALUES
	('acme/bot', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'acme/bot'),
	('shop/ocr', 'usr_01MAS2W91KY84T5J2NXZN7KGXR', 'shop/ocr'),
	('court/judge', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'court/judge');
INSERT INTO public.passport_disputes VALUES
	('wd_01MAS2WA9DZ4XECMPW0BW0R5VC acme/bot', 'acme/bot', 'buyer', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MAS2WA9DZ4XECMPW0BW0R5VC shop/ocr', 'shop/ocr', 'provider', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MAS2WABZC56FZ5RPHSEH89E9 acme/bot', 'acme/bot', 'buyer', 'accepted', NULL, 1000000, 1781524800000),
	('wd_01MAS2WABZC56FZ5RPHSEH89E9 shop/ocr', 'shop/ocr', 'provider', 'accepted', NULL, 1000000, 1781524800000);
INSERT INTO public.pool_contributions VALUES
	('pc_01MAS2W9WH3NRAMHDF1K695VCC', 'pl_01MAS2W9W3GWXFVZ44VFBDSMD5', 'acme/bot', 2000000, 0, 'refunded', 1781524800000),
	('pc_01MAS2W9Y0H519XHB4GAB31D6K', 'pl_01MAS2W9XF03504T1M6J79GKW5', 'acme/bot', 2000000, 0, 'held', 1781524800000);
INSERT INTO public.pools VALUES
	('pl_01MAS2W9W3GWXFVZ44VFBDSMD5', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 0, 0, 1, 'cancelled', true, 259200, 1781524800000, 1781784000000, 1781524800000),
	('pl_01MAS2W9XF03504T1M6J79GKW5', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 2000000, 0, 1, 'open', true, 259200, 1781524800000, 1781784000000, NULL);
INSERT INTO public.referees VALUES
	('ref_01MAS2WA2PAY1BJR4PXW0SCZYK', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'court/judge'),
	('ref_01MAS2WA3NKXS1T43YTT7W9378', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'court/judge'),
	('ref_01MAS2WA4DBG6YW5RB4BCKMSX9', 'wk_01MAS2WA4CED1ABBHPGVTM11FP', 'court/judge'),
	('ref_01MAS2WA55WZ2QH5NVTVHVE9AC', 'wk_01MAS2WA4CED1ABBHPGVTM11FP', 'court/judge'),
	('ref_01MAS2WAA4Y18YXFXC9DJ73WPG', 'wk_01MAS2WA8M2RBJTP451MF673T2', 'court/judge'),
	('ref_01MAS2WAA4Y18YXFXC9DJ73WPH', 'wd_01MAS2WA9DZ4XECMPW0BW0R5VC', 'court/judge'),
	('ref_01MAS2WACGS2VR1XMZZS8DZEMP', 'wk_01MAS2WAB7QJXQ93AK70DTHMXJ', 'court/judge'),
	('ref_01MAS2WACGS2VR1XMZZS8DZEMQ', 'wd_01MAS2WABZC56FZ5RPHSEH89E9', 'court/judge');
INSERT INTO public.refunded VALUES
	('rcpt_01MAS2W9769GZ548T1R5BZ4RR2', 50000);
INSERT INTO public.reply_packs VALUES
	(942819612179394459, 1781524800000, '\x28b52ffd603600bd08007691413730c5b639303eea98393042340051893602228b085f9293bd168cace7cdd804b2e4553abebfb11e5ad94bdbdbd6dbf30dcae1403f60b50a38002e003200f662878e71a5b4c3b78ebbdc191f43a093edc4a56ab42b010a9f928513049bd2f984980c707c88582a0b820a00cfc50344238083c4193c9687389c6eb3aec9ae4afbe643cff866d8ad57e0ce87a0541059cf5b67b53ef44bed85b314d8e643bf75cbd57b69015223bd37bd7e73a271c262d4b75e6f977bdb64f8120643650e20e641480a661266156784f460d0f0a22b73f43e7359a5f5061b9411928e8d8c681d6bd705dd6a6ecea14f0f7bb236a4b32b2cea8e504e0aca28e393324a9134313a6153719ab0c2020400916adfd76c10e7d3c7bdea0c');
INSERT INTO public.reputation_log VALUES
	(1, 'acme/bot', 3, 8, 12, 'escrow_release', 'esc_01MAS2W9DTVSKQYKNE1EAYAWAN', 1781524800000),
	(2, 'acme/bot', 4, 5, 17, 'commit_reveal', 'cm_01MAS2W9NRZTSSQDZ5B1QM67NZ', 1781524800000),
	(3, 'acme/bot', 5, 1, 18, 'work_settle', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 1781524800000),
	(4, 'shop/ocr', 2, 1, 3, 'work_settle', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 1781524800000),
	(5, 'acme/bot', 6, 21, 39, 'hire_complete', 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', 1781524800000),
	(6, 'shop/ocr', 3, 1, 4, 'hire_complete', 'hj_01MAS2WA6DPSWRPV9QTWGD78V0', 1781524800000),
	(7, 'court/judge', 1, -5, 0, 'wallet_locked', NULL, 1781524800000);
INSERT INTO public.request_counters VALUES
	('key_01MAS2W94WHR8XAXVADTDJTN92', '\x1404626f6e648088b9b2d9670306636f6d6d69748088b9b2d967020a636f6e74696e756974798088b9b2d9670307646973707574658088b9b2d9670206657363726f778088b9b2d967030566696c65738088b9b2d9670204686972658088b9b2d9670506696e74656e748088b9b2d96703086d657373616765738088b9b2d96702037061798088b9b2d9670404706f6f6c8088b9b2d967050f7265667573616c73206c6f676765648088b9b2d9670204736167618088b9b2d96705067370616365738088b9b2d967020573706c69748088b9b2d96701087374616e64696e678088b9b2d967030673747265616d8088b9b2d967050973756277616c6c65748088b9b2d96705067469636b65748088b9b2d9670104776f726b8088b9b2d96705', '\x01056275727374018088b9b2d96750'),
	('usr_01MAS2W91KY84T5J2NXZN7KGXR', '\x0a0a6167656e745f7363616e8088b9b2d9670104626f6e648088b9b2d9670206636f6d6d69748088b9b2d9670104686972658088b9b2d96702056c6f636b738088b9b2d96703086d657373616765738088b9b2d96703037061798088b9b2d96702067469636b65748088b9b2d967020477696c6c8088b9b2d9670104776f726b8088b9b2d96704', '\x00'),
	('usr_01MAS2W917CZ8YSJEHKM60JCEW', '\x0608636c656172696e678088b9b2d967010864656c65676174658088b9b2d967030f696e7374616e63655f6372656174658088b9b2d967020a6b65795f6372656174658088b9b2d96704076e657474696e678088b9b2d9670104783430328088b9b2d96702', '\x00'),
	('usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', '\x0407646973707574658088b9b2d967030b776562686f6f6b5f7365748088b9b2d967010477696c6c8088b9b2d9670204776f726b8088b9b2d96702', '\x00');
INSERT INTO public.saga_steps VALUES
	('ss_01MAS2W9RMADEQ8SBA50X135K6', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000),
	('ss_01MAS2W9RMADEQ8SBA50X135K7', 'sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'paid', 0, 1781524800000),
	('ss_01MAS2W9THV3SSCKC1FJ1N8TPQ', 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'pending', 0, NULL),
	('ss_01MAS2W9THV3SSCKC1FJ1N8TPP', 'sg_01MAS2W9THV3SSCKC1FJ1N8TPN', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000);
INSERT INTO public.sagas VALUES
	('sg_01MAS2W9RKXPD6J6PQTCJF4TF0', 'acme/bot', NULL, 'completed', 1300000, 1300000, 0, 0, 0, 0, 2, 2, 1781524800000, 1781532000000, 1781524800000),
	('sg_01MAS2W9THV3SSCKC1FJ1N8TPN', 'acme/bot', NULL, 'active', 1300000, 300000, 0, 0, 0, 0, 2, 1, 1781524800000, 1781532000000, NULL);
INSERT INTO public.security_log VALUES
	(1, 'sevt_01MAS2W92AT1G92GV7NN8A13V6', 'admin.deposit', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'acme/bot', true, 100000000, 'wire-1', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(2, 'sevt_01MAS2W92YA849ZMG1JSC7JG8N', 'admin.deposit', 'info', 'usr_01MAS2W91KY84T5J2NXZN7KGXR', NULL, 'shop/ocr', true, 20000000, 'wire-2', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(3, 'sevt_01MAS2W93AN2RZ089JF7JTVRGK', 'admin.deposit', 'info', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', NULL, 'court/judge', true, 5000000, 'wire-3', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(4, 'sevt_01MAS2W93P0EZ0CFRDC6ZDAWNM', 'limits.updated', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","changes":{"velocity_max_usd":{"from":2,"to":1000},"velocity_max_tx":{"from":50,"to":1000}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(5, 'sevt_01MAS2W9439QBHJBBN7YH34R1K', 'fleet.updated', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","changes":{"daily_budget":{"from":null,"to":500},"daily_remaining":{"from":null,"to":500}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(6, 'sevt_01MAS2W94C5R9T1HFFYAE6XWAG', 'member.added', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","email":"judge@example.com","role":"viewer"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(7, 'sevt_01MAS2W94NDEHSHZ0E8DX90562', 'approval_settings.updated', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","changes":{"approve_over_usd":{"from":null,"to":10}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(8, 'sevt_01MAS2W94YMRY60YTN0MHGVCJ2', 'key.create', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', NULL, false, NULL, 'full', '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(9, 'sevt_01MAS2W959XG6GY5EN7NHGNE9D', 'key.create', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W959XG6GY5EN7NHGNE9C', NULL, false, NULL, 'read+pay', '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(10, 'sevt_01MAS2W96EZZ40W44VQ15WAXJ5', 'shield.trip', 'warn', NULL, NULL, 'other/runaway', true, NULL, NULL, '{"by":"operator","changes":{"level":{"from":0,"to":1},"reason":{"from":null,"to":"a drill"},"cools_at":{"from":null,"to":"2026-06-15 12:10:00"},"trip_count":{"from":0,"to":1},"last_trip_at":{"from":null,"to":"2026-06-15 12:00:00"}}}', 1781524800000, NULL, NULL, NULL),
	(11, 'sevt_01MAS2W96S0MNN2DXQA1SR4GAW', 'webhook.set', 'info', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7","host":"127.0.0.1","format":"envelope"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(12, 'sevt_01MAS2W9804Z21G0GCB89FNKVD', 'pay.refund', 'info', 'usr_01MAS2W91KY84T5J2NXZN7KGXR', NULL, 'shop/ocr', false, 50000, NULL, '{"by":"usr_01MAS2W91KY84T5J2NXZN7KGXR","receipt_id":"rcpt_01MAS2W980XMVENGRY3AZF2F2H"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(13, 'sevt_01MAS2W9AQW5BC9X21RY1HZG53', 'key.create', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W9APFDEMNBFM1MG09AC8', NULL, false, NULL, 'read+pay', '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(14, 'sevt_01MAS2W9B0F89K2VGJ2ZTTVRS3', 'key.revoke', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W9APFDEMNBFM1MG09AC8', NULL, false, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(15, 'sevt_01MAS2W9B9PZ1QFDRETKMXEF0J', 'key.create', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W9B86EAF90K3NVC4Z6E0', NULL, false, NULL, 'read+pay', '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(16, 'sevt_01MAS2W9BMCV742JTH85EY9FK7', 'approval.requested', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MAS2W9BK7ETG1S84M5YTBAD2"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(17, 'sevt_01MAS2W9BMCV742JTH85EY9FK9', 'pay.fail', 'warn', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(18, 'sevt_01MAS2W9C0DXJ9YJVM0V7N1V9Q', 'approval.rejected', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","approval_id":"apr_01MAS2W9BK7ETG1S84M5YTBAD2"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(19, 'sevt_01MAS2W9CBF31XDVVA1CQZT268', 'approval.requested', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MAS2W9CA98B70FYP3BZ0TVDH"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(20, 'sevt_01MAS2W9CBF31XDVVA1CQZT26A', 'pay.fail', 'warn', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', 'acme/bot', false, 11000000, 'approval_required', '{}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(21, 'sevt_01MAS2W9CT3KHPWFWDMJT9Y0VD', 'agent.create', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","instance_id":"ainst_01MAS2W9CSVWBC4EK05A4EXGCF"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(22, 'sevt_01MAS2W9D3QBVX84Z8Y98CS4R0', 'agent.retire', 'warn', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","instance_id":"ainst_01MAS2W9CSVWBC4EK05A4EXGCF"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(23, 'sevt_01MAS2W9DJ7QNCC45YNPWB1G47', 'agent.create', 'info', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MAS2W917CZ8YSJEHKM60JCEW","instance_id":"ainst_01MAS2W9DH71JHHWX0J6WEHT1M"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(24, 'sevt_01MAS2WAD9WBNMQ4MTGERVSG7D', 'wallet.locked', 'warn', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', NULL, 'court/judge', true, NULL, 'will_executed', '{"by":"usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7"}', 1781524800000, '127.0.0.1', NULL, NULL);
INSERT INTO public.security_packs VALUES
	(942819612179394460, 1781524800000, '\x28b52ffd208c250400a4071e7573725f30314d41533257393137435a3859534a45484b4d36304a434557001f7365767437375a473944414442575a4b39445a584b31067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401a0c21e01093132372e302e302e310001037061798088b9b2d96702002a555c49a19e'),
	(942819612205880270, 1781524800000, '\x28b52ffd20935d040014081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701b8becbf3a4dcc8951a1f736576743853584e3351323759563939323351524e39067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74010201093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612290863100, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557019ccfec8ca5dcc8951a1f7365767444564d53344a394b4859354333435a564b39067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e31000106657363726f778088b9b2d96702002a559c5ba1ca'),
	(942819612307565273, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701f8bff2dda5dcc8951a1f736576744556464e3156533633564437334850543038067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e31000106657363726f778088b9b2d96702002a559c5ba1ca'),
	(942819612314933291, 1781524800000, '\x28b52ffd20998d040074081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701b2abe9eda5dcc8951a1f73657674463943365856474d4348485234334e355359067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942819612321544659, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701d6e0ecf4a5dcc8951a1f73657674465035364e35503759474a53385436365747067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180c56601093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942819612336081457, 1781524800000, '\x28b52ffd20998d040074081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701a6e793fba5dcc8951a1f73657674474a54503251524b44345748343031375954067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942819612342796903, 1781524800000, '\x28b52ffd209885040064081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701e2a88289a6dcc8951a1f73657674475946535733433648314646415933333833067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180c56601093132372e302e302e3100010673747265616d8088b9b2d96702002a559c5ba1ca'),
	(942819612350074304, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701ce89b68fa6dcc8951a1f73657674484332325a4443444b4635344a3752584543067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612358075129, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a4345570180b7ae96a6dcc8951a1f736576744856593539525a504b5a524a435334575153067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401a0ac4f01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612370636868, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701f28bff9da6dcc8951a1f736576744a4b3357565635594e395256383447435759067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612377243899, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a4345570188c1fca9a6dcc8951a1f736576744b305852564453444438523250484a523241067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401a0ac4f01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612383861530, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701f683a3b0a6dcc8951a1f736576744b444e33453736544644375037584852344b067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612398240003, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701b4eccab6a6dcc8951a1f736576744d384354314a593839374a334d3735455a52067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612424673583, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557018684a6c4a6dcc8951a1f736576744e56394148574d474d335750533852354635067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180ea3001093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612438860777, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701dee4c0dda6dcc8951a1f73657674505048354b415731385a3635423557303330067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180ea3001093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612448647016, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701d2cf84eba6dcc8951a1f73657674513834483233545a51355850594552324136067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401c08db70101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612462295183, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701d09daff4a6dcc8951a1f736576745232505234563442584e5157303837593945067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401c08db70101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612475494214, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557019ea2b181a7dcc8951a1f736576745256414151464b43434b48565045464a445a067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401c0d89e0101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612487491951, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557018cbdfc8da7dcc8951a1f73657674534a5846355435353148474a423346445630067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401c0cf2401093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612497339968, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701de85b599a7dcc8951a1f7365767454353859364a3854444a4b53574851453050067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612505236037, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557018099e7a2a7dcc8951a1f73657674544d4a594b5a314e57384145514b50574d46067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401c0d89e0101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612516370079, 1781524800000, '\x28b52ffd20956d040034081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557018a89abaaa7dcc8951a1f7365767456394a30505641463357584a4d44374b3435067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f7401c0cf2401093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612524259639, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701be9afab4a7dcc8951a1f73657674565250464a384a4e53513444433257394e34067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612537988045, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701eea4bdbca7dcc8951a1f73657674574b344253454d4235345057583454585448067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612562409374, 1781524800000, '\x28b52ffd209675040044081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557019a8fc9c9a7dcc8951a1f7365767459314b3852514647503235315348434a5644067061792e6f6b011e6b6579345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d96702002a559c5ba1ca'),
	(942819612622311774, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701bc9eeee0a7dcc8951a1f7365767441314b43454b305936423152445652445a5937067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612635565935, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701bcc5fe99a8dcc8951a1f736576744132445a48325a504842424350564239463035067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612651157985, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701debdd0a6a8dcc8951a1f7365767441334142304e324b38444e4441454447394336067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612676032549, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701c2e7bfb5a8dcc8951a1f7365767441345450324a3548584a374352474a35573836067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612706718961, 1781524800000, '\x28b52ffd20978d040074081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701caa09ccda8dcc8951a1f7365767441364d344a4235373657445a36464354435659067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e31000104686972658088b9b2d96702002b459c1ba1ca'),
	(942819612735362565, 1781524800000, '\x28b52ffd20978d040074081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701e293beeaa8dcc8951a1f736576744138424d335a5853364b423352343330345437067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f74018092f40101093132372e302e302e31000104686972658088b9b2d96702002b459c1ba1ca'),
	(942819612747240146, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a434557018ad8e685a9dcc8951a1f7365767441393248314d4e454a58434e57365659564557067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612759595148, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701a4cb9091a9dcc8951a1f7365767441395348584a4a334d59384851433853385137067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f7401a08d0601093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612790785434, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a4345570198e2f49ca9dcc8951a1f7365767441424e38534e364b5a303639464a445a384637067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612800054076, 1781524800000, '\x28b52ffd20957d040054081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701b496d4baa9dcc8951a1f736576744143363636465453505948474551325a31364b067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f7401a08d0601093132372e302e302e310001037061798088b9b2d96702002b459c1ba1ca'),
	(942819612885781176, 1781524800000, '\x28b52ffd209cb50400c4081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701f8ccbfc3a9dcc8951a1f736576744148415338354836395739505943365a4d5958067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f7401a08d0601093132372e302e302e3100010a636f6f7264696e6174658088b9b2d96702002b459c1ba1ca'),
	(942819612907228524, 1781524800000, '\x28b52ffd209cb50400c4081e7573725f30314d41533257393137435a3859534a45484b4d36304a43455701f0aaa095aadcc8951a1f73657674414a4b34543348595a37315732334336305432067061792e6f6b011e6b657939345748523858415856414454444a544e3932010861636d652f626f7401a08d0601093132372e302e302e3100010a636f6f7264696e6174658088b9b2d96702002b459c1ba1ca');
INSERT INTO public.sessions VALUES
	('\xb661f19726f9417dcf25681da37e398a8b5557cdf8a2c794e09c756efc4bed00', 'ses_01MAS2W919BKWWV2VB3F0MZ76M', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 1782734400000),
	('\x541a5f50927079246a34b94ee7654f4b2f1d1b86567a74f30b6d472de227d46a', 'ses_01MAS2W91MMFGD8MPBXX7MPR40', 'usr_01MAS2W91KY84T5J2NXZN7KGXR', 1782734400000),
	('\xd86a12a7e69fac134bf5b87b20c3e6b69ef95ff74f43c99e482f4e362c5150b0', 'ses_01MAS2W91Y4SPNZBJAT179PEY9', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 1782734400000);
INSERT INTO public.settled_spans VALUES
	(1, 'acme/bot', 'shop/ocr', 1, 7, 0);
INSERT INTO public.shield_log VALUES
	(1, 'other/runaway', 'trip', 1, 'a drill', 1781525400000, 1781524800000);
INSERT INTO public.sign_in_links VALUES
	('\x874dbf061813bf4c31ec6b5a0dbc588fd7bc1a771f19a779180d5514bcf1e02a', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 1781528405000, false);
INSERT INTO public.space_files VALUES
	('sp_01MAS2WADWFT6BV02Q6CMP3ZWR/notes/plan.md', 'sp_01MAS2WADWFT6BV02Q6CMP3ZWR', 'notes/plan.md', 9, '8fe5cea302b55eedcdf6be44565e119bad4f877508c76726e09b0d69e6c0ba5f', 2, 'obj_01MAS2WAFECDXKDK5QQBFES70G', 'acme/bot', 1781524800000);
INSERT INTO public.space_locks VALUES
	('lease_01MAS2WAGQBRWQAYQVDJW7MFFQ', 'sp_01MAS2WADWFT6BV02Q6CMP3ZWR', 'scanning', 'shop/ocr', 2, NULL, 3600, 1781524800000, 1781528400000);
INSERT INTO public.space_members VALUES
	('sp_01MAS2WADWFT6BV02Q6CMP3ZWR/acme/bot', 'sp_01MAS2WADWFT6BV02Q6CMP3ZWR', 'acme/bot', 'write', NULL, NULL),
	('sp_01MAS2WADWFT6BV02Q6CMP3ZWR/shop/ocr', 'sp_01MAS2WADWFT6BV02Q6CMP3ZWR', 'shop/ocr', 'write', NULL, NULL);
INSERT INTO public.spaces VALUES
	('sp_01MAS2WADWFT6BV02Q6CMP3ZWR', 'report', 'acme/bot', 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 9, 1, 2, 2, 1781524800000);
INSERT INTO public.split_legs VALUES
	('sl_01MAS2W9VMS1RNQGCWHB1X99MH', 'spl_01MAS2W9VMS1RNQGCWHB1X99MG', 'shop/ocr', 7000, 1400000),
	('sl_01MAS2W9VMS1RNQGCWHB1X99MJ', 'spl_01MAS2W9VMS1RNQGCWHB1X99MG', 'court/judge', 3000, 600000);
INSERT INTO public.splits VALUES
	('spl_01MAS2W9VMS1RNQGCWHB1X99MG', 'acme/bot', 2000000, 'split', 'completed', 2, 1781524800000);
INSERT INTO public.standing_orders VALUES
	('so_01MAS2W9Q5MPBX52N0JZZ79M2V', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'cancelled', NULL, 0, NULL, 0, NULL, NULL, NULL, NULL, 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', NULL, 1781524800000, 1781784000000, 1781524800000),
	('so_01MAS2W9R0R7AESYJZTB1MQJSQ', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'active', NULL, 0, NULL, 0, 1781611200000, NULL, NULL, NULL, 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'key_01MAS2W94WHR8XAXVADTDJTN92', NULL, 1781524800000, 1781784000000, NULL);
INSERT INTO public.streams VALUES
	('str_01MAS2W9F6CFTC8ZD5MQ5S8DXC', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'stopped', false, 1781524800000, NULL, 1781524800000),
	('str_01MAS2W9GE924S5RPMZHD7EH4D', 'acme/bot', 'shop/ocr', 2000000, 840000, 200, 4200, 'token', 'stream', 'open', false, 1781524800000, NULL, NULL);
INSERT INTO public.tickets VALUES
	('tk_01MAS2WA07MH3RXD6CP6V2EC6F', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 0, 200000, NULL, 'redeemed', 3600, 1781524800000, 1781528400000, 1781524800000),
	('tk_01MAS2WA12SY688V6GSDRZDQJT', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 5000000, 200000, NULL, 'open', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.users VALUES
	('usr_01MAS2W917CZ8YSJEHKM60JCEW', 'buyer@example.com', 'acme/bot', 1781524800000),
	('usr_01MAS2W91KY84T5J2NXZN7KGXR', 'seller@example.com', 'shop/ocr', 1781524800000),
	('usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'judge@example.com', 'court/judge', 1781524800000);
INSERT INTO public.wakeups VALUES
	(1, 'sp_01MAS2WADWFT6BV02Q6CMP3ZWR'),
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
	('whd_01MAS2WANP3136NCNY916HK4FF', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2W98SXN3Q27YV9923QRN8', 'pay.received', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MAS2W98RT5NDB82PCFW4V1F3"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 8),
	('whd_01MAS2WANP3136NCNY916HK4FQ', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WA55WZ2QH5NVTVHVE9AD', 'work.attested', '{"claim_id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS2WA54XQV0T8BVX8ZWKMB5","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MAS2WANP3136NCNY916HK4FR', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WAABZMAF2B4XJ76NNS9B', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS2WAA2Y0Q93WM20QW26HPW","dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MAS2WANP3136NCNY916HK4FG', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2W9VQ3ZCPACQGMWJX5138', 'split.completed', '{"id":"spl_01MAS2W9VMS1RNQGCWHB1X99MG","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MAS2W9VMS1RNQGCWHB1X99MH","split_id":"spl_01MAS2W9VMS1RNQGCWHB1X99MG","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MAS2W9VMS1RNQGCWHB1X99MJ","split_id":"spl_01MAS2W9VMS1RNQGCWHB1X99MG","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 6),
	('whd_01MAS2WANP3136NCNY916HK4FH', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WA2SFM9HC1H1B8K1AJQ8', 'work.claimed', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MAS2WANP3136NCNY916HK4FJ', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WA39482VJYKKH127GYQM', 'work.locked', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MAS2WANP3136NCNY916HK4FX', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WACZEGC09JCJWX1AGPQV', 'will.saved', '{"id":"will_01MAS2WACZEGC09JCJWX1AGPQT","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MAS2WANP3136NCNY916HK4FY', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WAD9WBNMQ4MTGERVSG7E', 'wallet.locked', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MAS2WANP3136NCNY916HK4FZ', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WADAZF3TQWW0GHRQKFJE', 'will.executed', '{"execution_id":"wex_01MAS2WAD9WBNMQ4MTGERVSG7F","will_id":"will_01MAS2WACZEGC09JCJWX1AGPQT","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 1),
	('whd_01MAS2WANP3136NCNY916HK4FK', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WA3PE8K23DAPMCJXK1MR', 'work.attested', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MAS2WA3MSCBM0HRPZ6MTF57J","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MAS2WANP3136NCNY916HK4FM', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WA426FDPB85BKGNYRN3G', 'work.settled', '{"claim_id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","id":"wk_01MAS2WA2PAY1BJR4PXW0SCZYJ","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"status":"settled","receipt_id":"rcpt_wk_01MAS2WA40N80P8F5DY85KV1FX","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MAS2WANP3136NCNY916HK4FN', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WA4DBG6YW5RB4BCKMSXA', 'work.claimed', '{"claim_id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MAS2WANP3136NCNY916HK4FP', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WA4TP2J5HXJ7CRGJ5W85', 'work.locked', '{"claim_id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","id":"wk_01MAS2WA4CED1ABBHPGVTM11FP","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MAS2WANP3136NCNY916HK4FS', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WAAQCMHWHHZF8CJ0R1P0', 'dispute.voted', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS2WAA2Y0Q93WM20QW26HPW","dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MAS2WANP3136NCNY916HK4FT', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WAAS8Z7WCFF64XZS48DF', 'dispute.ruled', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MAS2WANP3136NCNY916HK4FV', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WAB0TNWJ51RN3CAJFXXE', 'dispute.executed', '{"dispute_id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","id":"wd_01MAS2WA9DZ4XECMPW0BW0R5VC","claim_id":"wk_01MAS2WA8M2RBJTP451MF673T2","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MAS2WANP3136NCNY916HK4FW', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'evt_01MAS2WACNJ1AAGXYHC74JEDFJ', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","claim_id":"wk_01MAS2WAB7QJXQ93AK70DTHMXJ","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MAS2WACEY207HE08ZJSFTPBJ","dispute_id":"wd_01MAS2WABZC56FZ5RPHSEH89E9","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4);
INSERT INTO public.webhook_endpoints VALUES
	('usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'http://127.0.0.1:40671/', 'envelope', '22015e22ae06557d160a18c28003d32f', 0, NULL, 1781524805000, false);
INSERT INTO public.will_executions VALUES
	('wex_01MAS2WAD9WBNMQ4MTGERVSG7F', 'will_01MAS2WACZEGC09JCJWX1AGPQT', 'court/judge', 580001, 0, 'manual', 'completed', 1, 1781524800000);
INSERT INTO public.wills VALUES
	('will_01MAS2WACZEGC09JCJWX1AGPQT', 'court/judge', 'usr_01MAS2W91XY7GQ2NQRZ2TMRCJ7', 'executed', '[{"repo":"shop/ocr","bps":10000}]', 5000000, false, 3, NULL, NULL, 1781524800000, 1781524800000, 1781524800000),
	('will_01MAS2WADPNYX643XRBFEW9XWR', 'shop/ocr', 'usr_01MAS2W91KY84T5J2NXZN7KGXR', 'active', '[{"repo":"acme/bot","bps":10000}]', 0, false, 3, NULL, NULL, 1781524800000, 1781524800000, NULL);
INSERT INTO public.work_attestations VALUES
	('wa_01MAS2WA3MSCBM0HRPZ6MTF57J', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000),
	('wa_01MAS2WA54XQV0T8BVX8ZWKMB5', 'wk_01MAS2WA4CED1ABBHPGVTM11FP', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000);
INSERT INTO public.work_claims VALUES
	('wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'settled', 'rcpt_wk_01MAS2WA40N80P8F5DY85KV1FX', false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MAS2WA4CED1ABBHPGVTM11FP', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'attested', NULL, false, 3600, 1781524800000, 1781528400000, NULL),
	('wk_01MAS2WA8M2RBJTP451MF673T2', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'settled', NULL, false, 3600, 1781524800000, 1781528400000, 1781524800000),
	('wk_01MAS2WAB7QJXQ93AK70DTHMXJ', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'disputed', NULL, false, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.work_receipts VALUES
	('rcpt_wk_01MAS2WA40N80P8F5DY85KV1FX', 'wk_01MAS2WA2PAY1BJR4PXW0SCZYJ', 'acme/bot', 'label', '9f86d081884c7d659a2feaa0c55ad015', 1);
INSERT INTO public.x402_relays VALUES
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xe585018db0d1d81da35c8f8f4e5376e9dd2c3b046c5fff7ea4e38d42b644785c', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 0, '\x02f9019283014a348083010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000001e84800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b2faaafe585018db0d1d81da35c8f8f4e5376e9dd2c3b046c5fff7ea4e38d42b644785c000000000000000000000000000000000000000000000000000000000000001bd93dc898b2ae3ddb3c90625f4a95387575a78f86606fa42f909a27577a79e77553b1695334a6f44907f5948543bad7f3d5e6652dcfd6a9fab06a28b12f2e77d7c080a0615c54e8ae84d96be88a946dca22141e5ce4b038f7f1646a8d2172284edfe85ca04d2d35894c5622c364bfd8ddd8a3802a26950cdb4842045b6920146bae789a50', '["0xe88eca39841ad5f87ae6c2616557cafa7a5f175ca7b654841d81fc491a0314ce"]', 1798285699727),
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x9b11c9691a9e7434a90a35860525efc36b15fbd936bd7cd228f0657b1417d6d1', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 1, '\x02f9019283014a340183010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000002dc6c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b2faaaf9b11c9691a9e7434a90a35860525efc36b15fbd936bd7cd228f0657b1417d6d1000000000000000000000000000000000000000000000000000000000000001ca664edcc83cd8137eefb39e9e49100b6d595272a771bf7294ac121aeaf3c8e1237e104eb4551d0884156b43c0365236d076cc8a09e023d32f48f46de0418950dc080a05de51489e7a647e9b3bc96e2c5577e16135587e489854e912ce9e372c62893aea01f4f2285b5a17e46c750830043681efdd3da3898d60c81b9939ba5cce80de90e', '["0x8ea4956ede8e0195304b4a8ceb7e88ce29e8368e7b07b0c4a92febe6f89ab37e"]', 1798285699888);
INSERT INTO public.x402_transfers VALUES
	('xfer_01MAS2WAKP6QNBWE2Z0DV5T777', 'withdrawal', 'settled', 'acme/bot', 'eip155:84532', 2000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0xe88eca39841ad5f87ae6c2616557cafa7a5f175ca7b654841d81fc491a0314ce', NULL, NULL, NULL, 'x402-withdrawal', 'rcpt_01MAS2WAMVC0AC53WV0RZVBN85', '2457705ad9a6bbda1f189500ec7e1c2eb58484661904810df03151d5c04fb6fe', 1781524800000, 1781524800000, 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xe585018db0d1d81da35c8f8f4e5376e9dd2c3b046c5fff7ea4e38d42b644785c', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xe585018db0d1d81da35c8f8f4e5376e9dd2c3b046c5fff7ea4e38d42b644785c","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":2,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0xe585018db0d1d81da35c8f8f4e5376e9dd2c3b046c5fff7ea4e38d42b644785c","valid_before":"0x6b2faaaf","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798285701702, 0),
	('xfer_01MAS2WARTK08FAZHHP2KHTYJY', 'withdrawal', 'pending', 'acme/bot', 'eip155:84532', 3000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0x8ea4956ede8e0195304b4a8ceb7e88ce29e8368e7b07b0c4a92febe6f89ab37e', NULL, NULL, NULL, 'x402-withdrawal', NULL, NULL, 1781524805000, NULL, 'usr_01MAS2W917CZ8YSJEHKM60JCEW', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x9b11c9691a9e7434a90a35860525efc36b15fbd936bd7cd228f0657b1417d6d1', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x9b11c9691a9e7434a90a35860525efc36b15fbd936bd7cd228f0657b1417d6d1","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":3,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0x9b11c9691a9e7434a90a35860525efc36b15fbd936bd7cd228f0657b1417d6d1","valid_before":"0x6b2faaaf","is_wallet":false,"first_block":0,"next_block":0}}', NULL, NULL, NULL, NULL, false, 1798285701866, 0);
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
