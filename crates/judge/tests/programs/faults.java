import java.util.ArrayList;

class Solution {
    ArrayList<int[]> kept = new ArrayList<>();

    int depth(int n) {
        return n == 0 ? 0 : depth(n - 1) + 2;
    }

    public int solution(int n) throws Exception {
        switch (n) {
            case 1: while (true) {}
            case 2: Thread.sleep(3_600_000); break;
            case 3: while (true) kept.add(new int[1 << 18]);
            case 4: while (true) System.out.println("x".repeat(1000));
            case 5: return kept.get(0).length;
            case 6: System.exit(0);
            case 7: return depth(-1);
            case 8: System.out.write(0xff); System.err.write(0xc0); break;
            case 9: System.in.read(); break;
        }
        return depth(n);
    }
}
