//! The HTTP face of a [`Runtime`]. It holds no rule about money, and no SQL.
//!
//! ```
//! use agentpay_runtime::{Runtime, Settings};
//!
//! let folder = tempfile::tempdir()?;
//! let data_dir = ("AGENTPAY__DATA_DIR".to_owned(), folder.path().display().to_string());
//! let runtime = Runtime::start(Settings::load(None, [data_dir])?)?;
//! let listener = std::net::TcpListener::bind("127.0.0.1:0")?;
//!
//! // It serves until the last argument completes, which here is at once.
//! actix_web::rt::System::new().block_on(agentpay_gateway::serve(runtime, listener, async {}))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dashboard;
mod docs;
mod edge;
mod error_codes;
mod mcp;
mod openapi;
mod path;
mod request;
mod response;
mod routes;
mod shape;
mod site;

use std::io;
use std::net::TcpListener;

use actix_web::dev::Service;
use actix_web::middleware::NormalizePath;
use actix_web::web::Data;
use actix_web::{App, HttpServer};
use agentpay_runtime::Runtime;
use agentpay_store::wakeups;

use site::Site;

/// How long requests in flight have to finish once told to stop.
const SHUTDOWN_SECONDS: u64 = 30;

/// Serves the API on `listener` until `stop` completes, then finishes the requests in flight.
/// Those that are only waiting are answered at once.
pub async fn serve(
    runtime: Runtime,
    listener: TcpListener,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let queue = runtime.queue().clone();
    let stop = async move {
        stop.await;
        wakeups::end_all(&queue);
    };
    let site = Data::new(Site::new(runtime));
    let app = move || {
        App::new()
            .app_data(site.clone())
            .wrap(NormalizePath::trim())
            .wrap_fn(|request, service| service.call(path::keep_as_sent(request)))
            .wrap(site.cors())
            .configure(|config| dashboard::register(config, &site))
            .configure(|config| mcp::register(config, &site))
            .configure(|config| routes::register(config, &site))
    };
    // A caller who closes its connection has gone, and must not be handed a lock or a message.
    let server = HttpServer::new(app).tcp_nodelay(true).h1_allow_half_closed(false);
    // Many clients send a whole upload before they read its refusal.
    let server = server.client_disconnect_timeout(std::time::Duration::from_secs(5));
    let server = server.shutdown_signal(stop).shutdown_timeout(SHUTDOWN_SECONDS);
    server.listen(listener)?.run().await
}
