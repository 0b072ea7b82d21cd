use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use agentpay_core::Clock;
use agentpay_store::events;
use agentpay_testkit::{Storage, race};

use crate::{block_on, mark, marks, queue};

#[test]
fn a_reader_that_follows_the_log_misses_nothing_under_concurrent_writers() {
    const WRITERS: usize = 6;
    let storage = Storage::new();
    let (queue, finished) = (queue(&storage, &Clock::default()), AtomicUsize::new(0));
    let write = |writer| {
        let outcome = (0..50).try_for_each(|n| queue.database().write(|tx| mark(tx, &format!("{writer}-{n}"))));
        finished.fetch_add(1, SeqCst);
        outcome.map(|()| Vec::new()).unwrap()
    };
    let follow = || {
        let (mut seen, mut position) = (Vec::new(), 0);
        loop {
            let is_last_look = finished.load(SeqCst) == WRITERS;
            let next = block_on(events::after(&queue, position, 1000)).unwrap();
            position = next.last().map_or(position, |event| event.sequence.get());
            seen.extend(next.into_iter().map(|event| event.kind));
            if is_last_look {
                return seen;
            }
        }
    };

    let mut seen = race(WRITERS + 1, |n| if n < WRITERS { write(n) } else { follow() }).concat();
    seen.sort();
    assert_eq!(seen.len(), 300);
    assert_eq!(seen, marks(queue.database()));
}
