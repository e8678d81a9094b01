using System;
using System.Diagnostics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace JudgeDriver;

/// <summary>Real time for a verdict. To measure growth, processor time where it is fine enough.</summary>
internal static class Clock
{
    private const int ProcessTimeOnLinux = 2;

    private static readonly bool IsTimed = Environment.GetEnvironmentVariable("JUDGE_TIMED") != null;

    /// <summary>Keeps the compiling of the user's methods out of a call that measures growth.</summary>
    public static void WarmUp(Assembly submission)
    {
        Nanoseconds();
        foreach (Type type in IsTimed ? submission.GetTypes() : [])
        {
            foreach (MethodInfo method in type.GetMethods(Solution.AnyMember))
            {
                if (!method.ContainsGenericParameters && method.GetMethodBody() != null)
                {
                    RuntimeHelpers.PrepareMethod(method.MethodHandle);
                }
            }
        }
    }

    public static long Nanoseconds() => IsTimed && OperatingSystem.IsLinux()
        ? ProcessorNanoseconds()
        : (long)(Stopwatch.GetTimestamp() * (1e9 / Stopwatch.Frequency));

    private static long ProcessorNanoseconds()
    {
        nint[] time = new nint[2];
        _ = GetTime(ProcessTimeOnLinux, time);
        return (time[0] * 1_000_000_000L) + time[1];
    }

    [DllImport("libc", EntryPoint = "clock_gettime")]
    private static extern int GetTime(int clock, [Out] nint[] time);
}
