// A shot's alpha says how far each pixel's history can be trusted, and whether it shows a panel with nothing in front.
const int CHANGE_NONE = 0, CHANGE_GRADUAL = 1, CHANGE_SUDDEN = 2;
const float CHANGE_UNIT = 0.02, PANEL = 0.9;

float alphaFor(int change) { return float(change) * CHANGE_UNIT; }
float changeIn(float alpha) { return alpha > 0.5 ? alpha - PANEL : alpha; }
bool isAtLeast(float alpha, int change) { return alpha > alphaFor(change) - 0.5 * CHANGE_UNIT; }

// Also of a blend of pixels, when all of them are.
bool isPanel(float alpha) { return alpha > PANEL - 0.02; }
