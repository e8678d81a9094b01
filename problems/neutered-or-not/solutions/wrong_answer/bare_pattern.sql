-- The second pattern is compared with nothing, so it is just false.
SELECT ANIMAL_ID, NAME,
       IF(SEX_UPON_INTAKE LIKE '%Neutered%' OR '%Spayed%', 'O', 'X') AS NEUTERED
FROM ANIMAL_INS
ORDER BY ANIMAL_ID;
