.PHONY: run test test-all lint bench

run: ## Serve a sandbox on SQLite, with a funded agent
	cargo build --locked --workspace --bins
	@exec "$${CARGO_TARGET_DIR:-target}/debug/agentpay" serve --demo

test: ## Every test that needs only the Rust toolchain, on SQLite
	env -u AGENTPAY_TEST_POSTGRES cargo test --locked --workspace

test-all: test ## Also the same suites on a throw-away PostgreSQL, files on S3, and outside clients
	scripts/with-postgres --no-fsync cargo test --locked --workspace --tests
	scripts/with-s3 scripts/with-postgres --no-fsync cargo test --locked --workspace --test coordination files::
	env -u AGENTPAY_TEST_POSTGRES scripts/test-clients
	scripts/with-postgres --no-fsync scripts/test-clients

lint: ## rustfmt and clippy; test-all lints the Python tests
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings

bench: ## Pays a second on both databases, beside pgbench
	scripts/with-postgres cargo bench --locked --workspace --bench pay
