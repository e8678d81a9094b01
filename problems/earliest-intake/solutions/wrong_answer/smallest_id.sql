-- The animal with the smallest id need not be the first to come in.
SELECT DATETIME AS EARLIEST
FROM ANIMAL_INS
ORDER BY ANIMAL_ID
LIMIT 1;
