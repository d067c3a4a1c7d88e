// The ground and the props.
#import bevy_pbr::mesh_view_bindings::{view, lights, clustered_lights}
#import bevy_pbr::mesh_view_types::{DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT, POINT_LIGHT_FLAGS_SPOT_LIGHT_Y_NEGATIVE}
#import bevy_pbr::shadows::fetch_directional_shadow
#import bevy_pbr::clustered_forward::{view_fragment_cluster_index, unpack_clusterable_object_index_ranges, get_clusterable_object_id}
#import bevy_ecotone::scene::{scene, column_at, from_srgb, hash, noise, model_texture, model_sampler}
#import bevy_ecotone::air::cloud_shade
#import bevy_ecotone::sea::{light_through, caustics, seen_from, is_submerged}
#import bevy_ecotone::pose::{PropVertex, posed}

// How many times as bright as white a full glow is.
const GLOW: f32 = 5.0;

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    // With how much a prop glows, or how much the seams in the ground show.
    @location(2) color: vec4f,
    @location(3) uv: vec2f,
}

@vertex
fn ground(@location(0) at: vec3f, @location(1) normal: vec4f, @location(2) color: vec4f, @location(3) uv: vec2f) -> Surface {
    return Surface(view.clip_from_world * vec4f(at, 1.0), at, normal.xyz, vec4f(from_srgb(color.rgb), color.a), uv);
}

@vertex
fn prop(vertex: PropVertex) -> Surface {
    let at = posed(vertex, view.world_position);
    // A turn of the hue is one about the axis of the greys.
    let grey = vec3f(0.57735);
    let own = vertex.color.rgb;
    let hue = vertex.extras.z;
    let shifted = saturate(own * cos(hue) + cross(grey, own) * sin(hue) + grey * dot(grey, own) * (1.0 - cos(hue)));
    let color = vec4f(from_srgb(shifted * vertex.tint.rgb), vertex.color.a + vertex.tint.a);
    return Surface(view.clip_from_world * vec4f(at, 1.0), at, vec3f(0.0), color, vertex.uv);
}

// From 0 under the open sky to 1 in a cave.
fn cover_over(at: vec3f, normal: vec3f) -> f32 {
    let middle = at.xz + normal.xz;
    if any(middle < vec2f(0.0)) || any(middle > scene.size.xz) {
        return 0.0;
    }
    let grounds = vec4f(
        column_at(middle + vec2f(1.1, 0.4)).ground,
        column_at(middle + vec2f(-0.4, 1.1)).ground,
        column_at(middle + vec2f(-1.1, -0.4)).ground,
        column_at(middle + vec2f(0.4, -1.1)).ground,
    );
    return dot(saturate((grounds - at.y - 0.8) / 3.5), vec4f(0.25));
}

fn sun_shadow(surface: Surface, normal: vec3f, view_z: f32) -> f32 {
    for (var index = 0u; index < lights.n_directional_lights; index += 1u) {
        let light = &lights.directional_lights[index];
        if ((*light).flags & DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT) != 0u && dot((*light).direction_to_light, scene.to_sun) > 0.99 {
            return fetch_directional_shadow(index, vec4f(surface.at, 1.0), normal, view_z, surface.clip.xy);
        }
    }
    return 1.0;
}

// From Bevy's point and spot lights, which are the world's lamps and the game's own.
fn lamplight(surface: Surface, normal: vec3f, view_z: f32) -> vec3f {
    let is_orthographic = view.clip_from_view[3].w == 1.0;
    let ranges = unpack_clusterable_object_index_ranges(view_fragment_cluster_index(surface.clip.xy, view_z, is_orthographic));
    var sum = vec3f(0.0);
    for (var index = ranges.first_point_light_index_offset; index < ranges.first_reflection_probe_index_offset; index += 1u) {
        let lamp = &clustered_lights.data[get_clusterable_object_id(index)];
        let offset = (*lamp).position_radius.xyz - surface.at;
        let squared = dot(offset, offset);
        let way = offset * inverseSqrt(max(squared, 1e-6));
        let reach = squared * (*lamp).color_inverse_square_range.w;
        // A lamp is no point, so what is right beside it is not burnt out.
        var share = saturate(1.0 - reach * reach) / (squared + 0.04 / (*lamp).color_inverse_square_range.w);
        if index >= ranges.first_spot_light_index_offset {
            let cone = (*lamp).light_custom_data;
            let rise = sqrt(saturate(1.0 - dot(cone.xy, cone.xy)));
            let axis = vec3f(cone.x, select(rise, -rise, ((*lamp).flags & POINT_LIGHT_FLAGS_SPOT_LIGHT_Y_NEGATIVE) != 0u), cone.y);
            share *= pow(saturate(dot(-axis, way) * cone.z + cone.w), 2.0);
        }
        sum += (*lamp).color_inverse_square_range.rgb * share * saturate(0.25 + 0.75 * dot(normal, way));
    }
    return sum * view.exposure / 3.1416;
}

