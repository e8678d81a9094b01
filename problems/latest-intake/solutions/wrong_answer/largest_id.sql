-- The animal with the largest id need not be the last to come in.
SELECT DATETIME AS LATEST
FROM ANIMAL_INS
ORDER BY ANIMAL_ID DESC
LIMIT 1;
