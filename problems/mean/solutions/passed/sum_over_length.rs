fn solution(arr: Vec<i32>) -> f64 {
    f64::from(arr.iter().sum::<i32>()) / arr.len() as f64
}
