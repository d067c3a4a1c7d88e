// The water's surface. What is under it has already been drawn as seen through water.
#import bevy_pbr::mesh_view_bindings::view
#import bevy_ecotone::scene::{scene, column_at, noise}
#import bevy_ecotone::air::{clear_sky, cloud_shade, through_air}
#import bevy_ecotone::sea::{ripples, underside, seen_from, murk}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
}

@vertex
fn water(@location(0) at: vec3f) -> Surface {
    return Surface(view.clip_from_world * vec4f(at, 1.0), at);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let at = surface.at;
    let metres = distance(at, view.world_position);
    let way = (at - view.world_position) / metres;
    if way.y > 0.0 {
        // It is drawn as the backdrop draws the sea beyond the zone, so that no edge shows.
        let level = round(at.y);
        let top = at + way * (level - at.y) / way.y;
        let below = underside(top, way);
        return vec4f(seen_from(below.rgb, view.world_position, way, distance(top, view.world_position), level), 1.0) * below.a;
    }

    let normal = ripples(at.xz, 0.06 / (1.0 + 0.02 * metres));
    let mirrored = reflect(way, normal);
    let mirror = 0.04 + 0.7 * pow(1.0 - saturate(dot(-way, normal)), 4.0);
    let sun = scene.sunlight * cloud_shade(at);
    let glint = 2.5 * sun * smoothstep(0.996, 0.999, dot(mirrored, scene.to_sun));
    let depth = at.y - column_at(at.xz).ground;
    let body = 0.3 * smoothstep(-0.4, 1.5, depth) + 0.15;
    let lapping = 0.25 * sin(1.2 * scene.seconds + 6.0 * noise(0.8 * at.xz));
    let foam = 0.3 * (1.0 - smoothstep(0.1, 0.35, depth + lapping));

    let opacity = min(mirror + body + foam, 1.0);
    let color = clear_sky(vec3f(mirrored.x, abs(mirrored.y), mirrored.z)) * mirror + murk(at, at.y) * body + (0.7 * sun + scene.skylight) * foam + glint;
    return vec4f(through_air(color / opacity, way, metres) * opacity, opacity);
}
