//! How a prop looks, and the light that it gives.

use super::{Field, Format, Kind, TableSchema};

pub const TABLE: TableSchema = TableSchema {
    name: "look",
    help: "How a prop is drawn: a body plan with proportions and colours, or a model. \
           [Looks](looks.md) says which fields each plan uses. The simulation does not look at it.",
    body: Kind::Record(FIELDS),
    short_for: Some(&PLAN),
};

pub const FIELDS: &[Field] = &[
    PLAN, FORM, COLOR, BELLY, ACCENT, STEM, SKIN, HAIR, PATTERN, MARKS, WIDTH, HEIGHT, HEAD, SNOUT,
    NECK, LEGS, EARS, FINS, TAIL, TAIL_SHAPE, ANTLERS, CREST, LURE, WHISKERS, COUNT, PARTS, MODEL,
    FACING, CLIPS, SCALE, LIFT,
];

pub const LOOK: Field = Field::new("look", Kind::Group(&TABLE), "How it is drawn.")
    .derived("a plan that suits what it is");

/// In the order of `catalog::Plan::ALL`.
pub const PLANS: [&str; 13] = [
    "fish",
    "quadruped",
    "humanoid",
    "tree",
    "bush",
    "grass",
    "kelp",
    "coral",
    "mushroom",
    "rock",
    "egg",
    "plankton",
    "parts",
];
/// In the order of `catalog::Form::ALL`.
pub const FORMS: [&str; 25] = [
    "finned",
    "shark",
    "eel",
    "ray",
    "turtle",
    "walking",
    "hopping",
    "sprawling",
    "round",
    "conifer",
    "palm",
    "blades",
    "clover",
    "stalk",
    "ribbons",
    "mixed",
    "branching",
    "brain",
    "fan",
    "tubes",
    "table",
    "boulder",
    "crystal",
    "shell",
    "spawn",
];
/// In the order of `catalog::Pattern::ALL`.
pub const PATTERNS: [&str; 5] = ["plain", "stripes", "bands", "spots", "mask"];
/// In the order of `catalog::Tail::ALL`.
pub const TAILS: [&str; 6] = ["forked", "round", "crescent", "pointed", "bushy", "puff"];

const OWN: &str = "the plan's own";

pub const PLAN: Field = Field::new("plan", Kind::Choice(&PLANS), "Its body plan.")
    .derived("`parts` if it has any, and else one that suits what the prop is");
pub const FORM: Field =
    Field::new("form", Kind::Choice(&FORMS), "A variant of the plan.").derived("the plan's first");

const fn color(name: &'static str, help: &'static str) -> Field {
    Field::new(name, Kind::Color, help)
}

pub const COLOR: Field = color("color", "Its body, shirt, leaves or cap.").derived(OWN);
pub const BELLY: Field = color("belly", "An animal's underside.").derived("a paler `color`");
pub const ACCENT: Field = color(
    "accent",
    "Fins; feet and the tips of ears; trousers; flowers, berries and fruit; the tips of coral.",
);
pub const STEM: Field = color("stem", "A trunk or a stalk.").derived(OWN);
pub const SKIN: Field = color("skin", "A humanoid's face and hands.").derived(OWN);
pub const HAIR: Field = color("hair", "A humanoid's hair.").derived(OWN);
pub const PATTERN: Field = Field::new(
    "pattern",
    Kind::Choice(&PATTERNS),
    "Its markings. Stripes run along it, bands round it, and a mask through its eyes.",
)
.derived("`spots` if it has `marks`, and else `plain`");
pub const MARKS: Field = color("marks", "Its markings.").derived("one that stands out");

const fn factor(name: &'static str, help: &'static str) -> Field {
    Field::new(name, Kind::number(0.2, 4.0), help).or("1")
}

const fn optional(name: &'static str, help: &'static str) -> Field {
    Field::new(name, Kind::number(0.0, 4.0), help).or("0")
}

pub const WIDTH: Field = factor("width", "A factor on how wide its body is.");
pub const HEIGHT: Field = factor("height", "A factor on how tall its body is.");
pub const HEAD: Field = factor("head", "A factor on the size of its head.");
pub const SNOUT: Field = factor("snout", "A factor on how long and sharp its snout is.");
pub const NECK: Field = factor("neck", "A factor on the length of its neck.");
pub const LEGS: Field = factor("legs", "A factor on the length of its legs.");
pub const EARS: Field = optional("ears", "A factor on the length of its ears.").or("1");
pub const FINS: Field = factor("fins", "A factor on the size of its fins.");
pub const TAIL: Field = optional("tail", "A factor on the length of its tail.").or("1");
pub const TAIL_SHAPE: Field =
    Field::new("tail_shape", Kind::Choice(&TAILS), "The shape of its tail.").derived(OWN);
pub const ANTLERS: Field = optional("antlers", "The size of its antlers. 1 is usual.");
pub const CREST: Field = optional("crest", "The size of the spines on its back. 1 is usual.");
pub const LURE: Field = optional("lure", "The length of an angler's lure. It brings teeth too.");
pub const WHISKERS: Field = optional("whiskers", "The length of a fish's barbels. 1 is usual.");
pub const COUNT: Field =
    Field::new("count", Kind::whole(1, 32), "How many blades, stalks, clumps, caps or eggs.")
        .derived(OWN);

