// Wrong: an `int` holds only some numbers of ten digits, and none longer.
#include <stdlib.h>
#include <string.h>

int solution(const char* t, const char* p) {
    size_t width = strlen(p), length = strlen(t);
    int answer = 0;
    for (size_t start = 0; start + width <= length; start++) {
        char piece[19] = {0};
        memcpy(piece, t + start, width);
        answer += atoi(piece) <= atoi(p);
    }
    return answer;
}
