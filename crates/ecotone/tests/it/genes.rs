//! Inheritance, upkeep and selection.

use ecotone::{Cause, Pack, Prop, World};

use crate::support::*;

fn gene(prop: &Prop, name: &str) -> f32 {
    prop.genes().find(|gene| gene.0 == name).unwrap().1
}

/// The mean and the variance of a trait.
fn spread(world: &World, props: &str, name: &str) -> (f32, f32) {
    let values: Vec<f32> = world.props_of(props).unwrap().map(|it| gene(&it, name)).collect();
    assert!(values.len() >= 10, "only {} are left", values.len());
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    (mean, values.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / values.len() as f32)
}

/// Voles that pair off and replace themselves every half minute or so.
fn voles(genes: &str, seed: u64) -> World {
    let tables = format!(
        "[prop.vole]\nmovement = 'walk'\nsize = 0.3\nsight = 8\ngrowth.after = ['30s', '40s']\ngenes = {genes}\n\
         reproduction = {{ mode = 'sexual', every = '10s', crowding = {{ limit = 250, radius = 60 }} }}"
    );
    let pack = pack(&field(&tables, "{ prop = 'vole', count = 250 }"));
    World::builder(&pack).seed(seed).threads(1).build().unwrap()
}

#[test]
fn crossover_keeps_the_variance_and_mixes_the_parents() {
    let mut world = voles("{ speed = { mutation = 0 }, color = { mutation = 0 } }", 1);
    let pair = |it: Prop| [gene(&it, "speed"), gene(&it, "color")];
    let founders: Vec<_> = world.props().map(pair).collect();
    let (_, before) = spread(&world, "vole", "speed");
    run(&mut world, "3m");
    assert!(world.props().all(|it| it.generation() >= 5));
    assert!(spread(&world, "vole", "speed").1 > 0.7 * before);
    let now: Vec<_> = world.props().map(pair).collect();
    assert!(
        now.iter().all(|it| (0..2).all(|gene| founders.iter().any(|one| one[gene] == it[gene])))
    );
    assert!(now.iter().filter(|it| !founders.contains(it)).count() > now.len() / 2);
}

#[test]
fn mutation_spreads_a_trait_within_its_range() {
    let mut world = voles("{ sight = { range = [0.9, 1.1], start = 1.1, mutation = 0.3 } }", 1);
    assert_eq!(spread(&world, "vole", "sight").1.round(), 0.0);
    assert!(world.props().all(|it| gene(&it, "sight") == 1.1));
    run(&mut world, "2m");
    assert!(spread(&world, "vole", "sight").1 > 0.002);
    assert!(world.props().all(|it| (0.9..=1.1).contains(&gene(&it, "sight"))));
}

#[test]
fn a_fitness_weight_on_size_makes_size_rise() {
    for seed in 1..=soak_or(10, 1) {
        let [plain, more, less] = [0, 1, -1].map(|weight| {
            let mut world =
                voles(&format!("{{ size = {{ start = [0.9, 1.1], fitness = {weight} }} }}"), seed);
            run(&mut world, "3m");
            spread(&world, "vole", "size").0
        });
        println!("seed {seed}: {plain:.2} with no weight, {more:.2} with 1, {less:.2} with -1");
        assert!(more > plain + 0.1 && less < plain - 0.1, "{plain}, {more}, {less}");
    }
}

#[test]
fn a_hunter_that_catches_the_slow_makes_its_prey_faster() {
    let tables = "[prop.minnow]\nmovement = 'swim'\nsize = 0.3\nsprint = 2.4\nsight = 6\nfield_of_view = 360\n\
        swim.stamina = '8s'\ninventory.energy.start = 0.001\ninventory.energy.rate = 0.01\ninventory.energy.max = 1\n\
        growth.after = ['3m', '4m']\ngenes.speed = { range = [0.5, 1.6], start = [0.8, 1.2] }\n\
        reproduction = { every = '20s', crowding = { limit = 80, radius = 90 } }\n\
        [prop.pike]\nmovement = 'swim'\nsize = 1\nsprint = 2.8\nsight = 10\nswim = { turn = 200, stamina = '8s' }\n\
        diet = { eats = ['minnow'], chase = '6s', success = 1, recover = '1s' }\ninventory.energy = { start = 1, max = 9000 }\n\
        [zone.lake]\nsize = [60, 8, 60]\nsea_level = 7\nground = ['dirt']\n";
    let seeds = soak_or(10, 2);
    let wins = (1..=seeds).filter(|&seed| {
        let [calm, hunted] = [0, 5].map(|pikes| {
            let place = format!(
                "place = [{{ prop = 'minnow', count = 80 }}, {{ prop = 'pike', count = {pikes} }}]"
            );
            let mut world = World::builder(&pack(&format!("{tables}{place}")))
                .seed(seed)
                .threads(1)
                .build()
                .unwrap();
            run(&mut world, "15m");
            assert_eq!(deaths(&world, "minnow", Cause::Eaten) > 50, pikes > 0);
            spread(&world, "minnow", "speed").0
        });
        println!("seed {seed}: {calm:.2} without the hunter, {hunted:.2} with it");
        hunted > calm && hunted > 1.0
    });
    assert!(wins.count() as u64 * 10 >= seeds * 9);
}

