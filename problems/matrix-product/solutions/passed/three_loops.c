#include <stdlib.h>

int** solution(int** arr1, size_t arr1_rows, size_t arr1_cols,
               int** arr2, size_t arr2_rows, size_t arr2_cols) {
    int** answer = malloc(arr1_rows * sizeof(int*));
    for (size_t i = 0; i < arr1_rows; i++) {
        answer[i] = calloc(arr2_cols, sizeof(int));
        for (size_t k = 0; k < arr1_cols; k++) {
            for (size_t j = 0; j < arr2_cols; j++) {
                answer[i][j] += arr1[i][k] * arr2[k][j];
            }
        }
    }
    return answer;
}
