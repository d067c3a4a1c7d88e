//! A volume as boxes, changed a voxel at a time.

use ecotone_document::Value;

use crate::value::items;

pub type Voxel = [i32; 3];

/// Its lowest and its highest voxel.
pub type Block = [Voxel; 2];

#[derive(Clone, Default, PartialEq)]
pub struct Boxes(pub Vec<Block>);

fn holds([low, high]: &Block, voxel: Voxel) -> bool {
    (0..3).all(|axis| (low[axis]..=high[axis]).contains(&voxel[axis]))
}

impl Boxes {
    pub fn read(volume: Option<&Value>) -> Self {
        let corner = |item: &Value, key| {
            let number =
                |axis| Some(item.get(key)?.get(axis)?.as_integer()?.clamp(-1000, 1000) as i32);
            Some([number(0)?, number(1)?, number(2)?])
        };
        let block = |item| {
            let (from, to) = (corner(item, "from")?, corner(item, "to")?);
            Some([i32::min, i32::max].map(|end| [0, 1, 2].map(|axis| end(from[axis], to[axis]))))
        };
        Self(items(volume).iter().filter_map(block).collect())
    }

    pub fn to_value(&self) -> Value {
        let item = |[low, high]: &Block| {
            Value::from(toml::toml! { from = (low.to_vec()) to = (high.to_vec()) })
        };
        self.0.iter().map(item).collect::<Vec<_>>().into()
    }

    pub fn holds(&self, voxel: Voxel) -> bool {
        self.0.iter().any(|block| holds(block, voxel))
    }

    pub fn paint(&mut self, voxel: Voxel) {
        if !self.holds(voxel) {
            self.add([voxel; 2]);
        }
    }

    pub fn erase(&mut self, voxel: Voxel) {
        let cut: Vec<_> = self.0.extract_if(.., |block| holds(block, voxel)).collect();
        for mut rest in cut {
            // What lies on either side of the voxel is sliced off, axis by axis.
            for axis in [1, 0, 2] {
                let (mut below, mut above) = (rest, rest);
                (below[1][axis], above[0][axis]) = (voxel[axis] - 1, voxel[axis] + 1);
                (rest[0][axis], rest[1][axis]) = (voxel[axis], voxel[axis]);
                [below, above]
                    .into_iter()
                    .filter(|[low, high]| low[axis] <= high[axis])
                    .for_each(|it| self.add(it));
            }
        }
    }

    /// Adds a box, joined to those with which it shares a whole face.
    pub fn add(&mut self, mut new: Block) {
        let joins = |a: &Block, b: &Block| {
            let mut apart =
                (0..3).filter(|&axis| (a[0][axis], a[1][axis]) != (b[0][axis], b[1][axis]));
            let touches =
                |axis: usize| a[0][axis] <= b[1][axis] + 1 && b[0][axis] <= a[1][axis] + 1;
            apart.next().is_none_or(touches) && apart.next().is_none()
        };
        while let Some(index) = self.0.iter().position(|old| joins(old, &new)) {
            let old = self.0.remove(index);
            new = [
                [0, 1, 2].map(|it| old[0][it].min(new[0][it])),
                [0, 1, 2].map(|it| old[1][it].max(new[1][it])),
            ];
        }
        self.0.push(new);
    }

    /// The parts of the boxes that lie in one layer.
    pub fn layer(&self, y: i32) -> impl Iterator<Item = Block> {
        let crossing = self.0.iter().filter(move |[low, high]| (low[1]..=high[1]).contains(&y));
        crossing.map(move |block| block.map(|[x, _, z]| [x, y, z]))
    }

    /// How far it reaches from its root, on the level.
    pub fn reach(&self) -> i32 {
        self.0.iter().flatten().map(|[x, _, z]| x.abs().max(z.abs())).max().unwrap_or(0)
    }
}
