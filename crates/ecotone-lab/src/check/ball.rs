//! The smallest ball around some points.

use std::array::from_fn;

type Point = [f64; 3];

/// In metres. It is well over rounding errors, and under what a position can tell apart.
const SLACK: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub centre: Point,
    pub radius: f64,
}

fn minus(a: Point, b: Point) -> Point {
    from_fn(|axis| a[axis] - b[axis])
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn distance(a: Point, b: Point) -> f64 {
    dot(minus(a, b), minus(a, b)).sqrt()
}

/// The smallest ball around points, of which there is at least one, if its radius is at most `most`.
/// Otherwise an index from which on the points already need a larger one.
pub fn around(points: &[[f32; 3]], most: f64) -> Result<Ball, usize> {
    let (at, last) = (|index: usize| points[index].map(f64::from), points.len() - 1);
    // This settles it for all but a creature that is nearly stuck.
    if let Some(far) = (0..last).rfind(|&it| distance(at(it), at(last)) / 2.0 > most + SLACK) {
        return Err(far);
    }
    // The ball around a few of the points grows, by taking in the farthest, until it holds all.
    let (mut ball, mut rim) = (Ball { centre: at(last), radius: 0.0 }, vec![last]);
    loop {
        let reaches = (0..=last).map(|index| (distance(at(index), ball.centre), index));
        let (reach, farthest) = reaches.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        if reach <= ball.radius + SLACK {
            return Ok(ball);
        }
        let (larger, its_rim) = grow(&rim, farthest, at);
        if larger.radius > most + SLACK {
            return Err(its_rim.into_iter().min().unwrap_or_default());
        } else if larger.radius <= ball.radius {
            return Ok(larger);
        }
        (ball, rim) = (larger, its_rim);
    }
}

/// The smallest ball around at most four points and a new one, and those of them that it rests on.
fn grow(rim: &[usize], new: usize, at: impl Fn(usize) -> Point) -> (Ball, Vec<usize>) {
    let candidates = (1..1 << rim.len()).filter_map(|mask: usize| {
        let chosen = rim.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        let mut chosen: Vec<_> = chosen.map(|(_, &index)| index).collect();
        let centre = equidistant(at(new), chosen.iter().map(|&index| at(index)))?;
        let reaches = rim.iter().chain([&new]).map(|&index| distance(at(index), centre));
        chosen.push(new);
        Some((Ball { centre, radius: reaches.fold(0.0, f64::max) }, chosen))
    });
    let smallest = candidates.min_by(|a, b| a.0.radius.total_cmp(&b.0.radius));
    smallest.expect("the new point is apart from each of the others")
}

/// The nearest point that is equally far from all. `None` where one lies in the span of the rest.
fn equidistant(first: Point, others: impl Iterator<Item = Point>) -> Option<Point> {
    let (mut centre, mut axes) = (first, Vec::new());
    for point in others {
        let away = axes.iter().fold(minus(point, first), |away, &axis: &Point| {
            minus(away, axis.map(|part| part * dot(away, axis) / dot(axis, axis)))
        });
        if dot(away, away) < SLACK * SLACK / 4.0 {
            return None;
        }
        let excess = distance(point, centre).powi(2) - distance(first, centre).powi(2);
        centre = from_fn(|axis| centre[axis] + away[axis] * excess / (2.0 * dot(away, away)));
        axes.push(away);
    }
    Some(centre)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_triangle_with_short_sides_may_still_not_fit() {
        let triangle = [[0.0, 0.0, 0.0], [1.9, 0.0, 0.0], [0.95, 0.0, 1.645]];
        assert_eq!(around(&triangle, 1.0).unwrap_err(), 0);
        assert!((around(&triangle, 1.1).unwrap().radius - 1.097).abs() < 1e-3);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        /// Points on a grid are often the same, in line, or on one circle.
        #[test]
        fn the_ball_holds_all_and_no_search_finds_a_smaller(
            cells in prop::collection::vec(prop::array::uniform3(0u8..5), 1..30),
        ) {
            let points: Vec<_> = cells.iter().map(|it| it.map(|n| 200.0 + f32::from(n) * 0.3)).collect();
            let farthest = |centre| {
                let reaches = points.iter().map(|it| it.map(f64::from)).map(|it| (distance(it, centre), it));
                reaches.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
            };
            let ball = around(&points, f64::MAX).unwrap();
            prop_assert!(farthest(ball.centre).0 <= ball.radius + 1e-6);
            // Ever shorter steps towards the farthest point lead to the best centre.
            let searched = (1..2000).fold([0.0; 3], |centre: Point, step| {
                let pull = minus(farthest(centre).1, centre);
                from_fn(|axis| centre[axis] + pull[axis] / f64::from(step))
            });
            prop_assert!(ball.radius <= farthest(searched).0 + 1e-6);
        }
    }
}
