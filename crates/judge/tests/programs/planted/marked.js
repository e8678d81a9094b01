export function solution(n) {
  return n < 20 ? crash(n) : spin(n);
}

function down(depth) {
  const next = depth + 1;
  return down(next) + 1; // 4: crash deep_recursion
}

function crash(n) {
  const grid = [[0]];
  if (n === 1) return grid[n][0]; // 1: crash null_value
  if (n === 2) return [].reduce((a, b) => a + b); // 2: crash empty
  if (n === 3) return 1n / 0n; // 3: crash division_by_zero
  if (n === 4) return down(0);
  if (n === 5) return "text".toSorted(); // 5: crash other
  return grid.map((row) => {
    return row[0] + missing; // 6: crash undefined_name
  });
}

function spin(n) {
  const items = Array(200000).fill(9);
  const text = items.join();
  let found = 0;
  while (found >= 0) {
    if (n === 20) {
      if (text.includes("9,9,8")) found++; // 20: hot_line
    } else if (n === 21) {
      if (items.includes(-n)) found++; // 21: hot_line list_search
    } else {
      items.push(items.shift()); // 22: hot_line front_of_list
    }
  }
}
