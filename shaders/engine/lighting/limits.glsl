// How many of each a draw takes. WebGL 2 promises a shader only 224 vectors of uniforms, which SHORT_LISTS fit into.
#ifdef SHORT_LISTS
const int MOST_LIGHTS = 8, MOST_EMISSIVE_LIGHTS = 6, MOST_CONTACT_SHADOWS = 16;
#else
const int MOST_LIGHTS = 31, MOST_EMISSIVE_LIGHTS = 8, MOST_CONTACT_SHADOWS = 24;
#endif
