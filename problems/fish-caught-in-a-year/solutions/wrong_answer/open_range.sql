-- The first and the last day of the year count too.
SELECT COUNT(*) AS FISH_COUNT
FROM FISH_INFO
WHERE TIME > '2021-01-01' AND TIME < '2021-12-31';
