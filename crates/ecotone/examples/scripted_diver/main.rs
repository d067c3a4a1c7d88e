//! A scripted diver in the reef, with no picture: `cargo run --release -p ecotone --example scripted_diver`.

mod dive;

fn main() -> Result<(), ecotone::Error> {
    let tale = dive::play(1)?;
    println!(
        "{} of {} sardines fled, and their shoal spread from {:.1} m to {:.1} m",
        tale.scattered, tale.shoal, tale.spread_before, tale.spread_after
    );
    println!("a shark bit {} times, and left {} health", tale.bites, tale.health);
    let units = |millionths: i64| millionths as f64 / 1e6;
    println!(
        "{:.1} energy was cut from kelp, and {:.1} grew back",
        units(tale.harvested),
        units(tale.regrown)
    );
    println!("the diver dug {:.1} m into the rock", tale.tunnel);
    println!("the ledger closes: {}; the log replays: {}", tale.ledger_closes, tale.replays);
    Ok(())
}
