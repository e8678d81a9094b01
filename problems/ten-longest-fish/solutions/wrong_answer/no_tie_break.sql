-- Fish of the same length must come in order of id.
SELECT ID, LENGTH
FROM FISH_INFO
ORDER BY LENGTH DESC
LIMIT 10;
