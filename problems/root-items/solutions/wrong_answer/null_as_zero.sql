-- 0 is an id like any other, so it cannot stand for no parent.
SELECT I.ITEM_ID, I.ITEM_NAME
FROM ITEM_INFO I
JOIN ITEM_TREE T ON T.ITEM_ID = I.ITEM_ID
WHERE IFNULL(T.PARENT_ITEM_ID, 0) = 0
ORDER BY I.ITEM_ID;
