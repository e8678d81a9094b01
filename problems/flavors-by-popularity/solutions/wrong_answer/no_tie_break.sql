-- Flavors with equal orders must be sorted by shipment.
SELECT FLAVOR
FROM FIRST_HALF
ORDER BY TOTAL_ORDER DESC;
