-- Without a leading %, only the first option of a list is found.
SELECT CAR_TYPE, COUNT(*) AS CARS
FROM CAR_RENTAL_COMPANY_CAR
WHERE OPTIONS LIKE '통풍시트%'
   OR OPTIONS LIKE '열선시트%'
   OR OPTIONS LIKE '가죽시트%'
GROUP BY CAR_TYPE
ORDER BY CAR_TYPE;
