//! The time of day, which moves in quarters of an hour so that plants keep their rates between.

use crate::state::{Scene, Zone};

/// `tick` is the world's, so that all zones agree however long they have slept.
#[inline]
pub(crate) fn turn_day(scene: &mut Scene, tick: i64) {
    let day = scene.rules.catalog.zones[scene.zone.id].day;
    let quarter = day.map(|day| (day.hour(tick) * 4.0) as u8);
    if quarter == scene.zone.affairs.quarter {
        return;
    }
    let before = scene.lookout().daylight();
    scene.zone.affairs.quarter = quarter;
    if scene.lookout().daylight() != before {
        let Zone { props, queue, .. } = scene.zone;
        let produces =
            |&slot: &_| scene.rules[props.kind(slot)].inventory.iter().any(|it| it.rate > 0);
        queue.extend(props.in_order().filter(produces).map(|slot| props.handle(slot)));
        scene.work_through_queue(Scene::relight);
    }
}
