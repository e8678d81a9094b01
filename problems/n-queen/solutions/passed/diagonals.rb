def solution(n)
    columns = Array.new(n, false)
    rising = Array.new(2 * n, false)
    falling = Array.new(2 * n, false)

    count = lambda do |row|
        return 1 if row == n

        total = 0
        n.times do |column|
            next if columns[column] || rising[row + column] || falling[row - column + n]

            columns[column] = rising[row + column] = falling[row - column + n] = true
            total += count.call(row + 1)
            columns[column] = rising[row + column] = falling[row - column + n] = false
        end
        total
    end
    count.call(0)
end
