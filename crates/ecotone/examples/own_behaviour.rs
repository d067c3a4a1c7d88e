//! A behaviour that is written in Rust and named in a table: deer that rest under an oak.
//!
//! Run it with `cargo run -p ecotone --example own_behaviour`.

use ecotone::{Action, Error, Pack, Senses, World};

const TABLES: &str = r#"
    [pack]
    uses = ["meadow"]

    [behaviour.seek_shade]
    settings = { for = 400, every = 2400 } # ticks

    [prop.roe]
    brain.behaviours = ["flee", "feed", "mate", "follow_parent", "seek_shade", "wander"]
"#;

/// Now and then it walks to the nearest oak that it sees, and stands there for a while.
fn seek_shade(senses: &Senses, [rests_until, due_at, ..]: &mut [i64; 4]) -> Option<Action> {
    let now = senses.tick() as i64;
    if now < *rests_until {
        return Some(Action::stand());
    }
    if now < *due_at {
        return None;
    }
    let oak = senses.nearest(|seen| seen.kind.name() == "oak")?;
    let ([x, y, z], [my_x, _, my_z]) = (oak.position, senses.me().position);
    if (x - my_x).abs() < 2.0 && (z - my_z).abs() < 2.0 {
        *rests_until = now + senses.setting("for")? as i64;
        *due_at = now + senses.setting("every")? as i64;
        return Some(Action::stand());
    }
    // The trunk fills the oak's own voxel.
    Some(Action::go_to([x as i32 + 1, y as i32 + 1, z as i32]))
}

fn main() -> Result<(), Error> {
    let pack = Pack::from_text("shade.toml", TABLES)?;
    let mut world = World::builder(&pack).behaviour("seek_shade", seek_shade).build()?;
    for minute in 1..=5 {
        for _ in 0..ecotone::parse_duration("1m")? {
            world.step()?;
        }
        let shaded = world.props_of("deer")?.filter(|deer| deer.behaviour() == Some("seek_shade"));
        println!("after {minute} min, {} deer are seeking shade or resting in it", shaded.count());
    }
    Ok(())
}
