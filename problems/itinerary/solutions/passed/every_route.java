import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    private final List<String> routes = new ArrayList<>();

    public String[] solution(String[][] tickets) {
        search(tickets, new boolean[tickets.length], "ICN", "ICN", tickets.length);
        return Collections.min(routes).split(" ");
    }

    private void search(String[][] tickets, boolean[] used, String at, String route, int left) {
        if (left == 0) {
            routes.add(route);
        }
        for (int i = 0; i < tickets.length; i++) {
            if (!used[i] && tickets[i][0].equals(at)) {
                used[i] = true;
                search(tickets, used, tickets[i][1], route + " " + tickets[i][1], left - 1);
                used[i] = false;
            }
        }
    }
}
