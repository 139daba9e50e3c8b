#version 100
// Expands one Quad, which the core crate's draw/quad.rs describes, to its four corners.

attribute vec2 corner;
attribute vec2 center;
attribute vec2 half_size;
attribute vec2 axis;
attribute vec4 params;
attribute vec4 color;
attribute vec4 second;
attribute vec4 style; // mode, additive, amount, spread

uniform vec2 screen;
uniform vec2 glyph_sheet;

varying vec4 place; // pixels from the centre, before rotation; texture coordinates
varying vec4 shape; // depends on the mode
varying vec4 paint;
varying vec4 other_paint;
varying vec2 manner; // mode, softness

const float PI = 3.14159265;
const float U16_MAX = 65535.0;
const float SUBPIXELS = 8.0;

vec4 premultiplied(vec4 bytes) {
    vec4 value = bytes / 255.0;
    return vec4(value.rgb, 1.0 - style.y) * value.a;
}

void main() {
    vec2 local = corner * half_size;
    vec2 pixel = center + local.x * axis + local.y * vec2(-axis.y, axis.x);
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

    vec4 region = params / U16_MAX;
    vec3 lengths = params.xyz / SUBPIXELS;
    place = vec4(local, mix(region.xy, region.zw, corner * 0.5 + 0.5));
    paint = premultiplied(color);
    other_paint = premultiplied(second);
    manner = vec2(style.x, lengths.z);

    if (style.x < 0.5) { // sprite: half size, corner radius
        shape = vec4(half_size, style.z, 0.0);
        other_paint = second / 255.0;
    } else if (style.x < 1.5) { // glyph: pixels across the field's whole range, edge value
        float pixels_per_texel = 2.0 * half_size.x / ((region.z - region.x) * glyph_sheet.x);
        shape = vec4(2.0 * style.w * pixels_per_texel, 0.5 - style.z / 510.0, 0.0, 0.0);
    } else if (style.x < 2.5) { // box: half size, corner radius, stroke
        shape = vec4(half_size - lengths.z, lengths.xy);
        paint = mix(paint, other_paint, corner.y * 0.5 + 0.5);
    } else { // arc: half sweep, unused, radius of the band's middle, half its width
        shape = vec4(max(region.w * PI, 0.001), 0.0, lengths.x - lengths.y / 2.0, lengths.y / 2.0);
    }
}
