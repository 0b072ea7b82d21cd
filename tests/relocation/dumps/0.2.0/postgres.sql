SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.has_any_transaction_ended_since(earlier pg_snapshot) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN pg_current_snapshot()::text <> earlier::text;
END
$$;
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
CREATE TABLE public.agent_names (
    folded_agent text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL
);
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
    binding text DEFAULT '{}'::text NOT NULL,
    default_agent text COLLATE pg_catalog."C",
    parent_key text COLLATE pg_catalog."C",
    root_key text,
    runs text
);
CREATE TABLE public.approval_keys (
    key_hash bytea NOT NULL,
    approval_id text NOT NULL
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
    resolve_note text,
    terms bytea,
    request text,
    shares text DEFAULT '[]'::text NOT NULL,
    schedule_id text,
    paid_key bytea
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
    closed_at bigint,
    downtime bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.budget_plans (
    user_id text NOT NULL COLLATE pg_catalog."C",
    budgets text NOT NULL
);
CREATE TABLE public.budget_returns (
    scope text NOT NULL COLLATE pg_catalog."C",
    period bigint NOT NULL,
    returned bigint NOT NULL
);
CREATE TABLE public.call_reservations (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    payer text NOT NULL,
    service text NOT NULL,
    label_set bigint,
    runs text NOT NULL,
    amount bigint NOT NULL,
    slots text NOT NULL,
    is_approved boolean NOT NULL,
    has_met_thresholds boolean NOT NULL,
    created_at bigint NOT NULL,
    settled_at bigint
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
    closed_at bigint,
    downtime bigint DEFAULT 0 NOT NULL,
    downtime_at_beat bigint DEFAULT 0 NOT NULL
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
CREATE TABLE public.credit_grantees (
    agent text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.deadlines (
    id bigint NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    due bigint NOT NULL,
    leased_until bigint NOT NULL,
    failures bigint NOT NULL,
    tenant bigint DEFAULT 0 NOT NULL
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
    only_row bigint NOT NULL,
    mode text NOT NULL,
    secret_check bytea NOT NULL,
    clock_offset_ms bigint NOT NULL,
    key_generation bigint DEFAULT 0 NOT NULL,
    key_salt bigint DEFAULT 0 NOT NULL,
    unsalted_generations bigint DEFAULT 0 NOT NULL,
    former_secrets text,
    is_frozen boolean DEFAULT false NOT NULL,
    home text,
    upgrades bigint DEFAULT 0 NOT NULL,
    CONSTRAINT deployment_id_check CHECK ((only_row = 1)),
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
    closed_at bigint,
    downtime bigint DEFAULT 0 NOT NULL,
    open_panel boolean DEFAULT false NOT NULL,
    awaits_operator boolean DEFAULT false NOT NULL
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
CREATE TABLE public.first_owners (
    folded_agent text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.fleets (
    user_id text NOT NULL COLLATE pg_catalog."C",
    daily_budget bigint,
    monthly_budget bigint,
    warn_bps bigint,
    latest_security_pack bigint,
    locked_at bigint,
    lock_reason text,
    plan_edition bigint,
    tallies text DEFAULT '[]'::text NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.former_owners (
    user_id text NOT NULL COLLATE pg_catalog."C",
    folded_agent text NOT NULL COLLATE pg_catalog."C"
);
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
    closed_at bigint,
    downtime bigint DEFAULT 0 NOT NULL,
    open_panel boolean DEFAULT false NOT NULL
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
CREATE TABLE public.holds (
    id text NOT NULL COLLATE pg_catalog."C",
    holding_account text NOT NULL COLLATE pg_catalog."C",
    payer text NOT NULL COLLATE pg_catalog."C",
    remaining bigint NOT NULL,
    credit_drawn bigint NOT NULL,
    owner_id text,
    label_set bigint,
    run_id text,
    counted text,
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
    is_off_record boolean DEFAULT false NOT NULL,
    owner_id text COLLATE pg_catalog."C",
    label_set bigint,
    run_id text COLLATE pg_catalog."C",
    is_internal boolean DEFAULT false NOT NULL,
    is_billed boolean DEFAULT false NOT NULL,
    model text COLLATE pg_catalog."C",
    input_tokens bigint,
    output_tokens bigint,
    cache_read_tokens bigint,
    cache_write_tokens bigint,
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
CREATE TABLE public.key_revocations (
    id bigint NOT NULL,
    revocations text NOT NULL,
    CONSTRAINT key_revocations_id_check CHECK ((id = 1))
);
CREATE TABLE public.key_ties (
    hold_id text NOT NULL COLLATE pg_catalog."C",
    key_id text NOT NULL,
    lineage text NOT NULL COLLATE pg_catalog."C",
    was_rotated boolean NOT NULL
);
CREATE TABLE public.keys_set_by_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    setter text NOT NULL COLLATE pg_catalog."C",
    lineage text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.known_recipients (
    pair_hash bytea NOT NULL
);
CREATE TABLE public.label_sets (
    id bigint NOT NULL,
    labels text NOT NULL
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
    description text,
    service text,
    folded_name text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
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
CREATE TABLE public.message_bytes (
    user_id text NOT NULL COLLATE pg_catalog."C",
    bytes bigint NOT NULL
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
    body text NOT NULL,
    charged_to text COLLATE pg_catalog."C"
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
    agent text NOT NULL,
    label_set bigint,
    archived_at bigint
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
CREATE TABLE public.rollup_cursor (
    id bigint NOT NULL,
    last_counted bigint NOT NULL,
    CONSTRAINT rollup_cursor_id_check CHECK ((id = 1))
);
CREATE TABLE public.rollup_states (
    user_id text NOT NULL COLLATE pg_catalog."C",
    time_zone text,
    last_entry bigint NOT NULL,
    spends_to_wait bigint NOT NULL,
    is_due boolean NOT NULL
);
CREATE TABLE public.run_budgets (
    run_id text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    slot bigint NOT NULL,
    tallies text NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.runs (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    key_id text NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    depth bigint NOT NULL,
    task text,
    created_at bigint NOT NULL
);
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
CREATE TABLE public.services (
    folded_repo text NOT NULL COLLATE pg_catalog."C",
    repo text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    revision text NOT NULL,
    kind text NOT NULL,
    for_sale boolean NOT NULL,
    terms text NOT NULL,
    sealed_secret text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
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
    expires_at bigint,
    inbox_open boolean DEFAULT false NOT NULL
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
CREATE TABLE public.spend_rollups (
    user_id text NOT NULL COLLATE pg_catalog."C",
    span text NOT NULL COLLATE pg_catalog."C",
    spent_at bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    counterparty text NOT NULL COLLATE pg_catalog."C",
    label_set bigint NOT NULL,
    model text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    payments bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cache_read_tokens bigint NOT NULL,
    cache_write_tokens bigint NOT NULL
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
    rate_picos bigint NOT NULL,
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
CREATE TABLE public.uptime (
    id bigint NOT NULL,
    seen_at bigint NOT NULL,
    downtime bigint NOT NULL,
    CONSTRAINT uptime_id_check CHECK ((id = 1))
);
CREATE TABLE public.usages (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    from_repo text NOT NULL COLLATE pg_catalog."C",
    to_repo text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    is_sold boolean NOT NULL,
    reserved bigint NOT NULL,
    fallback bigint,
    run_id text,
    amount bigint,
    model text,
    tokens text,
    task text NOT NULL,
    trace_id text,
    estimated boolean NOT NULL,
    overrun boolean NOT NULL,
    receipt_id text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint,
    settled_at bigint
);
CREATE TABLE public.users (
    id text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    default_repo text,
    created_at bigint NOT NULL,
    disabled_at bigint,
    time_zone text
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
    recent_spends bytea NOT NULL,
    recent_dollars bytea NOT NULL,
    is_shield_lock boolean DEFAULT false NOT NULL,
    shield text,
    recent_attempts bytea DEFAULT '\x00'::bytea NOT NULL,
    keyed_approval_at bigint,
    tallies text DEFAULT '[]'::text NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE public.webhook_cursor (
    id bigint NOT NULL,
    last_read bigint NOT NULL,
    CONSTRAINT webhook_cursor_id_check CHECK ((id = 1))
);
CREATE TABLE public.webhook_deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    endpoint_id text NOT NULL COLLATE pg_catalog."C",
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
    id text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    format text NOT NULL,
    nonce text NOT NULL,
    registered_after bigint NOT NULL,
    due_at bigint,
    leased_until bigint NOT NULL,
    is_failing boolean NOT NULL,
    previous_nonce text,
    previous_until bigint,
    user_id text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    alert text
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
    closed_at bigint,
    downtime bigint DEFAULT 0 NOT NULL,
    open_panel boolean DEFAULT false NOT NULL
);
CREATE TABLE public.work_receipts (
    id text NOT NULL COLLATE pg_catalog."C",
    claim_id text NOT NULL,
    buyer_repo text NOT NULL,
    task text NOT NULL,
    output_hash text NOT NULL,
    attestation_count bigint NOT NULL
);
CREATE TABLE public.x402_answer_bytes (
    user_id text NOT NULL COLLATE pg_catalog."C",
    bytes bigint NOT NULL
);
CREATE TABLE public.x402_answers (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    repo text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    flow text,
    status bigint,
    error text,
    size bigint NOT NULL,
    object_id text,
    created_at bigint NOT NULL,
    due_at bigint NOT NULL,
    headers text NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE public.x402_readings (
    network text NOT NULL COLLATE pg_catalog."C",
    top_up bigint NOT NULL,
    gas_transfers bigint NOT NULL,
    read_at bigint NOT NULL
);
CREATE TABLE public.x402_relay_counts (
    user_id text NOT NULL COLLATE pg_catalog."C",
    since bigint NOT NULL,
    incoming bigint NOT NULL,
    withdrawals bigint NOT NULL
);
CREATE TABLE public.x402_relays (
    id text NOT NULL COLLATE pg_catalog."C",
    sender text NOT NULL COLLATE pg_catalog."C",
    nonce bigint NOT NULL,
    signed bytea NOT NULL,
    hashes text NOT NULL,
    priced_at bigint NOT NULL
);
CREATE TABLE public.x402_totals (
    id text NOT NULL COLLATE pg_catalog."C",
    deposited bigint NOT NULL,
    sent bigint NOT NULL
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
	('0001', '2027-01-01 00:10:46.351436'),
	('0002', '2027-01-01 00:10:46.351436'),
	('0003', '2027-01-01 00:10:46.351436'),
	('0004', '2027-01-01 00:10:46.351436'),
	('0005', '2027-01-01 00:10:46.351436'),
	('0006', '2027-01-01 00:10:46.351436'),
	('0007', '2027-01-01 00:10:46.351436'),
	('0008', '2027-01-01 00:10:46.351436'),
	('0009', '2027-01-01 00:10:46.351436'),
	('0010', '2027-01-01 00:10:46.351436'),
	('0011', '2027-01-01 00:10:46.351436'),
	('0012', '2027-01-01 00:10:46.351436'),
	('0013', '2027-01-01 00:10:46.351436'),
	('0014', '2027-01-01 00:10:46.351436'),
	('0015', '2027-01-01 00:10:46.351436'),
	('0016', '2027-01-01 00:10:46.351436'),
	('0017', '2027-01-01 00:10:46.351436'),
	('0018', '2027-01-01 00:10:46.351436'),
	('0019', '2027-01-01 00:10:46.351436'),
	('0020', '2027-01-01 00:10:46.351436'),
	('0021', '2027-01-01 00:10:46.351436'),
	('0022', '2027-01-01 00:10:46.351436'),
	('0023', '2027-01-01 00:10:46.351436'),
	('0024', '2027-01-01 00:10:46.351436'),
	('0025', '2027-01-01 00:10:46.351436'),
	('0026', '2027-01-01 00:10:46.351436'),
	('0027', '2027-01-01 00:10:46.351436'),
	('0028', '2027-01-01 00:10:46.351436'),
	('0029', '2027-01-01 00:10:46.351436'),
	('0030', '2027-01-01 00:10:46.351436'),
	('0031', '2027-01-01 00:10:46.351436'),
	('0032', '2027-01-01 00:10:46.351436'),
	('0033', '2027-01-01 00:10:46.351436'),
	('0034', '2027-01-01 00:10:46.351436'),
	('0035', '2027-01-01 00:10:46.351436'),
	('0036', '2027-01-01 00:10:46.351436'),
	('0037', '2027-01-01 00:10:46.351436'),
	('0038', '2027-01-01 00:10:46.351436');
INSERT INTO public.accounts VALUES
	('system/treasury', -125000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('shop/ocr', 30960001, 0, 20000, false, 0, 4, 3, 1781524800000, 11910001, 20, 1781524800000, 1781524800000),
	('shop/reports', 20000, 0, 0, false, 0, 0, 0, 1781524800000, 20000, 1, 1781524800000, 1781524800000),
	('acme/vendor', 0, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('x402/127.0.0.1', 50000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 2000000, 0, 0, false, 0, 0, 0, 1781524800000, 0, 0, NULL, NULL),
	('acme/bot', 69239999, 0, 30000, false, 0, 41, 8, 1781524800000, 11950001, 22, 1781524800000, 1781524800000),
	('court/judge', 5000000, 0, 0, false, 1000000, 0, 1, 1781524800000, 1180002, 3, 1781524800000, 1781524800000);
INSERT INTO public.agent_names VALUES
	('acme/bot', 'acme/bot'),
	('shop/ocr', 'shop/ocr'),
	('court/judge', 'court/judge'),
	('other/runaway', 'other/runaway'),
	('left/behind', 'left/behind'),
	('shop/reports', 'shop/reports'),
	('acme/vendor', 'acme/vendor');
INSERT INTO public.allowances VALUES
	('sw_01MB79BDA7MK5NCR7RT3WN4FHN', 'subwallet', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 2000000, 650000, 0, 'closed', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('sw_01MB79BDBSXB2BTT0CTK7K71K2', 'subwallet', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 2000000, 650000, 1350000, 'open', 'task', 'sub-task', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('ic_01MB79BDCFXM8FPVHZ87Q6QCHA', 'intent', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 1000000, 0, 0, 'cancelled', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('ic_01MB79BDD2HQH4AC710AZFFMQX', 'intent', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'intent:create', NULL, '{"allow_to":["shop/"],"task_prefix":null,"max_per_spend":null}', '[]', NULL, NULL, 3600, 1781524800000, 1781528400000, NULL),
	('dg_01MB79BDDD41XTTFR31TWASE8Z', 'delegate', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 1000000, 0, 0, 'revoked', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MB79BCPJM1DHD151R7MJC2A5', 'key_01MB79BCPJM1DHD151R7MJC2A5', 3600, 1781524800000, 1781528400000, 1781524800000),
	('dg_01MB79BDE09EWB2TFTY605NK96', 'delegate', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 1000000, 0, 1000000, 'open', NULL, 'delegate:open', NULL, '{"allow_to":[],"task_prefix":null,"max_per_spend":null}', '[]', 'key_01MB79BCPJM1DHD151R7MJC2A5', 'key_01MB79BCPJM1DHD151R7MJC2A5', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.api_keys VALUES
	('\x164920aff6a7bf8eb521cd1042a8c5c18b3ad277a2b1c1c0562cfa4690537d03', 'key_01MB79BCPJM1DHD151R7MJC2A5', 'key_01MB79BCPJM1DHD151R7MJC2A5', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'child', 'a2a_cbfe', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}', NULL, NULL, NULL, NULL),
	('\x57d02e31b0bb68d5b279d20f1751cf458255bcb3b0bc3bc8963b603b39541920', 'key_01MB79BCRH5063WQM1ZHAYGRVY', 'key_01MB79BCRH5063WQM1ZHAYGRVY', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'agent', 'a2a_bbc1', '{"verbs":["read","manage"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}', NULL, NULL, NULL, NULL),
	('\xfaacfb8f976c7639c960757e932bea86fa6944e3e4d664ef38e9fcd707eeb17a', 'key_01MB79BCS11QHHYM7F8R6BNGVM', 'key_01MB79BCS11QHHYM7F8R6BNGVM', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'clerk', 'a2a_1b2a', '{"verbs":["read"],"max_amount":null,"recipients":[]}', 'court/judge', 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}', NULL, NULL, NULL, NULL),
	('\xf8ec994d81889d5fcbc3181f244c1033fb4c38c56d3f8f8c1db21b1fd3168f70', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'main', 'a2a_cee2', '{"verbs":null,"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}', NULL, NULL, NULL, NULL),
	('\xfee0713e4fda98278c32da77e3cd5eaf2338105f390b8077cdd369a803868f03', 'key_01MB79BCZAASJGK4JWVHRKPT0V', 'key_01MB79BCZAASJGK4JWVHRKPT0V', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'run_01MB79BCZ71SWWHAP6P362HS3J', 'a2a_33f0', '{"verbs":["read","pay","hire","escrow","stream","coordinate","call"],"max_amount":null,"recipients":[]}', 'acme/bot', 1781524800000, 1781611200000, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}', NULL, 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', '["run_01MB79BCZ71SWWHAP6P362HS3J"]'),
	('\x1d45bc45ff421c4727524e00edf2b18599f8c40711bca92a488dfd9ba0fc2bb7', 'key_01MB79BD14W4SSMCFFYHPBNZRE', 'key_01MB79BD14W4SSMCFFYHPBNZRE', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'run_01MB79BD11YNHRYNX6ZT3VV026', 'a2a_8e2f', '{"verbs":["read","pay","hire","escrow","stream","coordinate","call"],"max_amount":null,"recipients":[]}', 'acme/bot', 1781524800000, 1781611200000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":"508cc0fe26185d71343b0aaa99a7a8c8a45392f278d5f16b37faef9bf114cc58","violations":0}', NULL, 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', '["run_01MB79BD11YNHRYNX6ZT3VV026"]'),
	('\x63c5fb635a7449739fde12c7e713f0d9510917d55c0fa13f57582488e38d8bb7', 'key_01MB79BD3HXK157SQVKWB3T5WJ', 'key_01MB79BD3HXK157SQVKWB3T5WJ', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'agent', 'a2a_a4b5', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}', NULL, NULL, NULL, NULL),
	('\xad04996575e388b8320c4359c213fca01eb0d735fb4b103e3cd6ad27bcf55aec', 'key_01MB79BD421PK7H83PA1SQ7NR2', 'key_01MB79BD421PK7H83PA1SQ7NR2', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'agent', 'a2a_21ac', '{"verbs":["read","pay"],"max_amount":null,"recipients":[]}', NULL, 1781524800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mode":null,"colo":null,"ip_hash":null,"at_millis":null,"last_colo":null,"last_ip_hash":null,"violations":0}', NULL, NULL, NULL, NULL);
INSERT INTO public.approval_keys VALUES
	('\xdcff2fdbe8fe66a948267d193d20d4e67f4cba4ee289d2261963083989776945', 'apr_01MB79BD5GCG2DHV483HN1RSWS');
INSERT INTO public.approval_rules VALUES
	('usr_01MB79BCKDGAT3476W9BSWD3EA', '{"enabled":true,"approve_over_usd":10,"alert_over_usd":null,"approve_new_counterparty":false,"approve_task_prefixes":[],"ttl_seconds":3600,"warn_bps":8000}');
INSERT INTO public.approvals VALUES
	('apr_01MB79BD4CC79TMP5RG59JAWDS', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'rejected', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 1781524800000, 1781528400000, 1781524800000, 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, '\x02764c529365922bd7bc9561238b54fbfdca6ab20fed6fab6d745bb6e53ed0d5', '{"path":"/api/pay","body":{"to_repo":"shop/ocr","amount":11,"from_repo":"acme/bot","task":"pay"},"omitted":[]}', '[{"to_repo":"shop/ocr","amount":11}]', NULL, NULL),
	('apr_01MB79BD553FT94Y7RRMZDG4HR', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', '["shop/ocr"]', 11000000, 'pay', 'approve_over_usd', '$11 needs approval, as anything from $10 does', 'pending', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 1781524800000, 1781528400000, NULL, NULL, NULL, '\x02764c529365922bd7bc9561238b54fbfdca6ab20fed6fab6d745bb6e53ed0d5', '{"path":"/api/pay","body":{"to_repo":"shop/ocr","amount":11,"from_repo":"acme/bot","task":"pay"},"omitted":[]}', '[{"to_repo":"shop/ocr","amount":11}]', NULL, NULL),
	('apr_01MB79BD5GCG2DHV483HN1RSWS', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', '["shop/ocr"]', 12000000, 'pay', 'approve_over_usd', '$12 needs approval, as anything from $10 does', 'pending', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 1781524800000, 1781528400000, NULL, NULL, NULL, '\xa85158f7f8d7222ef8208d4cc3048753f2504c23e6c0bab1d689dbfa2aa3dd03', '{"path":"/api/pay","body":{"to_repo":"shop/ocr","amount":12,"idempotency_key":"waits","from_repo":"acme/bot","task":"pay"},"omitted":[]}', '[{"to_repo":"shop/ocr","amount":12}]', NULL, NULL);
INSERT INTO public.bonds VALUES
	('bd_01MB79BDP5J2V74W4SYWZREXZ8', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'fulfilled', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, 1781524800000, 0),
	('bd_01MB79BDQ817D8CA7XHRDQ7SY9', 'shop/ocr', 'acme/bot', 'by noon', 500000, 5000, 0, 'matched', 3600, 1800, 1781524800000, 1781528400000, 1781524800000, 1781526600000, NULL, 0);
INSERT INTO public.budget_plans VALUES
	('usr_01MB79BCKDGAT3476W9BSWD3EA', '[{"name":"research","slot":7844073492347325673,"terms":{"amount":400,"period":"month","labels":{"team":"research"},"repo":null,"to_repo":null,"per_agent":false,"warn_at":[0.8],"mode":"block"}}]');
INSERT INTO public.budget_returns VALUES
	('shop/ocr 0', 1781481600000, 700000),
	('usr_01MB79BCKRBVJC3PFR6SSGRPD7 1', 1781481600000, 700000),
	('usr_01MB79BCKRBVJC3PFR6SSGRPD7 2', 1780272000000, 700000),
	('acme/bot 0', 1781481600000, 8150000),
	('usr_01MB79BCKDGAT3476W9BSWD3EA 1', 1781481600000, 8150000),
	('usr_01MB79BCKDGAT3476W9BSWD3EA 2', 1780272000000, 8150000),
	('usr_01MB79BCKDGAT3476W9BSWD3EA 7844073492347325673', 1780272000000, 8150000),
	('court/judge 0', 1781481600000, 20000),
	('usr_01MB79BCKXE4Y4AB9H8K7SJBBW 1', 1781481600000, 20000),
	('usr_01MB79BCKXE4Y4AB9H8K7SJBBW 2', 1780272000000, 20000);
INSERT INTO public.call_reservations VALUES
	('use_01MB79BEDJ7JNM4T52CG52PEKQ', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'shop/reports', 3287084620974297505, '[]', 0, '[]', false, true, 1781524800000, 1781524800000),
	('use_01MB79BEF4WCKCW5CP5TY9W3GW', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'acme/vendor', 3287084620974297505, '[]', 0, '[]', false, false, 1781524800000, 1781524800000),
	('use_01MB79BEG1HGASH2S0FV8EXFQK', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'acme/vendor', 3287084620974297505, '[]', 500000, '[[0,1781481600000],[1,1781481600000],[2,1780272000000],[7844073492347325673,1780272000000]]', false, false, 1781524800000, NULL);
INSERT INTO public.checkpoints VALUES
	(1, NULL, 1, 87, 87, '5fe021a648dd6c5feafb8ab433376c22c2350d12ef54e317f42cae13dbb993cd', 1781524805000, 'c7uGnadRQun_eHw8elZDqREasDKeu_vN6o241kBx48k', 'ZTiipsz5imeUwff6jGIpfeYY2YaZEAs-wuBHPYVEbbjPGGdFx0q2Kg4dak2Tf3tlm7-9sExyidQGLNWOkLl6AA');
INSERT INTO public.clearing_batches VALUES
	('clr_01MB79BD38XYNA2NMYAE57CPVQ', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'default', 24, false, 2, false, 1, 1, 0, 0, 1781524800000);
INSERT INTO public.clearing_manifests VALUES
	('clr_01MB79BD38XYNA2NMYAE57CPVQ', '{"v":1,"type":"agentpay.clearing.settlement","batch_id":"clr_01MB79BD38XYNA2NMYAE57CPVQ","deployment_id":"default","window_hours":24,"apply_balances":false,"is_truncated":false,"volume_gross":0.000001,"volume_net":0.000001,"volume_saved":0,"positions":[{"repo_id":"acme/bot","gross_in":0,"gross_out":0.000001,"net_amount":-0.000001,"settled_amount":0},{"repo_id":"court/judge","gross_in":0.000001,"gross_out":0,"net_amount":0.000001,"settled_amount":0}],"created_at":"2026-06-15T12:00:00.000Z"}', '\x81ff83b0f116db28b2a8e1a31b5471f6d8f9e354ad3f114d18ac7dbae75cd7ec');
INSERT INTO public.commits VALUES
	('cm_01MB79BDEC4TDXGH3XD8QYCV1F', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'revealed', NULL, 3600, 1781524800000, 1781528400000, 1781524800000),
	('cm_01MB79BDFB6NC0217YMTK8X957', 'acme/bot', 'shop/ocr', 400000, 0, '41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb', 'commit', 'committed', NULL, 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.continuity_sessions VALUES
	('ct_01MB79BDRVGXGFGE1FNGA6FCCA', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'closed', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 1781524800000, 1781524800000, 1781528430000, 1781524800000, 0, 0),
	('ct_01MB79BDSHRR8PKV3QJGXEZQQT', 'acme/bot', NULL, 1000000, 3600, 30, 1, 0, 'refund', 5000, NULL, NULL, NULL, 'active', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 1781524800000, 1781524800000, 1781528430000, NULL, 0, 0);
INSERT INTO public.counter_sweep VALUES
	(1, '', 1781528405000);
INSERT INTO public.credit_grantees VALUES
	('court/judge');
INSERT INTO public.deadlines VALUES
	(1, 'approval', 'apr_01MB79BD4CC79TMP5RG59JAWDS', 1781528400000, 0, 0, 1117715095704547896),
	(2, 'approval', 'apr_01MB79BD553FT94Y7RRMZDG4HR', 1781528400000, 0, 0, 1117715095704547896),
	(3, 'approval', 'apr_01MB79BD5GCG2DHV483HN1RSWS', 1781528400000, 0, 0, 1117715095704547896),
	(4, 'escrow', 'esc_01MB79BD6MB133S8MT1B7MQFGM', 1781784000000, 0, 0, 1117715095704547896),
	(5, 'escrow', 'esc_01MB79BD7EKMDFRYV0TVCPQ5ZV', 1781784000000, 0, 0, 1117715095704547896),
	(6, 'allowance', 'sw_01MB79BDA7MK5NCR7RT3WN4FHN', 1781528400000, 0, 0, 1117715095704547896),
	(7, 'allowance', 'sw_01MB79BDBSXB2BTT0CTK7K71K2', 1781528400000, 0, 0, 1117715095704547896),
	(8, 'allowance', 'ic_01MB79BDCFXM8FPVHZ87Q6QCHA', 1781528400000, 0, 0, 1117715095704547896),
	(9, 'allowance', 'ic_01MB79BDD2HQH4AC710AZFFMQX', 1781528400000, 0, 0, 1117715095704547896),
	(10, 'allowance', 'dg_01MB79BDDD41XTTFR31TWASE8Z', 1781528400000, 0, 0, 1117715095704547896),
	(11, 'allowance', 'dg_01MB79BDE09EWB2TFTY605NK96', 1781528400000, 0, 0, 1117715095704547896),
	(12, 'commit', 'cm_01MB79BDEC4TDXGH3XD8QYCV1F', 1781528400000, 0, 0, 1117715095704547896),
	(13, 'commit', 'cm_01MB79BDFB6NC0217YMTK8X957', 1781528400000, 0, 0, 1117715095704547896),
	(14, 'standing_run', 'so_01MB79BDFT6ZSFJ5CHZHHVXR5P', 1781611200000, 0, 0, 1117715095704547896),
	(15, 'standing_lapse', 'so_01MB79BDFT6ZSFJ5CHZHHVXR5P', 1781784000000, 0, 0, 1117715095704547896),
	(16, 'standing_run', 'so_01MB79BDGKPZJ1Y6GR8HSJ3V28', 1781611200000, 0, 0, 1117715095704547896),
	(17, 'standing_lapse', 'so_01MB79BDGKPZJ1Y6GR8HSJ3V28', 1781784000000, 0, 0, 1117715095704547896),
	(18, 'saga', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', 1781532000000, 0, 0, 1117715095704547896),
	(19, 'saga', 'sg_01MB79BDJFDQZT6Q157G3KDSNA', 1781532000000, 0, 0, 1117715095704547896),
	(20, 'pool', 'pl_01MB79BDM2T5QKZBSZ530S0TQ3', 1781784000000, 0, 0, 1117715095704547896),
	(21, 'pool', 'pl_01MB79BDNCM025CBFR63WDFH4S', 1781784000000, 0, 0, 1117715095704547896),
	(22, 'bond', 'bd_01MB79BDP5J2V74W4SYWZREXZ8', 1781528400000, 0, 0, -3011157276059917977),
	(23, 'bond', 'bd_01MB79BDP5J2V74W4SYWZREXZ8', 1781526600000, 0, 0, 1117715095704547896),
	(24, 'bond', 'bd_01MB79BDQ817D8CA7XHRDQ7SY9', 1781528400000, 0, 0, -3011157276059917977),
	(25, 'bond', 'bd_01MB79BDQ817D8CA7XHRDQ7SY9', 1781526600000, 0, 0, 1117715095704547896),
	(26, 'ticket', 'tk_01MB79BDQXMZ64M0JHXC5V42R0', 1781528400000, 0, 0, -3011157276059917977),
	(27, 'ticket', 'tk_01MB79BDRJNH85M6R1QBA3629T', 1781528400000, 0, 0, -3011157276059917977),
	(28, 'continuity', 'ct_01MB79BDRVGXGFGE1FNGA6FCCA', 1781528430000, 0, 0, 1117715095704547896),
	(29, 'continuity', 'ct_01MB79BDSHRR8PKV3QJGXEZQQT', 1781528430000, 0, 0, 1117715095704547896),
	(30, 'work', 'wk_01MB79BDSZQTP110B9FEKYRMV5', 1781528400000, 0, 0, -3011157276059917977),
	(31, 'work', 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', 1781528400000, 0, 0, -3011157276059917977),
	(32, 'hire_rfq', 'hr_01MB79BDWXJN13CKJ7F7M8M84H', 1781611200000, 0, 0, 1117715095704547896),
	(33, 'hire_rfq', 'hr_01MB79BDZAYPAK7W6R3VSGZ8HC', 1781611200000, 0, 0, 1117715095704547896),
	(34, 'work', 'wk_01MB79BE0TD0CZVRFENY4TSMZN', 1781528400000, 0, 0, -3011157276059917977),
	(35, 'dispute', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', 1781784000000, 0, 0, 1117715095704547896),
	(36, 'work', 'wk_01MB79BE3WAXT26HTTS5KCMJ6E', 1781528400000, 0, 0, -3011157276059917977),
	(37, 'dispute', 'wd_01MB79BE4MVTFSTJZ9SBCHDZRD', 1781784000000, 0, 0, 1117715095704547896),
	(38, 'message', 'msg_01MB79BEABGMX2M6E02KQB87WT', 1782129600000, 0, 0, 1117715095704547896),
	(39, 'message', 'msg_01MB79BEBVAYYY0G72TQ9S5YXH', 1782129600000, 0, 0, 1117715095704547896),
	(40, 'usage_sweep', 'use_01MB79BEDJ7JNM4T52CG52PEKQ', 1781524865000, 0, 0, 1117715095704547896),
	(41, 'usage', 'use_01MB79BEF4WCKCW5CP5TY9W3GW', 1781611200000, 0, 0, 1117715095704547896),
	(42, 'usage', 'use_01MB79BEG1HGASH2S0FV8EXFQK', 1781611200000, 0, 0, 1117715095704547896);
INSERT INTO public.deployment VALUES
	(1, 'sandbox', '\x18e4c29fa6018101e0cec29e82a01d11dcef12382f07ac2114218c50ed6895e9', 5000, 0, 7230560215776502586, 0, NULL, false, '7725624948815801298/16391', 0);
INSERT INTO public.dispute_seats VALUES
	('da_01MB79BE2D2VWK3TKX1D6Z648T', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', 'court/judge', 'court/judge', 20000, 'split', 6600, NULL, 1781524800000, 1781524800000),
	('da_01MB79BE558DTJB9NJDJ4NEPYA', 'wd_01MB79BE4MVTFSTJZ9SBCHDZRD', 'court/judge', 'court/judge', 20000, NULL, NULL, NULL, 1781524800000, NULL);
INSERT INTO public.disputes VALUES
	('wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', 'wk_01MB79BE0TD0CZVRFENY4TSMZN', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'executed', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 1, 'split', 6600, 660000, 340000, 0, false, 1781524800000, 1781784000000, 1781524800000, 0, true, false),
	('wd_01MB79BE4MVTFSTJZ9SBCHDZRD', 'wk_01MB79BE3WAXT26HTTS5KCMJ6E', NULL, 'acme/bot', 'shop/ocr', 1000000, 'totals are missing', NULL, NULL, 'accepted', 50000, 0, 0, 20000, '', 1, 1, 0, 0, 0, NULL, NULL, 0, 0, 0, true, 1781524800000, 1781784000000, NULL, 0, true, false);
INSERT INTO public.escrows VALUES
	('esc_01MB79BD6MB133S8MT1B7MQFGM', 'acme/bot', 'shop/ocr', 1000000, 750000, 'escrow', 'released', true, 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 1781524800000, 1781784000000, 1781524800000),
	('esc_01MB79BD7EKMDFRYV0TVCPQ5ZV', 'acme/bot', 'shop/ocr', 1000000, 0, 'escrow', 'held', true, 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 1781524800000, 1781784000000, NULL);
INSERT INTO public.events VALUES
	(1, 'evt_01MB79BCSG0T2P62T7YTQVWAC1', 'pay.sent', NULL, '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MB79BCSGWW2HZ8WQP7QBDXEQ"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(2, 'evt_01MB79BCSG0T2P62T7YTQVWAC2', 'pay.received', NULL, '["usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"shop/ocr","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.25,"task":"first","trace_id":null,"receipt_id":"rcpt_01MB79BCSGWW2HZ8WQP7QBDXEQ"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(3, 'evt_01MB79BCTE92DQ8PXZH1JMV2TH', 'pay.refunded', NULL, '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.05,"receipt_id":"rcpt_01MB79BCTEPF6H84X1MRVDX2ZT","refund_of":"rcpt_01MB79BCSGWW2HZ8WQP7QBDXEQ","refunded_total":0.05,"refundable":0.2}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(4, 'evt_01MB79BCVCCEDPJ8NBTJQTA1WR', 'pay.sent', NULL, '["usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"shop/ocr","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BCVCZH7TEW6EA9HPA05N"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(5, 'evt_01MB79BCVCCEDPJ8NBTJQTA1WS', 'pay.received', NULL, '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"repo_id":"acme/bot","from_repo":"shop/ocr","to_repo":"acme/bot","amount":0.1,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BCVCZH7TEW6EA9HPA05N"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(6, 'evt_01MB79BCVP4BAV2ZM0KVTC623F', 'pay.sent', NULL, '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BCVPP5G4RWNAPHNWQK0D"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(7, 'evt_01MB79BCVP4BAV2ZM0KVTC623G', 'pay.received', NULL, '["usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BCVPP5G4RWNAPHNWQK0D"}', 1781524800000, 0, NULL, '["court/judge"]'),
	(8, 'evt_01MB79BCZY3YB84HESBN7QD7R1', 'pay.sent', NULL, '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.01,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BCZYT5SWDPQZ6CW15MWY"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(9, 'evt_01MB79BCZY3YB84HESBN7QD7R2', 'pay.received', NULL, '["usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"shop/ocr","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.01,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BCZYT5SWDPQZ6CW15MWY"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(10, 'evt_01MB79BD1S479FPXA2V0AYNE16', 'pay.sent', NULL, '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.01,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BD1R1R5J7XRD9VBXSBT3"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(11, 'evt_01MB79BD1S479FPXA2V0AYNE17', 'pay.received', NULL, '["usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"shop/ocr","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.01,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BD1R1R5J7XRD9VBXSBT3"}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(12, 'evt_01MB79BD4DE37NZ692Q4V3WBXX', 'approval.requested', 'apr_01MB79BD4CC79TMP5RG59JAWDS', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"apr_01MB79BD4CC79TMP5RG59JAWDS","approval_id":"apr_01MB79BD4CC79TMP5RG59JAWDS","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"shares":[{"to_repo":"shop/ocr","amount":11}],"request":{"path":"/api/pay","body":{"to_repo":"shop/ocr","amount":11,"from_repo":"acme/bot","task":"pay"},"omitted":[]},"schedule_id":null,"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","approve_url":"https://pay.example.com/dashboard/approvals/apr_01MB79BD4CC79TMP5RG59JAWDS?account=usr_01MB79BCKDGAT3476W9BSWD3EA","key_id":"key_01MB79BCPBMQ6ZQFW2B02GVCWB","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(13, 'evt_01MB79BD4TCF90EGGBDD3ADWNR', 'approval.rejected', 'apr_01MB79BD4CC79TMP5RG59JAWDS', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"apr_01MB79BD4CC79TMP5RG59JAWDS","approval_id":"apr_01MB79BD4CC79TMP5RG59JAWDS","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"shares":[{"to_repo":"shop/ocr","amount":11}],"request":{"path":"/api/pay","body":{"to_repo":"shop/ocr","amount":11,"from_repo":"acme/bot","task":"pay"},"omitted":[]},"schedule_id":null,"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"rejected","approve_url":"https://pay.example.com/dashboard/approvals/apr_01MB79BD4CC79TMP5RG59JAWDS?account=usr_01MB79BCKDGAT3476W9BSWD3EA","key_id":"key_01MB79BCPBMQ6ZQFW2B02GVCWB","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":"2026-06-15 12:00:00","resolved_by":"usr_01MB79BCKDGAT3476W9BSWD3EA","resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(14, 'evt_01MB79BD56V4ZM29N8R77FBYYF', 'approval.requested', 'apr_01MB79BD553FT94Y7RRMZDG4HR', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"apr_01MB79BD553FT94Y7RRMZDG4HR","approval_id":"apr_01MB79BD553FT94Y7RRMZDG4HR","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":11,"task":"pay","recipients":["shop/ocr"],"shares":[{"to_repo":"shop/ocr","amount":11}],"request":{"path":"/api/pay","body":{"to_repo":"shop/ocr","amount":11,"from_repo":"acme/bot","task":"pay"},"omitted":[]},"schedule_id":null,"rule_code":"approve_over_usd","reason":"$11 needs approval, as anything from $10 does","status":"pending","approve_url":"https://pay.example.com/dashboard/approvals/apr_01MB79BD553FT94Y7RRMZDG4HR?account=usr_01MB79BCKDGAT3476W9BSWD3EA","key_id":"key_01MB79BCPBMQ6ZQFW2B02GVCWB","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(15, 'evt_01MB79BD5HJ25VX58X7BPP3JHB', 'approval.requested', 'apr_01MB79BD5GCG2DHV483HN1RSWS', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"apr_01MB79BD5GCG2DHV483HN1RSWS","approval_id":"apr_01MB79BD5GCG2DHV483HN1RSWS","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":12,"task":"pay","recipients":["shop/ocr"],"shares":[{"to_repo":"shop/ocr","amount":12}],"request":{"path":"/api/pay","body":{"to_repo":"shop/ocr","amount":12,"idempotency_key":"waits","from_repo":"acme/bot","task":"pay"},"omitted":[]},"schedule_id":null,"rule_code":"approve_over_usd","reason":"$12 needs approval, as anything from $10 does","status":"pending","approve_url":"https://pay.example.com/dashboard/approvals/apr_01MB79BD5GCG2DHV483HN1RSWS?account=usr_01MB79BCKDGAT3476W9BSWD3EA","key_id":"key_01MB79BCPBMQ6ZQFW2B02GVCWB","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","resolved_at":null,"resolved_by":null,"resolve_note":null,"next":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(16, 'evt_01MB79BD6MB133S8MT1B7MQFGN', 'escrow.held', 'esc_01MB79BD6MB133S8MT1B7MQFGM', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MB79BD6MB133S8MT1B7MQFGM","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(17, 'evt_01MB79BD74WRT02FZ2P6ZS85JY', 'escrow.released', 'esc_01MB79BD6MB133S8MT1B7MQFGM', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MB79BD6MB133S8MT1B7MQFGM","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.75,"refunded_amount":0.25,"task":"escrow","status":"released","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(18, 'evt_01MB79BD7GYFJ438M1SG2F3CG2', 'escrow.held', 'esc_01MB79BD7EKMDFRYV0TVCPQ5ZV', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","escrow_id":"esc_01MB79BD7EKMDFRYV0TVCPQ5ZV","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"refunded_amount":0,"task":"escrow","status":"held","expires_at":"2026-06-18 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(20, 'evt_01MB79BD8E0Z6C9CRX58BJWD2S', 'stream.metered', 'str_01MB79BD7WR8Z5MBKCCG6W52FV', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"str_01MB79BD7WR8Z5MBKCCG6W52FV","stream_id":"str_01MB79BD7WR8Z5MBKCCG6W52FV","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(23, 'evt_01MB79BD9W4TC880D9766G03WS', 'stream.metered', 'str_01MB79BD9B8EDCAC3HYAYF073J', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"str_01MB79BD9B8EDCAC3HYAYF073J","stream_id":"str_01MB79BD9B8EDCAC3HYAYF073J","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.84,"spent":0.84,"units_metered":4200,"remaining":1.16,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(99, 'evt_01MB79BEKAKC0KVW78MB5RQ2CG', 'x402.settled', 'xfer_01MB79BEJB22SNGFEYQYV70235', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"repo_id":"acme/bot","transfer_id":"xfer_01MB79BEJB22SNGFEYQYV70235","id":"xfer_01MB79BEJB22SNGFEYQYV70235","kind":"purchase","status":"settled","repo":"acme/bot","network":"eip155:84532","amount":0.05,"payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","transaction":"0x2a80e1ef1d7842f27f2e6be0972bb708b9a135c38860dbe73c27c3486c34f4de","reason":null,"message":null,"url":"http://127.0.0.1:35921/","task":"x402-purchase","receipt_id":"rcpt_01MB79BEK9G033RT17SHK5W70Z","receipt_signature":"4616d91bee2245e5846004976db1f6b1d20176443e620bd88352565fff021fd0","created_at":"2026-06-15 12:00:00","ended_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(100, 'evt_01MB79BENXY69KH09YSJQRCM95', 'x402.settled', 'xfer_01MB79BEMPP7ABGT8A4JRZPX7R', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"repo_id":"acme/bot","transfer_id":"xfer_01MB79BEMPP7ABGT8A4JRZPX7R","id":"xfer_01MB79BEMPP7ABGT8A4JRZPX7R","kind":"withdrawal","status":"settled","repo":"acme/bot","network":"eip155:84532","amount":2,"payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","transaction":"0xf6283960f9e0bcc98d360571ed6eba9f0a9f7aa5e44b41c58c28c2ced2e66f82","reason":null,"message":null,"url":null,"task":"x402-withdrawal","receipt_id":"rcpt_01MB79BENW039PRCCH5KMP2NTW","receipt_signature":"e5276e25bb44e8afaa297324d2c0a88f0346d9ee46ba574525fa1fc495c52f05","created_at":"2026-06-15 12:00:00","ended_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(19, 'evt_01MB79BD80E8M5EMA0QG08WJ8C', 'stream.started', 'str_01MB79BD7WR8Z5MBKCCG6W52FV', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"str_01MB79BD7WR8Z5MBKCCG6W52FV","stream_id":"str_01MB79BD7WR8Z5MBKCCG6W52FV","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(21, 'evt_01MB79BD8ZF2CWMPK5WXZZPD8S', 'stream.stopped', 'str_01MB79BD7WR8Z5MBKCCG6W52FV', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"str_01MB79BD7WR8Z5MBKCCG6W52FV","stream_id":"str_01MB79BD7WR8Z5MBKCCG6W52FV","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.16,"spent":0.84,"units_metered":4200,"remaining":0,"refunded":1.16,"task":"stream","status":"stopped"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(22, 'evt_01MB79BD9E7MMDG6SM1RR9CQZN', 'stream.started', 'str_01MB79BD9B8EDCAC3HYAYF073J', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"str_01MB79BD9B8EDCAC3HYAYF073J","stream_id":"str_01MB79BD9B8EDCAC3HYAYF073J","from_repo":"acme/bot","to_repo":"shop/ocr","amount":2,"spent":0,"units_metered":0,"remaining":2,"refunded":0,"task":"stream","status":"open"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(24, 'evt_01MB79BDAASXSMRHX4RSJRNGKP', 'subwallet.opened', 'sw_01MB79BDA7MK5NCR7RT3WN4FHN', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"sw_01MB79BDA7MK5NCR7RT3WN4FHN","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(25, 'evt_01MB79BDAZ96D2NK38143ZQBX9', 'subwallet.spent', 'sw_01MB79BDA7MK5NCR7RT3WN4FHN', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"sw_01MB79BDA7MK5NCR7RT3WN4FHN","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(26, 'evt_01MB79BDBFSD9V4V4J3ZZJ5M38', 'subwallet.closed', 'sw_01MB79BDA7MK5NCR7RT3WN4FHN', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"sw_01MB79BDA7MK5NCR7RT3WN4FHN","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1.35,"task":"sub-task","status":"closed"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(27, 'evt_01MB79BDBTK14499RBRYQQGJHY', 'subwallet.opened', 'sw_01MB79BDBSXB2BTT0CTK7K71K2', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"sw_01MB79BDBSXB2BTT0CTK7K71K2","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":2,"task":"sub-task","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(28, 'evt_01MB79BDC6HCQCQ910SBAY6K1S', 'subwallet.spent', 'sw_01MB79BDBSXB2BTT0CTK7K71K2', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"sw_01MB79BDBSXB2BTT0CTK7K71K2","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.65,"task":"subwallet-spend","status":"open"}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(29, 'evt_01MB79BDCGGDKA6A95VHV70B6N', 'intent.created', 'ic_01MB79BDCFXM8FPVHZ87Q6QCHA', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"ic_01MB79BDCFXM8FPVHZ87Q6QCHA","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(30, 'evt_01MB79BDCTK416TV42CSE209CF', 'intent.cancelled', 'ic_01MB79BDCFXM8FPVHZ87Q6QCHA', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"ic_01MB79BDCFXM8FPVHZ87Q6QCHA","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"cancelled"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(31, 'evt_01MB79BDD3QYFANMRV8NE2MFZN', 'intent.created', 'ic_01MB79BDD2HQH4AC710AZFFMQX', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"ic_01MB79BDD2HQH4AC710AZFFMQX","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"intent:create","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(32, 'evt_01MB79BDDFWVWMPKHE40VRSTH5', 'delegate.opened', 'dg_01MB79BDDD41XTTFR31TWASE8Z', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"dg_01MB79BDDD41XTTFR31TWASE8Z","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(33, 'evt_01MB79BDDR9Z027Z8GH9C3R6XJ', 'delegate.revoked', 'dg_01MB79BDDD41XTTFR31TWASE8Z', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"dg_01MB79BDDD41XTTFR31TWASE8Z","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"revoked"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(34, 'evt_01MB79BDE2ME7VBCA8KCCGZ8PW', 'delegate.opened', 'dg_01MB79BDE09EWB2TFTY605NK96', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"dg_01MB79BDE09EWB2TFTY605NK96","repo_id":"acme/bot","from_repo":"acme/bot","to_repo":null,"amount":1,"task":"delegate:open","status":"open"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(35, 'evt_01MB79BDEF2ZKJYRWMRV63DF0B', 'commit.created', 'cm_01MB79BDEC4TDXGH3XD8QYCV1F', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"cm_01MB79BDEC4TDXGH3XD8QYCV1F","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(36, 'evt_01MB79BDF13A0R08B1Q2YAPDZV', 'commit.revealed', 'cm_01MB79BDEC4TDXGH3XD8QYCV1F', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"cm_01MB79BDEC4TDXGH3XD8QYCV1F","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"revealed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(37, 'evt_01MB79BDFD28BGTRWA3CHJS3MC', 'commit.created', 'cm_01MB79BDFB6NC0217YMTK8X957', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"cm_01MB79BDFB6NC0217YMTK8X957","from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.4,"credit_drawn":0,"commit_hash":"41ef4bb0b23661e66301aac36066912dac037827b4ae63a7b1165a5aa93ed4eb","task":"commit","status":"committed","note":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(38, 'evt_01MB79BDFXMEF0ESGEQ9W6901T', 'standing.opened', 'so_01MB79BDFT6ZSFJ5CHZHHVXR5P', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","order_id":"so_01MB79BDFT6ZSFJ5CHZHHVXR5P","id":"so_01MB79BDFT6ZSFJ5CHZHHVXR5P","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(39, 'evt_01MB79BDG89V6VX5E5RP6ZHTR5', 'standing.cancelled', 'so_01MB79BDFT6ZSFJ5CHZHHVXR5P', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","order_id":"so_01MB79BDFT6ZSFJ5CHZHHVXR5P","id":"so_01MB79BDFT6ZSFJ5CHZHHVXR5P","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"cancelled","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":null,"last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(40, 'evt_01MB79BDGNRX0FCAK60R8FMHHY', 'standing.opened', 'so_01MB79BDGKPZJ1Y6GR8HSJ3V28', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","order_id":"so_01MB79BDGKPZJ1Y6GR8HSJ3V28","id":"so_01MB79BDGKPZJ1Y6GR8HSJ3V28","from_repo":"acme/bot","to_repo":"shop/ocr","amount":1.5,"interval_sec":86400,"task":"standing-order","label":null,"status":"active","max_runs":null,"runs_done":0,"budget_usd":null,"spent_usd":0,"next_run_at":"2026-06-16 12:00:00","last_run_at":null,"last_error":null,"approval_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(41, 'evt_01MB79BDH6KX8KYV3HKZGCDPRF', 'saga.started', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","saga_id":"sg_01MB79BDGZ4J71D7RCQ56N2GY0","id":"sg_01MB79BDGZ4J71D7RCQ56N2GY0","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(42, 'evt_01MB79BDHP6C64TX1GM3VZ6C9X', 'saga.step_paid', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","id":"ss_01MB79BDH0N8HW0MPPJKK28E6Y","saga_id":"sg_01MB79BDGZ4J71D7RCQ56N2GY0","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(43, 'evt_01MB79BDJ4RMVA07J57SV40NKZ', 'saga.step_paid', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","id":"ss_01MB79BDH0N8HW0MPPJKK28E6Z","saga_id":"sg_01MB79BDGZ4J71D7RCQ56N2GY0","step_index":1,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":1,"task":"step-1","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(44, 'evt_01MB79BDJ58GR9R8KPJ264ANSB', 'saga.completed', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","saga_id":"sg_01MB79BDGZ4J71D7RCQ56N2GY0","id":"sg_01MB79BDGZ4J71D7RCQ56N2GY0","owner_repo":"acme/bot","label":null,"status":"completed","total_budget":1.3,"spent":1.3,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":2,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(45, 'evt_01MB79BDJJA016Z57Y9XEC30GE', 'saga.started', 'sg_01MB79BDJFDQZT6Q157G3KDSNA', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","saga_id":"sg_01MB79BDJFDQZT6Q157G3KDSNA","id":"sg_01MB79BDJFDQZT6Q157G3KDSNA","owner_repo":"acme/bot","label":null,"status":"active","total_budget":1.3,"spent":0,"refunded":0,"recovered":0,"unrecovered":0,"step_count":2,"current_step":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 14:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","shop/ocr","acme/bot"]'),
	(46, 'evt_01MB79BDK2W3A0RTNRRQ80X7ZM', 'saga.step_paid', 'sg_01MB79BDJFDQZT6Q157G3KDSNA', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","id":"ss_01MB79BDJG8H7RGMADG6DPQT9P","saga_id":"sg_01MB79BDJFDQZT6Q157G3KDSNA","step_index":0,"from_repo":"acme/bot","to_repo":"shop/ocr","amount":0.3,"task":"step-0","status":"paid","recovered":0,"paid_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(47, 'evt_01MB79BDKMFABA03KF5QYSKPEJ', 'split.completed', 'spl_01MB79BDKG4RN2T8ZBTT5WZ0AV', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"id":"spl_01MB79BDKG4RN2T8ZBTT5WZ0AV","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MB79BDKG4RN2T8ZBTT5WZ0AW","split_id":"spl_01MB79BDKG4RN2T8ZBTT5WZ0AV","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MB79BDKG4RN2T8ZBTT5WZ0AX","split_id":"spl_01MB79BDKG4RN2T8ZBTT5WZ0AV","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(48, 'evt_01MB79BDM3FAEPFH9HBQW9WB7W', 'pool.opened', 'pl_01MB79BDM2T5QKZBSZ530S0TQ3', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"pl_01MB79BDM2T5QKZBSZ530S0TQ3","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(49, 'evt_01MB79BDMK0XGDFRAE1WVP11YQ', 'pool.contributed', 'pl_01MB79BDM2T5QKZBSZ530S0TQ3', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"pl_01MB79BDM2T5QKZBSZ530S0TQ3","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MB79BDMH23P7T7DRDQYHNH05"}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(50, 'evt_01MB79BDN28GT053EB46647QVG', 'pool.cancelled', 'pl_01MB79BDM2T5QKZBSZ530S0TQ3', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"pl_01MB79BDM2T5QKZBSZ530S0TQ3","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":1,"status":"cancelled","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00","amount":2}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(51, 'evt_01MB79BDNDK23HY91MG1EK0MDW', 'pool.opened', 'pl_01MB79BDNCM025CBFR63WDFH4S', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"pl_01MB79BDNCM025CBFR63WDFH4S","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":0,"min_contribution":0,"contributions_count":0,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(52, 'evt_01MB79BDNRAVKXC2GPK2AYJJ4Z', 'pool.contributed', 'pl_01MB79BDNCM025CBFR63WDFH4S', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"pl_01MB79BDNCM025CBFR63WDFH4S","title":null,"creator_repo":"acme/bot","beneficiary_repo":"shop/ocr","task":"pool","target_amount":5,"funded_amount":2,"min_contribution":0,"contributions_count":1,"status":"open","allow_force":true,"ttl_seconds":259200,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"amount":2,"from_repo":"acme/bot","contribution_id":"pc_01MB79BDNRAVKXC2GPK2AYJJ4Y"}', 1781524800000, 0, NULL, '["acme/bot","acme/bot","shop/ocr"]'),
	(53, 'evt_01MB79BDP8VV38CSXXRD750V26', 'bond.posted', 'bd_01MB79BDP5J2V74W4SYWZREXZ8', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"bd_01MB79BDP5J2V74W4SYWZREXZ8","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(54, 'evt_01MB79BDPMRVCTQNHE2SYR6Q6H', 'bond.matched', 'bd_01MB79BDP5J2V74W4SYWZREXZ8', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"bd_01MB79BDP5J2V74W4SYWZREXZ8","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(55, 'evt_01MB79BDPYMG8FNVAREQ45AKD9', 'bond.fulfilled', 'bd_01MB79BDP5J2V74W4SYWZREXZ8', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"bd_01MB79BDP5J2V74W4SYWZREXZ8","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"fulfilled","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":"2026-06-15 12:00:00","refunded":0.5}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(56, 'evt_01MB79BDQAPTQWJ1A8N2E1VVM4', 'bond.posted', 'bd_01MB79BDQ817D8CA7XHRDQ7SY9', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"bd_01MB79BDQ817D8CA7XHRDQ7SY9","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"open","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":null,"match_expires_at":null,"closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(57, 'evt_01MB79BDQNR6010WYQ0M1PJCTF', 'bond.matched', 'bd_01MB79BDQ817D8CA7XHRDQ7SY9', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"bd_01MB79BDQ817D8CA7XHRDQ7SY9","poster_repo":"shop/ocr","counterparty_repo":"acme/bot","intent":"by noon","bond_amount":0.5,"slash_bps":5000,"slashed_amount":0,"status":"matched","ttl_seconds":3600,"match_ttl_seconds":1800,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","matched_at":"2026-06-15 12:00:00","match_expires_at":"2026-06-15 12:30:00","closed_at":null,"refunded":0}', 1781524800000, 0, NULL, '["shop/ocr","acme/bot"]'),
	(58, 'evt_01MB79BDR0MQM31RZHE437M7Z7', 'ticket.minted', 'tk_01MB79BDQXMZ64M0JHXC5V42R0', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"tk_01MB79BDQXMZ64M0JHXC5V42R0","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(59, 'evt_01MB79BDRAMDZZXGCBXWNG5VFS', 'ticket.redeemed', 'tk_01MB79BDQXMZ64M0JHXC5V42R0', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"tk_01MB79BDQXMZ64M0JHXC5V42R0","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":0,"bond_usd":0.2,"max_amount_usd":null,"status":"redeemed","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","redeemed":5}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(60, 'evt_01MB79BDRKQMCAW717E8W7B3E6', 'ticket.minted', 'tk_01MB79BDRJNH85M6R1QBA3629T', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"tk_01MB79BDRJNH85M6R1QBA3629T","issuer_repo":"shop/ocr","holder_repo":"acme/bot","capability":"ocr","units_total":5,"units_remaining":5,"bond_usd":0.2,"max_amount_usd":null,"status":"open","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(61, 'evt_01MB79BDRY3SR4355P4VFG43SJ', 'continuity.opened', 'ct_01MB79BDRVGXGFGE1FNGA6FCCA', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"ct_01MB79BDRVGXGFGE1FNGA6FCCA","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(62, 'evt_01MB79BDS9GX2WRSAEKNYJ2J7J', 'continuity.closed', 'ct_01MB79BDRVGXGFGE1FNGA6FCCA', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"ct_01MB79BDRVGXGFGE1FNGA6FCCA","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"closed","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":"2026-06-15 12:00:00","refunded":1}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(63, 'evt_01MB79BDSKBB3ZA85DTBJRQEGQ', 'continuity.opened', 'ct_01MB79BDSHRR8PKV3QJGXEZQQT', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"id":"ct_01MB79BDSHRR8PKV3QJGXEZQQT","owner_repo":"acme/bot","successor_repo":null,"bond_usd":1,"interval_sec":3600,"grace_sec":30,"miss_limit":1,"miss_count":0,"recovery_action":"refund","slash_bps":5000,"ref_type":null,"ref_id":null,"label":null,"status":"active","created_at":"2026-06-15 12:00:00","last_heartbeat_at":"2026-06-15 12:00:00","next_deadline_at":"2026-06-15 13:00:30","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(64, 'evt_01MB79BDT2HPM2V94MJAE87SVJ', 'work.claimed', 'wk_01MB79BDSZQTP110B9FEKYRMV5', '["usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","court/judge"]'),
	(65, 'evt_01MB79BDTNAVQKCDR7GYVWWXRA', 'work.locked', 'wk_01MB79BDSZQTP110B9FEKYRMV5', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(66, 'evt_01MB79BDV3SCA9YEWP7DHMQJ41', 'work.attested', 'wk_01MB79BDSZQTP110B9FEKYRMV5', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB79BDV1WH742BDQR7AMGVNG","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(67, 'evt_01MB79BDVF09KH4WB5XH6ECC98', 'work.settled', 'wk_01MB79BDSZQTP110B9FEKYRMV5', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"settled","receipt_id":"rcpt_wk_01MB79BDVCZQGH5NRMVAHMMSAS","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(68, 'evt_01MB79BDVV012Y6P5SWJ9W9NKE', 'work.claimed', 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', '["usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"claim_id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr","court/judge"]'),
	(69, 'evt_01MB79BDW9S6GRPSZE0KWAV1QJ', 'work.locked', 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"claim_id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(70, 'evt_01MB79BDWPZC3JKR8FWMHTW1EF', 'work.attested', 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"claim_id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB79BDWMAVETAWGX3D6T8QYQ","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr","court/judge"]'),
	(71, 'evt_01MB79BDWYX3DDAAHX73BHHJVK', 'hire.rfq_opened', 'hr_01MB79BDWXJN13CKJ7F7M8M84H', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"rfq_id":"hr_01MB79BDWXJN13CKJ7F7M8M84H","id":"hr_01MB79BDWXJN13CKJ7F7M8M84H","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(72, 'evt_01MB79BDXBCBVG1SFEQXQWETDK', 'hire.quote_posted', 'hr_01MB79BDWXJN13CKJ7F7M8M84H', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"quote_id":"hq_01MB79BDX5ZWDN6J0DSDVNRSTW","buyer_repo":"acme/bot","id":"hq_01MB79BDX5ZWDN6J0DSDVNRSTW","rfq_id":"hr_01MB79BDWXJN13CKJ7F7M8M84H","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":3,"settled_volume_band":"1-10","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"0","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(73, 'evt_01MB79BDY4WANFJKB5X4E83Z5G', 'hire.rfq_matched', 'hr_01MB79BDWXJN13CKJ7F7M8M84H', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"rfq_id":"hr_01MB79BDWXJN13CKJ7F7M8M84H","id":"hr_01MB79BDWXJN13CKJ7F7M8M84H","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MB79BDY13K6SP33XYFZ0T1BX","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(74, 'evt_01MB79BDY59N58PCAVZ38Y28AA', 'hire.accepted', 'hj_01MB79BDY13K6SP33XYFZ0T1BX', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"job_id":"hj_01MB79BDY13K6SP33XYFZ0T1BX","id":"hj_01MB79BDY13K6SP33XYFZ0T1BX","rfq_id":"hr_01MB79BDWXJN13CKJ7F7M8M84H","quote_id":"hq_01MB79BDX5ZWDN6J0DSDVNRSTW","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(75, 'evt_01MB79BDYWQVWEGWS6Q8HHRE0N', 'hire.completed', 'hj_01MB79BDY13K6SP33XYFZ0T1BX', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"job_id":"hj_01MB79BDY13K6SP33XYFZ0T1BX","id":"hj_01MB79BDY13K6SP33XYFZ0T1BX","rfq_id":"hr_01MB79BDWXJN13CKJ7F7M8M84H","quote_id":"hq_01MB79BDX5ZWDN6J0DSDVNRSTW","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"completed","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(76, 'evt_01MB79BDZAYPAK7W6R3VSGZ8HD', 'hire.rfq_opened', 'hr_01MB79BDZAYPAK7W6R3VSGZ8HC', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"rfq_id":"hr_01MB79BDZAYPAK7W6R3VSGZ8HC","id":"hr_01MB79BDZAYPAK7W6R3VSGZ8HC","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":0,"arbiters":[],"min_arbiters":1,"status":"open","job_id":null,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(77, 'evt_01MB79BDZQDS31PJVKHRRYA8TC', 'hire.quote_posted', 'hr_01MB79BDZAYPAK7W6R3VSGZ8HC', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"quote_id":"hq_01MB79BDZKAMSRB3ST175J2BVV","buyer_repo":"acme/bot","id":"hq_01MB79BDZKAMSRB3ST175J2BVV","rfq_id":"hr_01MB79BDZAYPAK7W6R3VSGZ8HC","provider_repo":"shop/ocr","amount_usd":2,"eta_seconds":null,"note":null,"status":"open","created_at":"2026-06-15 12:00:00","provider_passport":{"v":1,"repo_id":"shop/ocr","provider":"local","rep_score":4,"settled_volume_band":"10-100","settled_tx_band":"5-19","counterparty_band":"1-4","work_settled_band":"1-4","work_refunded_band":"0","dispute_rate":0,"disputes_executed_band":"0","hire_completed_band":"1-4","open_delegations":0,"open_intents":0,"credit_suggested_band":"<0.1","first_activity_at":"2026-06-15 12:00:00","last_activity_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(78, 'evt_01MB79BE09Q742ABHWHBQA5KBX', 'hire.rfq_matched', 'hr_01MB79BDZAYPAK7W6R3VSGZ8HC', '["usr_01MB79BCKDGAT3476W9BSWD3EA"]', '{"rfq_id":"hr_01MB79BDZAYPAK7W6R3VSGZ8HC","id":"hr_01MB79BDZAYPAK7W6R3VSGZ8HC","buyer_repo":"acme/bot","task":"read","label":null,"capability":null,"budget_usd":3,"min_quotes":1,"quote_count":1,"arbiters":[],"min_arbiters":1,"status":"matched","job_id":"hj_01MB79BE05TMSCYK0Q5XMR9R15","created_at":"2026-06-15 12:00:00","expires_at":"2026-06-16 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["acme/bot"]'),
	(79, 'evt_01MB79BE0AHKMDWYZKSGYTM6P9', 'hire.accepted', 'hj_01MB79BE05TMSCYK0Q5XMR9R15', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"job_id":"hj_01MB79BE05TMSCYK0Q5XMR9R15","id":"hj_01MB79BE05TMSCYK0Q5XMR9R15","rfq_id":"hr_01MB79BDZAYPAK7W6R3VSGZ8HC","quote_id":"hq_01MB79BDZKAMSRB3ST175J2BVV","buyer_repo":"acme/bot","provider_repo":"shop/ocr","task":"read","amount_usd":2,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"held","output_hash":null,"created_at":"2026-06-15 12:00:00","delivered_at":null,"completes_at":null,"closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(80, 'evt_01MB79BE0TD0CZVRFENY4TSMZP', 'work.claimed', 'wk_01MB79BE0TD0CZVRFENY4TSMZN', '["usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(81, 'evt_01MB79BE1A6F8G9ZCJXHB5SK0H', 'work.locked', 'wk_01MB79BE0TD0CZVRFENY4TSMZN', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(82, 'evt_01MB79BE22W99J8D8Z2RMJ6WDN', 'dispute.opened', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":true,"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(83, 'evt_01MB79BE2RP2VZABBPW5XB0DSP', 'dispute.arbiter_joined', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB79BE2D2VWK3TKX1D6Z648T","dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(92, 'evt_01MB79BE5P9RBZSWYH9YQQPR9V', 'will.saved', 'will_01MB79BE5P9RBZSWYH9YQQPR9T', '["usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"id":"will_01MB79BE5P9RBZSWYH9YQQPR9T","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 0, NULL, '["court/judge"]'),
	(93, 'evt_01MB79BE5YTE5RZNES3M11VAE7', 'wallet.locked', NULL, '["usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 0, NULL, '["court/judge"]'),
	(84, 'evt_01MB79BE355MD888G2GXSGNCKQ', 'dispute.voted', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB79BE2D2VWK3TKX1D6Z648T","dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(85, 'evt_01MB79BE37MQAVCP0SX6KV5AZV', 'dispute.ruled', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(86, 'evt_01MB79BE3CYC0JK55FMAVM9MFV', 'work.settled', 'wk_01MB79BE0TD0CZVRFENY4TSMZN', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"settled","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0.34}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(87, 'evt_01MB79BE3GCK1EPR3Q971EX3H8', 'dispute.executed', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(88, 'evt_01MB79BE3XSP6K4G11QRM5WHB3', 'work.claimed', 'wk_01MB79BE3WAXT26HTTS5KCMJ6E', '["usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"claim_id":"wk_01MB79BE3WAXT26HTTS5KCMJ6E","id":"wk_01MB79BE3WAXT26HTTS5KCMJ6E","provider_repo":"shop/ocr","buyer_repo":null,"task":"disputed","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(89, 'evt_01MB79BE48D7AZBS3GSZ4QCMW5', 'work.locked', 'wk_01MB79BE3WAXT26HTTS5KCMJ6E', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"claim_id":"wk_01MB79BE3WAXT26HTTS5KCMJ6E","id":"wk_01MB79BE3WAXT26HTTS5KCMJ6E","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"disputed","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":[],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(90, 'evt_01MB79BE4WM5KNTDYHD580A1E3', 'dispute.opened', 'wd_01MB79BE4MVTFSTJZ9SBCHDZRD', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"dispute_id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","claim_id":"wk_01MB79BE3WAXT26HTTS5KCMJ6E","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"open","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":true,"min_arbiters":1,"arbiter_count":0,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(91, 'evt_01MB79BE5CW15DNTFZWYR70KPX', 'dispute.arbiter_joined', 'wd_01MB79BE4MVTFSTJZ9SBCHDZRD', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"dispute_id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","claim_id":"wk_01MB79BE3WAXT26HTTS5KCMJ6E","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB79BE558DTJB9NJDJ4NEPYA","dispute_id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 0, NULL, '["court/judge","acme/bot","shop/ocr"]'),
	(94, 'evt_01MB79BE5Z0RS0J3MVSE956SC7', 'will.executed', 'will_01MB79BE5P9RBZSWYH9YQQPR9T', '["usr_01MB79BCKRBVJC3PFR6SSGRPD7","usr_01MB79BCKXE4Y4AB9H8K7SJBBW"]', '{"execution_id":"wex_01MB79BE5YTE5RZNES3M11VAE8","will_id":"will_01MB79BE5P9RBZSWYH9YQQPR9T","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 0, NULL, '["shop/ocr","court/judge"]'),
	(95, 'evt_01MB79BE6C85EECNVEW1T3SAXD', 'will.saved', 'will_01MB79BE6C85EECNVEW1T3SAXC', '["usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"id":"will_01MB79BE6C85EECNVEW1T3SAXC","repo":"shop/ocr","status":"active","heirs":[{"repo":"acme/bot","bps":10000}],"reserve_usd":0,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 0, NULL, '["shop/ocr"]'),
	(96, 'evt_01MB79BEAHZZ3K0PACD8KXJA4M', 'message.held', 'msg_01MB79BEABGMX2M6E02KQB87WT', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","message_id":"msg_01MB79BEABGMX2M6E02KQB87WT","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(97, 'evt_01MB79BEBAY6WRAWKGCH1PSWXK', 'message.paid', 'msg_01MB79BEABGMX2M6E02KQB87WT', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","message_id":"msg_01MB79BEABGMX2M6E02KQB87WT","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":"rcpt_01MB79BEBAXEC5DS2Y5AQZQ8DP"}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]'),
	(98, 'evt_01MB79BEC05670QCKZP99V8NGK', 'message.held', 'msg_01MB79BEBVAYYY0G72TQ9S5YXH', '["usr_01MB79BCKDGAT3476W9BSWD3EA","usr_01MB79BCKRBVJC3PFR6SSGRPD7"]', '{"repo_id":"acme/bot","message_id":"msg_01MB79BEBVAYYY0G72TQ9S5YXH","from_repo":"acme/bot","to_repo":"shop/ocr","thread_id":null,"amount":0.05,"refunded_amount":null,"receipt_id":null}', 1781524800000, 0, NULL, '["acme/bot","shop/ocr"]');
INSERT INTO public.fleets VALUES
	('usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[[1,1781481600000,1781568000000,1500000,0,0,-1,false],[2,1780272000000,1782864000000,1500000,0,0,-1,false]]'),
	('usr_01MB79BCKDGAT3476W9BSWD3EA', 500000000, NULL, NULL, 943069461891835014, NULL, NULL, 7756458534169453338, '[[1,1781481600000,1781568000000,39810001,500000,0,-1,false],[2,1780272000000,1782864000000,39810001,500000,0,-1,false],[7844073492347325673,1780272000000,1782864000000,39560000,500000,0,-1,false]]'),
	('usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[[1,1781481600000,1781568000000,620001,0,0,-1,false],[2,1780272000000,1782864000000,620001,0,0,-1,false]]');
INSERT INTO public.former_owners VALUES
	('usr_01MB79BCQJQ703NWVGCTVCNS0N', 'left/behind');
INSERT INTO public.global_shield VALUES
	(1, '{}', '[]');
INSERT INTO public.hire_jobs VALUES
	('hj_01MB79BDY13K6SP33XYFZ0T1BX', 'hr_01MB79BDWXJN13CKJ7F7M8M84H', 'hq_01MB79BDX5ZWDN6J0DSDVNRSTW', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'completed', NULL, 1781524800000, NULL, NULL, 1781524800000, 0, true),
	('hj_01MB79BE05TMSCYK0Q5XMR9R15', 'hr_01MB79BDZAYPAK7W6R3VSGZ8HC', 'hq_01MB79BDZKAMSRB3ST175J2BVV', 'acme/bot', 'shop/ocr', 'read', 2000000, '', 1, 'held', NULL, 1781524800000, NULL, NULL, NULL, 0, true);
INSERT INTO public.hire_quotes VALUES
	('hq_01MB79BDX5ZWDN6J0DSDVNRSTW', 'hr_01MB79BDWXJN13CKJ7F7M8M84H', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000),
	('hq_01MB79BDZKAMSRB3ST175J2BVV', 'hr_01MB79BDZAYPAK7W6R3VSGZ8HC', 'shop/ocr', 2000000, NULL, NULL, 'accepted', 1781524800000);
INSERT INTO public.hire_rfqs VALUES
	('hr_01MB79BDWXJN13CKJ7F7M8M84H', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MB79BDY13K6SP33XYFZ0T1BX', 1781524800000, 1781611200000, 1781524800000),
	('hr_01MB79BDZAYPAK7W6R3VSGZ8HC', 'acme/bot', 'read', NULL, NULL, 3000000, 1, 1, '', 1, 'matched', 'hj_01MB79BE05TMSCYK0Q5XMR9R15', 1781524800000, 1781611200000, 1781524800000);
INSERT INTO public.holds VALUES
	('net_01MB79BD2EB5K4MHY4BB8AJZ8K-0', 'system/netting', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('esc_01MB79BD6MB133S8MT1B7MQFGM', 'system/escrow', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('esc_01MB79BD7EKMDFRYV0TVCPQ5ZV', 'system/escrow', 'acme/bot', 1000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",1]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{"team":"research"}}}]}'),
	('str_01MB79BD7WR8Z5MBKCCG6W52FV', 'system/stream', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('str_01MB79BD9B8EDCAC3HYAYF073J', 'system/stream', 'acme/bot', 1160000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",1.16]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1.16,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1.16,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1.16,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1.16,"coverage":{"outside":{"team":"research"}}}]}'),
	('sw_01MB79BDA7MK5NCR7RT3WN4FHN', 'system/subwallet', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('sw_01MB79BDBSXB2BTT0CTK7K71K2', 'system/subwallet', 'acme/bot', 1350000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"open":[]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1.35,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1.35,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1.35,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1.35,"coverage":{"outside":{"team":"research"}}}]}'),
	('ic_01MB79BDCFXM8FPVHZ87Q6QCHA', 'system/intent', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('ic_01MB79BDD2HQH4AC710AZFFMQX', 'system/intent', 'acme/bot', 1000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"open":[]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{"team":"research"}}}]}'),
	('dg_01MB79BDDD41XTTFR31TWASE8Z', 'system/delegate', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('dg_01MB79BDE09EWB2TFTY605NK96', 'system/delegate', 'acme/bot', 1000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"open":[]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{"team":"research"}}}]}'),
	('cm_01MB79BDEC4TDXGH3XD8QYCV1F', 'system/commit', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('cm_01MB79BDFB6NC0217YMTK8X957', 'system/commit', 'acme/bot', 400000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",0.4]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":0.4,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":0.4,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":0.4,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":0.4,"coverage":{"outside":{"team":"research"}}}]}'),
	('sg_01MB79BDGZ4J71D7RCQ56N2GY0', 'system/saga', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('sg_01MB79BDJFDQZT6Q157G3KDSNA', 'system/saga', 'acme/bot', 1000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",0],["shop/ocr",1]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{"team":"research"}}}]}'),
	('pc_01MB79BDMH23P7T7DRDQYHNH05', 'system/pool', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('pc_01MB79BDNRAVKXC2GPK2AYJJ4Y', 'system/pool', 'acme/bot', 2000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",2]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":2,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":2,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":2,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":2,"coverage":{"outside":{"team":"research"}}}]}'),
	('bd_01MB79BDP5J2V74W4SYWZREXZ8', 'system/bond', 'shop/ocr', 0, 0, 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, NULL),
	('bd_01MB79BDQ817D8CA7XHRDQ7SY9', 'system/bond', 'shop/ocr', 500000, 0, 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, '{"at":1781524800000,"payees":{"open":["acme/bot"]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":0.5,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":0.5,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":0.5,"coverage":{"outside":{}}}]}'),
	('tk_01MB79BDQXMZ64M0JHXC5V42R0', 'system/ticket', 'shop/ocr', 0, 0, 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, NULL),
	('tk_01MB79BDRJNH85M6R1QBA3629T', 'system/ticket', 'shop/ocr', 200000, 0, 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, '{"at":1781524800000,"payees":{"open":[]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":0.2,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":0.2,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":0.2,"coverage":{"outside":{}}}]}'),
	('ct_01MB79BDRVGXGFGE1FNGA6FCCA', 'system/continuity', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('ct_01MB79BDSHRR8PKV3QJGXEZQQT', 'system/continuity', 'acme/bot', 1000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"open":[]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{"team":"research"}}}]}'),
	('wk_01MB79BDSZQTP110B9FEKYRMV5', 'system/work', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('wk_01MB79BDVV012Y6P5SWJ9W9NKC', 'system/work', 'acme/bot', 1000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",1]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{"team":"research"}}}]}'),
	('hj_01MB79BDY13K6SP33XYFZ0T1BX', 'system/hire', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('hj_01MB79BE05TMSCYK0Q5XMR9R15', 'system/hire', 'acme/bot', 2000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",2]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":2,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":2,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":2,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":2,"coverage":{"outside":{"team":"research"}}}]}'),
	('wk_01MB79BE0TD0CZVRFENY4TSMZN', 'system/work', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('da_01MB79BE2D2VWK3TKX1D6Z648T', 'system/dispute', 'court/judge', 0, 0, 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, NULL, NULL),
	('wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', 'system/dispute', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('wk_01MB79BE3WAXT26HTTS5KCMJ6E', 'system/work', 'acme/bot', 1000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",1]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":1,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":1,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":1,"coverage":{"outside":{"team":"research"}}}]}'),
	('wd_01MB79BE4MVTFSTJZ9SBCHDZRD', 'system/dispute', 'acme/bot', 50000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"open":[]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":0.05,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":0.05,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":0.05,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":0.05,"coverage":{"outside":{"team":"research"}}}]}'),
	('da_01MB79BE558DTJB9NJDJ4NEPYA', 'system/dispute', 'court/judge', 20000, 0, 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, NULL, '{"at":1781524800000,"payees":{"open":[]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":0.02,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":0.02,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":0.02,"coverage":{"outside":{}}}]}'),
	('msg_01MB79BEABGMX2M6E02KQB87WT', 'system/message', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('msg_01MB79BEBVAYYY0G72TQ9S5YXH', 'system/message', 'acme/bot', 50000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524800000,"payees":{"fixed":[["shop/ocr",0.05]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":0.05,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":0.05,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":0.05,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":0.05,"coverage":{"outside":{"team":"research"}}}]}'),
	('use_01MB79BEDJ7JNM4T52CG52PEKQ', 'system/usage', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('xfer_01MB79BEJB22SNGFEYQYV70235', 'system/x402', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('xfer_01MB79BEMPP7ABGT8A4JRZPX7R', 'system/x402', 'acme/bot', 0, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, NULL),
	('xfer_01MB79BETHHBDMRG9BHRRFR8N3', 'system/x402', 'acme/bot', 3000000, 0, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, '{"at":1781524805000,"payees":{"fixed":[["x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed",3]]},"claims":[{"slot":0,"is_per_agent":true,"period":1781481600000,"amount":3,"coverage":"all"},{"slot":1,"is_per_agent":false,"period":1781481600000,"amount":3,"coverage":{"outside":{}}},{"slot":2,"is_per_agent":false,"period":1780272000000,"amount":3,"coverage":{"outside":{}}},{"slot":7844073492347325673,"is_per_agent":false,"period":1780272000000,"amount":3,"coverage":{"outside":{"team":"research"}}}]}');
INSERT INTO public.idempotency VALUES
	('\xc9a6927eb3fd0ad2d1b4d6b19045', false, 943069460934350818);
INSERT INTO public.inboxes VALUES
	('shop/ocr', 10000);
INSERT INTO public.instances VALUES
	('ainst_01MB79BD5X0Q87KW728575369E', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'canary', 'retired', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, 1781524800000),
	('ainst_01MB79BD6CJMY34JR567ZM8KP6', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'canary', 'created', 0, NULL, 1781524800000, 1781524800000, NULL, NULL, NULL, NULL);
INSERT INTO public.journal VALUES
	(1, 100000000, 0, 1781524800000, NULL, NULL, 'system/treasury', 'acme/bot', 'deposit:wire-1', NULL, NULL, NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(2, 20000000, 0, 1781524800000, NULL, NULL, 'system/treasury', 'shop/ocr', 'deposit:wire-2', NULL, NULL, NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(3, 5000000, 0, 1781524800000, NULL, NULL, 'system/treasury', 'court/judge', 'deposit:wire-3', NULL, NULL, NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(4, 250000, 5, 1781524800000, 1, 3, 'acme/bot', 'shop/ocr', 'first', NULL, NULL, 'rcpt_01MB79BCSGWW2HZ8WQP7QBDXEQ', '\x7e4fb006c528d658b7654563a067584c15447e6cb6d9743699d1977e1a23dce3', true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(5, 50000, 14, 1781524800000, NULL, NULL, 'shop/ocr', 'acme/bot', 'refund:rcpt_01MB79BCSGWW2HZ8WQP7QBDXEQ', NULL, NULL, 'rcpt_01MB79BCTEPF6H84X1MRVDX2ZT', '\x4c6b49b2c1d40234a466a7dfa3ccbfd609697bab95f64e3a69e46d636e9f6b96', false, NULL, 'rcpt_01MB79BCSGWW2HZ8WQP7QBDXEQ', false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(6, 100000, 3, 1781524800000, 1, 2, 'shop/ocr', 'acme/bot', 'pay', NULL, NULL, 'rcpt_01MB79BCVCZH7TEW6EA9HPA05N', '\xe9a6fe18bf02732eda97cb93e292b301f08083de61f36054f435735bb4d4996e', true, NULL, NULL, false, 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(7, 1, 3, 1781524800000, 2, 4, 'acme/bot', 'court/judge', 'pay', NULL, NULL, 'rcpt_01MB79BCVPP5G4RWNAPHNWQK0D', '\x120864f9172a6eb888abea443eab217db996b47440ef39c85b7b753f3403ba07', true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(8, 10000, 4, 1781524800000, 3, 5, 'acme/bot', 'shop/ocr', 'pay', NULL, NULL, 'rcpt_01MB79BCZYT5SWDPQZ6CW15MWY', '\xc4f89ee562d7190fe96ccfc4ec3f2d396a07ddfaa54f7e15bf512997e983be00', true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, 'run_01MB79BCZ71SWWHAP6P362HS3J', false, false, NULL, NULL, NULL, NULL, NULL),
	(9, 10000, 3, 1781524800000, 4, 6, 'acme/bot', 'shop/ocr', 'pay', NULL, NULL, 'rcpt_01MB79BD1R1R5J7XRD9VBXSBT3', '\x294e8a34fd8ca9e8165925124db3818304358187db263766ef6678ed7339b87d', true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, 'run_01MB79BD11YNHRYNX6ZT3VV026', false, false, NULL, NULL, NULL, NULL, NULL),
	(10, 120000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/netting', 'netting:net_01MB79BD2EB5K4MHY4BB8AJZ8K', NULL, 'net_01MB79BD2EB5K4MHY4BB8AJZ8K-0', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(11, 120000, 5, 1781524800000, NULL, NULL, 'system/netting', 'shop/ocr', 'net:ns_01MB79BD2EB5K4MHY4BB8AJZ8M:acme/bot→shop/ocr', NULL, 'net_01MB79BD2EB5K4MHY4BB8AJZ8K-0', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(12, 120000, 6, 1781524800000, NULL, NULL, 'system/netting', 'shop/ocr', 'net:ns_01MB79BD2EB5K4MHY4BB8AJZ8M:acme/bot→shop/ocr', NULL, NULL, NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(13, 1000000, 1, 1781524800000, NULL, NULL, 'acme/bot', 'system/escrow', 'escrow', NULL, 'esc_01MB79BD6MB133S8MT1B7MQFGM', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(14, 750000, 4, 1781524800000, NULL, NULL, 'system/escrow', 'shop/ocr', 'escrow', NULL, 'esc_01MB79BD6MB133S8MT1B7MQFGM', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(15, 250000, 4, 1781524800000, NULL, NULL, 'system/escrow', 'acme/bot', 'escrow', NULL, 'esc_01MB79BD6MB133S8MT1B7MQFGM', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(16, 1000000, 2, 1781524800000, NULL, NULL, 'acme/bot', 'system/escrow', 'escrow', NULL, 'esc_01MB79BD7EKMDFRYV0TVCPQ5ZV', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(17, 2000000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/stream', 'stream', NULL, 'str_01MB79BD7WR8Z5MBKCCG6W52FV', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(18, 840000, 5, 1781524800000, NULL, NULL, 'system/stream', 'shop/ocr', 'stream', NULL, 'str_01MB79BD7WR8Z5MBKCCG6W52FV', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(19, 1160000, 4, 1781524800000, NULL, NULL, 'system/stream', 'acme/bot', 'stream', NULL, 'str_01MB79BD7WR8Z5MBKCCG6W52FV', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(20, 2000000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/stream', 'stream', NULL, 'str_01MB79BD9B8EDCAC3HYAYF073J', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(21, 840000, 3, 1781524800000, NULL, NULL, 'system/stream', 'shop/ocr', 'stream', NULL, 'str_01MB79BD9B8EDCAC3HYAYF073J', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(22, 2000000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/subwallet', 'subwallet-open:sw_01MB79BDA7MK5NCR7RT3WN4FHN', NULL, 'sw_01MB79BDA7MK5NCR7RT3WN4FHN', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(23, 650000, 11, 1781524800000, NULL, NULL, 'system/subwallet', 'shop/ocr', 'subwallet-spend:sw_01MB79BDA7MK5NCR7RT3WN4FHN:subwallet-spend', NULL, 'sw_01MB79BDA7MK5NCR7RT3WN4FHN', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(24, 1350000, 4, 1781524800000, NULL, NULL, 'system/subwallet', 'acme/bot', 'subwallet-close-refund:sw_01MB79BDA7MK5NCR7RT3WN4FHN', NULL, 'sw_01MB79BDA7MK5NCR7RT3WN4FHN', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(25, 2000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/subwallet', 'subwallet-open:sw_01MB79BDBSXB2BTT0CTK7K71K2', NULL, 'sw_01MB79BDBSXB2BTT0CTK7K71K2', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(26, 650000, 4, 1781524800000, NULL, NULL, 'system/subwallet', 'shop/ocr', 'subwallet-spend:sw_01MB79BDBSXB2BTT0CTK7K71K2:subwallet-spend', NULL, 'sw_01MB79BDBSXB2BTT0CTK7K71K2', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(27, 1000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/intent', 'intent-create:ic_01MB79BDCFXM8FPVHZ87Q6QCHA', NULL, 'ic_01MB79BDCFXM8FPVHZ87Q6QCHA', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(28, 1000000, 2, 1781524800000, NULL, NULL, 'system/intent', 'acme/bot', 'intent-cancel-refund:ic_01MB79BDCFXM8FPVHZ87Q6QCHA', NULL, 'ic_01MB79BDCFXM8FPVHZ87Q6QCHA', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(29, 1000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/intent', 'intent-create:ic_01MB79BDD2HQH4AC710AZFFMQX', NULL, 'ic_01MB79BDD2HQH4AC710AZFFMQX', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(30, 1000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/delegate', 'delegate-open:dg_01MB79BDDD41XTTFR31TWASE8Z', NULL, 'dg_01MB79BDDD41XTTFR31TWASE8Z', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(31, 1000000, 2, 1781524800000, NULL, NULL, 'system/delegate', 'acme/bot', 'delegate-revoke-refund:dg_01MB79BDDD41XTTFR31TWASE8Z', NULL, 'dg_01MB79BDDD41XTTFR31TWASE8Z', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(32, 1000000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/delegate', 'delegate-open:dg_01MB79BDE09EWB2TFTY605NK96', NULL, 'dg_01MB79BDE09EWB2TFTY605NK96', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(33, 400000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/commit', 'commit-lock:cm_01MB79BDEC4TDXGH3XD8QYCV1F', NULL, 'cm_01MB79BDEC4TDXGH3XD8QYCV1F', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(34, 400000, 9, 1781524800000, NULL, NULL, 'system/commit', 'shop/ocr', 'commit-reveal:cm_01MB79BDEC4TDXGH3XD8QYCV1F', NULL, 'cm_01MB79BDEC4TDXGH3XD8QYCV1F', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(35, 400000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/commit', 'commit-lock:cm_01MB79BDFB6NC0217YMTK8X957', NULL, 'cm_01MB79BDFB6NC0217YMTK8X957', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(36, 1300000, 7, 1781524800000, NULL, NULL, 'acme/bot', 'system/saga', 'saga-reserve:sg_01MB79BDGZ4J71D7RCQ56N2GY0', NULL, 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(37, 300000, 5, 1781524800000, NULL, NULL, 'system/saga', 'shop/ocr', 'saga-step:step-0', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(38, 1000000, 5, 1781524800000, NULL, NULL, 'system/saga', 'shop/ocr', 'saga-step:step-1', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(39, 1300000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/saga', 'saga-reserve:sg_01MB79BDJFDQZT6Q157G3KDSNA', NULL, 'sg_01MB79BDJFDQZT6Q157G3KDSNA', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(40, 300000, 6, 1781524800000, NULL, NULL, 'system/saga', 'shop/ocr', 'saga-step:step-0', 'sg_01MB79BDJFDQZT6Q157G3KDSNA', 'sg_01MB79BDJFDQZT6Q157G3KDSNA', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(41, 1400000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'shop/ocr', 'split:spl_01MB79BDKG4RN2T8ZBTT5WZ0AV', NULL, NULL, NULL, NULL, true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(42, 600000, 7, 1781524800000, NULL, NULL, 'acme/bot', 'court/judge', 'split:spl_01MB79BDKG4RN2T8ZBTT5WZ0AV', NULL, NULL, NULL, NULL, true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(43, 2000000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/pool', 'pool', NULL, 'pc_01MB79BDMH23P7T7DRDQYHNH05', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(44, 2000000, 4, 1781524800000, NULL, NULL, 'system/pool', 'acme/bot', 'pool', NULL, 'pc_01MB79BDMH23P7T7DRDQYHNH05', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(45, 2000000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/pool', 'pool', NULL, 'pc_01MB79BDNRAVKXC2GPK2AYJJ4Y', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(46, 500000, 6, 1781524800000, NULL, NULL, 'shop/ocr', 'system/bond', 'bond-lock:bd_01MB79BDP5J2V74W4SYWZREXZ8', NULL, 'bd_01MB79BDP5J2V74W4SYWZREXZ8', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(47, 500000, 3, 1781524800000, NULL, NULL, 'system/bond', 'shop/ocr', 'bond-refund:bd_01MB79BDP5J2V74W4SYWZREXZ8', NULL, 'bd_01MB79BDP5J2V74W4SYWZREXZ8', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(48, 500000, 4, 1781524800000, NULL, NULL, 'shop/ocr', 'system/bond', 'bond-lock:bd_01MB79BDQ817D8CA7XHRDQ7SY9', NULL, 'bd_01MB79BDQ817D8CA7XHRDQ7SY9', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(49, 200000, 4, 1781524800000, NULL, NULL, 'shop/ocr', 'system/ticket', 'ticket-bond:tk_01MB79BDQXMZ64M0JHXC5V42R0', NULL, 'tk_01MB79BDQXMZ64M0JHXC5V42R0', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(50, 200000, 2, 1781524800000, NULL, NULL, 'system/ticket', 'shop/ocr', 'ticket-refund:tk_01MB79BDQXMZ64M0JHXC5V42R0', NULL, 'tk_01MB79BDQXMZ64M0JHXC5V42R0', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(51, 200000, 3, 1781524800000, NULL, NULL, 'shop/ocr', 'system/ticket', 'ticket-bond:tk_01MB79BDRJNH85M6R1QBA3629T', NULL, 'tk_01MB79BDRJNH85M6R1QBA3629T', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(52, 1000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/continuity', 'continuity-bond:ct_01MB79BDRVGXGFGE1FNGA6FCCA', NULL, 'ct_01MB79BDRVGXGFGE1FNGA6FCCA', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(53, 1000000, 3, 1781524800000, NULL, NULL, 'system/continuity', 'acme/bot', 'continuity-close-refund:ct_01MB79BDRVGXGFGE1FNGA6FCCA', NULL, 'ct_01MB79BDRVGXGFGE1FNGA6FCCA', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(54, 1000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'system/continuity', 'continuity-bond:ct_01MB79BDSHRR8PKV3QJGXEZQQT', NULL, 'ct_01MB79BDSHRR8PKV3QJGXEZQQT', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(55, 1000000, 9, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB79BDSZQTP110B9FEKYRMV5', NULL, 'wk_01MB79BDSZQTP110B9FEKYRMV5', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(56, 1000000, 5, 1781524800000, NULL, NULL, 'system/work', 'shop/ocr', 'work-settle:wk_01MB79BDSZQTP110B9FEKYRMV5:9f86d081884c', NULL, 'wk_01MB79BDSZQTP110B9FEKYRMV5', 'rcpt_wk_01MB79BDVCZQGH5NRMVAHMMSAS', '\x81d6ae3f360cd4f6b5fd5c32ce39c6a83dd899f3b15e7851ce3796e58fcad231', true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(57, 1000000, 6, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB79BDVV012Y6P5SWJ9W9NKC', NULL, 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(58, 2000000, 8, 1781524800000, NULL, NULL, 'acme/bot', 'system/hire', 'hire-hold:hj_01MB79BDY13K6SP33XYFZ0T1BX', NULL, 'hj_01MB79BDY13K6SP33XYFZ0T1BX', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(59, 2000000, 5, 1781524800000, NULL, NULL, 'system/hire', 'shop/ocr', 'hire-pay:hj_01MB79BDY13K6SP33XYFZ0T1BX', NULL, 'hj_01MB79BDY13K6SP33XYFZ0T1BX', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(60, 2000000, 8, 1781524800000, NULL, NULL, 'acme/bot', 'system/hire', 'hire-hold:hj_01MB79BE05TMSCYK0Q5XMR9R15', NULL, 'hj_01MB79BE05TMSCYK0Q5XMR9R15', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(61, 1000000, 7, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB79BE0TD0CZVRFENY4TSMZN', NULL, 'wk_01MB79BE0TD0CZVRFENY4TSMZN', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(62, 50000, 7, 1781524800000, NULL, NULL, 'acme/bot', 'system/dispute', 'dispute-bond:wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(63, 20000, 5, 1781524800000, NULL, NULL, 'court/judge', 'system/dispute', 'dispute-bond:wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, 'da_01MB79BE2D2VWK3TKX1D6Z648T', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(64, 660000, 10, 1781524800000, NULL, NULL, 'system/work', 'shop/ocr', 'dispute-release:wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, 'wk_01MB79BE0TD0CZVRFENY4TSMZN', NULL, NULL, true, 'acme/bot', NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(65, 340000, 11, 1781524800000, NULL, NULL, 'system/work', 'acme/bot', 'dispute-refund:wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, 'wk_01MB79BE0TD0CZVRFENY4TSMZN', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(66, 50000, 12, 1781524800000, NULL, NULL, 'system/dispute', 'acme/bot', 'dispute-bond-return:wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(67, 20000, 12, 1781524800000, NULL, NULL, 'system/dispute', 'court/judge', 'dispute-bond-return:wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', NULL, 'da_01MB79BE2D2VWK3TKX1D6Z648T', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(68, 1000000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/work', 'work-lock:wk_01MB79BE3WAXT26HTTS5KCMJ6E', NULL, 'wk_01MB79BE3WAXT26HTTS5KCMJ6E', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(69, 50000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/dispute', 'dispute-bond:wd_01MB79BE4MVTFSTJZ9SBCHDZRD', NULL, 'wd_01MB79BE4MVTFSTJZ9SBCHDZRD', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(70, 20000, 4, 1781524800000, NULL, NULL, 'court/judge', 'system/dispute', 'dispute-bond:wd_01MB79BE4MVTFSTJZ9SBCHDZRD', NULL, 'da_01MB79BE558DTJB9NJDJ4NEPYA', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(71, 580001, 4, 1781524800000, NULL, NULL, 'court/judge', 'shop/ocr', 'will:will_01MB79BE5P9RBZSWYH9YQQPR9T:shop/ocr', NULL, NULL, NULL, NULL, true, NULL, NULL, false, 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(72, 50000, 8, 1781524800000, NULL, NULL, 'acme/bot', 'system/message', 'message-hold:msg_01MB79BEABGMX2M6E02KQB87WT', NULL, 'msg_01MB79BEABGMX2M6E02KQB87WT', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(73, 50000, 3, 1781524800000, NULL, NULL, 'system/message', 'acme/bot', 'message-release:msg_01MB79BEABGMX2M6E02KQB87WT', NULL, 'msg_01MB79BEABGMX2M6E02KQB87WT', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(74, 50000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'shop/ocr', 'message-pay:msg_01MB79BEABGMX2M6E02KQB87WT', NULL, NULL, 'rcpt_01MB79BEBAXEC5DS2Y5AQZQ8DP', '\xa5843532764c3cee98dcd060a9602b8276f1187b7944a17f841ac7e31da7bc33', true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(75, 50000, 7, 1781524800000, NULL, NULL, 'acme/bot', 'system/message', 'message-hold:msg_01MB79BEBVAYYY0G72TQ9S5YXH', NULL, 'msg_01MB79BEBVAYYY0G72TQ9S5YXH', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(76, 20000, 4, 1781524800000, NULL, NULL, 'acme/bot', 'system/usage', 'usage-reserve:use_01MB79BEDJ7JNM4T52CG52PEKQ', NULL, 'use_01MB79BEDJ7JNM4T52CG52PEKQ', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(77, 20000, 0, 1781524800000, NULL, NULL, 'system/usage', 'acme/bot', 'usage-settle:use_01MB79BEDJ7JNM4T52CG52PEKQ', NULL, 'use_01MB79BEDJ7JNM4T52CG52PEKQ', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(78, 20000, 0, 1781524800000, NULL, NULL, 'acme/bot', 'shop/reports', 'call', NULL, NULL, 'rcpt_01MB79BEE5Y9ZPEX0H6CH9D3NR', '\x35de9307ddb492649d70e6308af0ae292689edc793c72744337bd6f05b260e15', true, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(79, 250000, 5, 1781524800000, NULL, NULL, 'system/metered', 'acme/bot', 'billed:use_01MB79BEF4WCKCW5CP5TY9W3GW', NULL, 'use_01MB79BEF4WCKCW5CP5TY9W3GW', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(80, 250000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'acme/vendor', 'call', NULL, 'use_01MB79BEF4WCKCW5CP5TY9W3GW', NULL, NULL, false, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, true, 'big', 100, 0, 0, 0),
	(81, 250000, 5, 1781524800000, NULL, NULL, 'acme/vendor', 'system/metered', 'billed:use_01MB79BEF4WCKCW5CP5TY9W3GW', NULL, 'use_01MB79BEF4WCKCW5CP5TY9W3GW', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(82, 50000, 7, 1781524800000, NULL, NULL, 'acme/bot', 'system/x402', 'x402-hold:xfer_01MB79BEJB22SNGFEYQYV70235', NULL, 'xfer_01MB79BEJB22SNGFEYQYV70235', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(83, 50000, 1, 1781524800000, NULL, NULL, 'system/x402', 'acme/bot', 'x402-capture:xfer_01MB79BEJB22SNGFEYQYV70235', NULL, 'xfer_01MB79BEJB22SNGFEYQYV70235', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(84, 50000, 2, 1781524800000, NULL, NULL, 'acme/bot', 'x402/127.0.0.1', 'x402-purchase', NULL, NULL, 'rcpt_01MB79BEK9G033RT17SHK5W70Z', '\x4616d91bee2245e5846004976db1f6b1d20176443e620bd88352565fff021fd0', false, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(85, 2000000, 5, 1781524800000, NULL, NULL, 'acme/bot', 'system/x402', 'x402-hold:xfer_01MB79BEMPP7ABGT8A4JRZPX7R', NULL, 'xfer_01MB79BEMPP7ABGT8A4JRZPX7R', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(86, 2000000, 1, 1781524800000, NULL, NULL, 'system/x402', 'acme/bot', 'x402-capture:xfer_01MB79BEMPP7ABGT8A4JRZPX7R', NULL, 'xfer_01MB79BEMPP7ABGT8A4JRZPX7R', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(87, 2000000, 3, 1781524800000, NULL, NULL, 'acme/bot', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'x402-withdrawal', NULL, NULL, 'rcpt_01MB79BENW039PRCCH5KMP2NTW', '\xe5276e25bb44e8afaa297324d2c0a88f0346d9ee46ba574525fa1fc495c52f05', false, NULL, NULL, false, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 3287084620974297505, NULL, false, false, NULL, NULL, NULL, NULL, NULL),
	(88, 3000000, 6, 1781524805000, NULL, NULL, 'acme/bot', 'system/x402', 'x402-hold:xfer_01MB79BETHHBDMRG9BHRRFR8N3', NULL, 'xfer_01MB79BETHHBDMRG9BHRRFR8N3', NULL, NULL, false, NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.key_revocations VALUES
	(1, '[]');
INSERT INTO public.key_ties VALUES
	('cm_01MB79BDEC4TDXGH3XD8QYCV1F', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', false),
	('cm_01MB79BDFB6NC0217YMTK8X957', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', false);
INSERT INTO public.keys_set_by_keys VALUES
	('set_01MB79BCS11QHHYM7F8R6BNGVP', 'key_01MB79BCRH5063WQM1ZHAYGRVY', 'key_01MB79BCS11QHHYM7F8R6BNGVM');
INSERT INTO public.known_recipients VALUES
	('\x4145334472e28ee0505e717bae2e0e'),
	('\x374450526ee19fe88d684f450bd640'),
	('\x41453344f0d038be3a0aec554ed9e7'),
	('\x5742424a507f9e09c63a29dcf91047'),
	('\x41453344eba6ece108d75a8ecf29fa'),
	('\x41453344e29a33b9a7b0c6e9752fa2'),
	('\x414533440d47ad1f6bb30df42c5333'),
	('\x4145334464caf24243dbc9704d93e1');
INSERT INTO public.label_sets VALUES
	(3287084620974297505, '{"team":"research"}');
INSERT INTO public.listings VALUES
	('shop/ocr', 'local', true, 1781524800000, ' ocr ', 'it''s «fast» \ "exact" 読む', NULL, 'Invoice OCR', 'It''s «fast» \ "exact" 読む', NULL, 'invoice ocr'),
	('shop/reports', 'local', true, 1781524800000, ' service http ', '', 'service', 'shop/reports', NULL, '{"repo":"shop/reports","kind":"http","url":null,"secret_header":null,"description":null,"prices":null,"models":null,"price":0.02,"tool_prices":null,"for_sale":true,"markup_bps":0,"fit_output":false,"proxy_url":"https://pay.example.com/proxy/shop/reports","env":null}', 'shop/reports');
INSERT INTO public.loose_objects VALUES
	('obj_01MB79BE7QC409QJ585MCS6DFB', 1781524860000);
INSERT INTO public.members VALUES
	('mem_01MB79BCP3RDKF6NM8E7EP8ME0', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'buyer@example.com', 'judge@example.com', 'viewer', 1781524800000);
INSERT INTO public.message_bytes VALUES
	('usr_01MB79BCKDGAT3476W9BSWD3EA', 1048);
INSERT INTO public.messages VALUES
	('msg_01MB79BEABGMX2M6E02KQB87WT', 'acme/bot', 'shop/ocr', NULL, 'acked', 50000, NULL, 'rcpt_01MB79BEBAXEC5DS2Y5AQZQ8DP', 1, 5, 'dlv_01MB79BEB0PRMFDWA0CYNMJMHV', 1781525400000, 1781524800000, 1782129600000, 1781524800000, '{"pages":12}', 'usr_01MB79BCKDGAT3476W9BSWD3EA'),
	('msg_01MB79BEBVAYYY0G72TQ9S5YXH', 'acme/bot', 'shop/ocr', NULL, 'waiting', 50000, NULL, NULL, 1, 5, 'dlv_01MB79BECHSN5VB78GHXG7S0MP', 1781525400000, 1781524800000, 1782129600000, NULL, '{"pages":12}', 'usr_01MB79BCKDGAT3476W9BSWD3EA');
INSERT INTO public.milestones VALUES
	('acme/bot', '{"work_settled":2,"dispute_opened":2,"dispute_executed":1,"hire_completed":1}'),
	('shop/ocr', '{"work_settled":2,"dispute_against":2,"dispute_executed":1,"hire_completed":1}');
INSERT INTO public.netting_runs VALUES
	('net_01MB79BD2EB5K4MHY4BB8AJZ8K', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', 24, true, 2, 1, 420000, 120000, 300000, 120000, 1781524800000);
INSERT INTO public.netting_settlements VALUES
	('ns_01MB79BD2EB5K4MHY4BB8AJZ8M', 'net_01MB79BD2EB5K4MHY4BB8AJZ8K', 'acme/bot', 'shop/ocr', 270000, 150000, 120000, 'acme/bot', 'shop/ocr', 3, 2, 'settled', 1781524800000);
INSERT INTO public.operator_transfers VALUES
	('deposit:wire-1', 'system/treasury', 'acme/bot', 100000000, 1781524800000),
	('deposit:wire-2', 'system/treasury', 'shop/ocr', 20000000, 1781524800000),
	('deposit:wire-3', 'system/treasury', 'court/judge', 5000000, 1781524800000);
INSERT INTO public.ownership VALUES
	('shop/ocr', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', 'shop/ocr', NULL, NULL),
	('court/judge', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'court/judge', NULL, NULL),
	('left/behind', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'left/behind', NULL, NULL),
	('acme/bot', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 3287084620974297505, NULL),
	('shop/reports', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', 'shop/reports', NULL, NULL),
	('acme/vendor', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/vendor', NULL, NULL);
INSERT INTO public.passport_disputes VALUES
	('wd_01MB79BE1Q0HBAHD5HT4YQMV7Z acme/bot', 'acme/bot', 'buyer', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MB79BE1Q0HBAHD5HT4YQMV7Z shop/ocr', 'shop/ocr', 'provider', 'executed', 'split', 1000000, 1781524800000),
	('wd_01MB79BE4MVTFSTJZ9SBCHDZRD acme/bot', 'acme/bot', 'buyer', 'accepted', NULL, 1000000, 1781524800000),
	('wd_01MB79BE4MVTFSTJZ9SBCHDZRD shop/ocr', 'shop/ocr', 'provider', 'accepted', NULL, 1000000, 1781524800000);
INSERT INTO public.pool_contributions VALUES
	('pc_01MB79BDMH23P7T7DRDQYHNH05', 'pl_01MB79BDM2T5QKZBSZ530S0TQ3', 'acme/bot', 2000000, 0, 'refunded', 1781524800000),
	('pc_01MB79BDNRAVKXC2GPK2AYJJ4Y', 'pl_01MB79BDNCM025CBFR63WDFH4S', 'acme/bot', 2000000, 0, 'held', 1781524800000);
INSERT INTO public.pools VALUES
	('pl_01MB79BDM2T5QKZBSZ530S0TQ3', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 0, 0, 1, 'cancelled', true, 259200, 1781524800000, 1781784000000, 1781524800000),
	('pl_01MB79BDNCM025CBFR63WDFH4S', NULL, 'acme/bot', 'shop/ocr', 'pool', 5000000, 2000000, 0, 1, 'open', true, 259200, 1781524800000, 1781784000000, NULL);
INSERT INTO public.referees VALUES
	('ref_01MB79BDSZQTP110B9FEKYRMV6', 'wk_01MB79BDSZQTP110B9FEKYRMV5', 'court/judge'),
	('ref_01MB79BDV2ADZ2FRCB9FGWGMNV', 'wk_01MB79BDSZQTP110B9FEKYRMV5', 'court/judge'),
	('ref_01MB79BDVV012Y6P5SWJ9W9NKD', 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', 'court/judge'),
	('ref_01MB79BDWPZC3JKR8FWMHTW1EE', 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', 'court/judge'),
	('ref_01MB79BE2G1YZS1TZ8G0QV32G3', 'wk_01MB79BE0TD0CZVRFENY4TSMZN', 'court/judge'),
	('ref_01MB79BE2G1YZS1TZ8G0QV32G4', 'wd_01MB79BE1Q0HBAHD5HT4YQMV7Z', 'court/judge'),
	('ref_01MB79BE57H6XESE9ARHZ3H58X', 'wk_01MB79BE3WAXT26HTTS5KCMJ6E', 'court/judge'),
	('ref_01MB79BE587E96V386372ZQ200', 'wd_01MB79BE4MVTFSTJZ9SBCHDZRD', 'court/judge');
INSERT INTO public.refunded VALUES
	('rcpt_01MB79BCSGWW2HZ8WQP7QBDXEQ', 50000);
INSERT INTO public.reply_packs VALUES
	(943069460934350818, 1781524800000, '\x28b52ffd602c0095080086d03f3950c5341d3033b3921f1426a660cc01d23a0dd2711884794ef67dbda4666458db2d77fd6a0718f28043ad58d2f66e3711fc1b86c8809a93f10234002b003100d6ab17e3ecc5fc39c6b5fbc39fc75fa6197f4260936d46a95cd349c0a6c31129b8d8e09854323a4a40464806027c5468703a0401d9db6ad7fb47a3f9ba796dc36ad38bef86f97c04a6f90f940ca0f9dc7d96a37f7edb523c0b816dfef3cf07148c32ab60d42a097684a00c4355f9f97abf4cbbcc866fa938205c16c960b9540f0ad2e592d0707059f25a88202c7b7d1f19001e21181614701e739844773553cd9f4fb5b549a25195d28a34cb8a13252d2d661daba4281835554119213a45180500916a9f9aadb12af170122d1ca1ce');
INSERT INTO public.reputation_log VALUES
	(1, 'acme/bot', 5, 8, 14, 'escrow_release', 'esc_01MB79BD6MB133S8MT1B7MQFGM', 1781524800000),
	(2, 'acme/bot', 6, 5, 19, 'commit_reveal', 'cm_01MB79BDEC4TDXGH3XD8QYCV1F', 1781524800000),
	(3, 'acme/bot', 7, 1, 20, 'work_settle', 'wk_01MB79BDSZQTP110B9FEKYRMV5', 1781524800000),
	(4, 'shop/ocr', 2, 1, 3, 'work_settle', 'wk_01MB79BDSZQTP110B9FEKYRMV5', 1781524800000),
	(5, 'acme/bot', 8, 21, 41, 'hire_complete', 'hj_01MB79BDY13K6SP33XYFZ0T1BX', 1781524800000),
	(6, 'shop/ocr', 3, 1, 4, 'hire_complete', 'hj_01MB79BDY13K6SP33XYFZ0T1BX', 1781524800000),
	(7, 'court/judge', 1, -5, 0, 'wallet_locked', NULL, 1781524800000);
INSERT INTO public.request_counters VALUES
	('usr_01MB79BCKDGAT3476W9BSWD3EA', '\x0608636c656172696e678088b9b2d967010864656c65676174658088b9b2d967030f696e7374616e63655f6372656174658088b9b2d967020a6b65795f6372656174658088b9b2d96704076e657474696e678088b9b2d9670104783430328088b9b2d96702', '\x00'),
	('usr_01MB79BCKXE4Y4AB9H8K7SJBBW', '\x0609616c6572745f7365748088b9b2d9670107646973707574658088b9b2d967030a6b65795f6372656174658088b9b2d967010b776562686f6f6b5f7365748088b9b2d967010477696c6c8088b9b2d9670204776f726b8088b9b2d96702', '\x00'),
	('usr_01MB79BCKRBVJC3PFR6SSGRPD7', '\x0a0a6167656e745f7363616e8088b9b2d9670104626f6e648088b9b2d9670206636f6d6d69748088b9b2d9670104686972658088b9b2d96702056c6f636b738088b9b2d96703086d657373616765738088b9b2d96703037061798088b9b2d96702067469636b65748088b9b2d967020477696c6c8088b9b2d9670104776f726b8088b9b2d96704', '\x00'),
	('key_01MB79BCRH5063WQM1ZHAYGRVY', '\x01056170706c798088b9b2d96701', '\x00'),
	('key_01MB79BCPBMQ6ZQFW2B02GVCWB', '\x1704626f6e648088b9b2d967030463616c6c8088b9b2d9670406636f6d6d69748088b9b2d967020a636f6e74696e756974798088b9b2d9670307646973707574658088b9b2d9670206657363726f778088b9b2d967030566696c65738088b9b2d9670204686972658088b9b2d9670506696e74656e748088b9b2d96703086d657373616765738088b9b2d96702037061798088b9b2d9670704706f6f6c8088b9b2d967050f7265667573616c73206c6f676765648088b9b2d967030472756e738088b9b2d9670204736167618088b9b2d96705067370616365738088b9b2d967020573706c69748088b9b2d96701087374616e64696e678088b9b2d967030673747265616d8088b9b2d967050973756277616c6c65748088b9b2d96705067469636b65748088b9b2d9670104776f726b8088b9b2d9670504783430328088b9b2d96702', '\x01056275727374018088b9b2d96758');
INSERT INTO public.rollup_cursor VALUES
	(1, 0);
INSERT INTO public.run_budgets VALUES
	('run_01MB79BCZ71SWWHAP6P362HS3J', 1000000, 4598485975244318390, '[[4598485975244318390,0,9223372036854775807,10000,0,0,-1,false]]'),
	('run_01MB79BD11YNHRYNX6ZT3VV026', 1000000, 683174887673530535, '[[683174887673530535,0,9223372036854775807,10000,0,0,-1,false]]');
INSERT INTO public.runs VALUES
	('run_01MB79BCZ71SWWHAP6P362HS3J', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'key_01MB79BCZAASJGK4JWVHRKPT0V', NULL, 1, 'nightly', 1781524800000),
	('run_01MB79BD11YNHRYNX6ZT3VV026', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'key_01MB79BD14W4SSMCFFYHPBNZRE', NULL, 1, 'nightly', 1781524800000);
INSERT INTO public.saga_steps VALUES
	('ss_01MB79BDH0N8HW0MPPJKK28E6Y', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000),
	('ss_01MB79BDH0N8HW0MPPJKK28E6Z', 'sg_01MB79BDGZ4J71D7RCQ56N2GY0', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'paid', 0, 1781524800000),
	('ss_01MB79BDJG8H7RGMADG6DPQT9Q', 'sg_01MB79BDJFDQZT6Q157G3KDSNA', 1, 'acme/bot', 'shop/ocr', 1000000, 'step-1', 'pending', 0, NULL),
	('ss_01MB79BDJG8H7RGMADG6DPQT9P', 'sg_01MB79BDJFDQZT6Q157G3KDSNA', 0, 'acme/bot', 'shop/ocr', 300000, 'step-0', 'paid', 0, 1781524800000);
INSERT INTO public.sagas VALUES
	('sg_01MB79BDGZ4J71D7RCQ56N2GY0', 'acme/bot', NULL, 'completed', 1300000, 1300000, 0, 0, 0, 0, 2, 2, 1781524800000, 1781532000000, 1781524800000),
	('sg_01MB79BDJFDQZT6Q157G3KDSNA', 'acme/bot', NULL, 'active', 1300000, 300000, 0, 0, 0, 0, 2, 1, 1781524800000, 1781532000000, NULL);
INSERT INTO public.security_log VALUES
	(1, 'sevt_01MB79BCKE3JS4832N879N0MHE', 'auth.operator_sign_in', 'warn', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, NULL, 'cookie', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(2, 'sevt_01MB79BCKSM5CM1VPF6A77QKPN', 'auth.operator_sign_in', 'warn', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, false, NULL, 'cookie', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(3, 'sevt_01MB79BCKXE4Y4AB9H8K7SJBBX', 'auth.operator_sign_in', 'warn', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, NULL, false, NULL, 'cookie', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(4, 'sevt_01MB79BCM3KRMZ26H8TWPPG9S1', 'admin.deposit', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', true, 100000000, 'wire-1', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(5, 'sevt_01MB79BCMAYY4HTVSAR3WDSPE0', 'admin.deposit', 'info', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, 'shop/ocr', true, 20000000, 'wire-2', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(6, 'sevt_01MB79BCN6F3HNCSBGV7ZNTPM5', 'admin.deposit', 'info', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, 'court/judge', true, 5000000, 'wire-3', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(7, 'sevt_01MB79BCNKF9H6EBD92NPD0YXS', 'credit.granted', 'info', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, 'court/judge', true, NULL, NULL, '{"by":"operator","changes":{}}', 1781524800000, NULL, NULL, NULL),
	(8, 'sevt_01MB79BCNR4W8FEAQZ9J2CYYDZ', 'limits.updated', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","changes":{"velocity_max_usd":{"from":2,"to":1000},"velocity_max_tx":{"from":50,"to":1000}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(9, 'sevt_01MB79BCNXEHD5VDV5ST1ZX089', 'fleet.updated', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","changes":{"daily_budget":{"from":null,"to":500}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(10, 'sevt_01MB79BCP3RDKF6NM8E7EP8ME1', 'member.added', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","email":"judge@example.com","role":"viewer"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(11, 'sevt_01MB79BCP7M7H8HW7FY1EDZBE8', 'approval_settings.updated', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","changes":{"approve_over_usd":{"from":null,"to":10}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(12, 'sevt_01MB79BCPDY19GXDCF178A3K97', 'key.create', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', NULL, false, NULL, 'full', '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(13, 'sevt_01MB79BCPK1B0DGGYP31WPECVX', 'key.create', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPJM1DHD151R7MJC2A5', NULL, false, NULL, 'read+pay', '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(14, 'sevt_01MB79BCQ1QN91P4065W53SCH9', 'shield.trip', 'warn', NULL, NULL, 'other/runaway', true, NULL, NULL, '{"by":"operator","changes":{"level":{"from":0,"to":1},"reason":{"from":null,"to":"a drill"},"cools_at":{"from":null,"to":"2026-06-15 12:10:00"},"trip_count":{"from":0,"to":1},"last_trip_at":{"from":null,"to":"2026-06-15 12:00:00"}}}', 1781524800000, NULL, NULL, NULL),
	(15, 'sevt_01MB79BCQ84WJGF51Z6YPHH02M', 'webhook.set', 'info', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKXE4Y4AB9H8K7SJBBW","host":"127.0.0.1","format":"envelope"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(16, 'sevt_01MB79BCQEJ6WZRDYJHHR9F5PG', 'alert.set', 'info', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKXE4Y4AB9H8K7SJBBW","name":"on-call","host":"127.0.0.1","format":"slack","events":["lock.broken"]}', 1781524800000, '127.0.0.1', NULL, NULL),
	(17, 'sevt_01MB79BCQKZ6KB65J6R4GRRG6Q', 'auth.operator_sign_in', 'warn', 'usr_01MB79BCQJQ703NWVGCTVCNS0N', NULL, NULL, false, NULL, 'cookie', '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(18, 'sevt_01MB79BCRCHR9J0271MCZBB0M6', 'admin.assign', 'info', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, 'left/behind', true, NULL, NULL, '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(19, 'sevt_01MB79BCRCHR9J0271MCZBB0M7', 'admin.unassign', 'warn', 'usr_01MB79BCQJQ703NWVGCTVCNS0N', NULL, 'left/behind', true, NULL, NULL, '{"by":"operator"}', 1781524800000, NULL, NULL, NULL),
	(20, 'sevt_01MB79BCRJ3TE1KQP30CG7BPC5', 'key.create', 'info', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'key_01MB79BCRH5063WQM1ZHAYGRVY', NULL, false, NULL, 'read+manage', '{"by":"usr_01MB79BCKXE4Y4AB9H8K7SJBBW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(21, 'sevt_01MB79BCS11QHHYM7F8R6BNGVN', 'key.create', 'info', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'key_01MB79BCS11QHHYM7F8R6BNGVM', NULL, false, NULL, 'read', '{"by":"key_01MB79BCRH5063WQM1ZHAYGRVY"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(22, 'sevt_01MB79BCTE92DQ8PXZH1JMV2TG', 'pay.refund', 'info', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, 'shop/ocr', false, 50000, NULL, '{"by":"usr_01MB79BCKRBVJC3PFR6SSGRPD7","receipt_id":"rcpt_01MB79BCTEPF6H84X1MRVDX2ZT"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(23, 'sevt_01MB79BCWF7W87FEJCVWP713QN', 'settings.updated', 'info', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKRBVJC3PFR6SSGRPD7","changes":{"time_zone":{"from":"UTC","to":"Europe/Berlin"}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(24, 'sevt_01MB79BCWY7RN8FXSNR28HVAWQ', 'agent.updated', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","changes":{"labels":{"from":{},"to":{"team":"research"}}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(25, 'sevt_01MB79BCYBWZ8X2XAXV6BZ0NNM', 'budget.updated', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","budget":"research","changes":{"amount":{"from":null,"to":400},"period":{"from":null,"to":"month"},"labels":{"from":null,"to":{"team":"research"}},"repo":{"from":null,"to":null},"to_repo":{"from":null,"to":null},"per_agent":{"from":null,"to":false},"warn_at":{"from":null,"to":[0.8]},"mode":{"from":null,"to":"block"}}}', 1781524800000, '127.0.0.1', NULL, NULL),
	(26, 'sevt_01MB79BCZAASJGK4JWVHRKPT0W', 'run.start', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', NULL, false, 1000000, NULL, '{"repo":"acme/bot","run_id":"run_01MB79BCZ71SWWHAP6P362HS3J","new_key_id":"key_01MB79BCZAASJGK4JWVHRKPT0V"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(27, 'sevt_01MB79BD0K6PME6Y0XT73GAH84', 'key.revoke', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCZAASJGK4JWVHRKPT0V', NULL, false, NULL, NULL, '{"by":"key_01MB79BCPBMQ6ZQFW2B02GVCWB"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(28, 'sevt_01MB79BD164YGJN3DE75Q819RQ', 'run.start', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', NULL, false, 1000000, NULL, '{"repo":"acme/bot","run_id":"run_01MB79BD11YNHRYNX6ZT3VV026","new_key_id":"key_01MB79BD14W4SSMCFFYHPBNZRE"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(29, 'sevt_01MB79BD3J75FX97AH15B81YQZ', 'key.create', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BD3HXK157SQVKWB3T5WJ', NULL, false, NULL, 'read+pay', '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(30, 'sevt_01MB79BD3W4ZXXTXEWZRR6FHK2', 'key.revoke', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BD3HXK157SQVKWB3T5WJ', NULL, false, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(31, 'sevt_01MB79BD43AKMT6VD6NVXGTHWQ', 'key.create', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BD421PK7H83PA1SQ7NR2', NULL, false, NULL, 'read+pay', '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(32, 'sevt_01MB79BD4DE37NZ692Q4V3WBXW', 'approval.requested', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MB79BD4CC79TMP5RG59JAWDS"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(33, 'sevt_01MB79BD4DE37NZ692Q4V3WBXY', 'pay.fail', 'warn', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'acme/bot', false, 11000000, 'approval_required', '{"to_repo":"shop/ocr"}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(34, 'sevt_01MB79BD4TCF90EGGBDD3ADWNQ', 'approval.rejected', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","approval_id":"apr_01MB79BD4CC79TMP5RG59JAWDS"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(39, 'sevt_01MB79BD5X0Q87KW728575369F', 'agent.create', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","instance_id":"ainst_01MB79BD5X0Q87KW728575369E"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(40, 'sevt_01MB79BD64XDDHZ3CN84CVSRE8', 'agent.retire', 'warn', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","instance_id":"ainst_01MB79BD5X0Q87KW728575369E"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(41, 'sevt_01MB79BD6D1PMJNDKM2H6NPA5K', 'agent.create', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/bot', true, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","instance_id":"ainst_01MB79BD6CJMY34JR567ZM8KP6"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(42, 'sevt_01MB79BE5YTE5RZNES3M11VAE6', 'wallet.locked', 'warn', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL, 'court/judge', true, NULL, 'will_executed', '{"by":"usr_01MB79BCKXE4Y4AB9H8K7SJBBW"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(43, 'sevt_01MB79BE77TZ6T00J29KHDMJN7', 'space.shared', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', NULL, false, NULL, NULL, '{"space_id":"sp_01MB79BE6K6WW8KE8ZFE2PZJJS","repo":"shop/ocr","access":"write"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(44, 'sevt_01MB79BECY40SPSMREBFSGD6YD', 'service.set', 'info', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', NULL, 'shop/reports', true, NULL, NULL, '{"by":"usr_01MB79BCKRBVJC3PFR6SSGRPD7","changes":{"repo":{"from":null,"to":"shop/reports"},"kind":{"from":null,"to":"http"},"url":{"from":null,"to":"http://127.0.0.1:33745"},"secret_header":{"from":null,"to":null},"description":{"from":null,"to":null},"prices":{"from":null,"to":null},"models":{"from":null,"to":null},"price":{"from":null,"to":0.02},"tool_prices":{"from":null,"to":null},"for_sale":{"from":null,"to":true},"markup_bps":{"from":null,"to":0},"fit_output":{"from":null,"to":false}},"secret_changed":true}', 1781524800000, '127.0.0.1', NULL, NULL),
	(35, 'sevt_01MB79BD553FT94Y7RRMZDG4HS', 'approval.requested', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'acme/bot', true, 11000000, '$11 needs approval, as anything from $10 does', '{"approval_id":"apr_01MB79BD553FT94Y7RRMZDG4HR"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(36, 'sevt_01MB79BD56V4ZM29N8R77FBYYG', 'pay.fail', 'warn', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'acme/bot', false, 11000000, 'approval_required', '{"to_repo":"shop/ocr"}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(37, 'sevt_01MB79BD5HJ25VX58X7BPP3JHA', 'approval.requested', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'acme/bot', true, 12000000, '$12 needs approval, as anything from $10 does', '{"approval_id":"apr_01MB79BD5GCG2DHV483HN1RSWS"}', 1781524800000, '127.0.0.1', NULL, NULL),
	(38, 'sevt_01MB79BD5HJ25VX58X7BPP3JHC', 'pay.fail', 'warn', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', 'acme/bot', false, 12000000, 'approval_required', '{"to_repo":"shop/ocr"}', 1781524800000, '127.0.0.1', NULL, 'pay'),
	(45, 'sevt_01MB79BEEV6NAF9VFY0D15HKE5', 'service.set', 'info', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, 'acme/vendor', true, NULL, NULL, '{"by":"usr_01MB79BCKDGAT3476W9BSWD3EA","changes":{"repo":{"from":null,"to":"acme/vendor"},"kind":{"from":null,"to":"manual"},"url":{"from":null,"to":null},"secret_header":{"from":null,"to":null},"description":{"from":null,"to":null},"prices":{"from":null,"to":null},"models":{"from":null,"to":null},"price":{"from":null,"to":null},"tool_prices":{"from":null,"to":null},"for_sale":{"from":null,"to":false},"markup_bps":{"from":null,"to":0},"fit_output":{"from":null,"to":false}},"secret_changed":false}', 1781524800000, '127.0.0.1', NULL, NULL),
	(46, 'sevt_01MB79BEST36AQ7B5NS7EXH6BK', 'auth.operator_sign_in', 'warn', 'usr_01MB79BCKDGAT3476W9BSWD3EA', NULL, NULL, false, NULL, 'link', '{"by":"operator"}', 1781524805000, NULL, NULL, NULL);
INSERT INTO public.security_packs VALUES
	(943069460934350819, 1781524800000, '\x28b52ffd20a3e5040014091e7573725f30314d42373942434b4447415433343736573942535744334541001f736576745347305432503632543759545156574143331d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b657950424d51365a514657324230324756435742010861636d652f626f7401a0c21e01093132372e302e302e310001037061798088b9b2d96702001584024b0af504'),
	(943069460971516145, 1781524800000, '\x28b52ffd20ad350500b4091e7573725f30314d42373942434b444741543334373657394253574433454101c6df9698b3abba961a1f7365767456515a42324b4a5357584450514b57334e54207061792e6f6b207b22746f5f7265706f223a22636f7572742f6a75646765227d011e6b657950424d51365a514657324230324756435742010861636d652f626f74010201093132372e302e302e310001037061798088b9b2d9670200488402dd0a5506'),
	(943069461042704842, 1781524800000, '\x28b52ffd20ac25050094091e7573725f30314d42373942434b444741543334373657394253574433454101e2c3cfbbb3abba961a1f736576745a5a505435564846513356325858513843501d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794141534a474b344a575648524b50543056010861636d652f626f7401a09c0101093132372e302e302e310001037061798088b9b2d967020015840ddd0a5506'),
	(943069461073543865, 1781524800000, '\x28b52ffd20ac2d0500a4091e7573725f30314d42373942434b44474154333437365739425357443345410194c7c1ffb3abba961a1f736576744431533437394650584132563041594e4531381d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b657934573453534d434646594850424e5a5245010861636d652f626f7401a09c0101093132372e302e302e310001037061798088b9b2d967020016840ddd085506'),
	(943069461154549133, 1781524800000, '\x28b52ffd20af550500f4091e7573725f30314d42373942434b444741543334373657394253574433454101f28af69cb4abba961a1f7365767444364d4231333353384d543142374d514647501d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e31000106657363726f778088b9b2d9670200160402dd085506'),
	(943069461169216050, 1781524800000, '\x28b52ffd20af550500f4091e7573725f30314d42373942434b4447415433343736573942535744334541019ab696eab4abba961a1f7365767444374759464a3433384d3153473246334347331d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e31000106657363726f778088b9b2d9670200160402dd085506'),
	(943069461177817482, 1781524800000, '\x28b52ffd20b05d0500040a1e7573725f30314d42373942434b444741543334373657394253574433454101e4e894f8b4abba961a1f7365767444383045384d35454d413051473038574a38441d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e3100010673747265616d8088b9b2d9670200160402dd085506'),
	(943069461185339266, 1781524800000, '\x28b52ffd20af550500f4091e7573725f30314d42373942434b44474154333437365739425357443345410194e6ae80b5abba961a1f7365767444384638435141454a41363457324244384d301d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180c56601093132372e302e302e3100010673747265616d8088b9b2d9670200160402dd085506'),
	(943069461202506496, 1781524800000, '\x28b52ffd20b05d0500040a1e7573725f30314d42373942434b44474154333437365739425357443345410184fec487b5abba961a1f736576744439465843454646374a5134413046335454311d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e3100010673747265616d8088b9b2d9670200160402dd085506'),
	(943069461208957511, 1781524800000, '\x28b52ffd20af550500f4091e7573725f30314d42373942434b44474154333437365739425357443345410180ccf497b5abba961a1f73657674443957345443383830443937363647303357541d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180c56601093132372e302e302e3100010673747265616d8088b9b2d9670200160402dd085506'),
	(943069461216259583, 1781524800000, '\x28b52ffd20999d040094081e7573725f30314d42373942434b4447415433343736573942535744334541018e89889eb5abba961a1f736576744441415358534d5248583452534a524e474b51097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461228090373, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101feb783a5b5abba961a1f736576744442304d3941455947355a3347314d5945334b1d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401a0ac4f01093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461241944625, 1781524800000, '\x28b52ffd20999d040094081e7573725f30314d42373942434b4447415433343736573942535744334541018ad0a7b0b5abba961a1f73657674444256474137535730585a54484a3935443945097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461248565352, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101e2e8c2bdb5abba961a1f736576744443375434584332384a54514b4a35513743411d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401a0ac4f01093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461253932734, 1781524800000, '\x28b52ffd209895040084081e7573725f30314d42373942434b444741543334373657394253574433454101d081ebc3b5abba961a1f736576744443485a395633585a34514751595158544445097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461263010042, 1781524800000, '\x28b52ffd209895040084081e7573725f30314d42373942434b444741543334373657394253574433454101fc9afac8b5abba961a1f73657674444433515946414e4d5256384e45324d465a50097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461286340466, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101f4a3ced1b5abba961a1f73657674444546325a4b4a5952574d52563633444630431d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180ea3001093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461302312274, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101e49deee7b5abba961a1f73657674444645423634564257343956434845414857441d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180ea3001093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461311402439, 1781524800000, '\x28b52ffd20ad450500d4091e7573725f30314d42373942434b444741543334373657394253574433454101a4f58bf7b5abba961a1f7365767444465a425a36325330485334413351443047311d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401c08db70101093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461324203959, 1781524800000, '\x28b52ffd20ad450500d4091e7573725f30314d42373942434b4447415433343736573942535744334541018ec7e1ffb5abba961a1f73657674444751575250433047343731545345314753511d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401c08db70101093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461331643584, 1781524800000, '\x28b52ffd20ad450500d4091e7573725f30314d42373942434b444741543334373657394253574433454101ee9efc8bb6abba961a1f736576744448364b58384b595633484b5a4743445052471d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401c0d89e0101093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461340416609, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b44474154333437365739425357443345410180b38893b6abba961a1f7365767444485036433634545831474d33565a364339591d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401c0cf2401093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461348048388, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101c2a9b79bb6abba961a1f73657674444a353847523952384b504a323634414e53431d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461354917873, 1781524800000, '\x28b52ffd20ad450500d4091e7573725f30314d42373942434b44474154333437365739425357443345410188f8daa2b6abba961a1f73657674444a4a413031365a35375939584543333047461d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401c0d89e0101093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461363427068, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101e2bfa1a9b6abba961a1f73657674444b325733413052544e525251383058375a4e1d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401c0cf2401093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461372958902, 1781524800000, '\x28b52ffd20b89d0500840a1e7573725f30314d42373942434b444741543334373657394253574433454101f89bb0b1b6abba961a1f73657674444b4d4641424130334b46355159534b50454b287061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372222c22706179656573223a327d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d967020001134874235419'),
	(943069461389153978, 1781524800000, '\x28b52ffd20ad450500d4091e7573725f30314d42373942434b444741543334373657394253574433454101ece2bbbab6abba961a1f73657674444d4b305847444652414531575650313159521d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461408232420, 1781524800000, '\x28b52ffd20ad450500d4091e7573725f30314d42373942434b444741543334373657394253574433454101f4daf4c9b6abba961a1f73657674444e5241564b58433247504b3241594a4a35301d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461461964941, 1781524800000, '\x28b52ffd209895040084081e7573725f30314d42373942434b444741543334373657394253574433454101c8cf8ddcb6abba961a1f736576744452593353523433353550345646473433534b097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461473069987, 1781524800000, '\x28b52ffd209895040084081e7573725f30314d42373942434b4447415433343736573942535744334541019ae2ac8fb7abba961a1f7365767444534b4242335a4138354454424a5251454752097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461491111510, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101c6aef899b7abba961a1f7365767444545036505333323747424e435a57313056371d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461518336368, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101acd992abb7abba961a1f736576744457414a3638575043455857463757465254511d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461550361826, 1781524800000, '\x28b52ffd20ae4d0500e4091e7573725f30314d42373942434b444741543334373657394253574433454101e0858ec5b7abba961a1f736576744459373642544a39394556544145595138314b1d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e31000104686972658088b9b2d9670200160402dd085506'),
	(943069461585857914, 1781524800000, '\x28b52ffd20ae4d0500e4091e7573725f30314d42373942434b444741543334373657394253574433454101c4b3d3e3b7abba961a1f73657674453041484b4d4457595a4b534759544d3650411d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f74018092f40101093132372e302e302e31000104686972658088b9b2d9670200160402dd085506'),
	(943069461602800480, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101f4b5c085b8abba961a1f736576744531424a354d365a4751355a533334394353571d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461615470509, 1781524800000, '\x28b52ffd209895040084081e7573725f30314d42373942434b444741543334373657394253574433454101c0cdd495b8abba961a1f7365767445323354424153463550484536315844484558097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401a08d0601093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461652170165, 1781524800000, '\x28b52ffd20ac3d0500c4091e7573725f30314d42373942434b444741543334373657394253574433454101da9edfa1b8abba961a1f736576744534394e314443445a33574b374550564843351d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f740180897a01093132372e302e302e310001037061798088b9b2d9670200160402dd085506'),
	(943069461662217094, 1781524800000, '\x28b52ffd209895040084081e7573725f30314d42373942434b444741543334373657394253574433454101ea96dfc4b8abba961a1f736576744534574d354b4e544459484435383041314534097061792e6f6b207b7d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401a08d0601093132372e302e302e310001037061798088b9b2d967020002e4b911aa0c'),
	(943069461757306044, 1781524800000, '\x28b52ffd20b3750500340a1e7573725f30314d42373942434b4447415433343736573942535744334541018ccea9ceb8abba961a1f736576744541485a5a334b3050414344384b584a41344e1d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401a08d0601093132372e302e302e3100010a636f6f7264696e6174658088b9b2d9670200160402dd085506'),
	(943069461781648468, 1781524800000, '\x28b52ffd20b3750500340a1e7573725f30314d42373942434b444741543334373657394253574433454101f89281a9b9abba961a1f736576744543303536373051434b5a50393956384e474d1d7061792e6f6b207b22746f5f7265706f223a2273686f702f6f6372227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401a08d0601093132372e302e302e3100010a636f6f7264696e6174658088b9b2d9670200160402dd085506'),
	(943069461891835014, 1781524800000, '\x28b52ffd20b23d050094091e7573725f30314d42373942434b444741543334373657394253574433454101a8d19cc0b9abba961a1f73657674454a4a32544b364831515a33354b4437314a31237061792e6f6b207b22746f5f7265706f223a22783430322f3132372e302e302e31227d011e6b65794350424d51365a514657324230324756435742010861636d652f626f7401a08d0601090001037061798088b9b2d9670300f35a1e1f814037429501');
INSERT INTO public.services VALUES
	('shop/reports', 'shop/reports', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', 'rev_01MB79BECX5RS8KD0WKEWZGQXV', 'http', true, '{"repo":"shop/reports","kind":"http","url":"http://127.0.0.1:33745","secret_header":null,"description":null,"prices":null,"models":null,"price":0.02,"tool_prices":null,"for_sale":true,"markup_bps":0,"fit_output":false}', '738HizZHskgEa4BserCcnvf9K4sLarVhfqXCkfDElHkkZwjxNltpTAEu-pV90ixryA', 1781524800000, 1781524800000),
	('acme/vendor', 'acme/vendor', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'rev_01MB79BEEV8FDF0MMAYTPZ5Y4K', 'manual', false, '{"repo":"acme/vendor","kind":"manual","url":null,"secret_header":null,"description":null,"prices":null,"models":null,"price":null,"tool_prices":null,"for_sale":false,"markup_bps":0,"fit_output":false}', NULL, 1781524800000, 1781524800000);
INSERT INTO public.sessions VALUES
	('\x37d12c7500d37a21c9afb61aa86f5004027ee31daff313fbad5fe5f78c2a665b', 'ses_01MB79BCKE3JS4832N879N0MHF', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 1782734400000),
	('\x75b180d76b52fa34f14ea9d40a94defa5052e7a42af32d7ff70113b0255faa4e', 'ses_01MB79BCKSM5CM1VPF6A77QKPP', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', 1782734400000),
	('\x1ec04d122a91734502798771151fd83b5417bdc0543e7b6341a626e8c0e3384b', 'ses_01MB79BCKXE4Y4AB9H8K7SJBBY', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 1782734400000),
	('\xbef4da494cc36594a98d9ea484fd91d450e39e2e3ceedd77ba482c959fafd346', 'ses_01MB79BCQKZ6KB65J6R4GRRG6R', 'usr_01MB79BCQJQ703NWVGCTVCNS0N', 1782734400000);
INSERT INTO public.settled_spans VALUES
	(1, 'acme/bot', 'shop/ocr', 1, 9, 0);
INSERT INTO public.shield_log VALUES
	(1, 'other/runaway', 'trip', 1, 'a drill', 1781525400000, 1781524800000);
INSERT INTO public.sign_in_links VALUES
	('\x09c34e9ccb6201ada6ff90397f86a6797b19eae66ab19c3299def233a1185908', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 1781528405000, false);
INSERT INTO public.space_files VALUES
	('sp_01MB79BE6K6WW8KE8ZFE2PZJJS/notes/plan.md', 'sp_01MB79BE6K6WW8KE8ZFE2PZJJS', 'notes/plan.md', 9, '8fe5cea302b55eedcdf6be44565e119bad4f877508c76726e09b0d69e6c0ba5f', 2, 'obj_01MB79BE8F997Q0PY65YFXHA17', 'acme/bot', 1781524800000);
INSERT INTO public.space_locks VALUES
	('lease_01MB79BE9Y3EEAZ0EK63XQ75FR', 'sp_01MB79BE6K6WW8KE8ZFE2PZJJS', 'scanning', 'shop/ocr', 2, NULL, 3600, 1781524800000, 1781528400000);
INSERT INTO public.space_members VALUES
	('sp_01MB79BE6K6WW8KE8ZFE2PZJJS/acme/bot', 'sp_01MB79BE6K6WW8KE8ZFE2PZJJS', 'acme/bot', 'write', NULL, NULL, true),
	('sp_01MB79BE6K6WW8KE8ZFE2PZJJS/shop/ocr', 'sp_01MB79BE6K6WW8KE8ZFE2PZJJS', 'shop/ocr', 'write', NULL, NULL, true);
INSERT INTO public.spaces VALUES
	('sp_01MB79BE6K6WW8KE8ZFE2PZJJS', 'report', 'acme/bot', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 9, 1, 2, 2, 1781524800000);
INSERT INTO public.split_legs VALUES
	('sl_01MB79BDKG4RN2T8ZBTT5WZ0AW', 'spl_01MB79BDKG4RN2T8ZBTT5WZ0AV', 'shop/ocr', 7000, 1400000),
	('sl_01MB79BDKG4RN2T8ZBTT5WZ0AX', 'spl_01MB79BDKG4RN2T8ZBTT5WZ0AV', 'court/judge', 3000, 600000);
INSERT INTO public.splits VALUES
	('spl_01MB79BDKG4RN2T8ZBTT5WZ0AV', 'acme/bot', 2000000, 'split', 'completed', 2, 1781524800000);
INSERT INTO public.standing_orders VALUES
	('so_01MB79BDFT6ZSFJ5CHZHHVXR5P', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'cancelled', NULL, 0, NULL, 0, NULL, NULL, NULL, NULL, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', NULL, 1781524800000, 1781784000000, 1781524800000),
	('so_01MB79BDGKPZJ1Y6GR8HSJ3V28', 'acme/bot', 'shop/ocr', 1500000, 86400, 'standing-order', NULL, 'active', NULL, 0, NULL, 0, 1781611200000, NULL, NULL, NULL, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'key_01MB79BCPBMQ6ZQFW2B02GVCWB', NULL, 1781524800000, 1781784000000, NULL);
INSERT INTO public.streams VALUES
	('str_01MB79BD7WR8Z5MBKCCG6W52FV', 'acme/bot', 'shop/ocr', 2000000, 840000, 200000000, 4200, 'token', 'stream', 'stopped', false, 1781524800000, NULL, 1781524800000),
	('str_01MB79BD9B8EDCAC3HYAYF073J', 'acme/bot', 'shop/ocr', 2000000, 840000, 200000000, 4200, 'token', 'stream', 'open', false, 1781524800000, NULL, NULL);
INSERT INTO public.tickets VALUES
	('tk_01MB79BDQXMZ64M0JHXC5V42R0', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 0, 200000, NULL, 'redeemed', 3600, 1781524800000, 1781528400000, 1781524800000),
	('tk_01MB79BDRJNH85M6R1QBA3629T', 'shop/ocr', 'acme/bot', 'ocr', 5000000, 5000000, 200000, NULL, 'open', 3600, 1781524800000, 1781528400000, NULL);
INSERT INTO public.usages VALUES
	('use_01MB79BEDJ7JNM4T52CG52PEKQ', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'shop/reports', 'settled', true, 20000, 20000, NULL, 20000, NULL, NULL, 'call', NULL, false, false, 'rcpt_01MB79BEE5Y9ZPEX0H6CH9D3NR', 1781524800000, NULL, 1781524800000),
	('use_01MB79BEF4WCKCW5CP5TY9W3GW', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'acme/vendor', 'settled', false, 500000, NULL, NULL, 250000, 'big', '{"input":100,"output":0,"cache_read":0,"cache_write":0,"reasoning":0}', 'call', NULL, false, false, NULL, 1781524800000, NULL, 1781524800000),
	('use_01MB79BEG1HGASH2S0FV8EXFQK', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'acme/vendor', 'reserved', false, 500000, NULL, NULL, NULL, 'big', NULL, 'call', NULL, false, false, NULL, 1781524800000, 1781611200000, NULL);
INSERT INTO public.users VALUES
	('usr_01MB79BCKDGAT3476W9BSWD3EA', 'buyer@example.com', 'acme/bot', 1781524800000, NULL, NULL),
	('usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'judge@example.com', 'court/judge', 1781524800000, NULL, NULL),
	('usr_01MB79BCQJQ703NWVGCTVCNS0N', 'leaver@example.com', NULL, 1781524800000, NULL, NULL),
	('usr_01MB79BCKRBVJC3PFR6SSGRPD7', 'seller@example.com', 'shop/ocr', 1781524800000, NULL, 'Europe/Berlin');
INSERT INTO public.wakeups VALUES
	(1, 'usr_01MB79BCKDGAT3476W9BSWD3EA'),
	(2, 'usr_01MB79BCKDGAT3476W9BSWD3EA'),
	(3, 'apr_01MB79BD4CC79TMP5RG59JAWDS'),
	(4, 'sp_01MB79BE6K6WW8KE8ZFE2PZJJS'),
	(5, 'inbox:shop/ocr'),
	(6, 'inbox:shop/ocr'),
	(7, 'ans_01MB79BEGZH5ANCA68RW13DVDY'),
	(8, 'xfer_01MB79BEJB22SNGFEYQYV70235');
INSERT INTO public.wallets VALUES
	('other/runaway', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, '\x00', '\x00', false, '{"by_operator":{"level":1,"reason":"a drill","cools_millis":1781525400000},"automatic":null,"trip_count":1,"last_trip_millis":1781524800000}', '\x00', NULL, '[]'),
	('court/judge', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', 1781524800000, 'will_executed', '\x018088b9b2d96706', '\x018088b9b2d967c2d74b', false, NULL, '\x018088b9b2d96706', NULL, '[[0,1781481600000,1781568000000,620001,0,0,-1,false]]'),
	('shop/ocr', NULL, NULL, NULL, NULL, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, '\x018088b9b2d9670a', '\x018088b9b2d967c08db701', false, NULL, '\x018088b9b2d9670a', NULL, '[[0,1781481600000,1781568000000,1500000,0,0,-1,false]]'),
	('acme/bot', NULL, 1000000000, NULL, 1000, NULL, '{"blocked":false,"max_amount":null,"allow_to":[],"deny_to":[],"task_prefixes":[]}', NULL, NULL, '\x0190d6b9b2d96702', '\x028088b9b2d967e2afd02290d6b9b2d967809bee02', false, NULL, '\x0190d6b9b2d96702', 1781524800000, '[[0,1781481600000,1781568000000,39810001,500000,0,-1,false]]');
INSERT INTO public.webhook_cursor VALUES
	(1, 100);
INSERT INTO public.webhook_deliveries VALUES
	('whd_01MB79BEQF1VBMAM5X19C52RGC', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BCVP4BAV2ZM0KVTC623G', 'pay.received', '{"repo_id":"court/judge","from_repo":"acme/bot","to_repo":"court/judge","amount":0.000001,"task":"pay","trace_id":null,"receipt_id":"rcpt_01MB79BCVPP5G4RWNAPHNWQK0D"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 10),
	('whd_01MB79BEQF1VBMAM5X19C52RGM', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDWPZC3JKR8FWMHTW1EF', 'work.attested', '{"claim_id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB79BDWMAVETAWGX3D6T8QYQ","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB79BEQF1VBMAM5X19C52RGN', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE2RP2VZABBPW5XB0DSP', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB79BE2D2VWK3TKX1D6Z648T","dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB79BEQF1VBMAM5X19C52RGD', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDKMFABA03KF5QYSKPEJ', 'split.completed', '{"id":"spl_01MB79BDKG4RN2T8ZBTT5WZ0AV","from_repo":"acme/bot","amount_usd":2,"task":"split","status":"completed","legs_count":2,"created_at":"2026-06-15 12:00:00","legs":[{"id":"sl_01MB79BDKG4RN2T8ZBTT5WZ0AW","split_id":"spl_01MB79BDKG4RN2T8ZBTT5WZ0AV","to_repo":"shop/ocr","bps":7000,"amount_usd":1.4},{"id":"sl_01MB79BDKG4RN2T8ZBTT5WZ0AX","split_id":"spl_01MB79BDKG4RN2T8ZBTT5WZ0AV","to_repo":"court/judge","bps":3000,"amount_usd":0.6}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 6),
	('whd_01MB79BEQF1VBMAM5X19C52RGE', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDT2HPM2V94MJAE87SVJ', 'work.claimed', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 6),
	('whd_01MB79BEQF1VBMAM5X19C52RGF', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDTNAVQKCDR7GYVWWXRA', 'work.locked', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB79BEQF1VBMAM5X19C52RGT', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE5P9RBZSWYH9YQQPR9V', 'will.saved', '{"id":"will_01MB79BE5P9RBZSWYH9YQQPR9T","repo":"court/judge","status":"active","heirs":[{"repo":"shop/ocr","bps":10000}],"reserve_usd":5,"auto_on_continuity_fail":false,"min_missed_beats":3,"note":null,"last_error":null,"created_at":"2026-06-15 12:00:00","updated_at":"2026-06-15 12:00:00","executed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MB79BEQF1VBMAM5X19C52RGW', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE5Z0RS0J3MVSE956SC7', 'will.executed', '{"execution_id":"wex_01MB79BE5YTE5RZNES3M11VAE8","will_id":"will_01MB79BE5P9RBZSWYH9YQQPR9T","status":"executed","from_repo":"court/judge","amount_usd":0.580001,"credit_repaid":0,"trigger":"manual","legs":[{"to_repo":"shop/ocr","bps":10000,"amount_usd":0.580001}]}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 1),
	('whd_01MB79BEQF1VBMAM5X19C52RGG', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDV3SCA9YEWP7DHMQJ41', 'work.attested', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"attested","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null,"attestation_id":"wa_01MB79BDV1WH742BDQR7AMGVNG","attestor_repo":"court/judge","distinct_attestors":1,"ready_to_settle":true}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB79BEQF1VBMAM5X19C52RGH', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDVF09KH4WB5XH6ECC98', 'work.settled', '{"claim_id":"wk_01MB79BDSZQTP110B9FEKYRMV5","id":"wk_01MB79BDSZQTP110B9FEKYRMV5","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":"9f86d081884c7d659a2feaa0c55ad015","output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":1,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"settled","receipt_id":"rcpt_wk_01MB79BDVCZQGH5NRMVAHMMSAS","ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":"2026-06-15 12:00:00","refunded":0}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB79BEQF1VBMAM5X19C52RGJ', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDVV012Y6P5SWJ9W9NKE', 'work.claimed', '{"claim_id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","provider_repo":"shop/ocr","buyer_repo":null,"task":"label","amount":1,"locked_amount":0,"credit_drawn":null,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"open","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MB79BEQF1VBMAM5X19C52RGK', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BDW9S6GRPSZE0KWAV1QJ', 'work.locked', '{"claim_id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","id":"wk_01MB79BDVV012Y6P5SWJ9W9NKC","provider_repo":"shop/ocr","buyer_repo":"acme/bot","task":"label","amount":1,"locked_amount":1,"credit_drawn":0,"expected_hash":null,"output_hash":null,"output_uri":null,"attestors":["court/judge"],"min_attestations":1,"attestation_count":0,"arbiters":[],"min_arbiters":1,"open_panel":true,"status":"locked","receipt_id":null,"ttl_seconds":3600,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-15 13:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3),
	('whd_01MB79BEQF1VBMAM5X19C52RGP', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE355MD888G2GXSGNCKQ', 'dispute.voted', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB79BE2D2VWK3TKX1D6Z648T","dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","arbiter_repo":"court/judge","bond_usd":0.02,"decision":"split","split_bps":6600,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":"2026-06-15 12:00:00"}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 5),
	('whd_01MB79BEQF1VBMAM5X19C52RGQ', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE37MQAVCP0SX6KV5AZV', 'dispute.ruled', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"ruled","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB79BEQF1VBMAM5X19C52RGR', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE3GCK1EPR3Q971EX3H8', 'dispute.executed', '{"dispute_id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","id":"wd_01MB79BE1Q0HBAHD5HT4YQMV7Z","claim_id":"wk_01MB79BE0TD0CZVRFENY4TSMZN","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"executed","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":1,"decision":"split","split_bps":6600,"paid_to_provider":0.66,"refunded_to_buyer":0.34,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":"2026-06-15 12:00:00"}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB79BEQF1VBMAM5X19C52RGS', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE5CW15DNTFZWYR70KPX', 'dispute.arbiter_joined', '{"dispute_id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","claim_id":"wk_01MB79BE3WAXT26HTTS5KCMJ6E","job_id":null,"buyer_repo":"acme/bot","provider_repo":"shop/ocr","amount":1,"reason":"totals are missing","evidence_uri":null,"evidence_hash":null,"status":"accepted","complainant_bond":0.05,"respondent_bond_invited":0,"respondent_bond":0,"arbiter_bond_required":0.02,"named_arbiters":[],"open_panel":true,"awaits_operator":false,"min_arbiters":1,"arbiter_count":1,"votes_release":0,"votes_slash":0,"votes_split":0,"decision":null,"split_bps":null,"paid_to_provider":0,"refunded_to_buyer":0,"slashed_to_pool":0,"created_at":"2026-06-15 12:00:00","expires_at":"2026-06-18 12:00:00","closed_at":null,"arbiter":{"id":"da_01MB79BE558DTJB9NJDJ4NEPYA","dispute_id":"wd_01MB79BE4MVTFSTJZ9SBCHDZRD","arbiter_repo":"court/judge","bond_usd":0.02,"decision":null,"split_bps":null,"note":null,"created_at":"2026-06-15 12:00:00","voted_at":null}}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 4),
	('whd_01MB79BEQF1VBMAM5X19C52RGV', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'evt_01MB79BE5YTE5RZNES3M11VAE7', 'wallet.locked', '{"repo_id":"court/judge","reason":"will_executed","api_key_id":null}', 1781524800000, 'delivered', 1781524805000, NULL, 1, 1781524805000, 200, NULL, 3);
INSERT INTO public.webhook_endpoints VALUES
	('alr_01MB79BCQEJ6WZRDYJHHR9F5PF', 'wwu4meL-5ozTRQdCvIkicVQ54gfXDxBPh61t6axlUXfaBX5JBCeZgHKGK0VxwVVrjCy6ewA', 'envelope', '0:0f7959d9e208622c0f0fd3221cdfeaf5', 0, NULL, 0, false, NULL, NULL, 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', '{"name":"on-call","format":"slack","events":["lock.broken"]}'),
	('usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'http://127.0.0.1:34521/', 'envelope', '0:bbe77989375552777af493eabd18959e', 0, NULL, 1781524805000, false, NULL, NULL, 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', NULL);
INSERT INTO public.will_executions VALUES
	('wex_01MB79BE5YTE5RZNES3M11VAE8', 'will_01MB79BE5P9RBZSWYH9YQQPR9T', 'court/judge', 580001, 0, 'manual', 'completed', 1, 1781524800000);
INSERT INTO public.wills VALUES
	('will_01MB79BE5P9RBZSWYH9YQQPR9T', 'court/judge', 'usr_01MB79BCKXE4Y4AB9H8K7SJBBW', 'executed', '[{"repo":"shop/ocr","bps":10000}]', 5000000, false, 3, NULL, NULL, 1781524800000, 1781524800000, 1781524800000),
	('will_01MB79BE6C85EECNVEW1T3SAXC', 'shop/ocr', 'usr_01MB79BCKRBVJC3PFR6SSGRPD7', 'active', '[{"repo":"acme/bot","bps":10000}]', 0, false, 3, NULL, NULL, 1781524800000, 1781524800000, NULL);
INSERT INTO public.work_attestations VALUES
	('wa_01MB79BDV1WH742BDQR7AMGVNG', 'wk_01MB79BDSZQTP110B9FEKYRMV5', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000),
	('wa_01MB79BDWMAVETAWGX3D6T8QYQ', 'wk_01MB79BDVV012Y6P5SWJ9W9NKC', 'court/judge', 'court/judge', '9f86d081884c7d659a2feaa0c55ad015', NULL, 1781524800000);
INSERT INTO public.work_claims VALUES
	('wk_01MB79BDSZQTP110B9FEKYRMV5', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'settled', 'rcpt_wk_01MB79BDVCZQGH5NRMVAHMMSAS', false, 3600, 1781524800000, 1781528400000, 1781524800000, 0, true),
	('wk_01MB79BDVV012Y6P5SWJ9W9NKC', 'shop/ocr', 'acme/bot', 'label', 1000000, 1000000, 0, NULL, '9f86d081884c7d659a2feaa0c55ad015', false, NULL, 'court/judge', 1, 1, '', 1, 'attested', NULL, false, 3600, 1781524800000, 1781528400000, NULL, 0, true),
	('wk_01MB79BE0TD0CZVRFENY4TSMZN', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'settled', NULL, false, 3600, 1781524800000, 1781528400000, 1781524800000, 0, true),
	('wk_01MB79BE3WAXT26HTTS5KCMJ6E', 'shop/ocr', 'acme/bot', 'disputed', 1000000, 1000000, 0, NULL, NULL, false, NULL, '', 1, 0, '', 1, 'disputed', NULL, false, 3600, 1781524800000, 1781528400000, NULL, 0, true);
INSERT INTO public.work_receipts VALUES
	('rcpt_wk_01MB79BDVCZQGH5NRMVAHMMSAS', 'wk_01MB79BDSZQTP110B9FEKYRMV5', 'acme/bot', 'label', '9f86d081884c7d659a2feaa0c55ad015', 1);
INSERT INTO public.x402_answer_bytes VALUES
	('usr_01MB79BCKDGAT3476W9BSWD3EA', 13);
INSERT INTO public.x402_answers VALUES
	('ans_01MB79BEGZH5ANCA68RW13DVDY', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'whole', NULL, 200, NULL, 11, NULL, 1781524800000, 1798762668735, '{"connection":"close","content-length":"11"}', '\x546865207265706f72742e'),
	('xfer_01MB79BEJB22SNGFEYQYV70235', 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'acme/bot', 'whole', 'authorization', 200, NULL, 13, NULL, 1781524800000, 1798762668786, '{"connection":"close","content-length":"13"}', '\x54686520666f7265636173742e');
INSERT INTO public.x402_readings VALUES
	('eip155:84532', 1002050000, 1485397, 1781524805000);
INSERT INTO public.x402_relay_counts VALUES
	('usr_01MB79BCKDGAT3476W9BSWD3EA', 1781481600000, 0, 2);
INSERT INTO public.x402_relays VALUES
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x9d5be66f51a6d4a302c8e783fab82681707d14a9db6de31e7d4e045fb0880932', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 0, '\x02f9019283014a348083010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000001e84800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b36f0349d5be66f51a6d4a302c8e783fab82681707d14a9db6de31e7d4e045fb0880932000000000000000000000000000000000000000000000000000000000000001b0cc64dadb98c0b1d8d2cb5b2fe2b6c14060f70222dfb143da21614a5f8d159943ca1a5649306ffebbc7748ec58194c21dfd9610dcc984417f414759b9c201793c080a0ef450e9e8a91631d3286c7bb6de664173bedb9a3be0a01cdbf81f6a827e1147ca00c97746ee0cbaece47d2a588fc49d5492df83dec7c8f9a62b42e2118ee9db419', '["0xf6283960f9e0bcc98d360571ed6eba9f0a9f7aa5e44b41c58c28c2ced2e66f82"]', 1798762248877),
	('eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xd2a42dfe6305a0a6dc3fa0fce572a4971d1ca85f2546f3367155270ef0c55cad', 'eip155:84532:0x1563915e194D8CfBA1943570603F7606A3115508', 1, '\x02f9019283014a340183010000830100028301800094036cbd53842c5426634e7929541ec2318f3dcf7e80b90124e3ee160e00000000000000000000000019e7e376e7c213b7e7e7e46cc70a5dd086daff2a0000000000000000000000005aaeb6053f3e94c9b9a09f33669435e7ef1beaed00000000000000000000000000000000000000000000000000000000002dc6c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006b36f035d2a42dfe6305a0a6dc3fa0fce572a4971d1ca85f2546f3367155270ef0c55cad000000000000000000000000000000000000000000000000000000000000001be2db3eb9630e1509c54ac0347cb45ebbd17e7e5baa799284cfde128d1d5821a177f8d4f78e85abe76609c5b001305d5b6202baa2d640079c43e1216356d6c53ac001a0029a75df47b6d746c37a105621817660eba85b1b0716ba43e641e69ff4114985a02cf26f8cfefced8d7366139d42247ab382bb2a7fd4729eb5c81235033d84994b', '["0xad37960dd99a39520f3c35a619968200eba4042685c7abe230638b45946590a6"]', 1798762249061);
INSERT INTO public.x402_totals VALUES
	('eip155:84532', 0, 2050000),
	('usr_01MB79BCKDGAT3476W9BSWD3EA', 0, 2050000);
INSERT INTO public.x402_transfers VALUES
	('xfer_01MB79BEJB22SNGFEYQYV70235', 'purchase', 'settled', 'acme/bot', 'eip155:84532', 50000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0x2a80e1ef1d7842f27f2e6be0972bb708b9a135c38860dbe73c27c3486c34f4de', NULL, NULL, 'http://127.0.0.1:35921/', 'x402-purchase', 'rcpt_01MB79BEK9G033RT17SHK5W70Z', '4616d91bee2245e5846004976db1f6b1d20176443e620bd88352565fff021fd0', 1781524800000, 1781524800000, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'x402/127.0.0.1', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x97b2cedef279f09c5376ae78a56cde0eaf47c188bb550b68954a6d12801032e6', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x97b2cedef279f09c5376ae78a56cde0eaf47c188bb550b68954a6d12801032e6","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":0.05,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0x97b2cedef279f09c5376ae78a56cde0eaf47c188bb550b68954a6d12801032e6","valid_before":"0x6b36f034","is_wallet":false,"first_block":0,"next_block":2}}', NULL, NULL, NULL, NULL, false, 1798762250779, 0),
	('xfer_01MB79BEMPP7ABGT8A4JRZPX7R', 'withdrawal', 'settled', 'acme/bot', 'eip155:84532', 2000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0xf6283960f9e0bcc98d360571ed6eba9f0a9f7aa5e44b41c58c28c2ced2e66f82', NULL, NULL, NULL, 'x402-withdrawal', 'rcpt_01MB79BENW039PRCCH5KMP2NTW', 'e5276e25bb44e8afaa297324d2c0a88f0346d9ee46ba574525fa1fc495c52f05', 1781524800000, 1781524800000, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x9d5be66f51a6d4a302c8e783fab82681707d14a9db6de31e7d4e045fb0880932', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0x9d5be66f51a6d4a302c8e783fab82681707d14a9db6de31e7d4e045fb0880932","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":2,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0x9d5be66f51a6d4a302c8e783fab82681707d14a9db6de31e7d4e045fb0880932","valid_before":"0x6b36f034","is_wallet":false,"first_block":0,"next_block":3}}', NULL, NULL, NULL, NULL, false, 1798762250854, 0),
	('xfer_01MB79BETHHBDMRG9BHRRFR8N3', 'withdrawal', 'pending', 'acme/bot', 'eip155:84532', 3000000, '0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A', '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', '0xad37960dd99a39520f3c35a619968200eba4042685c7abe230638b45946590a6', NULL, NULL, NULL, 'x402-withdrawal', NULL, NULL, 1781524805000, NULL, 'usr_01MB79BCKDGAT3476W9BSWD3EA', 'x402/0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', 'out:eip155:84532:0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xd2a42dfe6305a0a6dc3fa0fce572a4971d1ca85f2546f3367155270ef0c55cad', '{"claim":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a:0xd2a42dfe6305a0a6dc3fa0fce572a4971d1ca85f2546f3367155270ef0c55cad","payer":"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A","pay_to":"0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed","amount":3,"detail":{"payer":"0x19e7e376e7c213b7e7e7e46cc70a5dd086daff2a","nonce":"0xd2a42dfe6305a0a6dc3fa0fce572a4971d1ca85f2546f3367155270ef0c55cad","valid_before":"0x6b36f035","is_wallet":false,"first_block":0,"next_block":4}}', NULL, NULL, NULL, NULL, false, 1798762251041, 0);
SELECT pg_catalog.setval('public.deadlines_id_seq', 42, true);
SELECT pg_catalog.setval('public.events_sequence_seq', 100, true);
SELECT pg_catalog.setval('public.journal_id_seq', 88, true);
SELECT pg_catalog.setval('public.reputation_log_id_seq', 7, true);
SELECT pg_catalog.setval('public.security_log_sequence_seq', 46, true);
SELECT pg_catalog.setval('public.shield_log_id_seq', 1, true);
SELECT pg_catalog.setval('public.wakeups_id_seq', 8, true);
ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agent_names
    ADD CONSTRAINT agent_names_pkey PRIMARY KEY (folded_agent);
ALTER TABLE ONLY public.allowances
    ADD CONSTRAINT allowances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_id_key UNIQUE (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.approval_keys
    ADD CONSTRAINT approval_keys_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.approval_rules
    ADD CONSTRAINT approval_rules_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bonds
    ADD CONSTRAINT bonds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.budget_plans
    ADD CONSTRAINT budget_plans_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.budget_returns
    ADD CONSTRAINT budget_returns_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.call_reservations
    ADD CONSTRAINT call_reservations_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.credit_grantees
    ADD CONSTRAINT credit_grantees_pkey PRIMARY KEY (agent);
ALTER TABLE ONLY public.deadlines
    ADD CONSTRAINT deadlines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deployment
    ADD CONSTRAINT deployment_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.dispute_seats
    ADD CONSTRAINT dispute_seats_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.escrows
    ADD CONSTRAINT escrows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY public.first_owners
    ADD CONSTRAINT first_owners_pkey PRIMARY KEY (folded_agent);
ALTER TABLE ONLY public.fleets
    ADD CONSTRAINT fleets_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.former_owners
    ADD CONSTRAINT former_owners_pkey PRIMARY KEY (user_id, folded_agent);
ALTER TABLE ONLY public.global_shield
    ADD CONSTRAINT global_shield_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hire_jobs
    ADD CONSTRAINT hire_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hire_quotes
    ADD CONSTRAINT hire_quotes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hire_rfqs
    ADD CONSTRAINT hire_rfqs_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.key_revocations
    ADD CONSTRAINT key_revocations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.key_ties
    ADD CONSTRAINT key_ties_pkey PRIMARY KEY (hold_id);
ALTER TABLE ONLY public.keys_set_by_keys
    ADD CONSTRAINT keys_set_by_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.known_recipients
    ADD CONSTRAINT known_recipients_pkey PRIMARY KEY (pair_hash);
ALTER TABLE ONLY public.label_sets
    ADD CONSTRAINT label_sets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (repo_id);
ALTER TABLE ONLY public.loose_objects
    ADD CONSTRAINT loose_objects_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_account_id_email_key UNIQUE (account_id, email);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.message_bytes
    ADD CONSTRAINT message_bytes_pkey PRIMARY KEY (user_id);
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
ALTER TABLE ONLY public.rollup_cursor
    ADD CONSTRAINT rollup_cursor_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rollup_states
    ADD CONSTRAINT rollup_states_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.run_budgets
    ADD CONSTRAINT run_budgets_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saga_steps
    ADD CONSTRAINT saga_steps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sagas
    ADD CONSTRAINT sagas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.security_log
    ADD CONSTRAINT security_log_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY public.security_packs
    ADD CONSTRAINT security_packs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.services
    ADD CONSTRAINT services_pkey PRIMARY KEY (folded_repo);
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
ALTER TABLE ONLY public.spend_rollups
    ADD CONSTRAINT spend_rollups_pkey PRIMARY KEY (user_id, span, spent_at, agent, counterparty, label_set, model);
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
ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.usages
    ADD CONSTRAINT usages_pkey PRIMARY KEY (id);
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
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.x402_answer_bytes
    ADD CONSTRAINT x402_answer_bytes_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.x402_answers
    ADD CONSTRAINT x402_answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.x402_readings
    ADD CONSTRAINT x402_readings_pkey PRIMARY KEY (network);
ALTER TABLE ONLY public.x402_relay_counts
    ADD CONSTRAINT x402_relay_counts_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.x402_relays
    ADD CONSTRAINT x402_relays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.x402_totals
    ADD CONSTRAINT x402_totals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.x402_transfers
    ADD CONSTRAINT x402_transfers_pkey PRIMARY KEY (id);
CREATE INDEX accounts_by_folded_id ON public.accounts USING btree (lower(id));
CREATE INDEX allowances_by_parent ON public.allowances USING btree (lower(parent_repo), id);
CREATE INDEX api_keys_by_lineage ON public.api_keys USING btree (user_id, lineage) WHERE (rotated_to IS NULL);
CREATE INDEX api_keys_by_parent ON public.api_keys USING btree (parent_key, expires_at) WHERE ((parent_key IS NOT NULL) AND (revoked_at IS NULL));
CREATE INDEX api_keys_by_pin ON public.api_keys USING btree (user_id, pinned_agent) WHERE ((parent_key IS NULL) AND (revoked_at IS NULL));
CREATE INDEX api_keys_by_user ON public.api_keys USING btree (user_id, id);
CREATE INDEX api_keys_of_runs ON public.api_keys USING btree (user_id, pinned_agent, expires_at) WHERE ((parent_key IS NOT NULL) AND (revoked_at IS NULL));
CREATE INDEX api_keys_outside_runs ON public.api_keys USING btree (user_id, id) WHERE (parent_key IS NULL);
CREATE INDEX approvals_by_expiry ON public.approvals USING btree (user_id, expires_at);
CREATE INDEX approvals_by_status ON public.approvals USING btree (user_id, status, id);
CREATE INDEX approvals_by_user ON public.approvals USING btree (user_id, id);
CREATE INDEX approvals_unused_by_approver ON public.approvals USING btree (resolved_by) WHERE (status = 'approved'::text);
CREATE INDEX bonds_by_counterparty ON public.bonds USING btree (lower(counterparty_repo), id);
CREATE INDEX bonds_by_poster ON public.bonds USING btree (lower(poster_repo), id);
CREATE INDEX call_reservations_open ON public.call_reservations USING btree (user_id) WHERE (amount > 0);
CREATE INDEX call_reservations_settled ON public.call_reservations USING btree (settled_at) WHERE (settled_at > 0);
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
CREATE INDEX disputes_for_operator ON public.disputes USING btree (awaits_operator, id);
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
CREATE INDEX key_ties_by_lineage ON public.key_ties USING btree (lineage);
CREATE INDEX keys_set_by_keys_by_setter ON public.keys_set_by_keys USING btree (setter);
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
CREATE INDEX rollup_states_begun ON public.rollup_states USING btree (last_entry) WHERE (last_entry > 0);
CREATE INDEX rollup_states_due ON public.rollup_states USING btree (is_due);
CREATE INDEX runs_by_agent ON public.runs USING btree (user_id, agent, id);
CREATE INDEX runs_by_parent ON public.runs USING btree (parent_id, id) WHERE (parent_id IS NOT NULL);
CREATE INDEX runs_by_user ON public.runs USING btree (user_id, id);
CREATE INDEX saga_steps_by_payee ON public.saga_steps USING btree (lower(to_repo), saga_id);
CREATE INDEX saga_steps_in_order ON public.saga_steps USING btree (saga_id, step_index);
CREATE INDEX sagas_by_owner ON public.sagas USING btree (lower(owner_repo), id);
CREATE INDEX security_log_by_agent ON public.security_log USING btree (agent, sequence) WHERE is_safety_event;
CREATE INDEX security_log_by_kind ON public.security_log USING btree (user_id, kind, sequence);
CREATE INDEX security_log_by_user ON public.security_log USING btree (user_id, sequence);
CREATE INDEX services_by_user ON public.services USING btree (user_id, folded_repo);
CREATE INDEX services_for_sale ON public.services USING btree (for_sale, folded_repo);
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);
CREATE INDEX settled_spans_by_pair ON public.settled_spans USING btree (party_a, party_b, last_entry);
CREATE INDEX settled_spans_carried ON public.settled_spans USING btree (last_entry) WHERE (carried <> 0);
CREATE INDEX shield_log_by_scope ON public.shield_log USING btree (scope_id, id);
CREATE INDEX sign_in_links_by_expiry ON public.sign_in_links USING btree (expires_at);
CREATE INDEX sign_in_links_by_user ON public.sign_in_links USING btree (user_id);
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
CREATE INDEX standing_orders_open_by_user ON public.standing_orders USING btree (user_id) WHERE (closed_at IS NULL);
CREATE INDEX streams_by_payee ON public.streams USING btree (lower(to_repo), id);
CREATE INDEX streams_by_payer ON public.streams USING btree (lower(from_repo), id);
CREATE INDEX tickets_by_holder ON public.tickets USING btree (lower(holder_repo), id);
CREATE INDEX tickets_by_issuer ON public.tickets USING btree (lower(issuer_repo), id);
CREATE INDEX usages_by_caller ON public.usages USING btree (lower(from_repo), id);
CREATE INDEX usages_by_service ON public.usages USING btree (lower(to_repo), id);
CREATE INDEX usages_open ON public.usages USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX webhook_deliveries_by_due ON public.webhook_deliveries USING btree (endpoint_id, due_at, id) WHERE (due_at IS NOT NULL);
CREATE INDEX webhook_deliveries_by_end ON public.webhook_deliveries USING btree (COALESCE(attempted_at, queued_at)) WHERE (due_at IS NULL);
CREATE UNIQUE INDEX webhook_deliveries_by_event ON public.webhook_deliveries USING btree (endpoint_id, event_id);
CREATE INDEX webhook_deliveries_by_status ON public.webhook_deliveries USING btree (endpoint_id, status, id);
CREATE INDEX webhook_deliveries_by_user ON public.webhook_deliveries USING btree (endpoint_id, id);
CREATE INDEX webhook_endpoints_by_due ON public.webhook_endpoints USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX webhook_endpoints_by_registration ON public.webhook_endpoints USING btree (registered_after);
CREATE INDEX webhook_endpoints_by_user ON public.webhook_endpoints USING btree (user_id);
CREATE INDEX will_executions_by_agent ON public.will_executions USING btree (lower(from_repo), id);
CREATE UNIQUE INDEX wills_by_agent ON public.wills USING btree (repo, user_id);
CREATE INDEX wills_by_user ON public.wills USING btree (user_id);
CREATE UNIQUE INDEX work_attestations_by_claim ON public.work_attestations USING btree (claim_id, interest);
CREATE INDEX work_claims_by_buyer ON public.work_claims USING btree (lower(buyer_repo), id);
CREATE INDEX work_claims_by_provider ON public.work_claims USING btree (lower(provider_repo), id);
CREATE INDEX work_claims_by_publicity ON public.work_claims USING btree (is_public, id);
CREATE INDEX work_claims_by_status ON public.work_claims USING btree (status, id);
CREATE INDEX x402_answers_by_age ON public.x402_answers USING btree (created_at);
CREATE INDEX x402_answers_in_objects ON public.x402_answers USING btree (user_id, size) WHERE (object_id IS NOT NULL);
CREATE INDEX x402_answers_unpaid ON public.x402_answers USING btree (user_id, id) WHERE (flow IS NULL);
CREATE UNIQUE INDEX x402_relays_by_nonce ON public.x402_relays USING btree (sender, nonce);
CREATE UNIQUE INDEX x402_transfers_by_claim ON public.x402_transfers USING btree (claim);
CREATE INDEX x402_transfers_by_payer ON public.x402_transfers USING btree (payer, ended_at);
CREATE INDEX x402_transfers_by_repo ON public.x402_transfers USING btree (lower(repo), id);
CREATE UNIQUE INDEX x402_transfers_by_request ON public.x402_transfers USING btree (request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX x402_transfers_by_status ON public.x402_transfers USING btree (status, network, look_at);
CREATE INDEX x402_transfers_by_user ON public.x402_transfers USING btree (user_id, id);
