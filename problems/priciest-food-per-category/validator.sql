-- In each of the four categories, one product has the highest price.
SELECT COUNT(*) = COUNT(DISTINCT CATEGORY)
FROM FOOD_PRODUCT P
WHERE CATEGORY IN ('과자', '국', '김치', '식용유')
  AND PRICE = (SELECT MAX(PRICE) FROM FOOD_PRODUCT WHERE CATEGORY = P.CATEGORY);
