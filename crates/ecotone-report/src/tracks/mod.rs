//! A picture of where props have been, to show why a scenario failed.

mod layout;
mod legend;
mod marks;
mod text;
mod view;

use std::array::from_fn;

use ecotone::World;

use self::legend::Legend;
use self::marks::Marks;
use self::text::Font;
use self::view::View;
use crate::map::canvas::Canvas;

const MARGIN: usize = 20;
const LEAST_WIDTH: usize = 860;
const LINE: usize = 24;

pub struct Tracks<'a> {
    pub title: String,
    /// Each with a short label before it.
    pub lines: Vec<(&'static str, &'a str)>,
    /// The one to pick out, with its name in the legend.
    pub culprit: Option<(String, Track<'a>)>,
    pub others: Vec<Track<'a>>,
    pub ring: Option<Ring>,
}

pub struct Track<'a> {
    /// The name of the prop's row.
    pub row: &'a str,
    /// Ticks and positions, in order of time. There is at least one.
    pub points: Vec<(u64, [f32; 3])>,
    pub is_gone: bool,
}

/// A ball in the zone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub centre: [f32; 3],
    pub radius: f32,
    pub label: &'static str,
}

impl Tracks<'_> {
    /// Draws them over the world's default zone as it is now.
    pub fn png(&self, world: &World) -> Vec<u8> {
        let (zone, columns) = (world.default_zone(), self.views(world));
        let marks = Marks::new(self, world, &columns[0][0]);
        let sizes = columns.iter().map(|views| {
            let sizes = views.iter().map(layout::framed_size);
            sizes.fold([0, 0], |all, one| [all[0].max(one[0]), all[1] + one[1]])
        });
        let sizes: Vec<_> = sizes.collect();
        let width = sizes.iter().map(|size| size[0]).sum::<usize>().max(LEAST_WIDTH);
        let height = sizes.iter().map(|size| size[1]).max().unwrap_or(0);

        let heading = self.heading(width + MARGIN);
        let has_cut = columns.iter().flatten().any(|view| view.cut.is_some());
        let legend = Legend::new(marks.legend(has_cut), width - MARGIN);
        let below = heading.size[1] + height;
        let mut page = Canvas::new([width + MARGIN, below + legend.height() + LINE + MARGIN / 2]);
        page.paste(&heading, [0, 0]);
        legend.draw(&mut page, [MARGIN, below]);
        Font::SMALL.write(&mut page, [MARGIN, below + legend.height()], &marks.footnote());

        let mut left = MARGIN / 2;
        for (index, views) in columns.iter().enumerate() {
            let mut top = heading.size[1];
            for view in views {
                let mut picture = view.ground(zone);
                marks.draw(&mut picture, view);
                if let Some(close) = columns.get(index + 1).map(|views| views[0]) {
                    let far: [i32; 3] = from_fn(|axis| close.corner[axis] + close.size[axis]);
                    let [near, far] = [close.corner, far].map(|it| it.map(|part| part as f32));
                    layout::outline(&mut picture, view.project(near), view.project(far), 1.5);
                }
                layout::frame(&mut page, [left, top], view, &picture, index > 0);
                top += layout::framed_size(view)[1];
            }
            left += sizes[index][0];
        }
        page.png()
    }

    fn views(&self, world: &World) -> Vec<Vec<View>> {
        let size = world.default_zone().size();
        let swimming: Vec<_> = world.pack().kinds().filter(|kind| kind.swims()).collect();
        let culprit = self.culprit.as_ref().map(|(_, track)| track);
        let swims = |track: &&Track| swimming.iter().any(|kind| kind.name() == track.row);
        let swimmer =
            culprit.map_or_else(|| self.others.iter().find(swims), |it| Some(it).filter(swims));
        let end = |track: &Track| Some(track.points.last()?.1);
        // The surface of a tank may be its lid.
        let in_tank = swimmer.filter(|_| size[0].max(size[2]) <= layout::SMALL_ZONE).and_then(end);
        let focus = culprit.and_then(end).or(self.ring.map(|ring| ring.centre)).or(in_tank);
        let voxel = |at: [f32; 3]| from_fn(|axis| (at[axis] as i32).clamp(0, size[axis] - 1));
        layout::columns(size, focus.map(voxel), swimmer.is_some())
    }

    fn heading(&self, width: usize) -> Canvas {
        let labels = self.lines.iter().map(|(label, _)| Font::BODY.width(label));
        let left = 2 * MARGIN + labels.max().unwrap_or(0);
        let mut lines = Vec::new();
        for (label, text) in &self.lines {
            let labels = std::iter::once(*label).chain(std::iter::repeat(""));
            lines.extend(labels.zip(Font::BODY.wrap(text, width - left - MARGIN)));
        }
        let first = MARGIN + LINE + 4;
        let mut canvas = Canvas::new([width, first + lines.len() * LINE + 8]);
        Font::TITLE.write(&mut canvas, [MARGIN, MARGIN - 6], &self.title);
        for (top, (label, text)) in (first..).step_by(LINE).zip(&lines) {
            Font::BODY.write(&mut canvas, [MARGIN, top], label);
            Font::BODY.write(&mut canvas, [left, top], text);
        }
        canvas
    }
}
