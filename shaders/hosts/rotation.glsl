// Rodrigues' rotation, anticlockwise about an axis of unit length.
mat3 hostRotation(vec3 axis, float angle) {
    mat3 crossing = mat3(0, axis.z, -axis.y, -axis.z, 0, axis.x, axis.y, -axis.x, 0);
    return mat3(cos(angle)) + sin(angle) * crossing + (1.0 - cos(angle)) * outerProduct(axis, axis);
}
