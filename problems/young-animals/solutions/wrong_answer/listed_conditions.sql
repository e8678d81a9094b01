-- There are more conditions than the sample shows.
SELECT ANIMAL_ID, NAME
FROM ANIMAL_INS
WHERE INTAKE_CONDITION IN ('Normal', 'Sick')
ORDER BY ANIMAL_ID;
