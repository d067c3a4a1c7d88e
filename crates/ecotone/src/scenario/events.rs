//! The names that a scenario has for the kinds of event.

use crate::EventKind;

/// One list makes both, so that the compiler sees to it that none is missed.
macro_rules! kinds {
    ($($variant:ident $name:literal,)*) => {
        pub fn names() -> Vec<&'static str> {
            vec![$($name),*]
        }

        pub fn name(kind: EventKind) -> &'static str {
            match kind {
                $(EventKind::$variant { .. } => $name,)*
            }
        }
    };
}

kinds! {
    Placed "placed",
    Born "born",
    Grew "grew",
    Ate "ate",
    Died "died",
    Removed "removed",
    Stored "stored",
    Taken "taken",
    Given "given",
    Crossed "crossed",
    Arrived "arrived",
    NoRoute "no_route",
    Stuck "stuck",
    Opened "opened",
    Closed "closed",
    ChangedBehaviour "changed_behaviour",
    Noticed "noticed",
    Fired "fired",
    Shot "shot",
    Hit "hit",
    Reloading "reloading",
    RanOut "ran_out",
    Used "used",
    Exploded "exploded",
    Stunned "stunned",
    Broke "broke",
    Said "said",
    OrderEnded "order_ended",
}
