//! The editor in a real window.

mod screen;

use ecotone::{Pack, World};

use self::screen::{Process, Screen, until};
use crate::support::editor;

const GLEN: &str = "# Nothing lives here yet.
[material.turf]
color = '#5a9a40'

[prop.hare]
movement = 'walk'
size = 1

[zone.glen]
size = [24, 16, 24]
ground = ['turf', 'turf']
";

/// Places in the window.
const FIRST_IN_PALETTE: &str = "290 174";
const FIRST_RECENT: &str = "750 232";

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn open_sculpt_place_play_undo_save_and_reopen() {
    let home = tempfile::tempdir().unwrap();
    let (screen, file) = (Screen::new(home.path()), home.path().join("glen.toml"));
    let start = |arguments: &[&str]| {
        Process(
            editor(home.path()).env("DISPLAY", &screen.display).args(arguments).spawn().unwrap(),
        )
    };
    let click = |place: &str| {
        screen.act(&format!("mousemove {place}"));
        screen.act("click 1");
    };
    // The hares, and the columns that are higher than they were.
    let saved = || {
        let world = World::new(&Pack::load(&file).unwrap(), 1).unwrap();
        let heights =
            (0..24 * 24).map(|i| world.default_zone().surface(i % 24, i / 24).unwrap().height);
        (world.props().count(), heights.filter(|&height| height > 2).count())
    };
    std::fs::write(&file, GLEN).unwrap();

    let mut first = start(&["glen.toml"]);
    screen.await_title("glen.toml - Ecotone");
    screen.await_rest();
    screen.act("key 2");
    screen.act(
        "mousemove 560 440 sleep 0.5 mousedown 1 sleep 0.5 mousemove 700 440 sleep 0.5 mouseup 1",
    );
    screen.await_title("glen.toml* - Ecotone");
    screen.act("key 3");
    [FIRST_IN_PALETTE, "600 560", "700 560"].into_iter().for_each(click);

    screen.xdotool("key space");
    screen.await_title("glen.toml* (playing) - Ecotone");
    screen.xdotool("key shift+space");
    screen.await_title("glen.toml* - Ecotone");
    assert_eq!(saved(), (0, 0));

    screen.act("key ctrl+z");
    screen.xdotool("key ctrl+s");
    screen.await_title("glen.toml - Ecotone");
    let (hares, raised) = saved();
    assert!(hares == 1 && raised > 10, "{hares} hares, {raised} columns");
    assert!(std::fs::read_to_string(&file).unwrap().starts_with("# Nothing lives here yet.\n"));
    screen.xdotool("key ctrl+q");
    until("quitting", || first.0.try_wait().unwrap().is_some_and(|status| status.success()));

    let _second = start(&[]);
    let empty = screen.picture();
    screen.await_title("Ecotone");
    until("the start page", || screen.picture() != empty);
    screen.await_rest();
    click(FIRST_RECENT);
    screen.await_title("glen.toml - Ecotone");
    screen.await_rest();
    screen.act("key 3");
    [FIRST_IN_PALETTE, "700 560"].into_iter().for_each(click);
    screen.await_title("glen.toml* - Ecotone");
    screen.xdotool("key ctrl+s");
    screen.await_title("glen.toml - Ecotone");
    assert_eq!(saved(), (2, raised));
}
