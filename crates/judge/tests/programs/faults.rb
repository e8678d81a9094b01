def depth(n)
  n == 0 ? 0 : depth(n - 1) + 2
end

def solution(n)
  kept = []
  case n
  when 1 then loop {}
  when 2 then sleep 3600
  when 3 then loop { kept << [n] * 100_000 }
  when 4 then loop { puts 'x' * 1000 }
  when 5 then return kept[0].size
  when 6 then exit
  when 7 then return depth(-1)
  when 8 then [$stdout, $stderr].each { |stream| stream.write("\xff") }
  when 9 then gets
  end
  depth(n)
end
