using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace JudgeDriver;

/// <summary>Says where in the user's file an exception arose, and of what kind it is.</summary>
internal static class Fault
{
    private const int ShownFrames = 20;

    /// <summary>Enough to see several turns of a recursion.</summary>
    private const int RecursionFrames = 200;

    public static void Report(Exception error)
    {
        while (error is TypeInitializationException or TargetInvocationException or AggregateException
            or InvalidOperationException && error.InnerException != null)
        {
            error = error.InnerException;
        }
        if (error is OutOfMemoryException)
        {
            // Noted at once, as there may be no room for more.
            Facts.Note("out-of-memory");
        }
        else if (error is UnauthorizedAccessException && !IsThrownByUser(error))
        {
            Facts.Note("denied");
        }
        try
        {
            Describe(error);
        }
        catch (OutOfMemoryException)
        {
            Facts.Note("fault out-of-memory 0");
        }
    }

    private static void Describe(Exception error)
    {
        StackFrame[] frames =
            new StackTrace(error, true).GetFrames().Where(IsUsers).Take(RecursionFrames).ToArray();
        string message = error.GetType().Name + ": " + error.Message.ReplaceLineEndings(" ");
        Console.Error.WriteLine($"Unhandled exception. {error.GetType()}: {error.Message}");
        foreach (MethodBase method in frames.Take(ShownFrames).Select(frame => frame.GetMethod()!))
        {
            Console.Error.WriteLine($"   at {method.DeclaringType}.{method.Name}");
        }
        string cause = IsThrownByUser(error) ? "other" : Cause(error, frames.FirstOrDefault());
        int[] lines = frames.Select(frame => frame.GetFileLineNumber()).ToArray();
        if (cause == "deep-recursion")
        {
            // The exception is the judge's own, and the judge picks the line among these.
            Facts.Note("recursion " + string.Join(' ', lines.Skip(1)));
        }
        else
        {
            Facts.Note($"fault {cause} {lines.FirstOrDefault()} {message}");
        }
    }

    private static bool IsUsers(StackFrame frame) => IsUsers(frame.GetMethod());

    private static bool IsUsers(MethodBase? method) =>
        method?.Module.Assembly.GetName().Name == "judge_submission";

    /// <summary>The runtime raises a few kinds in the user's own frames. Others there are thrown.</summary>
    private static bool IsThrownByUser(Exception error) => IsUsers(error.TargetSite)
        && error is not (IndexOutOfRangeException or NullReferenceException or ArithmeticException
            or InvalidCastException or OutOfMemoryException or InsufficientExecutionStackException);

    private static string Cause(Exception error, StackFrame? line) => error switch
    {
        InsufficientExecutionStackException => "deep-recursion",
        OutOfMemoryException => "out-of-memory",
        IndexOutOfRangeException => "out-of-bounds",
        ArgumentOutOfRangeException { ParamName: "capacity" } => "negative-size",
        ArgumentOutOfRangeException { ParamName: "index" or "startIndex" } => "out-of-bounds",
        ArgumentOutOfRangeException when Says(error, "^Index and length") => "out-of-bounds",
        NullReferenceException or ArgumentNullException => "null-value",
        KeyNotFoundException => "missing-key",
        DivideByZeroException => "division-by-zero",
        FormatException when Says(error, "^(The input string '|Input string was not in a correct format.$)") =>
            "not-a-number",
        OverflowException when !MayBeNegativeLength(error, line) => "overflow",
        OverflowException when Environment.GetEnvironmentVariable("JUDGE_OVERFLOW") == null => "negative-size",
        InvalidCastException or ArrayTypeMismatchException => "wrong-type",
        InvalidOperationException when Says(error, @"^(Stack|Queue) empty|^Sequence contains no el") => "empty",
        InvalidOperationException when Says(error, "^Collection was modified") => "changed-while-iterating",
        _ => "other",
    };

    /// <summary>An array of negative length gives the same exception as an overflow.</summary>
    private static bool MayBeNegativeLength(Exception error, StackFrame? line) =>
        Says(error, "^Arithmetic operation") && error.Source != "System.Linq"
        && Regex.IsMatch(TextOf(line), @"\bnew\s[^;=]*\[\s*[^\s,\]]");

    /// <summary>The user's file lies beside its assembly.</summary>
    private static string TextOf(StackFrame? line)
    {
        int number = line?.GetFileLineNumber() ?? 0;
        return number == 0 ? "" : File.ReadLines(
            Path.ChangeExtension(line!.GetMethod()!.Module.Assembly.Location, "cs")).ElementAt(number - 1);
    }

    private static bool Says(Exception error, string pattern) => Regex.IsMatch(error.Message, pattern);
}
