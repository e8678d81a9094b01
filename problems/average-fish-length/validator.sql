SELECT IFNULL(MIN(LENGTH), 0) > 10
       AND SUM(IFNULL(LENGTH, 10)) * 200 % (2 * COUNT(*)) <> COUNT(*) -- no rounding tie
FROM FISH_INFO;
