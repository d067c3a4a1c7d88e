//! Reports of runs in which there was fighting.

use ecotone::{Pack, World};

use crate::page::assert_sound;
use crate::support::*;

/// Armed `red` pawns against unarmed `blue` ones, which all stand still.
const SIDES: &str = "
    [faction.reds]\nhostile = ['blues']\n[faction.blues]\n[weapon.gun]\ndamage = 40\n
    [prop.blue]\nmovement = 'walk'\nsize = 1.8\nhealth = 100\nfaction = 'blues'\nbrain.behaviours = []\n
    [prop.red]\nextends = 'blue'\nfaction = 'reds'\nsight = 30\nequipment = ['gun']\n
    brain.behaviours = ['attack']\n";

fn duel(tables: &str) -> World {
    field(tables, "{ prop = 'red', at = [5, 1, 4] }, { prop = 'blue', at = [5, 1, 5] }")
}

fn section<'a>(html: &'a str, id: &str) -> &'a str {
    let rest = html.split_once(&format!("<section id=\"{id}\"")).unwrap().1;
    rest.split_once("</section>").unwrap().0
}

#[test]
fn the_breach_is_told_as_a_fight() {
    let mut world = World::new(&Pack::load("breach").unwrap(), 1).unwrap();
    let report = run(&mut world, "3m");
    let html = report.html(&world);
    assert_sound(&html);
    let lost: u64 = report.sides().map(|side| side.lost()).sum();
    assert_eq!(lost as usize, 14 - world.props().filter(|it| it.kind().is_creature()).count());
    assert!(finding(&report, "garrison lost").contains("shot"));
    for misleading in ["died out", "never bred", "Detonated", "Nothing lived"] {
        assert!(!html.contains(misleading), "{misleading}");
    }
    assert!(report.populations().iter().all(|it| it.name != "guard" && it.name != "frag"));

    let (timeline, map) = (section(&html, "timeline"), section(&html, "battlefield"));
    assert_eq!(timeline.matches("class=\"lane\"").count(), 14);
    assert!(timeline.contains("class=\"said\"") && timeline.contains("class=\"hit\""));
    for part in
        ["First contact", "sapper’s charge went off, and breached", "brick wall", "sandbags"]
    {
        assert!(map.contains(part), "{part}");
    }
    assert_eq!(map.matches("class=\"badge\"").count(), map.matches("<li><i style").count());
}

#[test]
fn the_winner_is_named_and_the_quiet_afterwards_is_left_out() {
    let [short, long] = ["20s", "10m"].map(|time| {
        let mut world = duel(SIDES);
        let report = run(&mut world, time);
        assert!(finding(&report, "reds beat blues at 0:0").ends_with("with 1 of 1 left standing"));
        assert_eq!(finding(&report, "blues"), "blues lost its only member, shot");
        let html = report.html(&world);
        assert!(html.contains("blue shot dead by red"));
        section(&html, "timeline").split_once("<svg").unwrap().1.to_owned()
    });
    assert_eq!(short, long);
}

#[test]
fn pawns_at_peace_get_no_sections() {
    let mut world = duel(&SIDES.replace("hostile = ['blues']", ""));
    let report = run(&mut world, "10s");
    assert_eq!(report.sides().count(), 0);
    assert!(!report.html(&world).contains("of the fight"));
}

fn crowd(tables: &str) -> World {
    let text = format!(
        "{tables}\n[material.dirt]\n[zone.field]\nsize = [60, 6, 60]\nground = ['dirt']\n\
         place = [{{ prop = 'red', count = 150 }}, {{ prop = 'blue', count = 150 }}]"
    );
    World::new(&Pack::from_text("crowd.toml", &text).unwrap(), 1).unwrap()
}

#[test]
fn a_crowds_deaths_are_told_by_their_milestones() {
    let mut world = crowd(SIDES);
    let html = run(&mut world, "1m").html(&world);
    assert!(html.contains("The first of blues fell") && html.contains("Half of blues fell"));
    assert!(html.matches("shot dead").count() <= 6);
}

#[test]
fn a_long_fight_of_a_crowd_is_summed_up_in_a_page_of_bounded_size() {
    let mut world = crowd(&SIDES.replace("health = 100", "health = 100000"));
    let report = run(&mut world, "3m");
    assert!(report.sides().map(|side| side.shots_fired).sum::<u64>() > 10_000);
    finding(&report, "The fight that began at 0:00 was still going on");
    let html = report.html(&world);
    assert_sound(&html);
    assert!(html.contains("class=\"summed\"") && !html.contains("class=\"lane\""));
    assert!(html.matches("class=\"shot\"").count() <= 800);
}

#[test]
fn names_and_dialogue_stay_text() {
    let tables =
        SIDES.replace("[faction.reds]", "[faction.'<script>f']").replace("'reds'", "'<script>f'");
    let mut world = duel(&format!("{tables}dialogue = 'd'\n[dialogue.d]\nspotted = '<script>d'"));
    let html = run(&mut world, "10s").html(&world);
    assert_sound(&html);
    let timeline = section(&html, "timeline");
    assert!(timeline.contains("&lt;script&gt;f") && timeline.contains("&lt;script&gt;d"));
}

#[test]
fn the_map_looks_under_roofs_in_the_zone_that_saw_the_fight() {
    let text = format!(
        "pack.start = 'calm'\n{SIDES}[material.dirt]\n[material.tiles]\n[material.thatch]\n[material.brick]\n\
         [zone.calm]\nsize = [8, 6, 8]\nground = ['dirt']\n\
         [zone.hut]\nheight = 8\nmap = \"#####\\n#...#\\n#...#\\n#####\"\n\
         legend = {{ '#' = ['dirt', 'brick', 'brick', 'brick'], '.' = ['tiles', 'air', 'air', 'air', 'thatch'] }}\n\
         place = [{{ prop = 'red', at = [2, 1, 1] }}, {{ prop = 'blue', at = [2, 1, 2] }}]"
    );
    let mut world = World::new(&Pack::from_text("hut.toml", &text).unwrap(), 1).unwrap();
    let html = run(&mut world, "10s").html(&world);
    let map = section(&html, "battlefield");
    assert!([">hut<", ">tiles<", ">brick wall<"].iter().all(|it| map.contains(it)));
    assert!(!map.contains("thatch"));
}

#[test]
fn a_species_without_a_faction_is_a_side_as_a_whole() {
    let tables =
        SIDES.replace("faction = 'blues'", "").replace("faction = 'reds'", "attacks = ['blue']");
    let mut world =
        field(&tables, &format!("{{ prop = 'red', at = [1, 1, 4] }}, {}", line_of(3, "blue", 5)));
    let report = run(&mut world, "1m");
    let sides: Vec<_> = report.sides().map(|it| (it.name.as_str(), it.fielded)).collect();
    assert_eq!(sides, [("red", 1), ("blue", 3)]);
}
