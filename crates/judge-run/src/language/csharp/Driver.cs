using System;
using System.Reflection;
using System.Threading;

namespace JudgeDriver;

/// <summary>
/// Calls a C# <c>solution</c> once, or the <c>Main</c> of a whole program. The arguments are the
/// user's assembly, the megabytes of stack, and then the parameters' types, such as <c>int[]</c>.
/// </summary>
internal static class Driver
{
    private static void Main(string[] args)
    {
        // Unlike a `catch`, it also hears of the user's own threads, and unwinds no deep stack.
        AppDomain.CurrentDomain.UnhandledException += (_, ending) =>
        {
            Fault.Report((Exception)ending.ExceptionObject);
            Environment.Exit(1);
        };
        bool isProgram = Environment.GetEnvironmentVariable("JUDGE_PROGRAM") != null;
        Streams.Open(isProgram);
        Assembly submission = Assembly.LoadFile(args[0]);
        ThreadStart work = isProgram
            ? () => RunProgram(submission.EntryPoint!)
            : () => CallSolution(submission, args[2..]);
        var thread = new Thread(work, int.Parse(args[1], provider: null) << 20);
        thread.Start();
        thread.Join();
    }

    private static void RunProgram(MethodInfo main)
    {
        object[] arguments = main.GetParameters().Length == 0 ? [] : [Array.Empty<string>()];
        if (main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null) is int status)
        {
            Environment.ExitCode = status;
        }
    }

    private static void CallSolution(Assembly submission, string[] types)
    {
        if (Solution.Find(submission, types) is not MethodInfo solution)
        {
            Result.Refuse("misdeclared");
        }
        else if (Arguments.Read(solution.GetParameters()) is not object[] arguments)
        {
            Result.Refuse("jagged");
        }
        else
        {
            object? receiver = Solution.ReceiverOf(solution);
            Clock.WarmUp(submission);
            long started = Clock.Nanoseconds();
            object? answer =
                solution.Invoke(receiver, BindingFlags.DoNotWrapExceptions, null, arguments, null);
            Result.Write(answer, Clock.Nanoseconds() - started);
        }
        // The user's own threads must not keep the process alive.
        Environment.Exit(0);
    }
}