pub const PARTS: Field = Field::new(
    "parts",
    Kind::List { of: &part::RECORD, fewest: 0, most: 256 },
    "Simple shapes. They are scaled to the prop's `size` together, unless it has a `volume`.",
);

pub const MODEL: Field = Field::new(
    "model",
    Kind::File(Format::Figure),
    "Drawn in place of a plan, scaled to the prop's `size`.",
);
pub const FACING: Field = Field::new(
    "facing",
    Kind::number(-360.0, 360.0),
    "Where the model looks in its file: 0 along +z, and 90 along +x.",
)
.unit("degrees")
.or("0");
pub const CLIPS: Field =
    Field::new("clips", Kind::Record(&GAITS), "The model's animation for each gait, by name.")
        .derived("guessed from the clips' names");

const fn gait(name: &'static str, help: &'static str) -> Field {
    Field::new(name, Kind::Text, help)
}

pub const GAITS: [Field; 10] = [
    gait("idle", "Standing still."),
    gait("walk", "Walking."),
    gait("run", "Fleeing and chasing."),
    gait("cruise", "Swimming along."),
    gait("dart", "A swimmer's burst."),
    gait("glide", "Coasting."),
    gait("hover", "Hanging in the water."),
    gait("turn", "A swimmer's turn."),
    gait("feed", "Eating."),
    gait("die", "Dying."),
];

pub const SCALE: Field =
    Field::new("scale", Kind::number(0.1, 10.0), "Draws it larger or smaller than its `size`.")
        .or("1");
pub const LIFT: Field =
    Field::new("lift", Kind::number(-128.0, 128.0), "Draws it this far above where it is.")
        .unit("metres")
        .or("0");

pub mod part {
    use super::{Field, Kind};

    pub const RECORD: Kind =
        Kind::Record(&[SHAPE, SIZE, AT, TURN, TAPER, COLOR, GLOW, REPEAT, STEP, SPIN, MIRROR]);

    /// In the order of `catalog::Solid::ALL`.
    pub const SHAPES: [&str; 6] = ["box", "cylinder", "sphere", "cone", "wedge", "ring"];

    const PLACE: Kind = Kind::Triple(&[Kind::number(-256.0, 256.0); 3]);
    const ANGLES: Kind = Kind::Triple(&[Kind::number(-360.0, 360.0); 3]);
    const NONE: &str = "[0, 0, 0]";

    pub const SHAPE: Field = Field::new(
        "shape",
        Kind::Choice(&SHAPES),
        "A cylinder, a cone and a ring have their axis along y. A wedge falls towards +z.",
    )
    .or("\"box\"");
    pub const SIZE: Field =
        Field::new("size", Kind::Triple(&[Kind::number(0.001, 256.0); 3]), "Before it is turned.")
            .unit("metres")
            .required();
    pub const AT: Field = Field::new("at", PLACE, "Its middle.").unit("metres").or(NONE);
    pub const TURN: Field =
        Field::new("turn", ANGLES, "About x, then y, then z.").unit("degrees").or(NONE);
    pub const TAPER: Field = Field::new(
        "taper",
        Kind::number(0.0, 4.0),
        "How wide the top of a box or a cylinder is, against its bottom.",
    )
    .or("1");
    pub const COLOR: Field =
        Field::new("color", Kind::Color, "How it is drawn.").derived("the look's `color`");
    pub const GLOW: Field = Field::new("glow", Kind::SHARE, "How much it shines.").or("0");
    pub const REPEAT: Field =
        Field::new("repeat", Kind::whole(1, 64), "How many of it there are.").or("1");
    pub const STEP: Field =
        Field::new("step", PLACE, "From one to the next.").unit("metres").or(NONE);
    pub const SPIN: Field =
        Field::new("spin", ANGLES, "What each adds to `turn`.").unit("degrees").or(NONE);
    pub const MIRROR: Field = Field::new(
        "mirror",
        Kind::Choice(&["x", "z"]),
        "Adds its mirror image, on the other side along this axis.",
    );
}

pub mod light {
    use super::{Field, Format, Kind};

    pub const LIGHT: Field = Field::new(
        "light",
        Kind::Record(&[COLOR, RANGE, STRENGTH, HEIGHT, SPRITE]),
        "Makes it a lamp. It lights the picture, and no creature sees the better for it.",
    );

    pub const COLOR: Field = Field::new("color", Kind::Color, "Its colour.").or("\"#ffd9a0\"");
    pub const RANGE: Field =
        Field::new("range", Kind::number(0.1, 256.0), "How far it reaches.").unit("metres").or("8");
    pub const STRENGTH: Field =
        Field::new("strength", Kind::number(0.0, 100.0), "How bright it is.").or("1");
    pub const HEIGHT: Field =
        Field::new("height", Kind::number(-128.0, 128.0), "How far above the prop's position.")
            .unit("metres")
            .derived("nine tenths of `size`, or 0 for a swimmer");
    pub const SPRITE: Field =
        Field::new("sprite", Kind::File(Format::Sprite), "Drawn as its halo.");
}
