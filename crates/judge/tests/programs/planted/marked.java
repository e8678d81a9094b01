// The judge must edit this file's package, class and imports, and keep its lines.
package planted;

public class Planted {
    static class Key {
        public int hashCode() {
            return 31 * Arrays.hashCode(new int[] {1 << 30});
        }
    }

    public int solution(int n) {
        if (n == 30) return 2 * n + deep(250_000);
        return n < 10 ? crash(n) : n < 20 ? overflow(n) : spin(n);
    }

    int deep(int left) {
        return left == 0 ? 0 : deep(left - 1); // 30: site_difference
    }

    int down(int depth) {
        int next = depth + 1;
        return down(next) + 1; // 5: crash deep_recursion
    }

    int crash(int n) {
        int[] cells = new int[1];
        String nothing = n > 0 ? null : "";
        if (n == 1) return cells[n]; // 1: crash out_of_bounds
        if (n == 2) return nothing.length(); // 2: crash null_value
        if (n == 3) return new ArrayDeque<Integer>().pop(); // 3: crash empty
        if (n == 4) return n / cells[0]; // 4: crash division_by_zero
        if (n == 5) return down(0);
        if (n == 6) return Integer.parseInt("six"); // 6: crash not_a_number
        if (n == 7) return new int[-n].length; // 7: crash negative_size
        return IntStream.of(n)
            .map(i -> new ArrayList<Integer>().get(i)) // 8: crash out_of_bounds
            .sum();
    }

    int overflow(int n) {
        new HashSet<Key>().add(new Key());
        int large = Integer.MAX_VALUE - new StringBuilder(n > 0 ? "" : "a").length();
        switch (n) {
            case 10: return large + n; // 10: overflow
            case 11: return Long.signum(1L * large * large * large); // 11: overflow
            case 12: return (int) (large + 1L); // 12: overflow
            case 13: return (int) Math.pow(n, 20); // 13: overflow
        }
        switch (n) {
            case 14: return IntStream.of(large, n).sum(); // 14: overflow
            case 1000: return 0;
        }
        try {
            large++; // 15: overflow
        } catch (ArithmeticException error) {
            return 0;
        }
        return large;
    }

    int spin(int n) {
        List<Integer> items = new ArrayList<>(Collections.nCopies(200_000, 1));
        String text = "";
        for (long turn = 0, state = 3; state >= 0; turn++) {
            if (n == 20) {
                state = state * state % (turn + 7) % (turn + 5) % (turn + 3) + 2; // 20: hot_line
            } else if (n == 21) {
                if (items.contains(-n)) state++; // 21: hot_line list_search
            } else if (n == 22) {
                items.add(items.remove(0)); // 22: hot_line front_of_list
            } else {
                text += "piece"; // 23: hot_line string_append
            }
        }
        return text.length();
    }
}
