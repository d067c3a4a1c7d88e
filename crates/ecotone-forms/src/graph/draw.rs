//! Nodes with pictures, and arrows between them.

use ecotone_document::Address;
use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, TextStyle, Ui, vec2};

use super::{Edge, Graph, Graphs, Link, layout};
use crate::desk::Desk;
use crate::picture::THREE_QUARTERS;
use crate::{paint, theme, words};

pub(super) fn legend(ui: &mut Ui, links: &[Link]) {
    let mut rect = paint::strip(ui);
    for link in links {
        let line = paint::cut_left(&mut rect, 38.0).shrink2(vec2(5.0, 0.0));
        let (from, to) = (line.left_center(), line.right_center());
        arrow(ui, [from, from, from, to], Stroke::new(1.5, link.color()));
        rect.min.x += paint::text(ui, rect, link.words(), theme::LABEL) + 14.0;
    }
    paint::text(ui, rect, "Click one to edit it.", theme::DIM);
}

impl Graphs {
    pub(super) fn draw(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        room: Rect,
        title: &str,
        graph: &Graph,
    ) {
        ui.painter().rect_filled(room, 6.0, theme::WELL);
        let corner =
            Rect::from_min_size(room.min + vec2(10.0, 4.0), vec2(room.width() - 20.0, theme::ROW));
        paint::text(ui, corner, &words::capitalised(title), theme::DIM);
        let places = layout::places(graph, room);
        let selected = graph
            .nodes
            .iter()
            .position(|node| node.props.iter().any(|it| desk.is_selected("prop", it)));
        let focus = places.iter().position(|&place| ui.rect_contains_pointer(place)).or(selected);

        for edge in &graph.edges {
            let is_faint = edge.link == Link::Feeds
                && focus.is_some_and(|it| it != edge.from && it != edge.to);
            let color = edge.link.color().gamma_multiply(if is_faint { 0.35 } else { 1.0 });
            let mut curves = curves(edge, &places);
            let Some(curve) = curves.pop() else { continue };
            curves.into_iter().for_each(|curve| line(ui, curve, Stroke::new(1.5, color)));
            arrow(ui, curve, Stroke::new(1.5, color));
            let [from, to] = [edge.from, edge.to].map(|node| &graph.nodes[node].title);
            let label = format!("{from} {} {to}", edge.link.words());
            let tip = Rect::from_center_size(curve[3], vec2(12.0, 12.0));
            let response = ui.interact(tip, ui.id().with((title, &label)), egui::Sense::hover());
            response
                .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, &label));
            response.on_hover_text(label);
        }
        for (index, (node, &place)) in graph.nodes.iter().zip(&places).enumerate() {
            let label = format!("Select {}", node.title);
            let response = paint::clickable(ui, place, ui.id().with((title, &label)), &label);
            let edge = if selected == Some(index) || paint::is_lit(&response) {
                theme::ACCENT
            } else {
                theme::LINE
            };
            let fill = if selected == Some(index) { theme::SELECTED } else { theme::RAISED };
            ui.painter().rect(place, 6.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
            let mut rest = place.shrink(4.0);
            let picture = paint::cut_left(&mut rest, 44.0);
            let model = || desk.pack?.model(&node.props[0]).ok();
            if ui.is_rect_visible(place)
                && let Some(model) = model()
            {
                self.portraits.entry(node.props[0].clone()).or_default().paint(
                    ui,
                    picture,
                    &model,
                    THREE_QUARTERS,
                    0,
                );
            }
            rest.min.x += 4.0;
            let (top, bottom) = rest.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_fraction(0.55);
            paint::text(ui, top, &node.title, theme::TEXT);
            paint::styled(ui, bottom, &node.remark, theme::LABEL, &TextStyle::Small);
            if response.on_hover_text(node.props.join(", ")).clicked() {
                *desk.selected = Some(Address::row("prop", &node.props[0]));
            }
        }
    }
}

/// A cubic curve's control points.
type Curve = [Pos2; 4];

fn curves(edge: &Edge, places: &[Rect]) -> Vec<Curve> {
    let (from, to) = (places[edge.from], places[edge.to]);
    let bowed = |a: Pos2, b: Pos2, bow| vec![[a, a + bow, b + bow, b]];
    if edge.from == edge.to {
        let (middle, side) = (from.right_center(), vec2(0.0, 12.0));
        bowed(middle - side, middle + side, vec2(40.0, 0.0))
    } else if from.left() == to.left() {
        bowed(from.right_center(), to.right_center(), vec2(36.0, 0.0))
    } else if from.left() < to.left() {
        // Arrows that meet at a node fan out along its side.
        let lean = vec2(0.0, ((to.top() - from.top()) * 0.08).clamp(-16.0, 16.0));
        let (a, b) = (from.right_center() + lean, to.left_center() - lean);
        around(a, b, places)
    } else {
        // The way back goes round the outside.
        let side = if from.top() > to.top() { 1.0 } else { -1.0 };
        let [a, b] = [from, to].map(|it| it.center() + vec2(0.0, side * it.height() / 2.0));
        let outside = a.y + side * 40.0;
        vec![[a, egui::pos2(a.x, outside), egui::pos2(b.x, outside), b]]
    }
}

/// From left to right, through a gap in each column on the way.
fn around(a: Pos2, b: Pos2, places: &[Rect]) -> Vec<Curve> {
    let mut between: Vec<_> =
        places.iter().filter(|it| a.x < it.left() && it.right() < b.x).collect();
    between.sort_by(|a, b| a.left().total_cmp(&b.left()));
    let mut stops = vec![a];
    for column in between.chunk_by(|a, b| a.left() == b.left()) {
        let straight = egui::remap(column[0].center().x, a.x..=b.x, a.y..=b.y);
        let y = match column
            .iter()
            .map(|it| it.expand(10.0))
            .find(|it| it.y_range().contains(straight))
        {
            Some(node) if straight < node.center().y => node.top(),
            Some(node) => node.bottom(),
            None => straight,
        };
        stops.extend([egui::pos2(column[0].left(), y), egui::pos2(column[0].right(), y)]);
    }
    stops.push(b);
    let eased = |pair: &[Pos2]| {
        let pull = vec2((pair[1].x - pair[0].x) / 2.0, 0.0);
        [pair[0], pair[0] + pull, pair[1] - pull, pair[1]]
    };
    stops.windows(2).map(eased).collect()
}

fn line(ui: &Ui, curve: Curve, stroke: Stroke) {
    ui.painter().add(CubicBezierShape::from_points_stroke(
        curve,
        false,
        Color32::TRANSPARENT,
        stroke,
    ));
}

fn arrow(ui: &Ui, mut points: Curve, stroke: Stroke) {
    let (tip, along) = (points[3], (points[3] - points[2]).normalized());
    let base = tip - along * 8.0;
    points[3] = base;
    line(ui, points, stroke);
    let head = vec![tip, base - along.rot90() * 4.0, base + along.rot90() * 4.0];
    ui.painter().add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
}
