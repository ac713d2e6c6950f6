// Linked to all that the hearken command is, it shows what loading those libraries costs.
int main() { return 0; }
