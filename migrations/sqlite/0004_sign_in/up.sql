-- An account is named by its provider, that provider's site, and its id there.
CREATE TABLE oauth_identities (
    account TEXT PRIMARY KEY,
    provider TEXT NOT NULL,
    site TEXT NOT NULL,
    user_id TEXT NOT NULL,
    login TEXT,
    sealed_tokens TEXT,
    UNIQUE (user_id, provider)
) WITHOUT ROWID;
