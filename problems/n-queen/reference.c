/* Fills the board row by row. Each mask holds the squares of this row that are attacked. */
static int count(unsigned board, unsigned columns, unsigned left, unsigned right) {
    if (columns == board) {
        return 1;
    }
    int total = 0;
    for (unsigned safe = board & ~(columns | left | right); safe != 0; safe &= safe - 1) {
        unsigned queen = safe & -safe;
        total += count(board, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return total;
}

int solution(int n) {
    return count((1u << n) - 1, 0, 0, 0);
}
