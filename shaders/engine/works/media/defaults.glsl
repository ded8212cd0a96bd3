// The hooks that a volume or a glass may leave out.
#ifndef HAS_anisotropy
float anisotropy() { return 0.3; }
#endif
#ifndef HAS_refractiveIndex
float refractiveIndex() { return 1.5; }
#endif
