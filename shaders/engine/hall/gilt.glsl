// The light of the letters on a wall.
const vec3 GILT = vec3(0.66, 0.45, 0.2);
