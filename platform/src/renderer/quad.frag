// Compiled three times, with MIXED, SPRITES or BOXES defined. Software renderers run every branch
// for every pixel, so large runs of one kind get a shader without the others.
precision highp float;

uniform sampler2D glyphs;
uniform sampler2D sprites;

varying vec4 place;
varying vec4 shape;
varying vec4 paint;
varying vec4 other_paint;
varying vec2 manner;

// Favours the larger mipmap, which keeps outlines crisp. Large runs are scenery, and do without.
const float SHARPER = -0.4;

float coverage(float distance) {
    return 1.0 - smoothstep(-manner.y, manner.y, distance);
}

float box_distance() {
    vec2 beyond = abs(place.xy) - shape.xy + shape.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
}

vec4 sprite(vec4 texel) {
    return vec4(mix(texel.rgb, other_paint.rgb * texel.a, other_paint.a), texel.a) * paint;
}

vec4 glyph() {
    float field = texture2D(glyphs, place.zw).r;
    return paint * clamp((field - shape.y) * shape.x + 0.5, 0.0, 1.0);
}

vec4 box() {
    float distance = box_distance();
    return paint * coverage(shape.w > 0.0 ? max(distance, -distance - shape.w) : distance);
}

vec4 arc() {
    float nearest = clamp(atan(place.y, place.x), -shape.x, shape.x);
    float distance = length(place.xy - shape.z * vec2(cos(nearest), sin(nearest))) - shape.w;
    return mix(paint, other_paint, nearest / shape.x * 0.5 + 0.5) * coverage(distance);
}

void main() {
#if defined(SPRITES)
    gl_FragColor = sprite(texture2D(sprites, place.zw));
#elif defined(BOXES)
    gl_FragColor = box();
#else
    // The mode is the same across a quad, so sampling inside the branches is safe.
    if (manner.x < 0.5) {
        float inside = shape.z > 0.0 ? clamp(0.5 - box_distance(), 0.0, 1.0) : 1.0;
        gl_FragColor = sprite(texture2D(sprites, place.zw, SHARPER)) * inside;
    } else if (manner.x < 1.5) {
        gl_FragColor = glyph();
    } else if (manner.x < 2.5) {
        gl_FragColor = box();
    } else {
        gl_FragColor = arc();
    }
#endif
}
