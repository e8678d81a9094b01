// Wrong: dividing two ints drops the fraction before the result becomes a double.
#include <stddef.h>

double solution(int arr[], size_t arr_len) {
    int sum = 0;
    for (size_t i = 0; i < arr_len; i++) {
        sum += arr[i];
    }
    return sum / (int)arr_len;
}
