// Wrong: a set also drops a digit that comes back after a different one.
function solution(arr) {
    return [...new Set(arr)];
}
