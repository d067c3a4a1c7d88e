//! Which species eats which.

use std::collections::BTreeSet;

use ecotone::{Pack, PropKind};

use super::{Edge, Graph, Link, Node, species};

pub(super) fn web(pack: &Pack) -> Graph {
    let pairs = pack
        .kinds()
        .flat_map(|eater| eater.foods().map(move |food| (food.species(), eater.species())));
    let pairs: BTreeSet<_> = pairs.collect();
    let takes_part: BTreeSet<_> = pairs.iter().flat_map(|&(food, eater)| [food, eater]).collect();
    let mut all = species(pack);
    all.retain(|kinds| {
        takes_part.contains(kinds[0].species()) || kinds.iter().any(PropKind::produces)
    });

    let index = |name| all.binary_search_by_key(&name, |kinds| kinds[0].species()).ok();
    let edge =
        |&(food, eater)| Some(Edge { from: index(food)?, to: index(eater)?, link: Link::Feeds });
    let node = |kinds: &Vec<PropKind>| {
        let foods: Vec<_> = kinds.iter().flat_map(PropKind::foods).collect();
        let remark = match foods.first() {
            None if kinds.iter().any(PropKind::produces) => "makes its food",
            None => "eats nothing",
            Some(_) if foods.iter().any(PropKind::is_creature) => "hunts",
            Some(_) => "forages",
        };
        let props = kinds.iter().map(|kind| kind.name().into()).collect();
        Node { title: kinds[0].species().into(), remark: remark.into(), props }
    };
    Graph { nodes: all.iter().map(node).collect(), edges: pairs.iter().filter_map(edge).collect() }
}
