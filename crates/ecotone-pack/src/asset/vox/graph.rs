//! Where a scene graph puts its visible models.

use dot_vox::{Dict, DotVoxData, Model, SceneNode, Size, Voxel};

use super::census::Census;
use crate::diagnostic::words::grouped;

/// The most nodes that are visited. Groups can share nodes, or even hold themselves.
const MOST_VISITS: usize = 200_000;

type Point = [i64; 3];

pub struct Instance<'a> {
    pub model: &'a Model,
    pose: Pose,
}

impl Instance<'_> {
    /// A model turns about the corner between voxels that is at its middle, or just below it.
    #[inline]
    pub fn place(&self, voxel: &Voxel) -> Result<Point, String> {
        let Size { x, y, z } = self.model.size;
        let (size, at) = ([x, y, z].map(i64::from), [voxel.x, voxel.y, voxel.z].map(i64::from));
        if (0..3).any(|axis| at[axis] >= size[axis]) {
            return Err(format!("it is damaged: a model of {x} by {y} by {z} has a voxel outside"));
        }
        // In half voxels, so that the voxel's centre is a whole number.
        let centre = self.pose.turn([0, 1, 2].map(|axis| 2 * (at[axis] - size[axis] / 2) + 1));
        Ok([0, 1, 2].map(|axis| (centre[axis] >> 1) + self.pose.shift[axis]))
    }
}

/// In the order of the file. Of an animation, it takes the first frame.
pub fn instances<'a>(data: &'a DotVoxData, census: &Census) -> Result<Vec<Instance<'a>>, String> {
    if data.scenes.is_empty() {
        // Before there were scenes, several models were the frames of one.
        let first = data.models.iter().take(1);
        return Ok(first.map(|model| Instance { model, pose: Pose::NONE }).collect());
    }
    let missing = |what: &str, id: u32| format!("it refers to {what} {id}, which is missing");
    let is_shown = |attributes: &Dict| attributes.get("_hidden").is_none_or(|flag| flag != "1");
    let is_layer_shown = |id| census.layers.get(id).is_none_or(|&at| !data.layers[at].hidden());
    let (mut instances, mut waiting, mut visits) = (Vec::new(), vec![(0, Pose::NONE)], 0);
    while let Some((id, pose)) = waiting.pop() {
        visits += 1;
        if visits + waiting.len() > MOST_VISITS {
            return Err(format!("its scene has a cycle, or over {} nodes", grouped(MOST_VISITS)));
        }
        match &data.scenes[*census.nodes.get(&id).ok_or_else(|| missing("node", id))?] {
            SceneNode::Transform { attributes, frames, child, layer_id }
                if is_shown(attributes) && is_layer_shown(layer_id) =>
            {
                let own = frames.first().map_or(Some(Pose::NONE), |it| Pose::read(&it.attributes));
                let own = own.ok_or_else(|| format!("node {id} has a damaged position or turn"))?;
                waiting.push((*child, pose.of_child(&own)));
            }
            SceneNode::Group { attributes, children } if is_shown(attributes) => {
                waiting.extend(children.iter().rev().map(|&child| (child, pose)));
            }
            SceneNode::Shape { attributes, models } if is_shown(attributes) => {
                if let Some(id) = models.first().map(|first| first.model_id) {
                    let model = data.models.get(id as usize).ok_or_else(|| missing("model", id))?;
                    instances.push(Instance { model, pose });
                }
            }
            _ => {}
        }
    }
    Ok(instances)
}

/// A turn or mirroring that keeps to the axes, and then a shift.
#[derive(Clone, Copy)]
struct Pose {
    /// For each axis of the result, the axis that it comes from and a sign.
    rows: [(usize, i64); 3],
    shift: Point,
}

impl Pose {
    const NONE: Self = Self { rows: [(0, 1), (1, 1), (2, 1)], shift: [0; 3] };

    /// `dot_vox` would panic on a damaged turn, and pass over a damaged shift.
    fn read(frame: &Dict) -> Option<Self> {
        let mut pose = Self::NONE;
        if let Some(text) = frame.get("_t").map(|text| short(text)) {
            let parts = text?.split_whitespace().map(|part| part.parse::<i32>().map(i64::from));
            pose.shift = parts.collect::<Result<Vec<_>, _>>().ok()?.try_into().ok()?;
        }
        if let Some(text) = frame.get("_r").map(|text| short(text)) {
            let bits = usize::from(text?.trim().parse::<u8>().ok()?);
            let (first, second) = (bits & 3, bits >> 2 & 3);
            if first == second || first.max(second) == 3 {
                return None;
            }
            let sign = |row: usize| if bits >> (4 + row) & 1 == 1 { -1 } else { 1 };
            pose.rows = [(first, sign(0)), (second, sign(1)), (3 - first - second, sign(2))];
        }
        Some(pose)
    }

    #[inline]
    fn turn(&self, point: Point) -> Point {
        self.rows.map(|(axis, sign)| sign * point[axis])
    }

    fn of_child(&self, child: &Self) -> Self {
        let shift = self.turn(child.shift);
        Self {
            rows: self.rows.map(|(axis, sign)| (child.rows[axis].0, sign * child.rows[axis].1)),
            shift: [0, 1, 2].map(|axis| self.shift[axis] + shift[axis]),
        }
    }
}

/// A shared node is read at each visit, so that has to be quick.
fn short(text: &str) -> Option<&str> {
    (text.len() <= 64).then_some(text)
}
