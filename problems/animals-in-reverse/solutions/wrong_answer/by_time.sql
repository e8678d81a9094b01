-- The order is by id, not by intake time.
SELECT NAME, DATETIME
FROM ANIMAL_INS
ORDER BY DATETIME DESC;
