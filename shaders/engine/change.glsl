// A shot's alpha says how far each pixel's history can be trusted.
const int CHANGE_NONE = 0, CHANGE_GRADUAL = 1, CHANGE_SUDDEN = 2;

float alphaFor(int change) { return float(change) / 4.0; }
bool isAtLeast(float alpha, int change) { return alpha > alphaFor(change) - 0.125; }
