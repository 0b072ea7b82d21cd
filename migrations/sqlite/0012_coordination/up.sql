CREATE TABLE wakeups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    topic TEXT NOT NULL
);

CREATE TABLE spaces (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    owner_repo TEXT NOT NULL,
    created_by TEXT NOT NULL,
    used_bytes BIGINT NOT NULL CHECK (used_bytes >= 0),
    file_count BIGINT NOT NULL CHECK (file_count >= 0),
    last_version BIGINT NOT NULL,
    last_fence BIGINT NOT NULL,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX spaces_by_creator ON spaces (created_by);

CREATE TABLE space_members (
    id TEXT PRIMARY KEY,
    space_id TEXT NOT NULL,
    repo TEXT NOT NULL,
    access TEXT NOT NULL,
    path_prefix TEXT,
    expires_at BIGINT
) WITHOUT ROWID;
CREATE INDEX space_members_by_space ON space_members (space_id, repo);
CREATE INDEX space_members_by_agent ON space_members (repo, space_id);

CREATE TABLE space_files (
    id TEXT PRIMARY KEY,
    space_id TEXT NOT NULL,
    path TEXT NOT NULL,
    size BIGINT NOT NULL,
    sha256 TEXT NOT NULL,
    version BIGINT NOT NULL,
    object_id TEXT NOT NULL,
    updated_by TEXT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX space_files_by_content ON space_files (space_id, sha256);

CREATE TABLE loose_objects (
    id TEXT PRIMARY KEY,
    collect_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX loose_objects_by_due ON loose_objects (collect_at);

CREATE TABLE space_locks (
    lease_id TEXT PRIMARY KEY,
    space_id TEXT NOT NULL,
    name TEXT NOT NULL,
    holder TEXT NOT NULL,
    fence BIGINT NOT NULL,
    guard_prefix TEXT,
    ttl_seconds BIGINT NOT NULL,
    acquired_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX space_locks_by_name ON space_locks (space_id, name);

CREATE TABLE inboxes (
    repo TEXT PRIMARY KEY,
    postage BIGINT
) WITHOUT ROWID;

CREATE TABLE messages (
    id TEXT PRIMARY KEY,
    from_repo TEXT NOT NULL,
    to_repo TEXT NOT NULL,
    thread_id TEXT,
    state TEXT NOT NULL,
    amount BIGINT,
    refunded_amount BIGINT,
    payment_receipt_id TEXT,
    attempts BIGINT NOT NULL,
    max_attempts BIGINT NOT NULL,
    delivery TEXT,
    visible_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT,
    body TEXT NOT NULL
);
CREATE INDEX messages_by_recipient ON messages (to_repo, state, id);
CREATE INDEX messages_by_sender ON messages (from_repo, id);
