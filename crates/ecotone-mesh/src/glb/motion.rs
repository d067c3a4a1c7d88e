//! A GLB's animations: read and checked as keys, and baked on demand as a matrix for each joint.

use std::collections::BTreeMap;

use gltf::json::Animation;
use gltf::json::animation::{Channel, Interpolation, Property};
use gltf::json::validation::Checked::Valid;

use super::accessor::{Array, item};
use super::read::{File, Placed};
use crate::Clip;
use crate::affine::Affine;

const FRAMES_A_SECOND: f32 = 30.0;
/// A longer clip is baked more coarsely.
const MOST_FRAMES: usize = 300;
const MOST_JOINTS: usize = 512;
const MOST_NODES: usize = 4096;
/// In all clips. Channels share arrays, so a small file can ask for very many.
const MOST_KEYS: usize = 2_000_000;

#[derive(Debug)]
pub(crate) struct Rig {
    /// Each comes after its parent.
    bones: Vec<Bone>,
    /// From a node's index in the file to its bone.
    places: BTreeMap<usize, usize>,
    /// A bone, and what takes the model at rest into its coordinates.
    joints: Vec<(usize, Affine)>,
    takes: Vec<Take>,
}

#[derive(Debug)]
struct Bone {
    parent: Option<usize>,
    rest: Affine,
    /// Its translation, rotation and scale at rest.
    pose: [[f32; 4]; 3],
}

#[derive(Debug)]
struct Take {
    name: String,
    /// By bone and part of its pose.
    tracks: BTreeMap<(usize, usize), Track>,
}

#[derive(Debug)]
struct Track {
    /// At least one, in the order of their times.
    keys: Vec<(f32, [f32; 4])>,
    is_stepped: bool,
}

const ROTATION: usize = 1;

fn padded([x, y, z]: [f32; 3]) -> [f32; 4] {
    [x, y, z, 0.0]
}

impl Rig {
    pub(super) fn read(file: &File, scene: &[Placed]) -> Result<Self, String> {
        let bone = |&Placed { node, parent, local, .. }: &Placed| {
            let [moved, scaled] =
                [node.translation.unwrap_or_default(), node.scale.unwrap_or([1.0; 3])].map(padded);
            Bone { parent, rest: local, pose: [moved, node.rotation.unwrap_or_default().0, scaled] }
        };
        let places = scene.iter().enumerate().map(|(place, it)| (it.index, place)).collect();
        let bones = scene.iter().map(bone).collect();
        let (mut rig, mut room) =
            (Self { bones, places, joints: vec![], takes: vec![] }, MOST_KEYS);
        for (number, animation) in file.root.animations.iter().enumerate() {
            let name = animation.name.clone().unwrap_or_else(|| format!("clip {}", number + 1));
            let mut tracks = BTreeMap::new();
            for channel in &animation.channels {
                let part = match channel.target.path {
                    Valid(Property::Translation) => 0,
                    Valid(Property::Rotation) => ROTATION,
                    Valid(Property::Scale) => 2,
                    _ => continue,
                };
                if let Some(&bone) = rig.places.get(&channel.target.node.value()) {
                    let track = Track::read(file, animation, channel, part, &mut room);
                    let damaged = |cause| format!("its clip {name:?} is unusable: {cause}");
                    tracks.insert((bone, part), track.map_err(damaged)?);
                }
            }
            rig.takes.extend((!tracks.is_empty()).then_some(Take { name, tracks }));
        }
        if rig.moves() && scene.len() > MOST_NODES {
            return Err(format!(
                "it has more than the {MOST_NODES} nodes that an animated model may"
            ));
        }
        Ok(rig)
    }

    pub fn moves(&self) -> bool {
        !self.takes.is_empty()
    }

    pub fn clip_names(&self) -> Vec<String> {
        self.takes.iter().map(|take| take.name.clone()).collect()
    }

    pub(super) fn place_of(&self, node: usize) -> Result<usize, String> {
        let outside = || format!("node {node} is a joint, but is not in the scene");
        self.places.get(&node).copied().ok_or_else(outside)
    }

    /// Returns the index of the first.
    pub(super) fn add_joints(
        &mut self,
        joints: impl Iterator<Item = (usize, Affine)>,
    ) -> Result<u16, String> {
        let first = self.joints.len() as u16;
        if self.moves() {
            self.joints.extend(joints);
        }
        let too_many = || format!("it has more than the {MOST_JOINTS} joints that a model may");
        (self.joints.len() <= MOST_JOINTS).then_some(first).ok_or_else(too_many)
    }

