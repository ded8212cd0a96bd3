// For a draw that only asks the depth test.
void main() {}
