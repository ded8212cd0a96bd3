// The plane that cuts off the hall behind a mirror or a window. Without clip distances, the fragments must do that.
uniform vec4 uClipPlane = vec4(0, 0, 0, 1);

bool isClipped(vec3 position) { return dot(uClipPlane, vec4(position, 1.0)) < 0.0; }
