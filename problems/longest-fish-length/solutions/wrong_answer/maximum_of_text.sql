-- As text, 99.00cm is greater than 100.00cm.
SELECT MAX(CONCAT(LENGTH, 'cm')) AS MAX_LENGTH
FROM FISH_INFO;
