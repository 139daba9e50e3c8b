#version 100
precision highp float;

uniform sampler2D glyphs;
uniform sampler2D sprites;

varying vec4 place;
varying vec4 shape;
varying vec4 paint;
varying vec4 other_paint;
varying vec2 manner;

// Trilinear filtering alone blurs outlines.
const float SHARPER = -0.6;

float box_distance() {
    vec2 beyond = abs(place.xy) - shape.xy + shape.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
}

float coverage(float distance) {
    return 1.0 - smoothstep(-manner.y, manner.y, distance);
}

// The mode is the same across a quad, so sampling inside the branches is safe.
void main() {
    if (manner.x < 0.5) {
        vec4 texel = texture2D(sprites, place.zw, SHARPER);
        texel.rgb = mix(texel.rgb, other_paint.rgb * texel.a, other_paint.a);
        float inside = shape.z > 0.0 ? clamp(0.5 - box_distance(), 0.0, 1.0) : 1.0;
        gl_FragColor = texel * paint * inside;
    } else if (manner.x < 1.5) {
        float field = texture2D(glyphs, place.zw).r;
        gl_FragColor = paint * clamp((field - shape.y) * shape.x + 0.5, 0.0, 1.0);
    } else if (manner.x < 2.5) {
        float distance = box_distance();
        if (shape.w > 0.0) {
            distance = max(distance, -distance - shape.w);
        }
        gl_FragColor = paint * coverage(distance);
    } else {
        float angle = atan(place.y, place.x);
        float nearest = clamp(angle, -shape.x, shape.x);
        float distance = length(place.xy - shape.z * vec2(cos(nearest), sin(nearest))) - shape.w;
        gl_FragColor = mix(paint, other_paint, nearest / shape.x * 0.5 + 0.5) * coverage(distance);
    }
}
