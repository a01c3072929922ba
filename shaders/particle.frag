// A soft disc, torn at its edge as far as it is ragged.
in vec4 paint;
in vec4 outline; // on the unit disc; then its phase and raggedness
in float clearance;
out vec4 fragment;

// Nearly the sine of so many turns. A software renderer takes longer over a texture.
vec2 wave(vec2 turns) {
    vec2 part = fract(turns) - 0.5;
    return 16.0 * part * (abs(part) - 0.5);
}

void main() {
    vec2 at = outline.xy;
    vec2 broad = wave(0.55 * at.yx + outline.z * vec2(1.0, 0.63));
    vec2 fine = wave(vec2(at.x + 0.6 * at.y, at.y - 0.6 * at.x) * 0.8 + 0.17 * broad + outline.z * vec2(-1.7, 1.3));
    float tear = 0.5 + 0.16 * (broad.x + broad.y) + 0.24 * fine.x * fine.y;
    float disc = max(1.0 - 1.1 * dot(at, at), 0.0);
    float body = clamp(disc * (1.0 + 0.35 * outline.w) - outline.w * tear * (1.0 - 0.3 * disc), 0.0, 1.0);
    fragment = paint * (body * body * (3.0 - 2.0 * body) * clamp(clearance, 0.0, 1.0));
}
