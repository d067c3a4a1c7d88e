//! Times each kind of edit with the reading after it, as the least and the median of 21.

use std::hint::black_box;
use std::time::Instant;

use ecotone_document::{Address, Document, Error, Start, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let mut document =
        Document::create(&folder.path().join("reef"), &Start::BuiltIn("reef".into()))?;
    let (zone, coral) = (Address::row("zone", "reef"), Address::row("prop", "coral"));
    let (place, sculpt) = (zone.key("place"), zone.key("sculpt"));
    let placement = |n: i64| {
        let at = vec![n % 128, 50, n / 128];
        Value::from(toml::toml! { prop = "coral" at = at })
    };
    let stroke = |n: i64| {
        let dabs: Vec<_> = (0..20).map(|dab| vec![n % 100 + dab, 50, n / 100]).collect();
        Value::from(toml::toml! { brush = "add" material = "rock" radius = 2 at = dabs })
    };
    for (placements, strokes) in [(1, 1), (2000, 500)] {
        document.set(&place, Value::Array((0..placements).map(placement).collect()))?;
        document.set(&sculpt, Value::Array((0..strokes).map(stroke).collect()))?;
        let bytes: usize = document.texts().map(|(_, text)| text.len()).sum();
        println!("reef with {placements} placements and {strokes} strokes, {} kB", bytes / 1000);
        let speed = Address::row("prop", "shark").key("speed");
        let mut time = |name: &str, work: &dyn Fn(&mut Document, i64) -> Result<usize, Error>| {
            let mut times = Vec::new();
            for round in 0..21 {
                let start = Instant::now();
                black_box((work(&mut document, round)?, document.get(&speed)));
                times.push(start.elapsed());
            }
            times.sort();
            let [least, median] = [times[0], times[10]].map(|time| time.as_secs_f64() * 1e3);
            println!("  {name:<22}{least:9.3} ms{median:9.3} ms");
            Ok::<_, Error>(())
        };
        let middle = place.index(placements as usize / 2).key("at");
        time("get", &|_, _| Ok(0))?;
        time("set a field", &|it, n| it.set(&speed, n.into()).and(Ok(0)))?;
        time("move a placement", &|it, n| it.set(&middle, vec![n, 50, 0].into()).and(Ok(0)))?;
        time("push a placement", &|it, n| it.push(&place, placement(n)).and(Ok(0)))?;
        time("remove a placement", &|it, _| it.remove(&place.index(0)).and(Ok(0)))?;
        time("push a stroke", &|it, n| it.push(&sculpt, stroke(n)).and(Ok(0)))?;
        time("undo", &|it, _| Ok(it.undo().into()))?;
        time("get all placements", &|it, _| Ok(it.get(&place).value.iter().len()))?;
        time("find uses", &|it, _| Ok(it.uses_of(&coral).len()))?;
        time("poll the disk", &|it, _| Ok(size_of_val(&it.poll_disk())))?;
        time("rename and undo", &|it, _| it.rename(&coral, "polyp").map(|()| it.undo().into()))?;
        time("check", &|it, _| Ok(it.draft().check().faults.len()))?;
    }
    Ok(())
}
