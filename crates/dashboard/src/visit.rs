//! One request for a page, and the reads that the page makes as its visitor.

use std::sync::Arc;

use agentpay_core::{Edge, Mode, Timestamp};
use agentpay_runtime::Runtime;
use agentpay_store::operation::{Credentials, Reply, Request};
use secrecy::ExposeSecret;

use crate::json::Json;
use crate::page::{Result, Stop};
use crate::ui::url;

pub(crate) const PAGE_SIZE: usize = 25;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Visit(Arc<Facts>);

#[derive(Clone)]
struct Facts {
    runtime: Runtime,
    credentials: Credentials,
    edge: Edge,
    path: String,
    segments: Vec<(String, String)>,
    query: Vec<(String, String)>,
    now: Timestamp,
    user: Json,
    accounts: Json,
    account: Json,
}

impl Visit {
    pub(crate) async fn begin(
        runtime: &Runtime,
        path: &str,
        segments: Vec<(String, String)>,
        request: Request,
    ) -> Result<Self> {
        // A page is for a human, so a key that came with the request counts for nothing.
        let mut credentials = Credentials::default();
        credentials.session = request.credentials.session;
        let now = runtime.queue().read(|tx| Ok(tx.now())).await;
        let visit = Self(Arc::new(Facts {
            runtime: runtime.clone(),
            credentials,
            edge: request.edge,
            path: path.to_owned(),
            segments,
            query: form_urlencoded::parse(request.query.as_bytes()).into_owned().collect(),
            now: now.map_err(|_| Stop::refused(503, "The database is not answering"))?,
            user: Json::Null,
            accounts: Json::Null,
            account: Json::Null,
        }));
        let user = match visit.read("get_me", &[]).await {
            Err(Stop::Refused { status: 401, .. }) => return Ok(visit),
            me => me?["user"].clone(),
        };
        let accounts = visit.read("list_accounts", &[]).await?["accounts"].clone();
        let chosen = request.cookie.as_ref().map_or("", ExposeSecret::expose_secret);
        let account = accounts.items().iter().find(|it| it["account"] == chosen).cloned().unwrap_or_default();
        Ok(Self(Arc::new(Facts { user, accounts, account, ..Arc::unwrap_or_clone(visit.0) })))
    }

    /// Calls the operation of this name. A blank field is left out, and a refusal becomes the page.
    pub(crate) async fn read(&self, operation: &str, fields: &[(&str, &str)]) -> Result<Json> {
        let reply = self.call(operation, fields).await?;
        let body = Json::parse(&reply.body);
        if reply.status >= 400 {
            return Err(Stop::refused(reply.status, body["error"].text()));
        }
        Ok(body)
    }

    /// Like [`read`](Self::read), for the page of a list that the address's `cursor` asks for.
    pub(crate) async fn list(&self, operation: &str, fields: &[(&str, &str)]) -> Result<Json> {
        let limit = PAGE_SIZE.to_string();
        self.read(operation, &[fields, &[("cursor", self.param("cursor")), ("limit", &limit)]].concat()).await
    }

    async fn call(&self, name: &str, fields: &[(&str, &str)]) -> Result<Reply> {
        let Facts { runtime, credentials, edge, .. } = &*self.0;
        let operation = runtime.operations().iter().find(|it| it.route().name == name);
        let operation = operation.ok_or_else(|| Stop::refused(500, format!("There is no operation {name}")))?;
        let mut request = Request::default();
        let account = operation.route().member_role.map(|_| ("account", self.account()["account"].text()));
        let fields = fields.iter().copied().chain(account).filter(|(_, value)| !value.is_empty());
        request.query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        (request.credentials, request.edge) = (credentials.clone(), edge.clone());
        Ok(runtime.call(operation, request).await)
    }

    /// A `{name}` of the page's path, or else a field of its query. Blank if there is none.
    pub(crate) fn param(&self, name: &str) -> &str {
        let mut all = self.0.segments.iter().chain(&self.0.query);
        all.find(|(it, _)| it == name).map_or("", |(_, value)| value.trim())
    }

    pub(crate) fn path(&self) -> &str {
        &self.0.path
    }

    /// This page's address with one field changed, from the top of its list unless that is `cursor`.
    pub(crate) fn url_with(&self, name: &str, value: &str) -> String {
        let kept = self.0.query.iter().filter(|(it, _)| it != name && it != "cursor");
        let fields: Vec<_> = kept.map(|(name, value)| (&**name, &**value)).chain([(name, value)]).collect();
        url(self.path(), &fields)
    }

    /// The `user` of `GET /api/auth/me`, or null.
    pub(crate) fn user(&self) -> &Json {
        &self.0.user
    }

    /// The accounts that the visitor is a member of.
    pub(crate) fn accounts(&self) -> &[Json] {
        self.0.accounts.items()
    }

    /// The one of those that is on show, or null in the visitor's own.
    pub(crate) fn account(&self) -> &Json {
        &self.0.account
    }

    pub(crate) fn is_signed_in(&self) -> bool {
        self.user().is_set()
    }

    pub(crate) fn is_owner(&self) -> bool {
        self.is_signed_in() && !self.account().is_set()
    }

    pub(crate) fn is_sandbox(&self) -> bool {
        self.runtime().settings().mode == Mode::Sandbox
    }

    /// The deployment's time, which a sandbox's test clock moves.
    pub(crate) fn now(&self) -> Timestamp {
        self.0.now
    }

    pub(crate) fn runtime(&self) -> &Runtime {
        &self.0.runtime
    }

    /// Each of the account's agents as `GET /api/me/agents` has it, the default first.
    pub(crate) async fn fleet(&self) -> Result<Vec<Json>> {
        let (mut fleet, mut cursor) = (Vec::new(), String::new());
        loop {
            let page = self.read("list_my_agents", &[("limit", "1000"), ("cursor", &cursor)]).await?;
            fleet.extend_from_slice(page["agents"].items());
            cursor = page["next_cursor"].to_string();
            if cursor.is_empty() {
                fleet.sort_by_key(|it| !it["is_default"].is_true());
                return Ok(fleet);
            }
        }
    }

    /// Their ids.
    pub(crate) async fn agents(&self) -> Result<Vec<String>> {
        Ok(self.fleet().await?.iter().map(|it| it["repo"].to_string()).collect())
    }
}
