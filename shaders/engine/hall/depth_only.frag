// The fragment shader of a draw of which only the depth test matters.
void main() {}
