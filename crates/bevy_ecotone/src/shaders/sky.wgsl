// What is behind all else: the sky, or open water.
#import bevy_pbr::mesh_view_bindings::view
#import bevy_ecotone::scene::{scene, column_at}
#import bevy_ecotone::air::sky_color
#import bevy_ecotone::sea::{is_submerged, wet_stretch, through_water, underside}

struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) screen: vec2f,
}

// One triangle that covers the screen, as far off as can be.
@vertex
fn sky(@builtin(vertex_index) index: u32) -> Corner {
    let screen = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    return Corner(vec4f(screen, 0.0, 1.0), screen);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    let near = view.view_from_clip * vec4f(corner.screen, 1.0, 1.0);
    let far = view.view_from_clip * vec4f(corner.screen, 0.5, 1.0);
    let way = normalize((view.world_from_view * vec4f(far.xyz / far.w - near.xyz / near.w, 0.0)).xyz);
    let eye = (view.world_from_view * vec4f(near.xyz / near.w, 1.0)).xyz;

    var level = scene.eye_level;
    if !is_submerged(eye) {
        // From outside, the water stands in the zone as it would in a tank.
        let crossing = wet_stretch(eye, way, scene.size.y);
        level = column_at(eye.xz + way.xz * crossing.y).level;
    }
    let stretch = wet_stretch(eye, way, level);
    var color = sky_color(eye, way);
    if stretch.y > stretch.x {
        let end = eye + way * stretch.y;
        if way.y > 0.0 && end.y > level - 0.01 {
            color = underside(end, way).rgb;
        }
        color = through_water(color, eye + way * stretch.x, way, stretch.y - stretch.x, level);
    }
    return vec4f(color * scene.tint, 1.0);
}
