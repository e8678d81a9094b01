-- AVG has already skipped the small fish when IFNULL is applied.
SELECT ROUND(IFNULL(AVG(LENGTH), 10), 2) AS AVERAGE_LENGTH
FROM FISH_INFO;
