// What a work's shadow and its caustic fall on: the top of its plinth, and the box of its room.
uniform mat4 uPlinthFromWorld;  // its top is y = 0, from -1 to 1 in X and Z
uniform vec3 uRoomLow, uRoomHigh;

// How many times `direction` a ray goes until it lands. The plinth counts only from `least` on.
float wayToReceiver(vec3 from, vec3 direction, float least) {
    direction += vec3(equal(direction, vec3(0))) * 1e-9;
    vec3 walls = (mix(uRoomLow, uRoomHigh, step(0.0, direction)) - from) / direction;
    vec3 origin = (uPlinthFromWorld * vec4(from, 1.0)).xyz, along = mat3(uPlinthFromWorld) * direction;
    float toTop = -origin.y / along.y;
    vec2 onTop = abs(origin.xz + toTop * along.xz);
    bool lands = along.y < 0.0 && toTop > least && max(onTop.x, onTop.y) < 1.0;
    return max(lands ? toTop : min(walls.x, min(walls.y, walls.z)), 0.0);
}
