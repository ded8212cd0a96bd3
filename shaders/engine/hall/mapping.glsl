// Where one of a material's maps is read. show::Mapping::packed makes its two vectors: the rows of its transform, with
// the set of coordinates in the first's w, and the wrapping in the second's.
vec2 mappedUv(vec4 first, vec4 second, vec4 bothSets) {
    vec3 uv = vec3(first.w > 0.5 ? bothSets.zw : bothSets.xy, 1.0);
    return vec2(dot(first.xyz, uv), dot(second.xyz, uv));
}
