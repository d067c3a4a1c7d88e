//! Entities for the props that a game wants to add to.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use ecotone::PropId;

use crate::props::{Movers, Scenery, Wardrobe};
use crate::{DrawStatus, Simulation};

/// Which props get an entity, for a game's own components, models and sounds.
///
/// Props are drawn without entities, which is why many cost little. One that is named here has an
/// entity while it is within the camera's [distance](crate::DrawSettings::distance).
///
/// ```
/// use bevy::prelude::*;
/// use bevy_ecotone::{Attachments, PropAppeared};
///
/// #[derive(Component)]
/// struct Dangerous;
///
/// fn set_up(mut attachments: ResMut<Attachments>, mut commands: Commands) {
///     attachments.follow("hunters");
///     commands.add_observer(|appeared: On<PropAppeared>, mut commands: Commands| {
///         commands.entity(appeared.entity).insert((Dangerous, children![PointLight::default()]));
///     });
/// }
/// ```
#[derive(Resource, Debug, Default)]
pub struct Attachments {
    /// Props or categories, and whether the game draws them itself.
    pub(crate) wanted: Vec<(String, bool)>,
    in_use: HashMap<PropId, Lease>,
    pool: Vec<Entity>,
    frame: u64,
}

#[derive(Debug)]
struct Lease {
    entity: Entity,
    row: String,
    last_seen: u64,
}

impl Attachments {
    /// Gives entities to a prop or a category. A name that the pack lacks is logged as a warning.
    pub fn follow(&mut self, name: &str) -> &mut Self {
        self.wanted.push((name.into(), false));
        self
    }

    /// The same, and leaves their models to the game.
    pub fn replace(&mut self, name: &str) -> &mut Self {
        self.wanted.push((name.into(), true));
        self
    }

    /// The entity that a prop has now.
    pub fn entity(&self, prop: PropId) -> Option<Entity> {
        self.in_use.get(&prop).map(|lease| lease.entity)
    }
}

/// On the entity of a prop. Its `Transform` is where the prop is drawn, with +z to the front and
/// the scale that growth and genes give.
///
/// When the prop goes, leaves the camera's range or grows into another row, the entity loses its
/// children and the components that it has gained, and waits hidden for another prop.
#[derive(Component, Clone, Copy, Debug)]
pub struct PropEntity(PropId);

impl PropEntity {
    /// The prop that it follows.
    pub fn id(&self) -> PropId {
        self.0
    }
}

/// An entity has begun to follow a prop.
#[derive(EntityEvent, Clone, Debug)]
#[non_exhaustive]
pub struct PropAppeared {
    /// It has a [`PropEntity`], a `Transform` and a `Visibility`.
    pub entity: Entity,
    /// The prop.
    pub id: PropId,
    /// The name of its row.
    pub name: String,
}

pub(crate) fn follow(
    (simulation, status): (Res<Simulation>, Res<DrawStatus>),
    (wardrobe, movers, scenery): (Res<Wardrobe>, Res<Movers>, Res<Scenery>),
    mut attachments: ResMut<Attachments>,
    mut transforms: Query<&mut Transform, With<PropEntity>>,
    mut commands: Commands,
) {
    if attachments.wanted.is_empty() {
        return;
    }
    let _time = status.meter.time();
    let Attachments { in_use, pool, frame, .. } = &mut *attachments;
    *frame += 1;
    let moving = movers.tracks().iter().filter(|track| wardrobe[track.kind].is_followed);
    let moving = moving.map(|track| (track.id, track.kind, track.pose(simulation.progress())));
    let mut newcomers = Vec::new();
    for (id, kind, pose) in moving.chain(scenery.followed()) {
        // One whose entity the game has despawned gets another.
        if let Some(lease) = in_use.get_mut(&id).filter(|lease| lease.row == wardrobe[kind].name)
            && let Ok(mut transform) = transforms.get_mut(lease.entity)
        {
            transform.set_if_neq(pose.transform());
            lease.last_seen = *frame;
        } else {
            newcomers.push((id, kind, pose));
        }
    }
    for (_, Lease { entity, .. }) in in_use.extract_if(|_, lease| lease.last_seen != *frame) {
        if let Ok(mut spare) = commands.get_entity(entity) {
            spare
                .despawn_related::<Children>()
                .retain::<(Transform, Visibility)>()
                .insert(Visibility::Hidden);
            pool.push(entity);
        }
    }
    for (id, kind, pose) in newcomers {
        let spare = std::iter::from_fn(|| pool.pop()).find(|&it| commands.get_entity(it).is_ok());
        let (entity, name) =
            (spare.unwrap_or_else(|| commands.spawn_empty().id()), &wardrobe[kind].name);
        commands.entity(entity).insert((PropEntity(id), pose.transform(), Visibility::Inherited));
        commands.trigger(PropAppeared { entity, id, name: name.clone() });
        in_use.insert(id, Lease { entity, row: name.clone(), last_seen: *frame });
    }
}
