-- An account is named by its provider, that provider's site, and its id there.
CREATE TABLE oauth_identities (
    account TEXT COLLATE "C" PRIMARY KEY,
    provider TEXT COLLATE "C" NOT NULL,
    site TEXT NOT NULL,
    user_id TEXT COLLATE "C" NOT NULL,
    login TEXT,
    sealed_tokens TEXT,
    UNIQUE (user_id, provider)
);
