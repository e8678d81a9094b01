using System;
using System.Collections.Generic;

public class Solution {
    List<byte[]> kept = new List<byte[]>();

    int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 2;

    public int solution(int n) {
        while (n == 1) {}
        if (n == 2) System.Threading.Thread.Sleep(3600000);
        while (n == 3) kept.Add(new byte[1 << 20]);
        while (n == 4) Console.WriteLine(new string('x', 1000));
        if (n == 5) return kept[0].Length;
        if (n == 6) Environment.Exit(0);
        if (n == 7) return Depth(-1);
        if (n == 8) Console.OpenStandardOutput().WriteByte(0xff);
        if (n == 8) Console.OpenStandardError().WriteByte(0xc0);
        if (n == 9) Console.ReadLine();
        return Depth(n);
    }
}
