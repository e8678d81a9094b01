-- Without ORDER BY, the rows may come in any order.
SELECT *
FROM ANIMAL_INS;
