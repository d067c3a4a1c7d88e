//! What a pawn that sees no enemy makes of the noises since its last look.

use ecotone_core::{Purpose, Vec3};
use ecotone_pack::catalog::{Behaviour, Tactic};
use ecotone_terrain::Plane;

use crate::state::fray::{Contact, Fighter, Gaze, Noise, Spell};
use crate::state::{Handle, Lookout, Slot, Source};

const HEARING: Purpose = Purpose::named("hearing");

/// True if a noise that no friend made has told it of a new place.
pub(super) fn listen_for_enemies(
    lookout: &Lookout,
    gaze: &Gaze,
    me: Slot,
    fighter: &mut Fighter,
) -> bool {
    let now = lookout.now;
    let Some(noise) =
        fighter.is_listening(now).then(|| nearest_heard(lookout, gaze, me, false)).flatten()
    else {
        return false;
    };
    let (at, blur) = roughly(lookout, gaze, me, noise);
    let is_same = |it: &&mut Contact| {
        it.source != Source::Down && (it.at - noise.at).level_length() <= blur + 1.0
    };
    if let Some(contact) = fighter.contact.as_mut().filter(is_same) {
        contact.since = now;
        return false;
    }
    let (source, who) = (Source::Heard, Handle::NOBODY);
    fighter.contact = Some(Contact { source, who, kind: noise.maker, at, since: now });
    true
}

/// True if it has just heard a friend fight, and is one to help.
pub(super) fn listen_for_friends(
    lookout: &Lookout,
    gaze: &Gaze,
    me: Slot,
    fighter: &mut Fighter,
) -> bool {
    let (now, kind) = (lookout.now, gaze.kind);
    if fighter.is(Spell::Rallying, now)
        || !kind.brain.behaviours.contains(&Behaviour::Tactic(Tactic::Help))
    {
        return false;
    }
    // What is this near is its own shot, or a friend that it is with already.
    let is_far = |noise: &&Noise| (noise.at - gaze.at).level_length() > kind.brain.tactics.close;
    let noise = nearest_heard(lookout, gaze, me, true).filter(is_far);
    fighter.rally = noise.map(|noise| roughly(lookout, gaze, me, noise).0);
    if noise.is_some() {
        fighter.cast(Spell::Rallying, now + kind.pawn.senses.memory);
    }
    noise.is_some()
}

/// The nearest noise that it hears, of its friends' or of the others.
fn nearest_heard<'a>(
    lookout: &Lookout<'a>,
    gaze: &Gaze,
    me: Slot,
    of_friends: bool,
) -> Option<&'a Noise> {
    let (own, notice) = (lookout.props.kind(me), gaze.kind.pawn.senses.notice);
    lookout.fray.noises.nearest(gaze.eyes, |noise| {
        lookout.now <= noise.tick + notice
            && noise.maker.is_some_and(|maker| lookout.rules.are_friends(own, maker)) == of_friends
            && lookout.hears(me, noise.at, noise.loudness)
    })
}

/// Where it takes a noise's maker to stand, and by how many metres that may be wrong.
fn roughly(lookout: &Lookout, gaze: &Gaze, me: Slot, noise: &Noise) -> (Vec3, f32) {
    let blur = gaze.kind.pawn.senses.vagueness * (noise.at - gaze.at).level_length();
    let guess = noise.at + lookout.random(me, HEARING).in_disc(blur);
    let floor = lookout.floor_under(lookout.props.kind(me), noise.at.voxel()).y;
    let y =
        if lookout.terrain.is(Plane::Water, noise.at.voxel()) { noise.at.voxel().y } else { floor };
    (lookout.terrain.bounds().nearest(guess.voxel().with_y(y)).floor_centre(), blur)
}
