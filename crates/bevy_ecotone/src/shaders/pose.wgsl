// Moves a prop's vertices: its gait, its sway, and its place in the world.
#define_import_path bevy_ecotone::pose

#import bevy_ecotone::scene::{scene, model_joints, TAU}

struct PropVertex {
    @location(0) position: vec3f,
    // sRGB, and how much it glows.
    @location(1) color: vec4f,
    @location(2) uv: vec2f,
    // Side, lift, lag and swing.
    @location(3) flex: vec4f,
    @location(4) pivot: vec2f,
    @location(5) joints: vec4u,
    @location(6) weights: vec4f,
    // The rest is the instance's. Its position, and its scale.
    @location(7) place: vec4f,
    // Yaw, pitch, roll, and the curve of its length.
    @location(8) turn: vec4f,
    // Phase, effort, cycles a second, and the share of its length that is folded away.
    @location(9) cycle: vec4f,
    // The first frame and the frames of its clip, its turn of hue, and how far off it is drawn.
    @location(10) extras: vec4f,
    // sRGB, and how much it glows.
    @location(11) tint: vec4f,
}

fn turned(point: vec2f, angle: f32) -> vec2f {
    let sine = sin(angle);
    let cosine = cos(angle);
    return vec2f(point.x * cosine - point.y * sine, point.x * sine + point.y * cosine);
}

fn skinned(vertex: PropVertex, frame: u32) -> vec3f {
    let point = vec4f(vertex.position, 1.0);
    var sum = vec3f(0.0);
    for (var slot = 0; slot < 4; slot += 1) {
        let first = 3u * vertex.joints[slot];
        sum += vertex.weights[slot] * vec3f(
            dot(textureLoad(model_joints, vec2u(first, frame), 0), point),
            dot(textureLoad(model_joints, vec2u(first + 1u, frame), 0), point),
            dot(textureLoad(model_joints, vec2u(first + 2u, frame), 0), point),
        );
    }
    return sum;
}

// `eye` is the camera, also while shadows are drawn.
fn posed(vertex: PropVertex, eye: vec3f) -> vec3f {
    // Gusts pass over what is rooted.
    let gust = select(0.0, dot(vertex.place.xz, vec2f(0.06, 0.04)), vertex.cycle.z > 0.0);
    let phase = fract(vertex.cycle.x + vertex.cycle.z * scene.seconds - gust);
    var point = vertex.position;
    if vertex.extras.y > 0.0 {
        let frame = vertex.extras.x + min(phase, 0.9999) * vertex.extras.y;
        point = mix(skinned(vertex, u32(frame)), skinned(vertex, u32(frame) + 1u), fract(frame));
    } else {
        let wave = vertex.cycle.y * sin(TAU * (phase - vertex.flex.z));
        let limb = vertex.pivot + turned(point.yz - vertex.pivot, wave * vertex.flex.w);
        point = vec3f(point.x + wave * vertex.flex.x, limb.x + wave * vertex.flex.y, limb.y);
    }
    point.x += 0.5 * vertex.turn.w * point.z * point.z;
    point.z *= 1.0 - vertex.cycle.w;

    point = vec3f(turned(point.xy, vertex.turn.z), point.z);
    point = vec3f(point.x, turned(point.yz, -vertex.turn.y));
    let level = turned(point.zx, vertex.turn.x);
    // It shrinks away at the end of its reach.
    let fade = saturate(6.0 * (1.0 - distance(eye, vertex.place.xyz) / vertex.extras.w));
    return vertex.place.xyz + vec3f(level.y, point.y, level.x) * vertex.place.w * fade;
}
