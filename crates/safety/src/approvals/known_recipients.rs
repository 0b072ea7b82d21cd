//! Whom each owner has spent on or approved, so that "a first payment" needs no look at history.

use agentpay_core::{AgentId, ObjectId, Timestamp};
use agentpay_store::{Result, Tx, record};

record! {
    struct Known in known_recipients, Covered {
        user_and_recipient: String => Text,
        first_at: Timestamp => BigInt,
    }
}

pub(crate) fn want(tx: &mut Tx, user_id: &ObjectId, recipients: &[AgentId]) {
    recipients.iter().for_each(|recipient| tx.want::<Known>(&key(user_id, recipient)));
}

pub(crate) fn first_unknown<'a>(
    tx: &mut Tx,
    user_id: &ObjectId,
    recipients: &'a [AgentId],
) -> Result<Option<&'a AgentId>> {
    for recipient in recipients {
        if tx.peek::<Known>(&key(user_id, recipient))?.is_none() {
            return Ok(Some(recipient));
        }
    }
    Ok(None)
}

pub(crate) fn remember<'a>(
    tx: &mut Tx,
    user_id: &ObjectId,
    recipients: impl IntoIterator<Item = &'a AgentId>,
) -> Result<()> {
    for user_and_recipient in recipients.into_iter().map(|recipient| key(user_id, recipient)) {
        if tx.peek::<Known>(&user_and_recipient)?.is_none() {
            tx.put(Known { user_and_recipient, first_at: tx.now() })?;
        }
    }
    Ok(())
}

fn key(user_id: &ObjectId, recipient: &AgentId) -> String {
    [user_id.as_str(), " ", &recipient.folded()].concat()
}
