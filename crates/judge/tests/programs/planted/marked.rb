def down(depth)
  following = depth + 1
  [following].each do |step|
    down(step) # 5: crash deep_recursion
  end
end

def crash(n)
  return [0][n] + 1 if n == 1 # 1: crash null_value
  return {}.fetch(n) if n == 2 # 2: crash missing_key
  return count if n == 3 # 3: crash undefined_name
  return down(0) if n == 5

  [0, 1].sort_by do |item|
    n / item # 4: crash division_by_zero
  end
end

def absent(n)
  -n
end

def solution(n)
  return crash(n) if n < 20

  items = (0...200_000).to_a
  found = 0
  loop do
    found += 1
    found += 1 if items.include?(absent(n)) # 20: hot_line
  end
end
