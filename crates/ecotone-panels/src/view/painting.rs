//! Drawing marks over the picture.

use ecotone_forms::theme;
use ecotone_workbench::{Camera, Ink, Mark, Vec2, Vec3, Workbench};
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};

const BACKING: Color32 = Color32::from_black_alpha(170);

/// A colour, and the width of a line.
fn pen(ink: Ink) -> Stroke {
    let rgb = Color32::from_rgb;
    let (color, width) = match ink {
        Ink::Selection => (rgb(255, 214, 90), 2.0),
        Ink::Fits => (rgb(120, 255, 170), 1.5),
        Ink::Refused => (rgb(255, 80, 70), 1.5),
        Ink::Grid => (Color32::WHITE, 1.0),
        Ink::Link => (rgb(40, 90, 210), 1.0),
        Ink::Drop => (rgb(255, 150, 50), 1.5),
        Ink::Route => (rgb(90, 225, 255), 2.0),
        Ink::Sight => (rgb(255, 245, 150), 1.5),
        Ink::Hearing => (rgb(205, 160, 255), 1.5),
        Ink::LowCover => (rgb(255, 200, 70), 1.0),
        Ink::HighCover => (rgb(80, 160, 255), 1.0),
        Ink::Habitat => (rgb(255, 110, 220), 1.0),
        Ink::Body => (rgb(255, 130, 110), 1.0),
        Ink::Anchor => (rgb(150, 215, 255), 1.5),
    };
    Stroke::new(width, color)
}

pub fn paint(painter: &Painter, rect: Rect, bench: &Workbench, marks: &[Mark]) {
    let on_screen = |point: Vec2| rect.min + rect.size() * egui::Vec2::from(point.to_array());
    let camera = &bench.camera;
    // What is far off the screen would overflow the tessellator.
    let place =
        |at: Vec3| camera.project(at).filter(|it| it.abs().max_element() < 50.0).map(on_screen);
    let mut fills = Mesh::default();
    for mark in marks {
        let pen = pen(mark.ink());
        match mark {
            Mark::Line(points, _) => {
                let points: Vec<_> = points.iter().map(|&at| place(at)).collect();
                for run in points.split(Option::is_none).filter(|run| run.len() > 1) {
                    // Sharp corners of a path would grow spikes.
                    let run: Vec<_> = run.iter().flatten().copied().collect();
                    painter
                        .extend(run.windows(2).map(|it| Shape::line_segment([it[0], it[1]], pen)));
                }
            }
            Mark::Patch(corners, _) => fill(
                &mut fills,
                corners.iter().map(|&at| place(at)),
                pen.color.gamma_multiply(0.45),
            ),
            Mark::Ghost(triangles, _) => {
                for corners in triangles {
                    let color = shade(camera, corners, pen.color);
                    color.inspect(|&color| {
                        fill(&mut fills, corners.iter().map(|&at| place(at)), color)
                    });
                }
            }
            Mark::Ball(middle, radius, _) => {
                let side = camera.forward().cross(Vec3::Y).normalize() * *radius;
                if let Some((middle, rim)) = place(*middle).zip(place(*middle + side)) {
                    painter.circle_stroke(middle, middle.distance(rim).max(3.0), pen);
                }
            }
            Mark::Text(at, text, _) => {
                let Some(at) = place(*at) else { continue };
                let text =
                    painter.layout(text.clone(), FontId::proportional(12.0), pen.color, 260.0);
                let room =
                    Align2::CENTER_BOTTOM.anchor_size(at - egui::vec2(0.0, 6.0), text.size());
                painter.rect_filled(room.expand(3.0), 3.0, BACKING);
                painter.galley(room.min, text, pen.color);
            }
        }
    }
    painter.add(fills);
    if let Some([a, b]) = bench.selecting_box() {
        let (room, edge) =
            (Rect::from_two_pos(on_screen(a), on_screen(b)), Stroke::new(1.0, theme::ACCENT));
        painter.rect(room, 0.0, theme::ACCENT.gamma_multiply(0.15), edge, StrokeKind::Inside);
    }
}

fn fill(mesh: &mut Mesh, corners: impl Iterator<Item = Option<Pos2>>, color: Color32) {
    let Some(corners) = corners.collect::<Option<Vec<_>>>() else { return };
    let first = mesh.vertices.len() as u32;
    corners.iter().for_each(|&corner| mesh.colored_vertex(corner, color));
    (2..corners.len() as u32)
        .for_each(|last| mesh.add_triangle(first, first + last - 1, first + last));
}

/// `None` for a triangle that faces away.
fn shade(camera: &Camera, [a, b, c]: &[Vec3; 3], color: Color32) -> Option<Color32> {
    let facing = -(*b - *a).cross(*c - *a).normalize_or_zero().dot(camera.forward());
    (facing > 0.0)
        .then(|| Color32::BLACK.lerp_to_gamma(color, 0.55 + 0.45 * facing).gamma_multiply(0.65))
}
