-- Without ORDER BY, the rows may come in any order.
SELECT ANIMAL_ID
FROM ANIMAL_INS
WHERE NAME IS NULL;
