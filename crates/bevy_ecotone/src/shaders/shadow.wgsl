// The ground and the props, as the sun sees them.
#import bevy_render::view::View
#import bevy_ecotone::pose::{PropVertex, posed}

@group(0) @binding(0) var<uniform> light: View;

fn projected(at: vec3f) -> vec4f {
    let clip = light.clip_from_world * vec4f(at, 1.0);
    // What is nearer to the sun than the cascade still shades it.
    return vec4f(clip.xy, min(clip.z, 1.0), clip.w);
}

@vertex
fn ground(@location(0) position: vec3f) -> @builtin(position) vec4f {
    return projected(position);
}

@vertex
fn prop(vertex: PropVertex) -> @builtin(position) vec4f {
    return projected(posed(vertex, light.lod_view_world_position));
}
