// Places the proxy box's mesh, whose corners run from -1 to 1.
uniform mat4 uClipFromObject;
uniform vec3 uHalfSize;
layout(location = 0) in vec3 aCorner;

void main() { gl_Position = uClipFromObject * vec4(aCorner * uHalfSize, 1.0); }
