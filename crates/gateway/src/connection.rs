//! How many connections are served, and when one is given up.

use std::any::Any;
use std::cell::RefCell;
use std::io;
use std::net::TcpListener;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use actix_web::HttpRequest;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{Extensions, Payload, ServiceRequest, ServiceResponse};
use actix_web::http::ConnectionType;
use actix_web::http::header::TRANSFER_ENCODING;
use actix_web::web::Bytes;
use agentpay_core::Refusal;
use agentpay_store::limits::{Limited, Reservation, Resource};
use agentpay_store::{Database, Tenant};
use futures_util::{StreamExt, stream};
use socket2::SockRef;

/// Connections that may wait to be accepted. With the usual 128, a burst waits a second for TCP to retry.
const BACKLOG: i32 = 4096;
/// How many connections past the limit are accepted just to be refused. Any more wait in the backlog.
pub(crate) const MAX_SURPLUS: usize = 1024;

/// A connection's part of the limit. One that was refused a part is closed after its reply.
struct Place(RefCell<Result<Reservation, Refusal>>);

pub(crate) fn widen_backlog(listener: &TcpListener) -> io::Result<()> {
    SockRef::from(listener).listen(BACKLOG)
}

/// Puts a new connection under the limits.
pub(crate) fn accept(database: &Database, socket: &dyn Any, connection: &mut Extensions) {
    // actix-web waits for ever on a peer that has stopped reading. Only the kernel sees that it has.
    #[cfg(target_os = "linux")]
    if let Some(socket) = socket.downcast_ref::<actix_web::rt::net::TcpStream>()
        && let Err(error) = SockRef::from(socket).set_tcp_user_timeout(Some(database.limits().stall_time))
    {
        tracing::warn!(%error, "a connection has no time-out for writing");
    }
    // It has no user until its first request.
    connection.insert(Place(RefCell::new(database.reserve(Tenant::PROCESS, Resource::Connections, 1))));
}

/// Counts the connection against whoever sent its latest request, since a proxy sends many users' over one.
pub(crate) fn claim(http: &HttpRequest, tenant: Tenant) -> Result<(), Refusal> {
    let Some(Place(place)) = http.conn_data() else { return Ok(()) };
    let mut place = place.borrow_mut();
    let passed = place.as_mut().map_err(|refusal| refusal.clone())?.pass_to(tenant);
    passed.inspect_err(|refusal| *place = Err(refusal.clone()))
}

fn is_surplus(http: &HttpRequest) -> bool {
    http.conn_data().is_some_and(|Place(place)| place.borrow().is_err())
}

/// Sees to it that a connection which should end with its reply does.
pub(crate) struct Closer {
    /// Once a chunked body is dropped, actix-web discards the rest of it with no time limit. If it is
    /// kept until the reply has gone, the connection is closed, as after any other unfinished body.
    chunked_body: Option<Rc<RefCell<Payload>>>,
}

impl Closer {
    pub(crate) fn watch(request: &mut ServiceRequest) -> Self {
        let chunked_body = request.headers().contains_key(TRANSFER_ENCODING).then(|| {
            let kept = Rc::new(RefCell::new(request.parts_mut().1.take()));
            let lent = Rc::clone(&kept);
            let chunks = stream::poll_fn(move |context| lent.borrow_mut().poll_next_unpin(context));
            request.set_payload(chunks.boxed_local().into());
            kept
        });
        Self { chunked_body }
    }

    pub(crate) fn finish(self, mut response: ServiceResponse) -> ServiceResponse {
        if is_surplus(response.request()) {
            response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
        }
        match self.chunked_body {
            Some(_request_body) => response.map_body(|_, body| Keeping { body, _request_body }.boxed()),
            None => response,
        }
    }
}

struct Keeping {
    body: BoxBody,
    _request_body: Rc<RefCell<Payload>>,
}

impl MessageBody for Keeping {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.body).poll_next(context)
    }
}
