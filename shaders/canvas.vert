layout(location = 0) in vec4 corner; // xy: on the screen; zw: for the material

out vec2 canvas_at;

void main() {
    canvas_at = corner.zw;
    gl_Position = vec4(corner.xy, 0.0, 1.0);
}
