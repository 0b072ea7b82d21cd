//! Decides whom each debtor pays, by following its payments downstream to creditors.
//!
//! So a debtor's money never goes to an agent that none of its payments led to, and when only some
//! debtors pay, it is known just how much of each pair's net they have settled.

use std::collections::{BTreeMap, VecDeque};

use agentpay_core::{AgentId, Money};
use agentpay_ledger::flows::Pair;

/// What one debtor owes.
#[derive(Default)]
pub(super) struct Debt {
    pub(super) creditors: BTreeMap<AgentId, Money>,
    /// How much of each pair's net it accounts for, by the pair's index, and signed as that net is.
    pub(super) through: BTreeMap<usize, Money>,
}

/// Each debtor's debt.
pub(super) type Debts = BTreeMap<AgentId, Debt>;

/// What is left of a pair's net, in the direction that it runs.
struct Edge {
    pair: usize,
    left: Money,
}

type Graph<'a> = BTreeMap<&'a AgentId, BTreeMap<&'a AgentId, Edge>>;

/// Every debtor's debt. What no debt accounts for runs in circles, and cancels.
pub(super) fn debts(pairs: &[Pair]) -> Debts {
    let (mut graph, mut nets) = (Graph::new(), BTreeMap::<_, Money>::new());
    for (index, pair) in pairs.iter().enumerate().filter(|(_, pair)| pair.net() != Money::ZERO) {
        let net = pair.net();
        let (from, to, left) = if net.is_positive() { (&pair.a, &pair.b, net) } else { (&pair.b, &pair.a, -net) };
        graph.entry(from).or_default().insert(to, Edge { pair: index, left });
        *nets.entry(from).or_default() -= left;
        *nets.entry(to).or_default() += left;
    }
    let debtors: Vec<_> = nets.iter().filter(|(_, net)| **net < Money::ZERO).map(|(id, net)| (*id, -*net)).collect();
    let route = |(debtor, owed): (&AgentId, Money)| (debtor.clone(), route(&mut graph, &mut nets, debtor, owed));
    debtors.into_iter().map(route).collect()
}

/// Each round uses up an edge, a creditor's claim or the debt. While any debt is left more leaves
/// the debtor than reaches it, so some creditor is still downstream.
fn route(graph: &mut Graph, claims: &mut BTreeMap<&AgentId, Money>, debtor: &AgentId, mut owed: Money) -> Debt {
    let mut debt = Debt::default();
    while owed.is_positive()
        && let Some((creditor, steps)) = nearest_creditor(graph, claims, debtor)
        && let Some(claim) = claims.get_mut(&creditor)
    {
        let capacities = steps.iter().filter_map(|(from, to)| Some(graph.get(from)?.get(to)?.left));
        let amount = capacities.fold(owed.min(*claim), Money::min);
        for (from, to) in &steps {
            if let Some(edge) = graph.get_mut(from).and_then(|edges| edges.get_mut(to)) {
                edge.left -= amount;
                *debt.through.entry(edge.pair).or_default() += if from < to { amount } else { -amount };
            }
        }
        *claim -= amount;
        owed -= amount;
        *debt.creditors.entry(creditor).or_default() += amount;
    }
    debt
}

/// The closest agent downstream that still has a claim, and the steps that lead there.
fn nearest_creditor(
    graph: &Graph,
    claims: &BTreeMap<&AgentId, Money>,
    debtor: &AgentId,
) -> Option<(AgentId, Vec<(AgentId, AgentId)>)> {
    let (mut came_from, mut frontier) = (BTreeMap::<&AgentId, &AgentId>::new(), VecDeque::from([debtor]));
    while let Some(from) = frontier.pop_front() {
        for (&to, edge) in graph.get(from).into_iter().flatten() {
            if !edge.left.is_positive() || to == debtor || came_from.contains_key(to) {
                continue;
            }
            came_from.insert(to, from);
            if claims.get(to).is_some_and(|claim| claim.is_positive()) {
                let back = std::iter::successors(Some((from, to)), |(at, _)| Some((*came_from.get(at)?, *at)));
                return Some((to.clone(), back.map(|(from, to)| (from.clone(), to.clone())).collect()));
            }
            frontier.push_back(to);
        }
    }
    None
}
