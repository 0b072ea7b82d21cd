//! Decides which user an account at a provider is, and links the two.

use agentpay_core::{Caller, Mode, ObjectId, Refusal};
use agentpay_store::ownership::{find_or_create_owner, lock_owner};
use agentpay_store::security_log::{Entry, Severity};
use agentpay_store::{Result, Tx};
use diesel::prelude::*;
use oauth2::basic::BasicTokenResponse;

use super::allow_list::AllowList;
use super::client::ProviderClient;
use super::identities::{self, Identity};
use super::profile::Profile;
use crate::Email;
use crate::email::users;

/// A human whom a provider has just vouched for.
pub(super) struct Arrival {
    pub(super) caller: Caller,
    pub(super) linking_user: Option<ObjectId>,
    pub(super) profile: Profile,
    pub(super) tokens: BasicTokenResponse,
}

impl Arrival {
    /// Finds or creates the user, links the account to it, and logs both.
    pub(super) fn admit(&self, tx: &mut Tx, client: &ProviderClient, allow_list: &AllowList) -> Result<ObjectId> {
        let provider = client.provider;
        if client.trusts_emails && self.profile.emails.is_empty() {
            return Err(provider.email_unverified().into());
        }
        // An arrival may add one account and remove another, so one lock covers all of a provider's.
        tx.lock_name(&format!("oauth {provider}"))?;
        let known = tx.get::<Identity>(&Identity::key(client, &self.profile))?;
        let user_id = match (&known, &self.linking_user) {
            (Some(identity), Some(user_id)) if identity.user_id != *user_id => {
                let message = format!("Another user has linked this {} account; sign out to use it", provider.title());
                return Err(Refusal::new(409, "identity_taken", message).into());
            }
            (Some(Identity { user_id, .. }), _) | (None, Some(user_id)) => lock_owner(tx, user_id)?.id,
            (None, None) => self.user_by_email(tx, client, allow_list)?,
        };

        let identity = Identity::new(client, &self.profile, &user_id).with_tokens(tx.secret(), &self.tokens)?;
        let entry = |kind, severity, about: &Identity| {
            let entry = Entry::new(&Caller::default(), kind, severity).user(&user_id).with("provider", provider);
            entry.with("account", &about.account).with("login", &about.login).with("ip", self.caller.edge.ip)
        };
        if known.is_none() {
            if let Some(replaced) = identities::of_user(tx, &user_id, provider)? {
                replaced.remove(tx)?;
                entry("auth.unlink", Severity::Warn, &replaced).record(tx)?;
            }
            entry("auth.link", Severity::Info, &identity).record(tx)?;
        }
        entry("auth.sign_in", Severity::Info, &identity).record(tx)?;
        tx.put(identity)?;
        Ok(user_id)
    }

    /// Locks the user whom one of the account's addresses names, or else creates one.
    fn user_by_email(&self, tx: &mut Tx, client: &ProviderClient, allow_list: &AllowList) -> Result<ObjectId> {
        let (provider, Profile { emails, login, .. }) = (client.provider, &self.profile);
        let link_first = |problem: &str| {
            let message = format!("{problem}; sign in another way, then link it at {}", client.start_url);
            Refusal::forbidden("link_required", message)
        };
        if !client.trusts_emails {
            return Err(link_first(&format!("No user has linked this {} account", provider.title())).into());
        }
        let is_open = tx.mode() == Mode::Sandbox;
        let admitted = emails.iter().find(|email| is_open || allow_list.admits(email, provider, login.as_deref()));
        let email = first_in_use(tx, emails)?.or(admitted).ok_or_else(|| {
            let message = "New users need an invitation; ask the operator to add you to AGENTPAY__OAUTH__ALLOW";
            Refusal::forbidden("sign_up_forbidden", message)
        })?;

        let user_id = find_or_create_owner(tx, email.as_str())?.id;
        // An address can pass to somebody else, who must not get the wallet with it.
        if identities::of_user(tx, &user_id, provider)?.is_some_and(|linked| linked.site == client.site) {
            return Err(link_first(&format!("This address's user has another {} account", provider.title())).into());
        }
        Ok(user_id)
    }
}

/// The first of these addresses that is already a user's.
fn first_in_use<'a>(tx: &mut Tx, emails: &'a [Email]) -> Result<Option<&'a Email>> {
    for email in emails {
        let holders = users::table.filter(users::email.eq(email.as_str()));
        if tx.query(|db| diesel::select(diesel::dsl::exists(holders)).get_result(db))? {
            return Ok(Some(email));
        }
    }
    Ok(None)
}
