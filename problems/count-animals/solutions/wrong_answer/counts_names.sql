-- COUNT(NAME) skips the animals that have no name.
SELECT COUNT(NAME) AS COUNT
FROM ANIMAL_INS;
