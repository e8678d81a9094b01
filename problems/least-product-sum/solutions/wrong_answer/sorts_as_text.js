// Wrong: without a comparator, `sort` puts 10 before 9.
function solution(A, B) {
    A.sort();
    B.sort().reverse();
    return A.reduce((sum, a, i) => sum + a * B[i], 0);
}
