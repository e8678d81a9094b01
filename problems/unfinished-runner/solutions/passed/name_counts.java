import java.util.HashMap;
import java.util.Map;

class Solution {
    public String solution(String[] participant, String[] completion) {
        Map<String, Integer> finishers = new HashMap<>();
        for (String name : completion) {
            finishers.merge(name, 1, Integer::sum);
        }
        for (String name : participant) {
            if (finishers.merge(name, -1, Integer::sum) < 0) {
                return name;
            }
        }
        return "";
    }
}
