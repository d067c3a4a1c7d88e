//! Small tanks that are cluttered at random.

/// A pack whose scenario `free` says that no fish is stuck.
pub fn tables(seed: u64) -> String {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut below = |bound: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let (wide, deep) = (10 + below(10), 7 + below(6));
    let mut map = vec![vec!['.'; wide]; deep];
    for _ in 0..wide * deep / 9 {
        let (x, z, sign, is_across) =
            (below(wide), below(deep), ['#', '#', 'o', '_'][below(4)], below(2));
        let mut changed = map.clone();
        for step in 0..1 + below(4) {
            changed[(z + step * (1 - is_across)).min(deep - 1)]
                [(x + step * is_across).min(wide - 1)] = sign;
        }
        // A fish that is walled in has every right to stay where it is.
        if is_joined(&changed) {
            map = changed;
        }
    }
    let map: Vec<String> = map.into_iter().map(String::from_iter).collect();
    let (mut rows, mut place) = (String::new(), String::new());
    for (name, least) in [("small", 2), ("middling", 5), ("long", 10)] {
        let (size, shoal, hover) =
            ((least + below(least)) as f32 / 10.0, below(10) as f32 / 10.0, 2 + below(8));
        rows += &format!(
            "[prop.{name}]\ncategory = 'fish'\nmovement = 'swim'\nsize = {size}\n\
             swim = {{ shoal = {shoal}, hover = ['1s', '{hover}s'] }}\n"
        );
        place += &format!("{{ prop = '{name}', count = {} }},", 2 + 36 / least);
    }
    format!(
        "[material.rock]\n{rows}[zone.tank]\nheight = 6\nsea_level = 5\nmap = \"{}\"\nplace = [{place}]\n\
         legend = {{ '.' = ['rock'], '_' = ['rock', 'rock', 'rock'], 'o' = ['rock', 'water', 'water', 'rock', 'rock'], \
         '#' = ['rock', 'rock', 'rock', 'rock', 'rock'] }}\n\
         [scenario.free]\nfor = '10m'\nexpect = [{{ prop = 'fish', never_stuck = {{ for = '30s' }} }}]",
        map.join("\\n")
    )
}

/// Whether the water of all columns is joined. That of `o` and `_` is at different heights.
fn is_joined(map: &[Vec<char>]) -> bool {
    let sign =
        |(x, z): (usize, usize)| map.get(z).and_then(|line| line.get(x)).copied().unwrap_or('#');
    let columns = (0..map.len()).flat_map(|z| (0..map[0].len()).map(move |x| (x, z)));
    let open: Vec<_> = columns.filter(|&it| sign(it) != '#').collect();
    let (mut reached, mut next) = (vec![open[0]], 0);
    while let Some(&(x, z)) = reached.get(next) {
        for to in [(x + 1, z), (x.wrapping_sub(1), z), (x, z + 1), (x, z.wrapping_sub(1))] {
            let is_shut = matches!([sign((x, z)), sign(to)], [_, '#'] | ['o', '_'] | ['_', 'o']);
            if !is_shut && !reached.contains(&to) {
                reached.push(to);
            }
        }
        next += 1;
    }
    reached.len() == open.len()
}