// `wrap` is how far the sunlight reaches round to the far side, as it does through leaves and fins.
fn shaded(surface: Surface, albedo: vec3f, normal: vec3f, wrap: f32, glow: f32) -> vec4f {
    let at = surface.at;
    let view_z = (view.view_from_world * vec4f(at, 1.0)).z;
    let own_level = column_at(at.xz).level;
    let depth = max(own_level - at.y, 0.0);
    if scene.is_unlit > 0.0 {
        // Enough shade to show forms, and enough blue to show where the water is.
        let form = 0.68 + 0.32 * dot(normal, vec3f(0.4, 0.85, 0.34));
        return vec4f(mix(albedo, vec3f(0.1, 0.35, 0.7), 0.3 * saturate(4.0 * depth)) * form, 1.0);
    }
    let cover = cover_over(at, normal);

    let facing = dot(normal, scene.to_sun);
    let sunwards = normal * sign(facing);
    var shadow = sun_shadow(surface, sunwards, view_z) * (1.0 - cover * cover * cover);
    // Water scatters light into the shadows.
    shadow = mix(shadow, 1.0 - cover, 0.5 * saturate(depth / 30.0));
    var sun = scene.sunlight * cloud_shade(at) * shadow * (saturate(facing) * (1.0 - wrap) + wrap * (0.6 + 0.4 * facing));
    if depth > 0.0 && scene.is_fine > 0.0 {
        sun *= 1.0 + saturate(depth) * saturate(normal.y + 0.2) * (1.7 * caustics(at.xz + 0.3 * at.y) + 0.3) * exp2(-0.5 * depth / scene.light_depth);
    }
    let bounce = scene.skylight * vec3f(0.62, 0.56, 0.42);
    let sky = mix(bounce, scene.skylight, 0.5 + 0.5 * normal.y) * (1.0 - 0.85 * cover);
    let light = (sun + sky * mix(vec3f(1.0), vec3f(0.55, 0.85, 1.1), saturate(depth / 8.0))) * light_through(depth) + lamplight(surface, normal, view_z);
    let color = albedo * (light * saturate(1.0 - glow) + glow + GLOW * glow * glow);

    let eye = view.world_position;
    let metres = distance(at, eye);
    let level = select(own_level, scene.eye_level, is_submerged(eye));
    return vec4f(seen_from(color, eye, (at - eye) / metres, metres, level), 1.0);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let place = surface.at.xz + 0.7 * surface.at.y;
    // Ground of one colour would look like plastic.
    let patches = noise(0.09 * place) + 0.5 * noise(0.37 * place) - 0.75;
    let normal = normalize(surface.normal);
    // Each block has a shade of its own, and a wall has joints.
    let inside = surface.at - 0.01 * normal;
    let voxel = bitcast<vec3u>(vec3i(floor(inside)));
    let edges = (0.5 - abs(fract(inside) - 0.5)) / max(fwidth(inside), vec3f(0.025)) + 9.0 * abs(normal);
    let joint = (1.0 - saturate(min(edges.x, min(edges.y, edges.z)))) * (1.0 - abs(normal.y));
    let block = (hash(voxel.xz + 977u * voxel.y) - 0.5) * (0.22 - 0.14 * abs(normal.y)) - 0.22 * joint;
    let albedo = surface.color.rgb * textureSample(model_texture, model_sampler, surface.uv).rgb;
    return shaded(surface, albedo * (1.0 + patches * vec3f(0.42, 0.26, 0.12) + block * surface.color.a), normal, 0.0, 0.0);
}

// Each face of a prop is flat, however it is bent.
@fragment
fn facet(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(cross(dpdy(surface.at), dpdx(surface.at)) + vec3f(0.0, 1e-12, 0.0));
    let albedo = max(surface.color.rgb, vec3f(0.0)) * textureSample(model_texture, model_sampler, surface.uv).rgb;
    return shaded(surface, albedo, normal, 0.4, surface.color.a);
}
