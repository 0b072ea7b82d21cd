//! The caller's own events, for programs that have no URL to be called at.

mod follower;
mod stream;

use std::sync::Arc;

use agentpay_core::input::{Limit, RowCursor, Text, Whole};
use agentpay_core::{Invalid, IsoTimestamp, ObjectId, Verb, field_type};
use agentpay_store::events::Event;
use agentpay_store::operation::{Access, MaybeStreamed, Operation, Route};
use agentpay_store::{Result, Stages};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use follower::Follower;

pub(crate) fn operations() -> Vec<Operation> {
    vec![
        Route::get("/api/events", "list_events")
            .summary("Read your events in order, a page at a time or as server-sent events")
            .access(Access::Either(&[Verb::Read]))
            .reads_header("Accept", "accept")
            .reads_header("Last-Event-ID", "last_event_id")
            .streams(stream::MEDIA_TYPE)
            .runs_in_checked_stages(list),
    ]
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct EventsQuery {
    /// Where to go on from: a `next_cursor`, `0` for the very start, or `now`. Left out, the recent past.
    cursor: Option<Start>,
    #[serde(default)]
    limit: Limit<100, 500>,
    /// How long to wait if there are no events yet.
    wait_seconds: Option<Whole<0, 30>>,
    /// `text/event-stream` asks for server-sent events.
    accept: Option<Text<1024>>,
    /// The `id` of the last server-sent event that arrived. It outranks `cursor`.
    last_event_id: Option<RowCursor>,
}

#[derive(Clone, Copy, Serialize)]
enum Start {
    After(RowCursor),
    Now,
}

impl Start {
    fn read(value: Value) -> Result<Self, Invalid> {
        let wrong = |_| Invalid::new("must be the next_cursor of an earlier page, 0 or now");
        if value == "now" { Ok(Self::Now) } else { RowCursor::deserialize(value).map(Self::After).map_err(wrong) }
    }
}

field_type!([] Start, Start::read, { "type": "string" });

#[derive(Serialize, JsonSchema)]
struct Events {
    count: usize,
    /// Oldest first.
    events: Vec<FeedEvent>,
    /// Send this as `cursor` for what follows, now or later.
    next_cursor: String,
    /// Whether to ask again at once. It can be true on an empty page.
    has_more: bool,
}

/// Something that happened to one of your agents, or to your account.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Event")]
struct FeedEvent {
    /// The same as in its webhook.
    id: ObjectId,
    /// Its name, such as `approval.approved`.
    event: String,
    created_at: IsoTimestamp,
    /// The cursor that continues after it.
    cursor: String,
    // It stays raw text, so that no amount passes through a float.
    #[schemars(with = "Map<String, Value>")]
    data: Box<RawValue>,
}

impl FeedEvent {
    fn of(Event { id, kind, created_at, sequence, data, .. }: Event) -> Result<Self> {
        let (cursor, data) = (sequence.get().to_string(), RawValue::from_string(data)?);
        Ok(Self { id, event: kind, created_at: created_at.iso(), cursor, data })
    }
}

async fn list(stages: Stages, query: Arc<EventsQuery>) -> Result<MaybeStreamed<Events>> {
    let start = query.last_event_id.map(Start::After).or(query.cursor);
    let is_stream = query.accept.as_ref().is_some_and(|types| types.to_ascii_lowercase().contains(stream::MEDIA_TYPE));
    if is_stream {
        stages.take_seat()?;
    }
    let mut follower = Follower::start(stages, start, query.limit.get()).await?;
    if is_stream {
        return Ok(MaybeStreamed::Streamed(stream::of(follower)));
    }
    let patience = query.wait_seconds.map(Whole::seconds).unwrap_or_default();
    let events = follower.next(patience).await?.unwrap_or_default();
    let (next_cursor, has_more) = (follower.position().to_string(), follower.is_behind());
    Ok(MaybeStreamed::Whole(Events { count: events.len(), events, next_cursor, has_more }))
}
