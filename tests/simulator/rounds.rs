//! Calls that are made at the same time. Their replies must be those of some order of one at a time.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::approvals::APPROVAL_REQUIRED;
use crate::model::{Model, Name, Verdict};
use crate::moves;
use crate::step::Step;
use crate::world::{MOST_COPIES, World};

const PAYS_IN_A_BURST: usize = 16;

/// One way in which a round may turn out.
#[derive(Clone)]
pub(crate) struct Future {
    /// Each step's name, verdict and reason for a refusal. Sorted, since copies of a step are alike.
    pub(crate) verdicts: Vec<(Name, Verdict, &'static str)>,
    pub(crate) model: Rc<Model>,
}

impl Future {
    pub(crate) fn outcomes(&self) -> Vec<(Name, Verdict)> {
        self.verdicts.iter().map(|(name, verdict, _)| (*name, *verdict)).collect()
    }
}

/// Adds the future of each order of `steps`. `None` if the manual leaves one of them open.
fn explore(
    model: &Rc<Model>,
    steps: &[&Step],
    so_far: &[(Name, Verdict, &'static str)],
    all: &mut Vec<Future>,
) -> Option<()> {
    let mut tried = BTreeSet::new();
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| tried.insert(step.name)) {
        let next = step.predict(model)?;
        let mut verdicts = [so_far, &[(step.name, next.verdict, next.code)]].concat();
        if steps.len() == 1 {
            verdicts.sort_unstable();
            all.push(Future { verdicts, model: next.model });
        } else {
            explore(&next.model, &[&steps[..index], &steps[index + 1..]].concat(), &verdicts, all)?;
        }
    }
    Some(())
}

/// Whether the copies of `step` that succeed in `future` each make the same thing. Replies don't say which ran first,
/// so the model could not tell apart, say, the hold that took the last cash from one that was all borrowed.
fn copies_are_alike(before: &Rc<Model>, step: &Step, future: &Future) -> bool {
    let successes = future.outcomes().into_iter().filter(|it| *it == (step.name, Verdict::Done));
    let names: Vec<Name> = (step.name..).take(successes.count()).collect();
    let after = |names: &[Name]| {
        let copy = |model: Rc<Model>, &name| Some(Step { name, ..step.clone() }.predict(&model)?.model);
        names.iter().try_fold(Rc::clone(before), copy)
    };
    names.len() < 2 || after(&names) == after(&[&names[1..], &names[..1]].concat())
}

impl World<'_> {
    /// Makes these calls together, unless the replies would not tell the model what has happened.
    pub(crate) fn run(&mut self, steps: &[Step]) {
        let mut futures = Vec::new();
        if explore(&self.model, &steps.iter().collect::<Vec<_>>(), &[], &mut futures).is_none() {
            return;
        }
        let mut distinct: Vec<Future> = Vec::new();
        for future in futures {
            match distinct.iter().find(|it| it.outcomes() == future.outcomes()) {
                Some(same) if same.model != future.model => return,
                Some(_) => {}
                None => distinct.push(future),
            }
        }
        let can_name_replies = distinct.iter().all(|future| copies_are_alike(&self.model, &steps[0], future));
        if can_name_replies && (distinct.len() == 1 || self.allows_contests) {
            self.coverage.contests += u64::from(distinct.len() > 1);
            self.send_and_judge(steps, distinct);
        }
    }

    pub(crate) fn race(&mut self) {
        let steps = match self.rng.u8(..10) {
            0 => return self.burst(),
            1..4 => self.copies(),
            4..9 if self.allows_contests => self.rivals(),
            _ => (0..self.rng.u8(2..=3)).map(|_| self.new_step()).collect(),
        };
        self.run_together(&steps);
    }

    pub(crate) fn run_together(&mut self, steps: &[Step]) {
        // A staged call is several transactions, so others may come between its parts. The operator's write once.
        let has_parts = |name: &'static str| self.deployment.operation(name).is_staged() && !name.starts_with("admin_");
        if steps.len() == 1 || !steps.iter().any(|step| has_parts(step.call.operation)) {
            self.run(steps);
        }
    }

    /// One request several times: duplicates under one key, or with none, rivals for what a cap leaves.
    fn copies(&mut self) -> Vec<Step> {
        let mut step = self.new_step();
        if self.rng.bool() {
            step = step.afresh(self.next_name());
            step.call.key = None;
        }
        (0..self.rng.u64(2..=MOST_COPIES / 2)).map(|_| step.clone()).collect()
    }

    /// Different calls on one instrument, such as a release and a refund, or on one agent's money.
    fn rivals(&mut self) -> Vec<Step> {
        let subject = |step: &Step| {
            let fields = ["id", "escrow_id", "job_id", "receipt_id", "from_repo"];
            fields.into_iter().find_map(|field| step.call.body[field].as_str().map(str::to_owned))
        };
        let first = self.new_step();
        let rivals = (0..40).filter_map(|_| {
            let kind = moves::sibling_of(first.kind, &mut self.rng);
            self.make_up(kind, None).filter(|it| subject(it) == subject(&first))
        });
        rivals.take(2).chain([first.clone()]).collect()
    }

    /// Pays that fill a batch. No payee pays, and no pay crowds out another, so their order can't matter.
    fn burst(&mut self) {
        let mut future = Future { verdicts: Vec::new(), model: Rc::clone(&self.model) };
        let mut steps: Vec<Step> = Vec::new();
        for _ in 0..PAYS_IN_A_BURST {
            let step = self.make_up(moves::labelled("pay"), None).unwrap();
            let feeds = |one: &Step, other: &Step| one.call.body["to_repo"] == other.call.body["from_repo"];
            if steps.iter().any(|it| feeds(it, &step) || feeds(&step, it)) {
                continue;
            }
            let (alone, last) = (step.predict(&self.model).unwrap(), step.predict(&future.model).unwrap());
            // Whether a pay gets as far as asking for an approval depends on those before it.
            if alone.verdict == last.verdict && alone.code != APPROVAL_REQUIRED {
                future.verdicts.push((step.name, last.verdict, last.code));
                future.model = last.model;
                steps.push(step);
            }
        }
        self.send_and_judge(&steps, vec![future]);
    }
}
