//! The picture of a failure.

use ecotone_lab::Run;

use crate::support::*;

struct Picture {
    height: u32,
    /// The pixels in the culprit's colour.
    red: usize,
}

fn picture(fields: &str) -> Option<Picture> {
    let png = Run::new(&scenario(fields), 1).unwrap().filmed().finish().unwrap().picture?;
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert!(frame.width < 1600 && frame.height < 1600, "{frame:?}");
    let red = pixels.chunks(3).filter(|it| it[0] > 200 && it[1] < 60 && it[2] < 60).count();
    Some(Picture { height: frame.height, red })
}

#[test]
fn only_a_failure_has_one_and_it_shows_the_culprits_track() {
    assert!(picture("for = '5s'\nexpect = [{ prop = 'decoy', count = 1 }]").is_none());
    let nobody = picture("for = '5s'\nexpect = [{ prop = 'hen', born = 1 }]").unwrap();
    let lost = "for = '15s'\nexpect = [{ name = 'scout', arrives.at = [20, 1, 20] }]";
    let standing = picture(lost).unwrap();
    let order = "commands = [{ do = 'order', who = 'scout', move = 'gate' }]";
    let walking = picture(&format!("{lost}\n{order}")).unwrap();
    assert!(nobody.red == 0 && standing.red > 50 && walking.red > standing.red + 400);
}

#[test]
fn swimmers_are_seen_from_the_side_too() {
    let height = |prop: &str, ground: &str| {
        let set = format!("set = ['prop.fish.movement={prop}', 'zone.tank.ground={ground}']");
        let expect = "expect = [{ prop = 'fish', never_stuck = { for = '2s', radius = 50 } }]";
        picture(&format!("for = '5s'\nzone = 'tank'\n{set}\n{expect}")).unwrap().height
    };
    assert!(height("swim", r#"["rock", "water", "water"]"#) > height("walk", r#"["rock"]"#) + 200);
}

#[test]
fn zones_of_any_shape_are_drawn() {
    for size in ["1, 3, 1", "1, 900, 1", "2000, 3, 1", "1, 3, 2000", "256, 8, 256"] {
        for expect in ["born = 1", "never_stuck = { for = '1s', radius = 256 }"] {
            let fields = format!(
                "for = '2s'\nzone = 'odd'\nexpect = [{{ prop = 'fish', {expect} }}]
                [zone.odd]\nsize = [{size}]\nground = ['rock', 'water', 'water']
                place = [{{ prop = 'fish', at = [0, 1, 0] }}]"
            );
            assert!(picture(&fields).is_some(), "{fields}");
        }
    }
}
