//! The stages of each species.

use ecotone::{Pack, PropKind};
use ecotone_document::{Address, Document};

use super::{Edge, Graph, Link, Node, species};
use crate::value::summary;

/// By the name of the species, the longest first.
pub(super) fn cycles(pack: &Pack, document: &Document) -> Vec<(String, Graph)> {
    let mut cycles: Vec<_> = (species(pack).into_iter())
        .map(|stages| (stages[0].species().to_string(), cycle(&stages, document)))
        .filter(|(_, graph)| !graph.edges.is_empty())
        .collect();
    cycles.sort_by_key(|(_, graph)| std::cmp::Reverse(graph.nodes.len()));
    cycles
}

fn cycle(stages: &[PropKind], document: &Document) -> Graph {
    // A stage may lead out of its species, as a tree that turns to stone does.
    let mut kinds = stages.to_vec();
    let mut edges = Vec::new();
    for (from, stage) in stages.iter().enumerate() {
        let grown = stage.next_stages().map(|it| (it, Link::GrowsInto));
        let born = stage.offspring().map(|it| (it, Link::Bears));
        let mates = stage.mates().into_iter().flatten().filter(|it| it.name() != stage.name());
        for (other, link) in grown.chain(born).chain(mates.map(|it| (it, Link::MatesWith))) {
            let to = kinds.iter().position(|it| it.name() == other.name()).unwrap_or_else(|| {
                kinds.push(other);
                kinds.len() - 1
            });
            edges.push(Edge { from, to, link });
        }
    }
    let node = |kind: &PropKind| {
        let at = Address::row("prop", kind.name()).key("growth").key("after");
        let span = at
            .kind()
            .zip(document.get(&at).value)
            .map(|(kind, value)| summary(&kind, "after", &value));
        Node {
            title: kind.name().into(),
            remark: span.unwrap_or("never ages".into()),
            props: vec![kind.name().into()],
        }
    };
    Graph { nodes: kinds.iter().map(node).collect(), edges }
}
