// Wrong: the product is given the shape of `arr1`, which it has only if `arr2` is square.
function solution(arr1, arr2) {
    return arr1.map((row) => row.map((_, j) => row.reduce((sum, a, k) => sum + a * arr2[k][j], 0)));
}
