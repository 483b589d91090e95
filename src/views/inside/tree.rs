//! A tree's splits, each above the place where it cuts, and its leaves as stretches of x.

use super::Probe;
use crate::figure::{Axis, Chart, ChartName, Dot, Shape};
use crate::models::trees::{Split, Trees};
use crate::say;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::charts::data_axes;

const NAMED_SPLITS: usize = 5;
/// With more splits than this, their marks would be a blur.
const FEW_SPLITS: usize = 40;
const LEAF_HEIGHT: f64 = 0.09;

/// A split or a leaf, and the stretch of x that comes to it.
#[derive(Clone, Copy)]
struct Node {
    stretch: (f64, f64),
    depth: usize,
    /// The split above it, and its own unless it is a leaf.
    above: Option<usize>,
    split: Option<usize>,
}

/// Each comes after the one above it.
fn nodes(splits: &[Split], x: Axis) -> Vec<Node> {
    let root = Node { stretch: (x.low, x.high), depth: 0, above: None, split: splits.first().map(|_| 0) };
    let (mut nodes, mut done) = (vec![root], 0);
    while let Some(&Node { stretch: (from, to), depth, split, .. }) = nodes.get(done) {
        if let Some(&Split { at, next, .. }) = split.map(|place| &splits[place]) {
            let own = |next: u32| Some(next as usize).filter(|next| (1..splits.len()).contains(next));
            let sides = [(from, at), (at, to)].into_iter().zip(next);
            nodes.extend(sides.map(|(stretch, next)| Node {
                stretch,
                depth: depth + 1,
                above: split,
                split: own(next),
            }));
        }
        done += 1;
    }
    nodes
}

pub(super) fn chart(cx: &Context, Probe { u, plot }: Probe) -> Chart {
    let mut chart =
        data_axes::across_the_data(cx, ChartName::Inside, cx.lang.word("title-splits"), Axis::linear(0.0, 1.0));
    let Some(tree) = cx.fits.inside::<Trees>() else { return chart };
    let splits = tree.splits(0, cx.flexibility() as usize);
    let nodes = nodes(splits, chart.x);
    let levels = nodes[nodes.len() - 1].depth.max(1) as f64;
    let level = |depth: usize| 0.93 - (0.93 - LEAF_HEIGHT) * depth as f64 / levels;
    let place = |node: &Node| match node.split {
        Some(split) => (splits[split].at, level(node.depth)),
        None => (node.stretch.0.midpoint(node.stretch.1), LEAF_HEIGHT),
    };
    // A branch goes sideways and then down.
    let branch = |node: &Node| {
        let ((x, y), from) = (place(node), node.above.map(|above| (splits[above].at, level(node.depth - 1))));
        from.into_iter().flat_map(move |from| [from, (x, from.1), (x, from.1), (x, y)])
    };
    let is_on_the_way = |node: &&Node| {
        node.stretch.0 < u && u <= node.stretch.1 || node.stretch.0 == chart.x.low && u <= node.stretch.0
    };
    let way: Vec<&Node> = nodes.iter().filter(is_on_the_way).collect();
    let leaves = nodes.iter().filter(|node| node.split.is_none());
    let sliver = if splits.len() > FEW_SPLITS { 0.0 } else { 0.004 };
    let box_of = |&Node { stretch: (from, to), .. }: &Node| [(from + sliver, 0.0), (to - sliver, LEAF_HEIGHT)];
    chart.add("leaves", Shape::Boxes(3.0), Ink::Model, leaves.flat_map(box_of)).faded(0.22);
    chart.add("branches", Shape::Stems(1.3), Ink::Muted, nodes.iter().flat_map(branch)).faded(0.7);
    chart.add("way", Shape::Stems(3.0), Ink::Model, way.iter().copied().flat_map(branch));
    let forks = || nodes.iter().filter(|node| node.split.is_some_and(|split| split < FEW_SPLITS));
    chart.add("forks", Shape::Dots(Dot::Filled, 3.6), Ink::Text, forks().map(place));
    for (node, split) in forks().filter_map(|node| Some((node, node.split.filter(|&split| split < NAMED_SPLITS)?))) {
        chart.write(("cut", split), Shape::Tag, Ink::Text, place(node), data_axes::x_text(cx, splits[split].at));
    }
    let Some(&leaf) = way.last() else { return chart };
    chart.add("leaf", Shape::Boxes(3.0), Ink::Model, box_of(leaf));
    chart.note = say!(cx.lang, "leaf-predicts", value = data_axes::y_text(cx, (cx.model().predict)(u)));
    if let Some(plot) = plot {
        let (low, high) = (plot.y.low, plot.y.high);
        let cuts = splits.iter().take(FEW_SPLITS).flat_map(|split| [(split.at, low), (split.at, high)]);
        plot.add("cuts", Shape::Stems(1.0), Ink::Muted, cuts).faded(0.35);
        plot.column("leaf", Ink::Model, leaf.stretch.0, leaf.stretch.1).faded(0.12);
    }
    chart
}
