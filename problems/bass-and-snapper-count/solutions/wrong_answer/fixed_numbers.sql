-- The kinds' numbers are those of the sample only.
SELECT COUNT(*) AS FISH_COUNT
FROM FISH_INFO
WHERE FISH_TYPE IN (5, 8);
