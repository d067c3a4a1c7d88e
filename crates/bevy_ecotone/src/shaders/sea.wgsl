// Water: the light that gets down through it, and what it does to all that is seen through it.
#define_import_path bevy_ecotone::sea

#import bevy_ecotone::scene::{scene, column_at, water_color_at, noise}
#import bevy_ecotone::air::{clear_sky, through_air}

fn is_submerged(eye: vec3f) -> bool {
    return eye.y < scene.eye_level;
}

// The share of the light that seems to get so deep, to eyes that adapt. Red goes first.
fn light_through(depth: f32) -> vec3f {
    return exp2(-depth / scene.light_depth * vec3f(0.72, 0.58, 0.48));
}

// The net of light that ripples throw on the floor, from 0 to about 1.
fn caustics(place: vec2f) -> f32 {
    let time = 0.45 * scene.seconds;
    let first = noise(1.15 * place + vec2f(time, 0.4 * time));
    let second = noise(mat2x2f(0.95, 1.05, -1.05, 0.95) * place + vec2f(17.0 - 0.6 * time, time));
    let ridge = 1.0 - min(abs(first - second) * 3.6, 1.0);
    return ridge * ridge * ridge;
}

// The upward normal of the rippled surface.
fn ripples(place: vec2f, strength: f32) -> vec3f {
    let time = scene.seconds;
    let warp = 5.0 * noise(0.21 * place + 0.1 * time);
    var slope = vec2f(0.8, 0.6) * cos(dot(place, vec2f(1.1, 0.8)) + 1.3 * time + warp);
    slope += vec2f(-0.5, 0.75) * cos(dot(place, vec2f(-1.3, 1.9)) + 1.9 * time - 1.3 * warp);
    slope += vec2f(0.5, -0.1) * cos(dot(place, vec2f(4.1, -0.9)) + 2.6 * time + 2.1 * warp);
    return normalize(vec3f(slope.x * strength, 1.0, slope.y * strength));
}

// What far things fade into, round a point that is under water of this level.
fn murk(at: vec3f, level: f32) -> vec3f {
    let halvings = max(level - at.y, 0.0) / scene.light_depth;
    let light = exp2(-halvings);
    // Eyes adapt to the gloom a long way down, but not for ever.
    let gloom = 0.3 * pow(light, 0.2) * (1.0 - smoothstep(12.0, 22.0, halvings));
    let own = water_color_at(at.xz);
    // Even the darkest water is blue near the sun.
    let sunlit = vec3f(0.015, 0.2, 0.42) * light * max(1.0 - 2.5 * own.g, 0.0);
    return (own * (gloom + sqrt(light)) + sunlit) * scene.brightness;
}

// The light of the shafts that a stretch of water holds.
fn shafts(start: vec3f, way: vec3f, metres: f32, level: f32) -> f32 {
    var sum = 0.0;
    for (var step = 0.5; step < 4.0; step += 1.0) {
        let at = start + way * step * 4.5;
        let depth = max(level - at.y, 0.0);
        let above = at.xz + 0.4 * scene.to_sun.xz * depth;
        let beam = smoothstep(0.55, 0.95, noise(0.7 * above + vec2f(0.12 * scene.seconds, 7.0 * step)));
        sum += beam * exp2(-1.6 * depth / scene.light_depth) * smoothstep(0.0, 9.0, metres - step * 4.5 + 4.5);
    }
    return sum;
}

// A colour as it looks through a stretch of water.
fn through_water(color: vec3f, start: vec3f, way: vec3f, metres: f32, level: f32) -> vec3f {
    let near = column_at(start.xz).visibility;
    let middle = start + way * min(metres, 0.45 * near);
    let share = metres * (0.5 / near + 0.5 / column_at(middle.xz).visibility);
    // What is near keeps its colours, and at the visibility little is left.
    let left = exp(-share * (vec3f(0.8, 0.55, 0.5) + 1.5 * share));
    // The side of a tank shows, however little water is behind it.
    let is_side = start.y < level - 0.1 && scene.eye_level < 0.0;
    var seen = mix(murk(middle, level) * (0.72 + 0.6 * way.y), color, left * select(1.0, 0.9, is_side));
    if scene.is_fine > 0.0 {
        seen += vec3f(0.025, 0.085, 0.085) * scene.sunlight * shafts(start, way, metres, level);
    }
    return seen;
}

// The distances along a ray between which it is in the zone and under a level.
fn wet_stretch(eye: vec3f, way: vec3f, level: f32) -> vec2f {
    let pace = 1.0 / select(way, vec3f(1e-6), abs(way) < vec3f(1e-6));
    // From inside, a sea goes on beyond the zone.
    let beyond = select(0.0, 1e4 * scene.is_sea, is_submerged(eye));
    let low = (vec3f(-beyond) - eye) * pace;
    let high = (vec3f(scene.size.x + beyond, max(level, 0.0), scene.size.z + beyond) - eye) * pace;
    let enters = min(low, high);
    let leaves = max(low, high);
    return vec2f(max(max(enters.x, enters.y), max(enters.z, 0.0)), min(leaves.x, min(leaves.y, leaves.z)));
}

// A colour as it looks from so many metres off, where the water on the way has this level.
fn seen_from(color: vec3f, eye: vec3f, way: vec3f, metres: f32, level: f32) -> vec3f {
    let stretch = wet_stretch(eye, way, level);
    let wet = max(min(stretch.y, metres) - stretch.x, 0.0);
    var seen = color;
    if wet > 0.0 {
        seen = through_water(color, eye + way * stretch.x, way, wet, level);
    }
    if !is_submerged(eye) {
        seen = through_air(seen, way, metres - wet);
    }
    return seen * scene.tint;
}

// The surface from below: the sky in a window overhead, and a mirror of the deep round that.
fn underside(at: vec3f, way: vec3f) -> vec4f {
    let normal = ripples(at.xz, 0.085);
    let window = smoothstep(0.42, 0.72, dot(way, normal));
    let outwards = normalize(way * vec3f(1.3, 1.0, 1.3) + 2.0 * (normal - vec3f(0.0, 1.0, 0.0)));
    let sky = clear_sky(outwards) * vec3f(0.8, 1.25, 1.2) + 3.0 * scene.sunlight * pow(max(dot(outwards, scene.to_sun), 0.0), 40.0);
    let mirror = murk(at, at.y) * (1.05 - 2.6 * dot(normal.xz, normalize(way.xz + 1e-5)));
    return vec4f(mix(mirror, sky, window), 1.0 - 0.4 * window);
}
