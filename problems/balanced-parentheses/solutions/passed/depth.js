function solution(s) {
    let depth = 0;
    for (const mark of s) {
        depth += mark === "(" ? 1 : -1;
        if (depth < 0) return false;
    }
    return depth === 0;
}
