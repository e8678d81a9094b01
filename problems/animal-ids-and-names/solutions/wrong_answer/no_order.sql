-- Without ORDER BY, the rows may come in any order.
SELECT ANIMAL_ID, NAME
FROM ANIMAL_INS;
