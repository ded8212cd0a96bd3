// For `check --driver`: a medium that fills its box, 2 units deep. By Beer and Lambert's law it glows 0.5 (1 - e^-2).
Medium medium(vec3 p) { return Medium(vec3(0), vec3(1), vec3(0, 0.5, 0)); }