#[test]
fn each_factor_does_what_it_says_and_costs_upkeep() {
    let mole = |genes: &str| {
        let mut world = on_field(&format!(
            "[prop.mole]\nmovement = 'walk'\nsize = 0.5\nspeed = 1\nbrain.behaviours = []\ngrowth.after = '20s'\n\
             inventory.energy = {{ start = 100, rate = -1 }}\ngenes = {genes}"
        ));
        let mole = put(&mut world, "mole", [1, 1, 1]);
        world.apply(&ecotone::Command::order_move(mole, [38, 1, 1])).unwrap();
        run(&mut world, "10s");
        let (size, metres) = (world.prop(mole).unwrap().size(), position(&world, mole)[0] - 1.5);
        let burned = 100 - energy(&world, mole) / UNIT;
        run(&mut world, "15s");
        assert_books_close(&world);
        (size, metres.round(), burned, world.prop(mole).is_some())
    };
    assert_eq!(mole("{}"), (0.5, 10.0, 10, false));
    assert_eq!(mole("{ size = { range = 2, upkeep = 1 } }"), (1.0, 10.0, 20, false));
    assert_eq!(mole("{ speed = { range = 2 } }"), (0.5, 20.0, 15, false));
    assert_eq!(mole("{ lifespan = { range = 2, upkeep = 0 } }"), (0.5, 10.0, 10, true));
}

#[test]
fn sight_aggression_and_size_decide_who_flees_and_who_is_eaten() {
    let meet = |hare: &str, fox: &str, away: i32| {
        let mut world = on_field(&format!(
            "[prop.hare]\nmovement = 'walk'\nsize = 0.5\nsprint = 0.1\ninventory.energy.start = 1\nbrain.behaviours = ['flee']\ngenes = {hare}\n\
             [prop.fox]\nmovement = 'walk'\nsize = 0.8\nsight = 30\ndiet = {{ eats = ['hare'], success = 1, chase = '5s', recover = '1m' }}\n\
             inventory.energy = {{ start = 1, max = 9 }}\nbrain.behaviours = ['hunt']\ngenes = {fox}"
        ));
        let (hare, _) =
            (put(&mut world, "hare", [9, 1, 9]), put(&mut world, "fox", [9 + away, 1, 9]));
        run(&mut world, "0.55s");
        let flees = world.prop(hare).unwrap().behaviour().is_some();
        run(&mut world, "15s");
        (flees, world.prop(hare).is_none())
    };
    assert_eq!(meet("{}", "{}", 8), (true, true));
    assert_eq!(meet("{ sight.range = 0.5 }", "{}", 8), (false, true));
    assert_eq!(meet("{ aggression.range = 2 }", "{}", 8), (false, true));
    assert!(!meet("{ size.range = 2 }", "{}", 8).1);
    assert_eq!(meet("{}", "{}", 20), (false, false));
    assert_eq!(meet("{}", "{ aggression.range = 3 }", 20), (false, true));
}

#[test]
fn a_gene_for_turning_sharpens_a_fishs_turns() {
    let sharpest = |factor: f32| {
        let mut world = world(&format!(
            "[prop.cod]\nmovement = 'swim'\nsize = 1\nswim.turn = 40\ngenes.turn.range = {factor}\n\
             [zone.z]\nsize = [9, 6, 9]\nsea_level = 5\nground = ['dirt']"
        ));
        let (cod, mut facings) = (put(&mut world, "cod", [4, 2, 4]), Vec::new());
        watch(&mut world, "1m", |world| facings.push(world.prop(cod).unwrap().heading()));
        facings.windows(2).map(|it| distance(it[0], it[1]).to_degrees() * 20.0).fold(0.0, f32::max)
    };
    assert!((35.0..=40.0).contains(&sharpest(1.0)) && (70.0..=80.0).contains(&sharpest(2.0)));
}

#[test]
fn a_seed_carries_the_genes_that_its_plant_lists() {
    let mut world = on_field(
        "[prop.seed]\nmovement = 'static'\nsize = 0.1\ngrowth = { after = '5s', into = 'poppy' }\n\
         [prop.poppy]\nmovement = 'static'\nsize = 0.5\ngenes.color.mutation = 0\n\
         reproduction = { offspring = 'seed', every = '10s' }",
    );
    let first = put(&mut world, "poppy", [20, 1, 20]);
    run(&mut world, "40s");
    let hue = gene(&world.prop(first).unwrap(), "color");
    assert!(hue != 0.0 && world.props().all(|it| gene(&it, "color") == hue));
    assert_eq!(world.props().map(|it| it.generation()).max(), Some(3));
}

#[test]
fn genes_that_can_do_nothing_are_pointed_out() {
    let load = |genes: &str| {
        Pack::from_text(
            "a.toml",
            &format!("pack.name = 'a'\n[prop.goat]\nmovement = 'walk'\nsize = 1\ngenes = {genes}"),
        )
    };
    for (genes, why) in [
        ("{ turn = {} }", "does not swim"),
        ("{ lifespan = {} }", "never dies"),
        ("{ size.fitness = 1 }", "chooses no mates"),
    ] {
        assert!(
            load(genes).unwrap().warnings().iter().any(|it| it.message().contains(why)),
            "{why}"
        );
    }
    assert!(load("{ size.start = 3 }").unwrap_err().to_string().contains("not within the `range`"));
}
