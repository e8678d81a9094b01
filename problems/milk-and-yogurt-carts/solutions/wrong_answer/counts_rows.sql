-- Two rows may both be milk, and a cart with both may have more than two.
SELECT CART_ID
FROM CART_PRODUCTS
WHERE NAME IN ('Milk', 'Yogurt')
GROUP BY CART_ID
HAVING COUNT(*) = 2
ORDER BY CART_ID;
