// Counts the left half of the first row twice, and its middle square once.
function solution(n) {
    const board = (1 << n) - 1;
    const count = (columns, left, right) => {
        if (columns === board) return 1;
        let total = 0;
        for (let safe = board & ~(columns | left | right); safe; safe &= safe - 1) {
            const queen = safe & -safe;
            total += count(columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        return total;
    };

    let answer = 0;
    for (let column = 0; 2 * column < n; column++) {
        const queen = 1 << column;
        answer += (2 * column + 1 === n ? 1 : 2) * count(queen, queen << 1, queen >> 1);
    }
    return answer;
}
