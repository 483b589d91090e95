// Draws egui's triangles. The stock shader converts colours that are already multiplied by their
// alpha, which leaves a dark fringe on pale shapes and thins dark text.

struct Placement {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

struct Corner {
    @builtin(position) place: vec4<f32>,
    // Linear light, multiplied by alpha.
    @location(0) paint: vec4<f32>,
    @location(1) in_atlas: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) in_atlas: vec2<f32>, @location(2) paint: vec4<f32>) -> Corner {
    let code = min(paint.rgb / max(paint.a, 1e-4), vec3(1.0));
    let light = mix(code / 12.92, pow((code + 0.055) / 1.055, vec3(2.4)), step(vec3(0.04045), code));
    return Corner(vec4(point * placement.scale + placement.shift, 0.0, 1.0), vec4(light, 1.0) * paint.a, in_atlas);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    let light = corner.paint.rgb / max(corner.paint.a, 1e-4);
    let cover = corner.paint.a * textureSampleLevel(atlas, atlas_sampler, corner.in_atlas, 0.0).a;
    // The GPU blends light. Dark ink needs more cover, and pale ink less, to blend as sRGB codes do.
    let alpha = mix(cover * (2.0 - cover), cover * cover, 0.85 * sqrt(light.g));
    return vec4(light * alpha, alpha);
}
