fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    arr.dedup();
    arr
}