    /// A clip for the model once `fit` has been applied to it.
    pub fn bake(&self, take: usize, fit: &Affine) -> Clip {
        let (tracks, back) = (&self.takes[take].tracks, fit.inverse().unwrap_or(Affine::NONE));
        let times = || tracks.values().flat_map(|track| &track.keys).map(|key| key.0);
        let start = times().fold(f32::MAX, f32::min);
        let seconds = (times().fold(0.0, f32::max) - start).max(1.0 / FRAMES_A_SECOND);
        let frames = ((seconds * FRAMES_A_SECOND + 0.5) as usize).clamp(1, MOST_FRAMES);
        let (mut matrices, mut placings) = (Vec::new(), Vec::<Affine>::new());
        for frame in 0..frames {
            let time = start + seconds * (frame as f32 / frames as f32);
            placings.clear();
            for (index, bone) in self.bones.iter().enumerate() {
                let (mut pose, mut local) = (bone.pose, bone.rest);
                for (&(_, part), track) in tracks.range((index, 0)..(index + 1, 0)) {
                    pose[part] = track.at(time, part == ROTATION);
                    let [[x, y, z, _], rotation, [wide, tall, long, _]] = pose;
                    local = Affine::from_parts([x, y, z], rotation, [wide, tall, long]);
                }
                placings.push(bone.parent.map_or(local, |parent| placings[parent].after(&local)));
            }
            matrices.extend(self.joints.iter().map(|(bone, bind)| {
                let posed = fit.after(&placings[*bone]).after(bind).after(&back);
                (if posed.is_finite() { posed } else { Affine::NONE }).rows()
            }));
        }
        Clip { seconds, joints: self.joints.len(), matrices }
    }
}

impl Track {
    fn read(
        file: &File,
        animation: &Animation,
        channel: &Channel,
        part: usize,
        room: &mut usize,
    ) -> Result<Self, String> {
        let (root, binary) = (&file.root, file.binary());
        let sampler = item(&animation.samplers, channel.sampler, "sampler")?;
        let times = Array::<1>::new(root, binary, sampler.input)?;
        *room = room.checked_sub(times.count).ok_or("the clips have too many keys")?;
        // A spline's values lie between their tangents, which are passed over.
        let (stride, middle) = if sampler.interpolation == Valid(Interpolation::CubicSpline) {
            (3, 1)
        } else {
            (1, 0)
        };
        let places = (0..times.count).map(|key| key * stride + middle);
        let values: Result<Vec<_>, _> = if part == ROTATION {
            let values = Array::<4>::new(root, binary, sampler.output)?;
            places.map(|place| values.floats(place)).collect()
        } else {
            let values = Array::<3>::new(root, binary, sampler.output)?;
            places.map(|place| values.floats(place).map(padded)).collect()
        };
        let times: Result<Vec<_>, _> = (0..times.count).map(|key| times.floats(key)).collect();
        let (Ok(times), Ok(values)) = (times, values) else {
            return Err("its keys are missing or are not numbers".into());
        };
        if !times.is_sorted() || times[0][0] < 0.0 {
            return Err("its times are negative or out of order".into());
        }
        let keys = times.into_iter().map(|[time]| time).zip(values).collect();
        Ok(Self { keys, is_stepped: sampler.interpolation == Valid(Interpolation::Step) })
    }

    fn at(&self, time: f32, is_rotation: bool) -> [f32; 4] {
        let next = self.keys.partition_point(|key| key.0 <= time);
        let (start, from) = self.keys[next.saturating_sub(1)];
        let Some(&(end, to)) = self.keys.get(next).filter(|_| next > 0 && !self.is_stepped) else {
            return from;
        };
        let dot = |a: [f32; 4], b: [f32; 4]| (0..4).map(|i| a[i] * b[i]).sum::<f32>();
        // A quaternion and its opposite are one rotation, and the nearer is meant.
        let sign = if is_rotation && dot(from, to) < 0.0 { -1.0 } else { 1.0 };
        let share = (time - start) / (end - start);
        let mixed = [0, 1, 2, 3].map(|i| from[i] + (sign * to[i] - from[i]) * share);
        let length = if is_rotation { dot(mixed, mixed).sqrt() } else { 1.0 };
        mixed.map(|it| it / length)
    }
}
