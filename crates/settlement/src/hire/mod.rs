use crate::instrument::Instrument;

pub(crate) const INSTRUMENT: Instrument =
    Instrument { operations: Vec::new, deadlines: &[], audit: |_| Ok(Vec::new()) };
