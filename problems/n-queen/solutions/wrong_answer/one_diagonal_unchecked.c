// Wrong: queens attack along two diagonals, and only one is checked.
int count(int board, int columns, int diagonals) {
    if (columns == board) return 1;
    int total = 0;
    for (int safe = board & ~(columns | diagonals); safe; safe &= safe - 1) {
        int queen = safe & -safe;
        total += count(board, columns | queen, (diagonals | queen) << 1);
    }
    return total;
}

int solution(int n) {
    return count((1 << n) - 1, 0, 0);
}
