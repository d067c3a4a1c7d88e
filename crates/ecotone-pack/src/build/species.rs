//! Groups props into life cycles, and names those.

use std::collections::{BTreeMap, BTreeSet};

use ecotone_core::{Id, Table};

use super::life::next_stages;
use super::{Draft, Names};
use crate::catalog::{Prop, Species};
use crate::schema::prop;

/// Gives each prop its species. Returns those, and the members of each in order.
pub fn group(
    props: &mut Table<Prop>,
    drafts: &[Draft],
    names: &Names,
) -> (Table<Species>, Vec<Vec<Id<Prop>>>) {
    let edges: Vec<Vec<usize>> = props.iter().map(|(_, prop)| leads_to(prop)).collect();
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (id, group) in props.ids().zip(life_cycles(&edges)) {
        groups.entry(group).or_default().push(id);
    }
    let mut namer = Namer::new(props, drafts, names);
    let named: BTreeMap<_, _> = groups.into_values().map(|it| (namer.name(&it), it)).collect();
    let (mut species, mut all_members) = (Table::default(), Vec::new());
    for (name, members) in named {
        let id = species.push(name, Species { members: members.iter().copied().collect() });
        members.iter().for_each(|&member| props[member].species = id);
        all_members.push(members);
    }
    (species, all_members)
}

fn leads_to(prop: &Prop) -> Vec<usize> {
    let breeding = prop.reproduction.iter();
    let offspring = breeding.clone().flat_map(|it| &it.offspring).map(|&(child, _)| child);
    let mates = breeding.flat_map(|it| &it.mates).flat_map(|mates| mates.iter());
    next_stages(prop).chain(offspring).chain(mates).map(Id::index).collect()
}

/// For each prop, a number that the props of its species share.
///
/// The second pass of Kosaraju's algorithm meets the strongly connected groups so that each comes
/// after all that lead to it. A prop on no cycle then joins the species before it, if that is one.
fn life_cycles(edges: &[Vec<usize>]) -> Vec<usize> {
    let mut sources = vec![Vec::new(); edges.len()];
    for (from, targets) in edges.iter().enumerate() {
        targets.iter().for_each(|&to| sources[to].push(from));
    }
    let mut group = vec![None; edges.len()];
    for root in finishing_order(edges).into_iter().rev() {
        if group[root].is_some() {
            continue;
        }
        // On a cycle, some prop that leads here has no group yet.
        let before: BTreeSet<_> = sources[root].iter().map(|&source| group[source]).collect();
        let joined = before.first().copied().flatten().filter(|_| before.len() == 1);
        let mut stack = vec![root];
        while let Some(prop) = stack.pop() {
            if group[prop].is_none() {
                group[prop] = joined.or(Some(root));
                stack.extend(&sources[prop]);
            }
        }
    }
    group.into_iter().flatten().collect()
}

/// The order in which a depth-first search leaves the props.
fn finishing_order(edges: &[Vec<usize>]) -> Vec<usize> {
    let (mut order, mut seen) = (Vec::new(), vec![false; edges.len()]);
    for root in 0..edges.len() {
        let mut stack = Vec::new();
        if !std::mem::replace(&mut seen[root], true) {
            stack.push((root, edges[root].iter()));
        }
        while let Some((prop, targets)) = stack.last_mut() {
            if let Some(&next) = targets.find(|&&next| !seen[next]) {
                seen[next] = true;
                stack.push((next, edges[next].iter()));
            } else {
                order.push(*prop);
                stack.pop();
            }
        }
    }
    order
}

struct Namer<'a> {
    props: &'a Table<Prop>,
    drafts: &'a [Draft<'a>],
    names: &'a Names<'a>,
    /// The categories that have just these members.
    categories: BTreeMap<&'a [Id<Prop>], Vec<&'a str>>,
    taken: BTreeSet<&'a str>,
}

impl<'a> Namer<'a> {
    fn new(props: &'a Table<Prop>, drafts: &'a [Draft<'a>], names: &'a Names<'a>) -> Self {
        let mut categories = BTreeMap::<_, Vec<_>>::new();
        for (&name, members) in &names.categories {
            categories.entry(&members[..]).or_default().push(name);
        }
        Self { props, drafts, names, categories, taken: BTreeSet::new() }
    }

    /// No species takes the name of another's prop, so that of a member is always free.
    fn name(&mut self, members: &[Id<Prop>]) -> String {
        let categories = self.categories.get(members).into_iter().flatten().copied();
        let ancestors =
            self.names.rows.ancestors(prop::TABLE.name, self.drafts[members[0].index()].row);
        let families = ancestors
            .map(|(name, _)| name)
            .filter(|name| self.names.families.get(name).is_some_and(|family| family == members));
        let is_free = |name: &&str| {
            !self.taken.contains(name)
                && self.props.find(name).is_none_or(|id| members.contains(&id))
        };
        let shared = categories.chain(families).find(is_free).filter(|_| members.len() > 1);
        let breeder = members.iter().find(|&&id| self.props[id].reproduction.is_some());
        let is_grown =
            |&&id: &&Id<Prop>| self.props[id].growth.as_ref().is_none_or(|it| it.into.is_empty());
        let eponym = breeder.or_else(|| members.iter().find(is_grown)).unwrap_or(&members[0]);
        let name = shared.unwrap_or_else(|| self.props.name(*eponym));
        self.taken.insert(name);
        name.into()
    }
}
