// Light that faces the camera: halos, tracers, and the matter that drifts in water.
#import bevy_pbr::mesh_view_bindings::view
#import bevy_ecotone::scene::{scene, column_at, hash, model_texture, model_sampler, TAU}
#import bevy_ecotone::sea::{is_submerged, light_through, wet_stretch}

// The side of the cube round the camera in which specks drift, in metres.
const SWARM: f32 = 22.0;

struct Fleck {
    @builtin(position) clip: vec4f,
    // From -1 to 1 across it.
    @location(0) place: vec2f,
    // With 1 if it shows a picture.
    @location(1) color: vec4f,
}

fn corner_of(index: u32) -> vec2f {
    return vec2f(f32((0x32u >> index) & 1u), f32((0x2cu >> index) & 1u)) * 2.0 - 1.0;
}

// The share of a light that water on the way leaves.
fn clearness(at: vec3f) -> f32 {
    let eye = view.world_position;
    let column = column_at(at.xz);
    let stretch = wet_stretch(eye, normalize(at - eye), select(column.level, scene.eye_level, is_submerged(eye)));
    return exp(-1.5 * max(min(stretch.y, distance(at, eye)) - stretch.x, 0.0) / column.visibility);
}

@vertex
fn sprite(@builtin(vertex_index) index: u32, @location(0) start: vec4f, @location(1) end: vec4f, @location(2) color: vec4f) -> Fleck {
    let corner = corner_of(index);
    let radius = start.w;
    var at = select(start.xyz, end.xyz, corner.x > 0.0);
    let to_eye = view.world_position - at;
    if distance(start.xyz, end.xyz) > 1e-3 {
        at += normalize(cross(end.xyz - start.xyz, to_eye)) * radius * corner.y;
    } else {
        // It stands in front of what it belongs to, and looks no bigger for that.
        let nearer = min(radius / length(to_eye), 0.5);
        at += to_eye * nearer + (view.world_from_view * vec4f(corner * radius * (1.0 - nearer), 0.0, 0.0)).xyz;
    }
    return Fleck(view.clip_from_world * vec4f(at, 1.0), corner, vec4f(color.rgb * clearness(start.xyz), end.w));
}

@vertex
fn mote(@builtin(vertex_index) index: u32, @builtin(instance_index) speck: u32) -> Fleck {
    let luck = vec4f(hash(vec2u(speck, 1u)), hash(vec2u(speck, 2u)), hash(vec2u(speck, 3u)), hash(vec2u(speck, 4u)));
    let drift = vec3f(0.11, -0.055, 0.055) * scene.seconds + 0.3 * sin(TAU * luck.yzx + 0.35 * scene.seconds);
    // They stay where they are as the camera moves, and those that it leaves come round again.
    let offset = (fract(luck.xyz + (drift - view.world_position) / SWARM) - 0.5) * SWARM;
    let at = view.world_position + offset;
    let depth = scene.eye_level - at.y;
    let metres = length(offset);
    let share = smoothstep(0.4, 1.5, metres) * (1.0 - smoothstep(0.3 * SWARM, 0.5 * SWARM, metres)) * saturate(depth);
    let light = 0.5 * scene.brightness * light_through(max(depth, 0.0)) + vec3f(0.03, 0.06, 0.09);
    let corner = corner_of(index);
    let radius = (0.006 + 0.02 * luck.w * luck.w + 0.0018 * metres) * f32(share > 0.0);
    let point = at + (view.world_from_view * vec4f(corner * radius, 0.0, 0.0)).xyz;
    return Fleck(view.clip_from_world * vec4f(point, 1.0), corner, vec4f(1.2 * light * share, 0.0));
}

@fragment
fn fragment(fleck: Fleck) -> @location(0) vec4f {
    let picture = textureSample(model_texture, model_sampler, 0.5 + vec2f(0.5, -0.5) * fleck.place);
    let core = saturate(1.0 - length(fleck.place));
    return vec4f(fleck.color.rgb * mix(vec3f(core * core * core), picture.rgb * picture.a, fleck.color.a), 0.0);
}
