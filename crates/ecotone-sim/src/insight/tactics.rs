//! The tactics and missions of a pawn, in words. Of its enemy they tell only what it knows.

use ecotone_pack::catalog::Tactic;

use super::words::{Subject, duration};
use crate::state::fray::{Fighter, Mission, Spell};
use crate::state::{Mind, Source};

impl Subject<'_> {
    pub fn tactic(&self, tactic: Tactic, mind: &Mind, is_moving: bool) -> String {
        let (now, blank) = (self.lookout.now, Fighter::blank());
        let (me, target) = (self.fighter.unwrap_or(&blank), self.alive(mind.memory.target));
        let enemy = self.contact(me);
        let pick = |moving: &'static str, standing| if is_moving { moving } else { standing };
        match tactic {
            Tactic::Stunned => {
                format!("stunned for {} more", self.until(me.spells[Spell::Stunned as usize]))
            }
            Tactic::Sleep => match self.kind.play.active {
                Some([wakes, _]) => {
                    let minutes = (wakes * 60.0).round() as u32;
                    format!("asleep until {}:{:02}", minutes / 60, minutes % 60)
                }
                None => "asleep".into(),
            },
            Tactic::Bite => target.map_or("the one that it was biting is gone".into(), |it| {
                format!("{} {}", pick("going to bite", "biting"), self.sighting(it))
            }),
            Tactic::Approach => target.map_or("what it was drawn to is gone".into(), |it| {
                format!("drawn to {}", self.sighting(it))
            }),
            Tactic::Evade => self.alive(me.danger).map_or("the danger is over".into(), |it| {
                format!("{} {}", pick("running from", "keeping clear of"), self.sighting(it))
            }),
            Tactic::Grenade => format!("throwing a gadget at {enemy}"),
            Tactic::Charge => {
                let cause =
                    if me.is(Spell::Spurred, now) { "a friend is pinned down: " } else { "" };
                format!("{cause}{} {enemy}", pick("charging", "ending its charge at"))
            }
            Tactic::TakeCover => match me.cover {
                Some(spot) if is_moving => {
                    format!("running {} to cover from {enemy}", self.metres_to(spot.floor_centre()))
                }
                Some(_) if me.is(Spell::Pinned, now) => format!("pinned down in cover by {enemy}"),
                Some(_) if me.is(Spell::Ducking, now) => format!("ducking in cover from {enemy}"),
                Some(_) => format!("in cover from {enemy}"),
                None => format!("looking for other cover from {enemy}"),
            },
            Tactic::Attack => match (me.target(), me.cover) {
                (Some(_), _) if is_moving => format!("closing in on {enemy}"),
                (Some(_), Some(_)) => format!("firing from cover at {enemy}"),
                (Some(_), None) => format!("firing at {enemy}"),
                (None, _) => {
                    format!("{} {enemy}", pick("stepping out to shoot at", "watching for"))
                }
            },
            Tactic::Breach if me.is(Spell::Breached, now) => "has set its charge".into(),
            Tactic::Breach => {
                let anchor = self.kind.brain.tactics.breach.as_deref().unwrap_or("its mark");
                let at = self.lookout.fray.breaches[self.prop.kind().index()];
                let away = at.map(|at| format!(", {} away", self.metres_to(at.floor_centre())));
                format!("going to set a charge at {anchor}{}", away.unwrap_or_default())
            }
            Tactic::Help => me.rally.map_or("has come to help a friend".into(), |at| {
                format!(
                    "going to help a friend that it heard fighting, {} away",
                    self.metres_to(at)
                )
            }),
            Tactic::Investigate if me.contact.is_none() => "has looked, and found nothing".into(),
            Tactic::Investigate if mind.memory.until == 0 => format!("investigating {enemy}"),
            Tactic::Investigate => {
                format!("looking around for {enemy}; gives up in {}", self.until(mind.memory.until))
            }
        }
    }

    /// An order that is more than a move.
    pub fn mission(&self) -> Option<String> {
        let me = self.fighter?;
        Some(match me.mission? {
            Mission::Attack => format!("ordered to attack {}", self.contact(me)),
            Mission::Barrage { at, .. } => format!("ordered to fire at {}", self.place(at)),
            Mission::Use { gadget, at } => {
                format!("ordered to use {} at {}", self.catalog.props.name(gadget), self.place(at))
            }
        })
    }

    /// As "guard 4, seen 2 s ago, 12 m away".
    fn contact(&self, me: &Fighter) -> String {
        let Some(contact) = &me.contact else { return "an enemy that it has lost track of".into() };
        let who = match contact.kind.filter(|_| contact.who.serial != 0) {
            Some(kind) => format!("{} {}", self.catalog.props.name(kind), contact.who.serial),
            None => "a noise".into(),
        };
        let ago = duration(self.lookout.now.saturating_sub(contact.since));
        let how = match contact.source {
            Source::Seeing => "in sight".into(),
            Source::Lost => format!("seen {ago} ago"),
            Source::Hit => format!("which hit it {ago} ago"),
            Source::Told => format!("reported {ago} ago"),
            Source::Heard => format!("heard {ago} ago"),
            Source::Down => "seen to fall".into(),
        };
        format!("{who}, {how}, {} away", self.metres_to(contact.at))
    }
}
