//! A loopback Google, GitHub or GitLab, as strict as its documentation says.

use std::collections::HashMap;
use std::future::ready;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;

use actix_web::dev::ServerHandle;
use actix_web::http::StatusCode;
use actix_web::{App, HttpRequest, HttpResponse, HttpServer, web};
use agentpay_core::ObjectId;
use agentpay_testkit::json;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use url::{Url, form_urlencoded};

pub(super) const CLIENT_ID: &str = "our-client";
pub(super) const CLIENT_SECRET: &str = "our+client/secret";

type Fields = HashMap<String, String>;

/// Whoever is signed in at the provider. A browser sends it in `X-Account`, or nothing to decline.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Account {
    pub(super) id: u64,
    pub(super) login: String,
    /// Each address and whether it is verified, the primary one first.
    pub(super) emails: Vec<(String, bool)>,
}

pub(super) struct Provider {
    pub(super) url: String,
    state: Arc<Mutex<State>>,
    server: ServerHandle,
}

#[derive(Default)]
pub(super) struct State {
    name: &'static str,
    /// The application's registered callback URL.
    pub(super) callback: String,
    /// A path, and the status and body that it gives in place of its answer.
    pub(super) fault: Option<(&'static str, u16, &'static str)>,
    /// Each access token so far, with its refresh token.
    pub(super) issued: Vec<(String, String)>,
    codes: HashMap<String, (Account, Fields)>,
    tokens: HashMap<String, (Account, Fields)>,
}

impl Provider {
    pub(super) fn start(name: &'static str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State { name, ..State::default() }));
        let (shared, (started, handle)) = (Arc::clone(&state), mpsc::channel());
        let serve = move |request: HttpRequest, body: String| ready(shared.lock().unwrap().answer(&request, &body));
        thread::spawn(move || {
            actix_web::rt::System::new().block_on(async {
                let server = HttpServer::new(move || App::new().default_service(web::to(serve.clone())));
                let server = server.workers(1).disable_signals().listen(listener).unwrap().run();
                started.send(server.handle()).unwrap();
                server.await.unwrap();
            });
        });
        Self { url, state, server: handle.recv().unwrap() }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl Drop for Provider {
    fn drop(&mut self) {
        drop(self.server.stop(false));
    }
}

impl State {
    fn answer(&mut self, request: &HttpRequest, body: &str) -> HttpResponse {
        if let Some((_, status, body)) = self.fault.filter(|(path, ..)| request.path().ends_with(path)) {
            return HttpResponse::build(StatusCode::from_u16(status).unwrap()).body(body);
        }
        let fields = |text: &str| form_urlencoded::parse(text.as_bytes()).into_owned().collect();
        match (self.name, request.method().as_str(), request.path()) {
            ("google", "GET", "/o/oauth2/v2/auth")
            | ("github", "GET", "/login/oauth/authorize")
            | ("gitlab", "GET", "/oauth/authorize") => self.consent(request, fields(request.query_string())),
            ("google", "POST", "/token")
            | ("github", "POST", "/login/oauth/access_token")
            | ("gitlab", "POST", "/oauth/token") => self.exchange(request, &fields(body)),
            ("github", ..) if header(request, "user-agent").is_empty() => HttpResponse::Forbidden().finish(),
            (_, "GET", path) => self.describe(request, path),
            _ => HttpResponse::NotFound().finish(),
        }
    }

    fn consent(&mut self, request: &HttpRequest, asked: Fields) -> HttpResponse {
        let sent = ["client_id", "response_type", "code_challenge_method"].map(|name| asked[name].as_str());
        assert_eq!(sent, [CLIENT_ID, "code", "S256"]);
        let mut back = Url::parse(&self.callback).unwrap();
        back.query_pairs_mut().append_pair("state", &asked["state"]);
        let (name, value) = match serde_json::from_str(header(request, "x-account")) {
            _ if asked["redirect_uri"] != self.callback => ("error", "redirect_uri_mismatch".to_owned()),
            Err(_) => ("error", "access_denied".to_owned()),
            Ok(account) => {
                let code = format!("4/{}", ObjectId::unguessable("code"));
                self.codes.insert(code.clone(), (account, asked));
                ("code", code)
            }
        };
        back.query_pairs_mut().append_pair(name, &value);
        HttpResponse::Found().insert_header(("location", back.as_str())).finish()
    }

    fn exchange(&mut self, request: &HttpRequest, form: &Fields) -> HttpResponse {
        let is_github = self.name == "github";
        let refuse = |status, standard: &str, at_github: &str| match is_github {
            true => HttpResponse::Ok().json(json!({ "error": at_github, "error_description": "No." })),
            false => HttpResponse::build(status).json(json!({ "error": standard })),
        };
        if [&form["client_id"], &form["client_secret"]] != [CLIENT_ID, CLIENT_SECRET] {
            return refuse(StatusCode::UNAUTHORIZED, "invalid_client", "incorrect_client_credentials");
        }
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, form["code_verifier"].as_bytes()));
        let grant = self.codes.remove(&form["code"]).filter(|(_, asked)| {
            [&form["grant_type"], &form["redirect_uri"], &challenge]
                == ["authorization_code", &asked["redirect_uri"], &asked["code_challenge"]]
        });
        let Some(grant) = grant else {
            return refuse(StatusCode::BAD_REQUEST, "invalid_grant", "bad_verification_code");
        };

        let [access, refresh] = ["access", "refresh"].map(|kind| ObjectId::unguessable(kind).to_string());
        self.tokens.insert(format!("Bearer {access}"), grant);
        self.issued.push((access.clone(), refresh.clone()));
        HttpResponse::Ok().json(match self.name {
            "github" if header(request, "accept") != "application/json" => {
                return HttpResponse::Ok().body(format!("access_token={access}&token_type=bearer"));
            }
            "github" => json!({ "access_token": access, "token_type": "bearer", "scope": "read:user,user:email" }),
            "gitlab" => {
                json!({ "access_token": access, "token_type": "Bearer", "expires_in": 7200, "refresh_token": refresh })
            }
            _ => json!({ "access_token": access, "token_type": "Bearer", "expires_in": 3599, "id_token": "a.b.c" }),
        })
    }

    fn describe(&self, request: &HttpRequest, path: &str) -> HttpResponse {
        let Some((Account { id, login, emails }, asked)) = self.tokens.get(header(request, "authorization")) else {
            return HttpResponse::Unauthorized().finish();
        };
        let has = |scope| asked["scope"].split(' ').any(|it| it == scope);
        let (email, is_verified) = &emails[0];
        HttpResponse::Ok().json(match (self.name, path) {
            ("google", "/v1/userinfo") if has("openid") && has("email") => {
                json!({ "sub": id.to_string(), "email": email, "email_verified": is_verified })
            }
            ("github", "/api/v3/user") => json!({ "id": id, "login": login, "email": "public@example.org" }),
            // No order is promised, so the primary address comes last.
            ("github", "/api/v3/user/emails") if has("user:email") => (emails.iter().rev())
                .map(|(it, verified)| json!({ "email": it, "verified": verified, "primary": it == email }))
                .collect(),
            ("gitlab", "/api/v4/user") if has("read_user") => {
                let confirmed_at = is_verified.then_some("2026-01-02T03:04:05.000Z");
                json!({ "id": id, "username": login, "email": email, "confirmed_at": confirmed_at })
            }
            _ => return HttpResponse::NotFound().finish(),
        })
    }
}

fn header<'a>(request: &'a HttpRequest, name: &str) -> &'a str {
    request.headers().get(name).map_or("", |value| value.to_str().unwrap())
}
