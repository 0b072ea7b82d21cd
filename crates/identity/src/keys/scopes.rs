//! The several ways in which a request may say what a new key can do.

use agentpay_core::input::Text;
use agentpay_core::{Verb, keyword};

keyword! {
    /// A ready-made set of verbs.
    pub(crate) enum Preset {
        Read = "read",
        ReadOnly = "readonly",
        Pay = "pay",
        Agent = "agent",
        Hire = "hire",
        Money = "money",
        Full = "full",
    }
}

/// Named verbs outrank a preset. Unknown ones are dropped, and with none left a key is read-only.
/// `None` is every verb.
pub(crate) fn choose_verbs(named: &[Text<64>], preset: Option<Preset>) -> Option<Vec<Verb>> {
    use Verb::{Coordinate, Escrow, Hire, Pay, Read, Stream};
    if !named.is_empty() {
        let is_named = |verb: &Verb| named.iter().any(|name| name.parse() == Ok(*verb));
        let verbs: Vec<_> = Verb::ALL.iter().copied().filter(is_named).collect();
        return Some(if verbs.is_empty() { vec![Read] } else { verbs });
    }
    match preset.unwrap_or(Preset::Read) {
        Preset::Read | Preset::ReadOnly => Some(vec![Read]),
        Preset::Pay => Some(vec![Read, Pay]),
        Preset::Agent => Some(vec![Read, Pay, Coordinate]),
        Preset::Hire => Some(vec![Read, Hire]),
        Preset::Money => Some(vec![Read, Pay, Escrow, Stream, Coordinate]),
        Preset::Full => None,
    }
}
