// What every shader is told of the world, and the noise that they share.
#define_import_path bevy_ecotone::scene

// Colours are linear, and 1 is white.
struct Scene {
    to_sun: vec3f,
    stars: f32,
    sunlight: vec3f,
    // The metres of water that halve the light.
    light_depth: f32,
    skylight: vec3f,
    // How far the camera sees.
    range: f32,
    zenith: vec3f,
    seconds: f32,
    horizon: vec3f,
    // 1 at high quality.
    is_fine: f32,
    cloud_color: vec3f,
    cloud_density: f32,
    // For each octave: whole cells, and the bits of a share of one.
    cloud_drift: array<vec4u, 3>,
    tint: vec3f,
    // The level of the water that the camera is in. Far below it, if there is none.
    eye_level: f32,
    size: vec3f,
    cloud_size: f32,
    // The metres that the columns' textures span.
    span: vec2f,
    is_sea: f32,
    brightness: f32,
    is_unlit: f32,
}

@group(2) @binding(0) var<uniform> scene: Scene;
@group(2) @binding(1) var column_levels: texture_2d<f32>;
@group(2) @binding(2) var column_colors: texture_2d<f32>;
@group(2) @binding(3) var column_sampler: sampler;

@group(3) @binding(0) var model_texture: texture_2d<f32>;
@group(3) @binding(1) var model_sampler: sampler;
@group(3) @binding(2) var model_joints: texture_2d<f32>;

const TAU: f32 = 6.2831853;

struct Column {
    ground: f32,
    level: f32,
    visibility: f32,
}

fn column_at(place: vec2f) -> Column {
    let texel = textureSampleLevel(column_levels, column_sampler, place / scene.span, 0.0);
    return Column(texel.x, texel.y, texel.z);
}

fn water_color_at(place: vec2f) -> vec3f {
    return textureSampleLevel(column_colors, column_sampler, place / scene.span, 0.0).rgb;
}

fn from_srgb(color: vec3f) -> vec3f {
    return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}

// From 0 to 1.
fn hash(cell: vec2u) -> f32 {
    var bits = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca77u);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return f32(bits >> 8u) / 16777216.0;
}

// From 0 to 1, at a point that is so many whole cells farther on.
fn noise_beyond(point: vec2f, cells: vec2u) -> f32 {
    let cell = bitcast<vec2u>(vec2i(floor(point))) + cells;
    let rest = fract(point);
    let blend = rest * rest * (3.0 - 2.0 * rest);
    let near = mix(hash(cell), hash(cell + vec2u(1u, 0u)), blend.x);
    let far = mix(hash(cell + vec2u(0u, 1u)), hash(cell + vec2u(1u, 1u)), blend.x);
    return mix(near, far, blend.y);
}

fn noise(point: vec2f) -> f32 {
    return noise_beyond(point, vec2u(0u));
}
