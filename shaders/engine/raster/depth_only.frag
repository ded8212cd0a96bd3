// For a draw of which only the depth test matters.
void main() {}
