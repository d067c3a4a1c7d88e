// The sky, its clouds, and haze.
#define_import_path bevy_ecotone::air

#import bevy_ecotone::scene::{scene, hash, noise_beyond}

// How many metres the clouds are over the zone.
const CLOUD_BASE: f32 = 70.0;

fn cloud_octave(place: vec2f, cells: f32, drift: vec4u) -> f32 {
    return noise_beyond(place * cells + bitcast<vec2f>(drift.zw), drift.xy);
}

// How deep into a cloud a place of their layer is. Negative outside.
fn cloud_depth(place: vec2f) -> f32 {
    let at = place / scene.cloud_size;
    let sum = 0.6 * cloud_octave(at, 1.0, scene.cloud_drift[0])
        + 0.27 * cloud_octave(at, 2.3, scene.cloud_drift[1])
        + 0.13 * cloud_octave(at, 5.1, scene.cloud_drift[2]);
    // The sum is mostly near a half, so the ends of the scale have to reach out for the rest.
    let share = 1.0 - 2.0 * scene.cloud_density;
    return sum - 0.5 - 0.2 * share - 0.3 * share * share * share * share * share;
}

// What the clouds leave of the sunlight at a point.
fn cloud_shade(at: vec3f) -> vec3f {
    if scene.cloud_density <= 0.0 {
        return vec3f(1.0);
    }
    let above = at.xz + scene.to_sun.xz * (scene.size.y - at.y) / max(scene.to_sun.y, 0.3);
    return mix(vec3f(1.0), 0.45 * scene.cloud_color, smoothstep(-0.01, 0.09, cloud_depth(above)));
}

// The sky with nothing in it.
fn clear_sky(way: vec3f) -> vec3f {
    let color = mix(scene.zenith, scene.horizon, exp(-4.5 * max(way.y, 0.0)));
    let sunwards = max(dot(way, scene.to_sun), 0.0);
    return color * (1.0 + 0.35 * min(way.y, 0.0)) + 0.22 * scene.sunlight * pow(sunwards, 14.0);
}

fn sky_color(eye: vec3f, way: vec3f) -> vec3f {
    var color = clear_sky(way);
    if way.y <= 0.0 {
        return color;
    }
    color += 12.0 * scene.sunlight * smoothstep(0.9990, 0.9993, dot(way, scene.to_sun));
    if scene.stars > 0.0 {
        let place = 150.0 * way.xz / (1.0 + way.y);
        let luck = hash(bitcast<vec2u>(vec2i(floor(place))));
        color += scene.stars * smoothstep(0.975, 1.0, luck) * (1.0 - smoothstep(0.05, 0.25, length(fract(place) - 0.5)));
    }
    if scene.cloud_density > 0.0 {
        let depth = cloud_depth(eye.xz + way.xz * CLOUD_BASE / (way.y + 0.12));
        let lit = scene.cloud_color * (0.55 * scene.sunlight + 1.0 * scene.skylight);
        let cloud = mix(lit, lit * vec3f(0.74, 0.8, 0.9), smoothstep(0.05, 0.22, depth));
        color = mix(color, cloud, 0.93 * smoothstep(0.0, 0.045, depth) * smoothstep(0.02, 0.2, way.y));
    }
    return color;
}

// A colour as it looks through so many metres of air. At the camera's range nothing is left of it.
fn through_air(color: vec3f, way: vec3f, metres: f32) -> vec3f {
    let share = metres / scene.range;
    return mix(color, clear_sky(way), min(0.45 * share + 0.55 * smoothstep(0.7, 1.0, share), 1.0));
}
